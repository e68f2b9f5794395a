use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::*;
use crate::geometry::{Rect, Size};
use crate::pixels::{Image, ImageView, PixelFormat};
use crate::store::{Format, ModelReader, ModelWriter, with_fields_edited};
use crate::testing::{assert_ran_out, cramped_gpus, gpus, noise};
use crate::{Device, Error};

const SIZE: Size = Size::new(23, 27);

fn go_on(_: f64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// A made-up person: blobs that all people share and blobs of their own, moved, lit and grained anew in each view.
fn portrait(person: u64, view: u64, size: Size) -> Image {
    let blobs = |seed: u64, count: usize| {
        let mut rng = fastrand::Rng::with_seed(seed);
        (0..count).map(move |_| [rng.f32(), rng.f32(), if rng.bool() { 40.0 } else { -40.0 }])
    };
    let blobs: Vec<_> = blobs(0, 16).chain(blobs(1 + person, 12)).collect();
    let mut rng = fastrand::Rng::with_seed(1000 + person * 1000 + view);
    let [right, down, gain] = [0.06, 0.06, 0.4].map(|range| (rng.f32() - 0.5) * range);
    let pixels = (0..size.area()).map(|index| {
        let x = ((index % size.width) as f32 + 0.5) / size.width as f32 + right;
        let y = ((index / size.width) as f32 + 0.5) / size.height as f32 + down;
        let bump = |[u, v, height]: &[f32; 3]| height / (1.0 + ((x - u).powi(2) + (y - v).powi(2)) * 60.0).powi(2);
        ((120.0 + blobs.iter().map(bump).sum::<f32>()) * (1.0 + gain) + rng.f32() * 6.0) as u8
    });
    Image::new(size.width, size.height, PixelFormat::Grey, pixels.collect()).unwrap()
}

fn gallery(people: u64, views: u64, size: Size) -> Gallery {
    let mut gallery = Gallery::new(size).unwrap();
    for (person, view) in (0..people).flat_map(|person| (0..views).map(move |view| (person, view))) {
        assert!(gallery.add(&person.to_string(), &portrait(person, view, size)).unwrap());
    }
    gallery
}

fn learned(gallery: Gallery, method: Method, components: usize) -> Model {
    Model::learn(gallery, LearnOptions { method, components, ..LearnOptions::default() }, go_on).unwrap()
}

fn views(pictures: &[Image]) -> Vec<ImageView<'_>> {
    pictures.iter().map(Image::view).collect()
}

fn identify(model: &Model, pictures: &[Image], device: &Device) -> Vec<Match> {
    Recognizer::new(model, Options::default(), device).unwrap().identify(&views(pictures)).unwrap()
}

/// Ten new views of each person, at twice the gallery's size.
fn probes(people: std::ops::Range<u64>) -> Vec<Image> {
    people.flat_map(|person| (50..60).map(move |view| portrait(person, view, Size::new(46, 54)))).collect()
}

fn named_rightly(matches: &[Match]) -> usize {
    matches.iter().enumerate().filter(|(index, found)| found.name() == Some(&(index / 10).to_string())).count()
}

#[test]
fn people_are_named_and_strangers_turned_away() {
    let black = Image::blank(9, 9, PixelFormat::Rgb).unwrap();
    let junk: Vec<_> =
        (0..20).map(|seed| noise(23 + 9 * seed, 27, PixelFormat::Grey, seed as u64)).chain([black]).collect();
    for (method, people) in
        [(Method::Eigen, 1), (Method::Eigen, 2), (Method::Eigen, 8), (Method::Fisher, 2), (Method::Fisher, 8)]
    {
        let model = learned(gallery(people, 5, SIZE), method, 64);
        let named = |pictures: &[Image]| {
            identify(&model, pictures, &Device::cpu()).iter().filter(|found| found.is_known).count()
        };
        let known = named_rightly(&identify(&model, &probes(0..people), &Device::cpu()));
        assert!(known as u64 >= 7 * people, "{model:?} names {known}");
        assert!(named(&probes(20..30)) <= 2, "{model:?} names {} strangers", named(&probes(20..30)));
        assert_eq!(named(&junk), 0, "{model:?}");
    }
}

#[test]
fn both_methods_cope_with_a_shadow() {
    let mut shadowed = probes(0..8);
    for picture in &mut shadowed {
        picture.pixels_mut()[46 * 27..].iter_mut().for_each(|pixel| *pixel = (f32::from(*pixel) * 0.8) as u8);
    }
    let [eigen, fisher] = [Method::Eigen, Method::Fisher]
        .map(|method| named_rightly(&identify(&learned(gallery(8, 5, SIZE), method, 64), &shadowed, &Device::cpu())));
    assert!(eigen >= 70 && fisher >= 70, "{eigen} and {fisher} of 80");
}

#[test]
fn the_threshold_can_be_overridden() {
    let (model, pictures) = (learned(gallery(3, 2, SIZE), Method::Eigen, 16), probes(2..4));
    let with = |threshold: f32| Recognizer::new(&model, Options { threshold: Some(threshold) }, &Device::cpu());
    assert!(with(2.0).unwrap().identify(&views(&pictures)).unwrap().iter().all(|found| found.is_known));
    assert!(with(0.0).unwrap().identify(&views(&pictures)).unwrap().iter().all(|found| !found.is_known));
    assert!([f32::NAN, -1.0].iter().all(|&threshold| matches!(with(threshold), Err(Error::InvalidOption(_)))));
}

#[test]
fn devices_agree_alone_and_together() {
    for (size, people, method, components, count) in [
        (Size::new(31, 17), 30, Method::Eigen, 70, 131),
        (Size::new(4, 5), 9, Method::Fisher, 512, 4200),
        (Size::new(256, 256), 2, Method::Eigen, 1, 7),
    ] {
        let model = learned(gallery(people, 2, size), method, components);
        let mut pictures: Vec<_> = (0..count).map(|index| portrait(index % 40, index / 40, size)).collect();
        let extreme =
            |level: fn(usize) -> u8| Image::new(256, 256, PixelFormat::Grey, (0..1 << 16).map(level).collect());
        pictures.push(extreme(|_| 255).unwrap());
        pictures.push(extreme(|index| if index % 256 < 128 { 0 } else { 255 }).unwrap());
        pictures.push(extreme(|index| if index == 0 { 0 } else { 255 }).unwrap());
        pictures.push(noise(40, 33, PixelFormat::Bgra, 1));
        let mut pictures = views(&pictures);
        pictures.push(pictures[0].crop(Rect::new(1, 1, 3, 3)).unwrap());

        let run = |device: &Device| {
            let mut recognizer = Recognizer::new(&model, Options::default(), device).unwrap();
            assert_eq!(recognizer.identify(&[]).unwrap(), []);
            let (one, all) = (recognizer.identify(&pictures[5..6]).unwrap(), recognizer.identify(&pictures).unwrap());
            assert_eq!(one, all[5..6]);
            assert_eq!(recognizer.timings().device, device.id());
            all
        };
        let expected = run(&Device::cpu());
        for gpu in gpus() {
            assert!(run(&gpu) == expected, "{model:?} on {gpu:?}");
        }
    }
}

#[test]
fn tiny_ties_go_to_the_first_name_on_every_device() {
    let size = Size::new(9, 8);
    let (mut gallery, twin) = (gallery(7, 2, size), [portrait(9, 0, size), portrait(3, 7, size)]);
    assert!(gallery.add("0 twin", &twin[0]).unwrap() && gallery.add("9 twin", &twin[0]).unwrap());
    let model = learned(gallery, Method::Eigen, 8);
    let expected = identify(&model, &twin, &Device::cpu());
    assert_eq!(&*expected[0].nearest, "0 twin");
    for gpu in gpus() {
        assert_eq!(identify(&model, &twin, &gpu), expected);
    }
}

#[test]
fn tiny_batches_agree_at_awkward_sizes() {
    for (size, people, components, count) in [(Size::new(4, 67), 3, 1, 1), (Size::new(65, 4), 13, 65, 3)] {
        let model = learned(gallery(people, 1, size), Method::Eigen, components);
        let pictures: Vec<_> = (0..count).map(|index| portrait(index, 1, size)).collect();
        for gpu in gpus() {
            assert_eq!(identify(&model, &pictures, &gpu), identify(&model, &pictures, &Device::cpu()));
        }
    }
}

#[test]
fn a_recognizer_outlives_a_full_gpu_and_a_stop() {
    let size = Size::new(256, 256);
    let (model, picture) = (learned(gallery(3, 1, size), Method::Eigen, 1), [portrait(1, 1, size)]);
    let (one, many) = (views(&picture), vec![picture[0].view(); 200]);
    let expected = identify(&model, &picture, &Device::cpu());
    for gpu in cramped_gpus(6) {
        let mut recognizer = Recognizer::new(&model, Options::default(), &gpu).unwrap();
        assert_ran_out(recognizer.identify(&many), &gpu, 6);
        assert_eq!(recognizer.identify(&one).unwrap(), expected);
    }
    let stop = Arc::new(AtomicBool::new(true));
    let mut recognizer = Recognizer::new(&model, Options::default(), &Device::cpu().with_stop(stop.clone())).unwrap();
    assert!(matches!(recognizer.identify(&many), Err(Error::Cancelled)));
    stop.store(false, Relaxed);
    assert_eq!(recognizer.identify(&one).unwrap(), expected);
}

#[test]
fn learning_does_not_depend_on_threads_and_can_be_cancelled() {
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| learned(gallery(6, 4, SIZE), Method::Fisher, 24).to_bytes())
    });
    assert!(one == three);
    let stop = |done: f64| if done > 0.5 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    assert!(matches!(Model::learn(gallery(5, 2, SIZE), LearnOptions::default(), stop), Err(Error::Cancelled)));
}

#[test]
fn what_cannot_be_learned_is_refused_with_the_reason() {
    let reason = |gallery: Gallery, method: Method| {
        Model::learn(gallery, LearnOptions { method, jitter: false, ..LearnOptions::default() }, go_on)
            .unwrap_err()
            .to_string()
    };
    assert!(reason(gallery(0, 0, SIZE), Method::Eigen).contains("no pictures"));
    assert!(reason(gallery(1, 1, SIZE), Method::Eigen).contains("only one picture"));
    assert!(reason(gallery(2, 1, SIZE), Method::Eigen).contains("one picture each"));
    assert!(reason(gallery(1, 3, SIZE), Method::Fisher).contains("two people"));

    let (mut same, picture) = (gallery(1, 1, SIZE), portrait(0, 0, SIZE));
    assert!(!same.add("0", &picture).unwrap());
    assert!(same.add("b", &picture).unwrap() && same.add("c", &picture).unwrap());
    assert!(same.add("", &picture).is_err() && same.add("d", &Image::blank(5, 5, PixelFormat::Rgb).unwrap()).is_err());
    assert!(reason(same, Method::Eigen).contains("all the same"));
    assert!(Gallery::new(Size::new(257, 10)).is_err() && Gallery::new(Size::new(10, 0)).is_err());
}

#[test]
fn one_picture_each_is_enough_without_copies() {
    let options = LearnOptions { jitter: false, ..LearnOptions::default() };
    let model = Model::learn(gallery(3, 1, SIZE), options, go_on).unwrap();
    let model = Model::from_bytes(&model.to_bytes()).unwrap();
    assert_eq!(identify(&model, &[portrait(1, 0, SIZE)], &Device::cpu())[0].name(), Some("1"));
}

#[test]
fn one_picture_makes_a_model() {
    let model = learned(gallery(1, 1, SIZE), Method::Eigen, 128);
    assert!(named_rightly(&identify(&model, &probes(0..1), &Device::cpu())) >= 7);
    assert!(identify(&model, &probes(20..30), &Device::cpu()).iter().filter(|it| it.is_known).count() <= 2);
}

#[test]
fn anyone_can_be_removed_without_trace() {
    let model = learned(gallery(3, 2, SIZE), Method::Eigen, 16);
    let fewer = model.without(&["2", "2"], go_on).unwrap();
    assert!(fewer.to_bytes() == learned(gallery(2, 2, SIZE), Method::Eigen, 16).to_bytes());
    assert!(fewer.without(&["2"], go_on).unwrap_err().to_string().contains("no one named \"2\""));

    let empty = Model::from_bytes(&fewer.without(&["0", "1"], go_on).unwrap().to_bytes()).unwrap();
    assert_eq!((empty.gallery().len(), empty.threshold()), (0, None));
    assert!(
        Recognizer::new(&empty, Options::default(), &Device::cpu()).is_err_and(|e| e.to_string().contains("too small"))
    );
}

#[test]
fn the_sheet_starts_with_the_mean_face() {
    let sheet = learned(gallery(4, 2, Size::new(92, 112)), Method::Fisher, 8).eigenfaces(100).unwrap();
    assert_eq!(sheet.size(), Size::new(4 * 96 + 4, 120));
    let mut cells = Gallery::new(Size::new(23, 28)).unwrap();
    for cell in 0..4 {
        cells.add(&cell.to_string(), sheet.view().crop(Rect::new(4 + 96 * cell, 4, 92, 112)).unwrap()).unwrap();
    }
    assert_eq!(&*identify(&learned(cells, Method::Eigen, 8), &probes(0..1), &Device::cpu())[0].nearest, "0");
}

const FIRST_FIXTURE: &[u8] = include_bytes!("../../tests/fixtures/faces-v1.model");
const FIXTURE: &[u8] = include_bytes!("../../tests/fixtures/faces-v2.model");

#[test]
fn every_format_opens_whole_and_turns_strangers_away() {
    let first = ModelReader::new(FIRST_FIXTURE, Format { kind: "faces", version: 1 }).unwrap();
    for (bytes, is_migrated) in [(FIRST_FIXTURE, true), (FIXTURE, false)] {
        let model = Model::from_bytes(bytes).unwrap();
        assert_eq!(model.is_migrated(), is_migrated);
        assert_eq!(model.gallery().people().collect::<Vec<_>>(), [("0", 3), ("1", 3), ("2", 3)]);
        let pictures = ["0", "1", "2"].map(|name| model.gallery().pictures(name)).into_iter().flatten();
        let pixels: Vec<u8> = pictures.flat_map(|picture| picture.to_image().into_pixels()).collect();
        assert!(pixels == first.array::<u8>("pictures").unwrap());
        let options = &first.fields::<serde_json::Value>().unwrap()["options"];
        assert_eq!(serde_json::to_value(model.options()).unwrap(), *options);

        assert!(named_rightly(&identify(&model, &probes(0..3), &Device::cpu())) >= 25);
        assert!(identify(&model, &probes(20..40), &Device::cpu()).iter().filter(|it| it.is_known).count() <= 4);
        let afresh = Model::learn(model.gallery().clone(), model.options().clone(), go_on).unwrap();
        assert!(model.to_bytes() == if is_migrated { afresh.to_bytes() } else { bytes.to_vec() });
    }
}

#[test]
fn stored_names_compare_equal_in_any_unicode_form() {
    const APART: &str = "e\u{301}";
    const JOINED: &str = "\u{e9}";
    let probes = probes(0..3);
    let before = identify(&Model::from_bytes(FIRST_FIXTURE).unwrap(), &probes, &Device::cpu());
    // Composing the first name moves it to the end, or merges it with the last.
    for (last, people) in [("g", &[("f", 3), ("g", 3), (JOINED, 3)][..]), (JOINED, &[("f", 3), (JOINED, 6)])] {
        let names = serde_json::to_string(&[APART, "f", last]).unwrap();
        let renamed = |fixture| Model::from_bytes(&with_fields_edited(fixture, r#"["0","1","2"]"#, &names));
        assert!(renamed(FIXTURE).is_err(), "the second format has only composed names");
        let model = renamed(FIRST_FIXTURE).unwrap();
        let model = Model::from_bytes(&model.to_bytes()).unwrap();
        assert_eq!(model.gallery().people().collect::<Vec<_>>(), people);
        for (after, before) in identify(&model, &probes, &Device::cpu()).iter().zip(&before) {
            let expected = [JOINED, "f", last][before.nearest.parse::<usize>().unwrap()];
            assert_eq!(&*after.nearest, expected);
        }
        assert_eq!(model.without(&[APART, JOINED], go_on).unwrap().gallery().people().len(), people.len() - 1);
    }
}

#[test]
fn a_well_formed_file_with_wrong_content_is_refused() {
    struct Content {
        fields: serde_json::Value,
        views: Vec<u32>,
        basis: Vec<i8>,
        metric: Vec<f32>,
        codes: Vec<i16>,
    }
    let format = Format { kind: "faces", version: 2 };
    let file = ModelReader::new(FIXTURE, format).unwrap();
    let (pictures, mean) = (file.array::<u8>("pictures").unwrap(), file.array::<i8>("mean").unwrap());
    let scales = file.array::<f32>("scales").unwrap();
    let changed = |change: fn(&mut Content)| {
        let mut content = Content {
            fields: file.fields().unwrap(),
            views: file.array("views").unwrap(),
            basis: file.array("basis").unwrap(),
            metric: file.array("metric").unwrap(),
            codes: file.array("codes").unwrap(),
        };
        change(&mut content);
        let writer = ModelWriter::default().array("pictures", &pictures).array("mean", &mean).array("scales", &scales);
        let writer = writer.array("views", &content.views).array("basis", &content.basis);
        let writer = writer.array("metric", &content.metric).array("codes", &content.codes);
        Model::from_bytes(&writer.finish(format, &content.fields))
    };
    assert!(changed(|_| ()).is_ok());
    let changes: [fn(&mut Content); 11] = [
        |content| content.fields["size"][0] = u64::MAX.into(),
        |content| content.fields["names"][1] = "0".into(),
        |content| content.fields["options"]["components"] = 0.into(),
        |content| content.fields["learned"]["threshold"] = (-1).into(),
        |content| content.views[0] = u32::MAX,
        |content| content.basis[0] = -128,
        |content| content.basis.truncate(5),
        |content| content.metric[0] = f32::NAN,
        |content| content.metric.clear(),
        |content| content.codes[0] = i16::MAX,
        |content| content.codes.truncate(2),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        assert!(matches!(changed(change), Err(Error::InvalidFile { .. })), "change {index}");
    }
}
