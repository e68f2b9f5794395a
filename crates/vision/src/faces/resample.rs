//! Cutting a turned and scaled window out of a picture.

use crate::geometry::Size;
use crate::pixels::{ImageView, PixelFormat};

/// The most taps along one side of an output pixel, which bounds the time for a huge picture.
const MAX_TAPS: usize = 32;

/// A rectangle in a picture whose first pixel covers 0 to 1 on both axes.
#[derive(Clone, Copy, Debug)]
pub(super) struct TurnedRect {
    pub centre: [f32; 2],
    pub sides: [f32; 2],
    /// The unit vector along its rows.
    pub across: [f32; 2],
}

impl TurnedRect {
    pub fn whole(size: Size) -> Self {
        let sides = [size.width as f32, size.height as f32];
        Self { centre: sides.map(|side| side / 2.0), sides, across: [1.0, 0.0] }
    }

    /// The point that lies `right` and `down` of the centre, along the window's own axes.
    pub fn point(&self, right: f32, down: f32) -> [f32; 2] {
        let [cos, sin] = self.across;
        [self.centre[0] + right * cos - down * sin, self.centre[1] + right * sin + down * cos]
    }

    /// Fills `output`, of `size`, with the mean of `grey` under each pixel. The picture's edge repeats outwards.
    pub fn cut(&self, grey: ImageView, size: Size, output: &mut [u8]) {
        let counts = [size.width, size.height];
        // A tap for each pixel of the source, so that a reduction does not alias.
        let taps = [0, 1].map(|axis| ((self.sides[axis] / counts[axis] as f32 + 0.9) as usize).clamp(1, MAX_TAPS));
        let steps = [0, 1].map(|axis| self.sides[axis] / (counts[axis] * taps[axis]) as f32);
        let offset = |axis: usize, tap: usize| (tap as f32 + 0.5) * steps[axis] - self.sides[axis] / 2.0;
        for (y, row) in output.chunks_mut(size.width).enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                let mut sum = 0.0;
                for down in y * taps[1]..(y + 1) * taps[1] {
                    for right in x * taps[0]..(x + 1) * taps[0] {
                        sum += f64::from(interpolate(grey, self.point(offset(0, right), offset(1, down))));
                    }
                }
                *pixel = (sum / (taps[0] * taps[1]) as f64 + 0.5) as u8;
            }
        }
    }
}

fn interpolate(grey: ImageView, [x, y]: [f32; 2]) -> f32 {
    let neighbours = |position: f32, side: usize| {
        let position = (position - 0.5).clamp(0.0, (side - 1) as f32);
        let first = position as u32;
        (first as usize, (first as usize + 1).min(side - 1), position - first as f32)
    };
    let ((left, right, across), (top, bottom, down)) = (neighbours(x, grey.width()), neighbours(y, grey.height()));
    let blend = |row: &[u8]| f32::from(row[left]) + across * (f32::from(row[right]) - f32::from(row[left]));
    let (upper, lower) = (blend(grey.row(top)), blend(grey.row(bottom)));
    upper + down * (lower - upper)
}

/// Views a gallery's picture.
pub(super) fn view(size: Size, pixels: &[u8]) -> ImageView<'_> {
    ImageView::new(size.width, size.height, PixelFormat::Grey, pixels).expect("a gallery's pictures are whole")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_average_and_turn() {
        let (pixels, mut output) = ([0, 10, 100, 110, 20, 30, 120, 130], [0; 2]);
        let picture = view(Size::new(4, 2), &pixels);
        TurnedRect::whole(picture.size()).cut(picture, Size::new(2, 1), &mut output);
        assert_eq!(output, [15, 115]);
        let downwards = TurnedRect { centre: [2.5, 1.0], sides: [2.0, 1.0], across: [0.0, 1.0] };
        downwards.cut(picture, Size::new(2, 1), &mut output);
        assert_eq!(output, [100, 120]);
    }
}
