//! `detect`, `devices`, and the rules that every command shares.

use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::Image;
use serde_json::{Value, json};

use crate::support::{Sandbox, astronaut, has_opencl};

/// A 160x160 picture that is mostly one face, moved left by `shift`.
pub fn portrait(shift: i32) -> Image {
    astronaut().view().crop(Rect::new(140 + shift, 30, 160, 160)).unwrap().to_image()
}

pub fn boxes(record: &Value) -> Vec<Rect> {
    let rect = |detection: &Value| serde_json::from_value(detection["box"].clone()).unwrap();
    record["detections"]
        .as_array()
        .unwrap()
        .iter()
        .map(rect)
        .map(|[x, y, w, h]: [i32; 4]| Rect::new(x, y, w, h))
        .collect()
}

fn with_portrait() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.save("a.png", &portrait(0));
    sandbox
}

#[test]
fn a_face_is_reported_as_json_and_as_a_table() {
    let sandbox = with_portrait();
    let record = &sandbox.records("detect a.png")[0];
    assert_eq!([&record["source"], &record["width"], &record["height"]], [&json!("a.png"), &json!(160), &json!(160)]);
    let [face] = boxes(record)[..] else { panic!("{record}") };
    assert!(face.overlap(Rect::new(35, 35, 98, 98)) > 0.8);

    let table = sandbox.run("detect a.png").expect(0, "").stdout;
    let rows: Vec<Vec<_>> = table.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(rows[0], ["box", "neighbors", "score", "source"]);
    assert_eq!([rows[1][0], rows[1][3]], [&face.to_string(), "a.png"]);
    assert!(sandbox.run("detect a.png --min-size 161").expect(0, "").stdout.contains("nothing"));
}

#[test]
fn stats_account_for_every_window_and_timings_name_the_device() {
    let record = &with_portrait().records("detect a.png --stats --timings --equalize --device cpu")[0];
    let stats = &record["stats"];
    let fates = stats["rejected"].as_array().unwrap().iter().chain([&stats["flat"], &stats["candidates"]]);
    assert_eq!(fates.map(|count| count.as_u64().unwrap()).sum::<u64>(), stats["windows"].as_u64().unwrap());
    assert_eq!(record["device"], "cpu");
    assert!(["decode", "compute"].iter().all(|stage| record["timings"][stage].as_f64().unwrap() > 0.0));
}

#[test]
fn wrong_usage_is_status_2_and_a_bad_cascade_is_status_1() {
    let sandbox = with_portrait();
    std::fs::write(sandbox.path("page.xml"), "<html>404</html>").unwrap();
    for (flags, status, cause) in [
        ("--scale-factor 1", 2, "scale"),
        ("--scale-factor -2", 2, "scale"),
        ("--scale-factor nan", 2, "scale"),
        ("--min-size 90 --max-size 40", 2, "size"),
        ("--min-size -4", 2, "size"),
        ("--threads 0", 2, "threads"),
        ("--device gpu", 2, "unknown device"),
        ("--redact blur", 2, "needs -o"),
        ("-o b.txt", 2, ".png"),
        ("-o -", 2, "standard output"),
        ("a.png -o b.png", 2, "must be a folder"),
        ("--device opencl:99", 1, "OpenCL"),
        ("--cascade fase", 1, "frontalface_default"),
        ("--cascade page.xml", 1, "page.xml"),
    ] {
        assert_eq!(sandbox.run(&format!("detect a.png {flags}")).expect(status, cause).stdout, "");
    }
}

#[test]
fn results_do_not_depend_on_threads_or_on_who_is_free() {
    let sandbox = Sandbox::new();
    sandbox.save_frames("in", (0..24).map(portrait));
    let expected = sandbox.records("detect in --threads 1 --device cpu");
    assert_eq!(sandbox.records("detect in --threads 5 --device all"), expected);
    if has_opencl() {
        let timed = sandbox.records("detect in --threads 1 --device cpu,opencl --timings");
        assert!(timed.iter().map(|record| &record["detections"]).eq(expected.iter().map(|it| &it["detections"])));
        assert!(["cpu", "opencl:0"].iter().all(|id| timed.iter().any(|record| record["device"] == *id)));
    }
}

#[test]
fn every_listed_device_opens() {
    let devices = Sandbox::new().records("devices");
    assert_eq!(devices[0]["id"], "cpu");
    for device in devices {
        assert_eq!(kestrel_cv::Device::open(device["id"].as_str().unwrap()).unwrap().id(), device["id"]);
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(Sandbox::new().run(&format!("completions {shell}")).expect(0, "").stdout.contains("min-neighbors"));
    }
}
