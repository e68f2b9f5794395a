//! SIFT on the CPU.
//!
//! An octave is cut into upright strips, and each goes through all its blurs in one sweep, so that the layers stay in
//! cache. Only the layers that descriptors read reach memory, at 16 bits.

mod blur;
mod extrema;
mod gradients;
mod histograms;
mod memory;
mod strip;

use rayon::prelude::*;

use self::gradients::{Gradients, Layer};
use self::memory::grown;
use self::strip::{Source, Strip, Sweep};
use super::plan::{SiftPlan, Site, Space};
use crate::features::Keypoint;
use crate::features::keypoint::RankedKeypoint;
use crate::geometry::Size;
use crate::pixels::ImageView;
use crate::runtime::spares::Spares;
use crate::{Device, Result};

/// Strips repeat some 30 columns of each neighbour, so they should not be narrow; the rings of a wide one leave the cache.
const STRIP_COLUMNS: std::ops::RangeInclusive<usize> = 128..=1280;

#[derive(Default)]
pub struct CpuSift {
    /// The first layer of the octave in hand and of the next, and then the [`Layers`]. One block has the largest pages.
    memory: Vec<f32>,
    sweeps: Spares<Sweep>,
}

/// The scale space of the last picture.
pub struct Layers<'a> {
    space: Space,
    /// In 256ths of a grey level: octave by octave, the layers from `first_kept` to the last that is searched.
    samples: &'a [u16],
    first_kept: usize,
}

impl CpuSift {
    /// Builds the scale space. If there is a list of `extrema`, it is set to those found, in no order.
    pub fn build(
        &mut self,
        plan: &SiftPlan,
        picture: ImageView,
        mut extrema: Option<&mut Vec<RankedKeypoint>>,
        device: &Device,
    ) -> Result<Layers<'_>> {
        let space = plan.space(picture.size())?;
        // Only keypoints from elsewhere lie in layer 0.
        let (searches, first_kept) = (extrema.is_some(), usize::from(extrema.is_some()));
        let (per_octave, [second, third]) =
            (plan.layers() + 1 - first_kept, [1, 2].map(|octave| space.size(octave).area()));
        let kept = per_octave * space.sizes().map(Size::area).sum::<usize>() + gradients::LANES;
        let (bases, samples) = grown(&mut self.memory, second + third + kept.div_ceil(2))?.split_at_mut(second + third);
        let ((mut next_base, mut base), samples) = (bases.split_at_mut(second), bytemuck::cast_slice_mut(samples));
        let (mut first_place, mut unwritten) = (0, &mut *samples);
        for (octave, size) in space.sizes().enumerate() {
            device.check_stop()?;
            let (half, threads) = (space.size(octave + 1), rayon::current_num_threads());
            let columns = size.width.div_ceil(threads).clamp(*STRIP_COLUMNS.start(), *STRIP_COLUMNS.end());
            let columns = size.width.div_ceil(size.width.div_ceil(columns)).next_multiple_of(16);
            let strip = |left| Strip::new(octave, left..size.width.min(left + columns), first_place, first_kept);
            let mut strips: Vec<_> = (0..size.width).step_by(columns).map(strip).collect();
            let layers;
            (layers, unwritten) = unwritten.split_at_mut(per_octave * size.area());
            for row in layers.chunks_mut(size.width) {
                strips.iter_mut().zip(row.chunks_mut(columns)).for_each(|(strip, part)| strip.kept.push(part));
            }
            for row in next_base[..half.area()].chunks_mut(half.width.max(1)) {
                strips.iter_mut().zip(row.chunks_mut(columns / 2)).for_each(|(strip, part)| strip.halved.push(part));
            }
            let source = if octave == 0 { Source::Picture(picture) } else { Source::Base(base) };
            strips.par_iter_mut().for_each(|strip| {
                self.sweeps.lend(|sweep| sweep.run(plan, &space, source, strip, searches));
            });
            if let Some(extrema) = &mut extrema {
                extrema.extend(strips.iter().flat_map(|strip| &strip.found));
            }
            first_place += (size.area() * plan.layers()) as u32;
            std::mem::swap(&mut base, &mut next_base);
        }
        // Two extrema may lead to one sample.
        if let Some(extrema) = extrema {
            extrema.par_sort_unstable_by_key(|extremum| extremum.place);
            extrema.dedup_by_key(|extremum| extremum.place);
        }
        Ok(Layers { space, samples, first_kept })
    }
}

impl Layers<'_> {
    /// The first `limit` of: each keypoint, once for each of its main directions.
    pub fn with_every_angle(&self, keypoints: &[Keypoint], limit: usize) -> Vec<Keypoint> {
        let angles =
            self.each(keypoints, 1.5, |gradients, layer, site, _| histograms::directions(gradients, layer, site));
        let turned = keypoints.iter().zip(&angles).flat_map(|(&keypoint, directions)| {
            directions.main_angles().map(move |(_, angle)| Keypoint { angle, ..keypoint })
        });
        turned.take(limit).collect()
    }

    /// Gives the keypoints that have no angle that of their strongest direction.
    pub fn fill_angles(&self, keypoints: &mut [Keypoint]) {
        let angles = self.each(keypoints, 1.5, |gradients, layer, site, keypoint| match keypoint.angle < 0.0 {
            true => histograms::directions(gradients, layer, site).strongest_angle(),
            false => keypoint.angle,
        });
        keypoints.iter_mut().zip(angles).for_each(|(keypoint, angle)| keypoint.angle = angle);
    }

    pub fn describe(&self, keypoints: &[Keypoint], takes_roots: bool) -> Vec<[u8; 128]> {
        self.each(keypoints, 3.2, |gradients, layer, site, keypoint| {
            histograms::describe(gradients, layer, site, keypoint.angle, takes_roots)
        })
    }

    fn layer_of(&self, site: &Site) -> Layer<'_> {
        let (size, per_octave) = (self.space.size(site.octave), self.space.layers as usize + 1 - self.first_kept);
        let before = per_octave * self.space.sizes().take(site.octave).map(Size::area).sum::<usize>();
        Layer { samples: &self.samples[before + (site.layer - self.first_kept) * size.area()..], size }
    }

    /// Visits the keypoints from the top of each layer down, so that neighbours share what is in cache.
    ///
    /// `measure` reads about `reach` cells each way.
    fn each<T: bytemuck::Zeroable + Send>(
        &self,
        keypoints: &[Keypoint],
        reach: f32,
        measure: impl Fn(&mut Gradients, Layer, Site, &Keypoint) -> T + Sync,
    ) -> Vec<T> {
        let mut results = bytemuck::zeroed_vec(keypoints.len());
        let mut visits: Vec<_> = keypoints.iter().zip(&mut results).map(|it| (self.space.site(it.0), it)).collect();
        visits.sort_unstable_by_key(|(site, _)| (site.octave, site.layer, site.y / 32, site.x));
        visits.par_chunks_mut(32).for_each_init(Gradients::default, |gradients, mut visits| {
            while let Some(((site, (keypoint, result)), later)) = visits.split_first_mut() {
                later.first().into_iter().for_each(|(next, _)| self.layer_of(next).prefetch(next, reach * next.cell));
                **result = measure(gradients, self.layer_of(site), *site, keypoint);
                visits = later;
            }
        });
        results
    }
}
