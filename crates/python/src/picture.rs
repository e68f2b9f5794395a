//! Borrowing the pixels of a NumPy array or of another library's tensor.

use kestrel_cv::pixels::{CudaView, Image, ImageView, Input, PixelFormat};
use numpy::{PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;

use crate::dlpack;
use crate::errors::{InputError, PictureTypeError, Result};
use crate::layout::{Layout, wrong_pixels};

/// Pixels that stay alive, and in place, while the interpreter lock is released.
pub struct Picture {
    layout: Layout,
    is_bgr: bool,
    cuda_device: Option<usize>,
    _owner: Py<PyAny>,
}

impl<'py> FromPyObject<'_, 'py> for Picture {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Self::borrow(&object, false)
    }
}

impl Picture {
    /// Paths and Pillow images are read too, but not for OpenCV's calls, which are those that give BGR.
    pub fn borrow(object: &Bound<'_, PyAny>, is_bgr: bool) -> PyResult<Self> {
        let py = object.py();
        if let Ok(array) = object.cast::<PyUntypedArray>() {
            return Self::of_array(array, is_bgr);
        }
        if !object.hasattr(intern!(py, "__dlpack_device__"))? {
            if !is_bgr {
                let read = py.import("kestrel_cv._inputs")?.call_method1("as_pixels", (object,))?;
                if let Ok(array) = read.cast::<PyUntypedArray>() {
                    return Self::of_array(array, false);
                }
            }
            let found = match object.is_none() {
                true => "None (`cv2.imread` returns that for a file that it cannot read)".into(),
                false => format!("of the type {}", object.get_type().fully_qualified_name()?),
            };
            let others = if is_bgr { "" } else { "a path, a Pillow image, or " };
            let wanted = format!("it must be {others}a NumPy array or a DLPack tensor of uint8");
            return Err(PictureTypeError::new_err(format!("the picture is {found}; {wanted}")));
        }
        let dlpack::Tensor { layout, cuda_device, owner } = dlpack::import(object)?;
        Ok(Self { layout, is_bgr, cuda_device, _owner: owner })
    }

    fn of_array(array: &Bound<'_, PyUntypedArray>, is_bgr: bool) -> PyResult<Self> {
        let address =
            array.cast::<PyArrayDyn<u8>>().map_err(|_| wrong_pixels(&array.dtype().to_string()))?.data() as u64;
        let layout = Layout::new(address, array.shape(), array.strides())?;
        Ok(Self { layout, is_bgr, cuda_device: None, _owner: array.clone().into_any().unbind() })
    }

    /// The number of pixels, as a measure of work.
    pub fn area(&self) -> f64 {
        self.layout.size.area() as f64
    }

    /// The pixels where they are, or a copy if the library cannot read them there. It needs no interpreter lock.
    pub fn pixels(&self) -> Result<Pixels<'_>> {
        let (mut layout, mut is_bgr) = (self.layout, self.is_bgr);
        if layout.channels == 3 && layout.strides[2] == -1 {
            // `frame[..., ::-1]` is the same memory in the other order.
            (layout.address, layout.strides[2], is_bgr) = (layout.address - 2, 1, !is_bgr);
        }
        let Layout { address, size, channels, strides } = layout;
        let format = match (channels, is_bgr) {
            (1, _) => PixelFormat::Grey,
            (3, false) => PixelFormat::Rgb,
            (3, true) => PixelFormat::Bgr,
            (_, false) => PixelFormat::Rgba,
            (_, true) => PixelFormat::Bgra,
        };
        if let Some(device) = self.cuda_device {
            // SAFETY: the owner keeps the tensor alive, and its import waited for the work that writes it.
            return Ok(Pixels::Cuda(unsafe { CudaView::new(device, address, size, format, strides) }?));
        }
        if layout.has_packed_rows() {
            let stride = strides[0] as usize;
            let length = stride * (size.height - 1) + size.width * channels;
            // SAFETY: the bytes from an array's first pixel to its last are in one allocation, which the owner keeps.
            let bytes = unsafe { std::slice::from_raw_parts(address as *const u8, length) };
            return Ok(Pixels::Host(ImageView::with_stride(size.width, size.height, format, stride, bytes)?));
        }
        let mut copy = Image::blank(size.width, size.height, format)?;
        // SAFETY: the layout is that of an array that the owner keeps.
        unsafe {
            match channels {
                1 => gather::<1>(layout, copy.pixels_mut()),
                3 => gather::<3>(layout, copy.pixels_mut()),
                _ => gather::<4>(layout, copy.pixels_mut()),
            }
        }
        Ok(Pixels::Copy(copy))
    }
}

/// Packs pixels of any strides.
///
/// # Safety
///
/// `layout` describes readable memory with `CHANNELS` channels.
unsafe fn gather<const CHANNELS: usize>(layout: Layout, packed: &mut [u8]) {
    let [row_step, pixel_step, channel_step] = layout.strides;
    for (y, row) in (0..).zip(packed.as_chunks_mut::<CHANNELS>().0.chunks_mut(layout.size.width)) {
        for (x, pixel) in (0..).zip(row) {
            let first = (layout.address as *const u8).wrapping_offset(y * row_step + x * pixel_step);
            // SAFETY: the row, column and channel are within the array's shape.
            *pixel = std::array::from_fn(|channel| unsafe { *first.offset(channel as isize * channel_step) });
        }
    }
}

pub enum Pixels<'a> {
    Host(ImageView<'a>),
    Copy(Image),
    Cuda(CudaView<'a>),
}

impl Pixels<'_> {
    pub fn input(&self) -> Input<'_> {
        match self {
            Self::Host(view) => (*view).into(),
            Self::Copy(image) => image.into(),
            Self::Cuda(view) => (*view).into(),
        }
    }

    /// For work on the CPU. GPU memory is never copied back in silence.
    pub fn on_host(&self) -> PyResult<ImageView<'_>> {
        match self {
            Self::Host(view) => Ok(*view),
            Self::Copy(image) => Ok(image.view()),
            Self::Cuda(_) => Err(InputError::new_err("this call reads its picture on the CPU, but got a CUDA tensor")),
        }
    }
}

/// The pixels of each picture.
pub fn pixels_of(pictures: &[Picture]) -> Result<Vec<Pixels<'_>>> {
    pictures.iter().map(Picture::pixels).collect()
}
