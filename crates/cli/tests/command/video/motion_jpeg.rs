//! Motion JPEG files, whose frames Kestrel decodes itself.

use std::fs;

use kestrel_media::{Want, read_picture};

use super::{printed, timestamps, with_ffmpeg};
use crate::detect::{boxes, portrait};
use crate::support::has_opencl;

#[test]
fn frames_are_searched_as_their_jpegs_are_on_any_device_and_keep_their_planes() {
    let Some(sandbox) = with_ffmpeg() else { return };
    sandbox.save_frames("frames", (0..3).map(portrait));
    for (sampling, name) in [("420", "in.avi"), ("422", "in.mov"), ("444", "in.mjpeg")] {
        sandbox.ffmpeg(&format!("-r 25 -i frames/%d.bmp -pix_fmt yuvj{sampling}p -c:v mjpeg {name}"));
        sandbox.ffmpeg(&format!("-i {name} -c copy %d.jpg"));
        let found = |line: String| Vec::from_iter(sandbox.records(&line).iter().map(|it| it["detections"].clone()));
        let expected = found("detect 1.jpg 2.jpg 3.jpg".into());
        assert!(expected.iter().all(|faces| faces[0]["box"].is_array()));
        assert_eq!(found(format!("detect {name}")), expected);
        assert_eq!(found(format!("detect {name} -o out.mp4")), expected);
        assert_eq!(timestamps(&sandbox, "out.mp4", "v"), [0.0, 0.04, 0.08]);
        if has_opencl() {
            assert_eq!(found(format!("detect {name} --device opencl")), expected);
            let records = sandbox.records(&format!("detect {name} --device opencl --timings"));
            assert!(records.iter().all(|record| record["decoded_on"] == "opencl:0"));
        }
        let ours = sandbox.load_video(name).remove(0).picture;
        assert!(ours.grey().to_image() == read_picture(sandbox.path("1.jpg"), Want::Grey).unwrap().into_grey());
        // Two decoders of JPEG may differ by a level.
        let (ours, theirs) = (ours.frame().bytes().unwrap(), printed(&sandbox, &format!("-i {name} -f rawvideo")));
        assert!(3 * ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| a.abs_diff(b) <= 1));
    }
}

#[test]
fn a_damaged_frame_leaves_a_gap_and_one_of_another_kind_does_not() {
    let Some(sandbox) = with_ffmpeg() else { return };
    sandbox.save("a.png", &portrait(0));
    let jpeg = |flags: &str| printed(&sandbox, &format!("-i a.png {flags} -f mjpeg"));
    let (plain, larger) = (jpeg("-pix_fmt yuvj420p"), jpeg("-pix_fmt yuvj444p -vf scale=2*iw:2*ih"));
    let cut = [&plain[..plain.len() / 2], b"\xff\xd9"].concat();
    fs::write(sandbox.path("in.mjpeg"), [&plain[..], &cut, &larger, &plain].concat()).unwrap();
    let records = sandbox.run("detect in.mjpeg --json -o out.mkv").expect(1, "damaged at frame 1").records();
    assert_eq!(Vec::from_iter(records.iter().map(|record| record["frame"].as_u64().unwrap())), [0, 2, 3]);
    assert!(boxes(&records[1]).iter().any(|face| face.overlap(boxes(&records[0])[0]) > 0.7));
    assert_eq!(timestamps(&sandbox, "out.mkv", "v"), [0.0, 0.08, 0.12]);
}
