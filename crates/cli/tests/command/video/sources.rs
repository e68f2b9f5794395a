//! Which of a file's tracks are read, and which other files it may open.

use std::fs;

use super::{H264, SKIP, make_clip, probe, with_ffmpeg};

#[test]
fn the_main_video_track_is_read_and_the_others_are_named() {
    let Some(sandbox) = with_ffmpeg() else { return };
    for (other, name) in [("128x96:d=0.04", "still.mp4"), ("128x96:d=0.04", "still.mkv"), ("32x24:d=1", "two.mp4")] {
        let tracks = format!("-f lavfi -i testsrc=s={other} -f lavfi -i testsrc=s=64x48:d=1 -map 0 -map 1");
        sandbox.ffmpeg(&format!("{tracks} {H264} {name}"));
        let outcome = sandbox.run(&format!("detect {name} {SKIP} --json"));
        let records = outcome.expect(0, &format!("{name}: the video is track 1; left out: track 0 (h264")).records();
        assert!(records.len() == 25 && records[0]["width"] == 64);
    }
}

#[test]
fn a_master_playlist_gives_its_best_variant_with_that_one_s_sound() {
    let Some(sandbox) = with_ffmpeg() else { return };
    let mut master = "#EXTM3U\n".to_string();
    for (width, channels) in [(32, 1), (96, 2), (64, 1)] {
        make_clip(&sandbox, &format!("-s {width}x48 -ac {channels} {H264} -f hls {width}.m3u8"));
        master += &format!("#EXT-X-STREAM-INF:BANDWIDTH={width}000\n{width}.m3u8\n");
    }
    fs::write(sandbox.path("master.m3u8"), master).unwrap();
    assert_eq!(sandbox.records(&format!("detect master.m3u8 {SKIP} -o out.mp4"))[0]["width"], 96);
    let sound = probe(&sandbox, "out.mp4", "a", "stream=channels");
    assert!(sound.len() == 1 && sound[0]["channels"] == 2, "{sound:?}");
}

#[test]
fn a_playlist_under_another_name_opens_nothing() {
    let Some(sandbox) = with_ffmpeg() else { return };
    make_clip(&sandbox, "other.ts");
    for text in [
        "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\nother.ts\n#EXT-X-ENDLIST\n",
        "ffconcat version 1.0\nfile other.ts\n",
    ] {
        fs::write(sandbox.path("upload.mp4"), text).unwrap();
        assert_eq!(sandbox.run("detect upload.mp4").expect(1, "upload.mp4: this is not a video but a list").stdout, "");
    }
}

#[test]
fn damage_is_reported_with_any_number_of_threads_and_a_late_start_is_not() {
    let Some(sandbox) = with_ffmpeg() else { return };
    sandbox.ffmpeg(&format!("-f lavfi -i testsrc2=s=160x120:d=2,format=yuv420p {H264} -g 10 whole.ts"));
    let mut bytes = fs::read(sandbox.path("whole.ts")).unwrap();
    fs::write(sandbox.path("late.ts"), &bytes[bytes.len() / 188 / 4 * 188..]).unwrap();
    assert_eq!(sandbox.records(&format!("detect late.ts {SKIP}")).len(), 30);

    bytes.chunks_mut(188).skip(20).step_by(9).for_each(|packet| packet[60..120].fill(0xa5));
    fs::write(sandbox.path("in.ts"), bytes).unwrap();
    for threads in [1, 8, 8, 8] {
        let outcome = sandbox.run(&format!("detect in.ts {SKIP} --threads {threads} --json"));
        assert!(outcome.expect(1, "in.ts: the video is cut short or damaged").records().len() > 40);
    }
}

#[test]
fn any_mark_of_rotation_is_taken_as_the_nearest_quarter_turn() {
    let Some(sandbox) = with_ffmpeg() else { return };
    let corner = "color=black:64x48:d=0.04,drawbox=0:0:16:16:white:fill,format=yuv420p";
    sandbox.ffmpeg(&format!("-f lavfi -i {corner} {H264} flat.mp4"));
    let mut bytes = fs::read(sandbox.path("flat.mp4")).unwrap();
    let matrix = bytes.windows(4).rposition(|name| name == b"tkhd").unwrap() + 44;
    for ([a, b, c, d], width, [x, y]) in [
        ([0.866, -0.5, 0.5, 0.866], 64, [0, 0]),
        ([0.0, 1.0, -1.0, 0.0], 48, [47, 0]),
        ([-1.0, 0.0, 0.0, -1.0], 64, [63, 47]),
        ([0.5, -0.866, 0.866, 0.5], 48, [0, 63]),
        ([-1.0, 0.0, 0.0, 1.0], 64, [63, 0]),
    ] {
        let fixed = [a, b, 0.0, c, d].map(|it: f64| ((it * 65536.0) as i32).to_be_bytes());
        bytes[matrix..matrix + 20].copy_from_slice(fixed.as_flattened());
        fs::write(sandbox.path("in.mp4"), &bytes).unwrap();
        let picture = sandbox.load_video("in.mp4").remove(0).picture;
        assert!(picture.size().width == width && picture.grey().row(y)[x] > 240, "{a} {b} {c} {d}");
    }
}
