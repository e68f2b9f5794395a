//! Tensors of PyTorch, CuPy and others, borrowed through DLPack, and our own frames lent to them.

use std::ffi::{CStr, c_void};
use std::sync::{Arc, Mutex, PoisonError};

use kestrel_cv::gpu::{Backend, Buffer, Gpu, Stream};
use kestrel_cv::pixels::Frame;
use kestrel_media::DecodedFrame;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;
use pyo3::{ffi, intern};

use crate::errors::{Failure, InputError, Result};
use crate::layout::{Layout, wrong_pixels};
use crate::process::detached;

// `DLDeviceType`.
const CPU: i32 = 1;
const CUDA: i32 = 2;
const CUDA_HOST: i32 = 3;
const CUDA_MANAGED: i32 = 13;

/// The name of a capsule whose tensor nobody has taken over.
const UNCONSUMED: &CStr = c"dltensor";

/// `DLTensor`, with which the `DLManagedTensor` in a capsule starts.
#[repr(C)]
struct Description {
    data: *mut c_void,
    device: [i32; 2],
    dimensions: i32,
    type_code: u8,
    type_bits: u8,
    type_lanes: u16,
    shape: *const i64,
    /// Null for rows without gaps.
    strides: *const i64,
    byte_offset: u64,
}

pub struct Tensor {
    pub layout: Layout,
    pub cuda_device: Option<usize>,
    /// The capsule. It is never marked as consumed, so its destructor releases the tensor.
    pub owner: Py<PyAny>,
}

/// Borrows a tensor. One on a GPU is ready to be read, from any stream, when this returns.
pub fn import(tensor: &Bound<'_, PyAny>) -> PyResult<Tensor> {
    let py = tensor.py();
    let (kind, index): (i32, usize) = tensor.call_method0(intern!(py, "__dlpack_device__"))?.extract()?;
    let (capsule, cuda_device) = match kind {
        CPU | CUDA_HOST => (tensor.call_method0(intern!(py, "__dlpack__"))?, None),
        CUDA | CUDA_MANAGED => (export_when_written(tensor, index)?, Some(index)),
        _ => {
            let fault = format!("the tensor is on a device of DLPack type {kind}; it must be on the CPU or on CUDA");
            return Err(InputError::new_err(fault));
        }
    };
    let description = capsule.cast::<PyCapsule>()?.pointer_checked(Some(UNCONSUMED))?;
    // SAFETY: a capsule of that name holds a `DLManagedTensor`.
    let layout = unsafe { description.cast::<Description>().as_ref().layout() }?;
    Ok(Tensor { layout, cuda_device, owner: capsule.unbind() })
}

impl Description {
    /// # Safety
    ///
    /// The shape and the strides are as DLPack lays down.
    unsafe fn layout(&self) -> PyResult<Layout> {
        const TYPES: [&str; 7] = ["int", "uint", "float", "handle", "bfloat", "complex", "bool"];
        if (self.type_code, self.type_bits, self.type_lanes) != (1, 8, 1) {
            let name = TYPES.get(usize::from(self.type_code)).unwrap_or(&"float");
            return Err(wrong_pixels(&format!("{name}{}", u32::from(self.type_bits) * u32::from(self.type_lanes))));
        }
        let axes = 0..self.dimensions.max(0) as usize;
        // SAFETY: each list has an entry for each axis.
        let entry = |list: *const i64, axis: usize| unsafe { *list.add(axis) };
        let shape: Vec<_> = axes.clone().map(|axis| entry(self.shape, axis) as usize).collect();
        let stride = |axis: usize| match self.strides.is_null() {
            true => shape[axis + 1..].iter().product::<usize>() as isize,
            false => entry(self.strides, axis) as isize,
        };
        Layout::new(self.data as u64 + self.byte_offset, &shape, &axes.map(stride).collect::<Vec<_>>())
    }
}

/// A stream for the producer to order after its own work. Waiting for it waits for nothing else on the device.
struct Gate {
    stream: Stream,
    byte: Buffer<u8>,
}

/// Locked only under the interpreter lock.
static IDLE_GATES: Mutex<Vec<Gate>> = Mutex::new(Vec::new());

impl Gate {
    fn take(py: Python<'_>, device: usize) -> Result<Self> {
        let mut idle = IDLE_GATES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(at) = idle.iter().position(|gate| gate.stream.gpu().info().index == device) {
            return Ok(idle.swap_remove(at));
        }
        drop(idle);
        detached(py, || {
            let gpu = Gpu::open(Backend::Cuda, device)?;
            Ok(Self { stream: gpu.stream()?, byte: gpu.buffer(1)? })
        })
    }

    fn wait(&mut self) -> Result<()> {
        // A stream knows nothing of what others have queued on it, and waits only if it has work of its own.
        self.stream.zero(&mut self.byte, 0..1)?;
        Ok(self.stream.wait()?)
    }
}

fn export_when_written<'py>(tensor: &Bound<'py, PyAny>, device: usize) -> Result<Bound<'py, PyAny>> {
    let py = tensor.py();
    let mut gate = Gate::take(py, device)?;
    // After a fork this fails, before the producer can hand the dead stream to the driver.
    gate.stream.submit()?;
    let export = py.import(intern!(py, "kestrel_cv._inputs"))?.getattr(intern!(py, "export_cuda_tensor"))?;
    let capsule = export.call1((tensor, device, gate.stream.cuda_handle()))?;
    py.detach(|| gate.wait())?;
    IDLE_GATES.lock().unwrap_or_else(PoisonError::into_inner).push(gate);
    Ok(capsule)
}

/// A `DLManagedTensor`, followed by what its pointers lead to.
#[repr(C)]
struct Lent {
    description: Description,
    context: *mut c_void,
    release: unsafe extern "C" fn(*mut Lent),
    shape: Vec<i64>,
    decoded: Arc<DecodedFrame>,
}

pub fn shape_of(frame: &Frame) -> Vec<i64> {
    let (size, channels) = (frame.size(), frame.format().pixel_format().channels());
    [size.height, size.width].into_iter().chain((channels > 1).then_some(channels)).map(|side| side as i64).collect()
}

/// For a frame on the host or on CUDA.
pub fn device_of(frame: &Frame) -> [i32; 2] {
    frame.gpu().map_or([CPU, 0], |gpu| [CUDA, gpu.info().index as i32])
}

/// A capsule that keeps the 8-bit pixels of `decoded` alive until their borrower releases them.
pub fn export(py: Python<'_>, decoded: Arc<DecodedFrame>) -> PyResult<Bound<'_, PyAny>> {
    unsafe extern "C" fn release(lent: *mut Lent) {
        // SAFETY: `export` made the box, and DLPack calls this once.
        drop(unsafe { Box::from_raw(lent) });
    }
    unsafe extern "C" fn drop_capsule(capsule: *mut ffi::PyObject) {
        // SAFETY: a borrower renames the capsule, so one of this name still owns its box.
        unsafe {
            if ffi::PyCapsule_IsValid(capsule, UNCONSUMED.as_ptr()) == 1 {
                release(ffi::PyCapsule_GetPointer(capsule, UNCONSUMED.as_ptr()).cast());
            }
        }
    }
    let (frame, shape) = (&decoded.frame, shape_of(&decoded.frame));
    let data = match frame.cuda_address() {
        Some(address) => address as *mut c_void,
        None => frame.bytes().map_err(Failure::from)?.as_ptr().cast_mut().cast(),
    };
    let description = Description {
        data,
        device: device_of(frame),
        dimensions: shape.len() as i32,
        type_code: 1,
        type_bits: 8,
        type_lanes: 1,
        shape: shape.as_ptr(),
        strides: std::ptr::null(),
        byte_offset: 0,
    };
    let lent = Box::into_raw(Box::new(Lent { description, context: std::ptr::null_mut(), release, shape, decoded }));
    // SAFETY: the name is static, and the result is a new reference or null.
    unsafe {
        Bound::from_owned_ptr_or_err(py, ffi::PyCapsule_New(lent.cast(), UNCONSUMED.as_ptr(), Some(drop_capsule)))
    }
}
