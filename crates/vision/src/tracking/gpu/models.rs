//! The device's copy of the models, which is kept up to date with one upload a frame.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::Pod;
use kestrel_gpu::{Buffer, Gpu, Kernel, Letter, Program, Stream};

use super::super::model::{Appearance, AppearanceTables, Changes};
use super::super::view::ViewTables;
use crate::Result;

const MODEL_WORDS: usize = size_of::<AppearanceTables>() / 4;

// A letter pads each list to this, and kernels expect no gaps.
const _: () = assert!(size_of::<ViewTables>().is_multiple_of(16));

static COPIES_MADE: AtomicU64 = AtomicU64::new(0);

pub struct GpuModels {
    /// The [`AppearanceTables`] of each model.
    pub words: Buffer<u32>,
    /// Which [copy](Changes::copy) each place in those is.
    copies: Vec<Option<u64>>,
    /// The last upload, which starts with the [`ViewTables`] of each model.
    pub news: Buffer<u8>,
    update_models: Kernel,
    /// How many of those there are. `letter` still has them.
    sent: usize,
    /// Each is the index of a word, and its new value.
    changes: Vec<[u32; 2]>,
    letter: Letter,
}

impl GpuModels {
    pub fn new(gpu: &Gpu, program: &Program) -> Result<Self> {
        let (update_models, (copies, sent, changes, letter)) =
            (program.kernel("update_models", 256)?, Default::default());
        Ok(Self { words: gpu.buffer(0)?, copies, news: gpu.buffer(0)?, update_models, sent, changes, letter })
    }

    /// Sends what has changed, along with `list`, and returns where that starts in [`Self::news`].
    pub fn send<'a, T: Pod>(
        &mut self,
        stream: &mut Stream,
        models: impl Iterator<Item = &'a mut Appearance>,
        list: &[T],
    ) -> Result<u32> {
        let mut models = Vec::from_iter(models);
        self.list_changes(stream, &mut models)?;
        let tables = || models.iter().map(|model| bytemuck::bytes_of(&*model.look.tables));
        let sent = self.letter.bytes().chunks(size_of::<ViewTables>()).take(self.sent);
        if list.is_empty() && self.changes.is_empty() && tables().eq(sent) {
            return Ok(0);
        }
        self.letter.clear();
        tables().for_each(|tables| _ = self.letter.put(tables));
        self.sent = models.len();
        let (changes_at, list_at) = (self.letter.put(&self.changes), self.letter.put(list));
        self.news.reserve(self.letter.bytes().len().next_power_of_two())?;
        stream.upload_at(&mut self.news, 0, self.letter.bytes())?;
        let (groups, count) = (self.update_models.groups_for(self.changes.len()), self.changes.len() as u32);
        // SAFETY: each change names a word of one of the models.
        unsafe { stream.launch(&self.update_models, groups, &[&self.news, &changes_at, &count, &self.words]) }?;
        Ok(list_at)
    }

    /// A model whose latest copy is not in its place goes up whole instead.
    fn list_changes(&mut self, stream: &mut Stream, models: &mut [&mut Appearance]) -> Result<()> {
        if self.copies.len() < models.len() {
            self.words.reserve(models.len().next_power_of_two() * MODEL_WORDS)?;
            self.copies = vec![None; models.len().next_power_of_two()];
        }
        self.changes.clear();
        for (index, (model, copy)) in models.iter_mut().zip(&mut self.copies).enumerate() {
            let (start, words) = (index * MODEL_WORDS, bytemuck::cast_slice(std::slice::from_ref(&*model.tables)));
            if let Some(Changes { words: changed, .. }) = model.changes.as_mut().filter(|it| Some(it.copy) == *copy) {
                changed.sort_unstable();
                changed.dedup();
                self.changes.extend(changed.drain(..).map(|word| [start as u32 + word, words[word as usize]]));
            } else {
                stream.upload_at(&mut self.words, start, words)?;
                let copy = *copy.insert(COPIES_MADE.fetch_add(1, Relaxed));
                model.changes = Some(Changes { copy, words: Vec::new() });
            }
        }
        Ok(())
    }
}
