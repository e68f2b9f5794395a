//! Holding the view of a scene's first frame.

use std::collections::VecDeque;

use crate::pixels::Input;
use crate::registration::estimate::{Estimate, Estimator};
use crate::registration::keys::{Keys, Place};
use crate::registration::plane::{self, Map};
use crate::registration::{AlignOptions, Alignment};
use crate::{Device, Result};

pub struct Tripod {
    pub keys: Keys,
    pub corrections: VecDeque<Map>,
    /// The last frame that had detail.
    last: Option<Place>,
    /// The last frame that was aligned, and how many have come since.
    aligned: Option<Place>,
    missed: usize,
}

impl Tripod {
    pub fn new(options: AlignOptions, device: &Device) -> Result<Self> {
        let keys = Keys::new(Estimator::new(options, device)?);
        Ok(Self { keys, corrections: VecDeque::new(), last: None, aligned: None, missed: 0 })
    }

    pub fn push(&mut self, frame: Input) -> Result<Alignment> {
        let is_first = self.last.is_none() && self.missed == 0;
        self.keys.estimator.begin();
        let place = self.keys.place(frame)?;
        self.keys.estimator.end()?;

        let motion_from = |earlier: &Option<Place>, bridged: usize| {
            let (earlier, place) = (earlier.as_ref()?, place.as_ref()?);
            let (map, gain) = (self.keys.between(earlier, place)?, place.fit.gain / earlier.fit.gain);
            // Exposures are known only against a key.
            let (gain, offset) = match earlier.anchor == place.anchor {
                true => (gain, place.fit.offset - gain * earlier.fit.offset),
                false => (place.fit.gain, place.fit.offset),
            };
            Some((Estimate { map, gain, offset, ..place.fit.clone() }, bridged))
        };
        let motion = motion_from(&self.aligned, self.missed).or_else(|| motion_from(&self.last, 0));
        let (fit, bridged) = motion.unwrap_or((if is_first { Estimate::perfect() } else { Estimate::none() }, 0));
        let alignment = Alignment { bridged, ..Alignment::new(&fit, &self.keys.estimator) };
        if alignment.aligned() && place.is_some() {
            (self.aligned, self.missed) = (place.clone(), 0);
        } else {
            self.missed += 1;
        }
        self.last = place.or(self.last.take());
        // A frame that cannot be placed is moved as the last good one was.
        let correction = self.aligned.as_ref().map_or(Map::identity(), |place| plane::inverse(&self.keys.pose(place)));
        self.corrections.push_back(correction);
        Ok(alignment)
    }
}
