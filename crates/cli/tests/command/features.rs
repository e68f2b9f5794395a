//! Tests of `keypoints` and `match`.

use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::{Image, PixelFormat};
use serde_json::Value;

use crate::support::{Sandbox, astronaut, has_ffmpeg, has_opencl};

fn part(x: i32, y: i32, width: i32, height: i32) -> Image {
    astronaut().view().crop(Rect::new(x, y, width, height)).unwrap().to_image()
}

/// `object.png` is at (50, 20) in `scene.png`, and not in `other.png` or `flat.png`.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.save("object.png", &part(140, 30, 170, 190));
    sandbox.save("scene.png", &part(90, 10, 300, 240));
    sandbox.save("other.png", &part(200, 260, 300, 240));
    sandbox.save("flat.png", &Image::blank(3, 2, PixelFormat::Grey).unwrap());
    sandbox
}

fn top_left(record: &Value) -> [f64; 2] {
    [0, 1].map(|row| record["homography"][row][2].as_f64().unwrap().round())
}

#[test]
fn keypoints_come_with_descriptors_and_those_dropped() {
    let sandbox = sandbox();
    let records = sandbox.records("keypoints scene.png flat.png --max-keypoints 40 -o drawn");
    let (kept, dropped) = (records[0]["keypoints"].as_array().unwrap(), &records[0]["dropped"][0]);
    assert_eq!((kept.len(), kept[0]["descriptor"].as_str().unwrap().len()), (40, 128));
    assert!(["x", "y", "size", "angle", "response"].iter().all(|field| kept[0][field].as_f64().unwrap() > 0.0));
    assert!(dropped["x"].is_number() && dropped["descriptor"].is_null());
    assert_eq!(records[1]["keypoints"], Value::Array(vec![]));
    assert_ne!(sandbox.load("drawn/scene.png"), sandbox.load("scene.png"));
    assert_eq!(sandbox.records("keypoints scene.png --border keep")[0]["dropped"], Value::Array(vec![]));
    if cfg!(feature = "surf") {
        let record = &sandbox.records("keypoints scene.png --descriptor surf")[0];
        let numbers = record["keypoints"][0]["descriptor"].as_array().unwrap();
        let length: f64 = numbers.iter().map(|number| number.as_f64().unwrap().powi(2)).sum();
        assert!(numbers.len() == 64 && (length - 1.0).abs() < 1e-5);
    } else {
        sandbox.run("keypoints scene.png --detector surf").expect(2, "no SURF");
    }
}

#[test]
fn match_finds_the_object_only_where_it_is_and_draws_it() {
    let sandbox = sandbox();
    for flags in ["-o drawn", "--detector corners --search saccadic --stats", "--detector sift"] {
        let records = sandbox.records(&format!("match object.png scene.png other.png flat.png {flags}"));
        assert_eq!((records[0]["found"].as_bool(), top_left(&records[0])), (Some(true), [50.0, 20.0]));
        assert!(records[0]["inliers"].as_u64().unwrap() > 100);
        assert_eq!(records[0]["saccade"]["lost"].is_number(), flags.contains("--stats"));
        assert!(records[1..].iter().all(|record| record["found"] == false && record["homography"].is_null()));
    }
    let drawn = sandbox.load("drawn/scene.png");
    assert_eq!((drawn.width(), drawn.height()), (470, 240));
    assert!(drawn.view().row(20)[3 * 230..3 * 380].chunks(3).filter(|pixel| pixel == &[255, 210, 30]).count() > 100);
    let outcome = sandbox.run("match flat.png scene.png").expect(0, "flat.png has 0 keypoints");
    assert!(outcome.stdout.contains("too few inliers"));
}

#[test]
fn sift_gives_128_bytes() {
    let sandbox = sandbox();
    let keypoints =
        |flags: &str| sandbox.records(&format!("keypoints object.png --detector sift {flags}"))[0]["keypoints"].take();
    let (plain, roots) = (keypoints(""), keypoints("--descriptor root-sift"));
    let bytes: Vec<u8> = serde_json::from_value(plain[0]["descriptor"].clone()).unwrap();
    assert!(bytes.len() == 128 && roots[0]["x"] == plain[0]["x"] && roots[0]["descriptor"] != plain[0]["descriptor"]);
    let has_doubled = |list: &Value| list.as_array().unwrap().iter().any(|it| it["octave"] == -1);
    assert!(has_doubled(&plain) && !has_doubled(&keypoints("--upscale none")));
    sandbox.run("keypoints object.png --detector sift --octaves 2").expect(2, "all octaves");
}

#[test]
fn match_finds_every_copy_of_several_objects() {
    let sandbox = sandbox();
    let scene = sandbox.load("scene.png");
    sandbox.save("twice.png", &kestrel_media::side_by_side(scene.view(), scene.view()).unwrap());
    let lefts = |record: &Value| {
        let mut lefts: Vec<_> = record["instances"].as_array().unwrap().iter().map(|it| top_left(it)[0]).collect();
        lefts.sort_by(f64::total_cmp);
        lefts
    };
    let records = sandbox.records("match object.png twice.png other.png --all -o drawn");
    assert_eq!((lefts(&records[0]), lefts(&records[1])), (vec![50.0, 350.0], vec![]));
    assert_eq!(records[0]["instances"][0]["outline"], records[0]["outline"]);

    std::fs::create_dir(sandbox.path("things")).unwrap();
    sandbox.save("things/badge.png", &part(220, 300, 150, 150));
    sandbox.save("things/face.png", &sandbox.load("object.png"));
    for (objects, first) in [("things", "things/badge.png"), ("other.png --object object.png", "other.png")] {
        let record = &sandbox.records(&format!("match {objects} twice.png --all -o outlines.png"))[0];
        assert_eq!((&record["found"], &record["objects"][0]["object"]), (&true.into(), &first.into()));
        assert_eq!((lefts(&record["objects"][0]), lefts(&record["objects"][1])), (vec![], vec![50.0, 350.0]));
        assert_eq!(sandbox.load("outlines.png").width(), 600);
    }
    assert_eq!(sandbox.run("match things twice.png --all").expect(0, "").stdout.matches("face.png").count(), 2);
}

#[test]
fn a_black_logo_on_a_transparent_ground_is_found() {
    let sandbox = sandbox();
    let ink = sandbox.load("object.png").pixels().chunks(3).flat_map(|pixel| [0, 0, 0, 255 - pixel[1]]).collect();
    sandbox.save("logo.png", &Image::new(170, 190, PixelFormat::Rgba, ink).unwrap());
    assert_eq!(top_left(&sandbox.records("match logo.png scene.png")[0]), [50.0, 20.0]);
}

#[test]
fn a_list_of_devices_gives_the_cpus_records() {
    let sandbox = sandbox();
    if has_opencl() {
        for line in ["keypoints scene.png other.png object.png", "match object.png scene.png other.png object.png"] {
            assert_eq!(
                sandbox.records(&format!("{line} --device opencl,cpu")),
                sandbox.records(&format!("{line} --device cpu"))
            );
        }
    }
}

#[test]
fn match_follows_an_object_through_a_video() {
    let sandbox = sandbox();
    if has_ffmpeg() {
        sandbox.save_video("pan.mp4", (0..3).map(|frame| part(90 + 10 * frame, 10, 300, 240)));
        let records = sandbox.records("match object.png pan.mp4 -o drawn.mp4");
        for (record, x) in records.iter().zip([50.0, 40.0, 30.0]) {
            assert!((top_left(record)[0] - x).abs() <= 1.0, "{record}");
        }
        assert_eq!((records.len(), sandbox.load_video("drawn.mp4").len()), (3, 3));
    }
}

#[test]
fn wrong_flags_and_files_have_their_statuses() {
    let sandbox = sandbox();
    for (flags, message) in [("--threshold -1", "threshold"), ("--octaves 9", "octaves"), ("--detector orb", "corners")]
    {
        sandbox.run(&format!("keypoints scene.png {flags}")).expect(2, message);
        sandbox.run(&format!("match absent.png scene.png {flags}")).expect(2, message);
    }
    sandbox.run("match object.png scene.png --descriptor none").expect(2, "needs the descriptor");
    sandbox.run("match absent.png scene.png").expect(1, "absent.png");
    assert_eq!(sandbox.run("match object.png absent.png scene.png --json").expect(1, "absent.png").records().len(), 1);
    assert_ne!(sandbox.run("match object.png scene.png -o object.png").status, 0);
    assert_eq!(sandbox.load("object.png"), part(140, 30, 170, 190));
}

#[test]
fn the_names_of_choices_are_read_in_any_case() {
    let sandbox = Sandbox::new();
    sandbox.save("a.bmp", &astronaut().view().crop(Rect::new(150, 50, 150, 150)).unwrap().to_image());
    let expected = sandbox.records("keypoints a.bmp --detector corners --descriptor none");
    assert_eq!(sandbox.records("keypoints a.bmp --detector CORNERS --descriptor None --border Drop"), expected);
    sandbox.run("keypoints a.bmp --detector orb").expect(2, "surf, corners, sift");
}
