//! One picture on its way into a file.

use std::time::Duration;

use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{ImageView, PixelFormat, Planes};

use crate::Picture;
use crate::decode::metadata::Credits;
use crate::decode::origin::{Coding, JpegOrigin, Origin, Timing};
use crate::decode::raster::{Raster, rescaled};

/// For pages that become an animation.
const SLIDE_SHOW: Timing = Timing { delay: Duration::from_secs(1), plays: 0 };

pub(super) struct Sheet<'a> {
    pub raster: Raster,
    pub origin: &'a Origin,
    /// Present if there are any, and they are to be kept.
    pub credits: Option<&'a Credits>,
}

impl<'a> Sheet<'a> {
    pub fn of_picture(picture: &Picture, origin: &'a Origin, keeps_credits: bool) -> Self {
        let format = picture.frame().format();
        let mut raster = match (format.planes, picture.frame().bytes()) {
            (Planes::Interleaved(pixel), Ok(bytes)) if format.colours.is_full_range => {
                let channels = pixel.channels();
                red_first(Raster { size: picture.size(), channels, depth: format.depth, bytes: bytes.to_vec() }, pixel)
            }
            _ => Self::of_view(picture.colour(), origin).raster,
        };
        let is_neutral = |at| raster.sample(at) == raster.sample(at + 1) && raster.sample(at) == raster.sample(at + 2);
        // A grey picture stays grey, unless colour has been drawn on it.
        if origin.is_grey && !raster.is_grey() && raster.pixel_starts().all(is_neutral) {
            raster = if raster.has_alpha() { raster.picked([0, 3]) } else { raster.picked([0]) };
        }
        let credits = Some(&origin.credits).filter(|credits| keeps_credits && **credits != Credits::default());
        Self { raster, origin, credits }
    }

    pub fn of_view(view: ImageView, origin: &'a Origin) -> Self {
        let bytes = view.rows().collect::<Vec<_>>().concat();
        let raster = Raster { size: view.size(), channels: view.format().channels(), depth: 8, bytes };
        Self { raster: red_first(raster, view.format()), origin, credits: None }
    }

    pub fn map(self, change: impl FnOnce(Raster) -> Raster) -> Self {
        Self { raster: change(self.raster), ..self }
    }

    /// At 8 bits, or at 16 if the input had more than 8. Samples that were in the lowest bits go back there.
    pub fn into_whole_bytes(self) -> Self {
        let keeps_numbers = self.origin.low_bits == Some(self.raster.depth);
        self.map(|raster| match raster.depth {
            _ if keeps_numbers => {
                let is_alpha = |index: usize| raster.has_alpha() && (index + 1).is_multiple_of(raster.channels);
                let widen = |(index, level)| {
                    if is_alpha(index) { rescaled(level, raster.max_sample(), u16::MAX) } else { level }
                };
                raster.with_samples(raster.channels, 16, raster.samples().enumerate().map(widen))
            }
            8 => raster,
            _ => raster.into_depth(16),
        })
    }

    /// The input's ICC profile, if it is for the colours that the raster now has.
    pub fn profile(&self) -> Option<&'a [u8]> {
        self.profile_for(if self.raster.is_grey() { b"GRAY" } else { b"RGB " })
    }

    pub fn profile_for(&self, space: &[u8; 4]) -> Option<&'a [u8]> {
        self.origin.profile.as_deref().filter(|profile| profile.get(16..20) == Some(space))
    }

    pub fn jpeg(&self) -> Option<&'a JpegOrigin> {
        if let Coding::Jpeg(jpeg) = &self.origin.coding { Some(jpeg) } else { None }
    }

    pub fn timing(&self) -> Timing {
        self.origin.timing.unwrap_or(SLIDE_SHOW)
    }

    /// The input's 1, 2 or 4 bits, if this is grey and has no shades but theirs.
    pub fn packed_bits(&self) -> Option<u32> {
        let bits =
            self.origin.packed_bits.filter(|bits| 8_u32.is_multiple_of(*bits) && self.raster.pixel_bytes() == 1)?;
        let step = 255 / ((1 << bits) - 1);
        self.raster.bytes.iter().all(|level| level % step == 0).then_some(bits)
    }
}

fn red_first(raster: Raster, format: PixelFormat) -> Raster {
    match (format.rgb_offsets(), raster.channels) {
        ([0, ..], _) => raster,
        ([red, green, blue], 3) => raster.picked([red, green, blue]),
        ([red, green, blue], _) => raster.picked([red, green, blue, 3]),
    }
}

/// Gives the frames of an animation the same channels and depth.
pub(super) fn alike(sheets: Vec<Sheet>) -> Vec<Sheet> {
    let has_colour = sheets.iter().any(|it| !it.raster.is_grey());
    let has_alpha = sheets.iter().any(|it| it.raster.has_alpha());
    let depth = sheets.iter().map(|it| it.raster.depth).max().unwrap_or(8);
    let widen = |raster: Raster| {
        let raster = if has_colour { raster.into_colour() } else { raster }.into_depth(depth);
        if has_alpha { with_alpha(raster) } else { raster }
    };
    sheets.into_iter().map(|sheet| sheet.map(widen)).collect()
}

pub(super) fn with_alpha(raster: Raster) -> Raster {
    if raster.has_alpha() {
        return raster;
    }
    let mut wider = if raster.is_grey() { raster.picked([0, 0]) } else { raster.picked([0, 1, 2, 0]) };
    wider.pixel_starts().for_each(|at| wider.set_sample(at + raster.channels, raster.max_sample()));
    wider
}

/// The part of a frame that has to be written.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub left: usize,
    pub top: usize,
    pub size: Size,
}

impl Patch {
    /// Around all that differs from `previous`. It is never empty, and its corner is even, as WebP needs.
    pub fn of(frame: &Raster, previous: Option<&Raster>) -> Self {
        let Some(previous) = previous else { return Self { left: 0, top: 0, size: frame.size } };
        let mut bounds = None;
        let rows = frame.bytes.chunks(frame.row_bytes()).zip(previous.bytes.chunks(frame.row_bytes()));
        for (y, (new, old)) in rows.enumerate() {
            let mut pairs = new.iter().zip(old);
            let Some(first) = pairs.clone().position(|(new, old)| new != old) else { continue };
            let last = pairs.rposition(|(new, old)| new != old).unwrap_or(first);
            let [left, top, right, _] = bounds.unwrap_or([first, y, last, y]);
            bounds = Some([left.min(first), top, right.max(last), y]);
        }
        let [left, top, right, bottom] = bounds.unwrap_or_default();
        let (left, top) = ((left / frame.pixel_bytes()) & !1, top & !1);
        Self { left, top, size: Size::new(right / frame.pixel_bytes() + 1 - left, bottom + 1 - top) }
    }

    pub fn cut(&self, frame: &Raster) -> Raster {
        let rows = frame.bytes.chunks(frame.row_bytes()).skip(self.top).take(self.size.height);
        let parts = rows.map(|row| &row[self.left * frame.pixel_bytes()..][..self.size.width * frame.pixel_bytes()]);
        Raster { size: self.size, bytes: parts.collect::<Vec<_>>().concat(), ..*frame }
    }
}

/// Rows of the lowest `bits` of each value, from the top of a byte down. Each row starts a new byte.
pub(super) fn packed(values: &[u8], width: usize, bits: u32) -> Vec<u8> {
    let pack = |values: &[u8]| {
        let places = (0..8).step_by(bits as usize);
        values.iter().zip(places).fold(0, |byte, (value, place)| byte | value << (8 - bits) >> place)
    };
    values.chunks(width).flat_map(|row| row.chunks(8 / bits as usize).map(pack)).collect()
}
