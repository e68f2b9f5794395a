//! Training cascades and HOG models that Kestrel and OpenCV both run. For photos with boxes, start at [`Recipe`].
//!
//! A cascade (Viola and Jones, 2001) is trained a stage at a time. A stage's positives are all those that the stages
//! before it accept. Its negatives are mined by scanning the backgrounds, at every scale, for windows that those
//! stages accept by mistake. AdaBoost then adds small trees over Haar or LBP features until the stage keeps nearly all
//! of the positives and rejects half of the negatives.
//!
//! Nearly all of the work is the search for each tree's best feature. Here no feature values are stored or sorted.
//! They are worked out afresh from the samples' integral images, binned into histograms of whole-number weights, and
//! most features are dropped after a few hundred samples. Whole numbers add up alike in any order, so every device
//! and thread count trains the same cascade, byte for byte.
//!
//! ```no_run
//! use std::ops::ControlFlow;
//!
//! use kestrel_cv::training::{Backgrounds, Options, Progress, Trainer, VecFile};
//! # let photos: Vec<kestrel_cv::pixels::Image> = Vec::new();
//!
//! let positives = VecFile::load("faces.vec", None)?.positives;
//! let mut backgrounds = Backgrounds::default();
//! for photo in &photos {
//!     backgrounds.add(photo)?;
//! }
//! let mut trainer = Trainer::new(Options::default(), &kestrel_cv::Device::auto())?;
//! let trained = trainer.train(&positives, &backgrounds, |progress| {
//!     if let Progress::Stage(report) = progress {
//!         println!("stage {} has {} trees", report.stage, report.trees);
//!     }
//!     ControlFlow::Continue(())
//! })?;
//! trained.cascade.save("faces.xml")?;
//! # Ok::<(), kestrel_cv::Error>(())
//! ```

mod backgrounds;
mod boost;
mod checkpoint;
mod cpu;
mod cut;
mod draw;
mod engine;
mod features;
mod gpu;
mod holdout;
mod integrals;
mod jitter;
mod labelled;
mod layout;
mod mining;
mod options;
mod positives;
mod report;
mod split;
mod stage;
mod synthesis;
#[cfg(test)]
mod tests;
mod tiles;
mod trainer;
mod vec_file;

pub use crate::detection::{Evaluation, OperatingPoint};
pub use crate::labels::{ListEntry, read_list};
pub use backgrounds::{BackgroundBudget, Backgrounds};
pub use holdout::hold_photos_aside;
pub use labelled::{Choices, HogRound, HogTrainer, Photos, Recipe};
pub use options::{Boosting, FeatureKind, Options};
pub use positives::Positives;
pub use report::{Holdout, Progress, StageReport, Stop, Trained};
pub use synthesis::Synthesis;
pub use trainer::Trainer;
pub use vec_file::VecFile;
