//! Drawing pictures through homographies.

mod cpu;
mod gpu;
mod layers;

use std::ops::ControlFlow;

use self::gpu::GpuWarper;
pub use self::layers::{Layer, Mix, Placement};
use super::plane::{self, Map};
use crate::geometry::{Homography, Point, Size};
use crate::pixels::{Image, Input, Tones, check_size};
use crate::runtime::Dispatch;
use crate::{Device, Error, Result, Timings};

/// Drawing a pixel costs about as much as detecting faces in one part in this many.
const PIXELS_PER_WORK: u64 = 8;
/// A mosaic is blended this many pixels at a time.
const BAND_PIXELS: usize = 1 << 22;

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

    /// Fills `canvas` with a blend of `layers`. `progress` gets the share that is done.
    pub(super) fn blend(
        &mut self,
        layers: &[Layer],
        canvas: &mut Image,
        progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
    ) -> Result<()> {
        let (size, format) = (canvas.size(), canvas.format());
        self.gpu.run(size.area() as u64, GpuWarper::new, |mut gpu| {
            if let Some(gpu) = &mut gpu {
                gpu.load_layers(layers)?;
            }
            let rows = BAND_PIXELS / size.width;
            for (top, band) in
                (0..).step_by(rows).zip(canvas.pixels_mut().chunks_mut(rows * size.width * format.channels()))
            {
                if progress(top as f64 / size.height as f64).is_break() {
                    return Err(Error::Cancelled);
                }
                match &mut gpu {
                    Some(gpu) => gpu.blend(size.width, format, top, band)?,
                    None => cpu::blend(layers, size.width, format, top, band),
                }
            }
            Ok(())
        })
    }

    /// Where the last call ran, and how long it took.
    pub fn timings(&self) -> &Timings {
        &self.gpu.timings
    }
}

/// A homography does not say which side of its horizon is in front. This takes the one that fills more of the canvas.
fn in_front(homography: &Homography, picture: Size, canvas: Size) -> Map {
    let (map, covered) = (homography.matrix(), |map: &Map| plane::overlap(&plane::inverse(map), canvas, picture));
    if covered(&-map) > covered(&map) { -map } else { map }
}

/// What drawing counts for when `auto` chooses.
fn work(placement: Option<Placement>) -> u64 {
    placement.map_or(0, |placement| placement.rect().width as u64 * placement.rect().height as u64) / PIXELS_PER_WORK
}
