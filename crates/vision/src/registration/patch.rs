//! Following a flat patch through a video.

use super::AlignOptions;
use super::aligner::expected_quality;
use super::estimate::{Estimate, Estimator, Pyramid, Start, better};
use super::keys::{Keys, Place};
use super::mask::Mask;
use super::plane::{self, Map, Quad};
use crate::error::ensure;
use crate::geometry::{self, Point, Size};
use crate::pixels::{Image, Input, MAX_SIDE, PixelFormat};
use crate::{Device, Result, Timings};

/// Pixels this far outside the quad count too, so that a plain patch is held by its edges.
const SURROUND: f64 = 8.0;
/// A patch that moves with the scene is believed over the scene only at this quality. Below, it is partly covered.
const CLEAR_VIEW: f64 = 0.5;
/// Frames between searches for a patch that is thought to be covered.
const SEARCH_INTERVAL: usize = 8;
/// A hidden patch is covered at least this many pixels past its edges, so that none of them shows.
const HIDING_MARGIN: f64 = 2.0;

/// Where the patch is in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Patch {
    /// Its corners, in the order given; `None` while it is lost or out of view.
    pub quad: Option<[Point; 4]>,
    /// The quality of the registration that placed it, as in [`Alignment`](super::Alignment).
    pub quality: f64,
    /// Whether `quad` is `None` because the patch is known to be outside the frame, and not because it is lost.
    pub is_out_of_view: bool,
    /// What to cover so that the patch stays hidden: `quad` with a margin, or while it is lost, its last place.
    pub to_hide: Option<[Point; 4]>,
}

impl Patch {
    fn new(quad: Option<Quad>, quality: f64, frame: Size) -> Self {
        let shown = quad.filter(|quad| is_in_view(quad, frame));
        Self { quad: shown, quality, is_out_of_view: quad.is_some() && shown.is_none(), to_hide: shown.map(widened) }
    }
}

/// Follows a flat patch of a video's first frame, and finds it again after it has been lost.
///
/// The patch is always registered to how it looked in the first frame, so it does not drift. The motion of the whole
/// scene predicts where it goes, and carries it while it is plain, covered or out of view.
pub struct PatchTracker {
    keys: Keys,
    quad: Quad,
    first: Pyramid,
    /// The patch within the first frame, once there is one.
    mask: Option<Mask>,
    has_detail: bool,
    /// The last frame in which both the patch and the scene were placed, and the quad there.
    reference: Option<(Place, Quad)>,
    /// The last sight of the patch itself.
    last: Estimate,
    moves_with_scene: bool,
    frames_unseen: usize,
    to_hide: Option<Quad>,
}

impl PatchTracker {
    /// Makes a worker for the patch whose corners in the first frame are `quad`, in order round its edge.
    pub fn new(quad: [Point; 4], options: AlignOptions, device: &Device) -> Result<Self> {
        ensure!(
            quad.as_flattened().iter().all(|value| value.abs() <= 2.0 * MAX_SIDE as f64),
            InvalidOption,
            "the quad's coordinates must be finite and at most {} from the origin",
            2 * MAX_SIDE
        );
        ensure!(
            plane::is_convex(&quad) && plane::area(&quad) >= 1.0,
            InvalidOption,
            "the quad crosses itself, bends inwards or has no area: give its corners in order round the edge"
        );
        Ok(Self {
            keys: Keys::new(Estimator::new(options, device)?),
            quad,
            first: Pyramid::default(),
            mask: None,
            has_detail: false,
            reference: None,
            last: Estimate::perfect(),
            moves_with_scene: true,
            frames_unseen: 0,
            to_hide: None,
        })
    }

    /// Takes the next frame.
    pub fn push<'a>(&mut self, frame: impl Into<Input<'a>>) -> Result<Patch> {
        let frame = frame.into();
        self.keys.estimator.begin();
        let patch = if self.mask.is_some() { self.follow(frame) } else { self.start(frame) }?;
        self.keys.estimator.end()?;
        self.to_hide = patch.to_hide.or(self.to_hide.filter(|_| !patch.is_out_of_view));
        Ok(Patch { to_hide: self.to_hide, ..patch })
    }

    fn start(&mut self, frame: Input) -> Result<Patch> {
        let size = frame.size();
        ensure!(is_in_view(&self.quad, size), InvalidInput, "the quad lies outside the first frame, which is {size}");
        let mut mask = Mask::new(stencil(&self.quad, size)?.view())?;
        self.keys.estimator.load(&mut self.first, frame)?;
        mask.load(&mut self.keys.estimator, size)?;
        self.has_detail = self.keys.estimator.has_detail(Mask::over(Some(&mask), &self.first))?;
        self.reference = self.keys.place(frame)?.map(|place| (place, self.quad));
        self.mask = Some(mask);
        Ok(Patch::new(Some(self.quad), 1.0, size))
    }

    fn follow(&mut self, frame: Input) -> Result<Patch> {
        let Some(place) = self.keys.place(frame)? else { return Ok(Patch::new(None, 0.0, frame.size())) };
        let is_shown = |quad: &Quad| is_in_view(quad, frame.size());
        let expected = self.reference.as_ref().and_then(|(earlier, quad)| {
            plane::project_quad(&self.keys.between(earlier, &place)?, quad).filter(plane::is_convex)
        });
        let carried = expected.filter(|_| self.moves_with_scene);
        let is_due = self.frames_unseen.is_multiple_of(SEARCH_INTERVAL);
        let fit = match self.has_detail {
            true => self.look(expected.filter(is_shown), carried.is_none() || is_due)?,
            false => Estimate::none(),
        };
        let is_seen = self.keys.estimator.is_aligned(&fit) && (carried.is_none() || fit.quality >= CLEAR_VIEW);
        let seen = plane::project_quad(&fit.map, &self.quad).filter(|quad| is_seen && plane::is_convex(quad));
        let Some(mut quad) = seen else {
            self.frames_unseen += 1;
            return Ok(Patch::new(carried, carried.map_or(fit.quality, |_| place.fit.quality), frame.size()));
        };
        if let Some(expected) = expected {
            // The scene's many pixels give the steadier answer, so the patch's own counts as far as it is significant.
            let scale = (plane::area(&quad) / plane::area(&self.quad)).sqrt();
            let doubt = 2.0 * scale * fit.spread + 1e-6;
            let gap = plane::quad_distance(&expected, &quad);
            quad = plane::quad_between(&expected, &quad, gap * gap / (gap * gap + doubt * doubt));
            self.moves_with_scene = gap < 1.0 + 2.0 * doubt;
        }
        let patch = Patch::new(Some(quad), fit.quality, frame.size());
        (self.reference, self.last, self.frames_unseen) = (Some((place, quad)), fit, 0);
        Ok(patch)
    }

    /// Registers the patch to the latest frame: where it is expected, where it last was, and perhaps everywhere.
    fn look(&mut self, expected: Option<Quad>, everywhere: bool) -> Result<Estimate> {
        let (template, enough) = (Mask::over(self.mask.as_ref(), &self.first), expected_quality(self.last.quality));
        let (estimator, frame) = self.keys.estimator_and_latest();
        let expected = expected.and_then(|quad| plane::quad_to_quad(&self.quad, &quad));
        let starts = [(expected, Start::Close), (expected, Start::Rough), (Some(self.last.map), Start::Rough)];
        let mut fit = Estimate::none();
        for (guess, start) in starts {
            if let Some(guess) = guess.filter(|_| fit.quality < enough) {
                fit = better(fit, estimator.refine(template, frame, &guess, start)?);
            }
        }
        if everywhere && fit.quality < CLEAR_VIEW {
            fit = estimator.reach(template, frame, fit, enough)?;
        }
        Ok(fit)
    }

    /// Where the last call ran, and how long it took.
    pub fn timings(&self) -> &Timings {
        self.keys.estimator.timings()
    }
}

fn is_in_view(quad: &Quad, frame: Size) -> bool {
    plane::is_convex(quad) && plane::area(&plane::visible_part(&Map::identity(), quad, frame)) > 0.0
}

/// `quad` enlarged about its middle.
fn widened(quad: Quad) -> Quad {
    let shortest = plane::sides(&quad).map(|(a, b)| geometry::distance(a, b)).fold(f64::INFINITY, f64::min);
    quad.map(|corner| plane::between(corner, plane::middle(&quad), -2.0 * HIDING_MARGIN / shortest.max(16.0)))
}

/// A picture that is white in `quad` and its surround.
fn stencil(quad: &Quad, size: Size) -> Result<Image> {
    let (mut image, dot) = (Image::blank(size.width, size.height, PixelFormat::Grey)?, Size::new(1, 1));
    let edges = plane::edges(&plane::quad_to_quad(quad, &plane::outline(dot)).unwrap_or_else(Map::zeros), dot);
    let Some(bounds) = plane::bounds(*quad, SURROUND, size.into()) else { return Ok(image) };
    for y in bounds.y..bounds.bottom() {
        for x in bounds.x..bounds.right() {
            if edges.iter().all(|[a, b, c]| a * f64::from(x) + b * f64::from(y) + c > -SURROUND) {
                image.pixels_mut()[y as usize * size.width + x as usize] = 255;
            }
        }
    }
    Ok(image)
}
