//! Finding the pictures that overlap, and the points that they share.
//!
//! Keypoints only propose: every link is measured and judged by patches. The search starts on very small copies, and
//! works harder only while the pictures fall into several groups.

mod consensus;
mod measure;
mod patch;
mod proposals;
mod ranking;
mod signature;
mod ties;

use std::collections::BTreeSet;

use rayon::prelude::*;

use self::consensus::Twin;
pub use self::measure::Link;
use self::proposals::{CONVINCING_INLIERS, of_step, of_twins};
use self::ranking::{CANDIDATES, Word, likely_pairs};
use self::signature::{EFFORTS, Signature, describe, grain_for};
pub use self::ties::{Fitter, Tie, trust};
use super::album::{Loaded, Step};
use super::views::View;
use crate::features::{MatchOptions, Matcher};
use crate::registration::AlignOptions;
use crate::registration::estimate::{CONVINCING, Estimator};
use crate::registration::mask::Mask;
use crate::registration::plane::{self, Map};
use crate::{Device, Result, Timings};

/// Pictures or pairs that are worked on between two chances to stop.
const BATCH: usize = 64;
/// A guess from the layout, or that two pictures are the same view, may be out by this share of half the diagonal.
const ROUGH_SLACK: f64 = 0.1;
/// After each effort, links count that have this share of the quality of good ones. One of less quality may be between
/// two things that only look alike, so a better one is looked for first.
const PASSING_SHARES: [f64; EFFORTS.len()] = [0.85, 0.6, 0.0, 0.0];
/// The most pairs that are given the slow, direct search.
const MAX_DIRECT_SEARCHES: usize = 24;

pub struct Linker<'a> {
    pub links: Vec<Link>,
    /// For each view, the lowest number in its group.
    pub groups: Vec<usize>,
    /// For each view, the best quality of a fit that was surely no chance, whether or not that was enough.
    pub qualities: Vec<f64>,
    /// Of the device.
    pub timings: Timings,
    views: &'a [View<'a>],
    options: &'a AlignOptions,
    device: &'a Device,
    keep_going: &'a mut dyn FnMut() -> Result<()>,
    linked: BTreeSet<[usize; 2]>,
    /// Sound links of less quality than the others.
    pending: Vec<Link>,
    /// Links with many matches but low quality. They are used only where nothing better joins their pictures.
    doubtful: Vec<Link>,
    signatures: Vec<Option<Signature>>,
    matcher: Matcher,
}

impl<'a> Linker<'a> {
    pub fn new(
        views: &'a [View<'a>],
        options: &'a AlignOptions,
        device: &'a Device,
        keep_going: &'a mut dyn FnMut() -> Result<()>,
    ) -> Result<Self> {
        Ok(Self {
            links: Vec::new(),
            groups: (0..views.len()).collect(),
            qualities: vec![0.0; views.len()],
            timings: Timings::default(),
            views,
            options,
            device,
            keep_going,
            linked: BTreeSet::new(),
            pending: Vec::new(),
            doubtful: Vec::new(),
            signatures: views.iter().map(|_| None).collect(),
            matcher: Matcher::new(MatchOptions::default(), device)?,
        })
    }

    /// Finds the links that are easy to find. `steps` are known to be right.
    pub fn start(&mut self, steps: &[Step]) -> Result<()> {
        for steps in steps.chunks(BATCH) {
            (self.keep_going)()?;
            let (views, options) = (self.views, self.options);
            let links: Vec<Link> = steps.par_iter().map(|step| of_step(step, views, options)).collect();
            links.into_iter().for_each(|link| self.accept(link));
        }
        if self.options.reach && self.views.len() > 1 {
            // Even pictures that are joined already may close a loop.
            self.match_likely(0, &Vec::from_iter(0..self.views.len()))?;
        }
        self.confirm(self.successive_strangers().map(|pair| (pair, Map::identity())).collect())
    }

    /// Looks harder and harder for links between groups, until there is one group. `prepare` is called before each try.
    pub fn join_groups(
        &mut self,
        estimator: &mut Estimator,
        mut prepare: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        if !self.options.reach {
            return Ok(());
        }
        for (effort, &share) in PASSING_SHARES.iter().enumerate().skip(1) {
            if !self.is_one_group() {
                prepare(self)?;
                self.match_likely(effort, &self.groups.clone())?;
                self.accept_pending(share, |groups, [a, b]| groups[a] != groups[b]);
            }
        }
        self.search_directly(estimator)?;
        self.doubtful.sort_by_key(|link| std::cmp::Reverse(link.ties.len()));
        for link in std::mem::take(&mut self.doubtful) {
            if self.groups[link.pair[0]] != self.groups[link.pair[1]] {
                self.accept(link);
            }
        }
        Ok(())
    }

    pub fn is_linked(&self, [a, b]: [usize; 2]) -> bool {
        self.linked.contains(&[a.min(b), a.max(b)])
    }

    fn is_one_group(&self) -> bool {
        self.groups.iter().all(|&group| group == 0)
    }

    /// The views that follow each other, and are not in one group.
    fn successive_strangers(&self) -> impl Iterator<Item = [usize; 2]> {
        (1..self.views.len()).map(|view| [view - 1, view]).filter(|&[a, b]| self.groups[a] != self.groups[b])
    }

    fn note_quality(&mut self, link: &Link) {
        link.pair.iter().for_each(|&view| self.qualities[view] = self.qualities[view].max(link.quality));
    }

    fn accept(&mut self, link: Link) {
        let [a, b] = link.pair;
        self.note_quality(&link);
        let (kept, merged) = (self.groups[a].min(self.groups[b]), self.groups[a].max(self.groups[b]));
        if kept != merged {
            self.groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
        }
        self.linked.insert([a.min(b), a.max(b)]);
        self.links.push(link);
    }

    /// Accepts the pending links that have `share` of the quality of good ones and that `is_needed`, best first.
    fn accept_pending(&mut self, share: f64, is_needed: impl Fn(&[usize], [usize; 2]) -> bool) {
        let mut qualities: Vec<f64> = self.links.iter().chain(&self.pending).map(|link| link.quality).collect();
        qualities.sort_by(|a, b| b.total_cmp(a));
        self.pending.sort_by(|a, b| b.quality.total_cmp(&a.quality));
        for link in std::mem::take(&mut self.pending) {
            if link.quality < share * qualities[qualities.len() / 4] {
                self.pending.push(link);
            } else if !self.is_linked(link.pair) && is_needed(&self.groups, link.pair) {
                self.accept(link);
            }
        }
    }

    /// The views that have a part of their edge outside all that they are linked to. No other can have a new neighbour.
    /// All views of a group that has no more than half of them count too.
    fn exposed(&self) -> Vec<usize> {
        let mut covers = vec![Vec::new(); self.views.len()];
        for &Link { pair: [from, to], map, .. } in &self.links {
            covers[from].push((map, self.views[to].region));
            covers[to].push((plane::inverse(&map), self.views[from].region));
        }
        let is_exposed = |&view: &usize| {
            let corners = self.views[view].outline();
            // A third and two thirds of the way along each side.
            let mut edge =
                plane::perimeter(&corners, 3).enumerate().filter(|(at, _)| at % 3 != 0).map(|(_, point)| point);
            let is_covered = |point| {
                covers[view].iter().any(|(map, region)| {
                    plane::project(map, point).is_some_and(|[x, y]| region.contains(x as i32, y as i32))
                })
            };
            !edge.all(is_covered)
        };
        let is_apart = |view: &usize| {
            2 * self.groups.iter().filter(|&&group| group == self.groups[*view]).count() <= self.groups.len()
        };
        (0..self.views.len()).filter(|view| is_exposed(view) || is_apart(view)).collect()
    }

    /// Measures each pair from a rough guess.
    pub fn confirm(&mut self, guesses: Vec<([usize; 2], Map)>) -> Result<()> {
        let (views, options) = (self.views, self.options);
        for guesses in guesses.chunks(BATCH) {
            (self.keep_going)()?;
            let measure = |&(pair, guess): &([usize; 2], Map)| {
                Link::measure(
                    pair,
                    pair.map(|view| &views[view]),
                    guess,
                    ROUGH_SLACK * plane::radius(views[pair[1]].size()),
                )
            };
            let sound: Vec<Link> =
                guesses.par_iter().filter_map(measure).filter(|link| link.is_sound(options)).collect();
            sound.into_iter().for_each(|link| self.accept(link));
        }
        Ok(())
    }

    /// Matches the likeliest pairs of views that are in different `groups`, for as long as that joins any.
    fn match_likely(&mut self, effort: usize, groups: &[usize]) -> Result<()> {
        let wanted = if effort == 0 { Vec::from_iter(0..self.views.len()) } else { self.exposed() };
        if !self.describe(effort, &wanted)? {
            return Ok(());
        }
        let (mut groups, mut tried) = (groups.to_vec(), BTreeSet::new());
        loop {
            let is_wanted = |pair: &[usize; 2]| !self.linked.contains(pair) && !tried.contains(pair);
            let pairs: Vec<_> = if self.views.len() <= CANDIDATES + 1 {
                every_pair(&groups).filter(is_wanted).collect()
            } else {
                // The first effort has given every view a signature.
                let signatures = self.signatures.iter().flatten().zip(&groups).enumerate();
                let words = signatures.flat_map(|(picture, (signature, &group))| {
                    signature.rows().iter().map(move |row| Word { row, picture, group })
                });
                likely_pairs(&Vec::from_iter(words), self.options.seed, is_wanted)
            };
            let before = self.groups.clone();
            self.match_pairs(&pairs)?;
            self.accept_pending(PASSING_SHARES[0], |_, _| true);
            if self.is_one_group() || self.groups == before {
                return Ok(());
            }
            tried.extend(pairs);
            groups.clone_from(&self.groups);
        }
    }

    /// Matches pairs whose place the layout could not guess well enough, as where a circle should close.
    pub fn match_unplaced(&mut self, pairs: &[[usize; 2]]) -> Result<()> {
        if self.options.reach {
            self.describe(1, &Vec::from_iter(BTreeSet::from_iter(pairs.as_flattened().iter().copied())))?;
            let earlier = std::mem::take(&mut self.pending);
            self.match_pairs(pairs)?;
            self.accept_pending(0.0, |_, _| true);
            self.pending = earlier;
        }
        Ok(())
    }

    /// Gives the `wanted` views signatures at least as fine as `effort`'s, and says whether any is new.
    fn describe(&mut self, effort: usize, wanted: &[usize]) -> Result<bool> {
        let is_due = |&view: &usize| {
            self.signatures[view].as_ref().is_none_or(|known| known.grain > grain_for(&self.views[view], effort))
        };
        let due: Vec<usize> = wanted.iter().copied().filter(is_due).collect();
        for due in due.chunks(BATCH) {
            (self.keep_going)()?;
            let (signatures, timings) =
                describe(&Vec::from_iter(due.iter().map(|&view| &self.views[view])), effort, self.device)?;
            self.timings.add(&timings);
            due.iter().zip(signatures).for_each(|(&view, signature)| self.signatures[view] = Some(signature));
        }
        Ok(!due.is_empty())
    }

    fn match_pairs(&mut self, pairs: &[[usize; 2]]) -> Result<()> {
        for pairs in pairs.chunks(BATCH) {
            (self.keep_going)()?;
            let mut matched = Vec::new();
            for &pair in pairs {
                let [Some(from), Some(to)] = pair.map(|view| self.signatures[view].as_ref()) else { continue };
                let mut matches = self.matcher.matches(&from.descriptors, &to.descriptors)?.pairs;
                self.timings.add(self.matcher.timings());
                matches.sort_by(|a, b| a.distance.total_cmp(&b.distance));
                let twins = matches
                    .iter()
                    .map(|it| Twin::new(&from.keypoints[it.query as usize], &to.keypoints[it.train as usize]));
                matched.push((pair, twins.collect(), to.grain));
            }
            let (views, options) = (self.views, self.options);
            let link = |(pair, twins, grain)| of_twins(pair, twins, grain, views, options);
            for (link, inliers) in matched.into_par_iter().filter_map(link).collect::<Vec<_>>() {
                if link.is_sound(self.options) {
                    self.pending.push(link);
                } else if inliers >= CONVINCING_INLIERS {
                    self.doubtful.push(link);
                } else if link.rules_out_chance() && link.quality > self.options.min_quality / 2.0 {
                    self.note_quality(&link);
                }
            }
        }
        Ok(())
    }

    /// The last resort, for pictures so blurred or noisy that they have no keypoints in common.
    fn search_directly(&mut self, estimator: &mut Estimator) -> Result<()> {
        let pairs: Vec<_> = match self.views.len() <= CANDIDATES + 1 {
            true => every_pair(&self.groups).collect(),
            false => self.successive_strangers().take(MAX_DIRECT_SEARCHES).collect(),
        };
        let [mut from, mut to] = <[Loaded; 2]>::default();
        for [a, b] in pairs {
            (self.keep_going)()?;
            if self.groups[a] == self.groups[b] {
                continue;
            }
            estimator.begin();
            from.load(estimator, &self.views[a].levels)?;
            to.load(estimator, &self.views[b].levels)?;
            let fit = estimator.find(
                Mask::over(from.mask.as_ref(), &from.pyramid),
                &to.pyramid,
                &Map::identity(),
                CONVINCING,
            )?;
            estimator.end()?;
            self.timings.add(estimator.timings());
            if estimator.is_aligned(&fit) {
                let map = to.to_picture * fit.map * plane::inverse(&from.to_picture);
                self.accept(of_step(&Step { pair: [a, b], map, quality: fit.quality }, self.views, self.options));
            }
        }
        Ok(())
    }
}

fn every_pair(groups: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    (0..groups.len()).flat_map(|b| (0..b).map(move |a| [a, b])).filter(|&[a, b]| groups[a] != groups[b])
}
