//! HEIC and AVIF, through the system's libheif, which turns and crops a picture as its file says.

pub(crate) mod library;

use std::ffi::{CStr, c_int};
use std::{ptr, slice};

use kestrel_cv::geometry::Size;
use library::{CHANNEL_INTERLEAVED, COLOUR_SPACE_RGB, ColourCodes, Libheif, Owned, chroma};

use super::metadata::Metadata;
use super::orientation::Orientation;
use super::origin::{Coding, Origin};
use super::pages::{Page, Pages};
use super::raster::Raster;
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
        let size = |width: c_int, height: c_int| {
            let size = Size::new(width.max(0) as usize, height.max(0) as usize);
            check_size(size.width, size.height).map(|()| size)
        };
        // SAFETY: the handle and the image are alive. A plane has `stride` bytes for each row, and a row is read only if
        // it fits in those.
        unsafe {
            size((heif.heif_image_handle_get_width)(handle), (heif.heif_image_handle_get_height)(handle))?;
            let has_alpha = (heif.heif_image_handle_has_alpha_channel)(handle) != 0;
            let is_deep = (heif.heif_image_handle_get_luma_bits_per_pixel)(handle) > 8;
            let decode = |image| {
                (heif.heif_decode_image)(handle, image, COLOUR_SPACE_RGB, chroma(is_deep, has_alpha), ptr::null())
            };
            let image = Owned::made(decode, heif.heif_image_release)?;
            let [width, height, depth] =
                [heif.heif_image_get_width, heif.heif_image_get_height, heif.heif_image_get_bits_per_pixel_range]
                    .map(|get| get(image.get(), CHANNEL_INTERLEAVED));
            let depth = if is_deep { depth.clamp(9, 16) as u32 } else { 8 };
            let mut raster =
                Raster { size: size(width, height)?, channels: 3 + usize::from(has_alpha), depth, bytes: Vec::new() };
            let mut stride = 0;
            let plane = (heif.heif_image_get_plane)(image.get(), CHANNEL_INTERLEAVED, &raw mut stride);
            let (stride, row_bytes) = (stride.max(0) as usize, raster.row_bytes());
            if plane.is_null() || stride < row_bytes {
                return Err("libheif gave no pixels".into());
            }
            raster.bytes.reserve_exact(row_bytes * raster.size.height);
            (0..raster.size.height)
                .for_each(|y| raster.bytes.extend(slice::from_raw_parts(plane.add(y * stride), row_bytes)));
            if has_alpha && (heif.heif_image_handle_is_premultiplied_alpha)(handle) != 0 {
                raster.divide_by_alpha();
            }
            Ok(raster)
        }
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

    fn colour_codes(&self) -> Option<[u8; 2]> {
        // SAFETY: the handle is alive, and gives a structure that starts like `ColourCodes` and is ours to free.
        let codes = unsafe {
            let get = |codes| (self.heif.heif_image_handle_get_nclx_color_profile)(self.handle.get(), codes);
            let owned = Owned::made(get, self.heif.heif_nclx_color_profile_free).ok()?;
            let codes = &*owned.get().cast::<ColourCodes>();
            [codes.primaries as u8, codes.transfer as u8]
        };
        (!codes.contains(&UNSPECIFIED)).then_some(codes)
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
