//! Short questions to kernels and their answers, in as few calls of the driver as it allows.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::Pod;

use super::Stream;
use crate::driver::Handle;
use crate::memory::Pinned;
use crate::{Arg, Buffer, Error, Gpu, Readback, Result};

/// Sections start on a multiple of this many bytes.
const ALIGNMENT: usize = 16;

/// Lists of different types, end to end. A kernel is told where each starts.
#[derive(Default)]
pub struct Letter {
    bytes: Vec<u8>,
    /// The room for answers, which follows the lists.
    room: usize,
}

impl Letter {
    /// Empties it.
    pub fn clear(&mut self) {
        self.bytes.clear();
        self.room = 0;
    }

    /// Adds a list, and returns its first byte. All lists come before any room.
    pub fn put<T: Pod>(&mut self, values: &[T]) -> u32 {
        assert_eq!(self.room, 0);
        let start = self.bytes.len();
        self.bytes.extend_from_slice(bytemuck::cast_slice(values));
        self.bytes.resize(self.bytes.len().next_multiple_of(ALIGNMENT), 0);
        start as u32
    }

    /// Leaves room for an answer of `len` values, and returns its bytes.
    pub fn leave_room<T: Pod>(&mut self, len: usize) -> Range<usize> {
        let start = self.bytes.len() + self.room;
        self.room += (len * size_of::<T>()).next_multiple_of(ALIGNMENT);
        start..start + len * size_of::<T>()
    }

    /// The lists.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// Holds a [`Letter`] and its answers for kernels, as one argument. They should read each value only a few times.
///
/// On CUDA it is the host's own memory, so nothing is copied. On OpenCL it takes one copy each way.
pub struct Mailbox {
    shared: Option<(Arc<Pinned>, Handle)>,
    buffer: Buffer<u8>,
    readback: Readback<u8>,
    /// The bytes that kernels write.
    room: Range<usize>,
}

impl Gpu {
    /// An empty mailbox, which grows as needed.
    pub fn mailbox(&self) -> Result<Mailbox> {
        Ok(Mailbox { shared: None, buffer: self.buffer(0)?, readback: Readback::default(), room: 0..0 })
    }
}

impl Mailbox {
    /// What [`Stream::collect`] last returned.
    pub fn answers(&self) -> Result<Answers<'_>> {
        let bytes = match &self.shared {
            Some((block, _)) => &block.landed(self.room.end)?[self.room.start..],
            None => self.readback.values()?,
        };
        Ok(Answers { start: self.room.start, bytes })
    }
}

impl Arg for Mailbox {
    fn bytes(&self) -> &[u8] {
        self.shared.as_ref().map_or(self.buffer.bytes(), |(_, address)| address.bytes())
    }
}

/// What kernels wrote in the room that a [`Letter`] left.
pub struct Answers<'a> {
    start: usize,
    bytes: &'a [u8],
}

impl Answers<'_> {
    /// The values in `room`, which [`Letter::leave_room`] gave for this type.
    pub fn get<T: Pod>(&self, room: Range<usize>) -> &[T] {
        if room.is_empty() { &[] } else { bytemuck::cast_slice(&self.bytes[room.start - self.start..][..room.len()]) }
    }
}

impl Stream {
    /// Puts `letter` where the kernels that are queued next find it.
    pub fn post(&mut self, mailbox: &mut Mailbox, letter: &Letter) -> Result<()> {
        let bytes = letter.bytes.len() + letter.room;
        if u32::try_from(bytes).is_err() || !mailbox.buffer.is_on(&self.gpu) {
            return Err(Error::Limit(format!("a mailbox on {:?} cannot take a letter of {bytes} bytes", self.gpu)));
        }
        mailbox.room = letter.bytes.len()..bytes;
        let driver = &self.gpu.context.driver;
        if !driver.shares_host_memory() {
            mailbox.buffer.reserve(bytes.next_power_of_two())?;
            return self.upload_at(&mut mailbox.buffer, 0, &letter.bytes);
        }
        // Kernels may still be using a block that a stream holds.
        let block = match mailbox.shared.take() {
            Some((block, _)) if block.bytes >= bytes && Arc::strong_count(&block) == 1 => block,
            _ => Arc::new(Pinned::zeroed(&self.gpu, bytes)?),
        };
        // SAFETY: the block is large enough, and nothing else uses it.
        unsafe { block.address().copy_from_nonoverlapping(letter.bytes.as_ptr(), letter.bytes.len()) };
        self.in_flight.push(block.clone());
        mailbox.shared = Some((block.clone(), block.address() as Handle));
        Ok(())
    }

    /// Waits for the kernels that were queued here since [`Self::post`], and returns their answers.
    pub fn collect<'a>(&mut self, mailbox: &'a mut Mailbox) -> Result<Answers<'a>> {
        self.collect_after(mailbox, Self::wait)
    }

    /// As [`Self::collect`], but it waits as [`Self::sleep_until_done`] does.
    pub fn collect_asleep<'a>(&mut self, mailbox: &'a mut Mailbox) -> Result<Answers<'a>> {
        self.collect_after(mailbox, Self::sleep_until_done)
    }

    fn collect_after<'a>(
        &mut self,
        mailbox: &'a mut Mailbox,
        wait: fn(&mut Self) -> Result<()>,
    ) -> Result<Answers<'a>> {
        if mailbox.shared.is_none() {
            self.download(&mailbox.buffer, mailbox.room.clone(), &mut mailbox.readback)?;
        }
        wait(self)?;
        mailbox.answers()
    }
}
