//! Hands maturin the cascades that the library bundles, so that the repository has one copy of each.

use std::path::Path;
use std::{env, fs, io};

const BUNDLED: &str = "../vision/cascades";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={BUNDLED}");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "macos") {
        // The interpreter supplies Python's symbols when it loads the module.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-undefined,dynamic_lookup");
    }
    let output = env::var_os("OUT_DIR").expect("Cargo sets it");
    for entry in fs::read_dir(BUNDLED)? {
        let entry = entry?;
        fs::copy(entry.path(), Path::new(&output).join(entry.file_name()))?;
    }
    Ok(())
}
