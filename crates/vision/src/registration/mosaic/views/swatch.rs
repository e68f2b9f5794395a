//! A picture's colours at a quarter of its size, for comparing light and finding seams.

use crate::Result;
use crate::geometry::{Point, Size, extent};
use crate::pixels::Frame;
use crate::registration::compose::full_sample;
use crate::runtime::simd::vectorized;

const REDUCTION: usize = 4;
/// A picture fades in over this share of its shorter side, from where it is transparent.
const FADE: f32 = 0.15;

pub struct Swatch {
    size: Size,
    /// Red, green and blue as the blend samples them, and how far in the picture has faded. That is 0 unless it is opaque.
    texels: Vec<[u16; 4]>,
    has_holes: bool,
    /// Whether it has no colour, however it is stored.
    pub is_grey: bool,
}

impl Swatch {
    /// `frame` is interleaved.
    pub fn new(frame: &Frame) -> Result<Self> {
        let (size, format) = (frame.size(), frame.format());
        let mut texels = match (format.pixel_format().channels(), frame.bytes()?) {
            (1, bytes) => reduced::<1>(bytes, size, format.depth),
            (3, bytes) => reduced::<3>(bytes, size, format.depth),
            (_, bytes) => reduced::<4>(bytes, size, format.depth),
        };
        if format.pixel_format().rgb_offsets()[0] != 0 {
            texels.iter_mut().for_each(|texel| texel.swap(0, 2));
        }
        let full = full_sample(format) as u16;
        let is_neutral =
            |&[red, green, blue, _]: &[u16; 4]| red.abs_diff(green).max(blue.abs_diff(green)) <= green / 128;
        let has_holes = format.has_alpha() && texels.iter().any(|texel| texel[3] < full - full / 20);
        let size = Size::new(size.width / REDUCTION, size.height / REDUCTION);
        let mut swatch = Self { size, is_grey: texels.iter().all(is_neutral), texels, has_holes };
        if has_holes {
            swatch.fade_in(full - full / 20);
        }
        Ok(swatch)
    }

    /// Turns alpha into the distance from the nearest texel that is less than `opaque`.
    fn fade_in(&mut self, opaque: u16) {
        let (width, count) = (self.size.width, self.texels.len());
        let step = (65_535.0 / (FADE * width.min(self.size.height) as f32)) as u16;
        self.texels.iter_mut().for_each(|texel| texel[3] = if texel[3] < opaque { 0 } else { u16::MAX });
        let mut spread = |to: usize, from: usize| {
            self.texels[to][3] = self.texels[to][3].min(self.texels[from][3].saturating_add(step));
        };
        for row in (0..count).step_by(width) {
            (row + 1..row + width).for_each(|at| spread(at, at - 1));
            (row + 1..row + width).rev().for_each(|at| spread(at - 1, at));
        }
        (width..count).for_each(|at| spread(at, at - width));
        (width..count).rev().for_each(|at| spread(at - width, at));
    }

    /// The brightest sample.
    pub fn peak(&self) -> u16 {
        self.texels.iter().fold(0, |peak, texel| peak.max(texel[0]).max(texel[1]).max(texel[2]))
    }

    /// The mean of green, from some of the opaque texels.
    pub fn mean(&self) -> f64 {
        let some = self.texels.iter().step_by(7).filter(|texel| !self.has_holes || texel[3] > 0);
        let (sum, count) = some.fold((0, 0), |(sum, count), texel| (sum + u64::from(texel[1]), count + 1));
        sum as f64 / f64::from(count.max(1))
    }

    /// The colour at a point of the picture, and how far in the picture has faded there, from 0 to 1.
    #[inline(always)]
    pub fn at(&self, [x, y]: [f32; 2]) -> ([f32; 3], f32) {
        let ((column, across), (row, down)) = (locate(x, self.size.width), locate(y, self.size.height));
        let block = &self.texels[row * self.size.width + column..][..self.size.width + 2];
        let four = [block[0], block[1], block[self.size.width], block[self.size.width + 1]];
        let shares = [(1.0 - across) * (1.0 - down), across * (1.0 - down), (1.0 - across) * down, across * down];
        let mut mixed = [0.0; 4];
        for (texel, share) in four.iter().zip(shares) {
            for at in 0..4 {
                mixed[at] += f32::from(texel[at]) * share;
            }
        }
        let fade = match self.has_holes {
            false => 1.0,
            true if four.iter().any(|texel| texel[3] == 0) => 0.0,
            true => mixed[3] / 65_535.0,
        };
        ([mixed[0], mixed[1], mixed[2]], fade)
    }

    /// Whether the picture is opaque all over the box round `points`, and a little beyond.
    pub fn is_opaque_over(&self, points: [Point; 4]) -> bool {
        !self.has_holes || {
            let [low, high] = extent(points);
            let span = |axis: usize, side: usize| {
                let [first, last] =
                    [low[axis] - 2.0, high[axis] + 3.0].map(|at| (at as usize / REDUCTION).min(side - 1));
                first..=last
            };
            let rows = span(1, self.size.height).map(|row| &self.texels[row * self.size.width..]);
            rows.flat_map(|row| &row[span(0, self.size.width)]).all(|texel| texel[3] > 0)
        }
    }
}

/// The texel before a coordinate of the picture, along a side of `count` texels, and how far past it that is.
#[inline(always)]
fn locate(at: f32, count: usize) -> (usize, f32) {
    let at = ((at + 0.5) * (1.0 / REDUCTION as f32) - 0.5).max(0.0).min((count as i32 - 1) as f32);
    let before = (at as i32).min(count as i32 - 2);
    (before as usize, at - before as f32)
}

/// The means of blocks of a picture, in the order that its channels are stored.
fn reduced<const CHANNELS: usize>(bytes: &[u8], size: Size, depth: u32) -> Vec<[u16; 4]> {
    let (row_bytes, samples) = (bytes.len() / size.height, size.width * CHANNELS);
    let (mut columns, mut means) = (vec![0_u16; samples], vec![0_u16; samples]);
    let mut texels = Vec::with_capacity((size.width / REDUCTION) * (size.height / REDUCTION));
    vectorized!({
        for rows in bytes.chunks_exact(REDUCTION * row_bytes) {
            let rows = [0, 1, 2, 3].map(|row| &rows[row * row_bytes..][..row_bytes]);
            if depth == 8 {
                // Each sample gets 8 bits of fraction.
                mean_of_rows(rows, |sample| u16::from(sample) << 8, &mut columns);
            } else {
                mean_of_rows(rows.map(|row| row.as_chunks().0), u16::from_le_bytes, &mut columns);
            }
            // Three in four of these are not needed, but leaving no gaps lets vectors do the work.
            mean_of_rows([0, 1, 2, 3].map(|pixel| &columns[pixel * CHANNELS..]), |mean| mean, &mut means);
            let blocks = means.as_chunks::<CHANNELS>().0.as_chunks::<REDUCTION>().0.iter();
            texels.extend(blocks.map(|[mean, ..]| match CHANNELS {
                1 => [mean[0]; 4],
                _ => [mean[0], mean[1], mean[2], mean[CHANNELS - 1]],
            }));
        }
    });
    texels
}

#[inline(always)]
fn mean_of_rows<T: Copy>([a, b, c, d]: [&[T]; 4], value: impl Fn(T) -> u16, means: &mut [u16]) {
    for (mean, ((&a, &b), (&c, &d))) in means.iter_mut().zip(a.iter().zip(b).zip(c.iter().zip(d))) {
        // One rounds up and the other down, which leaves little bias.
        let up = |a: u16, b: u16| (u32::from(a).wrapping_add(b.into()).wrapping_add(1) >> 1) as u16;
        *mean = up(value(a), value(b)).midpoint(up(value(c), value(d)));
    }
}
