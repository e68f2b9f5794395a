//! What every detector shares.
