//! OpenCV's `.vec` files of positives.
//!
//! A file starts with its number of samples, their number of pixels, and two unused 16-bit fields. Each sample is then
//! a zero byte and 16 bits for each pixel. The samples' width and height are not recorded.

use std::io::Read;
use std::path::Path;

use super::positives::{MAX_PIXELS, Positives, WINDOW_SIDES};
use crate::error::ensure;
use crate::files::{check_replaceable, parse_checked_file, write_atomically};
use crate::geometry::Size;
use crate::{Error, Result};

const HEADER_BYTES: usize = 12;
/// The samples' shape is judged from about this many pixels.
const JUDGED_PIXELS: usize = 1 << 18;

/// What a file from `opencv_createsamples` holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VecFile {
    /// Its samples.
    pub positives: Positives,
    /// How many its header claims. OpenCV writes the number asked for, even if it then finds fewer.
    pub claimed: usize,
}

impl VecFile {
    /// Reads a file. Without a `window`, the shape of the samples is found from their pixels.
    pub fn load(path: impl AsRef<Path>, window: Option<Size>) -> Result<Self> {
        let check_start = |start: &mut dyn Read| Header::read(start).map(drop);
        parse_checked_file(path.as_ref(), 3 * MAX_PIXELS as u64, check_start, |bytes| Self::from_bytes(bytes, window))
    }

    /// Like [`Self::load`], from memory.
    pub fn from_bytes(mut bytes: &[u8], window: Option<Size>) -> Result<Self> {
        window.map(Positives::new).transpose()?;
        let header @ Header { claimed, area } = Header::read(&mut bytes)?;
        let held = bytes.len() / header.record_bytes();
        let is_whole = bytes.len().is_multiple_of(header.record_bytes()) && held > 0 || claimed + bytes.len() == 0;
        ensure!(
            is_whole || held >= claimed,
            InvalidFile,
            "the .vec file is cut short: it holds {held} of its {claimed} samples"
        );
        ensure!(is_whole, InvalidFile, "the .vec file is longer than its header's {claimed} samples");

        let mut pixels = Vec::with_capacity(held * area);
        for (number, record) in (1..).zip(bytes.chunks(header.record_bytes())) {
            let (wide, _) = record[1..].as_chunks::<2>();
            ensure!(wide.iter().all(|pixel| pixel[1] == 0), InvalidFile, "sample {number} is not 8-bit grey");
            pixels.extend(wide.iter().map(|pixel| pixel[0]));
        }
        let ask = |fault: &str| {
            let advice = "give the window that the file was made with";
            Error::invalid_file(format!("its samples have {area} pixels, {fault}; {advice}"))
        };
        let window = window.or_else(|| shape_of(&pixels, area)).ok_or_else(|| ask("and do not show their shape"))?;
        if window.area() != area {
            return Err(ask(&format!("so they are not {window}")));
        }
        let mut positives = Positives::new(window)?;
        positives.check_room(held)?;
        positives.pixels = pixels;
        Ok(Self { positives, claimed })
    }

    /// The content of a file of these samples.
    pub fn encode(positives: &Positives) -> Vec<u8> {
        let area = positives.window().area();
        let mut bytes = [positives.len() as u32, area as u32, 0].map(u32::to_le_bytes).concat();
        for sample in positives.pixels.chunks(area) {
            bytes.push(0);
            bytes.extend(sample.iter().flat_map(|&pixel| [pixel, 0]));
        }
        bytes
    }

    /// Writes such a file, whole or not at all. A file of another kind is never replaced.
    pub fn save(positives: &Positives, path: impl AsRef<Path>) -> Result<()> {
        Self::check_destination(&path)?;
        write_atomically(path, &Self::encode(positives))
    }

    /// Fails if [`save`](Self::save) would refuse to replace what is at `path`. Ask before long work.
    pub fn check_destination(path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let body = path.metadata().map_or(0, |about| about.len() as usize).saturating_sub(HEADER_BYTES);
        check_replaceable(path, "a .vec file", |file| {
            Header::read(file).is_ok_and(|header| body.is_multiple_of(header.record_bytes()))
        })
    }
}

#[derive(Clone, Copy)]
struct Header {
    claimed: usize,
    area: usize,
}

impl Header {
    fn read(file: &mut dyn Read) -> Result<Self> {
        let mut fields = [[0; 4]; HEADER_BYTES / 4];
        let is_whole = file.read_exact(fields.as_flattened_mut()).is_ok();
        ensure!(is_whole, InvalidFile, "the .vec file is cut short: it has no whole header");
        let [claimed, area, _] = fields.map(|field| u32::from_le_bytes(field) as usize);
        let areas = WINDOW_SIDES.start().pow(2)..=WINDOW_SIDES.end().pow(2);
        ensure!(
            areas.contains(&area),
            InvalidFile,
            "this is not a .vec file of a usable size: its header gives {area} pixels a sample, not {} to {}",
            areas.start(),
            areas.end()
        );
        Ok(Self { claimed, area })
    }

    fn record_bytes(self) -> usize {
        1 + 2 * self.area
    }
}

/// The shape in which samples of this area look like pictures; or a square, if they do in none.
///
/// A pixel is more like the one just below it than like that one's neighbours. So the difference between pixels that
/// lie some distance apart in the file dips where that distance is the width. It dips at multiples of the width too,
/// but there it is larger.
fn shape_of(pixels: &[u8], area: usize) -> Option<Size> {
    /// A dip must be this share of the difference deep, and this many standard errors.
    const LEAST_DEPTH: f64 = 0.02;
    const LEAST_ERRORS: f64 = 5.0;
    /// Most files are square, so another shape must be plainly better.
    const SQUARE_DISCOUNT: f64 = 0.9;

    let samples = || pixels.chunks(area).step_by(pixels.len().div_ceil(JUDGED_PIXELS).max(1));
    let difference_if_it_dips = |width: usize| {
        let (mut count, mut differences, mut depths, mut squared_depths) = (0.0, 0.0, 0.0, 0.0);
        for run in samples().flat_map(|sample| sample.windows(width + 2)) {
            let [left, below, right] = [width - 1, width, width + 1].map(|at| f64::from(run[0].abs_diff(run[at])));
            let depth = (left + right) / 2.0 - below;
            count += 1.0;
            differences += below;
            depths += depth;
            squared_depths += depth * depth;
        }
        let dips = depths > LEAST_DEPTH * differences && depths > LEAST_ERRORS * f64::sqrt(squared_depths);
        dips.then(|| differences / count)
    };
    let shapes = WINDOW_SIDES.map(|width| Size::new(width, area / width));
    let shapes = shapes.filter(|shape| shape.area() == area && WINDOW_SIDES.contains(&shape.height));
    let is_square = |shape: &Size| shape.width == shape.height;
    let scored = shapes.clone().filter_map(|shape| {
        Some((shape, difference_if_it_dips(shape.width)? * if is_square(&shape) { SQUARE_DISCOUNT } else { 1.0 }))
    });
    scored.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(shape, _)| shape).or_else(|| shapes.clone().find(is_square))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Rect;
    use crate::pixels::PixelFormat;
    use crate::testing::{assert_fails, astronaut, noise};

    #[test]
    fn vec_files_come_back_whole_or_are_refused() {
        let window = Size::new(8, 6);
        let picture = noise(30, 20, PixelFormat::Rgb, 1);
        let mut positives = Positives::new(window).unwrap();
        positives.add(&picture).unwrap();
        positives.add_box(&picture, Rect::new(22, 14, 8, 6)).unwrap();
        assert!(positives.add_box(&picture, Rect::new(23, 14, 8, 6)).is_err());
        let bytes = VecFile::encode(&positives);
        assert_eq!(bytes[..13], [2, 0, 0, 0, 48, 0, 0, 0, 0, 0, 0, 0, 0]);
        assert_eq!(VecFile::from_bytes(&bytes, Some(window)).unwrap().positives, positives);

        let one_sample = HEADER_BYTES + 1 + 2 * 48;
        let overstated = VecFile::from_bytes(&bytes[..one_sample], Some(window)).unwrap();
        assert_eq!((overstated.positives.len(), overstated.claimed), (1, 2));
        for length in (0..bytes.len()).filter(|&length| length != one_sample) {
            assert_fails(VecFile::from_bytes(&bytes[..length], Some(window)), "cut short");
        }
        assert_fails(VecFile::from_bytes(&bytes, None), "48 pixels, and do not show their shape");
        assert_fails(VecFile::from_bytes(&[&bytes[..], &[0]].concat(), Some(window)), "longer");
        assert_fails(VecFile::from_bytes(b"a list.png 1 0 0 24 24", None), "not a .vec");
    }

    #[test]
    fn the_shape_of_samples_is_found_from_their_pixels() {
        let photo = astronaut();
        for (width, height) in [(12, 27), (27, 12), (18, 18), (24, 24), (12, 48), (48, 12), (50, 20), (20, 32)] {
            let mut positives = Positives::new(Size::new(width, height)).unwrap();
            for shift in 0..40 {
                let rect = Rect::new(150 + shift, 50 + shift % 7, 4 * width as i32, 4 * height as i32);
                positives.add_box(&photo, rect).unwrap();
            }
            assert_eq!(VecFile::from_bytes(&VecFile::encode(&positives), None).unwrap().positives, positives);
        }
    }
}
