//! The flags of `kestrel train`.

use std::path::PathBuf;

use kestrel_cv::training::{Boosting, FeatureKind, Options};
use kestrel_media::models::PhotoSource;

use super::samples::SampleFlags;
use crate::flags::choice;
use crate::session::Session;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Features {
    Haar,
    HaarTilted,
    Lbp,
    Hog,
}

impl Features {
    pub fn of_cascade(self) -> Option<FeatureKind> {
        match self {
            Self::Haar => Some(FeatureKind::Haar),
            Self::HaarTilted => Some(FeatureKind::HaarTilted),
            Self::Lbp => Some(FeatureKind::Lbp),
            Self::Hog => None,
        }
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// Photos with boxes: a folder with Pascal VOC, YOLO or COCO labels, a data.yaml, a COCO file or a list
    #[arg(long, value_name = "DIR|FILE", required_unless_present = "positives", conflicts_with_all = ["positives", "SynthesisFlags"])]
    pub labels: Option<PathBuf>,
    /// The class to train on, if the labels have several
    #[arg(long, value_name = "NAME", conflicts_with = "positives")]
    pub class: Option<String>,
    /// The detector to write. A cascade is OpenCV's XML; a HOG model is OpenCV's file if named .xml or .yml
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// The most stages; each rejects about half of the false detections that are left
    #[arg(long, value_name = "N", default_value_t = Options::default().stages)]
    pub stages: usize,
    /// The features of a cascade, or hog for a linear SVM, which needs --labels
    #[arg(long, value_name = "KIND", default_value = "haar", ignore_case = true)]
    pub features: Features,
    /// Negatives to mine from the backgrounds for each stage
    #[arg(long, value_name = "N", default_value_t = Options::default().negatives)]
    negatives: usize,
    /// Also train on mirror images [default: with --labels, if the objects face both ways or are symmetrical]
    #[arg(long)]
    pub mirror: bool,
    /// Never train on mirror images
    #[arg(long, conflicts_with = "mirror")]
    pub no_mirror: bool,
    #[arg(long, value_name = "COPIES", help = format!(
        "Add this many slightly changed copies of each positive [default: {}; with --labels, more for fewer objects]",
        Options::default().jitter
    ))]
    pub jitter: Option<usize>,
    #[arg(long, value_name = "SHARE", help = format!(
        "The share of the samples that is kept out of training for the final report [default: {}; with --labels, {}]",
        Options::default().holdout, PhotoSource::USUAL_HOLDOUT
    ))]
    pub holdout: Option<f64>,
    /// Keep the checkpoint here, so that a later run can add stages [default: FILE.xml.checkpoint, until the end]
    #[arg(long, value_name = "FILE")]
    pub checkpoint: Option<PathBuf>,
    #[command(flatten)]
    pub samples: SampleFlags,
    #[command(flatten)]
    boosting: BoostingFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Boosting")]
struct BoostingFlags {
    /// The kind of AdaBoost
    #[arg(long, value_name = "KIND", default_value_t = Options::default().boosting)]
    #[arg(value_parser = choice::<Boosting>(), ignore_case = true)]
    boost: Boosting,
    /// The least share of its positives that a stage must accept
    #[arg(long, value_name = "SHARE", default_value_t = Options::default().hit_rate)]
    hit_rate: f64,
    /// A stage grows until it accepts no more than this share of its negatives
    #[arg(long, value_name = "SHARE", default_value_t = Options::default().false_alarm_rate)]
    false_alarm_rate: f64,
    /// A stage also stops growing at this many trees
    #[arg(long, value_name = "N", default_value_t = Options::default().max_trees)]
    max_trees: usize,
    /// Give each stage exactly this many trees; with --stages 1, a single strong classifier
    #[arg(long, value_name = "N", conflicts_with_all = ["max_trees", "false_alarm_rate"])]
    trees: Option<usize>,
    /// Levels of splits in a tree; 1 gives stumps
    #[arg(long, value_name = "N", default_value_t = Options::default().depth)]
    depth: usize,
    /// Search on the heaviest samples that hold this share of the weight
    #[arg(long, value_name = "SHARE", default_value_t = Options::default().weight_trim)]
    weight_trim: f64,
    /// Score each feature on every sample; slower, and seldom better
    #[arg(long)]
    exhaustive: bool,
    /// In a window with more features than this, each stage chooses among a fresh subset
    #[arg(long, value_name = "N", default_value_t = Options::default().max_features)]
    max_features: usize,
}

impl Args {
    pub fn checkpoint_path(&self) -> PathBuf {
        self.checkpoint.clone().unwrap_or_else(|| {
            let mut name = self.output.clone().into_os_string();
            name.push(".checkpoint");
            name.into()
        })
    }

    pub fn cascade_options(&self, session: &Session) -> Options {
        let flags = &self.boosting;
        let mut options = Options::default();
        options.features = self.features.of_cascade().unwrap_or_default();
        options.boosting = flags.boost;
        options.stages = self.stages;
        options.negatives = self.negatives;
        options.mirror = self.mirror;
        options.jitter = self.jitter.unwrap_or(options.jitter);
        options.holdout = self.holdout.unwrap_or(options.holdout);
        options.hit_rate = flags.hit_rate;
        options.false_alarm_rate = flags.false_alarm_rate;
        options.max_trees = flags.max_trees;
        options.trees = flags.trees;
        options.depth = flags.depth;
        options.weight_trim = flags.weight_trim;
        options.exhaustive = flags.exhaustive;
        options.max_features = flags.max_features;
        options.seed = session.flags.seed.unwrap_or(options.seed);
        options.checkpoint = Some(self.checkpoint_path());
        options
    }
}
