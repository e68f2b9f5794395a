//! Choosing the quality of formats whose files do not say which one they were made with.

use super::sheet::Sheet;
use crate::decode::Coded;
use crate::decode::origin::Coding;

/// Sizes that count as the input's. Larger is better than smaller, since the picture is compressed a second time.
const NEAR_ENOUGH: std::ops::RangeInclusive<f64> = 0.9..=1.15;
const TRIES: usize = 5;
/// A picture that has been painted over compresses so well that any quality fits; this bounds the waste.
const HIGHEST: u8 = 98;

/// Encodes at the quality that was asked for. If none was and the input was lossy, it searches from `usual` for the
/// quality that gives the input's size.
pub(super) fn like_input(
    sheets: &[Sheet],
    asked: Option<u8>,
    usual: u8,
    encode: impl Fn(u8) -> Coded<Vec<u8>>,
) -> Coded<Vec<u8>> {
    let input_bytes = |sheet: &Sheet| match sheet.origin.coding {
        Coding::Lossy { bytes_per_pixel } | Coding::Tiff { bytes_per_pixel, is_lossy: true, .. } => {
            Some(bytes_per_pixel * sheet.raster.size.area() as f64)
        }
        _ => None,
    };
    let (None, Some(target)) = (asked, sheets.iter().map(input_bytes).sum::<Option<f64>>()) else {
        return encode(asked.unwrap_or(usual));
    };
    // Quality never falls below half the usual, however small the input was.
    let (mut low, mut high, mut quality) = (usual / 2, HIGHEST, usual);
    let mut bytes = encode(quality)?;
    for _ in 1..TRIES {
        match bytes.len() as f64 / target {
            ratio if NEAR_ENOUGH.contains(&ratio) || high - low < 2 => break,
            ..1.0 => low = quality,
            _ => high = quality,
        }
        quality = (low + high).div_ceil(2);
        bytes = encode(quality)?;
    }
    Ok(bytes)
}
