//! Tests of the command: features.
