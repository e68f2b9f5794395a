//! Extraction on the CPU.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bytemuck::Zeroable;
use rayon::prelude::*;

use super::{DescriptorKind, DetectorKind, DetectorLevel, ExtractPlan, Scratch};
use crate::Result;
use crate::features::keypoint::RankedKeypoint;
#[cfg(feature = "surf")]
use crate::features::surf;
use crate::features::{Descriptors, Features, Keypoint, corners};
use crate::geometry::Size;
use crate::pixels::{CpuGrey, Input, Integral, IntegralKind};

/// Bands repeat a few rows of their neighbours, so they should not be thin.
const MIN_BAND_ROWS: usize = 48;

#[derive(Default)]
pub struct CpuExtractor {
    grey: CpuGrey,
    integral: Integral,
    levels: Vec<DetectorLevel>,
    /// A level's index, and rows of it.
    bands: Vec<(usize, Range<usize>)>,
    threads: Vec<Scratch>,
    kept: Vec<RankedKeypoint>,
    dropped: Vec<RankedKeypoint>,
}

impl CpuExtractor {
    /// Describes the `given` keypoints, or else those that the detector finds.
    pub fn run(&mut self, plan: &ExtractPlan, picture: Input, given: Option<&[Keypoint]>) -> Result<Features> {
        let size = picture.size();
        self.integral.fill(self.grey.load(picture)?, IntegralKind::Sum);
        let (mut keypoints, dropped) = match given {
            Some(keypoints) => (keypoints.to_vec(), Vec::new()),
            None => {
                self.detect(plan, size);
                (strongest(&mut self.kept, plan.limit), strongest(&mut self.dropped, plan.limit))
            }
        };
        let descriptors = describe(plan, &self.integral, &mut keypoints);
        Ok(Features { size, keypoints, descriptors, dropped })
    }

    fn detect(&mut self, plan: &ExtractPlan, size: Size) {
        let (options, thread_count) = (&plan.options, rayon::current_num_threads());
        DetectorLevel::plan(options, size, &mut self.levels);
        // SURF's layers share responses, so one band covers all the layers of an octave.
        let together = match options.detector {
            DetectorKind::Surf => options.layers as usize,
            DetectorKind::Corners => 1,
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
                    DetectorKind::Surf => surf::detect(&self.integral, levels, rows.clone(), plan.threshold, scratch),
                    #[cfg(not(feature = "surf"))]
                    DetectorKind::Surf => unreachable!("a plan refuses SURF in a build without it"),
                    DetectorKind::Corners => {
                        corners::detect(&self.integral, &levels[0], rows.clone(), plan.threshold, scratch)
                    }
                }
            }
        });

        self.kept.clear();
        self.dropped.clear();
        for candidate in self.threads.iter().flat_map(|scratch| &scratch.found) {
            if plan.drops(&candidate.keypoint, size) { &mut self.dropped } else { &mut self.kept }.push(*candidate);
        }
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

/// Sets the angles, and returns the descriptors.
fn describe(plan: &ExtractPlan, integral: &Integral, keypoints: &mut [Keypoint]) -> Descriptors {
    let (upright, retina) = (plan.options.upright, &plan.retina);
    let angle = |keypoint: &Keypoint| match plan.has_surf_angles() {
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
        DescriptorKind::None => {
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
