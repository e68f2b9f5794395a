//! Taking uneven light out of a pair of pictures. It moves with the camera, and so pulls a fit towards no motion.

use bytemuck::{Pod, Zeroable};
use rayon::prelude::*;

use super::Estimator;
use super::pyramid::{MASK_THRESHOLD, Pyramid, PyramidLevel, Template};
use crate::Result;
use crate::geometry::Point;
use crate::registration::plane::{self, Map};
use crate::registration::response::WHITE;
use crate::registration::shading::{Lighting, Overlap, Sample, Shading, TERMS};
use crate::runtime::simd::vectorized;

/// Light is compared on the finest level with no more pixels than this...
const MAX_PIXELS: usize = 24_000;
/// ...at about this many points each way.
const SAMPLES: usize = 24;
/// Pictures that typically differ by less than this share are even enough.
const EVEN: f64 = 0.0005;
/// Shading is believed if it leaves no more than this share of the difference...
const EXPLAINED: f64 = 0.7;
/// ...or this, between parts of a scene that differ anyway. Such a shading counts only if the pictures then align.
const APPARENTLY_EXPLAINED: f64 = 0.9;
/// The logarithm of the most that light is dimmed by. Outside the overlap, a shading may be far out.
const MOST_DIMMING: f64 = -1.5;

/// What one level of a pyramid is multiplied by. It is laid out as in `pyramid.cl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Dimming {
    terms: [f32; TERMS],
    /// The shading where it is darkest. The rest is dimmed to that, so that nothing overflows.
    darkest: f32,
    /// Pixel `(x, y)` is at `(x, y) * unit + origin` in the picture's unit frame.
    unit: f32,
    origin: [f32; 2],
}

impl Dimming {
    fn new(shading: &Shading, darkest: f64, to_frame: &Map) -> Self {
        let (unit, origin) = (to_frame[(0, 0)] as f32, [to_frame[(0, 2)] as f32, to_frame[(1, 2)] as f32]);
        Self { terms: shading.0.map(|term| term as f32), darkest: darkest as f32, unit, origin }
    }

    #[inline(always)]
    fn apply(&self, light: u16, x: i32, y: i32) -> u16 {
        let (x, y) = (x as f32 * self.unit + self.origin[0], y as f32 * self.unit + self.origin[1]);
        let ([across, down, skew, stretch, radial, rim], square) = (self.terms, x * x + y * y);
        let shading =
            across * x + down * y + skew * (x * y) + stretch * (x * x - y * y) + (radial + rim * square) * square;
        // The exponential, by squaring six times.
        let mut factor = 1.0 + (self.darkest - shading).clamp(-8.0, 0.0) * (1.0 / 64.0);
        for _ in 0..6 {
            factor *= factor;
        }
        (f32::from(light) * factor + 0.5) as u16
    }
}

impl Estimator {
    /// A rough shading for pictures that cannot be aligned, from how much darker one's rim is than the other's middle.
    ///
    /// That takes the scene to be even, as it is wherever shading can hide it.
    pub fn apparent_shading(&mut self, from: Template, to: &Pyramid) -> Result<Option<Shading>> {
        let inwards = plane::inverse(&plane::unit_frame(to.size())) * plane::zoom(0.3);
        let overlap = self.compare_light(from, to, &(inwards * plane::unit_frame(from.picture.size())))?;
        Ok(shading_that_beats(overlap, f64::INFINITY, APPARENTLY_EXPLAINED))
    }

    /// The shading of two pictures that `map` aligns, if there plainly is one.
    pub fn shading(&mut self, from: Template, to: &Pyramid, map: &Map) -> Result<Option<Shading>> {
        let overlap = self.compare_light(from, to, map)?;
        // A bright side of the scene makes a change of contrast look like shading.
        let of_tones = overlap.misfit_of_tones();
        Ok(shading_that_beats(overlap, of_tones, EXPLAINED))
    }

    fn compare_light(&mut self, from: Template, to: &Pyramid, map: &Map) -> Result<Overlap> {
        let (own, other) = (from.picture.level_within(MAX_PIXELS), to.level_within(MAX_PIXELS));
        let (own_light, other_light) = (self.read_level(from.picture, own)?, self.read_level(to, other)?);
        let mask = from.mask.map(|mask| self.read_level(mask, own)).transpose()?;
        let frames = [from.picture.size(), to.size()].map(plane::unit_frame);
        let shown = plane::visible_part(map, &plane::corners(from.region), to.size());
        let sample = |point: Point| {
            let seen = plane::project(map, point)?;
            if let Some(mask) = &mask {
                light_at(mask, own, point).filter(|&cover| cover >= MASK_THRESHOLD.into())?;
            }
            let values = [light_at(&own_light, own, point)?, light_at(&other_light, other, seen)?];
            let values = values.map(|light| light / f64::from(WHITE));
            let points = [plane::project(&frames[0], point)?, plane::project(&frames[1], seen)?];
            values.iter().all(|value| (0.005..0.95).contains(value)).then(|| Sample::new(points, values))
        };
        Ok(Overlap { pictures: [0, 1], samples: plane::grid(&shown, SAMPLES).filter_map(sample).collect() })
    }

    /// Evens `shading` out of two pyramids, and returns what the light in their middles was multiplied by.
    pub fn even_out(&mut self, pyramids: [&mut Pyramid; 2], shading: &Shading) -> Result<f64> {
        let frame_of = |pyramid: &Pyramid| (plane::unit_frame(pyramid.size()), plane::outline(pyramid.size()));
        let frames = [frame_of(pyramids[0]), frame_of(pyramids[1])];
        let corners = frames.iter().flat_map(|(frame, outline)| outline.map(|corner| plane::project(frame, corner)));
        let darkest = plane::grid(&Vec::from_iter(corners.flatten()), 64)
            .map(|it| shading.at(it))
            .fold(0.0, f64::min)
            .max(MOST_DIMMING);
        for (pyramid, (frame, _)) in pyramids.into_iter().zip(frames) {
            for level in pyramid.levels.clone() {
                let dimming = Dimming::new(shading, darkest, &(frame * level.to_picture()));
                self.on_device(0, |gpu, _| match gpu {
                    Some(gpu) => gpu.dim(pyramid, &level, &dimming),
                    None => {
                        dim(&mut pyramid.host[level.range()], level.size.width, &dimming);
                        Ok(())
                    }
                })?;
            }
        }
        Ok(libm::exp(darkest))
    }
}

/// The shading that leaves no more than `share` of the misfit that exposure alone does, and of a `rival` misfit.
fn shading_that_beats(overlap: Overlap, rival: f64, share: f64) -> Option<Shading> {
    let overlaps = [overlap];
    let before = Lighting::fit_exposures(&overlaps, &[1.0, 0.0]).misfit(&overlaps).min(rival);
    if before < EVEN || overlaps[0].samples.len() < 2 * SAMPLES {
        return None;
    }
    let lighting = Lighting::fit_pair(&overlaps);
    (lighting.misfit(&overlaps) < share * before).then_some(lighting.shading)
}

fn dim(light: &mut [u16], width: usize, dimming: &Dimming) {
    light.par_chunks_mut(width).enumerate().with_min_len(64).for_each(|(y, row)| {
        vectorized!({
            for (x, light) in row.iter_mut().enumerate() {
                *light = dimming.apply(*light, x as i32, y as i32);
            }
        });
    });
}

/// The light of `level` at a point of the picture, unless that is so near the edge that made-up pixels count.
fn light_at(light: &[u16], level: &PyramidLevel, point: Point) -> Option<f64> {
    let [x, y] = point.map(|at| at / f64::from(1 << level.index));
    let is_inside = |at: f64, side: usize| at >= 1.5 && at < side as f64 - 2.5;
    (is_inside(x, level.size.width) && is_inside(y, level.size.height)).then(|| {
        let in_row = |row: usize| {
            let pair = &light[row * level.size.width + x as usize..];
            f64::from(pair[0]) * (1.0 - x.fract()) + f64::from(pair[1]) * x.fract()
        };
        in_row(y as usize) * (1.0 - y.fract()) + in_row(y as usize + 1) * y.fract()
    })
}
