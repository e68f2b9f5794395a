//! What a video keeps on the device, and the launches that make it from a new frame.

use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Program, Stream};

use super::super::engine::pyramid_sizes;
use crate::Result;
use crate::geometry::Size;
use crate::pixels::{GpuChroma, GpuGrey, Input, IntegralKernels, table_length};
use crate::runtime::seats::Seats;

/// The latest frame, and the pyramid of the one before.
pub struct GpuFrames {
    pub(super) size: Size,
    grey: GpuGrey,
    pub(super) chroma: GpuChroma,
    pub(super) integral: Buffer<u32>,
    pub(super) previous: Buffer<u8>,
    pub(super) current: Buffer<u8>,
}

impl GpuFrames {
    pub(super) fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self {
            size: Size::default(),
            grey: GpuGrey::new(gpu)?,
            chroma: GpuChroma::new(gpu)?,
            integral: gpu.buffer(0)?,
            previous: gpu.buffer(0)?,
            current: gpu.buffer(0)?,
        })
    }

    /// Queues the upload of `frame`, and makes room for what [`FrameKernels::queue`] then makes of it.
    pub(super) fn upload(&mut self, stream: &mut Stream, frame: Input) -> Result<()> {
        let size = frame.size();
        self.grey.load(stream, frame)?;
        self.chroma.load(stream, &self.grey, frame)?;
        let pyramid_pixels = pyramid_sizes(size).map(Size::area).sum();
        self.previous.reserve(pyramid_pixels)?;
        self.current.reserve(pyramid_pixels)?;
        self.integral.reserve(table_length(size))?;
        self.size = size;
        std::mem::swap(&mut self.previous, &mut self.current);
        Ok(())
    }
}

/// The width and the height that all of `videos` have.
pub(super) fn sides(videos: &[&GpuFrames]) -> (i32, i32) {
    let size = videos[0].size;
    assert!(videos.iter().all(|video| video.size == size));
    (size.width as i32, size.height as i32)
}

pub(super) struct FrameKernels {
    seats: Seats,
    integral: IntegralKernels,
    halve_twice: Kernel,
}

impl FrameKernels {
    pub fn new(gpu: &Gpu, program: &Program, seats: Seats) -> Result<Self> {
        Ok(Self {
            seats,
            integral: IntegralKernels::new(gpu, seats)?,
            halve_twice: program.kernel("halve_twice", 256)?,
        })
    }

    /// Queues the integral image and the pyramid of each video's new frame.
    pub fn queue(&self, stream: &mut Stream, videos: &[&GpuFrames]) -> Result<()> {
        let (size, (width, height)) = (videos[0].size, sides(videos));
        let tables = Vec::from_iter(videos.iter().map(|video| (&video.grey.pixels, &video.integral)));
        self.integral.sum(stream, &tables, size, false)?;
        let greys = self.seats.each(videos, |video| &video.grey.pixels);
        let (pyramids, levels) = (self.seats.each(videos, |video| &video.current), pyramid_sizes(size).count() as i32);
        for (level, size) in (0..(levels - 1).max(1)).zip(pyramid_sizes(size)).step_by(2) {
            let (sources, numbers): (_, [&dyn Arg; 4]) =
                (if level == 0 { &greys } else { &pyramids }, [&width, &height, &level, &levels]);
            let groups = [size.width.div_ceil(32), size.height.div_ceil(32), videos.len()];
            // SAFETY: the kernel lays out the levels as `pyramid_sizes` does.
            unsafe { stream.launch(&self.halve_twice, groups, &[sources, &pyramids, &numbers[..]].concat()) }?;
        }
        Ok(())
    }
}
