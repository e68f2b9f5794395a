//! Tests of the command: detect.
