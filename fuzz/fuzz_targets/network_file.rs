//! Any bytes as an ONNX file, and as edits to YuNet's, which has to be in `KESTREL_MODELS`.

#![no_main]

use std::path::PathBuf;
use std::sync::LazyLock;

use kestrel_cv::Device;
use kestrel_cv::network::{Detector, Network, Options};
use kestrel_cv::pixels::PixelFormat;

static YUNET: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let folder = PathBuf::from(std::env::var_os("KESTREL_MODELS").expect("KESTREL_MODELS is not set"));
    std::fs::read(folder.join("face_detection_yunet_2023mar.onnx")).unwrap()
});

libfuzzer_sys::fuzz_target!(init: kestrel_fuzz::use_one_thread(), |bytes: &[u8]| {
    let mut edited = YUNET.clone();
    for &[low, middle, high, value] in bytes.as_chunks().0 {
        edited[usize::from_le_bytes([low, middle, high, 0, 0, 0, 0, 0]) % YUNET.len()] = value;
    }
    let picture = kestrel_fuzz::picture(33, 9, PixelFormat::Rgb);
    for network in [bytes, &edited].map(Network::from_bytes).into_iter().flatten() {
        let found = Detector::new(&network, Options::default(), &Device::cpu()).unwrap().detect(&picture).unwrap();
        assert!(found.iter().all(|it| it.score <= 1.0 && it.rect.clipped_to(picture.size()) == Some(it.rect)));
    }
});
