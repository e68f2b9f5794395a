//! `kestrel track`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use kestrel_cv::detection::Detection;
use kestrel_cv::geometry::Rect;
use kestrel_cv::network;
use kestrel_cv::tracking::{Lineup, MAX_OBJECTS, Object, Options, Start, Tracker};
use kestrel_media::detectors::{DetectorModel, DetectorOptions, Detectors, PictureDetector};
use kestrel_media::job::{Sink, Stamp};
use kestrel_media::{Canvas, Colour, Followed, Picture, Redaction, TrackRedactor};

use crate::drivers::{Clip, Frame};
use crate::flags::{RedactFlags, parse_box};
use crate::outputs::{check_distinct, make_parent};
use crate::record::mot_row;
use crate::session::{Session, usage};

#[derive(clap::Args)]
pub struct Args {
    /// A video, a stream URL, camera:N, - for standard input, or pictures that serve as a video
    #[arg(required = true, value_name = "VIDEO")]
    inputs: Vec<PathBuf>,
    /// An object's box in the first frame, or `face` for the largest face; add @N to start in frame N, counted from 0.
    /// May be repeated. With --show, leave it out to drag one
    #[arg(long = "box", value_name = "X,Y,W,H|face[@N]", value_parser = parse_start, allow_hyphen_values = true)]
    boxes: Vec<TimedStart>,
    /// What finds `--box face`, named as for `detect` [default: face, or yunet with --redact]
    #[arg(long, value_name = "NAME|FILE")]
    detector: Option<PathBuf>,
    /// Look for an object that --save wrote; may be repeated. These take the ids after the boxes
    #[arg(long, value_name = "FILE")]
    load: Vec<PathBuf>,
    /// At the end, save what was learned of an object; give one for each object, in the order of their ids
    #[arg(long, value_name = "FILE")]
    save: Vec<PathBuf>,
    /// Write the video with its boxes drawn or hidden
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Print MOT-style CSV: frame, id, x, y, width, height, confidence, -1, -1, -1, with the first four counted from 1
    #[arg(long)]
    csv: bool,
    /// The smallest size at which to look for a lost object, as the square root of its area; small sizes are most of
    /// the work [default: by the object and the frame]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    min_size: Option<usize>,
    /// Learn nothing after the first frame
    #[arg(long)]
    no_learning: bool,
    #[command(flatten)]
    redact: RedactFlags,
}

/// A `--box`, with the frame that it is for.
#[derive(Clone)]
struct TimedStart {
    start: Start,
    frame: u64,
}

fn parse_start(text: &str) -> Result<TimedStart, String> {
    let (place, frame) = text.split_once('@').unwrap_or((text, "0"));
    let frame = frame.trim().parse().or(Err("after @ comes the number of a frame, such as 120,80,64,48@25"))?;
    let start = if place.trim().eq_ignore_ascii_case("face") { Start::Face } else { Start::Box(parse_box(place)?) };
    Ok(TimedStart { start, frame })
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    check_usage(&args, session)?;
    let detectors = face_detectors(&args, session)?;
    let mut job = Following::new(&args, &detectors, session)?;
    let clip = Clip::open(session, &args.inputs, args.output.as_deref())?;
    for path in &args.save {
        session.check_output(path)?;
        Object::check_destination(path)?;
        make_parent(path)?;
    }
    clip.run_as_stored(|frame, sink| match frame {
        Some(frame) => job.take(frame, sink),
        None => job.end(sink),
    })?;
    for (path, object) in args.save.iter().zip(job.lineup.learned()) {
        session.carry_on(object.map_or(Ok(()), |object| Ok(object?.save(path)?)))?;
    }
    for (id, runs) in job.redactor.into_iter().flat_map(TrackRedactor::uncovered).enumerate() {
        if !runs.is_empty() {
            session
                .note(format_args!("object {id} was lost, and nothing was hidden for it, in frames {}", listed(&runs)));
        }
    }
    Ok(())
}

fn listed(runs: &[RangeInclusive<u64>]) -> String {
    let run = |run: &RangeInclusive<u64>| match run.start() == run.end() {
        true => run.start().to_string(),
        false => format!("{}-{}", run.start(), run.end()),
    };
    Vec::from_iter(runs.iter().map(run)).join(", ")
}

fn check_usage(args: &Args, session: &Session) -> Result<()> {
    let given = args.boxes.len() + args.load.len();
    if given == 0 && !session.flags.show {
        return Err(usage("say what to follow: --box X,Y,W,H, --box face, --load FILE, or --show to drag a box"));
    }
    // If none is given, one is dragged.
    let objects = given.max(1);
    if objects > MAX_OBJECTS {
        return Err(usage(format!("at most {MAX_OBJECTS} objects can be followed")));
    }
    if !args.save.is_empty() && args.save.len() != objects {
        return Err(usage(format!("give one --save for each object: there are {} and {objects}", args.save.len())));
    }
    check_distinct(args.save.iter().chain(&args.output))?;
    if args.csv {
        session.check_csv()?;
    }
    if args.redact.style.is_some() {
        session.require_output("--redact", args.output.as_deref())?;
    }
    if args.detector.is_some() && !args.boxes.iter().any(is_face) {
        return Err(usage("--detector goes with --box face"));
    }
    Ok(())
}

fn is_face(given: &TimedStart) -> bool {
    matches!(given.start, Start::Face)
}

/// None, unless a face is to be followed.
fn face_detectors(args: &Args, session: &Session) -> Result<Detectors> {
    if !args.boxes.iter().any(is_face) {
        return Ok(Detectors::default());
    }
    let (default, options) = match args.redact.style {
        Some(_) => (DetectorModel::YUNET, DetectorOptions::for_redaction()),
        None => (DetectorModel::FACE_CASCADE, DetectorOptions::default()),
    };
    args.detector.iter().for_each(|name| session.protect(name));
    Ok(Detectors::new(&[DetectorModel::open(args.detector.as_deref().unwrap_or(default.as_ref()))?], &options))
}

struct Following<'a> {
    args: &'a Args,
    session: &'a Session,
    lineup: Lineup,
    faces: PictureDetector,
    redactor: Option<TrackRedactor>,
    /// The number of the last frame that was followed.
    last_frame: Option<u64>,
}

impl<'a> Following<'a> {
    fn new(args: &'a Args, detectors: &Detectors, session: &'a Session) -> Result<Self> {
        let mut options = Options::default();
        options.seed = session.flags.seed.unwrap_or(options.seed);
        options.learn = !args.no_learning;
        options.min_size = args.min_size;
        let device = session.device()?;
        let mut lineup = Lineup::new(Tracker::new(options, &device)?);
        args.boxes.iter().for_each(|_| lineup.push(Start::Later));
        for path in &args.load {
            session.protect(path);
            lineup.push(Start::Learned(Object::load(path)?));
        }
        let redaction = args.redact.style.map(|style| args.redact.how.over(Redaction::default(), style));
        redaction.iter().try_for_each(Redaction::check)?;
        let (faces, redactor) = (detectors.on(&device)?, redaction.map(TrackRedactor::new));
        Ok(Self { args, session, lineup, faces, redactor, last_frame: None })
    }

    fn take(&mut self, Frame { picture, stamp }: Frame, sink: &mut Sink) -> Result<()> {
        if self.lineup.places().len() == 0 {
            let Some(rect) = sink.pick_box(picture.colour())? else {
                sink.end_early();
                return Ok(());
            };
            self.session.note(format_args!("following --box {rect}"));
            self.lineup.push(Start::Box(rect));
        }
        let frame = self.last_frame.map_or(0, |last| last + 1);
        for (index, given) in self.args.boxes.iter().enumerate().filter(|(_, given)| given.frame == frame) {
            self.lineup.begin(index, given.start.clone());
        }
        let faces = match self.follow(&picture).with_context(|| stamp.source.display().to_string()) {
            Ok(faces) => faces,
            Err(error) if self.last_frame.is_none() => return Err(error),
            // As with a video that is cut short, what came before is kept.
            Err(error) => {
                self.session.fail(error);
                sink.end_early();
                return Ok(());
            }
        };
        self.last_frame = Some(frame);
        self.report(&stamp)?;
        if sink.is_drawn() { self.write(stamp, picture, &faces, sink) } else { Ok(()) }
    }

    /// Moves the tracker on, and returns the frame's faces if they were looked for.
    fn follow(&mut self, picture: &Picture) -> Result<Vec<Detection>> {
        let needs_faces = self.redactor.is_some() || self.lineup.faces().missing > 0;
        let faces = if needs_faces { self.faces.search(picture)?.detections } else { Vec::new() };
        // A redaction also hides doubtful faces, but none of them is to be followed.
        let is_sure = |face: &&Detection| face.confidence() > network::Options::default().min_score;
        self.lineup.update(picture.frame(), || Ok(faces.iter().filter(is_sure).map(|face| face.rect).collect()))?;
        Ok(faces)
    }

    fn report(&self, stamp: &Stamp) -> Result<()> {
        let (session, tracker) = (self.session, self.lineup.tracker());
        for (id, place) in self.lineup.places().enumerate() {
            if !self.args.csv {
                let (rect, confidence) = (place.map(|place| place.0), place.map_or(0.0, |place| place.1));
                let mut record = session.record_of(stamp);
                record.field("id", id).field("box", rect.map(<[i32; 4]>::from)).field("confidence", confidence);
                let rect = rect.map_or("lost".into(), |rect| rect.to_string());
                record.row(&[("id", &id), ("box", &rect), ("confidence", &format_args!("{confidence:.2}"))]);
                record.timings(tracker.timings());
                if session.flags.timings {
                    record.field("windows", tracker.windows());
                }
                session.emit(record)?;
            } else if let Some((rect, confidence)) = place {
                session.print(mot_row(stamp, id as u64 + 1, rect, confidence.into()).as_bytes())?;
            }
        }
        Ok(())
    }

    fn write(&mut self, stamp: Stamp, mut picture: Picture, faces: &[Detection], sink: &mut Sink) -> Result<()> {
        let places: Vec<Option<Rect>> = self.lineup.places().map(|place| place.map(|(rect, _)| rect)).collect();
        if let Some(redactor) = &mut self.redactor {
            let followed = |(id, rect)| Followed { rect, is_face: self.args.boxes.get(id).is_some_and(is_face) };
            let faces = Vec::from_iter(faces.iter().map(|face| face.rect));
            let ready = redactor.push(stamp, picture, places.into_iter().enumerate().map(followed).collect(), &faces);
            return Ok(ready.map_or(Ok(()), |(stamp, picture)| sink.write(&stamp, picture))?);
        }
        picture.draw(|image| {
            let mut canvas = Canvas::new(image);
            for (id, &place) in places.iter().enumerate() {
                match place {
                    Some(rect) if places.len() == 1 => canvas.rect(rect, Colour::nth(id)),
                    Some(rect) => canvas.labelled_box(rect, &id.to_string(), Colour::nth(id)),
                    None => {}
                }
            }
        });
        Ok(sink.write(&stamp, picture)?)
    }

    fn end(&mut self, sink: &mut Sink) -> Result<()> {
        while let Some((stamp, picture)) = self.redactor.as_mut().and_then(TrackRedactor::pop) {
            sink.write(&stamp, picture)?;
        }
        let Some(last) = self.last_frame.filter(|_| !self.session.is_stopped()) else { return Ok(()) };
        if let Some(TimedStart { frame, .. }) = self.args.boxes.iter().find(|given| given.frame > last) {
            bail!("{}: --box is for frame {frame}, but the last frame is {last}", self.args.inputs[0].display());
        }
        let faces = self.lineup.faces();
        if faces.missing > 0 {
            let what = if faces.found > 0 { "fewer faces were found than --box asks for" } else { "no face was found" };
            bail!("{}: {what}; give the box as X,Y,W,H", self.args.inputs[0].display());
        }
        Ok(())
    }
}
