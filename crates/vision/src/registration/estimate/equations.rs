//! Which sums make the normal equations, and in what order they are added.
//!
//! The slope of the residual along each parameter is a gradient times a monomial in x and y, so every entry of the
//! normal equations is made of moments: sums of `weight * a * b * x^i * y^j`. Down a column x is fixed, so the work for
//! each pixel is [`COLUMN_SUMS`] multiply-adds, and powers of x come in once for each tile. Every device adds in the
//! order that the constants here lay down, which makes their results the same bits.

use std::sync::LazyLock;

/// Offset, gain, then the eight parameters of motion.
pub const UNKNOWNS: usize = 10;
/// The lower triangle of the normal matrix, with the residual as one more row.
pub const ENTRIES: usize = entry(UNKNOWNS + 1, 0);

/// A tile is this many columns by [`BANDS`] runs of rows.
pub const TILE_WIDTH: usize = 32;
pub const BANDS: usize = 4;
pub const MAX_BAND_ROWS: usize = 16;
/// Tile `t` is added to partial sum `t % PARTIALS`, and partial sum `p` to slice `p % SLICES`.
pub const PARTIALS: usize = 512;
pub const SLICES: usize = 12;

/// Sums that describe the fit. They come first, both among the column sums and among the moments.
pub mod statistic {
    /// Pixels that both pictures show.
    pub const PIXELS: usize = 0;
    /// Their squared gradients.
    pub const ENERGY: usize = 1;
    /// Pixels, each counted from 0 if flat to 1 if it has a strong gradient.
    pub const TEXTURE: usize = 2;
    /// The same, times the agreement of the two gradients from -1 to 1.
    pub const AGREEMENT: usize = 3;
    /// The same, times the bits of the squared error, which are close to its logarithm.
    pub const LOG_ERROR: usize = 4;
    /// Three weighted products of the difference between the gradients: xx, xy and yy.
    pub const MISMATCH: usize = 5;
    pub const COUNT: usize = 8;
}

pub const COLUMN_SUMS: usize = statistic::COUNT + 33;
/// Rounded up to whole vectors of four.
pub const MOMENTS: usize = 84;
/// A moment that is always zero.
const NOTHING: u8 = MOMENTS as u8 - 1;

pub const fn entry(row: usize, column: usize) -> usize {
    row * (row + 1) / 2 + column
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Channel {
    GradientX,
    GradientY,
    One,
    Light,
    Residual,
}
use Channel::*;

/// A sign, a channel, and powers of x and y.
type Term = (i8, Channel, u8, u8);

const SLOPES: [&[Term]; UNKNOWNS + 1] = [
    &[(1, One, 0, 0)],
    &[(1, Light, 0, 0)],
    &[(1, GradientX, 0, 0)],
    &[(1, GradientY, 0, 0)],
    &[(1, GradientX, 1, 0), (1, GradientY, 0, 1)],
    &[(-1, GradientX, 0, 1), (1, GradientY, 1, 0)],
    &[(1, GradientX, 1, 0), (-1, GradientY, 0, 1)],
    &[(1, GradientX, 0, 1), (1, GradientY, 1, 0)],
    &[(-1, GradientX, 2, 0), (-1, GradientY, 1, 1)],
    &[(-1, GradientX, 1, 1), (-1, GradientY, 0, 2)],
    &[(1, Residual, 0, 0)],
];

/// The column sums after the statistics: two channels, and how many powers of y their product is summed with.
const PRODUCTS: [(Channel, Channel, u8); 15] = [
    (GradientX, GradientX, 3),
    (GradientX, GradientY, 4),
    (GradientY, GradientY, 5),
    (GradientX, One, 2),
    (GradientY, One, 3),
    (GradientX, Light, 2),
    (GradientY, Light, 3),
    (GradientX, Residual, 2),
    (GradientY, Residual, 3),
    (One, One, 1),
    (One, Light, 1),
    (One, Residual, 1),
    (Light, Light, 1),
    (Light, Residual, 1),
    (Residual, Residual, 1),
];

pub struct EquationTables {
    /// The column sum and the power of x that make each moment.
    pub moments: Vec<[u8; 2]>,
    /// The signs and moments that add up to each entry.
    pub entries: Vec<[(i8, u8); 4]>,
}

pub static TABLES: LazyLock<EquationTables> = LazyLock::new(|| {
    let mut moments: Vec<[u8; 2]> = (0..statistic::COUNT as u8).map(|sum| [sum, 0]).collect();
    let mut entries = Vec::new();
    for (row, column) in (0..=UNKNOWNS).flat_map(|row| (0..=row).map(move |column| (row, column))) {
        let mut terms = [(0, NOTHING); 4];
        let pairs = SLOPES[row].iter().flat_map(|a| SLOPES[column].iter().map(move |b| (a, b)));
        for (term, (a, b)) in terms.iter_mut().zip(pairs) {
            let earlier = PRODUCTS.iter().take_while(|product| (product.0, product.1) != (a.1.min(b.1), a.1.max(b.1)));
            let moment = [statistic::COUNT as u8 + earlier.map(|product| product.2).sum::<u8>() + a.3 + b.3, a.2 + b.2];
            let index = moments.iter().position(|known| *known == moment).unwrap_or_else(|| {
                moments.push(moment);
                moments.len() - 1
            });
            *term = (a.0 * b.0, index as u8);
        }
        entries.push(terms);
    }
    assert!(moments.len() <= NOTHING.into());
    EquationTables { moments, entries }
});

/// The entries of the normal equations.
pub fn assemble(moments: &[f32; MOMENTS]) -> [f32; ENTRIES] {
    let tables = &*TABLES;
    std::array::from_fn(|entry| {
        let terms = tables.entries[entry].iter();
        terms.fold(0.0, |sum, &(sign, moment)| sum + f32::from(sign) * moments[usize::from(moment)])
    })
}
