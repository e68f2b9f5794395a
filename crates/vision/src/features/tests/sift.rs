use super::*;
use crate::Error;
use crate::testing::{AWKWARD_SIZES, assert_ran_out, cramped_gpus};

fn sift() -> ExtractOptions {
    ExtractOptions::default().with_detector(DetectorKind::Sift)
}

fn rows(features: &Features) -> &[[u8; 128]] {
    let Descriptors::Sift(rows) = &features.descriptors else { panic!("{:?}", features.descriptors) };
    rows
}

#[test]
fn blobs_are_found_with_their_place_size_and_sign() {
    let blob = |x: f64, y: f64, sigma: f64| (-(x * x + y * y) / (2.0 * sigma * sigma)).exp();
    let picture = painted(200, 120, |x, y| {
        60.0 + y + 70.0 * blob(x - 50.3, y - 60.6, 3.0) - 70.0 * blob(x - 130.0, y - 55.0, 6.0)
    });
    for (upscale, shift) in [(Upscale::Precise, 0.0), (Upscale::Shifted, 0.25), (Upscale::None, 0.0)] {
        let found = on_all(|device| extract(&picture, &ExtractOptions { upscale, ..sift() }, device)).keypoints;
        for (x, y, sigma, sign) in [(50.3, 60.6, 3.0, -1), (130.0, 55.0, 6.0, 1)] {
            // The difference of two layers peaks for a blob midway between them, a sixth of an octave above the first.
            let is_it = |it: &Keypoint| {
                (it.x - x - shift).hypot(it.y - y - shift) < 0.08
                    && (it.size * 2_f32.powf(1.0 / 6.0) / (2.0 * sigma) - 1.0).abs() < 0.03
                    && it.laplacian == sign
            };
            assert!(found.iter().any(is_it), "{upscale:?}: {found:?}");
        }
    }
}

#[test]
fn angles_run_clockwise_and_point_to_the_brighter_side() {
    for (across, down, angle) in [(2.0, 0.0, 0.0), (0.0, 2.0, 90.0), (-2.0, 0.0, 180.0), (0.0, -2.0, 270.0)] {
        let slope = painted(60, 60, |x, y| 128.0 + across * (x - 30.0) + down * (y - 30.0));
        let middle = [Keypoint::new(30.0, 30.0, 4.0)];
        let found = on_all(|device| Extractor::new(sift(), device).unwrap().describe(&slope, &middle).unwrap());
        assert_eq!(found.keypoints[0].angle, angle);
    }
}

#[test]
fn a_quarter_turn_turns_keypoints_and_keeps_descriptors() {
    let picture = photo(130, 40, 129, 129);
    let turned = painted(129, 129, |x, y| picture.view().row(128 - x as usize)[y as usize].into());
    // Only an octave of the picture's own pixels is turned exactly.
    let options = ExtractOptions { upscale: Upscale::None, threshold: Some(0.02), ..sift() };
    let [before, after] = [&picture, &turned].map(|picture| extract(picture, &options, &Device::cpu()));
    let mut matcher = Matcher::new(MatchOptions::default(), &Device::cpu()).unwrap();
    let pairs = matcher.matches(&before.descriptors, &after.descriptors).unwrap().pairs;
    let is_right = |pair: &&Match| {
        let (a, b) = (before.keypoints[pair.query as usize], after.keypoints[pair.train as usize]);
        let is_turned = ((b.angle - a.angle).rem_euclid(360.0) - 90.0).abs() < 1.0;
        a.octave == 0 && (128.0 - a.y - b.x).hypot(a.x - b.y) < 0.01 && is_turned && pair.distance < 10.0
    };
    let (right, all) =
        (pairs.iter().filter(is_right).count(), before.keypoints.iter().filter(|it| it.octave == 0).count());
    assert!(all >= 20 && right * 20 >= all * 19, "{right} of {all}");
}

#[test]
fn descriptors_have_a_length_of_512_and_root_sift_takes_their_roots() {
    let picture = photo(130, 40, 120, 110);
    let plain = extract(&picture, &sift(), &Device::cpu());
    let roots =
        on_all(|device| extract(&picture, &ExtractOptions { descriptor: DescriptorKind::RootSift, ..sift() }, device));
    assert!(plain.keypoints == roots.keypoints && plain.keypoints.len() > 30);
    for (plain, roots) in rows(&plain).iter().zip(rows(&roots)) {
        let [total, square] = [1, 2].map(|power| plain.iter().map(|&byte| f64::from(byte).powi(power)).sum::<f64>());
        assert!((square.sqrt() - 512.0).abs() < 3.0, "{plain:?}");
        let is_root =
            |(&plain, &root): (&u8, &u8)| ((f64::from(plain) / total).sqrt() * 512.0 - f64::from(root)).abs() < 0.51;
        assert!(plain.iter().zip(roots).all(is_root));
    }
}

#[test]
fn devices_agree_at_awkward_sizes_with_one_worker_for_all() {
    let sizes = AWKWARD_SIZES.into_iter().chain([(6, 6), (11, 11), (23, 21), (12, 300), (530, 13)]);
    let mut pictures: Vec<_> = sizes.map(|(width, height)| noise(width, height, PixelFormat::Bgr, 4)).collect();
    pictures.insert(2, photo(90, 10, 271, 187));
    let cases = [
        ExtractOptions { threshold: Some(0.0), ..sift() },
        ExtractOptions { upscale: Upscale::Shifted, upright: true, max_keypoints: Some(60), ..sift() },
        ExtractOptions {
            upscale: Upscale::None,
            layers: 1,
            descriptor: DescriptorKind::None,
            threshold: Some(0.0),
            ..sift()
        },
        ExtractOptions { descriptor: DescriptorKind::Freak, ..sift() },
        ExtractOptions { detector: DetectorKind::Corners, max_keypoints: Some(60), ..sift() },
    ];
    for options in cases {
        let found = on_all(|device| {
            let mut extractor = Extractor::new(options.clone(), device).unwrap();
            pictures.iter().map(|picture| extractor.extract(picture).unwrap()).collect::<Vec<_>>()
        });
        assert!(found[0].keypoints.is_empty() && found[2].keypoints.len() > 50, "{options:?}");
    }
}

#[test]
fn strips_do_not_change_the_result_and_a_cap_keeps_the_strongest() {
    let picture = photo(0, 100, 512, 150);
    let [one, many] = [1, 7].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| extract(&picture, &sift(), &Device::cpu()))
    });
    assert!(one == many && one.keypoints.is_sorted_by(|a, b| a.response >= b.response));
    assert!(one.keypoints.windows(2).all(|pair| pair[0] != pair[1]));
    let capped = on_all(|device| extract(&picture, &ExtractOptions { max_keypoints: Some(99), ..sift() }, device));
    assert_eq!((&capped.keypoints[..], rows(&capped)), (&one.keypoints[..99], &rows(&one)[..99]));
}

#[test]
fn more_angles_than_the_list_has_room_for_are_all_kept() {
    // Some 200 round spots have room, but each has several angles.
    let spots = painted(150, 150, |x, y| 128.0 + 100.0 * (x * 0.3).sin() * (y * 0.3).sin());
    let found = on_all(|device| extract(&spots, &sift(), device));
    assert!(found.keypoints.len() > 500, "{}", found.keypoints.len());
    assert_eq!(
        on_all(|device| extract(
            &painted(40, 30, |_, _| 200.0),
            &ExtractOptions { threshold: Some(0.0), ..sift() },
            device
        ))
        .keypoints,
        []
    );
}

#[test]
fn given_keypoints_keep_their_angles_and_are_described_in_the_layer_of_their_size() {
    let picture = photo(130, 40, 120, 110);
    let found = extract(&picture, &sift(), &Device::cpu());
    let bare = |angle: Option<f32>| {
        let bare = |it: &Keypoint| Keypoint { angle: angle.unwrap_or(it.angle), ..Keypoint::new(it.x, it.y, it.size) };
        found.keypoints.iter().map(bare).collect::<Vec<_>>()
    };
    let odd = [(-0.5, -0.5), (120.0, 110.0), (60.0, 50.0)].into_iter().flat_map(|(x, y)| {
        let in_layer = |octave, layer| Keypoint { octave, layer, ..Keypoint::new(x, y, 9.0) };
        [
            Keypoint::new(x, y, 1e-9),
            Keypoint::new(x, y, 8192.0),
            in_layer(0, 0),
            in_layer(i32::MAX, 1),
            in_layer(i32::MIN, 99),
        ]
    });
    let lists = [bare(None), bare(Some(-1.0)), odd.collect()];
    let [kept, measured, odd] = on_all(|device| {
        let mut extractor = Extractor::new(sift(), device).unwrap();
        let no_angle = extractor.describe(&picture, &bare(Some(f32::NAN)));
        assert!(matches!(no_angle, Err(Error::InvalidInput(_))));
        lists.each_ref().map(|list| extractor.describe(&picture, list).unwrap())
    });
    assert_eq!(kept.descriptors, found.descriptors);
    let is_found = |it: &Keypoint| found.keypoints.iter().any(|other| (other.x, other.angle) == (it.x, it.angle));
    assert!(measured.keypoints.iter().all(is_found) && odd.descriptors.len() == 15);
}

#[test]
fn wrong_options_are_refused_and_a_full_gpu_is_outlived() {
    for options in [
        ExtractOptions { sigma: f32::NAN, ..sift() },
        ExtractOptions { sigma: 4.0, layers: 1, ..sift() },
        ExtractOptions { edge_ratio: 0.0, ..sift() },
        ExtractOptions { octaves: 3, ..sift() },
    ] {
        assert!(matches!(Extractor::new(options, &Device::cpu()), Err(Error::InvalidOption(_))));
    }
    let small = photo(130, 40, 90, 90);
    for gpu in cramped_gpus(8) {
        let mut extractor = Extractor::new(sift(), &gpu).unwrap();
        assert_ran_out(extractor.extract(&Image::blank(600, 600, PixelFormat::Grey).unwrap()), &gpu, 8);
        assert_eq!(extractor.extract(&small).unwrap(), extract(&small, &sift(), &Device::cpu()));
    }
}

#[test]
fn tiny_pictures_run_every_kernel_of_sift() {
    let spots = painted(13, 12, |x, y| 128.0 + 100.0 * (x * 0.9).sin() * (y * 0.8).sin());
    let options = FindOptions { features: ExtractOptions { max_keypoints: Some(2), ..sift() }, ..Default::default() };
    let location = on_all(|device| Finder::new(&spots, options.clone(), device).unwrap().find(&spots).unwrap());
    assert_eq!(location.keypoints.len(), 2);
    let given = [Keypoint::new(0.0, 0.0, 3.0), Keypoint::new(2.0, 1.0, 50.0)];
    for (width, upscale) in [(3, Upscale::Shifted), (2, Upscale::None)] {
        let (picture, options) = (noise(width, 1, PixelFormat::Grey, 1), ExtractOptions { upscale, ..sift() });
        on_all(|device| Extractor::new(options.clone(), device).unwrap().describe(&picture, &given).unwrap());
    }
}
