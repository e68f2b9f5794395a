//! Learning a face space and the codes of its gallery.

use nalgebra::DMatrix;
use rayon::prelude::*;

use super::cpu::{BLOCK, BlockScratch};
use super::gallery::Sample;
use super::lighting::{Lighting, ZERO};
use super::panels::MAX_WEIGHT;
use super::pca::{self, Components, Pictures, gram, sorted_eigen};
use super::progress::StepCounter;
use super::resample::{TurnedRect, view};
use super::space::{Parameters, Space, unit_energy};
use super::{LearnOptions, Method};
use crate::Result;
use crate::geometry::Size;

/// The steps of [`StepCounter`] that [`learn`] takes.
pub(super) const STEPS: usize = pca::STEPS + 1;
/// Copies are made of at most this many pictures: a larger gallery shows enough of how a face varies.
const MAX_COPIED: usize = 512;
/// The variance that a person is taken to have in every direction, so that none gets a huge weight. An evened picture
/// has a length of 1.
const VARIANCE_FLOOR: f64 = 0.001;
/// The weight of the distance from face space, beside a direction in which no person varies.
const RESIDUAL_WEIGHT: f64 = 0.6;
/// The squared length of weighted coefficients that equals a code's constant. Like the two above, it does not depend on
/// the gallery, so a distance means the same in every model and the thresholds in `calibrate` hold.
const UNIT_SPREAD: f64 = 80.0;
/// The extra weight of the directions that separate people, in Fisherfaces. The others are kept, since a stranger may
/// differ from the enrolled people only in those.
const FISHER_STRESS: f64 = 1.15;

/// A way to copy a picture.
#[derive(Clone, Copy)]
enum Variant {
    /// Moved by this many steps of a 24th of the width.
    Shifted(isize, isize),
    Zoomed(f32),
    /// Turned to the angle with this sine.
    Tilted(f32),
    /// Lit from this direction.
    Lit(f32, f32),
}

use Variant::{Lit, Shifted, Tilted, Zoomed};

/// The copies that are searched, the picture itself first.
const POSES: [Variant; 5] = [Shifted(0, 0), Shifted(1, 0), Shifted(-1, 0), Shifted(0, 1), Shifted(0, -1)];
const FRAMINGS: [Variant; 4] = [Zoomed(1.08), Zoomed(0.92), Tilted(0.12), Tilted(-0.12)];
/// Pictures take turns to be lit from the sides and from the corners.
const LIGHTS: [[Variant; 4]; 2] = [
    [Lit(1.0, 0.0), Lit(-1.0, 0.0), Lit(0.0, 1.0), Lit(0.0, -1.0)],
    [Lit(0.7, 0.7), Lit(-0.7, 0.7), Lit(0.7, -0.7), Lit(-0.7, -0.7)],
];

impl Variant {
    fn apply(self, size: Size, pixels: &[u8], copy: &mut [u8]) {
        let (picture, whole) = (view(size, pixels), TurnedRect::whole(size));
        match self {
            Shifted(right, down) => {
                let step = ((size.width + 12) / 24).max(1) as isize;
                let gap = (right * step).unsigned_abs().min(size.width - 1);
                let kept = size.width - gap;
                for (y, row) in copy.chunks_mut(size.width).enumerate() {
                    let source = picture.row(y.saturating_add_signed(down * step).min(size.height - 1));
                    if right > 0 {
                        row[..kept].copy_from_slice(&source[gap..]);
                        row[kept..].fill(source[size.width - 1]);
                    } else {
                        row[..gap].fill(source[0]);
                        row[gap..].copy_from_slice(&source[..kept]);
                    }
                }
            }
            Zoomed(zoom) => TurnedRect { sides: whole.sides.map(|side| side / zoom), ..whole }.cut(picture, size, copy),
            Tilted(sine) => TurnedRect { across: [(1.0 - sine * sine).sqrt(), sine], ..whole }.cut(picture, size, copy),
            Lit(right, down) => {
                for (index, (copy, &pixel)) in copy.iter_mut().zip(pixels).enumerate() {
                    let [x, y] = [index % size.width, index / size.width].map(|place| place as f32 + 0.5);
                    let towards = right * (x / whole.centre[0] - 1.0) + down * (y / whole.centre[1] - 1.0);
                    // The far half falls into a soft-edged shadow.
                    let light = 0.55 + 0.45 * towards / (towards * towards + 0.15).sqrt();
                    *copy = (f32::from(pixel) * light + 0.5) as u8;
                }
            }
        }
    }
}

/// The entries that each picture has in the search.
pub(super) fn poses(options: &LearnOptions) -> usize {
    if options.jitter { POSES.len() } else { 1 }
}

/// The face space of `samples`, which are in order of person, and their codes. `None` if they are all the same.
pub(super) fn learn(
    size: Size,
    samples: &[Sample],
    options: &LearnOptions,
    progress: &mut StepCounter,
) -> Result<Option<(Space, Vec<i16>)>> {
    let (people, pixels) = training_set(size, samples, options);
    let mut totals = vec![0_u64; size.area()];
    for picture in pixels.chunks(size.area()) {
        totals.iter_mut().zip(picture).for_each(|(total, &pixel)| *total += u64::from(pixel));
    }
    let mean: Vec<f32> = totals.iter().map(|&total| (total as f64 / people.len() as f64).round() as f32).collect();
    let components =
        Pictures { pixels: &pixels, mean: &mean }.components(options.components, options.seed, progress)?;
    let Some(Components { axes, scores }) = components else { return Ok(None) };
    drop(pixels);

    let unit = unit_energy(size).sqrt();
    let metric = metric(scores / unit, &people, options.method);
    let steps: Vec<f32> = axes.column_iter().map(|axis| axis.amax() / f32::from(MAX_WEIGHT)).collect();
    let basis = axes.as_slice().chunks(size.area()).zip(&steps);
    let parameters = Parameters {
        mean: mean.iter().map(|mean| (mean - f32::from(ZERO)) as i8).collect(),
        basis: basis.flat_map(|(axis, step)| axis.iter().map(move |weight| (weight / step).round() as i8)).collect(),
        scales: steps.iter().map(|step| step / unit).collect(),
        metric: metric.transpose().iter().map(|&weight| weight as f32).collect(),
        residual_weight: (RESIDUAL_WEIGHT / VARIANCE_FLOOR / UNIT_SPREAD) as f32,
    };
    let space = Space::new(size, parameters);
    let codes = encode_gallery(&space, samples, poses(options));
    progress.step()?;
    Ok(Some((space, codes)))
}

/// The evened pictures and copies to learn from, and the person in each.
fn training_set(size: Size, samples: &[Sample], options: &LearnOptions) -> (Vec<usize>, Vec<u8>) {
    let framings = if options.jitter { [&POSES[..], &FRAMINGS].concat() } else { POSES[..1].to_vec() };
    let is_relit = options.jitter || options.method == Method::Fisher;
    let variants = LIGHTS.map(|lights| [&framings[..], if is_relit { &lights } else { &[] }].concat());
    let copied = samples.len().div_ceil(MAX_COPIED);
    let rows = samples.iter().enumerate().flat_map(|(index, sample)| {
        let variants = &variants[index / copied % variants.len()];
        variants[..if index % copied == 0 { variants.len() } else { 1 }].iter().map(move |variant| (sample, variant))
    });
    let rows: Vec<_> = rows.collect();
    let (lighting, no_mean) = (Lighting::new(size), vec![0; size.area()]);
    let mut pixels = vec![0; rows.len() * size.area()];
    pixels.par_chunks_mut(size.area()).zip(&rows).for_each(|(row, (sample, variant))| {
        variant.apply(size, sample.pixels, row);
        lighting.normalize(row, &no_mean);
    });
    (rows.iter().map(|(sample, _)| sample.person).collect(), pixels)
}

/// The axes on which to compare coefficients, as columns.
fn metric(mut scores: DMatrix<f32>, people: &[usize], method: Method) -> DMatrix<f64> {
    let total = gram(&scores.transpose()) / people.len() as f64;
    let (mut start, mut count) = (0, 0);
    for person in people.chunk_by(|a, b| a == b) {
        let mut own = scores.columns_mut(start, person.len());
        let mean = own.column_mean();
        own.column_iter_mut().for_each(|mut picture| picture -= &mean);
        (start, count) = (start + person.len(), count + 1);
    }
    let scatter = gram(&scores.transpose());
    let between = &total - &scatter / people.len() as f64;
    let within = scatter / (people.len() - count).max(1) as f64;
    // With one picture of each person and no copies, only the variance between them is known.
    let within = if within.trace() > 1e-4 * total.trace() { within } else { total };

    let (variances, mut axes) = sorted_eigen(within);
    for (mut axis, variance) in axes.column_iter_mut().zip(&variances) {
        axis /= ((variance.max(0.0) + VARIANCE_FLOOR) * UNIT_SPREAD).sqrt();
    }
    if method == Method::Fisher {
        let (_, separating_first) = sorted_eigen(axes.transpose() * between * &axes);
        axes *= separating_first;
        axes.column_iter_mut().take(count - 1).for_each(|mut axis| axis *= FISHER_STRESS);
    }
    axes
}

fn encode_gallery(space: &Space, samples: &[Sample], poses: usize) -> Vec<i16> {
    let mut codes = vec![0; samples.len() * poses * space.code_len()];
    let blocks = codes.par_chunks_mut(BLOCK * space.code_len()).enumerate();
    blocks.for_each_init(BlockScratch::default, |scratch, (block, codes)| {
        codes.copy_from_slice(scratch.encode(space, codes.len() / space.code_len(), false, |index, row| {
            let entry = block * BLOCK + index;
            POSES[entry % poses].apply(space.size, samples[entry / poses].pixels, &mut row[..space.size.area()]);
        }));
    });
    codes
}
