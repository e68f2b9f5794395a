//! Tests of the command: bench.
