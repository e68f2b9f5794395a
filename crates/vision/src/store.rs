//! Model files, and writing any file whole or not at all.
//!
//! A model file is a safetensors file with one metadata entry, `kestrel`: a JSON object with the model's `kind`, its
//! format `version`, its own `fields`, and a BLAKE3 `checksum` of those fields and of the arrays.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use bytemuck::Pod;
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::ensure;
use crate::{Error, Result};

const MAX_MODEL_BYTES: u64 = 8 << 30;

/// A kind of model and the newest version of its format.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    pub kind: &'static str,
    pub version: u32,
}

/// A number type that arrays can hold.
pub(crate) trait Element: Pod {
    const DTYPE: Dtype;
}

macro_rules! elements {
    ($($type:ty => $dtype:ident),*) => { $(impl Element for $type { const DTYPE: Dtype = Dtype::$dtype; })* };
}
elements!(u8 => U8, i8 => I8, u16 => U16, i16 => I16, u32 => U32, i32 => I32, u64 => U64, i64 => I64, f32 => F32, f64 => F64);

#[derive(Serialize, Deserialize)]
struct Header {
    kind: String,
    version: u32,
    /// JSON inside a string, so that the checksum covers its exact text.
    #[serde(default)]
    fields: String,
    #[serde(default)]
    checksum: String,
}

fn checksum<'a>(fields: &str, arrays: impl Iterator<Item = (&'a str, &'a [u8])>) -> String {
    let mut hasher = blake3::Hasher::new();
    for part in arrays.flat_map(|(name, bytes)| [name.as_bytes(), bytes]).chain([fields.as_bytes()]) {
        hasher.update(&(part.len() as u64).to_le_bytes()).update(part);
    }
    hasher.finalize().to_string()
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::invalid_file(format!("the model file is damaged or is not a Kestrel model ({cause})"))
}

/// Collects a model's flat arrays.
#[derive(Default)]
pub(crate) struct ModelWriter<'a> {
    arrays: BTreeMap<String, (Dtype, usize, &'a [u8])>,
}

impl<'a> ModelWriter<'a> {
    pub fn array<T: Element>(mut self, name: impl Into<String>, values: &'a [T]) -> Self {
        self.arrays.insert(name.into(), (T::DTYPE, values.len(), bytemuck::cast_slice(values)));
        self
    }

    /// The file's bytes, which are the same whenever the content is.
    pub fn finish(self, format: Format, fields: &impl Serialize) -> Vec<u8> {
        const SOUND: &str = "fields are plain data, and each array's shape is its length";
        let fields = serde_json::to_string(fields).expect(SOUND);
        let checksum = checksum(&fields, self.arrays.iter().map(|(name, array)| (name.as_str(), array.2)));
        let header = Header { kind: format.kind.into(), version: format.version, fields, checksum };
        let metadata = HashMap::from([("kestrel".into(), serde_json::to_string(&header).expect(SOUND))]);
        let views = self
            .arrays
            .into_iter()
            .map(|(name, (dtype, len, bytes))| (name, TensorView::new(dtype, vec![len], bytes).expect(SOUND)));
        safetensors::serialize(views, Some(metadata)).expect(SOUND)
    }
}

/// A model file whose kind, version and checksum are right. Its values still need checking: anyone can write one.
pub(crate) struct ModelReader<'a> {
    header: Header,
    arrays: SafeTensors<'a>,
}

impl<'a> ModelReader<'a> {
    pub fn new(bytes: &'a [u8], format: Format) -> Result<Self> {
        let (_, metadata) = SafeTensors::read_metadata(bytes).map_err(damaged)?;
        let header = metadata.metadata().as_ref().and_then(|entries| entries.get("kestrel"));
        let header: Header = serde_json::from_str(header.ok_or_else(|| damaged("no header"))?).map_err(damaged)?;
        let Header { kind, version, .. } = &header;
        ensure!(kind == format.kind, InvalidFile, "this is a model of the kind `{kind}`, not `{}`", format.kind);
        ensure!(
            *version <= format.version,
            InvalidFile,
            "the model has format version {version}, which is newer than this Kestrel reads ({}); upgrade Kestrel",
            format.version
        );
        let arrays = SafeTensors::deserialize(bytes).map_err(damaged)?;
        let sorted: BTreeMap<_, _> = arrays.iter().map(|(name, view)| (name, view.data())).collect();
        if checksum(&header.fields, sorted.into_iter()) != header.checksum {
            return Err(damaged("its checksum is wrong"));
        }
        Ok(Self { header, arrays })
    }

    pub fn fields<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.header.fields).map_err(damaged)
    }

    pub fn array<T: Element>(&self, name: &str) -> Result<Vec<T>> {
        let view = self.arrays.tensor(name).map_err(damaged)?;
        if view.dtype() != T::DTYPE {
            return Err(damaged(format!("`{name}` holds {:?}", view.dtype())));
        }
        Ok(bytemuck::pod_collect_to_vec(view.data()))
    }
}

/// Reads a file of at most `limit` bytes and parses it, naming the file in any error.
pub(crate) fn parse_file<T>(path: &Path, limit: u64, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let read = || {
        let file = File::open(path).map_err(Error::io(path))?;
        let (size, mut bytes) = (file.metadata().map_err(Error::io(path))?.len(), Vec::new());
        if size <= limit {
            bytes.reserve(size as usize + 1);
            file.take(limit + 1).read_to_end(&mut bytes).map_err(Error::io(path))?;
        }
        ensure!(size.max(bytes.len() as u64) <= limit, InvalidFile, "the file is over the limit of {} MB", limit >> 20);
        parse(&bytes)
    };
    read().map_err(|error| error.in_file(path))
}

/// Reads and parses a model file, naming it in any error.
pub(crate) fn load_model<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    parse_file(path, MAX_MODEL_BYTES, parse)
}

/// The file that `path` leads to, so that a link is written through and not replaced.
fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

/// Replaces the file at `path` with `bytes`, keeping its permissions. On any failure, the old file is as it was.
pub fn write_atomically(path: impl AsRef<Path>, bytes: &[u8]) -> Result<()> {
    let (path, target) = (path.as_ref(), resolved(path.as_ref()));
    let write = || {
        let old = target.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            // A pipe or a device cannot be replaced, and a folder gives the right error.
            return std::fs::write(&target, bytes);
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut file = tempfile::Builder::new().prefix(".kestrel-").make_in(folder, |path| File::create_new(path))?;
        file.as_file_mut().write_all(bytes)?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file().sync_all()?;
        file.persist(&target).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(Error::io(path))
}

/// Excludes other processes from a model file. Hold it from loading to saving, and two updates at once lose nothing.
///
/// The lock is on `.NAME.lock` beside the model, since saving replaces the model's own file.
#[derive(Debug)]
pub struct ModelLock {
    _file: File,
}

impl ModelLock {
    /// Waits until no one else holds the lock of the model at `path`, which need not exist yet.
    pub fn acquire(path: impl AsRef<Path>) -> Result<Self> {
        let (path, model) = (path.as_ref(), resolved(path.as_ref()));
        let mut name = std::ffi::OsString::from(".");
        name.extend([model.file_name().unwrap_or_default(), ".lock".as_ref()]);
        let file =
            File::options().create(true).append(true).open(model.with_file_name(name)).map_err(Error::io(path))?;
        file.lock().map_err(Error::io(path))?;
        Ok(Self { _file: file })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT: Format = Format { kind: "test", version: 2 };

    fn read(bytes: &[u8], format: Format) -> Result<(String, Vec<u8>, Vec<f32>)> {
        let model = ModelReader::new(bytes, format)?;
        Ok((model.fields()?, model.array("a")?, model.array("b")?))
    }

    #[test]
    fn a_model_comes_back_whole_or_is_refused() {
        let bytes = ModelWriter::default().array("a", &[1_u8, 2, 3]).array("b", &[0.5_f32]).finish(FORMAT, &"näme");
        let content = ("näme".to_string(), vec![1, 2, 3], vec![0.5]);
        assert_eq!(read(&bytes, FORMAT).unwrap(), content);
        assert!(read(&bytes, Format { version: 1, ..FORMAT }).unwrap_err().to_string().contains("newer"));
        assert!(read(&bytes, Format { kind: "other", ..FORMAT }).unwrap_err().to_string().contains("`test`"));
        for index in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[index] ^= 4;
            assert!(read(&changed, FORMAT).ok().is_none_or(|read| read == content), "byte {index}");
            assert!(read(&bytes[..index], FORMAT).is_err());
        }
    }

    #[test]
    fn locked_updates_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("counter");
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    let _lock = ModelLock::acquire(&path).unwrap();
                    write_atomically(&path, &[std::fs::read(&path).unwrap_or_default(), vec![1]].concat()).unwrap();
                });
            }
        });
        assert_eq!(std::fs::read(&path).unwrap().len(), 8);
    }
}
