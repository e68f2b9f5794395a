use super::*;
use crate::Error;
use crate::geometry::{Point, Size};

const SIZE: Size = Size::new(640, 480);

fn slanted() -> Homography {
    Homography::new([[0.62, -0.45, 130.0], [0.41, 0.7, 20.0], [-0.0003, 0.0004, 1.0]]).unwrap()
}

fn worst_corner(found: &Homography, truth: &Homography, size: Size) -> f64 {
    let pairs = found.corners(size).into_iter().zip(truth.corners(size));
    pairs.map(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1])).fold(0.0, f64::max)
}

#[test]
fn an_object_is_found_in_clutter_and_only_where_it_is() {
    let (object, clutter) = (photo(110, 10, 230, 250), photo(190, 260, 320, 250));
    let scenes =
        [pasted(&object, &slanted(), &clutter), clutter, painted(1, 1, |_, _| 0.0), painted(99, 99, |_, _| 7.0)];
    for (&detector, &descriptor) in DETECTORS.iter().flat_map(|one| DESCRIPTORS.iter().map(move |other| (one, other))) {
        let mut options = FindOptions::default();
        options.features = ExtractOptions { detector, descriptor, max_keypoints: Some(900), ..options.features };
        let first = Finder::new(&object, options, &Device::cpu()).unwrap();
        let found = on_all(|device| {
            let mut finder = first.fork(device);
            scenes.each_ref().map(|scene| finder.find(scene).unwrap())
        });
        let error = worst_corner(&found[0].homography.unwrap(), &slanted(), object.size());
        assert!(error < 3.0, "{detector:?} {descriptor:?}: {error}");
        assert!(found[1..].iter().all(|found| found.homography.is_none() && found.verdict == Verdict::TooFewInliers));
    }
}

#[test]
fn a_large_scene_keeps_more_keypoints() {
    let (mut options, tile) = (FindOptions::default(), photo(110, 10, 240, 270));
    (options.features.detector, options.features.max_keypoints) = (DetectorKind::Corners, Some(50));
    let mut finder = Finder::new(&tile, options, &Device::cpu()).unwrap();
    for (height, expected) in [(270, 50), (2160, 100)] {
        let rows = (0..height).map(|y| tile.view().row(y % 270).repeat(8));
        let scene = Image::new(1920, height, tile.format(), rows.flatten().collect()).unwrap();
        assert_eq!(finder.find(&scene).unwrap().keypoints.len(), expected);
    }
}

#[test]
fn two_pictures_give_their_map_unless_one_is_flat_or_mirrored() {
    let (from, to, flat) = (photo(100, 20, 200, 200), photo(160, 70, 200, 200), painted(50, 50, |_, _| 0.0));
    let shift = Homography::new([[1.0, 0.0, -60.0], [0.0, 1.0, -50.0], [0.0, 0.0, 1.0]]).unwrap();
    let find_homography = |from: &Image, to: &Image, device: &Device| -> crate::Result<_> {
        let mut options = FindOptions::default();
        options.features.detector = DetectorKind::Corners;
        Ok(Finder::new(from, options, device)?.find(to)?.homography)
    };
    let found = on_all(|device| find_homography(&from, &to, device).unwrap());
    assert!(worst_corner(&found.unwrap(), &shift, from.size()) < 0.5);
    assert_eq!(on_all(|device| find_homography(&flat, &to, device).unwrap()), None);
    let mirrored = painted(200, 200, |x, y| to.view().row(y as usize)[199 - x as usize].into());
    assert_eq!(find_homography(&to, &mirrored, &Device::cpu()).unwrap(), None);
}

/// Fits `points`, taken through `map` with half a pixel of noise, among `outliers` random matches.
fn fit_among(points: &[Point], map: &Homography, outliers: usize, options: &FitOptions) -> Fit {
    let mut random = fastrand::Rng::with_seed(1);
    let [mut object, mut scene] = [(); 2].map(|_| Features { size: SIZE, ..Default::default() });
    for &[x, y] in points {
        let ([u, v], next) = (map.apply([x, y]), map.apply([x + 1.0, y]));
        let (size, angle) = (20.0 * (next[0] - u).hypot(next[1] - v), (next[1] - v).atan2(next[0] - u).to_degrees());
        let [u, v] = [u, v].map(|at| at as f32 + random.f32() - 0.5);
        object.keypoints.push(Keypoint { angle: 0.0, ..Keypoint::new(x as f32, y as f32, 20.0) });
        scene.keypoints.push(Keypoint { angle: angle as f32, ..Keypoint::new(u, v, size as f32) });
    }
    for features in [&mut object, &mut scene] {
        features.keypoints.extend((0..outliers).map(|_| Keypoint {
            angle: 360.0 * random.f32(),
            ..Keypoint::new(640.0 * random.f32(), 480.0 * random.f32(), 10.0 + 30.0 * random.f32())
        }));
    }
    let matches: Vec<_> = (0..object.keypoints.len() as u32).map(|index| Match::new(index, index, 0.0)).collect();
    fit_homography(&object, &scene, &matches, options).unwrap()
}

fn scattered(count: usize) -> Vec<Point> {
    let mut random = fastrand::Rng::with_seed(2);
    (0..count).map(|_| [640.0 * random.f64(), 480.0 * random.f64()]).collect()
}

#[test]
fn one_right_match_in_ten_is_enough_whatever_the_seed() {
    for seed in 0..8 {
        let fit = fit_among(&scattered(40), &slanted(), 360, &FitOptions { seed, ..Default::default() });
        assert!(worst_corner(&fit.homography.unwrap(), &slanted(), SIZE) < 1.0, "seed {seed}");
        assert_eq!(fit.inliers, (0..40).collect::<Vec<_>>());
    }
}

#[test]
fn chance_and_degenerate_fits_are_rejected() {
    let verdict = |points: &[Point], map: &Homography, outliers| {
        let fit = fit_among(points, map, outliers, &FitOptions::default());
        assert_eq!(fit.homography.is_some(), fit.verdict == Verdict::Found);
        fit.verdict
    };
    let map = |rows| Homography::new(rows).unwrap();
    for outliers in [0, 3, 4, 5000] {
        assert_eq!(verdict(&[], &slanted(), outliers), Verdict::TooFewInliers);
    }
    assert_eq!(
        [14, 16].map(|count| verdict(&scattered(count), &slanted(), 9)),
        [Verdict::TooFewInliers, Verdict::Found]
    );
    assert_eq!(verdict(&scattered(6).repeat(10), &slanted(), 0), Verdict::TooFewInliers);

    let in_line: Vec<_> = scattered(80).iter().map(|[x, y]| [*x, 100.0 + x / 3.0 + y / 150.0]).collect();
    assert_eq!(verdict(&in_line, &slanted(), 0), Verdict::Degenerate);
    assert_eq!(
        verdict(&scattered(80), &map([[1.0, 0.0, 0.0], [0.0, 0.1, 0.0], [0.0, 0.0, 1.0]]), 0),
        Verdict::Degenerate
    );
    let near_origin: Vec<_> = scattered(80).iter().map(|point| point.map(|at| at / 4.0)).collect();
    assert_eq!(
        verdict(&near_origin, &map([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [-0.002, 0.0, 1.0]]), 0),
        Verdict::Degenerate
    );
    assert_ne!(
        verdict(&scattered(80), &map([[-1.0, 0.0, 640.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]), 0),
        Verdict::Found
    );
}

#[test]
fn wrong_options_and_matches_are_refused() {
    let changes: [fn(&mut FindOptions); 6] = [
        |options| options.features.descriptor = DescriptorKind::None,
        |options| options.matching.ratio = 0.0,
        |options| options.matching.ratio = f32::NAN,
        |options| options.matching.saccade_threshold = 129,
        |options| options.fit.tolerance = Some(f32::INFINITY),
        |options| options.fit.min_inliers = 3,
    ];
    for change in changes {
        let mut options = FindOptions::default();
        change(&mut options);
        assert!(matches!(options.check(), Err(Error::InvalidOption(_))), "{options:?}");
    }
    let features = Features {
        keypoints: vec![Keypoint::new(1.0, 1.0, 9.0), Keypoint::new(f32::NAN, 1.0, 9.0)],
        ..Default::default()
    };
    for train in [1, 2] {
        let result = fit_homography(&features, &features, &[Match::new(0, train, 0.0)], &FitOptions::default());
        assert!(matches!(result, Err(Error::InvalidInput(_))));
    }
}
