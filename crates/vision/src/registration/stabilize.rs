//! Taking the shake out of a video.

use std::collections::VecDeque;

use super::estimate::{Estimate, Estimator};
use super::keys::{Effort, Keys, Place};
use super::mask::Mask;
use super::plane::{self, Map, Quad};
use super::{AlignOptions, Aligner, Alignment};
use crate::error::ensure;
use crate::geometry::{Homography, Size};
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
    /// The camera's path is averaged over this many frames each way, from 1 to 300. As many are held back. Default: 30.
    pub smoothing: usize,
    /// The share of the width and of the height that is given up to hide the borders, from 0 to 0.5. A frame is never
    /// moved further than that allows. Default: 0.1.
    pub crop: f64,
}

impl Default for StabilizeOptions {
    fn default() -> Self {
        Self { align: AlignOptions::default(), tripod: false, smoothing: 30, crop: 0.1 }
    }
}

/// Works out how to move each frame of a video so that the camera seems steady. A [`Warper`](super::Warper) moves it.
///
/// [`push`](Self::push) each frame and [`pop`](Self::pop) the corrections as they become known; after the last frame,
/// [`finish`](Self::finish) and pop the rest.
pub struct Stabilizer(Mode);

enum Mode {
    Smooth(Box<Aligner>, SmoothPath),
    Tripod(Box<Tripod>),
}

impl Stabilizer {
    /// Makes a worker for one video.
    pub fn new(options: StabilizeOptions, device: &Device) -> Result<Self> {
        let StabilizeOptions { align, tripod, smoothing, crop } = options;
        ensure!(
            (1..=MAX_SMOOTHING).contains(&smoothing),
            InvalidOption,
            "the smoothing must be from 1 to {MAX_SMOOTHING} frames, not {smoothing}"
        );
        ensure!((0.0..=0.5).contains(&crop), InvalidOption, "the crop must be from 0 to 0.5, not {crop}");
        Ok(Self(if tripod {
            let keys = Keys::new(Estimator::new(align, device)?, Effort::Video);
            Mode::Tripod(Box::new(Tripod { keys, corrections: VecDeque::new(), last: None, aligned: None, missed: 0 }))
        } else {
            let path =
                SmoothPath { smoothing, crop, frames: VecDeque::new(), next: 0, output: None, is_finished: false };
            Mode::Smooth(Box::new(Aligner::new(align, device)?), path)
        }))
    }

    /// Uses only those pixels of each frame where `mask` is not black. Call it before the first frame.
    pub fn set_mask(&mut self, mask: Option<ImageView>) -> Result<()> {
        match &mut self.0 {
            Mode::Smooth(aligner, _) => aligner.set_mask(mask)?,
            Mode::Tripod(tripod) => tripod.keys.mask = mask.map(Mask::new).transpose()?,
        }
        Ok(())
    }

    /// Takes the next frame, and returns the motion from the one before as [`Aligner::push`] does.
    pub fn push<'a>(&mut self, frame: impl Into<Input<'a>>) -> Result<Alignment> {
        let frame = frame.into();
        match &mut self.0 {
            Mode::Smooth(aligner, path) => aligner.push(frame).inspect(|alignment| path.push(frame.size(), alignment)),
            Mode::Tripod(tripod) => tripod.push(frame),
        }
    }

    /// Says that no more frames are coming, which makes all corrections known.
    pub fn finish(&mut self) {
        if let Mode::Smooth(_, path) = &mut self.0 {
            path.is_finished = true;
        }
    }

    /// The correction of the earliest frame that has not had one, if it is known yet. It maps that frame to a steady
    /// picture of the first frame's size.
    pub fn pop(&mut self) -> Option<Homography> {
        let map = match &mut self.0 {
            Mode::Smooth(_, path) => path.pop(),
            Mode::Tripod(tripod) => tripod.corrections.pop_front(),
        };
        map.map(|map| Homography::from_matrix(&map).unwrap_or(Homography::IDENTITY))
    }

    /// Where the last frame was registered, and how long it took.
    pub fn timings(&self) -> &Timings {
        match &self.0 {
            Mode::Smooth(aligner, _) => aligner.timings(),
            Mode::Tripod(tripod) => tripod.keys.estimator.timings(),
        }
    }
}

struct Tripod {
    keys: Keys,
    corrections: VecDeque<Map>,
    /// The last frame that had detail.
    last: Option<Place>,
    /// The last frame that was aligned, and how many have come since.
    aligned: Option<Place>,
    missed: usize,
}

impl Tripod {
    fn push(&mut self, frame: Input) -> Result<Alignment> {
        let is_first = self.last.is_none() && self.missed == 0;
        self.keys.estimator.begin();
        let place = self.keys.place(frame)?;
        self.keys.estimator.end()?;

        let motion_from = |earlier: &Option<Place>, bridged: usize| {
            let (earlier, place) = (earlier.as_ref()?, place.as_ref()?);
            let (map, gain) = (self.keys.between(earlier, place)?, place.fit.gain / earlier.fit.gain);
            // Exposures are known only against a key.
            let (gain, offset) = match earlier.anchor == place.anchor {
                true => (gain, place.fit.offset - gain * earlier.fit.offset),
                false => (place.fit.gain, place.fit.offset),
            };
            Some((Estimate { map, gain, offset, ..place.fit.clone() }, bridged))
        };
        let motion = motion_from(&self.aligned, self.missed).or_else(|| motion_from(&self.last, 0));
        let (fit, bridged) = motion.unwrap_or((if is_first { Estimate::perfect() } else { Estimate::none() }, 0));
        let alignment = Alignment { bridged, ..Alignment::new(&fit, &self.keys.estimator) };
        if alignment.aligned() && place.is_some() {
            (self.aligned, self.missed) = (place.clone(), 0);
        } else {
            self.missed += 1;
        }
        self.last = place.or(self.last.take());
        // A frame that cannot be placed is moved as the last good one was.
        let correction = self.aligned.as_ref().map_or(Map::identity(), |place| plane::inverse(&self.keys.pose(place)));
        self.corrections.push_back(correction);
        Ok(alignment)
    }
}

/// The motion of the frames around the one to be corrected next.
struct SmoothPath {
    smoothing: usize,
    crop: f64,
    /// Each frame's size, and the map to it from the frame before.
    frames: VecDeque<(Size, Map)>,
    next: usize,
    output: Option<Size>,
    is_finished: bool,
}

impl SmoothPath {
    fn push(&mut self, size: Size, alignment: &Alignment) {
        let middle = plane::centre(size.into());
        let mut step = alignment.homography.map_or(Map::identity(), |homography| plane::facing(&homography, middle));
        // Frames that were bridged get even shares of the motion across them.
        let (bridged, outline) = (alignment.bridged.min(self.frames.len() - self.next), plane::outline(size));
        let share = plane::project_quad(&step, &outline).filter(|_| bridged > 0).and_then(|moved| {
            plane::quad_to_quad(&outline, &plane::quad_between(&outline, &moved, 1.0 / (bridged + 1) as f64))
        });
        if let Some(share) = share {
            for (_, earlier) in self.frames.iter_mut().rev().take(bridged) {
                (*earlier, step) = (share, step * plane::inverse(&share));
            }
        }
        self.output.get_or_insert(size);
        self.frames.push_back((size, step));
        self.is_finished = false;
    }

    fn pop(&mut self) -> Option<Map> {
        let ahead = self.frames.len().checked_sub(self.next + 1)?;
        if ahead < self.smoothing && !self.is_finished {
            return None;
        }
        let (size, output) = (self.frames[self.next].0, self.output?);
        let (outline, middle) = (plane::outline(size), plane::centre(size.into()));
        let (cropped, steady) =
            (outline.map(|corner| plane::between(corner, middle, self.crop)), self.steady_corners());
        // The part of the frame that is shown if it goes `share` of the way to where it should be.
        let window = |share: f64| {
            let back = plane::quad_to_quad(&plane::quad_between(&outline, &steady, share), &outline)?;
            let is_inside =
                |point: &[f64; 2]| (0..2).all(|axis| (outline[0][axis]..=outline[2][axis]).contains(&point[axis]));
            plane::project_quad(&back, &cropped).filter(|window| window.iter().all(is_inside))
        };
        let shown = window(1.0).unwrap_or_else(|| {
            let bits = (1..=12).map(|bit| 0.5_f64.powi(bit));
            window(bits.fold(0.0, |share, bit| if window(share + bit).is_some() { share + bit } else { share }))
                .unwrap_or(cropped)
        });
        if self.next == self.smoothing {
            self.frames.pop_front();
        } else {
            self.next += 1;
        }
        Some(plane::quad_to_quad(&shown, &plane::outline(output)).unwrap_or_else(Map::identity))
    }

    /// Where the next frame's corners would be without the shake: a weighted straight line through where the frames
    /// around it see them. A line, unlike a mean, keeps up with a pan at the ends of the video.
    fn steady_corners(&self) -> Quad {
        let (size, next) = (self.frames[self.next].0, self.next);
        let (outline, reach) = (plane::outline(size), 2.0 * size.width.max(size.height) as f64);
        let track = |steps: &mut dyn Iterator<Item = Map>| -> Vec<Quad> {
            let seen = steps.take(self.smoothing).scan(Map::identity(), |map, step| {
                *map = step * *map;
                plane::project_quad(map, &outline).filter(|quad| plane::quad_distance(quad, &outline) < reach)
            });
            seen.collect()
        };
        let before = track(&mut self.frames.range(..=next).rev().take(next).map(|(_, step)| plane::inverse(step)));
        let after = track(&mut self.frames.range(next + 1..).map(|(_, step)| *step));
        let path = before.iter().rev().chain([&outline]).chain(&after).zip(-(before.len() as i32)..);
        let weight = |time: f64| (1.0 - (time / (self.smoothing + 1) as f64).powi(2)).powi(3);
        let moment =
            |power: i32| path.clone().map(|(_, time)| weight(time.into()) * f64::from(time).powi(power)).sum::<f64>();
        let (count, lean, spread) = (moment(0), moment(1), moment(2) + 1e-9);
        path.clone().fold([[0.0; 2]; 4], |sum, (quad, time)| {
            let share = weight(time.into()) * (spread - lean * f64::from(time)) / (count * spread - lean * lean);
            std::array::from_fn(|corner| [0, 1].map(|axis| sum[corner][axis] + share * quad[corner][axis]))
        })
    }
}
