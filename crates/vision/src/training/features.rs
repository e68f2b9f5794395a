//! The features that a window offers, and where each reads its integral images.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::FeatureKind;
use super::layout::IntegralLayout;
use crate::cascade::model::corners;
use crate::geometry::{Rect, Size};

/// A grid of equal cells, and which of them count against the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Pattern {
    EdgeX,
    EdgeY,
    LineX,
    LineY,
    WideLineX,
    WideLineY,
    Diagonal,
    Centre,
    Lbp,
}

impl Pattern {
    /// Columns and rows of cells.
    fn grid(self) -> (i32, i32) {
        match self {
            Self::EdgeX => (2, 1),
            Self::EdgeY => (1, 2),
            Self::LineX => (3, 1),
            Self::LineY => (1, 3),
            Self::WideLineX => (4, 1),
            Self::WideLineY => (1, 4),
            Self::Diagonal => (2, 2),
            Self::Centre | Self::Lbp => (3, 3),
        }
    }

    /// The boxes, in cells, that count against the whole grid, and the weight that makes up for their smaller area.
    fn inner(self) -> (&'static [[i32; 4]], u16) {
        match self {
            Self::EdgeX => (&[[1, 0, 1, 1]], 2),
            Self::EdgeY => (&[[0, 1, 1, 1]], 2),
            Self::LineX => (&[[1, 0, 1, 1]], 3),
            Self::LineY => (&[[0, 1, 1, 1]], 3),
            Self::WideLineX => (&[[1, 0, 2, 1]], 2),
            Self::WideLineY => (&[[0, 1, 1, 2]], 2),
            Self::Diagonal => (&[[0, 0, 1, 1], [1, 1, 1, 1]], 2),
            Self::Centre | Self::Lbp => (&[[1, 1, 1, 1]], 9),
        }
    }
}

/// The patterns of a kind of feature, and whether each is tilted.
fn patterns(kind: FeatureKind) -> Vec<(Pattern, bool)> {
    use Pattern::*;
    let (upright, tilted): (&[_], &[_]) = match kind {
        FeatureKind::Haar => (&[EdgeX, EdgeY, LineX, LineY, Diagonal], &[]),
        FeatureKind::HaarTilted => (
            &[EdgeX, EdgeY, LineX, LineY, Diagonal, WideLineX, WideLineY, Centre],
            &[EdgeX, EdgeY, LineX, LineY, WideLineX, WideLineY],
        ),
        FeatureKind::Lbp => (&[Lbp], &[]),
    };
    upright.iter().map(|&pattern| (pattern, false)).chain(tilted.iter().map(|&pattern| (pattern, true))).collect()
}

/// A pattern at a place and size in the window. A tilted one hangs from its top corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Feature {
    pub pattern: Pattern,
    pub tilted: bool,
    pub x: u8,
    pub y: u8,
    pub cell_width: u8,
    pub cell_height: u8,
}

/// A feature as entries of the integral images.
///
/// LBP: the 4x4 corners of the cells, row by row. Haar: four corners for each box, the whole first, then
/// [`Self::WEIGHT`] and [`Self::HAS_THIRD_BOX`].
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Probe(pub [u16; 16]);

impl Probe {
    pub const WEIGHT: usize = 12;
    pub const HAS_THIRD_BOX: usize = 13;
}

impl Feature {
    /// The point that lies `across` and `down` from the feature's corner, along its own axes.
    fn point(self, across: i32, down: i32) -> (i32, i32) {
        let (x, y) = (i32::from(self.x), i32::from(self.y));
        if self.tilted { (x + across - down, y + across + down) } else { (x + across, y + down) }
    }

    /// The boxes of a Haar feature in pixels, with their weights, as a cascade file lists them.
    pub fn boxes(self) -> impl Iterator<Item = (Rect, i32)> {
        let ((columns, rows), (inner, weight)) = (self.pattern.grid(), self.pattern.inner());
        let (cell_width, cell_height) = (i32::from(self.cell_width), i32::from(self.cell_height));
        let cells = [([0, 0, columns, rows], -1)].into_iter().chain(inner.iter().map(move |&at| (at, weight.into())));
        cells.map(move |([column, row, columns, rows], weight)| {
            let (x, y) = self.point(column * cell_width, row * cell_height);
            (Rect::new(x, y, columns * cell_width, rows * cell_height), weight)
        })
    }

    /// Whether the pool of `kind` for `window` holds this feature.
    pub fn belongs_to(self, kind: FeatureKind, window: Size) -> bool {
        let places = self.places(window);
        patterns(kind).contains(&(self.pattern, self.tilted))
            && self.cell_width.min(self.cell_height) > 0
            && places.intersection(Rect::new(self.x.into(), self.y.into(), 1, 1)).is_some()
    }

    /// Where the corner may be, for a feature of this pattern and size to lie in the window.
    fn places(self, window: Size) -> Rect {
        let (columns, rows) = self.pattern.grid();
        let (across, down) = (columns * i32::from(self.cell_width), rows * i32::from(self.cell_height));
        let (left, width, height) = if self.tilted { (down, across + down, across + down) } else { (0, across, down) };
        Rect::new(left, 0, window.width as i32 - width + 1, window.height as i32 - height + 1)
    }

    pub fn probe(self, layout: IntegralLayout) -> Probe {
        let entry = |(x, y): (i32, i32)| layout.entry(x as usize, y as usize, self.tilted) as u16;
        if self.pattern == Pattern::Lbp {
            let (width, height) = (i32::from(self.cell_width), i32::from(self.cell_height));
            return Probe(std::array::from_fn(|at| entry(self.point(at as i32 % 4 * width, at as i32 / 4 * height))));
        }
        let mut probe = Probe::zeroed();
        for (entries, (rect, _)) in probe.0.chunks_mut(4).zip(self.boxes()) {
            entries.copy_from_slice(&corners(rect, self.tilted).map(entry));
        }
        let (inner, weight) = self.pattern.inner();
        probe.0[Probe::WEIGHT] = weight;
        probe.0[Probe::HAS_THIRD_BOX] = u16::from(inner.len() == 2);
        probe
    }
}

/// Every feature of a kind that fits a window.
pub(super) struct FeaturePool {
    /// Each pattern at each size, with its places.
    shapes: Vec<(Feature, Rect)>,
}

impl FeaturePool {
    pub fn new(kind: FeatureKind, window: Size) -> Self {
        let mut shapes = Vec::new();
        for (pattern, tilted) in patterns(kind) {
            for cell_height in 1..=window.height as u8 {
                for cell_width in 1..=window.width as u8 {
                    let shape = Feature { pattern, tilted, x: 0, y: 0, cell_width, cell_height };
                    shapes.push((shape, shape.places(window)));
                }
            }
        }
        shapes.retain(|(_, places)| places.area() > 0);
        Self { shapes }
    }

    pub fn len(&self) -> u64 {
        self.shapes.iter().map(|(_, places)| places.area()).sum()
    }

    /// All of the features, or if there are more than `limit`, one at random from each of `limit` equal runs.
    pub fn choose(&self, limit: usize, random: &mut fastrand::Rng) -> Vec<Feature> {
        let total = self.len();
        let count = total.min(limit as u64);
        let (mut shape, mut first) = (0, 0);
        let features = (0..count).map(|run| {
            let index = random.u64(run * total / count..(run + 1) * total / count);
            while index >= first + self.shapes[shape].1.area() {
                first += self.shapes[shape].1.area();
                shape += 1;
            }
            let ((feature, places), place) = (self.shapes[shape], (index - first) as i32);
            Feature { x: (places.x + place % places.width) as u8, y: (place / places.width) as u8, ..feature }
        });
        features.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pools_have_their_well_known_sizes() {
        let kinds = [FeatureKind::Haar, FeatureKind::HaarTilted, FeatureKind::Lbp];
        assert_eq!(kinds.map(|kind| FeaturePool::new(kind, Size::new(24, 24)).len()), [162_336, 261_600, 8464]);
    }

    #[test]
    fn chosen_features_are_distinct_balanced_and_inside_the_window() {
        for (window, limit) in [(Size::new(9, 7), usize::MAX), (Size::new(128, 128), 3000)] {
            let pool = FeaturePool::new(FeatureKind::HaarTilted, window);
            let features = pool.choose(limit, &mut fastrand::Rng::with_seed(1));
            assert_eq!(features.len() as u64, pool.len().min(limit as u64));
            assert!(features.windows(2).all(|pair| pair[0] != pair[1]));
            for feature in features {
                assert!(feature.belongs_to(FeatureKind::HaarTilted, window), "{feature:?}");
                assert!(!feature.belongs_to(FeatureKind::Lbp, window));
                assert_eq!(feature.boxes().map(|(rect, weight)| rect.area() as i32 * weight).sum::<i32>(), 0);
            }
        }
    }
}
