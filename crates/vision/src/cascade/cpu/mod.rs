//! Scanning on the CPU.
//!
//! Each thread takes a band of one level and works through it in tiles that stay in cache, from resizing to the last
//! stage. The integral images are 16 bits wide and wrap, which is exact for nearly every feature and puts twice as
//! many windows in a vector; a larger box is summed in pieces. Early stages run on neighbouring windows, straight from
//! the tile. Once most lanes are dead, the survivors wait in a queue until there is a vector of them, and their
//! patches are transposed so that late stages also run on full vectors, without gathers.
//!
//! After stage 0, Haar windows first go through a [`sieve`], and only the few that it leaves meet the exact stages.

mod band;
mod contrast;
mod high_product;
mod lanes;
mod program;
mod repack;
mod resize;
mod row;
mod sieve;
mod squares;
mod tile;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::Cascade;
use super::plan::{Candidate, MAX_CANDIDATES, Plan, check_candidate_count};
use crate::pixels::{CpuGrey, Image, Input, equalize_in_place};
use crate::{Device, Error, Result};
use band::{Band, BandScanner};
use program::Programs;

/// Bounds a tile's height, and so its memory.
const MAX_BAND_ROWS: usize = 256;

pub(super) struct CpuScanner {
    device: Device,
    programs: Programs,
    grey: CpuGrey,
    threads: Vec<BandScanner>,
}

impl CpuScanner {
    pub fn new(cascade: &Cascade, device: &Device) -> Self {
        Self { device: device.clone(), programs: Programs::new(cascade), grey: CpuGrey::default(), threads: Vec::new() }
    }

    /// The candidates, in any order.
    pub fn scan(&mut self, picture: Input, plan: &Plan, equalize: bool) -> Result<Vec<Candidate>> {
        let scanners = self.run(picture, plan, equalize, true)?;
        Ok(scanners.iter().flat_map(|scanner| &scanner.candidates).copied().collect())
    }

    /// How many windows were visited, entered each stage and passed the last.
    pub fn count(&mut self, picture: Input, plan: &Plan, equalize: bool) -> Result<Vec<u64>> {
        let stages = self.programs.cascade.stages();
        let scanners = self.run(picture, plan, equalize, false)?;
        Ok((0..stages + 2).map(|index| scanners.iter().map(|scanner| scanner.counts[index]).sum()).collect())
    }

    /// Returns the threads that took part.
    fn run(&mut self, picture: Input, plan: &Plan, equalize: bool, sifts: bool) -> Result<&[BandScanner]> {
        let grey = self.grey.load(picture)?;
        let mut equalized = equalize.then(|| grey.to_image());
        equalized.iter_mut().for_each(|image| equalize_in_place(image.pixels_mut()));
        let grey = equalized.as_ref().map_or(grey, Image::view);

        let bands = bands(plan, rayon::current_num_threads());
        let threads = rayon::current_num_threads().min(bands.len());
        self.threads.resize_with(threads.max(self.threads.len()), BandScanner::default);
        let (next_band, found) = (AtomicUsize::new(0), AtomicUsize::new(0));
        self.threads[..threads].par_iter_mut().with_max_len(1).for_each(|scanner| {
            scanner.reset(&self.programs, sifts);
            while found.load(Relaxed) <= MAX_CANDIDATES
                && self.device.check_stop().is_ok()
                && let Some(band) = bands.get(next_band.fetch_add(1, Relaxed))
            {
                let before = scanner.candidates.len();
                scanner.scan(&self.programs, grey, plan, band);
                found.fetch_add(scanner.candidates.len() - before, Relaxed);
            }
        });
        check_candidate_count(found.into_inner())?;
        if next_band.into_inner() < bands.len() {
            return Err(Error::Cancelled);
        }
        Ok(&self.threads[..threads])
    }
}

/// Cuts the levels into several bands for each thread, largest first. Tall bands repeat fewer rows of the tables.
fn bands(plan: &Plan, threads: usize) -> Vec<Band> {
    const MIN_BAND_ROWS: usize = 12;
    let windows: usize = plan.levels.iter().map(|level| level.grid.area()).sum();
    let mut bands = Vec::new();
    for (index, level) in plan.levels.iter().enumerate() {
        let most_rows = (windows / (6 * threads) / level.grid.width).clamp(MIN_BAND_ROWS, MAX_BAND_ROWS / level.step);
        let (height, count) = (level.grid.height, level.grid.height.div_ceil(most_rows));
        bands.extend(
            (0..count).map(|band| Band { level: index, rows: band * height / count..(band + 1) * height / count }),
        );
    }
    bands.sort_by_key(|band| std::cmp::Reverse(band.rows.len() * plan.levels[band.level].grid.width));
    bands
}
