use super::*;
use crate::Error;

/// Variations on a few themes, so that there are near neighbours and many ties.
fn bit_rows(count: usize, seed: u64) -> Vec<[u8; 64]> {
    let mut random = fastrand::Rng::with_seed(seed);
    let row = |_| {
        let mut row = [0; 64];
        match random.u64(0..42) {
            40 => {}
            41 => row.fill(255),
            theme => fastrand::Rng::with_seed(theme).fill(&mut row),
        }
        (0..random.u32(0..4) * 25).for_each(|_| row[random.u8(0..64) as usize] ^= 1 << random.u8(0..8));
        row
    };
    (0..count).map(row).collect()
}

fn number_rows(count: usize, seed: u64) -> Vec<[f32; 64]> {
    bit_rows(count, seed).into_iter().map(|row| row.map(|byte| f32::from(byte) / 300.0 - 0.4)).collect()
}

fn bits_apart(a: &[u8], b: &[u8]) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a ^ b).count_ones()).sum::<u32>() as f32
}

/// `distance` is `None` for a pair that the search should discard.
fn by_definition(
    queries: usize,
    trains: usize,
    distance: impl Fn(usize, usize) -> Option<f32>,
) -> Vec<[Option<Match>; 2]> {
    let two_nearest = |query: usize| {
        let pair = |train: usize| Some(Match::new(query as u32, train as u32, distance(query, train)?));
        let mut all: Vec<_> = (0..trains).filter_map(pair).collect();
        all.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        [0, 1].map(|rank| all.get(rank).copied())
    };
    (0..queries).map(two_nearest).collect()
}

const COUNTS: [(usize, usize); 7] = [(0, 5), (5, 0), (1, 1), (3, 2), (257, 17), (33, 2051), (301, 263)];

#[test]
fn binary_searches_follow_their_definitions() {
    for device in devices() {
        for (search, threshold) in [(Search::Exact, 128.0), (Search::Saccadic, 24.0)] {
            let options = MatchOptions { search, saccade_threshold: 24, ..Default::default() };
            let mut matcher = Matcher::new(options, &device).unwrap();
            for (queries, trains) in COUNTS {
                let (a, b) = (bit_rows(queries, 1), bit_rows(trains, 2));
                let expected = by_definition(queries, trains, |i, j| {
                    (bits_apart(&a[i][..16], &b[j][..16]) <= threshold).then(|| bits_apart(&a[i], &b[j]))
                });
                let found = matcher.two_nearest(&Descriptors::Freak(a), &Descriptors::Freak(b)).unwrap();
                assert!(found == expected, "{search:?} of {queries} by {trains} on {device:?}");
            }
        }
    }
}

#[test]
fn the_euclidean_search_follows_its_definition() {
    for (queries, trains) in COUNTS {
        let (a, b) = (number_rows(queries, 1), number_rows(trains, 2));
        let expected = by_definition(queries, trains, |i, j| {
            Some(a[i].iter().zip(&b[j]).fold(0.0, |sum, (a, b)| sum + (a - b) * (a - b)).sqrt())
        });
        let (a, b) = (Descriptors::Surf(a), Descriptors::Surf(b));
        let found = on_all(|device| Matcher::new(Default::default(), device).unwrap().two_nearest(&a, &b).unwrap());
        assert!(found == expected, "{queries} by {trains}");
    }
}

/// With rows of all 0 and all 255, which are as far apart as bytes can be.
fn byte_rows(count: usize, seed: u64) -> Vec<[u8; 128]> {
    bit_rows(count, seed)
        .into_iter()
        .map(|row| std::array::from_fn(|at| row[if at < 64 { at } else { at * 7 % 61 }]))
        .collect()
}

#[test]
fn searches_of_128_bytes_or_numbers_follow_their_definition() {
    for (queries, trains) in COUNTS {
        let (a, b) = (byte_rows(queries, 1), byte_rows(trains, 2));
        let square =
            |i: usize, j: usize| a[i].iter().zip(&b[j]).map(|(&a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
        let mut expected = by_definition(queries, trains, |i, j| Some(square(i, j) as f32));
        expected.as_flattened_mut().iter_mut().flatten().for_each(|pair| pair.distance = pair.distance.sqrt());
        let as_numbers = |rows: &[[u8; 128]]| Descriptors::Numbers(rows.iter().map(|row| row.map(f32::from)).collect());
        for [a, b] in [[as_numbers(&a), as_numbers(&b)], [Descriptors::Sift(a), Descriptors::Sift(b)]] {
            let found = on_all(|device| Matcher::new(Default::default(), device).unwrap().two_nearest(&a, &b).unwrap());
            assert!(found == expected, "{queries} by {trains}");
        }
    }
}

#[test]
fn matches_pass_the_ratio_test_and_the_cross_check() {
    let bits = [(301, 3), (90, 4)].map(|(count, seed)| Descriptors::Freak(bit_rows(count, seed)));
    let numbers = [(301, 3), (90, 4)].map(|(count, seed)| Descriptors::Surf(number_rows(count, seed)));
    let bytes = [(301, 3), (90, 4)].map(|(count, seed)| Descriptors::Sift(byte_rows(count, seed)));
    for [query, train] in [&bits, &numbers, &bytes] {
        let mut plain = Matcher::new(Default::default(), &Device::cpu()).unwrap();
        let (forward, backward) = (plain.two_nearest(query, train).unwrap(), plain.two_nearest(train, query).unwrap());
        let counts = [(1.0, false), (0.7, false), (0.7, true)].map(|(ratio, cross_check)| {
            let passes = |[best, second]: &[Option<Match>; 2]| {
                let is_clear = |best: &Match| ratio == 1.0 || best.distance < ratio * second.unwrap().distance;
                let is_mutual = |best: &Match| backward[best.train as usize][0].unwrap().train == best.query;
                best.filter(|best| is_clear(best) && (!cross_check || is_mutual(best)))
            };
            let options = MatchOptions { ratio, cross_check, ..Default::default() };
            let found = on_all(|device| Matcher::new(options.clone(), device).unwrap().matches(query, train).unwrap());
            assert_eq!(found.pairs, forward.iter().filter_map(passes).collect::<Vec<_>>());
            found.pairs.len()
        });
        assert!(counts[0] == 301 && counts[1] < 250 && (10..counts[1]).contains(&counts[2]), "{counts:?}");
    }
}

#[test]
fn the_saccade_reports_what_it_discards_and_loses() {
    let (a, b) = (bit_rows(200, 5), bit_rows(70, 6));
    let discarded = a.iter().flat_map(|a| b.iter().filter(|b| bits_apart(&a[..16], &b[..16]) > 5.0)).count();
    let (a, b) = (Descriptors::Freak(a), Descriptors::Freak(b));
    let run = |search, saccade_threshold| {
        let options = MatchOptions { search, saccade_threshold, count_lost: true, ..Default::default() };
        on_all(|device| Matcher::new(options.clone(), device).unwrap().matches(&a, &b).unwrap())
    };
    let (exact, lenient, strict) = (run(Search::Exact, 0), run(Search::Saccadic, 128), run(Search::Saccadic, 5));
    assert_eq!((exact.saccade, lenient.saccade), (None, Some(Saccade { discarded: 0.0, lost: Some(0) })));
    assert_eq!(lenient.pairs, exact.pairs);
    let lost = exact.pairs.iter().filter(|pair| !strict.pairs.contains(pair)).count();
    assert!(lost > 0);
    assert_eq!(strict.saccade, Some(Saccade { discarded: discarded as f64 / 14_000.0, lost: Some(lost) }));
}

#[test]
fn a_long_search_goes_in_rounds() {
    // More than one round on a device of two compute units.
    let (query, train) = (Descriptors::Freak(bit_rows(4200, 7)), Descriptors::Freak(bit_rows(16_500, 8)));
    let options = MatchOptions { search: Search::Saccadic, ..Default::default() };
    on_all(|device| Matcher::new(options.clone(), device).unwrap().two_nearest(&query, &train).unwrap());
}

#[test]
fn unusable_descriptors_are_refused() {
    let (bits, numbers) = (Descriptors::Freak(bit_rows(2, 1)), Descriptors::Surf(number_rows(2, 1)));
    let mut matcher = Matcher::new(Default::default(), &Device::cpu()).unwrap();
    let too_many = Descriptors::Freak(vec![[0; 64]; crate::features::matching::MAX_DESCRIPTORS + 1]);
    let not_finite = Descriptors::Surf(vec![[f32::NAN; 64]]);
    for (a, b) in
        [(&bits, &numbers), (&Descriptors::None, &Descriptors::None), (&numbers, &not_finite), (&bits, &too_many)]
    {
        assert!(matches!(matcher.matches(a, b), Err(Error::InvalidInput(_))));
    }
    let mut saccadic =
        Matcher::new(MatchOptions { search: Search::Saccadic, ..Default::default() }, &Device::cpu()).unwrap();
    assert!(matches!(saccadic.matches(&numbers, &numbers), Err(Error::InvalidOption(_))));
}
