//! Finding faces that are too large for the network, such as the one in a phone's portrait.

use crate::detection::{Detect, Detection, DetectorSpec, share_inside};
use crate::geometry::{Rect, Size};
use crate::network::{Detector, Network, Options};
use crate::pixels::{CpuGrey, Image, Input, PixelFormat, fit};
use crate::{Device, Result, Timings};

/// The network is reliable for faces up to this wide.
const LARGEST_FACE: usize = 300;
/// Each copy is this many times smaller than the last...
const REDUCTION: usize = 4;
/// ...and is left the faces that were at least this wide in the last, so that their ranges overlap.
const HANDOVER: usize = 240;
const COPIES: u32 = 2;

/// A face network that also searches reduced copies of a large picture, for faces of up to 4,800 pixels.
///
/// It costs a fifteenth more than the network alone, far less than a [thorough](Options::thorough) search.
/// Give it to [`Finder::with_detector`](super::Finder::with_detector). It takes pictures on the host.
pub struct AnySize(pub Network, pub Options);

impl DetectorSpec for AnySize {
    fn detector(&self, device: &Device) -> Result<Box<dyn Detect>> {
        let Self(network, options) = self;
        let whole = Detector::new(network, options.clone(), device)?;
        let for_copies = Options { min_score: options.min_score, ..Options::default() };
        let copies = (!options.thorough).then(|| Detector::new(network, for_copies, device)).transpose()?;
        let (options, grey, timings) = (options.clone(), CpuGrey::default(), Timings::default());
        Ok(Box::new(Search { whole, copies, options, grey, timings }))
    }

    fn needs_colour(&self) -> bool {
        true
    }

    fn confidence_floor(&self) -> f64 {
        self.1.min_score
    }
}

struct Search {
    whole: Detector,
    /// A thorough search makes its own copies.
    copies: Option<Detector>,
    options: Options,
    grey: CpuGrey,
    timings: Timings,
}

impl Detect for Search {
    fn detect(&mut self, picture: Input) -> Result<Vec<Detection>> {
        let (size, mut found) = (picture.size(), self.whole.detect(picture)?);
        self.timings.clone_from(self.whole.timings());
        let Some(copies) = &mut self.copies else { return Ok(found) };
        let may_hide_a_face = |last: &usize| size.width.min(size.height) > last * LARGEST_FACE;
        for last in (0..COPIES).map(|copy| REDUCTION.pow(copy)).take_while(may_hide_a_face) {
            let reduced = Size::new(size.width / (last * REDUCTION), size.height / (last * REDUCTION));
            let pixels = fit(self.grey.load(picture)?, reduced);
            let copy = Image::new(reduced.width, reduced.height, PixelFormat::Grey, pixels)?;
            let large = copies.detect(&copy)?.into_iter().filter_map(|face| enlarged(face, reduced, size));
            for face in large.filter(|face| face.rect.width as usize >= last * HANDOVER) {
                // The larger picture showed the network this face again, or parts of it.
                found.retain(|part| share_inside(part.rect, face.rect) < 0.6);
                let sides = Size::new(face.rect.width as usize, face.rect.height as usize);
                if self.options.min_size.fits_in(sides) && self.options.max_size.is_none_or(|max| sides.fits_in(max)) {
                    found.push(face);
                }
            }
            self.timings.add(copies.timings());
            self.timings.device.clone_from(&self.whole.timings().device);
        }
        Ok(found)
    }

    fn detect_batch(&mut self, pictures: &[Input]) -> Result<Vec<Vec<Detection>>> {
        pictures.iter().map(|picture| self.detect(*picture)).collect()
    }

    fn timings(&self) -> &Timings {
        &self.timings
    }
}

fn enlarged(face: Detection, from: Size, to: Size) -> Option<Detection> {
    let [across, down] = [to.width as f64 / from.width as f64, to.height as f64 / from.height as f64];
    let [x, y, width, height] = <[i32; 4]>::from(face.rect).map(f64::from);
    let rect = Rect::covering([x * across, y * down, width * across, height * down])?.clipped_to(to)?;
    let landmarks = face.landmarks.map(|points| points.map(|[x, y]| [x * across as f32, y * down as f32]));
    Some(Detection { rect, landmarks, ..face })
}
