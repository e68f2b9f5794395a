//! HEIC and AVIF, through the system's libheif, which turns and crops a picture as its file says.

pub(crate) mod library;

use std::ffi::{CStr, c_int};
use std::{ptr, slice};

use kestrel_cv::geometry::Size;
use library::{
    CHANNEL_INTERLEAVED, CHANNEL_LUMA, COLOUR_SPACE_RGB, ColourCodes, Libheif, Object, Owned, Status, UNDEFINED, chroma,
};

use super::metadata::Metadata;
use super::orientation::Orientation;
use super::origin::{Coding, Origin};
use super::pages::{Page, Pages};
use super::raster::{Raster, rescaled};
use super::{Coded, check_size};

/// The code of H.273 for a property that is not stated.
const UNSPECIFIED: u8 = 2;
const MAX_METADATA_BLOCKS: usize = 8;

pub(super) fn decode(bytes: &[u8], pages: &mut Pages) -> Coded<()> {
    let heif = Libheif::get()?;
    // SAFETY: the context is new, and is dropped before the bytes that it borrows. The list has room for `count`.
    let (context, mut ids, primary) = unsafe {
        let context = Owned::new((heif.heif_context_alloc)(), heif.heif_context_free)?;
        (heif.heif_context_read_from_memory_without_copy)(context.get(), bytes.as_ptr(), bytes.len(), ptr::null())
            .check()?;
        let count = (heif.heif_context_get_number_of_top_level_images)(context.get()).max(0);
        let (mut ids, mut primary) = (vec![0; count as usize], 0);
        (heif.heif_context_get_list_of_top_level_image_IDs)(context.get(), ids.as_mut_ptr(), count);
        (heif.heif_context_get_primary_image_ID)(context.get(), &raw mut primary).check()?;
        (context, ids, primary)
    };
    ids.sort_by_key(|&id| id != primary);
    for &id in ids.iter().take(pages.room()) {
        // SAFETY: the context is alive, and gives a handle that is ours to release.
        let handle = unsafe {
            Owned::made(
                |handle| (heif.heif_context_get_image_handle)(context.get(), id, handle),
                heif.heif_image_handle_release,
            )?
        };
        let item = Item { heif, handle };
        let raster = item.pixels()?;
        let origin = Origin {
            coding: Coding::Lossy { bytes_per_pixel: (bytes.len() / ids.len()) as f64 / raster.size.area() as f64 },
            profile: item.profile(),
            colour_codes: item.colour_codes(),
            ..Origin::default()
        };
        pages.push(Page::new(raster, item.metadata(), origin))?;
    }
    Ok(())
}

/// One picture of a file.
struct Item {
    heif: &'static Libheif,
    handle: Owned,
}

impl Item {
    fn pixels(&self) -> Coded<Raster> {
        let (heif, handle) = (self.heif, self.handle.get());
        // SAFETY: the handle is alive.
        let [width, height, has_alpha, is_premultiplied, depth] = unsafe {
            [
                heif.heif_image_handle_get_width,
                heif.heif_image_handle_get_height,
                heif.heif_image_handle_has_alpha_channel,
                heif.heif_image_handle_is_premultiplied_alpha,
                heif.heif_image_handle_get_luma_bits_per_pixel,
            ]
            .map(|get| get(handle))
        };
        checked_size(width, height)?;
        let (has_alpha, is_deep) = (has_alpha != 0, depth > 8);
        let mut raster = {
            let image = self.decode(COLOUR_SPACE_RGB, chroma(is_deep, has_alpha))?;
            self.plane(&image, CHANNEL_INTERLEAVED, 3 + usize::from(has_alpha), is_deep)?
        };
        if self.is_left_in_limited_range(&raster) {
            widen_range(&mut raster);
        }
        if has_alpha && is_premultiplied != 0 {
            raster.divide_by_alpha();
        }
        Ok(raster)
    }

    fn decode(&self, colour_space: c_int, layout: c_int) -> Coded<Owned> {
        let (heif, handle) = (self.heif, self.handle.get());
        // SAFETY: the handle is alive, and gives an image that is ours to release.
        unsafe {
            let decode = |image| (heif.heif_decode_image)(handle, image, colour_space, layout, ptr::null());
            Owned::made(decode, heif.heif_image_release)
        }
    }

    /// A copy of one plane of a decoded `image`, which has `channels` samples for each pixel.
    fn plane(&self, image: &Owned, plane: c_int, channels: usize, is_deep: bool) -> Coded<Raster> {
        let heif = self.heif;
        // SAFETY: the image is alive. A plane has `stride` bytes for each row, and a row is read only if it fits in those.
        unsafe {
            let [width, height, depth] =
                [heif.heif_image_get_width, heif.heif_image_get_height, heif.heif_image_get_bits_per_pixel_range]
                    .map(|get| get(image.get(), plane));
            let depth = if is_deep { depth.clamp(9, 16) as u32 } else { 8 };
            let mut raster = Raster { size: checked_size(width, height)?, channels, depth, bytes: Vec::new() };
            let mut stride = 0;
            let start = (heif.heif_image_get_plane)(image.get(), plane, &raw mut stride);
            let (stride, row_bytes) = (stride.max(0) as usize, raster.row_bytes());
            if start.is_null() || stride < row_bytes {
                return Err("libheif gave no pixels".into());
            }
            raster.bytes.reserve_exact(row_bytes * raster.size.height);
            (0..raster.size.height)
                .for_each(|y| raster.bytes.extend(slice::from_raw_parts(start.add(y * stride), row_bytes)));
            Ok(raster)
        }
    }

    /// libheif makes RGB of a picture without chroma by copying its luma, whatever its range. A later version may not,
    /// so `rgb` is compared with the luma itself.
    fn is_left_in_limited_range(&self, rgb: &Raster) -> bool {
        let is_limited = |codes: Option<ColourCodes>| codes.is_some_and(|codes| codes.is_full_range == 0);
        let is_grey = |at| rgb.sample(at) == rgb.sample(at + 1) && rgb.sample(at) == rgb.sample(at + 2);
        if !is_limited(self.stated_codes()) || !rgb.pixel_starts().all(is_grey) {
            return false;
        }
        let Ok(image) = self.decode(UNDEFINED, UNDEFINED) else { return false };
        // SAFETY: the function is the one for an image.
        let codes = unsafe { self.codes_of(&image, self.heif.heif_image_get_nclx_color_profile) };
        is_limited(codes)
            && self.plane(&image, CHANNEL_LUMA, 1, rgb.depth > 8).is_ok_and(|luma| luma == rgb.picked([0]))
    }

    fn profile(&self) -> Option<Vec<u8>> {
        // SAFETY: the handle is alive, and the buffer has the size that libheif asks for.
        unsafe {
            let length = (self.heif.heif_image_handle_get_raw_color_profile_size)(self.handle.get());
            let mut profile = (length > 0).then(|| vec![0; length])?;
            (self.heif.heif_image_handle_get_raw_color_profile)(self.handle.get(), profile.as_mut_ptr())
                .check()
                .ok()?;
            Some(profile)
        }
    }

    /// The primaries and the transfer function.
    fn colour_codes(&self) -> Option<[u8; 2]> {
        let codes = self.stated_codes().map(|codes| [codes.primaries as u8, codes.transfer as u8]);
        codes.filter(|codes| !codes.contains(&UNSPECIFIED))
    }

    fn stated_codes(&self) -> Option<ColourCodes> {
        // SAFETY: the function is the one for a handle.
        unsafe { self.codes_of(&self.handle, self.heif.heif_image_handle_get_nclx_color_profile) }
    }

    /// # Safety
    /// `get` is libheif's function for the colour codes of this kind of `object`.
    unsafe fn codes_of(
        &self,
        object: &Owned,
        get: unsafe extern "C" fn(Object, *mut Object) -> Status,
    ) -> Option<ColourCodes> {
        // SAFETY: the object is alive, and gives a structure that starts like `ColourCodes` and is ours to free.
        unsafe {
            let codes = Owned::made(|codes| get(object.get(), codes), self.heif.heif_nclx_color_profile_free).ok()?;
            Some(*codes.get().cast::<ColourCodes>())
        }
    }

    fn metadata(&self) -> Metadata {
        let mut metadata = Metadata::default();
        // An EXIF block starts with the distance from there to its header.
        for block in self.blocks(c"Exif") {
            let exif =
                block.split_first_chunk().and_then(|(skip, rest)| rest.get(u32::from_be_bytes(*skip) as usize..));
            metadata.add_exif(exif.unwrap_or_default());
        }
        self.blocks(c"mime").for_each(|xmp| metadata.add_xmp(&xmp));
        // Phones repeat in EXIF the turn that libheif has already made.
        metadata.exif_orientation = Some(Orientation::UPRIGHT);
        metadata
    }

    fn blocks(&self, kind: &CStr) -> impl Iterator<Item = Vec<u8>> {
        let (heif, handle) = (self.heif, self.handle.get());
        let mut ids = [0; MAX_METADATA_BLOCKS];
        // SAFETY: the handle is alive, and the list has the room that is stated.
        let count = unsafe {
            (heif.heif_image_handle_get_list_of_metadata_block_IDs)(
                handle,
                kind.as_ptr(),
                ids.as_mut_ptr(),
                ids.len() as c_int,
            )
        };
        // SAFETY: the handle is alive while `self` is borrowed, and the buffer has the size that libheif asks for.
        ids.into_iter().take(count.max(0) as usize).filter_map(move |id| unsafe {
            let mut block = vec![0; (heif.heif_image_handle_get_metadata_size)(handle, id)];
            (heif.heif_image_handle_get_metadata)(handle, id, block.as_mut_ptr()).check().ok().map(|()| block)
        })
    }
}

fn checked_size(width: c_int, height: c_int) -> Coded<Size> {
    let size = Size::new(width.max(0) as usize, height.max(0) as usize);
    check_size(size.width, size.height)?;
    Ok(size)
}

/// In the limited range of 8 bits, black is 16 and white is 235.
fn widen_range(rgb: &mut Raster) {
    let [black, white] = [16_u16, 235].map(|level| level << (rgb.depth - 8));
    for index in rgb.pixel_starts().flat_map(|at| at..at + 3) {
        rgb.set_sample(index, rescaled(rgb.sample(index).clamp(black, white) - black, white - black, rgb.max_sample()));
    }
}
