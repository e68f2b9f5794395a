//! The common, uncompressed kinds of BMP and PNM, read in place: folders of frames are mostly these.

use kestrel_cv::Device;
use kestrel_cv::pixels::{self, Image, ImageView, PixelFormat};

use super::{CUT_SHORT, Decoded, check_size};
use crate::picture::to_rgb;
use crate::{Picture, Want};

/// Where the rows of a picture lie in its file.
pub(super) struct Layout {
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
    pub fn of_bmp(bytes: &[u8]) -> Option<Self> {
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
    pub fn of_pnm(bytes: &[u8]) -> Option<Self> {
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

    pub fn decode(&self, bytes: &[u8], want: Want) -> Decoded<Picture> {
        check_size(self.width, self.height)?;
        let stride = (self.width * self.format.channels()).next_multiple_of(self.alignment);
        let rows = bytes.get(self.start..).ok_or(CUT_SHORT)?;
        let view = ImageView::with_stride(self.width, self.height, self.format, stride, rows).or(Err(CUT_SHORT))?;
        let grey = self.top_down(pixels::grey(view, &Device::cpu())?);
        let colour = (want != Want::Grey).then(|| self.top_down(to_rgb(view)));
        Ok(match colour {
            Some(colour) => Picture::new(colour, want).with_grey(grey),
            None => Picture::new(grey, want),
        })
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
