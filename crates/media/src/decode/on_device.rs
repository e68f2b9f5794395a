//! Decoding pictures straight into a GPU's memory.

use std::borrow::Cow;
use std::path::Path;

use kestrel_cv::pixels::Frame;
use kestrel_cv::{Device, Dispatch, Timings};
use rayon::prelude::*;

use super::format::Format;
use super::jpeg::baseline::has_baseline_frame;
use super::jpeg::gpu::{Decoded, JpegKernels, Packed, Request, Waiting};
use super::orientation::Orientation;
use super::raster::Raster;
use super::{decode_picture, guarded, jpeg};
use crate::{Error, Picture, Result, Want};

/// Up to this many pictures share their launches, while they have fewer pixels and coded bytes than `LAUNCH_LOAD`.
const FILES_AT_A_TIME: usize = 28;
const LAUNCH_LOAD: usize = 96 << 20;

/// Decodes pictures into the memory of a device, where its workers read them. Keep it: it reuses its memory.
///
/// A GPU decodes baseline JPEGs itself, to the pixels that the CPU gives. Anything else is decoded by the CPU, and then
/// uploaded.
///
/// ```no_run
/// use kestrel_cv::Device;
/// use kestrel_cv::cascade::{Cascade, Detector, Options};
/// use kestrel_media::{DeviceDecoder, Want};
///
/// let (device, content) = (Device::open("cuda")?, std::fs::read("photo.jpg")?);
/// let decoded = DeviceDecoder::new(&device).decode(&[("photo.jpg", content)], Want::Grey)?;
/// let faces = Detector::new(&Cascade::face(), Options::default(), &device)?.detect(&decoded[0].frame)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct DeviceDecoder {
    gpu: Dispatch<JpegKernels>,
}

/// An upright picture in a device's memory.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DecodedFrame {
    /// Its 8-bit pixels.
    pub frame: Frame,
    /// The id of the device that decoded it.
    pub decoded_on: String,
}

impl DeviceDecoder {
    /// Its kernels are compiled by the first call.
    pub fn new(device: &Device) -> Self {
        Self { gpu: Dispatch::new(device) }
    }

    /// Decodes the content of each of `files`, as [`decode_picture`] does. Each has a name for errors.
    ///
    /// The frames are grey or RGB, or RGBA if that is wanted and the file has transparency. They are filled when this returns.
    pub fn decode<N, C>(&mut self, files: &[(N, C)], want: Want) -> Result<Vec<DecodedFrame>>
    where
        N: AsRef<Path> + Sync,
        C: AsRef<[u8]> + Sync,
    {
        let has_gpu = self.gpu.device.gpu().is_some();
        let pack_all = |files: &[(N, C)]| -> Vec<_> {
            files.par_iter().map(|(_, content)| has_gpu.then(|| pack(content.as_ref().into()))?).collect()
        };
        // The next files are taken apart while the device decodes these.
        let mut parts = files.chunks(FILES_AT_A_TIME);
        let (mut on_gpu, mut next) = (Vec::with_capacity(files.len()), parts.next().map(pack_all));
        while let Some(packed) = next.take() {
            on_gpu.extend(rayon::in_place_scope(|scope| {
                scope.spawn(|_| next = parts.next().map(pack_all));
                self.run_all(&packed, Request { wants_colour: want != Want::Grey, waiting: Waiting::Polls })
            })?);
        }

        let id = self.gpu.device.id();
        let finish = |(decoded, (name, content)): (Option<Decoded>, &(N, C))| {
            Ok(match decoded {
                Some(Decoded { grey, colour }) => {
                    DecodedFrame { frame: colour.unwrap_or(grey), decoded_on: id.clone() }
                }
                None => {
                    let frame = decode_picture(content.as_ref(), name, want)?.into_colour().into();
                    DecodedFrame { frame, decoded_on: "cpu".into() }
                }
            })
        };
        let frames: Vec<Result<_>> = on_gpu.into_par_iter().zip(files).map(finish).collect();
        frames.into_iter().map(|decoded| self.upload(decoded?)).collect()
    }

    /// Where the last launches ran, and how long they took.
    pub fn timings(&self) -> &Timings {
        &self.gpu.timings
    }

    fn run_all(&mut self, packed: &[Option<Packed>], request: Request) -> Result<Vec<Option<Decoded>>> {
        let (pictures, mut load) = (Vec::from_iter(packed.iter().flatten()), 0);
        let launches = pictures.split_inclusive(|picture| {
            load += picture.size.area() + picture.bytes();
            (load >= LAUNCH_LOAD).then(|| load = 0).is_some()
        });
        let decoded = launches.map(|pictures| self.run(pictures, request)).collect::<Result<Vec<_>>>()?;
        let mut decoded = decoded.into_iter().flatten();
        Ok(packed.iter().map(|packed| packed.as_ref().and_then(|_| decoded.next()?)).collect())
    }

    fn run(&mut self, pictures: &[&Packed], request: Request) -> Result<Vec<Option<Decoded>>> {
        // Decoding alone never moves `auto` to a GPU.
        let is_on_gpu = self.gpu.device.gpu().is_some();
        let left_to_cpu = || Ok(pictures.iter().map(|_| None).collect());
        let decode = |gpu: Option<&mut JpegKernels>| gpu.map_or_else(left_to_cpu, |gpu| gpu.decode(pictures, request));
        Ok(if is_on_gpu { self.gpu.run(0, JpegKernels::new, decode) } else { left_to_cpu() }?)
    }

    fn upload(&mut self, decoded: DecodedFrame) -> Result<DecodedFrame> {
        if decoded.frame.gpu().is_some() || self.gpu.device.gpu().is_none() {
            return Ok(decoded);
        }
        let frame = self.gpu.run_untimed(0, JpegKernels::new, |gpu| {
            let Some(JpegKernels { stream, .. }) = gpu else { return Ok(decoded.frame.clone()) };
            let frame = decoded.frame.upload(stream)?;
            Ok(stream.wait().map(|()| frame)?)
        })?;
        Ok(DecodedFrame { frame, ..decoded })
    }

    /// For a job: what `work` makes of the picture on the GPU, and its pixels on the host too if it `is_drawn`. `None` leaves
    /// it to the CPU. `work` also gets the id of the device, and may be called twice if it `can_repeat`.
    pub(crate) fn work_on_packed<R>(
        &mut self,
        packed: &Packed,
        want: Want,
        is_drawn: bool,
        can_repeat: bool,
        mut work: impl FnMut(&Picture, &str) -> R,
    ) -> Result<Option<(R, Option<Raster>)>> {
        // Queuing the work right behind the decoding saves a wait, but leaves the decoding untimed.
        let may_assume = |gpu: &mut JpegKernels| gpu.was_quick && !gpu.stream.gpu().has_timers();
        let assumes = can_repeat && !is_drawn && self.gpu.half().is_some_and(may_assume);
        if assumes && let Some((picture, _)) = self.decode_packed(packed, want, false, Waiting::Assumes)? {
            let result = work(&picture, &self.timings().device);
            if self.gpu.run_untimed(0, JpegKernels::new, |gpu| gpu.map_or(Ok(false), JpegKernels::confirm))? {
                return Ok(Some((result, None)));
            }
        }
        let decoded = self.decode_packed(packed, want, is_drawn, Waiting::Sleeps)?;
        Ok(decoded.map(|(picture, pixels)| (work(&picture, &self.timings().device), pixels)))
    }

    fn decode_packed(
        &mut self,
        packed: &Packed,
        want: Want,
        is_drawn: bool,
        waiting: Waiting,
    ) -> Result<Option<(Picture, Option<Raster>)>> {
        let wants_colour = want != Want::Grey || is_drawn && !packed.is_grey;
        let decoded = self.run(&[packed], Request { wants_colour, waiting })?.pop().flatten();
        let (Some(Decoded { grey, colour }), Some(gpu)) = (decoded, self.gpu.half()) else { return Ok(None) };
        let own = colour.as_ref().filter(|_| !packed.is_grey).unwrap_or(&grey);
        let raster =
            |bytes| Raster { size: packed.size, channels: own.format().pixel_format().channels(), depth: 8, bytes };
        let pixels = is_drawn.then(|| gpu.download(own).map(raster)).transpose()?;
        Ok(Some((Picture::on_gpu(grey, colour, want), pixels)))
    }
}

/// Whether [`pack`] is likely to take `content`, by its headers.
pub(crate) fn may_pack(content: &[u8]) -> bool {
    Format::of(content) == Some(Format::Jpeg)
        && super::format::unreadable(content).is_none()
        && has_baseline_frame(content)
}

/// The content of a file, ready for a GPU if it is one baseline JPEG. Owned content saves a copy.
pub(crate) fn pack(content: Cow<[u8]>) -> Option<Packed> {
    pack_turned(content, None)
}

/// As [`pack`], with `orientation` in place of the file's own.
pub(crate) fn pack_turned(content: Cow<[u8]>, orientation: Option<Orientation>) -> Option<Packed> {
    may_pack(&content).then(|| guarded(|| Ok(jpeg::pack(content, orientation))).ok()?)?
}

/// The picture that the CPU would have made of `content`, from the `pixels` that a GPU has.
pub(crate) fn picture_of(content: &[u8], name: &Path, pixels: Raster) -> Result<Picture> {
    jpeg::picture_of(content, pixels).map_err(|cause| Error::invalid(name, cause))
}
