//! Tests of `align`, `stabilize`, `mosaic` and `overlay`.

use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::{Image, PixelFormat};
use serde_json::Value;

use crate::support::{Sandbox, astronaut, has_ffmpeg, has_opencl};

/// Where each frame of the clip is cut from the photo; `None` is a blank frame.
const PATH: [Option<[i32; 2]>; 6] =
    [Some([100, 40]), Some([106, 37]), Some([103, 44]), None, Some([112, 41]), Some([108, 36])];
const QUAD: &str = "60,40,140,40,140,110,60,110";

fn view([x, y]: [i32; 2]) -> Image {
    astronaut().view().crop(Rect::new(x, y, 240, 180)).unwrap().to_image()
}

fn frames() -> [Image; 6] {
    PATH.map(|corner| corner.map_or_else(|| Image::blank(240, 180, PixelFormat::Rgb).unwrap(), view))
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.save_frames("clip", frames());
    sandbox
}

/// Where a record's homography puts the top-left pixel, to a tenth of a pixel.
fn shift(record: &Value) -> Option<[f64; 2]> {
    let entry = |row: usize| Some((record["homography"][row][2].as_f64()? * 10.0).round() / 10.0);
    Some([entry(0)?, entry(1)?])
}

fn pixel(image: &Image, x: usize, y: usize) -> &[u8] {
    &image.view().row(y)[3 * x..][..3]
}

/// The mean difference between two pictures, away from their edges.
fn difference(a: &Image, b: &Image) -> f64 {
    let [a, b] = [a, b].map(|image| image.view().crop(Rect::new(20, 20, 200, 140)).unwrap().to_image().into_pixels());
    a.iter().zip(&b).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.len() as f64
}

#[test]
fn align_warps_a_pair_or_says_that_it_cannot() {
    let sandbox = sandbox();
    let record = &sandbox.records("align clip/0.bmp clip/1.bmp -o warped.png")[0];
    assert_eq!((&record["aligned"], shift(record)), (&true.into(), Some([-6.0, 3.0])));
    assert!(record["quality"].as_f64().unwrap() > 0.9);
    assert!(difference(&sandbox.load("warped.png"), &sandbox.load("clip/1.bmp")) < 0.5);

    let record = &sandbox.records("align clip/0.bmp clip/3.bmp")[0];
    assert_eq!((&record["aligned"], &record["homography"]), (&false.into(), &Value::Null));
    sandbox.run("align clip/0.bmp clip/3.bmp -o none.png").expect(1, "not aligned");
    assert!(!sandbox.path("none.png").exists());

    sandbox.save("far.png", &view([220, 100]));
    let shifts = ["", "--no-reach", "--no-reach --guess 1,0,-117,0,1,-62,0,0,1"]
        .map(|flags| shift(&sandbox.records(&format!("align clip/0.bmp far.png --motion translation {flags}"))[0]));
    assert_eq!(shifts, [Some([-120.0, -60.0]), None, Some([-120.0, -60.0])]);
}

#[test]
fn align_bridges_the_frames_of_a_clip_alike_on_every_device() {
    let sandbox = sandbox();
    let records = sandbox.records("align clip --device cpu");
    let expected = [Some([0.0, 0.0]), Some([-6.0, 3.0]), Some([3.0, -7.0]), None, Some([-9.0, 3.0]), Some([4.0, 5.0])];
    assert_eq!(records.iter().map(shift).collect::<Vec<_>>(), expected);
    assert_eq!(records[4]["bridged"], 1);
    if has_opencl() {
        assert_eq!(sandbox.records("align clip --device opencl"), records);
    }
}

#[test]
fn a_response_table_is_read_however_it_was_saved() {
    let sandbox = sandbox();
    let align = |curve: &str| sandbox.run(&format!("align clip/0.bmp clip/1.bmp --json --response {curve}"));
    let expected = align("2").expect(0, "").stdout;
    let lines = |line: fn(u32) -> String| (0..256).map(line).collect::<String>();
    let column = lines(|value| format!("{}\r\n", value * value));
    let files = [
        format!("\u{feff}# a comment\n{column}").into_bytes(),
        format!("\u{feff}{column}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("[{}]", lines(|value| format!("{}, ", value * value))).into_bytes(),
        format!("value,light\n{}", lines(|value| format!("{value},{}\n", value * value))).into_bytes(),
    ];
    for file in files {
        std::fs::write(sandbox.path("curve.txt"), file).unwrap();
        assert_eq!(align("curve.txt").expect(0, "").stdout, expected);
    }
    let falling = lines(|value| format!("{}\n", 255 - value));
    let decimal_commas = lines(|value| format!("{},5\n", 2 * value));
    for (text, cause) in [("1 2 3", "256"), ("1\nx", "line 2"), (&falling, "must rise"), (&decimal_commas, "decimal")] {
        std::fs::write(sandbox.path("curve.txt"), text).unwrap();
        align("curve.txt").expect(1, cause).expect(1, "curve.txt");
    }
}

#[test]
fn a_tripod_holds_the_first_view() {
    let sandbox = sandbox();
    assert_eq!(sandbox.records("stabilize clip --tripod -o still/").len(), 6);
    for frame in [1, 2, 4, 5] {
        assert!(difference(&sandbox.load(&format!("still/{frame:06}.png")), &sandbox.load("clip/0.bmp")) < 0.5);
    }
}

#[test]
fn a_steadied_video_keeps_its_timing_and_sound() {
    let sandbox = sandbox();
    if has_ffmpeg() {
        let uneven = "-vf setpts=(N+N*N)/25/TB -fps_mode vfr -c:v ffv1 -c:a pcm_s16le";
        sandbox.ffmpeg(&format!("-i clip/%d.bmp -f lavfi -i sine=d=1.3 {uneven} shaky.mkv"));
        sandbox.records("stabilize shaky.mkv --smoothing 3 --crop 0.2 -o steady.mkv");
        let [shaky, steady] = ["shaky.mkv", "steady.mkv"].map(|name| sandbox.load_video(name));
        assert_eq!((steady.len(), steady[0].picture.size()), (6, shaky[0].picture.size()));
        assert!(shaky.iter().zip(&steady).all(|(before, after)| (before.time - after.time).abs() < 1e-3));
        sandbox.ffmpeg("-i steady.mkv -map 0:a sound.wav");
        let [before, after] = ["shaky.mkv", "steady.mkv"].map(|name| sandbox.records(&format!("align {name}")));
        assert!(shift(&after[2]).unwrap()[1].abs() < shift(&before[2]).unwrap()[1].abs() / 2.0);
    }
}

#[test]
fn overlay_pins_a_picture_or_hides_the_patch() {
    let sandbox = sandbox();
    sandbox.save("sign.png", &Image::new(1, 1, PixelFormat::Rgb, vec![0, 255, 0]).unwrap());
    let records = sandbox.records(&format!("overlay clip --quad {QUAD} --image sign.png -o pinned/"));
    assert_eq!([0, 1].map(|axis| records[5]["quad"][0][axis].as_f64().unwrap().round()), [52.0, 44.0]);
    assert!(records[3]["quad"].is_null());
    let (pinned, last) = (sandbox.load("pinned/000005.png"), sandbox.load("clip/5.bmp"));
    assert_eq!((pixel(&pinned, 53, 45), pixel(&pinned, 50, 45)), (&[0, 255, 0][..], pixel(&last, 50, 45)));

    sandbox.records(&format!("overlay clip --quad {QUAD} --hide -o hidden/"));
    assert_eq!(pixel(&sandbox.load("hidden/000005.png"), 51, 45), [96; 3]);
    // A lost patch may still be in view.
    assert_eq!(pixel(&sandbox.load("hidden/000003.png"), 100, 70), [96; 3]);
}

#[test]
fn mosaic_joins_what_overlaps_and_names_the_rest() {
    let sandbox = sandbox();
    sandbox.save("far.png", &view([200, 110]));
    let outcome = sandbox.run("mosaic far.png clip/3.bmp clip/0.bmp --json -o all.png").expect(0, "1 of 3 pictures");
    let shifts: Vec<_> = outcome.records().iter().map(shift).collect();
    assert_eq!(shifts, [Some([100.0, 70.0]), None, Some([0.0, 0.0])]);
    let mosaic = sandbox.load("all.png");
    assert_eq!((mosaic.width(), mosaic.height()), (340, 250));
    assert!(difference(&mosaic, &sandbox.load("clip/0.bmp")) < 1.0);

    sandbox.run("mosaic far.png clip/0.bmp --max-pixels 80000 -o big.png").expect(1, "340x250, past the limit");
    assert!(!sandbox.path("big.png").exists());
}

#[test]
fn wrong_flags_and_files_have_their_statuses() {
    let sandbox = sandbox();
    sandbox.save("mask.png", &astronaut());
    for (line, status, message) in [
        ("align clip/0.bmp", 2, "second picture"),
        ("align clip --motion rigid", 2, "similarity"),
        ("align clip --min-quality 0", 2, "quality"),
        ("align clip --response 0", 2, "gamma"),
        ("align clip/0.bmp clip/1.bmp --guess 1,1,0,1,1,0,0,0,1", 2, "singular"),
        ("align clip/0.bmp absent.png", 1, "absent.png"),
        ("align clip --mask mask.png", 1, "mask is 512x512"),
        ("align clip --mask clip/3.bmp", 1, "all black"),
        ("stabilize clip", 2, "needs -o"),
        ("stabilize clip --crop 0.9 -o out/", 2, "crop"),
        ("overlay clip --quad 0,0,90,90,90,0,0,90 --hide -o out/", 2, "crosses itself"),
        ("overlay clip --quad 500,0,590,0,590,90,500,90 --hide -o out/", 1, "outside the first frame"),
        ("mosaic clip/3.bmp -o out.png", 1, "enough detail"),
    ] {
        sandbox.run(line).expect(status, message);
    }
}

#[test]
fn a_mosaic_does_not_replace_a_photo_when_its_own_name_is_forgotten() {
    let sandbox = sandbox();
    let photo = std::fs::read(sandbox.path("clip/0.bmp")).unwrap();
    sandbox
        .run("mosaic -o clip/0.bmp clip/1.bmp clip/2.bmp")
        .expect(2, "clip/0.bmp: the output would replace a picture");
    assert!(std::fs::read(sandbox.path("clip/0.bmp")).unwrap() == photo);
    for _ in 0..2 {
        sandbox.records("mosaic -o clip/mosaic.bmp clip/1.bmp clip/2.bmp --motion Translation");
    }
}
