//! `kestrel evaluate`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use kestrel_cv::detection::{Evaluation, OperatingPoint};
use kestrel_cv::geometry::{Point, Rect, Size};
use kestrel_cv::pixels::{Image, PixelFormat};
use kestrel_cv::training::read_labels;
use kestrel_media::detectors::DetectorModel;
use kestrel_media::models::{USUAL_OVERLAP, evaluate, options_for_evaluation};
use kestrel_media::{Canvas, Colour};

use crate::detector_flags::DetectorFlags;
use crate::record::{Record, counted};
use crate::session::{Session, usage};

#[derive(clap::Args)]
pub struct Args {
    /// Pictures and their boxes: lines of `PATH COUNT X Y W H ...`, or JSON
    #[arg(value_name = "LABELS")]
    labels: PathBuf,
    /// Plot recall against false detections
    #[arg(short, long, value_name = "PICTURE")]
    output: Option<PathBuf>,
    /// A detection matches a label if their intersection over union is above this
    #[arg(long, default_value_t = USUAL_OVERLAP, value_name = "SHARE", allow_negative_numbers = true)]
    overlap: f64,
    #[command(flatten)]
    detector: DetectorFlags,
}

/// The setting of `detect` that a curve runs through.
#[derive(Clone, Copy)]
enum Setting {
    Neighbors,
    Score,
}

impl Setting {
    fn flag(self) -> &'static str {
        match self {
            Self::Neighbors => "--min-neighbors",
            Self::Score => "--min-score",
        }
    }

    fn heading(self) -> &'static str {
        match self {
            Self::Neighbors => "neighbors",
            Self::Score => "min_score",
        }
    }

    fn value_at(self, point: &OperatingPoint) -> serde_json::Value {
        match self {
            Self::Neighbors => point.neighbors.into(),
            Self::Score => point.threshold.into(),
        }
    }
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    let evaluation = Evaluation::new(args.overlap)?;
    let device = session.device()?;
    let chosen = args.detector.open(session, DetectorModel::FACE_CASCADE, options_for_evaluation())?;
    let setting = match chosen.models[..] {
        [DetectorModel::Cascade(_)] if chosen.options.cascade.min_neighbors == 0 => {
            return Err(usage("--min-neighbors must be at least 1 to evaluate"));
        }
        [DetectorModel::Cascade(_)] => Setting::Neighbors,
        [DetectorModel::Network(_)] => Setting::Score,
        _ => return Err(usage("give one --detector: the confidences of several cannot be ranked together")),
    };
    let detectors = chosen.detectors();
    let mut evaluation = evaluation.with_floor(detectors.specs()[0].confidence_floor());
    let entries = read_labels(&args.labels)?;
    session.protect(&args.labels);
    entries.iter().for_each(|entry| session.protect(&entry.path));
    args.output.iter().try_for_each(|output| session.check_picture_output(output))?;

    let timings = evaluate(session, &mut evaluation, &entries, &detectors, &device)?;
    let pictures = evaluation.pictures();
    let objects = evaluation.objects();
    ensure!(pictures > 0, "{}: none of its pictures could be used", args.labels.display());

    let curve = evaluation.curve();
    for (index, point @ OperatingPoint { recall, false_detections, found, .. }) in curve.iter().enumerate() {
        let mut record = session.bare_record();
        if index == 0 {
            timings.iter().fold(&mut record, Record::timings);
        }
        let value = setting.value_at(point);
        record.field("source", args.labels.to_string_lossy()).field(setting.heading(), &value).field("recall", recall);
        record.field("false_detections", false_detections).field("found", found);
        record.field("objects", objects).field("pictures", pictures).row(&[
            (setting.heading(), &value),
            ("recall", &format_args!("{recall:.3}")),
            ("found", &format_args!("{found}/{objects}")),
            ("false detections", &false_detections),
        ]);
        session.emit(record)?;
    }
    session.note(format_args!("recall at one false detection a picture: {:.3}", evaluation.recall_at(1.0)));
    if args.output.is_some() || session.flags.show {
        let name = args.detector.names().first().and_then(|name| name.file_name());
        let name = name.map_or(DetectorModel::FACE_CASCADE.into(), |name| name.to_string_lossy());
        let objects = counted(objects, "object", "objects");
        let pictures = counted(pictures, "picture", "pictures");
        let plot = plot(&curve, setting, &format!("{name}: recall of {objects} in {pictures}"))?;
        args.output.iter().try_for_each(|output| session.write_picture(output, plot.view()))?;
        session.show(plot.view())?;
    }
    Ok(())
}

fn plot(curve: &[OperatingPoint], setting: Setting, title: &str) -> Result<Image> {
    const SIZE: Size = Size::new(800, 560);
    const AXES: Rect = Rect::new(60, 50, 700, 440);
    const GRID: Colour = Colour([225, 225, 225]);
    const CURVE: Colour = Colour([20, 100, 200]);
    /// Points nearer than this to the last one that has a number get none.
    const LABEL_SPACING: f64 = 28.0;

    let most = curve.iter().map(|point| point.false_detections).max().unwrap_or(0).max(1);
    let mut round_steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    let step = round_steps.find(|step| step * 10 >= most).unwrap_or(most);
    let last = most.next_multiple_of(step);
    let place = |errors: usize, recall: f64| -> Point {
        let (width, height) = (f64::from(AXES.width), f64::from(AXES.height));
        [
            f64::from(AXES.x) + (width * errors as f64 / last as f64).round(),
            f64::from(AXES.bottom()) - (height * recall).round(),
        ]
    };

    let mut image = Image::new(SIZE.width, SIZE.height, PixelFormat::Rgb, vec![255; 3 * SIZE.area()])?;
    let mut canvas = Canvas::new(&mut image);
    (canvas.line_width, canvas.text_size) = (1.0, 16.0);
    let centred = |canvas: &mut Canvas, [x, y]: Point, text: &str| {
        canvas.text([x - canvas.text_width(text) / 2.0, y - canvas.text_size / 2.0], text, Colour::BLACK);
    };
    for recall in (0..=10).map(|tenth| f64::from(tenth) / 10.0) {
        let [x, y] = place(0, recall);
        canvas.line([x, y], place(last, recall), GRID);
        centred(&mut canvas, [x - 22.0, y], &format!("{recall:.1}"));
    }
    for errors in (0..=last).step_by(step) {
        let [x, y] = place(errors, 0.0);
        canvas.line([x, y], place(errors, 1.0), GRID);
        centred(&mut canvas, [x, y + 18.0], &errors.to_string());
    }
    let middle = f64::from(AXES.x + AXES.width / 2);
    centred(&mut canvas, [middle, 22.0], title);
    centred(
        &mut canvas,
        [middle, f64::from(AXES.bottom() + 46)],
        &format!("false detections (points are marked with {})", setting.flag()),
    );

    (canvas.line_width, canvas.text_size) = (2.0, 13.0);
    let points: Vec<_> = curve.iter().map(|point| place(point.false_detections, point.recall)).collect();
    points.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], CURVE));
    let mut labelled = [f64::INFINITY; 2];
    for (&[x, y], point) in points.iter().zip(curve) {
        canvas.disc([x, y], 3.0, CURVE);
        if (x - labelled[0]).hypot(y - labelled[1]) >= LABEL_SPACING {
            canvas.text([x + 6.0, y + 3.0], &setting.value_at(point).to_string(), CURVE);
            labelled = [x, y];
        }
    }
    Ok(image)
}
