//! Training a HOG model: fit, search the photos for windows that it gets wrong, add those, and fit again.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Instant;

use super::photos::{Photo, Photos};
use super::recipe::{Recipe, describe_views};
use super::svm::Svm;
use super::views::Jitter;
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::hog::{self, Detector, Hog, Spot};
use crate::training::options::MIN_SAMPLES;
use crate::{Device, Error, Result, Timings};

const MOST_ROUNDS: usize = 10;
/// The most negatives that a round adds. The first round's are drawn at random.
const NEGATIVES_PER_ROUND: usize = 3000;
/// Training ends with a round that adds less than this share of the negatives that it has.
const SETTLED_SHARE: f64 = 0.05;
/// A window that scores above this is inside the margin by more than the fit's tolerance.
const HARD_SCORE: f64 = -0.95;
/// Mining takes larger steps than detection, since neighbouring scales give nearly the same negatives.
const MINING_SCALE_FACTOR: f64 = 1.12;
/// Of two hard windows that overlap by more than this, the better is enough.
const SAME_WINDOW: f64 = 0.5;
/// What a negative's error costs, and how many times as much those of all the views of one object cost together.
const NEGATIVE_COST: f32 = 1.0;
const OBJECT_COST: f32 = 4.0;
/// The fit has met millions of backgrounds and few objects, so new objects fall further short of the margin than new
/// backgrounds pass it. With this added to each score, a threshold of 0 makes about the fewest errors.
const UNSEEN_OBJECT_CREDIT: f32 = 0.25;
/// With more objects than this, an even selection of them is trained on.
const MOST_POSITIVES: usize = 16_384;

/// A finished round of mining and fitting.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HogRound {
    /// From 0.
    pub round: usize,
    /// The views of objects.
    pub positives: usize,
    /// The negatives that the fit rests on.
    pub negatives: usize,
    /// The negatives that this round added.
    pub mined: usize,
    /// The time to mine and to fit.
    pub seconds: f64,
    /// Where the time of the search went.
    pub timings: Timings,
}

/// Trains HOG models. The result depends only on the photos and the recipe, never on the device or the thread count.
pub struct HogTrainer {
    device: Device,
}

/// A negative's photo and window; `None` for a positive.
type Origin = Option<(usize, Spot)>;

struct Run<'a> {
    photos: &'a [Photo],
    model: Hog,
    detector: Detector,
    random: fastrand::Rng,
    timings: Timings,
}

impl HogTrainer {
    /// The device describes the samples, and searches the photos. The fit itself is small, and is done on the host.
    pub fn new(device: &Device) -> Self {
        Self { device: device.clone() }
    }

    /// `progress` is called after each round. If it breaks, the call fails with [`Error::Cancelled`].
    pub fn train(
        &mut self,
        photos: &Photos,
        recipe: &Recipe,
        mut progress: impl FnMut(&HogRound) -> ControlFlow<()>,
    ) -> Result<Hog> {
        let (mut start, parameters) = (Instant::now(), recipe.hog_parameters());
        let (len, window, inner) =
            (parameters.descriptor_len(), Rect::from(parameters.window), Rect::from(recipe.window));
        let object = Some(Rect { x: (window.width - inner.width) / 2, y: (window.height - inner.height) / 2, ..inner });
        let model = Hog::new(&parameters, &vec![0.0; len], object)?;
        let options = hog::Options { min_score: HARD_SCORE, scale_factor: MINING_SCALE_FACTOR, ..Default::default() };
        let (detector, random) = (Detector::new(&model, options, &self.device)?, fastrand::Rng::with_seed(recipe.seed));
        let mut run = Run { photos: &photos.photos, model, detector, random, timings: Timings::default() };

        let views = run.positives(photos, recipe)?;
        let mut negatives = run.negatives(|run, index| Ok(run.random_spots(index)))?;
        let (positives, drawn) = (views.len() / len, negatives.len());
        ensure!(
            drawn >= MIN_SAMPLES,
            InvalidInput,
            "the photos show too little beside the objects; add some backgrounds"
        );
        let means = [mean(views.chunks(len)), mean(negatives.iter().map(|(_, descriptor)| &descriptor[..]))];
        let mut svm = Svm::new(means[0].iter().zip(&means[1]).map(|(a, b)| (a + b) / 2.0).collect());
        // A descriptor's squared length is its number of blocks, so the costs mean the same for any window.
        let negative_cost = NEGATIVE_COST / parameters.blocks().area() as f32;
        let positive_cost = negative_cost * (OBJECT_COST * recipe.objects as f32 / positives as f32);
        views.chunks(len).for_each(|view| svm.add(view, true, positive_cost, None));
        drop(views);

        for round in 0.. {
            let mined = negatives.len();
            negatives.into_iter().for_each(|(origin, descriptor)| svm.add(&descriptor, false, negative_cost, origin));
            svm.fit(&mut run.random, &self.device)?;
            svm.drop_easy_negatives();
            run.model = Hog::new(&parameters, &svm.coefficients(), object)?;

            let known: HashSet<_> = svm.tags().copied().flatten().collect();
            let seconds = std::mem::replace(&mut start, Instant::now()).elapsed().as_secs_f64();
            let timings = std::mem::take(&mut run.timings);
            let report = HogRound { round, positives, negatives: known.len(), mined, seconds, timings };
            progress(&report).continue_value().ok_or(Error::Cancelled)?;
            if round + 1 == MOST_ROUNDS || (mined as f64) < SETTLED_SHARE * known.len() as f64 || mined == 0 {
                break;
            }
            run.detector.set_model(&run.model);
            negatives = run.negatives(|run, index| run.hard_spots(index, &known))?;
        }
        let mut coefficients = run.model.coefficients().to_vec();
        coefficients[len] += UNSEEN_OBJECT_CREDIT;
        Hog::new(&parameters, &coefficients, object)
    }
}

impl Run<'_> {
    fn positives(&mut self, photos: &Photos, recipe: &Recipe) -> Result<Vec<f32>> {
        let (window, cell) = (self.model.parameters().window, self.model.parameters().cell.width as f64);
        // The nearest window that a detector scores is up to half a cell away.
        let limits = Jitter { shift: cell * 0.5, scale: 0.04, stretch: 0.03, degrees: 5.0 };
        let views_of_each = (recipe.jitter + 1) * (1 + usize::from(recipe.mirror));
        let step = (recipe.objects * views_of_each).div_ceil(MOST_POSITIVES);
        let mut descriptors = Vec::new();
        for (index, (photo, view)) in recipe.examples(photos).into_iter().enumerate().step_by(step) {
            let mut views = recipe.views(2 * index, view, recipe.jitter, limits);
            if recipe.mirror {
                views.extend(recipe.views(2 * index + 1, view.mirrored(), recipe.jitter, limits));
            }
            descriptors.extend(describe_views(self.detector.scanner(), window, photo, &views)?);
        }
        Ok(descriptors)
    }

    /// The descriptors of the windows that `choose` picks from each photo, with their scores; the best, if too many.
    fn negatives(
        &mut self,
        mut choose: impl FnMut(&mut Self, usize) -> Result<Vec<(Spot, f32)>>,
    ) -> Result<Vec<(Origin, Vec<f32>)>> {
        let mut chosen = Vec::new();
        for index in 0..self.photos.len() {
            chosen.extend(choose(self, index)?.into_iter().map(|(spot, score)| (index, spot, score)));
        }
        chosen.sort_by(|a, b| b.2.total_cmp(&a.2));
        chosen.truncate(NEGATIVES_PER_ROUND);
        chosen.sort_by_key(|&(index, ..)| index);
        let (mut negatives, len) = (Vec::new(), self.model.parameters().descriptor_len());
        for of_photo in chosen.chunk_by(|a, b| a.0 == b.0) {
            let (index, spots) = (of_photo[0].0, Vec::from_iter(of_photo.iter().map(|&(_, spot, _)| spot)));
            let descriptors = self.detector.scanner().describe_spots((&self.photos[index].image).into(), &spots)?;
            self.timings.add(self.detector.timings());
            negatives.extend(
                spots.into_iter().zip(descriptors.chunks(len)).map(|(it, values)| (Some((index, it)), values.into())),
            );
        }
        Ok(negatives)
    }

    /// The most windows that one photo gives in a round.
    fn share(&self) -> usize {
        (2 * NEGATIVES_PER_ROUND).div_ceil(self.photos.len())
    }

    fn random_spots(&mut self, index: usize) -> Vec<(Spot, f32)> {
        let (Photo { image, occupied }, object, count) = (&self.photos[index], self.model.object(), self.share());
        let (levels, random) = (self.detector.levels(image.size()), &mut self.random);
        let drawn = (0..if levels.is_empty() { 0 } else { count }).map(|_| {
            let level @ Size { width, height } = levels[random.u32(..levels.len() as u32) as usize];
            let corner = [(width, object.width, object.x), (height, object.height, object.y)]
                .map(|(side, length, start)| random.i32(0..=side as i32 - length) - start);
            (Spot { level, corner }, random.f32())
        });
        drawn.filter(|&(spot, _)| occupied.is_clear(self.model.box_at(spot, image.size()))).collect()
    }

    fn hard_spots(&mut self, index: usize, known: &HashSet<(usize, Spot)>) -> Result<Vec<(Spot, f32)>> {
        let (Photo { image, occupied }, mut spots, mut boxes) = (&self.photos[index], Vec::new(), Vec::<Rect>::new());
        let ranked = self.detector.ranked_windows(image.into())?;
        self.timings.add(self.detector.timings());
        for (spot, score) in ranked.into_iter().filter(|&(spot, _)| !known.contains(&(index, spot))) {
            let rect = self.model.box_at(spot, image.size());
            if spots.len() == self.share() {
                break;
            }
            if occupied.is_clear(rect) && boxes.iter().all(|other| other.overlap(rect) <= SAME_WINDOW) {
                boxes.push(rect);
                spots.push((spot, score));
            }
        }
        Ok(spots)
    }
}

fn mean<'a>(descriptors: impl ExactSizeIterator<Item = &'a [f32]>) -> Vec<f32> {
    let (count, mut sums) = (descriptors.len() as f32, Vec::new());
    for descriptor in descriptors {
        sums.resize(descriptor.len(), 0.0);
        sums.iter_mut().zip(descriptor).for_each(|(sum, value)| *sum += value / count);
    }
    sums
}
