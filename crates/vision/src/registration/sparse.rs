//! Least squares over many pictures, each of which is tied to only a few others.
//!
//! Pictures are numbered by a breadth-first walk (reverse Cuthill-McKee), which keeps each row of the normal matrix
//! short. Cholesky's factor has no entry before a row's first, so only that much is stored and worked on.

/// The most numbers in an equation: the unknowns of two pictures, those that all share, and the residual.
pub const MAX_TERMS: usize = 18;

/// The normal equations of one pair of pictures.
pub struct PairSums {
    terms: usize,
    products: [[f64; MAX_TERMS]; MAX_TERMS],
}

impl PairSums {
    /// For equations of `terms` numbers.
    pub fn new(terms: usize) -> Self {
        Self { terms, products: [[0.0; MAX_TERMS]; MAX_TERMS] }
    }

    /// `equation` has the slopes of the first picture's unknowns, the second's and the shared ones, then the residual.
    #[inline]
    pub fn add(&mut self, equation: &[f64; MAX_TERMS], weight: f64) {
        for (row, products) in self.products[..self.terms].iter_mut().enumerate() {
            let factor = weight * equation[row];
            products[..=row].iter_mut().zip(equation).for_each(|(sum, term)| *sum += factor * term);
        }
    }
}

/// Normal equations with `own` unknowns for each picture, and some that all pictures share.
#[derive(Clone)]
pub struct System {
    own: usize,
    /// The first unknown of each picture. The shared ones come last.
    firsts: Vec<usize>,
    /// For each row, its first column and where that is in `values`.
    rows: Vec<(usize, usize)>,
    values: Vec<f64>,
    target: Vec<f64>,
}

/// The values of the unknowns.
pub struct Solution(System);

impl System {
    /// Empty equations, to which only the sums of `pairs` may be added.
    pub fn new(pictures: usize, own: usize, shared: usize, pairs: impl Iterator<Item = [usize; 2]>) -> Self {
        let neighbours = neighbours(pictures, pairs);
        let mut firsts = vec![0; pictures];
        narrow_order(&neighbours).iter().enumerate().for_each(|(rank, &picture)| firsts[picture] = own * rank);
        let mut rows = vec![(0, 0); pictures * own + shared];
        for (&first, others) in firsts.iter().zip(&neighbours) {
            let earliest = others.iter().fold(first, |earliest, &other| earliest.min(firsts[other]));
            rows[first..first + own].fill((earliest, 0));
        }
        let mut length = 0;
        for (row, (column, start)) in rows.iter_mut().enumerate() {
            (*start, length) = (length, length + row + 1 - *column);
        }
        Self { own, firsts, values: vec![0.0; length], target: vec![0.0; rows.len()], rows }
    }

    fn entry(&mut self, row: usize, column: usize) -> &mut f64 {
        let (first, start) = self.rows[row.max(column)];
        &mut self.values[start + row.min(column) - first]
    }

    pub fn add(&mut self, pair: [usize; 2], sums: &PairSums) {
        let own = pair.iter().flat_map(|&picture| self.firsts[picture]..self.firsts[picture] + self.own);
        let unknowns: Vec<usize> = own.chain(self.firsts.len() * self.own..self.rows.len()).collect();
        for (row, &unknown) in unknowns.iter().enumerate() {
            self.target[unknown] += sums.products[unknowns.len()][row];
            for (&other, product) in unknowns[..=row].iter().zip(sums.products[row]) {
                *self.entry(unknown, other) += product;
            }
        }
    }

    /// Draws unknown `index` of a picture, or of the shared ones, towards 0.
    pub fn hold(&mut self, picture: Option<usize>, index: usize, weight: f64) {
        let unknown = index + picture.map_or(self.firsts.len() * self.own, |picture| self.firsts[picture]);
        *self.entry(unknown, unknown) += weight;
    }

    /// `None` if the equations leave an unknown open.
    pub fn solve(mut self) -> Option<Solution> {
        for (row, &(first, start)) in self.rows.iter().enumerate() {
            let (done, rest) = self.values.split_at_mut(start);
            let (factors, pivot) = rest[..=row - first].split_at_mut(row - first);
            for column in first..row {
                let (other_first, other_start) = self.rows[column];
                let (other, from) = (&done[other_start..=other_start + column - other_first], first.max(other_first));
                let known =
                    dot(&factors[from - first..column - first], &other[from - other_first..column - other_first]);
                factors[column - first] = (factors[column - first] - known) / other[column - other_first];
            }
            pivot[0] = Some(pivot[0] - dot(factors, factors)).filter(|square| *square > 0.0)?.sqrt();
            self.target[row] = (self.target[row] - dot(factors, &self.target[first..row])) / pivot[0];
        }
        for (row, &(first, start)) in self.rows.iter().enumerate().rev() {
            let value = self.target[row] / self.values[start + row - first];
            self.target[row] = value;
            let earlier = self.target[first..row].iter_mut().zip(&self.values[start..]);
            earlier.for_each(|(target, factor)| *target -= factor * value);
        }
        self.target.iter().all(|value| value.is_finite()).then_some(Solution(self))
    }
}

impl Solution {
    pub fn of(&self, picture: usize) -> &[f64] {
        &self.0.target[self.0.firsts[picture]..][..self.0.own]
    }

    pub fn shared(&self) -> &[f64] {
        &self.0.target[self.0.firsts.len() * self.0.own..]
    }

    pub fn largest(&self) -> f64 {
        self.0.target.iter().fold(0.0, |largest, value| value.abs().max(largest))
    }
}

/// In four running sums, which do not wait for each other.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest), mut sums) = (a.as_chunks::<4>(), b.as_chunks::<4>(), [0.0; 4]);
    a.iter().zip(b).for_each(|(a, b)| (0..4).for_each(|lane| sums[lane] += a[lane] * b[lane]));
    a_rest.iter().zip(b_rest).fold((sums[0] + sums[1]) + (sums[2] + sums[3]), |sum, (a, b)| sum + a * b)
}

/// For each picture, those that it is paired with.
pub fn neighbours(pictures: usize, pairs: impl Iterator<Item = [usize; 2]>) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); pictures];
    for [a, b] in pairs {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    neighbours
}

/// An order in which neighbours are close together.
fn narrow_order(neighbours: &[Vec<usize>]) -> Vec<usize> {
    let walk = |start: usize, is_seen: &mut [bool]| {
        let (mut order, mut next) = (vec![start], 0);
        is_seen[start] = true;
        while let Some(&picture) = order.get(next) {
            order.extend(neighbours[picture].iter().filter(|&&other| !std::mem::replace(&mut is_seen[other], true)));
            next += 1;
        }
        order
    };
    let (mut order, mut is_explored, mut is_listed) =
        (Vec::new(), vec![false; neighbours.len()], vec![false; neighbours.len()]);
    for start in 0..neighbours.len() {
        if !is_explored[start] {
            // A walk ends at a far corner, which is the best place to start one.
            let corner = walk(start, &mut is_explored).pop().unwrap_or(start);
            order.extend(walk(corner, &mut is_listed).into_iter().rev());
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shuffled_grid_is_solved_exactly_in_little_memory() {
        let (mut rng, mut names) = (fastrand::Rng::with_seed(1), Vec::from_iter(0..200));
        rng.shuffle(&mut names);
        let steps =
            (0..200).flat_map(|at| [(at % 10 < 9).then_some([at, at + 1]), (at < 190).then_some([at, at + 10])]);
        let pairs: Vec<[usize; 2]> = steps.flatten().map(|pair| pair.map(|at| names[at])).collect();
        let (truth, shared) = (Vec::from_iter((0..200).map(|_| [rng.f64(), rng.f64()])), 0.7);
        let mut system = System::new(200, 2, 1, pairs.iter().copied());
        assert!(system.values.len() < 400 * 25);
        assert!(system.clone().solve().is_none());
        for &[a, b] in &pairs {
            let mut sums = PairSums::new(6);
            for _ in 0..4 {
                let mut equation: [f64; MAX_TERMS] = std::array::from_fn(|_| rng.f64() - 0.5);
                equation[5] = dot(&equation[..5], &[&truth[a][..], &truth[b], &[shared]].concat());
                sums.add(&equation, 1.0 + rng.f64());
            }
            system.add([a, b], &sums);
        }
        let solution = system.solve().unwrap();
        assert!((solution.shared()[0] - shared).abs() < 1e-9);
        assert!((0..400).all(|at| (solution.of(at / 2)[at % 2] - truth[at / 2][at % 2]).abs() < 1e-9));
    }
}
