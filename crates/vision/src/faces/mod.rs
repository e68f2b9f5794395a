//! Eigenfaces and Fisherfaces: naming faces, or any other set of like pictures.
//!
//! Collect named pictures in a [`Gallery`], learn a [`Model`] from it, and give batches of pictures to a
//! [`Recognizer`]. A [`Finder`] cuts those pictures out of whole photos. This suits small galleries in steady
//! conditions. It is not fit for security: a printed photo passes, and so may a look-alike.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use kestrel_cv::Device;
//! use kestrel_cv::faces::{Model, Gallery, LearnOptions, Options, Recognizer};
//! use kestrel_cv::pixels::{Image, PixelFormat};
//!
//! // A bright bar on a dark ground.
//! let bar = |row: usize, height: usize| {
//!     let pixels = (0..46 * 56).map(|index| if (row..row + height).contains(&(index / 46)) { 200 } else { 40 });
//!     Image::new(46, 56, PixelFormat::Grey, pixels.collect())
//! };
//! let mut gallery = Gallery::default();
//! for (name, row) in [("top", 4), ("middle", 22), ("bottom", 40)] {
//!     gallery.add(name, &bar(row, 9)?)?;
//!     gallery.add(name, &bar(row, 12)?)?;
//! }
//! let model = Model::learn(gallery, LearnOptions::default(), |_| ControlFlow::Continue(()))?;
//!
//! let mut recognizer = Recognizer::new(&model, Options::default(), &Device::auto())?;
//! let (probe, black) = (bar(22, 10)?, bar(0, 0)?);
//! let matches = recognizer.identify(&[probe.view(), black.view()])?;
//! assert_eq!((matches[0].name(), matches[1].name()), (Some("middle"), None));
//! # Ok::<(), kestrel_cv::Error>(())
//! ```
//!
//! # Method
//!
//! The square root of a picture loses its mean and its slope from left to right, and is scaled to a fixed contrast. Its
//! difference from the mean face is projected onto the gallery's principal components, the eigenfaces (Turk and Pentland, "Eigenfaces
//! for recognition", 1991). What they leave unexplained is its distance from face space.
//!
//! The coefficients are then weighted so that the ways in which one person's pictures differ count for little
//! (Moghaddam, Jebara and Pentland, "Bayesian face recognition", 2000). Slightly moved copies of each picture join in,
//! so this works from few pictures. [`Method::Fisher`] adds relit copies, and keeps only the directions that separate
//! people (Belhumeur, Hespanha and Kriegman, "Eigenfaces vs. Fisherfaces", 1997).
//!
//! The weighted coefficients, a constant and the distance from face space make a vector of unit length, and the
//! distance between two pictures is that between their vectors. The constant keeps this meaningful for a gallery of one
//! or two people, whose mean face is much like each of them. The threshold for strangers comes from cross-validation.
//!
//! Projection and search are sums of integers, so every device gives the same bits.

mod calibrate;
mod cpu;
mod finder;
mod gallery;
mod gpu;
mod learn;
mod lighting;
mod model;
mod panels;
mod pca;
mod recognizer;
mod resample;
mod sheet;
mod space;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use finder::{Face, Finder};
pub use gallery::Gallery;
pub use model::Model;
pub use recognizer::Recognizer;

use crate::Result;
use crate::error::ensure;

const MAX_COMPONENTS: usize = 512;

/// Which directions of face space tell people apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// All the principal components. For steady light.
    #[default]
    Eigen,
    /// Those that separate the enrolled people. Copes better with changing light, and needs at least two people.
    Fisher,
}

/// How a [`Model`] is learned. The model keeps them, for when people are added or removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LearnOptions {
    /// Eigenfaces or Fisherfaces.
    pub method: Method,
    /// The most principal components to keep, from 1 to 512. Time to identify grows in proportion. Default 128.
    pub components: usize,
    /// Whether to learn from shifted, zoomed and tilted copies of each picture too, which forgives loose framing and
    /// makes the search five times as long. Default true.
    pub jitter: bool,
    /// Seeds the search for the principal components.
    pub seed: u64,
}

impl Default for LearnOptions {
    fn default() -> Self {
        Self { method: Method::Eigen, components: 128, jitter: true, seed: 0 }
    }
}

impl LearnOptions {
    /// Fails if an option is out of range. [`Model::learn`] checks too; this can be asked before the work starts.
    pub fn check(&self) -> Result<()> {
        ensure!(
            (1..=MAX_COMPONENTS).contains(&self.components),
            InvalidOption,
            "the number of components must be from 1 to {MAX_COMPONENTS}, not {}",
            self.components
        );
        Ok(())
    }
}

/// How a [`Recognizer`] decides.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The largest distance at which a picture is named, in place of [`Model::threshold`]. At 2, all are named.
    pub threshold: Option<f32>,
}

/// The answer for one picture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Match {
    /// The enrolled person who is most alike.
    pub nearest: Arc<str>,
    /// How unlike that person the picture is, from 0 to 2. It includes the distance from face space.
    pub distance: f32,
    /// Whether the distance is within the threshold.
    pub is_known: bool,
}

impl Match {
    /// The person's name, or `None` for a stranger.
    pub fn name(&self) -> Option<&str> {
        self.is_known.then_some(&self.nearest)
    }
}
