//! What the name of a detector stands for.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use kestrel_cv::cascade::{self, Cascade};
use kestrel_cv::detection::DetectorSpec;
use kestrel_cv::hog::{self, Hog};
use kestrel_cv::network::{self, Network};

use super::weights;
use crate::{Error, Result};

/// A detector's trained model.
#[derive(Clone, Debug)]
pub enum DetectorModel {
    /// A Viola-Jones cascade.
    Cascade(Cascade),
    /// A linear classifier over histograms of oriented gradients.
    Hog(Hog),
    /// A face network.
    Network(Network),
}

/// The options of each kind of detector.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DetectorOptions {
    /// For cascades.
    pub cascade: cascade::Options,
    /// For HOG models.
    pub hog: hog::Options,
    /// For networks.
    pub network: network::Options,
}

impl DetectorOptions {
    /// For hiding things, where a miss costs far more than a false alarm.
    pub fn for_redaction() -> Self {
        Self { network: network::Options::for_redaction(), ..Self::default() }
    }
}

impl DetectorModel {
    /// The name of the bundled cascade for faces.
    pub const FACE_CASCADE: &str = "face";
    /// The name of the face network, whose weights are downloaded when they are first needed.
    pub const YUNET: &str = "yunet";

    /// Opens a bundled cascade, `people` or [`YUNET`](Self::YUNET) by name, or else a cascade's, a HOG or an ONNX file.
    pub fn open(name: impl AsRef<Path>) -> Result<Self> {
        let path = name.as_ref();
        let name = path.to_string_lossy().to_ascii_lowercase();
        if name == Self::YUNET {
            weights::yunet().map(Self::Network)
        } else if let Some(bundled) = Cascade::named(&name) {
            Ok(Self::Cascade(bundled))
        } else if name == Hog::PEOPLE {
            Ok(Self::Hog(Hog::people()))
        } else if Hog::may_be_in(path) {
            Ok(Self::Hog(Hog::load(path)?))
        } else if name.ends_with(".onnx") {
            Ok(Self::Network(Network::load(path)?))
        } else if path.extension().is_none() && !path.exists() {
            let names = [&Cascade::NAMES[..], &[Hog::PEOPLE]].concat().join(", ");
            let cause =
                format!("no such detector file; the bundled ones are {names}, and the network is {}", Self::YUNET);
            Err(Error::io(path)(std::io::Error::new(ErrorKind::NotFound, cause)))
        } else {
            Ok(Self::Cascade(Cascade::load(path)?))
        }
    }

    /// The model with the options of its kind.
    pub fn with_options(&self, options: &DetectorOptions) -> Arc<dyn DetectorSpec> {
        match self {
            Self::Cascade(cascade) => Arc::new((cascade.clone(), options.cascade.clone())),
            Self::Hog(model) => Arc::new((model.clone(), options.hog.clone())),
            Self::Network(network) => Arc::new((network.clone(), options.network.clone())),
        }
    }
}
