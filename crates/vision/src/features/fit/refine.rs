//! Gauss-Newton steps on the distances in the scene, with Tukey's weights.
//!
//! The sums of a step are in single precision, which only slows its convergence. The map itself is in double.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16};
use nalgebra::{Matrix3, SMatrix, SVector, Vector2, Vector3};

use super::guess::{Guess, PointPair};
use crate::geometry::{Homography, Point};
use crate::runtime::simd;

const LANES: usize = 16;

/// Pairs in the layout of vectors. The lanes past the last pair have no weight.
pub struct Blocks(Vec<PairBlock>);

#[derive(Clone, Copy, Default)]
struct PairBlock {
    from: [[f32; LANES]; 2],
    to: [[f32; LANES]; 2],
    weight: [f32; LANES],
}

impl Blocks {
    pub fn new(pairs: &[PointPair]) -> Self {
        let mut blocks = vec![PairBlock::default(); pairs.len().div_ceil(LANES)];
        for (index, pair) in pairs.iter().enumerate() {
            let (block, lane) = (&mut blocks[index / LANES], index % LANES);
            for axis in 0..2 {
                (block.from[axis][lane], block.to[axis][lane]) = (pair.from[axis], pair.to[axis]);
            }
            // Large keypoints are placed less exactly.
            block.weight[lane] = 1.0 / pair.size;
        }
        Self(blocks)
    }
}

/// A homography between coordinates centred on one match, where it is well conditioned and its last entry can stay 1.
pub struct FittedMap {
    from: Vector2<f64>,
    to: Vector2<f64>,
    matrix: Matrix3<f64>,
}

impl From<Guess> for FittedMap {
    fn from(Guess { from, to, rows: [x, y, depth] }: Guess) -> Self {
        let matrix = Matrix3::new(x[0], x[1], 0.0, y[0], y[1], 0.0, depth[0], depth[1], 1.0).cast();
        Self { from: Vector2::from(from).cast(), to: Vector2::from(to).cast(), matrix }
    }
}

/// Where a map puts a point.
pub struct Projection {
    /// The centred point over its depth, in homogeneous coordinates.
    scaled: Vector3<f64>,
    /// The centred result.
    image: Vector2<f64>,
}

impl FittedMap {
    /// `None` for a point on or behind the horizon.
    #[inline(always)]
    pub fn project(&self, [x, y]: Point) -> Option<Projection> {
        let point = Vector3::new(x - self.from.x, y - self.from.y, 1.0);
        let image = self.matrix * point;
        let nearness = 1.0 / image.z;
        (image.z > 1e-6).then(|| Projection { scaled: point * nearness, image: image.xy() * nearness })
    }

    /// Where `point` goes in the scene; `None` as for [`project`](Self::project).
    pub fn apply(&self, point: Point) -> Option<Point> {
        Some((self.project(point)?.image + self.to).into())
    }

    /// The projection of a pair that misses by less than `cutoff`, by how much it misses, and `1 - (miss / cutoff)²`.
    #[inline(always)]
    pub fn inlier(&self, pair: &PointPair, cutoff: f64) -> Option<(Projection, Vector2<f64>, f64)> {
        let projection = self.project(pair.from.map(f64::from))?;
        let miss = Vector2::from(pair.to).cast() - self.to - projection.image;
        let closeness = 1.0 - miss.norm_squared() * (1.0 / (cutoff * cutoff));
        (closeness > 0.0).then_some((projection, miss, closeness))
    }

    /// The derivatives at a projected point, row by row.
    pub fn slopes(&self, Projection { scaled, image }: &Projection) -> [[f64; 2]; 2] {
        let slope =
            |row: usize, column| (self.matrix[(row, column)] - image[row] * self.matrix[(2, column)]) * scaled.z;
        [0, 1].map(|row| [slope(row, 0), slope(row, 1)])
    }

    /// A count of inliers in which the closer count for more.
    pub fn support(&self, pairs: &[PointPair], cutoff: f64) -> f64 {
        pairs.iter().filter_map(|pair| self.inlier(pair, cutoff)).map(|(_, _, close)| close * close * close).sum()
    }

    /// The middle one of the inliers' misses.
    pub fn median_miss(&self, pairs: &[PointPair], cutoff: f64) -> f64 {
        let mut misses: Vec<_> = pairs.iter().filter_map(|pair| Some(self.inlier(pair, cutoff)?.1.norm())).collect();
        let middle = misses.len() / 2;
        if misses.is_empty() { cutoff } else { *misses.select_nth_unstable_by(middle, f64::total_cmp).1 }
    }

    /// Takes one step for each cutoff.
    pub fn refined(mut self, pairs: &Blocks, cutoffs: impl IntoIterator<Item = f64>) -> Self {
        for cutoff in cutoffs {
            let Some(step) = self.step(pairs, cutoff) else { break };
            self.matrix += Matrix3::from_row_iterator(step.iter().copied().chain([0.0]));
        }
        self
    }

    fn step(&self, pairs: &Blocks, cutoff: f64) -> Option<SVector<f64, 8>> {
        const BLOCK: [[Option<usize>; 3]; 3] =
            [[Some(0), None, Some(1)], [None, Some(0), Some(2)], [Some(1), Some(2), Some(3)]];
        const PRODUCT: [[usize; 3]; 3] = [[0, 1, 2], [1, 3, 4], [2, 4, 5]];
        let sums = dispatch!(simd::level(), simd => self.sums(simd, pairs, cutoff));
        let normal = SMatrix::<f64, 8, 8>::from_fn(|row, column| {
            BLOCK[row / 3][column / 3].map_or(0.0, |block| sums[6 * block + PRODUCT[row % 3][column % 3]])
        });
        Some(normal.cholesky()?.solve(&SVector::from_column_slice(&sums[24..32])))
    }

    /// The normal equations are 3x3 blocks of the points' outer products, weighted by 1, -x, -y or x² + y². These are
    /// the six distinct entries of each block, and then the right-hand side.
    #[inline(always)]
    fn sums<S: Simd>(&self, simd: S, pairs: &Blocks, cutoff: f64) -> [f64; 33] {
        let (m, zero) = (self.matrix.transpose().cast::<f32>().data.0, f32x16::splat(simd, 0.0));
        let (origin, target, cutoff) = (self.from.cast::<f32>(), self.to.cast::<f32>(), cutoff as f32);
        let mut sums = [zero; 33];
        for PairBlock { from, to, weight } in &pairs.0 {
            let x = f32x16::from_slice(simd, &from[0]) - origin[0];
            let y = f32x16::from_slice(simd, &from[1]) - origin[1];
            let depth = x * m[2][0] + y * m[2][1] + m[2][2];
            let is_in_front = depth.simd_gt(1e-6);
            let nearness = is_in_front.select((zero + 1.0) / depth, zero);
            let u = (x * m[0][0] + y * m[0][1] + m[0][2]) * nearness;
            let v = (x * m[1][0] + y * m[1][1] + m[1][2]) * nearness;
            let across = f32x16::from_slice(simd, &to[0]) - target[0] - u;
            let down = f32x16::from_slice(simd, &to[1]) - target[1] - v;
            let closeness = (zero + 1.0) - (across * across + down * down) * (1.0 / (cutoff * cutoff));
            let weight = closeness.simd_gt(0.0).select(closeness * closeness * f32x16::from_slice(simd, weight), zero);

            let (x, y) = (x * nearness, y * nearness);
            let [a, b, c] = [x * weight, y * weight, nearness * weight];
            let products = [a * x, a * y, a * nearness, b * y, b * nearness, c * nearness];
            let (radius, outward) = (u * u + v * v, across * u + down * v);
            for i in 0..6 {
                sums[i] += products[i];
                sums[6 + i] -= products[i] * u;
                sums[12 + i] -= products[i] * v;
                sums[18 + i] += products[i] * radius;
            }
            for i in 0..3 {
                let weighted = [a, b, c][i];
                sums[24 + i] += weighted * across;
                sums[27 + i] += weighted * down;
                sums[30 + i] -= weighted * outward;
            }
        }
        let mut totals = [0.0; 33];
        for (total, sum) in totals.iter_mut().zip(&sums) {
            // In one order on every kind of vector.
            let (low, high) = sum.split();
            let (low, high) = (low + high).split();
            let sum = low + high;
            *total = f64::from((sum[0] + sum[1]) + (sum[2] + sum[3]));
        }
        totals
    }

    pub fn to_homography(&self) -> Option<Homography> {
        let shift = |by: Vector2<f64>| Matrix3::new(1.0, 0.0, by.x, 0.0, 1.0, by.y, 0.0, 0.0, 1.0);
        Homography::from_matrix(&(shift(self.to) * self.matrix * shift(-self.from)))
    }
}
