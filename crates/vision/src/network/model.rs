use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::graph::Graph;
use super::onnx;
use crate::Result;
use crate::error::ensure;
use crate::files::parse_file;

/// YuNet's file has 0.2 MB.
const MAX_FILE_BYTES: usize = 16 << 20;

/// The weights of a face network. Cheap to clone, and safe to share between threads.
#[derive(Clone)]
pub struct Network {
    pub(super) graph: Arc<Graph>,
    file: Arc<[u8]>,
}

impl Network {
    /// Reads YuNet, or a network of its kind, from an ONNX file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        parse_file(path.as_ref(), MAX_FILE_BYTES as u64, Self::from_bytes)
    }

    /// Reads the content of such a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        ensure!(
            bytes.len() <= MAX_FILE_BYTES,
            InvalidFile,
            "the file is over the limit of {} MB",
            MAX_FILE_BYTES >> 20
        );
        Ok(Self { graph: onnx::read(bytes)?.into(), file: bytes.into() })
    }

    /// The content of the file that it was read from.
    pub fn as_bytes(&self) -> &[u8] {
        &self.file
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "network of {} units", self.graph.units.len())
    }
}
