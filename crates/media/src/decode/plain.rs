//! BMP and PNM. Their common, uncompressed kinds are read in place: folders of frames are mostly these.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use kestrel_cv::Device;
use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{self, Image, ImageView, PixelFormat};

use super::format::Format;
use super::metadata::Metadata;
use super::origin::Origin;
use super::pages::{Page, Pages};
use super::raster::Raster;
use super::{CUT_SHORT, Coded, check_size, explain};
use crate::picture::to_rgb;
use crate::{Picture, Want};

pub(super) fn decode_bmp(bytes: &[u8], pages: &mut Pages) -> Coded<()> {
    match Layout::of_bmp(bytes) {
        Some(layout) => layout.decode(bytes, pages),
        None => {
            let has_palette = matches!(bytes.get(28..30), Some([1..=8, 0]));
            decode_unusual(bytes, ImageFormat::Bmp, Origin { has_palette, ..Origin::default() }, pages)
        }
    }
}

/// A file may hold several pictures, one after the other.
pub(super) fn decode_pnm(mut bytes: &[u8], pages: &mut Pages) -> Coded<()> {
    while let Some(layout) = Layout::of_pnm(bytes) {
        layout.decode(bytes, pages)?;
        bytes = bytes[layout.start + layout.width * layout.height * layout.format.channels()..].trim_ascii_start();
        if pages.room() == 0 || Format::of(bytes) != Some(Format::Pnm) {
            return Ok(());
        }
    }
    let packed_bits = matches!(bytes.get(1), Some(b'1' | b'4')).then_some(1);
    decode_unusual(bytes, ImageFormat::Pnm, Origin { packed_bits, ..Origin::default() }, pages)
}

fn decode_unusual(bytes: &[u8], format: ImageFormat, origin: Origin, pages: &mut Pages) -> Coded<()> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let size = Size::new(decoder.dimensions().0 as usize, decoder.dimensions().1 as usize);
    check_size(size.width, size.height)?;
    super::check_memory(2 * decoder.total_bytes() as usize)?;
    let profile = decoder.icc_profile().ok().flatten();
    let image = DynamicImage::from_decoder(decoder).map_err(explain)?;
    let channels = image.color().channel_count();
    let depth = image.color().bits_per_pixel() / u16::from(channels);
    let mut raster = Raster::new(size, channels.into(), depth.into(), image.into_bytes())?;
    if cfg!(target_endian = "big") {
        raster.swap_bytes();
    }
    pages.push(Page::new(raster, Metadata::default(), Origin { profile, ..origin }))
}

/// Where the rows of a picture lie in its file.
struct Layout {
    start: usize,
    width: usize,
    height: usize,
    format: PixelFormat,
    /// Rows are padded to a multiple of this many bytes.
    alignment: usize,
    bottom_up: bool,
}

impl Layout {
    /// For 24-bit and 32-bit BMP without masks, and 8-bit BMP whose palette is the grey ramp.
    fn of_bmp(bytes: &[u8]) -> Option<Self> {
        let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
        let (start, header, width, height) = (word(10)? as usize, word(14)?, word(18)?, word(22)? as i32);
        let (bits, compression) = (word(26)? >> 16, word(30)?);
        if !(40..=124).contains(&header) || compression != 0 {
            return None;
        }
        let palette = 14 + header as usize;
        let is_ramp =
            |level: u32| word(palette + 4 * level as usize).is_some_and(|bgr| bgr << 8 == level * 0x0101_0100);
        let format = match bits {
            8 if start >= palette + 1024 && (0..256).all(is_ramp) => PixelFormat::Grey,
            24 => PixelFormat::Bgr,
            32 => PixelFormat::Bgra,
            _ => return None,
        };
        let (width, bottom_up, height) = (width as usize, height > 0, height.unsigned_abs() as usize);
        Some(Self { start, width, height, format, alignment: 4, bottom_up })
    }

    /// For binary PGM and PPM whose white is 255.
    fn of_pnm(bytes: &[u8]) -> Option<Self> {
        let format = match bytes.get(1)? {
            b'5' => PixelFormat::Grey,
            b'6' => PixelFormat::Rgb,
            _ => return None,
        };
        let mut at = 2;
        let mut number = || {
            while !bytes.get(at)?.is_ascii_digit() {
                at += match bytes[at] {
                    b'#' => memchr::memchr2(b'\n', b'\r', &bytes[at..])?,
                    byte if byte.is_ascii_whitespace() => 1,
                    _ => return None,
                };
            }
            let digits = bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            at += digits;
            str::from_utf8(&bytes[at - digits..at]).ok()?.parse::<usize>().ok()
        };
        let (width, height, white) = (number()?, number()?, number()?);
        let layout = Self { start: at + 1, width, height, format, alignment: 1, bottom_up: false };
        (white == 255 && bytes.get(at)?.is_ascii_whitespace()).then_some(layout)
    }

    fn decode(&self, bytes: &[u8], pages: &mut Pages) -> Coded<()> {
        check_size(self.width, self.height)?;
        let stride = (self.width * self.format.channels()).next_multiple_of(self.alignment);
        let rows = bytes.get(self.start..).ok_or(CUT_SHORT)?;
        let view = ImageView::with_stride(self.width, self.height, self.format, stride, rows).or(Err(CUT_SHORT))?;
        let is_grey = pages.want == Want::Grey || self.format == PixelFormat::Grey;
        let image = self.top_down(if is_grey { pixels::grey(view, &Device::cpu())? } else { to_rgb(view) });
        pages.push_picture(Picture::new(image, pages.want).with_origin(Origin { is_grey, ..Origin::default() }))
    }

    fn top_down(&self, mut image: Image) -> Image {
        if self.bottom_up {
            let row = image.view().stride();
            let mut rows = image.pixels_mut().chunks_mut(row);
            while let (Some(top), Some(bottom)) = (rows.next(), rows.next_back()) {
                top.swap_with_slice(bottom);
            }
        }
        image
    }
}
