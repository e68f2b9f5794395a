//! From a scene's features to the places of objects. All devices share this.

use std::time::{Duration, Instant};

use super::FindOptions;
use super::engines::{FindEngine, Sides};
use super::object::Object;
use crate::features::fit::{PointPair, fit, fit_copies};
use crate::features::matching::Metric;
use crate::features::{Features, Fit, Instance, Keypoint, Match, MatchOptions, Matches, Saccade, Verdict};
use crate::geometry::Homography;
use crate::{Device, Result};

/// A map with this many times the fewest inliers is good enough not to look for a better one.
const PLENTY: usize = 3;

/// Where an object is in one scene, and the evidence.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Location {
    /// From the object to the scene, if it was found.
    pub homography: Option<Homography>,
    /// Whether it was found, or why not.
    pub verdict: Verdict,
    /// The scene's keypoints.
    pub keypoints: Vec<Keypoint>,
    /// From the [object's keypoints](super::Finder::object) to the scene's.
    pub matches: Vec<Match>,
    /// The indexes of the matches that agree with the best map, believed or not.
    pub inliers: Vec<usize>,
    /// The copies that were found, with the most inliers first: at most one, unless [all](FindOptions::all) are wanted.
    pub instances: Vec<Instance>,
    /// What the saccadic search saved and cost, if it was used.
    pub saccade: Option<Saccade>,
}

/// What one search makes of an object.
struct Evidence {
    matches: Matches,
    best: Fit,
    instances: Vec<Instance>,
}

impl Evidence {
    fn of_one(matches: Matches, best: Fit) -> Self {
        let instances =
            Vec::from_iter(best.homography.map(|homography| Instance { homography, inliers: best.inliers.clone() }));
        Self { matches, best, instances }
    }

    /// The inliers of the map, if it is believed.
    fn strength(&self) -> usize {
        self.instances.first().map_or(0, |instance| instance.inliers.len())
    }
}

pub struct SceneSearch<'a> {
    pub engine: &'a mut dyn FindEngine,
    /// Says when to stop.
    pub device: &'a Device,
    pub scene: &'a Features,
    pub options: &'a FindOptions,
    pub metric: Metric,
    /// The time that fitting has taken so far.
    pub fitting: Duration,
}

impl<'a> SceneSearch<'a> {
    /// Looks for object `number` of the finder. The scene's keypoints are left for the caller to fill in.
    pub fn locate(&mut self, number: usize, object: &'a Object) -> Result<Location> {
        let copies = if self.options.all { self.every_copy(number, object)? } else { None };
        let Evidence { matches, best, instances } = copies.map_or_else(|| self.one_copy(number, object), Ok)?;
        let (Fit { homography, verdict, inliers }, Matches { pairs: matches, saccade }) = (best, matches);
        Ok(Location { homography, verdict, keypoints: Vec::new(), matches, inliers, instances, saccade })
    }

    /// Mutual matches are the surest, but copies have few. So a weak result is tried again from the scene's side.
    fn one_copy(&mut self, number: usize, object: &'a Object) -> Result<Evidence> {
        let mut best: Option<Evidence> = None;
        let looks = || 0..object.looks.len();
        for (is_backward, look) in looks().map(|look| (false, look)).chain(looks().map(|look| (true, look))) {
            let sides = self.sides(number, object, look);
            let (mut matches, mut scores) = match is_backward {
                false => self.engine.match_forward(sides, &self.options.matching, &self.options.fit)?,
                true => (self.match_backward(sides)?, None),
            };
            let start = Instant::now();
            let pairs = PointPair::of_matches(sides.look, self.scene, &matches.pairs);
            if is_backward {
                scores = self.engine.score(&pairs, &self.options.fit, self.scene.size)?;
            }
            let fit = fit(pairs, [sides.look.size, self.scene.size], &self.options.fit, scores.as_deref());
            self.fitting += start.elapsed();
            matches.pairs.iter_mut().for_each(|pair| pair.query += object.start_of(look));

            // The backward search has more matches anyway, so it must be far better to take over.
            let (next, margin) = (Evidence::of_one(matches, fit), 1 + usize::from(is_backward));
            let kept = best.take().filter(|best| margin * best.strength() >= next.strength()).unwrap_or(next);
            if best.insert(kept).strength() / PLENTY >= self.options.fit.min_inliers {
                break;
            }
        }
        Ok(best.expect("an object has a look"))
    }

    /// `None` if there is no copy.
    fn every_copy(&mut self, number: usize, object: &'a Object) -> Result<Option<Evidence>> {
        let (mut all, mut instances) = (Matches::default(), Vec::new());
        for look in 0..object.looks.len() {
            let (sides, options) = (self.sides(number, object, look), &self.options.fit);
            let Matches { pairs: matches, saccade } = self.match_backward(sides)?;
            let (start, sizes) = (Instant::now(), [sides.look.size, self.scene.size]);
            let pairs = PointPair::of_matches(sides.look, self.scene, &matches);
            let mut copies = fit_copies(&pairs, sizes, options, &instances, |pairs| {
                self.device.check_stop()?;
                self.engine.score(pairs, options, self.scene.size)
            })?;
            self.fitting += start.elapsed();
            copies.iter_mut().flat_map(|copy| &mut copy.inliers).for_each(|index| *index += all.pairs.len());
            instances.append(&mut copies);
            all.pairs.extend(matches.iter().map(|&pair| Match { query: pair.query + object.start_of(look), ..pair }));
            all.saccade = all.saccade.or(saccade);
        }
        instances.sort_by_key(|instance| std::cmp::Reverse(instance.inliers.len()));
        let best = instances.first().cloned().map(|Instance { homography, inliers }| Fit {
            homography: Some(homography),
            verdict: Verdict::Found,
            inliers,
        });
        Ok(best.map(|best| Evidence { matches: all, best, instances }))
    }

    fn sides(&self, number: usize, object: &'a Object, look: usize) -> Sides<'a> {
        Sides { id: [number, look], look: &object.looks[look], scene: self.scene, metric: self.metric }
    }

    /// Each of the scene's keypoints chooses among the object's, so that many may choose the same one.
    fn match_backward(&mut self, sides: Sides) -> Result<Matches> {
        let options = MatchOptions { cross_check: false, ..self.options.matching };
        let mut matches = self.engine.match_backward(sides, &options)?;
        matches.pairs.iter_mut().for_each(|pair| (pair.query, pair.train) = (pair.train, pair.query));
        Ok(matches)
    }
}
