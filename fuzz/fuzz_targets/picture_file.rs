//! Any bytes as a picture file.

#![no_main]

use kestrel_media::{Want, decode_picture};

libfuzzer_sys::fuzz_target!(
    init: {
        kestrel_fuzz::use_one_thread();
        // A decoder's panic is caught and becomes an error. One that gets as far as this target still aborts.
        std::panic::set_hook(Box::new(|panic| eprintln!("{panic}")));
    },
    |bytes: &[u8]| {
        let Ok(grey) = decode_picture(bytes, "a", Want::Grey) else { return };
        if grey.size().area() < 1 << 20
            && let Ok(both) = decode_picture(bytes, "a", Want::ColourAndAlpha)
        {
            assert_eq!(both.colour().size(), both.size());
            assert!(both.into_grey() == grey.into_grey(), "grey depends on what else is wanted");
        }
    }
);
