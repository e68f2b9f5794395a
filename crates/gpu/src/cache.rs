//! Compiled kernels on disk.
//!
//! An entry is a hash of its key and binary, then the binary. It is written under another name and renamed, so that
//! processes can share the folder, and checked before a driver sees it. Any failure only costs a compilation.

use std::io::Write;
use std::path::PathBuf;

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

impl Cache {
    pub fn from_environment() -> Option<Self> {
        let folder = match std::env::var_os("KESTREL_CACHE_DIR") {
            Some(setting) if setting == "off" => return None,
            Some(setting) if !setting.is_empty() => setting.into(),
            _ => dirs::cache_dir()?.join("kestrel"),
        };
        Some(Self { folder })
    }

    fn path(&self, key: Key) -> PathBuf {
        self.folder.join(format!("{}.kernel-v1", &key.0.to_hex()[..32]))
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
            Ok(())
        };
        attempt().ok();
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
