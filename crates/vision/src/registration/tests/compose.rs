use super::*;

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
fn drawing_is_exact_averages_what_shrinks_and_respects_alpha() {
    for device in devices() {
        let mut warper = Warper::new(&device);
        for (width, height) in AWKWARD_SIZES {
            let picture = noise(width, height, PixelFormat::Bgr, 1);
            assert_eq!(warper.warp(&picture, &Homography::IDENTITY, picture.size()).unwrap(), picture);
        }
        let (large, small) = (noise(160, 160, PixelFormat::Grey, 2), Size::new(10, 10));
        let shrunk = warper.warp(&large, &homography(&plane::resizing(large.size(), small)), small).unwrap();
        assert!(shrunk.pixels().iter().all(|value| (110..146).contains(value)));

        let red = Image::new(1, 1, PixelFormat::Rgba, vec![200, 0, 0, 128]).unwrap();
        assert_eq!(warper.warp(&red, &Homography::IDENTITY, red.size()).unwrap().pixels()[..3], [200, 0, 0]);
        let mut canvas = Image::new(3, 1, PixelFormat::Bgr, vec![100; 9]).unwrap();
        warper.pin(&red, &[[-0.5, -0.5], [1.0, -0.5], [1.0, 0.5], [-0.5, 0.5]], &mut canvas).unwrap();
        assert_eq!(canvas.pixels(), [50, 50, 150, 75, 75, 125, 100, 100, 100]);
    }
}

#[test]
fn every_format_is_drawn_on_every_other_alike_on_every_device() {
    use PixelFormat::*;
    let tilted = Map::new(1.2, 0.1, -3.0, -0.05, 1.1, 1.5, 0.002, 0.0, 1.0);
    let draw_all = |device: &Device| {
        let (mut warper, mut drawn) = (Warper::new(device), Vec::new());
        for (from, to) in [Grey, Rgb, Bgra].into_iter().flat_map(|from| [Grey, Bgr, Rgba].map(|to| (from, to))) {
            // The second map fills the canvas.
            for map in [tilted, plane::shift(-9.0, -7.0) * plane::zoom(1.7)] {
                let mut canvas = noise(67, 23, to, 2);
                warper.draw(&noise(53, 19, from, 1), &homography(&map), &mut canvas).unwrap();
                drawn.push(canvas);
            }
        }
        drawn
    };
    let expected = draw_all(&Device::cpu());
    assert!(gpus().iter().all(|gpu| draw_all(gpu) == expected));
}
