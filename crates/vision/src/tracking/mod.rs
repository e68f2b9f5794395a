//! Tracking-Learning-Detection.
