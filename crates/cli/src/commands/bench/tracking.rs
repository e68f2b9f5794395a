//! The whole step with learning, from a grey frame on the host to boxes on the host.
//!
//! The clip is a loop: the camera circles over a photo, while a face crosses it and changes its size and shape.

use std::f64::consts::TAU;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use kestrel_cv::Device;
use kestrel_cv::geometry::{Rect, Size};
use kestrel_cv::pixels::{Image, Input, resize};
use kestrel_cv::tracking::{Options, Tracker};

use super::harness::{Bench, Photo};

const FRAMES: usize = 48;
const VGA: Size = Size::new(640, 480);
const FULL_HD: Size = Size::new(1920, 1080);
/// How far the camera strays, in pixels.
const PAN: usize = 24;

/// Each frame, with the box of the face, whose side is about `side`.
fn clip(bench: &Bench, size: Size, side: f64) -> Result<Vec<(Image, Rect)>> {
    let scene = bench.photo(Size::new(size.width + 2 * PAN, size.height + 2 * PAN))?.grey;
    let portrait = Photo::built_in(Size::new(512, 512))?.grey;
    let face = portrait.view().crop(Rect::new(175, 65, 100, 110)).context("no face")?;
    let frame = |index: usize| {
        let (sin, cos) = (TAU * index as f64 / FRAMES as f64).sin_cos();
        let [left, top] = [cos, sin].map(|turn| (PAN as f64 * (1.0 + turn)) as i32);
        let mut frame = scene.view().crop(Rect { x: left, y: top, ..size.into() }).context("no frame")?.to_image();
        let [width, height] = [sin, cos].map(|turn| (side * (1.0 + 0.1 * turn)) as usize);
        let [x, y] =
            [(size.width, sin), (size.height, cos)].map(|(all, turn)| (all as f64 / 3.0 + side / 2.0 * turn) as usize);
        for (row, pixels) in resize(face, Size::new(width, height), &Device::cpu())?.view().rows().enumerate() {
            frame.pixels_mut()[(y + row) * size.width + x..][..width].copy_from_slice(pixels);
        }
        Ok((frame, Rect::new(x as i32, y as i32, width as i32, height as i32)))
    };
    (0..FRAMES).map(frame).collect()
}

fn started(bench: &Bench, clip: &[(Image, Rect)], objects: usize) -> kestrel_cv::Result<Tracker> {
    let (first, face) = &clip[0];
    let mut tracker = Tracker::new(Options::default(), bench.device)?;
    tracker.start(first, &vec![*face; objects])?;
    Ok(tracker)
}

fn is_on(face: Rect, tracker: &Tracker) -> bool {
    tracker.sightings().iter().all(|sighting| sighting.rect.is_some_and(|rect| rect.overlap(face) > 0.5))
}

pub fn run(bench: &Bench) -> Result<()> {
    for (name, size, side, objects, streams) in [
        ("one object", Size::new(320, 240), 48.0, 1, 1),
        ("one object", VGA, 80.0, 1, 1),
        ("one object", FULL_HD, 180.0, 1, 1),
        ("one small object", FULL_HD, 48.0, 1, 1),
        ("8 objects", VGA, 80.0, 8, 1),
        ("8 streams", VGA, 80.0, 1, 8),
    ] {
        let case = format!("{name}, {size}");
        if !bench.wants(&case) {
            continue;
        }
        let clip = clip(bench, size, side)?;
        let mut trackers = (0..streams).map(|_| started(bench, &clip, objects)).collect::<Result<Vec<_>, _>>()?;
        let (mut frames, mut followed, mut windows) = (0_usize, 0, 0);
        let run = bench.time(case, || {
            frames += 1;
            let (frame, face) = &clip[frames % FRAMES];
            match &mut trackers[..] {
                [tracker] => tracker.update(frame).map(drop)?,
                trackers => Tracker::update_all(trackers, &vec![Input::from(frame); streams])?,
            }
            windows += trackers.iter().map(Tracker::windows).sum::<usize>();
            followed += usize::from(trackers.iter().all(|tracker| is_on(*face, tracker)));
            Ok(())
        })?;
        let found = format!("{} windows; on the face in {followed} of {frames} frames", windows / frames.max(1));
        run.map_or(Ok(()), |run| bench.report(&run, found, trackers[0].timings()))?;
    }
    search(bench, VGA, 80.0)?;
    search(bench, FULL_HD, 180.0)?;
    endure(bench, "long run of 10,000 frames, 640x480", 10_000, |tracker, (frame, _)| tracker.update(frame).map(drop))?;
    endure(bench, "long run of 1,000 restarts, 640x480", 1000, |tracker, (frame, face)| {
        tracker.start(frame, &[*face]).map(drop)
    })
}

/// The face is gone, so every size is scanned.
fn search(bench: &Bench, size: Size, side: f64) -> Result<()> {
    let case = format!("one lost object, {size}");
    if !bench.wants(&case) {
        return Ok(());
    }
    let (mut tracker, mut scene) = (started(bench, &clip(bench, size, side)?, 1)?, bench.photo(size)?.grey);
    // Upside down, the photo's own faces are no match.
    scene.pixels_mut().reverse();
    let Some(run) = bench.time(case, || Ok(tracker.update(&scene)?[0].rect))? else { return Ok(()) };
    let found = format!("{} windows; {}", tracker.windows(), if run.result.is_some() { "found" } else { "lost" });
    bench.report(&run, found, tracker.timings())
}

/// Compares time and memory after the second tenth of many steps and after the last. Runs only if `--only` names it.
fn endure(
    bench: &Bench,
    case: &str,
    steps: usize,
    step: impl Fn(&mut Tracker, &(Image, Rect)) -> kestrel_cv::Result<()>,
) -> Result<()> {
    if !bench.only.contains("long") || !bench.wants(case) {
        return Ok(());
    }
    let clip = clip(bench, VGA, 80.0)?;
    let (mut tracker, mut frames) = (started(bench, &clip, 1)?, clip.iter().cycle().skip(1));
    let mut tenth = || {
        let mut times = Vec::new();
        for frame in frames.by_ref().take(steps / 10) {
            let start = Instant::now();
            step(&mut tracker, frame)?;
            times.push(start.elapsed());
        }
        times.sort_unstable();
        let median: Duration = times[times.len() / 2];
        Ok(format!("{:.3} ms{}", median.as_secs_f64() * 1e3, resident_memory().unwrap_or_default()))
    };
    let run = bench.time_once(case, || (0..10).map(|_| tenth()).collect::<kestrel_cv::Result<Vec<_>>>())?;
    let Some(run) = run else { return Ok(()) };
    let found = format!("second tenth {}; last {}", run.result[1], run.result[9]);
    bench.report(&run.per(steps), found, tracker.timings())
}

/// As text to follow a time, where the system tells it.
fn resident_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(format!(", {}", status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.trim()))
}
