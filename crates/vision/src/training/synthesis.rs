//! Many positives from one picture of a flat, rigid object, such as a logo or a sign.

use rayon::prelude::*;

use super::jitter::within;
use super::{Backgrounds, Positives};
use crate::error::ensure;
use crate::geometry::{Homography, Point, Rect, Size, extent};
use crate::pixels::{CpuGrey, ImageView, PixelFormat, fit};
use crate::{Error, Result};

/// Each pixel of a sample is the mean of this many points across and down.
const FINENESS: usize = 4;
/// The camera's distance, in lengths of the object's longer side.
const DISTANCE: f64 = 3.0;
/// A detector's scales and steps miss an object by this much, so samples leave up to this share of the window free.
const MAX_MARGIN: f64 = 0.12;
const LEAST_CONTRAST: f64 = 0.5;

/// How [`Positives::synthesize`] varies its picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Synthesis {
    /// How many samples to make.
    pub count: usize,
    /// The most that the object leans away from the camera about each axis, in degrees: 0 to 75.
    pub max_tilt: f64,
    /// The most that it turns within the picture, in degrees: 0 to 180.
    pub max_turn: f64,
    /// The most grey levels that are added or taken away.
    pub max_brightness: u8,
    /// Grey levels that count as transparent, as alpha always does.
    pub transparent: Option<std::ops::RangeInclusive<u8>>,
    /// Makes half of the samples light on dark where the picture is dark on light.
    pub invert: bool,
    /// Seeds the poses, lighting and backgrounds.
    pub seed: u64,
}

impl Default for Synthesis {
    fn default() -> Self {
        Self {
            count: 2000,
            max_tilt: 30.0,
            max_turn: 10.0,
            max_brightness: 40,
            transparent: None,
            invert: false,
            seed: 0,
        }
    }
}

/// The object at the fineness of the samples' points, with its grey already multiplied by its opacity.
struct Cutout {
    size: Size,
    grey: Vec<u8>,
    opacity: Vec<u8>,
    /// Points whose extremes in any direction are the object's.
    outline: Vec<Point>,
}

impl Positives {
    /// Adds views of `picture` in random poses and lighting, each over a random patch of `backgrounds`.
    pub fn synthesize<'a>(
        &mut self,
        picture: impl Into<ImageView<'a>>,
        backgrounds: &Backgrounds,
        options: &Synthesis,
    ) -> Result<()> {
        for (what, angle, most) in [("tilt", options.max_tilt, 75.0), ("turn", options.max_turn, 180.0)] {
            ensure!(
                (0.0..=most).contains(&angle),
                InvalidOption,
                "the {what} must be 0 to {most} degrees, not {angle}"
            );
        }
        ensure!(!backgrounds.is_empty(), InvalidInput, "there are no backgrounds to put the object on");
        self.check_room(options.count)?;
        let (window, mut seeds) = (self.window(), fastrand::Rng::with_seed(options.seed));
        let cutout = Cutout::new(picture.into(), window, options)?;
        let seeds: Vec<u64> = (0..options.count).map(|_| seeds.u64(..)).collect();
        let samples = seeds.into_par_iter().map(|seed| {
            let random = &mut fastrand::Rng::with_seed(seed);
            let mut pixels = random_patch(backgrounds, window, random)?;
            cutout.paint(&mut pixels, window, options, random)?;
            Ok(pixels)
        });
        self.pixels.extend(samples.collect::<Result<Vec<_>>>()?.concat());
        Ok(())
    }
}

fn random_patch(backgrounds: &Backgrounds, window: Size, random: &mut fastrand::Rng) -> Result<Vec<u8>> {
    let picture = backgrounds.view(backgrounds.pictures[random.u64(..backgrounds.len() as u64) as usize])?;
    let scale = random.u32(1..=4) as usize;
    let mut span = |window: usize, side: usize| {
        let length = side.min(window * scale) as i32;
        (random.i32(0..=side as i32 - length), length)
    };
    let ((x, width), (y, height)) = (span(window.width, picture.width()), span(window.height, picture.height()));
    Ok(fit(picture.crop(Rect::new(x, y, width, height)).unwrap_or(picture), window))
}

/// The corners of each row's run from its first visible pixel to its last.
fn row_ends(opacity: &[u8], width: usize) -> Vec<Point> {
    let rows = opacity.chunks(width).enumerate().filter_map(|(y, row)| {
        let (left, right) =
            (row.iter().position(|&opacity| opacity > 0)?, row.iter().rposition(|&opacity| opacity > 0)? + 1);
        Some([[left, y], [right, y], [left, y + 1], [right, y + 1]].map(|point| point.map(|along| along as f64)))
    });
    rows.flatten().collect()
}

impl Cutout {
    fn new(picture: ImageView, window: Size, options: &Synthesis) -> Result<Self> {
        let mut grey = CpuGrey::default().load(picture.into())?.to_image().into_pixels();
        let pixels = picture.rows().flat_map(|row| row.chunks(picture.format().channels()));
        let is_keyed = |grey: &u8| options.transparent.as_ref().is_some_and(|levels| levels.contains(grey));
        let opacity_of = |(pixel, grey): (&[u8], _)| if is_keyed(grey) { 0 } else { *pixel.get(3).unwrap_or(&255) };
        let opacity: Vec<u8> = pixels.zip(&grey).map(opacity_of).collect();
        let ends = row_ends(&opacity, picture.width());
        ensure!(!ends.is_empty(), InvalidInput, "the whole picture is transparent");
        for (grey, &opacity) in grey.iter_mut().zip(&opacity) {
            *grey = (u16::from(*grey) * u16::from(opacity) / 255) as u8;
        }
        let [[left, top], [right, bottom]] = extent(ends);
        let (first, width, height) =
            (top as usize * picture.width() + left as usize, (right - left) as usize, (bottom - top) as usize);
        let scale = FINENESS as f64 * (window.width as f64 / width as f64).min(window.height as f64 / height as f64);
        let side = |side: usize| (side as f64 * scale).ceil() as usize;
        let size = Size::new(side(width), side(height));
        let fitted = |plane: &[u8]| {
            ImageView::with_stride(width, height, PixelFormat::Grey, picture.width(), &plane[first..])
                .map(|view| fit(view, size))
        };
        let (grey, opacity) = (fitted(&grey)?, fitted(&opacity)?);
        Ok(Self { outline: row_ends(&opacity, size.width), size, grey, opacity })
    }

    /// A random pose in which the object nearly fills the window, as a map from the cutout to the window.
    fn pose(&self, window: Size, options: &Synthesis, random: &mut fastrand::Rng) -> Option<Homography> {
        let [(sin_x, cos_x), (sin_y, cos_y), (sin_z, cos_z)] = [options.max_tilt, options.max_tilt, options.max_turn]
            .map(|limit| libm::sincos(within(limit, random).to_radians()));
        let (width, height) = (self.size.width as f64, self.size.height as f64);
        let distance = DISTANCE * width.max(height);
        let centred = [[1.0, 0.0, -width / 2.0], [0.0, 1.0, -height / 2.0], [0.0, 0.0, 1.0]];
        let leaning =
            [[cos_y, sin_x * sin_y, 0.0], [0.0, cos_x, 0.0], [-sin_y / distance, sin_x * cos_y / distance, 1.0]];
        let turned = [[cos_z, -sin_z, 0.0], [sin_z, cos_z, 0.0], [0.0, 0.0, 1.0]];
        let view = Homography::new(centred)?.then(&Homography::new(leaning)?)?.then(&Homography::new(turned)?)?;

        let [low, high] = extent(self.outline.iter().map(|&point| view.apply(point)));
        let sides = [window.width as f64, window.height as f64];
        let filling = (sides[0] / (high[0] - low[0])).min(sides[1] / (high[1] - low[1]));
        let scale = filling * (1.0 - within(MAX_MARGIN, random).abs());
        let [x, y] = [0, 1].map(|axis| {
            sides[axis] * (0.5 + within(MAX_MARGIN / 3.0, random)) - scale * (low[axis] + high[axis]) / 2.0
        });
        view.then(&Homography::new([[scale, 0.0, x], [0.0, scale, y], [0.0, 0.0, 1.0]])?)
    }

    fn paint(&self, pixels: &mut [u8], window: Size, options: &Synthesis, random: &mut fastrand::Rng) -> Result<()> {
        let to_cutout = self.pose(window, options, random).and_then(|pose| pose.inverse());
        let to_cutout =
            to_cutout.ok_or_else(|| Error::InvalidInput("the object is too thin or faint to pose".into()))?;
        let sign = if options.invert && random.bool() { -1.0 } else { 1.0 };
        let contrast = sign * (1.0 - within(1.0 - LEAST_CONTRAST, random).abs());
        let black = 127.5 * (1.0 - contrast) + within(options.max_brightness.into(), random);
        let bounds = [self.size.width, self.size.height].map(|side| 0.0..side as f64);
        for (at, pixel) in pixels.iter_mut().enumerate() {
            let (mut grey, mut opacity) = (0.0, 0.0);
            for point in 0..FINENESS * FINENESS {
                let place = [(at % window.width, point % FINENESS), (at / window.width, point / FINENESS)];
                let [x, y] =
                    to_cutout.apply(place.map(|(whole, part)| whole as f64 + (part as f64 + 0.5) / FINENESS as f64));
                if bounds[0].contains(&x) && bounds[1].contains(&y) {
                    let source = y as usize * self.size.width + x as usize;
                    grey += f64::from(self.grey[source]) / (FINENESS * FINENESS) as f64;
                    opacity += f64::from(self.opacity[source]) / (255 * FINENESS * FINENESS) as f64;
                }
            }
            *pixel = (contrast * grey + black * opacity + f64::from(*pixel) * (1.0 - opacity) + 0.5) as u8;
        }
        Ok(())
    }
}
