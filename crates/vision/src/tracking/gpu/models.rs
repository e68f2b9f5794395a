//! The device's copy of the models, which is kept up to date with one upload a frame.

use bytemuck::Pod;
use kestrel_gpu::{Buffer, Gpu, Kernel, Letter, Program, Stream};

use super::super::model::{Appearance, AppearanceTables};
use super::super::view::ViewTables;
use crate::Result;

const MODEL_WORDS: usize = size_of::<AppearanceTables>() / 4;

pub struct GpuModels {
    /// The [`AppearanceTables`] of each model.
    pub words: Buffer<u32>,
    /// The last upload, which starts with the [`ViewTables`] of each model.
    pub news: Buffer<u8>,
    update_models: Kernel,
    /// Those tables, as they were last sent.
    sent: Vec<ViewTables>,
    /// Each is the index of a word, and its new value.
    changes: Vec<[u32; 2]>,
    letter: Letter,
}

impl GpuModels {
    pub fn new(gpu: &Gpu, program: &Program) -> Result<Self> {
        let (update_models, (sent, changes, letter)) = (program.kernel("update_models", 256)?, Default::default());
        Ok(Self { words: gpu.buffer(0)?, news: gpu.buffer(0)?, update_models, sent, changes, letter })
    }

    /// Sends what has changed, along with `list`, and returns where that starts in [`Self::news`].
    pub fn send<T: Pod>(&mut self, stream: &mut Stream, models: &mut [Appearance], list: &[T]) -> Result<u32> {
        self.list_changes(stream, models)?;
        let tables = || models.iter().map(|model| &*model.look.tables);
        if list.is_empty() && self.changes.is_empty() && tables().eq(&self.sent) {
            return Ok(0);
        }
        self.sent.clear();
        self.sent.extend(tables());
        self.letter.clear();
        self.letter.put(&self.sent);
        let (changes_at, list_at) = (self.letter.put(&self.changes), self.letter.put(list));
        self.news.reserve(self.letter.bytes().len().next_power_of_two())?;
        stream.upload_at(&mut self.news, 0, self.letter.bytes())?;
        let (groups, count) = (self.update_models.groups_for(self.changes.len()), self.changes.len() as u32);
        // SAFETY: each change names a word of one of the models.
        unsafe { stream.launch(&self.update_models, groups, &[&self.news, &changes_at, &count, &self.words]) }?;
        Ok(list_at)
    }

    /// A model that is new to the device goes up whole instead.
    fn list_changes(&mut self, stream: &mut Stream, models: &mut [Appearance]) -> Result<()> {
        if self.words.capacity() < models.len() * MODEL_WORDS {
            self.words.reserve(models.len().next_power_of_two() * MODEL_WORDS)?;
            models.iter_mut().for_each(|model| model.changes = None);
        }
        self.changes.clear();
        for (index, model) in models.iter_mut().enumerate() {
            let (start, words) = (index * MODEL_WORDS, bytemuck::cast_slice(std::slice::from_ref(&*model.tables)));
            if let Some(changes) = &mut model.changes {
                changes.sort_unstable();
                changes.dedup();
                self.changes.extend(changes.drain(..).map(|word| [start as u32 + word, words[word as usize]]));
            } else {
                stream.upload_at(&mut self.words, start, words)?;
                model.changes = Some(Vec::new());
            }
        }
        Ok(())
    }
}
