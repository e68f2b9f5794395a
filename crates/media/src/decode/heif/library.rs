//! The part of libheif's C interface that is used, loaded from the system when it is first needed.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::{self, NonNull};
use std::sync::OnceLock;

use crate::decode::Coded;
use crate::decode::system::{self, system_library};

pub(crate) const COLOUR_SPACE_RGB: c_int = 1;
/// As a colour space or a layout, this leaves the choice to libheif.
pub(crate) const UNDEFINED: c_int = 99;
pub(crate) const CHANNEL_LUMA: c_int = 0;
pub(crate) const CHANNEL_INTERLEAVED: c_int = 10;
const ABSENT: &str = "HEIC and AVIF need libheif 1.12 or later: install it, such as with `apt install libheif1`, \
                      `dnf install libheif` or `brew install libheif`";
/// The code of an error that is about a missing codec, and of one about loading a plugin.
const LACKS_CODEC: [(c_int, c_int); 2] = [(4, 3000), (11, 6003)];
/// What libheif before 1.18 says of a recent iPhone's photo.
const NEEDS_UPGRADE: [&str; 2] = ["Too many auxiliary image references", "Metadata not correctly assigned"];

/// Any of libheif's objects, whose contents are private to it.
pub(crate) type Object = *mut c_void;

#[repr(C)]
#[must_use]
pub(crate) struct Status {
    code: c_int,
    subcode: c_int,
    message: *const c_char,
}

impl Status {
    pub const OK: Self = Self { code: 0, subcode: 0, message: c"Success".as_ptr() };

    /// Call this before the object that gave the status is used again: the message belongs to it.
    pub fn check(self) -> Coded<()> {
        if self.code == 0 {
            return Ok(());
        }
        // SAFETY: libheif documents that a message is always a C string.
        let message = unsafe { CStr::from_ptr(self.message) }.to_string_lossy();
        let advice = match LACKS_CODEC.contains(&(self.code, self.subcode)) {
            true => "; install its codecs, such as libheif-plugin-libde265 for HEIC and libheif-plugin-dav1d for AVIF",
            false if NEEDS_UPGRADE.iter().any(|it| message.contains(it)) => {
                "; photos from iOS 18 on need libheif 1.18 or later"
            }
            false => "",
        };
        Err(format!("libheif says: {}{advice}", message.trim_end()).into())
    }
}

/// The first fields of `heif_color_profile_nclx`, which only libheif allocates.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct ColourCodes {
    version: u8,
    pub primaries: c_int,
    pub transfer: c_int,
    matrix: c_int,
    pub is_full_range: u8,
}

/// The first fields of `heif_encoding_options`, which only libheif allocates. It has all of these from version 4 on.
#[repr(C)]
pub(crate) struct EncodingOptions {
    pub version: u8,
    flags: [u8; 3],
    pub colour_codes: Object,
    pub omits_colour_codes: u8,
}

#[repr(C)]
pub(crate) struct Writer {
    pub version: c_int,
    pub write: unsafe extern "C" fn(Object, *const u8, usize, *mut c_void) -> Status,
}

system_library! {
    /// libheif's functions, as `heif.h` declares them.
    Libheif {
        heif_get_version_number: fn() -> u32,
        heif_context_alloc: fn() -> Object,
        heif_context_free: fn(Object),
        heif_context_read_from_memory_without_copy: fn(Object, *const u8, usize, *const c_void) -> Status,
        heif_context_get_number_of_top_level_images: fn(Object) -> c_int,
        heif_context_get_list_of_top_level_image_IDs: fn(Object, *mut u32, c_int) -> c_int,
        heif_context_get_primary_image_ID: fn(Object, *mut u32) -> Status,
        heif_context_get_image_handle: fn(Object, u32, *mut Object) -> Status,
        heif_image_handle_release: fn(Object),
        heif_image_handle_get_width: fn(Object) -> c_int,
        heif_image_handle_get_height: fn(Object) -> c_int,
        heif_image_handle_has_alpha_channel: fn(Object) -> c_int,
        heif_image_handle_is_premultiplied_alpha: fn(Object) -> c_int,
        heif_image_handle_get_luma_bits_per_pixel: fn(Object) -> c_int,
        heif_image_handle_get_raw_color_profile_size: fn(Object) -> usize,
        heif_image_handle_get_raw_color_profile: fn(Object, *mut u8) -> Status,
        heif_image_handle_get_nclx_color_profile: fn(Object, *mut Object) -> Status,
        heif_image_handle_get_list_of_metadata_block_IDs: fn(Object, *const c_char, *mut u32, c_int) -> c_int,
        heif_image_handle_get_metadata_size: fn(Object, u32) -> usize,
        heif_image_handle_get_metadata: fn(Object, u32, *mut u8) -> Status,
        heif_nclx_color_profile_alloc: fn() -> Object,
        heif_nclx_color_profile_free: fn(Object),
        heif_decode_image: fn(Object, *mut Object, c_int, c_int, *const c_void) -> Status,
        heif_image_create: fn(c_int, c_int, c_int, c_int, *mut Object) -> Status,
        heif_image_release: fn(Object),
        heif_image_add_plane: fn(Object, c_int, c_int, c_int, c_int) -> Status,
        heif_image_get_width: fn(Object, c_int) -> c_int,
        heif_image_get_height: fn(Object, c_int) -> c_int,
        heif_image_get_bits_per_pixel_range: fn(Object, c_int) -> c_int,
        heif_image_get_plane: fn(Object, c_int, *mut c_int) -> *mut u8,
        heif_image_get_nclx_color_profile: fn(Object, *mut Object) -> Status,
        heif_image_set_raw_color_profile: fn(Object, *const c_char, *const u8, usize) -> Status,
        heif_image_set_nclx_color_profile: fn(Object, Object) -> Status,
        heif_have_encoder_for_format: fn(c_int) -> c_int,
        heif_context_get_encoder_for_format: fn(Object, c_int, *mut Object) -> Status,
        heif_encoder_release: fn(Object),
        heif_encoder_set_lossy_quality: fn(Object, c_int) -> Status,
        heif_encoder_set_parameter: fn(Object, *const c_char, *const c_char) -> Status,
        heif_encoding_options_alloc: fn() -> Object,
        heif_encoding_options_free: fn(Object),
        heif_context_encode_image: fn(Object, Object, Object, *const c_void, *mut Object) -> Status,
        heif_context_add_exif_metadata: fn(Object, Object, *const u8, c_int) -> Status,
        heif_context_add_XMP_metadata: fn(Object, Object, *const u8, c_int) -> Status,
        heif_context_write: fn(Object, *const Writer, *mut c_void) -> Status,
    }
}

impl Libheif {
    pub fn get() -> Coded<&'static Self> {
        static LOADED: OnceLock<Option<Libheif>> = OnceLock::new();
        let load = || {
            let library = system::open(&["libheif.so.1", "libheif.1.dylib", "heif.dll", "libheif.dll"])?;
            // SAFETY: this is the type of `heif_init`, which loads the codecs since version 1.13 and takes null.
            if let Ok(init) = unsafe { library.get::<unsafe extern "C" fn(*const c_void) -> Status>("heif_init") } {
                // SAFETY: as above. A codec that fails to load is reported when it is needed.
                let _ = unsafe { init(ptr::null()) };
            }
            Self::bind(library)
        };
        Ok(LOADED.get_or_init(load).as_ref().ok_or(ABSENT)?)
    }
}

/// The layout of interleaved pixels, by libheif's number for it. Deep samples are little-endian.
pub(crate) fn chroma(is_deep: bool, has_alpha: bool) -> c_int {
    (if is_deep { 14 } else { 10 }) + c_int::from(has_alpha)
}

/// An object that is released when it is dropped.
pub(crate) struct Owned {
    object: NonNull<c_void>,
    release: unsafe extern "C" fn(Object),
}

impl Owned {
    /// # Safety
    /// `object` is null, or is the caller's to give to `release`.
    pub unsafe fn new(object: Object, release: unsafe extern "C" fn(Object)) -> Coded<Self> {
        Ok(Self { object: NonNull::new(object).ok_or("libheif is out of memory")?, release })
    }

    /// # Safety
    /// If `make` succeeds, it has stored an object that is the caller's to give to `release`.
    pub unsafe fn made(make: impl FnOnce(*mut Object) -> Status, release: unsafe extern "C" fn(Object)) -> Coded<Self> {
        let mut object = ptr::null_mut();
        make(&raw mut object).check()?;
        // SAFETY: the caller's promise.
        unsafe { Self::new(object, release) }
    }

    pub fn get(&self) -> Object {
        self.object.as_ptr()
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: the object is ours, and `release` is the function for it.
        unsafe { (self.release)(self.get()) }
    }
}
