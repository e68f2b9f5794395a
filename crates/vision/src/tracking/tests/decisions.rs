//! The tracker's and the integrator's rules, on made-up measurements.

use bytemuck::Zeroable;

use super::super::engine::{PointMotion, SUBPIXELS};
use super::super::evidence::BoxGuess;
use super::super::integrator::Track;
use super::super::median_flow::{Flow, MedianFlow};
use super::super::patch::PatchSample;
use super::super::region::Region;
use super::*;

const BOX: Region = Region { x: 80.0, y: 60.0, width: 40.0, height: 40.0 };

/// A box `across` from [`BOX`], whose confidence and strength are both `confidence`, and whose score agrees.
fn guess(across: f64, confidence: f32) -> BoxGuess {
    let (positive, negative) = (1.0 - (1.0 - confidence) / 2.0, 1.0 - confidence / 2.0);
    let sample = PatchSample { positive, early: positive, negative, ..PatchSample::zeroed() };
    let score = Some(4.0 * (f64::from(confidence) - 0.5));
    BoxGuess { sample, score, ..BoxGuess::at(Region { x: BOX.x + across, ..BOX }) }
}

#[test]
fn something_elsewhere_takes_over_only_if_it_keeps_looking_better() {
    let mut track = Track::given(BOX);
    let mut advance = |own| {
        let choice = track.advance(Some(&guess(0.0, own)), true, &[guess(200.0, 0.7)], 0);
        (track.region.unwrap().x - BOX.x, choice.unwrap().teaches)
    };
    let (held, taught) = ((0.0, false), (0.0, true));
    assert_eq!([0.55, 0.55, 0.8, 0.55, 0.55].map(&mut advance), [held, held, taught, held, held]);
    assert_eq!(advance(0.55).0, 200.0);
}

#[test]
fn a_hidden_object_is_not_found_on_a_look_alike_that_it_could_not_have_reached() {
    let is_found = |sightings, frames_hidden, upheaval| {
        let mut track = Track::given(BOX);
        for _ in 0..sightings {
            assert!(track.advance(Some(&guess(0.0, 0.8)), true, &[guess(200.0, 0.7)], 0).unwrap().teaches);
        }
        for _ in 0..frames_hidden {
            track.coast([0.0; 2], upheaval, FRAME);
            track.lose();
        }
        track.advance(None, false, &[guess(200.0, 0.7)], 0).is_some()
    };
    assert_eq!([is_found(5, 3, 0.0), is_found(5, 50, 0.0), is_found(5, 1, 1.0)], [false, true, true]);
    assert!(is_found(0, 3, 0.0), "with no look-alike about, it is the object");
}

#[test]
fn a_weak_detection_counts_only_near_where_the_object_just_was() {
    let is_found = |across, frames_lost| {
        let mut track = Track::given(BOX);
        (0..frames_lost).for_each(|_| track.lose());
        track.advance(None, false, &[guess(across, 0.55)], 0);
        track.region.is_some()
    };
    assert_eq!([is_found(10.0, 1), is_found(200.0, 1), is_found(10.0, 100)], [true, false, false]);
}

#[test]
fn a_lost_object_is_not_found_where_another_is_unless_it_is_unmistakable() {
    let is_found = |confidence, is_claimed| {
        let mut track = Track::given(BOX);
        track.lose();
        track.advance(None, false, &[BoxGuess { is_claimed, ..guess(200.0, confidence) }], 0).is_some()
    };
    assert_eq!([is_found(0.72, false), is_found(0.72, true), is_found(0.95, true)], [true, false, true]);
}

#[test]
fn an_object_that_never_changed_is_not_found_on_something_that_is_only_like_it() {
    let is_found = |usual, later| {
        let mut track = Track::given(BOX);
        let correlating = |across, positive: f32| {
            let sample = PatchSample { positive, early: positive, negative: 0.5, ..PatchSample::zeroed() };
            BoxGuess { sample, score: Some(0.8), ..guess(across, 0.5) }
        };
        (0..40).for_each(|_| assert!(track.advance(Some(&correlating(0.0, usual)), true, &[], 0).unwrap().teaches));
        track.lose();
        track.advance(None, false, &[correlating(200.0, later)], 0).is_some()
    };
    assert_eq!([is_found(0.97, 0.75), is_found(0.97, 0.93), is_found(0.8, 0.75)], [false, true, true]);
}

#[test]
fn a_box_that_has_slipped_is_not_confident_however_well_it_has_been_learned() {
    let mut track = Track::given(BOX);
    let mut slipped = guess(0.0, 0.99);
    slipped.sample.early = 0.3;
    (0..20).for_each(|_| assert!(track.advance(Some(&slipped), true, &[], 0).is_some()));
    assert!(track.confidence() < 0.5 && track.focus().is_none(), "{}", track.confidence());
    // The object itself, which the slipped box would otherwise outscore, then takes over.
    (0..3).for_each(|_| assert!(track.advance(Some(&slipped), true, &[guess(200.0, 0.85)], 0).is_some()));
    assert!(track.region.unwrap().x == BOX.x + 200.0);
    // What was learned meanwhile may be ground, so only a box that moves is confident again.
    let mut follow = |motion| {
        let held = BoxGuess { motion, ..guess(200.0, 0.85) };
        (0..10).for_each(|_| assert!(track.advance(Some(&held), true, &[], 0).is_some()));
        track.confidence() > 0.7
    };
    assert_eq!([follow(0.0), follow(1.0)], [false, true]);
}

/// The camera pans by 2 pixels, and the points within `reach` of the box's middle column move 5 further.
fn walk(median_flow: &mut MedianFlow, reach: f64) -> Flow {
    let mut points = Vec::new();
    median_flow.add_points(BOX, true, FRAME, &mut points);
    let motion = |[x, y]: [i32; 2]| {
        let is_object = (f64::from(x) - BOX.x).abs() < reach && (f64::from(y) - BOX.y).abs() < 20.0;
        let across = if is_object { 7 } else { 2 } * SUBPIXELS;
        PointMotion { forward: [across, 0], backward: [-across, 0], correlation: 0.9 }
    };
    let motions: Vec<_> = points.iter().map(|point| motion(point.position)).collect();
    median_flow.follow(BOX, FRAME, &points, &motions).unwrap()
}

#[test]
fn a_moving_object_keeps_its_box_from_the_ground_until_it_is_hidden() {
    let outcome = |flow: Flow| ((flow.region.x - BOX.x).round(), flow.has_stalled);
    let mut median_flow = MedianFlow::default();
    assert_eq!(outcome(walk(&mut median_flow, 6.0)), (2.0, false));
    (0..3).for_each(|_| assert_eq!(outcome(walk(&mut median_flow, 20.0)), (7.0, false)));
    assert_eq!(outcome(walk(&mut median_flow, 6.0)), (7.0, false));
    assert_eq!(outcome(walk(&mut median_flow, 0.0)), (2.0, true));
}
