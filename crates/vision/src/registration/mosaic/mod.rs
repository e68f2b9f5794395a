//! Composing overlapping pictures into one.

mod adjust;
mod exposure;

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::compose::{Layer, Mix, Placement};
use super::estimate::Estimator;
use super::keys::{Effort, Keys, Place};
use super::mask::Mask;
use super::plane::{self, Map};
use super::{AlignOptions, Warper};
use crate::error::ensure;
use crate::geometry::{self, Homography, Size};
use crate::pixels::{Image, ImageView, MAX_PIXELS, MAX_SIDE, PixelFormat};
use crate::{Device, Error, Result, Timings};

/// A picture is drawn if it shares less than this with every picture that is.
const FRESH_OVERLAP: f64 = 0.8;
/// Up to this many pictures are all drawn, however alike.
const FEW: usize = 12;
/// The limits on the pictures that are held for drawing.
const MAX_HELD: usize = 2000;
const MAX_HELD_BYTES: u64 = 4 << 30;

/// How a mosaic is made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MosaicOptions {
    /// How pictures are registered.
    pub align: AlignOptions,
    /// Whether pictures are brought to one exposure and colour balance. Default: true.
    pub even_exposure: bool,
    /// The mosaic's pixels for each pixel of the picture whose view it takes, from 0.01 to 4. Default: 1.
    pub scale: f64,
    /// A larger mosaic is refused. At most [`MAX_PIXELS`]. Default: 200 million.
    pub max_pixels: usize,
}

impl Default for MosaicOptions {
    fn default() -> Self {
        Self { align: AlignOptions::default(), even_exposure: true, scale: 1.0, max_pixels: 200_000_000 }
    }
}

/// A finished mosaic.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Panorama {
    /// RGB, or grey if every picture was. It is black where no picture reaches.
    pub image: Image,
    /// Where each picture went, in the order that they were added.
    pub positions: Vec<Position>,
}

/// Where one picture went in a mosaic.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Position {
    /// From the picture to the mosaic; `None` if it could not be joined to the rest.
    pub homography: Option<Homography>,
    /// The quality of the registration that placed it, as in [`Alignment`](super::Alignment).
    pub quality: f64,
}

/// A picture that is kept to be drawn.
struct Held {
    place: Place,
    picture: Image,
    /// Whether it showed much that was new. The others are kept only while they reach furthest in some direction.
    is_fresh: bool,
}

/// Composes the frames of a video, or overlapping photos in any order, on the plane of a picture near the middle.
///
/// Only pictures that show something new are held in memory. If the pictures fall into several groups that do not
/// overlap, the largest group makes the mosaic.
pub struct Mosaic {
    options: MosaicOptions,
    keys: Keys,
    warper: Warper,
    places: Vec<Option<Place>>,
    held: Vec<Held>,
    timings: Timings,
}

impl Mosaic {
    /// Makes an empty mosaic.
    pub fn new(options: MosaicOptions, device: &Device) -> Result<Self> {
        let MosaicOptions { scale, max_pixels, .. } = options;
        ensure!((0.01..=4.0).contains(&scale), InvalidOption, "the scale must be from 0.01 to 4, not {scale}");
        ensure!(
            (1..=MAX_PIXELS).contains(&max_pixels),
            InvalidOption,
            "the limit on a mosaic must be from 1 to {MAX_PIXELS} pixels, not {max_pixels}"
        );
        let keys = Keys::new(Estimator::new(options.align.clone(), device)?, Effort::Mosaic);
        let (warper, timings) = (Warper::new(device), Timings::default());
        Ok(Self { options, keys, warper, places: Vec::new(), held: Vec::new(), timings })
    }

    /// Registers by only those pixels of each picture where `mask` is not black. All pixels are drawn.
    pub fn set_mask(&mut self, mask: Option<ImageView>) -> Result<()> {
        ensure!(self.places.is_empty(), InvalidInput, "the mask must be set before the first picture");
        self.keys.mask = mask.map(Mask::new).transpose()?;
        Ok(())
    }

    /// Adds a picture. A picture that fails with an error is not added.
    pub fn add<'a>(&mut self, picture: impl Into<ImageView<'a>>) -> Result<()> {
        let picture = picture.into();
        let bytes: u64 = self.held.iter().map(|held| held.picture.pixels().len() as u64).sum();
        ensure!(
            self.held.len() < MAX_HELD && bytes + picture.pixels().len() as u64 <= MAX_HELD_BYTES,
            InvalidInput,
            "a mosaic can hold at most {MAX_HELD} distinct views and {} GB of them: use fewer or smaller pictures",
            MAX_HELD_BYTES >> 30
        );
        self.keys.estimator.begin();
        let place = self.keys.place(picture.into())?;
        self.keys.estimator.end()?;
        self.timings = self.keys.estimator.timings().clone();
        self.places.push(place.clone());
        if let Some(place) = place {
            let repeats = |held: &Held| {
                let map = self.keys.between(&place, &held.place).filter(|_| held.is_fresh);
                map.is_some_and(|map| plane::overlap(&map, picture.size(), held.picture.size()) >= FRESH_OVERLAP)
            };
            let (is_fresh, scene) = (!self.held.iter().any(repeats), self.keys.scene(&place));
            self.held.push(Held { place, picture: picture.to_image(), is_fresh });
            if self.places.len() > FEW {
                self.drop_repeats(scene);
            }
        }
        Ok(())
    }

    /// Keeps a scene's fresh pictures, its latest, and those that reach furthest in each direction.
    fn drop_repeats(&mut self, scene: usize) {
        let Some(latest) = self.held.last() else { return };
        let extent_of = |held: &Held| {
            let map = self.keys.between(&held.place, &latest.place)?;
            let [low, high] = geometry::extent(plane::project_quad(&map, &plane::outline(held.picture.size()))?);
            Some([-low[0], -low[1], high[0], high[1]])
        };
        let extents: Vec<_> = self.held.iter().map(extent_of).collect();
        let furthest = [0, 1, 2, 3].map(|side| {
            let reaches =
                extents.iter().enumerate().filter_map(|(index, extent)| Some((index, extent.as_ref()?[side])));
            reaches.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
        });
        let mut indices = 0..self.held.len();
        self.held.retain(|held| {
            let is_edge = furthest.contains(&indices.next()) || indices.is_empty();
            held.is_fresh || is_edge || self.keys.scene(&held.place) != scene
        });
    }

    /// Draws the mosaic of the pictures so far. `progress` gets the share that is done, and may stop the work.
    pub fn compose(&mut self, mut progress: impl FnMut(f64) -> ControlFlow<()>) -> Result<Panorama> {
        let scene = self.largest_scene()?;
        adjust::adjust(&mut self.keys.anchors, &self.keys.links, scene, self.options.align.motion);
        let held: Vec<&Held> = self.held.iter().filter(|held| self.keys.scene(&held.place) == scene).collect();
        let to_scene = |place: &Place| plane::inverse(&self.keys.pose(place));
        let views: Vec<_> = held.iter().map(|held| (held.picture.size(), to_scene(&held.place))).collect();
        let (to_canvas, size) = lay_out(&views, &self.options)?;

        let thumbnails =
            held.iter().map(|held| exposure::thumbnail(held.picture.view())).collect::<Result<Vec<_>>>()?;
        let small_views: Vec<_> = (thumbnails.iter().zip(&views))
            .map(|(thumbnail, (size, map))| (thumbnail, map * plane::resizing(thumbnail.size(), *size)))
            .collect();
        let gains =
            if self.options.even_exposure { exposure::even_gains(&small_views) } else { vec![[1.0; 3]; held.len()] };
        let layer = |index: usize| {
            let (picture, thumbnail, gains) = (held[index].picture.view(), thumbnails[index].view(), gains[index]);
            let shrink = plane::resizing(picture.size(), thumbnail.size());
            let mix = Mix {
                placement: Placement::new(&(to_canvas * views[index].1), picture.size(), size)?,
                gains: gains.map(|gain| gain as f32),
                // A picture that needs a large gain is noisy or clipped.
                trust: gains[1].min(1.0 / gains[1]).powi(2) as f32,
                thumbnail_scale: [shrink[(0, 0)] as f32, shrink[(1, 1)] as f32],
            };
            Some(Layer { picture, thumbnail, mix })
        };
        let layers: Vec<Layer> = (0..held.len()).filter_map(layer).collect();
        let is_grey = held.iter().all(|held| held.picture.format() == PixelFormat::Grey);
        let mut image =
            Image::blank(size.width, size.height, if is_grey { PixelFormat::Grey } else { PixelFormat::Rgb })?;
        self.warper.blend(&layers, &mut image, &mut progress)?;
        self.timings = self.warper.timings().clone();

        let position = |place: &Option<Place>| match place {
            Some(place) if self.keys.scene(place) == scene => Position {
                homography: Homography::from_matrix(&(to_canvas * to_scene(place))),
                quality: self.quality(place),
            },
            _ => Position { homography: None, quality: 0.0 },
        };
        Ok(Panorama { image, positions: self.places.iter().map(position).collect() })
    }

    /// A picture that began a scene was placed by the best of those that later fitted it.
    fn quality(&self, place: &Place) -> f64 {
        if place.fit.quality > 0.0 {
            return place.fit.quality;
        }
        let placed =
            self.places.iter().flatten().filter(|other| other.anchor == place.anchor).map(|other| other.fit.quality);
        let linked = self.keys.links.iter().filter(|link| link.to == place.anchor).map(|link| link.fit.quality);
        placed.chain(linked).filter(|quality| *quality > 0.0).reduce(f64::max).unwrap_or(1.0)
    }

    fn largest_scene(&self) -> Result<usize> {
        let mut counts = BTreeMap::new();
        self.places.iter().flatten().for_each(|place| *counts.entry(self.keys.scene(place)).or_insert(0) += 1);
        let largest = counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(scene, _)| scene);
        largest.ok_or_else(|| Error::InvalidInput("no picture has enough detail to be aligned".into()))
    }

    /// Where the last call ran, and how long it took.
    pub fn timings(&self) -> &Timings {
        &self.timings
    }
}

/// Chooses the view in which the most distorted picture is least so. Returns the map from the scene to the canvas, and
/// the size of that.
fn lay_out(views: &[(Size, Map)], options: &MosaicOptions) -> Result<(Map, Size)> {
    let distortion = |to_view: &Map| {
        let mut corners =
            views.iter().flat_map(|(size, map)| plane::outline(*size).map(|corner| (to_view * map, corner)));
        corners.try_fold(1.0, |worst: f64, (map, corner)| {
            plane::stretch(&map, corner).map(|[least, most]| worst.max(most).max(1.0 / least))
        })
    };
    let candidates =
        views.iter().map(|(_, map)| plane::inverse(map)).filter_map(|view| Some((distortion(&view)?, view)));
    let Some((_, view)) = candidates.min_by(|a, b| a.0.total_cmp(&b.0)) else {
        let cause = "the pictures turn through too wide an angle to lie on one plane: use fewer, or a simpler motion";
        return Err(Error::InvalidInput(cause.into()));
    };
    let view = plane::zoom(options.scale) * view;
    let corners = views.iter().filter_map(|(size, map)| plane::project_quad(&(view * map), &plane::outline(*size)));
    let [low, high] = geometry::extent(corners.flatten());
    let [left, top] = low.map(f64::ceil);
    let (width, height) = ((high[0].floor() - left + 1.0).max(1.0), (high[1].floor() - top + 1.0).max(1.0));
    ensure!(
        width * height <= options.max_pixels as f64 && width.max(height) <= MAX_SIDE as f64,
        InvalidInput,
        "the mosaic would be {width}x{height}, past the limit of {} pixels or {MAX_SIDE} a side: \
         use a smaller scale, fewer pictures or a simpler motion",
        options.max_pixels
    );
    Ok((plane::shift(-left, -top) * view, Size::new(width as usize, height as usize)))
}
