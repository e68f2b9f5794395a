//! `kestrel evaluate`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use kestrel_cv::Device;
use kestrel_cv::cascade::{Detector, Options};
use kestrel_cv::geometry::{Point, Rect, Size};
use kestrel_cv::pixels::{Image, PixelFormat};
use kestrel_cv::training::{Evaluation, OperatingPoint, read_labels};
use kestrel_media::models::evaluate;
use kestrel_media::{Canvas, Colour};

use crate::flags::parse_size;
use crate::record::{Record, counted};
use crate::session::Session;

#[derive(clap::Args)]
pub struct Args {
    /// Pictures and their boxes: lines of `PATH COUNT X Y W H ...`, or JSON
    #[arg(value_name = "LABELS")]
    labels: PathBuf,
    /// face, frontalface_default, profile, eye, or an OpenCV cascade file
    #[arg(long, default_value = "face", value_name = "NAME|FILE")]
    cascade: PathBuf,
    /// Plot recall against false detections
    #[arg(short, long, value_name = "PICTURE")]
    output: Option<PathBuf>,
    /// A detection matches a label if their intersection over union is above this
    #[arg(long, default_value_t = 0.3, value_name = "SHARE", allow_negative_numbers = true)]
    overlap: f64,
    /// The ratio between the sizes searched
    #[arg(long, default_value_t = Options::default().scale_factor, value_name = "RATIO", allow_negative_numbers = true)]
    scale_factor: f64,
    /// The smallest box
    #[arg(long, value_name = "N|WxH", value_parser = parse_size)]
    min_size: Option<Size>,
    /// The largest box
    #[arg(long, value_name = "N|WxH", value_parser = parse_size)]
    max_size: Option<Size>,
    /// Equalise the histogram first
    #[arg(long)]
    equalize: bool,
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    let mut evaluation = Evaluation::new(args.overlap)?;
    let device = session.device()?;
    let mut options = Options::default();
    options.min_neighbors = Evaluation::MIN_NEIGHBORS;
    options.scale_factor = args.scale_factor;
    options.min_size = args.min_size.unwrap_or(options.min_size);
    options.max_size = args.max_size;
    options.equalize = args.equalize;
    session.protect(&args.cascade);
    let kestrel_media::detectors::DetectorModel::Cascade(cascade) =
        kestrel_media::detectors::DetectorModel::open(&args.cascade)?
    else {
        anyhow::bail!("{}: not a cascade", args.cascade.display())
    };
    let entries = read_labels(&args.labels)?;
    session.protect(&args.labels);
    entries.iter().for_each(|entry| session.protect(&entry.path));
    args.output.iter().try_for_each(|output| session.check_picture_output(output))?;

    let new_detector = |device: &Device| Detector::new(&cascade, options.clone(), device);
    let timings = evaluate(session, &mut evaluation, entries, &device, new_detector)?;
    let mut first_record = session.bare_record();
    timings.iter().fold(&mut first_record, Record::timings);
    let (pictures, objects) = (evaluation.pictures(), evaluation.objects());
    ensure!(pictures > 0, "{}: none of its pictures could be used", args.labels.display());

    let records = [first_record].into_iter().chain(std::iter::repeat_with(|| session.bare_record()));
    for (OperatingPoint { neighbors, recall, false_detections, found, .. }, mut record) in
        evaluation.curve().into_iter().zip(records)
    {
        record.field("source", args.labels.to_string_lossy()).field("neighbors", neighbors).field("recall", recall);
        record.field("false_detections", false_detections).field("found", found);
        record.field("objects", objects).field("pictures", pictures).row(&[
            ("neighbors", &neighbors),
            ("recall", &format_args!("{recall:.3}")),
            ("found", &format_args!("{found}/{objects}")),
            ("false detections", &false_detections),
        ]);
        session.emit(record)?;
    }
    session.note(format_args!("recall at one false detection a picture: {:.3}", evaluation.recall_at(1.0)));
    if args.output.is_some() || session.flags.show {
        let name = args.cascade.file_name().unwrap_or_default().to_string_lossy();
        let (objects, pictures) = (counted(objects, "object", "objects"), counted(pictures, "picture", "pictures"));
        let plot = plot(&evaluation.curve(), &format!("{name}: recall of {objects} in {pictures}"))?;
        args.output.iter().try_for_each(|output| session.write_picture(output, plot.view()))?;
        session.show(plot.view())?;
    }
    Ok(())
}

fn plot(curve: &[OperatingPoint], title: &str) -> Result<Image> {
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
        "false detections (points are marked with --min-neighbors)",
    );

    (canvas.line_width, canvas.text_size) = (2.0, 13.0);
    let points: Vec<_> = curve.iter().map(|point| place(point.false_detections, point.recall)).collect();
    points.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], CURVE));
    let mut labelled = [f64::INFINITY; 2];
    for (&[x, y], point) in points.iter().zip(curve) {
        canvas.disc([x, y], 3.0, CURVE);
        if (x - labelled[0]).hypot(y - labelled[1]) >= LABEL_SPACING {
            canvas.text([x + 6.0, y + 3.0], &point.neighbors.to_string(), CURVE);
            labelled = [x, y];
        }
    }
    Ok(image)
}
