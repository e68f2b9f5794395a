//! JPEG 2000, which is read at 8 bits a sample.

use hayro_jpeg2000::{ColorSpace, DecodeSettings, Image};
use kestrel_cv::geometry::Size;

use super::metadata::Metadata;
use super::origin::Origin;
use super::pages::{Page, Pages};
use super::raster::Raster;
use super::{Coded, check_memory};

pub(super) fn decode(bytes: &[u8], pages: &mut Pages) -> Coded<()> {
    let damaged = |error| format!("the JPEG 2000 picture is damaged or cut short: {error}");
    // A lenient decoder would give a blurred picture for a file that is cut short.
    let settings = DecodeSettings { strict: true, ..DecodeSettings::default() };
    let image = Image::new(bytes, &settings).map_err(damaged)?;
    let size = Size::new(image.width() as usize, image.height() as usize);
    pages.expect(1, size, 1)?;
    let colours = usize::from(image.color_space().num_channels());
    if colours != 1 && colours != 3 {
        return Err(format!("JPEG 2000 with {colours} colour channels cannot be read").into());
    }
    // The decoder holds each sample as a float, twice over.
    check_memory(2 * size_of::<f32>() * (colours + usize::from(image.has_alpha())) * size.area())?;
    let profile = if let ColorSpace::Icc { profile, .. } = image.color_space() { Some(profile.clone()) } else { None };
    let raster = Raster::new(size, colours + usize::from(image.has_alpha()), 8, image.decode().map_err(damaged)?)?;
    pages.push(Page::new(raster, Metadata::default(), Origin { profile, ..Origin::default() }))
}
