//! Model files.
//!
//! A model file is a safetensors file with one metadata entry, `kestrel`: a JSON object with the model's `kind`, its
//! format `version`, its own `fields`, and a BLAKE3 `checksum` of those fields and of the arrays.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

use bytemuck::Pod;
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::ensure;
use crate::files::{check_replaceable, parse_checked_file, resolved, write_atomically};
use crate::{Error, Result};

const MAX_MODEL_BYTES: u64 = 8 << 30;
/// The limit of the safetensors format.
const MAX_HEADER_BYTES: u64 = 100_000_000;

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

impl Header {
    /// Reads the start of a file, and no further than its safetensors header.
    fn read(file: &mut dyn Read) -> Result<Self> {
        #[derive(Deserialize)]
        struct Safetensors {
            #[serde(rename = "__metadata__", default)]
            metadata: HashMap<String, String>,
        }
        let mut length = [0; 8];
        file.read_exact(&mut length).map_err(|_| damaged("it is too short"))?;
        let length = u64::from_le_bytes(length);
        if length > MAX_HEADER_BYTES {
            return Err(damaged("no header"));
        }
        let Safetensors { metadata } = serde_json::from_reader(BufReader::new(file.take(length))).map_err(damaged)?;
        serde_json::from_str(metadata.get("kestrel").ok_or_else(|| damaged("no header"))?).map_err(damaged)
    }

    fn check(&self, format: Format) -> Result<()> {
        let Self { kind, version, .. } = self;
        ensure!(kind == format.kind, InvalidFile, "this is a model of the kind `{kind}`, not `{}`", format.kind);
        ensure!(
            *version <= format.version,
            InvalidFile,
            "the model has format version {version}, which is newer than this Kestrel reads ({}); upgrade Kestrel",
            format.version
        );
        Ok(())
    }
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
        let header = Header::read(&mut &*bytes)?;
        header.check(format)?;
        let arrays = SafeTensors::deserialize(bytes).map_err(damaged)?;
        let sorted: BTreeMap<_, _> = arrays.iter().map(|(name, view)| (name, view.data())).collect();
        if checksum(&header.fields, sorted.into_iter()) != header.checksum {
            return Err(damaged("its checksum is wrong"));
        }
        Ok(Self { header, arrays })
    }

    pub fn version(&self) -> u32 {
        self.header.version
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

/// Reads and parses a model file, naming it in any error. A file of another kind is refused from its header alone.
pub(crate) fn load_model<T>(path: &Path, format: Format, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    parse_checked_file(path, MAX_MODEL_BYTES, |start| Header::read(start)?.check(format), parse)
}

/// Whether these are the first bytes of a model file of any kind.
pub(crate) fn is_model_file(start: &[u8]) -> bool {
    start.get(8..).is_some_and(|header| header.starts_with(br#"{"__metadata__":{"kestrel""#))
}

/// Fails if saving a model of this format at `path` would replace any other kind of file.
pub(crate) fn check_destination(path: &Path, format: Format) -> Result<()> {
    let is_same_kind = |file: &mut dyn Read| Header::read(file).is_ok_and(|header| header.kind == format.kind);
    check_replaceable(path, &format!("a model of the kind `{}`", format.kind), is_same_kind)
}

/// Writes a model file whole or not at all, and never over a file of another kind.
pub(crate) fn save_model(path: &Path, format: Format, bytes: &[u8]) -> Result<()> {
    check_destination(path, format)?;
    write_atomically(path, bytes)
}

/// Excludes other threads and processes from a model file. Hold it from loading to saving, and two updates at once
/// lose nothing.
///
/// The lock is on `.NAME.lock` beside the model, since saving replaces the model's own file.
#[derive(Debug)]
pub struct ModelLock {
    model: PathBuf,
    file: File,
}

impl ModelLock {
    /// Waits until no one else holds the lock of the model at `path`, which need not exist yet.
    pub fn acquire(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let target = resolved(path);
        let mut name = std::ffi::OsString::from(".");
        name.extend([target.file_name().unwrap_or_default(), ".lock".as_ref()]);
        let lock = target.with_file_name(name);
        let take = || {
            let writable = File::options().create(true).append(true).open(&lock);
            // Another user's lock file may be closed to writing. Reading is enough, except over NFS.
            let file = writable.or_else(|cause| File::open(&lock).map_err(|_| cause))?;
            file.lock().map(|()| file)
        };
        // If there is no lock file, the fault is the folder's, and saving the model would meet it too.
        let file =
            take().map_err(|cause| Error::io(if lock.symlink_metadata().is_ok() { &lock } else { path })(cause))?;
        Ok(Self { model: path.into(), file })
    }

    /// Reads the model with `load`, unless there is none yet. An empty file, such as `mktemp` makes, counts as none.
    pub fn load<'a, M>(&'a self, load: impl FnOnce(&'a Path) -> Result<M>) -> Result<Option<M>> {
        match self.model.metadata() {
            Ok(about) if about.is_file() && about.len() == 0 => Ok(None),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Ok(_) | Err(_) => load(&self.model).map(Some),
        }
    }
}

impl Drop for ModelLock {
    fn drop(&mut self) {
        // Closing the file would not be enough if a child, forked meanwhile, still has it open.
        self.file.unlock().ok();
    }
}

/// Gives a model type its methods for files. It needs `from_bytes` and `to_bytes`.
macro_rules! file_methods {
    ($format:expr) => {
        /// Reads a model file.
        pub fn load(path: impl AsRef<std::path::Path>) -> $crate::Result<Self> {
            $crate::store::load_model(path.as_ref(), $format, Self::from_bytes)
        }

        /// Writes the model file, whole or not at all. A file of another kind is never replaced.
        pub fn save(&self, path: impl AsRef<std::path::Path>) -> $crate::Result<()> {
            $crate::store::save_model(path.as_ref(), $format, &self.to_bytes())
        }

        /// Fails if [`save`](Self::save) would refuse to replace what is at `path`. Ask before long work.
        pub fn check_destination(path: impl AsRef<std::path::Path>) -> $crate::Result<()> {
            $crate::store::check_destination(path.as_ref(), $format)
        }

        /// Saves what `change` makes of the model at `path`, or of `None` if there is none yet, and returns it.
        ///
        /// Updates of one file take turns, in any number of processes, so none is lost. If `change` fails, the file
        /// stays as it was.
        pub fn update<E: From<$crate::Error>>(
            path: impl AsRef<std::path::Path>,
            change: impl FnOnce(Option<Self>) -> std::result::Result<Self, E>,
        ) -> std::result::Result<Self, E> {
            let lock = $crate::ModelLock::acquire(&path)?;
            let model = change(lock.load(Self::load)?)?;
            model.save(path)?;
            Ok(model)
        }
    };
}
pub(crate) use file_methods;

/// A sound model file with the same arrays, and with `from` replaced by `to` in its fields.
#[cfg(test)]
pub(crate) fn with_fields_edited(bytes: &[u8], from: &str, to: &str) -> Vec<u8> {
    let Header { kind, version, fields, .. } = Header::read(&mut &*bytes).unwrap();
    assert!(fields.contains(from), "{fields}");
    let fields: serde_json::Value = serde_json::from_str(&fields.replace(from, to)).unwrap();
    let arrays = SafeTensors::deserialize(bytes).unwrap();
    let arrays = arrays.iter().map(|(name, view)| (name.into(), (view.dtype(), view.shape()[0], view.data())));
    ModelWriter { arrays: arrays.collect() }.finish(Format { kind: kind.leak(), version }, &fields)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_fails;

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
    fn a_huge_file_that_is_no_model_is_refused_from_its_header() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("huge");
        let other_weights = [&2_u64.to_le_bytes()[..], b"{}"].concat();
        let other_kind = ModelWriter::default().finish(Format { kind: "other", ..FORMAT }, &());
        for (start, cause) in [(vec![], "not a Kestrel model"), (other_weights, "no header"), (other_kind, "`other`")] {
            std::fs::write(&path, start).unwrap();
            File::options().write(true).open(&path).unwrap().set_len(6 << 30).unwrap();
            assert_fails(load_model(&path, FORMAT, |_| -> Result<()> { panic!("the whole file was read") }), cause);
        }
    }

    #[test]
    fn a_model_replaces_only_its_own_kind_or_an_empty_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("m");
        let model = |kind, name| ModelWriter::default().finish(Format { kind, ..FORMAT }, &name);
        let new = model("test", "new");
        for old in [model("test", "old"), Vec::new()] {
            std::fs::write(&path, old).unwrap();
            save_model(&path, FORMAT, &new).unwrap();
            assert_eq!(std::fs::read(&path).unwrap(), new);
        }
        for other in [model("other", "old"), b"my notes".into()] {
            std::fs::write(&path, &other).unwrap();
            assert_fails(save_model(&path, FORMAT, &new), "m: this file is not a model of the kind `test`");
            assert_eq!(std::fs::read(&path).unwrap(), other);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_lock_file_that_cannot_be_written_still_locks_and_a_useless_one_is_named() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        File::create(path(".a.lock")).unwrap().set_permissions(PermissionsExt::from_mode(0o444)).unwrap();
        // Not even root can open a folder for writing.
        std::fs::create_dir(path(".b.lock")).unwrap();
        for (model, lock) in [("a", ".a.lock"), ("b", ".b.lock")] {
            let _held = ModelLock::acquire(path(model)).unwrap();
            assert!(File::open(path(lock)).unwrap().try_lock().is_err(), "{lock}");
        }
        symlink(".c.lock", path(".c.lock")).unwrap();
        assert_fails(ModelLock::acquire(path("c")), "/.c.lock: ");
        assert_fails(ModelLock::acquire(path("absent/d")), "absent/d: ");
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
