//! Devices and pictures for this crate's tests.

use kestrel_gpu::{Backend, Gpu};

use crate::pixels::{Image, PixelFormat};
use crate::{Device, Error, Result};

/// The first device of each back end that this machine has; `KESTREL_TEST_SMALL_GPU` holds them to small GPUs' limits.
pub fn gpus() -> Vec<Device> {
    let small = std::env::var_os("KESTREL_TEST_SMALL_GPU").is_some();
    let gpus = [Backend::Cuda, Backend::OpenCl].into_iter().filter_map(|backend| Gpu::open(backend, 0).ok());
    let gpus: Vec<Device> = gpus.map(|gpu| if small { gpu.with_small_limits() } else { gpu }.into()).collect();
    if gpus.is_empty() {
        assert!(std::env::var_os("CI").is_none(), "CI needs an OpenCL device");
        eprintln!("GPU part skipped: no CUDA or OpenCL device");
    }
    gpus
}

/// The CPU, then [`gpus`].
pub fn devices() -> Vec<Device> {
    [vec![Device::cpu()], gpus()].concat()
}

/// Each of [`gpus`], with little memory.
pub fn cramped_gpus(megabytes: usize) -> Vec<Device> {
    gpus().iter().filter_map(Device::gpu).map(|gpu| gpu.with_memory_limit(megabytes << 20).into()).collect()
}

/// Checks that a call ran out of the `megabytes` of one of [`cramped_gpus`], and gave nearly all of them back.
pub fn assert_ran_out<T>(outcome: Result<T>, device: &Device, megabytes: usize) {
    assert!(matches!(outcome, Err(Error::Gpu(kestrel_gpu::Error::OutOfMemory { .. }))), "{:?}", outcome.err());
    assert!(device.gpu().unwrap().buffer::<u8>((megabytes << 20) / 10 * 9).is_ok(), "the failed call holds memory");
}

/// A 512x512 RGB photograph with one face.
pub fn astronaut() -> Image {
    let photo = image::load_from_memory(include_bytes!("../../../examples/astronaut.png")).unwrap().into_rgb8();
    Image::new(photo.width() as usize, photo.height() as usize, PixelFormat::Rgb, photo.into_raw()).unwrap()
}

/// Independent random bytes.
pub fn noise(width: usize, height: usize, format: PixelFormat, seed: u64) -> Image {
    let mut image = Image::blank(width, height, format).unwrap();
    fastrand::Rng::with_seed(seed).fill(image.pixels_mut());
    image
}

/// Sizes that find faults at the edges of vectors, tiles and grids.
pub const AWKWARD_SIZES: [(usize, usize); 7] = [(1, 1), (2, 3), (31, 17), (33, 65), (257, 129), (2053, 2), (3, 1031)];

#[track_caller]
pub fn assert_fails<T: std::fmt::Debug>(result: Result<T>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}
