//! Pictures and frames that a player would not show as they are: with pixels that are not square, with HDR10's levels, or
//! fitted to the size that their video began with.

use std::sync::OnceLock;

use kestrel_cv::geometry::{Point, Rect, Size};
use kestrel_cv::pixels::{Frame, MAX_PIXELS, MAX_SIDE, tone_map};

use super::{ON_HOST, Picture, Want};

/// Pixels this near to square are taken as square.
const NEARLY_SQUARE: std::ops::Range<f64> = 0.98..1.02;
/// No side is stretched by more than this.
const MOST_STRETCH: f64 = 4.0;

#[derive(Clone, Debug)]
pub(super) struct Viewing {
    /// A pixel's width over its height.
    pixel_shape: f64,
    is_pq: bool,
    original: Option<Original>,
    seen: OnceLock<Picture>,
}

/// A frame as it was decoded, and the part of the picture that it was fitted into.
#[derive(Clone, Debug)]
struct Original {
    frame: Frame,
    pixel_shape: f64,
    part: Rect,
}

impl Viewing {
    /// For when the picture has changed.
    pub fn forget(&mut self) {
        self.original = None;
        self.seen.take();
    }

    /// The frame that is seen, the size that it is seen at, and the part of the picture that it stands for.
    fn source<'a>(&'a self, own: &'a Frame) -> (&'a Frame, Size, Rect) {
        match &self.original {
            Some(Original { frame, pixel_shape, part }) => (frame, squared(frame.size(), *pixel_shape), *part),
            None => (own, squared(own.size(), self.pixel_shape), own.size().into()),
        }
    }
}

impl Picture {
    /// One whose pixels are `pixel_shape` times as wide as high, and whose levels may be HDR10's.
    pub(crate) fn viewed(frame: Frame, want: Want, pixel_shape: f64, is_pq: bool) -> Self {
        let is_plain = NEARLY_SQUARE.contains(&pixel_shape) && !is_pq;
        let viewing = (!is_plain).then(|| Viewing { pixel_shape, is_pq, original: None, seen: OnceLock::new() }.into());
        Self { viewing, ..Self::new(frame, want) }
    }

    /// The frame in its own proportions, as large as fits in `size` with pixels of `pixel_shape`, between black bars.
    pub(crate) fn fitted(self, size: Size, pixel_shape: f64) -> kestrel_cv::Result<Self> {
        let (own_shape, is_pq) = self.viewing.as_ref().map_or((1.0, false), |it| (it.pixel_shape, it.is_pq));
        let (width, height) = (self.size().width as f64 * own_shape / pixel_shape, self.size().height as f64);
        let scale = (size.width as f64 / width).min(size.height as f64 / height);
        // Bars are of even size, so that the picture starts on a chroma sample.
        let place = |length: f64, room: usize| {
            let bar = ((room as f64 - length * scale) / 4.0).round().min(((room - 1) / 4) as f64) as i32 * 2;
            (bar, room as i32 - 2 * bar)
        };
        let ((x, width), (y, height)) = (place(width, size.width), place(height, size.height));
        let part = Rect::new(x, y, width, height);
        let picture = Self::new(self.frame.scaled_into(size, part)?, self.want);
        let original = Some(Original { frame: self.frame, pixel_shape: own_shape, part });
        Ok(Self { viewing: Some(Viewing { pixel_shape, is_pq, original, seen: OnceLock::new() }.into()), ..picture })
    }

    /// The picture as a viewer sees it, which is what a detector should be given. Usually that is the picture itself.
    ///
    /// It has square pixels and an ordinary screen's brightness, and a frame that was fitted to its video's first size
    /// has its own size again. [`rect_from_seen`](Self::rect_from_seen) brings what is found in it back.
    pub fn as_seen(&self) -> &Self {
        let Some(viewing) = &self.viewing else { return self };
        viewing.seen.get_or_init(|| {
            let (frame, size, _) = viewing.source(&self.frame);
            let scaled = if size == frame.size() { Ok(frame.clone()) } else { frame.scaled_into(size, size.into()) };
            let picture = Self::new(scaled.expect(ON_HOST), self.want);
            if !viewing.is_pq {
                return picture;
            }
            let mut grey = picture.grey().to_image();
            tone_map(&mut grey);
            if self.want == Want::Grey {
                return Self::new(grey, self.want);
            }
            let mut colour = picture.into_colour();
            tone_map(&mut colour);
            Self::new(colour, self.want).with_grey(grey)
        })
    }

    /// Where a point of [`as_seen`](Self::as_seen) is in this picture. `(0, 0)` is the centre of the top-left pixel.
    pub fn point_from_seen(&self, point: Point) -> Point {
        match self.viewing {
            Some(_) => self.corner_from_seen(point.map(|it| it + 0.5)).map(|it| it - 0.5),
            None => point,
        }
    }

    /// The smallest box of this picture that covers a box of [`as_seen`](Self::as_seen).
    pub fn rect_from_seen(&self, rect: Rect) -> Rect {
        let [x, y] = self.corner_from_seen([rect.x, rect.y].map(f64::from)).map(|it| it.floor() as i32);
        let end = self.corner_from_seen([rect.right(), rect.bottom()].map(f64::from));
        let [right, bottom] = end.map(|it| it.ceil() as i32);
        Rect::new(x, y, right.saturating_sub(x), bottom.saturating_sub(y))
    }

    /// Here `(0, 0)` is the picture's top-left corner.
    fn corner_from_seen(&self, [x, y]: Point) -> Point {
        let Some(viewing) = &self.viewing else { return [x, y] };
        let (_, seen, part) = viewing.source(&self.frame);
        [
            f64::from(part.x) + x * f64::from(part.width) / seen.width as f64,
            f64::from(part.y) + y * f64::from(part.height) / seen.height as f64,
        ]
    }
}

/// The size with square pixels. One side is stretched, so that nothing is lost, unless that would be too large.
fn squared(size: Size, pixel_shape: f64) -> Size {
    let times = |side: usize, factor: f64| ((side as f64 * factor).round() as usize).max(1);
    let shape = pixel_shape.clamp(1.0 / MOST_STRETCH, MOST_STRETCH);
    let new_width = Size::new(times(size.width, shape), size.height);
    let new_height = Size::new(size.width, times(size.height, 1.0 / shape));
    let (stretched, squeezed) = if shape > 1.0 { (new_width, new_height) } else { (new_height, new_width) };
    match stretched.area() <= MAX_PIXELS && stretched.width.max(stretched.height) <= MAX_SIDE {
        _ if NEARLY_SQUARE.contains(&shape) => size,
        true => stretched,
        false => squeezed,
    }
}
