//! Camera motion and warping, from the host's memory to the host's memory.
//!
//! The clip is a loop in which a camera sways, rolls, zooms and pans by about a hundredth of the frame each time.

use std::f64::consts::TAU;

use anyhow::{Context, Result};
use kestrel_cv::Device;
use kestrel_cv::geometry::{Homography, Size};
use kestrel_cv::pixels::Image;
use kestrel_cv::registration::{AlignOptions, Aligner, Warper};

use super::harness::Bench;

const SIZES: [Size; 3] = [Size::new(320, 240), Size::new(640, 480), Size::new(1920, 1080)];
const SCENE: Size = Size::new(2112, 1188);
const FRAMES: usize = 8;
/// The steps in each of the two stages that a search of one level has.
const STEPS: usize = 50;

/// From the scene to frame `index`.
fn camera(size: Size, index: usize) -> Result<Homography> {
    let (sin, cos) = (TAU * (index % FRAMES) as f64 / FRAMES as f64).sin_cos();
    let (width, height) = (size.width as f64, size.height as f64);
    let (zoom, roll) = (height / 1080.0 * (1.0 + 0.005 * sin), height / 1080.0 * 0.005 * cos);
    let x = width * (0.5 + 0.012 * cos) - zoom * SCENE.width as f64 / 2.0;
    let y = height * (0.5 + 0.012 * sin) - zoom * SCENE.height as f64 / 2.0;
    Homography::new([[zoom, -roll, x], [roll, zoom, y], [2e-6 * sin, 2e-6 * cos, 1.0]]).context("no camera")
}

fn clip(scene: &Image, size: Size) -> Result<Vec<Image>> {
    let mut warper = Warper::new(&Device::cpu());
    (0..FRAMES).map(|index| Ok(warper.warp(scene, &camera(size, index)?, size)?)).collect()
}

/// From frame `index` to the next.
fn motion(size: Size, index: usize) -> Result<Homography> {
    let next = camera(size, index + 1)?;
    camera(size, index)?.inverse().and_then(|back| back.then(&next)).context("no motion")
}

/// The furthest that `found` puts a corner from where it goes between frame `index` and the next.
fn error(found: Option<Homography>, size: Size, index: usize) -> Result<f64> {
    let (found, truth) = (found.context("the frames were not aligned")?, motion(size, index)?);
    let pairs = found.corners(size).into_iter().zip(truth.corners(size));
    Ok(pairs.map(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1])).fold(0.0, f64::max))
}

pub fn run(bench: &Bench) -> Result<()> {
    let scene = bench.photo(SCENE)?;
    for size in SIZES {
        let [frame_case, step_case] = ["next frame", "one step"].map(|name| format!("{name}, {size}"));
        if bench.wants(&frame_case) || bench.wants(&step_case) {
            let clip = clip(&scene.grey, size)?;
            frames(bench, &frame_case, &clip)?;
            steps(bench, &step_case, &clip)?;
        }
    }
    let (mut warper, size) = (Warper::new(bench.device), SIZES[2]);
    let view = camera(size, 1)?;
    if let Some(run) = bench.time(format!("warp colour, {size}"), || warper.warp(&scene.colour, &view, size))? {
        bench.report(&run, format!("{} pixels", run.result.size()), warper.timings())?;
    }
    Ok(())
}

fn frames(bench: &Bench, case: &str, clip: &[Image]) -> Result<()> {
    let mut aligner = Aligner::new(AlignOptions::default(), bench.device)?;
    aligner.push(&clip[0])?;
    let lap = || (1..=FRAMES).map(|index| aligner.push(&clip[index % FRAMES])).collect::<Result<Vec<_>, _>>();
    let Some(run) = bench.time(case, lap)? else { return Ok(()) };
    let (mut worst, mut steps) = (0.0_f64, 0);
    for (index, alignment) in run.result.iter().enumerate() {
        worst = worst.max(error(alignment.homography, clip[0].size(), index)?);
        steps += alignment.steps;
    }
    bench.report(&run.per(FRAMES), format!("{} steps, within {worst:.3} px", steps / FRAMES), aligner.timings())
}

/// Each step is at full size, and starts from the one before.
fn steps(bench: &Bench, case: &str, clip: &[Image]) -> Result<()> {
    let (mut options, size) = (AlignOptions::default(), clip[0].size());
    (options.max_levels, options.fixed_steps, options.reach) = (Some(1), Some(STEPS), false);
    let mut aligner = Aligner::new(options, bench.device)?;
    let guess = motion(size, 0)?;
    let Some(run) = bench.time(case, || aligner.align_from(&clip[0], &clip[1], &guess))? else { return Ok(()) };
    let (steps, error) = (run.result.steps, error(run.result.homography, size, 0)?);
    bench.report(&run.per(steps), format!("{steps} steps, within {error:.3} px"), aligner.timings())
}
