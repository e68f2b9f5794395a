//! One kernel source on CUDA and OpenCL, both loaded at run time.
//!
//! Kernels are C in the subset that CUDA and OpenCL 1.2 share. [`Gpu::program`] puts `prelude.h` in front of the
//! source, compiles it for the device and keeps the binary in memory and on disk. A [`Stream`] then queues copies and
//! launches in order, and [`Stream::wait`] waits for them.
//!
//! ```no_run
//! use kestrel_gpu::{Backend, Gpu};
//!
//! let gpu = Gpu::open(Backend::OpenCl, 0)?;
//! let source = "KERNEL(64) twice(GLOBAL u32 *values) { values[GLOBAL_THREAD] *= 2; }";
//! let twice = gpu.program("twice", source)?.kernel("twice", 64)?;
//! let (mut stream, mut values) = (gpu.stream()?, gpu.buffer::<u32>(0)?);
//! stream.upload(&mut values, &[21; 64])?;
//! // SAFETY: one group of 64 threads touches the 64 values.
//! unsafe { stream.launch(&twice, [1, 1, 1], &[&values]) }?;
//! assert_eq!(stream.read(&values, 0..64)?, [42; 64]);
//! # Ok::<(), kestrel_gpu::Error>(())
//! ```
//!
//! | Variable | Effect |
//! | --- | --- |
//! | `KESTREL_CACHE_DIR` | The folder for compiled kernels, or `off`. |
//! | `KESTREL_NVRTC` | The NVRTC library, or its folder. |
//! | `KESTREL_GPU_MEMORY_MB` | The most device memory that buffers on one GPU may hold. |
//! | `KESTREL_CHECK_NVRTC` | If set, whatever is compiled for OpenCL must compile for CUDA too. |

mod cache;
mod cuda;
mod driver;
mod error;
mod gpu;
mod info;
mod memory;
mod nvrtc;
mod opencl;
mod program;
mod stream;

pub use cache::cache_folder;
pub use error::{Error, Result};
pub use gpu::Gpu;
pub use info::{Backend, GpuInfo};
pub use memory::{Buffer, Readback};
pub use nvrtc::add_nvrtc_folder;
pub use program::{Arg, Kernel, Program};
pub use stream::{Activity, Answers, Fence, Letter, Mailbox, Span, Stream, copy_past_cache};
