//! Making a view's copy of the picture, as `resample.cl` does.

use rayon::prelude::*;

use crate::Result;
use crate::network::views::{LEAST_RANGE, LEVEL_SAMPLES, OUTLIERS, POSITION_BITS, Resampling};
use crate::pixels::{Image, ImageView, PixelFormat};

/// The bits between the colours of a pixel that is spread over one word, so that one product scales all three.
const SPACING: u32 = 20;
const ONE_IN_EACH: u64 = 1 | 1 << SPACING | 1 << (2 * SPACING);

pub fn resample(source: ImageView, resampling: &Resampling) -> Result<Image> {
    let Resampling { matrix, width, height, brightens, .. } = *resampling;
    let mut copy = Image::blank(width as usize, height as usize, PixelFormat::Rgb)?;
    let curves = [0, 1, 2].map(|colour| match brightens {
        0 => std::array::from_fn(|level| level as u8),
        _ => brightening(source, colour),
    });
    let (channels, offsets) = (source.format().channels(), source.format().rgb_offsets());
    let (pixels, last_column, last_row) = (source.pixels(), source.width() as i64 - 1, source.height() as i64 - 1);
    let spread = |x: i64, y: i64| {
        let at = y.clamp(0, last_row) as usize * source.stride() + x.clamp(0, last_column) as usize * channels;
        let [red, green, blue] = offsets.map(|offset| u64::from(pixels[at + offset]));
        red | green << SPACING | blue << (2 * SPACING)
    };
    copy.pixels_mut().par_chunks_mut(3 * width as usize).with_min_len(32).enumerate().for_each(|(y, row)| {
        let (mut column, mut line) = (matrix[1] * y as i64 + matrix[2], matrix[4] * y as i64 + matrix[5]);
        for pixel in row.as_chunks_mut::<3>().0 {
            let (x, y) = (column >> POSITION_BITS, line >> POSITION_BITS);
            if (-1..=last_column).contains(&x) && (-1..=last_row).contains(&y) {
                let [across, down] = [column, line].map(|position| (position >> (POSITION_BITS - 6) & 63) as u64);
                let [upper, lower] = [y, y + 1].map(|y| (64 - across) * spread(x, y) + across * spread(x + 1, y));
                let sums = (64 - down) * upper + down * lower + 2048 * ONE_IN_EACH;
                *pixel = [0, 1, 2]
                    .map(|colour| curves[colour as usize][usize::from((sums >> (colour * SPACING + 12)) as u8)]);
            }
            (column, line) = (column + matrix[0], line + matrix[3]);
        }
    });
    Ok(copy)
}

/// What each level of one colour becomes.
fn brightening(picture: ImageView, colour: usize) -> [u8; 256] {
    let along = |side: usize| (0..LEVEL_SAMPLES).map(move |sample| (2 * sample + 1) * side / (2 * LEVEL_SAMPLES));
    let (channels, offset) = (picture.format().channels(), picture.format().rgb_offsets()[colour]);
    let row = |y| along(picture.width()).map(move |x| usize::from(picture.row(y)[x * channels + offset]));
    let mut levels: Vec<usize> = along(picture.height()).flat_map(row).collect();
    let [lowest, highest] = [OUTLIERS, levels.len() - 1 - OUTLIERS].map(|rank| *levels.select_nth_unstable(rank).1);
    let range = (highest - lowest).max(LEAST_RANGE);
    std::array::from_fn(|level| {
        (((255 * 255 * level.saturating_sub(lowest).min(range) / range) as f32).sqrt() + 0.5) as u8
    })
}
