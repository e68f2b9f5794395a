//! From the timestamps that ffmpeg passes on to times that only run forward.

use std::sync::{Arc, Mutex};

use super::decoder::TIME_BIAS;
use crate::lock;
use crate::video::Timeline;

/// A step back of more than this many seconds is the start of another recording.
pub(in crate::video) const JOIN_STEP: f64 = 0.5;

/// It counts in microseconds, so that times come out exactly as the file has them.
pub(super) struct Clock {
    start: i64,
    frame_length: i64,
    /// What the joins so far add.
    offset: i64,
    /// The last frame's timestamp, and the time that it was given.
    last: Option<(i64, i64)>,
    timeline: Arc<Mutex<Timeline>>,
}

impl Clock {
    /// `start` is the time, in seconds, that ffmpeg counts from. What is learnt goes into `timeline`, afresh.
    pub fn new(start: f64, frame_rate: f64, timeline: Arc<Mutex<Timeline>>) -> Self {
        *lock(&timeline) = Timeline::default();
        let start = ((start * 1e6).round() as i64).saturating_sub(TIME_BIAS);
        Self { start, frame_length: (1e6 / frame_rate).round() as i64, offset: 0, last: None, timeline }
    }

    /// The time of the next frame, in seconds.
    pub fn time_of(&mut self, timestamp: i64) -> f64 {
        let own = timestamp.saturating_add(self.start);
        let time = match self.last {
            None => {
                lock(&self.timeline).first_time = Some(own as f64 / 1e6);
                own
            }
            Some((last_own, last_time)) => {
                if last_own.saturating_sub(own) as f64 > JOIN_STEP * 1e6 {
                    self.offset = last_time.saturating_add(self.frame_length).saturating_sub(own);
                    lock(&self.timeline).joins.push(self.offset as f64 / 1e6);
                }
                own.saturating_add(self.offset).max(last_time.saturating_add(1))
            }
        };
        self.last = Some((own, time));
        time as f64 / 1e6
    }
}
