//! Choosing the pictures to hold. Every photo is held, but of a video only the frames that show something new.
//!
//! Each picture is registered straight to a held one, its key. If that works and they are nearly the same view, only
//! the map between them is kept. Pictures that were reached in this way form a run, and share a plane.

use super::views::{Levels, masked_levels};
use crate::error::ensure;
use crate::geometry::{Rect, Size, extent};
use crate::pixels::{Frame, PixelFormat};
use crate::registration::AlignOptions;
use crate::registration::aligner::expected_quality;
use crate::registration::estimate::{Estimate, Estimator, Pyramid, Start};
use crate::registration::framing::Framing;
use crate::registration::mask::Mask;
use crate::registration::plane::{self, Map};
use crate::{Device, Result};

/// Up to this many pictures are all held, however alike.
const FEW: usize = 12;
/// A picture is held if it shares less than this with every picture that is.
const FRESH_OVERLAP: f64 = 0.8;
/// A picture that shares less than this with its key is a photo. The next is not worth a wide search from it.
const FRAME_OVERLAP: f64 = 0.65;
/// The limits on the pictures that are held.
const MAX_HELD: usize = 2000;
const MAX_HELD_BYTES: u64 = 4 << 30;
/// Frames are followed on the finest level with no more pixels than this.
const MAX_PIXELS: usize = 330_000;
/// Photos that share only dust or a caption fit with no motion, and less quality than this.
const STILL_QUALITY: f64 = 0.6;
/// After this many pictures that fit no key, the last run is given up.
const MAX_STRAYS: usize = 4;
/// A spare is looked at in this many points of each side, and held if no other picture shows this many of them.
const EDGE_STEPS: usize = 8;
const MIN_UNSHOWN: usize = 6;

/// What became of a picture.
#[derive(Clone, Copy)]
pub enum Entry {
    Blank,
    /// The index among the held pictures.
    Held(usize),
    /// It repeats a held picture, which `to_held` takes it to.
    Repeat {
        held: usize,
        to_held: Map,
        size: Size,
        quality: f64,
    },
}

/// A map from one held picture to another, found by following the frames between them.
pub struct Step {
    pub pair: [usize; 2],
    pub map: Map,
    pub quality: f64,
}

/// A small copy of a picture, ready for the estimator.
#[derive(Default)]
pub struct Loaded {
    pub pyramid: Pyramid,
    pub mask: Option<Mask>,
    pub to_picture: Map,
}

impl Loaded {
    pub fn load(&mut self, estimator: &mut Estimator, levels: &Levels) -> Result<()> {
        let level = levels.within(MAX_PIXELS);
        estimator.load(&mut self.pyramid, (&level.grey).into())?;
        (self.mask, self.to_picture) = (level.usable.clone().and_then(|it| Mask::within(it, None)), level.to_picture());
        self.mask.as_mut().map_or(Ok(()), |mask| mask.load(estimator, level.grey.size()))
    }
}

/// The held picture that frames are registered to.
struct Key {
    held: usize,
    loaded: Loaded,
    /// To the last frame that fitted, between the small copies. Its quality is 0 until one has.
    last: Estimate,
}

/// A repeat that reaches furthest in some direction. It is held in the end if no other picture shows that edge.
struct Spare {
    entry: usize,
    frame: Frame,
    run: usize,
    to_run: Map,
}

pub struct Album {
    pub entries: Vec<Entry>,
    pub held: Vec<Frame>,
    pub steps: Vec<Step>,
    /// Whether every picture was grey.
    pub is_grey: bool,
    pub mask: Option<Mask>,
    pub estimator: Estimator,
    /// For each held picture, the first of its run, and its map to that.
    runs: Vec<(usize, Map)>,
    spares: Vec<Spare>,
    key: Option<Key>,
    /// The key of the last run, and how many pictures have strayed from it since.
    interrupted: Option<(Key, usize)>,
    current: Loaded,
    framing: Framing,
}

impl Album {
    pub fn new(options: AlignOptions, device: &Device) -> Result<Self> {
        Ok(Self {
            entries: Vec::new(),
            held: Vec::new(),
            steps: Vec::new(),
            is_grey: true,
            mask: None,
            estimator: Estimator::new(options, device)?,
            runs: Vec::new(),
            spares: Vec::new(),
            key: None,
            interrupted: None,
            current: Loaded::default(),
            framing: Framing::default(),
        })
    }

    /// Takes the next picture. One that `must_hold` is held even if it is a repeat.
    pub fn add(&mut self, frame: Frame, must_hold: bool) -> Result<()> {
        // A frame on a GPU is refused now, and not when it comes to be drawn.
        frame.bytes()?;
        self.mask.as_ref().map(|mask| mask.check_fits(frame.size())).transpose()?;
        let bytes = |frame: &Frame| {
            (frame.size().area() * frame.format().pixel_format().channels() * frame.format().sample_bytes()) as u64
        };
        ensure!(
            self.held.len() < MAX_HELD && self.held.iter().chain([&frame]).map(bytes).sum::<u64>() <= MAX_HELD_BYTES,
            InvalidInput,
            "a mosaic can hold at most {MAX_HELD} distinct views and {} GB of them: use fewer or smaller pictures",
            MAX_HELD_BYTES >> 30
        );
        let is_grey = frame.format().pixel_format() == PixelFormat::Grey;
        let entry =
            if self.entries.len() < FEW { Entry::Held(self.hold(frame, None)) } else { self.follow(frame, must_hold)? };
        self.entries.push(entry);
        self.is_grey &= is_grey;
        Ok(())
    }

    /// `from` is a held picture, the map from `frame` to it, and the quality of that.
    fn hold(&mut self, frame: Frame, from: Option<(usize, Map, f64)>) -> usize {
        let index = self.held.len();
        self.held.push(frame);
        self.runs.push(from.map_or((index, Map::identity()), |(other, map, _)| self.in_run(other, &map)));
        self.steps.extend(from.map(|(other, map, quality)| Step { pair: [index, other], map, quality }));
        index
    }

    /// The run of a picture that `to_held` takes to a held one, and its map to that run's plane.
    fn in_run(&self, held: usize, to_held: &Map) -> (usize, Map) {
        (self.runs[held].0, plane::balanced(self.runs[held].1 * to_held))
    }

    /// The held pictures of `run`, each with the map to it from a picture that `to_run` takes to the run's plane.
    fn maps_to_held(&self, run: usize, to_run: Map) -> impl Iterator<Item = (usize, Map)> {
        let members = self.runs.iter().enumerate().filter(move |(_, (own, _))| *own == run);
        members.map(move |(held, (_, own))| (held, plane::inverse(own) * to_run))
    }

    fn key_for(&mut self, held: usize) -> Result<Option<Key>> {
        let levels = masked_levels(&self.held[held], self.mask.as_ref())?;
        if !levels.has_detail() {
            return Ok(None);
        }
        let mut loaded = Loaded::default();
        loaded.load(&mut self.estimator, &levels)?;
        Ok(Some(Key { held, loaded, last: Estimate::none() }))
    }

    /// Registers the current picture to `key`, and returns its map to the key's picture.
    fn fit(&mut self, key: &mut Key) -> Result<Option<Map>> {
        let template = self.framing.over(key.loaded.mask.as_ref(), &key.loaded.pyramid);
        let mut fit = self.estimator.refine(template, &self.current.pyramid, &key.last.map, Start::Rough)?;
        if key.last.quality > 0.0 {
            fit = self.estimator.reach(template, &self.current.pyramid, fit, expected_quality(key.last.quality))?;
        } else if fit.quality < STILL_QUALITY {
            let outline = plane::outline(key.loaded.pyramid.size());
            if plane::project_quad(&fit.map, &outline).is_none_or(|moved| plane::quad_distance(&moved, &outline) < 1.0)
            {
                return Ok(None);
            }
        }
        Ok(self.estimator.is_aligned(&fit).then(|| {
            key.last = fit;
            key.loaded.to_picture * plane::inverse(&(self.current.to_picture * key.last.map))
        }))
    }

    fn follow(&mut self, frame: Frame, must_hold: bool) -> Result<Entry> {
        let levels = masked_levels(&frame, self.mask.as_ref())?;
        if !levels.has_detail() {
            return Ok(Entry::Blank);
        }
        self.current.load(&mut self.estimator, &levels)?;
        let Some((key, to_key)) = self.find_key()? else {
            let held = self.hold(frame, None);
            self.make_key(held, 0.0);
            return Ok(Entry::Held(held));
        };
        let (size, quality) = (frame.size(), key.last.quality);
        let overlap = plane::mutual_overlap(&to_key, size, self.held[key.held].size());
        let from = (key.held, to_key, quality);
        let repeated = match (must_hold, overlap >= FRESH_OVERLAP) {
            (true, _) => None,
            (false, true) => Some((key, to_key)),
            (false, false) => self.return_to_older(size, from)?,
        };
        let Some((key, to_held)) = repeated else {
            let held = self.hold(frame, Some(from));
            self.make_key(held, if overlap >= FRAME_OVERLAP { quality } else { 0.0 });
            return Ok(Entry::Held(held));
        };
        let (held, quality) = (key.held, key.last.quality);
        self.key = Some(key);
        let (run, to_run) = self.in_run(held, &to_held);
        self.keep_if_outermost(Spare { entry: self.entries.len(), frame, run, to_run });
        Ok(Entry::Repeat { held, to_held, size, quality })
    }

    /// The key that the current picture fits, with its map to that: the last one, or the one before a break.
    fn find_key(&mut self) -> Result<Option<(Key, Map)>> {
        let key = match self.key.take() {
            Some(key) => Some(key),
            None => self.key_for(self.held.len() - 1)?,
        };
        let mut interrupted = self.interrupted.take().filter(|(_, strays)| *strays < MAX_STRAYS);
        if let Some((mut key, strays)) = interrupted.take() {
            match self.fit(&mut key)? {
                Some(map) => return Ok(Some((key, map))),
                None => interrupted = Some((key, strays + 1)),
            }
        }
        if let Some(mut key) = key {
            let pictures = [&key.loaded.pyramid, &self.current.pyramid];
            self.framing.update(&mut self.estimator, self.current.mask.as_ref(), pictures)?;
            match self.fit(&mut key)? {
                Some(map) => return Ok(Some((key, map))),
                None if key.last.quality > 0.0 => interrupted = Some((key, 0)),
                None => {}
            }
        }
        self.interrupted = interrupted;
        Ok(None)
    }

    /// Makes a key of the current picture. `quality` is that of the fit that led to it in a video, or else 0.
    fn make_key(&mut self, held: usize, quality: f64) {
        self.key = Some(Key {
            held,
            loaded: std::mem::take(&mut self.current),
            last: Estimate { quality, ..Estimate::none() },
        });
    }

    /// A held picture that the camera has come back to, as a key, with the current picture's map to it.
    fn return_to_older(
        &mut self,
        size: Size,
        (from, to_from, quality): (usize, Map, f64),
    ) -> Result<Option<(Key, Map)>> {
        let (run, to_run) = self.in_run(from, &to_from);
        let overlaps = self
            .maps_to_held(run, to_run)
            .map(|(held, map)| (plane::mutual_overlap(&map, size, self.held[held].size()), held, map));
        let best = overlaps.filter(|it| it.0 >= FRESH_OVERLAP).max_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, held, guess)) = best else { return Ok(None) };
        let Some(mut key) = self.key_for(held)? else { return Ok(None) };
        key.last = Estimate {
            map: plane::inverse(&(guess * self.current.to_picture)) * key.loaded.to_picture,
            quality,
            ..key.last
        };
        let Some(map) = self.fit(&mut key)? else { return Ok(None) };
        if !self.steps.iter().any(|step| step.pair == [from, held] || step.pair == [held, from]) {
            self.steps.push(Step { pair: [from, held], map: map * plane::inverse(&to_from), quality });
        }
        Ok(Some((key, map)))
    }

    /// Of the spares near `latest` and itself, keeps those that reach furthest each way. Those left behind are settled.
    fn keep_if_outermost(&mut self, latest: Spare) {
        let (run, to_latest, size) = (latest.run, plane::inverse(&latest.to_run), latest.frame.size());
        let (mut near, mut reaches) = (Vec::new(), Vec::new());
        for spare in std::mem::take(&mut self.spares).into_iter().chain([latest]) {
            let map = to_latest * spare.to_run;
            let is_near = spare.run == run && plane::overlap(&map, spare.frame.size(), size) > 0.0;
            match plane::project_quad(&map, &plane::outline(spare.frame.size())).filter(|_| is_near).map(extent) {
                Some([low, high]) => {
                    reaches.push([-low[0], -low[1], high[0], high[1]]);
                    near.push(spare);
                }
                None => self.settle(spare),
            }
        }
        let furthest =
            [0, 1, 2, 3].map(|side| (0..near.len()).max_by(|&a, &b| reaches[a][side].total_cmp(&reaches[b][side])));
        self.spares =
            (0..).zip(near).filter(|(index, _)| furthest.contains(&Some(*index))).map(|(_, spare)| spare).collect();
    }

    /// Holds `spare` if it has an edge that no held picture shows.
    fn settle(&mut self, spare: Spare) {
        let Some(&Entry::Repeat { held, to_held, size, quality }) = self.entries.get(spare.entry) else { return };
        let maps: Vec<_> = self.maps_to_held(spare.run, spare.to_run).collect();
        let is_shown = |point| {
            maps.iter().any(|(held, map)| {
                let bounds = Rect::from(self.held[*held].size()).grown(1, 1);
                plane::project(map, point).is_some_and(|[x, y]| bounds.contains(x.round() as i32, y.round() as i32))
            })
        };
        let corners = plane::corners(size.into());
        let unshown = plane::perimeter(&corners, EDGE_STEPS).filter(|&point| !is_shown(point)).count();
        if unshown >= MIN_UNSHOWN && self.held.len() < MAX_HELD {
            self.entries[spare.entry] = Entry::Held(self.hold(spare.frame, Some((held, to_held, quality))));
        }
    }

    /// Holds the spares that the mosaic needs.
    pub fn settle_all(&mut self) {
        std::mem::take(&mut self.spares).into_iter().rev().for_each(|spare| self.settle(spare));
    }
}
