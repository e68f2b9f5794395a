//! Extraction on a GPU. Counts stay on the device between kernels, so a picture costs one wait.

use kestrel_gpu::{Buffer, Gpu, Kernel, Readback, Stream};

use super::{Angles, DescriptorKind, DetectorKind, DetectorLevel, ExtractPlan};
use crate::features::freak::{self, Retina};
use crate::features::keypoint::RankedKeypoint;
use crate::features::sift::GpuSift;
#[cfg(feature = "surf")]
use crate::features::surf;
use crate::features::{Descriptors, Features, Keypoint, corners, program};
use crate::geometry::Size;
use crate::pixels::{GpuGrey, GpuIntegral, Input, IntegralKind};
use crate::runtime::GpuHalf;
use crate::{Result, Timings};

/// The length of the runs that `sort_runs` makes, and how many of them `merge_runs` joins.
const FIRST_RUN: usize = 256;
const MERGED_RUNS: usize = 8;

/// A kernel that measures angles and descriptors in the integral image.
struct Describer {
    kernel: Kernel,
    keypoints_per_group: usize,
    tables: Buffer<u8>,
}

impl Describer {
    /// `None` if SIFT describes.
    fn new(stream: &mut Stream, plan: &ExtractPlan) -> Result<Option<Self>> {
        let gpu = stream.gpu();
        let (kernel, keypoints_per_group, table_bytes) = match plan.angles() {
            #[cfg(feature = "surf")]
            Angles::Surf => {
                let kernel = program(gpu, "surf", &[surf::DESCRIBE_SOURCE])?.kernel("describe_surf", 128)?;
                (kernel, 1, bytemuck::bytes_of(surf::weights()))
            }
            #[cfg(not(feature = "surf"))]
            Angles::Surf => unreachable!("a plan refuses SURF in a build without it"),
            Angles::Freak => {
                let kernel = program(gpu, "freak", &[freak::HEADER, freak::SOURCE])?.kernel("describe_freak", 256)?;
                (kernel, 4, bytemuck::bytes_of(&*plan.retina))
            }
            Angles::Sift => return Ok(None),
        };
        let mut tables = gpu.buffer(0)?;
        stream.upload(&mut tables, table_bytes)?;
        Ok(Some(Self { kernel, keypoints_per_group, tables }))
    }
}

pub struct GpuExtractor {
    pub stream: Stream,
    /// The last picture's keypoints, followed by those dropped.
    pub keypoints: Buffer<Keypoint>,
    pub descriptors: Buffer<u8>,
    grey: GpuGrey,
    integral: GpuIntegral,
    levels: Buffer<DetectorLevel>,
    /// The picture size that `levels` is for, with the numbers of levels and of tiles.
    planned: Option<(Size, i32, usize)>,
    retina: Buffer<Retina>,
    candidates: Buffer<RankedKeypoint>,
    ranks: [Buffer<[u32; 4]>; 2],
    /// `FOUND`, `DROPPED` and `KEPT` in `common.h`.
    counts: Buffer<u32>,
    /// How many candidates there is room for.
    capacity: usize,
    /// How many keypoints to download before their number is known.
    expected: usize,
    /// Searches the integral image, unless SIFT detects.
    detect: Option<Kernel>,
    sift: Option<GpuSift>,
    sort_runs: Kernel,
    merge_runs: Kernel,
    keep_strongest: Kernel,
    describer: Option<Describer>,
    host_counts: Readback<u32>,
    host_keypoints: Readback<Keypoint>,
    host_descriptors: Readback<u8>,
}

impl GpuHalf for GpuExtractor {
    fn take_timings(&mut self) -> Timings {
        Timings::on_gpu(&mut self.stream)
    }
}

impl GpuExtractor {
    pub fn new(gpu: &Gpu, plan: &ExtractPlan) -> Result<Self> {
        let (mut stream, mut retina) = (gpu.stream()?, gpu.buffer(0)?);
        stream.upload(&mut retina, std::slice::from_ref(&*plan.retina))?;
        let detect = match plan.options.detector {
            #[cfg(feature = "surf")]
            DetectorKind::Surf => Some(program(gpu, "blobs", &[surf::DETECT_SOURCE])?.kernel("find_blobs", 256)?),
            #[cfg(not(feature = "surf"))]
            DetectorKind::Surf => unreachable!("a plan refuses SURF in a build without it"),
            DetectorKind::Corners => Some(program(gpu, "corners", &[corners::SOURCE])?.kernel("find_corners", 256)?),
            DetectorKind::Sift => None,
        };
        let describer = Describer::new(&mut stream, plan)?;
        let order = program(gpu, "order", &[freak::HEADER, include_str!("order.cl")])?;
        Ok(Self {
            stream,
            keypoints: gpu.buffer(0)?,
            descriptors: gpu.buffer(0)?,
            grey: GpuGrey::new(gpu)?,
            integral: GpuIntegral::new(gpu)?,
            levels: gpu.buffer(0)?,
            planned: None,
            retina,
            candidates: gpu.buffer(0)?,
            ranks: [gpu.buffer(0)?, gpu.buffer(0)?],
            counts: gpu.buffer(3)?,
            capacity: 0,
            expected: 4096,
            detect,
            sift: plan.sift.as_ref().map(|sift| GpuSift::new(gpu, sift)).transpose()?,
            sort_runs: order.kernel("sort_runs", FIRST_RUN)?,
            merge_runs: order.kernel("merge_runs", 32)?,
            keep_strongest: order.kernel("keep_strongest", 256)?,
            describer,
            host_counts: Readback::default(),
            host_keypoints: Readback::default(),
            host_descriptors: Readback::default(),
        })
    }

    /// Describes the `given` keypoints, or else those that the detector finds.
    ///
    /// The descriptors stay on the device, and are in the result only if `fetch_descriptors` is set.
    pub fn run(
        &mut self,
        plan: &ExtractPlan,
        picture: Input,
        given: Option<&[Keypoint]>,
        fetch_descriptors: bool,
    ) -> Result<Features> {
        let (size, row_bytes) = (picture.size(), if fetch_descriptors { plan.descriptor_bytes() } else { 0 });
        self.grey.load(&mut self.stream, picture)?;
        let detects = given.is_none();
        if plan.needs_integral(detects) {
            self.integral.fill(&mut self.stream, &self.grey.pixels, size, IntegralKind::Sum)?;
        }
        if let Some(sift) = self.sift.as_mut().filter(|_| plan.sift_for(detects).is_some()) {
            sift.queue_layers(&mut self.stream, &self.grey.pixels, size, plan.searches_sift(detects))?;
        }
        let (kept, listed) = match given {
            Some(keypoints) => {
                self.stream.upload(&mut self.keypoints, keypoints)?;
                self.stream.upload(&mut self.counts, &[0, 0, keypoints.len() as u32])?;
                self.queue_description(plan, size, keypoints.len(), false)?;
                self.fetch(keypoints.len(), keypoints.len() * row_bytes)?;
                (keypoints.len(), keypoints.len())
            }
            None => self.detect_and_describe(plan, size, row_bytes)?,
        };
        let (keypoints, dropped) = self.host_keypoints.values()?[..listed].split_at(kept);
        let rows = &self.host_descriptors.values()?[..kept * row_bytes];
        let descriptors = match plan.options.descriptor {
            DescriptorKind::None => Descriptors::None,
            _ if !fetch_descriptors => Descriptors::None,
            DescriptorKind::Freak => Descriptors::Freak(rows.as_chunks().0.to_vec()),
            DescriptorKind::Surf => Descriptors::Surf(bytemuck::pod_collect_to_vec(rows)),
            DescriptorKind::Sift | DescriptorKind::RootSift => Descriptors::Sift(rows.as_chunks().0.to_vec()),
        };
        Ok(Features { size, keypoints: keypoints.to_vec(), descriptors, dropped: dropped.to_vec() })
    }

    /// Returns how many keypoints were kept, and how many are listed with the dropped ones.
    fn detect_and_describe(&mut self, plan: &ExtractPlan, size: Size, row_bytes: usize) -> Result<(usize, usize)> {
        let mut capacity = self.capacity.max(size.area() / 128).max(FIRST_RUN);
        loop {
            let most_kept = capacity.min(plan.limit);
            let most_listed = if plan.drops_at_border() { capacity.min(2 * plan.limit) } else { most_kept };
            self.keypoints.reserve(most_listed)?;
            self.queue_detection(plan, size, capacity)?;
            self.queue_ordering(plan, size, capacity)?;
            self.queue_description(plan, size, most_kept, true)?;
            let fetched = self.expected.min(most_listed);
            self.fetch(fetched, fetched.min(most_kept) * row_bytes)?;

            let counts = self.host_counts.values()?;
            let [found, dropped, kept] = std::array::from_fn(|index| counts[index] as usize);
            if found > capacity {
                capacity = found + found / 4;
                continue;
            }
            let listed = kept + dropped.min(plan.limit);
            if listed > fetched {
                self.fetch(listed, kept * row_bytes)?;
            }
            // Sorting takes passes for the whole capacity, so one crowded picture must not slow all later ones.
            (self.capacity, self.expected) = (capacity.min(4 * found), listed + listed / 8);
            return Ok((kept, listed));
        }
    }

    fn queue_detection(&mut self, plan: &ExtractPlan, size: Size, capacity: usize) -> Result<()> {
        self.candidates.reserve(capacity)?;
        self.stream.zero(&mut self.counts, 0..3)?;
        let Some(detect) = &self.detect else {
            let sift = self.sift.as_mut().expect("a plan has one detector or the other");
            return sift.queue_search(&mut self.stream, (&self.candidates, capacity as u32), &self.counts);
        };
        let (_, level_count, tiles) = match self.planned.take() {
            Some(planned) if planned.0 == size => *self.planned.insert(planned),
            _ => {
                let mut levels = Vec::new();
                let tiles = DetectorLevel::plan(&plan.options, size, &mut levels);
                self.stream.upload(&mut self.levels, &levels)?;
                *self.planned.insert((size, levels.len() as i32, tiles))
            }
        };
        let (sums, stride, capacity) = (&self.integral.values, size.width as i32 + 1, capacity as u32);
        // SAFETY: the levels were planned for the integral image's size, and no candidate is stored past `capacity`.
        Ok(unsafe {
            self.stream.launch(
                detect,
                [tiles, 1, 1],
                &[
                    sums,
                    &stride,
                    &self.levels,
                    &level_count,
                    &plan.threshold,
                    &self.candidates,
                    &capacity,
                    &self.counts,
                ],
            )
        }?)
    }

    fn queue_ordering(&mut self, plan: &ExtractPlan, size: Size, capacity: usize) -> Result<()> {
        self.ranks.iter_mut().try_for_each(|ranks| ranks.reserve(capacity))?;
        let [mut sorted, mut spare] = self.ranks.each_ref();
        let (groups, room, limit) = (self.sort_runs.groups_for(capacity), capacity as u32, plan.limit as u32);
        let (width, height, drops) = (size.width as i32, size.height as i32, i32::from(plan.drops_at_border()));
        let (stream, candidates, counts) = (&mut self.stream, &self.candidates, &self.counts);
        // SAFETY: the kernels touch at most `capacity` candidates and ranks, and `keypoints` has room for those listed.
        unsafe {
            let retina = &self.retina;
            stream.launch(
                &self.sort_runs,
                groups,
                &[candidates, &room, counts, retina, &drops, &width, &height, sorted],
            )?;
            let mut run = FIRST_RUN;
            while run < capacity {
                stream.launch(
                    &self.merge_runs,
                    self.merge_runs.groups_for(capacity),
                    &[sorted, &room, counts, &(run as u32), spare],
                )?;
                (sorted, spare, run) = (spare, sorted, run * MERGED_RUNS);
            }
            stream.launch(
                &self.keep_strongest,
                groups,
                &[candidates, &room, counts, sorted, &limit, &self.keypoints],
            )?;
        }
        Ok(())
    }

    fn queue_description(&mut self, plan: &ExtractPlan, size: Size, most: usize, detected: bool) -> Result<()> {
        self.descriptors.reserve(most * plan.descriptor_bytes())?;
        let Some(Describer { kernel, keypoints_per_group, tables }) = &self.describer else {
            let (sift, stream) = (self.sift.as_mut().expect("a plan has one describer or the other"), &mut self.stream);
            let (upright, takes_roots) = (plan.options.upright, plan.options.descriptor == DescriptorKind::RootSift);
            let limit = (detected && !upright).then_some(plan.limit);
            sift.queue_angles(stream, (&mut self.keypoints, most), &self.counts, limit, upright)?;
            let most = if plan.descriptor_bytes() > 0 { most } else { 0 };
            return sift.queue_descriptors(
                stream,
                (&self.keypoints, most),
                &self.counts,
                &self.descriptors,
                takes_roots,
            );
        };
        let (sums, width, height) = (&self.integral.values, size.width as i32, size.height as i32);
        let (upright, describes) = (i32::from(plan.options.upright), i32::from(plan.descriptor_bytes() > 0));
        // SAFETY: `KEPT` is at most `most`, and the kernels clamp their boxes to the integral image.
        Ok(unsafe {
            self.stream.launch(
                kernel,
                [most.div_ceil(*keypoints_per_group), 1, 1],
                &[
                    sums,
                    &width,
                    &height,
                    tables,
                    &upright,
                    &describes,
                    &self.counts,
                    &self.keypoints,
                    &self.descriptors,
                ],
            )
        }?)
    }

    fn fetch(&mut self, keypoints: usize, descriptor_bytes: usize) -> Result<()> {
        self.stream.download(&self.counts, 0..3, &mut self.host_counts)?;
        self.stream.download(&self.keypoints, 0..keypoints, &mut self.host_keypoints)?;
        self.stream.download(&self.descriptors, 0..descriptor_bytes, &mut self.host_descriptors)?;
        Ok(self.stream.wait()?)
    }
}
