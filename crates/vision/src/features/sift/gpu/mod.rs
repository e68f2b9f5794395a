//! SIFT on a GPU.

use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Stream};

use super::plan::{ANGLE_BINS, BORDER, CELL_PER_SIZE, MAX_FITS, MAX_TRAVEL, SiftPlan, Space};
use crate::Result;
use crate::features::keypoint::RankedKeypoint;
use crate::features::{Keypoint, program};
use crate::geometry::Size;
use crate::runtime::defines::defines;

/// Rows start on a multiple of this many samples.
const ROW_ALIGNMENT: usize = 32;
/// The rows of the tiles that are blurred.
const TILE_ROWS: usize = 16;
/// The rows of the tiles that are searched. A thread notes a bit for each of them in each layer, 64 at most.
const SEARCH_ROWS: usize = 8;

/// The blur that makes one layer.
struct Blur {
    kernel: Kernel,
    taps: Vec<f32>,
}

impl Arg for Blur {
    fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.taps)
    }
}

pub struct GpuSift {
    plan: SiftPlan,
    /// Of the last picture.
    space: Space,
    layers: Buffer<f32>,
    /// A bit for each sample that a keypoint was found at.
    taken: Buffer<u32>,
    /// `Angles` and `tallies` in `histograms.cl`.
    angles: Buffer<[u32; 1 + ANGLE_BINS / 2]>,
    tallies: Buffer<u32>,
    listed: Buffer<Keypoint>,
    blurs: Vec<Blur>,
    enlarge: Kernel,
    find_extrema: Kernel,
    measure_angles: Kernel,
    list_angles: Kernel,
    describe: Kernel,
}

impl GpuSift {
    pub fn new(gpu: &Gpu, plan: &SiftPlan) -> Result<Self> {
        let compile = |name, constants: String, source| {
            program(gpu, name, &[&defines!(ROW_ALIGNMENT), &constants, include_str!("space.h"), source])
        };
        let blur = |taps: &Vec<f32>| {
            let program = compile("sift_blur", defines!(TILE_ROWS, RADIUS = taps.len() - 1), include_str!("blur.cl"))?;
            Ok(Blur { kernel: program.kernel("blur", 256)?, taps: taps.clone() })
        };
        let constants = defines!(BORDER, MAX_FITS, MAX_TRAVEL, SEARCH_ROWS, LAYERS = plan.layers());
        let extrema = compile("sift_extrema", constants, include_str!("extrema.cl"))?;
        let histograms = compile("sift", defines!(ANGLE_BINS, CELL_PER_SIZE), include_str!("histograms.cl"))?;
        Ok(Self {
            plan: plan.clone(),
            space: bytemuck::Zeroable::zeroed(),
            layers: gpu.buffer(0)?,
            taken: gpu.buffer(0)?,
            angles: gpu.buffer(0)?,
            tallies: gpu.buffer(0)?,
            listed: gpu.buffer(0)?,
            blurs: plan.blurs.iter().map(blur).collect::<Result<_>>()?,
            enlarge: extrema.kernel("enlarge", 256)?,
            find_extrema: extrema.kernel("find_extrema", 256)?,
            measure_angles: histograms.kernel("measure_angles", 64)?,
            list_angles: histograms.kernel("list_angles", 256)?,
            describe: histograms.kernel("describe_sift", 128)?,
        })
    }

    /// Queues the scale space of a grey picture. The two top layers of each octave are made only if it `searches`.
    pub fn queue_layers(&mut self, stream: &mut Stream, grey: &Buffer<u8>, size: Size, searches: bool) -> Result<()> {
        self.space = self.plan.space(size)?;
        let (space, last, octaves) = (&self.space, self.plan.layers(), self.space.octaves as usize);
        let samples: usize = space.sizes().map(|size| size.width.next_multiple_of(ROW_ALIGNMENT) * size.height).sum();
        self.layers.reserve(samples * (last + 3))?;
        let ([even, odd], groups) = (self.plan.upscale.shares(), [size.width.div_ceil(256), size.height, 1]);
        // SAFETY: `grey` has this size, and all layers were just reserved.
        unsafe { stream.launch(&self.enlarge, groups, &[grey, space, &even, &odd, &self.layers]) }?;
        self.queue_blur(stream, 0..1, 1, 0)?;
        for (octave, layer) in (0..octaves).flat_map(|octave| (1..=last).map(move |layer| (octave, layer))) {
            self.queue_blur(stream, octave..octave + 1, layer - 1, layer)?;
        }
        // No later octave waits for these, so one launch serves all.
        for layer in (last + 1..last + 3).filter(|_| searches) {
            self.queue_blur(stream, 0..octaves, layer - 1, layer)?;
        }
        Ok(())
    }

    fn queue_blur(&self, stream: &mut Stream, octaves: std::ops::Range<usize>, from: usize, to: usize) -> Result<()> {
        let (blur, [first, from, to]) = (&self.blurs[to], [octaves.start, from, to].map(|number| number as i32));
        let groups = self.tiles(octaves, 256 - 2 * (blur.taps.len() - 1).next_multiple_of(4), TILE_ROWS);
        // SAFETY: there is a group for each tile of these octaves, and the kernel was compiled for as many taps.
        Ok(unsafe { stream.launch(&blur.kernel, groups, &[&self.layers, &self.space, &first, &from, &to, blur]) }?)
    }

    fn tiles(&self, octaves: std::ops::Range<usize>, columns: usize, rows: usize) -> [usize; 3] {
        let sizes = octaves.map(|octave| self.space.size(octave));
        [sizes.map(|size| size.width.div_ceil(columns) * size.height.div_ceil(rows)).sum(), 1, 1]
    }

    /// Queues the listing of at most `capacity` extrema, for which there must be room.
    pub fn queue_search(
        &mut self,
        stream: &mut Stream,
        (candidates, capacity): (&Buffer<RankedKeypoint>, u32),
        counts: &Buffer<u32>,
    ) -> Result<()> {
        let words = self.space.places().div_ceil(32) as usize;
        self.taken.reserve(words)?;
        stream.zero(&mut self.taken, 0..words)?;
        let groups = self.tiles(0..self.space.octaves as usize, 256, SEARCH_ROWS);
        let args: [&dyn Arg; 6] = [&self.layers, &self.space, &self.taken, candidates, &capacity, counts];
        // SAFETY: there is a group for each tile, a bit for each sample, and no candidate is stored past `capacity`.
        Ok(unsafe { stream.launch(&self.find_extrema, groups, &args) }?)
    }

    /// Queues the measuring of angles. There are at most `most` keypoints, both before and after.
    ///
    /// With a `limit`, a keypoint is repeated for each of its angles, until there are that many.
    pub fn queue_angles(
        &mut self,
        stream: &mut Stream,
        (keypoints, most): (&mut Buffer<Keypoint>, usize),
        counts: &Buffer<u32>,
        limit: Option<usize>,
        upright: bool,
    ) -> Result<()> {
        let groups = self.list_angles.groups_for(most);
        if limit.is_some() {
            self.angles.reserve(most)?;
            self.listed.reserve(most)?;
            self.tallies.reserve(1 + groups[0])?;
            stream.zero(&mut self.tallies, 0..1 + groups[0])?;
        }
        let (every, upright) = (i32::from(limit.is_some()), i32::from(upright));
        let (layers, angles, tallies) = (&self.layers, &self.angles, &self.tallies);
        // SAFETY: the lists were just reserved if they are used, and gradients are taken only inside their layer.
        unsafe {
            let args: [&dyn Arg; 8] = [layers, &self.space, &every, &upright, counts, keypoints, angles, tallies];
            stream.launch(&self.measure_angles, [most, 1, 1], &args)?;
            let Some(limit) = limit else { return Ok(()) };
            let args: [&dyn Arg; 7] =
                [keypoints, angles, tallies, &(limit as u32), &(most as u32), &self.listed, counts];
            stream.launch(&self.list_angles, groups, &args)?;
        }
        std::mem::swap(keypoints, &mut self.listed);
        Ok(())
    }

    /// Queues the descriptors of at most `most` keypoints, for which there must be room.
    pub fn queue_descriptors(
        &self,
        stream: &mut Stream,
        (keypoints, most): (&Buffer<Keypoint>, usize),
        counts: &Buffer<u32>,
        descriptors: &Buffer<u8>,
        takes_roots: bool,
    ) -> Result<()> {
        let args: [&dyn Arg; 6] = [&self.layers, &self.space, &i32::from(takes_roots), counts, keypoints, descriptors];
        // SAFETY: `KEPT` is at most `most`, and gradients are taken only inside their layer.
        Ok(unsafe { stream.launch(&self.describe, [most, 1, 1], &args) }?)
    }
}
