//! The settings that follow from the boxes, and the samples that they give.

use rayon::prelude::*;

use super::photos::Photos;
use super::views::{Jitter, View};
use crate::error::ensure;
use crate::geometry::{Rect, Size};
use crate::hog::{Parameters, Scanner, Windows};
use crate::pixels::{Image, ImageView};
use crate::training::options::MIN_SAMPLES;
use crate::training::positives::WINDOW_SIDES;
use crate::training::{Backgrounds, Options, Positives};
use crate::{Device, Result};

/// Jitter makes up about this many positives, with no more than [`MOST_COPIES`] of each object.
const WANTED_POSITIVES: usize = 1500;
const MOST_COPIES: usize = 100;
/// The window is sized for all but this share of the objects, the smallest.
const SMALLEST_SHARE: f64 = 0.05;
/// It is smaller than those by this factor, for objects that are a little further away than any in the photos.
const HEADROOM: f64 = 0.85;
/// An object is left out if it would have to be enlarged by more than this to fill the window.
const MOST_ENLARGEMENT: f64 = 1.5;
/// It is also left out if it is this many times wider or narrower than the window, which then hardly covers it.
const MOST_STRETCH: f64 = 2.0;
/// The least and the most pixels of a cascade's window.
const CASCADE_AREAS: [f64; 2] = [18.0 * 18.0, 24.0 * 24.0];
/// About as much as a cascade's nearest window misses an object.
const CASCADE_JITTER: Jitter = Jitter { shift: 0.5, scale: 0.04, stretch: 0.03, degrees: 3.0 };
/// Of each view, a cascade's trainer makes this many copies in other light and grain.
const RELIT_COPIES: usize = 2;
/// HOG describes an object with about this many cells, whose sides are within these limits.
const HOG_CELLS: f64 = 100.0;
const CELL_SIDES: [usize; 2] = [4, 8];
const LEAST_HOG_AREA: f64 = 20.0 * 20.0;
/// Objects are mirrored if less than this share of their difference from their mirror images is common to them all.
const MOST_LOPSIDEDNESS: f64 = 0.1;

/// What the user has settled. The rest follows from the photos.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Choices {
    /// The size of the smallest object to find.
    pub window: Option<Size>,
    /// Jittered views of each object, beside the one that its label gives: 0 to 100.
    pub jitter: Option<usize>,
    /// Whether to train on mirror images too. By default, if the objects face both ways or are symmetrical.
    pub mirror: Option<bool>,
    /// Seeds the jitter, and HOG's training.
    pub seed: u64,
}

impl Choices {
    /// Fails for a value that is out of range.
    pub fn check(&self) -> Result<()> {
        self.window.map(Positives::new).transpose()?;
        let copies = self.jitter.unwrap_or(0);
        ensure!(copies <= MOST_COPIES, InvalidOption, "the number of jittered copies must be 0 to 100, not {copies}");
        Ok(())
    }
}

/// How a detector is trained on some photos.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// The size that objects are brought to, and so the smallest that are found.
    pub window: Size,
    /// Jittered views of each object.
    pub jitter: usize,
    /// Whether mirror images are trained on.
    pub mirror: bool,
    /// The objects that are trained on.
    pub objects: usize,
    /// Those that are not, since they are much smaller than the window or of another shape.
    pub left_out: usize,
    pub(super) seed: u64,
}

impl Recipe {
    /// For a cascade.
    pub fn for_cascade(photos: &Photos, choices: &Choices) -> Result<Self> {
        Self::new(photos, choices, CASCADE_AREAS)
    }

    /// For a HOG model.
    pub fn for_hog(photos: &Photos, choices: &Choices) -> Result<Self> {
        Self::new(photos, choices, [LEAST_HOG_AREA, HOG_CELLS * CELL_SIDES[1].pow(2) as f64])
    }

    fn new(photos: &Photos, choices: &Choices, [least_area, most_area]: [f64; 2]) -> Result<Self> {
        choices.check()?;
        let labelled = photos.objects().count();
        ensure!(
            labelled >= MIN_SAMPLES,
            InvalidInput,
            "too few labelled objects to train on: there are {labelled}, and training needs {MIN_SAMPLES}"
        );
        let ranked = |measure: fn(Rect) -> f64, share: f64| {
            let mut values = Vec::from_iter(photos.objects().map(|(_, rect)| measure(rect)));
            values.sort_by(f64::total_cmp);
            values[(labelled as f64 * share) as usize]
        };
        let aspect = ranked(|rect| f64::from(rect.width) / f64::from(rect.height), 0.5);
        let area =
            (ranked(|rect| rect.area() as f64, SMALLEST_SHARE) * HEADROOM * HEADROOM).clamp(least_area, most_area);
        let side =
            |stretch: f64| ((area * stretch).sqrt().round() as usize).clamp(*WINDOW_SIDES.start(), *WINDOW_SIDES.end());
        let window = choices.window.unwrap_or(Size::new(side(aspect), side(1.0 / aspect)));

        let mut recipe = Self { window, jitter: 0, mirror: false, objects: 0, left_out: 0, seed: choices.seed };
        recipe.objects = recipe.examples(photos).len();
        recipe.left_out = labelled - recipe.objects;
        ensure!(
            recipe.objects >= MIN_SAMPLES,
            InvalidInput,
            "only {} of the {labelled} labelled objects are large enough for a {window} window and near to its shape, \
             and training needs {MIN_SAMPLES}",
            recipe.objects
        );
        recipe.mirror = choices
            .mirror
            .map_or_else(|| Ok::<_, crate::Error>(recipe.lopsidedness(photos)? < MOST_LOPSIDEDNESS), Ok)?;
        let plain_views = recipe.objects * (1 + usize::from(recipe.mirror));
        recipe.jitter = choices.jitter.unwrap_or((WANTED_POSITIVES / plain_views).clamp(1, MOST_COPIES));
        Ok(recipe)
    }

    /// The objects that are trained on, each with its photo.
    pub(super) fn examples<'a>(&self, photos: &'a Photos) -> Vec<(&'a Image, View)> {
        let is_usable = |rect: Rect| {
            let [across, down] = [(rect.width, self.window.width), (rect.height, self.window.height)]
                .map(|(side, window)| window as f64 / f64::from(side));
            across * down <= MOST_ENLARGEMENT * MOST_ENLARGEMENT && (across / down).max(down / across) <= MOST_STRETCH
        };
        let usable = photos.objects().filter(|&(_, rect)| is_usable(rect));
        usable.map(|(photo, rect)| (photo, View::of(rect, self.window))).collect()
    }

    /// The view of the example numbered `index`, and then `copies` jittered ones.
    pub(super) fn views(&self, index: usize, view: View, copies: usize, limits: Jitter) -> Vec<View> {
        let mut random = fastrand::Rng::with_seed(fastrand::Rng::with_seed(self.seed).u64(..) ^ index as u64).fork();
        [view].into_iter().chain((0..copies).map(|_| view.jittered(limits, &mut random))).collect()
    }

    /// The descriptor around the window: whole cells, with at least one more on each side.
    pub(super) fn hog_parameters(&self) -> Parameters {
        let cell =
            ((self.window.area() as f64 / HOG_CELLS).sqrt().round() as usize).clamp(CELL_SIDES[0], CELL_SIDES[1]);
        let side = |side: usize| (side + 2 * cell).next_multiple_of(cell);
        let (window, block) =
            (Size::new(side(self.window.width), side(self.window.height)), Size::new(2 * cell, 2 * cell));
        let cell = Size::new(cell, cell);
        Parameters { window, block, block_stride: cell, cell, ..Parameters::default() }
    }

    /// From about 0, if the objects taken together look like their mirror images, to 1 if each differs in the same way.
    fn lopsidedness(&self, photos: &Photos) -> Result<f64> {
        const MEASURED_OBJECTS: usize = 256;
        let parameters = self.hog_parameters();
        let mut scanner = Scanner::new(&parameters, &Device::cpu())?;
        let (mut total, mut squares, mut count) = (vec![0.0; parameters.descriptor_len()], 0.0, 0.0);
        for (photo, view) in self.examples(photos).into_iter().step_by(self.objects.div_ceil(MEASURED_OBJECTS)) {
            let both = describe_views(&mut scanner, parameters.window, photo, &[view, view.mirrored()])?;
            let (plain, mirrored) = both.split_at(total.len());
            for (total, (plain, mirrored)) in total.iter_mut().zip(plain.iter().zip(mirrored)) {
                let difference = f64::from(plain - mirrored);
                (*total, squares) = (*total + difference, squares + difference * difference);
            }
            count += 1.0;
        }
        // The mean product of two objects' differences, over the mean square of one's.
        let products = total.iter().map(|total| total * total).sum::<f64>() - squares;
        Ok(products / ((count - 1.0) * squares).max(f64::MIN_POSITIVE))
    }

    /// The samples for a cascade's [`Trainer`](crate::training::Trainer), whose `options` are changed to suit them.
    pub fn cascade_samples(&self, photos: &Photos, options: &mut Options) -> Result<(Positives, Backgrounds)> {
        options.jitter = self.jitter.min(RELIT_COPIES);
        (options.mirror, options.holdout) = (self.mirror, 0.0);
        let copies = (self.jitter + 1).div_ceil(options.jitter + 1) - 1;
        options.check_size(self.window, self.objects * (copies + 1))?;

        let (mut positives, mut backgrounds) = (Positives::new(self.window)?, Backgrounds::default());
        let drawn = self.examples(photos).into_par_iter().enumerate().map(|(index, (photo, view))| {
            let mut pixels = Vec::new();
            self.views(index, view, copies, CASCADE_JITTER)
                .iter()
                .for_each(|view| view.draw(photo, self.window, &mut pixels));
            (photo.format(), pixels)
        });
        for (format, pixels) in drawn.collect::<Vec<_>>() {
            for view in pixels.chunks(self.window.area() * format.channels()) {
                positives.add(ImageView::new(self.window.width, self.window.height, format, view)?)?;
            }
        }
        photos
            .photos
            .iter()
            .try_for_each(|photo| backgrounds.add_occupied(photo.image.view(), photo.occupied.clone()))?;
        Ok((positives, backgrounds))
    }
}

/// The descriptor of each of `views`, whose size is `window`.
pub(super) fn describe_views(scanner: &mut Scanner, window: Size, photo: &Image, views: &[View]) -> Result<Vec<f32>> {
    // The gradients at the window's edge need a pixel more on each side.
    let (size, mut pixels) = (Size::new(window.width + 2, window.height + 2), Vec::new());
    views.iter().for_each(|view| view.draw(photo, size, &mut pixels));
    let sheet = ImageView::new(size.width, size.height * views.len(), photo.format(), &pixels)?;
    let corners = Vec::from_iter((0..views.len()).map(|index| [1, (index * size.height + 1) as i32]));
    scanner.describe(sheet, Windows::At(&corners))
}
