//! Painting over boxes, on the samples of any planes and depth. No sample outside a box changes.

use kestrel_cv::geometry::{Rect, Size};
use kestrel_cv::pixels::{Channel, FrameFormat, Image};

use super::style::{Redaction, RedactionStyle};
use crate::Picture;

/// The blocks along each side of a pixelated box.
const BLOCKS: usize = 6;
/// A blurred box is painted from this many patches along each of its sides.
const PATCHES: i32 = 6;
/// A patch is averaged over at most this many samples each way.
const PATCH_SAMPLES: usize = 8;
/// A blur is worked out at this many points along each side, and interpolated between them.
const KNOTS: usize = 13;

/// A picture that a [`Redaction`] can paint on.
pub trait Paintable {
    /// Its size and format, and its bytes.
    fn samples(&mut self) -> (Size, FrameFormat, &mut [u8]);
}

impl Paintable for Image {
    fn samples(&mut self) -> (Size, FrameFormat, &mut [u8]) {
        (self.size(), self.format().into(), self.pixels_mut())
    }
}

impl Paintable for Picture {
    fn samples(&mut self) -> (Size, FrameFormat, &mut [u8]) {
        (self.size(), self.frame().format(), self.bytes_mut())
    }
}

impl Redaction {
    /// Hides `boxes`, with their margins, in `image`.
    pub fn apply(&self, image: &mut impl Paintable, boxes: &[Rect]) {
        paint(image, &Vec::from_iter(boxes.iter().map(|rect| rect.with_margin(self.margin.max(0.0)))), self.style);
    }
}

fn paint(picture: &mut impl Paintable, boxes: &[Rect], style: RedactionStyle) {
    if boxes.is_empty() {
        return;
    }
    let (size, format, bytes) = picture.samples();
    let mut boxes: Vec<Rect> = boxes.iter().filter_map(|rect| rect.clipped_to(size)).collect();
    // A box within a larger one would show as a patch of another colour.
    boxes.sort_by_key(|rect| rect.area());
    for (index, channel) in format.channels(size).into_iter().enumerate() {
        let boxes: Vec<Rect> = boxes.iter().map(|&rect| touched_samples(rect, channel)).collect();
        let (black, grey) = plain_levels(format, index);
        let mut plane = Plane { bytes, channel, size: channel.size(size), is_deep: format.depth > 8 };
        for &rect in &boxes {
            match style {
                RedactionStyle::Fill => plane.fill_rows(rect, |_, row| row.fill(black)),
                RedactionStyle::Pixelate => plane.pixelate(rect),
                RedactionStyle::Blur => plane.blend_surroundings(rect, &boxes, grey),
            }
        }
    }
}

/// The samples of `channel` that any pixel of `rect` has a share in.
fn touched_samples(rect: Rect, Channel { shifts: [across, down], .. }: Channel) -> Rect {
    let (x, y) = (rect.x >> across, rect.y >> down);
    Rect::new(x, y, ((rect.right() - 1) >> across) + 1 - x, ((rect.bottom() - 1) >> down) + 1 - y)
}

/// The samples of opaque black and of opaque grey, in the channel numbered `index`.
fn plain_levels(format: FrameFormat, index: usize) -> (f32, f32) {
    let grey = if index == 3 { format.max_sample() } else { 128 << (format.depth - 8) };
    (format.black(index).into(), grey.into())
}

/// One channel of a picture.
struct Plane<'a> {
    bytes: &'a mut [u8],
    channel: Channel,
    size: Size,
    is_deep: bool,
}

impl Plane<'_> {
    fn sample(&self, x: i32, y: i32) -> f32 {
        let index = self.channel.index(x as usize, y as usize);
        if self.is_deep { u16::from_le_bytes(self.bytes.as_chunks().0[index]).into() } else { self.bytes[index].into() }
    }

    /// Sets each row of `rect` to the levels that `levels` gives for its number.
    fn fill_rows(&mut self, rect: Rect, mut levels: impl FnMut(usize, &mut [f32])) {
        let (mut row, step) = (vec![0.0; rect.width as usize], self.channel.column_step as usize);
        for y in 0..rect.height as usize {
            levels(y, &mut row);
            let start = self.channel.index(rect.x as usize, rect.y as usize + y);
            if self.is_deep {
                let samples = self.bytes.as_chunks_mut().0[start..].iter_mut().step_by(step);
                samples.zip(&row).for_each(|(sample, level)| *sample = ((level + 0.5) as u16).to_le_bytes());
            } else {
                let samples = &mut self.bytes[start..=start + (row.len() - 1) * step];
                samples.chunks_mut(step).zip(&row).for_each(|(sample, level)| sample[0] = (level + 0.5) as i32 as u8);
            }
        }
    }

    fn pixelate(&mut self, rect: Rect) {
        let (width, height) = (rect.width as usize, rect.height as usize);
        // Blocks of a pixel or two would leave a small box as it was.
        let [across, down] = self.channel.shifts;
        let count = BLOCKS.min((width << across).min(height << down) / 4).max(1);
        let columns: Vec<_> = (0..width).map(|x| x * count / width).collect();
        let mut sums = vec![(0.0, 0.0); count * count];
        for y in 0..height {
            for (x, column) in (rect.x..).zip(&columns) {
                let (sum, samples) = &mut sums[y * count / height * count + column];
                *sum += f64::from(self.sample(x, rect.y + y as i32));
                *samples += 1.0;
            }
        }
        let means: Vec<f32> = sums.iter().map(|(sum, samples)| (sum / samples) as f32).collect();
        self.fill_rows(rect, |y, row| {
            row.iter_mut()
                .zip(&columns)
                .for_each(|(level, column)| *level = means[y * count / height * count + column]);
        });
    }

    /// Paints `rect` with a smooth blend of what is around it. No sample in any of the `hidden` boxes is read.
    fn blend_surroundings(&mut self, rect: Rect, hidden: &[Rect], grey: f32) {
        // In a crowd the nearest ring may be all hidden, so wider ones are tried.
        let longest = self.size.width.max(self.size.height) as i32;
        let first = (rect.width.min(rect.height) / 8).max(2);
        let thicknesses = std::iter::successors(Some(first), |&it| (it < longest).then_some(it * 4));
        let mut rings = thicknesses.map(|thickness| self.ring(rect, thickness, hidden));
        let patches = rings.find(|patches| !patches.is_empty()).unwrap_or_else(|| vec![([0.0; 2], grey)]);

        let last = (KNOTS - 1) as f32;
        let knot = |column: usize, row: usize| {
            let [x, y] = [column as f32 / last * rect.width as f32, row as f32 / last * rect.height as f32];
            let (sum, total) = patches.iter().fold((0.0, 0.0), |(sum, total), &([patch_x, patch_y], level)| {
                let squared = (patch_x - x).powi(2) + (patch_y - y).powi(2) + 1.0;
                let weight = 1.0 / (squared * squared.sqrt());
                (sum + weight * level, total + weight)
            });
            sum / total
        };
        let knots: [[f32; KNOTS]; KNOTS] = std::array::from_fn(|row| std::array::from_fn(|column| knot(column, row)));
        let between = |at: usize, length: i32| {
            let position = (at as f32 + 0.5) / length as f32 * last;
            ((position as usize).min(KNOTS - 2), position.fract())
        };
        let columns: Vec<_> = (0..rect.width as usize).map(|x| between(x, rect.width)).collect();
        self.fill_rows(rect, |y, row| {
            let (above, share) = between(y, rect.height);
            let line: [f32; KNOTS] = std::array::from_fn(|x| mix(knots[above][x], knots[above + 1][x], share));
            row.iter_mut()
                .zip(&columns)
                .for_each(|(level, &(left, share))| *level = mix(line[left], line[left + 1], share));
        });
    }

    /// The visible patches around `rect`: the centre of each, from the box's corner, and its mean.
    fn ring(&self, rect: Rect, thickness: i32, hidden: &[Rect]) -> Vec<([f32; 2], f32)> {
        let outer = rect.grown(thickness, thickness);
        let hidden: Vec<Rect> = hidden.iter().filter_map(|other| other.intersection(outer)).collect();
        let patches = (0..PATCHES).flat_map(|index| {
            let part = |start: i32, length: i32| {
                let [from, to] = [index, index + 1].map(|edge| start + length * edge / PATCHES);
                (from, to - from)
            };
            let ((x, width), (y, height)) = (part(rect.x, rect.width), part(rect.y, rect.height));
            let above_and_below = [outer.y, rect.bottom()].map(|y| Rect::new(x, y, width, thickness));
            above_and_below.into_iter().chain([outer.x, rect.right()].map(|x| Rect::new(x, y, thickness, height)))
        });
        let mean = |patch: Rect| {
            let along =
                |start: i32, length: i32| (start..start + length).step_by((length as usize).div_ceil(PATCH_SAMPLES));
            let places = along(patch.y, patch.height).flat_map(|y| along(patch.x, patch.width).map(move |x| (x, y)));
            let visible = places.filter(|&(x, y)| !hidden.iter().any(|other| other.contains(x, y)));
            let (sum, count) = visible.fold((0.0, 0.0), |(sum, count), (x, y)| (sum + self.sample(x, y), count + 1.0));
            let centre = [2 * (patch.x - rect.x) + patch.width, 2 * (patch.y - rect.y) + patch.height];
            (count > 0.0).then(|| (centre.map(|twice| twice as f32 / 2.0), sum / count))
        };
        patches.filter_map(|patch| patch.clipped_to(self.size)).filter_map(mean).collect()
    }
}

fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}
