//! The back ends, and what a device is.

use std::fmt;

/// Every kernel runs with this many threads in a group, and this many bytes of local memory.
pub(crate) const LEAST_THREADS: usize = 256;
pub(crate) const LEAST_LOCAL_MEMORY: usize = 32 << 10;

/// A way to reach GPUs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// NVIDIA's driver, with NVRTC as the compiler.
    Cuda,
    /// Any OpenCL 1.2 driver.
    OpenCl,
}

impl Backend {
    /// The back end's name in a device id: `cuda` or `opencl`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Cuda => "cuda",
            Self::OpenCl => "opencl",
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cuda => "CUDA",
            Self::OpenCl => "OpenCL",
        })
    }
}

/// What a device is, and its limits.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GpuInfo {
    /// The back end that reaches it.
    pub backend: Backend,
    /// Its place in [`Backend::devices`].
    pub index: usize,
    /// The maker's name for it.
    pub name: String,
    /// Whether it is a CPU behind an OpenCL driver.
    pub is_cpu: bool,
    /// Whether it is an NVIDIA card, where the prelude defines `HAS_WARPS`.
    pub is_nvidia: bool,
    /// Whether its division and square root are correctly rounded, which equal results on every device depend on.
    pub is_exact: bool,
    /// Bytes of local (shared) memory that one group may declare.
    pub local_memory: usize,
    /// The most threads in a group.
    pub max_threads: usize,
    /// Multiprocessors or compute units.
    pub compute_units: usize,
    /// Bytes of device memory.
    pub memory: u64,
}

impl GpuInfo {
    /// The device's id, such as `cuda:0`.
    pub fn id(&self) -> String {
        format!("{}:{}", self.backend.id(), self.index)
    }
}
