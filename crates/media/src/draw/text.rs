//! Text in a subset of DejaVu Sans: Latin, Greek and Cyrillic. Any other letter is drawn as a small box.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, Glyph, ScaleFont, point};
use kestrel_cv::geometry::{Point, Rect};

use super::{Canvas, Colour};

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../fonts/DejaVuSans-subset.ttf")).expect("the bundled font is valid")
});
const MAX_TEXT_SIZE: f64 = 2000.0;

impl Canvas<'_> {
    /// The width of `text` in pixels.
    pub fn text_width(&self, text: &str) -> f64 {
        f64::from(self.lay_out(text).1)
    }

    /// Writes one line of text, with its top-left corner at `corner`.
    pub fn text(&mut self, corner: Point, text: &str, colour: Colour) {
        if !corner.iter().all(|value| value.is_finite()) {
            return;
        }
        for outline in self.lay_out(text).0.into_iter().filter_map(|glyph| FONT.outline_glyph(glyph)) {
            let start = outline.px_bounds().min;
            let (left, top) = (corner[0].round() + f64::from(start.x), corner[1].round() + f64::from(start.y));
            outline.draw(|x, y, coverage| {
                self.blend((left + f64::from(x)) as i32, (top + f64::from(y)) as i32, colour, coverage.into());
            });
        }
    }

    /// Outlines a box, and writes `label` on a tab above it, kept within the picture.
    pub fn labelled_box(&mut self, rect: Rect, label: &str, colour: Colour) {
        self.rect(rect, colour);
        if label.is_empty() || rect.clipped_to(self.image.size()).is_none() {
            return;
        }
        let padding = (self.text_size / 5.0).round();
        let (width, height) = ((self.text_width(label) + 2.0 * padding) as i32, (self.text_size + padding) as i32);
        let x = rect.x.saturating_sub(self.line_width as i32 / 2).min(self.image.width() as i32 - width).max(0);
        let y = rect.y.saturating_sub(height).max(0);
        self.fill(Rect::new(x, y, width, height), colour, 1.0);
        let is_bright =
            colour.0.iter().zip([3, 6, 1]).map(|(&level, weight)| u32::from(level) * weight).sum::<u32>() > 1000;
        let ink = if is_bright { Colour::BLACK } else { Colour::WHITE };
        self.text([f64::from(x) + padding, f64::from(y) + padding / 2.0], label, ink);
    }

    /// The glyphs, placed from `(0, 0)`, and their width.
    fn lay_out(&self, text: &str) -> (Vec<Glyph>, f32) {
        let font = FONT.as_scaled(self.text_size.clamp(1.0, MAX_TEXT_SIZE) as f32);
        let mut x = 0.0;
        let glyphs = text.chars().map(|letter| {
            let mut glyph = font.scaled_glyph(if letter.is_control() { ' ' } else { letter });
            glyph.position = point(x, font.ascent().round());
            x += font.h_advance(glyph.id);
            glyph
        });
        (glyphs.collect(), x)
    }
}
