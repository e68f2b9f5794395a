//! Mosaics of a flat scene: tiles, masks, depths, and what is left out.

use super::*;

const TILE: Size = Size::new(240, 220);
static SCENE: LazyLock<Image> = LazyLock::new(|| landscape(900, 640, 3));

fn even(place: [usize; 2]) -> Image {
    tile(&SCENE, place, TILE, |_, _| 1.0)
}

fn compose(tiles: &[Image]) -> Panorama {
    mosaic(tiles, MosaicOptions { transparent: true, ..Default::default() }, &Device::cpu()).unwrap()
}

/// Checks the places of the tiles, and returns the worst error of any opaque pixel and the share that is opaque.
#[track_caller]
fn compare(Panorama { image, positions, .. }: &Panorama, places: &[[usize; 2]]) -> (f64, f64) {
    let origin = positions[0].homography.unwrap().apply(places[0].map(|at| -(at as f64)));
    for (position, place) in positions.iter().zip(places) {
        assert_near(position.homography, &plane::shift(origin[0] + place[0] as f64, origin[1] + place[1] as f64), 0.2);
    }
    let pixels = (0..image.size().area()).map(|at| (at % image.width(), at / image.width()));
    let opaque: Vec<_> = pixels.filter(|&(x, y)| value_at(image, x, y, 3) == 255.0).collect();
    let error = |&(x, y): &(usize, usize)| {
        let [u, v] = [x as f64 - origin[0], y as f64 - origin[1]].map(|at| at.round() as usize);
        (0..3)
            .map(|channel| (value_at(image, x, y, channel) - value_at(&SCENE, u, v, channel)).abs())
            .fold(0.0, f64::max)
    };
    (opaque.iter().map(error).fold(0.0, f64::max), opaque.len() as f64 / image.size().area() as f64)
}

#[test]
fn photos_in_any_order_make_one_even_mosaic() {
    // The first two share nothing, so the third has to join them.
    let spots = [(10.0, 10.0, 1.0), (260.0, 130.0, 0.7), (140.0, 110.0, 0.9), (20.0, 125.0, 0.6), (150.0, 10.0, 0.8)];
    let cameras = spots.map(|(x, y, _)| camera(x, y, 3.0, x as u64));
    let mut photos: Vec<_> = (0..5).map(|at| exposed(shoot(&cameras[at], VIEW), |value| value * spots[at].2)).collect();
    photos.extend([blotches(100, 100, 1), flat(VIEW)]);
    let Panorama { image, positions, .. } = mosaic(&photos, MosaicOptions::default(), &Device::cpu()).unwrap();
    assert!(positions[5..].iter().all(|position| position.homography.is_none()));
    let to_mosaic = positions[2].homography.unwrap().matrix() * cameras[2];
    let ideal = shoot(&to_mosaic, image.size());
    let mut gains = Vec::new();
    for (position, camera) in positions.iter().zip(&cameras) {
        assert_near(position.homography, &(to_mosaic * plane::inverse(camera)), 0.5);
        assert!(position.quality > 0.8);
        let [x, y] = position.homography.unwrap().apply([70.0, 50.0]);
        let middle = Rect::new(x as i32, y as i32, 100, 80);
        let resampled =
            Warper::new(&Device::cpu()).warp(&shoot(camera, VIEW), &position.homography.unwrap(), image.size());
        let [made, ideal, resampled] =
            [&image, &ideal, &resampled.unwrap()].map(|it| it.view().crop(middle).unwrap().to_image().into_pixels());
        let total = |pixels: &[u8]| pixels.iter().map(|&value| f64::from(value)).sum::<f64>();
        let misfit = |pixels: &[u8]| {
            let gain = total(pixels) / total(&ideal);
            pixels.iter().zip(&ideal).map(|(&a, &b)| (f64::from(a) / gain - f64::from(b)).abs()).sum::<f64>() / 8000.0
        };
        // Blending may add a grey level to what resampling the photo alone costs.
        assert!(misfit(&made) < misfit(&resampled) + 1.0, "{} and {}", misfit(&made), misfit(&resampled));
        gains.push(total(&made) / total(&ideal));
    }
    assert!(gains.iter().all(|gain| (gain / gains[0] - 1.0).abs() < 0.03), "{gains:?}");

    let refusal = mosaic(&photos[1..3], MosaicOptions { max_pixels: 50_000, ..Default::default() }, &Device::cpu());
    assert!(refusal.unwrap_err().to_string().contains("past the limit of 50000 pixels"));
    assert!(mosaic(&[flat(VIEW)], MosaicOptions::default(), &Device::cpu()).is_err());
}

#[test]
fn a_photo_close_to_one_group_still_joins_it_to_another() {
    let photos = [10.0, 255.0, 165.0].map(|x| shoot(&camera(x, 60.0, 0.0, 0), VIEW));
    let panorama = mosaic(&photos, MosaicOptions::default(), &Device::cpu()).unwrap();
    assert!(panorama.positions.iter().all(|position| position.homography.is_some()));
}

#[test]
fn photos_find_each_other_among_many_strangers() {
    let strangers = |first: u64| (first..first + 4).map(|seed| blotches(100, 80, seed));
    let [a, b] = [40.0, 170.0].map(|x| shoot(&camera(x, 60.0, 2.0, x as u64), VIEW));
    let photos: Vec<_> = strangers(0).chain([a]).chain(strangers(4)).chain(strangers(8)).chain([b]).collect();
    let positions = mosaic(&photos, MosaicOptions::default(), &Device::cpu()).unwrap().positions;
    assert_eq!((0..14).filter(|&photo| positions[photo].homography.is_some()).collect::<Vec<_>>(), [4, 13]);
}

#[test]
fn shuffled_tiles_that_overlap_by_a_tenth_come_out_straight_and_evenly_lit() {
    let mut places: Vec<_> = (0..12).map(|at| [216 * (at % 4), 198 * (at / 4)]).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut places);
    let light = |x: f64, y: f64| 1.0 - 0.3 * (x * x + y * y) + 0.08 * x;
    let tiles: Vec<_> = places.iter().map(|&place| tile(&SCENE, place, TILE, light)).collect();
    let (worst, opaque) = compare(&compose(&tiles), &places);
    assert!(worst < 7.0 && opaque == 1.0, "{worst}, {opaque}");
}

#[test]
fn what_is_masked_transparent_or_a_border_is_not_drawn() {
    let places = [[0, 0], [90, 0], [0, 80], [90, 80]];
    let is_banner = |y: usize| y >= 190;
    let bannered = |place, format| {
        let tile = even(place);
        let value = |x, y, at| {
            if at == 3 {
                255.0 * f64::from(!is_banner(y))
            } else if is_banner(y) {
                250.0
            } else {
                value_at(&tile, x, y, at)
            }
        };
        painted(TILE, format, value)
    };
    let mut masked = Mosaic::new(MosaicOptions { transparent: true, ..Default::default() }, &Device::cpu()).unwrap();
    masked.set_mask(Some(painted(TILE, PixelFormat::Grey, |_, y, _| f64::from(!is_banner(y))).view())).unwrap();
    places.iter().for_each(|&place| masked.add(&bannered(place, PixelFormat::Rgb)).unwrap());
    let masked = masked.compose(|_| ControlFlow::Continue(())).unwrap();
    assert_eq!(masked.image.size(), Size::new(330, 270));
    for panorama in [masked, compose(&places.map(|place| bannered(place, PixelFormat::Rgba)))] {
        let (worst, opaque) = compare(&panorama, &places);
        assert!(worst < 2.0 && opaque == 1.0, "{worst}, {opaque}");
    }

    let borders: [fn(f64, f64) -> bool; 2] = [|x, _| x.abs() < 0.55, |x, y| x * x + y * y < 0.42];
    for is_shown in borders {
        let (worst, opaque) =
            compare(&compose(&places.map(|at| tile(&SCENE, at, TILE, |x, y| is_shown(x, y).into()))), &places);
        assert!(worst < 2.0 && opaque > 0.8, "{worst}, {opaque}");
    }
}

#[test]
fn a_grey_photo_tints_nothing() {
    let tiles = [even([0, 0]), grey(&even([150, 0]), &Device::cpu()).unwrap(), even([300, 0])];
    let image = compose(&tiles).image;
    for (x, y, channel) in (0..540).filter(|x| !(230..310).contains(x)).map(|x| (x, x % 220, x % 3)) {
        assert!((value_at(&image, x, y, channel) - value_at(&SCENE, x, y, channel)).abs() < 3.0, "at {x}");
    }
}

#[test]
fn a_thing_that_moved_is_whole_or_gone() {
    // It lies on the middle of the overlap, where a plain seam would cut it.
    let mut tiles = [even([0, 0]), even([100, 0])];
    paste(&exposed(flat(Size::new(44, 44)), |_| 250.0), 148.0, 90.0, &mut tiles[0]);
    let shown = compose(&tiles).image.pixels().chunks(4).filter(|pixel| pixel[2] > 170).count();
    assert!(shown == 0 || shown == 44 * 44, "{shown}");
}

#[test]
fn deep_samples_keep_their_numbers() {
    let mut mosaic = Mosaic::new(MosaicOptions { even_exposure: false, ..Default::default() }, &Device::cpu()).unwrap();
    let sample = |x: usize, y: usize| value_at(&SCENE, x, y, 0) as u16 * 16 + (x + y) as u16 % 16;
    for left in [0, 160] {
        let bytes = (0..TILE.area()).flat_map(|at| sample(left + at % 240, at / 240).to_le_bytes()).collect();
        mosaic
            .add_frame(Frame::new(TILE, FrameFormat { depth: 16, ..PixelFormat::Grey.into() }, bytes).unwrap())
            .unwrap();
    }
    let Panorama { image, deep, .. } = mosaic.compose(|_| ControlFlow::Continue(())).unwrap();
    assert_eq!((image.size(), image.format()), (Size::new(400, 220), PixelFormat::Grey));
    for (at, &value) in deep.unwrap().iter().enumerate() {
        assert!(
            value.abs_diff(sample(at % 400, at / 400)) <= 8 && u16::from(image.pixels()[at]).abs_diff(value / 16) <= 1
        );
    }
}

#[test]
fn what_is_left_out_has_its_reason() {
    let (other, mut changed) = (landscape(400, 220, 50), even([40, 30]));
    // Most of this one has changed, but the rest matches in many places.
    paste(&landscape(240, 160, 70), 0.0, 60.0, &mut changed);
    let strangers = [0, 120].map(|left| tile(&other, [left, 0], TILE, |_, _| 1.0));
    let [first, second] = strangers;
    let tiles = [even([0, 0]), first, even([130, 0]), flat(TILE), changed, landscape(200, 200, 90), second];
    let options =
        MosaicOptions { align: AlignOptions { min_quality: 0.6, ..Default::default() }, ..Default::default() };
    let reasons = |options: MosaicOptions| -> Vec<_> {
        mosaic(&tiles, options, &Device::cpu()).unwrap().positions.iter().map(|position| position.left_out).collect()
    };
    let (group, blank, alone) = (Some(LeftOut::OtherGroup), Some(LeftOut::NoDetail), Some(LeftOut::NoOverlap));
    assert_eq!(reasons(options.clone()), [None, group, None, blank, None, alone, group]);
    assert_eq!(
        reasons(MosaicOptions { reference: Some(6), ..options.clone() }),
        [group, None, group, blank, group, alone, None]
    );
    for (reference, cause) in [(3, "too little detail"), (7, "there are 7 pictures")] {
        crate::testing::assert_fails(
            mosaic(&tiles, MosaicOptions { reference: Some(reference), ..options.clone() }, &Device::cpu()),
            cause,
        );
    }
}

#[test]
fn a_copy_of_a_thing_does_not_lead_a_tile_astray() {
    let mut scene = SCENE.clone();
    paste(&SCENE.view().crop(Rect::new(10, 0, 150, 150)).unwrap().to_image(), 490.0, 0.0, &mut scene);
    let places = [[0, 0], [140, 0], [280, 0], [480, 0]];
    let positions = compose(&places.map(|place| tile(&scene, place, TILE, |_, _| 1.0))).positions;
    assert_near(positions[3].homography, &plane::shift(480.0, 0.0), 0.2);
}

#[test]
fn a_video_that_goes_back_and_forth_holds_few_frames() {
    let mut mosaic = Mosaic::new(MosaicOptions { transparent: true, ..Default::default() }, &Device::cpu()).unwrap();
    let places: Vec<_> = (0..150_usize).map(|frame| [6 * (frame % 50).abs_diff(25), 0]).collect();
    for (frame, &[left, _]) in places.iter().enumerate() {
        mosaic.add(SCENE.view().crop(Rect::new(left as i32, 0, 240, 220)).unwrap()).unwrap();
        assert!(mosaic.held() <= 16, "{} after frame {frame}", mosaic.held());
    }
    let panorama = mosaic.compose(|_| ControlFlow::Continue(())).unwrap();
    assert_eq!(panorama.image.size(), Size::new(390, 220));
    assert!(compare(&panorama, &places).0 < 3.0);
}
