//! Nearest neighbours among descriptors, and the tests that turn them into matches.

mod cpu;
mod gpu;
mod matcher;
mod nearest;

pub(super) use cpu::CpuMatcher;
pub(super) use gpu::{GpuMatcher, OnDevice};
pub use matcher::Matcher;
pub use nearest::Match;
pub(super) use nearest::Metric;
use nearest::{Nearest, total_compared};

use crate::error::ensure;
use crate::{Error, Result};

/// The most descriptors on either side of a search.
pub(super) const MAX_DESCRIPTORS: usize = (1 << 22) - 1;

/// How neighbours are looked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, parse_err_ty = crate::Error)]
#[strum(parse_err_fn = crate::error::unknown_name::<Self>)]
#[non_exhaustive]
pub enum Search {
    /// Every pair is compared in full.
    #[default]
    Exact,
    /// FREAK only: a pair is discarded if its first 128 bits differ by more than
    /// [`saccade_threshold`](MatchOptions::saccade_threshold).
    Saccadic,
}

/// The settings of a [`Matcher`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchOptions {
    /// A match must be nearer than this share of the distance to the runner-up. 1 turns the test off.
    pub ratio: f32,
    /// Each descriptor of a match must be the other's nearest.
    pub cross_check: bool,
    /// How neighbours are looked for.
    pub search: Search,
    /// For the saccadic search, from 0 to 128. Lower is faster, and loses more matches.
    pub saccade_threshold: u32,
    /// Runs the exact search after a saccadic one, to count the matches [lost](Saccade::lost).
    pub count_lost: bool,
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self { ratio: 0.85, cross_check: true, search: Search::default(), saccade_threshold: 24, count_lost: false }
    }
}

impl MatchOptions {
    pub(super) fn check(&self) -> Result<()> {
        let Self { ratio, saccade_threshold, .. } = *self;
        ensure!(ratio > 0.0 && ratio <= 1.0, InvalidOption, "the ratio must be above 0 and at most 1, not {ratio}");
        ensure!(
            saccade_threshold <= 128,
            InvalidOption,
            "the saccade threshold must be 0 to 128, not {saccade_threshold}"
        );
        Ok(())
    }

    /// The metric for descriptors whose `exact` one is given.
    pub(super) fn metric(&self, exact: Metric) -> Result<Metric> {
        match (self.search, exact == Metric::Hamming) {
            (Search::Exact, _) => Ok(exact),
            (Search::Saccadic, true) => Ok(Metric::Saccadic(self.saccade_threshold)),
            (Search::Saccadic, false) => {
                Err(Error::InvalidOption("the saccadic search needs FREAK descriptors".into()))
            }
        }
    }

    /// Matches with `search`, which returns the pairs and how many candidates it compared in full.
    pub(super) fn report(
        &self,
        metric: Metric,
        candidates: u64,
        mut search: impl FnMut(Metric) -> Result<(Vec<Match>, u64)>,
    ) -> Result<Matches> {
        let is_saccadic = matches!(metric, Metric::Saccadic(_));
        // The exact search goes first, so that a GPU is left with the matches that are returned.
        let exact = (is_saccadic && self.count_lost).then(|| search(Metric::Hamming)).transpose()?;
        let (pairs, compared) = search(metric)?;
        let is_lost = |exact: &&Match| {
            pairs.binary_search_by_key(&(exact.query, exact.train), |pair| (pair.query, pair.train)).is_err()
        };
        let saccade = is_saccadic.then(|| Saccade {
            discarded: (candidates - compared) as f64 / candidates.max(1) as f64,
            lost: exact.map(|(exact, _)| exact.iter().filter(is_lost).count()),
        });
        Ok(Matches { pairs, saccade })
    }
}

/// The matches between two sets of descriptors.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Matches {
    /// In the order of their queries.
    pub pairs: Vec<Match>,
    /// What the saccadic search saved and cost, if it was used.
    pub saccade: Option<Saccade>,
}

/// The account of a saccadic search.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Saccade {
    /// The share of candidates discarded on their first 128 bits.
    pub discarded: f64,
    /// How many of the exact search's matches are missing, if [`MatchOptions::count_lost`] is set.
    pub lost: Option<usize>,
}

pub(super) fn check_count(count: usize) -> Result<()> {
    ensure!(
        count <= MAX_DESCRIPTORS,
        InvalidInput,
        "{count} descriptors are too many to match: the limit is {MAX_DESCRIPTORS}, so keep fewer keypoints"
    );
    Ok(())
}

/// The cost of a search, in the pixels of face detection that `auto` counts.
pub(super) fn work(queries: usize, trains: usize) -> u64 {
    queries as u64 * trains as u64 / 100
}
