//! Pictures in memory, and the operations that every system starts from.
//!
//! Each operation gives the same bytes on every device, and the same as OpenCV's where it has one.

mod chroma;
mod equalize;
mod fit;
mod frame;
mod grey;
mod image;
mod input;
mod integral;
mod resize;
mod upload;

pub use equalize::equalize;
pub use frame::{Channel, Colours, Frame, FrameFormat, FramePool, Matrix, Planes, Sampling, tone_map};
pub use grey::grey;
pub(crate) use image::check_size;
pub use image::{Image, ImageView, MAX_PIXELS, MAX_SIDE, PixelFormat};
pub use input::{CudaView, FrameView, Input};
pub use integral::{Integral, IntegralKind};
pub use resize::resize;

pub(crate) use chroma::{CpuChroma, GpuChroma};
pub(crate) use equalize::{GpuEqualizer, equalize_in_place};
pub(crate) use fit::{fit, fit_into};
pub(crate) use frame::Tones;
pub(crate) use grey::{CpuGrey, GpuGrey};
pub(crate) use integral::{GpuIntegral, IntegralKernels, running_sums, table_length};
pub(crate) use resize::{GpuResizer, RESIZE_HEADER, Tap, taps};
pub(crate) use upload::{LAYOUT_HEADER, PixelLayout, Uploader, upload_rows};
