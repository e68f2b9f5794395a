//! Cutting faces out of photos, at one size and with their eyes level.

use super::Gallery;
use super::choice::the_one;
use super::resample::TurnedRect;
use crate::cascade::{self, Cascade, Detection, Detector};
use crate::detection::{Detect, DetectorSpec};
use crate::geometry::{Rect, Size};
use crate::pixels::{CpuGrey, Image, ImageView, Input, PixelFormat};
use crate::{Device, Result, Timings};

const CROP_SIZE: Size = Size::new(92, 112);
/// A head's width and height, and how far its centre is below the detector's, in sides of the detector's box.
const HEAD_SIDES: [f32; 2] = [92.0 / 88.0, 112.0 / 88.0];
const HEAD_DROP: f32 = -0.06;
/// Eyes are sought in a band across the detector's box, which is scaled to this width.
const EYE_BAND: Size = Size::new(96, 60);
/// How far the eyes are below the centre of the detector's box, in its sides.
const EYE_DROP: f32 = -0.11;
/// In pixels of the band: the sides of an eye's box, and the distances between two eyes.
const EYE_SIDES: [usize; 2] = [20, 34];
const EYE_GAPS: std::ops::RangeInclusive<f32> = 26.0..=50.0;
/// The sines of the tilts that are put right. Less is within the error of finding eyes; with more, one is not an eye.
const TILTS: std::ops::RangeInclusive<f32> = 0.05..=0.45;
/// The cascade's box for a face that a network found: its side in those of a square with the area of the network's
/// box, and how far it is centred below the middle of the eyes and mouth. Measured on faces that both find.
const NETWORK_SIDE: f32 = 1.09;
const NETWORK_DROP: f32 = -0.07;
/// The limits of that side, in distances from the eyes to the mouth. A thorough search gives looser boxes.
const NETWORK_SIDE_LIMITS: [f32; 2] = [2.5, 2.85];
/// How far the landmarks may be from the middle of a turned head, in those sides.
const MAX_SWING: f32 = 0.2;
/// The share of a head's sides that a tight frame keeps.
const TIGHT: f32 = 0.8;
/// A crop is searched for a face at this size, with a margin that makes it this many times as wide.
const PADDED_SIZE: Size = Size::new(96, 96);
const PADDING: f32 = 1.5;

/// A face in a photo.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Face {
    /// The detector's box.
    pub rect: Rect,
    /// The face in grey at 92x112, framed as the gallery's are, and level if both eyes were found.
    pub crop: Image,
}

/// Finds faces and cuts them out for a [`Gallery`] or a [`Recognizer`](super::Recognizer).
///
/// The photo is searched on the device. Each face's few pixels are then levelled and cut on the CPU.
pub struct Finder {
    faces: Box<dyn Detect>,
    needs_colour: bool,
    grey: CpuGrey,
    cutter: Cutter,
}

struct Cutter {
    eyes: Detector,
    /// Finds the face in a crop, for a gallery of tight frames; `None` for one of whole heads.
    reframer: Option<Detector>,
}

impl Finder {
    /// A finder that frames faces to suit `gallery`. It searches with the face cascade and these `options`.
    pub fn new(gallery: &Gallery, options: cascade::Options, device: &Device) -> Result<Self> {
        Self::with_detector(gallery, &(Cascade::face(), options), device)
    }

    /// As [`new`](Self::new), with any detector of faces. A gallery made with one detector serves with another.
    ///
    /// A network is best given as an [`AnySize`](super::AnySize).
    pub fn with_detector(gallery: &Gallery, detector: &dyn DetectorSpec, device: &Device) -> Result<Self> {
        let on_cpu = |cascade: Cascade, sides: [usize; 2]| {
            let [min_size, max_size] = sides.map(|side| Size::new(side, side));
            let options =
                cascade::Options { min_neighbors: 2, min_size, max_size: Some(max_size), ..Default::default() };
            Detector::new(&cascade, options, &Device::cpu())
        };
        let padded = PADDED_SIZE.width;
        let cutter = Cutter {
            eyes: on_cpu(Cascade::named("eye").expect("the eye cascade is bundled"), EYE_SIDES)?,
            reframer: gallery.is_tight.then(|| on_cpu(Cascade::face(), [padded / 3, padded])).transpose()?,
        };
        Ok(Self {
            faces: detector.detector(device)?,
            needs_colour: detector.needs_colour(),
            grey: CpuGrey::default(),
            cutter,
        })
    }

    /// Every face in `photo`.
    pub fn find<'a>(&mut self, photo: impl Into<ImageView<'a>>) -> Result<Vec<Face>> {
        let photo = Input::Host(photo.into());
        let grey = self.grey.load(photo)?;
        let found = self.faces.detect(if self.needs_colour { photo } else { grey.into() })?;
        found.iter().map(|found| self.cutter.face(grey, found)).collect()
    }

    /// The one face in an enrolment photo. None, several, or one that the detector is unsure of, is an error.
    pub fn find_one<'a>(&mut self, photo: impl Into<ImageView<'a>>) -> Result<Face> {
        self.find_one_in(photo, None)
    }

    /// As [`find_one`](Self::find_one), among the faces whose middle is `within` a box.
    ///
    /// A box that is drawn closely round a face vouches for it, however unsure the detector is.
    pub fn find_one_in<'a>(&mut self, photo: impl Into<ImageView<'a>>, within: Option<Rect>) -> Result<Face> {
        let photo = Input::Host(photo.into());
        let grey = self.grey.load(photo)?;
        let found = self.faces.detect(if self.needs_colour { photo } else { grey.into() })?;
        self.cutter.face(grey, &the_one(found, within)?)
    }

    /// Makes a [`Face::crop`] of a picture that shows one head and little else.
    pub fn prepare_crop<'a>(&mut self, crop: impl Into<ImageView<'a>>) -> Result<Image> {
        self.cutter.crop(self.grey.load(Input::Host(crop.into()))?)
    }

    /// Where the last photo was searched, and how long that took.
    pub fn timings(&self) -> &Timings {
        self.faces.timings()
    }
}

impl Cutter {
    fn zoom(&self) -> f32 {
        if self.reframer.is_some() { TIGHT } else { 1.0 }
    }

    fn face(&mut self, grey: ImageView, &Detection { rect, landmarks, .. }: &Detection) -> Result<Face> {
        let crop = match landmarks {
            Some(landmarks) => self.head(grey, framed_by(landmarks, rect)),
            None => self.around(grey, centre(rect), rect.width.max(rect.height) as f32),
        };
        Ok(Face { rect, crop: crop? })
    }

    /// The crop for a cascade's box.
    fn around(&mut self, grey: ImageView, centre: [f32; 2], side: f32) -> Result<Image> {
        self.head(grey, TurnedRect { centre, sides: [side; 2], across: [1.0, 0.0] })
    }

    /// The crop for a cascade's box that may have been turned roughly, levelled by its eyes.
    ///
    /// The network's landmarks need this too: they show only about a sixth of a slight tilt.
    fn head(&mut self, grey: ImageView, mut face: TurnedRect) -> Result<Image> {
        if let Some([right, down]) = eye_line(&mut self.eyes, grey, face)? {
            face.across = TurnedRect { centre: [0.0; 2], ..face }.point(right, down);
        }
        let side = face.sides[0];
        let sides = HEAD_SIDES.map(|share| share * side * self.zoom());
        cut(TurnedRect { centre: face.point(0.0, HEAD_DROP * side), sides, ..face }, grey, CROP_SIZE)
    }

    fn crop(&mut self, grey: ImageView) -> Result<Image> {
        let whole = TurnedRect::whole(grey.size());
        if let Some(reframer) = &mut self.reframer {
            let padded = TurnedRect { sides: [whole.sides[0] * PADDING; 2], ..whole };
            let found = reframer.detect(&cut(padded, grey, PADDED_SIZE)?)?;
            if let Some(Detection { rect, .. }) = found.into_iter().max_by_key(|face| face.neighbors) {
                let scale = padded.sides[0] / PADDED_SIZE.width as f32;
                let [right, down] = centre(rect).map(|place| (place - PADDED_SIZE.width as f32 / 2.0) * scale);
                return self.around(grey, padded.point(right, down), rect.width as f32 * scale);
            }
        }
        let head = cut(whole, grey, CROP_SIZE)?;
        let (whole, side) = (TurnedRect::whole(CROP_SIZE), CROP_SIZE.width as f32 / HEAD_SIDES[0]);
        self.around(head.view(), whole.point(0.0, -HEAD_DROP * side), side)
    }
}

fn cut(window: TurnedRect, grey: ImageView, size: Size) -> Result<Image> {
    let mut piece = Image::blank(size.width, size.height, PixelFormat::Grey)?;
    window.cut(grey, size, piece.pixels_mut());
    Ok(piece)
}

fn centre(rect: Rect) -> [f32; 2] {
    [rect.x as f32 + rect.width as f32 / 2.0, rect.y as f32 + rect.height as f32 / 2.0]
}

/// Where the cascade would box a face that a network found, turned with the eyes.
fn framed_by([left_eye, right_eye, _nose, left_mouth, right_mouth]: [[f32; 2]; 5], rect: Rect) -> TurnedRect {
    let [x, y] = [0, 1].map(|axis| (left_mouth[axis] + right_mouth[axis] - left_eye[axis] - right_eye[axis]) / 2.0);
    let [least, most] = NETWORK_SIDE_LIMITS.map(|limit| limit * (x * x + y * y).sqrt());
    let side = (NETWORK_SIDE * (rect.area() as f32).sqrt()).max(least).min(most);
    let [run, rise] = [0, 1].map(|axis| right_eye[axis] - left_eye[axis]);
    let gap = (run * run + rise * rise).sqrt();
    let across = if gap > 0.0 { [run / gap, rise / gap] } else { [1.0, 0.0] };
    let middle = [0, 1].map(|axis| (left_eye[axis] + right_eye[axis] + left_mouth[axis] + right_mouth[axis]) / 4.0);
    let face = TurnedRect { centre: middle, sides: [side; 2], across };
    // The landmarks swing aside as a head turns, and the box stays on the head.
    let [x, y] = [0, 1].map(|axis| centre(rect)[axis] - middle[axis]);
    let aside = (x * across[0] + y * across[1]).max(-MAX_SWING * side).min(MAX_SWING * side);
    TurnedRect { centre: face.point(aside, NETWORK_DROP * side), ..face }
}

/// The direction from one eye to the other along the axes of `face`, if both are found and they are not level.
fn eye_line(eyes: &mut Detector, grey: ImageView, face: TurnedRect) -> Result<Option<[f32; 2]>> {
    let side = face.sides[0];
    let sides = [side, side * EYE_BAND.height as f32 / EYE_BAND.width as f32];
    let found =
        eyes.detect(&cut(TurnedRect { centre: face.point(0.0, EYE_DROP * side), sides, ..face }, grey, EYE_BAND)?)?;
    let pairs = found.iter().flat_map(|left| found.iter().map(move |right| (left, right)));
    let plausible = pairs.filter_map(|(left, right): (&Detection, &Detection)| {
        let ([left_x, left_y], [right_x, right_y]) = (centre(left.rect), centre(right.rect));
        let (run, rise) = (right_x - left_x, right_y - left_y);
        let (gap, middle) = ((run * run + rise * rise).sqrt(), EYE_BAND.width as f32 / 2.0);
        (left_x < middle && right_x > middle && EYE_GAPS.contains(&gap) && rise.abs() <= TILTS.end() * gap)
            .then(|| (left.neighbors + right.neighbors, [run / gap, rise / gap]))
    });
    let best = plausible.max_by_key(|&(neighbors, _)| neighbors).map(|(_, across)| across);
    Ok(best.filter(|[_, sine]| TILTS.contains(&sine.abs())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pixels::grey;
    use crate::testing::astronaut;

    fn finder() -> Finder {
        Finder::new(&Gallery::default(), cascade::Options::default(), &Device::cpu()).unwrap()
    }

    fn portrait(sine: f32) -> Image {
        let window =
            TurnedRect { centre: [224.0, 120.0], sides: [220.0; 2], across: [(1.0 - sine * sine).sqrt(), sine] };
        cut(window, grey(&astronaut(), &Device::cpu()).unwrap().view(), Size::new(220, 220)).unwrap()
    }

    fn difference(a: &Image, b: &Image) -> u32 {
        a.pixels().iter().zip(b.pixels()).map(|(a, b)| u32::from(a.abs_diff(*b))).sum()
    }

    #[test]
    fn a_tilted_head_is_levelled() {
        let mut finder = finder();
        let upright = finder.find_one(&portrait(0.0)).unwrap().crop;
        for sine in [-0.2, 0.25] {
            let tilted = portrait(sine);
            let Face { rect, crop } = finder.find_one(&tilted).unwrap();
            let (side, [x, y]) = (rect.width as f32, centre(rect));
            let head = TurnedRect {
                centre: [x, y + HEAD_DROP * side],
                sides: HEAD_SIDES.map(|s| s * side),
                across: [1.0, 0.0],
            };
            let as_it_is = cut(head, tilted.view(), CROP_SIZE).unwrap();
            for levelled in [crop, finder.prepare_crop(&as_it_is).unwrap()] {
                let (after, before) = (difference(&levelled, &upright), difference(&as_it_is, &upright));
                assert!(5 * after < 4 * before, "{sine}: {after} against {before}");
            }
        }
    }

    #[test]
    fn landmarks_that_miss_a_tilt_or_swing_aside_frame_the_same_head() {
        let mut finder = finder();
        let Face { rect, crop: upright } = finder.find_one(&portrait(0.0)).unwrap();
        let mut framed = |sine: f32, swing: f32| {
            let ([x, y], side) = (centre(rect), NETWORK_SIDE * rect.width as f32);
            let points = [[-0.18, -0.11], [0.18, -0.11], [0.0, 0.1], [-0.15, 0.25], [0.15, 0.25]];
            let landmarks = Some(points.map(|[right, down]| [x + (right + swing) * side, y + down * side]));
            let found = Detection { landmarks, ..Detection::new(rect, 0.9) };
            finder.cutter.face(portrait(sine).view(), &found).unwrap().crop
        };
        let (level, tilted, swung) = (framed(0.0, 0.0), framed(0.2, 0.0), framed(0.0, 0.1));
        assert!(20 * difference(&swung, &level) < difference(&upright, &level));
        let sides = HEAD_SIDES.map(|share| share * NETWORK_SIDE * rect.width as f32);
        let centre = [centre(rect)[0], centre(rect)[1] + HEAD_DROP * NETWORK_SIDE * rect.width as f32];
        let as_it_is = cut(TurnedRect { centre, sides, across: [1.0, 0.0] }, portrait(0.2).view(), CROP_SIZE).unwrap();
        assert!(5 * difference(&tilted, &level) < 4 * difference(&as_it_is, &level));
    }

    #[test]
    fn a_crop_is_framed_like_the_photos_of_its_gallery() {
        let (photo, head) = (portrait(0.0), finder().find_one(&portrait(0.0)).unwrap().crop);
        let mut finder = Finder::new(&Gallery::for_photos(), cascade::Options::default(), &Device::cpu()).unwrap();
        let Face { rect, crop: tight } = finder.find_one(&photo).unwrap();
        for crop in [head.view(), photo.view().crop(rect).unwrap()] {
            assert!(
                2 * difference(&finder.prepare_crop(crop).unwrap(), &tight) < difference(&head, &tight),
                "{crop:?}"
            );
        }
    }

    #[test]
    fn enrolment_needs_exactly_one_face() {
        let one = portrait(0.0);
        let two = Image::new(220, 440, PixelFormat::Grey, one.pixels().repeat(2)).unwrap();
        let mut finder = finder();
        assert!(finder.find_one(&astronaut()).unwrap().rect.overlap(Rect::new(175, 65, 97, 97)) > 0.7);
        assert!(finder.find_one(&two).unwrap_err().to_string().contains("2 faces"));
        let speck = Image::blank(1, 1, PixelFormat::Rgb).unwrap();
        assert!(finder.find_one(&speck).unwrap_err().to_string().contains("no face"));
        assert_eq!(finder.prepare_crop(&speck).unwrap().size(), CROP_SIZE);
    }
}
