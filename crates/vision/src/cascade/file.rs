//! A cascade as users hold it: bundled, loaded or saved.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::model::Model;
use super::{read_xml, write_xml};
use crate::Result;
use crate::files::{check_replaceable, parse_file};
use crate::geometry::Size;
use crate::gzip::{unpacked, write_packed_if_named_so};

const MAX_FILE_BYTES: u64 = 64 << 20;

/// The bundled cascades. Each file carries its authors' notice.
const BUNDLED: [&str; 4] = [
    include_str!("../../cascades/haarcascade_frontalface_alt2.xml"),
    include_str!("../../cascades/haarcascade_frontalface_default.xml"),
    include_str!("../../cascades/haarcascade_profileface.xml"),
    include_str!("../../cascades/haarcascade_eye.xml"),
];

/// A trained detector: a window, and stages of boosted trees that each reject most of what is left.
///
/// Immutable, cheap to clone, and safe to share between threads.
#[derive(Clone)]
pub struct Cascade(Arc<Model>);

impl Cascade {
    /// The names of the bundled cascades.
    pub const NAMES: [&str; 4] = ["face", "frontalface_default", "profile", "eye"];

    /// The default face cascade: OpenCV's `frontalface_alt2`.
    pub fn face() -> Self {
        Self::bundled(0)
    }

    /// The bundled cascade with one of [`Self::NAMES`], or with OpenCV's name for it.
    pub fn named(name: &str) -> Option<Self> {
        let name = match name {
            "frontalface_alt2" => "face",
            "profileface" => "profile",
            name => name,
        };
        Self::NAMES.iter().position(|&known| known == name).map(Self::bundled)
    }

    fn bundled(index: usize) -> Self {
        static PARSED: [OnceLock<Cascade>; 4] = [const { OnceLock::new() }; 4];
        PARSED[index]
            .get_or_init(|| Self::from_bytes(BUNDLED[index].as_bytes()).expect("a test loads each one"))
            .clone()
    }

    /// Reads a Haar or LBP cascade in either of OpenCV's XML formats, plain or compressed with gzip.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        parse_file(path.as_ref(), MAX_FILE_BYTES, Self::from_bytes)
    }

    /// Like [`Self::load`], from memory.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::from_model(read_xml::parse(&unpacked(bytes, MAX_FILE_BYTES)?)?)
    }

    /// The cascade in OpenCV's current XML format.
    pub fn to_xml(&self) -> String {
        write_xml::format(&self.0)
    }

    /// Writes [`Self::to_xml`], whole or not at all, and compressed if the name ends in `.gz`. A file that is no cascade
    /// is never replaced.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        Self::check_destination(path)?;
        write_packed_if_named_so(path, self.to_xml().as_bytes())
    }

    /// Fails if [`save`](Self::save) would refuse to replace what is at `path`. Ask before long work.
    pub fn check_destination(path: impl AsRef<Path>) -> Result<()> {
        check_replaceable(path.as_ref(), "a cascade", |_| Self::load(&path).is_ok())
    }

    /// The size of the smallest object that the cascade finds.
    pub fn window(&self) -> Size {
        self.0.window
    }

    /// The number of stages.
    pub fn stages(&self) -> usize {
        self.0.stages.len()
    }

    pub(crate) fn from_model(mut model: Model) -> Result<Self> {
        model.prepare()?;
        Ok(Self(Arc::new(model)))
    }

    pub(crate) fn model(&self) -> &Model {
        &self.0
    }
}

impl fmt::Debug for Cascade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.0.is_lbp() { "LBP" } else { "Haar" };
        write!(f, "{} {kind} cascade of {} stages", self.window(), self.stages())
    }
}
