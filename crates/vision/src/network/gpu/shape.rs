//! How much of a map one group computes.

use crate::geometry::Size;
use crate::network::graph::{LANES, Source, Unit};

pub const TILE_COLUMNS: usize = 32;

/// Small groups do more work in all, but end sooner if large ones would leave part of the device idle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Large,
    Small,
}

impl Shape {
    pub const ALL: [Self; 2] = [Self::Large, Self::Small];

    pub fn rows(self) -> usize {
        match self {
            Self::Large => 16,
            Self::Small => 8,
        }
    }

    pub fn channels(self) -> usize {
        match self {
            Self::Large => LANES,
            Self::Small => LANES / 2,
        }
    }

    /// How many share a multiprocessor. With more, a thread has too few registers.
    pub fn resident_groups(self) -> usize {
        match self {
            Self::Large => 3,
            Self::Small => 4,
        }
    }

    /// The first units have large maps, so small groups would only lengthen their compilation.
    pub fn suits(self, unit: &Unit) -> bool {
        self == Self::Large || !(unit.pools || unit.source == Source::Stem)
    }

    /// A tile's outer pixels only feed the filter.
    pub fn tiles(self, map: Size) -> usize {
        map.width.div_ceil(TILE_COLUMNS - 2) * map.height.div_ceil(self.rows() - 2)
    }
}
