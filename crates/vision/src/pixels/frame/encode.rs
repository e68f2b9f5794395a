//! From 8-bit pixels to a frame's samples, in fixed point.

use super::decode::levels;
use super::format::{Channel, FrameFormat, Matrix};
use super::light::{CHROMA_REACH, luminance_of};
use crate::pixels::image::ImageView;
use crate::runtime::simd::vectorized;

/// What red, green and blue add to a sample, and the sample of black, with `bits` fractional bits.
#[derive(Clone, Copy)]
struct Mix {
    weights: [i32; 3],
    offset: i32,
    bits: u32,
}

pub(super) fn encode(picture: ImageView, format: FrameFormat) -> Vec<u8> {
    let mut bytes = vec![0; format.bytes(picture.size())];
    let max = i32::from(format.max_sample());
    match format.sample_bytes() {
        1 => fill(picture, format, &mut bytes, |level| level.clamp(0, 255) as u8),
        _ => fill(picture, format, bytes.as_chunks_mut().0, |level| (level.clamp(0, max) as u16).to_le_bytes()),
    }
    bytes
}

/// For each channel but alpha, in the order in which they are stored.
fn mixes(format: FrameFormat) -> Vec<Mix> {
    let ((black, luma_span, chroma_span), bits) = (levels(format), 24 - format.depth);
    let mix = |shares: [f64; 3], span: f64, offset: i32| Mix {
        weights: shares.map(|share| (share * span / 255.0 * f64::from(1 << bits)).round() as i32),
        offset: (offset << bits) + (1 << (bits - 1)),
        bits,
    };
    let [red, blue] = format.colours.luma_weights;
    let (green, neutral) = (1.0 - red - blue, 1 << (format.depth - 1));
    let luma = mix([red, green, blue], luma_span, black);
    if format.sampling().is_some() {
        return match format.colours.matrix {
            Matrix::Weighted => vec![
                luma,
                mix([-red, -green, 1.0 - blue], chroma_span / (2.0 - 2.0 * blue), neutral),
                mix([1.0 - red, -green, -blue], chroma_span / (2.0 - 2.0 * red), neutral),
            ],
            Matrix::YCgCo => vec![
                mix([0.25, 0.5, 0.25], luma_span, black),
                mix([-0.25, 0.5, -0.25], luma_span, neutral),
                mix([0.5, 0.0, -0.5], luma_span, neutral),
            ],
            // These apply to what `to_constant_luminance` leaves.
            Matrix::ConstantLuminance => {
                let lowest = neutral - (chroma_span / 2.0) as i32;
                let chroma = |shares| mix(shares, chroma_span * 255.0 / 256.0, lowest);
                vec![mix([1.0, 0.0, 0.0], luma_span, black), chroma([0.0, 1.0, 0.0]), chroma([0.0, 0.0, 1.0])]
            }
        };
    }
    let pixel = format.pixel_format();
    let alone = |stored| mix(pixel.rgb_offsets().map(|offset| f64::from(offset == stored)), luma_span, black);
    if pixel.channels() == 1 { vec![luma] } else { (0..3).map(alone).collect() }
}

fn fill<S>(picture: ImageView, format: FrameFormat, samples: &mut [S], sample: impl Fn(i32) -> S + Copy) {
    let (channels, mixes) = (format.channels(picture.size()), mixes(format));
    // The pixels of a row, split into red, green and blue. An odd last row or column is counted twice.
    let padded = picture.width().next_multiple_of(2);
    let (mut colours, mut sums) = ([(); 3].map(|()| vec![0_u8; padded]), vec![vec![0; padded]; mixes.len()]);
    let rows = picture.height().next_multiple_of(1 << format.sampling().map_or(0, |it| it.shifts()[1]));
    vectorized!({
        for y in 0..rows {
            split(picture, y.min(picture.height() - 1), &mut colours);
            if format.colours.matrix == Matrix::ConstantLuminance && format.sampling().is_some() {
                to_constant_luminance(&mut colours);
            }
            for ((channel, mix), sums) in channels.iter().zip(&mixes).zip(&mut sums) {
                let [red, green, blue] = mix.weights;
                for (((sum, &r), &g), &b) in sums.iter_mut().zip(&colours[0]).zip(&colours[1]).zip(&colours[2]) {
                    *sum += i32::from(r) * red + i32::from(g) * green + i32::from(b) * blue;
                }
                let (row, size) = (y >> channel.shifts[1], channel.size(picture.size()));
                if (y + 1) >> channel.shifts[1] > row && row < size.height {
                    store(sums, channel, *mix, &mut samples[channel.index(0, row)..], size.width, sample);
                    sums.fill(0);
                }
            }
        }
    });
    if let Some(alpha) = channels.get(3) {
        let (step, max) = (picture.format().channels(), i32::from(format.max_sample()));
        let pixels = picture.rows().flat_map(|row| row.chunks_exact(step));
        for (to, pixel) in samples[alpha.start as usize..].iter_mut().step_by(alpha.column_step as usize).zip(pixels) {
            *to = sample(pixel.get(3).map_or(max, |&level| (i32::from(level) * max + 127) / 255));
        }
    }
}

#[inline(always)]
fn split(picture: ImageView, y: usize, [reds, greens, blues]: &mut [Vec<u8>; 3]) {
    let (row, step, [red, green, blue]) = (picture.row(y), picture.format().channels(), picture.format().rgb_offsets());
    let colours = reds.iter_mut().zip(greens.iter_mut()).zip(blues.iter_mut());
    if (step, red) == (3, 0) {
        colours.zip(row.as_chunks().0).for_each(|(((r, g), b), &pixel)| [*r, *g, *b] = pixel);
    } else {
        let pixels = row.chunks_exact(step).map(|pixel| [pixel[red], pixel[green], pixel[blue]]);
        colours.zip(pixels).for_each(|(((r, g), b), pixel)| [*r, *g, *b] = pixel);
    }
    for colour in [reds, greens, blues] {
        let last = colour[picture.width() - 1];
        colour[picture.width()..].fill(last);
    }
}

/// Replaces red, green and blue by luminance and the two chromas, which are neutral at 128.
fn to_constant_luminance([reds, greens, blues]: &mut [Vec<u8>; 3]) {
    for ((red, green), blue) in reds.iter_mut().zip(greens).zip(blues) {
        let luminance = luminance_of((*red).into(), (*green).into(), (*blue).into());
        let chroma = |colour: u8, reach: [f64; 2]| {
            let excess = i32::from(colour) - luminance;
            (128.5 + f64::from(excess) / reach[usize::from(excess > 0)] * 256.0 / 255.0) as u8
        };
        (*red, *green, *blue) = (luminance as u8, chroma(*blue, CHROMA_REACH[0]), chroma(*red, CHROMA_REACH[1]));
    }
}

/// Writes the means of `sums` as the first `count` samples of `row`.
#[inline(always)]
fn store<S>(sums: &[i32], channel: &Channel, mix: Mix, row: &mut [S], count: usize, sample: impl Fn(i32) -> S) {
    let shift = channel.shifts[0] + channel.shifts[1];
    let mean = |sum: i32| sample(((sum >> shift) + mix.offset) >> mix.bits);
    match (channel.shifts[0], channel.column_step as usize) {
        (0, 1) => row[..count].iter_mut().zip(sums).for_each(|(to, &sum)| *to = mean(sum)),
        (0, step) => row.iter_mut().step_by(step).zip(&sums[..count]).for_each(|(to, &sum)| *to = mean(sum)),
        _ => row[..count].iter_mut().zip(sums.as_chunks().0).for_each(|(to, &[left, right])| *to = mean(left + right)),
    }
}
