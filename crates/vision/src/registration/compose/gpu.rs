//! Warping and blending on a GPU.

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Readback, Stream};

use super::cells::{CELL, FAINTEST_CLAIM, Piece, Role, Strip, full_sample};
use super::placement::Placement;
use crate::geometry::Size;
use crate::pixels::{Frame, FrameFormat, Image, Input, LAYOUT_HEADER, PixelLayout, Tones, Uploader, upload_rows};
use crate::runtime::GpuHalf;
use crate::runtime::defines::defines;
use crate::{Result, Timings};

const THREADS: usize = 128;

/// A picture or the canvas of a blend, laid out as in `blend.cl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct DeviceLayer {
    layout: PixelLayout,
    is_deep: i32,
    /// The largest sample.
    full: i32,
}

impl DeviceLayer {
    fn new(start: usize, size: Size, format: FrameFormat, full: i32) -> Self {
        let (pixel, bytes) = (format.pixel_format(), format.sample_bytes());
        let steps = [size.width * pixel.channels(), pixel.channels(), 1].map(|step| (step * bytes) as isize);
        let layout = PixelLayout { start: start as i64, ..PixelLayout::new(size, pixel, steps) };
        Self { layout, is_deep: (bytes == 2).into(), full }
    }
}

pub struct GpuWarper {
    stream: Stream,
    draw: Kernel,
    blend: Kernel,
    uploader: Uploader,
    /// The pixels of all the layers.
    pictures: Buffer<u8>,
    layers: Buffer<DeviceLayer>,
    pieces: Buffer<Piece>,
    cell_ends: Buffer<u32>,
    canvas: Buffer<u8>,
    drawn: Readback<u8>,
}

impl GpuHalf for GpuWarper {
    fn take_timings(&mut self) -> Timings {
        Timings::on_gpu(&mut self.stream)
    }
}

impl GpuWarper {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let constants = defines!(CELL, FAINTEST_CLAIM, ALONE = Role::ALONE.0, SPARE = Role::SPARE.0);
        let source = constants + LAYOUT_HEADER + include_str!("compose.cl") + include_str!("blend.cl");
        let program = gpu.program("compose", &source)?;
        Ok(Self {
            stream: gpu.stream()?,
            draw: program.kernel("draw", THREADS)?,
            blend: program.kernel("blend", CELL * CELL)?,
            uploader: Uploader::new(gpu)?,
            pictures: gpu.buffer(0)?,
            layers: gpu.buffer(0)?,
            pieces: gpu.buffer(0)?,
            cell_ends: gpu.buffer(0)?,
            canvas: gpu.buffer(0)?,
            drawn: Readback::default(),
        })
    }

    /// `picture` on a black canvas of `size`, which never has to be made on the host.
    pub fn warp(&mut self, picture: Input, placement: &Placement, size: Size) -> Result<Image> {
        let (format, rect) = (picture.format(), placement.rect());
        let (whole, bytes) = (PixelLayout::packed(size, format), size.area() * format.channels());
        self.canvas.reserve(bytes)?;
        self.stream.zero(&mut self.canvas, 0..bytes)?;
        self.queue_drawing(picture, placement, whole.crop(rect))?;
        Image::new(size.width, size.height, format, self.stream.read(&self.canvas, 0..bytes)?)
    }

    /// `target` is the part of `self.canvas` that holds the placement's bounds.
    fn queue_drawing(&mut self, picture: Input, placement: &Placement, target: PixelLayout) -> Result<()> {
        let (bytes, layout) = self.uploader.bring(&mut self.stream, &picture, Tones::Colour)?;
        let groups = [(target.width as usize).div_ceil(THREADS), target.height as usize, 1];
        // SAFETY: the layouts are those of the uploads, and samples are clamped to the picture.
        Ok(unsafe { self.stream.launch(&self.draw, groups, &[bytes, &layout, placement, &self.canvas, &target]) }?)
    }

    pub fn draw(&mut self, picture: Input, placement: &Placement, canvas: &mut Image) -> Result<()> {
        let rect = placement.rect();
        let Some(under) = canvas.view().crop(rect) else { return Ok(()) };
        let row_bytes = under.row(0).len();
        // Reserving for the whole canvas saves growing as the bounds change from frame to frame.
        self.canvas.reserve(canvas.pixels().len())?;
        if picture.format().channels() < 4 && placement.fills_bounds() {
            self.stream.zero(&mut self.canvas, 0..row_bytes * under.height())?;
        } else {
            upload_rows(&mut self.stream, &mut self.canvas, under)?;
        }
        self.queue_drawing(picture, placement, PixelLayout::packed(under.size(), under.format()))?;
        let (bytes, stride) = (row_bytes * under.height(), canvas.view().stride());
        if row_bytes == stride {
            let rows = &mut canvas.pixels_mut()[rect.y as usize * stride..][..bytes];
            return Ok(self.stream.read_into(&self.canvas, 0, rows)?);
        }
        self.stream.download(&self.canvas, 0..bytes, &mut self.drawn)?;
        self.stream.wait()?;
        let left = rect.x as usize * canvas.format().channels();
        let rows = canvas.pixels_mut().chunks_mut(stride).skip(rect.y as usize);
        for (row, drawn) in rows.zip(self.drawn.values()?.chunks(row_bytes)) {
            row[left..][..row_bytes].copy_from_slice(drawn);
        }
        Ok(())
    }

    /// Uploads interleaved pictures for [`Self::blend`].
    pub fn load_layers(&mut self, pictures: &[&Frame]) -> Result<()> {
        self.pictures.reserve(pictures.iter().map(|frame| frame.format().bytes(frame.size())).sum())?;
        let (mut layers, mut start) = (Vec::new(), 0);
        for frame in pictures {
            self.stream.upload_at(&mut self.pictures, start, frame.bytes()?)?;
            layers.push(DeviceLayer::new(start, frame.size(), frame.format(), full_sample(frame.format())));
            start += frame.bytes()?.len();
        }
        Ok(self.stream.upload(&mut self.layers, &layers)?)
    }

    /// Fills `band`, the rows of a canvas `width` wide that have the cells of `strips`.
    pub fn blend(&mut self, strips: &Strip, width: usize, format: FrameFormat, band: &mut [u8]) -> Result<()> {
        if strips.pieces.is_empty() {
            band.fill(0);
            return Ok(());
        }
        let size = Size::new(width, band.len() / format.bytes(Size::new(width, 1)));
        let groups = [width.div_ceil(CELL), size.height.div_ceil(CELL), 1];
        assert_eq!(strips.ends.len(), groups[0] * groups[1]);
        self.stream.upload(&mut self.pieces, &strips.pieces)?;
        self.stream.upload(&mut self.cell_ends, &strips.ends)?;
        self.canvas.reserve(band.len())?;
        let target = DeviceLayer::new(0, size, format, format.max_sample().into());
        let args: [&dyn Arg; 6] = [&self.pictures, &self.layers, &self.pieces, &self.cell_ends, &self.canvas, &target];
        // SAFETY: the pieces are of the layers that `load_layers` uploaded, samples are clamped to those, there is an
        // end for each group, and the band was just reserved.
        unsafe { self.stream.launch(&self.blend, groups, &args) }?;
        Ok(self.stream.read_into(&self.canvas, 0, band)?)
    }
}
