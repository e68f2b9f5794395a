//! Making a view's copy of the picture, as `resample.cl` does.

use rayon::prelude::*;

use crate::Result;
use crate::network::views::{LEAST_RANGE, LEVEL_SAMPLES, OUTLIERS, Resampling};
use crate::pixels::{Image, ImageView};

const ROWS_PER_TASK: usize = 32;

/// The copy keeps the format of `source`.
pub fn resample(source: ImageView, resampling: &Resampling) -> Result<Image> {
    let mut copy = Image::blank(resampling.width as usize, resampling.height as usize, source.format())?;
    match source.format().channels() {
        1 => fill::<1>(source, resampling, copy.pixels_mut()),
        3 => fill::<3>(source, resampling, copy.pixels_mut()),
        _ => fill::<4>(source, resampling, copy.pixels_mut()),
    }
    Ok(copy)
}

fn fill<const CHANNELS: usize>(source: ImageView, resampling: &Resampling, copy: &mut [u8]) {
    let curves: Option<[_; CHANNELS]> =
        (resampling.brightens != 0).then(|| std::array::from_fn(|channel| brightening(source, channel)));
    let rows = copy.as_chunks_mut::<CHANNELS>().0.par_chunks_mut(resampling.width as usize);
    let [width, height, border] = [resampling.width, resampling.height, resampling.border].map(|it| it as usize);
    rows.with_min_len(ROWS_PER_TASK).enumerate().for_each(|(y, row)| {
        let (y, within) = (within_border(y, height, border), &mut row[border..width - border]);
        match resampling.halves {
            0 => pick_row(source, resampling.matrix, y, within),
            _ => halve_row(source, y, within),
        }
        for x in (0..border).chain(width - border..width) {
            row[x] = row[border + within_border(x, width, border)];
        }
        let Some(curves) = &curves else { return };
        for pixel in row {
            pixel.iter_mut().zip(curves).for_each(|(level, curve)| *level = curve[usize::from(*level)]);
        }
    });
}

/// The place within the border that `at` shows, along a side of `side` pixels.
fn within_border(at: usize, side: usize, border: usize) -> usize {
    let last = side - 2 * border - 1;
    match at.checked_sub(border) {
        None => (border - 1 - at).min(last),
        Some(place) => place.min((2 * last + 1).saturating_sub(place)),
    }
}

fn pick_row<const CHANNELS: usize>(source: ImageView, matrix: [i32; 6], y: usize, row: &mut [[u8; CHANNELS]]) {
    // The bytes that a step across the copy moves, a step down, and where its corner is.
    let [across, down, corner] = [0, 1, 2]
        .map(|part| matrix[part] as isize * CHANNELS as isize + matrix[3 + part] as isize * source.stride() as isize);
    for (x, pixel) in (0..).zip(row) {
        pixel.copy_from_slice(&source.pixels()[(corner + y as isize * down + x * across) as usize..][..CHANNELS]);
    }
}

fn halve_row<const CHANNELS: usize>(source: ImageView, y: usize, row: &mut [[u8; CHANNELS]]) {
    let [upper, lower] = [2 * y, (2 * y + 1).min(source.height() - 1)].map(|y| source.row(y).as_chunks::<CHANNELS>().0);
    for ((pixel, upper), lower) in row.iter_mut().zip(upper.chunks(2)).zip(lower.chunks(2)) {
        for (channel, level) in pixel.iter_mut().enumerate() {
            let sum = |pair: &[[u8; CHANNELS]]| u32::from(pair[0][channel]) + u32::from(pair[pair.len() - 1][channel]);
            *level = ((sum(upper) + sum(lower) + 2) >> 2) as u8;
        }
    }
}

/// What each level of one channel becomes.
fn brightening(picture: ImageView, channel: usize) -> [u8; 256] {
    let along = |side: usize| (0..LEVEL_SAMPLES).map(move |sample| (2 * sample + 1) * side / (2 * LEVEL_SAMPLES));
    let channels = picture.format().channels();
    let row = |y| along(picture.width()).map(move |x| usize::from(picture.row(y)[x * channels + channel]));
    let mut levels: Vec<usize> = along(picture.height()).flat_map(row).collect();
    let [lowest, highest] = [OUTLIERS, levels.len() - 1 - OUTLIERS].map(|rank| *levels.select_nth_unstable(rank).1);
    let range = (highest - lowest).max(LEAST_RANGE);
    std::array::from_fn(|level| {
        (((255 * 255 * level.saturating_sub(lowest).min(range) / range) as f32).sqrt() + 0.5) as u8
    })
}
