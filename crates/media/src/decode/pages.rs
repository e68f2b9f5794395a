//! From a file's pages as they are stored to pictures as a viewer shows them.

use std::sync::LazyLock;

use kestrel_cv::Device;
use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{self, Frame, Image};

use super::fault::{Coded, check_memory, check_size};
use super::metadata::Metadata;
use super::origin::Origin;
use super::raster::{Raster, rescaled};
use crate::{Picture, Want};

/// All pictures of a file are in memory together.
const MAX_BYTES: u64 = 4 << 30;
/// Small pages add up, so memory is checked each time that they have taken this much more.
const MEMORY_STEP: u64 = 32 << 20;
pub(super) const MAX_PAGES: usize = 65_535;
/// The depths of sensors whose samples are saved, unscaled, in 16 bits.
const SENSOR_DEPTHS: [u32; 4] = [8, 10, 12, 14];

/// Cameras name this colour space in EXIF and give no profile, but a profile is what other formats can hold.
static ADOBE_RGB: LazyLock<Option<Vec<u8>>> = LazyLock::new(|| {
    let mut profile = moxcms::ColorProfile::new_adobe_rgb().encode().ok()?;
    // The library puts the time here, which would make outputs differ from run to run. This is 1 January 2000.
    profile.get_mut(24..36)?.copy_from_slice([2000, 1, 1, 0, 0, 0].map(u16::to_be_bytes).as_flattened());
    Some(profile)
});

/// One picture of a file, as it is stored.
pub(super) struct Page {
    pub raster: Raster,
    /// A grey that the file holds itself.
    pub luma: Option<Raster>,
    pub metadata: Metadata,
    pub origin: Origin,
}

impl Page {
    pub fn new(raster: Raster, metadata: Metadata, origin: Origin) -> Self {
        Self { raster, luma: None, metadata, origin }
    }

    pub fn into_picture(self, want: Want, keeps_erased: bool) -> Coded<Picture> {
        let Self { mut raster, luma, metadata, mut origin } = self;
        let orientation = metadata.orientation();
        if let Some(depth) = depth_in_use(&raster) {
            raster = relabelled(raster, depth);
            origin.low_bits = Some(depth);
        }
        origin.is_grey |= raster.is_grey();
        origin.credits = metadata.credits;
        if metadata.is_adobe_rgb && origin.profile.is_none() {
            origin.profile.clone_from(&ADOBE_RGB);
        }
        let is_pq = origin.is_pq();
        let picture_of = |frame: Frame| Picture::viewed(frame, want, 1.0, is_pq);
        origin.resolution = origin.resolution.map(|[x, y]| if orientation.is_transposed() { [y, x] } else { [x, y] });

        let mut grey = luma.map(|luma| orientation.apply(luma));
        if want != Want::ColourAndAlpha {
            raster = raster.without_alpha();
        }
        raster = orientation.apply(raster);
        if !raster.is_opaque() {
            grey = Some(raster.flattened());
            if !keeps_erased {
                raster.forget_erased();
            }
        }
        if want == Want::Grey {
            return Ok(picture_of(grey_of(grey.unwrap_or(raster))?.into()));
        }
        // A grey or CMYK profile says nothing about the RGB that is made from such a picture.
        let profile = origin.profile.clone().filter(|profile| profile.get(16..20) == Some(b"RGB "));
        let picture = picture_of(raster.into_frame()?).with_profile(profile).with_origin(origin);
        Ok(match grey {
            Some(grey) => picture.with_grey(grey_of(grey)?),
            None => picture,
        })
    }
}

fn grey_of(opaque: Raster) -> Coded<Image> {
    let is_grey = opaque.is_grey();
    let frame = opaque.into_frame()?;
    Ok(if is_grey { frame.into_image()? } else { pixels::grey(&frame, &Device::cpu())? })
}

/// The depth of a 16-bit picture that leaves its highest bits unused, and so would seem nearly black.
fn depth_in_use(raster: &Raster) -> Option<u32> {
    if raster.depth != 16 {
        return None;
    }
    let colours = raster.channels - usize::from(raster.has_alpha());
    let pixels = raster.bytes.as_chunks().0.chunks_exact(raster.channels);
    let used = pixels.flat_map(|pixel| &pixel[..colours]).fold(0, |used, &sample| used | u16::from_le_bytes(sample));
    SENSOR_DEPTHS.into_iter().find(|depth| used >> depth == 0)
}

/// The same numbers at a lower depth. Alpha that does use 16 bits is scaled to fit.
fn relabelled(mut raster: Raster, depth: u32) -> Raster {
    let (max, alpha) = (u16::MAX >> (16 - depth), raster.channels - 1);
    if raster.has_alpha() && raster.pixel_starts().any(|at| raster.sample(at + alpha) > max) {
        for at in raster.pixel_starts() {
            raster.set_sample(at + alpha, rescaled(raster.sample(at + alpha), u16::MAX, max));
        }
    }
    if depth == 8 { raster.with_samples(raster.channels, 8, raster.samples()) } else { Raster { depth, ..raster } }
}

/// Collects the pictures of one file.
pub(super) struct Pages {
    pub want: Want,
    /// Whether the colours under fully transparent pixels stay. A job would pass on what no detector has seen.
    pub keeps_erased: bool,
    /// How many are wanted, at most.
    count: usize,
    pictures: Vec<Picture>,
    bytes: u64,
}

impl Pages {
    pub fn new(want: Want, count: usize) -> Self {
        Self { want, keeps_erased: false, count, pictures: Vec::new(), bytes: 0 }
    }

    /// How many more are wanted, at most.
    pub fn room(&self) -> usize {
        self.count - self.pictures.len()
    }

    /// Refuses, before any is decoded, `count` pictures of `size` that would not fit in memory.
    pub fn expect(&self, count: usize, size: Size, channels: usize) -> Coded<()> {
        let shape = [size.width, size.height, channels].map(|it| it as u64);
        // A header may claim billions of frames, or none.
        self.expect_further(std::iter::repeat_n(shape, count.clamp(1, MAX_PAGES + 1)))
    }

    /// The same for pictures that each have their own width, height and number of channels.
    ///
    /// A fourth channel may not be kept, so it is counted only when its picture is pushed.
    pub fn expect_further(&self, shapes: impl Iterator<Item = [u64; 3]>) -> Coded<()> {
        let (mut count, mut bytes) = (self.pictures.len(), self.bytes);
        for [width, height, channels] in shapes.take(self.room()) {
            check_size(width as usize, height as usize)?;
            count += 1;
            bytes += width * height * if self.want == Want::Grey { 1 } else { channels.min(3) };
        }
        check_total(count, bytes)
    }

    pub fn push(&mut self, page: Page) -> Coded<()> {
        // The pages of a small file may all name one large profile, and each picture holds it twice.
        let profile = page.origin.profile.as_ref().filter(|_| self.want != Want::Grey).map_or(0, Vec::len);
        self.add(page.into_picture(self.want, self.keeps_erased)?, 2 * profile)
    }

    pub fn push_picture(&mut self, picture: Picture) -> Coded<()> {
        self.add(picture, 0)
    }

    /// `other_bytes` are what the picture holds besides its pixels.
    fn add(&mut self, picture: Picture, other_bytes: usize) -> Coded<()> {
        let before = self.bytes;
        self.bytes += (picture.frame().format().bytes(picture.size()) + other_bytes) as u64;
        self.pictures.push(picture);
        check_total(self.pictures.len(), self.bytes)?;
        if self.pictures.len() > 1 && self.bytes / MEMORY_STEP > before / MEMORY_STEP {
            let refusal = |_| format!("this process has no memory for more than {} of the pages", self.pictures.len());
            check_memory(4 * MEMORY_STEP as usize).map_err(refusal)?;
        }
        Ok(())
    }

    pub fn finish(self) -> Coded<Vec<Picture>> {
        if self.pictures.is_empty() { Err("the file holds no picture".into()) } else { Ok(self.pictures) }
    }
}

fn check_total(count: usize, bytes: u64) -> Coded<()> {
    if count > MAX_PAGES || bytes > MAX_BYTES {
        let limits = format!("the limits are {MAX_PAGES} of them and {} GiB of pixels", MAX_BYTES >> 30);
        return Err(format!("the file has too many pages or frames: {limits}; split it, or make it a video").into());
    }
    Ok(())
}
