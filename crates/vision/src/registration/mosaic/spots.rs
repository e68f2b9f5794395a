//! From the views, which are what is linked and drawn, back to the pictures that were added.

use super::album::Entry;
use super::canvas::Surface;
use super::layout::{Group, Layout};
use super::views::View;
use super::{LeftOut, Position};
use crate::error::ensure;
use crate::geometry::{Point, Size};
use crate::registration::plane::{self, Map};
use crate::{Error, Result};

/// Where a picture that was added lies: in its own view, or in the one that it repeats.
pub struct Spot {
    view: usize,
    to_view: Map,
    size: Size,
    /// Of its fit to the view, unless it is the view.
    quality: Option<f64>,
}

impl Spot {
    /// `view_of` has the view of each held picture. One without detail has none, and so no spot.
    pub fn of(entry: &Entry, view_of: &[Option<usize>], views: &[View]) -> Option<Self> {
        match *entry {
            Entry::Blank => None,
            Entry::Held(held) => view_of[held].map(|view| Self {
                view,
                to_view: Map::identity(),
                size: views[view].size(),
                quality: None,
            }),
            Entry::Repeat { held, to_held, size, quality } => {
                view_of[held].map(|view| Self { view, to_view: to_held, size, quality: Some(quality) })
            }
        }
    }

    /// `shift` takes the surface's pixels to the mosaic's, and `quality` is that of the view.
    fn position(&self, layout: &Layout, surface: &Surface, shift: Point, quality: f64) -> Position {
        let [x, y] = plane::centre(self.size.into());
        let [ahead, beside] =
            [x, x + 1.0].map(|x| layout.ray(self.view, plane::project(&self.to_view, [x, y]).unwrap_or([x, y])));
        let centre = surface.point(&ahead);
        Position {
            left_out: None,
            homography: surface.homography(&(layout.poses[self.view].pixels_to_world() * self.to_view), shift),
            centre: Some([centre[0] + shift[0], centre[1] + shift[1]]),
            direction: surface.direction(&ahead, &(beside - ahead)),
            quality: self.quality.unwrap_or(quality),
        }
    }
}

pub fn reference_view(index: usize, spots: &[Option<Spot>]) -> Result<usize> {
    let count = spots.len();
    ensure!(
        index < count,
        InvalidOption,
        "the reference is number {index}, counted from 0, but there are {count} pictures"
    );
    let cause = || Error::InvalidInput("the reference picture has too little detail to be aligned".into());
    spots[index].as_ref().map(|spot| spot.view).ok_or_else(cause)
}

/// How many pictures each group has. A group is named by its first view.
fn pictures_by_group(spots: &[Option<Spot>], groups: &[usize]) -> Vec<usize> {
    let mut counts = vec![0; groups.len()];
    spots.iter().flatten().for_each(|spot| counts[groups[spot.view]] += 1);
    counts
}

/// The group with the most pictures, or the first of several.
pub fn largest_group(spots: &[Option<Spot>], groups: &[usize]) -> usize {
    let counts = pictures_by_group(spots, groups);
    (0..groups.len()).rev().max_by_key(|&group| counts[group]).unwrap_or(0)
}

/// Where each picture went in the mosaic of `drawn`. `groups` and `qualities` are those of the views, and `shift` takes
/// the surface's pixels to the mosaic's.
pub fn positions(
    spots: &[Option<Spot>],
    groups: &[usize],
    qualities: &[f64],
    drawn: Group,
    layout: &Layout,
    surface: &Surface,
    shift: Point,
) -> Vec<Position> {
    let counts = pictures_by_group(spots, groups);
    let position = |spot: &Option<Spot>| {
        let Some(spot) = spot else { return Position::nowhere(LeftOut::NoDetail, 0.0) };
        let (group, quality) = (groups[spot.view], qualities[spot.view]);
        if group == groups[drawn.root] {
            return spot.position(layout, surface, shift, if drawn.members.len() > 1 { quality } else { 1.0 });
        }
        let alone = if quality > 0.0 { LeftOut::PoorFit } else { LeftOut::NoOverlap };
        Position::nowhere(if counts[group] > 1 { LeftOut::OtherGroup } else { alone }, quality)
    };
    spots.iter().map(position).collect()
}
