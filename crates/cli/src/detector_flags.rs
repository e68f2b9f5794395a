//! The flags that choose and set up detectors.

use std::path::PathBuf;

use anyhow::Result;
use kestrel_cv::geometry::Size;
use kestrel_cv::{cascade, hog, network};
use kestrel_media::detectors::{DetectorModel, DetectorOptions, Detectors};

use crate::flags::parse_size;
use crate::session::{Session, usage};

#[derive(clap::Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Detectors")]
pub struct DetectorFlags {
    #[arg(long = "detector", visible_alias = "cascade", value_name = "NAME|FILE", help = names_help())]
    names: Vec<PathBuf>,
    /// The smallest box; for a cascade or HOG, small boxes are most of the work
    #[arg(long, value_name = "N|WxH", value_parser = parse_size, allow_negative_numbers = true)]
    min_size: Option<Size>,
    /// The largest box
    #[arg(long, value_name = "N|WxH", value_parser = parse_size, allow_negative_numbers = true)]
    max_size: Option<Size>,
    #[arg(long, value_name = "SCORE", allow_negative_numbers = true, help = format!(
        "A network or a HOG model needs a score above this [default: {}, or {} to redact; {} for HOG]",
        network::Options::default().min_score, network::Options::for_redaction().min_score, hog::Options::default().min_score
    ))]
    min_score: Option<f64>,
    /// A network also searches copies of the picture, for faces that are large, dark or on their side [default: to redact]
    #[arg(long)]
    thorough: bool,
    #[arg(long, value_name = "RATIO", allow_negative_numbers = true, help = format!(
        "The ratio between the sizes searched; larger is faster and misses more [default: {}; {} for HOG]",
        cascade::Options::default().scale_factor, hog::Options::default().scale_factor
    ))]
    scale_factor: Option<f64>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = format!(
        "A cascade's detection needs more windows than this to agree; 0 gives every window [default: {}]",
        cascade::Options::default().min_neighbors
    ))]
    min_neighbors: Option<u32>,
    /// A cascade equalises the histogram first, which helps on dim pictures
    #[arg(long)]
    equalize: bool,
}

fn names_help() -> String {
    let (cascades, network) = (cascade::Cascade::NAMES.join(", "), DetectorModel::YUNET);
    format!(
        "A bundled cascade ({cascades}), {}, {network}, or a cascade's, a HOG or an ONNX file \
         [default: {}, or {network} to redact]",
        hog::Hog::PEOPLE,
        DetectorModel::FACE_CASCADE
    )
}

/// The detectors that the flags name, with their options.
pub struct Chosen {
    pub models: Vec<DetectorModel>,
    pub options: DetectorOptions,
}

impl Chosen {
    pub fn detectors(&self) -> Detectors {
        Detectors::new(&self.models, &self.options)
    }

    fn has_cascade(&self) -> bool {
        self.models.iter().any(|model| matches!(model, DetectorModel::Cascade(_)))
    }

    pub fn has_network(&self) -> bool {
        self.models.iter().any(|model| matches!(model, DetectorModel::Network(_)))
    }

    fn has_hog(&self) -> bool {
        self.models.iter().any(|model| matches!(model, DetectorModel::Hog(_)))
    }
}

impl DetectorFlags {
    /// The detectors as the user named them.
    pub fn names(&self) -> &[PathBuf] {
        &self.names
    }

    /// Whether a flag was given that a cascade has and a network has not.
    pub fn sets_up_a_cascade(&self) -> bool {
        self.scale_factor.is_some() || self.min_neighbors.is_some() || self.equalize
    }

    /// `options`, but for those that a flag sets.
    pub fn over(&self, mut options: DetectorOptions) -> DetectorOptions {
        let DetectorOptions { cascade, hog, network, .. } = &mut options;
        cascade.scale_factor = self.scale_factor.unwrap_or(cascade.scale_factor);
        cascade.min_neighbors = self.min_neighbors.unwrap_or(cascade.min_neighbors);
        cascade.equalize |= self.equalize;
        hog.scale_factor = self.scale_factor.unwrap_or(hog.scale_factor);
        hog.min_score = self.min_score.unwrap_or(hog.min_score);
        network.min_score = self.min_score.unwrap_or(network.min_score);
        network.thorough |= self.thorough;
        (cascade.min_size, cascade.max_size) = (self.min_size.unwrap_or_default(), self.max_size);
        (hog.min_size, hog.max_size) = (cascade.min_size, cascade.max_size);
        (network.min_size, network.max_size) = (cascade.min_size, cascade.max_size);
        options
    }

    /// Opens the detectors, or the one called `default` if none is named, and lays the flags over `options`.
    pub fn open(&self, session: &Session, default: &str, options: DetectorOptions) -> Result<Chosen> {
        let options = self.over(options);
        self.names.iter().for_each(|name| session.protect(name));
        let names = if self.names.is_empty() { &[default.into()][..] } else { &self.names };
        let chosen = Chosen { models: names.iter().map(DetectorModel::open).collect::<Result<_, _>>()?, options };
        let (has_cascade, has_hog, has_network) = (chosen.has_cascade(), chosen.has_hog(), chosen.has_network());
        for (is_given, is_used, complaint) in [
            (self.scale_factor.is_some(), has_cascade || has_hog, "--scale-factor is for a cascade or a HOG model"),
            (
                self.min_neighbors.is_some() || self.equalize,
                has_cascade,
                "--min-neighbors and --equalize are for a cascade",
            ),
            (self.min_score.is_some(), has_network || has_hog, "--min-score is for a network or a HOG model"),
            (self.thorough, has_network, "--thorough is for a network"),
        ] {
            if is_given && !is_used {
                return Err(usage(format!("{complaint}; name one with --detector")));
            }
        }
        Ok(chosen)
    }

    /// As [`open`](Self::open), for a command that hides what it finds. A cascade's flag asks for a cascade.
    pub fn open_to_redact(&self, session: &Session, asks_for_cascade: bool) -> Result<Chosen> {
        let default = if asks_for_cascade { DetectorModel::FACE_CASCADE } else { DetectorModel::YUNET };
        self.open(session, default, DetectorOptions::for_redaction())
    }
}
