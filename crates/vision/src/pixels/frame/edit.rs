//! Changing a frame in its own planes and depth.

use rayon::prelude::*;

use super::Frame;
use super::encode::encode;
use super::format::{Channel, FrameFormat, Planes};
use crate::Result;
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::pixels::{ImageView, PixelFormat};

/// Repainting goes by bands of this many rows. It is even, so that no chroma sample belongs to two bands.
const BAND_ROWS: usize = 16;

impl Frame {
    /// Takes over the pixels in which `after` differs from `before`, which is how the frame looked. Every sample that
    /// none of those pixels has a share in stays as it is.
    pub fn repaint(&mut self, before: ImageView, after: ImageView) -> Result<()> {
        let (size, format) = (self.size, self.format);
        let are_alike = before.size() == size && after.size() == size && before.format() == after.format();
        ensure!(are_alike, InvalidInput, "a {size} frame is repainted from two pictures of its size and one format");

        let mut bands: Vec<Vec<&mut [u8]>> = (0..size.height.div_ceil(BAND_ROWS)).map(|_| Vec::new()).collect();
        let mut rest = self.bytes_mut()?;
        // A picture without alpha says nothing of the frame's, so that plane is left out.
        let plane_count = if format.sampling().is_some() { after.format().channels().max(3) } else { 1 };
        for channel in format.channels(size).into_iter().take(plane_count) {
            let row_bytes = channel.row_step as usize * format.sample_bytes();
            let plane;
            (plane, rest) = rest.split_at_mut(row_bytes * channel.size(size).height);
            let parts = plane.chunks_mut(row_bytes * (BAND_ROWS >> channel.shifts[1]));
            bands.iter_mut().zip(parts).for_each(|(band, part)| band.push(part));
        }
        bands.into_par_iter().enumerate().for_each(|(index, mut planes)| {
            let top = index * BAND_ROWS;
            let band = Rect::new(0, top as i32, size.width as i32, BAND_ROWS.min(size.height - top) as i32);
            if let (Some(before), Some(after)) = (before.crop(band), after.crop(band))
                && !before.rows().eq(after.rows())
            {
                repaint_band(&mut planes, format, before, after);
            }
        });
        Ok(())
    }

    /// A grey host frame as RGB of the same depth and range, and any other as it is.
    pub fn into_colour(self) -> Result<Self> {
        if self.format.planes != Planes::Interleaved(PixelFormat::Grey) {
            return Ok(self);
        }
        let bytes = match self.format.sample_bytes() {
            1 => self.bytes()?.iter().flat_map(|&sample| [sample; 3]).collect(),
            _ => {
                self.bytes()?.as_chunks().0.iter().flat_map(|&[low, high]| [low, high, low, high, low, high]).collect()
            }
        };
        Self::new(self.size, FrameFormat { planes: Planes::Interleaved(PixelFormat::Rgb), ..self.format }, bytes)
    }
}

fn repaint_band(planes: &mut [&mut [u8]], format: FrameFormat, before: ImageView, after: ImageView) {
    let size = after.size();
    let mut changed = vec![false; size.area()];
    for ((changed, before), after) in changed.chunks_mut(size.width).zip(before.rows()).zip(after.rows()) {
        match before.len() / size.width {
            1 => mark_changes::<1>(changed, before, after),
            3 => mark_changes::<3>(changed, before, after),
            _ => mark_changes::<4>(changed, before, after),
        }
    }
    let painted = encode(after, format);
    let channels = format.channels(size).into_iter().take(after.format().channels().max(3));
    for (index, channel) in channels.enumerate() {
        let (plane, start) = if format.sampling().is_some() { (index, 0) } else { (0, channel.start as usize) };
        let (to, from) = (&mut *planes[plane], channel.start as usize);
        match format.sample_bytes() {
            1 => copy_changes(&mut to[start..], &painted[from..], &changed, channel, size),
            _ => {
                let (to, painted) = (to.as_chunks_mut::<2>().0, painted.as_chunks::<2>().0);
                copy_changes(&mut to[start..], &painted[from..], &changed, channel, size);
            }
        }
    }
}

fn mark_changes<const CHANNELS: usize>(changed: &mut [bool], before: &[u8], after: &[u8]) {
    let pixels = before.as_chunks::<CHANNELS>().0.iter().zip(after.as_chunks::<CHANNELS>().0);
    changed.iter_mut().zip(pixels).for_each(|(changed, (before, after))| *changed = before != after);
}

/// Copies the samples of `channel` that a changed pixel has a share in. Both slices start at its first sample.
fn copy_changes<S: Copy>(to: &mut [S], from: &[S], changed: &[bool], channel: Channel, size: Size) {
    let (step, row_step) = (channel.column_step as usize, channel.row_step as usize);
    let choose = |to: &mut S, from: S, is_changed: bool| *to = if is_changed { from } else { *to };
    for (y, changed) in changed.chunks(size.width).enumerate() {
        let row = (y >> channel.shifts[1]) * row_step;
        let (to, from) = (&mut to[row..], &from[row..]);
        match (channel.shifts[0], step) {
            (0, 1) => to.iter_mut().zip(from).zip(changed).for_each(|((to, &from), &it)| choose(to, from, it)),
            (0, _) => {
                let samples = to.iter_mut().zip(from).step_by(step);
                samples.zip(changed).for_each(|((to, &from), &it)| choose(to, from, it));
            }
            _ => {
                let (pairs, last) = changed.as_chunks();
                to.iter_mut().zip(from).zip(pairs).for_each(|((to, &from), &[a, b])| choose(to, from, a | b));
                last.iter().for_each(|&it| choose(&mut to[pairs.len()], from[pairs.len()], it));
            }
        }
    }
}
