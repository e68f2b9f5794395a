//! `kestrel track`.

use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::{Image, PixelFormat};
use serde_json::{Value, json};

use crate::support::{Sandbox, astronaut, has_ffmpeg, has_opencl};

/// The face in a view whose left edge is at 120.
const FACE: &str = "55,35,98,98";

fn view(left: i32) -> Image {
    astronaut().view().crop(Rect::new(left, 30, 240, 180)).unwrap().to_image()
}

fn black() -> Image {
    Image::blank(240, 180, PixelFormat::Rgb).unwrap()
}

/// A pan, a black frame, and a jump.
fn frames() -> [Image; 5] {
    [view(120), view(124), view(128), black(), view(60)]
}

fn with_clip() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.save_frames("clip", frames());
    sandbox
}

fn rect(record: &Value) -> Option<Rect> {
    let sides: Option<[i32; 4]> = serde_json::from_value(record["box"].clone()).unwrap();
    sides.map(|[x, y, width, height]| Rect::new(x, y, width, height))
}

#[track_caller]
fn assert_follows_the_face<'a>(records: impl IntoIterator<Item = &'a Value>, lefts: &[Option<i32>]) {
    let found: Vec<_> = records.into_iter().map(rect).collect();
    assert_eq!(found.len(), lefts.len());
    for (found, left) in found.iter().zip(lefts) {
        let overlap = found.zip(*left).map(|(found, left)| found.overlap(Rect::new(left, 35, 98, 98)));
        assert!(overlap.map_or(found.is_none() && left.is_none(), |overlap| overlap > 0.8), "{found:?} for {left:?}");
    }
}

const LEFTS: [Option<i32>; 5] = [Some(55), Some(51), Some(47), None, Some(115)];

#[test]
fn each_frame_has_a_record_for_each_object() {
    let sandbox = with_clip();
    let line = format!("track clip --box -10,130,70,70 --box {FACE}");
    let records = sandbox.records(&line);
    assert_eq!(rect(&records[0]), Some(Rect::new(0, 130, 60, 50)));
    assert_follows_the_face(records.iter().filter(|record| record["id"] == 1), &LEFTS);
    let lost = ["frame", "time", "id", "box", "confidence"].map(|field| &records[7][field]);
    assert_eq!(json!(lost), json!([3, 0.12, 1, null, 0.0]));
    if has_opencl() {
        assert_eq!(sandbox.records(&format!("{line} --device opencl")), records);
    }
}

#[test]
fn csv_counts_from_one_and_leaves_out_what_is_lost() {
    let csv = with_clip().run(&format!("track clip --box {FACE} --csv")).expect(0, "").stdout;
    assert!(csv.starts_with("1,1,56,36,98,98,1.0000,-1,-1,-1\n2,1,52,36,98,98,"), "{csv}");
    assert_eq!(csv.lines().map(|line| &line[..1]).collect::<String>(), "1235");
}

#[test]
fn a_face_is_followed_from_the_first_frame_that_shows_one() {
    let sandbox = Sandbox::new();
    sandbox.save_frames("late", [black(), view(120), view(124)]);
    assert_follows_the_face(&sandbox.records("track late --box face"), &[None, Some(55), Some(51)]);
    sandbox.run("track late --box face --box face").expect(1, "late: fewer faces");
    sandbox.run("track late/0.bmp --box face").expect(1, "0.bmp: no face was found");
}

#[test]
fn a_box_may_be_for_a_later_frame_and_keeps_its_id() {
    let sandbox = with_clip();
    let records = sandbox.records("track clip --box 47,35,98,98@2 --box 51,35,98,98@1");
    assert_follows_the_face(records.iter().step_by(2), &[None, None, Some(47), None, Some(115)]);
    assert_follows_the_face(records.iter().skip(1).step_by(2), &[None, Some(51), Some(47), None, Some(115)]);
    assert_follows_the_face(&sandbox.records("track clip --box face@4"), &[None, None, None, None, Some(115)]);
    sandbox.run("track clip --box face@5").expect(1, "clip: --box is for frame 5, but the last frame is 4");
}

#[test]
fn a_saved_object_is_found_in_another_video() {
    let sandbox = with_clip();
    sandbox.records(&format!("track clip --box {FACE} --save models/face.kestrel"));
    sandbox.save_frames("other", [black(), view(160), view(163)]);
    let records = sandbox.records("track other --load models/face.kestrel --no-learning");
    assert_follows_the_face(&records, &[None, Some(15), Some(12)]);

    sandbox.run("track other --load models/face.kestrel --save models/face.kestrel").expect(2, "overwrite an input");
    let bytes = std::fs::read(sandbox.path("models/face.kestrel")).unwrap();
    std::fs::write(sandbox.path("cut.kestrel"), &bytes[..bytes.len() / 2]).unwrap();
    sandbox.run("track other --load cut.kestrel").expect(1, "cut.kestrel: the model file is damaged");
}

#[test]
fn boxes_are_drawn_or_hidden() {
    let sandbox = with_clip();
    let pixel = |image: &Image, x: usize, y: usize| image.view().row(y)[3 * x..][..3].to_vec();
    sandbox.records(&format!("track clip --box {FACE} -o drawn/"));
    let drawn = sandbox.load("drawn/000000.png");
    assert_ne!(pixel(&drawn, 55, 80), pixel(&view(120), 55, 80));
    assert_eq!(pixel(&drawn, 100, 80), pixel(&view(120), 100, 80));
    if has_ffmpeg() {
        sandbox.save_video("clip.mkv", frames());
        let records = sandbox.records(&format!("track clip.mkv --box {FACE} --redact fill -o hidden.mkv"));
        assert_follows_the_face(&records, &LEFTS);
        let hidden = sandbox.load_video("hidden.mkv");
        assert_eq!(hidden.len(), 5);
        assert!(hidden[4].picture.grey().row(80)[120..208].iter().all(|&grey| grey < 20));
    }
}

#[test]
fn bad_input_is_named_with_its_cause() {
    let sandbox = with_clip();
    for (flags, status, message) in [
        ("", 2, "say what to follow"),
        ("--box 5,5,0,9", 2, "at least 1"),
        ("--box faces", 2, "X,Y,WIDTH,HEIGHT"),
        ("--box face@-1", 2, "the number of a frame"),
        ("--box face --min-size 2", 2, "at least 8"),
        ("--box face --csv --json", 2, "--csv"),
        ("--box face --redact blur", 2, "needs -o"),
        ("--box face --save a --save b", 2, "one --save for each"),
        ("--box face --save a.mkv -o ./a.mkv", 2, "two outputs"),
        ("--box face --save clip/1.bmp", 2, "overwrite an input"),
        ("--box 300,5,20,20", 1, "0.bmp: the box 300,5,20,20 is outside the 240x180 frame"),
        ("--box 5,5,6,6", 1, "too small"),
        ("--load absent.kestrel", 1, "absent.kestrel"),
    ] {
        assert_eq!(sandbox.run(&format!("track clip {flags}")).expect(status, message).stdout, "");
    }
    sandbox.run(&format!("track clip/3.bmp --box {FACE}")).expect(1, "no texture");

    sandbox.save("clip/2.bmp", &astronaut());
    let cut = sandbox.run(&format!("track clip --box {FACE} --json"));
    assert_eq!(cut.expect(1, "2.bmp: the frame size changed from 240x180 to 512x512").records().len(), 2);
}
