//! Pictures, video and cameras for Kestrel: reading, drawing and writing.
