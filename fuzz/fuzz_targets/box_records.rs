//! Any bytes as the records that `redact --boxes` reads.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // No box can be written in fewer bytes than this.
    assert!(kestrel_media::count_given_boxes(bytes).is_none_or(|count| count <= bytes.len() / "[0,0,2,2]".len()));
});
