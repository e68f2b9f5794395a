use std::time::Instant;

use super::cpu::CpuNetwork;
use super::gpu::GpuNetwork;
use super::model::Network;
use super::options::Options;
use super::{cells, views};
use crate::detection::{Detect, Detection, DetectorSpec};
use crate::pixels::Input;
use crate::runtime::Dispatch;
use crate::{Device, Result, Timings};

/// The network takes about as long on this many pixels as a cascade takes on one.
const PIXELS_PER_WORK: u64 = 2;

/// Runs a face network on one device. Keep it for many pictures: it reuses its memory.
pub struct Detector {
    network: Network,
    options: Options,
    cpu: CpuNetwork,
    gpu: Dispatch<GpuNetwork>,
}

impl Detector {
    /// Checks the options.
    pub fn new(network: &Network, options: Options, device: &Device) -> Result<Self> {
        options.check()?;
        Ok(Self { network: network.clone(), options, cpu: CpuNetwork::default(), gpu: Dispatch::new(device) })
    }

    /// The faces in `picture`, best first.
    pub fn detect<'a>(&mut self, picture: impl Into<Input<'a>>) -> Result<Vec<Detection>> {
        self.search(picture.into(), false)
    }

    /// Where the last picture was searched, and how long it took.
    pub fn timings(&self) -> &Timings {
        &self.gpu.timings
    }

    fn search(&mut self, picture: Input, sleeps: bool) -> Result<Vec<Detection>> {
        let (graph, device) = (&*self.network.graph, self.gpu.device.clone());
        let views = views::plan(picture.size(), self.options.thorough);
        let least = cells::least_logit(self.options.min_score);
        let work = views.iter().map(|view| view.size().area() as u64).sum::<u64>() / PIXELS_PER_WORK;
        let search = |gpu: Option<&mut GpuNetwork>| match gpu {
            Some(gpu) => gpu.search(graph, picture, &views, least, sleeps),
            None => self.cpu.search(graph, picture, &views, least, &device),
        };
        let cells = self.gpu.run(work, |gpu| GpuNetwork::new(gpu, graph), search)?;
        let start = Instant::now();
        let faces = cells::faces(&cells, &views, picture.size(), &self.options);
        self.gpu.timings.group = start.elapsed();
        Ok(faces)
    }
}

impl Detect for Detector {
    fn detect(&mut self, picture: Input) -> Result<Vec<Detection>> {
        self.search(picture, false)
    }

    fn detect_batch(&mut self, pictures: &[Input]) -> Result<Vec<Vec<Detection>>> {
        self.gpu.device.expect_at_least(pictures.len() as u64);
        pictures.iter().map(|&picture| self.search(picture, true)).collect()
    }

    fn timings(&self) -> &Timings {
        self.timings()
    }
}

impl DetectorSpec for (Network, Options) {
    fn detector(&self, device: &Device) -> Result<Box<dyn Detect>> {
        Ok(Box::new(Detector::new(&self.0, self.1.clone(), device)?))
    }

    fn needs_colour(&self) -> bool {
        true
    }

    fn confidence_floor(&self) -> f64 {
        self.1.min_score
    }
}
