use crate::Result;
use crate::error::ensure;
use crate::geometry::Size;

/// Below this nearly every cell would pass, and choosing among them would take minutes.
const LOWEST_SCORE: f64 = 0.05;

/// How a [`Detector`](super::Detector) searches.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// A face needs a score above this, from 0.05 to 1. Default 0.6.
    pub min_score: f64,
    /// The smallest box to report.
    pub min_size: Size,
    /// The largest box to report.
    pub max_size: Option<Size>,
    /// Also searches reduced, brightened, turned and reflected copies of the picture, for faces of any size, light and
    /// tilt, and those that an edge cuts. Each box then holds all that were found for its face, and a large one needs a
    /// score of up to 0.6. Without it, the network finds upright faces of about 10 to 300 pixels.
    pub thorough: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { min_score: 0.6, min_size: Size::default(), max_size: None, thorough: false }
    }
}

impl Options {
    /// For hiding faces, where a miss costs far more than a false alarm.
    pub fn for_redaction() -> Self {
        Self { min_score: 0.3, thorough: true, ..Self::default() }
    }

    pub(super) fn check(&self) -> Result<()> {
        let Self { min_score, min_size, max_size, .. } = *self;
        let is_in_range = (LOWEST_SCORE..=1.0).contains(&min_score);
        ensure!(is_in_range, InvalidOption, "the minimum score must be from {LOWEST_SCORE} to 1, not {min_score}");
        let max_size = max_size.unwrap_or(min_size);
        let fits = min_size.fits_in(max_size);
        ensure!(fits, InvalidOption, "the minimum size {min_size} is above the maximum size {max_size}");
        Ok(())
    }

    pub(super) fn allows(&self, size: Size) -> bool {
        self.min_size.fits_in(size) && self.max_size.is_none_or(|max_size| size.fits_in(max_size))
    }
}
