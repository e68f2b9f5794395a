use std::collections::{HashMap, VecDeque};
use std::fmt;
use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, Mutex, PoisonError};

use crate::cache::Key;
use crate::driver::{Driver, Handle, Object, check_process};
use crate::info::{LEAST_LOCAL_MEMORY, LEAST_THREADS};
use crate::{Backend, GpuInfo, Result, cuda, opencl};

impl Backend {
    /// Loads the driver and lists its devices, GPUs first. An empty list is an error that says what is missing.
    pub fn devices(self) -> Result<Vec<GpuInfo>> {
        check_process()?;
        let devices = match self {
            Self::Cuda => cuda::devices()?,
            Self::OpenCl => opencl::devices()?,
        };
        if devices.is_empty() {
            return Err(self.unavailable("its driver has no device"));
        }
        Ok(devices)
    }
}

/// What all users of one device share.
pub(crate) struct Context {
    pub driver: Box<dyn Driver>,
    pub modules: Modules,
    bytes_held: Arc<AtomicUsize>,
    info: GpuInfo,
}

/// How many programs stay loaded while nothing uses them.
const MODULES_KEPT: usize = 64;

type Slot = Arc<Mutex<Option<Arc<Owned>>>>;

/// A device's loaded programs, oldest first. A lock per program lets different ones compile side by side.
#[derive(Default)]
pub(crate) struct Modules(Mutex<VecDeque<(Key, Slot)>>);

impl Modules {
    pub fn slot(&self, key: Key) -> Slot {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, slot)) = slots.iter().find(|(other, _)| *other == key) {
            return slot.clone();
        }
        if slots.len() == MODULES_KEPT {
            slots.pop_front();
        }
        let slot = Slot::default();
        slots.push_back((key, slot.clone()));
        slot
    }
}

/// A driver object, released on drop.
pub(crate) struct Owned {
    pub context: &'static Context,
    pub object: Object,
    pub handle: Handle,
}

impl Drop for Owned {
    fn drop(&mut self) {
        if check_process().is_ok() {
            // SAFETY: this is the handle's only owner.
            unsafe { self.context.driver.release(self.object, self.handle) }
        }
    }
}

/// An open device. Cheap to clone and safe to share; each worker makes its own [`Stream`](crate::Stream).
#[derive(Clone)]
pub struct Gpu {
    pub(crate) context: &'static Context,
    pub(crate) timed: bool,
    pub(crate) memory_limit: usize,
    /// What counts against that limit.
    pub(crate) bytes_held: Arc<AtomicUsize>,
    info: Arc<GpuInfo>,
}

impl Gpu {
    /// Opens a device. Its context is made once and lasts as long as the process, since making one takes 0.3 s.
    pub fn open(backend: Backend, index: usize) -> Result<Self> {
        static CONTEXTS: Mutex<Option<HashMap<(Backend, usize), &'static Context>>> = Mutex::new(None);
        check_process()?;
        let mut contexts = CONTEXTS.lock().unwrap_or_else(PoisonError::into_inner);
        let contexts = contexts.get_or_insert_default();
        let context = match contexts.get(&(backend, index)) {
            Some(context) => context,
            None => *contexts.entry((backend, index)).or_insert(Box::leak(Box::new(Context::new(backend, index)?))),
        };
        let megabytes = std::env::var("KESTREL_GPU_MEMORY_MB").ok().and_then(|text| text.parse::<usize>().ok());
        // Some OpenCL drivers grant any allocation, and fail only when it is first used.
        let whole_device = usize::try_from(context.info.memory).unwrap_or(usize::MAX);
        let memory_limit = megabytes.map_or(whole_device, |megabytes| megabytes.saturating_mul(1 << 20));
        let (bytes_held, info) = (context.bytes_held.clone(), Arc::new(context.info.clone()));
        Ok(Self { context, timed: false, memory_limit, bytes_held, info })
    }

    /// What the device is, and its limits.
    pub fn info(&self) -> &GpuInfo {
        &self.info
    }

    /// The same device, with streams that time each operation: see [`Stream::take_spans`](crate::Stream::take_spans).
    pub fn with_timers(mut self) -> Self {
        self.timed = true;
        self
    }

    /// Whether it was made [`with_timers`](Self::with_timers).
    pub fn has_timers(&self) -> bool {
        self.timed
    }

    /// The same device, held to the limits of the smallest supported GPUs: 32 KB of local memory and 256 threads.
    pub fn with_small_limits(mut self) -> Self {
        let info = Arc::make_mut(&mut self.info);
        info.local_memory = info.local_memory.min(LEAST_LOCAL_MEMORY);
        info.max_threads = info.max_threads.min(LEAST_THREADS);
        self
    }

    /// The same device, with an allowance of its own: buffers made through it and its clones may hold `bytes` in all.
    pub fn with_memory_limit(mut self, bytes: usize) -> Self {
        (self.memory_limit, self.bytes_held) = (bytes, Arc::default());
        self
    }

    /// On CUDA, waits for all work on the device, that of other libraries included. On OpenCL there are none.
    pub fn wait_for_all_streams(&self) -> Result<()> {
        check_process()?;
        self.context.driver.wait_for_all_streams()
    }

    pub(crate) fn own(&self, object: Object, handle: Handle) -> Owned {
        Owned { context: self.context, object, handle }
    }
}

impl Context {
    fn new(backend: Backend, index: usize) -> Result<Self> {
        let devices = backend.devices()?;
        let absent = || backend.unavailable(format!("there is no device {index}; the last is {}", devices.len() - 1));
        let info = devices.get(index).ok_or_else(absent)?.clone();
        let driver: Box<dyn Driver> = match backend {
            Backend::Cuda => Box::new(cuda::Cuda::open(index)?),
            Backend::OpenCl => Box::new(opencl::OpenCl::open(&info)?),
        };
        Ok(Self { driver, modules: Modules::default(), bytes_held: Arc::default(), info })
    }
}

impl fmt::Debug for Gpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.info.id(), self.info.name)
    }
}
