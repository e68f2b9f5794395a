//! Any bytes as a HOG model.

#![no_main]

use kestrel_cv::Device;
use kestrel_cv::hog::{Detector, Hog, Options};
use kestrel_cv::pixels::{Image, PixelFormat};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(model) = Hog::from_bytes(bytes) else { return };
    assert_eq!(Hog::from_bytes(&model.to_bytes()).unwrap().coefficients(), model.coefficients());
    if model.parameters().window.area() <= 1 << 12 {
        let pixels = (0..3 * 37 * 29_u32).map(|index| (index * index >> 3) as u8).collect();
        let picture = Image::new(37, 29, PixelFormat::Rgb, pixels).unwrap();
        let mut options = Options::default();
        options.scale_factor = 2.0;
        let found = Detector::new(&model, options, &Device::cpu()).unwrap().detect(&picture).unwrap();
        assert!(found.iter().all(|it| it.score.is_finite() && it.rect.clipped_to(picture.size()) == Some(it.rect)));
    }
});
