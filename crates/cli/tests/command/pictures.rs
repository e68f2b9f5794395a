//! Tests of the command: pictures.
