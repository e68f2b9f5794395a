//! A batch of views as one block of words, which goes to the device in one copy.

use bytemuck::{Pod, Zeroable};

use crate::objects::codebook::{CHANNELS, Channels, Codebook};
use crate::objects::grid::PairOffset;
use crate::objects::search::SoughtView;

/// `View` in `views.cl`. Each array is given by the index of its first word in the block.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    /// For a grey picture, and for one with colour.
    masks: [[u8; CHANNELS]; 2],
    clusters: u32,
    cluster_count: u32,
    pairs: u32,
    pair_count: u32,
    // For naming.
    shares: u32,
    // For finding; see `SoughtView`.
    bins: u32,
    bin_index: u32,
    needed: u32,
    elongation: u32,
    cell_scale: f32,
}

const ENTRY_WORDS: usize = size_of::<Entry>() / 4;

/// An entry for each view, and then their arrays.
#[derive(Default)]
pub(super) struct Views {
    pub words: Vec<u32>,
}

impl Views {
    pub fn clear(&mut self, views: usize) {
        self.words.clear();
        self.words.resize(views * ENTRY_WORDS, 0);
    }

    pub fn set_histogram(&mut self, index: usize, codebook: Codebook, pairs: &[PairOffset], shares: &[u32]) {
        let entry = Entry { shares: self.append(shares), ..self.labelling(codebook, pairs) };
        self.set(index, entry);
    }

    pub fn set_target(&mut self, index: usize, target: &SoughtView) {
        let entry = Entry {
            bins: self.append(&target.bins),
            bin_index: self.append(&target.bin_index),
            needed: target.needed,
            elongation: target.elongation,
            cell_scale: target.cell_scale(),
            ..self.labelling(target.codebook(), &target.pairs)
        };
        self.set(index, entry);
    }

    fn labelling(&mut self, codebook: Codebook, pairs: &[PairOffset]) -> Entry {
        Entry {
            masks: [codebook.channels.without_colour(), codebook.channels].map(mask_of),
            clusters: self.append(codebook.clusters),
            cluster_count: codebook.clusters.len() as u32,
            pairs: self.append(pairs),
            pair_count: pairs.len() as u32,
            ..Entry::default()
        }
    }

    fn set(&mut self, index: usize, entry: Entry) {
        self.words[index * ENTRY_WORDS..][..ENTRY_WORDS].copy_from_slice(bytemuck::cast_slice(&[entry]));
    }

    fn append<T: Pod>(&mut self, values: &[T]) -> u32 {
        let (start, bytes) = (self.words.len(), bytemuck::cast_slice::<T, u8>(values));
        self.words.resize(start + bytes.len().div_ceil(4), 0);
        bytemuck::cast_slice_mut(&mut self.words[start..])[..bytes.len()].copy_from_slice(bytes);
        start as u32
    }
}

/// `ChannelMask` in `views.cl`.
pub(super) fn mask_of(channels: Channels) -> [u8; CHANNELS] {
    std::array::from_fn(|channel| if channels.has(channel) { 255 } else { 0 })
}
