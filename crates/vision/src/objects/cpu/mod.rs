//! The CPU's engine.

mod clusters;
mod descriptors;
mod pairs;
mod search;

use rayon::prelude::*;

use self::clusters::Labels;
use self::descriptors::Samples;
use self::search::BoxSearch;
use super::codebook::{Cluster, Clustering, Codebook};
use super::copies::{Part, Repeats};
use super::engine::{Colour, ObjectEngine, Reference};
use super::grid::{PairOffset, SampleGrid};
use super::search::{ScoredBox, SoughtView};
use super::windows::CellBox;
use crate::Result;
use crate::pixels::{Input, Tones};

#[derive(Default)]
pub(super) struct CpuObjects {
    samples: Samples,
    labels: Labels,
    /// Laid out as the labels are.
    weights: Vec<i8>,
    /// One for each thread that compares views.
    spare_labels: Vec<Labels>,
    search: BoxSearch,
}

impl ObjectEngine for CpuObjects {
    fn load(&mut self, _: Input) -> Result<()> {
        Ok(())
    }

    fn describe(&mut self, picture: Input, grid: SampleGrid) -> Result<()> {
        self.samples.describe(picture.on_host(Tones::Colour, &mut None)?, grid);
        Ok(())
    }

    fn colours(&mut self) -> Result<&[Colour]> {
        Ok(&self.samples.colours)
    }

    fn cluster(&mut self, problem: &Clustering) -> Result<Vec<Cluster>> {
        Ok(clusters::k_means(&self.samples, problem))
    }

    fn count_pairs(&mut self, codebook: Codebook, pairs: &[PairOffset], weights: &[i8]) -> Result<Vec<u32>> {
        Labels::pad(weights, self.samples.grid, &mut self.weights);
        self.labels.quantise(&self.samples, codebook);
        Ok(pairs::count_weighted(&self.labels, codebook.clusters.len(), pairs, &self.weights))
    }

    fn compare(&mut self, views: &[Reference], weights: &[i8]) -> Result<Vec<u32>> {
        Labels::pad(weights, self.samples.grid, &mut self.weights);
        self.spare_labels.resize_with(rayon::current_num_threads(), Labels::default);
        let batches = views.par_chunks(views.len().div_ceil(self.spare_labels.len())).zip(&mut self.spare_labels);
        let (samples, weights) = (&self.samples, &self.weights);
        let scores = batches.flat_map_iter(|(views, labels)| {
            views.iter().map(move |view| {
                labels.quantise(samples, view.codebook);
                let counts = pairs::count_weighted(labels, view.codebook.clusters.len(), view.pairs, weights);
                pairs::likeness(&counts[..=view.shares.len()], view.shares)
            })
        });
        Ok(scores.collect())
    }

    fn search(
        &mut self,
        targets: &[SoughtView],
        windows: &[CellBox],
        candidates: usize,
        scores: Option<&mut Vec<u32>>,
    ) -> Result<Vec<ScoredBox>> {
        let [target] = targets else { unreachable!("the CPU searches for one view at a time") };
        self.labels.quantise(&self.samples, target.codebook());
        let scanned = self.search.scan(&self.labels, target, windows);
        scores.into_iter().for_each(|scores| scanned.clone_into(scores));
        let seeds = self.search.choose_seeds(windows, candidates);
        let mut fits = self.search.refine(target, &seeds);
        fits.resize(candidates, ScoredBox::default());
        Ok(fits)
    }

    /// Only the last view's histograms are kept.
    fn views_per_search(&self) -> usize {
        1
    }

    fn compare_strips(&mut self, targets: &[SoughtView], boxes: &[Part]) -> Result<Vec<Repeats>> {
        Ok(boxes.par_iter().map(|it| self.search.compare_strips(&targets[0], it.whole)).collect())
    }

    fn rate(&mut self, targets: &[SoughtView], parts: &[Part]) -> Result<Vec<ScoredBox>> {
        let of_one_box = parts.par_chunk_by(|a, b| a.whole == b.whole);
        Ok(of_one_box.flat_map_iter(|parts| self.search.rate_parts(&targets[0], parts)).collect())
    }

    fn saw_colour(&self) -> Result<bool> {
        Ok(!self.samples.is_grey)
    }
}
