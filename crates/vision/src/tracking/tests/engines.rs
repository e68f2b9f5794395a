//! Each stage against its definition, and the GPU's against the CPU's.

use fastrand::Rng;

use super::super::cpu::CpuTracker;
use super::super::engine::{FlowPoint, PointMotion, Probes, Readings, TrackingEngine, pyramid_sizes};
use super::super::gpu::{GpuTracker, Seat};
use super::super::grid::{BLOCK, PLACE_BITS, ScanGrid, VOTE_FLOORS};
use super::super::model::{Appearance, FERNS, LEAVES, Label, MAX_NEGATIVES, MAX_POSITIVES};
use super::super::patch::{PatchProbe, PatchSample};
use super::super::region::Region;
use super::super::view::{CROP_CELLS, SPOTS, ViewProbe};
use super::super::work::Work;
use super::*;
use crate::pixels::Input;
use crate::testing::{AWKWARD_SIZES, gpus, noise};

const EVERYTHING: u32 = PatchProbe::LEAVES | PatchProbe::NEIGHBOURS;

/// A model that has met a third of its leaves, and has some random patches.
fn random_model(size: Size, random: &mut Rng) -> Appearance {
    let mut model = Appearance::new(size, random);
    (0..FERNS * LEAVES).step_by(3).for_each(|leaf| model.set_counts(leaf, [random.u8(..9), random.u8(..9)]));
    for label in [Label::Object, Label::Background].repeat(3) {
        model.remember(&std::array::from_fn(|_| random.u8(..)), label, random);
    }
    model.look.tables.weights.fill_with(|| random.i16(-3000..=3000));
    model.look.tables.likelihoods.fill_with(|| random.u8(..));
    model.min_spread = 20 << 16;
    model
}

/// Runs every stage on two frames, with points and probes all over them and past their edges.
fn stages(
    engine: &mut dyn TrackingEngine,
    frames: [&Image; 2],
    items: usize,
) -> (Vec<PointMotion>, Vec<u32>, Readings) {
    let (mut models, Work { points, mut motions, mut grid, probes, mut readings, .. }) =
        questions(frames[0].size(), items);
    frames.into_iter().for_each(|frame| engine.load(frame.into()).unwrap());
    engine.search(&mut models, &points, &mut motions, &mut grid).unwrap();
    teach(&mut models[1]);
    engine.examine(&mut models, &probes, &mut readings).unwrap();
    (motions, grid.peaks, readings)
}

fn teach(model: &mut Appearance) {
    model.remember(&std::array::from_fn(|index| index as u8), Label::Object, &mut Rng::with_seed(1));
}

fn questions(size: Size, items: usize) -> ([Appearance; 2], Work) {
    let (mut random, mut grid) = (Rng::with_seed(items as u64), ScanGrid::default());
    let models = [Size::new(24, 21), Size::new(13, 50)].map(|size| random_model(size, &mut random));
    models.iter().enumerate().for_each(|(index, model)| grid.add(index, model, None, size, Some(22), None));
    let coarsest = pyramid_sizes(size).count() as i32 - 1;
    let point = |_| {
        let position = [size.width, size.height].map(|side| random.i32(0..=side as i32));
        FlowPoint { position, coarsest, finest: random.i32(0..=coarsest) }
    };
    let points: Vec<_> = (0..items).map(point).collect();
    let mut probes = Probes::default();
    for index in 0..items {
        let [x, y, width, height] =
            [size.width, size.height, size.width, size.height].map(|side| random.f64() * side as f64);
        let (region, wants) = (Region { x, y, width, height }, [EVERYTHING, PatchProbe::POSITIVES, PatchProbe::LEAVES]);
        probes.patches.push(PatchProbe::new(region, [0.0, 0.2][index / 2 % 2], size, index % 2, wants[index % 3]));
        probes.crops.push(ViewProbe::new(region, index % 2));
        probes.surveys.extend((index % 5 == 1).then(|| ViewProbe::new(region, index % 2)));
    }
    (models, Work { points, grid, probes, ..Work::default() })
}

fn assert_gpus_agree(frames: [&Image; 2], items: usize) {
    let expected = stages(&mut CpuTracker::default(), frames, items);
    for device in gpus() {
        let found = stages(&mut GpuTracker::new(&device.gpu().unwrap()).unwrap(), frames, items);
        assert_eq!(found.0, expected.0, "flow of {:?} on {device:?}", frames[0]);
        assert_eq!(found.1, expected.1, "scan of {:?} on {device:?}", frames[0]);
        assert!(found.2.patches == expected.2.patches, "patches of {:?} on {device:?}", frames[0]);
        assert!(found.2.crops == expected.2.crops, "crops of {:?} on {device:?}", frames[0]);
        assert!(found.2.surveys == expected.2.surveys, "surveys of {:?} on {device:?}", frames[0]);
    }
}

#[test]
fn tiny_frames_pass_through_every_kernel() {
    // At 72 pixels, the smallest level is one window wider than a tile.
    for ((width, height), items) in [((72, 23), 3), ((1, 1), 1), ((131, 2), 1), ((3, 67), 1)] {
        let frames = [0, 4].map(|shift| cutout(Rect::new(175 + shift, 65, 100, 90), Size::new(width, height)));
        assert_gpus_agree(frames.each_ref(), items);
    }
    assert_gpus_agree([1, 2].map(|seed| noise(5, 3, PixelFormat::Bgr, seed)).each_ref(), 2);
}

#[test]
fn tiny_videos_that_share_launches_get_their_own_answers() {
    let size = Size::new(37, 23);
    let videos = [(PixelFormat::Grey, 2), (PixelFormat::Rgb, 3)]
        .map(|(format, items)| ([0, 7].map(|seed| noise(size.width, size.height, format, seed + items as u64)), items));
    for gpu in gpus().iter().map(|device| device.gpu().unwrap()) {
        let mut engines = [(); 2].map(|()| GpuTracker::new(&gpu).unwrap());
        let (mut rounds, mut asked) =
            (engines[0].lend_rounds().unwrap(), videos.each_ref().map(|it| questions(size, it.1)));
        for index in 0..2 {
            let loads =
                engines.iter_mut().zip(&videos).map(|(engine, it)| (&mut engine.frames, Input::from(&it.0[index])));
            rounds.load(&mut Vec::from_iter(loads)).unwrap();
        }
        let seats = engines.iter().zip(&mut asked).map(|(engine, (models, work))| Seat {
            frames: &engine.frames,
            models,
            asked: (&work.points[..], &work.grid),
        });
        rounds.search(&mut Vec::from_iter(seats)).unwrap();
        for (seat, (models, work)) in asked.iter_mut().enumerate() {
            rounds.take_search(seat, &mut work.motions, &mut work.grid);
            teach(&mut models[1]);
        }
        let seats = engines.iter().zip(&mut asked).map(|(engine, (models, work))| Seat {
            frames: &engine.frames,
            models,
            asked: &work.probes,
        });
        rounds.examine(&mut Vec::from_iter(seats)).unwrap();
        for (seat, ((_, mut work), (frames, items))) in asked.into_iter().zip(&videos).enumerate() {
            rounds.take_readings(seat, &mut work.readings);
            let expected = stages(&mut CpuTracker::default(), frames.each_ref(), *items);
            assert!((work.motions, work.grid.peaks, work.readings) == expected, "seat {seat} on {gpu:?}");
        }
    }
}

#[test]
fn the_largest_white_box_is_seen_as_white() {
    let white = Image::new(210, 210, PixelFormat::Grey, vec![255; 210 * 210]).unwrap();
    let crops = [40.0, 4096.0].map(|side| ViewProbe::new(Region { x: 105.0, y: 105.0, width: side, height: side }, 0));
    let on_gpus = gpus().into_iter().map(|device| Box::new(GpuTracker::new(&device.gpu().unwrap()).unwrap()) as _);
    for mut engine in on_gpus.chain([Box::new(CpuTracker::default()) as Box<dyn TrackingEngine>]) {
        let (mut models, mut readings) = ([Appearance::blank(Size::new(40, 40))], Readings::default());
        models[0].look.tables.likelihoods.fill(0);
        engine.load((&white).into()).unwrap();
        engine.examine(&mut models, &Probes { crops: crops.into(), ..Probes::default() }, &mut readings).unwrap();
        assert_eq!(readings.crops[0], readings.crops[1]);
    }
}

#[test]
fn gpus_agree_on_awkward_sizes_and_harsh_pictures() {
    for (width, height) in AWKWARD_SIZES {
        for format in [PixelFormat::Grey, PixelFormat::Rgb] {
            assert_gpus_agree([1, 2].map(|seed| noise(width, height, format, seed)).each_ref(), 24);
        }
    }
    // Black and white bars make every sum as large as it can be.
    let bars = |period: usize| {
        let pixels = (0..FRAME.area()).map(|index| 255 * (index % FRAME.width / period % 2) as u8);
        Image::new(FRAME.width, FRAME.height, PixelFormat::Grey, pixels.collect()).unwrap()
    };
    assert_gpus_agree([&bars(2), &bars(9)], 60);
}

#[test]
fn flow_measures_fractions_of_a_pixel_despite_a_change_of_brightness() {
    // Halving a picture that moved by 13 and 7 pixels leaves a motion of 6.5 and 3.5.
    let before = cutout(Rect::new(120, 40, 240, 200), Size::new(120, 100));
    let mut after = cutout(Rect::new(107, 33, 240, 200), Size::new(120, 100));
    after.pixels_mut().iter_mut().for_each(|pixel| *pixel = pixel.saturating_add(6));
    let (mut engine, mut motions) = (CpuTracker::default(), Vec::new());
    [before, after].iter().for_each(|frame| engine.load(frame.into()).unwrap());
    let points = [[42, 31], [63, 32], [52, 53]].map(|position| FlowPoint { position, coarsest: 3, finest: 0 });
    engine.search(&mut [], &points, &mut motions, &mut ScanGrid::default()).unwrap();
    for PointMotion { forward: [x, y], backward: [back_x, back_y], correlation } in motions {
        let errors = [x - 1664, y - 896, back_x + 1664, back_y + 896];
        assert!(errors.iter().all(|error| error.abs() < 50) && correlation > 0.9, "{errors:?} {correlation}");
    }
}

#[test]
fn the_scan_finds_what_examining_every_window_finds() {
    // Tall enough for two bands of the smallest level.
    let frame = cutout(Rect::new(150, 0, 140, 400), Size::new(70, 200));
    let (mut engine, mut grid, mut readings) = (CpuTracker::default(), ScanGrid::default(), Readings::default());
    let mut models = [random_model(Size::new(23, 19), &mut Rng::with_seed(1))];
    models[0].min_spread = 900 << 16;
    grid.add(0, &models[0], None, frame.size(), Some(20), None);
    engine.load((&frame).into()).unwrap();
    engine.search(&mut models, &[], &mut Vec::new(), &mut grid).unwrap();

    let mut peaks = vec![0; grid.peak_count()];
    for level in &grid.levels {
        let windows = || (0..level.windows()).map(|i| (i % level.columns as usize, i / level.columns as usize));
        let probe =
            |(column, row)| PatchProbe::new(level.window(column, row), 0.0, frame.size(), 0, PatchProbe::LEAVES);
        let probes = Probes { patches: windows().map(probe).collect(), ..Probes::default() };
        engine.examine(&mut models, &probes, &mut readings).unwrap();
        let samples = &readings.patches;
        for ((column, row), sample) in windows().zip(samples).filter(|(_, sample)| sample.spread >= level.min_spread) {
            let vote = (0..FERNS).try_fold(0, |vote, fern| {
                let weight = models[0].tables.weights[fern][usize::from(sample.leaves[fern])];
                Some(vote + u16::from(weight)).filter(|&vote| vote >= VOTE_FLOORS[fern])
            });
            let peak = &mut peaks[level.peaks()][row / BLOCK * level.blocks_across() + column / BLOCK];
            let place = (row % BLOCK * BLOCK + column % BLOCK) as u32;
            *peak = vote.map_or(0, |vote| u32::from(vote) << PLACE_BITS | place).max(*peak);
        }
    }
    assert!(peaks.contains(&0) && peaks.iter().filter(|&&peak| peak != 0).count() > 50);
    assert_eq!(grid.peaks, peaks);
}

#[test]
fn a_survey_scores_each_spot_as_a_crop_there_does() {
    let (mut engine, mut readings) = (CpuTracker::default(), Readings::default());
    let mut models = [random_model(Size::new(30, 50), &mut Rng::with_seed(1))];
    engine.load((&astronaut()).into()).unwrap();
    // The survey sticks out of the frame, and its cells are 3x5 pixels.
    let region = Region { x: 470.25, y: 90.5, width: 30.0, height: 50.0 };
    let crop = |spot: usize| {
        let place = [spot % SPOTS, spot / SPOTS].map(|index| (index as f64 - (SPOTS / 2) as f64) / 10.0);
        ViewProbe::new(region.shifted(place), 0)
    };
    let (crops, surveys) = ((0..SPOTS * SPOTS).map(crop).collect(), vec![ViewProbe::new(region, 0)]);
    engine.examine(&mut models, &Probes { crops, surveys, ..Probes::default() }, &mut readings).unwrap();
    let weights = models[0].look.tables.weights.map(i32::from);
    let products =
        readings.crops.iter().map(|crop| crop.iter().zip(weights).map(|(&a, b)| i32::from(a) * b).sum::<i32>());
    assert_eq!(products.collect::<Vec<_>>(), readings.surveys[0].products.as_flattened());
    assert!(readings.crops[0].chunks(2 * CROP_CELLS * CROP_CELLS).all(|pair| pair.iter().any(|&cell| cell > 0)));
}

#[test]
fn a_full_model_stays_its_size_and_keeps_its_first_views() {
    let mut random = Rng::with_seed(1);
    let mut model = Appearance::new(Size::new(20, 20), &mut random);
    let sample = <PatchSample as bytemuck::Zeroable>::zeroed();
    for index in 0..2000 {
        for label in [Label::Object, Label::Background] {
            model.remember(&[index.min(255) as u8; 256], label, &mut random);
            model.train_ferns(&sample, label);
        }
    }
    assert_eq!((model.tables.positives as usize, model.tables.negatives as usize), (MAX_POSITIVES, MAX_NEGATIVES));
    let firsts = model.tables.patches[..MAX_POSITIVES].iter().map(|patch| usize::from(patch[0]));
    assert!(firsts.eq((0..MAX_POSITIVES / 2).chain([255; MAX_POSITIVES / 2])));
    assert!((model.vote(&sample) - 0.5).abs() < 0.02);
}
