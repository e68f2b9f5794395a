//! Warping and blending on a GPU.

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Readback, Stream};

use super::layers::{Layer, Mix, Placement, SEAM_WIDTH};
use crate::geometry::Size;
use crate::pixels::{Image, ImageView, Input, LAYOUT_HEADER, PixelFormat, PixelLayout, Tones, Uploader, upload_rows};
use crate::runtime::GpuHalf;
use crate::runtime::defines::defines;
use crate::{Result, Timings};

const THREADS: usize = 128;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct DeviceLayer {
    picture: PixelLayout,
    thumbnail: PixelLayout,
    mix: Mix,
}

pub struct GpuWarper {
    stream: Stream,
    draw: Kernel,
    blend: Kernel,
    uploader: Uploader,
    /// The pixels of all the layers.
    pictures: Buffer<u8>,
    layers: Buffer<DeviceLayer>,
    layer_count: i32,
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
        let source = defines!(SEAM_WIDTH) + LAYOUT_HEADER + include_str!("compose.cl");
        let program = gpu.program("compose", &source)?;
        Ok(Self {
            stream: gpu.stream()?,
            draw: program.kernel("draw", THREADS)?,
            blend: program.kernel("blend", THREADS)?,
            uploader: Uploader::new(gpu)?,
            pictures: gpu.buffer(0)?,
            layers: gpu.buffer(0)?,
            layer_count: 0,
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

    /// Uploads the layers, whose rows have no gaps, for [`Self::blend`].
    pub fn load_layers(&mut self, layers: &[Layer]) -> Result<()> {
        self.layer_count = 0;
        let bytes = layers.iter().map(|layer| layer.picture.pixels().len() + layer.thumbnail.pixels().len()).sum();
        self.pictures.reserve(bytes)?;
        let mut start = 0;
        let mut upload = |view: ImageView| -> Result<PixelLayout> {
            self.stream.upload_at(&mut self.pictures, start, view.pixels())?;
            let layout = PixelLayout { start: start as i64, ..PixelLayout::packed(view.size(), view.format()) };
            start += view.pixels().len();
            Ok(layout)
        };
        let describe = |layer: &Layer| {
            Ok(DeviceLayer { picture: upload(layer.picture)?, thumbnail: upload(layer.thumbnail)?, mix: layer.mix })
        };
        let layers = layers.iter().map(describe).collect::<Result<Vec<_>>>()?;
        self.stream.upload(&mut self.layers, &layers)?;
        self.layer_count = layers.len() as i32;
        Ok(())
    }

    /// Fills `band`, the rows from `top` on of a canvas `width` wide.
    pub fn blend(&mut self, width: usize, format: PixelFormat, top: usize, band: &mut [u8]) -> Result<()> {
        let size = Size::new(width, band.len() / (width * format.channels()));
        let (target, groups) = (PixelLayout::packed(size, format), [width.div_ceil(THREADS), size.height, 1]);
        self.canvas.reserve(band.len())?;
        let args: [&dyn Arg; 6] =
            [&self.pictures, &self.layers, &self.layer_count, &(top as i32), &self.canvas, &target];
        // SAFETY: the layers describe what `load_layers` uploaded, and the band was just reserved.
        unsafe { self.stream.launch(&self.blend, groups, &args) }?;
        Ok(self.stream.read_into(&self.canvas, 0, band)?)
    }
}
