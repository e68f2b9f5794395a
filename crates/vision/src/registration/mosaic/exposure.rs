//! Gains that make overlapping pictures equally bright.
//!
//! A camera's response is close to a power law, so a gain on pixel values is also a gain on light.

use nalgebra::{DMatrix, DVector};

use crate::Result;
use crate::geometry::{Point, Size};
use crate::pixels::{Image, ImageView, PixelFormat};
use crate::registration::plane::{self, Map};

const THUMBNAIL_SIDE: usize = 40;
/// Values outside this range may be clipped, and say nothing of the exposure.
const RELIABLE: std::ops::RangeInclusive<u8> = 4..=235;
/// How strongly each gain is drawn to 1, against a weight of 1 for a whole overlap. It stops long chains from drifting.
const PRIOR: f64 = 0.002;

/// `picture` reduced by averaging boxes, in RGB.
pub fn thumbnail(picture: ImageView) -> Result<Image> {
    let Size { width, height } = picture.size();
    let factor = width.max(height).div_ceil(THUMBNAIL_SIDE);
    let (across, down, format) = (width.div_ceil(factor), height.div_ceil(factor), picture.format());
    let columns: Vec<usize> = (0..width).map(|x| x * across / width).collect();
    let mut sums = vec![[0u32; 4]; across * down];
    for (y, row) in picture.rows().enumerate() {
        let sums = &mut sums[y * down / height * across..];
        for (&column, pixel) in columns.iter().zip(row.chunks_exact(format.channels())) {
            let [red, green, blue] = format.rgb_offsets().map(|offset| u32::from(pixel[offset]));
            sums[column].iter_mut().zip([red, green, blue, 1]).for_each(|(sum, value)| *sum += value);
        }
    }
    let means = sums.iter().flat_map(|sum| [0, 1, 2].map(|channel| ((sum[channel] + sum[3] / 2) / sum[3]) as u8));
    Image::new(across, down, PixelFormat::Rgb, means.collect())
}

fn colours(thumbnail: &Image) -> &[[u8; 3]] {
    thumbnail.pixels().as_chunks().0
}

/// The colour of the pixel that `point` is in, if any.
fn colour_at(thumbnail: &Image, [x, y]: Point) -> Option<[u8; 3]> {
    let is_inside = x > -0.5 && y > -0.5 && x < thumbnail.width() as f64 - 0.5 && y < thumbnail.height() as f64 - 0.5;
    is_inside.then(|| colours(thumbnail)[y.round() as usize * thumbnail.width() + x.round() as usize])
}

/// The logarithm of how much brighter `to` is than `from` in each channel, and the share of `from` that tells.
fn compare(from: &Image, to: &Image, map: &Map) -> Option<([f64; 3], f64)> {
    let (mut sums, mut count) = ([[0.0; 2]; 3], 0.0);
    for (index, own) in colours(from).iter().enumerate() {
        let point = plane::project(map, [(index % from.width()) as f64, (index / from.width()) as f64]);
        let Some(other) = point.and_then(|point| colour_at(to, point)) else { continue };
        if [own, &other].iter().all(|colour| colour.iter().max().is_some_and(|peak| RELIABLE.contains(peak))) {
            for (channel, [own_sum, other_sum]) in sums.iter_mut().enumerate() {
                *own_sum += f64::from(own[channel]) + 0.5;
                *other_sum += f64::from(other[channel]) + 0.5;
            }
            count += 1.0;
        }
    }
    (count >= 8.0).then(|| (sums.map(|[own, other]| libm::log(other / own)), count / from.size().area() as f64))
}

/// The gains of red, green and blue for each thumbnail, given with its map to the mosaic.
pub fn even_gains(pictures: &[(&Image, Map)]) -> Vec<[f64; 3]> {
    let count = pictures.len();
    let (mut normal, mut targets) = (DMatrix::<f64>::zeros(count, count), [(); 3].map(|()| DVector::zeros(count)));
    for (own, (thumbnail, to_mosaic)) in pictures.iter().enumerate() {
        // The mosaic takes its exposure from the pictures that are nearest to mid-grey.
        let mean =
            thumbnail.pixels().iter().map(|&value| f64::from(value)).sum::<f64>() / thumbnail.pixels().len() as f64;
        normal[(own, own)] += PRIOR / (1.0 + ((mean - 118.0) / 50.0).powi(6));
        for (other, (other_thumbnail, other_to_mosaic)) in pictures.iter().enumerate().take(own) {
            let map = plane::inverse(other_to_mosaic) * to_mosaic;
            let overlaps = plane::overlap(&map, thumbnail.size(), other_thumbnail.size()) > 0.0;
            let Some((ratios, weight)) = overlaps.then(|| compare(thumbnail, other_thumbnail, &map)).flatten() else {
                continue;
            };
            for (a, b, sign) in [(own, other, 1.0), (other, own, -1.0)] {
                normal[(a, a)] += weight;
                normal[(a, b)] -= weight;
                targets.iter_mut().zip(ratios).for_each(|(target, ratio)| target[a] += sign * weight * ratio);
            }
        }
    }
    let Some(normal) = normal.cholesky() else { return vec![[1.0; 3]; count] };
    let logarithms = targets.map(|target| normal.solve(&target));
    (0..count).map(|picture| [0, 1, 2].map(|channel| libm::exp(logarithms[channel][picture]))).collect()
}
