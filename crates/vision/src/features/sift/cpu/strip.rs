//! One sweep down a strip of an octave, through all of its layers.
//!
//! A symmetric blur of a mirrored picture is the mirrored blur, to the bit. So only the source is mirrored at the
//! picture's edges, and the blurs have no edges to care about.

use std::ops::Range;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::blur::{Blur, ColdRows, LANES, ROWS, Ring};
use super::extrema::{Differences, Peaks};
use crate::features::keypoint::RankedKeypoint;
use crate::features::sift::plan::{BORDER, MAX_RADIUS, MAX_TRAVEL, SiftPlan, Space, Upscale, mirrored};
use crate::pixels::ImageView;
use crate::runtime::simd;

/// How far from an extremum its fits may read.
const FIT_REACH: usize = MAX_TRAVEL as usize + 1;

/// What an octave is made from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Picture(ImageView<'a>),
    /// Its first layer.
    Base(&'a [f32]),
}

/// Some columns of an octave, and where their results go.
pub struct Strip<'a> {
    octave: usize,
    columns: Range<usize>,
    /// The number of the octave's first sample among those of all octaves.
    first_place: u32,
    first_kept: usize,
    /// The rows of the layers from `first_kept` on, layer by layer.
    pub kept: Vec<&'a mut [u16]>,
    /// The rows of the next octave's first layer.
    pub halved: Vec<&'a mut [f32]>,
    pub found: Vec<RankedKeypoint>,
}

impl Strip<'_> {
    pub fn new(octave: usize, columns: Range<usize>, first_place: u32, first_kept: usize) -> Self {
        Self { octave, columns, first_place, first_kept, kept: Vec::new(), halved: Vec::new(), found: Vec::new() }
    }

    /// Where row `y` of a layer is kept, if it is.
    #[inline(always)]
    fn kept_row(&mut self, space: &Space, layer: usize, y: isize) -> Option<&mut [u16]> {
        let height = space.size(self.octave).height;
        let y = usize::try_from(y).ok().filter(|&y| y < height)?;
        self.kept.get_mut(layer.checked_sub(self.first_kept)? * height + y).map(|row| &mut **row)
    }

    /// Keeps what later steps need of one row of a layer. `row` starts at the strip's first column.
    #[inline(always)]
    fn keep<S: Simd>(&mut self, simd: S, space: &Space, layer: usize, y: usize, row: &[f32]) {
        let last = space.layers as usize;
        if let Some(kept) = self.kept_row(space, layer, y as isize) {
            to_256ths(simd, row, kept);
        }
        if let Some(halved) = self.halved.get_mut(y / 2).filter(|_| layer == last && y.is_multiple_of(2)) {
            halved.iter_mut().zip(row.as_chunks::<2>().0).for_each(|(halved, pair)| *halved = pair[0]);
        }
    }
}

/// Rounds to nearest, ties to even.
#[inline(always)]
fn to_256ths<S: Simd>(simd: S, levels: &[f32], rounded: &mut [u16]) {
    /// From here on, floats are a 256th apart.
    const SHIFTER: f32 = 32768.0;
    let (lanes, whole) = (S::f32s::LEN, rounded.len() - rounded.len() % S::u16s::LEN);
    for (rounded, levels) in rounded.chunks_exact_mut(2 * lanes).zip(levels.chunks_exact(2 * lanes)) {
        let left: S::u32s = (S::f32s::from_slice(simd, &levels[..lanes]) + SHIFTER).bitcast();
        left.narrow((S::f32s::from_slice(simd, &levels[lanes..]) + SHIFTER).bitcast()).store_slice(rounded);
    }
    rounded[whole..].iter_mut().zip(&levels[whole..]).for_each(|(to, level)| *to = (level + SHIFTER).to_bits() as u16);
}

/// One thread's memory.
#[derive(Default)]
pub struct Sweep {
    /// The source, then the result of each blur.
    rings: Vec<Ring>,
    blur: Blur,
    peaks: Peaks,
    /// A row of the picture, before it is doubled across.
    narrow: Vec<f32>,
}

impl Sweep {
    pub fn run(&mut self, plan: &SiftPlan, space: &Space, source: Source, strip: &mut Strip, searches: bool) {
        dispatch!(simd::level(), simd => self.sweep(simd, plan, space, source, strip, searches));
    }

    #[inline(always)]
    fn sweep<S: Simd>(
        &mut self,
        simd: S,
        plan: &SiftPlan,
        space: &Space,
        source: Source,
        strip: &mut Strip,
        searches: bool,
    ) {
        // The ring that holds layer 0: a picture has yet to be blurred into it.
        let first = usize::from(matches!(source, Source::Picture(_)));
        let blurs = &plan.blurs[1 - first..plan.layers() + if searches { 3 } else { 1 }];
        // How far each ring must be ahead of the last one.
        let leads: Vec<usize> = (0..=blurs.len()).map(|at| blurs[at..].iter().map(|it| it.len() - 1).sum()).collect();
        let (size, width) = (space.size(strip.octave), strip.columns.len());
        // The rings' column of the strip's first one. An odd stride spreads the rows over the cache.
        let origin = (leads[0] + FIT_REACH).next_multiple_of(LANES) + MAX_RADIUS;
        let stride = (2 * origin + width).div_ceil(LANES) | 1;
        let lines = |ring: usize| {
            (origin - leads[ring] - FIT_REACH) / LANES..(origin + width + leads[ring] + FIT_REACH).div_ceil(LANES)
        };
        // A search makes the top layer itself, where it needs it.
        let leads = &leads[..leads.len() - usize::from(searches)];
        self.rings.resize_with(self.rings.len().max(leads.len()), Ring::default);
        for (index, (ring, lead)) in self.rings.iter_mut().zip(leads).enumerate() {
            let blurred = blurs.get(index).map_or(0, |taps| 2 * taps.len() + ROWS);
            let fitted = lead + 2 * FIT_REACH + ROWS + if index + 1 == leads.len() { blurred / 2 } else { 0 };
            ring.reshape(if index < first { blurred } else { blurred.max(fitted) }, stride);
        }

        let left = strip.columns.start as isize - origin as isize;
        for last_row in (-2 * leads[0] as isize..(size.height + FIT_REACH) as isize).step_by(ROWS) {
            for (ring, &lead) in
                leads.iter().enumerate().filter(|&(_, &lead)| last_row + ROWS as isize > -2 * lead as isize)
            {
                let y = last_row + lead as isize;
                if let Some(before) = ring.checked_sub(1) {
                    let (from, to) = self.rings.split_at_mut(ring);
                    let starts =
                        |ring: &Ring, y: isize| std::array::from_fn(|down| ring.row(y + down as isize).as_ptr());
                    let levels = [starts(&to[0], y), starts(&from[before], last_row + 1 - FIT_REACH as isize)];
                    let kept =
                        std::array::from_fn(|down| match strip.kept_row(space, ring - first, y + down as isize) {
                            Some(row) => row.as_ptr().wrapping_sub(origin),
                            None => levels[0][0].cast(),
                        });
                    self.blur.run(
                        simd,
                        &blurs[before],
                        (&from[before], &mut to[0], &ColdRows { levels, kept }),
                        y,
                        [lines(before), lines(ring)],
                    );
                }
                for y in y..y + ROWS as isize {
                    if ring == 0 {
                        let columns = LANES * lines(0).start..LANES * lines(0).end;
                        let at = [left + columns.start as isize, y];
                        let row = &mut self.rings[0].row_mut(y)[columns];
                        source.read(plan.upscale, space, strip.octave, at, row, &mut self.narrow);
                    }
                    if ring >= first && y >= 0 {
                        strip.keep(simd, space, ring - first, y as usize, &self.rings[ring].row(y)[origin..]);
                    }
                }
            }
            for y in (last_row - FIT_REACH as isize..).take(ROWS) {
                if searches && (BORDER as isize..size.height as isize - BORDER as isize).contains(&y) {
                    let (layers, octave, first_place) =
                        (&self.rings[first..leads.len()], strip.octave, strip.first_place);
                    let differences =
                        Differences { space, layers, top_blur: &blurs[blurs.len() - 1], left, octave, first_place };
                    self.peaks.search(simd, &differences, y, strip.columns.clone(), &mut strip.found);
                }
            }
        }
    }
}

impl Source<'_> {
    /// Fills `row` with the samples from `[left, y]` on, which may lie outside the octave.
    #[inline(always)]
    fn read(
        self,
        upscale: Upscale,
        space: &Space,
        octave: usize,
        [left, y]: [isize; 2],
        row: &mut [f32],
        narrow: &mut Vec<f32>,
    ) {
        let size = space.size(octave);
        let (y, width) = (mirrored(y, size.height), size.width);
        // `inside` starts on an even column, and so with a whole pixel.
        let inside = left.max(0) as usize..width.min((left + row.len() as isize) as usize);
        let skipped = (inside.start as isize - left) as usize;
        let (before, rest) = row.split_at_mut(skipped);
        let (middle, after) = rest.split_at_mut(inside.len());
        match self {
            Self::Base(samples) => middle.copy_from_slice(&samples[y * width..][inside.clone()]),
            Self::Picture(picture) if upscale == Upscale::None => {
                middle.iter_mut().zip(&picture.row(y)[inside.clone()]).for_each(|(to, &from)| *to = from.into());
            }
            Self::Picture(picture) => double(picture, upscale.shares(), [inside.start, y], middle, narrow),
        }
        // A strip may end so soon that the mirror shows columns beyond it; those are too far out to be used.
        let beyond = |x: isize| middle[mirrored(x, width).clamp(inside.start, inside.end - 1) - inside.start];
        (left..).zip(before).for_each(|(x, sample)| *sample = beyond(x));
        (inside.end as isize..).zip(after).for_each(|(x, sample)| *sample = beyond(x));
    }
}

/// Fills `row` with the doubled picture from `[left, y]` on. The arithmetic is exact.
#[inline(always)]
fn double(picture: ImageView, shares: [f32; 2], [left, y]: [usize; 2], row: &mut [f32], narrow: &mut Vec<f32>) {
    let mix = |near: f32, far: f32, share: f32| near + (far - near) * share;
    let far = if y % 2 == 1 { (y / 2 + 1).min(picture.height() - 1) } else { (y / 2).saturating_sub(1) };
    let (near, far, share) = (picture.row(y / 2), picture.row(far), shares[y % 2]);
    let (start, end) = (left / 2, (left + row.len()) / 2);
    let blend = |x: usize| mix(near[x].into(), far[x].into(), share);
    narrow.resize(end - start + 2, 0.0);
    for ((level, &near), &far) in narrow[1..].iter_mut().zip(&near[start..end]).zip(&far[start..end]) {
        *level = mix(near.into(), far.into(), share);
    }
    (narrow[0], narrow[end - start + 1]) = (blend(start.saturating_sub(1)), blend(end.min(near.len() - 1)));
    let neighbours = narrow.iter().zip(&narrow[1..]).zip(&narrow[2..]);
    for (pair, ((&before, &own), &after)) in row.as_chunks_mut::<2>().0.iter_mut().zip(neighbours) {
        *pair = [mix(own, before, shares[0]), mix(own, after, shares[1])];
    }
}
