//! Tests through the public interface, and what they share.

mod copies;
mod extract;
mod find;
mod matching;
mod sift;

use super::*;
use crate::Device;
use crate::geometry::{Homography, Rect};
use crate::pixels::{Image, PixelFormat, grey};
use crate::testing::{astronaut, devices, gpus, noise};

const DETECTORS: &[DetectorKind] = &[
    #[cfg(feature = "surf")]
    DetectorKind::Surf,
    DetectorKind::Corners,
];

const DESCRIPTORS: &[DescriptorKind] = &[
    DescriptorKind::Freak,
    #[cfg(feature = "surf")]
    DescriptorKind::Surf,
];

/// A part of the astronaut, in grey.
fn photo(x: i32, y: i32, width: i32, height: i32) -> Image {
    grey(astronaut().view().crop(Rect::new(x, y, width, height)).unwrap(), &Device::cpu()).unwrap()
}

fn painted(width: usize, height: usize, shade: impl Fn(f64, f64) -> f64) -> Image {
    let pixels = (0..width * height).map(|at| shade((at % width) as f64, (at / width) as f64).round() as u8);
    Image::new(width, height, PixelFormat::Grey, pixels.collect()).unwrap()
}

/// `object` seen through `map`, in front of `background`.
fn pasted(object: &Image, map: &Homography, background: &Image) -> Image {
    let back = map.inverse().unwrap();
    painted(background.width(), background.height(), |x, y| {
        let [u, v] = back.apply([x, y]);
        if u < 0.0 || v < 0.0 || u >= object.width() as f64 - 1.0 || v >= object.height() as f64 - 1.0 {
            return background.view().row(y as usize)[x as usize].into();
        }
        let along =
            |row: &[u8]| f64::from(row[u as usize]) * (1.0 - u.fract()) + f64::from(row[u as usize + 1]) * u.fract();
        along(object.view().row(v as usize)) * (1.0 - v.fract()) + along(object.view().row(v as usize + 1)) * v.fract()
    })
}

fn extract(picture: &Image, options: &ExtractOptions, device: &Device) -> Features {
    Extractor::new(options.clone(), device).unwrap().extract(picture).unwrap()
}

/// The CPU's result, having checked that every GPU gives the same.
#[track_caller]
fn on_all<T: PartialEq>(work: impl Fn(&Device) -> T) -> T {
    let expected = work(&Device::cpu());
    for gpu in gpus() {
        assert!(work(&gpu) == expected, "{gpu:?} differs from the CPU");
    }
    expected
}

#[test]
fn tiny_inputs_run_every_kernel() {
    let picture = noise(41, 37, PixelFormat::Grey, 1);
    let mut matched = 0;
    for (&detector, &descriptor) in DETECTORS.iter().rev().zip(DESCRIPTORS) {
        let mut options = FindOptions::default();
        options.features = ExtractOptions { detector, descriptor, threshold: Some(0.0), layers: 1, ..options.features };
        options.features.max_keypoints = Some(3);
        if descriptor == DescriptorKind::Freak {
            options.matching = MatchOptions { search: Search::Saccadic, count_lost: true, ..options.matching };
            options.features.max_keypoints = Some(5);
        }
        let find = |device: &Device| Finder::new(&picture, options.clone(), device).unwrap().find(&picture).unwrap();
        let location = on_all(find);
        assert!(location.matches.iter().all(|pair| pair.query == pair.train && pair.distance == 0.0));
        matched += location.matches.len();
    }
    assert!(matched >= 5);

    for (&detector, &descriptor) in DETECTORS.iter().zip(DESCRIPTORS.iter().rev()) {
        let (threshold, max_keypoints) = (Some(0.0), Some(2));
        let options = ExtractOptions { detector, descriptor, threshold, max_keypoints, ..Default::default() };
        let options = ExtractOptions { octaves: 1, layers: 1, keep_border: true, ..options };
        for (width, height) in [(1, 1), (31, 33), (97, 23), (23, 97), (131, 2), (2, 37)] {
            let picture = noise(width, height, PixelFormat::Grey, 2);
            on_all(|device| Extractor::new(options.clone(), device).unwrap().extract(&picture).unwrap());
        }
    }

    // More corners than the list first has room for, and than one sorted run holds.
    let options = ExtractOptions { detector: DetectorKind::Corners, max_keypoints: Some(2), ..Default::default() };
    let (options, lattice) = (ExtractOptions { octaves: 1, layers: 1, ..options }, extract::lattice(112, 112));
    assert_eq!(
        on_all(|device| Extractor::new(options.clone(), device).unwrap().extract(&lattice).unwrap()).keypoints.len(),
        2
    );
}
