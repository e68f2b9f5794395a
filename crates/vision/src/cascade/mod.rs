//! Viola-Jones detection.
