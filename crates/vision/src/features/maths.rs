//! Arithmetic that `common.h` repeats operation for operation, so that every device gets the same bits.

use crate::runtime::simd::round;

/// The direction of `(x, y)` in degrees, from 0 up to 360, within 0.001.
#[inline(always)]
pub fn direction(x: f32, y: f32) -> f32 {
    let (across, down) = (x.abs(), y.abs());
    let slope = across.min(down) / across.max(down).max(1e-20);
    let square = slope * slope;
    // Abramowitz and Stegun's formula 4.4.49 for the arc tangent, in degrees.
    let angle =
        slope * (57.2881 + square * (-18.924_767 + square * (10.321_319 + square * (-4.877_762 + square * 1.193_763))));
    let angle = if down > across { 90.0 - angle } else { angle };
    let angle = if x < 0.0 { 180.0 - angle } else { angle };
    let angle = if y < 0.0 { 360.0 - angle } else { angle };
    if angle < 360.0 { angle } else { 0.0 }
}

/// The cosine and sine of an angle in degrees, within 0.00001.
pub fn unit_vector(degrees: f32) -> [f32; 2] {
    let quarter = round(degrees * (1.0 / 90.0));
    let rest = (degrees - 90.0 * quarter as f32) * 0.017_453_292;
    let square = rest * rest;
    let sine = rest * (1.0 + square * (-0.166_666_67 + square * (0.008_333_334 - square * 0.000_198_412_7)));
    let cosine = 1.0 + square * (-0.5 + square * (0.041_666_668 - square * 0.001_388_889));
    match quarter & 3 {
        0 => [cosine, sine],
        1 => [-sine, cosine],
        2 => [-cosine, -sine],
        _ => [sine, -cosine],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn polynomials_follow_the_true_functions_all_round() {
        for degrees in (0..3600).map(|tenths| tenths as f32 / 10.0) {
            let ((sine, cosine), [x, y]) = (libm::sincosf(degrees.to_radians()), unit_vector(degrees));
            assert!((x - cosine).abs().max((y - sine).abs()) < 1e-5, "{degrees}");
            assert!((direction(7.0 * cosine, 7.0 * sine) - degrees).abs() < 1e-3, "{degrees}");
        }
        assert_eq!([direction(0.0, 0.0), direction(1.0, -1e-12)], [0.0, 0.0]);
    }
}
