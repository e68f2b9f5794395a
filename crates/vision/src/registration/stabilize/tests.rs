//! Tests of the path, from made-up motion. `registration::tests` has those from pixels.

use super::path::{CropRange, SmoothPath};
use crate::geometry::{Homography, Point, Size, distance};
use crate::registration::plane::{self, Map};

const SIZE: Size = Size::new(320, 240);
const CHOSEN: CropRange = [0.0, 0.2];

/// For each frame, the map from the scene to it: a pan of `speed` pixels a frame, with shake and roll of a given reach.
fn cameras(frames: usize, speed: f64, reach: impl Fn(usize) -> f64, seed: u64) -> Vec<Map> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let camera = |frame: usize| {
        let phase = frame as f64 / 2.0 + seed as f64;
        let [x, y, roll] = [0.0, 2.0, 4.0].map(|lag| (libm::sin(phase + lag) + rng.f64() - 0.5) * reach(frame) / 1.5);
        let (sine, cosine) = libm::sincos(roll / 1000.0);
        let turn = Map::new(cosine, -sine, 0.0, sine, cosine, 0.0, 0.0, 0.0, 1.0);
        plane::shift(160.0, 120.0) * turn * plane::shift(x - speed * frame as f64, y)
    };
    (0..frames).map(camera).collect()
}

/// What an aligner would say of a shot.
fn steps(cameras: &[Map]) -> Vec<Option<Map>> {
    [None].into_iter().chain(cameras.windows(2).map(|pair| Some(pair[1] * plane::inverse(&pair[0])))).collect()
}

/// Each frame's correction and crop. It checks that they come as soon as promised, and that no border shows.
fn follow(smoothing: usize, crops: CropRange, steps: &[Option<Map>]) -> Vec<(Map, f64)> {
    let (mut path, mut known) = (SmoothPath::new(smoothing, crops), Vec::new());
    for (frame, step) in steps.iter().enumerate() {
        let step = if frame == 0 { Some(Map::identity()) } else { *step };
        path.push(SIZE, step.and_then(|step| Homography::from_matrix(&step)), 0);
        known.extend(std::iter::from_fn(|| path.pop()));
        assert_eq!(known.len(), (frame + 1).saturating_sub(smoothing));
    }
    path.finish();
    known.extend(std::iter::from_fn(|| path.pop()));
    assert_eq!(known.len(), steps.len());
    for (correction, crop) in &known {
        assert!(plane::overlap(&plane::inverse(correction), SIZE, SIZE) > 1.0 - 1e-9);
        assert!((crops[0]..=crops[1]).contains(crop), "{crop}");
    }
    known
}

/// How much the view's speed through the scene changes at each frame.
fn jerks(cameras: &[Map], known: &[(Map, f64)]) -> Vec<f64> {
    let middle = |(camera, (correction, _)): (&Map, &(Map, f64))| {
        plane::project(&plane::inverse(&(correction * camera)), plane::centre(SIZE.into())).unwrap()
    };
    let middles: Vec<Point> = cameras.iter().zip(known).map(middle).collect();
    middles.windows(3).map(|three| 2.0 * distance(plane::between(three[0], three[2], 0.5), three[1])).collect()
}

fn largest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, f64::max)
}

#[test]
fn the_window_gives_way_before_it_meets_the_edge() {
    // The camera is knocked 40 px aside in one frame, and the window has 32 px to either side.
    let cameras: Vec<Map> = (0..120).map(|frame| plane::shift(if frame < 60 { 0.0 } else { 40.0 }, 0.0)).collect();
    assert!(largest(jerks(&cameras, &follow(30, [0.2; 2], &steps(&cameras)))) < 0.3);
    // With 16 px, the window can take only 32 px of the knock. Smoothing and clamping would leave the rest as one jump.
    let jerks = jerks(&cameras, &follow(30, [0.1; 2], &steps(&cameras)));
    assert!(largest(jerks.iter().copied()) < 2.5, "{jerks:?}");
}

#[test]
fn the_crop_is_what_the_shake_needs() {
    let crop_for = |reach: f64| {
        let cameras = cameras(100, 3.0, |_| reach, 1);
        let known = follow(30, CHOSEN, &steps(&cameras));
        assert!(reach > 20.0 || largest(jerks(&cameras, &known)) <= 0.02 * reach + 1e-9, "{reach}");
        known[99].1
    };
    assert_eq!([0.0, 3.0, 10.0, 60.0].map(crop_for), [0.0, 0.03, 0.09, 0.2]);
    let still = follow(30, CHOSEN, &steps(&cameras(40, 3.0, |_| 0.02, 1)));
    assert!(still.iter().all(|(correction, _)| *correction == Map::identity()));
}

#[test]
fn the_crop_grows_gently_and_in_time() {
    let cameras = cameras(200, 1.0, |frame| if (90..140).contains(&frame) { 12.0 } else { 1.0 }, 2);
    let known = follow(30, CHOSEN, &steps(&cameras));
    assert!(known[50].1 <= 0.02 && known[199].1 >= 0.1);
    assert!(known.windows(2).all(|pair| (-1e-12..0.006).contains(&(pair[1].1 - pair[0].1))));
    assert!(largest(jerks(&cameras, &known)) < 0.4);
}

#[test]
fn shots_know_nothing_of_each_other() {
    let shots = [(47, 15.0), (5, 4.0), (50, 2.0)].map(|(frames, reach)| steps(&cameras(frames, 2.0, |_| reach, 3)));
    for smoothing in [1, 9, 30] {
        let apart: Vec<_> = shots.iter().flat_map(|shot| follow(smoothing, CHOSEN, shot)).collect();
        assert!(follow(smoothing, CHOSEN, &shots.concat()) == apart, "{smoothing}");
    }
}

#[test]
fn the_window_glides_through_frames_that_fit_nothing() {
    let mut steps = steps(&cameras(90, 2.0, |_| 10.0, 4));
    steps[40..50].fill(None);
    let known = follow(30, CHOSEN, &steps);
    let corner = |frame: usize| plane::project(&known[frame].0, [0.0; 2]).unwrap();
    assert!((40..50).all(|frame| distance(corner(frame), corner(frame - 1)) < 2.0));
}

#[test]
fn a_change_of_resolution_is_no_motion() {
    let (mut path, large) = (SmoothPath::new(5, CHOSEN), Size::new(640, 480));
    let enlarging = Homography::from_matrix(&plane::resizing(SIZE, large));
    let still = Some(Homography::IDENTITY);
    for (size, step, bridged) in [(SIZE, still, 0), (large, None, 0), (large, enlarging, 1), (large, still, 0)] {
        path.push(size, step, bridged);
    }
    path.finish();
    let (last, crop) = std::iter::from_fn(|| path.pop()).last().unwrap();
    assert!(crop == 0.0 && (last - plane::resizing(large, SIZE)).amax() < 1e-9);
}

#[test]
fn no_motion_however_wild_shows_a_border() {
    for seed in 0..40 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (smoothing, reach) = ([1, 2, 7, 30, 300][seed as usize % 5], [5.0, 60.0, 400.0][rng.usize(..3)]);
        let crops = [CHOSEN, [0.0; 2], [1e-9; 2], [0.0, 0.5], [0.5; 2]][rng.usize(..5)];
        let outline = plane::outline(SIZE);
        let mut step = |_| {
            let moved = outline.map(|corner| corner.map(|value| value + reach * (rng.f64() - 0.5)));
            plane::quad_to_quad(&outline, &moved).filter(|_| rng.u8(..8) > 0)
        };
        follow(smoothing, crops, &(0..seed + 1).map(&mut step).collect::<Vec<_>>());
    }
}
