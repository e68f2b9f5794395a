//! Any bytes as ffprobe's JSON, and then as ffmpeg's frames in NUT framing.

#![no_main]

libfuzzer_sys::fuzz_target!(init: kestrel_fuzz::use_one_thread(), |bytes: &[u8]| {
    let (json, output) = bytes.split_at(bytes.windows(4).position(|start| start == b"nut/").unwrap_or(bytes.len()));
    for frame in kestrel_media::frames_from_ffmpeg(json, output) {
        assert!(frame.time.is_finite() && frame.picture.colour().size() == frame.picture.size());
        assert!(frame.picture.as_seen().grey().size().area() > 0);
    }
});
