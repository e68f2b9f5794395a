//! Naming batches of pictures, on one device or several.

use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use super::Model;
use super::batch::{Batch, shared};
use super::cpu::CpuRecognizer;
use super::gpu::GpuRecognizer;
use super::model::Learned;
use super::panels::PANEL_WIDTH;
use super::space::{Hit, Index};
use crate::error::ensure;
use crate::pixels::ImageView;
use crate::runtime::Dispatch;
use crate::{Device, Result, Timings};

/// The pixels that a device takes at a time.
const BATCH_BYTES: usize = 2 << 20;
const MAX_BATCH: usize = 1024;
/// A CPU multiplies about this many numbers in the time that it takes to detect faces in one pixel.
const PRODUCTS_PER_PIXEL: u64 = 10_000;

/// How a [`Recognizer`] decides.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The largest distance at which a picture is named, in place of [`Model::threshold`]. At 2, all are named.
    pub threshold: Option<f32>,
}

/// The answer for one picture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Match {
    /// The enrolled person who is most alike.
    pub nearest: Arc<str>,
    /// How unlike that person the picture is, from 0 to 2. It includes the distance from face space.
    pub distance: f32,
    /// Whether the distance is within the threshold.
    pub is_known: bool,
}

impl Match {
    /// The person's name, or `None` for a stranger.
    pub fn name(&self) -> Option<&str> {
        self.is_known.then_some(&self.nearest)
    }
}

/// Names pictures. It keeps its memory and the gallery's copy on the GPU, so make one and reuse it.
pub struct Recognizer {
    learned: Arc<Learned>,
    threshold: f32,
    engines: Vec<DeviceRecognizer>,
    hits: Vec<Hit>,
    timings: Timings,
}

struct DeviceRecognizer {
    cpu: CpuRecognizer,
    gpu: Dispatch<GpuRecognizer>,
}

impl Recognizer {
    /// A recognizer on one device. Fails if removals have left the model too small.
    pub fn new(model: &Model, options: Options, device: &Device) -> Result<Self> {
        Self::with_devices(model, options, std::slice::from_ref(device))
    }

    /// A recognizer that shares each call's pictures among `devices`, as fast as each takes them. The answers are the same.
    pub fn with_devices(model: &Model, options: Options, devices: &[Device]) -> Result<Self> {
        Device::check_list(devices)?;
        if let Some(threshold) = options.threshold {
            ensure!(threshold >= 0.0, InvalidOption, "the threshold must be a distance of 0 or more, not {threshold}");
        }
        let learned = model.learned()?.clone();
        Ok(Self {
            threshold: options.threshold.unwrap_or(learned.threshold),
            learned,
            engines: devices
                .iter()
                .map(|device| DeviceRecognizer { cpu: CpuRecognizer::default(), gpu: Dispatch::new(device) })
                .collect(),
            hits: Vec::new(),
            timings: Timings::default(),
        })
    }

    /// The answer for each picture. One that is not grey or not of the gallery's size is first converted on the CPU.
    pub fn identify(&mut self, pictures: &[ImageView]) -> Result<Vec<Match>> {
        let Self { learned, threshold, engines, hits, timings } = self;
        let (index, count) = (&learned.index, pictures.len());
        let plan = BatchPlan::new(index, count, engines.len());
        hits.resize(count, Hit::NONE);

        let parts = if let [engine] = &mut engines[..] {
            vec![engine.identify(index, plan, (pictures, hits), std::iter::empty())?]
        } else {
            // Each device starts on a batch of its own, and then takes the next that is left.
            let mut batches = plan.split((pictures, hits));
            let starts: Vec<_> = engines.iter_mut().zip(&mut batches).collect();
            let rest = Mutex::new(batches);
            let parts =
                starts.into_par_iter().map(|(engine, first)| engine.identify(index, plan, first, shared(&rest)));
            parts.collect::<Result<_>>()?
        };
        let device = parts.iter().map(|part| part.device.as_str()).collect::<Vec<_>>().join(",");
        *timings = Timings::default();
        parts.iter().for_each(|part| timings.add(part));
        timings.device = device;

        let answer = |hit: &Hit| {
            let distance = hit.distance();
            Match { nearest: learned.owner(hit.entry).clone(), distance, is_known: distance <= *threshold }
        };
        Ok(hits.iter().map(answer).collect())
    }

    /// Where the last call ran, and the time of each part, summed over devices and over streams that overlap.
    pub fn timings(&self) -> &Timings {
        &self.timings
    }
}

/// How one call is cut up.
#[derive(Clone, Copy)]
struct BatchPlan {
    batch_len: usize,
    batches: usize,
    /// What the call counts for when `auto` chooses.
    work: u64,
}

impl BatchPlan {
    fn new(Index { space, entries }: &Index, pictures: usize, devices: usize) -> Self {
        let products = (4 * space.basis.lines.len() + 2 * entries.lines.len()) * PANEL_WIDTH;
        let batch_len = (BATCH_BYTES / space.stride()).clamp(PANEL_WIDTH, MAX_BATCH) / PANEL_WIDTH * PANEL_WIDTH;
        let batch_len = batch_len.min(pictures.div_ceil(devices)).max(1);
        let work = (pictures as u64).saturating_mul(products as u64) / PRODUCTS_PER_PIXEL;
        Self { batch_len, batches: pictures.div_ceil(batch_len), work }
    }

    fn split<'a>(self, (pictures, hits): Batch<'a>) -> impl Iterator<Item = Batch<'a>> + Send {
        pictures.chunks(self.batch_len).zip(hits.chunks_mut(self.batch_len))
    }
}

impl DeviceRecognizer {
    fn identify<'a>(
        &mut self,
        index: &Index,
        plan: BatchPlan,
        first: Batch<'a>,
        mut rest: impl Iterator<Item = Batch<'a>> + Send,
    ) -> Result<Timings> {
        let device = self.gpu.device.clone();
        let identify = |gpu: Option<&mut GpuRecognizer>| {
            // Borrowed afresh, as `auto` starts again on the CPU if its GPU turns out to be of no use.
            let mut shares = std::iter::once((first.0, &mut *first.1)).chain(rest.by_ref().map(|(p, hits)| (p, hits)));
            match gpu {
                Some(gpu) => gpu.identify(index, shares.flat_map(|share| plan.split(share)), plan.batches, &device),
                None => shares.try_for_each(|share| self.cpu.identify(index, share, &device)),
            }
        };
        self.gpu.run(plan.work, |gpu| GpuRecognizer::new(gpu, index), identify)?;
        Ok(self.gpu.timings.clone())
    }
}
