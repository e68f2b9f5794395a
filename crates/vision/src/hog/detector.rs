//! One box for each object, fitted to it.

use std::time::Instant;

use super::model::Hog;
use super::plan::Spot;
use super::scanner::{Scanner, Windows, reduced};
use crate::detection::{Detect, Detection, DetectorSpec, check_search, share_inside};
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::pixels::Input;
use crate::{Device, Result, Timings};

/// A picture is enlarged by no more than this, to find objects that are smaller than the model's.
const MOST_ENLARGEMENT: f64 = 2.0;
/// A box is dropped if a better one overlaps it by more than this, or if more than this share of either is in the other.
const MAX_OVERLAP: f64 = 0.3;
const MAX_INSIDE: f64 = 0.7;
/// Only a threshold far below any real object's score lets more windows through. The best are kept.
const MOST_RANKED: usize = 100_000;

/// How a [`Detector`] searches.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// An object needs a score above this. Lower finds more, and more that is false. Default 0.
    pub min_score: f64,
    /// The ratio between the sizes searched, at least 1.001. Default 1.05.
    pub scale_factor: f64,
    /// The smallest box to search for. By default it is the model's own; down to half of that, the picture is enlarged.
    pub min_size: Size,
    /// The largest box to search for.
    pub max_size: Option<Size>,
}

impl Default for Options {
    fn default() -> Self {
        Self { min_score: 0.0, scale_factor: 1.05, min_size: Size::default(), max_size: None }
    }
}

/// Runs one model on one device. Keep it for many pictures: it reuses its plan and memory.
pub struct Detector {
    model: Hog,
    options: Options,
    scanner: Scanner,
}

impl Detector {
    /// Checks the options.
    pub fn new(model: &Hog, options: Options, device: &Device) -> Result<Self> {
        check_search(options.scale_factor, options.min_size, options.max_size)?;
        ensure!(options.min_score.is_finite(), InvalidOption, "the minimum score must be a finite number");
        Ok(Self { model: model.clone(), options, scanner: Scanner::new(model.parameters(), device)? })
    }

    /// The objects in `picture`, best first.
    pub fn detect<'a>(&mut self, picture: impl Into<Input<'a>>) -> Result<Vec<Detection>> {
        let picture = picture.into();
        let ranked = self.ranked_windows(picture)?;
        let (start, mut kept) = (Instant::now(), Vec::<Detection>::new());
        for (spot, score) in ranked {
            let Some(rect) = self.model.box_at(spot, picture.size()).clipped_to(picture.size()) else { continue };
            if !kept.iter().any(|better| is_same_object(rect, better.rect)) {
                kept.push(Detection::new(rect, score.into()));
            }
        }
        self.scanner.gpu.timings.group = start.elapsed();
        Ok(kept)
    }

    /// Where the last picture was searched, and how long it took.
    pub fn timings(&self) -> &Timings {
        self.scanner.timings()
    }

    /// Replaces the model with one of the same parameters, keeping the kernels and memory.
    pub(crate) fn set_model(&mut self, model: &Hog) {
        self.model = model.clone();
    }

    pub(crate) fn scanner(&mut self) -> &mut Scanner {
        &mut self.scanner
    }

    /// The windows whose score is above the minimum, best first.
    pub(crate) fn ranked_windows(&mut self, picture: Input) -> Result<Vec<(Spot, f32)>> {
        let (parameters, object, min_score) = (self.model.parameters(), self.model.object(), self.options.min_score);
        // An object may touch the picture's edge, which leaves its window's margin outside.
        let window = Rect::from(parameters.window);
        let padding = [object.x.max(window.width - object.right()), object.y.max(window.height - object.bottom())];
        let padding = Size::new(padding[0] as usize, padding[1] as usize);
        let windows = (Windows::Grid { stride: parameters.block_stride, padding }, self.levels(picture.size()));
        let mut ranked = self.scanner.scan(picture, &self.model, windows, min_score)?;
        ranked.retain(|&(_, score)| f64::from(score) > min_score);
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked.truncate(MOST_RANKED);
        Ok(ranked)
    }

    /// The sizes of the picture at which the model's box is of an allowed size, largest first.
    pub(crate) fn levels(&self, picture: Size) -> Vec<Size> {
        let (Options { scale_factor, min_size, max_size, .. }, object) =
            (self.options.clone(), self.model.object_size());
        let powers = |first: f64, factor: f64| std::iter::successors(Some(first), move |scale| Some(scale * factor));
        let most_enlarged = if min_size == Size::default() { 1.0 } else { 1.0 / MOST_ENLARGEMENT };
        let mut enlarging: Vec<_> =
            powers(1.0, 1.0 / scale_factor).take_while(|&scale| scale >= most_enlarged).collect();
        enlarging.reverse();
        let scales = enlarging.into_iter().chain(powers(scale_factor, scale_factor));
        let is_allowed = |size: Size| min_size.fits_in(size) && max_size.is_none_or(|max_size| size.fits_in(max_size));
        let fitting = scales.take_while(|&scale| object.fits_in(reduced(picture, scale)));
        fitting.filter(|scale| is_allowed(reduced(object, 1.0 / scale))).map(|scale| reduced(picture, scale)).collect()
    }
}

fn is_same_object(a: Rect, b: Rect) -> bool {
    a.intersection(b).is_some()
        && (a.overlap(b) > MAX_OVERLAP || share_inside(a, b).max(share_inside(b, a)) > MAX_INSIDE)
}

impl Detect for Detector {
    fn detect(&mut self, picture: Input) -> Result<Vec<Detection>> {
        self.detect(picture)
    }

    fn detect_batch(&mut self, pictures: &[Input]) -> Result<Vec<Vec<Detection>>> {
        self.scanner.gpu.device.expect_at_least(pictures.len() as u64);
        self.scanner.sleeps = true;
        let found = pictures.iter().map(|&picture| self.detect(picture)).collect();
        self.scanner.sleeps = false;
        found
    }

    fn timings(&self) -> &Timings {
        self.timings()
    }
}

impl DetectorSpec for (Hog, Options) {
    fn detector(&self, device: &Device) -> Result<Box<dyn Detect>> {
        Ok(Box::new(Detector::new(&self.0, self.1.clone(), device)?))
    }

    fn needs_colour(&self) -> bool {
        true
    }

    fn confidence_floor(&self) -> f64 {
        self.1.min_score
    }
}
