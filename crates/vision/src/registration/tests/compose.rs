//! Drawing pictures through homographies.

use super::*;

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
