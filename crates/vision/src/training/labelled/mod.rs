//! Training from whole photos with boxes, with nothing else given.
//!
//! A [`Recipe`] takes from the boxes what a user would otherwise have to choose: the window, how many jittered views
//! of each object to train on, and whether to mirror them. The views are taken from the photos as a detector would
//! see them, with their real surroundings. Every other window of the photos is a negative.

mod hog;
mod photos;
mod recipe;
mod svm;
#[cfg(test)]
mod tests;
mod views;

pub use hog::{HogRound, HogTrainer};
pub use photos::Photos;
pub use recipe::{Choices, Recipe};
