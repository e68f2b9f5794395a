use super::*;
use crate::pixels::Frame;

fn shifted(x: f64, y: f64) -> Homography {
    Homography::new([[1.0, 0.0, x], [0.0, 1.0, y], [0.0, 0.0, 1.0]]).unwrap()
}

/// Where each instance has its top left corner, from left to right.
fn corners(location: &Location) -> Vec<[i32; 2]> {
    let corner = |it: &Instance| it.homography.apply([0.0; 2]).map(|at| at.round() as i32);
    let mut corners: Vec<_> = location.instances.iter().map(corner).collect();
    corners.sort_unstable();
    corners
}

#[test]
fn one_of_several_copies_is_found_or_all_and_each_object_has_its_own() {
    let (face, badge, absent) = (photo(170, 60, 112, 128), photo(120, 330, 112, 112), photo(370, 100, 112, 128));
    // Multiples of 8 give the copies the very same keypoints, which no ratio test passes.
    let places = [[16, 16], [136, 24], [256, 16]];
    let shelf = places
        .iter()
        .fold(painted(500, 170, |_, _| 60.0), |shelf, &[x, y]| pasted(&face, &shifted(x.into(), y.into()), &shelf));
    let shelf = pasted(&badge, &shifted(380.0, 30.0), &shelf);
    for (detector, all) in [(DetectorKind::Corners, false), (DetectorKind::Corners, true), (DetectorKind::Sift, true)] {
        let mut options = FindOptions { all, ..Default::default() };
        options.features = ExtractOptions { max_keypoints: Some(1500), ..options.features.with_detector(detector) };
        let mut first = Finder::new(&face, options, &Device::cpu()).unwrap();
        [&badge, &absent].into_iter().for_each(|other| _ = first.add_object(other).unwrap());
        let found = on_all(|device| first.fork(device).find_each(&shelf).unwrap());
        let faces = corners(&found[0]);
        assert!(if all { faces == places } else { faces.len() == 1 && places.contains(&faces[0]) }, "{faces:?}");
        assert_eq!((corners(&found[1]), corners(&found[2])), (vec![[380, 30]], vec![]));
        assert_eq!(
            (found[0].homography, &found[0].inliers),
            (Some(found[0].instances[0].homography), &found[0].instances[0].inliers)
        );
        assert_eq!((found[2].verdict, first.find(&shelf).unwrap()), (Verdict::TooFewInliers, found[0].clone()));
    }
}

fn with_alpha(colour: &Image, alpha: &Image) -> Image {
    let pixels = colour.pixels().iter().zip(alpha.pixels()).flat_map(|(&level, &alpha)| [level, level, level, alpha]);
    Image::new(colour.width(), colour.height(), PixelFormat::Rgba, pixels.collect()).unwrap()
}

fn corner_finder(object: &Image, all: bool, device: &Device) -> Finder {
    let mut options = FindOptions { all, ..Default::default() };
    options.features = ExtractOptions { detector: DetectorKind::Corners, max_keypoints: Some(600), ..options.features };
    Finder::new(object, options, device).unwrap()
}

#[test]
fn a_logo_of_one_colour_is_found_in_dark_and_in_light_ink() {
    let face = photo(170, 60, 112, 128);
    let ink = |dark: f64, light: f64| {
        painted(112, 128, |x, y| if face.view().row(y as usize)[x as usize] < 150 { dark } else { light })
    };
    let logo = with_alpha(&ink(0.0, 0.0), &ink(255.0, 0.0));
    let halves = painted(300, 160, |x, _| if x < 150.0 { 220.0 } else { 30.0 });
    let light = pasted(&ink(240.0, 30.0), &shifted(170.0, 20.0), &halves);
    let both = pasted(&ink(10.0, 220.0), &shifted(20.0, 10.0), &light);
    for (scene, all, expected) in [(&light, false, &[[170, 20]][..]), (&both, true, &[[20, 10], [170, 20]])] {
        let (found, object) = on_all(|device| {
            let mut finder = corner_finder(&logo, all, device);
            (finder.find(scene).unwrap(), finder.object().clone())
        });
        assert_eq!(corners(&found), expected);
        for Instance { homography, inliers } in &found.instances {
            let is_right = |pair: &Match| {
                let (from, to) = (object.keypoints[pair.query as usize], found.keypoints[pair.train as usize]);
                let [x, y] = homography.apply([from.x.into(), from.y.into()]);
                (x as f32 - to.x).hypot(y as f32 - to.y) < 3.0
            };
            assert!(inliers.iter().all(|&index| is_right(&found.matches[index])));
        }
    }
}

#[test]
fn what_lies_under_transparent_pixels_is_not_the_object() {
    let (picture, disc) = (
        photo(110, 10, 230, 250),
        painted(230, 250, |x, y| if (x - 115.0).hypot(y - 110.0) < 60.0 { 255.0 } else { 0.0 }),
    );
    let mut finder = corner_finder(&with_alpha(&picture, &disc), false, &Device::cpu());
    let choose = |inside: &Image, outside: &Image| {
        painted(230, 250, |x, y| {
            if disc.view().row(y as usize)[x as usize] > 0 { inside } else { outside }.view().row(y as usize)
                [x as usize]
                .into()
        })
    };
    let other = photo(0, 260, 230, 250);
    assert_eq!(corners(&finder.find(&choose(&picture, &other)).unwrap()), [[0, 0]]);
    assert_eq!(finder.find(&choose(&other, &picture)).unwrap().homography, None);
    // A fourth byte that is all 0 is no alpha.
    let unused = corner_finder(&with_alpha(&picture, &painted(230, 250, |_, _| 0.0)), false, &Device::cpu());
    assert_eq!(unused.object(), corner_finder(&picture, false, &Device::cpu()).object());
}

#[test]
fn tiny_objects_on_a_gpu_keep_their_alpha() {
    let object = noise(21, 19, PixelFormat::Rgba, 1);
    let mut options = FindOptions::default();
    options.features =
        ExtractOptions { detector: DetectorKind::Corners, layers: 1, max_keypoints: Some(2), ..options.features };
    let expected = Finder::new(&object, options.clone(), &Device::cpu()).unwrap();
    assert_eq!(expected.object().keypoints.len(), 4);
    for gpu in gpus() {
        let frame = Frame::from(object.clone()).upload(&mut gpu.gpu().unwrap().stream().unwrap()).unwrap();
        assert_eq!(Finder::new(&frame, options.clone(), &gpu).unwrap().object(), expected.object());
    }
}
