//! How a model is learned.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::error::ensure;

pub(super) const MAX_COMPONENTS: usize = 512;

/// Which directions of face space tell people apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, parse_err_ty = crate::Error)]
#[strum(parse_err_fn = crate::error::unknown_name::<Self>)]
#[non_exhaustive]
pub enum Method {
    /// The principal components, weighted by how little one person varies in each.
    #[default]
    Eigen,
    /// The same, with more weight on the directions that separate the enrolled people. Needs at least two people.
    Fisher,
}

/// How a [`Model`](super::Model) is learned. The model keeps them, for when people are added or removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LearnOptions {
    /// Eigenfaces or Fisherfaces.
    pub method: Method,
    /// The most principal components to keep, from 1 to 512. Time to identify grows in proportion. Default 128.
    pub components: usize,
    /// Whether to learn from shifted, zoomed, tilted and relit copies of each picture too, which forgives loose framing
    /// and changing light, and makes the search five times as long. Default true.
    pub jitter: bool,
    /// Seeds the search for the principal components.
    pub seed: u64,
}

impl Default for LearnOptions {
    fn default() -> Self {
        Self { method: Method::default(), components: 128, jitter: true, seed: 0 }
    }
}

impl LearnOptions {
    /// Fails if an option is out of range. [`Model::learn`](super::Model::learn) checks too; this can be asked before the work starts.
    pub fn check(&self) -> Result<()> {
        ensure!(
            (1..=MAX_COMPONENTS).contains(&self.components),
            InvalidOption,
            "the number of components must be from 1 to {MAX_COMPONENTS}, not {}",
            self.components
        );
        Ok(())
    }
}
