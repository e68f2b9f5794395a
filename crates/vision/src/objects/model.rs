//! Learnt objects, and their file.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::codebook::{CHANNELS, Channels, Cluster, Codebook, MAX_SQUARED_LENGTH};
use super::grid::{FINE_STEP, MAX_PAIR_DISTANCE, bins_for};
use crate::error::ensure;
use crate::name::{canonical, check_name};
use crate::store::{Format, ModelReader, ModelWriter, file_methods};
use crate::{Error, Result};

const FORMAT: Format = Format { kind: "objects", version: 1 };
const MAX_VIEWS: usize = 100_000;
/// Shares of a histogram are fixed point, with this many bits after the point.
pub(super) const SHARE_BITS: u32 = 24;

/// The box around an object in its learning picture, and how many samples of it the object covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ViewShape {
    pub columns: u32,
    pub rows: u32,
    pub samples: u32,
}

/// What a [`Learner`](super::Learner) made of one picture of an object.
#[derive(Clone, PartialEq, Eq)]
pub struct View {
    pub(super) channels: Channels,
    pub(super) pair_distance: u32,
    pub(super) shape: ViewShape,
    pub(super) clusters: Vec<Cluster>,
    /// Each bin's share of the object's pairs.
    pub(super) shares: Vec<u32>,
    /// How much of each bin, in the learning picture, came from the object and not its surroundings, in 255ths.
    pub(super) specificity: Vec<u8>,
}

impl View {
    pub(super) fn codebook(&self) -> Codebook<'_> {
        Codebook { clusters: &self.clusters, channels: self.channels }
    }

    fn is_sound(&self) -> bool {
        let ViewShape { columns, rows, samples } = self.shape;
        let squared_length = |cluster: &Cluster| cluster.centre.iter().map(|&v| i32::from(v).pow(2)).sum::<i32>();
        let total: u64 = self.shares.iter().map(|&share| u64::from(share)).sum();
        self.channels.0 != 0
            && (FINE_STEP as u32..=MAX_PAIR_DISTANCE).contains(&self.pair_distance)
            && (1..=u64::from(columns) * u64::from(rows)).contains(&samples.into())
            && self.clusters.iter().all(|cluster| squared_length(cluster) <= MAX_SQUARED_LENGTH)
            && (1..=1 << SHARE_BITS).contains(&total)
            && self.shares.iter().zip(&self.specificity).all(|(&share, &specificity)| share == 0 || specificity > 0)
    }
}

impl fmt::Debug for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "view of {} samples in {} clusters", self.shape.samples, self.clusters.len())
    }
}

/// Named objects, each with one or more views. The default is empty. Cheap to clone, and any device can use it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Model {
    objects: Arc<BTreeMap<String, Vec<Arc<View>>>>,
}

/// A view's entry in the file. Its arrays follow those of the views before it.
#[derive(Serialize, Deserialize)]
struct ViewEntry {
    name: String,
    channels: u8,
    clusters: u8,
    pair_distance: u32,
    shape: ViewShape,
}

#[derive(Serialize, Deserialize)]
struct ObjectFields {
    views: Vec<ViewEntry>,
}

impl Model {
    /// Each object's name and number of views, in order of name.
    ///
    /// Names are in Unicode's composed form (NFC). Methods that take a name accept any form.
    pub fn objects(&self) -> impl ExactSizeIterator<Item = (&str, usize)> {
        self.objects.iter().map(|(name, views)| (name.as_str(), views.len()))
    }

    /// The model with one more view of the object `name`, unless it has that very view already.
    pub fn with_view(mut self, name: &str, view: View) -> Result<Self> {
        check_name(name)?;
        let total: usize = self.objects().map(|(_, views)| views).sum();
        ensure!(total < MAX_VIEWS, InvalidInput, "the model is full: the limit is {MAX_VIEWS} views");
        let views = Arc::make_mut(&mut self.objects).entry(canonical(name)).or_default();
        if views.iter().all(|known| **known != view) {
            views.push(Arc::new(view));
        }
        Ok(self)
    }

    /// The model without the object `name`, which it must have.
    pub fn without(mut self, name: &str) -> Result<Self> {
        match Arc::make_mut(&mut self.objects).remove(&canonical(name)) {
            Some(_) => Ok(self),
            None => Err(self.lacks(name)),
        }
    }

    /// A model of the named objects alone, all of which this one must have.
    pub fn only(&self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let entry = |name: &str| {
            let (name, views) = self.objects.get_key_value(&canonical(name)).ok_or_else(|| self.lacks(name))?;
            Ok((name.clone(), views.clone()))
        };
        Ok(Self { objects: Arc::new(names.into_iter().map(|name| entry(name.as_ref())).collect::<Result<_>>()?) })
    }

    fn lacks(&self, name: &str) -> Error {
        const SHOWN: usize = 10;
        let known = self.objects.keys().take(SHOWN).map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
        let known = match self.objects.len() {
            0 => "none".into(),
            1..=SHOWN => known,
            count => format!("{known} and {} more", count - SHOWN),
        };
        Error::InvalidInput(format!("the model has no object named `{name}`; it has {known}"))
    }

    pub(super) fn views(&self) -> impl Iterator<Item = (&str, &Arc<View>)> {
        self.objects.iter().flat_map(|(name, views)| views.iter().map(move |view| (name.as_str(), view)))
    }

    pub(super) fn check_not_empty(&self) -> Result<()> {
        ensure!(!self.objects.is_empty(), InvalidInput, "the model has no objects; learn one first");
        Ok(())
    }

    file_methods!(FORMAT);

    /// Reads the bytes of a model file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        fn take<T>(values: &mut impl Iterator<Item = T>, count: usize) -> Result<Vec<T>> {
            let taken: Vec<T> = values.take(count).collect();
            ensure!(taken.len() == count, InvalidFile, "the model is damaged: an array is too short");
            Ok(taken)
        }
        let file = ModelReader::new(bytes, FORMAT)?;
        let (ObjectFields { views }, centres) = (file.fields()?, file.array::<i8>("centres")?);
        ensure!(views.len() <= MAX_VIEWS, InvalidFile, "the model is over the limit of {MAX_VIEWS} views");
        let centres = centres.as_chunks::<CHANNELS>().0.iter();
        let mut clusters = centres.zip(file.array("limits")?).map(|(&centre, limit)| Cluster { centre, limit });
        let (mut shares, mut specificity) = (file.array("shares")?.into_iter(), file.array("specificity")?.into_iter());
        let mut objects = BTreeMap::<_, Vec<_>>::new();
        for (index, entry) in views.into_iter().enumerate() {
            let bins = bins_for(entry.clusters.into());
            let view = View {
                channels: Channels(entry.channels),
                pair_distance: entry.pair_distance,
                shape: entry.shape,
                clusters: take(&mut clusters, entry.clusters.into())?,
                shares: take(&mut shares, bins)?,
                specificity: take(&mut specificity, bins)?,
            };
            let is_sound = view.is_sound() && !entry.name.trim().is_empty();
            ensure!(is_sound, InvalidFile, "the model is damaged: view {index} has impossible values");
            objects.entry(canonical(&entry.name)).or_default().push(Arc::new(view));
        }
        Ok(Self { objects: Arc::new(objects) })
    }

    /// The bytes of a model file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let entry = |(name, view): (&str, &Arc<View>)| ViewEntry {
            name: name.into(),
            channels: view.channels.0,
            clusters: view.clusters.len() as u8,
            pair_distance: view.pair_distance,
            shape: view.shape,
        };
        let clusters = || self.views().flat_map(|(_, view)| &view.clusters);
        let centres: Vec<i8> = clusters().flat_map(|cluster| cluster.centre).collect();
        let limits: Vec<u32> = clusters().map(|cluster| cluster.limit).collect();
        let shares: Vec<u32> = self.views().flat_map(|(_, view)| &view.shares).copied().collect();
        let specificity: Vec<u8> = self.views().flat_map(|(_, view)| &view.specificity).copied().collect();
        ModelWriter::default()
            .array("centres", &centres)
            .array("limits", &limits)
            .array("shares", &shares)
            .array("specificity", &specificity)
            .finish(FORMAT, &ObjectFields { views: self.views().map(entry).collect() })
    }
}
