//! Descriptors and scores of windows, on any device.

use std::sync::Arc;
use std::time::Instant;

use super::cpu::CpuHog;
use super::gpu::GpuHog;
use super::model::Hog;
use super::parameters::Parameters;
use super::plan::{Hit, Plan, Spot, common_step};
use crate::detection::Detection;
use crate::detection::group::{Grouping, Means, Member, Sizes, TOLERANCE};
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::pixels::{Input, MAX_SIDE, Tones};
use crate::runtime::Dispatch;
use crate::{Device, Error, Result, Timings};

const MAX_LEVELS: usize = 10_000;

/// Where the windows of a picture lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Windows<'a> {
    /// Row by row from the top left, as many as fit.
    Grid {
        /// From one to the next.
        stride: Size,
        /// The picture is mirrored this far past its edges, rounded up to the steps that the strides share.
        padding: Size,
    },
    /// With these top-left pixels. Past its edges the picture is mirrored.
    At(&'a [[i32; 2]]),
}

/// What a grid's plan was made from: the picture, the stride, the padding and the levels.
type GridKey = (Size, Size, Size, Vec<Size>);

/// Does what `cv2.HOGDescriptor` does, on one device. Keep it for many pictures: it reuses its plan and memory.
///
/// A colour picture's gradient is that of whichever channel changes most.
pub struct Scanner {
    parameters: Parameters,
    grid: Option<(GridKey, Arc<Plan>)>,
    cpu: CpuHog,
    pub(super) gpu: Dispatch<GpuHog>,
    /// Whether the CPU sleeps while a GPU works.
    pub(super) sleeps: bool,
}

impl Scanner {
    /// Checks the parameters. A GPU compiles its kernels for them at the first picture.
    pub fn new(parameters: &Parameters, device: &Device) -> Result<Self> {
        parameters.check()?;
        let (cpu, gpu) = (CpuHog::new(parameters, device), Dispatch::new(device));
        Ok(Self { parameters: parameters.clone(), grid: None, cpu, gpu, sleeps: false })
    }

    /// The descriptors of `windows`, one after another: OpenCV's `compute`.
    pub fn describe<'a>(&mut self, picture: impl Into<Input<'a>>, windows: Windows) -> Result<Vec<f32>> {
        let picture = picture.into();
        let plan = self.plan(picture.size(), windows, vec![picture.size()])?;
        self.describe_plan(picture, &plan)
    }

    /// Those of `windows` whose score is at least `threshold`, in order and not clipped: OpenCV's `detect`.
    pub fn detect<'a>(
        &mut self,
        picture: impl Into<Input<'a>>,
        model: &Hog,
        windows: Windows,
        threshold: f64,
    ) -> Result<Vec<Detection>> {
        let (picture, window) = (picture.into(), Rect::from(self.parameters.window));
        let plan = self.plan(picture.size(), windows, vec![picture.size()])?;
        let found = |hit: &Hit| {
            let [x, y] = plan.spot_of(hit).corner;
            Detection::new(Rect { x, y, ..window }, hit.score.into())
        };
        Ok(self.hits(picture, &plan, model, threshold)?.iter().map(found).collect())
    }

    /// OpenCV's `detectMultiScale`: [`detect`](Self::detect) on the picture reduced by each of `scales`, then grouped.
    ///
    /// Each box is the mean of more than `min_neighbors` windows, with their best score; 0 gives every window.
    pub fn detect_at_scales<'a>(
        &mut self,
        picture: impl Into<Input<'a>>,
        model: &Hog,
        (windows, scales): (Windows, &[f64]),
        threshold: f64,
        min_neighbors: u32,
    ) -> Result<Vec<Detection>> {
        let (picture, window) = (picture.into(), self.parameters.window);
        ensure!(matches!(windows, Windows::Grid { .. }), InvalidOption, "several scales need a grid of windows");
        let is_rising = scales.first().is_none_or(|&first| first >= 1.0) && scales.is_sorted();
        ensure!(is_rising, InvalidOption, "the scales must rise from at least 1");
        let levels = scales.iter().map(|&scale| reduced(picture.size(), scale)).collect();
        let plan = self.plan(picture.size(), windows, levels)?;
        let hits = self.hits(picture, &plan, model, threshold)?;
        let start = Instant::now();
        let members = (0..).zip(&hits).map(|(order, hit)| {
            let ([x, y], scale) = (plan.spot_of(hit).corner, scales[hit.level as usize]);
            let [x, y, width, height] = [x, y, window.width as i32, window.height as i32]
                .map(|length| (f64::from(length) * scale).round_ties_even() as i32);
            Member { rect: Rect::new(x, y, width, height), score: hit.score.into(), order }
        });
        let mut grouping = Grouping::new(Sizes::Scaled, min_neighbors, TOLERANCE);
        grouping.add(&Vec::from_iter(members));
        let groups = grouping.finish(Means::Double);
        let clipped = |found: Detection| Some(Detection::new(found.rect.clipped_to(picture.size())?, found.score));
        self.gpu.timings.group = start.elapsed();
        Ok(groups.into_iter().filter_map(clipped).collect())
    }

    /// The scales that OpenCV searches: 1, and each further power of `factor` at which a window fits, up to `most`.
    pub fn scales(&self, picture: Size, factor: f64, most: usize) -> Vec<f64> {
        let powers = std::iter::successors(Some(factor), |scale| Some(scale * factor));
        let fitting =
            powers.take_while(|&scale| scale > 1.0 && self.parameters.window.fits_in(reduced(picture, scale)));
        [1.0].into_iter().chain(fitting).take(most.clamp(1, MAX_LEVELS)).collect()
    }

    /// Where the last call ran, and how long it took.
    pub fn timings(&self) -> &Timings {
        &self.gpu.timings
    }

    pub(crate) fn describe_spots(&mut self, picture: Input, spots: &[Spot]) -> Result<Vec<f32>> {
        self.describe_plan(picture, &Arc::new(Plan::spots(picture.size(), &self.parameters, spots)?))
    }

    /// The windows of `levels` whose score is at least `threshold`, in order.
    pub(super) fn scan(
        &mut self,
        picture: Input,
        model: &Hog,
        (windows, levels): (Windows, Vec<Size>),
        threshold: f64,
    ) -> Result<Vec<(Spot, f32)>> {
        let plan = self.plan(picture.size(), windows, levels)?;
        Ok(self.hits(picture, &plan, model, threshold)?.iter().map(|hit| (plan.spot_of(hit), hit.score)).collect())
    }

    fn plan(&mut self, picture: Size, windows: Windows, levels: Vec<Size>) -> Result<Arc<Plan>> {
        let (stride, padding) = match windows {
            Windows::Grid { stride, padding } => (stride, padding),
            Windows::At(corners) => {
                let spots = Vec::from_iter(corners.iter().map(|&corner| Spot { level: picture, corner }));
                return Plan::spots(picture, &self.parameters, &spots).map(Arc::new);
            }
        };
        let largest = Size::new(MAX_SIDE, MAX_SIDE);
        let is_stride = stride.area() > 0 && stride.fits_in(largest);
        ensure!(is_stride, InvalidOption, "the stride's sides must be 1 to {MAX_SIDE}, not {stride}");
        ensure!(padding.fits_in(largest), InvalidOption, "the padding's sides may be {MAX_SIDE}, not {padding}");
        let step = common_step(stride, self.parameters.block_stride);
        let padding =
            Size::new(padding.width.next_multiple_of(step.width), padding.height.next_multiple_of(step.height));
        let key = (picture, stride, padding, levels);
        if let Some((_, plan)) = self.grid.as_ref().filter(|(known, _)| *known == key) {
            return Ok(plan.clone());
        }
        let plan = Arc::new(Plan::grid(picture, &self.parameters, stride, padding, &key.3)?);
        self.grid = Some((key, plan.clone()));
        Ok(plan)
    }

    fn describe_plan(&mut self, picture: Input, plan: &Arc<Plan>) -> Result<Vec<f32>> {
        let Self { parameters, cpu, gpu, .. } = self;
        let windows: usize = plan.levels.iter().map(|level| level.windows.area()).sum();
        let mut descriptors = Vec::new();
        descriptors.try_reserve_exact(windows.saturating_mul(parameters.descriptor_len())).map_err(|_| {
            Error::InvalidInput(format!(
                "the descriptors of {windows} windows do not fit in memory; use a larger stride"
            ))
        })?;
        let describe = |gpu: Option<&mut GpuHog>| {
            descriptors.clear();
            match gpu {
                _ if windows == 0 => Ok(()),
                Some(gpu) => gpu.describe(picture, plan, &mut descriptors),
                None => cpu.describe(picture.on_host(Tones::Colour, &mut None)?, plan, &mut descriptors),
            }
        };
        gpu.run(plan.work(), |gpu| GpuHog::new(gpu, parameters), describe)?;
        Ok(descriptors)
    }

    fn hits(&mut self, picture: Input, plan: &Arc<Plan>, model: &Hog, threshold: f64) -> Result<Vec<Hit>> {
        let Self { parameters, cpu, gpu, sleeps, .. } = self;
        ensure!(model.parameters() == parameters, InvalidOption, "the model has other parameters than the scanner");
        ensure!(!threshold.is_nan(), InvalidOption, "the threshold is not a number");
        let (weights, threshold) = (model.arranged_weights(), threshold as f32);
        let scan = |gpu: Option<&mut GpuHog>| match gpu {
            _ if plan.levels.is_empty() => Ok(Vec::new()),
            Some(gpu) => gpu.scan(picture, plan, weights, threshold, *sleeps),
            None => cpu.scan(picture.on_host(Tones::Colour, &mut None)?, plan, weights, threshold),
        };
        let mut hits = gpu.run(plan.work(), |gpu| GpuHog::new(gpu, parameters), scan)?;
        hits.sort_unstable_by_key(|hit| (hit.level, hit.row, hit.column));
        Ok(hits)
    }
}

pub(super) fn reduced(picture: Size, scale: f64) -> Size {
    let side = |side: usize| (side as f64 / scale).round_ties_even() as usize;
    Size::new(side(picture.width), side(picture.height))
}
