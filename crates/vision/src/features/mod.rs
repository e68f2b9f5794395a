//! Keypoints, descriptors and matching: find a pictured object in any scene.
//!
//! ```
//! use kestrel_cv::Device;
//! use kestrel_cv::features::{FindOptions, Finder};
//! use kestrel_cv::geometry::Rect;
//! # use kestrel_cv::pixels::{Image, PixelFormat};
//! # let photo = image::load_from_memory(include_bytes!("../../../../examples/astronaut.png")).unwrap();
//! # let scene = Image::new(512, 512, PixelFormat::Grey, photo.into_luma8().into_raw())?;
//!
//! let object = scene.view().crop(Rect::new(100, 40, 240, 300)).unwrap();
//! let mut finder = Finder::new(object, FindOptions::default(), &Device::auto())?;
//! let [x, y] = finder.find(&scene)?.homography.unwrap().apply([120.0, 150.0]);
//! assert_eq!([x.round(), y.round()], [220.0, 190.0]);
//! # Ok::<(), kestrel_cv::Error>(())
//! ```
//!
//! A [`Finder`] chains three steps, each of which can be used alone.
//!
//! An [`Extractor`] finds keypoints and describes them. SURF (Bay, Ess, Tuytelaars and Van Gool, *Speeded-Up Robust
//! Features*, 2008) finds blobs as peaks, in position and scale, of the determinant of a Hessian made of box filters.
//! The corner detector finds peaks of Förstner's measure on a pyramid. FREAK (Alahi, Ortiz and Vandergheynst, *FREAK:
//! Fast Retina Keypoint*, 2012) compares the mean brightness of 43 fields around a keypoint in 512 pairs. SURF's own
//! descriptor sums gradients in a 4x4 grid. All of these read one integral image. SIFT (Lowe, *Distinctive Image
//! Features from Scale-Invariant Keypoints*, 2004) finds and describes blobs in a pyramid of Gaussian blurs.
//!
//! A [`Matcher`] finds each descriptor's two nearest neighbours, and keeps a match if it is clearly better than the
//! runner-up and is also the best in the other direction.
//!
//! [`fit_homography`] guesses maps from four matches at a time, refines the best few by reweighted least squares, and
//! rejects a result that chance could explain or that no view of a flat object gives.
//!
//! Copies of an object fail the ratio test, since each match has an equally good twin. To find them, a [`Finder`] matches
//! the other way, from the scene to the object, and fits one map after another.
//!
//! Keypoints, descriptors, matches and homographies are the same, in the same order, on every device.

mod corners;
mod extract;
mod finder;
mod fit;
mod freak;
mod keypoint;
mod matching;
mod maths;
mod sift;
#[cfg(feature = "surf")]
mod surf;
#[cfg(test)]
mod tests;

pub use extract::{DescriptorKind, DetectorKind, ExtractOptions, Extractor};
pub use finder::{FindOptions, Finder, Location};
pub use fit::{Fit, FitOptions, Instance, Verdict, fit_homography};
pub use keypoint::{Descriptors, Features, Keypoint};
pub use matching::{Match, MatchOptions, Matcher, Matches, Saccade, Search};
pub use sift::Upscale;

use kestrel_gpu::{Gpu, Program};

/// Compiles `sources` behind the header that all of this module's kernels share.
fn program(gpu: &Gpu, name: &str, sources: &[&str]) -> crate::Result<Program> {
    Ok(gpu.program(name, &[include_str!("common.h"), &sources.concat()].concat())?)
}
