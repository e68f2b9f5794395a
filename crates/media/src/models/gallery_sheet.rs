//! A sheet of all that is enrolled, on which a wrong face or a wrong name is seen at a glance.

use image::{GrayImage, imageops};
use kestrel_cv::faces::Gallery;
use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::{Image, PixelFormat};

use crate::{Canvas, Colour, Result};

const MAX_PICTURES: usize = 10_000;
/// A picture's longer side, and what it is on a sheet of more than [`MANY_PICTURES`].
const SIDES: [usize; 2] = [112, 56];
const MANY_PICTURES: usize = 1000;
const MIN_COLUMNS: usize = 10;
const GAP: usize = 4;
/// The height of the band that has the names.
const BAND: usize = 18;
const BAND_COLOURS: [Colour; 2] = [Colour::YELLOW, Colour::BLUE];

/// Every picture of a gallery, as it is compared, over its person's name. There may be up to 10,000.
pub fn draw_gallery(gallery: &Gallery) -> Result<Image> {
    let (count, size) = (gallery.len(), gallery.size());
    if count > MAX_PICTURES {
        let cause = format!("a sheet shows at most {MAX_PICTURES} pictures, and the gallery has {count}");
        return Err(kestrel_cv::Error::InvalidInput(cause).into());
    }
    let side = SIDES[usize::from(count > MANY_PICTURES)];
    let [width, height] = [size.width, size.height].map(|it| (it * side).div_ceil(size.width.max(size.height)));
    let (columns, step) = (count.isqrt().max(MIN_COLUMNS).min(count.max(1)), [width + GAP, height + BAND + GAP]);
    let corner = |index: usize| [GAP + index % columns * step[0], GAP + index / columns * step[1]];

    let sides = [columns * step[0], count.div_ceil(columns).max(1) * step[1]].map(|side| side + GAP);
    let mut sheet = GrayImage::from_pixel(sides[0] as u32, sides[1] as u32, [32].into());
    for (index, picture) in gallery.people().flat_map(|(name, _)| gallery.pictures(name)).enumerate() {
        let picture = GrayImage::from_raw(size.width as u32, size.height as u32, picture.to_image().into_pixels());
        let picture = picture.expect("a gallery's pictures are grey");
        let enlarged = imageops::resize(&picture, width as u32, height as u32, imageops::FilterType::CatmullRom);
        let [x, y] = corner(index);
        imageops::replace(&mut sheet, &enlarged, x as i64, y as i64);
    }
    let colours = sheet.iter().flat_map(|&level| [level; 3]).collect();
    let mut sheet = Image::new(sides[0], sides[1], PixelFormat::Rgb, colours)?;

    let (mut canvas, mut index) = (Canvas::new(&mut sheet), 0);
    canvas.text_size = 14.0;
    for ((name, views), colour) in gallery.people().zip(BAND_COLOURS.into_iter().cycle()) {
        // A person's band runs under all of that person's pictures, and starts again on each row.
        let end = index + views;
        while index < end {
            let ([x, y], cells) = (corner(index), (end - index).min(columns - index % columns));
            let band = [x, y + height, cells * step[0] - GAP, BAND].map(|it| it as i32);
            canvas.fill(Rect::new(band[0], band[1], band[2], band[3]), colour, 1.0);
            let label = shortened(&canvas, name, f64::from(band[2] - 4));
            canvas.text([f64::from(band[0] + 2), f64::from(band[1] + 1)], &label, Colour::BLACK);
            index += cells;
        }
    }
    Ok(sheet)
}

/// As much of the start of `name` as fits in `width`.
fn shortened(canvas: &Canvas, name: &str, width: f64) -> String {
    if canvas.text_width(name) <= width {
        return name.into();
    }
    let starts = name.char_indices().map(|(end, _)| format!("{}...", &name[..end]));
    starts.take_while(|start| canvas.text_width(start) <= width).last().unwrap_or_default()
}
