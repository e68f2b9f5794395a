//! Tests through the public interface, and what they share.

mod compose;
mod devices;
mod mosaics;
mod pairs;
mod panoramas;
mod uneven;
mod video;

use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::plane::{self, Map, Quad};
use super::*;
use crate::geometry::{Homography, Rect, Size};
use crate::pixels::{Frame, FrameFormat, Image, PixelFormat, grey};
use crate::testing::{AWKWARD_SIZES, astronaut, devices, gpus, noise};
use crate::{Device, Error};

const VIEW: Size = Size::new(241, 181);
static PHOTO: LazyLock<Image> = LazyLock::new(|| grey(&astronaut(), &Device::cpu()).unwrap());

fn homography(map: &Map) -> Homography {
    Homography::from_matrix(map).unwrap()
}

/// From the photo to a camera at `(x, y)` whose corners are up to `shake` pixels out.
fn camera(x: f64, y: f64, shake: f64, seed: u64) -> Map {
    let (mut rng, outline) = (fastrand::Rng::with_seed(seed), plane::outline(VIEW));
    let seen = outline.map(|[u, v]| [u + x, v + y].map(|value| value + (2.0 * rng.f64() - 1.0) * shake));
    plane::quad_to_quad(&seen, &outline).unwrap()
}

fn shoot(map: &Map, size: Size) -> Image {
    Warper::new(&Device::cpu()).warp(&*PHOTO, &homography(map), size).unwrap()
}

fn exposed(mut picture: Image, curve: impl Fn(f64) -> f64) -> Image {
    picture.pixels_mut().iter_mut().for_each(|value| *value = curve(f64::from(*value)).round() as u8);
    picture
}

fn flat(size: Size) -> Image {
    exposed(Image::blank(size.width, size.height, PixelFormat::Grey).unwrap(), |_| 128.0)
}

fn paste(picture: &Image, x: f64, y: f64, canvas: &mut Image) {
    Warper::new(&Device::cpu()).draw(picture, &homography(&plane::shift(x, y)), canvas).unwrap();
}

/// Coarse noise, which has texture at every level.
fn blotches(width: usize, height: usize, seed: u64) -> Image {
    let seeds = noise(width / 4 + 2, height / 4 + 2, PixelFormat::Grey, seed);
    Warper::new(&Device::cpu()).warp(&seeds, &homography(&plane::zoom(4.0)), Size::new(width, height)).unwrap()
}

/// A picture with the value of each channel of each pixel.
fn painted(size: Size, format: PixelFormat, value: impl Fn(usize, usize, usize) -> f64) -> Image {
    let (width, channels) = (size.width, format.channels());
    let value = |at: usize| value(at / channels % width, at / channels / width, at % channels).round() as u8;
    Image::new(width, size.height, format, (0..size.area() * channels).map(value).collect()).unwrap()
}

fn value_at(picture: &Image, x: usize, y: usize, channel: usize) -> f64 {
    let channels = picture.format().channels();
    picture.pixels()[(y * picture.width() + x) * channels + channel.min(channels - 1)].into()
}

/// A warm-coloured scene with detail of several sizes, in which no two places are alike and nothing is near white.
fn landscape(width: usize, height: usize, seed: u64) -> Image {
    let [fine, coarse] = [4, 11].map(|zoom| {
        let seeds = noise(width / zoom + 3, height / zoom + 3, PixelFormat::Grey, seed + zoom as u64);
        Warper::new(&Device::cpu())
            .warp(&seeds, &homography(&plane::zoom(zoom as f64)), Size::new(width, height))
            .unwrap()
    });
    let shade = |x, y| 30.0 + 0.3 * value_at(&fine, x, y, 0) + 0.4 * value_at(&coarse, x, y, 0);
    painted(Size::new(width, height), PixelFormat::Rgb, |x, y, channel| shade(x, y) * [1.0, 0.8, 0.6][channel])
}

/// The part of `scene` from `[left, top]`, times the `light` at each point of its unit frame.
fn tile(scene: &Image, [left, top]: [usize; 2], size: Size, light: impl Fn(f64, f64) -> f64) -> Image {
    let frame = plane::unit_frame(size);
    painted(size, scene.format(), |x, y, channel| {
        let [across, down] = plane::project(&frame, [x as f64, y as f64]).unwrap();
        value_at(scene, left + x, top + y, channel) * light(across, down)
    })
}

/// The worst distance at the corners of the view.
#[track_caller]
fn error(found: Option<Homography>, truth: &Map) -> f64 {
    plane::quad_distance(&found.expect("not aligned").corners(VIEW), &homography(truth).corners(VIEW))
}

#[track_caller]
fn assert_near(found: Option<Homography>, truth: &Map, tolerance: f64) {
    let error = error(found, truth);
    assert!(error < tolerance, "{error} px out");
}

fn aligner(change: impl FnOnce(&mut AlignOptions)) -> Aligner {
    let mut options = AlignOptions::default();
    change(&mut options);
    Aligner::new(options, &Device::cpu()).unwrap()
}

/// Two views and the true map between them.
fn pair(a: Map, b: Map) -> (Image, Image, Map) {
    (shoot(&a, VIEW), shoot(&b, VIEW), b * plane::inverse(&a))
}

fn mosaic(pictures: &[Image], options: MosaicOptions, device: &Device) -> crate::Result<Panorama> {
    let mut mosaic = Mosaic::new(options, device)?;
    pictures.iter().try_for_each(|picture| mosaic.add(picture))?;
    mosaic.compose(|_| ControlFlow::Continue(()))
}
