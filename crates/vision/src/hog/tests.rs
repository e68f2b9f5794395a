use std::f64::consts::{PI, TAU};

use super::*;
use crate::detection::Detection;
use crate::geometry::{Rect, Size};
use crate::pixels::{Image, ImageView, PixelFormat};
use crate::testing::{assert_fails, astronaut, devices, noise};
use crate::{Device, store};

fn size(side: (usize, usize)) -> Size {
    Size::new(side.0, side.1)
}

fn shape(sizes: [(usize, usize); 4], bins: usize, gamma: bool, signed: bool) -> Parameters {
    let [window, block, block_stride, cell] = sizes.map(size);
    Parameters { window, block, block_stride, cell, bins, gamma, signed, ..Parameters::default() }
}

fn grid(stride: (usize, usize), padding: (usize, usize)) -> Windows<'static> {
    Windows::Grid { stride: size(stride), padding: size(padding) }
}

/// Each with a stride.
fn shapes() -> [(Parameters, (usize, usize)); 3] {
    [
        (shape([(24, 80), (16, 16), (8, 8), (8, 8)], 9, true, false), (4, 8)),
        (shape([(21, 10), (9, 10), (6, 3), (3, 5)], 20, false, true), (5, 6)),
        (shape([(9, 6), (4, 6), (5, 1), (4, 2)], 2, true, false), (10, 7)),
    ]
}

fn random_model(parameters: &Parameters) -> Hog {
    let mut random = fastrand::Rng::with_seed(3);
    Hog::new(parameters, &Vec::from_iter((0..=parameters.descriptor_len()).map(|_| random.f32() - 0.5)), None).unwrap()
}

/// One descriptor straight from the definition, in f64 and with the true arctangent.
fn by_definition(picture: ImageView, it: &Parameters, [left, top]: [i32; 2]) -> Vec<f64> {
    let gradient = |x: i64, y: i64| {
        let of_channel = |channel: usize| {
            let at = |x, y| {
                let column = mirrored(x, picture.width()) * picture.format().channels();
                let level = f64::from(picture.row(mirrored(y, picture.height()))[column + channel]);
                if it.gamma { level.sqrt() } else { level }
            };
            (at(x + 1, y) - at(x - 1, y), at(x, y + 1) - at(x, y - 1))
        };
        let channels = picture.format().rgb_offsets().map(of_channel).into_iter();
        channels.max_by(|a, b| a.0.hypot(a.1).total_cmp(&b.0.hypot(b.1))).unwrap()
    };
    let pairs = |size: Size| (0..size.width).flat_map(move |x| (0..size.height).map(move |y| (x, y)));
    let share = |pixel: usize, cell: usize, side: usize| {
        (1.0 - ((pixel as f64 + 0.5) / side as f64 - 0.5 - cell as f64).abs()).max(0.0)
    };
    let mut descriptor = Vec::new();
    for (column, row) in pairs(it.blocks()) {
        let mut block = vec![0.0; it.block_len()];
        for (x, y) in pairs(it.block) {
            let (across, down) = gradient(
                i64::from(left) + (column * it.block_stride.width + x) as i64,
                i64::from(top) + (row * it.block_stride.height + y) as i64,
            );
            let position = down.atan2(across).rem_euclid(TAU) * it.bins as f64 / if it.signed { TAU } else { PI } - 0.5;
            let distance = (x as f64 - it.block.width as f64 / 2.0).hypot(y as f64 - it.block.height as f64 / 2.0);
            let vote = across.hypot(down) * (-(distance / it.resolved_sigma()).powi(2) / 2.0).exp();
            for (histogram, (cell_x, cell_y)) in block.chunks_mut(it.bins).zip(pairs(it.cells())) {
                let vote = vote * share(x, cell_x, it.cell.width) * share(y, cell_y, it.cell.height);
                for bin in [position.floor(), position.floor() + 1.0] {
                    histogram[bin.rem_euclid(it.bins as f64) as usize] += vote * (1.0 - (position - bin).abs());
                }
            }
        }
        for (floor, clip) in [(0.1 * block.len() as f64, it.clip), (0.001, 1.0)] {
            let norm = block.iter().map(|value| value * value).sum::<f64>().sqrt();
            block.iter_mut().for_each(|value| *value = (*value / (norm + floor)).min(clip));
        }
        descriptor.extend(block);
    }
    descriptor
}

#[test]
fn descriptors_and_scores_follow_the_definition() {
    for ((parameters, stride), format) in
        shapes().into_iter().zip([PixelFormat::Bgra, PixelFormat::Grey, PixelFormat::Rgb])
    {
        let (whole, model) = (noise(150, 90, format, 1), random_model(&parameters));
        let picture = whole.view().crop(Rect::new(3, 1, 147, 89)).unwrap();
        let (mut scanner, windows) = (Scanner::new(&parameters, &Device::cpu()).unwrap(), grid(stride, (7, 3)));
        let descriptors = scanner.describe(picture, windows).unwrap();
        let found = scanner.detect(picture, &model, windows, f64::NEG_INFINITY).unwrap();
        assert_eq!(descriptors.len(), found.len() * parameters.descriptor_len());
        assert!(found[0].rect.x <= -7 && found[0].rect.y <= -3 && found.len() > 50);
        for (Detection { rect, score, .. }, descriptor) in
            found.iter().zip(descriptors.chunks(parameters.descriptor_len())).step_by(17)
        {
            let expected = by_definition(picture, &parameters, [rect.x, rect.y]);
            let alone = scanner.describe(picture, Windows::At(&[[rect.x, rect.y]])).unwrap();
            for values in [descriptor, &alone] {
                // OpenCV's arctangent is this rough.
                assert!(
                    values.iter().zip(&expected).all(|(&a, b)| (f64::from(a) - b).abs() < 2e-3),
                    "{parameters:?} {rect}"
                );
            }
            let sum: f32 = descriptor.iter().chain(&[1.0]).zip(model.coefficients()).map(|(a, b)| a * b).sum();
            assert!((f64::from(sum) - score).abs() < 1e-4);
        }
    }
}

fn assert_devices_agree(parameters: &Parameters, picture: &Image, windows: Windows, levels: usize) {
    let results = devices().into_iter().map(|device| {
        let mut scanner = Scanner::new(parameters, &device).unwrap();
        let scales = scanner.scales(picture.size(), 1.3, levels);
        let found = scanner.detect_at_scales(picture, &random_model(parameters), (windows, &scales), -99.0, 0).unwrap();
        assert!(!found.is_empty() && scanner.timings().device == device.id());
        (found, scanner.describe(picture, Windows::At(&[[-4, 2], [1, -30]])).unwrap())
    });
    let results: Vec<_> = results.collect();
    assert!(results.iter().all(|result| *result == results[0]), "{parameters:?}");
}

#[test]
fn every_device_gives_the_same_bits() {
    // Few levels make many ties between the channels.
    let mut coarse = noise(301, 211, PixelFormat::Rgb, 2);
    coarse.pixels_mut().iter_mut().for_each(|level| *level &= 0xc0);
    let [first, second, _] = shapes();
    assert_devices_agree(&first.0, &coarse, grid(first.1, (5, 0)), 9);
    assert_devices_agree(&second.0, &noise(523, 260, PixelFormat::Grey, 2), grid(second.1, (0, 9)), 9);
}

#[test]
fn tiny_pictures_agree() {
    let [_, _, (parameters, stride)] = shapes();
    assert_devices_agree(&parameters, &noise(35, 9, PixelFormat::Bgr, 2), grid(stride, (5, 1)), 2);
}

#[test]
fn a_pasted_pattern_is_found_once_at_its_own_size() {
    let (photo, parameters) = (astronaut(), shape([(48, 48), (16, 16), (8, 8), (8, 8)], 9, true, false));
    let spot = Spot { level: Size::new(256, 256), corner: [88, 32] };
    let mut template =
        Scanner::new(&parameters, &Device::cpu()).unwrap().describe_spots((&photo).into(), &[spot]).unwrap();
    let mean = template.iter().sum::<f32>() / template.len() as f32;
    template.iter_mut().for_each(|value| *value -= mean);
    template.push(-0.7 * template.iter().map(|value| value * value).sum::<f32>());
    let model = Hog::new(&parameters, &template, Some(Rect::new(4, 0, 40, 48))).unwrap();
    let detect = |photo: &Image, min_size, max_size| {
        let options = Options { min_size, max_size, scale_factor: 2.0_f64.powf(0.25) - 1e-9, ..Options::default() };
        let found = Detector::new(&model, options, &Device::cpu()).unwrap().detect(photo).unwrap();
        Vec::from_iter(found.iter().map(|found| found.rect))
    };
    assert_eq!(detect(&photo, Size::default(), None), [Rect::new(184, 64, 80, 96)]);
    assert_eq!(detect(&photo, Size::default(), Some(Size::new(60, 60))), []);
    assert_eq!(detect(&photo, Size::new(120, 1), None), []);
    assert_eq!(detect(&noise(1, 1, PixelFormat::Grey, 1), Size::new(1, 1), None), []);

    let levels = |min_size| {
        let options = Options { min_size, scale_factor: 1.25, ..Options::default() };
        Detector::new(&model, options, &Device::cpu()).unwrap().levels(Size::new(64, 64))
    };
    assert_eq!(levels(Size::default()), [64, 51].map(|side| Size::new(side, side)));
    assert_eq!(levels(Size::new(25, 25)), [100, 80, 64, 51].map(|side| Size::new(side, side)));
}

#[test]
fn models_come_back_whole_from_every_format() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.model", "a.xml", "a.YML", "a.json", "a.yaml.gz"] {
        let path = folder.path().join(name);
        Hog::people().save(&path).unwrap();
        let loaded = Hog::load(&path).unwrap();
        assert!(Hog::may_be_in(&path) && loaded.coefficients() == Hog::people().coefficients(), "{name}");
        assert_eq!(loaded.parameters().resolved_sigma(), 4.0);
        assert_eq!(Parameters { sigma: None, ..loaded.parameters().clone() }, Parameters::default());
        assert_eq!((loaded.object(), loaded.coefficients()[3780]), (Hog::people().object(), -6.665_791_5));
        let bytes = std::fs::read(&path).unwrap();
        assert!(Hog::from_bytes(&bytes[..bytes.len() - 30]).is_err());
        std::fs::write(&path, "my notes").unwrap();
        assert_fails(Hog::people().save(&path), "is not a HOG model");
    }
}

#[test]
fn files_as_opencv_writes_them_load_and_wrong_ones_are_refused() {
    let yaml = "%YAML:1.0\r\n---\r\nmine: !!opencv-object-detector-hog\r\n   winSize: [ 4, 4 ]\r\n   blockSize: [ 4, 4 ]\r\n   \
                blockStride: [ 2, 2 ]\r\n   cellSize: [ 4, 4 ]\r\n   nbins: 2\r\n   winSigma: 1.\r\n   gammaCorrection: 1\r\n   \
                SVMDetector: [ 5.00000000e-01,\r\n       -2. ]\r\n";
    assert_eq!(Hog::from_bytes(yaml.as_bytes()).unwrap().coefficients(), [0.5, -2.0, 0.0]);
    for (from, to, cause) in [
        ("-2. ]", "1, 2, 3 ]", "has 4 numbers, but the descriptor has 2"),
        ("-2. ]", ".nan ]", "other than numbers"),
        ("SVMDetector", "other", "has no detector"),
        ("cellSize: [ 4, 4 ]", "cellSize: [ 3, 4 ]", "do not fill a block"),
        ("blockStride: [ 2, 2 ]", "blockStride: [ 0, 2 ]", "must be 1 to 4096"),
        ("nbins: 2", "nbins: 2000", "too large"),
        ("winSize", "size", "not a HOG file"),
    ] {
        assert_fails(Hog::from_bytes(yaml.replace(from, to).as_bytes()), cause);
    }
    assert_fails(OpenCvFile::from_bytes(yaml.as_bytes(), Some("yours")), "no entry called `yours`");
    let outside = store::with_fields_edited(&Hog::people().to_bytes(), "[13,", "[60,");
    assert_fails(Hog::from_bytes(&outside), "not inside the 64x128 window");
}

#[test]
fn a_model_of_version_1_still_finds_its_object() {
    let model = Hog::from_bytes(include_bytes!("../../tests/fixtures/hog-v1.model")).unwrap();
    let found = Detector::new(&model, Options::default(), &Device::cpu()).unwrap().detect(&astronaut()).unwrap();
    assert!(found.len() == 1 && found[0].rect.overlap(Rect::new(175, 65, 98, 98)) > 0.7, "{found:?}");
}
