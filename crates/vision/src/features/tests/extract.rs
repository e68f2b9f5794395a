use super::*;
use crate::Error;
use crate::testing::{AWKWARD_SIZES, assert_ran_out, cramped_gpus};

/// Dots six pixels apart, whose corners all have the same response.
pub fn lattice(width: usize, height: usize) -> Image {
    painted(width, height, |x, y| if x % 6.0 < 2.0 && y % 6.0 < 2.0 { 250.0 } else { 10.0 })
}

#[test]
fn freak_gives_opencvs_bits_and_drops_what_it_drops() {
    // From OpenCV 4.14's FREAK on the same grey picture.
    let expected = [
        (
            81.529,
            "06021002c9800200020003008042001164030090c1200142c000e04c000881400614108200080342000000004044804f106c0000340858431253129408136048",
        ),
        (
            153.886,
            "4e0acee06bdfd3463cfc06d59fbefae6e9ddf929c457ca7b2ddf18277ecb17ef97a1773076faed7ef0956a2fc58675eb9dec9805f55d9f4f12f6bbbddb1f30fe",
        ),
        (
            205.201,
            "7dfdff7c367f717af9f4f7b94ff9dcefe2fc7f6f3feeb4b7dfaba79d791678f9fa6ff4feca7ad5fddeffba87d8bb63ee8da547dc783d874578f66bffdbd62ff9",
        ),
        (
            259.695,
            "c4a987d95563c1fec580dcff63d4932afb257bdf27af67c7c77f57a6418e42cadf2f27bf1e3c7f7c7978b0679f7937ee7daaa9d1d17e58d265bcc7fb38f5d54a",
        ),
    ];
    let given = [
        (203.25, 101.5, 9.0),
        (30.0, 250.0, 12.0),
        (226.75, 143.125, 16.0),
        (301.5, 352.25, 30.0),
        (170.625, 350.875, 45.0),
        (400.0, 60.0, 20.0),
    ];
    let given = given.map(|(x, y, size)| Keypoint::new(x, y, size));
    let describe = |device: &Device| Extractor::new(Default::default(), device).unwrap().describe(&astronaut(), &given);
    let Features { keypoints, descriptors: Descriptors::Freak(rows), dropped, .. } = on_all(|on| describe(on).unwrap())
    else {
        panic!("no FREAK descriptors");
    };
    assert_eq!((keypoints.len(), dropped), (4, vec![given[1], given[5]]));
    for ((keypoint, row), (angle, hex)) in keypoints.iter().zip(rows).zip(expected) {
        assert!((keypoint.angle - angle).abs() < 0.01, "{keypoint:?}");
        assert_eq!(row.map(|byte| format!("{byte:02x}")).concat(), hex);
    }
}

#[cfg(feature = "surf")]
#[test]
fn surf_finds_blobs_with_their_place_size_sign_and_angle() {
    let blob = |x: f64, y: f64, sigma: f64| (-(x * x + y * y) / (2.0 * sigma * sigma)).exp();
    // The slope is too gentle to move the blobs, but it decides their angles: brighter towards the bottom right.
    let picture = painted(260, 160, |x, y| {
        75.0 + 0.25 * (x + y) + 100.0 * blob(x - 60.3, y - 70.6, 4.0) - 100.0 * blob(x - 170.0, y - 80.0, 8.0)
    });
    let options = ExtractOptions { descriptor: DescriptorKind::None, threshold: Some(300.0), ..Default::default() };
    let found = on_all(|device| extract(&picture, &options, device)).keypoints;
    let nearest = |x: f32, y: f32| found.iter().find(|found| (found.x - x).hypot(found.y - y) < 0.2).unwrap();
    let (bright, dark) = (nearest(60.3, 70.6), nearest(170.0, 80.0));
    assert_eq!((bright.laplacian, dark.laplacian), (-1, 1));
    assert!((18.0..26.0).contains(&bright.size) && (1.8..2.2).contains(&(dark.size / bright.size)), "{found:?}");
    assert!([bright, dark].iter().all(|found| (found.angle - 45.0).abs() < 25.0), "{found:?}");
    let upright = extract(&picture, &ExtractOptions { upright: true, ..options }, &Device::cpu());
    assert!(upright.keypoints.len() == found.len() && upright.keypoints.iter().all(|found| found.angle == 270.0));
}

#[test]
fn a_quarter_turn_turns_keypoints_and_keeps_descriptors() {
    let picture = photo(100, 20, 256, 256);
    let turned = painted(256, 256, |x, y| picture.view().row(255 - x as usize)[y as usize].into());
    for (&detector, &descriptor) in DETECTORS.iter().flat_map(|one| DESCRIPTORS.iter().map(move |other| (one, other))) {
        let options =
            ExtractOptions { detector, descriptor, layers: 1, max_keypoints: Some(100), ..Default::default() };
        let [before, after] = [&picture, &turned].map(|picture| extract(picture, &options, &Device::cpu()));
        let mut matcher = Matcher::new(MatchOptions::default(), &Device::cpu()).unwrap();
        let pairs = matcher.matches(&before.descriptors, &after.descriptors).unwrap().pairs;
        let is_right = |pair: &&Match| {
            let (a, b) = (before.keypoints[pair.query as usize], after.keypoints[pair.train as usize]);
            (255.0 - a.y - b.x).hypot(a.x - b.y) < 0.1 && ((b.angle - a.angle).rem_euclid(360.0) - 90.0).abs() < 12.0
        };
        let (right, all) = (pairs.iter().filter(is_right).count(), before.keypoints.len());
        assert!(all >= 40 && right * 10 >= all * 8, "{detector:?} {descriptor:?}: {right} of {all}");
    }
}

#[test]
fn devices_agree_at_awkward_sizes_with_one_worker_for_all() {
    let sizes = AWKWARD_SIZES.into_iter().chain([(9, 9), (16, 16), (23, 23), (24, 300), (300, 25)]);
    let mut pictures: Vec<_> = sizes.map(|(width, height)| noise(width, height, PixelFormat::Bgr, 4)).collect();
    pictures.insert(2, photo(90, 10, 211, 187));
    let kinds = DESCRIPTORS.iter().copied().chain([DescriptorKind::None]);
    for (case, (descriptor, &detector)) in kinds.flat_map(|kind| DETECTORS.iter().map(move |by| (kind, by))).enumerate()
    {
        let options = ExtractOptions {
            detector,
            descriptor,
            threshold: Some(1.0),
            octaves: [4, 7, 2][case % 3],
            layers: [3, 2, 1, 8][case % 4],
            upright: case == 1 || case == 4,
            max_keypoints: Some(150),
            keep_border: case == 1,
            ..Default::default()
        };
        let found = on_all(|device| {
            let mut extractor = Extractor::new(options.clone(), device).unwrap();
            pictures.iter().map(|picture| extractor.extract(picture).unwrap()).collect::<Vec<_>>()
        });
        assert!(found[0].keypoints.is_empty() && found[2].keypoints.len() > 50, "{options:?}");
    }
}

#[test]
fn flat_pictures_have_no_keypoints() {
    for &detector in DETECTORS {
        let options = ExtractOptions { detector, threshold: Some(0.0), ..Default::default() };
        let found = on_all(|device| extract(&painted(90, 70, |_, _| 255.0), &options, device));
        assert_eq!((found.keypoints, found.dropped, found.descriptors), (vec![], vec![], Descriptors::Freak(vec![])));
    }
}

#[test]
fn crowded_pictures_keep_every_keypoint_and_a_cap_keeps_the_strongest() {
    for (picture, least) in [(noise(520, 400, PixelFormat::Grey, 5), 16_384), (lattice(300, 300), 2048)] {
        let options = ExtractOptions { detector: DetectorKind::Corners, threshold: Some(0.0), ..Default::default() };
        let all = on_all(|device| extract(&picture, &options, device));
        assert!(all.keypoints.len() + all.dropped.len() > least, "{}", all.keypoints.len());
        assert!(all.keypoints.is_sorted_by(|a, b| a.response >= b.response));
        let options = ExtractOptions { max_keypoints: Some(300), ..options };
        let capped = on_all(|device| extract(&picture, &options, device));
        assert_eq!((&capped.keypoints[..], &capped.dropped[..]), (&all.keypoints[..300], &all.dropped[..300]));
    }
}

#[test]
fn threads_do_not_change_the_result() {
    for &detector in DETECTORS {
        let [one, many] = [1, 7].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| extract(&astronaut(), &ExtractOptions { detector, ..Default::default() }, &Device::cpu()))
        });
        assert!(one == many && one.keypoints.len() > 500);
    }
}

#[test]
fn given_keypoints_may_be_anywhere_in_the_picture_but_not_outside() {
    let places = [(-0.5, -0.5), (30.0, 20.0), (15.0, 0.0)].into_iter();
    let given: Vec<_> = places.flat_map(|(x, y)| [1e-9, 9.0, 8192.0].map(|size| Keypoint::new(x, y, size))).collect();
    let picture = noise(30, 20, PixelFormat::Grey, 6);
    for &descriptor in DESCRIPTORS {
        let options = ExtractOptions { descriptor, keep_border: true, pattern_scale: 64.0, ..Default::default() };
        let found = on_all(|device| {
            let mut extractor = Extractor::new(options.clone(), device).unwrap();
            for (x, size) in [(31.0, 9.0), (f32::NAN, 9.0), (5.0, 0.0), (5.0, f32::INFINITY)] {
                let result = extractor.describe(&picture, &[Keypoint::new(x, 5.0, size)]);
                assert!(matches!(result, Err(Error::InvalidInput(_))));
            }
            assert!(extractor.describe(&picture, &[]).unwrap().descriptors.is_empty());
            extractor.describe(&picture, &given).unwrap()
        });
        assert_eq!(found.descriptors.len(), given.len());
    }
}

#[test]
fn an_extractor_outlives_a_full_gpu() {
    let (small, options) = (photo(100, 20, 160, 160), ExtractOptions::default());
    for gpu in cramped_gpus(8) {
        let mut extractor = Extractor::new(options.clone(), &gpu).unwrap();
        assert_ran_out(extractor.extract(&Image::blank(2700, 2700, PixelFormat::Grey).unwrap()), &gpu, 8);
        assert_eq!(extractor.extract(&small).unwrap(), extract(&small, &options, &Device::cpu()));
    }
}

#[test]
fn wrong_options_are_refused() {
    let changes: &[fn(&mut ExtractOptions)] = &[
        |options| options.threshold = Some(-1.0),
        |options| options.threshold = Some(f32::NAN),
        |options| options.octaves = 0,
        |options| options.octaves = 8,
        |options| options.layers = 9,
        |options| options.max_keypoints = Some(0),
        |options| options.pattern_scale = f32::NAN,
        #[cfg(not(feature = "surf"))]
        |options| options.detector = DetectorKind::Surf,
        #[cfg(not(feature = "surf"))]
        |options| options.descriptor = DescriptorKind::Surf,
    ];
    for change in changes {
        let mut options = ExtractOptions::default();
        change(&mut options);
        assert!(matches!(Extractor::new(options, &Device::cpu()), Err(Error::InvalidOption(_))));
    }
}
