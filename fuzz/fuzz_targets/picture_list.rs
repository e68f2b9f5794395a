//! Any bytes as a list of pictures, in a folder that has a few.

#![no_main]

use std::sync::LazyLock;

use kestrel_cv::training::read_list;

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    ["a", "b 1", "#é"].iter().for_each(|name| std::fs::write(folder.path().join(name), "").unwrap());
    folder
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let list = FOLDER.path().join("list");
    // Without separators, no name leads to another folder.
    std::fs::write(&list, Vec::from_iter(bytes.iter().copied().filter(|byte| !b"/\\".contains(byte)))).unwrap();
    for entry in read_list(&list).unwrap_or_default() {
        assert!(entry.path.is_file() && entry.boxes.iter().flatten().all(|rect| rect.width > 0 && rect.height > 0));
    }
});
