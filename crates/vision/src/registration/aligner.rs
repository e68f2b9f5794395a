//! Registering a pair of pictures, or each frame of a video to the one before.

use super::AlignOptions;
use super::estimate::{CONVINCING, Estimate, Estimator, Pyramid, Start, better};
use super::framing::Framing;
use super::mask::Mask;
use super::plane::{self, Map};
use crate::geometry::{Homography, Size};
use crate::pixels::{ImageView, Input};
use crate::{Device, Result, Timings};

/// Below this quality a pair may hold two motions. Looking for them is too slow for the frames of a video.
const FLAWLESS: f64 = 0.88;
/// Qualities this close do not tell which fit is better.
const QUALITY_NOISE: f64 = 0.02;
const SHADING_ROUNDS: usize = 3;

/// How one picture lies on another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Alignment {
    /// From the first picture to the second; `None` if they are not aligned.
    pub homography: Option<Homography>,
    /// How well the pictures' gradients agree where they overlap: 0 is chance, 1 is everywhere.
    pub quality: f64,
    /// The first picture's light times `gain`, plus `offset`, is the second's. 1 if they are not aligned.
    pub gain: f64,
    /// On a scale where white is 255. 0 if they are not aligned.
    pub offset: f64,
    /// In a video, how many frames that could not be aligned lie between the two. Usually 0.
    pub bridged: usize,
    /// How many least-squares steps the call took.
    pub steps: usize,
}

impl Alignment {
    /// Whether the homography can be trusted.
    pub fn aligned(&self) -> bool {
        self.homography.is_some()
    }

    pub(super) fn new(fit: &Estimate, estimator: &Estimator) -> Self {
        let homography = Homography::from_matrix(&fit.map).filter(|_| estimator.is_aligned(fit));
        let (gain, offset) = if homography.is_some() { (fit.gain, fit.offset) } else { (1.0, 0.0) };
        Self { homography, quality: fit.quality, gain, offset, bridged: 0, steps: estimator.steps }
    }
}

/// The quality at which a video's next frame is not tried from other starts, after one of quality `last`.
pub(super) fn expected_quality(last: f64) -> f64 {
    if last > 0.0 { CONVINCING.min(0.85 * last) } else { CONVINCING }
}

/// Finds the homography between two pictures, or between successive frames of a video.
///
/// Black bars and the edge of an eyepiece are left out. Light that falls off towards the corners is evened out of a pair.
pub struct Aligner {
    estimator: Estimator,
    mask: Option<Mask>,
    framing: Framing,
    /// The last frame that was aligned, or the first.
    reference: Pyramid,
    /// The frame before this one, if that could not be aligned.
    stray: Pyramid,
    current: Pyramid,
    /// Frames since the reference; `None` before a video's first.
    strays: Option<usize>,
    last: Estimate,
}

impl Aligner {
    /// Makes a worker for `device`.
    pub fn new(options: AlignOptions, device: &Device) -> Result<Self> {
        Ok(Self {
            estimator: Estimator::new(options, device)?,
            mask: None,
            framing: Framing::default(),
            reference: Pyramid::default(),
            stray: Pyramid::default(),
            current: Pyramid::default(),
            strays: None,
            last: Estimate::none(),
        })
    }

    /// Uses only those pixels of the first picture, or of each frame, where `mask` is not black. Starts a new video.
    pub fn set_mask(&mut self, mask: Option<ImageView>) -> Result<()> {
        self.mask = mask.map(Mask::new).transpose()?;
        self.reset();
        Ok(())
    }

    /// Registers `from` to `to`, which may differ in size. It ends any video under way.
    pub fn align<'a, 'b>(&mut self, from: impl Into<Input<'a>>, to: impl Into<Input<'b>>) -> Result<Alignment> {
        self.align_pair(from.into(), to.into(), None)
    }

    /// As [`Self::align`], starting from `guess`. A [`Motion`](super::Motion) short of projective is applied on top of it.
    pub fn align_from<'a, 'b>(
        &mut self,
        from: impl Into<Input<'a>>,
        to: impl Into<Input<'b>>,
        guess: &Homography,
    ) -> Result<Alignment> {
        self.align_pair(from.into(), to.into(), Some(guess))
    }

    fn align_pair(&mut self, from: Input, to: Input, guess: Option<&Homography>) -> Result<Alignment> {
        self.reset();
        self.estimator.begin();
        self.estimator.load(&mut self.reference, from)?;
        self.estimator.load(&mut self.current, to)?;
        if let Some(mask) = &mut self.mask {
            mask.load(&mut self.estimator, from.size())?;
        }
        self.framing.update(&mut self.estimator, self.mask.as_ref(), [&self.reference, &self.current])?;
        let template = self.framing.over(self.mask.as_ref(), &self.reference);
        let start = guess.map_or(Map::identity(), |guess| plane::facing(guess, plane::centre(template.region)));
        let mut fit = self.estimator.refine(template, &self.current, &start, Start::Rough)?;
        if fit.quality < CONVINCING {
            let second = match guess {
                Some(_) => Some((start, Start::Close)),
                None => self.as_resized(from.size(), to.size()).map(|map| (map, Start::Rough)),
            };
            if let Some((map, start)) = second {
                fit = better(fit, self.estimator.refine(template, &self.current, &map, start)?);
            }
        }
        fit = self.estimator.reach(template, &self.current, fit, CONVINCING)?;
        if (CONVINCING..FLAWLESS).contains(&fit.quality) {
            fit = self.estimator.retry_by_halves(template, &self.current, fit)?;
        }
        if self.estimator.options.exposure && self.estimator.options.fixed_steps.is_none() {
            fit = self.refine_in_even_light(fit, &start)?;
        }
        self.estimator.end()?;
        self.framing = Framing::default();
        Ok(Alignment::new(&fit, &self.estimator))
    }

    /// Takes shading out of the pair, and fits again. Each round mends what the bias of the last one hid.
    fn refine_in_even_light(&mut self, mut fit: Estimate, start: &Map) -> Result<Estimate> {
        let (mut dimmed, mut basis) = (1.0, fit.clone());
        if fit.quality < CONVINCING {
            let template = self.framing.over(self.mask.as_ref(), &self.reference);
            basis = better(basis, self.estimator.best_shift(template, &self.current, start)?);
            if !self.estimator.is_aligned(&basis)
                && let Some(shading) = self.estimator.apparent_shading(template, &self.current)?
            {
                dimmed = self.estimator.even_out([&mut self.reference, &mut self.current], &shading)?;
                let template = self.framing.over(self.mask.as_ref(), &self.reference);
                basis = better(basis, self.estimator.find(template, &self.current, start, CONVINCING)?);
                if self.estimator.is_aligned(&basis) {
                    fit = Estimate { offset: basis.offset / dimmed, ..basis };
                }
            }
        }
        if basis.quality <= 0.0 {
            return Ok(fit);
        }
        for _ in 0..SHADING_ROUNDS {
            let template = self.framing.over(self.mask.as_ref(), &self.reference);
            let Some(shading) = self.estimator.shading(template, &self.current, &basis.map)? else { break };
            dimmed *= self.estimator.even_out([&mut self.reference, &mut self.current], &shading)?;
            let template = self.framing.over(self.mask.as_ref(), &self.reference);
            basis = self.estimator.refine(template, &self.current, &basis.map, Start::Close)?;
            if basis.quality < (fit.quality - QUALITY_NOISE).max(self.estimator.options.min_quality) {
                break;
            }
            fit = Estimate { offset: basis.offset / dimmed, ..basis };
        }
        Ok(fit)
    }

    /// The map between pictures of different sizes if they show the same view.
    fn as_resized(&self, from: Size, to: Size) -> Option<Map> {
        let pairs: Vec<_> = plane::outline(from).into_iter().zip(plane::outline(to)).collect();
        plane::fit(&pairs, self.estimator.options.motion).filter(|_| from != to)
    }

    /// Takes a video's next frame, and registers the frame before to it. The first frame gets the identity.
    ///
    /// Frames that cannot be aligned are [bridged](Alignment::bridged): the next good frame is registered from the last
    /// good one, so the homographies still chain. After a cut, the chain starts again from the new scene's first frame.
    pub fn push<'a>(&mut self, frame: impl Into<Input<'a>>) -> Result<Alignment> {
        let frame = frame.into();
        self.estimator.begin();
        self.estimator.load(&mut self.current, frame)?;
        if let Some(mask) = &mut self.mask {
            mask.load(&mut self.estimator, frame.size())?;
        }
        let (fit, bridged) = match self.strays {
            None => (Estimate::perfect(), 0),
            Some(strays) => self.fit_frame(strays)?,
        };
        self.estimator.end()?;
        let alignment = Alignment::new(&fit, &self.estimator);
        if alignment.aligned() {
            std::mem::swap(&mut self.reference, &mut self.current);
            (self.strays, self.last) = (Some(0), fit);
            return Ok(Alignment { bridged, ..alignment });
        }
        std::mem::swap(&mut self.stray, &mut self.current);
        self.framing.look_again();
        self.strays = self.strays.map(|strays| strays + 1);
        Ok(alignment)
    }

    fn fit_frame(&mut self, strays: usize) -> Result<(Estimate, usize)> {
        let (estimator, mask, enough) = (&mut self.estimator, self.mask.as_ref(), expected_quality(self.last.quality));
        self.framing.update(
            estimator,
            mask,
            [if strays == 0 { &self.reference } else { &self.stray }, &self.current],
        )?;
        let (reference, still) = (self.framing.over(mask, &self.reference), Map::identity());
        let mut fit = estimator.refine(reference, &self.current, &still, Start::Rough)?;
        if fit.quality < enough && self.last.map != still {
            // A fast pan is likely to go on.
            fit = better(fit, estimator.refine(reference, &self.current, &self.last.map, Start::Rough)?);
        }
        let fit = estimator.reach(reference, &self.current, fit, enough)?;
        if strays == 0 || estimator.is_aligned(&fit) {
            return Ok((fit, strays));
        }
        Ok((estimator.find(self.framing.over(mask, &self.stray), &self.current, &still, enough)?, 0))
    }

    /// Forgets the video so far, so that the next frame is a first.
    pub fn reset(&mut self) {
        (self.strays, self.last, self.framing) = (None, Estimate::none(), Framing::default());
        self.estimator.choose_again();
        if let Some(mask) = &mut self.mask {
            mask.unload();
        }
    }

    /// Where the last call ran, and how long it took.
    pub fn timings(&self) -> &Timings {
        self.estimator.timings()
    }
}
