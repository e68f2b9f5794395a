//! Tests of the command: objects.

use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::{Image, PixelFormat};
use serde_json::{Value, json};

use crate::support::{Outcome, Sandbox, astronaut, has_ffmpeg, has_opencl};

const BEE: [[u8; 3]; 2] = [[240, 200, 20], [30, 60, 170]];
const MELON: [[u8; 3]; 2] = [[30, 170, 60], [200, 40, 170]];
const PLACE: Rect = Rect::new(330, 300, 120, 110);

fn striped(mut picture: Image, rect: Rect, colours: [[u8; 3]; 2]) -> Image {
    let width = picture.width();
    for (x, y) in (rect.y..rect.bottom()).flat_map(|y| (rect.x..rect.right()).map(move |x| (x as usize, y as usize))) {
        picture.pixels_mut()[(y * width + x) * 3..][..3].copy_from_slice(&colours[(x + y / 3) / 9 % 2]);
    }
    picture
}

fn black(width: usize, height: usize) -> Image {
    Image::blank(width, height, PixelFormat::Rgb).unwrap()
}

/// `bee.png` and `melon.png` on black, learnt into `m.model`, and `scene.png` with the bee at [`PLACE`].
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.save("scene.png", &striped(astronaut(), PLACE, BEE));
    for (name, colours) in [("bee", BEE), ("melon", MELON)] {
        sandbox.save(&format!("{name}.png"), &striped(black(120, 96), Rect::new(20, 16, 80, 64), colours));
        sandbox.records(&format!("objects learn {name} {name}.png --model m.model"));
    }
    sandbox
}

#[track_caller]
fn assert_finds_bee(record: &Value, place: Rect) {
    let [found] = &record["objects"].as_array().unwrap()[..] else { panic!("{record}") };
    let [x, y, width, height] = serde_json::from_value(found["box"].clone()).unwrap();
    assert!(found["name"] == "bee" && Rect::new(x, y, width, height).overlap(place) > 0.6, "{record}");
}

fn names(sandbox: &Sandbox, model: &str) -> Value {
    sandbox
        .records(&format!("objects list --model {model}"))
        .iter()
        .map(|it| json!([it["name"], it["views"]]))
        .collect()
}

#[test]
fn objects_are_learnt_found_named_listed_and_removed() {
    let sandbox = sandbox();
    assert_finds_bee(&sandbox.records("objects find scene.png --model m.model")[0], PLACE);
    assert_eq!(sandbox.records("objects find scene.png --model m.model --object melon")[0]["objects"], json!([]));
    let named = sandbox.records("objects classify melon.png bee.png --model m.model");
    assert_eq!([&named[0]["name"], &named[1]["name"]], ["melon", "bee"]);
    assert!(sandbox.run("objects find scene.png --model m.model").expect(0, "").stdout.contains("bee"));

    assert_eq!(sandbox.records("objects learn bee scene.png --box 330,300,120,110 --model m.model")[0]["views"], 2);
    assert_eq!(names(&sandbox, "m.model"), json!([["bee", 2], ["melon", 1]]));
    assert_eq!(sandbox.records("objects remove bee bee --model m.model").len(), 1);
    assert_eq!(names(&sandbox, "m.model"), json!([["melon", 1]]));
    sandbox.records("objects remove melon --model m.model");
    sandbox.run("objects classify bee.png --model m.model").expect(1, "m.model: the model has no objects");
}

#[test]
fn a_mask_marks_the_object_in_a_folder_of_pictures() {
    let (sandbox, place) = (sandbox(), Rect::new(40, 60, 90, 90));
    sandbox.save("views/1.png", &striped(astronaut(), place, BEE));
    sandbox.save("views/2.png", &striped(astronaut(), place, [BEE[1], BEE[0]]));
    sandbox.save("mask.png", &striped(black(512, 512), place, [[255; 3]; 2]));
    assert_eq!(sandbox.records("objects learn bee views --mask mask.png --model new/b.model")[0]["views"], 2);
    assert_finds_bee(&sandbox.records("objects find scene.png --model new/b.model")[0], PLACE);
    sandbox.run("objects learn bee bee.png --mask mask.png --mask mask.png --model m.model").expect(2, "2 masks");
}

#[test]
fn the_output_shows_the_votes_and_changes_no_result() {
    let sandbox = sandbox();
    let drawn = sandbox.records("objects find scene.png --model m.model -o out.png");
    assert_eq!(drawn, sandbox.records("objects find scene.png --model m.model"));
    let output = sandbox.load("out.png");
    let heat = |x: usize, y: usize| i32::from(output.view().row(y)[3 * x]) - i32::from(output.view().row(y)[3 * x + 2]);
    assert!(heat(390, 355) > 50 && heat(100, 60) < 20, "{} and {}", heat(390, 355), heat(100, 60));
}

#[test]
fn an_object_is_followed_through_a_video() {
    if has_ffmpeg() {
        let (sandbox, place) = (sandbox(), |frame: i32| Rect { x: 100 * frame + 40, ..PLACE });
        sandbox.save_video("in.mkv", (0..3).map(|frame| striped(astronaut(), place(frame), BEE)));
        let records = sandbox.records("objects find in.mkv --model m.model -o out.mkv");
        for (frame, record) in (0..3).zip(&records) {
            // Any part of the stripes looks like the whole, so the box may be just a part.
            let [x, y, width, height]: [i32; 4] = serde_json::from_value(record["objects"][0]["box"].clone()).unwrap();
            assert!(Rect::new(x + width / 2, y + height / 2, 1, 1).intersection(place(frame)).is_some(), "{record}");
        }
        assert_eq!(records.len(), 3);
        assert_eq!(sandbox.load_video("out.mkv").len(), 3);
    }
}

#[test]
fn a_failure_names_its_cause_and_leaves_the_model_as_it_was() {
    let sandbox = sandbox();
    let before = std::fs::read(sandbox.path("m.model")).unwrap();
    sandbox.save("black.png", &black(120, 96));
    for (line, status, cause) in [
        ("learn x bee.png --mask black.png", 1, "bee.png with the mask black.png: the mask is empty"),
        ("learn x bee.png --mask scene.png", 1, "the mask is 512x512"),
        ("learn x bee.png --box -500,0,20,20", 1, "bee.png: the box -500,0,20,20 is outside"),
        ("learn x bee.png black.png", 1, "black.png: there is no object"),
        ("learn x bee.png missing.png", 1, "missing.png"),
        ("learn x bee.png --clusters 0", 2, "clusters"),
        ("learn x bee.png --descriptors colour,edges", 2, "`edges` is not one of colour, brightness"),
        ("find scene.png --min-score 2", 2, "minimum score"),
        ("find scene.png --object wasp", 1, "m.model: the model has no object named `wasp`"),
        ("remove bee wasp", 1, "no object named `wasp`"),
    ] {
        sandbox.run(&format!("objects {line} --model m.model")).expect(status, cause);
        assert_eq!(std::fs::read(sandbox.path("m.model")).unwrap(), before, "{line}");
    }
    sandbox.run("objects learn x bee.png --model bee.png").expect(2, "overwrite an input");

    let damaged = &before[..before.len() - 9];
    std::fs::write(sandbox.path("bad.model"), damaged).unwrap();
    for line in ["learn x bee.png", "find scene.png", "classify bee.png", "list", "remove bee"] {
        sandbox.run(&format!("objects {line} --model bad.model")).expect(1, "bad.model: the model file is damaged");
    }
    assert_eq!(std::fs::read(sandbox.path("bad.model")).unwrap(), damaged);
}

#[test]
fn learning_at_the_same_time_loses_nothing() {
    let sandbox = sandbox();
    let learn = |name| sandbox.command(["objects", "learn", name, "bee.png", "--model", "new.model"]).spawn().unwrap();
    for child in ["a", "b", "c", "d", "e", "f"].map(learn) {
        Outcome::from(child.wait_with_output().unwrap()).expect(0, "");
    }
    assert_eq!(names(&sandbox, "new.model").as_array().unwrap().len(), 6);
}

#[test]
fn a_model_from_the_cpu_gives_the_same_answers_on_opencl() {
    if has_opencl() {
        let sandbox = sandbox();
        let on = |device| {
            sandbox.records(&format!("objects find scene.png --model m.model --min-score 0 --device {device}"))
        };
        assert_eq!(on("opencl"), on("cpu"));
    }
}

#[test]
fn labels_give_an_object_for_each_class() {
    let sandbox = sandbox();
    let melon = Rect::new(20, 30, 100, 90);
    std::fs::create_dir(sandbox.path("set")).unwrap();
    for (name, width) in [("a", 480), ("b", 470), ("c", 460)] {
        sandbox.save(
            &format!("set/{name}.bmp"),
            &striped(striped(black(width, 420), Rect { width: width as i32 - 350, ..PLACE }, BEE), melon, MELON),
        );
    }
    let images: Vec<_> = ["a", "b", "c"]
        .iter()
        .zip(0..)
        .map(|(name, id)| json!({"id": id, "file_name": format!("{name}.bmp")}))
        .collect();
    let boxes = [(0, 1, PLACE), (1, 1, PLACE), (2, 1, PLACE), (0, 2, melon), (1, 2, Rect::new(5, 5, 4, 4))];
    let boxes = boxes
        .map(|(image, class, rect)| json!({"image_id": image, "category_id": class, "bbox": <[i32; 4]>::from(rect)}));
    let coco = json!({"images": images, "annotations": boxes, "categories": [{"id": 1, "name": "bee"}, {"id": 2, "name": "melon"}]});
    std::fs::write(sandbox.path("set/coco.json"), coco.to_string()).unwrap();

    sandbox.run("objects learn --labels set/coco.json --max-views 2 --model l.model").expect(0, "5,5,4,4 is left out");
    assert_eq!(names(&sandbox, "l.model"), json!([["bee", 2], ["melon", 1]]));
    assert_finds_bee(&sandbox.records("objects find scene.png --model l.model")[0], PLACE);
    sandbox.records("objects learn wasp --labels set --class bee --model w.model");
    sandbox.records("objects learn melon --labels set --model w.model");
    assert_eq!(names(&sandbox, "w.model"), json!([["melon", 1], ["wasp", 3]]));
    sandbox.run("objects learn wasp --labels set --model w.model").expect(2, "the classes are: `bee` (3)");
    sandbox.run("objects learn wasp bee.png --labels set --model w.model").expect(2, "--labels");
}

#[test]
fn boxes_can_be_drawn_on_the_plain_picture() {
    let sandbox = sandbox();
    sandbox.records("objects find scene.png --model m.model --plain -o plain.png");
    let (scene, drawn) = (sandbox.load("scene.png"), sandbox.load("plain.png"));
    assert!(drawn != scene && drawn.view().row(100) == scene.view().row(100));
}
