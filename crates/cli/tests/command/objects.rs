//! Tests of the command: objects.
