//! Looking for a picture among the keys when its place cannot be guessed, and joining the scenes that it fits.

use super::{Key, Keys, Place};
use crate::Result;
use crate::registration::estimate::CONVINCING;
use crate::registration::plane;

/// The most keys that a picture is looked for in at one time.
const SEARCHES: usize = 2;

impl Keys {
    /// Looks for the current picture in keys outside the scene `except`, with no help from the last picture.
    pub(super) fn search_keys(&mut self, except: Option<usize>) -> Result<Option<Place>> {
        let tried = self.last.as_ref().map(|last| last.anchor).filter(|_| except.is_none());
        let is_candidate = |key: &Key| Some(self.anchors[key.anchor].scene) != except && Some(key.anchor) != tried;
        let mut candidates: Vec<usize> = (0..self.keys.len()).filter(|&key| is_candidate(&self.keys[key])).collect();
        // Keys that nothing ever fitted are likely to be blurred or damaged frames.
        candidates.sort_by_key(|&key| std::cmp::Reverse((self.keys[key].best_quality > 0.0, self.keys[key].used_at)));
        if candidates.len() > SEARCHES {
            candidates[1..].sort_by_key(|&key| self.keys[key].retry_at);
            candidates.truncate(SEARCHES);
        }
        for key in candidates {
            let (template, guess) =
                (self.framing.over(self.mask.as_ref(), &self.keys[key].pyramid), self.keys[key].last_map);
            let fit = self.estimator.find(template, &self.current, &guess, CONVINCING)?;
            if let Some(place) = self.accept(key, fit) {
                return Ok(Some(place));
            }
            self.keys[key].retry_at = self.clock;
        }
        Ok(None)
    }

    /// Merges every scene that the current picture, at `place`, also fits.
    pub(super) fn join_scenes(&mut self, place: &Place, is_key: bool) -> Result<()> {
        // Between keys, only a scene that began after a break is worth the search.
        let has_proven_elder = |key: &Key| key.best_quality > 0.0 && self.anchors[key.anchor].scene < self.scene(place);
        if !is_key && !self.keys.iter().any(has_proven_elder) {
            return Ok(());
        }
        while let Some(other) = self.search_keys(Some(self.scene(place)))? {
            let (older, newer) = if self.scene(&other) < self.scene(place) { (&other, place) } else { (place, &other) };
            let (scene, merged) = (self.scene(older), self.scene(newer));
            let to_older = plane::inverse(&self.pose(older)) * self.pose(newer);
            for anchor in self.anchors.iter_mut().filter(|anchor| anchor.scene == merged) {
                (anchor.scene, anchor.to_scene) = (scene, plane::balanced(to_older * anchor.to_scene));
            }
        }
        Ok(())
    }
}
