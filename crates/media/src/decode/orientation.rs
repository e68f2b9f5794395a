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

    pub fn upright_size(self, stored: Size) -> Size {
        if self.is_transposed() { Size::new(stored.height, stored.width) } else { stored }
    }

    /// In the stored picture: the upright one's first pixel, the step along its rows, and the step down its columns.
    pub fn walk(self, stored: Size) -> [[isize; 2]; 3] {
        let along = |is_reversed: bool, side: usize| if is_reversed { (side as isize - 1, -1) } else { (0, 1) };
        let (x, x_step) = along(matches!(self.0, 2 | 3 | 7 | 8), stored.width);
        let (y, y_step) = along(matches!(self.0, 3 | 4 | 6 | 7), stored.height);
        if self.is_transposed() { [[x, y], [0, y_step], [x_step, 0]] } else { [[x, y], [x_step, 0], [0, y_step]] }
    }

    /// Turns a stored picture upright.
    pub fn apply(self, stored: Raster) -> Raster {
        if self == Self::UPRIGHT {
            return stored;
        }
        let size = self.upright_size(stored.size);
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
        let [corner, across, down] = self.walk(stored.size).map(|[x, y]| y * stored.size.width as isize + x);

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
