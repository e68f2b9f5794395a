use super::*;
use crate::geometry;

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
        let options = StabilizeOptions { smoothing: 12, crop: Some(0.1), ..Default::default() };
        let corrections = corrections(options, cameras.iter().map(|camera| shoot(camera, VIEW)));
        assert_eq!(corrections.len(), 40);
        assert!(corrections.iter().all(|map| plane::overlap(&plane::inverse(map), VIEW, VIEW) > 0.99999));
        let corner =
            |frame: usize| plane::project(&plane::inverse(&(corrections[frame] * cameras[frame])), [0.0; 2]).unwrap();
        let mut steps =
            (1..40).map(|frame| geometry::distance(corner(frame), [corner(frame - 1)[0] + 4.0, corner(frame - 1)[1]]));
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

#[test]
fn a_shot_of_another_size_fills_the_steady_picture() {
    let (first, small) = (shoot(&camera(100.0, 100.0, 0.0, 0), VIEW), blotches(120, 90, 1));
    for tripod in [false, true] {
        let frames = [&first, &first, &small, &small, &small];
        let corrections = corrections(StabilizeOptions { tripod, ..Default::default() }, frames.into_iter().cloned());
        for (correction, frame) in corrections.iter().zip(frames) {
            assert_near(Some(homography(correction)), &plane::resizing(frame.size(), VIEW), 0.1);
        }
    }
}

#[test]
fn a_tripod_refuses_a_late_mask() {
    let mut tripod = Stabilizer::new(StabilizeOptions { tripod: true, ..Default::default() }, &Device::cpu()).unwrap();
    tripod.push(&blotches(120, 90, 1)).unwrap();
    crate::testing::assert_fails(tripod.set_mask(Some(flat(VIEW).view())), "before the first frame");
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
        assert_eq!(patch.to_hide.is_some(), !patch.is_out_of_view);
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
