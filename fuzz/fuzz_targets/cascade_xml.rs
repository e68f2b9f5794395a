//! Any bytes as a cascade file.

#![no_main]

libfuzzer_sys::fuzz_target!(init: kestrel_fuzz::use_one_thread(), |xml: &[u8]| kestrel_fuzz::try_cascade(xml));
