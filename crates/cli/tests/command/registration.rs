//! Tests of the command: registration.
