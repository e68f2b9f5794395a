use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::plane::{self, Map, Quad};
use super::*;
use crate::geometry::{Homography, Rect, Size};
use crate::pixels::{Image, PixelFormat, grey};
use crate::testing::{AWKWARD_SIZES, astronaut, devices, gpus, noise};
use crate::{Device, Error};

const VIEW: Size = Size::new(241, 181);
static PHOTO: LazyLock<Image> = LazyLock::new(|| grey(&astronaut(), &Device::cpu()).unwrap());

fn homography(map: &Map) -> Homography {
    Homography::from_matrix(map).unwrap()
}

/// From the photo to a camera at `(x, y)` whose corners are up to `shake` pixels out.
fn camera(x: f64, y: f64, shake: f64, seed: u64) -> Map {
    let (mut rng, outline) = (fastrand::Rng::with_seed(seed), plane::outline(VIEW));
    let seen = outline.map(|[u, v]| [u + x, v + y].map(|value| value + (2.0 * rng.f64() - 1.0) * shake));
    plane::quad_to_quad(&seen, &outline).unwrap()
}

fn shoot(map: &Map, size: Size) -> Image {
    Warper::new(&Device::cpu()).warp(&*PHOTO, &homography(map), size).unwrap()
}

fn exposed(mut picture: Image, curve: impl Fn(f64) -> f64) -> Image {
    picture.pixels_mut().iter_mut().for_each(|value| *value = curve(f64::from(*value)).round() as u8);
    picture
}

fn flat(size: Size) -> Image {
    exposed(Image::blank(size.width, size.height, PixelFormat::Grey).unwrap(), |_| 128.0)
}

fn paste(picture: &Image, x: f64, y: f64, canvas: &mut Image) {
    Warper::new(&Device::cpu()).draw(picture, &homography(&plane::shift(x, y)), canvas).unwrap();
}

/// Coarse noise, which has texture at every level.
fn blotches(width: usize, height: usize, seed: u64) -> Image {
    let seeds = noise(width / 4 + 2, height / 4 + 2, PixelFormat::Grey, seed);
    Warper::new(&Device::cpu()).warp(&seeds, &homography(&plane::zoom(4.0)), Size::new(width, height)).unwrap()
}

/// The worst distance at the corners of the view.
#[track_caller]
fn error(found: Option<Homography>, truth: &Map) -> f64 {
    plane::quad_distance(&found.expect("not aligned").corners(VIEW), &homography(truth).corners(VIEW))
}

#[track_caller]
fn assert_near(found: Option<Homography>, truth: &Map, tolerance: f64) {
    let error = error(found, truth);
    assert!(error < tolerance, "{error} px out");
}

fn aligner(change: impl FnOnce(&mut AlignOptions)) -> Aligner {
    let mut options = AlignOptions::default();
    change(&mut options);
    Aligner::new(options, &Device::cpu()).unwrap()
}

/// Two views and the true map between them.
fn pair(a: Map, b: Map) -> (Image, Image, Map) {
    (shoot(&a, VIEW), shoot(&b, VIEW), b * plane::inverse(&a))
}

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
    let (a, b, c, d) = ([0.0, 0.0], [50.0, 0.0], [50.0, 50.0], [0.0, 50.0]);
    for quad in [[a, b, d, c], [a, b, [10.0, 10.0], d], [a; 4], [a, b, c, [f64::NAN, 0.0]]] {
        assert!(matches!(
            PatchTracker::new(quad, AlignOptions::default(), &Device::cpu()),
            Err(Error::InvalidOption(_))
        ));
    }
}

#[test]
fn a_video_bridges_blank_frames_and_starts_again_after_a_cut() {
    let cameras: Vec<Map> = (0..3).map(|frame| camera(100.0 + 5.0 * frame as f64, 100.0, 2.0, frame)).collect();
    let [a, b, c] = [0, 1, 2].map(|frame| shoot(&cameras[frame], VIEW));
    let other = blotches(VIEW.width, VIEW.height, 1);
    let frames = [&a, &b, &flat(VIEW), &flat(VIEW), &c, &other, &other];
    let mut aligner = aligner(|_| {});
    let mut tripod = Stabilizer::new(StabilizeOptions { tripod: true, ..Default::default() }, &Device::cpu()).unwrap();
    for found in [frames.map(|frame| aligner.push(frame).unwrap()), frames.map(|frame| tripod.push(frame).unwrap())] {
        assert_eq!(found.map(|it| it.aligned()), [true, true, false, false, true, false, true]);
        assert_eq!(found.map(|it| it.bridged), [0, 0, 0, 0, 2, 0, 0]);
        assert_eq!(found[0].homography, Some(Homography::IDENTITY));
        assert_near(found[4].homography, &(cameras[2] * plane::inverse(&cameras[1])), 0.1);
    }
}

fn corrections(options: StabilizeOptions, frames: impl Iterator<Item = Image>) -> Vec<Map> {
    let (mut stabilizer, mut corrections) = (Stabilizer::new(options, &Device::cpu()).unwrap(), Vec::new());
    for frame in frames {
        stabilizer.push(&frame).unwrap();
        corrections.extend(stabilizer.pop());
    }
    stabilizer.finish();
    corrections.into_iter().chain(std::iter::from_fn(|| stabilizer.pop())).map(|it| it.matrix()).collect()
}

#[test]
fn smoothing_keeps_the_pan_drops_the_shake_and_shows_no_border() {
    for (shake, is_within_crop) in [(2.0, true), (12.0, false)] {
        let cameras: Vec<Map> = (0..40).map(|frame| camera(40.0 + 4.0 * frame as f64, 100.0, shake, frame)).collect();
        let options = StabilizeOptions { smoothing: 12, ..Default::default() };
        let corrections = corrections(options, cameras.iter().map(|camera| shoot(camera, VIEW)));
        assert_eq!(corrections.len(), 40);
        assert!(corrections.iter().all(|map| plane::overlap(&plane::inverse(map), VIEW, VIEW) > 0.99999));
        let corner =
            |frame: usize| plane::project(&plane::inverse(&(corrections[frame] * cameras[frame])), [0.0; 2]).unwrap();
        let mut steps =
            (1..40).map(|frame| plane::distance(corner(frame), [corner(frame - 1)[0] + 4.0, corner(frame - 1)[1]]));
        assert_eq!(steps.all(|step| step < 0.6), is_within_crop);
    }
}

/// A pan that leaves the first view wholly behind, and comes back to it.
fn there_and_back() -> Vec<Map> {
    (0..=40).map(|frame: i32| camera(262.0 - 12.8 * f64::from((frame - 20).abs()), 120.0, 2.0, frame as u64)).collect()
}

#[test]
fn a_tripod_does_not_drift_and_finds_its_scene_after_a_break() {
    let cameras = there_and_back();
    let frames = cameras.iter().enumerate().map(|(frame, camera)| match frame {
        30..34 => blotches(VIEW.width, VIEW.height, 1),
        _ => shoot(camera, VIEW),
    });
    let corrections = corrections(StabilizeOptions { tripod: true, ..Default::default() }, frames);
    for frame in [5, 38, 40] {
        assert_near(Some(homography(&corrections[frame])), &(cameras[0] * plane::inverse(&cameras[frame])), 0.15);
    }
}

const PATCH: Quad = [[60.0, 40.0], [150.0, 45.0], [145.0, 120.0], [55.0, 110.0]];

#[test]
fn a_patch_is_carried_while_covered_and_recovered_when_it_returns() {
    let (cameras, mut tracker) =
        (there_and_back(), PatchTracker::new(PATCH, AlignOptions::default(), &Device::cpu()).unwrap());
    for (frame, camera) in cameras.iter().enumerate() {
        let truth = plane::project_quad(&(camera * plane::inverse(&cameras[0])), &PATCH).unwrap();
        let mut picture = if frame == 35 { flat(VIEW) } else { shoot(camera, VIEW) };
        if frame == 2 {
            paste(&flat(Size::new(125, 110)), 15.0, 25.0, &mut picture);
        }
        let patch = tracker.push(&picture).unwrap();
        match frame {
            14..=26 | 35 => assert_eq!((patch.quad, patch.is_out_of_view), (None, frame != 35)),
            0..=5 | 36.. => assert!(plane::quad_distance(&patch.quad.unwrap(), &truth) < 0.3, "{frame}: {patch:?}"),
            _ => {}
        }
    }
}

#[test]
fn a_patch_may_move_against_the_scene() {
    let (scene, card) = (shoot(&camera(100.0, 100.0, 0.0, 0), VIEW), blotches(90, 80, 5));
    let quad = |x: f64| plane::project_quad(&plane::shift(x, 50.0), &plane::outline(card.size())).unwrap();
    let mut tracker = PatchTracker::new(quad(10.0), AlignOptions::default(), &Device::cpu()).unwrap();
    for x in [Some(10.0), Some(14.0), Some(19.0), None, Some(130.0), Some(126.0)] {
        let mut frame = scene.clone();
        x.iter().for_each(|&x| paste(&card, x, 50.0, &mut frame));
        let found = tracker.push(&frame).unwrap().quad;
        assert_eq!(found.is_some(), x.is_some());
        assert!(found.zip(x).is_none_or(|(found, x)| plane::quad_distance(&found, &quad(x)) < 0.3), "{found:?}");
    }
}

fn mosaic(pictures: &[Image], options: MosaicOptions, device: &Device) -> crate::Result<Panorama> {
    let mut mosaic = Mosaic::new(options, device)?;
    pictures.iter().try_for_each(|picture| mosaic.add(picture))?;
    mosaic.compose(|_| ControlFlow::Continue(()))
}

#[test]
fn photos_in_any_order_make_one_even_mosaic() {
    // The first two share nothing, so the third has to join them.
    let spots = [(10.0, 10.0, 1.0), (260.0, 130.0, 0.7), (140.0, 110.0, 0.9), (20.0, 125.0, 0.6), (150.0, 10.0, 0.8)];
    let cameras = spots.map(|(x, y, _)| camera(x, y, 3.0, x as u64));
    let mut photos: Vec<_> = (0..5).map(|at| exposed(shoot(&cameras[at], VIEW), |value| value * spots[at].2)).collect();
    photos.extend([blotches(100, 100, 1), flat(VIEW)]);
    let Panorama { image, positions } = mosaic(&photos, MosaicOptions::default(), &Device::cpu()).unwrap();
    assert!(positions[5..].iter().all(|position| position.homography.is_none()));
    let to_mosaic = positions[2].homography.unwrap().matrix() * cameras[2];
    let ideal = shoot(&to_mosaic, image.size());
    let mut gains = Vec::new();
    for (position, camera) in positions.iter().zip(&cameras) {
        assert_near(position.homography, &(to_mosaic * plane::inverse(camera)), 0.5);
        assert!(position.quality > 0.8);
        let [x, y] = position.homography.unwrap().apply([70.0, 50.0]);
        let middle = Rect::new(x as i32, y as i32, 100, 80);
        let [made, ideal] = [&image, &ideal].map(|it| it.view().crop(middle).unwrap().to_image().into_pixels());
        let total = |pixels: &[u8]| pixels.iter().map(|&value| f64::from(value)).sum::<f64>();
        let gain = total(&made) / total(&ideal);
        let misfit: f64 = made.iter().zip(&ideal).map(|(&a, &b)| (f64::from(a) - gain * f64::from(b)).abs()).sum();
        assert!(misfit / 8000.0 < 2.5, "{misfit}");
        gains.push(gain);
    }
    assert!(gains.iter().all(|gain| (gain / gains[0] - 1.0).abs() < 0.03), "{gains:?}");

    let refusal = mosaic(&photos[1..3], MosaicOptions { max_pixels: 50_000, ..Default::default() }, &Device::cpu());
    assert!(refusal.unwrap_err().to_string().contains("past the limit of 50000 pixels"));
    assert!(mosaic(&[flat(VIEW)], MosaicOptions::default(), &Device::cpu()).is_err());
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
fn every_device_and_thread_count_gives_the_same_bits() {
    let (a, b, _) = pair(camera(100.0, 100.0, 4.0, 1), camera(190.0, 110.0, 4.0, 2));
    // Enough tiles for each group to take several.
    let wide = blotches(16_500, 40, 1);
    let moved = wide.view().crop(Rect::new(1, 0, 16_499, 40)).unwrap();
    let run = |device: &Device| {
        let mut aligner = Aligner::new(AlignOptions::default(), device).unwrap();
        [aligner.align(&a, &b).unwrap(), aligner.align(&wide, moved).unwrap(), aligner.align(&a, &flat(VIEW)).unwrap()]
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
        aligner.set_mask(Some(flat(a.size()).view())).unwrap();
        let mut canvas = noise(9, 7, PixelFormat::Bgra, 2);
        let quad = [[-1.0, 0.5], [7.0, 1.0], [9.5, 6.0], [1.0, 5.0]];
        Warper::new(device).pin(&noise(17, 13, PixelFormat::Rgba, 3), &quad, &mut canvas).unwrap();
        let panorama =
            mosaic(&[a.clone(), b.clone()], MosaicOptions { scale: 0.7, ..Default::default() }, device).unwrap();
        (aligner.align(&a, &b).unwrap(), unrelated, canvas, panorama.image, panorama.positions)
    };
    let expected = run(&Device::cpu());
    assert!(expected.0.aligned() && expected.4.iter().all(|position| position.homography.is_some()));
    for device in gpus() {
        assert_eq!(run(&device), expected, "{device:?}");
    }
}

#[test]
fn a_worker_outlives_a_full_gpu() {
    let (a, b, truth) = pair(camera(100.0, 100.0, 2.0, 1), camera(100.0, 100.0, 2.0, 2));
    for gpu in gpus().iter().filter_map(Device::gpu) {
        // Other tests hold memory on the same device, so the limit is far above what the small pair needs.
        let mut aligner = Aligner::new(AlignOptions::default(), &gpu.with_memory_limit(250 << 20).into()).unwrap();
        let huge = Image::blank(16_384, 16_384, PixelFormat::Grey).unwrap();
        assert!(matches!(aligner.align(&huge, &huge), Err(Error::Gpu(_))));
        assert_near(aligner.align(&a, &b).unwrap().homography, &truth, 0.1);
    }
}
