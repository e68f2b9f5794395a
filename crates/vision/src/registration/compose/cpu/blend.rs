//! Blending on the CPU, one row of a cell at a time. The twin of `blend.cl`.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x16, i32x16, u32x16};

use super::deep::DeepSource;
use super::packing;
use super::source::Source;
use crate::Result;
use crate::geometry::Size;
use crate::pixels::{Frame, FrameFormat};
use crate::registration::compose::cells::{CELL, FAINTEST_CLAIM, Piece, Role, Strip, full_sample};

/// Red, green, blue and alpha of a row of a cell, four pixels to a vector.
type Colours<S> = [f32x16<S>; 4];

/// A picture, ready to be blended.
pub struct Layer<'a> {
    source: AnySource<'a>,
    size: Size,
    full: f32,
    has_alpha: bool,
}

enum AnySource<'a> {
    Plain(Source<'a>),
    Deep(DeepSource<'a>),
}

impl<'a> Layer<'a> {
    pub fn new(frame: &'a Frame) -> Result<Self> {
        let (size, format) = (frame.size(), frame.format());
        let source = match frame.view() {
            Some(view) => AnySource::Plain(Source::new(view)),
            None => AnySource::Deep(DeepSource::new(frame.bytes()?, size, format)),
        };
        Ok(Self { source, size, full: full_sample(format) as f32, has_alpha: format.has_alpha() })
    }

    #[inline(always)]
    fn sample<S: Simd>(&self, simd: S, points: [f32x16<S>; 2]) -> [i32x16<S>; 4] {
        if let AnySource::Plain(source) = &self.source
            && let Some(samples) = source.sample_points(simd, points)
        {
            return samples;
        }
        let (x, y, mut colours) = (points[0].to_array(), points[1].to_array(), [[0; 4]; CELL]);
        for (lane, colour) in colours.iter_mut().enumerate() {
            *colour = match &self.source {
                AnySource::Plain(source) => source.sample(simd, [x[lane], y[lane]]).to_array(),
                AnySource::Deep(source) => source.sample([x[lane], y[lane]]),
            };
        }
        let mut samples = [i32x16::splat(simd, 0); 4];
        for (samples, colours) in samples.iter_mut().zip(colours.as_flattened().chunks_exact(16)) {
            *samples = i32x16::from_slice(simd, colours);
        }
        samples
    }

    /// The mean of the samples in each pixel of row `y` of a piece.
    #[inline(always)]
    fn sample_row<S: Simd>(&self, simd: S, piece: &Piece, y: f32) -> Colours<S> {
        let (count, mut sums) = (piece.samples, [i32x16::splat(simd, 0); 4]);
        if count == 1 {
            sums = self.sample(simd, Line::new(piece, y).locate(simd, columns(simd)));
        }
        for index in 0..if count == 1 { 0 } else { count * count } {
            let [dx, dy] = [index % count, index / count].map(|step| (step as f32 + 0.5) / count as f32 - 0.5);
            let samples = self.sample(simd, Line::new(piece, y + dy).locate(simd, columns(simd) + dx));
            for (sum, samples) in sums.iter_mut().zip(samples) {
                *sum += samples;
            }
        }
        let mut means = [f32x16::splat(simd, 0.0); 4];
        for (mean, sum) in means.iter_mut().zip(sums) {
            *mean = sum.to_float();
            if count > 1 {
                *mean /= (count * count) as f32;
            }
        }
        means
    }
}

/// The parts of a piece's corners, interpolated down to one row.
struct Line {
    left: [f32; 8],
    change: [f32; 8],
}

impl Line {
    const DEPTH: usize = 2;
    const CLAIM: usize = 3;
    const GAINS: usize = 4;

    #[inline(always)]
    fn new(piece: &Piece, y: f32) -> Self {
        let (corners, down): (&[[f32; 8]; 4], _) = (bytemuck::cast_ref(&piece.corners), y * (1.0 / CELL as f32));
        let mut line = Self { left: [0.0; 8], change: [0.0; 8] };
        #[allow(clippy::needless_range_loop)]
        for part in 0..8 {
            line.left[part] = (corners[2][part] - corners[0][part]) * down + corners[0][part];
            line.change[part] = (corners[3][part] - corners[1][part]) * down + corners[1][part] - line.left[part];
        }
        line
    }

    #[inline(always)]
    fn at<S: Simd>(&self, part: usize, x: f32x16<S>) -> f32x16<S> {
        x * (1.0 / CELL as f32) * self.change[part] + self.left[part]
    }

    #[inline(always)]
    fn locate<S: Simd>(&self, simd: S, x: f32x16<S>) -> [f32x16<S>; 2] {
        let scale = f32x16::splat(simd, 1.0) / self.at(Self::DEPTH, x).max_precise(1e-12);
        [self.at(0, x) * scale, self.at(1, x) * scale]
    }

    #[inline(always)]
    fn apply_gains<S: Simd>(&self, simd: S, colours: &mut Colours<S>) {
        let left = f32x16::block_splat(f32x4::from_slice(simd, &self.left[Self::GAINS..]));
        let change = f32x16::block_splat(f32x4::from_slice(simd, &self.change[Self::GAINS..]));
        for (colours, across) in colours.iter_mut().zip(for_channels(columns(simd) * (1.0 / CELL as f32))) {
            *colours *= across * change + left;
        }
    }
}

#[inline(always)]
fn columns<S: Simd>(simd: S) -> f32x16<S> {
    f32x16::from_slice(simd, &[0., 1., 2., 3., 4., 5., 6., 7., 8., 9., 10., 11., 12., 13., 14., 15.])
}

/// Each pixel's value, once for each of its channels.
#[inline(always)]
fn for_channels<S: Simd>(values: f32x16<S>) -> Colours<S> {
    let (low, high) = (values.zip_low(values), values.zip_high(values));
    [low.zip_low(low), low.zip_high(low), high.zip_low(high), high.zip_high(high)]
}

/// The fourth channel of each pixel.
#[inline(always)]
fn alphas<S: Simd>([a, b, c, d]: Colours<S>) -> f32x16<S> {
    a.unzip_high(b).unzip_high(c.unzip_high(d))
}

/// Row `y` of a cell in the canvas's values, with a fourth channel of 0, and how much of each pixel is covered.
#[inline(always)]
fn mix<S: Simd>(simd: S, layers: &[Layer], pieces: &[Piece], y: f32, keeps_alpha: bool) -> (Colours<S>, f32x16<S>) {
    let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
    let (mut sums, mut total, mut cover) = ([zero; 4], zero, zero);
    for piece in pieces {
        let (layer, line, mut weight) = (&layers[piece.picture as usize], Line::new(piece, y), one);
        let mut counts = one.simd_gt(0.0);
        if piece.role != Role::ALONE {
            let ([x, y], claim) = (line.locate(simd, columns(simd)), line.at(Line::CLAIM, columns(simd)));
            let [right, bottom] = [layer.size.width as f32 - 0.5, layer.size.height as f32 - 0.5];
            let room = (x + 0.5).min(zero + right - x).min((y + 0.5).min(zero + bottom - y));
            counts = room.simd_gt(0.0) & cover.simd_lt(if piece.role == Role::SPARE { 1.0 } else { f32::INFINITY });
            if !counts.any_true() {
                continue;
            }
            weight = counts.select(((claim * claim) * (claim * claim) + FAINTEST_CLAIM) * (room * 0.5).min(1.0), zero);
        }
        let mut colours = layer.sample_row(simd, piece, y);
        let alpha = if layer.has_alpha && piece.role != Role::ALONE { alphas(colours) / layer.full } else { one };
        line.apply_gains(simd, &mut colours);
        if piece.role == Role::ALONE {
            return (colours, one);
        }
        weight *= alpha;
        for ((sum, colours), weight) in sums.iter_mut().zip(colours).zip(for_channels(weight)) {
            *sum += colours * weight;
        }
        total += weight;
        cover = counts.select(alpha, zero).max(cover);
    }
    let scale = if keeps_alpha { one } else { cover } / total.max(1e-30);
    for (sum, scale) in sums.iter_mut().zip(for_channels(scale)) {
        *sum *= scale;
    }
    (sums, cover)
}

/// Fills `rows`, which are those of one row of cells in a canvas `width` wide.
pub fn blend(layers: &[Layer], strip: &Strip, width: usize, format: FrameFormat, rows: &mut [u8]) {
    fearless_simd::dispatch!(crate::runtime::simd::level(), simd => match format.pixel_format().channels() {
        1 => blend_strip::<_, 1>(simd, layers, strip, width, format, rows),
        3 => blend_strip::<_, 3>(simd, layers, strip, width, format, rows),
        _ => blend_strip::<_, 4>(simd, layers, strip, width, format, rows),
    });
}

#[inline(always)]
fn blend_strip<S: Simd, const CHANNELS: usize>(
    simd: S,
    layers: &[Layer],
    strip: &Strip,
    width: usize,
    format: FrameFormat,
    rows: &mut [u8],
) {
    let (pixel_bytes, full) = (CHANNELS * format.sample_bytes(), f32::from(format.max_sample()));
    let (to_canvas, [red, green, blue]) =
        (packing::<S, CHANNELS>(simd, format.pixel_format().rgb_offsets()), format.pixel_format().rgb_offsets());
    let (opaque, mut start) = (f32x16::block_splat(f32x4::from_slice(simd, &[0.0, 0.0, 0.0, full])), 0);
    for (left, &end) in (0..width).step_by(CELL).zip(&strip.ends) {
        let pieces = &strip.pieces[std::mem::replace(&mut start, end as usize)..end as usize];
        for (y, row) in rows.chunks_exact_mut(width * pixel_bytes).enumerate() {
            let run = &mut row[left * pixel_bytes..width.min(left + CELL) * pixel_bytes];
            if pieces.is_empty() {
                run.fill(0);
                continue;
            }
            let ((colours, cover), mut levels) =
                (mix(simd, layers, pieces, y as f32, CHANNELS == 4), [u32x16::splat(simd, 0); 4]);
            for ((levels, colours), cover) in levels.iter_mut().zip(colours).zip(for_channels(cover)) {
                let values = if CHANNELS == 4 { colours + cover * opaque } else { colours };
                *levels = (values + 0.5).min(full).to_int::<i32x16<S>>().bitcast();
            }
            if format.depth == 8 {
                let bytes = levels[0].narrow(levels[1]).narrow(levels[2].narrow(levels[3]));
                store::<CHANNELS>(&bytes.swizzle_dyn_within_blocks(to_canvas).to_array(), run);
                continue;
            }
            let levels = [levels[0].to_array(), levels[1].to_array(), levels[2].to_array(), levels[3].to_array()];
            let pixels = run.as_chunks_mut::<2>().0.as_chunks_mut::<CHANNELS>().0;
            for (pixel, colour) in pixels.iter_mut().zip(levels.as_flattened().chunks_exact(4)) {
                for (&level, offset) in colour.iter().zip([red, green, blue, 3]).take(CHANNELS) {
                    pixel[offset] = (level as u16).to_le_bytes();
                }
            }
        }
    }
}

/// Copies as many pixels as `run` has from `packed`, which has four at the front of each sixteen bytes.
#[inline(always)]
fn store<const CHANNELS: usize>(packed: &[u8; 64], run: &mut [u8]) {
    if run.len() == CELL * CHANNELS {
        for (four, packed) in run.chunks_exact_mut(4 * CHANNELS).zip(packed.chunks_exact(16)) {
            four.copy_from_slice(&packed[..4 * CHANNELS]);
        }
    } else {
        for (four, packed) in run.chunks_mut(4 * CHANNELS).zip(packed.chunks_exact(16)) {
            four.copy_from_slice(&packed[..four.len()]);
        }
    }
}
