//! The eight ways in which a file can store a picture that is to be shown upright.

use kestrel_cv::geometry::Size;

use super::raster::Raster;

/// Pixels are moved in squares of this side, so that a quarter turn stays in the cache.
const TILE: usize = 64;

/// A value of EXIF's orientation tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Orientation(u16);

impl Orientation {
    pub const UPRIGHT: Self = Self(1);

    pub fn new(code: u64) -> Option<Self> {
        (1..=8).contains(&code).then_some(Self(code as u16))
    }

    pub fn code(self) -> u16 {
        self.0
    }

    /// Whether rows are stored as columns.
    pub fn is_transposed(self) -> bool {
        self.0 >= 5
    }

    /// The turn that takes an upright picture back to how it was stored.
    pub fn inverse(self) -> Self {
        match self.0 {
            6 => Self(8),
            8 => Self(6),
            _ => self,
        }
    }

    /// Turns a stored picture upright.
    pub fn apply(self, stored: Raster) -> Raster {
        if self == Self::UPRIGHT {
            return stored;
        }
        let Size { width, height } = stored.size;
        let size = if self.is_transposed() { Size::new(height, width) } else { stored.size };
        let moved = match stored.pixel_bytes() {
            1 => Self::moved::<1>,
            2 => Self::moved::<2>,
            3 => Self::moved::<3>,
            4 => Self::moved::<4>,
            6 => Self::moved::<6>,
            _ => Self::moved::<8>,
        };
        Raster { size, bytes: moved(self, &stored, size), ..stored }
    }

    fn moved<const PIXEL_BYTES: usize>(self, stored: &Raster, size: Size) -> Vec<u8> {
        let Size { width, height } = stored.size;
        let (is_from_right, is_from_bottom) = (matches!(self.0, 2 | 3 | 7 | 8), matches!(self.0, 3 | 4 | 6 | 7));
        let (first_column, column_step) = if is_from_right { (width - 1, -1) } else { (0, 1) };
        let (first_row, row_step) = if is_from_bottom { (height - 1, -(width as isize)) } else { (0, width as isize) };
        let (across, down) = if self.is_transposed() { (row_step, column_step) } else { (column_step, row_step) };
        let corner = (first_row * width + first_column) as isize;

        let from = stored.bytes.as_chunks::<PIXEL_BYTES>().0;
        let mut to = vec![[0; PIXEL_BYTES]; from.len()];
        for (band, rows) in to.chunks_mut(TILE * size.width).enumerate() {
            for left in (0..size.width).step_by(TILE) {
                for (y, row) in (band * TILE..).zip(rows.chunks_mut(size.width)) {
                    for (x, pixel) in (left..).zip(row[left..].iter_mut().take(TILE)) {
                        *pixel = from[(corner + y as isize * down + x as isize * across) as usize];
                    }
                }
            }
        }
        to.into_flattened()
    }
}
