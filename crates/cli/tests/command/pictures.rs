//! Pictures and folders as inputs and outputs.

use std::fs::{self, File};

use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::Image;

use crate::detect::{boxes, portrait};
use crate::support::{Outcome, Sandbox, has_ffmpeg};

fn sources(outcome: &Outcome) -> Vec<String> {
    outcome.records().iter().map(|record| record["source"].as_str().unwrap().replace('\\', "/")).collect()
}

/// The mean difference between neighbouring pixels.
pub fn detail(image: &Image, rect: Rect) -> f64 {
    let steps = image.view().crop(rect).unwrap().rows().flat_map(|row| row.iter().zip(&row[3..]));
    steps.map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / (3 * rect.area()) as f64
}

#[test]
fn a_folder_is_done_in_natural_order_past_bad_files() {
    let sandbox = Sandbox::new();
    let good = ["in/2.jpg", "in/10.jpg", "in/a/1.png", "in/B/1.png"];
    good.iter().chain(&["in/.hidden/1.png"]).for_each(|name| sandbox.save(name, &portrait(0)));
    let jpeg = fs::read(sandbox.path(good[0])).unwrap();
    for (name, bytes) in
        [("3.jpg", &b""[..]), ("4.jpg", &jpeg[..jpeg.len() / 2]), ("notes.txt", b"BMW"), ("a.ts", b"let")]
    {
        fs::write(sandbox.path("in").join(name), bytes).unwrap();
    }
    let outcome = sandbox.run("detect in absent.png -o out --json").expect(1, "3.jpg: the file is empty");
    let outcome = outcome.expect(1, "4.jpg: the picture is cut short").expect(1, "absent.png");
    assert_eq!(outcome.stderr.lines().count(), 4);
    assert!(outcome.stderr.lines().last().unwrap().contains("passed over 2 files"), "{}", outcome.stderr);
    assert_eq!(sources(&outcome), good);
    assert!(good.iter().all(|name| sandbox.path("out").join(name).is_file()));
}

#[test]
fn outputs_never_collide_or_overwrite_inputs() {
    let sandbox = Sandbox::new();
    sandbox.save("a/x.png", &portrait(0));
    sandbox.save("b/x.png", &portrait(20));
    sandbox.records("detect a/x.png b/x.png -o out");
    assert_ne!(sandbox.load("out/x.png"), sandbox.load("out/x-2.png"));

    let mut lines = vec!["a/x.png -o a/x.png", "a/x.png -o b/../a/x.png", "a -o a", "a/x.png b/x.png -o b"];
    if cfg!(unix) {
        fs::hard_link(sandbox.path("a/x.png"), sandbox.path("twin.png")).unwrap();
        lines.push("a/x.png -o twin.png");
        let mut from_stdin = sandbox.command(["detect", "-", "-o", "a/x.png"]);
        let output = from_stdin.stdin(File::open(sandbox.path("a/x.png")).unwrap()).output().unwrap();
        Outcome::from(output).expect(2, "overwrite an input");
    }
    lines.iter().for_each(|line| drop(sandbox.run(&format!("detect {line}")).expect(2, "overwrite an input")));
    assert_eq!([sandbox.load("a/x.png"), sandbox.load("b/x.png")], [portrait(0), portrait(20)]);
}

#[cfg(unix)]
#[test]
fn link_loops_end_and_each_folder_is_done_once() {
    let sandbox = Sandbox::new();
    ["in/a/1.png", "elsewhere/2.png", "beside.png"].iter().for_each(|name| sandbox.save(name, &portrait(0)));
    let links =
        [("in/0", "a"), ("in/a/up", "../.."), ("in/self", "self"), ("in/z", "../elsewhere"), ("elsewhere/again", ".")];
    links.iter().for_each(|(link, target)| std::os::unix::fs::symlink(target, sandbox.path(link)).unwrap());
    assert_eq!(sources(&sandbox.run("detect in --json").expect(0, "")), ["in/a/1.png", "in/z/2.png"]);
}

#[test]
fn standard_input_gives_what_the_file_does() {
    let sandbox = Sandbox::new();
    sandbox.save("a.jpg", &portrait(0));
    let output = sandbox.command(["detect", "-", "--json"]).stdin(File::open(sandbox.path("a.jpg")).unwrap()).output();
    let piped = &Outcome::from(output.unwrap()).expect(0, "").records()[0];
    assert_eq!(piped["detections"], sandbox.records("detect a.jpg -o b.jpg")[0]["detections"]);
    sandbox.run("detect -").expect(1, "empty");
}

#[test]
fn redaction_removes_the_face_and_touches_nothing_else() {
    let (sandbox, before) = (Sandbox::new(), portrait(0));
    sandbox.save("a.png", &before);
    for style in ["blur", "pixelate", "fill"] {
        let face = boxes(&sandbox.records(&format!("detect a.png --cascade face --redact {style} -o b.png"))[0])[0];
        let after = sandbox.load("b.png");
        assert!(detail(&after, face) < detail(&before, face) / 3.0, "{style}");
        let changed = (0..160 * 160).filter(|at| before.pixels()[3 * at..][..3] != after.pixels()[3 * at..][..3]);
        assert!(changed.map(|at| Rect::new(at as i32 % 160, at as i32 / 160, 1, 1)).all(|it| face.overlap(it) > 0.0));
    }
}

#[test]
fn a_redacted_picture_shows_upright_and_carries_no_other_exif() {
    let (sandbox, upright) = (Sandbox::new(), portrait(0));
    let upside_down = upright.pixels().chunks(3).rev().flatten().copied().collect();
    sandbox.save("a.jpg", &Image::new(160, 160, upright.format(), upside_down).unwrap());
    let jpeg = fs::read(sandbox.path("a.jpg")).unwrap();
    let exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x03\0\0\0\0\0\0where I live";
    let tagged = [&jpeg[..2], &[0xff, 0xe1, 0, exif.len() as u8 + 2], exif, &jpeg[2..]].concat();
    fs::write(sandbox.path("a.jpg"), tagged).unwrap();

    let face = boxes(&sandbox.records("detect a.jpg --cascade face --redact fill -o b.jpg")[0])[0];
    assert!(face.overlap(Rect::new(35, 35, 98, 98)) > 0.8 && detail(&sandbox.load("b.jpg"), face) < 2.0);
    // A JPEG keeps its blocks as they were stored, and so needs EXIF with that one tag.
    let written = fs::read(sandbox.path("b.jpg")).unwrap();
    let turn = b"\xff\xe1\0\x22Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x03\0\0\0\0\0\0\0";
    assert!(written[20..].starts_with(turn) && !String::from_utf8_lossy(&written).contains("where I live"));

    sandbox.records("detect a.jpg --cascade face --redact fill -o b.png");
    let written = fs::read(sandbox.path("b.png")).unwrap();
    assert!(detail(&sandbox.load("b.png"), face) < 2.0 && !String::from_utf8_lossy(&written).contains("eXIf"));
}

#[test]
fn a_folders_media_are_done_whatever_their_suffix() {
    if !has_ffmpeg() {
        return;
    }
    let sandbox = Sandbox::new();
    let media = [
        ("a.asf", "-f asf"),
        ("b.bin", "-f mpegts"),
        ("c", "-f matroska"),
        ("d.dav", "-f mpeg2video"),
        ("e.h264", "-f h264"),
        ("f.jp2", "-frames:v 1"),
        ("g.lrv", "-f mp4"),
        ("h.mod", "-f vob"),
        ("i.raw", "-f h264"),
        ("j.rec", "-f mjpeg"),
        ("k.scan", "-frames:v 1 -c:v tiff -pix_fmt rgb24 -f image2"),
    ];
    let others =
        [("go.mod", "module a"), ("list.m3u8", "#EXTM3U\n"), ("photo.dng", "II*\0"), ("README", "P1 is first")];
    others.iter().for_each(|(name, text)| fs::write(sandbox.path(format!("in/{name}")), text).unwrap());
    sandbox.ffmpeg("-f lavfi -i sine=d=0.1 in/song.m4a");
    media.iter().for_each(|(name, how)| sandbox.ffmpeg(&format!("-f lavfi -i testsrc2=64x48:d=0.2 {how} in/{name}")));
    let outcome = sandbox.run("detect in --json").expect(0, "passed over 5 files").expect(0, "photo.dng");
    let mut done = sources(&outcome);
    assert_eq!(done.len(), 9 * 5 + 2);
    done.dedup();
    assert_eq!(done, media.map(|(name, _)| format!("in/{name}")));
}

#[test]
fn thumbnail_folders_and_the_jobs_own_output_are_left_out() {
    let sandbox = Sandbox::new();
    let names = [
        "in/a.png",
        "in/@eaDir/a.png/THUMB.jpg",
        "in/#recycle/b.png",
        "in/sub/@__thumb/a.png",
        "in/$Recycle.Bin/c.png",
    ];
    names.iter().for_each(|name| sandbox.save(name, &portrait(0)));
    for output in ["in/marked", "in/marked", "in/sub/../marked/"] {
        assert_eq!(sources(&sandbox.run(&format!("detect in -o {output} --json")).expect(0, "")), ["in/a.png"]);
    }
}

#[test]
fn an_output_keeps_its_inputs_name_and_format() {
    let sandbox = Sandbox::new();
    sandbox.save("in/a.jfif", &portrait(0));
    fs::copy(sandbox.path("in/a.jfif"), sandbox.path("in/b")).unwrap();
    sandbox.records("detect in -o out");
    for name in ["out/a.jfif", "out/b.jpg"] {
        assert!(fs::read(sandbox.path(name)).unwrap().starts_with(b"\xff\xd8"), "{name}");
    }
}
