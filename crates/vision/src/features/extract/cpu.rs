//! Extraction on the CPU.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bytemuck::Zeroable;
use rayon::prelude::*;

use super::{Angles, DescriptorKind, DetectorKind, DetectorLevel, ExtractPlan, Scratch};
use crate::features::keypoint::RankedKeypoint;
use crate::features::sift::{CpuSift, Layers};
#[cfg(feature = "surf")]
use crate::features::surf;
use crate::features::{Descriptors, Features, Keypoint, corners};
use crate::geometry::Size;
use crate::pixels::{CpuGrey, Input, Integral, IntegralKind};
use crate::{Device, Result};

/// Bands repeat a few rows of their neighbours, so they should not be thin.
const MIN_BAND_ROWS: usize = 48;

pub struct CpuExtractor {
    /// Says when to stop.
    device: Device,
    grey: CpuGrey,
    integral: Integral,
    bands: BandSearch,
    sift: CpuSift,
    found: Vec<RankedKeypoint>,
}

impl CpuExtractor {
    pub fn new(device: &Device) -> Self {
        let (grey, integral, bands, sift, found) = Default::default();
        Self { device: device.clone(), grey, integral, bands, sift, found }
    }

    /// Describes the `given` keypoints, or else those that the detector finds.
    pub fn run(&mut self, plan: &ExtractPlan, picture: Input, given: Option<&[Keypoint]>) -> Result<Features> {
        let (size, grey, detects) = (picture.size(), self.grey.load(picture)?, given.is_none());
        self.found.clear();
        let extrema = plan.searches_sift(detects).then_some(&mut self.found);
        let layers = plan.sift_for(detects).map(|it| self.sift.build(it, grey, extrema, &self.device)).transpose()?;
        if plan.needs_integral(detects) {
            self.integral.fill(grey, IntegralKind::Sum);
        }
        if detects && !plan.searches_sift(detects) {
            self.bands.detect(plan, &self.integral, size, &mut self.found);
        }
        let mut dropped = self.found.extract_if(.., |found| plan.drops(&found.keypoint, size)).collect();
        let mut keypoints = given.map_or_else(|| strongest(&mut self.found, plan.limit), <[_]>::to_vec);
        let descriptors = match layers.filter(|_| plan.angles() == Angles::Sift) {
            Some(layers) => describe_in_layers(plan, &layers, &mut keypoints, detects),
            None => describe(plan, &self.integral, &mut keypoints),
        };
        Ok(Features { size, keypoints, descriptors, dropped: strongest(&mut dropped, plan.limit) })
    }
}

/// The search of an integral image, in bands that threads share.
#[derive(Default)]
struct BandSearch {
    levels: Vec<DetectorLevel>,
    /// A level's index, and rows of it.
    bands: Vec<(usize, Range<usize>)>,
    threads: Vec<Scratch>,
}

impl BandSearch {
    fn detect(&mut self, plan: &ExtractPlan, integral: &Integral, size: Size, found: &mut Vec<RankedKeypoint>) {
        let (options, thread_count) = (&plan.options, rayon::current_num_threads());
        DetectorLevel::plan(options, size, &mut self.levels);
        // SURF's layers share responses, so one band covers all the layers of an octave.
        let together = match options.detector {
            DetectorKind::Surf => options.layers as usize,
            DetectorKind::Corners | DetectorKind::Sift => 1,
        };
        let band_rows = size.height.div_ceil(2 * thread_count - 1).max(MIN_BAND_ROWS);
        self.bands.clear();
        for (index, level) in self.levels.iter().enumerate().step_by(together) {
            let rows = level.rows as usize;
            self.bands.extend((0..rows).step_by(band_rows).map(|top| (index, top..rows.min(top + band_rows))));
        }

        let next_band = AtomicUsize::new(0);
        self.threads.resize_with(thread_count, Scratch::default);
        self.threads.par_iter_mut().for_each(|scratch| {
            scratch.found.clear();
            while let Some((first, rows)) = self.bands.get(next_band.fetch_add(1, Relaxed)) {
                let levels = &self.levels[*first..][..together];
                match options.detector {
                    #[cfg(feature = "surf")]
                    DetectorKind::Surf => surf::detect(integral, levels, rows.clone(), plan.threshold, scratch),
                    #[cfg(not(feature = "surf"))]
                    DetectorKind::Surf => unreachable!("a plan refuses SURF in a build without it"),
                    DetectorKind::Corners => {
                        corners::detect(integral, &levels[0], rows.clone(), plan.threshold, scratch)
                    }
                    DetectorKind::Sift => unreachable!("SIFT has no levels in the integral image"),
                }
            }
        });
        found.extend(self.threads.iter().flat_map(|scratch| &scratch.found));
    }
}

fn strongest(candidates: &mut Vec<RankedKeypoint>, limit: usize) -> Vec<Keypoint> {
    if candidates.len() > limit {
        candidates.select_nth_unstable_by_key(limit, RankedKeypoint::rank);
        candidates.truncate(limit);
    }
    candidates.par_sort_unstable_by_key(RankedKeypoint::rank);
    candidates.iter().map(|candidate| candidate.keypoint).collect()
}

/// Sets SIFT's angles, of which a keypoint that was `detected` may get several, and returns the descriptors.
fn describe_in_layers(
    plan: &ExtractPlan,
    layers: &Layers,
    keypoints: &mut Vec<Keypoint>,
    detected: bool,
) -> Descriptors {
    match (plan.options.upright, detected) {
        (true, _) => keypoints.iter_mut().for_each(|keypoint| keypoint.angle = 0.0),
        (false, true) => *keypoints = layers.with_every_angle(keypoints, plan.limit),
        (false, false) => layers.fill_angles(keypoints),
    }
    match plan.options.descriptor {
        DescriptorKind::Sift => Descriptors::Sift(layers.describe(keypoints, false)),
        DescriptorKind::RootSift => Descriptors::Sift(layers.describe(keypoints, true)),
        DescriptorKind::Freak | DescriptorKind::Surf | DescriptorKind::None => Descriptors::None,
    }
}

/// Sets the angles, and returns the descriptors.
fn describe(plan: &ExtractPlan, integral: &Integral, keypoints: &mut [Keypoint]) -> Descriptors {
    let (upright, retina) = (plan.options.upright, &plan.retina);
    let angle = |keypoint: &Keypoint| match plan.angles() == Angles::Surf {
        #[cfg(feature = "surf")]
        true => surf::angle(integral, keypoint, upright),
        #[cfg(not(feature = "surf"))]
        true => unreachable!("a plan refuses SURF in a build without it"),
        false => retina.angle(integral, keypoint, upright),
    };
    match plan.options.descriptor {
        DescriptorKind::Freak => {
            Descriptors::Freak(describe_each(keypoints, angle, |at| retina.describe(integral, at)))
        }
        #[cfg(feature = "surf")]
        DescriptorKind::Surf => Descriptors::Surf(describe_each(keypoints, angle, |at| surf::describe(integral, at))),
        #[cfg(not(feature = "surf"))]
        DescriptorKind::Surf => unreachable!("a plan refuses SURF in a build without it"),
        DescriptorKind::Sift | DescriptorKind::RootSift | DescriptorKind::None => {
            describe_each(keypoints, angle, |_| ());
            Descriptors::None
        }
    }
}

/// Visits the keypoints by neighbourhood, so that the part of the integral image that they read stays in cache.
fn describe_each<T: Zeroable + Send>(
    keypoints: &mut [Keypoint],
    angle: impl Fn(&Keypoint) -> f32 + Sync,
    describe: impl Fn(&Keypoint) -> T + Sync,
) -> Vec<T> {
    let mut descriptors = bytemuck::zeroed_vec(keypoints.len());
    let neighbourhood = |keypoint: &Keypoint| ((keypoint.y as u32 / 64) << 16) | keypoint.x as u32;
    let pairs = keypoints.iter_mut().zip(&mut descriptors);
    let mut visits: Vec<_> =
        pairs.map(|(keypoint, descriptor)| (neighbourhood(keypoint), keypoint, descriptor)).collect();
    visits.sort_unstable_by_key(|visit| visit.0);
    visits.into_par_iter().with_min_len(128).for_each(|(_, keypoint, descriptor)| {
        keypoint.angle = angle(keypoint);
        *descriptor = describe(keypoint);
    });
    descriptors
}
