//! Pairs and videos with dark corners, bars and round borders.

use super::*;

#[test]
fn dark_corners_do_not_bias_a_pair_on_any_device() {
    // Little contrast, so that the light has most of the gradients.
    let scene = exposed(landscape(400, 260, 1), |value| 170.0 + 0.25 * value);
    let [a, b] = [[10, 10], [120, 45]].map(|place| tile(&scene, place, VIEW, |x, y| 1.0 - 0.4 * (x * x + y * y)));
    let found = aligner(|_| {}).align(&a, &b).unwrap();
    assert_near(found.homography, &plane::shift(-110.0, -35.0), 0.25);
    for device in gpus() {
        assert_eq!(Aligner::new(AlignOptions::default(), &device).unwrap().align(&a, &b).unwrap(), found);
    }
}

#[test]
fn a_change_of_contrast_is_not_taken_for_shading() {
    let plain = landscape(400, 260, 1);
    // The scene itself is darker on one side, as the two pictures' difference then is.
    let scene = tile(&plain, [0, 0], plain.size(), |x, _| 0.55 + 0.5 * x);
    let [a, b] = [[10, 10], [50, 25]].map(|place| tile(&scene, place, VIEW, |_, _| 1.0));
    let found = aligner(|_| {}).align(&a, &exposed(b, |value| 0.7 * value + 10.0)).unwrap();
    assert_near(found.homography, &plane::shift(-40.0, -15.0), 0.03);
    assert!((found.gain - 0.7).abs() < 0.01 && (found.offset - 10.0).abs() < 1.0, "{found:?}");
}

#[test]
fn bars_and_an_eyepiece_do_not_hold_a_video_still() {
    let scene = exposed(landscape(300, 240, 2), |value| 150.0 + 0.1 * value);
    let borders: [fn(f64, f64) -> bool; 2] = [|x, _| x.abs() < 0.35, |x, y| x * x + y * y < 0.33];
    for (is_shown, device) in borders.into_iter().zip(devices().iter().cycle()) {
        let mut aligner =
            Aligner::new(AlignOptions { motion: Motion::Similarity, ..Default::default() }, device).unwrap();
        let places = [[20, 20], [23, 18], [19, 22], [21, 21]];
        let frames = places.map(|place| tile(&scene, place, VIEW, |x, y| is_shown(x, y).into()));
        aligner.push(&frames[0]).unwrap();
        for (frame, pair) in frames[1..].iter().zip(places.windows(2)) {
            let [x, y] = [0, 1].map(|axis| pair[0][axis] as f64 - pair[1][axis] as f64);
            assert_near(aligner.push(frame).unwrap().homography, &plane::shift(x, y), 0.1);
        }
    }
}

#[test]
fn a_shape_on_a_black_ground_is_no_border() {
    let disc = |left: f64| {
        let inside = move |x: usize, y: usize| 70.5 - crate::geometry::distance([x as f64, y as f64], [left, 90.0]);
        painted(VIEW, PixelFormat::Grey, |x, y, _| 200.0 * inside(x, y).clamp(0.0, 1.0))
    };
    let mut aligner = aligner(|options| options.motion = Motion::Translation);
    for shift in [0.5, 9.0] {
        assert_near(
            aligner.align(&disc(110.0), &disc(110.0 + shift)).unwrap().homography,
            &plane::shift(shift, 0.0),
            0.1,
        );
    }
}
