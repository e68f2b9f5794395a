//! What a back end provides. The typed, owning wrappers in the other modules are written once, over this.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use crate::{Error, Result};

/// A driver object: a CUDA pointer or handle, or an OpenCL handle.
pub(crate) type Handle = u64;

/// Page-locked host memory.
#[derive(Clone, Copy)]
pub(crate) struct HostBlock {
    pub handle: Handle,
    pub address: *mut u8,
}

#[derive(Clone, Copy)]
pub(crate) enum Object {
    Memory,
    Module,
    Kernel,
    Stream,
    Event,
}

/// What a compiled kernel asks of, and allows on, its device.
pub(crate) struct KernelNeeds {
    pub local_memory: usize,
    pub max_threads: usize,
}

/// How one launch runs.
#[derive(Clone, Copy)]
pub(crate) struct Launch {
    pub groups: [u32; 3],
    pub threads: u32,
    /// See [`Kernel::starting_early`](crate::Kernel::starting_early).
    pub starts_early: bool,
}

/// What an event is for. On CUDA, only one for `Order` is cheap.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// Other streams follow it.
    Order,
    /// A thread sleeps until it.
    Waking,
    Timing,
}

/// One device's driver.
///
/// The `unsafe` methods take live handles made by the same driver, ranges inside their allocations, and host memory
/// that stays valid until the stream has passed the operation.
pub(crate) trait Driver: Send + Sync {
    fn allocate(&self, bytes: usize) -> Result<Handle>;
    fn allocate_host(&self, bytes: usize) -> Result<HostBlock>;
    unsafe fn release_host(&self, block: HostBlock);
    /// Whether kernels can use such a block at its address on the host.
    fn shares_host_memory(&self) -> bool {
        false
    }
    unsafe fn release(&self, object: Object, handle: Handle);

    /// Everything but the source that decides what `compile` returns.
    fn compiler_identity(&self) -> String;
    /// Compiles and loads a module, and returns its binary too if `keep_binary`.
    fn compile(&self, name: &str, source: &str, keep_binary: bool) -> Result<(Handle, Option<Vec<u8>>)>;
    fn load(&self, binary: &[u8]) -> Result<Handle>;
    unsafe fn kernel(&self, module: Handle, name: &str) -> Result<(Handle, KernelNeeds)>;

    fn stream(&self, timed: bool) -> Result<Handle>;
    /// See [`Gpu::urgent_stream`](crate::Gpu::urgent_stream).
    fn urgent_stream(&self, timed: bool) -> Result<Handle> {
        self.stream(timed)
    }
    unsafe fn upload(&self, stream: Handle, to: Handle, offset: usize, from: *const u8, bytes: usize) -> Result<()>;
    /// Also does what `mark` does, if that costs less here than apart.
    unsafe fn download(
        &self,
        stream: Handle,
        from: (Handle, usize),
        to: *mut u8,
        bytes: usize,
    ) -> Result<Option<Handle>>;
    unsafe fn copy(&self, stream: Handle, from: (Handle, usize), to: (Handle, usize), bytes: usize) -> Result<()>;
    unsafe fn zero(&self, stream: Handle, to: Handle, offset: usize, bytes: usize) -> Result<()>;
    unsafe fn launch(&self, stream: Handle, kernel: Handle, launch: Launch, args: &[&[u8]]) -> Result<()>;

    /// Sends what is queued to the device, if the driver may hold it back.
    unsafe fn flush(&self, _stream: Handle) -> Result<()> {
        Ok(())
    }
    /// An event that completes when all that is queued so far has; also sends that work to the device.
    unsafe fn mark(&self, stream: Handle, purpose: Purpose) -> Result<Handle>;
    /// Holds back what is queued on `stream` from now on until `event` has completed.
    unsafe fn follow(&self, stream: Handle, event: Handle) -> Result<()>;
    unsafe fn is_complete(&self, event: Handle) -> Result<bool>;
    /// Whether all that is queued has been done, if the driver can tell without an event.
    unsafe fn is_idle(&self, _stream: Handle) -> Result<Option<bool>> {
        Ok(None)
    }
    /// Waits without using the CPU.
    unsafe fn sleep_until(&self, event: Handle) -> Result<()>;
    /// Waits for what other libraries have queued too. Only a CUDA context is shared with them.
    fn wait_for_all_streams(&self) -> Result<()> {
        Ok(())
    }
    unsafe fn elapsed(&self, from: Handle, to: Handle) -> Result<Duration>;
}

/// The process that loaded a driver first. Its threads and locks do not exist in a forked child.
static OWNER: AtomicU32 = AtomicU32::new(0);

/// Fails in a child forked after a driver was loaded, where any driver call may hang.
pub(crate) fn check_process() -> Result<()> {
    let process = std::process::id();
    match OWNER.compare_exchange(0, process, Ordering::Relaxed, Ordering::Relaxed) {
        Err(owner) if owner != process => Err(Error::Forked),
        _ => Ok(()),
    }
}
