//! The estimator on the CPU.

mod blur;
mod shifts;
mod sums;
mod warp;

use std::cell::RefCell;

use rayon::prelude::*;

pub use self::shifts::correlate;
use self::sums::Row;
use self::warp::StepInputs;
use super::equations::{BANDS, MAX_BAND_ROWS, MOMENTS, PARTIALS, SLICES};
use super::pyramid::{Pyramid, Template};
use super::search::DirectSearch;
use crate::Result;
use crate::pixels::{CpuGrey, Input};

/// Fewer tiles than this are not worth handing to another thread.
const TILES_PER_TASK: usize = 24;

thread_local! {
    static ROWS: RefCell<Vec<Row>> = RefCell::new(bytemuck::zeroed_vec(BANDS * MAX_BAND_ROWS + 2));
}

#[derive(Default)]
pub struct Cpu {
    grey: CpuGrey,
    light: Vec<u16>,
    tiles: Vec<[f32; MOMENTS]>,
}

impl Cpu {
    pub fn load(&mut self, pyramid: &mut Pyramid, picture: Input, response: Option<&[u16; 256]>) -> Result<()> {
        blur::build(pyramid, self.grey.load(picture)?, response, &mut self.light);
        Ok(())
    }

    pub fn run(&mut self, search: &mut DirectSearch, from: Template, to: &Pyramid) {
        while let Some(stage) = search.current() {
            let mask = from.mask.map(|mask| &mask.host[..]);
            let step = StepInputs { state: &search.state, stage, from: &from.picture.host, mask, to: &to.host };
            let across = stage.tiles_across as usize;
            self.tiles.resize(stage.tiles as usize, [0.0; MOMENTS]);
            let rows = self.tiles.par_chunks_mut(across).with_min_len(TILES_PER_TASK.div_ceil(across));
            rows.enumerate().for_each(|(row, tiles)| {
                ROWS.with_borrow_mut(|scratch| {
                    fearless_simd::dispatch!(crate::runtime::simd::level(), simd => step.sum_tiles(simd, row, scratch, tiles));
                });
            });
            search.advance(&total(&self.tiles));
        }
    }
}

/// Adds up the tiles in the order that a GPU does.
fn total(tiles: &[[f32; MOMENTS]]) -> [f32; MOMENTS] {
    let add = |sum: [f32; MOMENTS], more: &[f32; MOMENTS]| std::array::from_fn(|moment| sum[moment] + more[moment]);
    let mut slices = [[0.0; MOMENTS]; SLICES];
    for first in 0..tiles.len().min(PARTIALS) {
        let partial = tiles[first..].iter().step_by(PARTIALS).fold([0.0; MOMENTS], add);
        slices[first % SLICES] = add(slices[first % SLICES], &partial);
    }
    slices.iter().fold([0.0; MOMENTS], add)
}
