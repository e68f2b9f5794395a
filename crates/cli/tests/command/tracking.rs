//! Tests of the command: tracking.
