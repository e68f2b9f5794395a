//! Tests of the command: faults.
