//! Placing each picture against key frames, so that error grows with the distance travelled and not with time.
//!
//! A scene is a set of keys joined by registration, and its plane is that of its first key. A picture that fits no key
//! starts a new scene, and scenes merge when a picture fits both.

mod search;

use super::aligner::expected_quality;
use super::estimate::{Estimate, Estimator, Pyramid, Start, better};
use super::framing::Framing;
use super::mask::Mask;
use super::plane::{self, Map};
use crate::Result;
use crate::geometry::Size;
use crate::pixels::Input;

/// A picture becomes a key when it shares less than this with its own key...
const MIN_OVERLAP: f64 = 0.55;
/// ...or fits it less than this share as well as the best picture did.
const MIN_QUALITY_KEPT: f64 = 0.6;
/// Another key takes over when it shares this much with the picture.
const RETURN_OVERLAP: f64 = 0.7;
/// Frames between tries of a key that did not fit.
const RETRY_INTERVAL: usize = 8;
/// The most keys that are kept to register against.
const MAX_KEYS: usize = 24;
/// The most pixels in the keys that are kept to register against. They take under three bytes each.
const MAX_KEPT_PIXELS: usize = 1 << 29;

/// A key's place in its scene. It is kept after the key's pixels are dropped, since a [`Place`] may still refer to it.
struct Anchor {
    /// The index of the scene's first key.
    scene: usize,
    to_scene: Map,
    size: Size,
}

/// Where a picture lies. It stays true when scenes merge.
#[derive(Clone, Debug)]
pub struct Place {
    /// The number of the key that it was registered to, counting dropped keys too.
    pub anchor: usize,
    /// From the key to the picture.
    pub fit: Estimate,
}

struct Key {
    anchor: usize,
    pyramid: Pyramid,
    /// To the last picture that fitted this key.
    last_map: Map,
    best_quality: f64,
    used_at: usize,
    retry_at: usize,
}

pub struct Keys {
    pub estimator: Estimator,
    pub mask: Option<Mask>,
    framing: Framing,
    anchors: Vec<Anchor>,
    /// Oldest first.
    keys: Vec<Key>,
    /// The picture being placed.
    current: Pyramid,
    /// The last picture that was placed, unless it became a key.
    previous: Pyramid,
    has_previous: bool,
    last: Option<Place>,
    /// Pictures so far. The times in a [`Key`] are on this clock.
    clock: usize,
}

impl Keys {
    pub fn new(estimator: Estimator) -> Self {
        Self {
            estimator,
            mask: None,
            anchors: Vec::new(),
            framing: Framing::default(),
            keys: Vec::new(),
            current: Pyramid::default(),
            previous: Pyramid::default(),
            has_previous: false,
            last: None,
            clock: 0,
        }
    }

    pub fn scene(&self, place: &Place) -> usize {
        self.anchors[place.anchor].scene
    }

    /// The size of the key whose plane is that of the scene at `place`.
    pub fn scene_size(&self, place: &Place) -> Size {
        self.anchors[self.scene(place)].size
    }

    /// From the plane of its scene to the picture at `place`.
    pub fn pose(&self, place: &Place) -> Map {
        plane::balanced(place.fit.map * plane::inverse(&self.anchors[place.anchor].to_scene))
    }

    /// The map between the pictures at two places, if they are in one scene.
    pub fn between(&self, from: &Place, to: &Place) -> Option<Map> {
        (self.scene(from) == self.scene(to)).then(|| self.pose(to) * plane::inverse(&self.pose(from)))
    }

    /// The estimator, and the picture that was last placed.
    pub fn estimator_and_latest(&mut self) -> (&mut Estimator, &Pyramid) {
        let latest = self.keys.last().filter(|_| !self.has_previous).map_or(&self.previous, |key| &key.pyramid);
        (&mut self.estimator, latest)
    }

    /// Finds where `picture` lies; `None` if it has no detail. One that starts a scene has a quality of 0.
    pub fn place(&mut self, picture: Input) -> Result<Option<Place>> {
        self.estimator.load(&mut self.current, picture)?;
        if let Some(mask) = &mut self.mask {
            mask.load(&mut self.estimator, picture.size())?;
        }
        self.clock += 1;
        let mut place = match self.last.clone() {
            Some(last) => {
                let latest = self.keys.last().filter(|_| !self.has_previous).map_or(&self.previous, |key| &key.pyramid);
                self.framing.update(&mut self.estimator, self.mask.as_ref(), [latest, &self.current])?;
                self.follow(&last)?
            }
            None => None,
        };
        if place.is_none() {
            if !self.estimator.has_detail(self.framing.over(self.mask.as_ref(), &self.current))? {
                return Ok(None);
            }
            self.framing.look_again();
            place = self.search_keys(None)?;
        }
        let is_key = place.as_ref().is_none_or(|place| self.has_outrun(place));
        if let Some(place) = &place
            && (is_key || self.clock.is_multiple_of(RETRY_INTERVAL))
        {
            self.join_scenes(place, is_key)?;
        }
        std::mem::swap(&mut self.current, &mut self.previous);
        (self.has_previous, self.last) = (true, place.clone());
        if is_key {
            let anchor = self.promote_previous();
            return Ok(place.or(Some(Place { anchor, fit: Estimate::none() })));
        }
        Ok(place)
    }

    fn key_of(&self, anchor: usize) -> usize {
        // The last picture's key is never dropped.
        self.keys.partition_point(|key| key.anchor < anchor)
    }

    fn fit_key(&mut self, key: usize, guess: &Map, start: Start) -> Result<Estimate> {
        self.estimator.refine(
            self.framing.over(self.mask.as_ref(), &self.keys[key].pyramid),
            &self.current,
            guess,
            start,
        )
    }

    fn accept(&mut self, key: usize, fit: Estimate) -> Option<Place> {
        let key = &mut self.keys[key];
        self.estimator.is_aligned(&fit).then(|| {
            (key.last_map, key.used_at, key.best_quality) = (fit.map, self.clock, key.best_quality.max(fit.quality));
            Place { anchor: key.anchor, fit }
        })
    }

    /// Places the current picture near the last one.
    fn follow(&mut self, last: &Place) -> Result<Option<Place>> {
        let (key, enough) = (self.key_of(last.anchor), expected_quality(last.fit.quality));
        if let Some((other, guess)) = self.better_key(last) {
            let fit = self.fit_key(other, &guess, Start::Rough)?;
            if fit.quality >= enough.max(self.estimator.options.min_quality) {
                return Ok(self.accept(other, fit));
            }
            self.keys[other].retry_at = self.clock + RETRY_INTERVAL;
        }
        let mut fit = self.fit_key(key, &last.fit.map, Start::Rough)?;
        if fit.quality < enough && self.has_previous {
            // The last picture is more like this one than the key is.
            let previous = self.framing.over(self.mask.as_ref(), &self.previous);
            let step = self.estimator.find(previous, &self.current, &Map::identity(), enough)?;
            if self.estimator.is_aligned(&step) {
                fit = better(fit, self.fit_key(key, &(step.map * last.fit.map), Start::Close)?);
                if fit.quality < self.estimator.options.min_quality.max(MIN_QUALITY_KEPT * step.quality) {
                    self.promote_previous();
                    return Ok(self.accept(self.keys.len() - 1, step));
                }
                return Ok(self.accept(key, fit));
            }
        }
        let template = self.framing.over(self.mask.as_ref(), &self.keys[key].pyramid);
        let fit = self.estimator.reach(template, &self.current, fit, enough)?;
        Ok(self.accept(key, fit))
    }

    /// The other keys of the scene, each with its map to a picture of `size` at `place` and their overlap.
    fn neighbours(&self, place: &Place, size: Size) -> impl Iterator<Item = (usize, Map, f64)> {
        let (scene, pose, own) = (self.scene(place), self.pose(place), place.anchor);
        self.keys.iter().enumerate().filter_map(move |(index, key)| {
            let anchor = &self.anchors[key.anchor];
            let map = (anchor.scene == scene && key.anchor != own).then(|| pose * anchor.to_scene)?;
            Some((index, map, plane::mutual_overlap(&map, anchor.size, size)))
        })
    }

    /// A key that the camera has come back to: an older one, or any if the present one is nearly used up.
    fn better_key(&self, last: &Place) -> Option<(usize, Map)> {
        let size = self.current.size();
        let is_leaving = plane::mutual_overlap(&last.fit.map, self.anchors[last.anchor].size, size) < RETURN_OVERLAP;
        self.neighbours(last, size).find_map(|(index, map, overlap)| {
            let key = &self.keys[index];
            let is_wanted = overlap >= RETURN_OVERLAP && (key.anchor < last.anchor || is_leaving);
            (is_wanted && key.retry_at <= self.clock).then_some((index, map))
        })
    }

    /// Whether the picture at `place` has so little in common with its key that it should become one.
    fn has_outrun(&self, place: &Place) -> bool {
        let key = &self.keys[self.key_of(place.anchor)];
        plane::mutual_overlap(&place.fit.map, key.pyramid.size(), self.current.size()) < MIN_OVERLAP
            || place.fit.quality < MIN_QUALITY_KEPT * key.best_quality
    }

    /// Makes a key of the last picture, and returns its anchor.
    fn promote_previous(&mut self) -> usize {
        let (anchor, size) = (self.anchors.len(), self.previous.size());
        let (mut scene, mut to_scene, mut fit) = (anchor, Map::identity(), Estimate::none());
        if let Some(last) = self.last.clone() {
            (scene, to_scene, fit.quality) = (self.scene(&last), plane::inverse(&self.pose(&last)), last.fit.quality);
        }
        self.anchors.push(Anchor { scene, to_scene, size });
        let pyramid = self.make_room(size);
        let pyramid = std::mem::replace(&mut self.previous, pyramid);
        self.keys.push(Key { anchor, pyramid, last_map: fit.map, best_quality: 0.0, used_at: self.clock, retry_at: 0 });
        (self.has_previous, self.last) = (false, Some(Place { anchor, fit }));
        anchor
    }

    /// Drops the least useful keys until one of `size` fits, and returns a pyramid to use again. The first key stays.
    fn make_room(&mut self, size: Size) -> Pyramid {
        let mut spare = Pyramid::default();
        let pixels = |keys: &[Key]| keys.iter().map(|key| key.pyramid.size().area()).sum::<usize>();
        while self.keys.len() >= MAX_KEYS || pixels(&self.keys) + size.area() > MAX_KEPT_PIXELS {
            let worth = |&key: &usize| (self.keys[key].best_quality > 0.0, self.keys[key].used_at);
            let Some(least) = (1..self.keys.len()).min_by_key(worth) else { break };
            spare = self.keys.remove(least).pyramid;
        }
        spare
    }
}
