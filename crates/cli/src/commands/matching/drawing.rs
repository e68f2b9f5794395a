//! What `match -o` draws.

use anyhow::Result;
use kestrel_cv::features::{Keypoint, Location};
use kestrel_cv::geometry::{Point, Size};
use kestrel_cv::pixels::{Image, ImageView, PixelFormat};
use kestrel_media::{Canvas, Colour, side_by_side};

/// More lines than this would hide the pictures.
const MAX_LINES: usize = 80;

pub struct Object {
    pub name: String,
    /// In colour, if it will be drawn.
    pub picture: Option<Image>,
    pub size: Size,
    pub keypoints: Vec<Keypoint>,
}

/// Makes what is transparent grey, on which both dark and light objects show.
pub fn on_grey(mut picture: Image) -> Image {
    if picture.format() == PixelFormat::Rgba {
        for [colours @ .., alpha] in picture.pixels_mut().as_chunks_mut::<4>().0 {
            let opacity = u16::from(std::mem::replace(alpha, 255));
            *colours = colours.map(|level| ((u16::from(level) * opacity + 160 * (255 - opacity)) / 255) as u8);
        }
    }
    picture
}

/// Each object's outlines in a colour of its own, with its name.
pub fn draw_outlines(objects: &[Object], locations: &[Location], image: &mut Image) {
    let mut canvas = Canvas::new(image);
    canvas.line_width *= 2.0;
    for (index, (object, location)) in objects.iter().zip(locations).enumerate() {
        let name = std::path::Path::new(&object.name).file_stem().unwrap_or_default().to_string_lossy();
        for corners in location.instances.iter().map(|instance| instance.homography.corners(object.size)) {
            canvas.polygon(&corners, Colour::nth(index));
            canvas.text(corners[0].map(|at| at.max(0.0)), &name, Colour::nth(index));
        }
    }
}

/// The object beside the scene: inliers in green with the outlines; or, if it was not found, the matches in red.
pub fn draw_matches(object: &Object, location: &Location, image: &mut Image) -> Result<()> {
    let Some(picture) = &object.picture else { return Ok(()) };
    let mut canvas = Canvas::new(image);
    canvas.line_width *= 2.0;
    location.instances.iter().for_each(|it| canvas.polygon(&it.homography.corners(object.size), Colour::YELLOW));
    let factor = (picture.height() / image.height()).max(picture.width() / image.width()).max(1);
    let picture = reduced(picture.view(), factor)?;
    *image = side_by_side(picture.view(), image.view())?;

    let inliers = location.instances.iter().flat_map(|instance| &instance.inliers);
    let (shown, colour) = match location.homography {
        Some(_) => (inliers.map(|&index| location.matches[index]).collect(), Colour::GREEN),
        None => (location.matches.clone(), Colour::RED),
    };
    let mut canvas = Canvas::new(image);
    let radius = 1.5 * canvas.line_width;
    canvas.line_width /= 2.0;
    for pair in shown.iter().step_by(shown.len().div_ceil(MAX_LINES).max(1)) {
        let (from, to) = (&object.keypoints[pair.query as usize], &location.keypoints[pair.train as usize]);
        let from: Point = [from.x, from.y].map(|at| (f64::from(at) + 0.5) / factor as f64 - 0.5);
        let to = [f64::from(to.x) + picture.width() as f64, f64::from(to.y)];
        canvas.line(from, to, colour);
        [from, to].into_iter().for_each(|end| canvas.disc(end, radius, colour));
    }
    Ok(())
}

/// A copy that is `factor` times smaller, so that a large photo of the object does not dwarf the scene.
fn reduced(picture: ImageView, factor: usize) -> Result<Image> {
    let (channels, width) = (picture.format().channels(), picture.width().div_ceil(factor));
    let mut small = Image::blank(width, picture.height().div_ceil(factor), picture.format())?;
    let taps = |at: usize, side: usize| [1, 3].map(|quarters| (at * factor + quarters * factor / 4).min(side - 1));
    for (y, row) in small.pixels_mut().chunks_mut(width * channels).enumerate() {
        let rows = taps(y, picture.height()).map(|y| picture.row(y));
        for (x, pixel) in row.chunks_mut(channels).enumerate() {
            let [left, right] = taps(x, picture.width()).map(|x| x * channels);
            for (channel, byte) in pixel.iter_mut().enumerate() {
                let pair = |row: &[u8]| u16::from(row[left + channel]) + u16::from(row[right + channel]);
                *byte = ((pair(rows[0]) + pair(rows[1]) + 2) / 4) as u8;
            }
        }
    }
    Ok(small)
}
