//! OpenCL 1.2, through whichever drivers the system's loader knows.

use std::ffi::{CString, c_void};
use std::ptr::{null, null_mut};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use cl3::types::{CL_BLOCKING, CL_NON_BLOCKING, cl_device_id, cl_event, cl_int};
use cl3::{command_queue as queue, context, device, error_codes as codes, event, kernel, memory, platform, program};

use crate::driver::{Driver, Handle, HostBlock, KernelNeeds, Launch, Object, Purpose};
use crate::info::{LEAST_LOCAL_MEMORY, LEAST_THREADS};
use crate::{Backend, Error, GpuInfo, Result};

const NVIDIA_VENDOR_ID: u32 = 0x10de;
/// NVIDIA's driver spins in `clWaitForEvents`, so there a wait is naps of this length.
const NAP: Duration = Duration::from_micros(50);
/// A larger upload is started at once, while the host stages the next. For a smaller one that costs more than it saves.
const LEAST_FLUSHED_UPLOAD: usize = 64 << 10;

fn failed(call: &'static str) -> impl Fn(cl_int) -> Error {
    move |code| match code {
        // Drivers may put off an allocation until the buffer's first use, when its size is no longer known here.
        codes::CL_MEM_OBJECT_ALLOCATION_FAILURE => Error::OutOfMemory { bytes: 0 },
        code => Error::Driver { call, cause: codes::error_text(code).into() },
    }
}

fn failed_to_allocate(call: &'static str, bytes: usize) -> impl Fn(cl_int) -> Error {
    move |code| match code {
        codes::CL_MEM_OBJECT_ALLOCATION_FAILURE
        | codes::CL_INVALID_BUFFER_SIZE
        | codes::CL_OUT_OF_HOST_MEMORY
        | codes::CL_OUT_OF_RESOURCES => Error::OutOfMemory { bytes },
        code => failed(call)(code),
    }
}

fn property(id: cl_device_id, name: u32) -> Result<cl3::info_type::InfoType> {
    device::get_device_info(id, name).map_err(failed("clGetDeviceInfo"))
}

fn is_cpu(id: cl_device_id) -> bool {
    property(id, device::CL_DEVICE_TYPE).is_ok_and(|kind| kind.to_ulong() & device::CL_DEVICE_TYPE_GPU == 0)
}

/// As CUDA's `__CUDA_ARCH__`, if the driver is new enough for the PTX that kernels use on such a card.
fn nvidia_architecture(id: cl_device_id) -> Option<u32> {
    const OLDEST_DRIVER: u32 = 470;
    let version = String::from(property(id, device::CL_DRIVER_VERSION).ok()?);
    let major = property(id, device::CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV).ok()?.to_uint();
    let minor = property(id, device::CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV).ok()?.to_uint();
    (version.split('.').next()?.parse::<u32>().ok()? >= OLDEST_DRIVER).then_some(100 * major + 10 * minor)
}

fn device_ids() -> Result<Vec<cl_device_id>> {
    let platforms = platform::get_platform_ids().map_err(|code| {
        Backend::OpenCl.unavailable(match code {
            codes::DLOPEN_RUNTIME_LOAD_FAILED => "the OpenCL library (libOpenCL) is not installed",
            _ => "no OpenCL driver is installed",
        })
    })?;
    let devices_of = |platform| device::get_device_ids(platform, device::CL_DEVICE_TYPE_ALL).unwrap_or_default();
    let mut ids: Vec<_> = platforms.into_iter().flat_map(devices_of).collect();
    ids.sort_by_key(|&id| is_cpu(id));
    Ok(ids)
}

pub(crate) fn devices() -> Result<Vec<GpuInfo>> {
    let describe = |(index, id)| {
        Ok(GpuInfo {
            backend: Backend::OpenCl,
            index,
            name: String::from(property(id, device::CL_DEVICE_NAME)?).trim().into(),
            is_cpu: is_cpu(id),
            is_nvidia: property(id, device::CL_DEVICE_VENDOR_ID)?.to_uint() == NVIDIA_VENDOR_ID,
            is_exact: property(id, device::CL_DEVICE_SINGLE_FP_CONFIG)?.to_ulong()
                & device::CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT
                != 0,
            // CPU drivers offer megabytes, which no kernel here is shaped for.
            local_memory: (property(id, device::CL_DEVICE_LOCAL_MEM_SIZE)?.to_ulong() as usize).min(48 << 10),
            max_threads: property(id, device::CL_DEVICE_MAX_WORK_GROUP_SIZE)?.to_size().min(1024),
            compute_units: property(id, device::CL_DEVICE_MAX_COMPUTE_UNITS)?.to_uint() as usize,
            memory: property(id, device::CL_DEVICE_GLOBAL_MEM_SIZE)?.to_ulong(),
        })
    };
    device_ids()?.into_iter().enumerate().map(describe).collect()
}

/// What the kernels take for granted, and a driver need not offer.
#[derive(Clone)]
struct Abilities {
    /// Such as `OpenCL C 1.2 PoCL`.
    language: String,
    is_available: bool,
    has_compiler: bool,
    is_little_endian: bool,
    max_threads: usize,
    local_memory: usize,
}

impl Abilities {
    fn of(id: cl_device_id, info: &GpuInfo) -> Result<Self> {
        let is_set = |name| property(id, name).map(|flag| flag.to_uint() != 0);
        Ok(Self {
            // OpenCL 1.0 does not know the question.
            language: property(id, device::CL_DEVICE_OPENCL_C_VERSION).map_or("OpenCL C 1.0".into(), String::from),
            is_available: is_set(device::CL_DEVICE_AVAILABLE)?,
            has_compiler: is_set(device::CL_DEVICE_COMPILER_AVAILABLE)?,
            is_little_endian: is_set(device::CL_DEVICE_ENDIAN_LITTLE)?,
            max_threads: info.max_threads,
            local_memory: info.local_memory,
        })
    }

    /// Why the kernels cannot run, if they cannot.
    fn fault(&self) -> Option<String> {
        let version = self.language.split_whitespace().nth(2).unwrap_or_default();
        Some(if !self.is_available {
            "is not available".into()
        } else if !self.has_compiler {
            "has no compiler".into()
        } else if matches!(version, "1.0" | "1.1") {
            format!("has OpenCL C {version}, and 1.2 is needed")
        } else if !self.is_little_endian {
            "is big-endian".into()
        } else if self.max_threads < LEAST_THREADS {
            format!("runs {} threads in a group, and {LEAST_THREADS} are needed", self.max_threads)
        } else if self.local_memory < LEAST_LOCAL_MEMORY {
            format!("has {} bytes of local memory, and {LEAST_LOCAL_MEMORY} are needed", self.local_memory)
        } else {
            return None;
        })
    }
}

pub(crate) struct OpenCl {
    device: Handle,
    context: Handle,
    /// For mapping and unmapping page-locked memory.
    service_queue: Handle,
    options: CString,
    identity: String,
    is_nvidia: bool,
    /// Only for PoCL, where each launch waits for this one: version 3.1 can abort if two queues run one kernel at once.
    last_launch: Option<Mutex<Option<Handle>>>,
}

impl OpenCl {
    pub fn open(info: &GpuInfo) -> Result<Self> {
        let id = *device_ids()?.get(info.index).ok_or_else(|| Backend::OpenCl.unavailable("the device has gone"))?;
        if let Some(fault) = Abilities::of(id, info)?.fault() {
            return Err(Backend::OpenCl.unavailable(format!("{} {fault}", info.name)));
        }
        let mut options = String::from("-cl-std=CL1.2 -w");
        if info.is_exact {
            options += " -cl-fp32-correctly-rounded-divide-sqrt";
        }
        if info.is_nvidia {
            options += &format!(" -DNVIDIA_OPENCL -DNVIDIA_ARCH={}", nvidia_architecture(id).unwrap_or(0));
        }
        if info.name.contains("Oclgrind") {
            options += " -DOCLGRIND";
        }
        let versions =
            [property(id, device::CL_DEVICE_VERSION)?, property(id, device::CL_DRIVER_VERSION)?].map(String::from);
        let context = context::create_context(&[id], null(), None, null_mut()).map_err(failed("clCreateContext"))?;
        let mut opencl = Self {
            device: id as Handle,
            context: context as Handle,
            service_queue: 0,
            identity: format!("opencl {} {versions:?} {options}", info.name),
            options: CString::new(options).unwrap_or_default(),
            is_nvidia: info.is_nvidia,
            last_launch: versions[0].to_ascii_lowercase().contains("pocl").then(Mutex::default),
        };
        opencl.service_queue = opencl.stream(false)?;
        Ok(opencl)
    }

    /// Sends what is queued on `stream` to the device, and returns the new `event` that ends it.
    unsafe fn started(&self, stream: Handle, event: cl_event) -> Result<Handle> {
        // SAFETY: the caller's stream is alive, and nothing else holds the event.
        unsafe { self.flush(stream).inspect_err(|_| self.release(Object::Event, event as Handle)) }?;
        Ok(event as Handle)
    }

    /// Builds `module`, or releases it and returns the compiler's log.
    fn build(&self, name: &str, module: *mut c_void) -> Result<Handle> {
        let Err(code) = program::build_program(module, &[self.device as _], &self.options, None, null_mut()) else {
            return Ok(module as Handle);
        };
        let log = program::get_program_build_info(module, self.device as _, program::CL_PROGRAM_BUILD_LOG);
        // SAFETY: the caller has just made the module, and nothing else holds it.
        unsafe { self.release(Object::Module, module as Handle) };
        let log = format!("{}\n{}", codes::error_text(code), log.map(String::from).unwrap_or_default());
        Err(Error::Compile { program: name.into(), log })
    }
}

/// Queues an operation that waits for no event and makes none. `cl3` always makes one, which is slow among many threads.
macro_rules! enqueue {
    ($function:ident($($arg:expr),*)) => {{
        let library = cl3::load_library().as_ref().ok();
        match library.and_then(|library| library.$function($($arg,)* 0, null(), null_mut())) {
            Some(codes::CL_SUCCESS) => Ok(()),
            code => Err(failed(stringify!($function))(code.unwrap_or(codes::DLOPEN_FUNCTION_NOT_AVAILABLE))),
        }
    }};
}

#[allow(unsafe_op_in_unsafe_fn, reason = "each body is driver calls under the trait's contract")]
impl Driver for OpenCl {
    fn allocate(&self, bytes: usize) -> Result<Handle> {
        // SAFETY: no host pointer is passed.
        let buffer = unsafe { memory::create_buffer(self.context as _, memory::CL_MEM_READ_WRITE, bytes, null_mut()) };
        Ok(buffer.map_err(failed_to_allocate("clCreateBuffer", bytes))? as Handle)
    }

    fn allocate_host(&self, bytes: usize) -> Result<HostBlock> {
        let (access, mut address) = (memory::CL_MAP_READ | memory::CL_MAP_WRITE, null_mut());
        // SAFETY: the whole buffer is mapped by a blocking call, and stays so until `release_host`.
        unsafe {
            let buffer = memory::create_buffer(self.context as _, memory::CL_MEM_ALLOC_HOST_PTR, bytes, null_mut())
                .map_err(failed_to_allocate("clCreateBuffer", bytes))?;
            let service = self.service_queue as _;
            queue::enqueue_map_buffer(service, buffer, CL_BLOCKING, access, 0, bytes, &mut address, 0, null())
                .and_then(|event| event::release_event(event))
                .inspect_err(|_| self.release(Object::Memory, buffer as Handle))
                .map_err(failed_to_allocate("clEnqueueMapBuffer", bytes))?;
            Ok(HostBlock { handle: buffer as Handle, address: address.cast() })
        }
    }

    unsafe fn release_host(&self, block: HostBlock) {
        let service = self.service_queue as _;
        enqueue!(clEnqueueUnmapMemObject(service, block.handle as _, block.address.cast())).ok();
        queue::finish(service).ok();
        self.release(Object::Memory, block.handle);
    }

    unsafe fn release(&self, object: Object, handle: Handle) {
        let released = match object {
            Object::Memory => memory::release_mem_object(handle as _),
            Object::Module => program::release_program(handle as _),
            Object::Kernel => kernel::release_kernel(handle as _),
            Object::Stream => queue::release_command_queue(handle as _),
            Object::Event => event::release_event(handle as _),
        };
        released.ok();
    }

    fn compiler_identity(&self) -> String {
        self.identity.clone()
    }

    fn compile(&self, name: &str, source: &str, keep_binary: bool) -> Result<(Handle, Option<Vec<u8>>)> {
        let module = program::create_program_with_source(self.context as _, &[source]);
        let module = self.build(name, module.map_err(failed("clCreateProgramWithSource"))?)?;
        let binaries = keep_binary.then(|| program::get_program_info(module as _, program::CL_PROGRAM_BINARIES).ok());
        let binary = binaries.flatten().and_then(|binaries| binaries.to_vec_vec_uchar().pop());
        Ok((module, binary.filter(|binary| !binary.is_empty())))
    }

    fn load(&self, binary: &[u8]) -> Result<Handle> {
        // SAFETY: the device is the context's.
        let module = unsafe { program::create_program_with_binary(self.context as _, &[self.device as _], &[binary]) };
        self.build("cached", module.map_err(failed("clCreateProgramWithBinary"))?)
    }

    unsafe fn kernel(&self, module: Handle, name: &str) -> Result<(Handle, KernelNeeds)> {
        let name = CString::new(name).unwrap_or_default();
        let function = kernel::create_kernel(module as _, &name).map_err(failed("clCreateKernel"))?;
        let property = |name| kernel::get_kernel_work_group_info(function, self.device as _, name);
        let local_memory = property(kernel::CL_KERNEL_LOCAL_MEM_SIZE).map_or(0, |size| size.to_ulong() as usize);
        // NVIDIA's driver answers 256 for every kernel, whatever size the kernel was built for.
        let limit = property(kernel::CL_KERNEL_WORK_GROUP_SIZE).ok().filter(|_| !self.is_nvidia);
        let max_threads = limit.map_or(usize::MAX, |size| size.to_size());
        Ok((function as Handle, KernelNeeds { local_memory, max_threads }))
    }

    fn stream(&self, timed: bool) -> Result<Handle> {
        let properties = if timed { queue::CL_QUEUE_PROFILING_ENABLE } else { 0 };
        // SAFETY: the device is the context's.
        let stream = unsafe { queue::create_command_queue(self.context as _, self.device as _, properties) };
        Ok(stream.map_err(failed("clCreateCommandQueue"))? as Handle)
    }

    unsafe fn upload(&self, stream: Handle, to: Handle, offset: usize, from: *const u8, bytes: usize) -> Result<()> {
        enqueue!(clEnqueueWriteBuffer(stream as _, to as _, CL_NON_BLOCKING, offset, bytes, from.cast()))?;
        if bytes < LEAST_FLUSHED_UPLOAD { Ok(()) } else { self.flush(stream) }
    }

    unsafe fn download(
        &self,
        stream: Handle,
        from: (Handle, usize),
        to: *mut u8,
        bytes: usize,
    ) -> Result<Option<Handle>> {
        let read =
            queue::enqueue_read_buffer(stream as _, from.0 as _, CL_NON_BLOCKING, from.1, bytes, to.cast(), 0, null());
        self.started(stream, read.map_err(failed("clEnqueueReadBuffer"))?).map(Some)
    }

    unsafe fn copy(&self, stream: Handle, from: (Handle, usize), to: (Handle, usize), bytes: usize) -> Result<()> {
        enqueue!(clEnqueueCopyBuffer(stream as _, from.0 as _, to.0 as _, from.1, to.1, bytes))
    }

    unsafe fn zero(&self, stream: Handle, to: Handle, offset: usize, bytes: usize) -> Result<()> {
        let (pattern, width) = (&0_u32 as *const u32, if (offset | bytes).is_multiple_of(4) { 4 } else { 1 });
        enqueue!(clEnqueueFillBuffer(stream as _, to as _, pattern.cast(), width, offset, bytes))
    }

    unsafe fn launch(&self, stream: Handle, kernel: Handle, launch: Launch, args: &[&[u8]]) -> Result<()> {
        let Launch { groups, threads, .. } = launch;
        for (index, arg) in (0..).zip(args) {
            kernel::set_kernel_arg(kernel as _, index, arg.len(), arg.as_ptr().cast())
                .map_err(failed("clSetKernelArg"))?;
        }
        let local = [threads as usize, 1, 1];
        let global = [groups[0] as usize * local[0], groups[1] as usize, groups[2] as usize];
        let launch =
            || enqueue!(clEnqueueNDRangeKernel(stream as _, kernel as _, 3, null(), global.as_ptr(), local.as_ptr()));
        let Some(last_launch) = &self.last_launch else { return launch() };
        let mut last_launch = last_launch.lock().unwrap_or_else(PoisonError::into_inner);
        last_launch.map_or(Ok(()), |event| self.follow(stream, event))?;
        launch()?;
        if let Some(event) = last_launch.replace(self.mark(stream, Purpose::Order)?) {
            self.release(Object::Event, event);
        }
        Ok(())
    }

    unsafe fn flush(&self, stream: Handle) -> Result<()> {
        queue::flush(stream as _).map_err(failed("clFlush"))
    }

    unsafe fn mark(&self, stream: Handle, _: Purpose) -> Result<Handle> {
        let marker = queue::enqueue_marker_with_wait_list(stream as _, 0, null()).map_err(failed("clEnqueueMarker"))?;
        self.started(stream, marker)
    }

    unsafe fn follow(&self, stream: Handle, event: Handle) -> Result<()> {
        let barrier = queue::enqueue_barrier_with_wait_list(stream as _, 1, &(event as cl_event));
        barrier.and_then(|barrier| event::release_event(barrier)).map_err(failed("clEnqueueBarrier"))
    }

    unsafe fn is_complete(&self, event: Handle) -> Result<bool> {
        let status = event::get_event_info(event as _, event::CL_EVENT_COMMAND_EXECUTION_STATUS);
        match status.map_err(failed("clGetEventInfo"))?.to_int() {
            code if code < 0 => Err(failed("a queued operation")(code)),
            status => Ok(status == event::CL_COMPLETE),
        }
    }

    unsafe fn sleep_until(&self, event: Handle) -> Result<()> {
        while self.is_nvidia && !self.is_complete(event)? {
            std::thread::sleep(NAP);
        }
        event::wait_for_events(&[event as _]).map_err(failed("clWaitForEvents"))
    }

    unsafe fn elapsed(&self, from: Handle, to: Handle) -> Result<Duration> {
        let time = |event: Handle| {
            let time = event::get_event_profiling_info(event as _, event::CL_PROFILING_COMMAND_END);
            time.map(|nanoseconds| nanoseconds.to_ulong()).map_err(failed("clGetEventProfilingInfo"))
        };
        Ok(Duration::from_nanos(time(to)?.saturating_sub(time(from)?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_cannot_run_the_kernels_is_told_apart() {
        let fit = Abilities {
            language: "OpenCL C 1.2 ".into(),
            is_available: true,
            has_compiler: true,
            is_little_endian: true,
            max_threads: 256,
            local_memory: 32 << 10,
        };
        assert_eq!(fit.fault(), None);
        assert_eq!(Abilities { language: "OpenCL C 3.0".into(), ..fit.clone() }.fault(), None);
        for (unfit, cause) in [
            (Abilities { language: "OpenCL C 1.1 Mesa".into(), ..fit.clone() }, "OpenCL C 1.1"),
            (Abilities { is_available: false, ..fit.clone() }, "not available"),
            (Abilities { has_compiler: false, ..fit.clone() }, "no compiler"),
            (Abilities { is_little_endian: false, ..fit.clone() }, "big-endian"),
            (Abilities { max_threads: 128, ..fit.clone() }, "128 threads"),
            (Abilities { local_memory: 16 << 10, ..fit.clone() }, "16384 bytes"),
        ] {
            assert!(unfit.fault().unwrap().contains(cause), "{cause}");
        }
    }
}
