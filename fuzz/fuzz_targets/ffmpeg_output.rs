//! Any bytes as what ffmpeg prints: its log, and then the frames in NUT framing.

#![no_main]

libfuzzer_sys::fuzz_target!(init: kestrel_fuzz::use_one_thread(), |bytes: &[u8]| {
    let (log, output) = bytes.split_at(bytes.windows(4).position(|start| start == b"nut/").unwrap_or(bytes.len()));
    for frame in kestrel_media::frames_from_ffmpeg(log, output) {
        assert!(frame.time.is_finite() && frame.picture.colour().size() == frame.picture.size());
    }
});
