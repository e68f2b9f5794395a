//! Compiled kernels on disk.
//!
//! An entry is a hash of its key and binary, then the binary. It is written under another name and renamed, so that
//! processes can share the folder, and checked before a driver sees it. Any failure only costs a compilation.

use std::io::Write;
use std::path::PathBuf;

const EXTENSION: &str = "kernel-v1";
/// Each cascade has kernels of its own, so without a limit the folder would grow for as long as someone trains.
const MAX_BYTES: u64 = 256 << 20;

/// Names one source under one compiler.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key(blake3::Hash);

impl Key {
    pub fn new(compiler: &str, source: &str) -> Self {
        Self(blake3::Hasher::new().update(compiler.as_bytes()).update(&[0]).update(source.as_bytes()).finalize())
    }

    fn seal(self, binary: &[u8]) -> [u8; 32] {
        blake3::keyed_hash(self.0.as_bytes(), binary).into()
    }
}

pub(crate) struct Cache {
    folder: PathBuf,
}

/// The folder for what can be made or fetched again: `KESTREL_CACHE_DIR`, or `kestrel` in the user's cache folder.
pub fn cache_folder() -> Option<PathBuf> {
    match std::env::var_os("KESTREL_CACHE_DIR") {
        Some(setting) if setting == "off" => None,
        Some(setting) if !setting.is_empty() => Some(setting.into()),
        _ => Some(dirs::cache_dir()?.join("kestrel")),
    }
}

impl Cache {
    pub fn from_environment() -> Option<Self> {
        cache_folder().map(|folder| Self { folder })
    }

    fn path(&self, key: Key) -> PathBuf {
        self.folder.join(format!("{}.{EXTENSION}", &key.0.to_hex()[..32]))
    }

    pub fn read(&self, key: Key) -> Option<Vec<u8>> {
        let entry = std::fs::read(self.path(key)).ok()?;
        let (seal, binary) = entry.split_first_chunk()?;
        (*seal == key.seal(binary)).then(|| binary.to_vec())
    }

    pub fn write(&self, key: Key, binary: &[u8]) {
        let attempt = || -> std::io::Result<()> {
            std::fs::create_dir_all(&self.folder)?;
            let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
            file.write_all(&key.seal(binary))?;
            file.write_all(binary)?;
            file.persist(self.path(key))?;
            self.shrink_to(MAX_BYTES)
        };
        attempt().ok();
    }

    /// Removes the oldest entries that do not fit, and no other file.
    fn shrink_to(&self, bytes: u64) -> std::io::Result<()> {
        let paths = std::fs::read_dir(&self.folder)?.filter_map(|entry| Some(entry.ok()?.path()));
        let mut entries: Vec<_> = paths
            .filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION))
            .filter_map(|path| path.metadata().and_then(|about| Ok((about.modified()?, about.len(), path))).ok())
            .collect();
        entries.sort_unstable();
        let mut kept = 0;
        for (_, len, path) in entries.into_iter().rev() {
            kept += len;
            if kept > bytes {
                std::fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damaged_and_misplaced_entries_are_misses() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { folder: folder.path().join("new") };
        let (key, other) = (Key::new("a", "source"), Key::new("b", "source"));
        cache.write(key, b"binary");
        assert_eq!(cache.read(key).unwrap(), b"binary");

        let entry = std::fs::read(cache.path(key)).unwrap();
        std::fs::write(cache.path(other), &entry).unwrap();
        assert_eq!(cache.read(other), None);
        for cut in [0, 10, entry.len() - 1] {
            std::fs::write(cache.path(key), &entry[..cut]).unwrap();
            assert_eq!(cache.read(key), None);
        }
        cache.write(key, b"binary");
        assert_eq!(cache.read(key).unwrap(), b"binary");
    }

    #[test]
    fn a_full_cache_loses_its_oldest_entries_and_no_other_file() {
        let folder = tempfile::tempdir().unwrap();
        let (cache, notes) = (Cache { folder: folder.path().into() }, folder.path().join("notes.txt"));
        std::fs::write(&notes, [0; 1000]).unwrap();
        let keys = ["a", "b", "c", "d"].map(|source| Key::new("compiler", source));
        for (key, seconds) in keys.into_iter().zip([3, 1, 4, 2]) {
            cache.write(key, &[0; 68]);
            let entry = std::fs::File::options().write(true).open(cache.path(key)).unwrap();
            entry.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(10 * seconds)).unwrap();
        }
        cache.shrink_to(250).unwrap();
        assert_eq!(keys.map(|key| cache.read(key).is_some()), [true, false, true, false]);
        assert!(notes.exists());
    }

    #[test]
    fn an_unwritable_folder_is_only_a_miss() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (cache, key) = (Cache { folder: file.path().join("below-a-file") }, Key::new("a", "b"));
        cache.write(key, b"binary");
        assert_eq!(cache.read(key), None);
    }

    #[test]
    fn readers_never_see_half_an_entry() {
        let folder = tempfile::tempdir().unwrap();
        let (cache, key) = (Cache { folder: folder.path().into() }, Key::new("a", "b"));
        let binary = vec![7; 100_000];
        cache.write(key, &binary);
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| {
                    for _ in 0..20 {
                        cache.write(key, &binary);
                        assert_eq!(cache.read(key).as_ref(), Some(&binary));
                    }
                });
            }
        });
    }
}
