//! The CUDA driver API, on each device's primary context, which PyTorch and CuPy share.

use std::ffi::{CStr, CString, c_int, c_void};
use std::ptr::null_mut;
use std::time::Duration;

use cudarc::driver::sys::{self, CUdevice_attribute as Attribute, CUfunction_attribute, CUresult};

use crate::driver::{Driver, Handle, HostBlock, KernelNeeds, Launch, Object, Purpose};
use crate::nvrtc::Nvrtc;
use crate::{Backend, Error, GpuInfo, Result};

/// The first architecture whose kernels can start before the one ahead of them ends; `prelude.h` has it too.
const FIRST_TO_START_EARLY: u32 = 90;
const STREAM_FLAGS: u32 = sys::CUstream_flags::CU_STREAM_NON_BLOCKING as u32;

/// Calls the driver and turns its status into a `Result`.
macro_rules! call {
    ($function:ident($($arg:expr),*)) => {
        check(stringify!($function), sys::$function($($arg),*))
    };
}

/// Calls a driver function whose first parameter receives its result.
macro_rules! get {
    ($function:ident($($arg:expr),*)) => {{
        let mut value = std::mem::zeroed();
        call!($function(&mut value $(, $arg)*)).map(|()| value)
    }};
}

fn check(call: &'static str, status: CUresult) -> Result<()> {
    match status {
        CUresult::CUDA_SUCCESS => Ok(()),
        status => Err(Error::Driver { call, cause: describe(status) }),
    }
}

fn describe(status: CUresult) -> String {
    let mut text = std::ptr::null();
    // SAFETY: the driver is loaded, since it made the status, and it gives a static string or null.
    unsafe {
        if sys::cuGetErrorString(status, &mut text) != CUresult::CUDA_SUCCESS || text.is_null() {
            return format!("error {}", status as u32);
        }
        CStr::from_ptr(text).to_string_lossy().into_owned()
    }
}

fn check_allocation(call: &'static str, status: CUresult, bytes: usize) -> Result<()> {
    match status {
        CUresult::CUDA_ERROR_OUT_OF_MEMORY => Err(Error::OutOfMemory { bytes }),
        status => check(call, status),
    }
}

fn is_ready(call: &'static str, status: CUresult) -> Result<bool> {
    if status == CUresult::CUDA_ERROR_NOT_READY { Ok(false) } else { check(call, status).map(|()| true) }
}

fn attribute(device: sys::CUdevice, attribute: Attribute) -> Result<usize> {
    // SAFETY: only called once `devices` has loaded the driver.
    unsafe { get!(cuDeviceGetAttribute(attribute, device)) }.map(|value: c_int| value as usize)
}

/// The device's architecture, such as 90, and a compiler for it.
fn compiler_for(device: sys::CUdevice) -> Result<(u32, &'static Nvrtc)> {
    let major = attribute(device, Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?;
    let minor = attribute(device, Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?;
    let architecture = (10 * major + minor) as u32;
    // SAFETY: the driver is loaded.
    let driver_version: c_int = unsafe { get!(cuDriverGetVersion()) }?;
    Ok((architecture, Nvrtc::find(driver_version as u32 / 1000, architecture)?))
}

pub(crate) fn devices() -> Result<Vec<GpuInfo>> {
    // SAFETY: NVIDIA's library is safe to load, is called only if present, and gets pointers to live values.
    unsafe {
        if !sys::is_culib_present() {
            return Err(Backend::Cuda.unavailable("the NVIDIA driver (libcuda) is not installed"));
        }
        let status = sys::cuInit(0);
        if status != CUresult::CUDA_SUCCESS {
            return Err(Backend::Cuda.unavailable(describe(status)));
        }
        let count: c_int = get!(cuDeviceGetCount())?;
        let describe_device = |index: c_int| {
            let device = get!(cuDeviceGet(index))?;
            let mut name = [0; 256];
            call!(cuDeviceGetName(name.as_mut_ptr(), 255, device))?;
            let memory: usize = get!(cuDeviceTotalMem_v2(device))?;
            Ok(GpuInfo {
                backend: Backend::Cuda,
                index: index as usize,
                name: CStr::from_ptr(name.as_ptr()).to_string_lossy().into_owned(),
                is_cpu: false,
                is_nvidia: true,
                is_exact: true,
                local_memory: attribute(device, Attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK)?,
                max_threads: attribute(device, Attribute::CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK)?,
                compute_units: attribute(device, Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?,
                memory: memory as u64,
            })
        };
        (0..count).map(describe_device).collect()
    }
}

pub(crate) struct Cuda {
    context: Handle,
    architecture: u32,
    nvrtc: &'static Nvrtc,
    shares_host_memory: bool,
}

/// Keeps a context current on this thread, then gives the thread back as it was to other users of CUDA.
struct Current;

impl Drop for Current {
    fn drop(&mut self) {
        // SAFETY: `enter` pushed a context on this thread.
        unsafe { sys::cuCtxPopCurrent_v2(&mut null_mut()) };
    }
}

impl Cuda {
    pub fn open(index: usize) -> Result<Self> {
        // SAFETY: `devices` loaded the driver and listed this index.
        let device = unsafe { get!(cuDeviceGet(index as c_int)) }?;
        let (architecture, nvrtc) = compiler_for(device)?;
        // SAFETY: as above. The context is never released.
        let context: sys::CUcontext = unsafe { get!(cuDevicePrimaryCtxRetain(device)) }?;
        let shares_host_memory = attribute(device, Attribute::CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING)? != 0;
        Ok(Self { context: context as Handle, architecture, nvrtc, shares_host_memory })
    }

    fn enter(&self) -> Result<Current> {
        // SAFETY: the context is retained for good.
        unsafe { call!(cuCtxPushCurrent_v2(self.context as _)) }.map(|()| Current)
    }
}

#[allow(unsafe_op_in_unsafe_fn, reason = "each body is driver calls under the trait's contract")]
impl Driver for Cuda {
    fn allocate(&self, bytes: usize) -> Result<Handle> {
        let (_current, mut pointer) = (self.enter()?, 0);
        // SAFETY: a context is current.
        check_allocation("cuMemAlloc", unsafe { sys::cuMemAlloc_v2(&mut pointer, bytes) }, bytes)?;
        Ok(pointer)
    }

    fn allocate_host(&self, bytes: usize) -> Result<HostBlock> {
        let (_current, mut address) = (self.enter()?, null_mut());
        // SAFETY: a context is current. Without flags the memory is cached, and so fast to read.
        check_allocation("cuMemHostAlloc", unsafe { sys::cuMemHostAlloc(&mut address, bytes, 0) }, bytes)?;
        Ok(HostBlock { handle: 0, address: address.cast() })
    }

    unsafe fn release_host(&self, block: HostBlock) {
        let _current = self.enter();
        sys::cuMemFreeHost(block.address.cast());
    }

    fn shares_host_memory(&self) -> bool {
        self.shares_host_memory
    }

    unsafe fn release(&self, object: Object, handle: Handle) {
        let _current = self.enter();
        if matches!(object, Object::Memory | Object::Module) {
            // Queued work may still use these, and the driver does not promise to wait for it.
            sys::cuCtxSynchronize();
        }
        match object {
            Object::Memory => sys::cuMemFree_v2(handle),
            Object::Module => sys::cuModuleUnload(handle as _),
            Object::Stream => sys::cuStreamDestroy_v2(handle as _),
            Object::Event => sys::cuEventDestroy_v2(handle as _),
            Object::Kernel => return,
        };
    }

    fn compiler_identity(&self) -> String {
        self.nvrtc.identity(self.architecture)
    }

    fn compile(&self, name: &str, source: &str, _: bool) -> Result<(Handle, Option<Vec<u8>>)> {
        let cubin = self.nvrtc.compile(name, source, self.architecture)?;
        Ok((self.load(&cubin)?, Some(cubin)))
    }

    fn load(&self, binary: &[u8]) -> Result<Handle> {
        let _current = self.enter()?;
        // SAFETY: the binary is a whole cubin, straight from NVRTC or checked by the cache.
        unsafe { get!(cuModuleLoadData(binary.as_ptr().cast())) }.map(|module: sys::CUmodule| module as Handle)
    }

    unsafe fn kernel(&self, module: Handle, name: &str) -> Result<(Handle, KernelNeeds)> {
        let (_current, name) = (self.enter()?, CString::new(name).unwrap_or_default());
        let function: sys::CUfunction = get!(cuModuleGetFunction(module as _, name.as_ptr()))?;
        let attribute = |which| get!(cuFuncGetAttribute(which, function)).map(|value: c_int| value as usize);
        let needs = KernelNeeds {
            local_memory: attribute(CUfunction_attribute::CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES)?,
            max_threads: attribute(CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK)?,
        };
        Ok((function as Handle, needs))
    }

    fn stream(&self, _: bool) -> Result<Handle> {
        let _current = self.enter()?;
        // SAFETY: a context is current.
        unsafe { get!(cuStreamCreate(STREAM_FLAGS)) }.map(|stream: sys::CUstream| stream as Handle)
    }

    fn urgent_stream(&self, _: bool) -> Result<Handle> {
        /// One step above the usual priority.
        const URGENT: c_int = -1;
        let _current = self.enter()?;
        // SAFETY: a context is current.
        unsafe { get!(cuStreamCreateWithPriority(STREAM_FLAGS, URGENT)) }.map(|stream: sys::CUstream| stream as Handle)
    }

    unsafe fn upload(&self, stream: Handle, to: Handle, offset: usize, from: *const u8, bytes: usize) -> Result<()> {
        let _current = self.enter()?;
        call!(cuMemcpyHtoDAsync_v2(to + offset as u64, from.cast(), bytes, stream as _))
    }

    unsafe fn download(
        &self,
        stream: Handle,
        from: (Handle, usize),
        to: *mut u8,
        bytes: usize,
    ) -> Result<Option<Handle>> {
        let _current = self.enter()?;
        call!(cuMemcpyDtoHAsync_v2(to.cast(), from.0 + from.1 as u64, bytes, stream as _)).map(|()| None)
    }

    unsafe fn copy(&self, stream: Handle, from: (Handle, usize), to: (Handle, usize), bytes: usize) -> Result<()> {
        let _current = self.enter()?;
        call!(cuMemcpyDtoDAsync_v2(to.0 + to.1 as u64, from.0 + from.1 as u64, bytes, stream as _))
    }

    unsafe fn zero(&self, stream: Handle, to: Handle, offset: usize, bytes: usize) -> Result<()> {
        let _current = self.enter()?;
        call!(cuMemsetD8Async(to + offset as u64, 0, bytes, stream as _))
    }

    unsafe fn launch(&self, stream: Handle, kernel: Handle, launch: Launch, args: &[&[u8]]) -> Result<()> {
        let _current = self.enter()?;
        let mut pointers: Vec<*mut c_void> = args.iter().map(|arg| arg.as_ptr().cast_mut().cast()).collect();
        let (Launch { groups: [x, y, z], threads, starts_early }, pointers) = (launch, pointers.as_mut_ptr());
        if !starts_early || self.architecture < FIRST_TO_START_EARLY {
            return call!(cuLaunchKernel(kernel as _, x, y, z, threads, 1, 1, 0, stream as _, pointers, null_mut()));
        }
        let mut attribute = sys::CUlaunchAttribute {
            id: sys::CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
            pad: [0; 4],
            value: sys::CUlaunchAttributeValue { programmaticStreamSerializationAllowed: 1 },
        };
        let config = sys::CUlaunchConfig {
            gridDimX: x,
            gridDimY: y,
            gridDimZ: z,
            blockDimX: threads,
            blockDimY: 1,
            blockDimZ: 1,
            sharedMemBytes: 0,
            hStream: stream as _,
            attrs: &mut attribute,
            numAttrs: 1,
        };
        call!(cuLaunchKernelEx(&config, kernel as _, pointers, null_mut()))
    }

    unsafe fn mark(&self, stream: Handle, purpose: Purpose) -> Result<Handle> {
        use sys::CUevent_flags::{CU_EVENT_BLOCKING_SYNC, CU_EVENT_DISABLE_TIMING};
        let flags = match purpose {
            Purpose::Order => CU_EVENT_DISABLE_TIMING as u32,
            Purpose::Waking => CU_EVENT_DISABLE_TIMING as u32 | CU_EVENT_BLOCKING_SYNC as u32,
            Purpose::Timing => 0,
        };
        let _current = self.enter()?;
        let event: sys::CUevent = get!(cuEventCreate(flags))?;
        call!(cuEventRecord(event, stream as _)).inspect_err(|_| self.release(Object::Event, event as Handle))?;
        Ok(event as Handle)
    }

    unsafe fn follow(&self, stream: Handle, event: Handle) -> Result<()> {
        let _current = self.enter()?;
        call!(cuStreamWaitEvent(stream as _, event as _, 0))
    }

    unsafe fn is_complete(&self, event: Handle) -> Result<bool> {
        let _current = self.enter()?;
        is_ready("cuEventQuery", sys::cuEventQuery(event as _))
    }

    unsafe fn is_idle(&self, stream: Handle) -> Result<Option<bool>> {
        let _current = self.enter()?;
        is_ready("cuStreamQuery", sys::cuStreamQuery(stream as _)).map(Some)
    }

    unsafe fn sleep_until(&self, event: Handle) -> Result<()> {
        let _current = self.enter()?;
        call!(cuEventSynchronize(event as _))
    }

    fn wait_for_all_streams(&self) -> Result<()> {
        let _current = self.enter()?;
        // SAFETY: a context is current.
        unsafe { call!(cuCtxSynchronize()) }
    }

    unsafe fn elapsed(&self, from: Handle, to: Handle) -> Result<Duration> {
        let _current = self.enter()?;
        let milliseconds: f32 = get!(cuEventElapsedTime(from as _, to as _))?;
        Ok(Duration::from_secs_f32(milliseconds.max(0.0) / 1000.0))
    }
}
