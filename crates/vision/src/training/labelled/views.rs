//! An object as a detector's window might frame it.

use crate::geometry::{Rect, Size};
use crate::hog::mirrored;
use crate::pixels::Image;
use crate::training::jitter::within;

/// The most by which a view departs from its label.
#[derive(Clone, Copy)]
pub(super) struct Jitter {
    /// In pixels of the view.
    pub shift: f64,
    /// As shares of its size: on both axes, and on one against the other.
    pub scale: f64,
    pub stretch: f64,
    pub degrees: f64,
}

/// Where a view's pixels lie in a photo.
#[derive(Clone, Copy)]
pub(super) struct View {
    centre: [f64; 2],
    /// The step in the photo for one pixel across the view, and for one down.
    steps: [[f64; 2]; 2],
}

impl View {
    /// Centred on `rect`, which gets the area of `object`. It is not stretched, since a detector cannot stretch either.
    pub fn of(rect: Rect, object: Size) -> Self {
        let scale = (rect.area() as f64 / object.area() as f64).sqrt();
        let middle = |start: i32, length: i32| f64::from(start) + f64::from(length - 1) / 2.0;
        Self { centre: [middle(rect.x, rect.width), middle(rect.y, rect.height)], steps: [[scale, 0.0], [0.0, scale]] }
    }

    pub fn mirrored(self) -> Self {
        Self { steps: [self.steps[0].map(|step| -step), self.steps[1]], ..self }
    }

    pub fn jittered(self, limits: Jitter, random: &mut fastrand::Rng) -> Self {
        let (sin, cos) = libm::sincos(within(limits.degrees, random).to_radians());
        let (scale, stretch) = (1.0 + within(limits.scale, random), 1.0 + within(limits.stretch, random));
        let turned = |[x, y]: [f64; 2], scale: f64| [scale * (cos * x - sin * y), scale * (sin * x + cos * y)];
        let centre = self.at([within(limits.shift, random), within(limits.shift, random)]);
        Self { centre, steps: [turned(self.steps[0], scale * stretch), turned(self.steps[1], scale / stretch)] }
    }

    /// The place in the photo that is this many of the view's pixels from its centre.
    fn at(&self, [across, down]: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| self.centre[axis] + across * self.steps[0][axis] + down * self.steps[1][axis])
    }

    /// Appends the view's pixels, in the photo's format. It has two taps on each axis, as a detector's levels have.
    pub fn draw(&self, photo: &Image, size: Size, pixels: &mut Vec<u8>) {
        let (channels, source) = (photo.format().channels(), photo.view());
        let off_centre = |index: usize, side: usize| index as f64 - (side as f64 - 1.0) / 2.0;
        let taps = |position: f64, side: usize| {
            // Truncating is rounding down only for positive numbers.
            const FAR: f64 = (1_u64 << 32) as f64;
            let fixed = ((position + FAR) * 256.0) as i64 - (FAR * 256.0) as i64;
            ([0, 1].map(|next| mirrored((fixed >> 8) + next, side)), (fixed & 255) as u32)
        };
        for (x, y) in (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y))) {
            let [x, y] = self.at([off_centre(x, size.width), off_centre(y, size.height)]);
            let ((columns, across), (rows, down)) = (taps(x, photo.width()), taps(y, photo.height()));
            let rows = rows.map(|row| source.row(row));
            for channel in 0..channels {
                let [above, below] = rows.map(|row| {
                    let [left, right] = columns.map(|column| u32::from(row[column * channels + channel]));
                    (256 - across) * left + across * right
                });
                pixels.push((((256 - down) * above + down * below + 32768) >> 16) as u8);
            }
        }
    }
}
