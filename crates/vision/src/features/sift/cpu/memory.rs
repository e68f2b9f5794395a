//! Memory for layers, which are far larger than any cache.

use crate::{Error, Result};

/// The first `length` values of `memory`, whatever they are. Fresh zeros cost nothing until they are written.
pub fn grown<T: bytemuck::Zeroable>(memory: &mut Vec<T>, length: usize) -> Result<&mut [T]> {
    if memory.len() < length {
        *memory = Vec::new();
        *memory = bytemuck::try_zeroed_vec(length).map_err(|()| {
            Error::InvalidInput(
                "there is not enough memory for SIFT: reduce the picture, or use the upscale none".into(),
            )
        })?;
        prefer_large_pages(memory);
    }
    Ok(&mut memory[..length])
}

/// Taking the layers' memory from the system a small page at a time would add a third to the first picture's time.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn prefer_large_pages<T>(memory: &mut [T]) {
    #[cfg(target_os = "linux")]
    {
        const LARGE_PAGE: usize = 2 << 20;
        const MADV_HUGEPAGE: i32 = 14;
        unsafe extern "C" {
            fn madvise(start: *mut u8, bytes: usize, advice: i32) -> i32;
        }
        let start = memory.as_mut_ptr().cast::<u8>();
        let skipped = start.addr().next_multiple_of(LARGE_PAGE) - start.addr();
        let bytes = size_of_val(memory).saturating_sub(skipped) / LARGE_PAGE * LARGE_PAGE;
        // SAFETY: the range lies within `memory`, and this advice changes none of its content.
        unsafe { madvise(start.wrapping_add(skipped), bytes, MADV_HUGEPAGE) };
    }
}
