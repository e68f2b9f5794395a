use crate::Backend;

/// Why a GPU could not do what was asked.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The driver or the device is absent.
    #[error("{backend} is not usable: {reason}")]
    Unavailable {
        /// The back end that was asked for.
        backend: Backend,
        /// What is missing.
        reason: String,
    },
    /// There is an NVIDIA card, but no compiler for its kernels.
    #[error(
        "CUDA is not usable: {0}. Install the CUDA toolkit, or `pip install nvidia-cuda-nvrtc-cu12`, \
         or set KESTREL_NVRTC to the library's path"
    )]
    NoNvrtc(String),
    /// A kernel did not compile.
    #[error("the GPU program `{program}` did not compile:\n{log}")]
    Compile {
        /// The name given to [`Gpu::program`](crate::Gpu::program).
        program: String,
        /// What the compiler printed.
        log: String,
    },
    /// An allocation failed. The GPU and everything on it are still usable.
    #[error("the GPU is out of memory: at least {} MB more were needed", bytes.div_ceil(1 << 20).max(1))]
    OutOfMemory {
        /// The size of the allocation, or 0 if the driver reported the failure later.
        bytes: usize,
    },
    /// A kernel needs more threads or local memory than the device gives it.
    #[error("{0}")]
    KernelTooLarge(String),
    /// A request is beyond the device's or a buffer's limits.
    #[error("{0}")]
    Limit(String),
    /// GPU drivers do not survive `fork`.
    #[error("the GPU was first used before this process was forked; start workers with `spawn`, or use the CPU")]
    Forked,
    /// A driver call failed.
    #[error("the GPU failed in {call}: {cause}")]
    Driver {
        /// The driver's function.
        call: &'static str,
        /// The driver's error.
        cause: String,
    },
}

/// The result of a GPU operation.
pub type Result<T> = std::result::Result<T, Error>;

impl Backend {
    pub(crate) fn unavailable(self, reason: impl Into<String>) -> Error {
        Error::Unavailable { backend: self, reason: reason.into() }
    }
}
