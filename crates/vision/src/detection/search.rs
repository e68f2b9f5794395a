//! What detectors that slide a window over many scales ask of their options.

use crate::Result;
use crate::error::ensure;
use crate::geometry::Size;

/// Gives about 10,000 scales on the largest picture.
const MIN_SCALE_FACTOR: f64 = 1.001;

pub(crate) fn check_search(scale_factor: f64, min_size: Size, max_size: Option<Size>) -> Result<()> {
    ensure!(
        scale_factor.is_finite() && scale_factor > 1.0,
        InvalidOption,
        "the scale factor is {scale_factor}; it must be a finite number above 1"
    );
    ensure!(
        scale_factor >= MIN_SCALE_FACTOR,
        InvalidOption,
        "the scale factor {scale_factor} gives too many scales; the least is {MIN_SCALE_FACTOR}"
    );
    let max_size = max_size.unwrap_or(min_size);
    ensure!(
        min_size.fits_in(max_size),
        InvalidOption,
        "the minimum size {min_size} is above the maximum size {max_size}"
    );
    Ok(())
}
