//! What a user of [`Tracker`] sees.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::super::region::Region;
use super::*;
use crate::Error;
use crate::pixels::Input;
use crate::testing::{assert_ran_out, cramped_gpus, gpus, noise};

/// The face moves and grows, is gone for a few frames, and comes back elsewhere in another scene.
fn story() -> Vec<(Image, Option<Rect>)> {
    let moving = (1..9).map(|step| Rect::new(20 + 6 * step, 30 + 2 * step, 40 + step, 44 + step));
    let gone = [black(), noise(FRAME.width, FRAME.height, PixelFormat::Rgb, 1), backdrop(0)];
    let back = (0..3).map(|step| Rect::new(110 - step, 70, 40, 44));
    let shown = |backdrop: usize| move |place: Rect| (scene(backdrop, place), Some(place));
    moving.map(shown(0)).chain(gone.map(|frame| (frame, None))).chain(back.map(shown(1))).collect()
}

/// The sightings of the story, and the model at its end.
fn outcome(device: &Device) -> (Vec<Sighting>, Vec<u8>) {
    let mut tracker = started(device);
    let sightings = story().iter().map(|(frame, _)| tracker.update(frame).unwrap()[0]).collect();
    (sightings, tracker.object(0).unwrap().to_bytes())
}

#[test]
fn an_object_is_followed_lost_and_found_again_with_any_seed() {
    let story = story();
    for seed in 0..5 {
        let mut tracker = Tracker::new(Options { seed, ..Options::default() }, &Device::cpu()).unwrap();
        assert_eq!(tracker.start(&scene(0, START), &[START]).unwrap()[0].rect, Some(START));
        for (frame, place) in &story {
            let sighting = tracker.update(frame).unwrap()[0];
            match place {
                Some(place) => assert_near(sighting, *place, 0.75),
                None => assert_eq!((sighting.rect, sighting.confidence), (None, 0.0)),
            }
        }
    }
}

#[test]
fn every_device_and_thread_count_gives_the_same_boxes_and_model() {
    let on_threads = |threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| outcome(&Device::cpu()))
    };
    let expected = on_threads(1);
    assert!(on_threads(3) == expected);
    for gpu in gpus() {
        assert!(outcome(&gpu) == expected, "{gpu:?}");
    }
}

#[test]
fn a_still_box_stays_put_whatever_its_shape() {
    let frame = backdrop(0);
    let (thin, flat, least) = (Rect::new(70, 10, 4, 100), Rect::new(5, 60, 150, 5), Rect::new(70, 50, 10, 10));
    for rect in [START, thin, flat, least, FRAME.into(), Rect::new(130, -20, 90, 60)] {
        let mut tracker = Tracker::new(Options::default(), &Device::cpu()).unwrap();
        tracker.start(&frame, &[rect]).unwrap();
        for _ in 0..5 {
            assert_eq!(tracker.update(&frame).unwrap()[0].rect, rect.clipped_to(FRAME));
        }
    }
}

#[test]
fn a_thin_box_follows_a_pan() {
    let wide = cutout(Rect::new(20, 260, 480, 240), Size::new(240, 120));
    let frame = |left: i32| wide.view().crop(Rect::new(left, 0, 160, 120)).unwrap();
    let mut tracker = Tracker::new(Options::default(), &Device::cpu()).unwrap();
    tracker.start(frame(0), &[Rect::new(90, 10, 5, 100)]).unwrap();
    for left in (5..60).step_by(5) {
        assert_near(tracker.update(frame(left)).unwrap()[0], Rect::new(90 - left, 10, 5, 100), 0.9);
    }
}

#[test]
fn an_object_that_leaves_is_lost_and_its_box_never_does() {
    let mut tracker = started(&Device::cpu());
    for step in 1..20 {
        let place = Rect { x: START.x - 4 * step, ..START };
        let sighting = tracker.update(&scene(0, place)).unwrap()[0];
        assert!(sighting.rect.is_none_or(|rect| rect.clipped_to(FRAME).is_some()));
        if place.x >= -10 {
            assert_near(sighting, place, 0.7);
        }
    }
    assert_eq!(tracker.sightings()[0].rect, None);
}

#[test]
fn noise_of_any_grain_is_never_the_object() {
    let mut tracker = started(&Device::cpu());
    for seed in 0..24 {
        let grain = 1 + seed as usize % 3;
        let coarse = noise(FRAME.width / grain, FRAME.height / grain, PixelFormat::Grey, seed);
        assert_eq!(tracker.update(&resize(&coarse, FRAME, &Device::cpu()).unwrap()).unwrap()[0].rect, None, "{seed}");
    }
}

#[test]
fn a_twin_does_not_steal_the_box() {
    let twin = scene(0, START).view().crop(START).unwrap().to_image();
    let frame = |place| pasted(scene(0, place), &twin, 115, 70);
    let mut tracker = Tracker::new(Options::default(), &Device::cpu()).unwrap();
    tracker.start(&frame(START), &[START]).unwrap();
    for step in 1..12 {
        let place = Rect::new(20 + 2 * step, 30 - step, 40 + step / 2, 44);
        assert_near(tracker.update(&frame(place)).unwrap()[0], place, 0.7);
    }
}

#[test]
fn objects_and_streams_do_not_disturb_each_other() {
    let (story, other) = (&story()[..4], Rect::new(110, 10, 30, 20));
    let alone = outcome(&Device::cpu()).0;
    for device in crate::testing::devices() {
        let mut crowded = Tracker::new(Options::default(), &device).unwrap();
        crowded.start(&scene(0, START), &[other, START]).unwrap();
        let mut trackers = [crowded, started(&device)];
        for (index, (frame, _)) in story.iter().enumerate() {
            Tracker::update_all(&mut trackers, &[Input::from(frame); 2]).unwrap();
            assert_eq!(trackers[1].sightings(), [alone[index]]);
            assert!(trackers[0].sightings().contains(&Sighting { id: 1, ..alone[index] }));
            match index {
                0 => assert_eq!(trackers[0].add(other).unwrap(), 2),
                1 => trackers[0].remove(0).unwrap(),
                _ => assert_near(trackers[0].sightings()[1], other, 0.9),
            }
        }
        assert!(trackers[0].remove(0).is_err() && Tracker::update_all(&mut trackers, &[]).is_err());
    }
}

#[test]
fn many_videos_side_by_side_give_what_each_gives_alone() {
    // They differ in their scenes, colours, objects and options. One has another size, and one a convoy has no seat for.
    let frame = |video: usize, step: i32| {
        let frame = scene(video % 3, Rect { x: START.x + step * (video as i32 - 4), ..START });
        let tinted = frame.pixels().iter().flat_map(|&pixel| [pixel, pixel / 2, 255 - pixel]).collect();
        match video {
            1 | 6 => Image::new(FRAME.width, FRAME.height, PixelFormat::Rgb, tinted).unwrap(),
            3 => frame.view().crop(Rect::new(0, 0, 100, 90)).unwrap().to_image(),
            _ => frame,
        }
    };
    let start = |video: usize, device: &Device| {
        let boxes = [START, Rect::new(60, 10, 30, 20)];
        let mut tracker = Tracker::new(Options { learn: video != 5, ..Options::default() }, device).unwrap();
        tracker.start(&frame(video, 0), &boxes[..[1, 2, 0].get(video).map_or(1, |&count| count)]).unwrap();
        tracker
    };
    let learned = |tracker: &Tracker| tracker.object(0).ok().map(|object| object.to_bytes());
    for device in crate::testing::devices() {
        let [mut alone, mut together] =
            [&Device::cpu(), &device].map(|device| Vec::from_iter((0..10).map(|video| (video, start(video, device)))));
        for step in 1..5 {
            // Seats and leaders change, and one frame is taken by each on its own.
            together.rotate_left(usize::from(step == 4));
            let (videos, mut trackers): (Vec<_>, Vec<_>) = together.into_iter().unzip();
            let frames = Vec::from_iter(videos.iter().map(|&video| frame(video, step)));
            if step == 2 {
                trackers.iter_mut().zip(&frames).for_each(|(tracker, frame)| _ = tracker.update(frame).unwrap());
            } else {
                Tracker::update_all(&mut trackers, &Vec::from_iter(frames.iter().map(Input::from))).unwrap();
            }
            together = videos.into_iter().zip(trackers).collect();
            for ((video, tracker), frame) in together.iter().zip(&frames) {
                let expected = &mut alone[*video].1;
                assert_eq!(tracker.sightings(), expected.update(frame).unwrap(), "{video}, {step} on {device:?}");
                assert!(tracker.windows() == expected.windows() && learned(tracker) == learned(expected));
            }
        }
    }
}

#[test]
fn a_refused_frame_does_not_hold_up_the_other_videos() {
    let (moved, small) = (Rect { x: START.x + 3, ..START }, cutout(Rect::new(0, 0, 90, 90), Size::new(90, 90)));
    for device in crate::testing::devices() {
        let (mut trackers, next) = ([(); 3].map(|()| started(&device)), scene(0, moved));
        let error = Tracker::update_all(&mut trackers, &[&next, &small, &next].map(Input::from)).unwrap_err();
        assert!(error.to_string().contains("the frame size changed"), "{error}");
        for (tracker, place) in trackers.iter().zip([moved, START, moved]) {
            assert_near(tracker.sightings()[0], place, 0.9);
        }
    }
}

#[test]
fn bad_input_is_refused_with_the_reason_and_does_no_harm() {
    let mut tracker = Tracker::new(Options::default(), &Device::cpu()).unwrap();
    assert!(tracker.add(START).unwrap_err().to_string().contains("needs a frame"));
    assert!(tracker.start(&black(), &[START]).unwrap_err().to_string().contains("no texture"));
    tracker.start(&scene(0, START), &[START]).unwrap();
    for (rect, reason) in [
        (Rect::new(5, 5, 0, 20), "empty"),
        (Rect::new(5, 5, -20, -20), "empty"),
        (Rect::new(161, 5, 20, 20), "outside"),
        (Rect::new(i32::MAX, i32::MIN, i32::MAX, 9), "outside"),
        (Rect::new(5, 5, 9, 9), "too small"),
        (Rect::new(158, 5, 50, 100), "too small"),
    ] {
        assert!(matches!(tracker.add(rect), Err(Error::InvalidInput(cause)) if cause.contains(reason)), "{rect}");
    }
    let smaller = noise(160, 121, PixelFormat::Grey, 1);
    assert_eq!(tracker.update(&smaller).unwrap_err().to_string(), "the frame size changed from 161x121 to 160x121");
    assert_eq!(tracker.update(&story()[0].0).unwrap(), &outcome(&Device::cpu()).0[..1]);
    tracker.start(&smaller, &[START]).unwrap();

    let tiny_windows = Options { min_size: Some(7), ..Options::default() };
    assert!(matches!(Tracker::new(tiny_windows, &Device::cpu()), Err(Error::InvalidOption(_))));
}

#[test]
fn options_bound_the_scan_and_stop_the_learning() {
    let run = |options: Options| {
        let mut tracker = Tracker::new(options, &Device::cpu()).unwrap();
        tracker.start(&scene(0, START), &[START]).unwrap();
        let before = tracker.object(0).unwrap().to_bytes();
        assert_near(tracker.update(&story()[0].0).unwrap()[0], story()[0].1.unwrap(), 0.8);
        (tracker.windows(), tracker.object(0).unwrap().to_bytes() != before)
    };
    let (windows, learned) = run(Options::default());
    assert!(learned);
    assert_eq!(run(Options { learn: false, ..Options::default() }), (windows, false));
    assert!((1..windows / 2).contains(&run(Options { min_size: Some(40), ..Options::default() }).0));
    assert_eq!(run(Options { min_size: Some(usize::MAX), ..Options::default() }).0, 0);
}

#[test]
fn sizes_take_turns_while_an_object_is_followed() {
    let (mut tracker, still) = (started(&Device::cpu()), scene(0, START));
    let mut windows = |frame: &Image| tracker.update(frame).map(drop).map(|()| tracker.windows()).unwrap();
    let [_, followed @ ..] = [(); 5].map(|()| windows(&still));
    let [_, lost] = [(); 2].map(|()| windows(&black()));
    assert!(followed.iter().all(|&windows| windows < lost / 2));
    assert_eq!(followed.iter().sum::<usize>(), lost);
}

/// A cluttered grey backdrop with an orange oval in `place`, whose stripes crawl with `step`.
fn oval(place: Rect, step: i32) -> Image {
    let (backdrop, Region { x, y, width, height }) = (backdrop(0), Region::from(place));
    let pixels = backdrop.pixels().iter().enumerate().flat_map(|(index, &grey)| {
        let (column, row) = ((index % FRAME.width) as i32, (index / FRAME.width) as i32);
        let (across, down) = ((f64::from(column) + 0.5 - x) / width, (f64::from(row) + 0.5 - y) / height);
        let shade = 20 * ((column * (step % 3) + row + 5 * step) / 6 % 2) as u8;
        if across * across + down * down < 0.25 { [220 + shade, 110 + shade, 30] } else { [grey; 3] }
    });
    Image::new(FRAME.width, FRAME.height, PixelFormat::Rgb, pixels.collect()).unwrap()
}

#[test]
fn the_box_follows_an_object_that_changes_from_tall_to_wide_on_every_device() {
    let place = |step: i32| Rect::new(15 + 2 * step, 30 + step / 2, 18 + step, 54 - 3 * step / 4);
    let follow = |device: &Device| {
        let mut tracker = Tracker::new(Options::default(), device).unwrap();
        tracker.start(&oval(place(0), 0), &[place(0)]).unwrap();
        Vec::from_iter((1..=30).map(|step| tracker.update(&oval(place(step), step)).unwrap()[0]))
    };
    let sightings = follow(&Device::cpu());
    (1..).zip(&sightings).for_each(|(step, &sighting)| assert_near(sighting, place(step), 0.5));
    assert!(sightings[29].rect.is_some_and(|rect| rect.width > rect.height), "{:?}", sightings[29]);
    gpus().iter().for_each(|gpu| assert_eq!(follow(gpu), sightings, "{gpu:?}"));
}

#[test]
fn an_object_that_leaves_is_not_found_on_a_look_alike_that_is_followed_too() {
    let mut alike = scene(0, START).view().crop(START).unwrap().to_image();
    alike.pixels_mut().chunks_mut(START.width as usize).for_each(<[u8]>::reverse);
    let (other, mut tracker) =
        (Rect { x: 100, y: 60, ..START }, Tracker::new(Options::default(), &Device::cpu()).unwrap());
    let frame = |step: i32| pasted(scene(0, Rect { x: START.x - 6 * step, ..START }), &alike, other.x, other.y);
    tracker.start(&frame(0), &[START, other]).unwrap();
    for step in 1..24 {
        let sightings = tracker.update(&frame(step)).unwrap();
        assert_near(sightings[1], other, 0.9);
        assert!(step < 10 || sightings[0].rect.is_none(), "{step}: {sightings:?}");
    }
}

#[test]
fn a_stop_flag_cancels_a_frame_and_changes_nothing() {
    let stop = Arc::new(AtomicBool::new(false));
    let mut tracker = started(&Device::cpu().with_stop(stop.clone()));
    stop.store(true, Relaxed);
    assert!(matches!(tracker.update(&story()[0].0), Err(Error::Cancelled)));
    stop.store(false, Relaxed);
    assert_eq!(tracker.update(&story()[0].0).unwrap(), &outcome(&Device::cpu()).0[..1]);
}

#[test]
fn a_tracker_outlives_a_full_gpu() {
    let large = Image::blank(2700, 2700, PixelFormat::Grey).unwrap();
    for gpu in cramped_gpus(8) {
        let mut tracker = started(&gpu);
        assert_ran_out(tracker.start(&large, &[START]), &gpu, 8);
        tracker.start(&scene(0, START), &[START]).unwrap();
        assert_eq!(tracker.update(&story()[0].0).unwrap(), &outcome(&Device::cpu()).0[..1]);
    }
}
