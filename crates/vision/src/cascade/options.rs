use crate::Result;
use crate::detection::check_search;
use crate::geometry::Size;

/// How a [`Detector`](super::Detector) searches. The defaults are OpenCV's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The ratio between the sizes searched, at least 1.001. Larger is faster and misses more. Default 1.1.
    pub scale_factor: f64,
    /// A detection needs more windows than this to agree. 0 returns every window, ungrouped. Default 3.
    pub min_neighbors: u32,
    /// The smallest box to search for. Small boxes are most of the work: twice the cascade's window halves it.
    pub min_size: Size,
    /// The largest box to search for.
    pub max_size: Option<Size>,
    /// Equalises the histogram first, which helps on dim pictures.
    pub equalize: bool,
    /// When no size is within the limits, searches the one nearest to `min_size`, as OpenCV does.
    pub nearest_scale: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            scale_factor: 1.1,
            min_neighbors: 3,
            min_size: Size::default(),
            max_size: None,
            equalize: false,
            nearest_scale: false,
        }
    }
}

impl Options {
    pub(super) fn check(&self) -> Result<()> {
        check_search(self.scale_factor, self.min_size, self.max_size.filter(|_| !self.nearest_scale))
    }
}
