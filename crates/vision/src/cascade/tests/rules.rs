//! The rules that are easy to get wrong, each on a case made for it, and what a detector promises its callers.

use super::*;
use crate::cascade::group_rectangles;
use crate::cascade::plan::Plan;
use crate::pixels::{PixelFormat, taps};
use crate::testing::{assert_ran_out, cramped_gpus, devices, gpus, noise};

const ALWAYS_LEFT: f32 = 1e9;

fn columns(values: &[u8], height: usize) -> Image {
    Image::new(values.len(), height, PixelFormat::Grey, values.repeat(height)).unwrap()
}

/// Where the windows of the first scale pass.
fn corners_found(cascade: &Cascade, picture: &Image, device: &Device) -> Vec<(i32, i32)> {
    detect(cascade, &ungrouped(1000.0), picture, device).iter().map(|found| (found.rect.x, found.rect.y)).collect()
}

#[test]
fn a_first_stage_failure_hides_the_next_window_but_a_flat_one_does_not() {
    let dark_then_bright = cascade_of(4, [(0.0, vec![stump(edge(4, 0.0), [1.0, -1.0])])]);
    let pairs = |values: &[u8]| columns(&values.iter().flat_map(|&value| [value; 2]).collect::<Vec<_>>(), 4);
    for device in devices() {
        let found = |values: &[u8]| corners_found(&dark_then_bright, &pairs(values), &device);
        assert_eq!(found(&[200, 100, 200]), []);
        assert_eq!(found(&[200, 100, 0, 100]), [(4, 0)]);
        assert_eq!(found(&[100, 100, 200]), [(2, 0)]);
        // A run of failures that crosses from one vector and tile into the next.
        for flats in [28, 29, 220, 221] {
            let run = |fails: &[u8]| found(&[&vec![250; flats], fails, &[250]].concat()).len();
            assert_eq!((run(&[220, 190, 160, 130, 100]), run(&[220, 190, 160, 130, 100, 70])), (0, 1));
        }
        // A standard deviation of exactly 10 is flat.
        assert_eq!((found(&[100, 120]).len(), found(&[100, 121]).len()), (0, 1));
    }
}

#[test]
fn stages_are_summed_in_f64_against_a_lowered_threshold() {
    let constant = |leaf| stump(edge(4, ALWAYS_LEFT), [leaf, 0.0]);
    let picture = columns(&[0, 0, 200, 200], 4);
    let score = |threshold, leaves: &[f32], device: &Device| {
        let cascade = cascade_of(4, [(threshold, leaves.iter().copied().map(constant).collect())]);
        detect(&cascade, &ungrouped(2.0), &picture, device).first().map(|found| found.score)
    };
    let mark = 1.0_f32 - 1e-5;
    assert_eq!(score(1.0, &[mark], &Device::cpu()), Some(mark.into()));
    assert_eq!(score(1.0, &[mark.next_down()], &Device::cpu()), None);
    for device in devices() {
        // In f32, or in 32-bit votes, both would be at the mark.
        assert_eq!(score(1.0, &[mark, -1e-12], &device), None);
        assert_eq!(score(1.0, &[mark, 1e-12], &device), Some(f64::from(mark) + f64::from(1e-12_f32)));
    }
}

/// One window of noise, and what [`edge`] compares with its threshold there.
fn window_and_edge_value(side: usize, seed: u64) -> (Image, f32) {
    let picture = noise(side, side, PixelFormat::Grey, seed);
    let sum = |x: std::ops::Range<usize>, y: std::ops::Range<usize>, power| {
        y.flat_map(|y| &picture.view().row(y)[x.clone()]).map(|&pixel| i64::from(pixel).pow(power)).sum::<i64>()
    };
    let inner = |power| sum(1..side - 1, 1..side - 1, power);
    let spread = (side as i64 - 2).pow(2) * inner(2) - inner(1).pow(2);
    let difference = sum(0..side / 2, 0..side, 1) - sum(side / 2..side, 0..side, 1);
    let value = difference as f32 * (1.0 / (spread as f64).sqrt()) as f32;
    (picture, value)
}

#[test]
fn a_node_compares_the_f32_product_with_a_normaliser_made_in_f64() {
    for seed in 0..200 {
        let (picture, value) = window_and_edge_value(20, seed);
        let goes_left = |threshold| {
            let cascade = cascade_of(20, [(0.0, vec![stump(edge(20, threshold), [1.0, -1.0])])]);
            !corners_found(&cascade, &picture, &Device::cpu()).is_empty()
        };
        assert_eq!((goes_left(value), goes_left(value.next_up())), (false, true), "seed {seed}");
    }
}

#[test]
fn a_sieve_keeps_a_window_on_the_brink_of_a_branch_that_may_gain_or_lose() {
    // The edge of the smaller window fits 16 bits, and that of the larger does not.
    for (side, seed) in [12, 40].into_iter().flat_map(|side| (0..50).map(move |seed| (side, seed))) {
        let (picture, value) = window_and_edge_value(side, seed);
        let always_left = || edge(side as i32, ALWAYS_LEFT);
        let passes = |threshold, [left, right]: [f32; 2]| {
            let root = Node { split: edge(side as i32, threshold), children: [Child::Node(1), Child::Leaf(1)] };
            let below = Node { split: always_left(), children: [Child::Leaf(0), Child::Leaf(2)] };
            let tree = Tree { nodes: vec![root, below], leaves: vec![left, right, 2.0 * right] };
            let cascade = cascade_of(side, [(0.0, vec![stump(always_left(), [1.0, -1.0])]), (0.0, vec![tree])]);
            !corners_found(&cascade, &picture, &Device::cpu()).is_empty()
        };
        let verdicts = [[1.0, -1.0], [-1.0, 1.0]].map(|leaves| [value, value.next_up()].map(|at| passes(at, leaves)));
        assert_eq!(verdicts, [[false, true], [true, false]], "side {side}, seed {seed}");
    }
}

#[test]
fn levels_are_laid_out_as_opencv_does() {
    let plan =
        |width, height, options: &Options| Plan::new(Size::new(width, height), Size::new(20, 20), options).levels;
    assert_eq!(plan(52, 24, &Options::default())[0].grid, Size::new(17, 2), "the last row is lost");
    assert_eq!(plan(80, 80, &ungrouped(2.0)).iter().map(|level| level.step).collect::<Vec<_>>(), [2, 1, 1]);
    assert_eq!(plan(1920, 1080, &Options::default())[41].scale, 1.1_f64.powi(41) as f32);
    assert!(plan(19, 100, &Options::default()).is_empty());
    assert_eq!(plan(100, 100, &ungrouped(f64::MAX)).len(), 1);

    let between_scales =
        Options { min_size: Size::new(25, 25), max_size: Some(Size::new(26, 26)), ..Options::default() };
    assert!(plan(100, 100, &between_scales).is_empty());
    assert_eq!(plan(100, 100, &Options { nearest_scale: true, ..between_scales })[0].box_size, Size::new(24, 24));

    let by_plain_ratio =
        |sample: usize| (((391.0 / 256.0) * (sample as f64 + 0.5) - 0.5).fract() * 256.0).round_ties_even();
    assert!(taps(391, 256).enumerate().any(|(sample, tap)| f64::from(tap.weight) != by_plain_ratio(sample)));
}

#[test]
fn groups_are_averaged_in_f32_and_nested_ones_dropped() {
    let grouped = |rects: &[Vec<Rect>], neighbors| {
        group_rectangles(&rects.concat(), neighbors, 0.2)
            .iter()
            .map(|group| (group.rect, group.neighbors))
            .collect::<Vec<_>>()
    };
    let at = |x, side, count| vec![Rect::new(x, 0, side, side); count];
    let chain = [at(8, 20, 1), at(0, 20, 1), at(4, 20, 1), at(13, 20, 1)];
    assert_eq!(grouped(&chain, 1), [(Rect::new(4, 0, 20, 20), 3)]);
    // The exact mean is 6.5, which would round to 6.
    assert_eq!(grouped(&[at(6, 20, 7), at(7, 20, 7)], 1)[0].0.x, 7);
    assert_eq!(grouped(&[at(10, 20, 4), at(0, 100, 5)], 1), [(Rect::new(0, 0, 100, 100), 5)]);
    assert_eq!(grouped(&[at(10, 20, 5), at(0, 100, 5)], 1).len(), 2);
    assert_eq!(grouped(&[at(0, 20, 2)], 2), []);
    let extreme = Rect::new(i32::MAX, i32::MIN, i32::MAX, -5);
    assert_eq!(grouped(&[vec![extreme; 2], at(i32::MIN, 20, 1)], 1), [(extreme, 2)]);
}

#[test]
fn wrong_options_are_refused() {
    let sizes = Options { min_size: Size::new(9, 90), max_size: Some(Size::new(40, 40)), ..Options::default() };
    let scales = [1.0, 0.5, f64::NAN, f64::INFINITY, 1.000_000_1].map(|factor| (ungrouped(factor), "scale"));
    for (options, cause) in scales.into_iter().chain([(sizes, "size")]) {
        let error = Detector::new(&Cascade::face(), options, &Device::cpu()).err().unwrap();
        assert!(matches!(&error, crate::Error::InvalidOption(message) if message.contains(cause)), "{error}");
    }
}

#[test]
fn a_batch_of_mixed_sizes_equals_single_calls() {
    let pictures =
        [(200, 200), (5, 5), (150, 180), (200, 200), (257, 190)].map(|(width, height)| portrait(width, height));
    let expected =
        pictures.each_ref().map(|picture| detect(&Cascade::face(), &Options::default(), picture, &Device::cpu()));
    assert!(expected.iter().filter(|faces| !faces.is_empty()).count() >= 3);
    for device in devices() {
        let mut detector = Detector::new(&Cascade::face(), Options::default(), &device).unwrap();
        for count in [5, 0, 2] {
            assert_eq!(detector.detect_batch(&pictures.each_ref()[..count]).unwrap(), expected[..count], "{device:?}");
        }
    }
}

#[test]
fn a_picture_that_a_gpu_scans_in_parts_gives_the_cpus_faces() {
    let grey = portrait(400, 330);
    let colour =
        Image::new(400, 330, PixelFormat::Rgb, grey.pixels().iter().flat_map(|&level| [level; 3]).collect()).unwrap();
    for device in gpus() {
        let mut detector = Detector::new(&Cascade::face(), Options::default(), &device).unwrap();
        for (picture, equalize) in [(&grey, false), (&colour, false), (&grey, true)] {
            let options = Options { equalize, ..Options::default() };
            let expected = detect(&Cascade::face(), &options, picture, &Device::cpu());
            assert!(!expected.is_empty());
            detector.set_options(options).unwrap();
            assert_eq!(detector.detect(picture).unwrap(), expected, "{device:?}");
            // A batch takes over the slots of the parts.
            assert_eq!(detector.detect_batch(&[picture; 2]).unwrap(), [expected.clone(), expected], "{device:?}");
        }
    }
}

#[test]
fn one_cascade_serves_many_threads() {
    let (cascade, picture) = (Cascade::face(), portrait(200, 200));
    let expected = detect(&cascade, &Options::default(), &picture, &Device::cpu());
    std::thread::scope(|scope| {
        for (threads, device) in (1..9).zip(devices().into_iter().cycle()) {
            let (cascade, picture, expected) = (&cascade, &picture, &expected);
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            scope.spawn(move || {
                pool.install(|| assert_eq!(&detect(cascade, &Options::default(), picture, &device), expected))
            });
        }
    });
}

#[test]
fn a_detector_outlives_a_full_gpu() {
    for gpu in cramped_gpus(4) {
        let mut detector = Detector::new(&Cascade::face(), Options::default(), &gpu).unwrap();
        // Sizes that fail at different allocations, some of them with nearly all of the memory taken.
        for side in (1500..3000).step_by(100) {
            let large = Image::blank(side, side, PixelFormat::Grey).unwrap();
            assert_ran_out(detector.detect(&large), &gpu, 4);
            assert_ran_out(detector.stats(&large), &gpu, 4);
            assert_eq!(detector.detect(&portrait(200, 200)).unwrap().len(), 1);
        }
    }
}

#[test]
fn a_stop_flag_cancels_calls_and_leaves_the_detector_usable() {
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
    let (stop, picture) = (std::sync::Arc::new(AtomicBool::new(false)), portrait(200, 200));
    for device in devices() {
        let mut detector =
            Detector::new(&Cascade::face(), Options::default(), &device.with_stop(stop.clone())).unwrap();
        stop.store(true, Relaxed);
        assert!(matches!(detector.detect_batch(&[&picture; 2]), Err(crate::Error::Cancelled)));
        stop.store(false, Relaxed);
        assert_eq!(detector.detect(&picture).unwrap().len(), 1);
    }
}
