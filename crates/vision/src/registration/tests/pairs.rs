use super::*;

#[test]
fn warps_and_exposures_are_recovered() {
    for seed in 0..8 {
        let (a, b, truth) =
            pair(camera(100.0, 100.0, 6.0, seed), camera(100.0 + 3.0 * seed as f64, 92.0, 6.0, 50 + seed));
        let found = aligner(|_| {}).align(&a, &exposed(b, |value| 0.6 * value + 20.0)).unwrap();
        assert_near(found.homography, &truth, 0.1);
        assert!(
            found.quality > 0.9 && (found.gain - 0.6).abs() < 0.01 && (found.offset - 20.0).abs() < 1.0,
            "{found:?}"
        );
    }
}

#[test]
fn simpler_motions_stay_in_their_families() {
    let families = [
        (Motion::Translation, plane::shift(4.3, -2.6)),
        (Motion::Similarity, Map::new(1.02, -0.03, 2.0, 0.03, 1.02, -5.0, 0.0, 0.0, 1.0)),
        (Motion::Affine, Map::new(1.02, 0.01, 2.0, 0.03, 0.98, -5.0, 0.0, 0.0, 1.0)),
    ];
    let (start, (a, b, _)) =
        (plane::shift(-100.0, -90.0), pair(camera(100.0, 100.0, 0.0, 0), camera(100.0, 100.0, 0.7, 1)));
    for (motion, truth) in families {
        let mut aligner = aligner(|options| options.motion = motion);
        let (from, to, _) = pair(start, truth * start);
        assert_near(aligner.align(&from, &to).unwrap().homography, &truth, 0.05);
        let [[xx, xy, _], [yx, yy, _], last] = aligner.align(&a, &b).unwrap().homography.unwrap().rows();
        assert_eq!(last, [0.0, 0.0, 1.0]);
        assert_eq!((xx - yy).abs() + (xy + yx).abs() < 1e-5, motion <= Motion::Similarity);
        assert_eq!((xx - 1.0).abs() + xy.abs() < 1e-5, motion == Motion::Translation);
    }
}

#[test]
fn in_lightspace_an_exposure_is_a_plain_gain() {
    let (a, b, truth) = pair(camera(100.0, 100.0, 4.0, 1), camera(104.0, 100.0, 4.0, 2));
    let half_light = exposed(b, |value| value * 0.5_f64.powf(1.0 / 2.2));
    let table = Response::Table((0..256).map(|value| f64::from(value).powf(2.2)).collect());
    for (response, tolerance) in [(Response::Gamma(2.2), 0.01), (table, 0.01), (Response::Srgb, 0.03)] {
        let found = aligner(|options| options.response = response).align(&a, &half_light).unwrap();
        assert_near(found.homography, &truth, 0.1);
        assert!((found.gain - 0.5).abs() < tolerance && found.offset.abs() < 1.0, "{found:?}");
    }
    let fixed = aligner(|options| options.exposure = false).align(&a, &half_light).unwrap();
    assert_eq!((fixed.gain, fixed.offset), (1.0, 0.0));
}

#[test]
fn a_passing_object_is_outvoted_and_a_mask_can_choose_it() {
    let (mut a, mut b, truth) = pair(camera(100.0, 100.0, 2.0, 1), camera(100.0, 100.0, 2.0, 2));
    paste(&blotches(70, 70, 3), 20.0, 30.0, &mut a);
    paste(&blotches(70, 70, 3), 26.0, 30.0, &mut b);
    assert_near(aligner(|_| {}).align(&a, &b).unwrap().homography, &truth, 0.1);
    assert!(error(aligner(|options| options.robust = false).align(&a, &b).unwrap().homography, &truth) > 1.0);

    let (mut mask, mut masked) =
        (exposed(flat(VIEW), |_| 0.0), aligner(|options| options.motion = Motion::Translation));
    assert!(masked.set_mask(Some(mask.view())).is_err());
    // Two pieces, so that the box round them holds mostly the scene.
    paste(&flat(Size::new(66, 66)), 22.0, 32.0, &mut mask);
    paste(&flat(Size::new(2, 2)), 230.0, 170.0, &mut mask);
    masked.set_mask(Some(mask.view())).unwrap();
    assert_near(masked.align(&a, &b).unwrap().homography, &plane::shift(6.0, 0.0), 0.05);
    assert!(
        matches!(masked.align(&*PHOTO, &b), Err(Error::InvalidInput(message)) if message.contains("mask is 241x181"))
    );
}

#[test]
fn a_large_object_that_moves_almost_with_the_scene_leaves_no_compromise() {
    for seed in 0..6 {
        let (mut a, mut b, truth) = pair(camera(100.0, 200.0, 1.0, seed), camera(97.0, 199.0, 1.0, 50 + seed));
        let object = PHOTO.view().crop(Rect::new(170, 50, 110, 110)).unwrap().to_image();
        paste(&object, 10.0, 30.0, &mut a);
        paste(&object, 17.0, 30.0, &mut b);
        assert_near(aligner(|_| {}).align(&a, &b).unwrap().homography, &truth, 0.3);
    }
}

#[test]
fn large_motions_need_reach_or_a_guess() {
    let about_middle = |map: Map| plane::shift(120.0, 90.0) * map * plane::shift(-240.0, -190.0);
    let roll = Map::new(0.3, -1.2, 0.0, 1.2, 0.3, 0.0, 0.0, 0.0, 1.0);
    for far in [camera(235.0, 130.0, 0.0, 0), about_middle(roll)] {
        let (a, b, truth) = pair(about_middle(Map::identity()), far);
        assert_near(aligner(|_| {}).align(&a, &b).unwrap().homography, &truth, 0.3);
        let mut direct = aligner(|options| options.reach = false);
        assert!(!direct.align(&a, &b).unwrap().aligned());
        assert_near(
            direct.align_from(&a, &b, &homography(&(plane::shift(4.0, -3.0) * truth))).unwrap().homography,
            &truth,
            0.3,
        );
    }
}

#[test]
fn pictures_may_differ_in_size() {
    let (view, large) = (camera(100.0, 100.0, 0.0, 0), Size::new(530, 400));
    let truth = plane::resizing(VIEW, large);
    assert_near(
        aligner(|_| {}).align(&shoot(&view, VIEW), &shoot(&(truth * view), large)).unwrap().homography,
        &truth,
        0.3,
    );
    assert_near(aligner(|_| {}).align(&shoot(&view, VIEW), &*PHOTO).unwrap().homography, &plane::inverse(&view), 0.1);
}

#[test]
fn what_cannot_be_aligned_is_not() {
    let stripes = |seed: u64| {
        let mut picture = noise(VIEW.width, VIEW.height, PixelFormat::Grey, seed);
        let shade = |at: usize| 120.0 + 80.0 * ((at % VIEW.width).pow(2) as f64 / 900.0).sin();
        picture.pixels_mut().iter_mut().enumerate().for_each(|(at, value)| *value = shade(at) as u8 + *value / 32);
        picture
    };
    let (photo, mut aligner) = (shoot(&camera(20.0, 20.0, 0.0, 0), VIEW), aligner(|_| {}));
    let pairs = [
        (flat(VIEW), flat(VIEW)),
        (photo.clone(), flat(VIEW)),
        (flat(VIEW), photo.clone()),
        (photo.clone(), shoot(&camera(265.0, 300.0, 0.0, 0), VIEW)),
        (blotches(200, 150, 1), blotches(200, 150, 2)),
        (stripes(1), stripes(2)),
    ];
    let small =
        AWKWARD_SIZES.map(|(width, height)| [1, 2].map(|seed| noise(width, height, PixelFormat::Rgb, seed)).into());
    for (index, (a, b)) in pairs.into_iter().chain(small).enumerate() {
        let found = aligner.align(&a, &b).unwrap();
        assert!(!found.aligned() && found.quality < 0.15, "pair {index}: {found:?}");
    }
    for rows in
        [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 1.0]], [[1e300, 0.0, 0.0], [0.0, 1.0, 0.0], [-0.1, 1e9, 1.0]]]
    {
        assert_near(
            aligner.align_from(&photo, &photo, &Homography::new(rows).unwrap()).unwrap().homography,
            &Map::identity(),
            0.05,
        );
    }
}

#[test]
fn wrong_options_are_refused() {
    let responses = [Response::Gamma(f64::NAN), Response::Table(vec![1.0; 256]), Response::Table(vec![0.0, 1.0])];
    let options = responses.map(|response| AlignOptions { response, ..AlignOptions::default() });
    for options in options
        .into_iter()
        .chain([0.0, f64::NAN].map(|min_quality| AlignOptions { min_quality, ..AlignOptions::default() }))
    {
        assert!(matches!(Aligner::new(options, &Device::cpu()), Err(Error::InvalidOption(_))));
    }
    for (max_levels, fixed_steps) in [(Some(0), None), (None, Some(0)), (None, Some(1001))] {
        let options = AlignOptions { max_levels, fixed_steps, ..AlignOptions::default() };
        assert!(matches!(Aligner::new(options, &Device::cpu()), Err(Error::InvalidOption(_))));
    }
    let (a, b, c, d) = ([0.0, 0.0], [50.0, 0.0], [50.0, 50.0], [0.0, 50.0]);
    for quad in [[a, b, d, c], [a, b, [10.0, 10.0], d], [a; 4], [a, b, c, [f64::NAN, 0.0]]] {
        assert!(matches!(
            PatchTracker::new(quad, AlignOptions::default(), &Device::cpu()),
            Err(Error::InvalidOption(_))
        ));
    }
}

#[test]
fn levels_and_steps_can_be_fixed() {
    let (a, b, truth) = pair(camera(100.0, 100.0, 0.5, 1), camera(100.0, 100.0, 0.5, 2));
    for device in devices() {
        let options = AlignOptions { max_levels: Some(2), fixed_steps: Some(7), ..AlignOptions::default() };
        let found = Aligner::new(options, &device).unwrap().align(&a, &b).unwrap();
        assert_near(found.homography, &truth, 0.1);
        // The coarsest level has two stages.
        assert_eq!(found.steps, 3 * 7);
    }
}
