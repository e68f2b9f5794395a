//! Looking for a picture among the keys when its place cannot be guessed, and joining the scenes that it fits.

use super::{Effort, Key, Keys, Link, Place};
use crate::Result;
use crate::registration::estimate::{CONVINCING, Estimate, Likeness};
use crate::registration::mask::Mask;
use crate::registration::plane;

/// The most keys that a picture is looked for in at one time: in a video, and in a mosaic.
const VIDEO_SEARCHES: usize = 2;
const MOSAIC_SEARCHES: usize = 4;

impl Keys {
    /// Keeps the `candidates` that are most like the current picture, since registering to each would take too long.
    fn shortlist(&mut self, candidates: Vec<usize>) -> Result<Vec<usize>> {
        let (estimator, mask) = (&mut self.estimator, self.mask.as_ref());
        let likeness = match &mut self.likeness {
            Some(likeness) => likeness,
            none => none.insert(Likeness::new(estimator)?),
        };
        let (own, mut ranked) = (likeness.signature(estimator, Mask::over(mask, &self.current))?, Vec::new());
        for key in candidates {
            let Key { signature, pyramid, .. } = &mut self.keys[key];
            let signature = match signature {
                Some(signature) => signature,
                none => none.insert(likeness.signature(estimator, Mask::over(mask, pyramid))?),
            };
            ranked.push((likeness.between(signature, &own)?, key));
        }
        ranked.sort_by_key(|&(shared, _)| std::cmp::Reverse(shared));
        Ok(ranked.into_iter().take(MOSAIC_SEARCHES).map(|(_, key)| key).collect())
    }

    /// Looks for the current picture in keys outside the scene `except`, with no help from the last picture.
    pub(super) fn search_keys(&mut self, except: Option<usize>, effort: Effort) -> Result<Option<Place>> {
        let tried = self.last.as_ref().map(|last| last.anchor).filter(|_| except.is_none());
        let is_candidate = |key: &Key| Some(self.anchors[key.anchor].scene) != except && Some(key.anchor) != tried;
        let mut candidates: Vec<usize> = (0..self.keys.len()).filter(|&key| is_candidate(&self.keys[key])).collect();
        // Keys that nothing ever fitted are likely to be blurred or damaged frames.
        candidates.sort_by_key(|&key| std::cmp::Reverse((self.keys[key].best_quality > 0.0, self.keys[key].used_at)));
        if effort == Effort::Video && candidates.len() > VIDEO_SEARCHES {
            candidates[1..].sort_by_key(|&key| self.keys[key].retry_at);
            candidates.truncate(VIDEO_SEARCHES);
        } else if candidates.len() > MOSAIC_SEARCHES {
            candidates = self.shortlist(candidates)?;
        }
        for key in candidates {
            let (template, guess) = (Mask::over(self.mask.as_ref(), &self.keys[key].pyramid), self.keys[key].last_map);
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
        if !is_key && self.effort == Effort::Video && !self.keys.iter().any(has_proven_elder) {
            return Ok(());
        }
        let effort = if is_key { self.effort } else { Effort::Video };
        while let Some(other) = self.search_keys(Some(self.scene(place)), effort)? {
            let (older, newer) = if self.scene(&other) < self.scene(place) { (&other, place) } else { (place, &other) };
            let (scene, merged) = (self.scene(older), self.scene(newer));
            let to_older = plane::inverse(&self.pose(older)) * self.pose(newer);
            for anchor in self.anchors.iter_mut().filter(|anchor| anchor.scene == merged) {
                (anchor.scene, anchor.to_scene) = (scene, plane::balanced(to_older * anchor.to_scene));
            }
            if self.effort == Effort::Mosaic {
                let fit = Estimate { map: plane::inverse(&other.fit.map) * place.fit.map, ..other.fit };
                self.links.push(Link { from: place.anchor, to: other.anchor, fit });
            }
        }
        Ok(())
    }
}
