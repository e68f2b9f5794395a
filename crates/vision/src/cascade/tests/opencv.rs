//! What OpenCV 4.14 finds in the sample picture.

use super::*;
use crate::testing::devices;

/// The cascade, the crop, the scale factor, the neighbours, then the count and the [`digest`] of the detections.
type Answer = (&'static str, [i32; 4], f64, u32, usize, u64);

const ANSWERS: [Answer; 10] = [
    ("face", [0, 0, 512, 512], 1.1, 3, 1, 0x404c4c726b995dad),
    ("face", [0, 0, 512, 512], 1.1, 0, 43, 0x3cace87c7341917a),
    ("face", [180, 70, 93, 91], 1.02, 0, 41, 0x8c3e8c5aa51ce7e5),
    ("face", [180, 70, 93, 91], 1.02, 2, 1, 0x404c166f75da8876),
    ("face", [100, 20, 391, 256], 1.03, 1, 3, 0x88abb360aaa9e670),
    ("frontalface_default", [0, 0, 512, 512], 1.07, 0, 63, 0x48d99ba1140b526e),
    ("frontalface_default", [0, 0, 512, 512], 1.07, 1, 3, 0xddd5be0a22051104),
    ("profile", [0, 0, 512, 512], 1.05, 1, 5, 0x82802d1bfc0da2c5),
    ("eye", [0, 0, 512, 512], 1.04, 0, 385, 0x728c4f17651c82bd),
    ("eye", [0, 0, 512, 512], 1.04, 2, 8, 0xcd7f0d02be28cfbf),
];

/// Covers the boxes, counts, scores and order.
fn digest(detections: &[Detection]) -> u64 {
    let numbers = detections.iter().flat_map(|found| {
        <[i32; 4]>::from(found.rect)
            .map(|value| value as u64)
            .into_iter()
            .chain([found.neighbors.into(), found.score.to_bits()])
    });
    numbers.fold(0, |digest, number| digest.wrapping_mul(31).wrapping_add(number))
}

#[test]
fn bundled_cascades_give_opencvs_boxes_counts_scores_and_order() {
    let photo = astronaut();
    for (name, [x, y, width, height], scale_factor, min_neighbors, count, expected) in ANSWERS {
        let picture = photo.view().crop(Rect::new(x, y, width, height)).unwrap();
        // Each cascade is another kernel to compile, which takes seconds.
        for device in devices().iter().filter(|device| name == "face" || device.gpu().is_none()) {
            let options = Options { scale_factor, min_neighbors, ..Options::default() };
            let found =
                Detector::new(&Cascade::named(name).unwrap(), options, device).unwrap().detect(picture).unwrap();
            assert_eq!((found.len(), digest(&found)), (count, expected), "{name} at {scale_factor} on {device:?}");
        }
    }
}
