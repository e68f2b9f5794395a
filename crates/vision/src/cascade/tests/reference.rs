//! The rules of docs/detection.md, one window at a time, and random cascades to try them with.

use fastrand::Rng;

use super::*;
use crate::cascade::Stats;
use crate::cascade::model::corners;
use crate::cascade::plan::{Candidate, Plan};
use crate::pixels::{Integral, IntegralKind, PixelFormat};
use crate::testing::{gpus, noise};

pub fn scan(cascade: &Cascade, options: &Options, picture: &Image) -> (Vec<Detection>, Stats) {
    let (model, window, cpu) = (cascade.model(), cascade.window(), Device::cpu());
    let plan = Plan::new(picture.size(), window, options);
    let mut stats = Stats { scales: plan.levels.len(), rejected: vec![0; model.stages.len()], ..Stats::default() };
    let mut found = Vec::new();
    for (index, level) in plan.levels.iter().enumerate() {
        let pixels = resize(picture, level.size, &cpu).unwrap();
        let [sums, squares, tilted] = [IntegralKind::Sum, IntegralKind::Squares, IntegralKind::Tilted]
            .map(|kind| Integral::new(&pixels, kind, &cpu).unwrap());
        for y in (0..level.grid.height).map(|row| row * level.step) {
            let mut columns = (0..level.grid.width).map(|column| column * level.step);
            while let Some(x) = columns.next() {
                let sum_in = |table: &Integral, rect, is_tilted| {
                    let entry =
                        |(dx, dy): (i32, i32)| table.values()[(y + dy as usize) * table.stride() + x + dx as usize];
                    let [a, b, c, d] = corners(rect, is_tilted).map(entry);
                    a.wrapping_sub(b).wrapping_sub(c).wrapping_add(d)
                };
                let box_sum = |rect, is_tilted| sum_in(if is_tilted { &tilted } else { &sums }, rect, is_tilted) as i32;
                let inner = Rect::new(1, 1, window.width as i32 - 2, window.height as i32 - 2);
                let spread = inner.area() as i64 * i64::from(sum_in(&squares, inner, false))
                    - i64::from(box_sum(inner, false)).pow(2);
                let normaliser = (1.0 / (spread as f64).sqrt()) as f32;
                stats.windows += 1;
                if !(model.is_lbp() || spread > 0 && inner.area() as f64 * f64::from(normaliser) < 0.1) {
                    stats.flat += 1;
                } else if let Some(stage) =
                    model.stages.iter().position(|stage| stage.sum(normaliser, box_sum) < stage.pass_mark())
                {
                    stats.rejected[stage] += 1;
                    columns.by_ref().take(usize::from(stage == 0)).for_each(drop);
                } else {
                    let score = model.stages.last().unwrap().sum(normaliser, box_sum);
                    let rect = plan.rect_of(&Candidate { level: index as u16, x: x as u16, y: y as u16, score });
                    found.push(Detection {
                        rect: rect.clipped_to(picture.size()).unwrap(),
                        neighbors: 1,
                        score,
                        landmarks: None,
                    });
                    stats.candidates += 1;
                }
            }
        }
    }
    (found, stats)
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Upright,
    Tilted,
    /// Tilted too, but as stock cascades are: with whole weights, and trees of at most three nodes.
    Stock,
    Lbp,
}

fn random_split(random: &mut Rng, kind: Kind, window: Size) -> Split {
    let (width, height) = (window.width as i32, window.height as i32);
    let mut span = |side: i32, parts: i32| {
        let length = random.i32(1..=side / parts);
        (random.i32(0..=side - parts * length), length)
    };
    if kind == Kind::Lbp {
        let ((x, a), (y, b)) = (span(width, 3), span(height, 3));
        return Split::Lbp { cell: Rect::new(x, y, a, b), subset: [(); 8].map(|()| random.u32(..)) };
    }
    let ((x, a), (y, b), (x3, a3)) = (span(width, 2), span(height, 2), span(width, 3));
    let (whole, tilted) = ((Rect::new(x, y, 2 * a, 2 * b), -1.0), kind != Kind::Upright && random.bool());
    let mut rects = match random.u32(0..3) {
        _ if tilted => {
            let (a, b) = (random.i32(1..=width.min(height) / 3), random.i32(1..=width.min(height) / 3));
            let (x, y) = (random.i32(b..=width - 2 * a), random.i32(0..=height - 2 * a - b));
            vec![(Rect::new(x, y, 2 * a, b), -1.0), (Rect::new(x, y, a, b), 2.0)]
        }
        0 => vec![whole, (Rect::new(x, y + b, 2 * a, b), 2.0)],
        1 => vec![(Rect::new(x3, y, 3 * a3, b), -1.0), (Rect::new(x3 + a3, y, a3, b), 3.0)],
        _ => vec![whole, (Rect::new(x, y, a, b), 2.0), (Rect::new(x + a, y + b, a, b), 2.0)],
    };
    if random.u32(0..4) == 0 && kind != Kind::Stock {
        rects.iter_mut().for_each(|(_, weight)| *weight *= 0.37);
    }
    Split::Haar { rects, tilted, threshold: (random.f32() - 0.5) * 0.02 }
}

/// About two thirds of the windows pass each stage. With `wild_leaves`, sums of leaves round even in f64.
fn random_cascade(seed: u64, kind: Kind, window: Size, stages: usize, wild_leaves: bool) -> Cascade {
    let mut random = Rng::with_seed(seed);
    let mut random_tree = || {
        let mut tree = stump(random_split(&mut random, kind, window), [0.0; 2]);
        for _ in 0..random.u32(0..if kind == Kind::Stock { 4 } else { 5 }).saturating_sub(1) {
            let (parent, side) = (random.u32(..tree.nodes.len() as u32) as usize, random.u32(0..2) as usize);
            let children = [tree.nodes[parent].children[side], Child::Leaf(tree.nodes.len() + 1)];
            tree.nodes[parent].children[side] = Child::Node(tree.nodes.len());
            tree.nodes.push(Node { split: random_split(&mut random, kind, window), children });
        }
        let mut leaf = || (random.f32() - 0.5) * if wild_leaves && random.bool() { 1e-13 } else { 1.0 };
        tree.leaves = (0..=tree.nodes.len()).map(|_| leaf()).collect();
        let mean = if wild_leaves { 0.0 } else { tree.leaves.iter().sum::<f32>() / tree.leaves.len() as f32 };
        tree.leaves.iter_mut().for_each(|leaf| *leaf -= mean);
        tree
    };
    let stages =
        (0..stages).map(|stage| Stage { threshold: -0.25, trees: (0..4 + 2 * stage).map(|_| random_tree()).collect() });
    Cascade::from_model(Model { window, stages: stages.collect() }).unwrap()
}

#[test]
fn random_cascades_follow_the_rules_on_the_cpu() {
    let (mut random, mut candidates) = (Rng::with_seed(1), 0);
    for seed in 0..44 {
        let kind = if seed < 36 { [Kind::Upright, Kind::Tilted, Kind::Lbp][seed as usize % 3] } else { Kind::Stock };
        let mut between = |low: u32, high: u32| random.u32(low..high) as usize;
        let longest = if (27..38).contains(&seed) { 70 } else { 26 };
        let window = Size::new(between(3, longest), between(3, longest));
        let picture = if seed % 4 == 0 {
            portrait(between(500, 1000), window.height + 9)
        } else {
            portrait(between(20, 150), between(20, 150))
        };
        let (cascade, options) =
            (random_cascade(seed, kind, window, between(1, 9), seed % 5 == 0), ungrouped(1.1 + random.f64()));
        let (expected, stats) = scan(&cascade, &options, &picture);
        let mut detector = Detector::new(&cascade, options, &Device::cpu()).unwrap();
        assert!(detector.detect(&picture).unwrap() == expected, "seed {seed}: {cascade:?} on {picture:?}");
        assert_eq!(detector.stats(&picture).unwrap(), stats, "seed {seed}");
        candidates += expected.len();
    }
    assert!(candidates > 5000, "{candidates}");
}

/// Stages of a few trees with extreme thresholds, and a picture of flat blocks, where features are often exactly 0.
fn case_of_ties(seed: u64) -> (Cascade, Image) {
    const THRESHOLDS: [f32; 7] = [0.0, 1e-9, 0.3, 1e9, f32::MAX, f32::INFINITY, f32::NAN];
    let mut random = Rng::with_seed(seed);
    let longest = if seed.is_multiple_of(4) { 90 } else { 26 };
    let window = Size::new(random.usize(3..longest), random.usize(3..longest));
    let kind = [Kind::Upright, Kind::Tilted, Kind::Stock][seed as usize % 3];
    let mut model = random_cascade(seed, kind, window, random.usize(2..5), false).model().clone();
    for stage in &mut model.stages {
        stage.trees.truncate(random.usize(1..4));
        for node in stage.trees.iter_mut().flat_map(|tree| &mut tree.nodes) {
            if let (Split::Haar { threshold, .. }, true) = (&mut node.split, random.bool()) {
                *threshold = random.choice(THRESHOLDS).unwrap().copysign(*threshold);
            }
        }
    }
    let (width, height, block) = (window.width + 60, window.height + 8, random.usize(1..30));
    let level = |at: usize| 127 * Rng::with_seed((at / width / block * width + at % width / block) as u64).u8(..3);
    let picture = Image::new(width, height, PixelFormat::Grey, (0..width * height).map(level).collect()).unwrap();
    (Cascade::from_model(model).unwrap(), picture)
}

#[test]
fn ties_and_extreme_thresholds_follow_the_rules_on_the_cpu() {
    let mut candidates = 0;
    for seed in 0..1000 {
        let ((cascade, picture), options) = (case_of_ties(seed), ungrouped(1.5));
        let (expected, _) = scan(&cascade, &options, &picture);
        assert!(detect(&cascade, &options, &picture, &Device::cpu()) == expected, "seed {seed}: {cascade:?}");
        candidates += expected.len();
    }
    assert!(candidates > 5000, "{candidates}");
}

#[test]
fn every_kind_of_cascade_follows_the_rules_on_the_gpu() {
    let cases = [
        (Kind::Tilted, Size::new(13, 18), 4, true),
        (Kind::Lbp, Size::new(24, 24), 5, false),
        (Kind::Stock, Size::new(19, 22), 7, false),
        // Too large for any tile.
        (Kind::Tilted, Size::new(110, 90), 3, false),
    ];
    for (kind, window, stages, wild_leaves) in cases {
        let (cascade, options) = (random_cascade(7, kind, window, stages, wild_leaves), ungrouped(1.3));
        for device in gpus() {
            let mut detector = Detector::new(&cascade, options.clone(), &device).unwrap();
            for picture in [
                portrait(331, 307),
                portrait(window.width, window.height),
                portrait(1031, window.height + 1),
                portrait(2, 2),
            ] {
                let (expected, stats) = scan(&cascade, &options, &picture);
                assert!(picture.width() != 331 || expected.len() > 100, "{cascade:?} finds {}", expected.len());
                assert!(detector.detect(&picture).unwrap() == expected, "{cascade:?} on {picture:?} on {device:?}");
                if window.width > 100 {
                    assert_eq!(detector.stats(&picture).unwrap(), stats);
                }
            }
        }
    }
}

#[test]
fn tiny_pictures_run_every_kernel() {
    let (picture, options) = (noise(83, 21, PixelFormat::Rgb, 1), Options { equalize: true, ..ungrouped(1.1) });
    for (kind, stages, wild_leaves) in [(Kind::Tilted, 4, true), (Kind::Stock, 5, false)] {
        let cascade = random_cascade(7, kind, Size::new(13, 18), stages, wild_leaves);
        let (expected, stats) = scan(&cascade, &options, &crate::pixels::equalize(&picture, &Device::cpu()).unwrap());
        assert!(!expected.is_empty());
        for device in gpus() {
            let mut detector = Detector::new(&cascade, options.clone(), &device).unwrap();
            assert_eq!(detector.detect(&picture).unwrap(), expected);
            assert_eq!(detector.stats(&picture).unwrap(), stats);
        }
    }
}
