//! Taking the shake out of a video.
//!
//! What is shown of each frame is a window whose four corners may move as far as the frame's edges. Their path is the
//! least-squares balance of two wishes: that the scene's speed through the window changes little from frame to frame,
//! and that the window stays near the middle. The edges are limits of that problem, as in Grundmann, Kwatra and Essa's
//! L1 camera paths (2011), so the window starts to give way before it meets one.
//!
//! The problem is solved over the frames that are held back, the first few windows are kept, and it is solved again.
//! So memory and delay are bounded, and a live source is treated as a file is. It runs on the host, in a fixed order.

mod path;
mod plan;
mod quadratic;
#[cfg(test)]
mod tests;
mod tripod;
mod video;

use path::SmoothPath;
use tripod::Tripod;
pub use video::SteadyVideo;

use super::{AlignOptions, Aligner, Alignment};
use crate::error::ensure;
use crate::geometry::Homography;
use crate::pixels::{ImageView, Input};
use crate::{Device, Result, Timings};

const MAX_SMOOTHING: usize = 300;

/// How a video is steadied.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StabilizeOptions {
    /// How frames are registered.
    pub align: AlignOptions,
    /// Whether to hold the view of the first frame, or of the first after a cut, instead of following the camera.
    /// Nothing is cropped, and no frame is held back. Default: false.
    pub tripod: bool,
    /// How many frames the path looks ahead, from 1 to 300. As many are held back, and motion that comes and goes
    /// within about twice as many is taken out. Default: 30.
    pub smoothing: usize,
    /// The share of the width and of the height that is given up to hide the borders, from 0 to 0.5. A frame is never
    /// moved further than that allows. With `None`, the default, each shot gets the crop that its shake needs.
    pub crop: Option<f64>,
    /// The most that a shot gets if `crop` is `None`, from 0 to 0.5. Default: 0.2, which is a zoom of 1.25.
    pub max_crop: f64,
}

impl Default for StabilizeOptions {
    fn default() -> Self {
        Self { align: AlignOptions::default(), tripod: false, smoothing: 30, crop: None, max_crop: 0.2 }
    }
}

/// Works out how to move each frame of a video so that the camera seems steady. A [`Warper`](super::Warper) moves it.
///
/// [`push`](Self::push) each frame and [`pop`](Self::pop) the corrections as they become known; after the last frame,
/// [`finish`](Self::finish) and pop the rest.
pub struct Stabilizer {
    mode: Mode,
    crop: f64,
}

enum Mode {
    Smooth(Box<Aligner>, SmoothPath),
    Tripod(Box<Tripod>),
}

impl Stabilizer {
    /// Makes a worker for one video.
    pub fn new(options: StabilizeOptions, device: &Device) -> Result<Self> {
        let StabilizeOptions { align, tripod, smoothing, crop, max_crop } = options;
        ensure!(
            (1..=MAX_SMOOTHING).contains(&smoothing),
            InvalidOption,
            "the smoothing must be from 1 to {MAX_SMOOTHING} frames, not {smoothing}"
        );
        for (name, share) in [("crop", crop.unwrap_or(0.0)), ("largest crop", max_crop)] {
            ensure!((0.0..=0.5).contains(&share), InvalidOption, "the {name} must be from 0 to 0.5, not {share}");
        }
        let mode = if tripod {
            Mode::Tripod(Box::new(Tripod::new(align, device)?))
        } else {
            let path = SmoothPath::new(smoothing, crop.map_or([0.0, max_crop], |crop| [crop; 2]));
            Mode::Smooth(Box::new(Aligner::new(align, device)?), path)
        };
        Ok(Self { mode, crop: 0.0 })
    }

    /// Uses only those pixels of each frame where `mask` is not black. Call it before the first frame.
    pub fn set_mask(&mut self, mask: Option<ImageView>) -> Result<()> {
        match &mut self.mode {
            Mode::Smooth(aligner, _) => aligner.set_mask(mask),
            Mode::Tripod(tripod) => tripod.set_mask(mask),
        }
    }

    /// Takes the next frame, and returns the motion from the one before as [`Aligner::push`] does.
    pub fn push<'a>(&mut self, frame: impl Into<Input<'a>>) -> Result<Alignment> {
        let frame = frame.into();
        match &mut self.mode {
            Mode::Smooth(aligner, path) => {
                aligner.push(frame).inspect(|it| path.push(frame.size(), it.homography, it.bridged))
            }
            Mode::Tripod(tripod) => tripod.push(frame),
        }
    }

    /// Says that no more frames are coming, which makes all corrections known.
    pub fn finish(&mut self) {
        if let Mode::Smooth(_, path) = &mut self.mode {
            path.finish();
        }
    }

    /// The correction of the earliest frame that has not had one, if it is known yet. It maps that frame to a steady
    /// picture of the first frame's size.
    pub fn pop(&mut self) -> Option<Homography> {
        let (map, crop) = match &mut self.mode {
            Mode::Smooth(_, path) => path.pop()?,
            Mode::Tripod(tripod) => (tripod.corrections.pop_front()?, 0.0),
        };
        self.crop = crop;
        Some(Homography::from_matrix(&map).unwrap_or(Homography::IDENTITY))
    }

    /// The share of the width and of the height that the correction last popped gives up.
    ///
    /// A crop that is chosen grows gently when a shot's shake does, and starts afresh after a cut.
    pub fn crop(&self) -> f64 {
        self.crop
    }

    /// Where the last frame was registered, and how long it took.
    pub fn timings(&self) -> &Timings {
        match &self.mode {
            Mode::Smooth(aligner, _) => aligner.timings(),
            Mode::Tripod(tripod) => tripod.keys.estimator.timings(),
        }
    }
}
