//! What is known of one object: the ferns' leaves, and patches of the object and of its background.

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;

use super::look::Look;
use super::patch::{MAX_AREA, Moments, PATCH_BYTES, PatchSample, SIDE};
use crate::geometry::Size;

pub const FERNS: usize = 13;
pub const FEATURES_PER_FERN: usize = 7;
pub const LEAVES: usize = 1 << (2 * FEATURES_PER_FERN);
/// The weight of a leaf that only the object reaches.
pub const FULL_WEIGHT: u32 = 255;
pub const MAX_POSITIVES: usize = 128;
pub const MAX_NEGATIVES: usize = 256;
const MIN_BOX_SIDE: usize = 4;
const MIN_BOX_AREA: usize = 100;
/// A variance of a quarter of a grey level squared, which is about what rounding alone leaves in a gentle slope.
pub const FLAT_SPREAD: u32 = 1 << 14;

/// Half the width and half the height, in cells, of each fern's first feature, its second, and so on.
///
/// Since all ferns use the same shapes, a scan works out each shape's pattern once for every cell. A leaf then takes
/// just one read for each feature.
pub const SHAPES: [[usize; 2]; FEATURES_PER_FERN] = [[2, 2], [3, 3], [4, 4], [2, 5], [5, 2], [2, 3], [3, 2]];

/// Where a shape's corners and the middles of its sides are in an integral image, row by row.
#[inline(always)]
pub fn shape_offsets([across, rows]: [usize; 2], stride: usize) -> [usize; 8] {
    let down = rows * stride;
    [0, across, 2 * across, down, down + 2 * across, 2 * down, 2 * down + across, 2 * down + 2 * across]
}

/// The top-left cell of a 2-bit binary pattern, which says whether a box of cells is brighter on its left than on its
/// right, and whether it is brighter at its top than at its bottom.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct FernFeature {
    pub x: u8,
    pub y: u8,
}

impl FernFeature {
    fn random(shape: [usize; 2], random: &mut Rng) -> Self {
        let [x, y] = shape.map(|half| random.u32(0..=(SIDE - 2 * half) as u32) as u8);
        Self { x, y }
    }

    pub fn fits_window(self, shape: [usize; 2]) -> bool {
        usize::from(self.x) + 2 * shape[0] <= SIDE && usize::from(self.y) + 2 * shape[1] <= SIDE
    }

    #[inline(always)]
    pub fn offset(self, stride: usize) -> usize {
        usize::from(self.y) * stride + usize::from(self.x)
    }
}

/// The part of a model that the detector reads, laid out as it is in a GPU's memory.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct AppearanceTables {
    /// The object's patches, oldest first, and from [`MAX_POSITIVES`] on the background's.
    pub patches: [[u8; PATCH_BYTES]; MAX_POSITIVES + MAX_NEGATIVES],
    pub moments: [Moments; MAX_POSITIVES + MAX_NEGATIVES],
    pub weights: [[u8; LEAVES]; FERNS],
    pub positives: u32,
    pub negatives: u32,
    pub features: [[FernFeature; FEATURES_PER_FERN]; FERNS],
    /// Keeps the patches of models that follow each other aligned for 16-byte loads.
    padding: [u8; 2],
}

const _: () = assert!(size_of::<AppearanceTables>().is_multiple_of(16));

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Object,
    Background,
}

pub struct Appearance {
    pub tables: Box<AppearanceTables>,
    /// How often the object and the background have reached each leaf of each fern.
    pub counts: Vec<[u8; 2]>,
    pub look: Look,
    /// The size of the first box.
    pub size: Size,
    /// The variance filter's threshold.
    pub min_spread: u32,
    /// Since an engine last took `tables`, if one has.
    pub changes: Option<Changes>,
}

/// What one copy of a model's tables lacks.
pub struct Changes {
    /// Tells that copy from all others.
    pub copy: u64,
    pub words: Vec<u32>,
}

/// A copy is new to every engine, so it has no `changes`. Its tables are too large to pass through the stack.
impl Clone for Appearance {
    fn clone(&self) -> Self {
        let mut copy = Self::blank(self.size);
        bytemuck::bytes_of_mut(&mut *copy.tables).copy_from_slice(bytemuck::bytes_of(&*self.tables));
        copy.counts.copy_from_slice(&self.counts);
        (copy.look, copy.min_spread) = (self.look.clone(), self.min_spread);
        copy
    }
}

impl Appearance {
    pub fn blank(size: Size) -> Self {
        let counts = vec![[0; 2]; FERNS * LEAVES];
        Self {
            tables: bytemuck::zeroed_box(),
            counts,
            look: Look::default(),
            size,
            min_spread: u32::MAX,
            changes: None,
        }
    }

    pub fn new(size: Size, random: &mut Rng) -> Self {
        let mut model = Self::blank(size);
        model.tables.features.fill_with(|| SHAPES.map(|shape| FernFeature::random(shape, random)));
        model
    }

    /// The ferns' vote for a sample, as a share of the highest possible.
    pub fn vote(&self, sample: &PatchSample) -> f64 {
        let weights = self.tables.weights.iter().zip(sample.leaves).map(|(fern, leaf)| fern[usize::from(leaf)]);
        f64::from(weights.map(u32::from).sum::<u32>()) / f64::from(FERNS as u32 * FULL_WEIGHT)
    }

    pub fn train_ferns(&mut self, sample: &PatchSample, label: Label) {
        for (fern, &leaf) in sample.leaves[..FERNS].iter().enumerate() {
            let index = fern * LEAVES + usize::from(leaf);
            let mut counts = self.counts[index];
            if counts[label as usize] == u8::MAX {
                counts = counts.map(|count| count / 2);
            }
            counts[label as usize] += 1;
            self.set_counts(index, counts);
        }
    }

    pub fn set_counts(&mut self, leaf: usize, counts: [u8; 2]) {
        self.counts[leaf] = counts;
        let [object, background] = counts.map(u32::from);
        // The 1 makes a leaf that was reached once count for less than one that is reached again and again.
        let weight = (FULL_WEIGHT * object / (object + background + 1)) as u8;
        if std::mem::replace(&mut self.tables.weights.as_flattened_mut()[leaf], weight) != weight {
            self.note_change(std::mem::offset_of!(AppearanceTables, weights) + leaf, 1);
        }
    }

    /// Adds a patch. In a full model it replaces one at random, but never one of the object's earlier half.
    pub fn remember(&mut self, patch: &[u8; PATCH_BYTES], label: Label, random: &mut Rng) {
        let (count, first, kept, limit) = match label {
            Label::Object => (&mut self.tables.positives, 0, MAX_POSITIVES as u32 / 2, MAX_POSITIVES as u32),
            Label::Background => (&mut self.tables.negatives, MAX_POSITIVES, 0, MAX_NEGATIVES as u32),
        };
        let index = first + if *count < limit { *count } else { random.u32(kept..limit) } as usize;
        *count = limit.min(*count + 1);
        (self.tables.patches[index], self.tables.moments[index]) = (*patch, Moments::of(patch).0);
        self.note_change(std::mem::offset_of!(AppearanceTables, patches) + index * PATCH_BYTES, PATCH_BYTES);
        self.note_change(
            std::mem::offset_of!(AppearanceTables, moments) + index * size_of::<Moments>(),
            size_of::<Moments>(),
        );
        self.note_change(std::mem::offset_of!(AppearanceTables, positives), 2 * size_of::<u32>());
    }

    fn note_change(&mut self, offset: usize, bytes: usize) {
        if let Some(changes) = &mut self.changes {
            changes.words.extend((offset / 4) as u32..(offset + bytes).div_ceil(4) as u32);
        }
    }
}

/// Why no object can have this size, if none can.
pub fn size_fault(size: Size) -> Option<String> {
    if size.width.min(size.height) < MIN_BOX_SIDE || size.area() < MIN_BOX_AREA {
        return Some(format!("too small: it needs {MIN_BOX_SIDE} a side and {MIN_BOX_AREA} in all"));
    }
    (size.area() > MAX_AREA).then(|| format!("too large: the limit is {MAX_AREA} in all"))
}
