//! Holding the view of a scene's first frame.

use std::collections::VecDeque;

use crate::error::ensure;
use crate::geometry::Size;
use crate::pixels::{ImageView, Input};
use crate::registration::estimate::{Estimate, Estimator};
use crate::registration::keys::{Keys, Place};
use crate::registration::mask::Mask;
use crate::registration::plane::{self, Map};
use crate::registration::{AlignOptions, Alignment};
use crate::{Device, Result};

pub struct Tripod {
    pub keys: Keys,
    pub corrections: VecDeque<Map>,
    /// The steady picture's size, which is the first frame's.
    output: Option<Size>,
    /// The last frame that had detail.
    last: Option<Place>,
    /// The last frame that was aligned, its size, and how many have come since.
    aligned: Option<Place>,
    aligned_size: Size,
    missed: usize,
}

impl Tripod {
    pub fn new(options: AlignOptions, device: &Device) -> Result<Self> {
        let keys = Keys::new(Estimator::new(options, device)?);
        Ok(Self {
            keys,
            corrections: VecDeque::new(),
            output: None,
            last: None,
            aligned: None,
            aligned_size: Size::default(),
            missed: 0,
        })
    }

    pub fn set_mask(&mut self, mask: Option<ImageView>) -> Result<()> {
        // Keys of another size may be held by then.
        ensure!(self.output.is_none(), InvalidInput, "the mask must be set before the first frame");
        self.keys.mask = mask.map(Mask::new).transpose()?;
        Ok(())
    }

    pub fn push(&mut self, frame: Input) -> Result<Alignment> {
        let is_first = self.output.is_none();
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
            (self.aligned, self.aligned_size, self.missed) = (place.clone(), frame.size(), 0);
        } else {
            self.missed += 1;
        }
        self.last = place.or(self.last.take());
        let output = *self.output.get_or_insert(frame.size());
        self.corrections.push_back(self.correction(frame.size(), output));
        Ok(alignment)
    }

    /// From the latest frame, of `size`, to the steady picture. If it has no place, it moves as the last good one did.
    fn correction(&self, size: Size, output: Size) -> Map {
        let Some(place) = &self.aligned else { return plane::resizing(size, output) };
        let to_scene = plane::inverse(&self.keys.pose(place)) * plane::resizing(size, self.aligned_size);
        plane::resizing(self.keys.scene_size(place), output) * to_scene
    }
}
