//! What becomes of an earlier result that has the output's name.

use std::fs;

#[cfg(unix)]
use kestrel_media::{VideoInfo, VideoWriter};

#[cfg(unix)]
use super::{SKIP, make_clip, with_ffmpeg};
use crate::detect::portrait;
use crate::support::Sandbox;

fn names_in(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path(folder)).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_folder_of_frames_never_mixes_two_clips() {
    let sandbox = Sandbox::new();
    sandbox.save_frames("long", vec![portrait(0); 4]);
    sandbox.save_frames("short", vec![portrait(0); 2]);
    for clip in ["short", "long", "long"] {
        sandbox.records(&format!("stabilize {clip} -o frames"));
        assert_eq!(names_in(&sandbox, "frames").len(), names_in(&sandbox, clip).len());
    }
    sandbox.run("stabilize short -o frames").expect(1, "frames.new");
    assert_eq!([names_in(&sandbox, "frames").len(), names_in(&sandbox, "frames.new").len()], [4, 2]);
}

#[cfg(unix)]
#[test]
fn an_unfinished_video_is_no_more_open_than_the_one_that_it_replaces() {
    use std::os::unix::fs::PermissionsExt;

    let Some(sandbox) = with_ffmpeg() else { return };
    let path = sandbox.path("out.mp4");
    let mode = |name: &String| fs::metadata(sandbox.path(name)).unwrap().permissions().mode() & 0o777;
    let modes = || names_in(&sandbox, "").iter().map(mode).collect::<Vec<_>>();
    fs::write(&path, "earlier").and_then(|()| fs::set_permissions(&path, PermissionsExt::from_mode(0o640))).unwrap();
    let mut writer = VideoWriter::create(&path, &VideoInfo::at_rate(25.0)).unwrap();
    writer.write(0.0, portrait(0)).unwrap();
    assert_eq!(modes(), [0o600, 0o640]);
    writer.finish().unwrap();
    assert_eq!(modes(), [0o640]);
}

#[cfg(unix)]
#[test]
fn a_stopped_run_leaves_a_finished_video_as_it_was() {
    use std::io::Read;
    use std::process::Command;

    let Some(sandbox) = with_ffmpeg() else { return };
    // Its records overfill a pipe, so the run cannot end before the signal.
    sandbox.ffmpeg("-f lavfi -i testsrc=s=64x48:d=120 -c:v mpeg4 in.mkv");
    make_clip(&sandbox, "out.mp4");
    let finished = fs::read(sandbox.path("out.mp4")).unwrap();
    for (signal, partial) in [("INT", "out.partial.mp4"), ("TERM", "out.partial-2.mp4")] {
        let mut run = sandbox.command(format!("detect in.mkv {SKIP} --json -o out.mp4").split(' ')).spawn().unwrap();
        run.stdout.as_mut().unwrap().read_exact(&mut [0; 2000]).unwrap();
        assert!(Command::new("sh").args(["-c", &format!("kill -{signal} {}", run.id())]).status().unwrap().success());
        crate::support::Outcome::from(run.wait_with_output().unwrap()).expect(130, partial);
        assert!(fs::read(sandbox.path("out.mp4")).unwrap() == finished && sandbox.load_video(partial).len() > 10);
    }
}

#[cfg(unix)]
#[test]
fn a_stopped_redaction_into_a_folder_is_done_again_when_resumed() {
    use std::io::Read;
    use std::process::Command;

    let Some(sandbox) = with_ffmpeg() else { return };
    sandbox.ffmpeg("-f lavfi -i testsrc=s=64x48:d=120 -c:v mpeg4 in.mkv");
    let line = format!("redact in.mkv --detector face {SKIP} --json -o out/");
    let mut run = sandbox.command(line.split(' ')).spawn().unwrap();
    run.stdout.as_mut().unwrap().read_exact(&mut [0; 2000]).unwrap();
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", run.id())]).status().unwrap().success());
    crate::support::Outcome::from(run.wait_with_output().unwrap()).expect(130, "in.partial.mkv");
    assert!(!sandbox.path("out/in.mkv").exists());
    sandbox.run(&format!("{line} --resume")).expect(0, "");
    assert_eq!(super::timestamps(&sandbox, "out/in.mkv", "v").len(), 3000);
}
