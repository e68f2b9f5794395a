//! Resizing a frame in its own planes and depth.

use super::Frame;
use super::format::Channel;
use crate::Result;
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::pixels::{Image, PixelFormat};

/// The fractional bits of a weight.
const WEIGHT_BITS: u32 = 14;

impl Frame {
    /// A black frame of `size`, with this host frame scaled to fill `part` of it.
    pub fn scaled_into(&self, size: Size, part: Rect) -> Result<Self> {
        ensure!(part.clipped_to(size) == Some(part), InvalidInput, "{part} does not lie in a {size} frame");
        let mut scaled = match part == size.into() {
            true => Self::new(size, self.format, vec![0; super::checked_length(size, self.format)?])?,
            false => Self::encode(Image::blank(size.width, size.height, PixelFormat::Grey)?.view(), self.format)?,
        };
        let (from, to) = (self.bytes()?, scaled.bytes_mut()?);
        for (source, target) in self.format.channels(self.size).into_iter().zip(self.format.channels(size)) {
            let start = target.index(part.x as usize >> target.shifts[0], part.y as usize >> target.shifts[1]);
            let target = Channel { start: start as u32, ..target };
            let sizes = [source.size(self.size), target.size(Size::new(part.width as usize, part.height as usize))];
            match self.format.sample_bytes() {
                1 => scale(from, to, [source, target], sizes, u32::from, |level| level as u8),
                _ => {
                    let (from, to) = (from.as_chunks().0, to.as_chunks_mut().0);
                    let level = |sample| u16::from_le_bytes(sample).into();
                    scale(from, to, [source, target], sizes, level, |level| (level as u16).to_le_bytes());
                }
            }
        }
        Ok(scaled)
    }
}

/// How each new sample along one side is mixed from a run of old ones.
struct Filter {
    run: usize,
    firsts: Vec<usize>,
    /// `run` for each new sample. Each run sums to exactly one, so that flat areas stay flat.
    weights: Vec<u32>,
}

impl Filter {
    /// A triangle, which is widened when reducing so that every old sample counts.
    fn new(old: usize, new: usize) -> Self {
        let step = old as f64 / new as f64;
        let reach = step.max(1.0);
        let run = if old == new { 1 } else { ((2.0 * reach).ceil() as usize).min(old) };
        let mut filter = Self { run, firsts: Vec::with_capacity(new), weights: Vec::with_capacity(new * run) };
        for index in 0..new {
            let centre = (index as f64 + 0.5) * step - 0.5;
            let first = (((centre - reach).floor() + 1.0) as usize).min(old - run);
            let shares = (first..first + run).map(|at| (reach - (at as f64 - centre).abs()).max(0.0));
            let total: f64 = shares.clone().sum();
            let (mut so_far, mut given) = (0.0, 0);
            for share in shares {
                so_far += share;
                let due = (so_far / total * f64::from(1 << WEIGHT_BITS)).round() as u32;
                filter.weights.push(due - given);
                given = due;
            }
            filter.firsts.push(first);
        }
        filter
    }

    fn runs(&self) -> impl Iterator<Item = (usize, &[u32])> {
        self.firsts.iter().copied().zip(self.weights.chunks_exact(self.run))
    }
}

fn scale<S: Copy>(
    from: &[S],
    to: &mut [S],
    [source, target]: [Channel; 2],
    [old, new]: [Size; 2],
    level: impl Fn(S) -> u32,
    sample: impl Fn(u32) -> S,
) {
    let (columns, rows) = (Filter::new(old.width, new.width), Filter::new(old.height, new.height));
    let (half, step) = (1 << (WEIGHT_BITS - 1), source.column_step as usize);
    let mut mixed = vec![0; old.width];
    for (y, (first, weights)) in rows.runs().enumerate() {
        mixed.fill(half);
        for (row, &weight) in (first..).zip(weights) {
            let row = &from[source.index(0, row)..];
            let add = |(sum, &it): (&mut u32, &S)| *sum += level(it) * weight;
            match step {
                1 => mixed.iter_mut().zip(row).for_each(add),
                _ => mixed.iter_mut().zip(row.iter().step_by(step)).for_each(add),
            }
        }
        for (to, (first, weights)) in to[target.index(0, y)..].iter_mut().step_by(step).zip(columns.runs()) {
            let sum: u32 = mixed[first..].iter().zip(weights).map(|(it, weight)| (it >> WEIGHT_BITS) * weight).sum();
            *to = sample((sum + half) >> WEIGHT_BITS);
        }
    }
}
