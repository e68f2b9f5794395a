//! The late stages, laid out so that 32 threads put 32 questions to one window at a time.
//!
//! All then read near the same corner, so which reads share a memory bank is known beforehand. Each question's terms
//! are ordered to keep those few: a round takes about 10 turns of local memory, where it has 9 reads.

use crate::cascade::arithmetic::{Term, Votes, fits_bits, integer_terms};
use crate::cascade::branches::{Branch, Branches};
use crate::cascade::model::{Model, Split};
use crate::runtime::defines::{defines, uniform_table};

const LANES: usize = 32;
const BANKS: usize = 32;
/// Those of a checkerboard, the most of any stock feature.
const MAX_TERMS: usize = 9;
/// Every branch is asked, so larger trees are better walked.
const MAX_BRANCHES: usize = 4;

/// The bits of a feature's value. The rest of a word says where a term's entry is, in bytes.
const VALUE_BITS: u32 = 18;

/// One thread's question, as `questions.h` reads it: the terms, the threshold, the gain and the path.
type Words = [u32; MAX_TERMS + 3];

/// Where an entry, tilted or not, is in a tile's table, in words.
pub(super) type Placement<'a> = &'a dyn Fn((i32, i32), bool) -> usize;

struct Question {
    terms: Vec<Term>,
    tilted: bool,
    threshold: f32,
    gain: i32,
    /// A bit for this question's thread, and for each whose question leads to it.
    path: u32,
}

impl Question {
    fn new(Branch { split, gain, .. }: &Branch, path: u32) -> Option<Self> {
        let &Split::Haar { ref rects, tilted, threshold } = split else { return None };
        let terms = integer_terms(rects, tilted).filter(|terms| terms.len() <= MAX_TERMS)?;
        // The value is compared where it lies, at the top of a word. Scaling by a power of two is exact.
        let threshold = threshold * (1 << (32 - VALUE_BITS)) as f32;
        fits_bits(rects, tilted, VALUE_BITS).then_some(Self { terms, tilted, threshold, gain: *gain, path })
    }
}

pub(super) struct Questions {
    /// The questions that are asked at once, one by each thread. A tree's are all in the same round.
    rounds: Vec<Vec<Question>>,
    /// For each late stage: its first round, the shares of work, the bits of those to a round, and the votes before any gain.
    stages: Vec<[i32; 4]>,
}

impl Questions {
    /// For the stages from `first` on, and then the two that make the score. `None` if one does not fit this form.
    pub fn new(model: &Model, first: usize, warps: usize) -> Option<Self> {
        let (mut questions, last) = (Self { rounds: Vec::new(), stages: Vec::new() }, model.stages.last()?);
        for stage in model.stages[first..].iter().chain([last]) {
            questions.add(&Branches::new(stage, Votes::of), warps)?;
        }
        if Votes::new(last).remainders_are_exact(last) {
            questions.add(&Branches::new(last, Votes::whole_remainder), warps)?;
        }
        Some(questions)
    }

    /// Whether every stage fits this form.
    pub fn suit(model: &Model) -> bool {
        Self::new(model, 0, 1).is_some()
    }

    fn add(&mut self, stage: &Branches, warps: usize) -> Option<()> {
        let (first_round, mut next_branch) = (self.rounds.len(), 0);
        self.rounds.push(Vec::new());
        for tree in stage.list.chunk_by(|_, next| next.parent.is_some()) {
            if tree.len() > MAX_BRANCHES {
                return None;
            }
            if self.rounds.last()?.len() + tree.len() > LANES {
                self.rounds.push(Vec::new());
            }
            let round = self.rounds.last_mut()?;
            for branch in tree {
                let above = branch.parent.map_or(0, |parent| round[round.len() - (next_branch - parent)].path);
                round.push(Question::new(branch, above | 1 << round.len())?);
                next_branch += 1;
            }
        }
        let rounds = self.rounds.len() - first_round;
        let sharing_bits = (warps / rounds).max(1).ilog2() as i32;
        self.stages.push([first_round as i32, (rounds as i32) << sharing_bits, sharing_bits, stage.base]);
        Some(())
    }

    pub fn constants(&self) -> String {
        defines!(MAX_TERMS, VALUE_BITS, ROUNDS = self.rounds.len())
            + &uniform_table("int LATE_STAGES[][4]", &self.stages)
    }

    /// Whether a term can name the entry that is this many words from a window's corner.
    pub fn can_reach(words: usize) -> bool {
        4 * words < 1 << (32 - VALUE_BITS)
    }

    /// Each round in pieces of four words, with the same piece of all threads side by side.
    pub fn words(&self, placement: Placement) -> Vec<u32> {
        let mut words = Vec::new();
        for lanes in self.rounds.iter().map(|round| arranged(round, placement)) {
            for piece in 0..size_of::<Words>() / 16 {
                words.extend(lanes.iter().flat_map(|lane| &lane[4 * piece..][..4]));
            }
        }
        words
    }
}

/// A term's word.
fn packed(place: usize, count: i32) -> u32 {
    (4 * place as u32) << VALUE_BITS | count as u32 & ((1 << VALUE_BITS) - 1)
}

/// The words that all threads read at once.
struct Read {
    words: Vec<usize>,
    /// How many of them are in each bank, and the most that may be.
    loads: [u8; BANKS],
    turns: u8,
}

impl Read {
    fn has_room_for(&self, word: usize) -> bool {
        self.loads[word % BANKS] < self.turns || self.words.contains(&word)
    }

    fn add(&mut self, word: usize) {
        if !self.words.contains(&word) {
            self.words.push(word);
            self.loads[word % BANKS] += 1;
        }
    }
}

fn arranged(round: &[Question], placement: Placement) -> [Words; LANES] {
    let mut reads: [_; MAX_TERMS] = std::array::from_fn(|_| Read { words: Vec::new(), loads: [0; BANKS], turns: 1 });
    let mut lanes = [Words::default(); LANES];
    for (question, lane) in round.iter().zip(&mut lanes) {
        let words: Vec<_> = question.terms.iter().map(|&(at, _)| placement(at, question.tilted)).collect();
        let mut terms = [None; MAX_TERMS];
        for term in 0..words.len() {
            while !seat(term, &words, &reads, &mut terms, &mut [false; MAX_TERMS]) {
                let free = reads.iter_mut().zip(terms).filter(|(_, term)| term.is_none());
                free.map(|(read, _)| read)
                    .min_by_key(|read| read.turns)
                    .expect("there is a read for each term")
                    .turns += 1;
            }
        }
        for ((read, term), word) in reads.iter_mut().zip(terms).zip(&mut *lane) {
            if let Some(term) = term {
                read.add(words[term]);
                *word = packed(words[term], question.terms[term].1);
            }
        }
        lane[MAX_TERMS..].copy_from_slice(&[question.threshold.to_bits(), question.gain as u32, question.path]);
    }
    // A thread with no term to read takes a word that another reads too, which costs nothing.
    for (word, read) in lanes.iter_mut().flat_map(|lane| lane.iter_mut().zip(&reads)).filter(|(word, _)| **word == 0) {
        *word = packed(read.words.first().copied().unwrap_or(0), 0);
    }
    lanes
}

/// Finds a read for `term`, moving the question's other `terms` if need be, as in matching by augmenting paths.
fn seat(term: usize, words: &[usize], reads: &[Read], terms: &mut [Option<usize>], tried: &mut [bool]) -> bool {
    let shared = (0..reads.len()).filter(|&read| reads[read].words.contains(&words[term]));
    for read in shared.chain(0..reads.len()) {
        if !tried[read] && reads[read].has_room_for(words[term]) {
            tried[read] = true;
            if terms[read].is_none_or(|other| seat(other, words, reads, terms, tried)) {
                terms[read] = Some(term);
                return true;
            }
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::cascade::Cascade;

    #[test]
    fn every_term_is_read_and_few_reads_share_a_bank() {
        let (questions, mut turns) = (Questions::new(Cascade::face().model(), 6, 8).unwrap(), Vec::new());
        let placement = |(x, y): (i32, i32), _| (85 * y + x) as usize;
        for round in &questions.rounds {
            let lanes = arranged(round, &placement);
            for (question, lane) in round.iter().zip(&lanes) {
                let expected = question.terms.iter().map(|&(at, count)| packed(placement(at, false), count));
                let counted = lane[..MAX_TERMS].iter().copied().filter(|word| word << (32 - VALUE_BITS) != 0);
                assert_eq!(BTreeSet::from_iter(counted), BTreeSet::from_iter(expected));
            }
            let turns_of = |read: usize| {
                let words = BTreeSet::from_iter(lanes.map(|lane| (lane[read] >> VALUE_BITS) as usize / 4));
                (0..BANKS).map(|bank| words.iter().filter(|&word| word % BANKS == bank).count()).max().unwrap()
            };
            turns.push((0..MAX_TERMS).map(turns_of).sum::<usize>());
        }
        assert!(turns.iter().sum::<usize>() < 11 * turns.len(), "{turns:?}");
    }
}
