//! The shape and strides of an array, checked to be a picture's.

use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{MAX_PIXELS, MAX_SIDE};
use pyo3::prelude::*;

use crate::errors::{InputError, PictureTypeError};

/// Where an array's bytes are.
#[derive(Clone, Copy)]
pub struct Layout {
    pub address: u64,
    pub size: Size,
    pub channels: usize,
    /// Bytes between rows, pixels and channels.
    pub strides: [isize; 3],
}

impl Layout {
    /// Checks that an array of bytes has the shape of a picture.
    pub fn new(address: u64, shape: &[usize], strides: &[isize]) -> PyResult<Self> {
        let refuse = |fault: &str| {
            let sides: Vec<_> = shape.iter().map(usize::to_string).collect();
            let comma = if shape.len() == 1 { "," } else { "" };
            Err(InputError::new_err(format!("the picture has the shape ({}{comma}), {fault}", sides.join(", "))))
        };
        let (height, width, channels) = match *shape {
            [height, width] => (height, width, 1),
            [height, width, channels @ (1 | 3 | 4)] => (height, width, channels),
            [1 | 3 | 4, _, _] => return refuse("with its channels first; it must be (height, width, channels)"),
            _ => return refuse("but it must be (height, width), or (height, width, channels) with 1, 3 or 4 channels"),
        };
        let size = Size::new(width, height);
        if size.area() == 0 {
            return refuse("which is empty");
        }
        if width.max(height) > MAX_SIDE || size.area() > MAX_PIXELS {
            return refuse(&format!("which is too large: the limits are {MAX_SIDE} a side and {MAX_PIXELS} pixels"));
        }
        // The stride of an axis of length 1 can be anything.
        let stride =
            |axis: usize, length: usize, packed: usize| if length == 1 { packed as isize } else { strides[axis] };
        let strides = [stride(0, height, width * channels), stride(1, width, channels), stride(2, channels, 1)];
        Ok(Self { address, size, channels, strides })
    }

    pub fn has_packed_rows(&self) -> bool {
        let (channels, [row, pixel, channel]) = (self.channels as isize, self.strides);
        channel == 1 && pixel == channels && row >= self.size.width as isize * channels
    }
}

pub fn wrong_pixels(dtype: &str) -> PyErr {
    PictureTypeError::new_err(format!("the picture's pixels are {dtype}; they must be uint8, from 0 to 255"))
}
