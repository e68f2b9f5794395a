//! JPEG, beside libjpeg-turbo's own programs.

use kestrel_cv::geometry::Rect;
use kestrel_media::{PictureEncoding, Want, decode_picture, write_pages};

use super::bench::{Bench, FACE, contains, error, fill, part};

const WAYS: &[&str] = &[
    "-sample 1x1",
    "-sample 2x1",
    "-sample 1x2",
    "-sample 2x2",
    "-sample 4x1",
    "-sample 3x1",
    "-sample 3x2",
    "-sample 1x1,2x2,2x1",
    "-sample 2x2 -grayscale",
    "-rgb",
    "-quality 100",
    "-quality 30 -optimize",
    "-progressive",
    "-progressive -grayscale",
    "-restart 3B",
    "-arithmetic",
];

fn bench() -> Option<Bench> {
    let bench = Bench::with(&["cjpeg", "djpeg", "jpegtran", "exiftool"])?;
    bench.run("convert photo.png photo.ppm");
    Some(bench)
}

#[test]
fn grey_and_colour_are_libjpegs() {
    let Some(bench) = bench() else { return };
    bench.save("scans.txt", b"0; 1; 2;");
    for size in ["139x107", "3x2", "5x17", "32x16"] {
        bench.run(&format!("convert photo.ppm -crop {size}+0+0 cut.ppm"));
        for way in WAYS.iter().chain(&["-quality 3", "-scans scans.txt"]) {
            bench.run(&format!(
                "cjpeg {way} cut.ppm >a.jpg && djpeg -rgb a.jpg >a.ppm && djpeg -grayscale a.jpg >a.pgm"
            ));
            let (picture, grey) = (bench.pages("a.jpg").remove(0), bench.read("a.pgm", Want::Grey));
            assert!(picture.colour().to_image() == bench.read("a.ppm", Want::Colour), "{size} {way}");
            assert!(picture.into_grey() == grey && bench.read("a.jpg", Want::Grey) == grey, "{size} {way}");
        }
    }
}

#[test]
fn redaction_changes_only_the_blocks_under_the_box() {
    let Some(bench) = bench() else { return };
    let plain = WAYS.iter().map(|way| format!("cjpeg {way} photo.ppm >a.jpg"));
    let turns = [(3, "-rotate 180"), (5, "-transpose"), (6, "-rotate -90"), (8, "-rotate 90")];
    let turned = turns.map(|(code, turn)| {
        format!("convert photo.png {turn} -quality 80 a.jpg && exiftool -Orientation#={code} a.jpg")
    });
    for make in plain.chain(turned).chain(["convert photo.png -colorspace CMYK a.jpg".into()]) {
        bench.run(&make);
        bench.copy("a.jpg", "same.jpg");
        bench.redact("a.jpg", "hidden.jpg");
        let (before, after) = (bench.shown("a.jpg"), bench.shown("hidden.jpg"));
        assert!(bench.shown("same.jpg") == before, "{make}");
        // The largest block is 32x16, and colour is interpolated across its edge.
        assert!(part(&before, FACE.grown(33, 17), false) == part(&after, FACE.grown(33, 17), false), "{make}");
        let inside = part(&after, FACE, true);
        assert!(error(&inside, &vec![0; inside.len()]) < 8.0, "{make}");
        assert!(error(&part(&before, FACE, false), &part(&after, FACE, false)) < 1.5, "{make}");
        assert!(bench.growth("a.jpg", "hidden.jpg") < 1.15, "{make}");
    }
}

#[test]
fn nothing_of_what_was_hidden_is_in_the_file() {
    let Some(bench) = bench() else { return };
    // The box reaches the corner, so the padding beyond the picture repeats what it hides.
    let corner = Rect::new(96, 64, 43, 43);
    for way in ["-sample 1x1", "-sample 1x1 -progressive", "-grayscale"] {
        // The last is black with specks, whose ringing goes below black.
        let outputs = ["-negate", "-flop", "-threshold 99%", "-evaluate set 0"].map(|change| {
            bench.run(&format!("convert photo.ppm -region 43x43+96+64 {change} a.ppm && cjpeg {way} a.ppm >a.jpg"));
            let mut pages = bench.pages("a.jpg");
            fill(&mut pages[0], corner);
            write_pages(bench.path("out.jpg"), &pages, &PictureEncoding::default()).unwrap();
            bench.bytes("out.jpg")
        });
        assert!(outputs.iter().all(|output| *output == outputs[0]), "{way}");
    }
}

#[test]
fn a_quality_that_is_asked_for_is_used_with_the_inputs_sampling() {
    let Some(bench) = bench() else { return };
    bench.run("cjpeg -sample 2x1 -quality 90 photo.ppm >a.jpg");
    let mut encoding = PictureEncoding::default();
    encoding.quality = Some(40.0);
    write_pages(bench.path("out.jpg"), &bench.pages("a.jpg"), &encoding).unwrap();
    assert_eq!(bench.run("identify -format '%Q %[jpeg:sampling-factor]' out.jpg"), "40 2x1,1x1,1x1");
}

#[test]
fn whatever_follows_the_last_scan_is_ignored() {
    let Some(bench) = bench() else { return };
    let junk: Vec<u8> = (0..20_000_u32).map(|at| (at.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    for way in ["", "-progressive", "-restart 1"] {
        bench.run(&format!("cjpeg {way} photo.ppm >a.jpg"));
        let whole = bench.bytes("a.jpg");
        for end in [&b""[..], b"\xff\xd8", b"\0\0", b"\xff\xff", b"\xff\xd0", b"\xff\xda", b"\xff\xc5", b"\xff\xd9"] {
            for tail in [&junk[..], b""] {
                bench.save("b.jpg", &[&whole[..whole.len() - 2], end, tail].concat());
                assert!(bench.read("b.jpg", Want::Colour) == bench.read("a.jpg", Want::Colour), "{way} {end:?}");
                bench.copy("b.jpg", "out.jpg");
                assert!(!contains(&bench.bytes("out.jpg"), &junk[900..932]), "{way} {end:?}");
            }
        }
        for cut in (0..whole.len() - 8).step_by(97) {
            assert!(decode_picture(&whole[..cut], "a", Want::Grey).is_err(), "{way} {cut}");
            assert!(decode_picture(&whole[..cut], "a", Want::Colour).is_err(), "{way} {cut}");
        }
    }
}

#[test]
fn components_that_share_a_name_are_taken_in_order() {
    let Some(bench) = bench() else { return };
    bench.run("cjpeg photo.ppm >a.jpg");
    let mut bytes = bench.bytes("a.jpg");
    let [frame, scan] = [0xc0, 0xda].map(|marker| bytes.windows(2).position(|it| it == [0xff, marker]).unwrap());
    (0..3).for_each(|index| (bytes[frame + 10 + 3 * index], bytes[scan + 5 + 2 * index]) = (1, 1));
    bench.save("b.jpg", &bytes);
    bench.copy("b.jpg", "out.jpg");
    assert!(
        ["b.jpg", "out.jpg"].iter().all(|name| bench.read(name, Want::Colour) == bench.read("a.jpg", Want::Colour))
    );
}

#[test]
fn a_cameras_adobe_rgb_is_kept() {
    let Some(bench) = bench() else { return };
    bench.run("cjpeg photo.ppm >a.jpg && exiftool -ColorSpace#=65535 -InteropIndex=R03 a.jpg");
    for name in ["out.jpg", "out.png"] {
        bench.redact("a.jpg", name);
        assert!(bench.run(&format!("exiftool -ProfileDescription {name}")).contains("Adobe RGB"), "{name}");
    }
}
