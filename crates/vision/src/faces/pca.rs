//! Principal components by subspace iteration from a random start (Halko, Martinsson and Tropp, "Finding structure with
//! randomness", 2011). No covariance matrix is formed, so time and memory grow only in proportion to the pictures.

use nalgebra::{DMatrix, DMatrixViewMut, DVector, SymmetricEigen};
use rayon::prelude::*;

use super::progress::StepCounter;
use crate::Result;
use crate::runtime::simd::vectorized;

const ITERATIONS: usize = 3;
/// Extra directions, which make the last wanted ones converge.
const OVERSAMPLING: usize = 16;
/// The pieces of work are of fixed sizes, so that sums do not depend on the number of threads.
const BLOCK_PICTURES: usize = 128;
const STRIP_PIXELS: usize = 256;
/// Components with less than this share of the first one's variance are rounding noise.
const MIN_VARIANCE: f64 = 1e-5;

/// The steps of [`StepCounter`] that one analysis takes.
pub(super) const STEPS: usize = 2 * ITERATIONS + 1;

pub(super) struct Components {
    /// A column of unit length for each component, the strongest first.
    pub axes: DMatrix<f32>,
    /// A column of coefficients for each picture.
    pub scores: DMatrix<f32>,
}

/// Pictures end to end, and what to subtract from each.
pub(super) struct Pictures<'a> {
    pub pixels: &'a [u8],
    pub mean: &'a [f32],
}

impl Pictures<'_> {
    /// At most `count` components, or `None` if the pictures are all the same.
    pub fn components(&self, count: usize, seed: u64, progress: &mut StepCounter) -> Result<Option<Components>> {
        let (area, mut rng) = (self.mean.len(), fastrand::Rng::with_seed(seed));
        let width = (count + OVERSAMPLING).min(area).min(self.pixels.len() / area);
        let mut directions = DMatrix::from_fn(area, width, |_, _| rng.f32() - 0.5);
        for _ in 0..ITERATIONS {
            let scores = self.project(&directions);
            progress.step()?;
            let Some(orthonormal) = orthonormalize(&self.combine(&scores)) else { return Ok(None) };
            directions = orthonormal;
            progress.step()?;
        }
        let scores = self.project(&directions);
        progress.step()?;
        let (variances, turn) = sorted_eigen(gram(&scores.transpose()));
        let kept = variances.iter().take(count).take_while(|&&variance| variance > MIN_VARIANCE * variances[0]).count();
        let turn = turn.columns(0, kept).map(|weight| weight as f32);
        Ok((kept > 0).then(|| Components { scores: turn.transpose() * scores, axes: directions * turn }))
    }

    /// Some pixels of a block of pictures, less the mean, with a column for each picture.
    fn centred(&self, block: &[u8], first_pixel: usize, pixels: usize) -> DMatrix<f32> {
        let (pictures, mean) = (block.chunks(self.mean.len()), &self.mean[first_pixel..][..pixels]);
        let mut centred = DMatrix::zeros(pixels, pictures.len());
        vectorized!({
            for (values, picture) in centred.as_mut_slice().chunks_mut(pixels).zip(pictures) {
                for ((value, &pixel), mean) in values.iter_mut().zip(&picture[first_pixel..]).zip(mean) {
                    *value = f32::from(pixel) - mean;
                }
            }
        });
        centred
    }

    /// Each picture's products with the directions.
    fn project(&self, directions: &DMatrix<f32>) -> DMatrix<f32> {
        let (area, rows) = (self.mean.len(), directions.transpose());
        let mut scores = DMatrix::zeros(rows.nrows(), self.pixels.len() / area);
        let blocks = scores.as_mut_slice().par_chunks_mut(BLOCK_PICTURES * rows.nrows());
        blocks.zip(self.pixels.par_chunks(BLOCK_PICTURES * area)).for_each(|(scores, block)| {
            let mut scores = DMatrixViewMut::from_slice(scores, rows.nrows(), block.len() / area);
            for first_pixel in (0..area).step_by(STRIP_PIXELS) {
                let pixels = STRIP_PIXELS.min(area - first_pixel);
                scores.gemm(1.0, &rows.columns(first_pixel, pixels), &self.centred(block, first_pixel, pixels), 1.0);
            }
        });
        scores
    }

    /// For each row of `scores`, the sum of the pictures with those weights.
    fn combine(&self, scores: &DMatrix<f32>) -> DMatrix<f32> {
        let (area, weights) = (self.mean.len(), scores.transpose());
        let strip = |first_pixel: usize| {
            let mut sums = DMatrix::zeros(STRIP_PIXELS.min(area - first_pixel), weights.ncols());
            for (index, block) in self.pixels.chunks(BLOCK_PICTURES * area).enumerate() {
                let block = self.centred(block, first_pixel, sums.nrows());
                sums.gemm(1.0, &block, &weights.rows(index * BLOCK_PICTURES, block.ncols()), 1.0);
            }
            sums
        };
        let strips: Vec<_> = (0..area).into_par_iter().step_by(STRIP_PIXELS).map(strip).collect();
        DMatrix::from_fn(area, weights.ncols(), |pixel, column| {
            strips[pixel / STRIP_PIXELS][(pixel % STRIP_PIXELS, column)]
        })
    }
}

/// The products of each two columns.
pub(super) fn gram(matrix: &DMatrix<f32>) -> DMatrix<f64> {
    let matrix = matrix.map(f64::from);
    matrix.transpose() * matrix
}

/// Orthonormal columns with the same span, less the directions that are only rounding noise.
fn orthonormalize(columns: &DMatrix<f32>) -> Option<DMatrix<f32>> {
    let (squares, turn) = sorted_eigen(gram(columns));
    let rank = squares.iter().take_while(|&&square| square > MIN_VARIANCE.powi(2) * squares[0]).count();
    let turn = DMatrix::from_fn(turn.nrows(), rank, |row, column| turn[(row, column)] / squares[column].sqrt());
    (rank > 0).then(|| (columns.map(f64::from) * turn).map(|weight| weight as f32))
}

/// The eigenvalues of a symmetric matrix from the largest down, and their eigenvectors as columns.
pub(super) fn sorted_eigen(matrix: DMatrix<f64>) -> (DVector<f64>, DMatrix<f64>) {
    let SymmetricEigen { eigenvalues, eigenvectors } = SymmetricEigen::new(matrix);
    let mut order: Vec<usize> = (0..eigenvalues.len()).collect();
    order.sort_by(|&a, &b| eigenvalues[b].total_cmp(&eigenvalues[a]));
    (eigenvalues.select_rows(&order), eigenvectors.select_columns(&order))
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;

    #[test]
    fn components_are_the_eigenvectors_of_the_covariance() {
        let (area, count, mut rng) = (300, 400, fastrand::Rng::with_seed(1));
        let patterns = DMatrix::from_fn(area, 40, |_, column| (rng.f32() - 0.5) * 150.0 / (1 + column) as f32);
        let mixed = patterns * DMatrix::from_fn(40, count, |_, _| rng.f32() - 0.5);
        let pixels: Vec<u8> = mixed.iter().map(|value| (value + 128.0) as u8).collect();
        let pictures = Pictures { pixels: &pixels, mean: &vec![128.0; area] };
        let go_on = &mut |_| ControlFlow::Continue(());
        let found = pictures.components(8, 0, &mut StepCounter::new(STEPS, go_on)).unwrap().unwrap();

        let centred = pictures.centred(&pixels, 0, area);
        let (_, exact) = sorted_eigen(gram(&centred.transpose()));
        for (found, exact) in found.axes.map(f64::from).column_iter().zip(exact.column_iter()) {
            assert!((found.dot(&exact).abs() - 1.0).abs() < 1e-3);
        }
        assert_eq!(found.axes.ncols(), 8);
        assert!((found.axes.transpose() * centred - found.scores).amax() < 0.01);
    }
}
