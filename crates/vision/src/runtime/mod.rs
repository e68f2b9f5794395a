//! What every system needs in order to run: a device, the choice between its CPU and GPU halves, and timings.

pub(crate) mod crew;
pub(crate) mod defines;
mod device;
mod dispatch;
pub(crate) mod seats;
pub mod simd;
pub(crate) mod spares;
mod timings;

pub use device::Device;
pub use dispatch::{Dispatch, GpuHalf};
pub use timings::Timings;
