//! The two charts of an evaluation: precision against recall, and recall against false detections.

use anyhow::Result;
use kestrel_cv::detection::OperatingPoint;
use kestrel_cv::geometry::{Point, Rect, Size};
use kestrel_cv::pixels::{Image, PixelFormat};
use kestrel_media::{Canvas, Colour};

const SIZE: Size = Size::new(1180, 620);
const GRID: Colour = Colour([225, 225, 225]);
const CURVE: Colour = Colour([20, 100, 200]);
/// Points nearer than this to the last one that has a number get none.
const LABEL_SPACING: f64 = 40.0;

/// Its upright axis runs from 0 to 1.
struct Chart<'a> {
    area: Rect,
    /// What the upright and the level axis show.
    names: [&'a str; 2],
    /// The level axis has a line at each multiple of `step`, up to `steps` of them.
    step: f64,
    steps: usize,
}

pub fn plot(curve: &[OperatingPoint], title: &str, flag: &str) -> Result<Image> {
    let most = curve.iter().map(|point| point.false_detections).max().unwrap_or(0).max(1);
    let mut round_steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    let step = round_steps.find(|step| step * 8 >= most).unwrap_or(most);

    let mut image = Image::new(SIZE.width, SIZE.height, PixelFormat::Rgb, vec![255; 3 * SIZE.area()])?;
    let mut canvas = Canvas::new(&mut image);
    let middle = SIZE.width as f64 / 2.0;
    canvas.text_size = 18.0;
    centred(&mut canvas, [middle, 22.0], title);
    canvas.text_size = 14.0;
    centred(&mut canvas, [middle, SIZE.height as f64 - 18.0], &format!("points are marked with {flag}"));
    let precision = Chart { area: Rect::new(60, 80, 480, 450), names: ["precision", "recall"], step: 0.1, steps: 10 };
    precision.draw(&mut canvas, curve, |point| [point.recall, point.precision]);
    let (area, names) = (Rect { x: 650, ..precision.area }, ["recall", "false detections"]);
    let errors = Chart { area, names, step: step as f64, steps: most.div_ceil(step) };
    errors.draw(&mut canvas, curve, |point| [point.false_detections as f64, point.recall]);
    Ok(image)
}

fn centred(canvas: &mut Canvas, [x, y]: Point, text: &str) {
    canvas.text([x - canvas.text_width(text) / 2.0, y - canvas.text_size / 2.0], text, Colour::BLACK);
}

impl Chart<'_> {
    fn draw(&self, canvas: &mut Canvas, curve: &[OperatingPoint], values: impl Fn(&OperatingPoint) -> Point) {
        let last = self.step * self.steps as f64;
        let [left, top, width, height] = <[i32; 4]>::from(self.area).map(f64::from);
        let place = |[x, y]: Point| [left + (width * x / last).round(), top + height - (height * y).round()];
        let short = |value: f64| ((value * 100.0).round() / 100.0).to_string();

        (canvas.line_width, canvas.text_size) = (1.0, 15.0);
        for value in (0..=10).map(|tenth| f64::from(tenth) / 10.0) {
            let [x, y] = place([0.0, value]);
            canvas.line([x, y], place([last, value]), GRID);
            centred(canvas, [x - 22.0, y], &short(value));
        }
        for value in (0..=self.steps).map(|index| index as f64 * self.step) {
            let [x, y] = place([value, 0.0]);
            canvas.line([x, y], place([value, 1.0]), GRID);
            centred(canvas, [x, y + 18.0], &short(value));
        }
        centred(canvas, [left, top - 22.0], self.names[0]);
        centred(canvas, [left + width / 2.0, top + height + 42.0], self.names[1]);

        (canvas.line_width, canvas.text_size) = (2.0, 13.0);
        let points: Vec<_> = curve.iter().map(|point| place(values(point))).collect();
        points.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], CURVE));
        let mut labelled = [f64::INFINITY; 2];
        for (&[x, y], point) in points.iter().zip(curve) {
            if (x - labelled[0]).hypot(y - labelled[1]) >= LABEL_SPACING {
                canvas.disc([x, y], 3.5, CURVE);
                canvas.text([x + 6.0, y + 3.0], &short(point.threshold), CURVE);
                labelled = [x, y];
            }
        }
    }
}
