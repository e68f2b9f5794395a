//! Copies between the host and a device, through page-locked memory.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::Pod;

use super::staging::{self, SharedCopy};
use super::{Activity, Stream};
use crate::driver::{Handle, Object, check_process};
use crate::memory::Pinned;
use crate::{Buffer, Error, Readback, Result};

/// Uploads go in pieces of this size, so that the device fetches one while the CPU stages the next.
const UPLOAD_PIECE: usize = 512 << 10;
/// A stream with this much staged waits for the device before it stages more.
const MAX_STAGING: usize = 32 << 20;

impl Stream {
    /// Copies `values` to the start of `buffer`, which grows if need be.
    pub fn upload<T: Pod>(&mut self, buffer: &mut Buffer<T>, values: &[T]) -> Result<()> {
        buffer.reserve(values.len())?;
        self.upload_at(buffer, 0, values)
    }

    /// Copies `values` into `buffer` from index `start` on.
    pub fn upload_at<T: Pod>(&mut self, buffer: &mut Buffer<T>, start: usize, values: &[T]) -> Result<()> {
        let source: &[u8] = bytemuck::cast_slice(values);
        let (start, _) = buffer.bytes_of(start..start.saturating_add(values.len()), &self.gpu)?;
        for (start, part) in (start..).step_by(MAX_STAGING).zip(source.chunks(MAX_STAGING)) {
            let address = self.stage(part.len(), part.len())?;
            // SAFETY: `stage` set these bytes aside until the next wait, and the range was checked.
            unsafe { self.send(&mut SharedCopy::start(part, address), 0..part.len(), *buffer.handle(), start) }?;
        }
        Ok(())
    }

    /// As [`Self::upload`], with a call of `midway` when the first `head` values are queued, so that it can queue work
    /// on them. Idle threads go on staging the rest meanwhile.
    pub fn upload_in_two<T: Pod, E: From<Error>>(
        &mut self,
        buffer: &mut Buffer<T>,
        values: &[T],
        head: usize,
        midway: impl FnOnce(&mut Self, &Buffer<T>) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        buffer.reserve(values.len())?;
        let (source, head): (&[u8], _) = (bytemuck::cast_slice(values), head.min(values.len()));
        if !(1..=MAX_STAGING).contains(&source.len()) {
            self.upload_at(buffer, 0, &values[..head])?;
            midway(self, buffer)?;
            return Ok(self.upload_at(buffer, head, &values[head..])?);
        }
        let (_, head_bytes) = buffer.bytes_of(0..head, &self.gpu)?;
        let address = self.stage(source.len(), source.len())?;
        // Out of the stream's reach, the block cannot be used again after a wait in `midway`.
        let (block, staged) = (self.staging.take(), self.staged);
        self.in_flight.extend(block.clone());
        // SAFETY: these bytes of `block` are set aside, and it outlives the copy.
        let mut copy = unsafe { SharedCopy::start(source, address) };
        // SAFETY: the range was checked, and `in_flight` keeps the block.
        unsafe { self.send(&mut copy, 0..head_bytes, *buffer.handle(), 0) }?;
        midway(self, buffer)?;
        self.in_flight.extend(std::mem::replace(&mut self.staging, block.clone()));
        self.staged = staged;
        buffer.bytes_of(0..values.len(), &self.gpu)?;
        // SAFETY: the range was checked, and the stream has the block again.
        Ok(unsafe { self.send(&mut copy, head_bytes..source.len(), *buffer.handle(), 0) }?)
    }

    /// Queues the upload of `range` of `copy` as it is staged. The whole copy would go to byte `start` of `to`.
    unsafe fn send(&mut self, copy: &mut SharedCopy, range: Range<usize>, to: Handle, start: usize) -> Result<()> {
        for piece in range.clone().step_by(UPLOAD_PIECE) {
            let end = range.end.min(piece + UPLOAD_PIECE);
            // SAFETY: the caller has checked the target, and keeps the staged bytes until the next wait.
            self.enqueue(Activity::Upload, |driver, queue| unsafe {
                driver.upload(queue, to, start + piece, copy.finish_up_to(end).add(piece), end - piece)
            })?;
        }
        Ok(())
    }

    /// Fills `range` of `buffer` with bytes that `fill(offset, piece)` writes straight into page-locked memory.
    ///
    /// `offset` counts bytes from the start of the range. Pieces are whole multiples of `unit` bytes, such as a row.
    /// [`copy_past_cache`](crate::copy_past_cache) is the fastest way to write them.
    pub fn upload_with<T: Pod>(
        &mut self,
        buffer: &mut Buffer<T>,
        range: Range<usize>,
        unit: usize,
        mut fill: impl FnMut(usize, &mut [u8]),
    ) -> Result<()> {
        let (start, bytes) = buffer.bytes_of(range, &self.gpu)?;
        let piece_size = UPLOAD_PIECE.next_multiple_of(unit.max(1));
        for offset in (0..bytes).step_by(piece_size) {
            let size = piece_size.min(bytes - offset);
            let address = self.stage(size, bytes - offset)?;
            self.enqueue(Activity::Upload, |driver, queue| {
                // SAFETY: `stage` set these bytes aside until the next wait, and the range was checked.
                unsafe {
                    fill(offset, std::slice::from_raw_parts_mut(address, size));
                    driver.upload(queue, *buffer.handle(), start + offset, address, size)
                }
            })?;
        }
        Ok(())
    }

    /// Sets aside `bytes` of staging memory, for an upload that has `remaining` bytes to go.
    fn stage(&mut self, bytes: usize, remaining: usize) -> Result<*mut u8> {
        check_process()?;
        let capacity = self.staging.as_ref().map_or(0, |staging| staging.bytes);
        if self.staged + bytes > capacity && capacity >= MAX_STAGING {
            self.wait()?;
        }
        let staging = match &self.staging {
            Some(staging) if self.staged + bytes <= capacity => staging,
            _ => {
                let larger = Pinned::zeroed(&self.gpu, (self.staged + remaining).min(MAX_STAGING).max(bytes))?;
                self.in_flight.extend(self.staging.take());
                self.staged = 0;
                self.staging.insert(Arc::new(larger))
            }
        };
        let address = staging.address().wrapping_add(self.staged);
        self.staged += bytes.next_multiple_of(64);
        Ok(address)
    }

    /// Copies `range` of `buffer` to `readback`, where it can be read after the next wait.
    pub fn download<T: Pod>(&mut self, buffer: &Buffer<T>, range: Range<usize>, to: &mut Readback<T>) -> Result<()> {
        let (offset, bytes) = buffer.bytes_of(range, &self.gpu)?;
        self.download_bytes(*buffer.handle(), offset, bytes, to)
    }

    fn download_bytes<T>(&mut self, from: Handle, offset: usize, bytes: usize, to: &mut Readback<T>) -> Result<()> {
        check_process()?;
        to.len = 0;
        if bytes == 0 {
            return Ok(());
        }
        let pinned = match &to.pinned {
            Some(pinned) if pinned.bytes >= bytes && Arc::strong_count(pinned) == 1 => pinned.clone(),
            _ => to.pinned.insert(Arc::new(Pinned::new(&self.gpu, bytes)?)).clone(),
        };
        let address = pinned.address();
        self.in_flight.push(pinned);
        let (gpu, mut end) = (self.gpu.clone(), None);
        self.enqueue(Activity::Download, |driver, queue| {
            // SAFETY: the range was checked, and `in_flight` keeps the block until the copy is done.
            end =
                unsafe { driver.download(queue, (from, offset), address, bytes) }?.map(|it| gpu.own(Object::Event, it));
            Ok(())
        })?;
        // With timers, another event follows it.
        self.submitted = end.filter(|_| !gpu.timed);
        to.len = bytes / size_of::<T>();
        Ok(())
    }

    /// Waits for the stream, and fills `values` from index `start` of `buffer`.
    pub fn read_into<T: Pod>(&mut self, buffer: &Buffer<T>, start: usize, values: &mut [T]) -> Result<()> {
        let (offset, bytes) = buffer.bytes_of(start..start.saturating_add(values.len()), &self.gpu)?;
        // SAFETY: `values` has this many bytes, and any will do for them.
        unsafe { self.read_bytes(*buffer.handle(), offset, bytes, values.as_mut_ptr().cast()) }
    }

    /// Waits for the stream, and returns `range` of `buffer`.
    pub fn read<T: Pod>(&mut self, buffer: &Buffer<T>, range: Range<usize>) -> Result<Vec<T>> {
        let (offset, bytes) = buffer.bytes_of(range.clone(), &self.gpu)?;
        // Zeroing it first would take longer than filling it.
        let mut values = Vec::<T>::with_capacity(range.len());
        // SAFETY: there is room for these bytes, and all of them are written before the length is set.
        unsafe {
            self.read_bytes(*buffer.handle(), offset, bytes, values.as_mut_ptr().cast())?;
            values.set_len(range.len());
        }
        Ok(values)
    }

    unsafe fn read_bytes(&mut self, from: Handle, offset: usize, bytes: usize, to: *mut u8) -> Result<()> {
        let mut scratch = std::mem::take(&mut self.scratch);
        for done in (0..bytes).step_by(MAX_STAGING) {
            self.download_bytes(from, offset + done, MAX_STAGING.min(bytes - done), &mut scratch)?;
            self.wait()?;
            // SAFETY: the caller has room for `bytes`.
            unsafe { staging::copy(scratch.values()?, to.add(done)) };
        }
        self.scratch = scratch;
        self.wait()
    }
}
