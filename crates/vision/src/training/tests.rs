//! Whole training runs, on a drawn sign over a photograph.

use std::ops::ControlFlow;

use super::cpu::CpuTrainer;
use super::draw::Draw;
use super::engine::{Impurity, Material, Round, TrainingEngine};
use super::features::FeaturePool;
use super::gpu::GpuTrainer;
use super::layout::IntegralLayout;
use super::stage::{Child, FlatCascade, Node, Stage, Test};
use super::tiles::{MiningTile, Tiling, Variety};
use super::*;
use crate::cascade::{self, Cascade, Detector};
use crate::geometry::{Rect, Size};
use crate::pixels::{Image, PixelFormat, grey};
use crate::testing::{assert_ran_out, astronaut, cramped_gpus, devices, gpus, noise};
use crate::{Device, Error, Result};

const KINDS: [FeatureKind; 3] = [FeatureKind::Haar, FeatureKind::HaarTilted, FeatureKind::Lbp];

/// A dark T on a light disc, with black corners.
fn sign(side: usize) -> Image {
    let pixels = (0..side * side).map(|at| {
        let [x, y] = [at % side, at / side].map(|along| (along as f64 + 0.5) / side as f64 - 0.5);
        let is_letter = x.abs() < 0.3 && (-0.28..-0.1).contains(&y) || x.abs() < 0.1 && y.abs() < 0.28;
        [[210, 50][usize::from(is_letter)], 0][usize::from(x * x + y * y > 0.25)]
    });
    Image::new(side, side, PixelFormat::Grey, pixels.collect()).unwrap()
}

fn backgrounds(part: Rect) -> Backgrounds {
    let mut backgrounds = Backgrounds::default();
    backgrounds.add(astronaut().view().crop(part).unwrap()).unwrap();
    backgrounds
}

fn signs(window: Size, count: usize, backgrounds: &Backgrounds) -> Positives {
    let mut positives = Positives::new(window).unwrap();
    let options = Synthesis { count, transparent: Some(0..=0), ..Synthesis::default() };
    positives.synthesize(&sign(60), backgrounds, &options).unwrap();
    positives
}

/// Windows of a photograph, which are hard to tell from its other windows, so that stages need several trees.
fn patches(window: Size, count: usize) -> Positives {
    let (photo, mut positives) = (astronaut(), Positives::new(window).unwrap());
    for index in 0..count as i32 {
        positives.add_box(&photo, Rect::new(130 + index % 30 * 3, 330 + index / 30 * 5, 40, 36)).unwrap();
    }
    positives
}

fn train(positives: &Positives, backgrounds: &Backgrounds, options: &Options, device: &Device) -> Result<Trained> {
    Trainer::new(options.clone(), device)?.train(positives, backgrounds, |_| ControlFlow::Continue(()))
}

fn detect(cascade: &Cascade, picture: crate::pixels::ImageView, min_neighbors: u32) -> Vec<cascade::Detection> {
    let options = cascade::Options { min_neighbors, ..cascade::Options::default() };
    Detector::new(cascade, options, &Device::cpu()).unwrap().detect(picture).unwrap()
}

#[test]
fn a_cascade_from_one_picture_finds_the_object_in_a_new_scene() {
    let backgrounds = backgrounds(Rect::new(0, 200, 512, 312));
    let positives = signs(Size::new(14, 14), 600, &backgrounds);
    let mut scene = grey(astronaut().view().crop(Rect::new(100, 0, 300, 200)).unwrap(), &Device::cpu()).unwrap();
    for (at, &pixel) in sign(40).pixels().iter().enumerate().filter(|(_, pixel)| **pixel > 0) {
        scene.pixels_mut()[(120 + at / 40) * 300 + 230 + at % 40] = pixel;
    }
    for features in KINDS {
        let options =
            Options { features, stages: 10, negatives: 600, jitter: 1, max_features: 1000, ..Options::default() };
        let trained = train(&positives, &backgrounds, &options, &Device::cpu()).unwrap();
        let found = detect(&Cascade::from_bytes(trained.cascade.to_xml().as_bytes()).unwrap(), scene.view(), 1);
        let best = found.iter().max_by_key(|detection| detection.neighbors).unwrap();
        assert!(best.rect.overlap(Rect::new(230, 120, 40, 40)) > 0.5, "{features:?}: {found:?}");
        assert!(trained.holdout.positives == 30 && trained.holdout.hits >= 22, "{features:?}: {:?}", trained.holdout);
    }
}

#[test]
fn every_kind_of_cascade_meets_its_rates_and_is_the_same_on_every_device() {
    let (positives, backgrounds) = (patches(Size::new(11, 9), 301), backgrounds(Rect::new(150, 30, 131, 97)));
    for (features, boosting, depth) in [
        (FeatureKind::Haar, Boosting::Gentle, 1),
        (FeatureKind::Haar, Boosting::Discrete, 3),
        (FeatureKind::HaarTilted, Boosting::Real, 2),
        (FeatureKind::Lbp, Boosting::Gentle, 1),
        (FeatureKind::Lbp, Boosting::Discrete, 2),
    ] {
        let defaults = Options { stages: 3, negatives: 700, hit_rate: 0.98, holdout: 0.0, ..Options::default() };
        let options = Options { features, boosting, depth, jitter: 0, max_features: 1001, ..defaults };
        let trained = train(&positives, &backgrounds, &options, &Device::cpu()).unwrap();
        assert_eq!((trained.stop, trained.cascade.stages()), (Stop::Finished, 3), "{options:?}");
        assert!(trained.stages.iter().all(|stage| stage.hit_rate >= 0.98 && stage.false_alarm_rate <= 0.5));
        assert!(trained.stages.windows(2).all(|pair| pair[1].acceptance < pair[0].acceptance * 0.8), "{trained:?}");

        let (cascade, last) = (Cascade::from_bytes(trained.cascade.to_xml().as_bytes()).unwrap(), &trained.stages[2]);
        let detected = positives.iter().filter(|&sample| !detect(&cascade, sample, 0).is_empty()).count();
        assert_eq!(detected as f64, (last.hit_rate * last.positives as f64).round(), "{options:?}");

        let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
        for device in devices() {
            let other = pool.install(|| train(&positives, &backgrounds, &options, &device)).unwrap();
            assert_eq!(other.cascade.to_xml(), trained.cascade.to_xml(), "{device:?} {options:?}");
        }
    }
}

#[test]
fn tiny_runs_agree_on_every_device() {
    let (positives, backgrounds) = (patches(Size::new(6, 7), 13), backgrounds(Rect::new(200, 90, 12, 13)));
    for features in [FeatureKind::HaarTilted, FeatureKind::Lbp] {
        let defaults = Options { stages: 2, negatives: 21, trees: Some(2), mirror: true, ..Options::default() };
        let options = Options { features, max_features: 19, jitter: 0, hit_rate: 0.5, ..defaults };
        let expected = train(&positives, &backgrounds, &options, &Device::cpu()).unwrap().cascade.to_xml();
        for gpu in gpus() {
            assert_eq!(train(&positives, &backgrounds, &options, &gpu).unwrap().cascade.to_xml(), expected);
        }
    }
}

#[test]
fn tiny_scans_and_searches_agree_at_awkward_sizes() {
    let (window, random) = (Size::new(6, 6), &mut fastrand::Rng::with_seed(1));
    let mut backgrounds = Backgrounds::default();
    for (width, height) in [(6, 6), (38, 7), (7, 67)] {
        backgrounds.add(&noise(width, height, PixelFormat::Grey, 1)).unwrap();
    }
    let tiling = Tiling::new(backgrounds.pictures.clone(), window, Variety { squeezed: false, mirrored: false });
    let tiles: Vec<_> = (0..tiling.tiles).map(|number| tiling.tile(number)).collect();
    let mut positives = Vec::from_iter(noise(window.area(), 1031, PixelFormat::Grey, 2).view().rows().map(Vec::from));
    positives[1].fill(9);
    let negatives = Vec::from_iter(tiles.iter().map(|tile| tile.window_at(tile.columns - 1, tile.rows - 1)));
    for (gpu, kind) in gpus().iter().flat_map(|gpu| [FeatureKind::HaarTilted, FeatureKind::Lbp].map(|kind| (gpu, kind)))
    {
        let layout = IntegralLayout { kind, size: window };
        let features = FeaturePool::new(kind, window).choose(9, random);
        let probes: Vec<_> = features.iter().map(|feature| feature.probe(layout)).collect();
        let test = if kind == FeatureKind::Lbp { Test::Among([0x5a5a_5a5a; 8]) } else { Test::Below(0) };
        let stump = vec![Node { feature: features[8], test, children: [Child::Leaf(0), Child::Leaf(1)] }];
        let other = vec![Node { feature: features[3], ..stump[0] }];
        let stages = [stump, other].map(|tree| Stage { trees: vec![tree], threshold: 1 });
        let cascade = FlatCascade::new(&stages, IntegralLayout { kind, size: MiningTile::largest(window) });

        // Each feature comes twice, so that equal costs have to be ranked.
        let probes = probes.repeat(2);
        let run = |engine: &mut dyn TrainingEngine| {
            engine.load_backgrounds(&backgrounds).unwrap();
            // The number of features, and for each round its samples and the features that it keeps.
            let searches: [(_, &[(u32, _)]); 3] =
                [(1, &[(2, 1)]), (9, &[(33, 9)]), (18, &[(600, 7), (5, 3), (1031, 2)])];
            let finalists = searches.map(|(features, rounds)| {
                let material =
                    Material { layout, positives: &positives, negatives: &negatives, probes: &probes[..features] };
                engine.load_material(&backgrounds, material).unwrap();
                let mut rounds = rounds.iter().map(|&(samples, kept)| {
                    let draw = Draw::of(&Vec::from_iter(1..=samples), samples as usize / 2);
                    Round { draw, kept, shuffler: 0x9e37_79b9 }
                });
                engine.finalists(material, &mut rounds, Impurity::Gini).unwrap()
            });
            (finalists, engine.scan(&backgrounds, &cascade, window, &tiles).unwrap())
        };
        let expected = run(&mut CpuTrainer::default());
        assert!(expected.1.iter().flatten().any(|&row| row != 0));
        assert!(run(&mut GpuTrainer::new(&gpu.gpu().unwrap()).unwrap()) == expected, "{kind:?} on {gpu:?}");
    }
}

#[test]
fn the_largest_window_trains_alike_everywhere() {
    let (window, mut backgrounds) = (Size::new(128, 128), Backgrounds::default());
    let mut bright = noise(165, 161, PixelFormat::Grey, 1);
    bright.pixels_mut().iter_mut().for_each(|pixel| *pixel = if *pixel < 8 { 0 } else { 255 });
    backgrounds.add(&bright).unwrap();
    let defaults = Options { stages: 2, negatives: 20, max_features: 9, trees: Some(1), ..Options::default() };
    let (positives, options) = (patches(window, 12), Options { features: FeatureKind::HaarTilted, ..defaults });
    let trained = devices().into_iter().map(|device| train(&positives, &backgrounds, &options, &device).unwrap());
    let results: Vec<_> = trained.map(|trained| (trained.cascade.to_xml(), trained.stop)).collect();
    assert!(results.iter().all(|result| *result == results[0]));
}

#[test]
fn a_tree_count_gives_one_strong_classifier() {
    let (positives, backgrounds) = (patches(Size::new(10, 10), 200), backgrounds(Rect::new(150, 30, 200, 150)));
    let with_trees = |trees, exhaustive| {
        let options =
            Options { stages: 1, negatives: 1000, trees: Some(trees), exhaustive, jitter: 0, ..Options::default() };
        train(&positives, &backgrounds, &options, &Device::cpu()).unwrap().stages.remove(0)
    };
    let (weak, strong, searched) = (with_trees(12, false), with_trees(50, false), with_trees(50, true));
    assert_eq!([weak.trees, strong.trees, searched.trees], [12, 50, 50]);
    assert!(strong.false_alarm_rate < weak.false_alarm_rate / 2.0, "{weak:?} {strong:?}");
    assert!(strong.false_alarm_rate <= searched.false_alarm_rate + 0.02, "{strong:?} {searched:?}");
}

fn small_job(checkpoint: std::path::PathBuf) -> (Positives, Backgrounds, Options) {
    let defaults = Options { stages: 4, negatives: 200, jitter: 1, mirror: true, ..Options::default() };
    let options = Options { max_features: 500, checkpoint: Some(checkpoint), ..defaults };
    (patches(Size::new(9, 9), 60), backgrounds(Rect::new(150, 30, 160, 120)), options)
}

/// The cascade, how many stages came from the checkpoint, and whether that was of another job.
fn resumed(positives: &Positives, backgrounds: &Backgrounds, options: &Options) -> Result<(String, usize, bool)> {
    let (mut stages, mut differs) = (0, false);
    let trained = Trainer::new(options.clone(), &Device::cpu())?.train(positives, backgrounds, |progress| {
        match progress {
            Progress::Resumed(reports) => stages = reports.len(),
            Progress::CheckpointDiffers => differs = true,
            _ => {}
        }
        ControlFlow::Continue(())
    })?;
    Ok((trained.cascade.to_xml(), stages, differs))
}

#[test]
fn a_broken_run_resumes_to_the_same_cascade() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("checkpoint");
    let (positives, backgrounds, options) = small_job(path.clone());
    let resumed = |options: &Options| resumed(&positives, &backgrounds, options);
    let (unbroken, ..) = resumed(&Options { checkpoint: None, ..options.clone() }).unwrap();

    let broken =
        Trainer::new(options.clone(), devices().last().unwrap()).unwrap().train(&positives, &backgrounds, |step| {
            if matches!(step, Progress::Growing { stage: 2, .. }) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
    assert!(matches!(broken, Err(Error::Cancelled)));
    assert_eq!(resumed(&options).unwrap(), (unbroken, 2, false));
    assert_eq!(resumed(&Options { stages: 1, ..options.clone() }).unwrap().1, 1);
    assert!(matches!(resumed(&Options { seed: 1, stages: 1, ..options.clone() }).unwrap(), (_, 0, true)));

    std::fs::write(&path, "notes").unwrap();
    assert!(resumed(&options).unwrap_err().to_string().contains("checkpoint: "));
    assert_eq!(std::fs::read(&path).unwrap(), b"notes");
}

#[test]
fn a_version_1_checkpoint_still_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("checkpoint");
    std::fs::write(&path, include_bytes!("../../tests/fixtures/training-v1.checkpoint")).unwrap();
    let (positives, backgrounds, _) = small_job(path.clone());
    let options = Options {
        features: FeatureKind::Haar,
        boosting: Boosting::Gentle,
        stages: 2,
        negatives: 200,
        hit_rate: 0.99,
        false_alarm_rate: 0.5,
        max_trees: 20,
        trees: None,
        depth: 2,
        weight_trim: 0.95,
        exhaustive: false,
        max_features: 500,
        mirror: false,
        jitter: 0,
        holdout: 0.0,
        seed: 0,
        checkpoint: Some(path),
    };
    let (xml, stages, _) = resumed(&positives, &backgrounds, &options).unwrap();
    assert_eq!((stages, Cascade::from_bytes(xml.as_bytes()).unwrap().stages()), (1, 2));
}

#[test]
fn training_stops_with_what_it_has_when_window_sized_backgrounds_run_out() {
    let (window, photo, mut crops) = (Size::new(12, 12), astronaut(), Backgrounds::default());
    for index in 0..400 {
        crops.add(photo.view().crop(Rect::new(index % 20 * 25, index / 20 * 25, 12, 12)).unwrap()).unwrap();
    }
    let options = Options { holdout: 0.25, max_features: 2000, ..Options::default() };
    let trained = train(&signs(window, 100, &crops), &crops, &options, &Device::cpu()).unwrap();
    assert!(matches!(trained.stop, Stop::BackgroundsRanOut { found, needed } if found < needed), "{trained:?}");
    assert_eq!((trained.cascade.stages(), trained.holdout.windows), (trained.stages.len(), 100));
}

#[test]
fn hopeless_jobs_are_refused_clearly() {
    let (window, photo) = (Size::new(10, 10), backgrounds(Rect::new(150, 30, 100, 100)));
    let refusal = |positives: &Positives, backgrounds: &Backgrounds, options: Options| {
        train(positives, backgrounds, &options, &Device::cpu()).unwrap_err().to_string()
    };
    let (good, defaults) = (patches(window, 20), Options::default);
    assert!(refusal(&patches(window, 9), &photo, defaults()).contains("there are 9"));
    assert!(refusal(&good, &Backgrounds::default(), defaults()).contains("no background"));
    assert!(refusal(&good, &backgrounds(Rect::new(0, 0, 9, 99)), defaults()).contains("no background"));
    assert!(refusal(&good, &photo, Options { hit_rate: f64::NAN, ..defaults() }).contains("hit rate"));
    let too_many = Options { negatives: 1_000_000, ..defaults() };
    assert!(refusal(&patches(Size::new(64, 64), 20), &photo, too_many).contains("the limit"));

    let (mut flat, mut blank) = (Positives::new(window).unwrap(), Backgrounds::default());
    let (mut same, mut copies) = (flat.clone(), blank.clone());
    for _ in 0..20 {
        let (black, speckled) = (Image::blank(30, 30, PixelFormat::Grey).unwrap(), noise(10, 10, PixelFormat::Grey, 1));
        flat.add(&black).and(blank.add(&black)).and(same.add(&speckled)).and(copies.add(&speckled)).unwrap();
    }
    assert!(refusal(&flat, &photo, defaults()).contains("contrast"));
    assert!(refusal(&good, &blank, defaults()).contains("backgrounds ran out"));
    assert!(refusal(&same, &copies, defaults()).contains("no stage tells"));
}

#[test]
fn a_trainer_outlives_a_full_gpu() {
    let (positives, small) = (patches(Size::new(8, 8), 20), backgrounds(Rect::new(200, 90, 20, 20)));
    let options = Options { stages: 1, negatives: 20, ..Options::default() };
    for gpu in cramped_gpus(8) {
        let mut trainer = Trainer::new(options.clone(), &gpu).unwrap();
        let large = Backgrounds { pixels: vec![0; (8 << 20) - 1000], ..small.clone() };
        assert_ran_out(trainer.train(&positives, &large, |_| ControlFlow::Continue(())), &gpu, 8);
        assert_eq!(trainer.train(&positives, &small, |_| ControlFlow::Continue(())).unwrap().cascade.stages(), 1);
    }
}
