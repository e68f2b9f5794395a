//! Eigenfaces.
