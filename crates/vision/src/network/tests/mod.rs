mod file;
mod reference;

use file::File;

use super::cells::Cell;
use super::cpu::CpuNetwork;
use super::gpu::GpuNetwork;
use super::graph::HEAD_STRIDES;
use super::{Detector, Network, Options, views};
use crate::Device;
use crate::geometry::{Rect, Size};
use crate::pixels::{Image, ImageView, MAX_SIDE, PixelFormat, check_size};
use crate::testing::{assert_fails, assert_ran_out, astronaut, cramped_gpus, devices, gpus, noise};

fn random_network(channels: i64) -> Network {
    Network::from_bytes(&File::new(channels).bytes()).unwrap()
}

/// The real weights, if `KESTREL_MODELS` has them.
fn yunet() -> Option<Network> {
    let folder = std::env::var_os("KESTREL_MODELS").map(std::path::PathBuf::from);
    let network = folder.map(|folder| Network::load(folder.join("face_detection_yunet_2023mar.onnx")).unwrap());
    if network.is_none() {
        assert!(std::env::var_os("CI").is_none(), "CI needs YuNet's weights in KESTREL_MODELS");
        eprintln!("skipped: KESTREL_MODELS is not set");
    }
    network
}

/// Every cell of every view, in order.
fn cells(network: &Network, picture: ImageView, thorough: bool, device: &Device) -> Vec<Cell> {
    let (graph, views) = (&*network.graph, views::plan(picture.size(), thorough));
    let mut cells = match device.gpu() {
        Some(gpu) => GpuNetwork::new(&gpu, graph).unwrap().search(graph, picture.into(), &views, f32::MIN, false),
        None => CpuNetwork::default().search(graph, picture.into(), &views, f32::MIN, device),
    }
    .unwrap();
    cells.sort_by_key(|cell| (cell.view, cell.head, cell.row, cell.column));
    cells
}

#[test]
fn the_cpu_computes_what_the_file_says() {
    let file = File::new(32);
    // The last is more than one strip wide, and more than one band high.
    for (width, height, format) in
        [(1, 1, PixelFormat::Grey), (33, 65, PixelFormat::Bgra), (470, 260, PixelFormat::Rgb)]
    {
        let picture = noise(width, height, format, 1);
        let expected = reference::run(&file, picture.view());
        let cells = cells(&random_network(32), picture.view(), false, &Device::cpu());
        assert_eq!(cells.len(), width.div_ceil(32) * height.div_ceil(32) * 21);
        for Cell { head, row, column, values, .. } in cells {
            let planes = ["cls", "obj", "bbox", "kps"].map(|name| format!("{name}_{}", HEAD_STRIDES[head as usize]));
            for (plane, value) in planes.iter().flat_map(|name| &expected[name]).zip(values) {
                let expected = plane[row as usize][column as usize];
                assert!((f64::from(value) - expected).abs() < 1e-4 * (1.0 + expected.abs()), "{value} for {expected}");
            }
        }
    }
}

fn assert_gpus_agree(network: &Network, picture: ImageView, thorough: bool) {
    let expected = cells(network, picture, thorough, &Device::cpu());
    for device in gpus() {
        assert!(cells(network, picture, thorough, &device) == expected, "{picture:?} on {device:?}");
    }
}

#[test]
fn tiny_pictures_give_the_same_bits_on_every_device() {
    assert_gpus_agree(&random_network(16), noise(67, 3, PixelFormat::Bgr, 2).view(), false);
    assert_gpus_agree(&random_network(16), noise(3, 2, PixelFormat::Grey, 2).view(), true);
}

#[test]
fn every_view_gives_the_same_bits_on_every_device_however_many_cells_pass() {
    let picture = noise(530, 345, PixelFormat::Rgba, 3);
    assert_gpus_agree(&random_network(32), picture.view().crop(Rect::new(1, 2, 527, 341)).unwrap(), true);
}

#[test]
fn a_full_gpu_fails_one_picture() {
    for device in cramped_gpus(8) {
        let mut detector = Detector::new(&random_network(16), Options::default(), &device).unwrap();
        assert_ran_out(detector.detect(&noise(1400, 1000, PixelFormat::Grey, 1)), &device, 8);
        detector.detect(&noise(64, 64, PixelFormat::Grey, 1)).unwrap();
    }
}

#[test]
fn other_networks_and_damaged_files_are_refused() {
    let changed = |change: fn(&mut File)| {
        let mut file = File::new(16);
        change(&mut file);
        Network::from_bytes(&file.bytes())
    };
    assert_fails(changed(|file| file.nodes[4].operator = "HardSwish".into()), "the operator HardSwish");
    assert_fails(changed(|file| file.tensors[2].shape = vec![8, 32, 1, 1]), "the Conv that makes `node 2`");
    assert_fails(changed(|file| file.tensors[0].floats[5] = f32::NAN), "the Conv that makes `node 0`");
    assert_fails(changed(|file| drop(file.nodes.pop())), "cells of 8 pixels");
    assert_fails(Network::from_bytes(b"<?xml version"), "not an ONNX model");
    let (bytes, mut random) = (File::new(16).bytes(), fastrand::Rng::with_seed(1));
    for _ in 0..300 {
        assert!(Network::from_bytes(&bytes[..random.usize(..bytes.len())]).is_err());
        let mut damaged = bytes.clone();
        damaged[random.usize(..4000)] = random.u8(..);
        if let Ok(network) = Network::from_bytes(&damaged) {
            assert_eq!(cells(&network, noise(9, 9, PixelFormat::Rgb, 1).view(), false, &Device::cpu()).len(), 21);
        }
    }
}

#[test]
fn a_file_that_only_looks_like_yunet_is_refused() {
    let changed = |change: fn(&mut File)| {
        let mut file = File::new(16);
        change(&mut file);
        Network::from_bytes(&file.bytes()).map(drop)
    };
    assert_fails(changed(|file| file.nodes[1].domain = "own".into()), "the operator own.Relu");
    assert_fails(changed(|file| file.tensors[0].is_in_another_file = true), "weights are in another file");
    // An input without a name is one that is left out.
    changed(|file| file.nodes[0].inputs[2].clear()).unwrap();
}

#[test]
fn wrong_options_are_refused() {
    let new = |options| Detector::new(&random_network(16), options, &Device::cpu()).map(drop);
    for min_score in [0.0, 1.5, f64::NAN] {
        assert_fails(new(Options { min_score, ..Options::default() }), "minimum score");
    }
    let (min_size, max_size) = (Size::new(9, 9), Some(Size::new(8, 20)));
    assert_fails(new(Options { min_size, max_size, ..Options::default() }), "above the maximum");
}

/// The part of the portrait around the face, with each pixel `(x, y)` of a picture of `side` taken from `place(x, y)`.
fn portrait(side: usize, place: impl Fn(usize, usize) -> (usize, usize), level: impl Fn(u8) -> u8) -> Image {
    let photo = astronaut();
    let pixels = (0..side * side).map(|at| place(at % side, at / side));
    let bytes = pixels.flat_map(|(x, y)| &photo.view().row(y + 20)[3 * (x + 125)..][..3]).map(|&byte| level(byte));
    Image::new(side, side, PixelFormat::Rgb, bytes.collect()).unwrap()
}

#[test]
fn yunet_gives_opencvs_face() {
    let Some(network) = yunet() else { return };
    for device in devices() {
        let faces = Detector::new(&network, Options::default(), &device).unwrap().detect(&astronaut()).unwrap();
        let [face] = faces[..] else { panic!("{faces:?}") };
        assert_eq!(face.rect, Rect::new(178, 63, 90, 113));
        assert!((face.score - 0.93233).abs() < 1e-4, "{face:?}");
        let expected = [200.116, 101.820, 247.134, 102.619, 220.367, 124.545, 198.613, 142.774, 239.668, 143.638];
        let landmarks = face.landmarks.unwrap();
        assert!(landmarks.as_flattened().iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.01), "{face:?}");
    }
}

#[test]
fn a_thorough_search_finds_a_face_that_is_huge_dark_or_on_its_side() {
    let Some(network) = yunet() else { return };
    let mut detector = Detector::new(&network, Options::for_redaction(), &Device::cpu()).unwrap();
    let upright = detector.detect(&portrait(200, |x, y| (x, y), |level| level)).unwrap()[0];
    let Rect { x, y, width, height } = upright.rect;
    let cases = [
        (portrait(1000, |x, y| (x / 5, y / 5), |level| level), Rect::new(5 * x, 5 * y, 5 * width, 5 * height)),
        (portrait(200, |x, y| (x, y), |level| level / 20), upright.rect),
        (portrait(200, |x, y| (x, y), |level| 30 + level / 20), upright.rect),
        (portrait(200, |x, y| (y, 199 - x), |level| level), Rect::new(200 - y - height, x, height, width)),
        (portrait(200, |x, y| (x, 199 - y), |level| level), Rect::new(x, 200 - y - height, width, height)),
    ];
    for (picture, expected) in cases {
        let faces = detector.detect(&picture).unwrap();
        assert!(faces.iter().any(|face| face.rect.overlap(expected) > 0.7), "{expected} in {faces:?}");
    }
}

#[test]
fn a_thorough_search_finds_a_face_that_an_edge_cuts_and_does_not_count_a_reflection() {
    let Some(network) = yunet() else { return };
    let (photo, face) = (astronaut(), Rect::new(178, 63, 90, 113));
    let mut detector = Detector::new(&network, Options::for_redaction(), &Device::cpu()).unwrap();
    // A third of it is left by each side and by the bottom. In the last, it is whole but touches a corner.
    for [x, y, width, height] in [[238, 0, 200, 300], [8, 0, 200, 300], [100, 0, 250, 112], [176, 60, 200, 200]] {
        let part = Rect::new(x, y, width, height);
        let left = face.intersection(part).unwrap();
        let left = Rect { x: left.x - x, y: left.y - y, ..left };
        let faces = detector.detect(photo.view().crop(part).unwrap()).unwrap();
        let covered: Vec<_> = faces.iter().filter_map(|found| found.rect.intersection(left)).collect();
        assert!(matches!(covered[..], [one] if 10 * one.area() >= 8 * left.area()), "{left} of {part} in {faces:?}");
    }
}

#[test]
fn a_picture_of_the_largest_size_can_be_searched_thoroughly() {
    for size in [Size::new(MAX_SIDE, 100), Size::new(1 << 14, 1 << 14)] {
        assert!(views::plan(size, true).iter().all(|view| check_size(view.size()).is_ok()), "{size}");
    }
}
