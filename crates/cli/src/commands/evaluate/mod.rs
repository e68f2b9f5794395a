//! `kestrel evaluate`.

mod plot;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kestrel_cv::Timings;
use kestrel_cv::detection::{Evaluation, OperatingPoint};
use kestrel_media::detectors::{DetectorModel, DetectorOptions};
use kestrel_media::models::{MistakeSheet, USUAL_OVERLAP, evaluate, labels_to_evaluate, options_for_evaluation};

use crate::detector_flags::DetectorFlags;
use crate::outputs::check_distinct;
use crate::record::{Record, counted};
use crate::session::{Session, usage};

#[derive(clap::Args)]
pub struct Args {
    /// A folder with Pascal VOC, YOLO or COCO labels, a data.yaml, a COCO file, or lines of `PATH COUNT X Y W H ...`
    #[arg(value_name = "LABELS")]
    labels: PathBuf,
    /// The class to look for, if the labels have several
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    /// Draw the misses and false detections that `detect` gives with the same flags
    #[arg(long, value_name = "PICTURE")]
    sheet: Option<PathBuf>,
    /// Plot precision against recall, and recall against false detections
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
        [DetectorModel::Network(_) | DetectorModel::Hog(_)] => Setting::Score,
        _ => return Err(usage("give one --detector: the confidences of several cannot be ranked together")),
    };
    let detectors = chosen.detectors();
    let mut evaluation = evaluation.with_floor(detectors.specs()[0].confidence_floor());
    let threshold = chosen.models[0].with_options(&args.detector.over(DetectorOptions::default())).confidence_floor();
    let set = labels_to_evaluate(session, &args.labels, args.class.as_deref())?;
    session.protect(&args.labels);
    set.pictures.iter().for_each(|picture| session.protect(&picture.path));
    args.output.iter().chain(&args.sheet).try_for_each(|output| session.check_picture_output(output))?;
    check_distinct(args.output.iter().chain(&args.sheet))?;

    let mut sheet = args.sheet.as_ref().map(|_| MistakeSheet::new(threshold));
    let timings = evaluate(session, &mut evaluation, &set.pictures, &detectors, &device, sheet.as_mut())?;
    ensure!(evaluation.pictures() > 0, "{}: none of its pictures could be used", args.labels.display());

    print_curve(&evaluation, setting, &args.labels, &timings, session)?;
    let average_precision = evaluation.average_precision();
    session.note(format_args!("with {} {threshold}, {}", setting.flag(), in_words(&evaluation, threshold)));
    session.note(format_args!("average precision at an overlap of {}: {average_precision:.3}", args.overlap));
    session.note(format_args!("recall at one false detection a picture: {:.3}", evaluation.recall_at(1.0)));
    for (path, sheet) in args.sheet.iter().zip(&sheet) {
        session.write_picture(path, sheet.draw()?.view())?;
    }
    if args.output.is_some() || session.flags.show {
        let plot = plot::plot(&evaluation.curve(), &title(&args.detector, &evaluation), setting.flag())?;
        args.output.iter().try_for_each(|output| session.write_picture(output, plot.view()))?;
        session.show(plot.view())?;
    }
    Ok(())
}

/// Prints a record for each point. The first has the `timings` of all pictures.
fn print_curve(
    evaluation: &Evaluation,
    setting: Setting,
    labels: &Path,
    timings: &[Timings],
    session: &Session,
) -> Result<()> {
    let (objects, pictures) = (evaluation.objects(), evaluation.pictures());
    let curve = evaluation.curve();
    let average_precision = evaluation.average_precision();
    for (index, point @ OperatingPoint { recall, precision, false_detections, found, .. }) in curve.iter().enumerate() {
        let mut record = session.bare_record();
        if index == 0 {
            timings.iter().fold(&mut record, Record::timings);
        }
        let value = setting.value_at(point);
        record.field("source", labels.to_string_lossy()).field(setting.heading(), &value).field("recall", recall);
        record.field("false_detections", false_detections).field("found", found);
        record.field("precision", precision).field("average_precision", average_precision);
        record.field("objects", objects).field("pictures", pictures).row(&[
            (setting.heading(), &value),
            ("recall", &format_args!("{recall:.3}")),
            ("precision", &format_args!("{precision:.3}")),
            ("found", &format_args!("{found}/{objects}")),
            ("false detections", &false_detections),
        ]);
        session.emit(record)?;
    }
    Ok(())
}

fn title(detector: &DetectorFlags, evaluation: &Evaluation) -> String {
    let name = detector.names().first().and_then(|name| name.file_name());
    let name = name.map_or(DetectorModel::FACE_CASCADE.into(), |name| name.to_string_lossy());
    let objects = counted(evaluation.objects(), "object", "objects");
    let pictures = counted(evaluation.pictures(), "picture", "pictures");
    format!("{name} on {objects} in {pictures}: average precision {:.3}", evaluation.average_precision())
}

/// How the detections above `threshold` do.
fn in_words(evaluation: &Evaluation, threshold: f64) -> String {
    let OperatingPoint { found, false_detections, .. } = evaluation.at(threshold);
    let objects = counted(evaluation.objects(), "object", "objects");
    format!("it finds {found} of {objects}, with {}", counted(false_detections, "false detection", "false detections"))
}
