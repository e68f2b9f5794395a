//! Gauss-Newton steps on the distances in the scene, with Tukey's weights.

use nalgebra::{Matrix3, SMatrix, SVector, Vector2, Vector3};

use super::guess::{Guess, Pair};
use crate::geometry::{Homography, Point};

/// A homography between coordinates centred on one match, where it is well conditioned and its last entry can stay 1.
pub struct Map {
    from: Vector2<f64>,
    to: Vector2<f64>,
    matrix: Matrix3<f64>,
}

impl From<Guess> for Map {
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

impl Map {
    /// `None` for a point on or behind the horizon.
    #[inline]
    pub fn project(&self, [x, y]: Point) -> Option<Projection> {
        let point = Vector3::new(x - self.from.x, y - self.from.y, 1.0);
        let image = self.matrix * point;
        let nearness = 1.0 / image.z;
        (image.z > 1e-6).then(|| Projection { scaled: point * nearness, image: image.xy() * nearness })
    }

    /// The projection of a pair that misses by less than `cutoff`, by how much it misses, and `1 - (miss / cutoff)²`.
    #[inline]
    pub fn inlier(&self, pair: &Pair, cutoff: f64) -> Option<(Projection, Vector2<f64>, f64)> {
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
    pub fn support(&self, pairs: &[Pair], cutoff: f64) -> f64 {
        pairs.iter().filter_map(|pair| self.inlier(pair, cutoff)).map(|(_, _, close)| close * close * close).sum()
    }

    /// The middle one of the inliers' misses.
    pub fn median_miss(&self, pairs: &[Pair], cutoff: f64) -> f64 {
        let mut misses: Vec<_> = pairs.iter().filter_map(|pair| Some(self.inlier(pair, cutoff)?.1.norm())).collect();
        misses.sort_by(f64::total_cmp);
        misses.get(misses.len() / 2).copied().unwrap_or(cutoff)
    }

    /// Takes one step for each cutoff.
    pub fn refined(mut self, pairs: &[Pair], cutoffs: impl IntoIterator<Item = f64>) -> Self {
        for cutoff in cutoffs {
            let Some(step) = self.step(pairs, cutoff) else { break };
            self.matrix += Matrix3::from_row_iterator(step.iter().copied().chain([0.0]));
        }
        self
    }

    fn step(&self, pairs: &[Pair], cutoff: f64) -> Option<SVector<f64, 8>> {
        // The normal equations are 3x3 blocks of the points' outer products, weighted by 1, -x, -y or x² + y².
        let (mut blocks, mut sides) = ([Matrix3::zeros(); 4], [Vector3::zeros(); 3]);
        for pair in pairs {
            let Some((Projection { scaled, image }, miss, closeness)) = self.inlier(pair, cutoff) else { continue };
            // Large keypoints are placed less exactly.
            let weighted = scaled * (closeness * closeness / f64::from(pair.size));
            let outer = weighted * scaled.transpose();
            for (block, factor) in blocks.iter_mut().zip([1.0, -image.x, -image.y, image.norm_squared()]) {
                *block += outer * factor;
            }
            for (side, factor) in sides.iter_mut().zip([miss.x, miss.y, -miss.dot(&image)]) {
                *side += weighted * factor;
            }
        }
        let normal = SMatrix::<f64, 8, 8>::from_fn(|row, column| {
            let block =
                [[Some(0), None, Some(1)], [None, Some(0), Some(2)], [Some(1), Some(2), Some(3)]][row / 3][column / 3];
            block.map_or(0.0, |block: usize| blocks[block][(row % 3, column % 3)])
        });
        Some(normal.cholesky()?.solve(&SVector::from_fn(|row, _| sides[row / 3][row % 3])))
    }

    pub fn to_homography(&self) -> Option<Homography> {
        let shift = |by: Vector2<f64>| Matrix3::new(1.0, 0.0, by.x, 0.0, 1.0, by.y, 0.0, 0.0, 1.0);
        Homography::from_matrix(&(shift(self.to) * self.matrix * shift(-self.from)))
    }
}
