//! Tests of the way from labelled photos to a detector, and from detections back to labels.

use std::fs;

use kestrel_cv::geometry::{Rect, Size};
use kestrel_cv::pixels::{Image, resize};
use serde_json::json;

use crate::support::{Sandbox, astronaut};

const PHOTO: Size = Size::new(96, 80);
const HOG: &str = "--features HOG --jitter 2";

/// A view of one face, and its box.
fn view(photo: &Image, index: i32) -> (Image, Rect) {
    let part = Rect { x: index % 8 * 5, y: index / 8 * 3, ..PHOTO.into() };
    (photo.view().crop(part).unwrap().to_image(), Rect::new(58 - part.x, 22 - part.y, 33, 33))
}

fn small_photo() -> Image {
    resize(&astronaut(), Size::new(171, 171), &kestrel_cv::Device::cpu()).unwrap()
}

fn voc(size: Size, rect: Rect) -> String {
    let corners = [("xmin", rect.x + 1), ("ymin", rect.y + 1), ("xmax", rect.right()), ("ymax", rect.bottom())];
    let corners = corners.map(|(name, value)| format!("<{name}>{value}</{name}>")).concat();
    let size = format!("<size><width>{}</width><height>{}</height></size>", size.width, size.height);
    format!("<annotation>{size}\n<object><name>face</name><bndbox>{corners}</bndbox></object></annotation>")
}

/// The same 40 photos in `voc`, `yolo` and `coco`. Those of `yolo` have a second class.
fn with_photos() -> Sandbox {
    let (sandbox, photo, mut images, mut annotations) = (Sandbox::new(), small_photo(), Vec::new(), Vec::new());
    for index in 0..40 {
        let (picture, rect) = view(&photo, index);
        ["voc", "yolo/images", "coco"]
            .iter()
            .for_each(|folder| sandbox.save(&format!("{folder}/{index}.bmp"), &picture));
        fs::write(sandbox.path(format!("voc/{index}.xml")), voc(PHOTO, rect)).unwrap();
        let [x, y, width, height] = <[i32; 4]>::from(rect).map(f64::from);
        let shares = [(x + width / 2.0) / 96.0, (y + height / 2.0) / 80.0, width / 96.0, height / 80.0];
        let line = format!("1 {}\n0 .1 .1 .1 .1\n", shares.map(|share| format!("{share:.6}")).join(" "));
        fs::write(sandbox.path(format!("yolo/labels/{index}.txt")), line).unwrap();
        images.push(json!({"id": index, "file_name": format!("{index}.bmp"), "width": 96, "height": 80}));
        annotations.push(json!({"image_id": index, "category_id": 1, "bbox": [x, y, width, height]}));
    }
    fs::write(sandbox.path("yolo/data.yaml"), "train: ../images\nnames: [flag, face]\n").unwrap();
    fs::write(sandbox.path("coco/l.json"), json!({"images": images, "annotations": annotations}).to_string()).unwrap();
    sandbox
}

#[test]
fn every_format_trains_the_same_model_whose_detections_are_labels_again() {
    let sandbox = with_photos();
    let held_aside = "in 6 photos held aside, it finds 6 of 6 objects, with 0 false detections";
    sandbox.run(&format!("train --labels voc -o out/a.model {HOG}")).expect(0, held_aside);
    for labels in ["yolo/data.yaml --class Face", "coco/l.json --threads 1"] {
        sandbox.records(&format!("train --labels {labels} -o b.model {HOG}"));
        assert_eq!(
            fs::read(sandbox.path("b.model")).unwrap(),
            fs::read(sandbox.path("out/a.model")).unwrap(),
            "{labels}"
        );
    }
    let record = &sandbox.records("evaluate yolo/labels --class face --detector b.model --overlap 0.7")[0];
    assert_eq!((&record["min_score"], &record["average_precision"]), (&json!(-1.0), &json!(1.0)));

    let detect = "detect yolo/images --detector b.model --save-labels";
    sandbox.run(&format!("{detect} yolo/labels --label-format yolo")).expect(1, "0.txt: this file exists");
    for (flags, labels) in
        [("found", "found"), ("a.json", "a.json"), ("yolo/labels --label-format yolo --overwrite", "yolo")]
    {
        sandbox.run(&format!("{detect} {flags}")).expect(0, "wrote 40 boxes");
        let outcome = sandbox.run(&format!("evaluate {labels} --detector b.model --overlap 0.99"));
        outcome.expect(0, "with --min-score 0, it finds 40 of 40 objects, with 0 false detections");
    }
    sandbox.run(&format!("{detect} a.csv")).expect(0, "csv format");
    assert_eq!(fs::read_to_string(sandbox.path("a.csv")).unwrap().lines().count(), 41);
}

#[test]
fn a_cascade_is_trained_and_a_data_sets_own_test_photos_are_held_aside() {
    let sandbox = with_photos();
    for (index, suffix) in (0..40).flat_map(|index| [(index, "bmp"), (index, "xml")]) {
        let split = if index % 10 == 0 { "valid" } else { "train" };
        let name = format!("{index}.{suffix}");
        fs::rename(sandbox.path(format!("voc/{name}")), sandbox.path(format!("set/{split}/{name}"))).unwrap();
    }
    let line = "train --labels set --jitter 8 --negatives 200 --max-features 500 --stages 8 -o a.xml";
    sandbox.run(line).expect(0, "36 objects in 36 photos, at 24x24").expect(0, "4 photos held aside, it finds 4 of 4");
    let outcome = sandbox.run("evaluate set --detector a.xml --json").expect(0, "36 pictures that it has for training");
    assert_eq!(outcome.records()[0]["found"], 4);
}

#[test]
fn bad_labels_and_flags_are_refused_before_training() {
    let sandbox = with_photos();
    fs::write(sandbox.path("voc/37.xml"), voc(PHOTO, Rect::new(99, 0, 9, 9))).unwrap();
    fs::write(sandbox.path("few.txt"), "voc/0.bmp 1 58 22 33 33").unwrap();
    sandbox.save("plain/a.bmp", &small_photo());
    for (flags, status, message) in [
        ("--labels voc -o a", 1, "37.xml: line 2: the box 99,0,9,9 is outside the 96x80 picture"),
        ("--labels yolo -o a", 2, "several classes, so name one: `face` (40), `flag` (40)"),
        ("--labels few.txt -o a", 1, "too few labelled objects"),
        ("--labels plain -o a", 1, "plain: its pictures have no labels"),
        ("--labels voc -o voc/3.xml --features hog", 2, "overwrite an input"),
        ("--labels coco -o few.txt --features hog", 1, "is not a HOG model"),
        ("--labels coco -o a --features hog --stages 3", 2, "are for a cascade"),
        ("--labels coco -o a --holdout 0.9", 2, "0 to 0.5"),
        ("--labels coco -o a --invert", 2, "cannot be used with"),
        ("--positives voc --backgrounds plain -o a --features hog", 2, "--labels"),
    ] {
        assert_eq!(sandbox.run(&format!("train {flags}")).expect(status, message).stdout, "");
    }
}

#[test]
fn labels_of_a_photo_stored_on_its_side_are_turned_and_mistakes_are_drawn() {
    let (sandbox, photo) = (Sandbox::new(), astronaut());
    let upright = photo.view().crop(Rect::new(100, 0, 300, 200)).unwrap();
    let stored = (0..300).rev().flat_map(|x| upright.rows().flat_map(move |row| row[3 * x..][..3].to_vec()));
    sandbox.save("set/a.jpg", &Image::new(200, 300, photo.format(), stored.collect()).unwrap());
    let mut jpeg = fs::read(sandbox.path("set/a.jpg")).unwrap();
    let turn_right = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    jpeg.splice(2..2, *turn_right);
    fs::write(sandbox.path("set/a.jpg"), jpeg).unwrap();

    let count = |colour: [u8; 3]| sandbox.load("sheet.png").pixels().chunks(3).filter(|pixel| *pixel == colour).count();
    let mut marked = Vec::new();
    for (size, rect, outcome) in [
        (Size::new(300, 200), Rect::new(75, 65, 98, 98), "finds 1 of 1 object, with 0 false"),
        (Size::new(200, 300), Rect::new(65, 127, 98, 98), "finds 1 of 1 object, with 0 false"),
        (Size::new(200, 300), Rect::new(65, 10, 98, 98), "finds 0 of 1 object, with 1 false"),
    ] {
        fs::write(sandbox.path("set/a.xml"), voc(size, rect)).unwrap();
        sandbox.run("evaluate set --overlap 0.7 --min-size 60 --sheet sheet.png").expect(0, outcome);
        marked.push([count(kestrel_media::Colour::YELLOW.0), count([255, 70, 70])]);
    }
    assert!((0..2).all(|kind| marked[2][kind] > marked[1][kind] + 400), "{marked:?}");
}

#[test]
fn the_people_detector_takes_its_own_flags() {
    let sandbox = Sandbox::new();
    sandbox.save("a.bmp", &small_photo());
    let records = sandbox.records("detect a.bmp --detector People --min-score=-3 --scale-factor 1.2 --max-size 50x120");
    let found = records[0]["detections"].as_array().unwrap();
    assert!(
        !found.is_empty() && found.iter().all(|it| it["box"][3].as_i64() <= Some(120) && it["neighbors"].is_null())
    );
    sandbox.run("detect a.bmp --detector people --min-neighbors 2").expect(2, "for a cascade");
    sandbox.run("detect a.bmp --detector people --scale-factor 1").expect(2, "above 1");
}
