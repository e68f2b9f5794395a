//! Which pictures are likely to overlap, in time that grows about linearly with their number.
//!
//! The descriptors of all pictures go into a few random trees, which halve them again and again so that like ones stay
//! together. A descriptor that has a clear twin in its leaf votes for that pair of pictures.

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::runtime::simd::vectorized;

const TREES: u64 = 4;
const LEAF: usize = 32;
/// Each picture is tried with this many others at a time.
pub const CANDIDATES: usize = 5;

/// A descriptor, the picture that it is from, and the group that picture is in.
pub struct Word<'a> {
    pub row: &'a [u8; 128],
    pub picture: usize,
    pub group: usize,
}

/// For each group, the likeliest pairs that lead out of it and that `is_wanted`. The first of a pair has the lower number.
pub fn likely_pairs(words: &[Word], seed: u64, is_wanted: impl Fn(&[usize; 2]) -> bool) -> Vec<[usize; 2]> {
    let grow = |tree: u64| {
        let mut order: Vec<(i32, &Word)> = words.iter().map(|word| (0, word)).collect();
        split(&mut order, fastrand::Rng::with_seed(seed.wrapping_mul(TREES).wrapping_add(tree)))
    };
    let mut votes = BTreeMap::<[usize; 2], u64>::new();
    for (pair, weight) in (0..TREES).into_par_iter().flat_map_iter(grow).collect::<Vec<_>>() {
        *votes.entry(pair).or_default() += weight;
    }
    let mut ranked: Vec<_> = votes.into_iter().filter(|(pair, _)| is_wanted(pair)).collect();
    ranked.sort_by_key(|&(_, weight)| std::cmp::Reverse(weight));
    let (groups, mut counts) = (
        BTreeMap::from_iter(words.iter().map(|word| (word.picture, word.group))),
        BTreeMap::<_, (usize, usize)>::new(),
    );
    groups.values().for_each(|&group| counts.entry(group).or_default().0 += 1);
    let mut is_among_best = |picture: usize| {
        let (members, taken) = counts.entry(groups[&picture]).or_default();
        *taken += 1;
        // A group meets others along its edge, which grows as the root of its size.
        *taken <= CANDIDATES * members.isqrt()
    };
    ranked.into_iter().map(|(pair, _)| pair).filter(|&[a, b]| is_among_best(a) | is_among_best(b)).collect()
}

/// Halves `words` along the line between two of them until they are leaves, and returns the votes of those.
fn split(words: &mut [(i32, &Word)], mut rng: fastrand::Rng) -> Vec<([usize; 2], u64)> {
    if words.len() <= LEAF {
        return vectorized!({ vote(words) });
    }
    let [a, b] = [(); 2].map(|()| words[rng.u32(..words.len() as u32) as usize].1.row);
    let line: [i16; 128] = std::array::from_fn(|at| i16::from(a[at]) - i16::from(b[at]));
    vectorized!({
        for (along, word) in words.iter_mut() {
            *along = 0;
            for (&value, &step) in word.row.iter().zip(&line) {
                *along = along.wrapping_add(i32::from(value).wrapping_mul(step.into()));
            }
        }
    });
    let middle = words.len() / 2;
    words.select_nth_unstable_by_key(middle, |word| word.0);
    let ((low, high), other) = (words.split_at_mut(middle), rng.fork());
    let (mut votes, more) = match middle > 64 * LEAF {
        true => rayon::join(|| split(low, rng), || split(high, other)),
        false => (split(low, rng), split(high, other)),
    };
    votes.extend(more);
    votes
}

#[inline(always)]
fn vote(leaf: &[(i32, &Word)]) -> Vec<([usize; 2], u64)> {
    // For each word, its three least squared distances, with the pictures at those.
    let mut nearest = [[(i32::MAX, 0); 3]; LEAF];
    for (index, (_, own)) in leaf.iter().enumerate() {
        for (other_index, (_, other)) in leaf[..index].iter().enumerate() {
            if own.group == other.group {
                continue;
            }
            let mut distance = 0_i32;
            for (&a, &b) in own.row.iter().zip(other.row) {
                let difference = i32::from(i16::from(a).wrapping_sub(b.into()));
                distance = distance.wrapping_add(difference.wrapping_mul(difference));
            }
            for (at, picture) in [(index, other.picture), (other_index, own.picture)] {
                if let Some(rank) = nearest[at].iter().position(|known| distance < known.0) {
                    nearest[at].copy_within(rank..2, rank + 1);
                    nearest[at][rank] = (distance, picture);
                }
            }
        }
    }
    // Unrelated descriptors in one leaf are about this far apart.
    const UNRELATED: i32 = 120_000;
    let votes = leaf.iter().zip(nearest).filter_map(|((_, word), [(first, picture), _, (third, _)])| {
        let clearness = 1.0 - f64::from(first) / f64::from(third.clamp(1, UNRELATED));
        (clearness > 0.3)
            .then(|| ([word.picture.min(picture), word.picture.max(picture)], (clearness.powi(4) * 1e3) as u64))
    });
    votes.collect()
}
