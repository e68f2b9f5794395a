//! JPEG, with the pixels that libjpeg-turbo, and so OpenCV, gives. Its grey is its luma plane.

pub(crate) mod baseline;
pub(crate) mod codes;
pub(crate) mod gpu;
pub(crate) mod mpo;
pub(crate) mod planes;
pub(crate) mod segments;

use std::borrow::Cow;
use std::sync::Arc;

use baseline::Baseline;
use kestrel_cv::Device;
use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{Frame, FrameFormat, Image, MAX_PIXELS, MAX_SIDE};
use libjpeg_turbo_rs::{ColorSpace, DecodeLimits, Decoder, DensityUnit, JpegError, PixelFormat};
use segments::{APP1, APP13, DEFINE_STEPS, Stream, headers};

use super::directory::Directory;
use super::metadata::{EXIF_PREFIX, Metadata};
use super::orientation::Orientation;
use super::origin::{Coding, JpegOrigin, Origin, StoredJpeg};
use super::pages::{Page, Pages};
use super::raster::Raster;
use super::{CUT_SHORT, Coded, check_memory, check_size};
use crate::{Picture, Want};

pub(crate) const XMP_PREFIX: &[u8] = b"http://ns.adobe.com/xap/1.0/\0";
/// Encoders write about ten. Each costs a pass over the picture, however few bytes it has.
const MAX_SCANS: usize = 100;
const LIMITS: DecodeLimits = DecodeLimits {
    max_width: MAX_SIDE,
    max_height: MAX_SIDE,
    max_pixels: MAX_PIXELS as u64,
    max_scans: MAX_SCANS,
    max_memory: None,
};

pub(super) fn decode(bytes: &[u8], pages: &mut Pages) -> Coded<()> {
    let first = read_page(bytes, pages.want, 0, None)?;
    let orientation = first.metadata.exif_orientation;
    pages.push(first)?;
    if pages.room() > 0 {
        let further = mpo::further_pictures(bytes)?;
        pages.expect_further(further.iter().filter_map(|(_, picture)| mpo::shape(picture)))?;
        for (view_type, picture) in further.into_iter().take(pages.room()) {
            pages.push(read_page(picture, pages.want, view_type, orientation)?)?;
        }
    }
    Ok(())
}

/// A view of an MPO that does not say which way is up was taken as the first was, and has `first_orientation`.
fn read_page(bytes: &[u8], want: Want, view_type: u32, first_orientation: Option<Orientation>) -> Coded<Page> {
    let stream = Stream::of(bytes)?;
    let damaged = |error| explain(error, &stream);
    let mut decoder = open(&stream)?;
    let (frame, space) = (decoder.header().clone(), decoder.jpeg_color_space());
    let size = Size::new(frame.width.into(), frame.height.into());
    check_memory(2 * size.area() * if want == Want::Grey { 1 } else { frame.components.len() })?;
    let mut description = Description::of(&stream, &decoder, want);
    description.jpeg.view_type = view_type;
    description.metadata.exif_orientation = description.metadata.exif_orientation.or(first_orientation);
    let samplings = || frame.components.iter().map(|it| [it.horizontal_sampling, it.vertical_sampling]);
    let has_full_luma = planes::sharing_factors(&samplings().collect::<Vec<_>>()).is_some_and(|it| it[0] == [1, 1]);

    let (raster, luma) = match (frame.precision, frame.components.len()) {
        (8, 1 | 3) if frame.is_lossless => {
            let image = decoder.decode_image().map_err(damaged)?;
            (Raster::new(size, frame.components.len(), 8, image.data)?, None)
        }
        (bits, _) if frame.is_lossless => return Err(format!("{bits}-bit lossless JPEG cannot be read").into()),
        (12, channels @ (1 | 3)) => {
            let image = libjpeg_turbo_rs::decompress_12bit_with_limits(&stream.bytes, &LIMITS).map_err(damaged)?;
            (Raster::new(size, channels, 12, image.data.into_iter().flat_map(i16::to_le_bytes).collect())?, None)
        }
        (8, channels) if channels == 1 || want == Want::Grey && space == ColorSpace::YCbCr && has_full_luma => {
            decoder.set_output_colorspace(ColorSpace::Grayscale);
            decoder.set_output_format(PixelFormat::Grayscale);
            (Raster::new(size, 1, 8, decoder.decode_image().map_err(damaged)?.data)?, None)
        }
        (8, 3 | 4) => planes::to_pixels(&decoder.decode_raw().map_err(damaged)?, &frame.components, space)?,
        (bits, channels) => return Err(format!("{bits}-bit JPEG with {channels} channels cannot be read").into()),
    };
    Ok(Page { luma, ..description.into_page(raster) })
}

/// What a JPEG says of its pixels.
struct Description<'a> {
    metadata: Metadata,
    origin: Origin,
    jpeg: JpegOrigin,
    /// Present if its blocks are to be kept for writing it again.
    to_store: Option<(&'a [u8], ColorSpace)>,
}

impl<'a> Description<'a> {
    fn of(stream: &'a Stream, decoder: &Decoder, want: Want) -> Self {
        let (frame, mut origin) = (decoder.header(), Origin::default());
        if want != Want::Grey {
            origin.profile = decoder.icc_profile().ok().flatten();
            origin.resolution = resolution_of(decoder);
        }
        let jpeg = JpegOrigin {
            quality: quality_of(&stream.bytes),
            subsampling: decoder.jpeg_subsampling(),
            is_progressive: frame.is_progressive,
            is_deep: frame.precision == 12,
            view_type: 0,
            stored: None,
        };
        // The library reads coefficients from one sequential scan, or from any progressive ones.
        let has_blocks = frame.precision == 8 && !frame.is_lossless && (frame.is_progressive || stream.scans == 1);
        let to_store =
            (want == Want::ColourAndAlpha && has_blocks).then(|| (&*stream.bytes, decoder.jpeg_color_space()));
        Self { metadata: metadata_of(&stream.bytes), origin, jpeg, to_store }
    }

    fn into_page(self, raster: Raster) -> Page {
        let Self { metadata, origin, jpeg, to_store } = self;
        let store = |(bytes, space): (&[u8], _)| StoredJpeg {
            bytes: bytes.to_vec(),
            space,
            pixels: raster.clone(),
            orientation: metadata.orientation(),
        };
        let coding = Coding::Jpeg(JpegOrigin { stored: to_store.map(store).map(Arc::new), ..jpeg });
        Page::new(raster, metadata, Origin { coding, ..origin })
    }
}

/// A file that is one baseline JPEG, ready for a GPU. Whatever the CPU would refuse gives `None`.
pub(super) fn pack(bytes: Cow<[u8]>, orientation: Option<Orientation>) -> Option<gpu::Packed> {
    let stream = Stream::of(&bytes).ok().filter(|stream| stream.scans == 1)?;
    let is_one_picture = mpo::further_pictures(&bytes).ok()?.is_empty();
    let space = open(&stream).ok().filter(|_| is_one_picture)?.jpeg_color_space();
    let orientation = orientation.unwrap_or_else(|| metadata_of(&bytes).orientation());
    let file = match stream.bytes {
        Cow::Owned(mended) => mended.into(),
        Cow::Borrowed(_) => bytes,
    };
    Some(gpu::Packed::new(Baseline::of(file, space)?, orientation))
}

/// What the CPU would have made of a [`pack`]ed file, from the pixels that a GPU has made.
pub(super) fn picture_of(bytes: &[u8], upright: Raster) -> Coded<Picture> {
    let (stream, want) = (Stream::of(bytes)?, Want::ColourAndAlpha);
    let description = Description::of(&stream, &open(&stream)?, want);
    let stored = description.metadata.orientation().inverse().apply(upright);
    description.into_page(stored).into_picture(want, false)
}

/// Decodes a frame of Motion JPEG into the planes of `format`. One that has other planes comes with its own luma.
pub(crate) fn decode_frame(bytes: &[u8], format: FrameFormat) -> Coded<(Frame, Option<Image>)> {
    if format.sampling().is_none() {
        let Page { raster, luma, .. } = read_page(bytes, Want::Grey, 0, None)?;
        let grey = kestrel_cv::pixels::grey(&luma.unwrap_or(raster).into_frame()?, &Device::cpu())?;
        return Ok((grey.into(), None));
    }
    let stream = Stream::of(bytes)?;
    let decoder = open(&stream)?;
    let (components, space) = (decoder.header().components.clone(), decoder.jpeg_color_space());
    let raw = decoder.decode_raw().map_err(|error| explain(error, &stream))?;
    if let Some(frame) = planes::to_frame(&raw, &components, format).filter(|_| space == ColorSpace::YCbCr) {
        return Ok((frame, None));
    }
    let (pixels, luma) = planes::to_pixels(&raw, &components, space)?;
    let luma = luma.map(|luma| Coded::Ok(luma.into_frame()?.into_image()?)).transpose()?;
    Ok((Frame::encode(pixels.into_frame()?.into_image()?.view(), format)?, luma))
}

/// Decodes a strip or tile of a TIFF. Its colours are converted only if the TIFF says that they are YCbCr.
pub(super) fn decode_embedded(bytes: &[u8], is_ycbcr: bool, largest: Size) -> Coded<Raster> {
    let stream = Stream::of(bytes)?;
    let decoder = open(&stream)?;
    let frame = decoder.header().clone();
    if frame.precision != 8 || frame.is_lossless || frame.components.len() > 4 {
        return Err("TIFF with 12-bit or lossless JPEG compression cannot be read".into());
    }
    if usize::from(frame.width) > largest.width || usize::from(frame.height) > largest.height {
        return Err("the TIFF is damaged: a JPEG in it is larger than its place".into());
    }
    let space = if is_ycbcr && frame.components.len() == 3 { ColorSpace::YCbCr } else { ColorSpace::Unknown };
    let raw = decoder.decode_raw().map_err(|error| explain(error, &stream))?;
    Ok(planes::to_pixels(&raw, &frame.components, space)?.0)
}

fn open<'a>(stream: &'a Stream) -> Coded<Decoder<'a>> {
    if let Some([width, height, _]) = mpo::shape(&stream.bytes) {
        check_size(width as usize, height as usize)?;
    }
    Ok(Decoder::new_with_limits(&stream.bytes, LIMITS).map_err(|error| explain(error, stream))?)
}

fn explain(error: JpegError, stream: &Stream) -> String {
    match error {
        JpegError::UnexpectedEof if !stream.had_end => CUT_SHORT.into(),
        JpegError::UnexpectedEof => "the JPEG is damaged: part of its data is missing".into(),
        JpegError::Unsupported(what) => format!("this kind of JPEG cannot be read: {what}"),
        other => format!("the JPEG is damaged: {other}"),
    }
}

fn metadata_of(bytes: &[u8]) -> Metadata {
    let mut metadata = Metadata::default();
    for segment in headers(bytes) {
        match segment.marker {
            // The prefix's last byte is padding, which not every writer sets to 0.
            APP1 if segment.body.starts_with(&EXIF_PREFIX[..5]) => {
                metadata.add_exif(segment.body.get(EXIF_PREFIX.len()..).unwrap_or_default());
            }
            APP1 => segment.body.strip_prefix(XMP_PREFIX).into_iter().for_each(|xmp| metadata.add_xmp(xmp)),
            APP13 => iptc_records(segment.body).into_iter().for_each(|records| metadata.add_iptc(records)),
            _ => {}
        }
    }
    metadata
}

/// Photoshop's resource number 0x404 has a name, which is padded to an even length, and then a length of four bytes.
fn iptc_records(resources: &[u8]) -> Option<&[u8]> {
    const START: &[u8] = b"8BIM\x04\x04";
    let named = &resources[memchr::memmem::find(resources, START)? + START.len()..];
    named.get((1 + usize::from(*named.first()?)).next_multiple_of(2) + 4..)
}

fn resolution_of(decoder: &Decoder) -> Option<[f64; 2]> {
    let density = decoder.density();
    let per_unit = [density.x, density.y].map(f64::from);
    match density.unit {
        DensityUnit::Dpi => Some(per_unit),
        DensityUnit::Dpcm => Some(per_unit.map(|pixels| pixels * 2.54)),
        DensityUnit::Unknown => Directory::first(decoder.exif_data()?)?.resolution(),
    }
}

/// Undoes libjpeg's scaling of the standard luma table, by the sum of the file's first table.
fn quality_of(bytes: &[u8]) -> u8 {
    const STANDARD_SUM: f64 = 3688.0;
    let table = headers(bytes).find(|segment| segment.marker == DEFINE_STEPS).map_or(&[][..], |segment| segment.body);
    let sum: u32 = match table {
        [0..16, steps @ ..] => steps.iter().take(64).map(|&step| u32::from(step)).sum(),
        [_, steps @ ..] => steps.as_chunks().0.iter().take(64).map(|&step| u32::from(u16::from_be_bytes(step))).sum(),
        [] => 0,
    };
    let percent = 100.0 * f64::from(sum) / STANDARD_SUM;
    let quality = if percent <= 100.0 { 100.0 - percent / 2.0 } else { 5000.0 / percent };
    quality.round().clamp(1.0, 100.0) as u8
}
