//! Video as input and output.

mod fidelity;
mod motion_jpeg;
mod outputs;
mod sound;
mod sources;
mod streams;

use std::fs::{self, File};
use std::process::Command;

use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::{Image, PixelFormat};
use serde_json::Value;

use crate::detect::{boxes, portrait};
use crate::support::{Outcome, Sandbox, has_ffmpeg};

/// Searches no size at all, for tests that are about the video alone.
pub const SKIP: &str = "--min-size 999";

/// What ffprobe lists for the streams of one `kind`.
pub fn probe(sandbox: &Sandbox, name: &str, kind: &str, entries: &str) -> Vec<Value> {
    let mut command = Command::new("ffprobe");
    command.args(["-v", "error", "-of", "json", "-select_streams", kind, "-show_entries", entries]);
    let report = Outcome::from(command.arg(sandbox.path(name)).output().unwrap()).expect(0, "").stdout;
    let section = format!("{}s", entries.split('=').next().unwrap());
    serde_json::from_str::<Value>(&report).unwrap()[section].as_array().unwrap().clone()
}

pub fn timestamps(sandbox: &Sandbox, name: &str, kind: &str) -> Vec<f64> {
    let packets = probe(sandbox, name, kind, "packet=pts_time");
    let mut times: Vec<f64> = packets.iter().filter_map(|it| it["pts_time"].as_str()?.parse().ok()).collect();
    times.sort_by(f64::total_cmp);
    times
}

/// Makes two seconds of a 64x48 picture with sound; `output` is the file, after any options.
pub fn make_clip(sandbox: &Sandbox, output: &str) {
    sandbox.ffmpeg(&format!("-f lavfi -i testsrc=s=64x48:d=2,format=yuv420p -f lavfi -i sine=d=2 -g 10 {output}"));
}

fn with_ffmpeg() -> Option<Sandbox> {
    has_ffmpeg().then(Sandbox::new)
}

#[test]
fn uneven_timestamps_and_the_sound_are_kept_in_step() {
    let Some(sandbox) = with_ffmpeg() else { return };
    let picture = "testsrc=s=64x48:d=2:r=30000/1001,select='lt(n,9)+not(mod(n,7))',setpts=PTS+0.3/TB,format=yuv420p";
    sandbox.ffmpeg(&format!(
        "-f lavfi -i {picture} -f lavfi -i sine=d=3 -copyts -c:a aac -metadata location=+1+2/ in.mkv"
    ));
    let (before, sound) = (timestamps(&sandbox, "in.mkv", "v"), timestamps(&sandbox, "in.mkv", "a"));
    assert!(before[12] - before[11] > 0.2 && before[0] - sound[0] > 0.25);
    for name in ["out.mkv", "out.mp4", "out.ts", "out.webm"] {
        let records = sandbox.records(&format!("detect in.mkv {SKIP} -o {name}"));
        let reported: Vec<_> = records.iter().map(|record| record["time"].as_f64().unwrap()).collect();
        assert_eq!(reported, before);
        let (after, sound_after) = (timestamps(&sandbox, name, "v"), timestamps(&sandbox, name, "a"));
        assert_eq!(after.len(), before.len());
        let shift = after[0] - before[0];
        assert!(after.iter().zip(&before).all(|(after, before)| (after - before - shift).abs() < 0.0015), "{name}");
        // WebM's sound is encoded anew, in packets of another length.
        let (slack, last) = (if name == "out.webm" { 0.03 } else { 0.002 }, |times: &[f64]| *times.last().unwrap());
        assert!((last(&sound_after) - last(&sound) - shift).abs() < slack, "{name}");
        assert!(!String::from_utf8_lossy(&fs::read(sandbox.path(name)).unwrap()).contains("+1+2/"));
    }
}

#[test]
fn colours_and_odd_sizes_are_kept() {
    let Some(sandbox) = with_ffmpeg() else { return };
    for (size, matrix, range, format) in [
        ("64:48", "bt709", "tv", "yuv420p"),
        ("65:47", "smpte170m", "pc", "yuv444p"),
        ("64:48", "bt709", "tv", "yuv422p10le"),
        ("64:48", "bt709", "pc", "yuv420p10le"),
    ] {
        let convert =
            format!("scale={size}:out_color_matrix={matrix}:out_range={range}:flags=accurate_rnd,format={format}");
        let tags = format!("-color_range {range} -colorspace {matrix} -color_primaries bt709 -color_trc bt709");
        sandbox.ffmpeg(&format!("-f lavfi -i color=0xc83c28:d=0.2,format=rgb24,{convert} {tags} -c:v ffv1 in.mkv"));
        assert_eq!(probe(&sandbox, "in.mkv", "v", "stream=color_space")[0]["color_space"], matrix);
        sandbox.records(&format!("detect in.mkv {SKIP} -o out.mp4"));
        let entries = "stream=width,height,color_space,color_primaries,color_transfer";
        assert_eq!(probe(&sandbox, "out.mp4", "v", entries), probe(&sandbox, "in.mkv", "v", entries));
        for name in ["in.mkv", "out.mp4"] {
            let picture = sandbox.load_video(name).remove(2).picture;
            let is_true = |pixel: &[u8]| {
                pixel.iter().zip([200, 60, 40]).all(|(level, true_level)| level.abs_diff(true_level) <= 3)
            };
            assert!(
                picture.colour().pixels().chunks(3).all(is_true),
                "{format} {name}: {:?}",
                &picture.colour().row(0)[..3]
            );
        }
    }
}

#[test]
fn a_rotated_video_is_read_and_written_upright() {
    let Some(sandbox) = with_ffmpeg() else { return };
    sandbox.save("face.png", &portrait(0));
    sandbox.ffmpeg("-i face.png -vf crop=160:150,transpose=clock,format=yuv420p in.mp4");
    mark_as_rotated(&sandbox, "in.mp4");
    for line in ["detect in.mp4 -o out.mp4", "detect out.mp4"] {
        let record = &sandbox.records(line)[0];
        assert!(record["width"] == 160 && record["height"] == 150 && !boxes(record).is_empty(), "{record}");
    }
}

#[test]
fn a_face_stays_hidden_in_the_frames_around_its_detection() {
    let Some(sandbox) = with_ffmpeg() else { return };
    let white = Image::new(160, 160, PixelFormat::Grey, vec![255; 160 * 160]).unwrap();
    sandbox.save_video("in.mkv", (0..15).map(|index| if index == 7 { portrait(0) } else { white.clone() }));
    let records = sandbox.records("detect in.mkv --cascade face --redact fill -o out.mkv");
    assert_eq!(records, sandbox.records("detect in.mkv"));
    let face = boxes(&records[7])[0];
    let with_margin = Rect::new(face.x - 10, face.y - 10, face.width + 20, face.height + 20);
    let frames = sandbox.load_video("out.mkv");
    assert_eq!(frames.len(), 15);
    let is_hidden =
        |index: &usize| frames[*index].picture.grey().crop(with_margin).unwrap().rows().flatten().all(|&it| it < 16);
    assert_eq!(Vec::from_iter((0..15).filter(is_hidden)), Vec::from_iter(2..=12));
}

#[test]
fn standard_input_takes_any_container_and_keeps_the_sound() {
    let Some(sandbox) = with_ffmpeg() else { return };
    for name in ["in.ts", "in.mp4", "in.mjpeg"] {
        make_clip(&sandbox, name);
        let mut command = sandbox.command(format!("detect - {SKIP} --json -o out.mkv").split(' '));
        let output = command.stdin(File::open(sandbox.path(name)).unwrap()).output().unwrap();
        assert_eq!(Outcome::from(output).expect(0, "").records().len(), 50, "{name}");
        assert_eq!(timestamps(&sandbox, "out.mkv", "v").len(), 50);
        assert_eq!(timestamps(&sandbox, "out.mkv", "a").last().is_some_and(|&end| end > 1.9), name != "in.mjpeg");
    }
}

#[cfg(unix)]
#[test]
fn odd_names_are_just_names() {
    let Some(sandbox) = with_ffmpeg() else { return };
    make_clip(&sandbox, "-t 0.2 plain.mp4");
    for name in ["-i Köln 100%d, 'a';[b].mp4", "concat:a|b.mp4", "camera:0.mp4"] {
        fs::copy(sandbox.path("plain.mp4"), sandbox.path(name)).unwrap();
        let output = format!("{name}.mkv");
        let done = sandbox.command(["detect", "--json", &format!("--output={output}"), "--", name]).output().unwrap();
        assert_eq!(Outcome::from(done).expect(0, "").records()[4]["source"], name);
        assert!(!timestamps(&sandbox, &output, "a").is_empty());
    }
}

#[test]
fn a_folder_can_hold_videos_beside_pictures() {
    let Some(sandbox) = with_ffmpeg() else { return };
    ["in/1.png", "in/3.png"].iter().for_each(|name| sandbox.save(name, &portrait(0)));
    make_clip(&sandbox, "-t 0.12 in/2.mjpeg");
    let frames: Vec<_> = sandbox.records("detect in -o out").iter().map(|record| record["frame"].as_u64()).collect();
    assert_eq!(frames, [None, Some(0), Some(1), Some(2), None]);
    assert_eq!(sandbox.load_video("out/2.mjpeg.mkv").len(), 3);
}

#[test]
fn time_runs_on_through_joined_recordings() {
    let Some(sandbox) = with_ffmpeg() else { return };
    make_clip(&sandbox, "-an part.mpg");
    fs::write(sandbox.path("in.mpg"), fs::read(sandbox.path("part.mpg")).unwrap().repeat(2)).unwrap();
    let records = sandbox.records(&format!("detect in.mpg {SKIP}"));
    let length = records[99]["time"].as_f64().unwrap() - records[0]["time"].as_f64().unwrap();
    assert!((length - 3.96).abs() < 0.1, "{length}");
}

/// Quick to encode, and nearly lossless.
const H264: &str = "-c:v libx264 -preset ultrafast -crf 12";

/// What ffmpeg prints for the words of `line`.
fn printed(sandbox: &Sandbox, line: &str) -> Vec<u8> {
    sandbox.ffmpeg(&format!("{line} printed"));
    fs::read(sandbox.path("printed")).unwrap()
}

fn join(sandbox: &Sandbox, parts: &[&str], whole: &str) {
    let parts: Vec<_> = parts.iter().map(|part| fs::read(sandbox.path(part)).unwrap()).collect();
    fs::write(sandbox.path(whole), parts.concat()).unwrap();
}

fn holds(sandbox: &Sandbox, name: &str, text: &str) -> bool {
    fs::read(sandbox.path(name)).unwrap().windows(text.len()).any(|window| window == text.as_bytes())
}

/// ffmpeg's options for this differ by version, so it sets the track's matrix directly.
fn mark_as_rotated(sandbox: &Sandbox, name: &str) {
    let mut bytes = fs::read(sandbox.path(name)).unwrap();
    let matrix = bytes.windows(4).rposition(|it| it == b"tkhd").unwrap() + 44;
    bytes.splice(matrix..matrix + 20, [0, -65536, 0, 65536, 0].into_iter().flat_map(i32::to_be_bytes));
    fs::write(sandbox.path(name), bytes).unwrap();
}
