//! Least squares with a banded matrix, and with each unknown held between two limits.

/// An unknown meets only those that are fewer than this many places from it.
pub const BAND: usize = 24;
/// The interior-point search ends when the limits distort the cost by less than this share of it...
const TOLERANCE: f64 = 1e-5;
/// ...which takes about 12 steps.
const MAX_STEPS: usize = 40;

/// The cost `x' H x / 2 - b' x`, where `H` is positive definite.
pub struct Quadratic {
    /// Each row of `H`, from the diagonal rightwards.
    pub rows: Vec<[f64; BAND]>,
    /// `b`.
    pub targets: Vec<f64>,
}

impl Quadratic {
    pub fn zeros(unknowns: usize) -> Self {
        Self { rows: vec![[0.0; BAND]; unknowns], targets: vec![0.0; unknowns] }
    }

    pub fn minimum(&self) -> Vec<f64> {
        solve(self.rows.clone(), self.targets.clone())
    }

    /// The minimum among those `x` with `|x[i]| <= limits[i]`. Every limit must be above 0.
    ///
    /// This is the primal-dual interior-point method (Nocedal and Wright, "Numerical Optimization", section 16.6),
    /// whose time hardly depends on how many limits are met.
    pub fn minimum_within(&self, limits: &[f64]) -> Vec<f64> {
        let free = self.minimum();
        if free.iter().zip(limits).all(|(x, limit)| x.abs() <= *limit) {
            return free;
        }
        // No `x` within the limits costs more than `x = 0` does, and that is this much more than the free minimum.
        let scale = dot(&free, &self.targets) / 2.0;
        let walls = 2.0 * limits.len() as f64;
        let mut x = vec![0.0; limits.len()];
        // How hard the lower and the upper limit push on each unknown.
        let mut forces: Vec<[f64; 2]> = limits.iter().map(|limit| [scale / walls / limit; 2]).collect();
        let mut last_reach = 0.0_f64;
        for _ in 0..MAX_STEPS {
            let gaps: Vec<[f64; 2]> = x.iter().zip(limits).map(|(x, limit)| [limit + x, limit - x]).collect();
            let (distortion, slope) = (dot(gaps.as_flattened(), forces.as_flattened()), self.slope(&x));
            let excess =
                x.iter().zip(&free).zip(&slope).map(|((x, free), slope)| (x - free) * slope).sum::<f64>() / 2.0;
            if last_reach > 0.9 && distortion < TOLERANCE * excess + 1e-14 * scale {
                break;
            }
            // After a full step, the barrier that keeps `x` off the limits can be lowered further.
            let barrier = distortion / walls * (1.0 - last_reach).powi(2).clamp(0.03, 0.5);
            let (mut rows, mut downhill) = (self.rows.clone(), slope);
            for (((row, downhill), gap), force) in rows.iter_mut().zip(&mut downhill).zip(&gaps).zip(&forces) {
                row[0] += force[0] / gap[0] + force[1] / gap[1];
                *downhill = barrier / gap[0] - barrier / gap[1] - *downhill;
            }
            let step = solve(rows, downhill);

            let (mut force_steps, mut fastest_fall) = (forces.clone(), 0.0_f64);
            for ((force_step, gap), step) in force_steps.iter_mut().zip(&gaps).zip(&step) {
                for (side, gap_step) in [*step, -step].into_iter().enumerate() {
                    let force = force_step[side];
                    force_step[side] = (barrier - force * gap_step) / gap[side] - force;
                    fastest_fall = fastest_fall.max(-gap_step / gap[side]).max(-force_step[side] / force);
                }
            }
            // Gaps and forces must stay above 0.
            last_reach = (0.995 / fastest_fall).min(1.0);
            add_scaled(&mut x, last_reach, &step);
            add_scaled(forces.as_flattened_mut(), last_reach, force_steps.as_flattened());
        }
        x
    }

    /// The cost's gradient at `x`.
    fn slope(&self, x: &[f64]) -> Vec<f64> {
        let mut slope: Vec<f64> = self.targets.iter().map(|target| -target).collect();
        for (index, row) in self.rows.iter().enumerate() {
            slope[index] += dot(row, &x[index..]);
            add_scaled(&mut slope[index + 1..], x[index], &row[1..]);
        }
        slope
    }
}

/// Gaussian elimination, which needs no pivoting for a positive definite matrix.
fn solve(mut rows: Vec<[f64; BAND]>, mut values: Vec<f64>) -> Vec<f64> {
    for index in 0..rows.len() {
        // With zeros behind the pivot's row, every update has one length, and is done in whole vectors.
        let mut pivot = [0.0; 2 * BAND];
        pivot[..BAND].copy_from_slice(&rows[index]);
        let (inverse, value) = (1.0 / pivot[0], values[index]);
        for (below, row) in (1..BAND).zip(&mut rows[index + 1..]) {
            let factor = pivot[below] * inverse;
            add_scaled(row, -factor, &pivot[below..below + BAND]);
            values[index + below] -= factor * value;
        }
    }
    for (index, row) in rows.iter().enumerate().rev() {
        values[index] = (values[index] - dot(&row[1..], &values[index + 1..])) / row[0];
    }
    values
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[inline(always)]
fn add_scaled(sums: &mut [f64], factor: f64, terms: &[f64]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_move_within_the_limits_lowers_the_cost() {
        for (seed, unknowns, room) in [(1, 1, 0.01), (2, 23, 0.01), (3, 100, 0.05), (4, 100, 1e-7), (5, 100, 1e3)] {
            let (mut rng, mut cost) = (fastrand::Rng::with_seed(seed), Quadratic::zeros(unknowns));
            for first in 0..unknowns {
                let term: Vec<f64> = (first..unknowns.min(first + BAND)).map(|_| rng.f64() - 0.5).collect();
                for (place, weight) in term.iter().enumerate() {
                    add_scaled(&mut cost.rows[first + place], *weight, &term[place..]);
                }
                cost.rows[first][0] += 0.1;
                cost.targets[first] = rng.f64() - 0.5;
            }
            let limits: Vec<f64> = (0..unknowns).map(|_| room * (0.5 + rng.f64())).collect();
            let x = cost.minimum_within(&limits);
            assert!(x.iter().zip(&limits).all(|(x, limit)| x.abs() <= *limit));
            // A convex cost cannot fall further than its tangent plane does.
            let fall: f64 = cost.slope(&x).iter().zip(&x).zip(&limits).map(|((s, x), l)| s * x + s.abs() * l).sum();
            assert!(fall < 1e-4, "seed {seed}: {fall}");
        }
    }
}
