use std::fs;

use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::{Image, PixelFormat};
use serde_json::{Value, json};

use crate::support::{Sandbox, astronaut, has_ffmpeg, has_opencl};
use crate::weights::has_weights;

const SIZE: Rect = Rect::new(0, 0, 384, 192);

/// The face of the head whose left edge is at `left`.
fn face(left: i32) -> Rect {
    Rect::new(left + 36, 46, 86, 108)
}

/// A head of 160 pixels at each of `lefts`, on a ground that gets lighter to the right. Nothing in it is black.
fn heads(lefts: &[i32]) -> Image {
    let photo = astronaut();
    let pixel = |x: i32, y: i32| match lefts.iter().find(|&&left| (left..left + 160).contains(&x)) {
        Some(left) => photo.view().row(y as usize + 20)[3 * (x - left + 144) as usize..][..3].to_vec(),
        None => vec![(60 + x / 2) as u8; 3],
    };
    let pixels = (0..SIZE.height).flat_map(|y| (0..SIZE.width).map(move |x| (x, y))).flat_map(|(x, y)| pixel(x, y));
    Image::new(384, 192, PixelFormat::Rgb, pixels.map(|level| level.max(40)).collect()).unwrap()
}

fn black_share(image: &Image, rect: Rect) -> f64 {
    let part = image.view().crop(rect).unwrap().to_image();
    part.pixels().iter().filter(|&&level| level < 20).count() as f64 / part.pixels().len() as f64
}

fn rect_of(detection: &Value) -> Rect {
    let [x, y, width, height] = serde_json::from_value(detection["box"].clone()).unwrap();
    Rect::new(x, y, width, height)
}

/// The number that `record` has for `face`.
fn id_at(record: &Value, face: Rect) -> Option<u64> {
    record["detections"].as_array()?.iter().find(|found| rect_of(found).overlap(face) > 0.3)?["id"].as_u64()
}

fn with_photos() -> Option<Sandbox> {
    let sandbox = has_weights().then(Sandbox::new)?;
    for (name, lefts) in [("a", &[0, 200][..]), ("b", &[]), ("c", &[100])] {
        sandbox.save(&format!("in/{name}.png"), &heads(lefts));
    }
    Some(sandbox)
}

#[test]
fn a_folder_is_hidden_numbered_and_summed_up() {
    let Some(sandbox) = with_photos() else { return };
    let outcome =
        sandbox.run("redact in -o out --style Fill --sheet sheet.png --json").expect(0, "look at them:\n  in/b.png\n");
    let records = outcome.records();
    assert_eq!(black_share(&sandbox.load("out/a.png"), face(200)), 1.0);
    assert_eq!(sandbox.load("out/b.png"), heads(&[]));
    assert!(sandbox.load("sheet.png").width() >= 3 * 112);

    let ids = [(0, 0), (0, 200), (2, 100)].map(|(record, left)| id_at(&records[record], face(left)).unwrap());
    assert!(ids[0] != ids[1] && ids[2] > ids[0].max(ids[1]), "{ids:?}");
    sandbox.records(&format!("redact in -o kept --style fill --keep {}", ids[1]));
    let shares = [("a", 0), ("a", 200), ("c", 100)]
        .map(|(name, left)| black_share(&sandbox.load(&format!("kept/{name}.png")), face(left)));
    assert_eq!(shares, [1.0, 0.0, 1.0]);
    sandbox.run("redact in --keep 999").expect(1, "no face has the number 999");
    sandbox.run("redact in -o new --sheet new/sheet.png").expect(2, "keep it out of the output");

    assert_eq!(sandbox.records("detect in --redact fill -o old"), records);
    assert_eq!(sandbox.load("old/a.png"), sandbox.load("out/a.png"));
    if has_opencl() {
        assert_eq!(sandbox.records("redact in --device opencl"), records);
    }
}

#[test]
fn a_folder_job_stops_before_it_would_replace_a_file() {
    let Some(sandbox) = with_photos() else { return };
    fs::write(sandbox.path("out/c.png"), "corrected").unwrap();
    sandbox.run("redact in -o out").expect(2, "--resume");
    assert!(!sandbox.path("out/a.png").exists());
    assert_eq!(
        sandbox.run("redact in -o out --resume --json").expect(0, "1 file was there already").records().len(),
        2
    );
    assert_eq!(fs::read(sandbox.path("out/c.png")).unwrap(), b"corrected");
    assert_eq!(sandbox.records("redact in -o out --resume --sheet sheet.png"), sandbox.records("redact in"));
    sandbox.records("redact in -o out --overwrite");
    assert_ne!(sandbox.load("out/c.png"), heads(&[100]));
}

#[test]
fn detectors_combine_and_each_keeps_its_own_flags() {
    let Some(sandbox) = with_photos() else { return };
    let found = sandbox.records("detect in/c.png --detector YuNet --detector face").remove(0)["detections"].take();
    assert_eq!((found[0]["landmarks"].as_array().unwrap().len(), found[0].get("neighbors")), (5, None));
    assert!(found[1]["neighbors"].as_u64() > Some(3) && found[1].get("landmarks").is_none());
    sandbox.run("redact in --min-neighbors 1").expect(2, "for a cascade");
    sandbox.run("detect in --min-score 0.5").expect(2, "for a network");
    sandbox.run("redact in --margin -1").expect(2, "margin");
}

#[test]
fn what_blur_paints_owes_nothing_to_any_hidden_pixel() {
    let sandbox = Sandbox::new();
    let boxes = [[40, 50, 60, 70], [100, 60, 30, 30], [350, -5, 60, 40]];
    fs::write(
        sandbox.path("boxes.json"),
        json!({"source": "a.png", "detections": boxes.map(|it| json!({"box": it}))}).to_string(),
    )
    .unwrap();
    let outputs = [0, 255].map(|level| {
        let mut picture = heads(&[0, 200]);
        for (at, pixel) in (0..).zip(picture.pixels_mut().chunks_mut(3)) {
            if boxes.iter().any(|&[x, y, width, height]| Rect::new(x, y, width, height).contains(at % 384, at / 384)) {
                pixel.fill(level);
            }
        }
        sandbox.save("a.png", &picture);
        sandbox.records("redact a.png --boxes boxes.json --margin 0 -o b.png");
        sandbox.load("b.png")
    });
    assert_eq!(outputs[0], outputs[1]);
    assert_eq!(black_share(&outputs[0], SIZE), 0.0);
}

#[test]
fn records_are_read_as_people_save_them_and_wrong_ones_are_named() {
    let sandbox = Sandbox::new();
    sandbox.save("a.png", &heads(&[]));
    let apply = |bytes: &[u8]| {
        fs::write(sandbox.path("boxes"), bytes).unwrap();
        fs::remove_file(sandbox.path("b.png")).ok();
        sandbox.run("redact a.png --boxes boxes --style fill --margin 0 -o b.png")
    };
    let plain = r#"{"source": "a.png", "detections": [{"box": [10, 20, 30, 40]}]}"#;
    let utf_16: Vec<u8> = format!("\u{feff}{plain}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let listed =
        b"[\n {\"source\": \"./a.png\", \"box\": [10.5, 20, 29.2, 40]},\n {\"source\": \"a.png\", \"box\": null}\n]";
    let from_pandas = br#"{"source": "a.png", "page": 0.0, "frame": null, "id": 3.0, "box": [10.0, 20.0, 30.0, 40.0]}"#;
    for bytes in [plain.as_bytes(), &utf_16, listed, from_pandas] {
        apply(bytes).expect(0, "");
        let written = sandbox.load("b.png");
        assert_eq!(
            [Rect::new(10, 20, 30, 40), SIZE].map(|it| black_share(&written, it) * it.area() as f64).map(f64::round),
            [1200.0; 2]
        );
    }
    for (record, cause) in [
        (r#"{"source": "other.png", "detections": []}"#, "line 3: other.png is none of the inputs"),
        (r#"{"source": "a.png", "boxes": [[1, 2, 3, 4]]}"#, "line 3: the record has neither"),
        (r#"{"source": "a.png", "box": [9, 9, -5, 5]}"#, "is no box"),
        (r#"{"source": "a.png", "box": [0.1, 0.2, 0.3, 0.4]}"#, "in pixels"),
        (r#"{"source": "a.png", "box": [400, 9, 5, 5]}"#, "line 3: the box 400,9,5,5 is outside"),
        (r#"{"source": "a.png", "box": [1, 2, 3]}"#, "line 3"),
        (r#"{"source": "a.png", "frame": 2, "detections": []}"#, "has no frames"),
        (r#"{"source": "a.png", "width": 99, "height": 9, "detections": []}"#, "of 99x9"),
    ] {
        apply(format!("{plain}\n\n{record}").as_bytes()).expect(1, cause);
        assert!(!sandbox.path("b.png").exists(), "{record}");
    }
    apply(b"").expect(1, "a.png was left out: boxes has no record of it").expect(1, "no record of any input");
}

#[test]
fn records_hide_ranges_of_frames() {
    let Some(sandbox) = has_ffmpeg().then(Sandbox::new) else { return };
    sandbox.save_video("in.mkv", (0..9).map(|_| heads(&[])));
    let apply = |frames: &[Value]| {
        let records =
            frames.iter().map(|frame| json!({"source": "in.mkv", "frame": frame, "box": [8, 8, 32, 32]}).to_string());
        fs::write(sandbox.path("boxes"), records.collect::<String>()).unwrap();
        sandbox.run("redact in.mkv --boxes boxes --style fill -o out.mkv")
    };
    apply(&[json!(0), json!([2, 3]), json!("7-20")]).expect(0, "");
    let frames = sandbox.load_video("out.mkv").into_iter().map(|frame| frame.picture.into_colour());
    let hidden = (0..).zip(frames).filter(|(_, frame)| black_share(frame, Rect::new(8, 8, 32, 32)) > 0.9);
    assert_eq!(Vec::from_iter(hidden.map(|(index, _)| index)), [0, 2, 3, 7, 8]);
    let failed = apply(&[json!(0), json!(9)]).expect(1, "past the end");
    assert!(!failed.stderr.contains("1 video"), "{}", failed.stderr);
    apply(&[json!(9)]).expect(1, "past the end");
    apply(&[json!([5, 2])]).expect(1, "a range such as");
}

/// A head that moves to the right, and whose face is covered in the frames 8 to 13.
fn walk(frame: i32) -> Image {
    let mut picture = heads(&[4 * frame]);
    for (at, pixel) in (0..).zip(picture.pixels_mut().chunks_mut(3)).filter(|_| (8..14).contains(&frame)) {
        if face(4 * frame).with_margin(0.2).contains(at % 384, at / 384) {
            pixel.fill(150);
        }
    }
    picture
}

#[test]
fn a_face_in_a_video_keeps_its_number_and_stays_hidden_while_it_is_covered() {
    let Some(sandbox) = (has_ffmpeg() && has_weights()).then(Sandbox::new) else { return };
    sandbox.save_video("in.mkv", (0..20).map(walk));
    let records = sandbox.records("redact in.mkv --style fill --hold 0 -o out.mkv");
    sandbox.records("track in.mkv --box face --redact fill -o tracked.mkv");
    assert!((0..).zip(&records).all(|(frame, record)| id_at(record, face(4 * frame)) == Some(1)), "{records:?}");
    for name in ["out.mkv", "tracked.mkv"] {
        let frames = (0..).zip(sandbox.load_video(name));
        let shares = Vec::from_iter(frames.map(|(at, frame)| black_share(&frame.picture.into_colour(), face(4 * at))));
        assert_eq!(shares, [1.0; 20], "{name}");
    }
}

#[test]
fn any_detector_gives_tracks_and_mot_rows() {
    let sandbox = Sandbox::new();
    sandbox.save_frames("clip", (0..20).map(walk));
    let outcome = sandbox.run("detect clip --track --csv --min-size 80").expect(0, "1 track in 20 frames");
    let rows = Vec::from_iter(outcome.stdout.lines().map(|row| Vec::from_iter(row.split(','))));
    assert!(rows.iter().all(|row| row.len() == 10 && row[1] == "1"), "{rows:?}");
    assert!(rows.iter().map(|row| row[0].parse::<i32>().unwrap()).eq((1..=8).chain(15..=20)), "{rows:?}");
}

#[test]
fn a_tracked_object_is_hidden_through_a_short_loss_and_a_long_one_is_named() {
    let sandbox = Sandbox::new();
    let flat = Image::new(384, 192, PixelFormat::Rgb, vec![90; 3 * 384 * 192]).unwrap();
    let is_lost = |frame| matches!(frame, 3..=4 | 8..=16);
    sandbox.save_frames("clip", (0..20).map(|frame| if is_lost(frame) { flat.clone() } else { heads(&[0]) }));
    let line = format!("track clip --box {} --redact fill --gap 3 --hold 2 -o out/", face(0));
    sandbox.run(&line).expect(0, "object 0 was lost, and nothing was hidden for it, in frames 10-14\n");
    let shown = (0..20).filter(|frame| black_share(&sandbox.load(&format!("out/{frame:06}.png")), face(0)) < 1.0);
    assert!(shown.eq(10..=14));
}
