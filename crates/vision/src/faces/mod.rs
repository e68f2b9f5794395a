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
//! (Moghaddam, Jebara and Pentland, "Bayesian face recognition", 2000). Moved and relit copies of each picture join in,
//! so this works from few pictures and in changing light. [`Method::Fisher`] stresses the directions that separate
//! people (Belhumeur, Hespanha and Kriegman, "Eigenfaces vs. Fisherfaces", 1997).
//!
//! The weighted coefficients, a constant and the distance from face space make a vector of unit length, and the
//! distance between two pictures is that between their vectors. The constant keeps this meaningful for a gallery of one
//! or two people, whose mean face is much like each of them. The weights have one scale in every model, so the
//! threshold for strangers follows from the gallery's size. Cross-validation lowers it where people are alike.
//!
//! Projection and search are sums of integers, so every device gives the same bits.

mod any_size;
mod calibrate;
mod choice;
mod cpu;
mod enrolment;
mod finder;
mod gallery;
mod gpu;
mod identifier;
mod learn;
mod lighting;
mod model;
mod options;
mod panels;
mod pca;
mod progress;
mod recognizer;
mod resample;
mod sheet;
mod space;
#[cfg(test)]
mod tests;

pub use any_size::AnySize;
pub use enrolment::{Enrolment, Framing};
pub use finder::{Face, Finder};
pub use gallery::Gallery;
pub use identifier::Identifier;
pub use model::Model;
pub use options::{LearnOptions, Method};
pub use recognizer::{Match, Options, Recognizer};
