//! A learned object, and its file.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::model::{Appearance, FLAT_SPREAD, Label, MAX_NEGATIVES, MAX_POSITIVES, SHAPES};
use super::patch::{MAX_AREA, PATCH_BYTES};
use crate::Result;
use crate::error::ensure;
use crate::geometry::Size;
use crate::store::{Format, ModelReader, ModelWriter, file_methods};

pub const FORMAT: Format = Format { kind: "tracked object", version: 1 };
const MIN_BOX_SIDE: usize = 4;
const MIN_BOX_AREA: usize = 100;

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
        let Appearance { tables, counts, size, min_spread, .. } = &*self.0;
        let (leaves, counts): (Vec<u32>, Vec<[u8; 2]>) =
            (0..).zip(counts.iter().copied()).filter(|(_, counts)| *counts != [0; 2]).unzip();
        let fields = TrackedFields { width: size.width as u16, height: size.height as u16, min_spread: *min_spread };
        ModelWriter::default()
            .array("features", bytemuck::bytes_of(&tables.features))
            .array("leaves", &leaves)
            .array("counts", counts.as_flattened())
            .array("positives", tables.patches[..tables.positives as usize].as_flattened())
            .array("negatives", tables.patches[MAX_POSITIVES..][..tables.negatives as usize].as_flattened())
            .finish(FORMAT, &fields)
    }

    /// Reads the content of a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        const DAMAGED: &str = "the model file is damaged";
        let file = ModelReader::new(bytes, FORMAT)?;
        let fields: TrackedFields = file.fields()?;
        let mut model = Appearance::blank(Size::new(fields.width.into(), fields.height.into()));
        ensure!(size_fault(model.size).is_none(), InvalidFile, "{DAMAGED} (no object is {} pixels)", model.size);
        model.min_spread = fields.min_spread.max(FLAT_SPREAD);

        let features = bytemuck::try_pod_read_unaligned(&file.array::<u8>("features")?);
        ensure!(features.is_ok(), InvalidFile, "{DAMAGED} (it has the wrong number of features)");
        model.tables.features = features.unwrap_or(model.tables.features);
        let inside = model
            .tables
            .features
            .iter()
            .flat_map(|fern| fern.iter().zip(SHAPES))
            .all(|(feature, shape)| feature.fits_window(shape));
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
        Ok(Self(Arc::new(model)))
    }
}

impl fmt::Debug for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} object with {} views", self.size(), self.0.tables.positives)
    }
}

/// Why no object can have this size, if none can.
pub fn size_fault(size: Size) -> Option<String> {
    if size.width.min(size.height) < MIN_BOX_SIDE || size.area() < MIN_BOX_AREA {
        return Some(format!("too small: it needs {MIN_BOX_SIDE} a side and {MIN_BOX_AREA} in all"));
    }
    (size.area() > MAX_AREA).then(|| format!("too large: the limit is {MAX_AREA} in all"))
}
