//! Two small functions that turn measurements into soft decisions.

/// Where between -1 and 1 the parabola through the values at -1, 0 and 1 is highest.
pub fn summit(back: f64, here: f64, forth: f64) -> f64 {
    let (slope, bend) = ((forth - back) / 2.0, 2.0 * here - back - forth);
    if slope == 0.0 { 0.0 } else { slope / bend.max(slope.abs()) }
}

/// Rises from 0 to 1 as `value` goes through `range`.
pub fn ramp(value: f64, range: std::ops::Range<f64>) -> f64 {
    ((value - range.start) / (range.end - range.start)).clamp(0.0, 1.0)
}
