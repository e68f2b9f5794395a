use super::codebook::{CHANNELS, Codebook};
use super::cpu::CpuObjects;
use super::engine::ObjectEngine;
use super::grid::{SampleGrid, bins_for, pairs_within};
use super::*;
use crate::geometry::Rect;
use crate::pixels::{Image, ImageView, PixelFormat, grey};
use crate::store::{Format, ModelWriter};
use crate::testing::assert_fails;
use crate::testing::{AWKWARD_SIZES, assert_ran_out, astronaut, cramped_gpus, devices, gpus, noise};
use crate::{Device, Error, Result};

type Rgb = [u8; 3];
const BEE: [Rgb; 2] = [[240, 200, 20], [30, 60, 170]];
const MELON: [Rgb; 2] = [[30, 170, 60], [200, 40, 170]];
const BLACK: Rgb = [18, 20, 19];

fn plain(width: usize, height: usize, colour: Rgb) -> Image {
    Image::new(width, height, PixelFormat::Rgb, colour.repeat(width * height)).unwrap()
}

fn paint(mut picture: Image, rect: Rect, colour_at: impl Fn(i32, i32) -> Rgb) -> Image {
    let width = picture.width();
    for (x, y) in (0..rect.height).flat_map(|y| (0..rect.width).map(move |x| (x, y))) {
        let index = (rect.y + y) as usize * width + (rect.x + x) as usize;
        picture.pixels_mut()[index * 3..][..3].copy_from_slice(&colour_at(x, y));
    }
    picture
}

/// Paints shaded stripes, which lean more as `slant` grows.
fn striped(picture: Image, rect: Rect, colours: [Rgb; 2], slant: i32) -> Image {
    paint(picture, rect, |x, y| {
        colours[((x + y * slant / 4) / 9 % 2) as usize]
            .map(|value| (i32::from(value) * (256 - y * 50 / rect.height) / 256) as u8)
    })
}

const PORTRAIT: Rect = Rect::new(20, 16, 80, 64);

fn portrait(colours: [Rgb; 2], backdrop: Rgb, slant: i32) -> Image {
    striped(plain(120, 96, backdrop), PORTRAIT, colours, slant)
}

fn learn(picture: &Image, outline: Outline) -> Result<View> {
    Learner::new(LearnOptions::default(), &Device::cpu())?.learn(picture, outline)
}

fn bee_and_melon() -> Model {
    let view = |colours, backdrop| learn(&portrait(colours, backdrop, 1), Outline::default()).unwrap();
    Model::default().with_view("bee", view(BEE, BLACK)).unwrap().with_view("melon", view(MELON, [255; 3])).unwrap()
}

fn find(model: &Model, options: FindOptions, scene: &Image) -> Vec<Found> {
    Finder::new(model, options, &Device::cpu()).unwrap().find(scene).unwrap()
}

#[track_caller]
fn assert_finds(found: &[Found], expected: &[(&str, Rect)]) {
    let is_found = |&(name, rect): &(&str, Rect)| found.iter().any(|f| f.name == name && f.rect.overlap(rect) > 0.5);
    assert!(found.len() == expected.len() && expected.iter().all(is_found), "{found:?}");
    assert!(found.is_sorted_by(|a, b| a.score >= b.score) && found.iter().all(|found| found.score <= 1.0));
}

#[test]
fn objects_are_found_at_other_sizes_and_angles_and_absent_ones_are_not() {
    let (model, options) = (bee_and_melon(), FindOptions::default);
    let places = [Rect::new(30, 40, 70, 150), Rect::new(330, 300, 160, 120), Rect::new(340, 20, 90, 70)];
    let bees = striped(striped(astronaut(), places[0], BEE, 3), places[1], BEE, 2);
    let all = striped(bees.clone(), places[2], MELON, 4);
    assert_finds(&find(&model, options(), &all), &[("bee", places[0]), ("bee", places[1]), ("melon", places[2])]);
    assert_finds(&find(&model, options(), &bees), &[("bee", places[0]), ("bee", places[1])]);
    assert_finds(&find(&model.only(["melon"]).unwrap(), options(), &all), &[("melon", places[2])]);
    assert_finds(&find(&model, options(), &astronaut()), &[]);
    assert_eq!(find(&model, FindOptions { candidates: 1, ..options() }, &bees).len(), 1);
    assert_finds(&find(&model, options(), &portrait(BEE, BLACK, 2)), &[("bee", PORTRAIT)]);
}

#[test]
fn copies_that_stand_together_get_a_box_each() {
    let (photo, rect) = (astronaut(), Rect::new(16, 16, 96, 128));
    let printed = |x: i32, y: i32| photo.view().row(310 + y as usize).as_chunks().0[120 + x as usize];
    let package = |picture: Image, rect: Rect| paint(picture, rect, printed);
    let view = learn(&package(plain(128, 160, BLACK), rect), rect.into()).unwrap();
    let model = Model::default().with_view("package", view).unwrap();
    for (columns, rows, gap) in [(1, 1, 0), (2, 1, 0), (5, 1, 7), (1, 3, 10), (3, 2, 12)] {
        let place = |at: i32| Rect::new(27 + at % columns * (96 + gap), 21 + at / columns * (128 + gap), 96, 128);
        let expected: Vec<_> = (0..columns * rows).map(|at| ("package", place(at))).collect();
        let shelf = plain(110 * columns as usize + 90, 140 * rows as usize + 60, [70, 60, 50]);
        let shelf = expected.iter().fold(shelf, |shelf, &(_, rect)| package(shelf, rect));
        let found = find(&model, FindOptions::default(), &shelf);
        assert_finds(&found, &expected);
        for gpu in gpus() {
            assert_eq!(Finder::new(&model, FindOptions::default(), &gpu).unwrap().find(&shelf).unwrap(), found);
        }
    }
}

#[test]
fn every_one_of_many_scattered_copies_is_found() {
    let places = Vec::from_iter((0..24).map(|at| Rect::new(16 + at % 6 * 160, 16 + at / 6 * 160, 64, 64)));
    let scene = places.iter().fold(plain(960, 640, BLACK), |scene, &place| striped(scene, place, BEE, 2));
    let found = find(&bee_and_melon(), FindOptions::default(), &scene);
    assert_finds(&found, &Vec::from_iter(places.iter().map(|&place| ("bee", place))));
}

/// A package with a band across its top, and a mark at one side.
fn package(picture: Image, rect: Rect) -> Image {
    paint(picture, rect, |x, y| match (x * 4 / rect.width, y * 4 / rect.height) {
        (_, 0) => MELON[1],
        (0, _) => BEE[(y / 6 % 2) as usize],
        (1, _) => BEE[0],
        (_, 3) => [230; 3],
        _ => MELON[0],
    })
}

#[test]
fn tiny_copies_are_told_apart() {
    let [left, right] = [0, 32].map(|x| Rect::new(x, 0, 32, 32));
    let options = LearnOptions { clusters: 8, rounds: 1, pair_distance: 3, ..LearnOptions::default() };
    let large = package(plain(64, 64, BLACK), Rect::new(0, 0, 64, 64));
    let view = Learner::new(options, &Device::cpu()).unwrap().learn(&large, Outline::default()).unwrap();
    let (model, scene) =
        (Model::default().with_view("package", view).unwrap(), package(package(plain(64, 32, BLACK), left), right));
    for device in devices() {
        let options = FindOptions { step: Some(1), candidates: 1, ..FindOptions::default() };
        assert_finds(
            &Finder::new(&model, options, &device).unwrap().find(&scene).unwrap(),
            &[("package", left), ("package", right)],
        );
    }
}

#[test]
fn the_same_colours_in_another_arrangement_score_lower() {
    let (model, place) = (bee_and_melon().only(["bee"]).unwrap(), Rect::new(64, 64, 96, 96));
    let halves = paint(plain(256, 256, BLACK), place, |x, _| BEE[usize::from(x >= 48)]);
    let score = |scene| find(&model, FindOptions { min_score: 0.0, ..FindOptions::default() }, &scene)[0].score;
    assert!(score(striped(plain(256, 256, BLACK), place, BEE, 2)) > 2.0 * score(halves));
}

#[test]
fn a_large_scene_is_searched_at_two_steps_and_votes_peak_on_the_object() {
    let place = Rect::new(900, 500, 120, 100);
    let scene = striped(plain(1280, 720, [90, 80, 70]), place, BEE, 2);
    let options = FindOptions { vote_map: true, ..FindOptions::default() };
    let mut finder = Finder::new(&bee_and_melon(), options, &Device::cpu()).unwrap();
    assert_finds(&finder.find(&scene).unwrap(), &[("bee", place)]);
    let VoteMap { votes, cell_side } = finder.vote_map().unwrap();
    let peak = (0..votes.pixels().len()).max_by_key(|&index| votes.pixels()[index]).unwrap();
    let [x, y] = [peak % votes.width(), peak / votes.width()].map(|cell| (cell * cell_side + cell_side / 2) as i32);
    assert!(place.intersection(Rect::new(x, y, 1, 1)).is_some() && votes.pixels()[0] == 0, "{x},{y}");
}

#[test]
fn a_box_a_mask_alpha_and_a_backdrop_each_mark_the_object() {
    let (place, elsewhere) = (Rect::new(360, 60, 80, 64), Rect::new(60, 300, 110, 90));
    let (photo, scene) = (striped(astronaut(), place, BEE, 1), striped(astronaut(), elsewhere, BEE, 3));
    let mask = paint(plain(512, 512, [0; 3]), place, |_, _| [1; 3]);
    let with_alpha =
        photo.pixels().chunks(3).zip(mask.pixels().chunks(3)).flat_map(|(p, m)| [p[0], p[1], p[2], 255 * m[0]]);
    let with_alpha = Image::new(512, 512, PixelFormat::Rgba, with_alpha.collect()).unwrap();
    let on_white = portrait(BEE, [250, 246, 244], 1);
    let outlines = [
        (&photo, place.into()),
        (&photo, mask.view().into()),
        (&photo, Outline { rect: Some(Rect::new(300, -50, 900, 900)), mask: Some(mask.view()) }),
        (&with_alpha, Outline::default()),
        (&on_white, Outline::default()),
        (&on_white, Rect::new(4, 4, 110, 88).into()),
    ];
    for (picture, outline) in outlines {
        let view = learn(picture, outline).unwrap();
        assert_eq!((view.shape.columns, view.shape.rows), (40, 32), "{outline:?}");
        let model = Model::default().with_view("bee", view).unwrap();
        assert_finds(&find(&model, FindOptions::default(), &scene), &[("bee", elsewhere)]);
    }
}

#[test]
fn pictures_are_named_whatever_their_backdrop() {
    let mut classifier = Classifier::new(&bee_and_melon(), &Device::cpu()).unwrap();
    let same = classifier.classify(&portrait(BEE, BLACK, 1)).unwrap().unwrap();
    assert!(same.name == "bee" && (0.95..=1.0).contains(&same.score), "{same:?}");
    assert_eq!(classifier.classify(&portrait(BEE, [255; 3], 3)).unwrap().unwrap().name, "bee");
    assert_eq!(classifier.classify(&portrait(MELON, BLACK, 3)).unwrap().unwrap().name, "melon");
    assert_eq!(classifier.classify(&plain(40, 40, BLACK)).unwrap(), None);
}

#[test]
fn grey_and_colour_pictures_match_each_other() {
    let place = Rect::new(330, 300, 120, 110);
    let (photo, scene) = (portrait(BEE, BLACK, 1), striped(plain(512, 512, [90, 80, 70]), place, BEE, 1));
    let [grey_photo, grey_scene] = [&photo, &scene].map(|picture| grey(picture, &Device::cpu()).unwrap());
    for (photo, scene) in [(&grey_photo, &grey_scene), (&grey_photo, &scene), (&photo, &grey_scene)] {
        let model = Model::default().with_view("bee", learn(photo, Outline::default()).unwrap()).unwrap();
        let found = find(&model, FindOptions { min_score: 0.1, ..FindOptions::default() }, scene);
        assert_finds(&found[..1], &[("bee", place)]);
    }
    let colour_only = LearnOptions { descriptors: vec![Descriptor::Colour], ..LearnOptions::default() };
    assert_fails(Learner::new(colour_only, &Device::cpu()).unwrap().learn(&grey_photo, Outline::default()), "grey");
}

#[test]
fn an_object_of_one_colour_is_learnt_and_found() {
    let (red, place) = ([200, 20, 90], Rect::new(48, 320, 96, 112));
    let views: Vec<_> = devices()
        .iter()
        .map(|device| Learner::new(LearnOptions::default(), device)?.learn(&plain(20, 20, red), Outline::default()))
        .collect::<Result<_>>()
        .unwrap();
    assert!(views.iter().all(|view| *view == views[0] && view.clusters.len() == 1));
    let model = Model::default().with_view("red", views[0].clone()).unwrap();
    assert_finds(&find(&model, FindOptions::default(), &paint(astronaut(), place, |_, _| red)), &[("red", place)]);
}

#[test]
fn bad_outlines_and_options_are_refused() {
    let (photo, cpu) = (portrait(BEE, BLACK, 1), Device::cpu());
    let corner = paint(plain(120, 96, [0; 3]), Rect::new(0, 0, 9, 9), |_, _| [255; 3]);
    assert_fails(learn(&photo, Rect::new(120, 0, 9, 9).into()), "outside the 120x96 picture");
    assert_fails(learn(&photo, Rect::new(i32::MAX, i32::MIN, i32::MAX, 9).into()), "outside");
    assert_fails(learn(&photo, Rect::new(5, 5, 0, 9).into()), "is empty");
    assert_fails(learn(&photo, Rect::new(30, 30, 3, 3).into()), "too small");
    assert_fails(learn(&photo, plain(120, 96, [0; 3]).view().into()), "the mask is empty");
    assert_fails(learn(&photo, plain(12, 96, [255; 3]).view().into()), "the mask is 12x96");
    assert_fails(learn(&photo, Outline { rect: Some(PORTRAIT), mask: Some(corner.view()) }), "empty inside the box");
    assert_fails(learn(&plain(50, 50, [255; 3]), Outline::default()), "plain backdrop");
    assert_fails(learn(&Image::blank(50, 50, PixelFormat::Rgba).unwrap(), Outline::default()), "transparent");
    assert!(learn(&plain(50, 50, [255; 3]), Rect::new(9, 9, 30, 30).into()).is_ok());

    let bad_learning: [fn(&mut LearnOptions); 6] = [
        |options| options.descriptors.clear(),
        |options| options.clusters = 0,
        |options| options.clusters = 256,
        |options| options.alpha = f32::NAN,
        |options| options.pair_distance = 33,
        |options| options.rounds = 0,
    ];
    for spoil in bad_learning {
        let mut options = LearnOptions::default();
        spoil(&mut options);
        assert!(matches!(Learner::new(options, &cpu), Err(Error::InvalidOption(_))));
    }
    let (model, default) = (bee_and_melon(), FindOptions::default);
    let finder = |options| Finder::new(&model, options, &cpu);
    assert!(matches!(finder(FindOptions { min_score: f32::NAN, ..default() }), Err(Error::InvalidOption(_))));
    assert!(matches!(finder(FindOptions { candidates: 0, ..default() }), Err(Error::InvalidOption(_))));
    assert!(matches!(finder(FindOptions { step: Some(0), ..default() }), Err(Error::InvalidOption(_))));
    let huge = Image::blank(3000, 2000, PixelFormat::Grey).unwrap();
    assert_fails(finder(FindOptions { step: Some(1), ..default() }).unwrap().find(&huge), "use 2 or more");
    assert_fails(Finder::new(&Model::default(), default(), &cpu).map(drop), "no objects");
    assert_fails("edges".parse::<Descriptor>(), "`edges` is not one of colour, brightness");
    assert_eq!("Color".parse::<Descriptor>().unwrap(), Descriptor::Colour);
}

#[test]
fn models_gain_and_lose_objects_and_survive_a_file() {
    let view = |slant| learn(&portrait(BEE, BLACK, slant), Outline::default()).unwrap();
    let model = bee_and_melon().with_view("bee", view(2)).unwrap().with_view("bee", view(2)).unwrap();
    assert_eq!(model.objects().collect::<Vec<_>>(), [("bee", 2), ("melon", 1)]);
    assert_eq!(Model::from_bytes(&model.to_bytes()).unwrap(), model);
    assert_eq!(Model::from_bytes(&Model::default().to_bytes()).unwrap().objects().len(), 0);
    assert_eq!(model.clone().without("bee").unwrap(), model.only(["melon"]).unwrap());
    assert_fails(model.only(["wasp"]), "no object named `wasp`; it has `bee`, `melon`");
    assert_fails(model.clone().without("wasp"), "no object named `wasp`");
    assert_fails(model.with_view(" ", view(1)), "empty");
}

#[test]
fn files_with_impossible_values_are_refused() {
    let spoilers: [fn(&mut View); 7] = [
        |view| view.clusters[0].centre = [127; CHANNELS],
        |view| view.pair_distance = 200,
        |view| view.shape.rows = 0,
        |view| view.shares[0] = u32::MAX,
        |view| view.shares.truncate(5),
        |view| view.specificity.fill(0),
        |view| view.clusters.clear(),
    ];
    let sound = learn(&portrait(BEE, BLACK, 1), Outline::default()).unwrap();
    for spoil in spoilers {
        let mut view = sound.clone();
        spoil(&mut view);
        assert_fails(Model::from_bytes(&Model::default().with_view("bee", view).unwrap().to_bytes()), "damaged");
    }
    assert_fails(
        Model::from_bytes(&ModelWriter::default().finish(Format { kind: "objects", version: 2 }, &0)),
        "newer",
    );
}

#[test]
fn a_version_1_file_still_finds_its_object() {
    let model = Model::from_bytes(include_bytes!("../../tests/fixtures/objects-v1.model")).unwrap();
    let place = Rect::new(330, 300, 120, 110);
    assert_finds(&find(&model, FindOptions::default(), &striped(astronaut(), place, BEE, 2)), &[("bee", place)]);
    // A stored view means something only while descriptors stay as they were.
    let named = Classifier::new(&model, &Device::cpu()).unwrap().classify(&portrait(BEE, BLACK, 1)).unwrap().unwrap();
    assert!(named.score > 0.97, "{named:?}");
}

#[test]
fn stored_names_compare_equal_in_any_unicode_form() {
    let stored = include_bytes!("../../tests/fixtures/objects-v1.model");
    let model = Model::from_bytes(&crate::store::with_fields_edited(stored, "bee", "be\u{301}e")).unwrap();
    for name in ["be\u{301}e", "b\u{e9}e"] {
        let only = model.only([name]).unwrap();
        let view = View::clone(only.views().next().unwrap().1);
        assert_eq!(only.objects().next().unwrap().0, "b\u{e9}e");
        assert_eq!(model.clone().with_view(name, view).unwrap(), model);
        assert_eq!(model.clone().without(name).unwrap().objects().len(), model.objects().len() - 1);
    }
}

#[test]
fn every_pair_within_the_distance_is_counted_once() {
    // One colour on each side, one cluster for each, and a count of all pairs by brute force.
    let (columns, rows, split, distance) = (21, 13, 8, 10);
    let picture = paint(plain(2 * columns, 2 * rows, BEE[0]), Rect::new(0, 0, 2 * split as i32, 26), |_, _| BEE[1]);
    let options = LearnOptions { descriptors: vec![Descriptor::Colour], clusters: 2, ..LearnOptions::default() };
    let view = Learner::new(options, &Device::cpu()).unwrap().learn(&picture, Outline::default()).unwrap();
    let label = |index: usize| usize::from((index % columns < split) == (view.clusters[1].centre[1] < 0));
    let mut expected = vec![0; 2 * (bins_for(2) + 1)];
    for (a, b) in (0..columns * rows).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let (across, down) = (2 * (a % columns).abs_diff(b % columns), 2 * (a / columns - b / columns));
        expected[label(a) + label(b)] += u32::from(across * across + down * down <= distance * distance);
    }
    let mut engine = CpuObjects::default();
    engine.describe((&picture).into(), SampleGrid::new(picture.size(), 2)).unwrap();
    let codebook = Codebook { clusters: &view.clusters, channels: view.channels };
    let counts = engine.count_pairs(codebook, &pairs_within(distance as u32), &vec![1; columns * rows]).unwrap();
    assert_eq!(counts, expected);
}

type Answers = (Option<View>, Vec<Found>, Option<VoteMap>, Option<Named>);

/// Learns from `picture`, then searches it and names it with that view and those of `model`.
fn answers(model: &Model, picture: ImageView, outline: Outline, options: &LearnOptions, device: &Device) -> Answers {
    let view = match Learner::new(options.clone(), device).unwrap().learn(picture, outline) {
        Err(Error::InvalidInput(_)) => None,
        view => Some(view.unwrap()),
    };
    let model = view.iter().fold(model.clone(), |model, view| model.with_view("new", view.clone()).unwrap());
    let options = FindOptions { min_score: 0.0, candidates: 3, step: None, vote_map: true };
    let mut finder = Finder::new(&model, options, device).unwrap();
    let found = finder.find(picture).unwrap();
    assert_eq!(finder.timings().device, device.id());
    (view, found, finder.vote_map().cloned(), Classifier::new(&model, device).unwrap().classify(picture).unwrap())
}

#[track_caller]
fn assert_devices_agree(model: &Model, picture: ImageView, outline: Outline, options: &LearnOptions) -> Answers {
    let expected = answers(model, picture, outline, options, &Device::cpu());
    for gpu in gpus() {
        assert_eq!(answers(model, picture, outline, options, &gpu), expected, "{picture:?} on {gpu:?}");
    }
    expected
}

#[test]
fn devices_agree_on_a_photograph() {
    let (photo, face) = (astronaut(), Rect::new(150, 30, 150, 190));
    let (view, found, ..) = assert_devices_agree(&bee_and_melon(), photo.view(), face.into(), &LearnOptions::default());
    assert!(view.is_some() && found[0].name == "new" && found[0].rect.overlap(face) > 0.5, "{found:?}");

    let most = LearnOptions { clusters: 255, pair_distance: 32, alpha: 16.0, rounds: 2, ..LearnOptions::default() };
    let part = photo.view().crop(Rect::new(101, 53, 171, 139)).unwrap();
    assert!(assert_devices_agree(&Model::default(), part, Rect::new(9, 9, 130, 99).into(), &most).0.is_some());
}

#[test]
fn devices_agree_at_awkward_sizes_in_every_format() {
    use PixelFormat::*;
    let options = LearnOptions { clusters: 13, rounds: 3, pair_distance: 7, ..LearnOptions::default() };
    let view = Learner::new(options.clone(), &Device::cpu()).unwrap().learn(&noise(40, 40, Rgb, 9), Outline::default());
    let model = Model::default().with_view("noise", view.unwrap()).unwrap();
    let sizes = AWKWARD_SIZES.into_iter().chain([(1041, 515)]);
    for ((width, height), format) in sizes.zip([Rgb, Bgra, Grey, Rgba, Bgr].into_iter().cycle()) {
        assert_devices_agree(&model, noise(width, height, format, 2).view(), Outline::default(), &options);
    }
}

#[test]
fn tiny_pictures_pass_through_every_kernel() {
    let picture = striped(noise(66, 50, PixelFormat::Rgb, 1), Rect::new(4, 4, 36, 30), BEE, 1);
    let options = LearnOptions { clusters: 3, rounds: 1, pair_distance: 3, ..LearnOptions::default() };
    let (_, found, ..) =
        assert_devices_agree(&Model::default(), picture.view(), Rect::new(4, 4, 36, 30).into(), &options);
    assert!(!found.is_empty());

    let view = Learner::new(options.clone(), &Device::cpu()).unwrap().learn(&picture, Outline::default()).unwrap();
    let model = Model::default().with_view("noise", view).unwrap();
    for (width, height) in [(1, 1), (131, 2), (3, 67)] {
        assert_devices_agree(&model, noise(width, height, PixelFormat::Rgb, 2).view(), Outline::default(), &options);
    }
}

#[test]
fn views_of_any_settings_share_batches_and_a_stop_ends_the_search() {
    let picture = noise(70, 40, PixelFormat::Rgb, 1);
    let model = (0..70).fold(Model::default(), |model, index| {
        let options = LearnOptions { clusters: 2 + index % 7, pair_distance: 2 + index % 3, ..LearnOptions::default() };
        let outline = Rect::new(index as i32 / 2, 0, 8 + index as i32 % 4 * 9, 36).into();
        let view = Learner::new(options, &Device::cpu()).unwrap().learn(&picture, outline).unwrap();
        model.with_view(&index.to_string(), view).unwrap()
    });
    let options = LearnOptions { clusters: 3, rounds: 1, ..LearnOptions::default() };
    assert!(!assert_devices_agree(&model, picture.view(), Outline::default(), &options).1.is_empty());

    let stopped = Device::cpu().with_stop(std::sync::Arc::new(true.into()));
    let found = Finder::new(&model, FindOptions::default(), &stopped).unwrap().find(&picture);
    assert!(matches!(found, Err(Error::Cancelled)));
}

#[test]
fn answers_do_not_depend_on_threads_or_on_earlier_scenes() {
    let (model, photo, outline) = (bee_and_melon(), astronaut(), Rect::new(150, 30, 150, 190).into());
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| answers(&model, photo.view(), outline, &LearnOptions::default(), &Device::cpu()))
    };
    assert_eq!(on(1), on(5));

    let (small, options) = (portrait(MELON, BLACK, 2), FindOptions { min_score: 0.0, ..FindOptions::default() });
    for device in devices() {
        let mut finder = Finder::new(&model, options.clone(), &device).unwrap();
        finder.find(&noise(301, 203, PixelFormat::Rgb, 4)).unwrap();
        assert_eq!(finder.find(&small).unwrap(), find(&model, options.clone(), &small));
    }
}

#[test]
fn a_finder_outlives_a_full_gpu() {
    let (model, small) = (bee_and_melon(), portrait(BEE, BLACK, 2));
    for gpu in cramped_gpus(32) {
        let options = FindOptions { step: Some(1), min_score: 0.0, ..FindOptions::default() };
        let mut finder = Finder::new(&model, options.clone(), &gpu).unwrap();
        assert_ran_out(finder.find(&plain(1400, 1400, BLACK)), &gpu, 32);
        assert_eq!(finder.find(&small).unwrap(), find(&model, options, &small));
    }
}
