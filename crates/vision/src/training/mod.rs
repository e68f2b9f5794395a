//! Cascade training.
