//! Smooth lines, shapes and text on a picture.

mod text;
mod warp;

use kestrel_cv::features::Keypoint;
use kestrel_cv::geometry::{Point, Rect};
use kestrel_cv::pixels::{Image, ImageView, PixelFormat};
pub use warp::FrameWarper;

use crate::Result;
use crate::picture::to_rgb;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

#[allow(missing_docs)]
impl Colour {
    pub const BLACK: Self = Self([0, 0, 0]);
    pub const WHITE: Self = Self([255, 255, 255]);
    pub const GREY: Self = Self([150, 150, 150]);
    pub const GREEN: Self = Self([40, 230, 90]);
    pub const YELLOW: Self = Self([255, 210, 30]);
    pub const BLUE: Self = Self([60, 160, 255]);
    pub const RED: Self = Self([255, 70, 60]);

    /// One of a cycle of bright colours that are easy to tell apart.
    pub const fn nth(index: usize) -> Self {
        let (pink, cyan, orange, violet) = ([255, 110, 220], [40, 230, 230], [255, 140, 30], [170, 130, 255]);
        Self([Self::GREEN.0, Self::YELLOW.0, Self::BLUE.0, Self::RED.0, pink, cyan, orange, violet][index % 8])
    }
}

/// Draws on a picture. `(0, 0)` is the centre of the top-left pixel, and what falls outside is left out.
#[derive(Debug)]
pub struct Canvas<'a> {
    image: &'a mut Image,
    /// The width of lines in pixels, which at first suits the picture's size.
    pub line_width: f64,
    /// The height of a line of text in pixels, which at first suits the picture's size.
    pub text_size: f64,
}

impl<'a> Canvas<'a> {
    /// Draws on `image`, which becomes RGB if it is grey.
    pub fn new(image: &'a mut Image) -> Self {
        if image.format() == PixelFormat::Grey {
            *image = to_rgb(image.view());
        }
        let side = (image.size().area() as f64).sqrt();
        Self { image, line_width: (side / 500.0).round().max(2.0), text_size: (side / 55.0).round().max(14.0) }
    }

    /// Paints a box, at an opacity from 0 to 1.
    pub fn fill(&mut self, rect: Rect, colour: Colour, opacity: f64) {
        let Some(rect) = rect.clipped_to(self.image.size()) else { return };
        for y in rect.y..rect.bottom() {
            (rect.x..rect.right()).for_each(|x| self.blend(x, y, colour, opacity));
        }
    }

    /// Outlines a box.
    pub fn rect(&mut self, rect: Rect, colour: Colour) {
        let line = (self.line_width.round() as i32).max(1);
        let outer @ Rect { x, y, width, height } = rect.grown(line / 2, line / 2);
        let (right, bottom) = (outer.right().saturating_sub(line), outer.bottom().saturating_sub(line));
        for side in [[x, y, width, line], [x, bottom, width, line], [x, y, line, height], [right, y, line, height]] {
            self.fill(Rect::new(side[0], side[1], side[2], side[3]), colour, 1.0);
        }
    }

    /// Draws a line with round ends.
    pub fn line(&mut self, from: Point, to: Point, colour: Colour) {
        let ([x0, y0], [x1, y1]) = (from, to);
        let (dx, dy, reach) = (x1 - x0, y1 - y0, self.line_width / 2.0 + 0.5);
        let length_squared = (dx * dx + dy * dy).max(1e-12);
        if !length_squared.is_finite() || !(dx + dy).is_finite() {
            return;
        }
        for y in span(y0.min(y1) - reach, y0.max(y1) + reach, self.image.height()) {
            // Only the part of the line within reach of this row can touch it.
            let [a, b] = [-reach, reach].map(|side| match dy.abs() < 1e-9 {
                true => x0 + dx * f64::from(side > 0.0),
                false => x0 + dx * ((f64::from(y) + side - y0) / dy).clamp(0.0, 1.0),
            });
            for x in span(a.min(b) - reach, a.max(b) + reach, self.image.width()) {
                let (px, py) = (f64::from(x) - x0, f64::from(y) - y0);
                let along = ((px * dx + py * dy) / length_squared).clamp(0.0, 1.0);
                self.blend(x, y, colour, reach - length(px - along * dx, py - along * dy));
            }
        }
    }

    /// Outlines a closed polygon.
    pub fn polygon(&mut self, corners: &[Point], colour: Colour) {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line(from, to, colour);
        }
    }

    /// Outlines a circle.
    pub fn circle(&mut self, centre: Point, radius: f64, colour: Colour) {
        self.ring(centre, radius - self.line_width / 2.0, radius + self.line_width / 2.0, colour);
    }

    /// Outlines a circle of the keypoint's size, with a radius at its angle.
    pub fn keypoint(&mut self, keypoint: &Keypoint, colour: Colour) {
        let [x, y, radius, angle] = [keypoint.x, keypoint.y, keypoint.size / 2.0, keypoint.angle].map(f64::from);
        self.circle([x, y], radius, colour);
        if angle >= 0.0 {
            let (sine, cosine) = angle.to_radians().sin_cos();
            self.line([x, y], [x + radius * cosine, y + radius * sine], colour);
        }
    }

    /// Dots on the landmarks of the face in `rect`.
    pub fn landmarks(&mut self, rect: Rect, points: impl IntoIterator<Item = Point>) {
        let radius = (f64::from(rect.width) / 40.0).clamp(1.0, 2.0 * self.line_width);
        points.into_iter().for_each(|point| self.disc(point, radius, Colour::YELLOW));
    }

    /// Paints a filled circle.
    pub fn disc(&mut self, centre: Point, radius: f64, colour: Colour) {
        self.ring(centre, -1.0, radius, colour);
    }

    fn ring(&mut self, [cx, cy]: Point, inner: f64, outer: f64, colour: Colour) {
        let (inner, outer) = (inner - 0.5, outer + 0.5);
        for y in span(cy - outer, cy + outer, self.image.height()) {
            let dy = f64::from(y) - cy;
            let [near, far] = [inner.max(0.0), outer].map(|radius| (radius * radius - dy * dy).max(0.0).sqrt());
            let left = span(cx - far, cx - near, self.image.width());
            let right = span(cx + near, cx + far, self.image.width());
            for x in left.clone().chain(right.filter(|x| !left.contains(x))) {
                let distance = length(f64::from(x) - cx, dy);
                self.blend(x, y, colour, (outer - distance).min(distance - inner));
            }
        }
    }

    fn blend(&mut self, x: i32, y: i32, colour: Colour, coverage: f64) {
        let (size, format) = (self.image.size(), self.image.format());
        let weight = (coverage.clamp(0.0, 1.0) * 256.0) as u32;
        if weight == 0 || x as usize >= size.width || y as usize >= size.height {
            return;
        }
        let channels = format.channels();
        let pixel = &mut self.image.pixels_mut()[(y as usize * size.width + x as usize) * channels..][..channels];
        let targets = format.rgb_offsets().into_iter().zip(colour.0).chain([(3, 255)]);
        for (offset, target) in targets.take(channels) {
            pixel[offset] = ((u32::from(pixel[offset]) * (256 - weight) + u32::from(target) * weight + 128) >> 8) as u8;
        }
    }
}

/// An RGB picture with `left` at `(0, 0)` and `right` at `(left.width(), 0)`, on black.
pub fn side_by_side(left: ImageView, right: ImageView) -> Result<Image> {
    let width = left.width() + right.width();
    let mut both = Image::blank(width, left.height().max(right.height()), PixelFormat::Rgb)?;
    for (view, x) in [(left, 0), (right, left.width())] {
        for (to, from) in both.pixels_mut().chunks_mut(3 * width).zip(to_rgb(view).view().rows()) {
            to[3 * x..][..from.len()].copy_from_slice(from);
        }
    }
    Ok(both)
}

/// The pixels from `from` to `to` that lie in `0..count`.
fn span(from: f64, to: f64, count: usize) -> std::ops::Range<i32> {
    (from.ceil() as i32).max(0)..((to.floor() + 1.0) as i32).min(count as i32)
}

fn length(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}
