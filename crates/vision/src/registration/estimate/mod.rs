//! The estimator that every worker here is built on: pyramids, the direct search, and new starts when it fails.

mod cpu;
mod equations;
mod gpu;
mod matches;
mod pyramid;
mod search;
mod shade;
mod shifts;
mod verdict;

use std::time::Instant;

use self::cpu::Cpu;
use self::gpu::GpuEstimator;
use self::pyramid::PyramidLevel;
pub use self::pyramid::{Pyramid, Template};
use self::search::DirectSearch;
pub use self::search::Start;
use self::shifts::Correlation;
use self::verdict::tighter;
pub use self::verdict::{Estimate, better};
use super::plane::{self, Map};
use super::{AlignOptions, Motion, Response};
use crate::features::Finder;
use crate::geometry::Rect;
use crate::pixels::{Image, ImageView, Input, PixelFormat};
use crate::runtime::Dispatch;
use crate::{Device, Result, Timings};

/// A fit this good is not worth trying to beat from another start.
pub const CONVINCING: f64 = 0.75;
/// Registering a picture costs about as much as detecting faces in one this many times smaller.
const PIXELS_PER_WORK: u64 = 12;

pub struct Estimator {
    pub options: AlignOptions,
    response: [u16; 256],
    cpu: Cpu,
    /// Pyramids stay where they were made, so the device is chosen once, at the first picture.
    gpu: Dispatch<GpuEstimator>,
    /// Made at the first start from feature matches.
    finder: Option<Finder>,
    started: Instant,
    /// Steps taken since [`Self::begin`].
    pub steps: usize,
}

impl Estimator {
    pub fn new(options: AlignOptions, device: &Device) -> Result<Self> {
        options.check()?;
        Ok(Self {
            response: options.response.table(),
            options,
            cpu: Cpu::default(),
            gpu: Dispatch::choosing_once(device),
            finder: None,
            started: Instant::now(),
            steps: 0,
        })
    }

    /// Starts the clock for one call of a worker.
    pub fn begin(&mut self) {
        (self.started, self.steps) = (Instant::now(), 0);
    }

    /// Stops the clock, once the caller's pixels have been read.
    pub fn end(&mut self) -> Result<()> {
        self.gpu.half().map(|gpu| gpu.stream.wait()).transpose()?;
        self.gpu.stop_clock(self.started);
        Ok(())
    }

    /// Of the last call, from [`Self::begin`] to [`Self::end`].
    pub fn timings(&self) -> &Timings {
        &self.gpu.timings
    }

    /// The device that was chosen.
    pub fn device(&self) -> Device {
        self.gpu.chosen_device()
    }

    /// Lets `auto` choose again at the next picture. No pyramid made before may be used after.
    pub fn choose_again(&mut self) {
        self.gpu.choose_again();
        if self.gpu.half().is_none() {
            self.finder = None;
        }
    }

    pub fn load(&mut self, pyramid: &mut Pyramid, picture: Input) -> Result<()> {
        let response = (self.options.response != Response::Identity).then_some(self.response);
        self.on_device(picture.size().area() as u64 / PIXELS_PER_WORK, |gpu, cpu| match gpu {
            // The memory that too large a picture did get would leave no room for a smaller one.
            Some(gpu) => gpu.load(pyramid, picture, false).inspect_err(|_| pyramid.device = None),
            None => cpu.load(pyramid, picture, response.as_ref()),
        })
    }

    /// Loads a black and white mask, after the picture that it belongs to.
    pub fn load_mask(&mut self, pyramid: &mut Pyramid, mask: ImageView) -> Result<()> {
        self.on_device(0, |gpu, cpu| match gpu {
            Some(gpu) => gpu.load(pyramid, mask.into(), true).inspect_err(|_| pyramid.device = None),
            None => cpu.load(pyramid, mask.into(), None),
        })
    }

    fn on_device<R>(
        &mut self,
        work: u64,
        mut step: impl FnMut(Option<&mut GpuEstimator>, &mut Cpu) -> Result<R>,
    ) -> Result<R> {
        self.gpu.run_untimed(work, |gpu| GpuEstimator::new(gpu, &self.response), |gpu| step(gpu, &mut self.cpu))
    }

    pub fn is_aligned(&self, fit: &Estimate) -> bool {
        fit.quality >= self.options.min_quality
    }

    /// Whether anything could be aligned to `picture`.
    pub fn has_detail(&mut self, picture: Template) -> Result<bool> {
        let fit = self.refine(picture, picture.picture, &Map::identity(), Start::Exact)?;
        Ok(fit.quality > 0.0)
    }

    /// The direct search from `guess`.
    pub fn refine(&mut self, from: Template, to: &Pyramid, guess: &Map, start: Start) -> Result<Estimate> {
        self.gpu.device.check_stop()?;
        assert!(from.mask.is_none_or(|mask| mask.size() == from.picture.size()));
        // Searching only near the expected overlap keeps the equations well conditioned when that is small.
        let shown = plane::visible_part(guess, &plane::corners(from.region), to.size());
        let margin = f64::from(from.region.width.min(from.region.height)) / 10.0;
        let Some(region) = plane::bounds(shown, margin, from.region) else { return Ok(Estimate::none()) };
        let (whole, from) = (from.region, Template { region, ..from });
        let Some(mut search) = DirectSearch::new(from, to, guess, start, &self.options) else {
            return Ok(Estimate::none());
        };
        self.on_device(0, |gpu, cpu| {
            let Some(gpu) = gpu else {
                cpu.run(&mut search, from, to);
                return Ok(());
            };
            gpu.run(&mut search, from, to)
        })?;
        self.steps += search.state.steps as usize;
        Ok(Estimate::new(&search, region, whole, to.size()))
    }

    /// The direct search from `guess`, and then from other starts until a fit has the quality `enough`.
    pub fn find(&mut self, from: Template, to: &Pyramid, guess: &Map, enough: f64) -> Result<Estimate> {
        let direct = self.refine(from, to, guess, Start::Rough)?;
        self.reach(from, to, direct, enough)
    }

    /// Tries to beat `best` from starts that need no guess, until a fit has the quality `enough`.
    pub fn reach(&mut self, from: Template, to: &Pyramid, mut best: Estimate, enough: f64) -> Result<Estimate> {
        let enough = enough.max(self.options.min_quality);
        if best.quality >= enough || !self.options.reach {
            return Ok(best);
        }
        for shift in self.likely_shifts(from, to)? {
            best = better(best, self.refine(from, to, &shift, Start::Rough)?);
            if best.quality >= enough {
                return Ok(best);
            }
        }
        if let Some(matched) = self.match_features(from, to)? {
            best = better(best, self.refine(from, to, &matched, Start::Close)?);
        }
        if best.quality < enough { self.retry_by_halves(from, to, best) } else { Ok(best) }
    }

    /// The best fit of a plain shift, from `guess` or from a peak of the correlation. Uneven light can hardly bend that.
    pub fn best_shift(&mut self, from: Template, to: &Pyramid, guess: &Map) -> Result<Estimate> {
        let peaks = if self.options.reach { self.likely_shifts(from, to)? } else { Vec::new() };
        let motion = std::mem::replace(&mut self.options.motion, Motion::Translation);
        let best = [guess].into_iter().chain(&peaks).try_fold(Estimate::none(), |best, start| {
            self.refine(from, to, start, Start::Close).map(|fit| better(best, fit))
        });
        self.options.motion = motion;
        best
    }

    /// A large moving object can hold a fit halfway between its motion and the scene's. Some half is mostly free of it.
    pub fn retry_by_halves(&mut self, from: Template, to: &Pyramid, mut best: Estimate) -> Result<Estimate> {
        if best.quality <= 0.0 || !self.options.robust || !self.options.reach {
            return Ok(best);
        }
        let (Rect { x, y, width, height }, compromise) = (from.region, best.map);
        let (across, down) = (width / 2, height / 2);
        let halves =
            [(x, y, across, height), (x + across, y, across, height), (x, y, width, down), (x, y + down, width, down)];
        for (x, y, width, height) in halves {
            let half = Template { region: Rect::new(x, y, width, height), ..from };
            let fit = self.refine(half, to, &compromise, Start::Rough)?;
            if fit.quality > best.quality {
                let whole = self.refine(from, to, &fit.map, Start::Exact)?;
                best = if self.is_aligned(&best) && self.is_aligned(&whole) { tighter } else { better }(best, whole);
            }
        }
        Ok(best)
    }

    fn likely_shifts(&mut self, from: Template, to: &Pyramid) -> Result<Vec<Map>> {
        let Some(correlation) = Correlation::new(from, to) else { return Ok(Vec::new()) };
        let scores = self.on_device(0, |gpu, _| match gpu {
            Some(gpu) => gpu.correlate(from, to.into(), &correlation),
            None => Ok(cpu::correlate(from, to.into(), &correlation)),
        })?;
        Ok(correlation.peaks(&scores))
    }

    /// A blurred copy of the picture with at most `max_pixels`, and the map from it to the picture.
    pub fn preview(&mut self, pyramid: &Pyramid, max_pixels: usize) -> Result<(Image, Map)> {
        let level = pyramid.level_within(max_pixels);
        let light = self.read_level(pyramid, level)?;
        let values = if self.options.response == Response::Identity {
            light.iter().map(|light| (light >> 8) as u8).collect()
        } else {
            let value_of = |light: u16| self.response[1..].partition_point(|&known| known <= light) as u8;
            let table: Vec<u8> = (0..4096).map(|sixteenth| value_of(sixteenth << 4)).collect();
            light.iter().map(|light| table[usize::from(light >> 4)]).collect()
        };
        Ok((Image::new(level.size.width, level.size.height, PixelFormat::Grey, values)?, level.to_picture()))
    }

    fn read_level(&mut self, pyramid: &Pyramid, level: &PyramidLevel) -> Result<Vec<u16>> {
        self.on_device(0, |gpu, _| match gpu {
            Some(gpu) => gpu.read_level(pyramid, level),
            None => Ok(pyramid.host[level.range()].to_vec()),
        })
    }
}
