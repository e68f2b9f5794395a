//! Any bytes as a `.vec` file, with and without a window.

#![no_main]

use kestrel_cv::geometry::Size;
use kestrel_cv::training::VecFile;

libfuzzer_sys::fuzz_target!(|input: (Option<[u8; 2]>, &[u8])| {
    let window = input.0.map(|[width, height]| Size::new(width.into(), height.into()));
    if let Ok(VecFile { positives, .. }) = VecFile::from_bytes(input.1, window) {
        assert_eq!(positives.iter().count(), positives.len());
        assert_eq!(VecFile::from_bytes(&VecFile::encode(&positives), window).unwrap().positives, positives);
    }
});
