//! Drawing pictures through homographies, and blending them through meshes.

mod cells;
mod cpu;
mod gpu;
mod placement;

use rayon::prelude::*;

pub use self::cells::{CELL, Corner, Piece, Role, Strip, full_sample};
use self::gpu::GpuWarper;
use self::placement::Placement;
use super::plane::{self, Map};
use crate::geometry::{Homography, Point, Size};
use crate::pixels::{Frame, FrameFormat, Image, Input, Planes, Tones, check_size};
use crate::runtime::Dispatch;
use crate::{Device, Error, Result, Timings};

/// Drawing a pixel costs about as much as detecting faces in one part in this many.
const PIXELS_PER_WORK: u64 = 8;
/// A mosaic is blended this many pixels at a time.
const BAND_PIXELS: usize = 1 << 24;

/// Draws pictures through homographies: bicubic, averaged where they shrink, with smooth edges.
pub struct Warper {
    gpu: Dispatch<GpuWarper>,
}

impl Warper {
    /// Makes a worker for `device`.
    pub fn new(device: &Device) -> Self {
        Self { gpu: Dispatch::new(device) }
    }

    /// `picture` as `homography` puts it on a black canvas of `size`.
    pub fn warp<'a>(&mut self, picture: impl Into<Input<'a>>, homography: &Homography, size: Size) -> Result<Image> {
        let picture = picture.into();
        check_size(size)?;
        let placement = Placement::new(&in_front(homography, picture.size(), size), picture.size(), size);
        self.gpu.run(work(placement), GpuWarper::new, |gpu| {
            if let (Some(gpu), Some(placement)) = (gpu, &placement) {
                return gpu.warp(picture, placement, size);
            }
            let mut canvas = Image::blank(size.width, size.height, picture.format())?;
            if let Some(placement) = &placement {
                cpu::draw(picture.on_host(Tones::Colour, &mut None)?, placement, &mut canvas);
            }
            Ok(canvas)
        })
    }

    /// As [`warp`](Self::warp) for a frame on the host. One of more than 8 bits keeps its depth, unless it is video's YUV.
    pub fn warp_frame(&mut self, frame: &Frame, homography: &Homography, size: Size) -> Result<Frame> {
        let format = frame.format();
        if !is_deep_picture(format) {
            return Ok(self.warp(frame, homography, size)?.into());
        }
        check_size(size)?;
        let to_picture = plane::inverse(&plane::balanced(in_front(homography, frame.size(), size)));
        let strip = |row: usize| Strip::of_one_picture(&to_picture, frame.size(), size.width, row);
        self.blend(&[frame], size, format, &strip, &mut |_| Ok(()))
    }

    /// Lays `picture` over `canvas` where `homography` puts it. The formats may differ, and alpha is respected.
    pub fn draw<'a>(
        &mut self,
        picture: impl Into<Input<'a>>,
        homography: &Homography,
        canvas: &mut Image,
    ) -> Result<()> {
        let picture = picture.into();
        self.draw_through(picture, &in_front(homography, picture.size(), canvas.size()), canvas)
    }

    /// Lays `picture` over `canvas` with its corners, clockwise from the top left, at those of `quad`.
    pub fn pin<'a>(&mut self, picture: impl Into<Input<'a>>, quad: &[Point; 4], canvas: &mut Image) -> Result<()> {
        let picture = picture.into();
        let map = plane::quad_to_quad(&plane::outline(picture.size()), quad)
            .ok_or_else(|| Error::InvalidInput("the quad crosses itself or is not convex".into()))?;
        self.draw_through(picture, &map, canvas)
    }

    fn draw_through(&mut self, picture: Input, map: &Map, canvas: &mut Image) -> Result<()> {
        let placement = Placement::new(map, picture.size(), canvas.size());
        self.gpu.run(work(placement), GpuWarper::new, |gpu| match (gpu, &placement) {
            (Some(gpu), Some(placement)) => gpu.draw(picture, placement, canvas),
            (None, Some(placement)) => {
                picture.on_host(Tones::Colour, &mut None).map(|picture| cpu::draw(picture, placement, canvas))
            }
            (_, None) => Ok(()),
        })
    }

    /// Draws a canvas of `size` from interleaved `pictures`, as `strip` says for each row of cells. `progress` gets the
    /// share that is done.
    pub(super) fn blend(
        &mut self,
        pictures: &[&Frame],
        size: Size,
        format: FrameFormat,
        strip: &(dyn Fn(usize) -> Strip + Sync),
        progress: &mut dyn FnMut(f64) -> Result<()>,
    ) -> Result<Frame> {
        let (mut canvas, strip_bytes) = (vec![0; format.bytes(size)], format.bytes(Size::new(size.width, CELL)));
        let strips_at_once = BAND_PIXELS / (size.width * CELL);
        self.gpu.run(size.area() as u64 / PIXELS_PER_WORK, GpuWarper::new, |mut gpu| {
            let sources = pictures.iter().map(|frame| cpu::Layer::new(frame)).collect::<Result<Vec<_>>>()?;
            gpu.as_mut().map(|gpu| gpu.load_layers(pictures)).transpose()?;
            for (first, band) in (0..).step_by(strips_at_once).zip(canvas.chunks_mut(strips_at_once * strip_bytes)) {
                progress((first * CELL) as f64 / size.height as f64)?;
                if let Some(gpu) = &mut gpu {
                    let rows = first..first + band.len().div_ceil(strip_bytes);
                    gpu.blend(&Strip::joined(rows.into_par_iter().map(strip).collect()), size.width, format, band)?;
                } else {
                    let strips = band.par_chunks_mut(strip_bytes).enumerate();
                    strips.for_each(|(row, rows)| cpu::blend(&sources, &strip(first + row), size.width, format, rows));
                }
            }
            Ok(())
        })?;
        Frame::new(size, format, canvas)
    }

    /// Whether the last call ran on a GPU.
    pub(super) fn is_on_gpu(&mut self) -> bool {
        self.gpu.half().is_some()
    }

    /// Where the last call ran, and how long it took.
    pub fn timings(&self) -> &Timings {
        &self.gpu.timings
    }
}

/// Whether samples have more than 8 bits, and are laid out as a picture file has them.
pub fn is_deep_picture(format: FrameFormat) -> bool {
    format.depth > 8 && format.colours.is_full_range && matches!(format.planes, Planes::Interleaved(_))
}

/// A homography does not say which side of its horizon is in front. This takes the one that fills more of the canvas.
fn in_front(homography: &Homography, picture: Size, canvas: Size) -> Map {
    let (map, covered) = (homography.matrix(), |map: &Map| plane::overlap(&plane::inverse(map), canvas, picture));
    if covered(&-map) > covered(&map) { -map } else { map }
}

/// What drawing counts for when `auto` chooses.
fn work(placement: Option<Placement>) -> u64 {
    placement.map_or(0, |placement| placement.rect().area()) / PIXELS_PER_WORK
}
