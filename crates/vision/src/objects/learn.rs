//! Learning a view of an object.

use super::codebook::{BACKGROUND, Channels, Clustering, Codebook, Descriptor, MAX_POINTS};
use super::engine::is_grey;
use super::engines::ObjectEngines;
use super::grid::{FINE_STEP, MAX_PAIR_DISTANCE, SampleGrid, USUAL_SAMPLES, bins_for, pairs_within};
use super::model::{SHARE_BITS, View, ViewShape};
use super::outline::{ObjectRegion, Outline, bounds};
use crate::error::ensure;
use crate::pixels::Input;
use crate::{Device, Error, Result, Timings};

const MIN_SAMPLES: usize = 16;

/// How to learn a view. Each view keeps its own settings, so one model can mix them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LearnOptions {
    /// What to measure at each pixel. Default: all. Colour is left out for a grey picture.
    pub descriptors: Vec<Descriptor>,
    /// The most clusters of descriptors, from 1 to 255; a plain object gets fewer. More tell similar objects apart, and
    /// need steadier light. Default: 80.
    pub clusters: u32,
    /// A pixel farther than this many radii from its nearest cluster is background; from 0.25 to 16. Default: 2.
    pub alpha: f32,
    /// The longest pair of pixels that is counted, from 2 to 32. Counting time grows with its square. Default: 10.
    pub pair_distance: u32,
    /// Rounds of k-means, from 1 to 1,000. Default: 16.
    pub rounds: u32,
    /// The seed of k-means.
    pub seed: u64,
}

impl Default for LearnOptions {
    fn default() -> Self {
        Self {
            descriptors: <Descriptor as strum::VariantArray>::VARIANTS.to_vec(),
            clusters: 80,
            alpha: 2.0,
            pair_distance: 10,
            rounds: 16,
            seed: 0,
        }
    }
}

impl LearnOptions {
    fn check(&self) -> Result<()> {
        let Self { clusters, alpha, pair_distance, rounds, .. } = *self;
        ensure!(!self.descriptors.is_empty(), InvalidOption, "at least one descriptor is needed");
        ensure!(
            (1..=BACKGROUND.into()).contains(&clusters),
            InvalidOption,
            "the number of clusters must be from 1 to {BACKGROUND}, not {clusters}"
        );
        ensure!((0.25..=16.0).contains(&alpha), InvalidOption, "alpha must be from 0.25 to 16, not {alpha}");
        ensure!(
            (FINE_STEP as u32..=MAX_PAIR_DISTANCE).contains(&pair_distance),
            InvalidOption,
            "the pair distance must be from {FINE_STEP} to {MAX_PAIR_DISTANCE} pixels, not {pair_distance}"
        );
        ensure!((1..=1000).contains(&rounds), InvalidOption, "the rounds must be from 1 to 1000, not {rounds}");
        Ok(())
    }
}

/// Turns pictures into [`View`]s, to add to a [`Model`](super::Model).
pub struct Learner {
    options: LearnOptions,
    engines: ObjectEngines,
    weights: Vec<i8>,
}

impl Learner {
    /// Checks the options.
    pub fn new(options: LearnOptions, device: &Device) -> Result<Self> {
        options.check()?;
        Ok(Self { options, engines: ObjectEngines::new(device), weights: Vec::new() })
    }

    /// Learns the object that `outline` marks in `picture`.
    pub fn learn<'a>(&mut self, picture: impl Into<Input<'a>>, outline: Outline) -> Result<View> {
        let (picture, options, weights) = (picture.into(), &self.options, &mut self.weights);
        let region = ObjectRegion::new(outline, picture.size())?;
        let picture = region.crop(picture);
        let grid = SampleGrid::at_most(picture.size(), USUAL_SAMPLES);
        self.engines.run(grid.samples(), |engine| {
            engine.load(picture)?;
            engine.describe(picture, grid)?;
            let colours = engine.colours()?;
            region.weigh(colours, grid, weights);
            let shape = measure(weights, grid)?;
            let mut channels = Channels::of(&options.descriptors);
            if is_grey(colours) {
                let has_others = options.descriptors.iter().any(|&descriptor| descriptor != Descriptor::Colour);
                ensure!(has_others, InvalidInput, "the picture is grey, and colour is the only descriptor chosen");
                channels = channels.without_colour();
            }

            let mut random = fastrand::Rng::with_seed(options.seed);
            let clusters = engine.cluster(&Clustering {
                points: choose_points(weights, &mut random),
                draws: (0..options.clusters).map(|_| random.u32(..)).collect(),
                channels,
                rounds: options.rounds,
                alpha: (options.alpha * 256.0).round() as u32,
            })?;
            let codebook = Codebook { clusters: &clusters, channels };
            let counts = engine.count_pairs(codebook, &pairs_within(options.pair_distance), weights)?;
            let (shares, specificity) = summarise(&counts, bins_for(clusters.len()))?;
            Ok(View { channels, pair_distance: options.pair_distance, shape, clusters, shares, specificity })
        })
    }

    /// Where the last call ran, and how long it took.
    pub fn timings(&self) -> &Timings {
        self.engines.timings()
    }
}

fn measure(weights: &[i8], grid: SampleGrid) -> Result<ViewShape> {
    let samples = weights.iter().filter(|&&weight| weight > 0).count();
    ensure!(
        samples > 0 || weights.iter().any(|&weight| weight < 0),
        InvalidInput,
        "there is no object to learn: the picture is all transparent, or all plain backdrop"
    );
    match bounds(weights.chunks(grid.columns).map(|row| row.iter().map(|&weight| weight > 0))) {
        Some(rect) if samples >= MIN_SAMPLES => {
            Ok(ViewShape { columns: rect.width as u32, rows: rect.height as u32, samples: samples as u32 })
        }
        _ => Err(Error::InvalidInput(format!(
            "the object is too small to learn: it must cover more than {} pixels",
            MIN_SAMPLES * grid.step * grid.step
        ))),
    }
}

/// One sample from each of [`MAX_POINTS`] equal parts of the object's weight, or about all of them if there are fewer.
fn choose_points(weights: &[i8], random: &mut fastrand::Rng) -> Vec<u32> {
    let (samples, total) = weights.iter().filter(|&&w| w > 0).fold((0, 0), |(n, sum), &w| (n + 1, sum + w as u64));
    let count = MAX_POINTS.min(samples) as u64;
    let (mut next, mut passed) = (0, 0);
    let choose = |part: u64| {
        let target = (part * total + random.u64(..total)) / count;
        while passed <= target {
            passed += weights[next].max(0) as u64;
            next += 1;
        }
        next as u32 - 1
    };
    (0..count).map(choose).collect()
}

/// Each bin's share of the object's pairs, and the part of its pairs in the picture that are the object's, in 255ths.
fn summarise(counts: &[u32], bins: usize) -> Result<(Vec<u32>, Vec<u8>)> {
    let (inside, outside) = (&counts[..bins], &counts[bins + 1..][..bins]);
    let total: u64 = inside.iter().map(|&count| u64::from(count)).sum();
    ensure!(total > 0, InvalidInput, "the object has no pairs of pixels to count: it is too thin, or alpha is too low");
    let summary = inside.iter().zip(outside).map(|(&inside, &outside)| {
        let (inside, outside) = (u64::from(inside), u64::from(outside));
        (((inside << SHARE_BITS) / total) as u32, (inside * 255).div_ceil((inside + outside).max(1)) as u8)
    });
    Ok(summary.unzip())
}
