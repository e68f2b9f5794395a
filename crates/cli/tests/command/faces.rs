//! Tests of the command: faces.
