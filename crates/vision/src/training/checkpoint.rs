//! The stages so far, and what they were trained from.
//!
//! A stage depends only on the samples, the options and the stages before it, so nothing else needs saving.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::stage::Stage;
use super::{Backgrounds, FeatureKind, Options, Positives, StageReport};
use crate::Result;
use crate::error::ensure;
use crate::geometry::Size;
use crate::store::{self, Format, ModelReader, ModelWriter};

const FORMAT: Format = Format { kind: "training checkpoint", version: 1 };

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    pub fingerprint: String,
    pub stages: Vec<Stage>,
    pub reports: Vec<StageReport>,
}

/// A hash of all that decides the stages. Their number is left out, so that a finished run can be taken further.
pub(super) fn fingerprint(positives: &Positives, backgrounds: &Backgrounds, options: &Options) -> String {
    let Options {
        features,
        boosting,
        stages: _,
        negatives,
        hit_rate,
        false_alarm_rate,
        max_trees,
        trees,
        depth,
        weight_trim,
        exhaustive,
        max_features,
        mirror,
        jitter,
        holdout,
        seed,
        checkpoint: _,
    } = options;
    let sizes = [positives.window()].into_iter().chain(backgrounds.pictures.iter().map(|picture| picture.size));
    let settings = serde_json::json!([
        [features, boosting, exhaustive, mirror, seed],
        [negatives, max_trees, trees, depth, max_features, jitter],
        [hit_rate, false_alarm_rate, weight_trim, holdout],
        positives.len(),
        sizes.map(|size| [size.width, size.height]).collect::<Vec<_>>(),
    ]);
    let mut hasher = blake3::Hasher::new();
    hasher.update(settings.to_string().as_bytes()).update(&positives.pixels).update(&backgrounds.pixels);
    for (start, occupied) in &backgrounds.occupied {
        let boxes = Vec::from_iter(occupied.boxes().map(<[i32; 4]>::from));
        hasher.update(serde_json::json!([start, occupied.objects.len(), boxes]).to_string().as_bytes());
    }
    hasher.finalize().to_string()
}

impl Checkpoint {
    /// The checkpoint at `path`, or `None` if it is of other samples or options.
    pub fn load(path: &Path, fingerprint: &str, kind: FeatureKind, window: Size) -> Result<Option<Self>> {
        store::load_model(path, FORMAT, |bytes| {
            let saved: Self = ModelReader::new(bytes, FORMAT)?.fields()?;
            if saved.fingerprint != fingerprint {
                return Ok(None);
            }
            let is_sound = saved.stages.iter().all(|stage| stage.is_sound(kind, window));
            ensure!(is_sound && saved.stages.len() == saved.reports.len(), InvalidFile, "the checkpoint is damaged");
            Ok(Some(saved))
        })
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        store::save_model(path, FORMAT, &ModelWriter::default().finish(FORMAT, self))
    }
}
