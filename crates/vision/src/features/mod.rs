//! Keypoints, descriptors and matching.
