//! A learned object, and its file.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::filter::{Example, MAX_EXAMPLES, OBJECT_SCORE};
use super::look::Look;
use super::model::{Appearance, FLAT_SPREAD, Label, MAX_NEGATIVES, MAX_POSITIVES, SHAPES, size_fault};
use super::patch::PATCH_BYTES;
use super::silhouette::Tint;
use super::view::CROP_BYTES;
use crate::error::ensure;
use crate::geometry::Size;
use crate::store::{Format, ModelReader, ModelWriter, file_methods};
use crate::{Error, Result};

pub const FORMAT: Format = Format { kind: "tracked object", version: 2 };
const DAMAGED: &str = "the model file is damaged";
/// Far above what training gives an example, and far below what would overflow a score.
const MAX_SHARE: f32 = 1e6;

/// All that a [`Tracker`](super::Tracker) has learned of one object, with which another can find it. Cheap to clone.
#[derive(Clone)]
pub struct Object(pub(super) Arc<Appearance>);

#[derive(Serialize, Deserialize)]
struct TrackedFields {
    width: u16,
    height: u16,
    min_spread: u32,
}

impl Object {
    /// The size of the box that it was first learned from.
    pub fn size(&self) -> Size {
        self.0.size
    }

    file_methods!(FORMAT);

    /// The content of the file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Appearance { tables, counts, look, size, min_spread, .. } = &*self.0;
        let (leaves, counts): (Vec<u32>, Vec<[u8; 2]>) =
            (0..).zip(counts.iter().copied()).filter(|(_, counts)| *counts != [0; 2]).unzip();
        let fields = TrackedFields { width: size.width as u16, height: size.height as u16, min_spread: *min_spread };
        let examples = || look.filter.examples().iter();
        let cells = Vec::from_iter(examples().flat_map(|example| *example.cells));
        let lessons = Vec::from_iter(examples().flat_map(|example| [example.goal, example.share]));
        let ages = Vec::from_iter(examples().map(|example| example.age));
        ModelWriter::default()
            .array("features", bytemuck::bytes_of(&tables.features))
            .array("leaves", &leaves)
            .array("counts", counts.as_flattened())
            .array("positives", tables.patches[..tables.positives as usize].as_flattened())
            .array("negatives", tables.patches[MAX_POSITIVES..][..tables.negatives as usize].as_flattened())
            .array("examples", &cells)
            .array("lessons", &lessons)
            .array("ages", &ages)
            .array("colours", look.palette.histograms.as_flattened())
            .array("usual", &[look.tint.inside, look.tint.around, look.spread[0], look.spread[1]])
            .finish(FORMAT, &fields)
    }

    /// Reads the content of a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let file = ModelReader::new(bytes, FORMAT)?;
        let fields: TrackedFields = file.fields()?;
        let mut model = Appearance::blank(Size::new(fields.width.into(), fields.height.into()));
        ensure!(size_fault(model.size).is_none(), InvalidFile, "{DAMAGED} (no object is {} pixels)", model.size);
        model.min_spread = fields.min_spread.max(FLAT_SPREAD);

        model.tables.features = bytemuck::try_pod_read_unaligned(&file.array::<u8>("features")?)
            .map_err(|_| Error::invalid_file(format!("{DAMAGED} (it has the wrong number of features)")))?;
        let mut features = model.tables.features.iter().flat_map(|fern| fern.iter().zip(SHAPES));
        let inside = features.all(|(feature, shape)| feature.fits_window(shape));
        ensure!(inside, InvalidFile, "{DAMAGED} (a feature lies outside the window)");

        let (leaves, counts) = (file.array::<u32>("leaves")?, file.array::<u8>("counts")?);
        let known = leaves.iter().all(|&leaf| (leaf as usize) < model.counts.len());
        ensure!(known && counts.len() == 2 * leaves.len(), InvalidFile, "{DAMAGED} (its leaves do not fit its ferns)");
        for (&leaf, &counts) in leaves.iter().zip(counts.as_chunks().0) {
            model.set_counts(leaf as usize, counts);
        }

        let kinds =
            [("positives", Label::Object, 1..=MAX_POSITIVES), ("negatives", Label::Background, 0..=MAX_NEGATIVES)];
        for (name, label, allowed) in kinds {
            let cells = file.array::<u8>(name)?;
            let (patches, rest) = cells.as_chunks::<PATCH_BYTES>();
            let whole = rest.is_empty() && allowed.contains(&patches.len());
            ensure!(whole, InvalidFile, "{DAMAGED} (`{name}` has the wrong length)");
            patches.iter().for_each(|cells| model.remember(cells, label, &mut fastrand::Rng::with_seed(0)));
        }
        if file.version() >= 2 {
            model.look = read_look(&file)?;
        }
        Ok(Self(Arc::new(model)))
    }
}

fn read_look(file: &ModelReader) -> Result<Look> {
    let (cells, lessons, ages) = (file.array::<u8>("examples")?, file.array::<f32>("lessons")?, file.array("ages")?);
    let count = ages.len();
    let is_whole = count <= MAX_EXAMPLES && cells.len() == count * CROP_BYTES && lessons.len() == 2 * count;
    ensure!(is_whole, InvalidFile, "{DAMAGED} (its examples do not fit their lessons)");
    let mut look = Look::default();
    for ((&cells, &[goal, share]), age) in cells.as_chunks().0.iter().zip(lessons.as_chunks().0).zip(ages) {
        let shares = if goal == OBJECT_SCORE { 0.0..=MAX_SHARE } else { -MAX_SHARE..=0.0 };
        let is_sound = goal.abs() <= OBJECT_SCORE && shares.contains(&share);
        ensure!(is_sound, InvalidFile, "{DAMAGED} (no example has the goal {goal} and the share {share})");
        look.filter.restore(Example { cells: Box::new(cells), goal, share, age });
    }

    let (colours, histograms) = (file.array::<f32>("colours")?, look.palette.histograms.as_flattened_mut());
    let are_shares = colours.len() == histograms.len() && colours.iter().all(|share| (0.0..=1.01).contains(share));
    ensure!(are_shares, InvalidFile, "{DAMAGED} (`colours` does not hold three histograms)");
    histograms.copy_from_slice(&colours);

    let usual = file.array::<f64>("usual")?;
    let &[inside @ 0.0..=1.0, around @ 0.0..=1.0, across @ 1.0..=10.0, down @ 1.0..=10.0] = &usual[..] else {
        return Err(Error::invalid_file(format!("{DAMAGED} (`usual` is out of range)")));
    };
    (look.tint, look.spread) = (Tint { inside, around }, [across, down]);
    look.publish();
    Ok(look)
}

impl fmt::Debug for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} object with {} views", self.size(), self.0.tables.positives)
    }
}
