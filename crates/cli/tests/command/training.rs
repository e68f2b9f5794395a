//! Tests of the command: training.
