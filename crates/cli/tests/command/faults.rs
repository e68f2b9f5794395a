//! What goes wrong in the middle of a run, live streams, and the window.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::net::TcpListener;
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::detect::portrait;
use crate::support::{Outcome, Sandbox, has_ffmpeg, is_available};
use crate::video::{SKIP, make_clip, timestamps};

/// A process that ends with the test, however that ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

impl Running {
    /// Starts `kestrel` as a shell does, in a process group of its own.
    fn kestrel(sandbox: &Sandbox, line: &str) -> Self {
        Self(sandbox.command(line.split(' ')).process_group(0).spawn().unwrap())
    }

    fn await_records(&mut self, count: usize) {
        let output = BufReader::with_capacity(1, self.0.stdout.as_mut().unwrap());
        assert_eq!(output.lines().take(count).count(), count);
    }

    fn outcome(mut self) -> Outcome {
        let (mut stdout, mut stderr) = (String::new(), String::new());
        self.0.stdout.take().map(|mut pipe| pipe.read_to_string(&mut stdout).unwrap());
        self.0.stderr.take().unwrap().read_to_string(&mut stderr).unwrap();
        Outcome { status: self.0.wait().unwrap().code().unwrap_or(-1), stdout, stderr }
    }
}

fn signal(name: &str, target: &str) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{name} {target}")]).status().unwrap().success());
}

fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "{what} never came");
        std::thread::sleep(Duration::from_millis(30));
    }
}

/// The ids of the processes that run in the sandbox and have `word` in their command line.
fn processes(sandbox: &Sandbox, word: &str) -> Vec<String> {
    let folder = sandbox.path("").canonicalize().unwrap();
    let all = fs::read_dir("/proc").unwrap().flatten();
    let ours = all.filter(|process| process.path().join("cwd").read_link().is_ok_and(|cwd| cwd == folder));
    let named = ours.filter(|it| fs::read_to_string(it.path().join("cmdline")).is_ok_and(|line| line.contains(word)));
    named.map(|process| process.file_name().into_string().unwrap()).collect()
}

#[track_caller]
fn assert_nothing_left(sandbox: &Sandbox) {
    assert_eq!(processes(sandbox, ""), [""; 0]);
    let names = fs::read_dir(sandbox.path("")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    assert_eq!(Vec::from_iter(names.filter(|name| !name.starts_with("in"))), [""; 0]);
}

/// With a video whose records overfill a pipe, so that a run cannot end before the test reads them.
fn with_long_video() -> Option<Sandbox> {
    let sandbox = has_ffmpeg().then(Sandbox::new)?;
    sandbox.ffmpeg("-f lavfi -i testsrc=s=64x48:d=120 -f lavfi -i sine=d=120:r=8000 -c:v mpeg4 -c:a flac in.mkv");
    Some(sandbox)
}

#[test]
fn a_cut_video_gives_its_good_frames_and_then_an_error() {
    let Some(sandbox) = has_ffmpeg().then(Sandbox::new) else { return };
    for (options, name) in [("-movflags +faststart ", "a.mp4"), ("-movflags frag_keyframe+empty_moov ", "b.mp4")]
        .into_iter()
        .chain(["a.mkv", "a.ts", "a.flv", "a.avi", "a.mjpeg"].map(|name| ("", name)))
    {
        make_clip(&sandbox, &format!("{options}{name}"));
        let bytes = fs::read(sandbox.path(name)).unwrap();
        assert_eq!(sandbox.records(&format!("detect {name} {SKIP}")).len(), 50);
        fs::write(sandbox.path(name), &bytes[..(bytes.len() * 7 / 10) | 1]).unwrap();
        let outcome = sandbox.run(&format!("detect {name} {SKIP} --json -o out.mkv"));
        let frames = outcome.expect(1, &format!("{name}: the video is cut short")).records().len();
        assert!((15..50).contains(&frames), "{name}: {frames}");
        assert_eq!(timestamps(&sandbox, "out.mkv", "v").len(), frames);
    }
}

#[test]
fn what_is_not_a_video_is_named_as_such() {
    let Some(sandbox) = has_ffmpeg().then(Sandbox::new) else { return };
    fs::write(sandbox.path("notes.txt"), "some words\n".repeat(200)).unwrap();
    fs::write(sandbox.path("junk.mp4"), [7; 999]).unwrap();
    sandbox.ffmpeg("-f lavfi -i sine=d=0.1 sound.wav");
    let outcome = sandbox.run("detect notes.txt junk.mp4 sound.wav camera:99 camera:x");
    let causes = ["notes.txt: ", "junk.mp4: not a readable", "sound.wav: it has no video", "/dev/video99", "by number"];
    assert_eq!(causes.iter().fold(outcome, |outcome, cause| outcome.expect(1, cause)).stdout, "");
}

#[test]
fn without_ffmpeg_pictures_work_and_video_says_how_to_install_it() {
    let sandbox = Sandbox::new();
    sandbox.save("a.png", &portrait(0));
    fs::write(sandbox.path("a.mp4"), b"\0\0\0\x18ftypisom").unwrap();
    let mut command = sandbox.command(["detect", "a.mp4", "a.png", "--json"]);
    let output = command.env("PATH", sandbox.path("")).env_remove("KESTREL_FFMPEG").output().unwrap();
    assert_eq!(Outcome::from(output).expect(1, "apt install ffmpeg").records().len(), 1);
}

#[test]
fn a_dying_decoder_or_encoder_is_an_error_that_leaves_nothing() {
    let Some(sandbox) = with_long_video() else { return };
    for (role, name) in [("rawvideo", "KILL"), ("setparams", "KILL"), ("setparams", "TERM")] {
        let mut run = Running::kestrel(&sandbox, &format!("detect in.mkv {SKIP} --json -o out.mp4"));
        run.await_records(60);
        signal(name, &wait_for(role, || processes(&sandbox, role).pop()));
        run.outcome().expect(1, "ffmpeg");
        assert_nothing_left(&sandbox);
    }
}

#[test]
fn a_full_disk_is_an_error_that_leaves_nothing() {
    let Some(sandbox) = with_long_video() else { return };
    sandbox.save("in.png", &portrait(0));
    // With the signal ignored, a write past the limit fails as it does on a full disk.
    let limited = format!("trap '' XFSZ; ulimit -f 16; exec \"$0\" detect $1 {SKIP} -o $2");
    for (input, output) in [("in.png", "out.png"), ("in.mkv", "out.mp4"), ("in.mkv", "out.mkv")] {
        let mut shell = Command::new("sh");
        shell.args(["-c", &limited, env!("CARGO_BIN_EXE_kestrel"), input, output]).current_dir(sandbox.path(""));
        Outcome::from(shell.output().unwrap()).expect(1, output).expect(1, "File too large");
        assert_nothing_left(&sandbox);
    }
    let mut command = sandbox.command(["detect", "in.png"]);
    Outcome::from(command.stdout(fs::File::create("/dev/full").unwrap()).output().unwrap()).expect(1, "No space left");
}

#[test]
fn a_closed_pipe_ends_quietly_unless_a_file_is_unfinished() {
    let Some(sandbox) = with_long_video() else { return };
    for (output, status, message) in [("", 0, ""), (" -o out.mp4", 141, "not all of the output was written")] {
        let mut run = Running::kestrel(&sandbox, &format!("detect in.mkv {SKIP} --json{output}"));
        run.await_records(3);
        run.0.stdout = None;
        assert_eq!(run.outcome().expect(status, message).stderr.is_empty(), message.is_empty());
        assert_nothing_left(&sandbox);
    }
}

#[test]
fn ctrl_c_finishes_the_file_and_cuts_the_sound_there() {
    let Some(sandbox) = with_long_video() else { return };
    let mut run =
        Running::kestrel(&sandbox, &format!("detect in.mkv {SKIP} --json --cascade face --redact blur -o out.mkv"));
    run.await_records(30);
    signal("INT", &format!("-{}", run.0.id()));
    let frames = 30 + run.outcome().expect(130, "").records().len();
    let (picture, sound) = (timestamps(&sandbox, "out.mkv", "v"), timestamps(&sandbox, "out.mkv", "a"));
    assert!(frames < 3000 && picture.len() == frames, "{} of {frames}", picture.len());
    assert!((picture.last().unwrap() - sound.last().unwrap()).abs() < 1.0);
}

#[test]
fn a_live_recording_plays_after_ctrl_c_even_if_the_stream_has_stalled() {
    let Some(sandbox) = has_ffmpeg().then(Sandbox::new) else { return };
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let mut run = Running::kestrel(&sandbox, &format!("detect tcp://{address} {SKIP} --json -o out.mp4"));
    let mut server = Command::new("ffmpeg");
    server.args("-v error -nostdin -re -f lavfi -i testsrc=s=64x48 -re -f lavfi -i sine -f mpegts -".split(' '));
    let server = Running(server.stdout(OwnedFd::from(listener.accept().unwrap().0)).spawn().unwrap());
    run.await_records(20);
    signal("STOP", &server.0.id().to_string());
    signal("INT", &format!("-{}", run.0.id()));
    let frames = 20 + run.outcome().expect(130, "late frames").records().len();
    assert_eq!(sandbox.load_video("out.mp4").len(), frames);
    assert!(!timestamps(&sandbox, "out.mp4", "a").is_empty() && processes(&sandbox, "").is_empty());
}

#[test]
fn the_window_shows_the_boxes_until_escape() {
    let is_installed = |program| Command::new(program).arg("-help").output().is_ok();
    if !has_ffmpeg() || !is_available("Xvfb and xdotool", is_installed("Xvfb") && is_installed("xdotool")) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.save("a.png", &portrait(0));
    let mut command = sandbox.command(["detect", "a.png", "--show", "-o", "drawn.png"]);
    Outcome::from(command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap()).expect(1, "window");

    let mut server = Command::new("Xvfb");
    server.args("-displayfd 1 -screen 0 160x160x24 -nolisten tcp -noreset".split(' '));
    let mut server = Running(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    let mut run = Running(command.env("DISPLAY", &display).spawn().unwrap());
    run.await_records(1);
    wait_for("the picture", || {
        sandbox.ffmpeg(&format!("-f x11grab -draw_mouse 0 -video_size 160x160 -i {display} -frames:v 1 screen.png"));
        (sandbox.load("screen.png") == sandbox.load("drawn.png")).then_some(())
    });
    Command::new("xdotool").args(["mousemove", "80", "80", "key", "Escape"]).env("DISPLAY", &display).status().unwrap();
    wait_for("the end", || run.0.try_wait().unwrap());
    run.outcome().expect(0, "");
    signal("TERM", &server.0.id().to_string());
    server.0.wait().unwrap();
}

/// Searches the folder `in`.
fn detect_within_a_gigabyte(sandbox: &Sandbox) -> Outcome {
    let mut command = Command::new("sh");
    command.args([
        "-c",
        "ulimit -v 1000000; exec \"$0\" detect in -o out --json --threads 1 --device cpu",
        env!("CARGO_BIN_EXE_kestrel"),
    ]);
    command.current_dir(sandbox.path("")).output().unwrap().into()
}

#[test]
fn pnm_pages_that_memory_cannot_hold_are_named_and_the_rest_are_done() {
    let sandbox = Sandbox::new();
    sandbox.save("in/z.png", &portrait(0));
    // 500 black pages, which take little room on a disk. The file fits in memory, but not beside its pages.
    let (file, header) = (fs::File::create(sandbox.path("in/a.pgm")).unwrap(), b"P5 1000 1000 255\n");
    let length = header.len() as u64 + 1_000_000;
    file.set_len(500 * length).unwrap();
    (0..500).for_each(|page| file.write_all_at(header, page * length).unwrap());
    let outcome = detect_within_a_gigabyte(&sandbox).expect(1, "a.pgm: this process has no memory for more");
    assert!(outcome.stdout.contains("z.png"));
}

#[test]
fn a_picture_that_memory_cannot_hold_is_named_and_the_rest_are_done() {
    let sandbox = Sandbox::new();
    sandbox.save("in/z.png", &portrait(0));
    let pam = "P7\nWIDTH 16384\nHEIGHT 16384\nDEPTH 4\nMAXVAL 65535\nTUPLTYPE RGB_ALPHA\nENDHDR\n";
    let gif = b"GIF89a\0\x40\0\x40\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";
    fs::write(sandbox.path("in/a.pam"), pam).and(fs::write(sandbox.path("in/b.gif"), gif)).unwrap();
    // Pages of one pixel, which all name the same profile.
    let (profile, pages) = ([&[0; 16][..], b"RGB ", &[0; 499_980]].concat(), 2000);
    let fields = [[256, 1, 1], [257, 1, 1], [258, 1, 8], [273, 1, 8], [279, 1, 1], [34675, 500_000, 8]];
    let field =
        |[tag, count, value]: [u32; 3]| [tag | if count > 1 { 7 } else { 4 } << 16, count, value].map(u32::to_le_bytes);
    let mut tiff = [&b"II*\0"[..], &500_008_u32.to_le_bytes(), &profile].concat();
    for page in 1..=pages {
        let next = if page < pages { 500_008 + 78 * page } else { 0_u32 };
        tiff.extend([&[6, 0], fields.map(field).as_flattened().as_flattened(), &next.to_le_bytes()].concat());
    }
    fs::write(sandbox.path("in/c.tif"), tiff).unwrap();
    let outcome = detect_within_a_gigabyte(&sandbox);
    let outcome = outcome.expect(1, "a.pam: the picture needs 4096 MB").expect(1, "b.gif: the picture needs 3072 MB");
    assert!(outcome.expect(1, "c.tif: this process has no memory for more").stdout.contains("z.png"));
}
