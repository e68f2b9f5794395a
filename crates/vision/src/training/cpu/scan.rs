//! A cascade on one tile: a row of windows at a time, until so few are left that each goes on alone.

use crate::geometry::Size;
use crate::runtime::simd::lanes_of;
use crate::training::engine::Survivors;
use crate::training::integrals::{Integrals, Lanes, inner_area};
use crate::training::stage::FlatCascade;
use crate::training::tiles::{MiningTile, TILE_SIDE};
use crate::training::{Backgrounds, FeatureKind};

/// A row of windows costs about as much as this many lone ones.
const LONE_WINDOWS: u32 = 2;

pub(super) struct TileScanner<'a> {
    cascade: &'a FlatCascade,
    window: Size,
    pixels: Vec<u8>,
    blended: Vec<u16>,
    integrals: Integrals,
}

impl<'a> TileScanner<'a> {
    pub fn new(cascade: &'a FlatCascade, window: Size) -> Self {
        Self { cascade, window, pixels: Vec::new(), blended: Vec::new(), integrals: Integrals::new(cascade.layout) }
    }

    #[inline(always)]
    pub fn scan(&mut self, backgrounds: &Backgrounds, tile: &MiningTile) -> Survivors {
        let width = tile.draw(backgrounds, self.window, &mut self.pixels, &mut self.blended);
        self.integrals.fill(&self.pixels, width);
        let mut survivors = [0; TILE_SIDE];
        for (row, survivors) in survivors[..tile.rows as usize].iter_mut().enumerate() {
            *survivors = self.scan_row(row * self.cascade.layout.stride(), u32::MAX >> (32 - tile.columns));
        }
        survivors
    }

    #[inline(always)]
    fn scan_row(&self, start: usize, mut alive: u32) -> u32 {
        let (sums, mut normalisers) = (&self.integrals.sums[start..], [1.0_f32; TILE_SIDE]);
        if self.cascade.layout.kind != FeatureKind::Lbp {
            let spreads: [f64; TILE_SIDE] = self.integrals.spreads(start, self.window);
            let (flat_up_to, mut textured) = (100.0 * inner_area(self.window) * inner_area(self.window), 0);
            for lane in 0..TILE_SIDE {
                textured |= u32::from(spreads[lane] > flat_up_to) << lane;
                normalisers[lane] = 1.0 / (spreads[lane] as f32).sqrt();
            }
            alive &= textured;
        }
        let mut next = 0;
        while let Some(stage) = self.cascade.stages.get(next).filter(|_| alive.count_ones() > LONE_WINDOWS) {
            let mut passed = 0;
            for (lane, &sum) in self.cascade.sums(stage, Lanes::adjacent(sums), &normalisers).iter().enumerate() {
                passed |= u32::from(sum >= stage.threshold) << lane;
            }
            alive &= passed;
            next += 1;
        }
        for lane in lanes_of(if next < self.cascade.stages.len() { alive } else { 0 }) {
            if !self.cascade.passes(next, Lanes::adjacent(&sums[lane..]), normalisers[lane]) {
                alive &= !(1 << lane);
            }
        }
        alive
    }
}
