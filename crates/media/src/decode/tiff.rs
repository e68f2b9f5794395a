//! The kinds of TIFF that the `image` crate turns down: palettes, YCbCr, and grey with alpha.

use std::io::Cursor;

use image::metadata::Orientation;
use kestrel_cv::pixels::{Image, PixelFormat};
use tiff::ColorType;
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;

use super::jpeg::ycbcr_to_rgb;
use super::{Decoded, check_size, from_pixels, upright};
use crate::picture::to_rgb;
use crate::{Picture, Want};

const GREY: u8 = 1;
const PALETTE: u8 = 3;

/// `None` if the picture is of none of these kinds.
pub(super) fn decode_unusual(bytes: &[u8], want: Want) -> Option<Decoded<Picture>> {
    // The decoder refuses a palette, but gives the indices if it takes them for grey levels.
    let as_grey = interpretation_offset(bytes).filter(|&at| bytes.get(at) == Some(&PALETTE));
    let as_grey = as_grey.map(|at| [&bytes[..at], &[GREY], &bytes[at + 1..]].concat());
    let decoder = Decoder::new(Cursor::new(as_grey.as_deref().unwrap_or(bytes))).ok()?;
    let mut decoder = decoder.with_limits(Limits::unlimited());
    let (bits, samples) = match decoder.colortype().ok()? {
        ColorType::Gray(bits @ (1 | 2 | 4 | 8)) if as_grey.is_some() => (usize::from(bits), 1),
        ColorType::Multiband { bit_depth: 8, num_samples: 2 } => (8, 2),
        ColorType::YCbCr(8) => (8, 3),
        _ => return None,
    };
    let is_planar = decoder.get_tag_u32(Tag::PlanarConfiguration).is_ok_and(|layout| layout == 2);
    (samples == 1 || !is_planar).then(|| decode(decoder, bits, samples, want))
}

fn decode(mut decoder: Decoder<Cursor<&[u8]>>, bits: usize, samples: usize, want: Want) -> Decoded<Picture> {
    let (width, height) = decoder.dimensions().map(|(width, height)| (width as usize, height as usize))?;
    check_size(width, height)?;
    let orientation = decoder.get_tag_u32(Tag::Orientation).ok().and_then(|code| Orientation::from_exif(code as u8));
    let DecodingResult::U8(bytes) = decoder.read_image()? else { return Err("the samples are not bytes".into()) };
    let rgba: Vec<u8> = match samples {
        1 => {
            let palette = decoder.get_tag_u16_vec(Tag::ColorMap)?;
            let level = |at: usize| palette.get(at).map_or(0, |level| (level >> 8) as u8);
            let colour = |row: &[u8], x: usize| {
                let index = usize::from(row[x * bits / 8]) >> (8 - bits - x * bits % 8) & ((1 << bits) - 1);
                [level(index), level(index + (1 << bits)), level(index + (2 << bits)), 255]
            };
            let rows = bytes.chunks_exact((width * bits).div_ceil(8));
            rows.flat_map(|row| (0..width).flat_map(move |x| colour(row, x))).collect()
        }
        2 => bytes.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect(),
        _ => {
            bytes.as_chunks().0.iter().map(|&pixel| ycbcr_to_rgb(pixel)).flat_map(|[r, g, b]| [r, g, b, 255]).collect()
        }
    };
    let image = Image::new(width, height, PixelFormat::Rgba, rgba)?;
    let image = if samples == 2 && want == Want::ColourAndAlpha { image } else { to_rgb(image.view()) };
    from_pixels(upright(image, orientation.unwrap_or(Orientation::NoTransforms))?, None, want)
}

/// Where the low byte of the first page's photometric interpretation is.
fn interpretation_offset(bytes: &[u8]) -> Option<usize> {
    let is_big_endian = bytes.starts_with(b"MM");
    let number = |at: usize, length: usize| {
        let digits = bytes.get(at..)?.get(..length)?.iter();
        let add = |sum: usize, &digit: &u8| sum << 8 | usize::from(digit);
        Some(if is_big_endian { digits.fold(0, add) } else { digits.rfold(0, add) })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|index| directory + 2 + 12 * index);
    let entry = entries.find(|&entry| number(entry, 2) == Some(Tag::PhotometricInterpretation.to_u16().into()))?;
    Some(entry + 8 + usize::from(is_big_endian))
}
