//! TIFF and BigTIFF: which directories are pages, and what their samples mean.
//!
//! The decompressors are libraries'. The rest is here, because no Rust library reads what scanners, fax software and
//! photo editors write.

mod block;
pub(crate) mod compression;
mod fax;
pub(crate) mod interpretation;
mod layout;

use std::collections::HashSet;

use interpretation::*;
use layout::{Layout, Numbers};

use super::directory::{Directory, tag};
use super::format::{RAW, refusal};
use super::jpeg::planes::ycbcr_to_rgb;
use super::metadata::Metadata;
use super::origin::{Coding, Origin};
use super::pages::{MAX_PAGES, Page, Pages};
use super::raster::{Raster, rescaled};
use super::{CUT_SHORT, Coded};

/// The bits of a subfile's type that mark a reduced copy of a page, and a mask.
const NOT_A_PAGE: u64 = 0b101;
const PREMULTIPLIED_ALPHA: u64 = 1;
pub(crate) const PLAIN_ALPHA: u16 = 2;

pub(super) fn decode(bytes: &[u8], pages: &mut Pages) -> Coded<()> {
    let directories = directories(bytes)?;
    if directories.iter().any(is_raw) {
        return Err(refusal(RAW).into());
    }
    let is_page = |it: &&Directory| it.number(tag::SUBFILE_TYPE).unwrap_or(0) & NOT_A_PAGE == 0;
    let mut full: Vec<_> = directories.iter().filter(is_page).collect();
    if full.is_empty() {
        // A lone picture that is marked as reduced was exported from a larger one. With more, it stands for raw data.
        match &directories[..] {
            [only] if !only.has(tag::SUBDIRECTORIES) => full.push(only),
            _ => {
                return Err(
                    "the TIFF holds only previews, as a camera's raw file does: export it as JPEG, PNG or TIFF".into(),
                );
            }
        }
    }
    let shape = |page: &&Directory| [tag::WIDTH, tag::HEIGHT, tag::SAMPLES].map(|tag| page.number(tag).unwrap_or(1));
    pages.expect_further(full.iter().map(shape))?;
    full.into_iter().take(pages.room()).try_for_each(|directory| pages.push(read_page(directory)?))
}

fn is_raw(directory: &Directory) -> bool {
    let interpretation = directory.number(tag::INTERPRETATION).map(|it| it as u16);
    directory.has(tag::DNG_VERSION) || matches!(interpretation, Some(SENSOR_MOSAIC | SENSOR_LINEAR))
}

/// The chain of directories, each followed by those that it points to.
fn directories(bytes: &[u8]) -> Coded<Vec<Directory<'_>>> {
    let mut directory = Directory::first(bytes).ok_or(CUT_SHORT)?;
    let (mut found, mut seen) = (Vec::new(), HashSet::from([directory.offset]));
    loop {
        found.push(directory);
        let below = directory.numbers(tag::SUBDIRECTORIES).take(MAX_PAGES).filter(|&offset| seen.insert(offset));
        found.extend(below.filter_map(|offset| directory.at(offset)).filter(|it| it.has(tag::WIDTH)));
        if seen.len() > MAX_PAGES {
            return Err(format!("the file has too many pages: the limit is {MAX_PAGES}").into());
        }
        if directory.next == 0 || !seen.insert(directory.next) {
            return Ok(found);
        }
        directory = directory.at(directory.next).ok_or(CUT_SHORT)?;
    }
}

fn read_page(directory: &Directory) -> Coded<Page> {
    let samples = directory.number(tag::SAMPLES).unwrap_or(1);
    let usual = if samples < 3 { BLACK_IS_ZERO } else { RGB };
    let interpretation = directory.number(tag::INTERPRETATION).map_or(usual, |it| it as u16);
    let colours = match interpretation {
        WHITE_IS_ZERO | BLACK_IS_ZERO | PALETTE => 1,
        RGB | YCBCR => 3,
        CMYK => 4,
        8..=10 => return Err("TIFF in Lab colours cannot be read: save it as RGB".into()),
        other => return Err(format!("TIFF with photometric interpretation {other} cannot be read").into()),
    };
    // A spare channel that the file does not describe at all is alpha. One that it calls unspecified is not.
    let extras: Vec<u64> = match directory.has(tag::EXTRA_SAMPLES) {
        true => directory.numbers(tag::EXTRA_SAMPLES).take(layout::MAX_SAMPLES).collect(),
        false if samples == colours as u64 + 1 => vec![PLAIN_ALPHA.into()],
        false => Vec::new(),
    };
    let is_alpha = |&extra: &u64| extra == PREMULTIPLIED_ALPHA || extra == u64::from(PLAIN_ALPHA);
    let alpha = extras.iter().position(is_alpha).filter(|extra| ((colours + extra) as u64) < samples);
    let layout =
        Layout::of(directory, (0..colours).chain(alpha.map(|extra| colours + extra)).collect(), interpretation)?;

    let mut raster = layout.read()?;
    raster = match interpretation {
        PALETTE => with_palette(&raster, directory, layout.bits)?,
        _ => shades(raster, &layout),
    };
    match interpretation {
        WHITE_IS_ZERO => {
            raster.pixel_starts().for_each(|at| raster.set_sample(at, raster.max_sample() - raster.sample(at)))
        }
        CMYK => raster = without_inks(&raster),
        YCBCR if layout.compression != compression::JPEG => {
            for pixel in raster.bytes.chunks_exact_mut(raster.channels).filter_map(<[u8]>::first_chunk_mut) {
                *pixel = ycbcr_to_rgb(*pixel);
            }
        }
        _ => {}
    }
    if alpha.is_some_and(|extra| extras[extra] == PREMULTIPLIED_ALPHA) {
        raster.divide_by_alpha();
    }

    let mut metadata = Metadata::default();
    metadata.add_directory(directory);
    metadata.add_xmp(directory.bytes(tag::XMP).unwrap_or_default());
    metadata.add_iptc(directory.bytes(tag::IPTC).unwrap_or_default());
    let origin = Origin {
        coding: Coding::Tiff {
            compression: layout.compression,
            has_predictor: layout.predictor != 1,
            is_lossy: layout.compression == compression::JPEG,
            bytes_per_pixel: layout.stored_bytes() / raster.size.area() as f64,
        },
        has_palette: interpretation == PALETTE,
        packed_bits: Some(layout.bits).filter(|&bits| bits < 8),
        profile: directory.bytes(tag::PROFILE).map(<[u8]>::to_vec),
        resolution: directory.resolution(),
        ..Origin::default()
    };
    Ok(Page::new(raster, metadata, origin))
}

/// Spreads samples of fewer than 8 bits from black to white.
fn shades(mut raster: Raster, layout: &Layout) -> Raster {
    if layout.bits < 8 && layout.numbers == Numbers::Unsigned {
        let levels: Vec<u8> = (0..1 << layout.bits).map(|it| rescaled(it, (1 << layout.bits) - 1, 255) as u8).collect();
        raster.bytes.iter_mut().for_each(|sample| *sample = levels[usize::from(*sample)]);
    }
    raster
}

fn with_palette(indices: &Raster, directory: &Directory, bits: u32) -> Coded<Raster> {
    let count = 1 << bits.min(16);
    let map: Vec<u64> = directory.numbers(tag::COLOUR_MAP).take(3 * count).collect();
    if map.len() < 3 * count || bits > 16 {
        return Err("the TIFF is damaged: its colour map is missing or too short".into());
    }
    // The standard asks for 16-bit levels, but some writers give 8.
    let shift = if map.iter().any(|&level| level > 255) { 8 } else { 0 };
    let pixel = |at: usize| {
        let [red, green, blue] =
            [0, 1, 2].map(|colour| (map[colour * count + usize::from(indices.sample(at))] >> shift) as u16);
        let alpha = indices.has_alpha().then(|| rescaled(indices.sample(at + 1), (count - 1) as u16, 255));
        [red, green, blue].into_iter().chain(alpha)
    };
    Ok(indices.with_samples(indices.channels + 2, 8, indices.pixel_starts().flat_map(pixel)))
}

/// RGB from CMYK, with any alpha.
fn without_inks(inks: &Raster) -> Raster {
    let max = inks.max_sample();
    let pixel = |at: usize| {
        let light = [0, 1, 2].map(|ink| rescaled(max - inks.sample(at + ink), max, max - inks.sample(at + 3)));
        light.into_iter().chain((inks.channels == 5).then(|| inks.sample(at + 4)))
    };
    inks.with_samples(inks.channels - 1, inks.depth, inks.pixel_starts().flat_map(pixel))
}
