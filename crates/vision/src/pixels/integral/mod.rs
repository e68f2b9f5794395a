//! Integral images: the sum over any box in four reads.

mod cpu;
mod gpu;

use std::fmt;

pub(crate) use cpu::running_sums;
use cpu::{fill_tilted, fill_upright};
pub(crate) use gpu::{GpuIntegral, IntegralKernels, table_length};
use kestrel_gpu::Gpu;

use super::grey::{CpuGrey, GreyStream};
use super::{ImageView, Input};
use crate::geometry::{Rect, Size};
use crate::runtime::{Dispatch, GpuHalf};
use crate::{Device, Result, Timings};

/// What entry `(X, Y)` of an [`Integral`] adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IntegralKind {
    /// The pixels with `x < X` and `y < Y`.
    Sum,
    /// The squares of those pixels.
    Squares,
    /// The triangle that opens upwards at 45 degrees from pixel `(X - 1, Y - 1)`.
    Tilted,
}

/// A table of `(width + 1) x (height + 1)` sums of grey pixels. Sums wrap at 2³², which differences undo.
#[derive(Default)]
pub struct Integral {
    size: Size,
    values: Vec<u32>,
    timings: Timings,
    /// Kept for the next [`Self::update`].
    gpu: Option<Box<Dispatch<IntegralHalf>>>,
}

struct IntegralHalf {
    picture: GreyStream,
    table: GpuIntegral,
}

impl IntegralHalf {
    fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self { picture: GreyStream::new(gpu)?, table: GpuIntegral::new(gpu)? })
    }
}

impl GpuHalf for IntegralHalf {
    fn take_timings(&mut self) -> Timings {
        self.picture.take_timings()
    }
}

impl Clone for Integral {
    fn clone(&self) -> Self {
        Self { size: self.size, values: self.values.clone(), ..Self::default() }
    }
}

impl PartialEq for Integral {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.values == other.values
    }
}

impl fmt::Debug for Integral {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "integral of a {} picture", self.size)
    }
}

impl Integral {
    /// Sums the grey of `picture`.
    pub fn new<'a>(picture: impl Into<Input<'a>>, kind: IntegralKind, device: &Device) -> Result<Self> {
        let mut integral = Self::default();
        integral.update(picture, kind, device)?;
        Ok(integral)
    }

    /// Like [`Self::new`], in this table's memory.
    pub fn update<'a>(&mut self, picture: impl Into<Input<'a>>, kind: IntegralKind, device: &Device) -> Result<()> {
        let picture = picture.into();
        let kept = self.gpu.take().filter(|_| self.timings.device == device.id());
        let mut dispatch = kept.unwrap_or_else(|| Box::new(Dispatch::new(device)));
        dispatch.device = device.clone();
        dispatch.run(0, IntegralHalf::new, |gpu| {
            let Some(IntegralHalf { picture: GreyStream { stream, grey }, table }) = gpu else {
                self.fill(CpuGrey::default().load(picture)?, kind);
                return Ok(());
            };
            grey.load(stream, picture)?;
            table.fill(stream, &grey.pixels, picture.size(), kind)?;
            self.set_size(picture.size());
            Ok(stream.read_into(&table.values, 0, &mut self.values)?)
        })?;
        self.timings = std::mem::take(&mut dispatch.timings);
        self.gpu = Some(dispatch);
        Ok(())
    }

    /// Where the table was last made, and how long it took.
    pub fn timings(&self) -> &Timings {
        &self.timings
    }

    /// Entries in a row: one more than the picture's width.
    pub fn stride(&self) -> usize {
        self.size.width + 1
    }

    /// The entries, row by row.
    pub fn values(&self) -> &[u32] {
        &self.values
    }

    /// The sum over the part of `rect` that is in the picture, for a table that is not tilted.
    pub fn box_sum(&self, rect: Rect) -> u32 {
        let Some(rect) = rect.clipped_to(self.size) else { return 0 };
        let at = |x: i32, y: i32| self.values[y as usize * self.stride() + x as usize];
        let row = |y| at(rect.right(), y).wrapping_sub(at(rect.x, y));
        row(rect.bottom()).wrapping_sub(row(rect.y))
    }

    fn set_size(&mut self, size: Size) {
        self.size = size;
        self.values.resize((size.width + 1) * (size.height + 1), 0);
    }

    /// The CPU path, for a grey view.
    pub(crate) fn fill(&mut self, grey: ImageView, kind: IntegralKind) {
        self.set_size(grey.size());
        let stride = self.stride();
        self.values[..stride].fill(0);
        match kind {
            IntegralKind::Sum => fill_upright::<false>(grey, &mut self.values[stride..]),
            IntegralKind::Squares => fill_upright::<true>(grey, &mut self.values[stride..]),
            IntegralKind::Tilted => fill_tilted(grey, &mut self.values[stride..]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pixels::{Image, PixelFormat};
    use crate::testing::{AWKWARD_SIZES, devices, noise};

    fn by_definition(image: &Image, kind: IntegralKind, column: usize, row: usize) -> u32 {
        let pixels = (0..row).flat_map(|y| (0..image.width()).map(move |x| (x, y, image.view().row(y)[x])));
        let terms = pixels.map(|(x, y, pixel)| match kind {
            IntegralKind::Sum if x < column => pixel.into(),
            IntegralKind::Squares if x < column => u32::from(pixel).pow(2),
            IntegralKind::Tilted if (x + 1).abs_diff(column) < row - y => pixel.into(),
            _ => 0,
        });
        terms.fold(0, u32::wrapping_add)
    }

    #[test]
    fn tables_follow_their_definitions_on_every_device() {
        let mut random = fastrand::Rng::with_seed(1);
        for (width, height) in AWKWARD_SIZES.into_iter().chain([(1200, 901)]) {
            let image = noise(width, height, PixelFormat::Grey, 2);
            for kind in [IntegralKind::Sum, IntegralKind::Squares, IntegralKind::Tilted] {
                let tables: Vec<_> =
                    devices().iter().map(|device| Integral::new(&image, kind, device).unwrap()).collect();
                assert!(tables.iter().all(|table| *table == tables[0]), "{kind:?} of {image:?}");
                let samples = (0..12).map(|_| (random.usize(0..=width), random.usize(0..=height)));
                for (x, y) in samples.chain([(0, height), (width, height), (width, 0)]) {
                    assert_eq!(
                        tables[0].values()[y * (width + 1) + x],
                        by_definition(&image, kind, x, y),
                        "{kind:?} {x},{y}"
                    );
                }
            }
        }
    }

    #[test]
    fn box_sums_are_clipped_to_the_picture() {
        let image = Image::new(3, 2, PixelFormat::Grey, vec![1, 2, 3, 4, 5, 6]).unwrap();
        let table = Integral::new(&image, IntegralKind::Sum, &Device::cpu()).unwrap();
        assert_eq!([Rect::new(1, -1, 9, 9), Rect::new(5, 5, 1, 1)].map(|rect| table.box_sum(rect)), [16, 0]);
    }
}
