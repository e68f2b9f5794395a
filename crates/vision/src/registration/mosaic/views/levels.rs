//! A picture's brightness at halving sizes, and where it has detail.

use crate::Result;
use crate::geometry::{Point, Size};
use crate::pixels::{CpuGrey, Frame, Image, ImageView, PixelFormat};
use crate::registration::compose::is_deep_picture;
use crate::registration::plane::{self, Map};
use crate::runtime::simd::vectorized;

/// A larger picture is registered at half its size, which is still good to a tenth of its pixels.
const MAX_WHOLE_PIXELS: usize = 700_000;
/// A picture needs this much of each side for a patch to fit, and no level after the second is smaller.
const MIN_SIDE: usize = 20;
/// Detail is measured in blocks of this many pixels a side, on the second level.
const BLOCK: usize = 4;
/// A picture is blank if no block has this much detail.
const MIN_DETAIL: u16 = 8;

/// One size of a picture.
pub struct Level {
    pub grey: Image,
    /// White where pixels count, if some do not.
    pub usable: Option<Image>,
    /// How often the picture was halved.
    pub octave: i32,
}

impl Level {
    /// The side of its pixels, in the picture's.
    pub fn grain(&self) -> f64 {
        f64::from(1 << self.octave)
    }

    pub fn to_picture(&self) -> Map {
        plane::shift(-0.5, -0.5) * plane::zoom(self.grain()) * plane::shift(0.5, 0.5)
    }

    /// Whether the pixel nearest to one of its points counts.
    pub fn is_usable(&self, [x, y]: Point) -> bool {
        self.usable.as_ref().is_none_or(|usable| {
            let (x, y) = (((x + 0.5) as usize).min(usable.width() - 1), ((y + 0.5) as usize).min(usable.height() - 1));
            usable.pixels()[y * usable.width() + x] > 0
        })
    }
}

pub struct Levels {
    /// The picture's.
    pub size: Size,
    /// Finest first. There are none if the picture is tiny, and otherwise at least two.
    pub all: Vec<Level>,
    /// For each block, how much it changes along the axis where that is less.
    detail: Vec<u16>,
}

impl Levels {
    pub fn new(frame: &Frame) -> Result<Self> {
        let (size, mut scratch, mut all) = (frame.size(), CpuGrey::default(), Vec::<Level>::new());
        if size.width.min(size.height) < MIN_SIDE {
            return Ok(Self { size, all, detail: Vec::new() });
        }
        let stretched = is_deep_picture(frame.format()).then(|| stretched_grey(frame)).transpose()?;
        let grey = scratch.load(stretched.as_ref().map_or(frame.into(), Into::into))?;
        let is_large = size.area() > MAX_WHOLE_PIXELS && size.width.min(size.height) >= 4 * MIN_SIDE;
        let first = if is_large { halved(grey, mean_of_four)? } else { grey.to_image() };
        all.push(Level { grey: first, usable: None, octave: is_large.into() });
        while let Some(last) =
            all.last().filter(|it| all.len() < 2 || it.grey.width().min(it.grey.height()) >= 2 * MIN_SIDE)
        {
            all.push(Level { grey: halved(last.grey.view(), mean_of_four)?, usable: None, octave: last.octave + 1 });
        }
        Ok(Self { size, detail: detail(all[1].grey.view()), all })
    }

    /// Leaves out the pixels where `usable`, which has the picture's size, is black.
    pub fn keep_only(&mut self, mut usable: Image) -> Result<()> {
        for level in &mut self.all {
            if level.octave > 0 {
                usable = halved(usable.view(), |[a, b, c, d]| a.min(b).min(c.min(d)))?;
            }
            level.usable = Some(usable.clone());
        }
        for index in 0..self.detail.len() {
            let (level, across) = (&self.all[1], self.blocks().width);
            let (left, top) = ((index % across * BLOCK) as f64, (index / across * BLOCK) as f64);
            let corners = [0.0, BLOCK as f64].map(|dx| [0.0, BLOCK as f64].map(|dy| [left + dx, top + dy]));
            if !corners.as_flattened().iter().all(|&corner| level.is_usable(corner)) {
                self.detail[index] = 0;
            }
        }
        Ok(())
    }

    pub fn has_detail(&self) -> bool {
        self.detail.iter().any(|&detail| detail >= MIN_DETAIL)
    }

    /// The finest level with at most `max_pixels`, or else the coarsest.
    pub fn within(&self, max_pixels: usize) -> &Level {
        self.all.iter().find(|level| level.grey.size().area() <= max_pixels).unwrap_or(&self.all[self.all.len() - 1])
    }

    fn blocks(&self) -> Size {
        block_counts(self.all[1].grey.size())
    }

    /// The middle and the detail of each block between the corners `low` and `high`, in the picture's pixels.
    pub fn details(&self, [low, high]: [Point; 2]) -> impl Iterator<Item = (Point, u16)> {
        let (side, blocks) = (BLOCK as f64 * self.all[1].grain(), self.blocks());
        let span = move |axis: usize, count| (low[axis] / side) as usize..((high[axis] / side) as usize + 1).min(count);
        span(1, blocks.height).flat_map(move |row| {
            let block = move |column| {
                ([column, row].map(|at| (at as f64 + 0.5) * side), self.detail[row * blocks.width + column])
            };
            span(0, blocks.width).map(block)
        })
    }
}

fn block_counts(size: Size) -> Size {
    Size::new((size.width - 1) / BLOCK, (size.height - 1) / BLOCK)
}

#[inline(always)]
fn mean_of_four([a, b, c, d]: [u8; 4]) -> u8 {
    (u16::from(a).wrapping_add(b.into()).wrapping_add(c.into()).wrapping_add(d.into()).wrapping_add(2) >> 2) as u8
}

fn halved(grey: ImageView, merge: impl Fn([u8; 4]) -> u8) -> Result<Image> {
    let mut half = Image::blank(grey.width() / 2, grey.height() / 2, PixelFormat::Grey)?;
    vectorized!({
        for (y, row) in half.pixels_mut().chunks_exact_mut(grey.width() / 2).enumerate() {
            let (upper, lower) = (grey.row(2 * y).as_chunks().0, grey.row(2 * y + 1).as_chunks().0);
            for ((pixel, &[a, b]), &[c, d]) in row.iter_mut().zip(upper).zip(lower) {
                *pixel = merge([a, b, c, d]);
            }
        }
    });
    Ok(half)
}

fn detail(grey: ImageView) -> Vec<u16> {
    let (blocks, mut detail) = (block_counts(grey.size()), Vec::new());
    let (mut across, mut down) = (vec![0_u16; blocks.width * BLOCK], vec![0_u16; blocks.width * BLOCK]);
    vectorized!({
        for top in (0..blocks.height).map(|row| row * BLOCK) {
            across.fill(0);
            down.fill(0);
            for y in top..top + BLOCK {
                let pixels = grey.row(y).iter().zip(&grey.row(y)[1..]).zip(grey.row(y + 1));
                for ((across, down), ((own, &right), &below)) in across.iter_mut().zip(&mut down).zip(pixels) {
                    *across = across.wrapping_add(own.abs_diff(right).into());
                    *down = down.wrapping_add(own.abs_diff(below).into());
                }
            }
            let sums = across.as_chunks::<BLOCK>().0.iter().zip(down.as_chunks::<BLOCK>().0);
            detail.extend(sums.map(|(across, down)| across.iter().sum::<u16>().min(down.iter().sum())));
        }
    });
    detail
}

/// The brightness of a deep picture in 8 bits, with its own brightest parts near white. Many use little of their range.
fn stretched_grey(frame: &Frame) -> Result<Image> {
    let pixel = frame.format().pixel_format();
    let (samples, offsets) = (frame.bytes()?.as_chunks::<2>().0, pixel.rgb_offsets());
    let brightness = |pixel: &[[u8; 2]]| {
        let [red, green, blue] = offsets.map(|offset| u32::from(u16::from_le_bytes(pixel[offset])));
        (5 * red + 9 * green + 2 * blue) / 16
    };
    let pixels = samples.chunks_exact(pixel.channels());
    let mut some: Vec<u32> = pixels.clone().step_by((frame.size().area() / 20_000) | 1).map(brightness).collect();
    let rank = some.len() - 1 - some.len() / 500;
    let gain = 230.0 / (*some.select_nth_unstable(rank).1).max(230) as f32;
    let grey = pixels.map(|pixel| (brightness(pixel) as f32 * gain + 0.5) as u8).collect();
    Image::new(frame.size().width, frame.size().height, PixelFormat::Grey, grey)
}
