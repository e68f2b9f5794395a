//! Any bytes as each kind of file in a folder of labelled photos.

#![no_main]

use std::path::PathBuf;
use std::sync::LazyLock;

use kestrel_cv::geometry::Size;
use kestrel_cv::labels::LabelSet;

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let write = |name: &str, content: &[u8]| -> PathBuf {
        let path = FOLDER.path().join(name);
        std::fs::write(&path, content).unwrap();
        path
    };
    let (pictures, size) = ([write("a.jpg", b"")], Size::new(200, 100));
    for name in ["a.xml", "a.txt", "l.json", "data.yaml", "classes.txt"] {
        let mut files = vec![write(name, bytes)];
        files.extend(matches!(name, "data.yaml" | "classes.txt").then(|| write("a.txt", b"1 .5 .5 .2 .2")));
        for picture in LabelSet::in_folder(FOLDER.path(), &pictures, &files).unwrap_or_default().pictures {
            let labels = picture.labels(size, || Some(6)).unwrap_or_default();
            assert!(labels.iter().all(|label| label.rect.clipped_to(size) == Some(label.rect)));
        }
        files.iter().for_each(|file| std::fs::remove_file(file).unwrap());
    }
});
