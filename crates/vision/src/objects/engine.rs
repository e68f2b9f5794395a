//! The steps that each kind of device implements.

use super::codebook::{Cluster, Clustering, Codebook};
use super::copies::{Part, Repeats};
use super::grid::{PairOffset, SampleGrid};
use super::search::{ScoredBox, SoughtView};
use super::windows::CellBox;
use crate::Result;
use crate::pixels::Input;

/// Red, green, blue and alpha.
pub(super) type Colour = [u8; 4];

/// Whether a picture has no colour, whatever its format: decoders often give grey files as RGB.
pub(super) fn is_grey(colours: &[Colour]) -> bool {
    let tint = |tint: u32, &colour: &Colour| tint | u32::from_le_bytes(colour) ^ u32::from_le_bytes(colour) >> 8;
    colours.chunks(256).all(|colours| colours.iter().fold(0, tint) as u16 == 0)
}

/// How many views to give an engine at a time: enough to fill a GPU, within a bound on its memory.
pub(super) fn views_per_batch(grid: SampleGrid) -> usize {
    const SAMPLES: usize = 1 << 20;
    (SAMPLES / grid.samples_in_cells()).clamp(1, 64)
}

/// A view, as a whole picture is compared with it.
pub(super) struct Reference<'a> {
    pub codebook: Codebook<'a>,
    pub pairs: &'a [PairOffset],
    pub shares: &'a [u32],
}

/// Each step works on what the steps above it left on the device.
pub(super) trait ObjectEngine {
    /// Brings the picture to the device.
    fn load(&mut self, picture: Input) -> Result<()>;

    /// Reduces the loaded picture to `grid`, and describes each sample.
    fn describe(&mut self, picture: Input, grid: SampleGrid) -> Result<()>;

    /// The samples, row by row.
    fn colours(&mut self) -> Result<&[Colour]>;

    /// Runs k-means, and measures each cluster's radius.
    fn cluster(&mut self, problem: &Clustering) -> Result<Vec<Cluster>>;

    /// Two histograms: of the pairs whose ends both have positive `weights`, then of those with two negative ones. A
    /// pair counts as its first end's weight. Each histogram has one more bin, for pairs with an end in no cluster.
    fn count_pairs(&mut self, codebook: Codebook, pairs: &[PairOffset], weights: &[i8]) -> Result<Vec<u32>>;

    /// For each view, one minus half of the chi-squared distance from the first histogram of
    /// [`count_pairs`](Self::count_pairs), as a share.
    fn compare(&mut self, views: &[Reference], weights: &[i8]) -> Result<Vec<u32>>;

    /// For each target: scores the `windows` that suit it, takes the best `candidates` that are each in a place of
    /// their own (among equals the first, which is the smaller), and refines those. Returns that many fits for each.
    ///
    /// `scores` gets, for each target, the score of each window and then the score that a perfect one would have.
    fn search(
        &mut self,
        targets: &[SoughtView],
        windows: &[CellBox],
        candidates: usize,
        scores: Option<&mut Vec<u32>>,
    ) -> Result<Vec<ScoredBox>>;

    /// The most targets that one search takes.
    fn views_per_search(&self) -> usize;

    /// How alike the strips are within whole `boxes` that the last search, of these `targets`, has found.
    fn compare_strips(&mut self, targets: &[SoughtView], boxes: &[Part]) -> Result<Vec<Repeats>>;

    /// Scores parts of such boxes.
    fn rate(&mut self, targets: &[SoughtView], parts: &[Part]) -> Result<Vec<ScoredBox>>;

    /// Whether the picture of the last search had any colour.
    fn saw_colour(&self) -> Result<bool>;
}
