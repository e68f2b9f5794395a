//! The backgrounds at every scale, cut into numbered tiles of windows.

use bytemuck::{Pod, Zeroable};

use super::Backgrounds;
use super::backgrounds::Picture;
use crate::geometry::{Rect, Size};
use crate::runtime::simd::lanes_of;

/// A tile has up to this many columns and rows of windows, one pixel apart.
pub(super) const TILE_SIDE: usize = 32;
/// One pixel, in the fixed point of positions and steps.
const ONE: u64 = 1 << 16;
/// Tenths by which pictures are squeezed along each axis. A squeezed background is still a background, and a new one.
const SQUEEZES: [[u64; 2]; 3] = [[10, 10], [12, 10], [10, 12]];

/// A patch of a background, reduced with two taps on each axis as a detector reduces it.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct MiningTile {
    /// Where the picture starts among the backgrounds' pixels.
    start: u32,
    picture_width: u32,
    /// Where the first pixel is taken from.
    x: u32,
    y: u32,
    /// Wraps round to a negative step in a mirrored tile.
    step_x: u32,
    step_y: u32,
    /// Windows across and down.
    pub columns: u32,
    pub rows: u32,
}

impl MiningTile {
    /// The pixels that a whole tile of windows covers.
    pub fn largest(window: Size) -> Size {
        Size::new(window.width + TILE_SIDE - 1, window.height + TILE_SIDE - 1)
    }

    /// The only window of a picture of its size, which starts at pixel `start`.
    pub fn whole(start: usize, window: Size) -> Self {
        let (start, picture_width, step) = (start as u32, window.width as u32, ONE as u32);
        Self { start, picture_width, x: 0, y: 0, step_x: step, step_y: step, columns: 1, rows: 1 }
    }

    /// The tile whose only window is this one's window at `column` and `row`.
    pub fn window_at(self, column: u32, row: u32) -> Self {
        let (x, y) = (self.x.wrapping_add(column.wrapping_mul(self.step_x)), self.y + row * self.step_y);
        Self { x, y, columns: 1, rows: 1, ..self }
    }

    /// The part of the picture that this tile's windows cover.
    fn extent(&self, window: Size) -> Rect {
        let span = |first: u32, step: i64, pixels: usize| {
            let (last, half_step) = (i64::from(first) + step * (pixels as i64 - 1), step.abs() / 2);
            let ends = [last.min(first.into()) - half_step, last.max(first.into()) + half_step];
            // Positions are those of pixels' centres, which lie half a pixel inside their edges.
            let [start, end] = ends.map(|position| ((position + ONE as i64) >> 16) as i32);
            (start, end - start)
        };
        let (x, width) = span(self.x, (self.step_x as i32).into(), self.columns as usize + window.width - 1);
        let (y, height) = span(self.y, self.step_y.into(), self.rows as usize + window.height - 1);
        Rect::new(x, y, width, height)
    }

    /// Clears the bit of each window that shows a labelled object. `survivors` has a word for each row.
    pub fn drop_occupied(&self, backgrounds: &Backgrounds, window: Size, survivors: &mut [u32]) {
        let Some(occupied) = backgrounds.occupied.get(&self.start) else { return };
        let extent = self.extent(window);
        if occupied.boxes().all(|rect| rect.intersection(extent).is_none()) {
            return;
        }
        for (row, bits) in (0..).zip(survivors) {
            for column in lanes_of(*bits) {
                let is_clear = occupied.is_clear(self.window_at(column as u32, row).extent(window));
                *bits &= !(u32::from(!is_clear) << column);
            }
        }
    }

    /// Replaces `pixels` with the tile's, and returns their width. `blended` is scratch.
    #[inline(always)]
    pub fn draw(&self, backgrounds: &Backgrounds, window: Size, pixels: &mut Vec<u8>, blended: &mut Vec<u16>) -> usize {
        let (width, height) = (self.columns as usize + window.width - 1, self.rows as usize + window.height - 1);
        let last_x = self.x.wrapping_add(self.step_x.wrapping_mul(width as u32 - 1));
        let (left, right) = (self.x.min(last_x) >> 16, (self.x.max(last_x) >> 16) + 1);
        let (stride, span) = (self.picture_width as usize, (right.min(self.picture_width - 1) - left) as usize + 1);
        pixels.resize(width * height, 0);
        blended.resize(span + 1, 0);
        for (row, pixels) in pixels.chunks_exact_mut(width).enumerate() {
            let y = self.y + row as u32 * self.step_y;
            let (start, down) =
                (self.start as usize + (y >> 16) as usize * stride + left as usize, (y >> 8 & 255) as u16);
            let upper = &backgrounds.pixels[start..][..span];
            let lower = &backgrounds.pixels[start + usize::from(down != 0) * stride..][..span];
            for ((blended, &upper), &lower) in blended.iter_mut().zip(upper).zip(lower) {
                *blended = (256 - down) * u16::from(upper) + down * u16::from(lower);
            }
            let mut x = self.x - (left << 16);
            for pixel in pixels {
                let (pair, across) = (&blended[(x >> 16) as usize..][..2], x >> 8 & 255);
                *pixel = (((256 - across) * u32::from(pair[0]) + across * u32::from(pair[1]) + 32768) >> 16) as u8;
                x = x.wrapping_add(self.step_x);
            }
        }
        width
    }
}

/// A picture at one scale, squeeze and handedness.
#[derive(Clone, Copy)]
struct MiningLevel {
    steps: [u64; 2],
    mirrored: bool,
    /// Windows across and down.
    windows: [u64; 2],
}

impl MiningLevel {
    fn tiles(&self) -> u64 {
        self.windows.iter().map(|windows| windows.div_ceil(TILE_SIDE as u64)).product()
    }
}

/// Which versions of the pictures are scanned.
#[derive(Clone, Copy)]
pub(super) struct Variety {
    pub squeezed: bool,
    pub mirrored: bool,
}

/// All windows of some backgrounds.
pub(super) struct Tiling {
    window: Size,
    variety: Variety,
    /// Each picture, after the number of its first tile.
    pictures: Vec<(u64, Picture)>,
    pub tiles: u64,
    pub windows: u64,
}

impl Tiling {
    pub fn new(pictures: impl IntoIterator<Item = Picture>, window: Size, variety: Variety) -> Self {
        let mut tiling = Self { window, variety, pictures: Vec::new(), tiles: 0, windows: 0 };
        for picture in pictures {
            tiling.pictures.push((tiling.tiles, picture));
            for level in tiling.levels(picture.size) {
                tiling.tiles += level.tiles();
                tiling.windows += level.windows[0] * level.windows[1];
            }
        }
        tiling
    }

    /// The levels of a picture, largest first, each scale a tenth above the last.
    fn levels(&self, picture: Size) -> impl Iterator<Item = MiningLevel> + use<> {
        let Self { window, variety, .. } = *self;
        let windows = move |steps: [u64; 2]| {
            let along =
                |side: usize, window: usize, step: u64| (side as u64 * ONE / step + 1).saturating_sub(window as u64);
            [along(picture.width, window.width, steps[0]), along(picture.height, window.height, steps[1])]
        };
        let scales = std::iter::successors(Some(ONE), |scale| Some(scale * 11 / 10));
        let squeezes = &SQUEEZES[..if variety.squeezed { SQUEEZES.len() } else { 1 }];
        let hands = &[false, true][..1 + usize::from(variety.mirrored)];
        scales
            .take_while(move |&scale| !windows([scale; 2]).contains(&0))
            .flat_map(move |scale| squeezes.iter().map(move |squeeze| squeeze.map(|tenths| scale * tenths / 10)))
            .flat_map(move |steps| {
                hands.iter().map(move |&mirrored| MiningLevel { steps, mirrored, windows: windows(steps) })
            })
    }

    pub fn tile(&self, number: u64) -> MiningTile {
        let (mut first, picture) = self.pictures[self.pictures.partition_point(|(first, _)| *first <= number) - 1];
        let mut levels = self.levels(picture.size);
        let level = loop {
            let level = levels.next().expect("the number is below the count of tiles");
            if number < first + level.tiles() {
                break level;
            }
            first += level.tiles();
        };
        let (side, [step_x, step_y]) = (TILE_SIDE as u64, level.steps);
        let across = level.windows[0].div_ceil(side);
        let (column, row) = ((number - first) % across * side, (number - first) / across * side);
        let centre = |pixel: u64, step: u64| pixel * step + (step - ONE) / 2;
        let x = centre(column, step_x);
        MiningTile {
            start: picture.start,
            picture_width: picture.size.width as u32,
            x: if level.mirrored { (picture.size.width as u64 - 1) * ONE - x } else { x } as u32,
            y: centre(row, step_y) as u32,
            step_x: if level.mirrored { step_x.wrapping_neg() } else { step_x } as u32,
            step_y: step_y as u32,
            columns: side.min(level.windows[0] - column) as u32,
            rows: side.min(level.windows[1] - row) as u32,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pixels::PixelFormat;
    use crate::testing::noise;

    #[test]
    fn tiles_hold_every_window_and_a_crop_is_one_window() {
        let (window, mut backgrounds) = (Size::new(7, 5), Backgrounds::default());
        let pictures = [(7, 5), (6, 90), (71, 45), (65_535, 5)].map(|(w, h)| noise(w, h, PixelFormat::Grey, 1));
        pictures.iter().for_each(|picture| backgrounds.add(picture).unwrap());
        let tiling = Tiling::new(backgrounds.pictures.clone(), window, Variety { squeezed: true, mirrored: true });
        let drawn = |tile: MiningTile| {
            let mut pixels = Vec::new();
            tile.draw(&backgrounds, window, &mut pixels, &mut Vec::new());
            pixels
        };
        let mirrored: Vec<u8> = pictures[0].view().rows().flat_map(|row| row.iter().rev().copied()).collect();
        assert_eq!([drawn(tiling.tile(0)), drawn(tiling.tile(1))], [pictures[0].pixels(), &mirrored]);

        let mut windows = 0;
        for tile in (0..tiling.tiles).map(|number| tiling.tile(number)) {
            windows += u64::from(tile.columns * tile.rows);
            let (whole, last) = (drawn(tile), drawn(tile.window_at(tile.columns - 1, tile.rows - 1)));
            assert_eq!(whole[whole.len() - 7..], last[last.len() - 7..]);
        }
        assert_eq!(windows, tiling.windows);
    }

    #[test]
    fn no_window_of_a_labelled_object_is_left() {
        let (window, object, mut backgrounds) = (Size::new(8, 6), Rect::new(50, 10, 16, 12), Backgrounds::default());
        let mut photo = crate::pixels::Image::blank(90, 40, PixelFormat::Grey).unwrap();
        photo.pixels_mut().chunks_mut(90).skip(10).take(12).for_each(|row| row[50..66].fill(255));
        let occupied = crate::training::backgrounds::Occupied { objects: vec![], ignored: vec![object] };
        backgrounds.add_occupied(photo.view(), occupied).unwrap();
        let tiling = Tiling::new(backgrounds.pictures.clone(), window, Variety { squeezed: true, mirrored: true });
        let (mut pixels, mut brightest) = (Vec::new(), 0);
        for tile in (0..tiling.tiles).map(|number| tiling.tile(number)) {
            let mut survivors = vec![u32::MAX >> (32 - tile.columns); tile.rows as usize];
            tile.drop_occupied(&backgrounds, window, &mut survivors);
            for (row, column) in (0..).zip(survivors).flat_map(|(row, bits)| lanes_of(bits).map(move |it| (row, it))) {
                tile.window_at(column as u32, row).draw(&backgrounds, window, &mut pixels, &mut Vec::new());
                brightest =
                    brightest.max(pixels.iter().map(|&pixel| usize::from(pixel)).sum::<usize>() / window.area());
            }
        }
        // Windows that are half inside the object stay, and none that is much further in.
        assert!((120..160).contains(&brightest), "{brightest}");
    }
}
