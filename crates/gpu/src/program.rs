//! Compiled programs and their kernels.

use std::sync::{Arc, Mutex, PoisonError};

use bytemuck::Pod;

use crate::cache::{Cache, Key};
use crate::driver::{Object, check_process};
use crate::gpu::Owned;
use crate::{Backend, Buffer, Error, Gpu, Result, nvrtc};

const PRELUDE: &str = include_str!("prelude.h");

/// Kernels compiled for one device.
#[derive(Clone)]
pub struct Program {
    gpu: Gpu,
    module: Arc<Owned>,
}

impl Program {
    pub(crate) fn new(gpu: &Gpu, name: &str, source: &str) -> Result<Self> {
        check_process()?;
        let source = format!("{PRELUDE}\n#line 1\n{source}");
        let key = Key::new(&gpu.context.driver.compiler_identity(), &source);
        let slot = gpu.context.modules.slot(key);
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        let module = match &*slot {
            Some(module) => module.clone(),
            None => slot.insert(Arc::new(load_or_compile(gpu, key, name, &source)?)).clone(),
        };
        Ok(Self { gpu: gpu.clone(), module })
    }

    /// The kernel declared as `KERNEL(threads) name(...)`. Fails if it does not fit the device.
    pub fn kernel(&self, name: &'static str, threads: usize) -> Result<Kernel> {
        check_process()?;
        // SAFETY: the module is alive and this driver's.
        let (handle, needs) = unsafe { self.gpu.context.driver.kernel(self.module.handle, name) }?;
        let function = Mutex::new(self.gpu.own(Object::Kernel, handle));
        let info = self.gpu.info();
        let max_threads = info.max_threads.min(needs.max_threads);
        if threads > max_threads || needs.local_memory > info.local_memory {
            return Err(Error::KernelTooLarge(format!(
                "the kernel `{name}` needs {threads} threads and {} bytes of local memory; {:?} has {max_threads} and {}",
                needs.local_memory, self.gpu, info.local_memory
            )));
        }
        Ok(Kernel { function, name, threads: threads as u32, starts_early: false, _module: self.module.clone() })
    }
}

fn load_or_compile(gpu: &Gpu, key: Key, name: &str, source: &str) -> Result<Owned> {
    if gpu.info().backend == Backend::OpenCl && std::env::var_os("KESTREL_CHECK_NVRTC").is_some() {
        nvrtc::check(name, source)?;
    }
    let (driver, cache) = (&gpu.context.driver, Cache::from_environment());
    if let Some(handle) = cache.as_ref().and_then(|cache| driver.load(&cache.read(key)?).ok()) {
        return Ok(gpu.own(Object::Module, handle));
    }
    let (handle, binary) = driver.compile(name, source, cache.is_some())?;
    if let (Some(cache), Some(binary)) = (cache, binary) {
        cache.write(key, &binary);
    }
    Ok(gpu.own(Object::Module, handle))
}

/// An entry point of a [`Program`], with its group size.
pub struct Kernel {
    /// Locked, because OpenCL keeps a launch's arguments in the kernel object.
    pub(crate) function: Mutex<Owned>,
    pub(crate) name: &'static str,
    pub(crate) threads: u32,
    pub(crate) starts_early: bool,
    _module: Arc<Owned>,
}

impl Kernel {
    /// Lets it start while the kernel ahead of it in the stream ends, on cards that can. That saves microseconds.
    ///
    /// Its threads must all call `AWAIT_EARLIER_KERNELS()`. Before that they write nothing global, and read only what
    /// was uploaded. What kernels wrote is not read through a `RESTRICT` pointer, as such a read may be moved up.
    pub fn starting_early(self) -> Self {
        Self { starts_early: true, ..self }
    }

    /// The grid that gives each of `items` its own thread.
    pub fn groups_for(&self, items: usize) -> [usize; 3] {
        [items.div_ceil(self.threads as usize), 1, 1]
    }
}

/// A kernel argument: a [`Buffer`], a number, or a `#[repr(C)]` struct of numbers.
pub trait Arg {
    /// The bytes that the kernel receives.
    fn bytes(&self) -> &[u8];
}

impl<T: Pod> Arg for T {
    fn bytes(&self) -> &[u8] {
        bytemuck::bytes_of(self)
    }
}

impl<T: Pod> Arg for Buffer<T> {
    fn bytes(&self) -> &[u8] {
        bytemuck::bytes_of(self.handle())
    }
}

impl Gpu {
    /// Compiles `source`, or takes it from the cache. `name` is for messages.
    pub fn program(&self, name: &str, source: &str) -> Result<Program> {
        Program::new(self, name, source)
    }
}
