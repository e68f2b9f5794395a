//! Where each entry of an integral image is stored.

use super::FeatureKind;
use crate::geometry::Size;

/// How the integral images of a small picture are stored: upright sums row by row, then any tilted ones.
#[derive(Clone, Copy, Debug)]
pub(super) struct IntegralLayout {
    pub kind: FeatureKind,
    /// The largest picture that fits.
    pub size: Size,
}

impl IntegralLayout {
    pub fn stride(self) -> usize {
        self.size.width + 1
    }

    /// Entries in one integral image.
    pub fn plane(self) -> usize {
        self.stride() * (self.size.height + 1)
    }

    pub fn entries(self) -> usize {
        self.plane() * if self.kind == FeatureKind::HaarTilted { 2 } else { 1 }
    }

    pub fn entry(self, x: usize, y: usize, tilted: bool) -> usize {
        usize::from(tilted) * self.plane() + y * self.stride() + x
    }
}
