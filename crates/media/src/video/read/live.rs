//! Which frames of a live source are late.
//!
//! Frames come in bursts, so keeping only the newest would lose many that a reader has time for. A few may wait, each
//! for a moment past the time at which it is due.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_millis(150);
const MOST_WAITING: usize = 8;
/// A longer step between two timestamps is a break in the stream.
const LONGEST_STEP: f64 = 1.0;

/// How a live source's frames come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Arrival {
    /// As they are taken, so each is due at once.
    Prompt,
    /// Promptly, and with timestamps that ffmpeg has made up.
    Unstamped,
    /// Seconds at a time, from a server that will wait, so each is due when a player would show it.
    Early,
}

pub(super) struct Schedule {
    arrival: Arrival,
    /// A frame's time, and the moment that stands for it.
    anchor: Option<(f64, Instant)>,
}

impl Schedule {
    pub fn new(arrival: Arrival) -> Self {
        Self { arrival, anchor: None }
    }

    /// The time of a frame that has just come with `timestamp`, and when it is due.
    pub fn place(&mut self, timestamp: f64, now: Instant) -> (f64, Instant) {
        let (time, moment) = self.anchor.get_or_insert((timestamp, now));
        match self.arrival {
            Arrival::Prompt => (timestamp, now),
            Arrival::Unstamped => ((now - *moment).as_micros() as f64 / 1e6, now),
            Arrival::Early => {
                *moment += Duration::from_secs_f64((timestamp - *time).clamp(0.0, LONGEST_STEP));
                *time = timestamp;
                (timestamp, now.max(*moment + PATIENCE))
            }
        }
    }
}

/// The frames that the reader has not yet taken, each with the moment at which it is due.
#[derive(Debug)]
pub(super) struct Waiting<T>(VecDeque<(T, Instant)>);

impl<T> Default for Waiting<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T> Waiting<T> {
    /// Whether another frame can be pushed. If need be the oldest goes, but not before it is due.
    pub fn make_room(&mut self, now: Instant) -> bool {
        if self.0.len() == MOST_WAITING && self.0[0].1 <= now {
            self.0.pop_front();
        }
        self.0.len() < MOST_WAITING
    }

    pub fn push(&mut self, frame: T, due: Instant) {
        self.0.push_back((frame, due));
    }

    /// The oldest frame that is not late, or else the newest.
    pub fn pop(&mut self, now: Instant) -> Option<T> {
        while self.0.len() > 1 && self.0[0].1 + PATIENCE < now {
            self.0.pop_front();
        }
        self.0.pop_front().map(|(frame, _)| frame)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays 200 frames of 40 ms, sent `burst` at a time, to a reader that needs `cost` ms for each.
    /// Returns how many it got, and the longest in ms that one had been sent before.
    fn play(arrival: Arrival, burst: u64, cost: u64) -> (usize, u64) {
        let (start, mut schedule, mut waiting) = (Instant::now(), Schedule::new(arrival), Waiting::default());
        let sent_at = |frame: u64| frame / burst * burst * 40;
        let (mut next, mut free_at, mut ages) = (0, 0, Vec::new());
        for ms in 0..20_000 {
            let now = start + Duration::from_millis(ms);
            while next < 200 && sent_at(next) <= ms && waiting.make_room(now) {
                waiting.push(next, schedule.place(next as f64 * 0.04, now).1);
                next += 1;
            }
            if let Some(frame) = (ms >= free_at).then(|| waiting.pop(now)).flatten() {
                ages.push(ms - sent_at(frame));
                free_at = ms + cost;
            }
        }
        (ages.len(), ages.into_iter().max().unwrap())
    }

    #[test]
    fn a_reader_that_keeps_up_loses_nothing_to_bursts() {
        assert_eq!(play(Arrival::Prompt, 4, 30).0, 200);
        assert_eq!(play(Arrival::Early, 50, 30).0, 200);
    }

    #[test]
    fn a_slow_reader_stays_busy_and_does_not_fall_behind() {
        for (arrival, burst, oldest) in [(Arrival::Prompt, 1, 150), (Arrival::Early, 50, 2300)] {
            let (frames, age) = play(arrival, burst, 100);
            assert!((80..86).contains(&frames) && age <= oldest, "{arrival:?}: {frames} frames, {age} ms");
        }
    }

    #[test]
    fn frames_without_timestamps_get_the_time_of_their_arrival() {
        let (start, mut schedule) = (Instant::now(), Schedule::new(Arrival::Unstamped));
        let times =
            [(0.0, 0), (0.04, 250)].map(|(made_up, ms)| schedule.place(made_up, start + Duration::from_millis(ms)).0);
        assert_eq!(times, [0.0, 0.25]);
    }
}
