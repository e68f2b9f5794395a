//! `kestrel faces`.

use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::{Image, PixelFormat};
use serde_json::{Value, json};

use crate::support::{Outcome, Sandbox, astronaut, has_ffmpeg, has_opencl};
use crate::weights::has_weights;

const SIDE: usize = 160;

/// A made-up person: the astronaut, with that person's own smooth marks, at a place and size that depend on `view`.
fn photo(person: usize, view: usize) -> Image {
    static ASTRONAUT: std::sync::LazyLock<Image> = std::sync::LazyLock::new(astronaut);
    let scale = 1.15 + 0.05 * (view % 4) as f64;
    let pixels = (0..SIDE * SIDE).map(|index| {
        let x = ((index % SIDE) as f64 - 72.0 - (view * 5 % 16) as f64) * scale;
        let y = ((index / SIDE) as f64 - 74.0 - (view * 3 % 11) as f64) * scale;
        let green = ASTRONAUT.pixels()[3 * (512 * (y + 114.0) as usize + (x + 224.0) as usize) + 1];
        let angle = person as f64 * 0.8;
        let marks = ((x * angle.cos() + y * angle.sin()) / (4.0 + person as f64 * 0.5)).sin();
        (f64::from(green) * (0.85 + 0.15 * marks)) as u8
    });
    Image::new(SIDE, SIDE, PixelFormat::Grey, pixels.collect()).unwrap()
}

fn crop(person: usize, view: usize) -> Image {
    let rect = Rect::new(32 + (view * 5 % 16) as i32, 18 + (view * 3 % 11) as i32, 80, 100);
    photo(person, view).view().crop(rect).unwrap().to_image()
}

fn one_above_another(top: &Image, bottom: &Image) -> Image {
    Image::new(SIDE, 2 * SIDE, PixelFormat::Grey, [top.pixels(), bottom.pixels()].concat()).unwrap()
}

fn names(record: &Value) -> Vec<Value> {
    let mut faces = record["faces"].as_array().unwrap().clone();
    faces.sort_by_key(|face| face["box"][1].as_i64());
    faces.iter().map(|face| face["name"].clone()).collect()
}

/// A sandbox with crops in `crops/0` and so on.
fn with_crops(people: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    (0..people)
        .for_each(|person| sandbox.save_frames(&format!("crops/{person}"), (0..3).map(|view| crop(person, view))));
    sandbox
}

fn listed(sandbox: &Sandbox) -> Vec<Value> {
    sandbox.records("faces list --model m").iter().map(|person| person["name"].clone()).collect()
}

#[test]
fn people_enrolled_from_photos_are_named_in_a_video() {
    let sandbox = Sandbox::new();
    for (person, name) in ["Zoë \"Z\" O'Neil", "Борис", "李 100%"].iter().enumerate() {
        sandbox.save_frames(&format!("people/{name}"), (0..5).map(|view| photo(person, view)));
    }
    sandbox.save("people/Борис/nobody.png", &Image::blank(90, 90, PixelFormat::Rgb).unwrap());
    sandbox.save("people/Борис/pair.png", &one_above_another(&photo(1, 0), &photo(2, 0)));
    let enrolment = sandbox.run("faces enroll people --model m --components 32 --json");
    let enrolment =
        enrolment.expect(1, "nobody.png: not enrolled: no face").expect(1, "pair.png: not enrolled: 2 faces");
    assert_eq!(enrolment.records()[1], json!({"name": "Борис", "views": 5, "added": 5}));

    let frames = || (6..10).map(|view| one_above_another(&photo(1, view), &photo(3, view)));
    sandbox.save_frames("frames", frames());
    let on_cpu = sandbox.records("faces identify frames --model m --device cpu");
    assert!(on_cpu.iter().all(|record| names(record) == [json!("Борис"), Value::Null]), "{on_cpu:?}");
    if has_opencl() {
        let crops = "faces identify frames --model m --cropped --device";
        assert_eq!(sandbox.records(&format!("{crops} opencl,cpu")), sandbox.records(&format!("{crops} cpu")));
    }
    if has_ffmpeg() {
        sandbox.save_video("clip.mp4", frames());
        let records = sandbox.records("faces identify clip.mp4 --model m -o named.mp4");
        assert_eq!(records.iter().map(names).collect::<Vec<_>>(), vec![[json!("Борис"), Value::Null]; 4]);
        let drawn = sandbox.load_video("named.mp4");
        let is_green = |pixel: &[u8]| pixel[1].saturating_sub(pixel[0]) > 100;
        assert_eq!(drawn.iter().filter(|frame| frame.picture.colour().pixels().chunks(3).any(is_green)).count(), 4);
    }
}

#[test]
fn people_enrolled_with_one_detector_are_named_with_either() {
    if !has_weights() {
        return;
    }
    let sandbox = Sandbox::new();
    for person in 0..3 {
        sandbox.save_frames(&format!("people/{person}"), (0..5).map(|view| photo(person, view)));
    }
    sandbox.save("pair.png", &one_above_another(&photo(2, 6), &photo(0, 7)));
    for enrolling in ["face", "yunet"] {
        sandbox
            .records(&format!("faces enroll people --model {enrolling}.model --components 32 --detector {enrolling}"));
        for naming in ["face", "yunet"] {
            let line = format!("faces identify pair.png --model {enrolling}.model --threshold 2 --detector {naming}");
            assert_eq!(names(&sandbox.records(&line)[0]), ["2", "0"], "{line}");
        }
    }
}

#[test]
fn the_network_finds_a_face_that_fills_a_large_photo() {
    if !has_weights() {
        return;
    }
    let (sandbox, small) = (Sandbox::new(), photo(0, 0));
    let pixels = (0..1280 * 1280).map(|index| small.pixels()[index / 1280 / 8 * SIDE + index % 1280 / 8]);
    sandbox.save("large.bmp", &Image::new(1280, 1280, PixelFormat::Grey, pixels.collect()).unwrap());
    sandbox.save("small.bmp", &small);
    sandbox.records("faces enroll large.bmp --name ann --detector yunet --model m");
    let records = sandbox.records("faces identify small.bmp large.bmp --detector yunet --model m");
    assert_eq!(records.iter().map(names).collect::<Vec<_>>(), [["ann"], ["ann"]]);
}

#[test]
fn boxes_pick_people_from_a_group_and_a_sheet_shows_them() {
    let sandbox = Sandbox::new();
    sandbox.save("pair.png", &one_above_another(&photo(0, 0), &photo(2, 0)));
    sandbox.run("faces enroll pair.png --name ann --model m").expect(1, "2 faces were found");
    sandbox.records("faces enroll pair.png --name ann --box 0,0,160,160 --model m");
    sandbox.records("faces enroll pair.png --name bob --box 30,190,90,100 --model m --sheet new/sheet.png");
    assert_eq!(names(&sandbox.records("faces identify pair.png --model m")[0]), ["ann", "bob"]);

    sandbox.records("faces list --model m --sheet again.png");
    let sheet = sandbox.load("new/sheet.png");
    assert!(sheet == sandbox.load("again.png"));
    for (cell, name) in [(0, "ann"), (1, "bob")] {
        sandbox.save("cell.png", &sheet.view().crop(Rect::new(4 + 96 * cell, 4, 92, 112)).unwrap().to_image());
        assert_eq!(sandbox.records("faces identify cell.png --cropped --model m")[0]["faces"][0]["nearest"], name);
    }
}

#[test]
fn a_model_of_the_first_format_is_read_as_it_is_until_it_is_upgraded() {
    let (sandbox, old) = (Sandbox::new(), include_bytes!("../../../vision/tests/fixtures/faces-v1.model"));
    std::fs::write(sandbox.path("m"), old).unwrap();
    let before = sandbox.run("faces list --model m").expect(0, "faces upgrade").stdout;
    assert!(std::fs::read(sandbox.path("m")).unwrap() == old);
    sandbox.records("faces upgrade --model m");
    let after = sandbox.run("faces list --model m").expect(0, "3 people in 9 pictures");
    assert!(after.stdout == before && !after.stderr.contains("upgrade"));
}

#[test]
fn people_are_added_listed_and_removed() {
    let sandbox = with_crops(3);
    sandbox.records("faces enroll crops/0 --name ann --cropped --model m --components 16");
    sandbox.records("faces enroll crops/1/0.bmp crops/1/1.bmp --name bob --cropped --model m");
    let again = sandbox.records("faces enroll crops/1 --name bob --cropped --model m --method fisher");
    assert_eq!(again, [json!({"name": "bob", "views": 3, "added": 1})]);
    assert_eq!(listed(&sandbox), ["ann", "bob"]);

    sandbox.save("black.png", &Image::blank(50, 70, PixelFormat::Grey).unwrap());
    let records = sandbox.records("faces identify crops/1/2.bmp black.png --cropped --model m");
    assert_eq!([names(&records[0]), names(&records[1])], [[json!("bob")], [Value::Null]]);
    assert_eq!(records[1]["faces"][0]["box"], json!([0, 0, 50, 70]));
    assert!(names(&sandbox.records("faces identify black.png --cropped --model m --threshold 2")[0])[0].is_string());
    sandbox.records("faces export --model m -o sheet.png");
    assert_eq!(sandbox.load("sheet.png").width(), 2 * 96 + 4);

    sandbox.run("faces remove ann eve --model m").expect(1, "m: the model has no one named \"eve\"");
    assert_eq!(sandbox.records("faces remove ann --model m"), [json!({"name": "ann", "views": 3})]);
    assert_eq!(listed(&sandbox), ["bob"]);
    sandbox.run("faces identify black.png --model m").expect(1, "m: the gallery is too small");
}

#[test]
fn a_name_is_the_same_however_its_accent_is_stored() {
    let sandbox = with_crops(3);
    std::fs::rename(sandbox.path("crops/0"), sandbox.path("crops/Rene\u{301}e")).unwrap();
    sandbox.records("faces enroll crops --cropped --model m --components 8 --method FISHER");
    let again = sandbox.records("faces enroll crops/Rene\u{301}e --name Ren\u{e9}e --cropped --model m");
    assert_eq!(again, [json!({"name": "Ren\u{e9}e", "views": 3, "added": 0})]);
    assert_eq!(sandbox.records("faces remove Rene\u{301}e --model m"), [json!({"name": "Ren\u{e9}e", "views": 3})]);
    assert_eq!(listed(&sandbox), ["1", "2"]);
}

#[test]
fn a_model_is_never_saved_over_a_file_of_another_kind() {
    let sandbox = with_crops(4);
    sandbox.records("faces enroll crops --cropped --model m.vec --components 8");
    let model = std::fs::read(sandbox.path("m.vec")).unwrap();
    for line in [
        "objects learn head crops/0/0.bmp --model m.vec",
        "track crops/0 --box 10,10,50,50 --save m.vec",
        "train --positives crops --backgrounds crops -o m.vec",
        "train --positives crops --backgrounds crops -o a.xml --checkpoint m.vec",
        "train --positives crops --backgrounds crops -o a.xml --save-positives m.vec",
    ] {
        sandbox.run(line).expect(1, "m.vec: this ");
        assert!(std::fs::read(sandbox.path("m.vec")).unwrap() == model, "{line}");
    }
}

#[test]
fn enrolments_at_once_lose_nothing() {
    let sandbox = with_crops(4);
    let start = |person: usize| {
        let line = format!("faces enroll crops/{person} --name {person} --cropped --model m --components 8");
        sandbox.command(line.split(' ')).spawn().unwrap()
    };
    for child in [0, 1, 2, 3].map(start) {
        Outcome::from(child.wait_with_output().unwrap()).expect(0, "");
    }
    assert_eq!(listed(&sandbox), ["0", "1", "2", "3"]);
}

#[test]
fn a_failed_enrolment_changes_nothing() {
    let sandbox = with_crops(1);
    sandbox.run("faces enroll crops/0 --name ann --cropped --model m --method fisher").expect(1, "two people");
    assert!(!sandbox.path("m").exists());
    sandbox.records("faces enroll crops --cropped --model m --components 8");
    let model = std::fs::read(sandbox.path("m")).unwrap();
    std::fs::write(sandbox.path("broken.png"), "no picture").unwrap();
    for (line, status, message) in [
        ("broken.png --name bob", 1, "broken.png"),
        ("crops --method fisher", 1, "at least two people"),
        ("crops/0 --name bob --box 500,0,50,50", 1, "outside the picture"),
        ("crops/0 --name bob --box 0,0,50,50 --box 0,0,60,60", 2, "2 boxes for 3 pictures"),
        ("crops --box 0,0,50,50", 2, "--name"),
        ("crops/0/1.bmp --name bob --sheet crops/0/1.bmp", 2, "1.bmp"),
        ("crops/0", 2, "--name"),
        ("crops --name=", 2, "empty"),
        ("crops --components 0", 2, "components"),
    ] {
        sandbox.run(&format!("faces enroll {line} --cropped --model m")).expect(status, message);
        assert!(std::fs::read(sandbox.path("m")).unwrap() == model, "{line}");
    }
    sandbox.run("faces enroll crops --cropped --model new.png --sheet new.png").expect(2, "two outputs");
    sandbox.run("faces identify crops --model m --threshold nan").expect(2, "threshold");

    let newer = model.windows(12).position(|text| text == br#"\"version\":"#).unwrap() + 12;
    let newer = [&model[..newer], b"9", &model[newer + 1..]].concat();
    for (bytes, message) in [(&model[..model.len() - 1], "bad: the model file is damaged"), (&newer, "newer")] {
        std::fs::write(sandbox.path("bad"), bytes).unwrap();
        for action in ["enroll crops --cropped", "identify crops", "list", "upgrade", "remove 0", "export -o sheet.png"]
        {
            sandbox.run(&format!("faces {action} --model bad")).expect(1, message);
        }
        assert!(std::fs::read(sandbox.path("bad")).unwrap() == bytes);
    }
}
