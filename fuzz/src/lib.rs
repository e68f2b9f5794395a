//! What the fuzz targets share.

use std::sync::LazyLock;

use kestrel_cv::Device;
use kestrel_cv::cascade::{Cascade, Detector, Options};
use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{Image, PixelFormat};

/// A second device, named in `KESTREL_FUZZ_DEVICE`, that has to agree with the CPU.
static OTHER_DEVICE: LazyLock<Option<Device>> =
    LazyLock::new(|| std::env::var("KESTREL_FUZZ_DEVICE").ok().map(|id| Device::open(&id).unwrap()));

/// Keeps the library's work on the fuzzer's own thread, so that coverage repeats.
pub fn use_one_thread() {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
}

/// Noise, with a white and a black patch for the extreme sums.
pub fn picture(width: usize, height: usize, format: PixelFormat) -> Image {
    let row = width * format.channels();
    let level = |at: usize| match (3 * (at % row) / row, 2 * (at / row) / height) {
        (0, 0) => 255,
        (2, 1) => 0,
        _ => ((at as u32).wrapping_mul(at as u32 ^ 0x9e37_79b9) >> 13) as u8,
    };
    Image::new(width, height, format, (0..row * height).map(level).collect()).unwrap()
}

/// A cascade that loads has to detect without fault, and to give the same results once it has been written and read.
pub fn try_cascade(xml: &[u8]) {
    let Ok(cascade) = Cascade::from_bytes(xml) else { return };
    let again = Cascade::from_bytes(cascade.to_xml().as_bytes()).expect("what is written can be read");
    let Size { width, height } = cascade.window();
    if width * height > 1 << 16 {
        return;
    }
    let picture = picture(width + 37, height + 9, PixelFormat::Grey);
    let detect = |cascade, device: &Device| {
        let mut options = Options::default();
        (options.scale_factor, options.min_neighbors) = (1.2, 0);
        Detector::new(cascade, options, device).unwrap().detect(&picture).unwrap()
    };
    let found = detect(&cascade, &Device::cpu());
    assert!(found.iter().all(|it| it.score.is_finite() && it.rect.clipped_to(picture.size()) == Some(it.rect)));
    assert_eq!(detect(&again, OTHER_DEVICE.as_ref().unwrap_or(&Device::cpu())), found);
}
