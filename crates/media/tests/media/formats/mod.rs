//! Picture files, read and written.

mod bench;
mod jpeg;
mod likeness;
mod metadata;
mod tiff;

use std::ffi::OsStr;

use kestrel_cv::Device;
use kestrel_cv::pixels::{Image, PixelFormat, grey};
use kestrel_media::{PICTURE_SUFFIXES, Picture, Want, decode_picture, natural_order, write_picture_with_profile};

use crate::ramp;

/// All that can be written. Those of libheif need it to be installed with its encoders.
fn suffixes() -> impl Iterator<Item = &'static str> {
    let has_libheif = bench::Bench::with(&["heif-enc"]).is_some();
    PICTURE_SUFFIXES.iter().copied().filter(move |it| has_libheif || !["heic", "heif", "hif", "avif"].contains(it))
}

fn encoded(suffix: &str, image: &Image, profile: Option<&[u8]>) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("a.{suffix}"));
    write_picture_with_profile(&path, image, profile).unwrap();
    std::fs::read(path).unwrap()
}

fn decoded(bytes: &[u8]) -> Picture {
    decode_picture(bytes, "a", Want::ColourAndAlpha).unwrap()
}

fn refusal(bytes: &[u8]) -> String {
    decode_picture(bytes, "a", Want::Grey).unwrap_err().to_string()
}

fn on_white(rgba: &Image) -> Image {
    let mix = |level: u8, alpha: u8| (255.0 - f64::from(255 - level) * f64::from(alpha) / 255.0).round() as u8;
    let rgb = rgba.pixels().chunks(4).flat_map(|pixel| [0, 1, 2].map(|channel| mix(pixel[channel], pixel[3])));
    Image::new(rgba.width(), rgba.height(), PixelFormat::Rgb, rgb.collect()).unwrap()
}

#[test]
fn lossless_formats_give_back_the_pixels_and_opencvs_grey() {
    for suffix in ["png", "webp", "tiff", "bmp", "pnm"] {
        for format in [PixelFormat::Grey, PixelFormat::Rgb, PixelFormat::Rgba] {
            let image = ramp(13, 7, format);
            let picture = decoded(&encoded(suffix, &image, None));
            let seen = if format == PixelFormat::Rgba { on_white(&image) } else { image.clone() };
            assert_eq!(picture.grey().to_image(), grey(&seen, &Device::cpu()).unwrap(), "{suffix} {format:?}");
            if format == PixelFormat::Rgb || format == PixelFormat::Rgba && suffix != "pnm" {
                assert_eq!(picture.into_colour(), image, "{suffix}");
            }
        }
    }
}

#[test]
fn grey_does_not_depend_on_what_else_is_wanted() {
    for suffix in suffixes() {
        let bytes = encoded(suffix, &ramp(35, 19, PixelFormat::Bgra), None);
        assert_eq!(decode_picture(&bytes, "a", Want::Grey).unwrap().into_grey(), decoded(&bytes).into_grey());
    }
}

#[test]
fn a_jpeg_gives_back_its_colours() {
    let image = ramp(35, 19, PixelFormat::Rgb);
    let after = decoded(&encoded("jpg", &image, None)).into_colour();
    assert!(after.pixels().iter().zip(image.pixels()).all(|(after, before)| after.abs_diff(*before) <= 4));
}

#[test]
fn a_colour_profile_is_kept() {
    let profile = [&[1; 16][..], b"RGB ", &[2; 200]].concat();
    for suffix in ["jpg", "png", "webp", "tiff"] {
        let picture = decoded(&encoded(suffix, &ramp(9, 9, PixelFormat::Rgb), Some(&profile)));
        assert_eq!(picture.profile(), Some(&profile[..]), "{suffix}");
    }
}

#[test]
fn a_cut_picture_is_refused_wherever_it_is_cut() {
    for suffix in suffixes() {
        let bytes = encoded(suffix, &ramp(40, 30, PixelFormat::Rgb), None);
        for eighths in 0..8 {
            assert!(
                decode_picture(&bytes[..bytes.len() * eighths / 8], "a", Want::Grey).is_err(),
                "{suffix} {eighths}"
            );
        }
    }
}

#[test]
fn a_jpeg_needs_all_its_pixels_but_not_its_end_marker() {
    let jpeg = encoded("jpg", &ramp(40, 30, PixelFormat::Rgb), None);
    assert_eq!(decoded(&jpeg[..jpeg.len() - 2]).into_colour(), decoded(&jpeg).into_colour());
    assert_eq!(refusal(&jpeg[..jpeg.len() - 20]), "a: the picture is cut short");
}

#[test]
fn oversized_and_unknown_pictures_are_refused_by_their_headers() {
    let mut jpeg = encoded("jpg", &ramp(8, 8, PixelFormat::Rgb), None);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..][..4].fill(0xf0);
    for bytes in [&jpeg[..], b"P5 60000 60000 255\n", b"P2 60000 60000 9\n", b"P5 70000 1 255\n"] {
        assert!(refusal(bytes).contains("too large"), "{}", refusal(bytes));
    }
    jpeg[frame + 1] = 0xc5;
    assert!(refusal(&jpeg).contains("hierarchical"));
    assert!(refusal(b"\0\0\0\x0cJXL \r\n\x87\n").contains("JPEG XL"));
    assert!(refusal(b"P5 0 4 255\n").contains("empty"));
}

#[test]
fn pnm_headers_may_have_comments_and_other_whites() {
    assert_eq!(decoded(b"P5\r\n# 9 9\n2\t1 255\n\n#").grey().pixels(), b"\n#");
    assert_eq!(decoded(b"P5 2 1 15\n\x00\x0f").grey().pixels(), [0, 255]);
}

#[test]
fn names_sort_as_people_expect() {
    let expected = ["1", "02.jpg", "2.jpg", "10.jpg", "99999999999999999999999.jpg", "a2b9", "A2b10", "a10", "b"];
    let mut names = expected;
    names.reverse();
    names.sort_by(|a, b| natural_order(OsStr::new(a), OsStr::new(b)));
    assert_eq!(names, expected);
}
