use super::*;
use crate::testing::{assert_ran_out, cramped_gpus};

#[test]
fn every_device_and_thread_count_gives_the_same_bits() {
    let (a, b, _) = pair(camera(100.0, 100.0, 4.0, 1), camera(190.0, 110.0, 4.0, 2));
    // Enough tiles for each group to take several.
    let wide = blotches(16_500, 40, 1);
    let moved = wide.view().crop(Rect::new(1, 0, 16_499, 40)).unwrap();
    let run = |device: &Device| {
        let mut aligner = Aligner::new(AlignOptions::default(), device).unwrap();
        let mut brief = Aligner::new(AlignOptions { fixed_steps: Some(2), ..Default::default() }, device).unwrap();
        [aligner.align(&a, &b).unwrap(), brief.align(&wide, moved).unwrap(), brief.align(&a, &flat(VIEW)).unwrap()]
    };
    let expected = run(&Device::cpu());
    assert_eq!(expected.map(|it| it.aligned()), [true, true, false]);
    let three_threads = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for device in devices() {
        assert_eq!(three_threads.install(|| run(&device)), expected, "{device:?}");
    }
}

#[test]
fn tiny_pictures_go_through_every_kernel() {
    let scene = Warper::new(&Device::cpu()).warp(
        &noise(30, 20, PixelFormat::Grey, 1),
        &homography(&plane::zoom(2.0)),
        Size::new(48, 37),
    );
    let scene = scene.unwrap();
    let [a, b] = [0, 1].map(|x| scene.view().crop(Rect::new(x, 0, 47, 37)).unwrap().to_image());
    let run = |device: &Device| {
        let mut aligner =
            Aligner::new(AlignOptions { response: Response::Srgb, ..Default::default() }, device).unwrap();
        let unrelated = aligner.align(&noise(13, 14, PixelFormat::Grey, 1), &flat(Size::new(12, 15))).unwrap();
        let awkward = [(1, 1), (65, 17), (131, 2), (2, 67), (135, 10), (10, 73)].map(|(width, height)| {
            let picture = noise(width, height, PixelFormat::Rgb, 4);
            let options = AlignOptions { reach: false, fixed_steps: Some(1), ..Default::default() };
            let warped = Warper::new(device).warp(&picture, &homography(&plane::shift(0.3, 0.0)), Size::new(width, 2));
            (Aligner::new(options, device).unwrap().align(&picture, &picture).unwrap(), warped.unwrap())
        });
        aligner.set_mask(Some(flat(a.size()).view())).unwrap();
        let mut canvas = noise(9, 7, PixelFormat::Bgra, 2);
        let quad = [[-1.0, 0.5], [7.0, 1.0], [9.5, 6.0], [1.0, 5.0]];
        Warper::new(device).pin(&noise(17, 13, PixelFormat::Rgba, 3), &quad, &mut canvas).unwrap();
        let panorama =
            mosaic(&[a.clone(), b.clone()], MosaicOptions { scale: 0.7, ..Default::default() }, device).unwrap();
        (aligner.align(&a, &b).unwrap(), unrelated, canvas, panorama.image, panorama.positions, awkward)
    };
    let expected = run(&Device::cpu());
    assert!(expected.0.aligned() && expected.4.iter().all(|position| position.homography.is_some()));
    for device in gpus() {
        assert_eq!(run(&device), expected, "{device:?}");
    }
}

#[test]
fn tiny_deep_and_transparent_pictures_are_evened_and_blended() {
    let (scene, size) = (landscape(90, 60, 1), Size::new(67, 53));
    let pair = [[0, 0], [14, 5]].map(|place| tile(&scene, place, size, |x, y| 1.0 - 0.4 * (x * x + y * y)));
    let deep = |channels: PixelFormat, picture: &Image| {
        let holed =
            painted(size, channels, |x, y, at| if at < 3 { value_at(picture, x, y, at) } else { (40 * x) as f64 });
        let format = FrameFormat { depth: 12, ..channels.into() };
        Frame::new(size, format, holed.pixels().iter().flat_map(|&it| (u16::from(it) * 16).to_le_bytes()).collect())
            .unwrap()
    };
    let run = |device: &Device| {
        let mut mosaic = Mosaic::new(MosaicOptions { transparent: true, ..Default::default() }, device).unwrap();
        mosaic.add(&pair[0]).unwrap();
        mosaic.add_frame(deep(PixelFormat::Rgba, &pair[1])).unwrap();
        let warped = [PixelFormat::Grey, PixelFormat::Bgr].map(|format| {
            let tilted = homography(&Map::new(0.3, 0.1, 1.0, 0.0, 0.4, -2.0, 0.001, 0.0, 1.0));
            Warper::new(device)
                .warp_frame(&deep(format, &pair[0]), &tilted, Size::new(19, 17))
                .unwrap()
                .bytes()
                .unwrap()
                .to_vec()
        });
        let alignment = Aligner::new(AlignOptions::default(), device).unwrap().align(&pair[0], &pair[1]).unwrap();
        (mosaic.compose(|_| ControlFlow::Continue(())).unwrap(), warped, alignment)
    };
    let expected = run(&Device::cpu());
    assert!(expected.0.positions.iter().all(Position::aligned) && expected.0.deep.is_some());
    assert!((expected.2.homography.unwrap().apply([40.0, 30.0])[0] - 26.0).abs() < 0.05);
    for device in gpus() {
        assert!(run(&device) == expected, "{device:?}");
    }
}

#[test]
fn a_worker_outlives_a_full_gpu() {
    let (a, b, truth) = pair(camera(100.0, 100.0, 2.0, 1), camera(100.0, 100.0, 2.0, 2));
    for gpu in cramped_gpus(8) {
        let mut aligner = Aligner::new(AlignOptions::default(), &gpu).unwrap();
        let large = Image::blank(2700, 2700, PixelFormat::Grey).unwrap();
        assert_ran_out(aligner.align(&large, &large), &gpu, 8);
        assert_near(aligner.align(&a, &b).unwrap().homography, &truth, 0.1);
    }
}
