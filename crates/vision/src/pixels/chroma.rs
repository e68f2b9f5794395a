//! The colour of any input without its brightness, at half size, on either kind of device.
//!
//! Each entry is the blue and the red chroma of the top-left pixel of a 2x2 block, with 128 for grey. A YUV frame gives
//! its own planes, stretched to the full range, and pixels are converted as JPEG does it.

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Stream};

use super::frame::{Channel, Frame, Memory, Tones, levels};
use super::grey::GpuGrey;
use super::image::{Image, PixelFormat};
use super::input::Input;
use super::upload::LAYOUT_HEADER;
use crate::Result;
use crate::geometry::{Rect, Size};
use crate::runtime::simd::vectorized;

fn halved(size: Size) -> Size {
    Size::new(size.width.div_ceil(2), size.height.div_ceil(2))
}

/// The chroma planes of a part of a YUV frame, laid out as in `chroma.cl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct ChromaPlanes {
    starts: [u32; 2],
    row_step: u32,
    shifts: [u32; 2],
    corner: [u32; 2],
    is_deep: i32,
    max_sample: i32,
    /// From a sample to a byte, in 65,536ths.
    gain: i32,
}

impl ChromaPlanes {
    fn of<'a>(picture: &Input<'a>) -> Option<(&'a Frame, Self)> {
        let Input::Frame(view) = picture else { return None };
        let (format, Rect { x, y, .. }) = (view.frame.format(), view.part);
        format.sampling()?;
        let channels = format.channels(view.frame.size());
        let Channel { start, row_step, shifts, .. } = channels[1];
        let planes = Self {
            starts: [start, channels[2].start],
            row_step,
            shifts,
            corner: [x as u32, y as u32],
            is_deep: (format.depth > 8).into(),
            max_sample: format.max_sample().into(),
            gain: (255.0 * 65536.0 / levels(format).2).round() as i32,
        };
        Some((view.frame, planes))
    }

    #[inline(always)]
    fn read_row<S: Copy>(&self, samples: &[S], level: impl Fn(S) -> i32, y: usize, row: &mut [[u8; 2]]) {
        let [x, y] = [self.corner[0] >> self.shifts[0], (self.corner[1] + 2 * y as u32) >> self.shifts[1]];
        let [blues, reds] = self.starts.map(|start| &samples[(start + y * self.row_step + x) as usize..]);
        let neutral = self.max_sample / 2 + 1;
        let byte = |sample| ((((level(sample) - neutral) * self.gain + 32768) >> 16) + 128).clamp(0, 255) as u8;
        if self.shifts[0] == 0 {
            for (x, entry) in row.iter_mut().enumerate() {
                *entry = [byte(blues[2 * x]), byte(reds[2 * x])];
            }
        } else {
            for ((entry, &blue), &red) in row.iter_mut().zip(blues).zip(reds) {
                *entry = [byte(blue), byte(red)];
            }
        }
    }
}

/// A CPU worker's chroma.
#[derive(Default)]
pub(crate) struct CpuChroma {
    decoded: Option<Image>,
    width: usize,
    entries: Vec<[u8; 2]>,
}

impl CpuChroma {
    pub fn load(&mut self, picture: Input) -> Result<()> {
        let size = if picture.format() == PixelFormat::Grey { Size::default() } else { halved(picture.size()) };
        self.width = size.width;
        self.entries.resize(size.area(), [0; 2]);
        let rows = self.entries.chunks_mut(size.width.max(1)).enumerate();
        if let Some((frame, planes)) = ChromaPlanes::of(&picture) {
            let bytes = frame.bytes()?;
            let deep_level = |sample| i32::from(u16::from_le_bytes(sample)).min(planes.max_sample);
            vectorized!({
                for (y, row) in rows {
                    match planes.is_deep {
                        0 => planes.read_row(bytes, i32::from, y, row),
                        _ => planes.read_row(bytes.as_chunks().0, deep_level, y, row),
                    }
                }
            });
        } else if size.area() > 0 {
            let view = picture.on_host(Tones::Colour, &mut self.decoded)?;
            let is_red_first = view.format().rgb_offsets()[0] == 0;
            vectorized!({
                for (y, row) in rows {
                    match view.format().channels() {
                        3 => convert_row::<3, 6>(view.row(2 * y), is_red_first, row),
                        _ => convert_row::<4, 8>(view.row(2 * y), is_red_first, row),
                    }
                }
            });
        }
        Ok(())
    }

    /// Empty if the picture was grey.
    #[inline(always)]
    pub fn row(&self, y: usize) -> &[[u8; 2]] {
        &self.entries[y * self.width..][..self.width]
    }
}

#[inline(always)]
fn convert_row<const CHANNELS: usize, const PAIR: usize>(pixels: &[u8], is_red_first: bool, row: &mut [[u8; 2]]) {
    let weights = [[-43, -85, 128], [128, -107, -21]].map(|[r, g, b]| if is_red_first { [r, g, b] } else { [b, g, r] });
    let convert = |pixel: &[u8]| {
        let mix = |[a, b, c]: [i32; 3]| a * i32::from(pixel[0]) + b * i32::from(pixel[1]) + c * i32::from(pixel[2]);
        [((mix(weights[0]) + 32895) >> 8) as u8, ((mix(weights[1]) + 32895) >> 8) as u8]
    };
    let (pairs, odd) = pixels.as_chunks::<PAIR>();
    for (entry, pair) in row.iter_mut().zip(pairs) {
        *entry = convert(pair);
    }
    if odd.len() == CHANNELS {
        row[pairs.len()] = convert(odd);
    }
}

/// A GPU worker's chroma.
pub(crate) struct GpuChroma {
    pub entries: Buffer<[u8; 2]>,
    /// A grey picture leaves the entries as they were.
    pub has_colour: bool,
    uploaded: Buffer<u8>,
    /// For planes and for pixels; compiled for the first input in colour.
    kernels: Option<[Kernel; 2]>,
}

impl GpuChroma {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self { entries: gpu.buffer(0)?, has_colour: false, uploaded: gpu.buffer(0)?, kernels: None })
    }

    /// Queues the conversion of `picture`, which `grey` has just loaded.
    pub fn load(&mut self, stream: &mut Stream, grey: &GpuGrey, picture: Input) -> Result<()> {
        self.has_colour = false;
        if picture.format() == PixelFormat::Grey {
            return Ok(());
        }
        let [of_planes, of_pixels] = match &self.kernels {
            Some(kernels) => kernels,
            None => {
                let program = stream.gpu().program("chroma", &[LAYOUT_HEADER, include_str!("chroma.cl")].concat())?;
                self.kernels
                    .insert([program.kernel("chroma_of_planes", 256)?, program.kernel("chroma_of_pixels", 256)?])
            }
        };
        let size = halved(picture.size());
        self.entries.reserve(size.area())?;
        let (width, groups) = (size.width as u32, [size.width.div_ceil(256), size.height, 1]);
        if let Some((frame, mut planes)) = ChromaPlanes::of(&picture) {
            let bytes: &dyn Arg = match &frame.memory {
                Memory::Gpu(memory) => &memory.bytes,
                Memory::Host(bytes) => {
                    let [first, plane] = [planes.starts[0], planes.starts[1] - planes.starts[0]];
                    let [start, end] = [first, first + 2 * plane].map(|sample| (sample as usize) << planes.is_deep);
                    stream.upload(&mut self.uploaded, &bytes[start..end])?;
                    planes.starts = [0, plane];
                    &self.uploaded
                }
            };
            // SAFETY: `planes` describes those bytes, which `grey` has waited for and holds. The output was reserved.
            unsafe { stream.launch(of_planes, groups, &[bytes, &planes, &width, &self.entries]) }?;
        } else {
            let (source, layout) = grey.source(&picture);
            // SAFETY: the layout is the uploader's, and the output was just reserved.
            unsafe { stream.launch(of_pixels, groups, &[source, &layout, &width, &self.entries]) }?;
        }
        self.has_colour = true;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pixels::{Colours, FrameFormat, Planes, Sampling};
    use crate::testing::gpus;

    #[test]
    fn tiny_pictures_of_every_format_give_one_chroma_on_every_device() {
        // Orange on the left and blue on the right, with odd sides.
        let colour = |index: usize| if index % 7 < 4 { [230, 120, 20] } else { [10, 60, 200] };
        let picture = Image::new(7, 3, PixelFormat::Rgb, (0..21).flat_map(colour).collect()).unwrap();
        let (orange, blue) = ([59, 191], [206, 92]);
        let planes = [Sampling::Yuv420, Sampling::Yuv422, Sampling::Yuv444].map(Planes::Yuv).into_iter();
        for planes in planes.chain([PixelFormat::Rgb, PixelFormat::Bgra].map(Planes::Interleaved)) {
            for (depth, is_full_range) in [(8, true), (10, matches!(planes, Planes::Interleaved(_)))] {
                let format = FrameFormat::new(planes, depth, Colours::new([0.299, 0.114], is_full_range));
                let (frame, mut chroma) = (Frame::encode(picture.view(), format).unwrap(), CpuChroma::default());
                chroma.load((&frame).into()).unwrap();
                let expected = [[orange, orange, blue, blue]; 2];
                let mut errors = chroma.entries.as_flattened().iter().zip(expected.as_flattened().as_flattened());
                assert!(chroma.entries.len() == 8 && errors.all(|(a, &b)| a.abs_diff(b) <= 1), "{format:?}");
                for gpu in gpus().iter().map(|device| device.gpu().unwrap()) {
                    let (mut stream, mut grey) = (gpu.stream().unwrap(), GpuGrey::new(&gpu).unwrap());
                    let mut on_gpu = GpuChroma::new(&gpu).unwrap();
                    for frame in [&frame, &frame.upload(&mut stream).unwrap()] {
                        grey.load(&mut stream, frame.into()).unwrap();
                        on_gpu.load(&mut stream, &grey, frame.into()).unwrap();
                        assert_eq!(stream.read(&on_gpu.entries, 0..8).unwrap(), chroma.entries, "{format:?}");
                    }
                }
            }
        }
    }
}
