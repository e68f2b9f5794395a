//! Pictures as indices into a list of at most 256 colours.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::sheet::{Sheet, with_alpha};

const MAX_COLOURS: usize = 256;
pub(super) const CLEAR: [u8; 4] = [0; 4];

pub(super) struct Indexed {
    /// RGBA.
    pub colours: Vec<[u8; 4]>,
    pub indices: Vec<u8>,
}

impl Indexed {
    /// If the input had a palette, and one still holds every pixel exactly.
    pub fn like_input(sheet: &Sheet) -> Option<Self> {
        if !sheet.origin.has_palette || sheet.raster.depth > 8 {
            return None;
        }
        let rgba = with_alpha(sheet.raster.clone().into_colour());
        Self::of(rgba.bytes.as_chunks().0, 1.0)
    }

    /// With the commonest colours, if those are the exact colours of `share` of the pixels. Any other pixel gets the
    /// nearest. So painting on a picture that had a palette leaves nearly all the rest of it as it was.
    pub fn of(pixels: &[[u8; 4]], share: f64) -> Option<Self> {
        let runs = || pixels.chunk_by(|a, b| a == b);
        let mut counts = HashMap::<[u8; 4], usize>::new();
        runs().for_each(|run| *counts.entry(run[0]).or_default() += run.len());
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_unstable_by_key(|&(colour, count)| (colour != CLEAR, Reverse(count), colour));
        let commonest = &counts[..counts.len().min(MAX_COLOURS)];
        if (commonest.iter().map(|(_, count)| count).sum::<usize>() as f64) < share * pixels.len() as f64 {
            return None;
        }
        // Neighbouring indices for similar colours compress better.
        let mut colours: Vec<_> = commonest.iter().map(|(colour, _)| *colour).collect();
        colours.sort_unstable_by_key(|&colour| (colour[3], colour.map(u32::from).iter().sum::<u32>(), colour));
        let nearest = |to: [u8; 4]| {
            let distance = |from: [u8; 4]| (0..3).map(|it| u32::from(from[it].abs_diff(to[it])).pow(2)).sum::<u32>();
            (0..colours.len()).min_by_key(|&index| (colours[index][3] != to[3], distance(colours[index]))).unwrap_or(0)
                as u8
        };
        let index_of: HashMap<_, _> = counts.iter().map(|&(colour, _)| (colour, nearest(colour))).collect();
        let indices = runs().flat_map(|run| std::iter::repeat_n(index_of[&run[0]], run.len())).collect();
        Some(Self { colours, indices })
    }

    /// The input's bits if they still suffice, and else 8.
    pub fn bits(&self, sheet: &Sheet) -> u32 {
        sheet
            .origin
            .packed_bits
            .filter(|&bits| 8_u32.is_multiple_of(bits) && self.colours.len() <= 1 << bits)
            .unwrap_or(8)
    }

    pub fn rgb(&self) -> Vec<[u8; 3]> {
        self.colours.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }
}
