//! Picture and sound on one clock, and sound that cannot be copied.

use std::fs::{self, File};

use super::{H264, SKIP, holds, join, printed, probe, timestamps, with_ffmpeg};
use crate::support::{Outcome, Sandbox};

/// Two dark and silent seconds, which turn bright and loud after `when`.
pub fn make_clap(sandbox: &Sandbox, when: u32, output: &str) {
    let picture = format!("color=black:64x48:d=2,negate=enable='gte(t,{when})',format=yuv420p");
    let sound = format!("aevalsrc='gte(t,{when})*sin(3000*t)/2':d=2");
    sandbox.ffmpeg(&format!("-f lavfi -i {picture} -f lavfi -i {sound} {H264} {output}"));
}

fn samples(sandbox: &Sandbox, name: &str) -> Vec<f32> {
    let bytes = printed(sandbox, &format!("-i {name} -map a:0 -ac 1 -f f32le"));
    bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample)).collect()
}

/// Checks that the first bright frame and the first loud sample have the same time.
#[track_caller]
pub fn assert_in_step(sandbox: &Sandbox, name: &str) {
    let bright = sandbox.load_video(name).into_iter().find(|frame| frame.picture.grey().row(0)[0] > 128).unwrap().time;
    let mut quiet = samples(sandbox, name).iter().position(|&level| level > 0.2).unwrap() as u64;
    let rate: f64 =
        probe(sandbox, name, "a:0", "stream=sample_rate")[0]["sample_rate"].as_str().unwrap().parse().unwrap();
    let loud = probe(sandbox, name, "a:0", "frame=best_effort_timestamp_time,nb_samples").iter().find_map(|block| {
        if let Some(left) = quiet.checked_sub(block["nb_samples"].as_u64()?) {
            quiet = left;
            return None;
        }
        Some(block["best_effort_timestamp_time"].as_str()?.parse::<f64>().ok()? + quiet as f64 / rate)
    });
    assert!((bright - loud.unwrap()).abs() < 0.06, "{name}: the picture at {bright}, the sound at {loud:?}");
}

#[track_caller]
fn assert_runs_on_in_step(sandbox: &Sandbox, input: &str, seconds: f64) {
    for output in ["out.mp4", "out.webm"] {
        sandbox.records(&format!("detect {input} {SKIP} -o {output}"));
        let times = timestamps(sandbox, output, "v");
        assert!(times.len() == 100 && (times[99] - times[0] - seconds).abs() < 0.3, "{input}: {times:?}");
        assert_in_step(sandbox, output);
    }
}

#[test]
fn a_broadcast_s_clock_runs_on_through_gaps_joins_and_wraps() {
    let Some(sandbox) = with_ffmpeg() else { return };
    // A short gap is played as a pause. The clock has 33 bits, and wraps at 95,443.7 s.
    for (first, second, seconds) in [(10, 27, 4.0), (10, 15, 7.0), (600, 0, 4.0), (95_441, 95_443, 4.0)] {
        make_clap(&sandbox, 9, &format!("-output_ts_offset {first} a.ts"));
        make_clap(&sandbox, 1, &format!("-output_ts_offset {second} b.ts"));
        join(&sandbox, &["a.ts", "b.ts"], "in.ts");
        assert_runs_on_in_step(&sandbox, "in.ts", seconds);
    }
}

#[test]
fn a_playlist_s_clock_runs_on_through_a_discontinuity() {
    let Some(sandbox) = with_ffmpeg() else { return };
    make_clap(&sandbox, 9, "a.ts");
    make_clap(&sandbox, 1, "-output_ts_offset 600 b.ts");
    let segments = "#EXTINF:2,\na.ts\n#EXT-X-DISCONTINUITY\n#EXTINF:2,\nb.ts";
    fs::write(sandbox.path("in.m3u8"), format!("#EXTM3U\n#EXT-X-TARGETDURATION:2\n{segments}\n#EXT-X-ENDLIST\n"))
        .unwrap();
    assert_runs_on_in_step(&sandbox, "in.m3u8", 4.0);
}

#[test]
fn joined_matroska_files_run_on() {
    let Some(sandbox) = with_ffmpeg() else { return };
    make_clap(&sandbox, 9, "-c:a aac -live 1 a.mkv");
    make_clap(&sandbox, 1, "-c:a aac -live 1 b.mkv");
    join(&sandbox, &["a.mkv", "b.mkv"], "in.mkv");
    assert_runs_on_in_step(&sandbox, "in.mkv", 4.0);
}

#[test]
fn a_piped_recording_stays_in_step() {
    let Some(sandbox) = with_ffmpeg() else { return };
    make_clap(&sandbox, 9, "-output_ts_offset 600 a.ts");
    make_clap(&sandbox, 1, "b.ts");
    join(&sandbox, &["a.ts", "b.ts"], "in.ts");
    let mut command = sandbox.command(format!("detect - {SKIP} -o out.mp4").split(' '));
    Outcome::from(command.stdin(File::open(sandbox.path("in.ts")).unwrap()).output().unwrap()).expect(0, "");
    assert_in_step(&sandbox, "out.mp4");
}

#[test]
fn sound_that_a_container_cannot_hold_is_encoded_anew() {
    let Some(sandbox) = with_ffmpeg() else { return };
    for (sound, output, channels) in [
        ("pcm_s16le", "out.ts", 1),
        ("flac", "out.mpg", 1),
        ("ac3 -ac 6", "out.webm", 6),
        ("pcm_s24le -ac 6", "out.mp4", 6),
        ("aac", "out.avi", 1),
    ] {
        make_clap(&sandbox, 1, &format!("-c:a {sound} in.mkv"));
        sandbox.records(&format!("detect in.mkv {SKIP} -o {output}"));
        assert_eq!(probe(&sandbox, output, "a", "stream=channels")[0]["channels"], channels, "{output}");
        assert_in_step(&sandbox, output);
    }
}

#[test]
fn a_track_that_cannot_be_carried_is_named_before_the_first_frame() {
    let Some(sandbox) = with_ffmpeg() else { return };
    make_clap(&sandbox, 1, "-map 0 -map 1 -map 1 -c:a:0 alac -c:a:1 aac in.mov");
    let mut bytes = fs::read(sandbox.path("in.mov")).unwrap();
    while let Some(at) = bytes.windows(4).rposition(|name| name == b"alac") {
        bytes[at..at + 4].copy_from_slice(b"zzzz");
    }
    fs::write(sandbox.path("in.mov"), bytes).unwrap();
    let log = File::create(sandbox.path("log")).unwrap();
    let mut command = sandbox.command(format!("detect in.mov {SKIP} -o out.mp4").split(' '));
    assert!(command.stdout(log.try_clone().unwrap()).stderr(log).status().unwrap().success());
    let log = fs::read_to_string(sandbox.path("log")).unwrap();
    assert!(log.starts_with("kestrel: in.mov: left out: track 1 (zzzz, sound)"), "{log}");
    assert_in_step(&sandbox, "out.mp4");
}

#[test]
fn sound_is_copied_whole_unless_some_was_trimmed_off() {
    let Some(sandbox) = with_ffmpeg() else { return };
    let sound = "aevalsrc='(0.05+between(t,1.2,1.7)/2)*sin(3000*t)':d=4";
    sandbox.ffmpeg(&format!("-f lavfi -i testsrc=s=64x48:d=4,format=yuv420p -f lavfi -i {sound} {H264} whole.mp4"));
    sandbox.records(&format!("detect whole.mp4 {SKIP} -o out.mp4"));
    assert_eq!(samples(&sandbox, "out.mp4"), samples(&sandbox, "whole.mp4"));

    sandbox.ffmpeg("-ss 2 -i whole.mp4 -c copy in.mp4");
    for (output, every_packet) in
        [("out.mkv", "out.mkv"), ("out.mp4", "out.mp4 -ignore_editlist 1 -i out.mp4 -map 1:a")]
    {
        assert_eq!(sandbox.records(&format!("detect in.mp4 {SKIP} -o {output}")).len(), 50);
        sandbox.ffmpeg(&format!("-i {every_packet} -vn heard.wav"));
        let heard = samples(&sandbox, "heard.wav");
        assert!(heard.len() > 86_000 && heard.iter().all(|level| level.abs() < 0.1), "{output}");
    }
}

#[test]
fn tags_chapters_and_cover_art_are_left_out_but_for_credits_on_request() {
    let Some(sandbox) = with_ffmpeg() else { return };
    fs::write(sandbox.path("marks"), ";FFMETADATA1\n[CHAPTER]\nTIMEBASE=1/1\nSTART=0\nEND=1\ntitle=Private\n").unwrap();
    let cover =
        "-i marks -f lavfi -i color=s=16x16:d=0.04 -map 0 -map 1 -map 3 -c:v:1 png -disposition:v:1 attached_pic";
    let tags = "-metadata location=Private -metadata album=Private -metadata artist=Credit -metadata copyright=Right \
        -metadata:s:a title=Private -metadata:s:a handler_name=Private -metadata:s:v:0 handler_name=Private";
    make_clap(&sandbox, 1, "plain.mp4");
    for suffix in ["mp4", "mkv"] {
        sandbox.ffmpeg(&format!("-an -i plain.mp4 -vn -i plain.mp4 {cover} -c:a copy {tags} in.{suffix}"));
        for (flag, keeps_credit) in [("", false), ("--keep-metadata", true)] {
            let output = format!("out.{suffix}");
            sandbox.records(&format!("detect in.{suffix} {SKIP} {flag} -o {output}"));
            let found = ["Private", "PNG", "Credit", "Right"].map(|text| holds(&sandbox, &output, text));
            assert_eq!(found, [false, false, keeps_credit, keeps_credit], "{output} {flag}");
        }
    }
}
