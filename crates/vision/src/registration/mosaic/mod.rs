//! Composing overlapping pictures into one.
//!
//! | Step | Where |
//! | --- | --- |
//! | Hold the photos, and the frames of a video that show something new | `album` |
//! | Leave out masks, borders and what is transparent | `views` |
//! | Find the pairs that overlap, and the points that they share | `links` |
//! | Place all pictures at once, on a flat scene or round a turning camera | `layout` |
//! | Choose the surface, even the light, run the seams, and draw | `canvas` |
//! | Say where each picture went | `spots` |

mod album;
mod canvas;
mod layout;
mod links;
mod options;
mod panorama;
mod spots;
mod views;

use std::ops::ControlFlow;
use std::time::Instant;

use rayon::prelude::*;

use self::album::{Album, Step};
use self::canvas::{Canvas, Surface};
use self::layout::{Group, Layout};
use self::links::{Link, Linker};
pub use self::options::{MosaicOptions, Projection};
pub use self::panorama::{LeftOut, Panorama, Position};
use self::spots::{Spot, largest_group, reference_view};
use self::views::View;
use super::Warper;
use super::mask::Mask;
use crate::error::ensure;
use crate::pixels::{Frame, Image, ImageView};
use crate::{Device, Error, Result, Timings};

/// The share of the work that is reported as done once the pictures are placed.
const PLACING: f64 = 0.5;
/// With more views than this, some lie inside the others.
const MANY_VIEWS: usize = 24;

/// Composes the frames of a video, or overlapping photos in any order, on a plane, a cylinder or a sphere.
///
/// Of a video, only the frames that show something new are held in memory. If the pictures fall into several groups that
/// do not overlap, the largest group makes the mosaic.
pub struct Mosaic {
    options: MosaicOptions,
    device: Device,
    album: Album,
    warper: Warper,
    timings: Timings,
}

impl Mosaic {
    /// Makes an empty mosaic.
    pub fn new(options: MosaicOptions, device: &Device) -> Result<Self> {
        options.check()?;
        let (album, warper) = (Album::new(options.align.clone(), device)?, Warper::new(device));
        Ok(Self { options, device: device.clone(), album, warper, timings: Timings::default() })
    }

    /// Uses only those pixels of each picture where `mask` is not black, both to place it and to draw it.
    pub fn set_mask(&mut self, mask: Option<ImageView>) -> Result<()> {
        ensure!(self.album.entries.is_empty(), InvalidInput, "the mask must be set before the first picture");
        self.album.mask = mask.map(Mask::new).transpose()?;
        Ok(())
    }

    /// Adds a copy of a picture. Its transparent pixels are left out. A picture that fails with an error is not added.
    pub fn add<'a>(&mut self, picture: impl Into<ImageView<'a>>) -> Result<()> {
        let picture = picture.into();
        let mut copy = Image::blank(picture.width(), picture.height(), picture.format())?;
        // Most of a copy's time goes on getting new memory, which threads do side by side.
        let rows = copy.pixels_mut().par_chunks_mut(picture.row(0).len()).enumerate().with_min_len(64);
        rows.for_each(|(y, row)| row.copy_from_slice(picture.row(y)));
        self.add_frame(copy.into())
    }

    /// As [`add`](Self::add), without the copy, and for a frame on the host of any depth. Video's YUV is drawn in 8 bits.
    pub fn add_frame(&mut self, frame: Frame) -> Result<()> {
        self.device.check_stop()?;
        self.album.estimator.begin();
        self.album.add(frame, self.options.reference == Some(self.album.entries.len()))?;
        self.album.estimator.end()?;
        self.timings = self.album.estimator.timings().clone();
        Ok(())
    }

    /// Makes the next picture that is added the [reference](MosaicOptions::reference).
    pub fn take_next_as_reference(&mut self) {
        self.options.reference = Some(self.album.entries.len());
    }

    /// Draws the mosaic of the pictures so far. `progress` gets the share that is done, and may stop the work.
    pub fn compose(&mut self, mut progress: impl FnMut(f64) -> ControlFlow<()>) -> Result<Panorama> {
        let (started, options) = (Instant::now(), &self.options);
        let mut progress = |share: f64| match progress(share) {
            ControlFlow::Continue(()) => self.device.check_stop(),
            ControlFlow::Break(()) => Err(Error::Cancelled),
        };
        self.album.settle_all();
        let Album { entries, held, steps, mask, estimator, is_grey, .. } = &mut self.album;
        let prepared = View::of_all(held, mask.as_ref())?;
        let mut counter = 0..;
        let view_of: Vec<Option<usize>> =
            prepared.iter().map(|view| view.as_ref().and_then(|_| counter.next())).collect();
        let views: Vec<View> = prepared.into_iter().flatten().collect();
        let spots: Vec<Option<Spot>> = entries.iter().map(|entry| Spot::of(entry, &view_of, &views)).collect();
        let reference = options.reference.map(|index| reference_view(index, &spots)).transpose()?;
        ensure!(!views.is_empty(), InvalidInput, "no picture has enough detail to be aligned");

        let steps = steps
            .iter()
            .filter_map(|step| Some(Step { pair: [view_of[step.pair[0]]?, view_of[step.pair[1]]?], ..*step }));
        let mut keep_going = || progress(0.0);
        let mut linker = Linker::new(&views, &options.align, &self.device, &mut keep_going)?;
        linker.start(&Vec::from_iter(steps))?;
        let root_of = |linker: &Linker| reference.unwrap_or_else(|| largest_group(&spots, &linker.groups));
        // Once the largest group has all of its links, only the views at its edge need a closer look.
        linker.join_groups(estimator, |linker| match views.len() > MANY_VIEWS {
            true => lay_out(&views, root_of(linker), linker, options, false).map(drop),
            false => Ok(()),
        })?;
        let root = root_of(&linker);
        let (layout, members, links) = lay_out(&views, root, &mut linker, options, true)?;
        let Linker { groups, qualities, mut timings, .. } = linker;

        let group = Group { views: &views, members: &members, links: &links, root, is_robust: options.align.robust };
        let surface = Surface::new(&layout, group, reference, options)?;
        let canvas = Canvas::new(&layout, group, &surface, reference, options.even_exposure);
        let drawing = canvas
            .draw(&mut self.warper, *is_grey, options, &mut |share| progress(PLACING + (1.0 - PLACING) * share))?;
        let shift = [-drawing.part.x, -drawing.part.y].map(f64::from);
        let positions = spots::positions(&spots, &groups, &qualities, group, &layout, &surface, shift);

        self.timings = if self.warper.is_on_gpu() {
            timings.add(self.warper.timings());
            timings.group = started.elapsed().saturating_sub(timings.upload + timings.compute + timings.download);
            timings
        } else {
            Timings::on_cpu(started.elapsed())
        };
        let Surface { projection, focal_length, is_closed, size, .. } = surface;
        let is_full_circle = is_closed && drawing.image.width() == size.width;
        Ok(Panorama { image: drawing.image, deep: drawing.deep, positions, projection, focal_length, is_full_circle })
    }

    #[cfg(test)]
    pub(super) fn held(&self) -> usize {
        self.album.held.len()
    }

    /// Where the last call ran, and how long it took. Beside a GPU, the host's share of composing counts as `group`.
    pub fn timings(&self) -> &Timings {
        &self.timings
    }
}

/// Places the group of `root`, and measures the overlaps which that shows and the search had missed. If the layout
/// `is_final`, it takes those into account too. Returns it with its members and their links.
fn lay_out(
    views: &[View],
    root: usize,
    linker: &mut Linker,
    options: &MosaicOptions,
    is_final: bool,
) -> Result<(Layout, Vec<usize>, Vec<Link>)> {
    let members: Vec<usize> = (0..views.len()).filter(|&view| linker.groups[view] == linker.groups[root]).collect();
    let group = Group { views, members: &members, links: &[], root, is_robust: options.align.robust };
    let solve = |linker: &Linker| {
        let is_own = |link: &&Link| linker.groups[link.pair[0]] == linker.groups[root];
        let links: Vec<Link> = linker.links.iter().filter(is_own).cloned().collect();
        (layout::choose(Group { links: &links, ..group }, options.projection, options.align.motion), links)
    };
    let ((mut layout, mut links), known) = (solve(linker), linker.links.len());
    let neighbours = layout.unlinked_neighbours(group, |pair| linker.is_linked(pair));
    linker.confirm(layout.guesses(views, &neighbours))?;
    if is_final {
        linker.match_unplaced(&layout::open_loops(views.len(), &linker.links, &neighbours))?;
    }
    if is_final && linker.links.len() > known {
        (layout, links) = solve(linker);
    }
    Ok((layout, members, links))
}
