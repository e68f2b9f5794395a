//! Where levels have to be turned into light: PQ video, and the constant-luminance matrix of BT.2020.

use std::sync::LazyLock;

use crate::pixels::{Image, PixelFormat};

/// The brightness in nits that HDR video gives to what is white on an ordinary screen (ITU-R BT.2408).
const REFERENCE_WHITE: f64 = 203.0;
/// Light above this share of white is compressed, to make room for highlights.
const KNEE: f64 = 0.5;
/// Linear BT.2020 to linear BT.709 (ITU-R BT.2407).
const TO_BT709: [[f32; 3]; 3] = [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]];
const SCREEN_STEPS: usize = 1 << 14;

/// The share of an ordinary screen's white that shows each level of PQ (SMPTE ST 2084).
static LIGHT_OF_PQ: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|level| {
        let root = libm::pow(level as f64 / 255.0, 1.0 / 78.84375);
        let ratio = (root - 0.8359375).max(0.0) / (18.8515625 - 18.6875 * root);
        let light = 10_000.0 * libm::pow(ratio, 1.0 / 0.1593017578125) / REFERENCE_WHITE;
        let excess = (light - KNEE).max(0.0);
        (light - excess + (1.0 - KNEE) * excess / (excess + 1.0 - KNEE)) as f32
    })
});

/// The level that gives each step of light on an ordinary screen.
static SCREEN_LEVELS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let level = |step| (255.0 * libm::pow(step as f64 / SCREEN_STEPS as f64, 1.0 / 2.4)).round() as u8;
    (0..=SCREEN_STEPS).map(level).collect()
});

/// Turns a picture from HDR10 video (PQ levels, BT.2020 colours) into what an ordinary screen shows of it.
pub fn tone_map(picture: &mut Image) {
    let (lights, levels, format) = (&*LIGHT_OF_PQ, &SCREEN_LEVELS[..], picture.format());
    let level = |light: f32| levels[((light * SCREEN_STEPS as f32 + 0.5) as usize).min(SCREEN_STEPS)];
    if format == PixelFormat::Grey {
        let table = lights.map(level);
        return picture.pixels_mut().iter_mut().for_each(|pixel| *pixel = table[usize::from(*pixel)]);
    }
    for pixel in picture.pixels_mut().chunks_exact_mut(format.channels()) {
        let [red, green, blue] = format.rgb_offsets().map(|offset| lights[usize::from(pixel[offset])]);
        for (offset, shares) in format.rgb_offsets().into_iter().zip(TO_BT709) {
            pixel[offset] = level(shares[0] * red + shares[1] * green + shares[2] * blue);
        }
    }
}

/// What negative and positive chroma are multiplied by under constant luminance: blue's, and then red's.
pub(super) const CHROMA_REACH: [[f64; 2]; 2] = [[1.9404, 1.5816], [1.7184, 0.9936]];

/// The light of an 8-bit BT.2020 level, where white is 2^18. The cubic is within a fifth of a level of the standard's
/// curve, and gives the same integers in `decode.cl`.
fn light(level: i32) -> i32 {
    (if level < 21 { 14_621 * level } else { 100_514 + level * (5652 + level * (205_386 + level * 136) / 1024) }) >> 6
}

/// The level whose light is nearest.
fn level_of(wanted: i32) -> i32 {
    let step = |level: i32, bit: i32| {
        let next = level + (1 << bit);
        if light(next - 1) + light(next) <= 2 * wanted { next } else { level }
    };
    (0..8).rev().fold(0, step)
}

/// The level of green, from those of constant luminance, red and blue.
pub(super) fn green_of(luminance: i32, red: i32, blue: i32) -> i32 {
    level_of((4096 * light(luminance) - 1076 * light(red) - 243 * light(blue)) / 2777)
}

/// The level of constant luminance.
pub(super) fn luminance_of(red: i32, green: i32, blue: i32) -> i32 {
    level_of((1076 * light(red) + 2777 * light(green) + 243 * light(blue)) / 4096)
}
