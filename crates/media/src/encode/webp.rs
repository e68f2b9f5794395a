//! WebP. Lossy pictures need the system's libwebp, and are written without loss where that is absent.

use std::ffi::c_int;
use std::sync::OnceLock;

use image_webp::{ColorType, WebPEncoder};

use super::lossy;
use super::sheet::{Patch, Sheet, alike};
use crate::decode::Coded;
use crate::decode::origin::Coding;
use crate::decode::raster::Raster;
use crate::decode::system::{self, system_library};

const MAX_SIDE: usize = 16_383;
const USUAL_QUALITY: u8 = 80;
/// A frame replaces what is under it, and is not blended with that.
const REPLACES: u8 = 2;

system_library! {
    /// libwebp's simple encoder, as `encode.h` declares it.
    Libwebp {
        WebPEncodeRGB: fn(*const u8, c_int, c_int, c_int, f32, *mut *mut u8) -> usize,
        WebPEncodeRGBA: fn(*const u8, c_int, c_int, c_int, f32, *mut *mut u8) -> usize,
        WebPEncodeLosslessRGB: fn(*const u8, c_int, c_int, c_int, *mut *mut u8) -> usize,
        WebPEncodeLosslessRGBA: fn(*const u8, c_int, c_int, c_int, *mut *mut u8) -> usize,
        WebPFree: fn(*mut u8),
    }
}

impl Libwebp {
    fn get() -> Option<&'static Self> {
        static LOADED: OnceLock<Option<Libwebp>> = OnceLock::new();
        let names = ["libwebp.so.7", "libwebp.so.6", "libwebp.7.dylib", "libwebp.dll", "libwebp-7.dll"];
        LOADED.get_or_init(|| Self::bind(system::open(&names)?)).as_ref()
    }

    /// A whole file for 8-bit RGB or RGBA. It is lossless if there is no quality.
    fn encode(&self, raster: &Raster, quality: Option<u8>) -> Coded<Vec<u8>> {
        assert!(matches!(raster.pixel_bytes(), 3 | 4) && raster.bytes.len() == raster.row_bytes() * raster.size.height);
        let [width, height, stride] = [raster.size.width, raster.size.height, raster.row_bytes()].map(|it| it as c_int);
        let (pixels, mut file) = (raster.bytes.as_ptr(), std::ptr::null_mut());
        // SAFETY: the pixels have the size and channels that are stated. The file has the length that is returned, and
        // is ours to free.
        unsafe {
            let length = match (quality.map(f32::from), raster.has_alpha()) {
                (Some(quality), false) => (self.WebPEncodeRGB)(pixels, width, height, stride, quality, &raw mut file),
                (Some(quality), true) => (self.WebPEncodeRGBA)(pixels, width, height, stride, quality, &raw mut file),
                (None, false) => (self.WebPEncodeLosslessRGB)(pixels, width, height, stride, &raw mut file),
                (None, true) => (self.WebPEncodeLosslessRGBA)(pixels, width, height, stride, &raw mut file),
            };
            let bytes = (length > 0).then(|| std::slice::from_raw_parts(file, length).to_vec());
            (self.WebPFree)(file);
            Ok(bytes.ok_or("libwebp could not encode the picture")?)
        }
    }
}

pub(super) fn encode(sheets: Vec<Sheet>, quality: Option<u8>) -> Coded<Vec<u8>> {
    let sheets = alike(sheets.into_iter().map(|sheet| sheet.map(|it| it.into_depth(8).into_colour())).collect());
    let first = &sheets[0];
    if first.raster.size.width.max(first.raster.size.height) > MAX_SIDE {
        return Err(format!("a WebP has at most {MAX_SIDE} pixels a side, and this is {}", first.raster.size).into());
    }
    let is_lossy = quality.is_some() || matches!(first.origin.coding, Coding::Lossy { .. } | Coding::Jpeg(_));
    match Libwebp::get() {
        Some(library) if is_lossy => {
            let usual = first.jpeg().map_or(USUAL_QUALITY, |jpeg| jpeg.quality);
            lossy::like_input(&sheets, quality, usual, |quality| {
                assemble(&sheets, |it| library.encode(it, Some(quality)))
            })
        }
        // It packs as tightly as the input's writer did, but takes far longer than the encoder below.
        Some(library) if matches!(first.origin.coding, Coding::LosslessWebP) => {
            assemble(&sheets, |it| library.encode(it, None))
        }
        None if quality.is_some() => {
            Err("a WebP of a given quality needs libwebp: install it, such as with `apt install libwebp7`".into())
        }
        _ => assemble(&sheets, encode_lossless),
    }
}

fn encode_lossless(raster: &Raster) -> Coded<Vec<u8>> {
    let kind = if raster.has_alpha() { ColorType::Rgba8 } else { ColorType::Rgb8 };
    let mut bytes = Vec::new();
    WebPEncoder::new(&mut bytes).encode(&raster.bytes, raster.size.width as u32, raster.size.height as u32, kind)?;
    Ok(bytes)
}

/// One file, from the pictures in those that `encode` makes of each frame.
fn assemble(sheets: &[Sheet], encode: impl Fn(&Raster) -> Coded<Vec<u8>>) -> Coded<Vec<u8>> {
    let first = &sheets[0];
    let (profile, is_animated) = (first.profile(), sheets.len() > 1);
    if profile.is_none() && first.credits.is_none() && !is_animated {
        return encode(&first.raster);
    }
    // From the highest flag down: profile, alpha, EXIF, XMP and animation.
    let features =
        [profile.is_some(), first.raster.has_alpha(), first.credits.is_some(), first.credits.is_some(), is_animated];
    let flags = features.iter().fold(0, |flags, &is_set| (flags | u8::from(is_set)) << 1);
    let size = first.raster.size;
    let mut body = b"WEBP".to_vec();
    body.extend(chunk(
        b"VP8X",
        &[&[flags, 0, 0, 0][..], &three_bytes_each(&[size.width - 1, size.height - 1])].concat(),
    ));
    body.extend(profile.into_iter().flat_map(|profile| chunk(b"ICCP", profile)));
    if is_animated {
        let [low, high] = (first.timing().plays.min(u16::MAX.into()) as u16).to_le_bytes();
        body.extend(chunk(b"ANIM", &[0, 0, 0, 0, low, high]));
        let mut previous = None;
        for sheet in sheets {
            let patch @ Patch { left, top, size } = Patch::of(&sheet.raster, previous.replace(&sheet.raster));
            let delay = sheet.timing().delay.as_millis().min(0xff_ffff) as usize;
            let place = three_bytes_each(&[left / 2, top / 2, size.width - 1, size.height - 1, delay]);
            let file = encode(&patch.cut(&sheet.raster))?;
            body.extend(chunk(b"ANMF", &[&place[..], &[REPLACES], picture_chunks(&file)].concat()));
        }
    } else {
        body.extend(picture_chunks(&encode(&first.raster)?));
    }
    if let Some(credits) = first.credits {
        body.extend(chunk(b"EXIF", &credits.exif(None)));
        body.extend(chunk(b"XMP ", credits.xmp().as_bytes()));
    }
    if u32::try_from(body.len()).is_ok() { Ok(chunk(b"RIFF", &body)) } else { Err("a WebP holds at most 4 GiB".into()) }
}

/// All that follows the headers of a file that holds nothing but a picture.
fn picture_chunks(file: &[u8]) -> &[u8] {
    let chunks = &file[12..];
    if chunks.starts_with(b"VP8X") { &chunks[18..] } else { chunks }
}

fn chunk(name: &[u8; 4], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat()
}

fn three_bytes_each(numbers: &[usize]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes().into_iter().take(3)).collect()
}
