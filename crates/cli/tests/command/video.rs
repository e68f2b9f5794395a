//! Tests of the command: video.
