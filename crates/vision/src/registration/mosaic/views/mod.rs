//! The pictures of a mosaic, made ready to be compared and drawn.

mod alpha;
mod levels;
mod swatch;

use rayon::prelude::*;

pub use self::levels::{Level, Levels};
use self::swatch::Swatch;
use crate::Result;
use crate::geometry::{Point, Rect, Size};
use crate::pixels::Frame;
use crate::registration::border::Border;
use crate::registration::compose::is_deep_picture;
use crate::registration::mask::{Mask, white_bounds};
use crate::registration::plane;

/// Borders are looked for on the finest level with no more pixels than this.
const MAX_BORDER_PIXELS: usize = 700_000;

pub struct View<'a> {
    /// Interleaved. It is transparent wherever it is to be left out.
    pub frame: &'a Frame,
    /// The box round what is not.
    pub region: Rect,
    pub levels: Levels,
    pub swatch: Swatch,
}

impl<'a> View<'a> {
    /// A view of each frame, or `None` for one without detail. What `mask` or a border hides is erased from the frames.
    pub fn of_all(frames: &'a mut [Frame], mask: Option<&Mask>) -> Result<Vec<Option<Self>>> {
        let survey = |frame: &mut Frame| {
            if frame.view().is_none() && !is_deep_picture(frame.format()) {
                *frame = frame.to_image()?.into();
            }
            let levels = Levels::new(frame)?;
            let level =
                (levels.has_detail() && alpha::visible(frame)?.is_none()).then(|| levels.within(MAX_BORDER_PIXELS));
            let border = level.and_then(|level| Border::find(level.grey.view(), &level.to_picture(), levels.size));
            Ok((levels, border))
        };
        let (levels, found): (Vec<_>, Vec<_>) = frames.par_iter_mut().map(survey).collect::<Result<_>>()?;
        let borders = believed(&found);
        let finish = |((frame, levels), own): ((&'a mut Frame, Levels), Option<Border>)| {
            if !levels.has_detail() {
                return Ok(None);
            }
            let level = levels.within(MAX_BORDER_PIXELS);
            let frames =
                |border: &&Border| border.size == levels.size && border.frames(level.grey.view(), &level.to_picture());
            let shared = borders.iter().find(frames).copied();
            if let Some(border) = shared.or(own.filter(Border::is_padding)) {
                alpha::erase(frame, &border.mask()?)?;
            }
            mask.map(|mask| alpha::erase(frame, mask.image())).transpose()?;
            Self::new(frame, levels)
        };
        frames.par_iter_mut().zip(levels).zip(found).map(finish).collect()
    }

    fn new(frame: &'a mut Frame, mut levels: Levels) -> Result<Option<Self>> {
        let mut region = Some(frame.size().into());
        if let Some(visible) = alpha::visible(frame)? {
            region = white_bounds(visible.view());
            alpha::bleed(frame, &visible)?;
            levels.keep_only(visible)?;
        }
        let Some(region) = region.filter(|_| levels.has_detail()) else { return Ok(None) };
        Ok(Some(Self { swatch: Swatch::new(frame)?, frame, region, levels }))
    }

    pub fn size(&self) -> Size {
        self.levels.size
    }

    /// The outer corners of its region, clockwise from the top left.
    pub fn outline(&self) -> [Point; 4] {
        let Rect { x, y, width, height } = self.region;
        let corners = plane::outline(Size::new(width as usize, height as usize));
        corners.map(|corner| [corner[0] + f64::from(x), corner[1] + f64::from(y)])
    }
}

/// The levels of a video's frame, without what it leaves transparent or `mask` hides.
pub fn masked_levels(frame: &Frame, mask: Option<&Mask>) -> Result<Levels> {
    let (mut levels, mut visible) = (Levels::new(frame)?, alpha::visible(frame)?);
    if let (Some(visible), Some(mask)) = (&mut visible, mask) {
        mask.apply(visible);
    }
    visible.or_else(|| mask.map(|mask| mask.image().clone())).map(|usable| levels.keep_only(usable)).transpose()?;
    Ok(levels)
}

/// The borders that are in the same place in two pictures, each once. The moon has a round edge too, but it moves.
fn believed(found: &[Option<Border>]) -> Vec<Border> {
    let (found, mut borders) = (Vec::from_iter(found.iter().flatten()), Vec::<Border>::new());
    for (index, border) in found.iter().enumerate() {
        let is_new = !borders.iter().any(|known| known.agrees_with(border));
        if is_new && found[index + 1..].iter().any(|other| other.agrees_with(border)) {
            borders.push(**border);
        }
    }
    borders
}
