//! Naming batches of pictures.

use std::sync::Arc;

use super::Model;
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
const BATCH_BYTES: usize = 8 << 20;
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
    cpu: CpuRecognizer,
    gpu: Dispatch<GpuRecognizer>,
    hits: Vec<Hit>,
}

impl Recognizer {
    /// Fails if removals have left the model too small.
    pub fn new(model: &Model, options: Options, device: &Device) -> Result<Self> {
        if let Some(threshold) = options.threshold {
            ensure!(threshold >= 0.0, InvalidOption, "the threshold must be a distance of 0 or more, not {threshold}");
        }
        let learned = model.learned()?.clone();
        Ok(Self {
            threshold: options.threshold.unwrap_or(learned.threshold),
            learned,
            cpu: CpuRecognizer::default(),
            gpu: Dispatch::new(device),
            hits: Vec::new(),
        })
    }

    /// The answer for each picture. One that is not grey or not of the gallery's size is first converted on the CPU.
    pub fn identify(&mut self, pictures: &[ImageView]) -> Result<Vec<Match>> {
        let Self { learned, threshold, cpu, gpu, hits } = self;
        let index = &learned.index;
        let plan = BatchPlan::new(index, pictures.len());
        let device = gpu.device.clone();
        hits.resize(pictures.len(), Hit::NONE);
        let identify = |gpu: Option<&mut GpuRecognizer>| match gpu {
            Some(gpu) => {
                let batches = pictures.chunks(plan.batch_len).zip(hits.chunks_mut(plan.batch_len));
                gpu.identify(index, batches, pictures.len().div_ceil(plan.batch_len), &device)
            }
            None => cpu.identify(index, (pictures, hits), &device),
        };
        gpu.run(plan.work, |gpu| GpuRecognizer::new(gpu, index), identify)?;

        let answer = |hit: &Hit| {
            let distance = hit.distance();
            Match { nearest: learned.owner(hit.entry).clone(), distance, is_known: distance <= *threshold }
        };
        Ok(hits.iter().map(answer).collect())
    }

    /// Where the last call ran, and the time of each part, summed over streams that overlap.
    pub fn timings(&self) -> &Timings {
        &self.gpu.timings
    }
}

/// How one call is cut up.
#[derive(Clone, Copy)]
struct BatchPlan {
    batch_len: usize,
    /// What the call counts for when `auto` chooses.
    work: u64,
}

impl BatchPlan {
    fn new(Index { space, entries }: &Index, pictures: usize) -> Self {
        let products = (4 * space.basis.lines.len() + 2 * entries.lines.len()) * PANEL_WIDTH;
        let batch_len = (BATCH_BYTES / space.stride()).clamp(PANEL_WIDTH, MAX_BATCH) / PANEL_WIDTH * PANEL_WIDTH;
        let batch_len = batch_len.min(pictures).max(1);
        let work = (pictures as u64).saturating_mul(products as u64) / PRODUCTS_PER_PIXEL;
        Self { batch_len, work }
    }
}
