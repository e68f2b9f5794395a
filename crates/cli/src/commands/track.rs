//! `kestrel track`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use kestrel_cv::cascade::{self, Cascade, Detector};
use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::ImageView;
use kestrel_cv::tracking::{MAX_OBJECTS, Object, Options, Tracker};
use kestrel_media::job::{Sink, Stamp};
use kestrel_media::{Canvas, Colour, Picture, VideoRedactor, Want};

use crate::drivers::{Clip, Frame};
use crate::flags::{RedactFlags, parse_box};
use crate::outputs::make_parent;
use crate::session::{Session, usage};

#[derive(clap::Args)]
pub struct Args {
    /// A video, a stream URL, camera:N, - for standard input, or pictures that serve as a video
    #[arg(required = true, value_name = "VIDEO")]
    inputs: Vec<PathBuf>,
    /// An object's box in the first frame, or `face` for the largest face; may be repeated. With --show, leave it out
    /// to drag one
    #[arg(long = "box", value_name = "X,Y,W,H|face", value_parser = parse_start, allow_hyphen_values = true)]
    boxes: Vec<Start>,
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

#[derive(Clone, Copy)]
enum Start {
    Box(Rect),
    Face,
}

fn parse_start(text: &str) -> Result<Start, String> {
    if text.trim().eq_ignore_ascii_case("face") { Ok(Start::Face) } else { parse_box(text).map(Start::Box) }
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    check_usage(&args, session)?;
    let mut objects = Objects::new(&args, session)?;
    let clip = Clip::open(session, &args.inputs, args.output.as_deref())?;
    args.save.iter().try_for_each(|path| session.check_output(path))?;
    args.save.iter().try_for_each(|path| make_parent(path))?;
    let mut redactor = args.redact.for_video().map(VideoRedactor::new);
    clip.run(Want::Grey, |frame, sink| {
        let Some(frame) = frame else {
            while let Some((stamp, picture)) = redactor.as_mut().and_then(VideoRedactor::pop) {
                sink.write(&stamp, picture)?;
            }
            return check_faces_were_found(&objects, &args, session);
        };
        if objects.starts.is_empty() && args.load.is_empty() {
            let Some(rect) = sink.pick_box(frame.picture.colour())? else {
                sink.end_early();
                return Ok(());
            };
            session.note(format_args!("following --box {rect}"));
            objects.starts.push(Start::Box(rect));
        }
        let is_first = objects.ids.is_empty();
        match objects.update(frame.picture.grey()).with_context(|| frame.stamp.source.display().to_string()) {
            Ok(()) => report(&objects, frame, &args, session, sink, &mut redactor),
            Err(error) if is_first => Err(error),
            // As with a video that is cut short, what came before is kept.
            Err(error) => {
                session.fail(error);
                sink.end_early();
                Ok(())
            }
        }
    })?;
    for (path, id) in args.save.iter().zip(&objects.ids) {
        if let Some(id) = *id {
            session.carry_on(objects.tracker.object(id).and_then(|object| object.save(path)).map_err(Into::into))?;
        }
    }
    Ok(())
}

fn check_faces_were_found(objects: &Objects, args: &Args, session: &Session) -> Result<()> {
    if objects.ids.contains(&None) && !session.is_stopped() {
        let found = objects.starts.iter().zip(&objects.ids).any(|both| matches!(both, (Start::Face, Some(_))));
        let faces = if found { "fewer faces were found than --box asks for" } else { "no face was found" };
        bail!("{}: {faces}; give the box as X,Y,W,H", args.inputs[0].display());
    }
    Ok(())
}

fn check_usage(args: &Args, session: &Session) -> Result<()> {
    let (given, is_shown) = (args.boxes.len() + args.load.len(), session.flags.show);
    let mut outputs: Vec<_> = args.save.iter().chain(&args.output).flat_map(std::path::absolute).collect();
    outputs.sort();
    Err(usage(if given == 0 && !is_shown {
        "say what to follow: --box X,Y,W,H, --box face, --load FILE, or --show to drag a box".into()
    } else if given > MAX_OBJECTS {
        format!("at most {MAX_OBJECTS} objects can be followed")
    } else if !args.save.is_empty() && args.save.len() != given.max(1) {
        format!("give one --save for each object: there are {} and {}", args.save.len(), given.max(1))
    } else if let Some(pair) = outputs.windows(2).find(|pair| pair[0] == pair[1]) {
        format!("{}: two outputs have this name", pair[0].display())
    } else if args.csv && (session.flags.json || session.flags.timings) {
        "--csv cannot go with --json or --timings".into()
    } else if args.redact.for_video().is_some() && args.output.is_none() && !is_shown {
        "--redact needs -o or --show".into()
    } else {
        return Ok(());
    }))
}

/// The objects that the flags name, in their order.
struct Objects {
    tracker: Tracker,
    starts: Vec<Start>,
    saved: Vec<Object>,
    /// From the first frame on, the tracker's id for each start and then each saved object. A face has none until a
    /// frame shows it.
    ids: Vec<Option<usize>>,
    faces: Option<Detector>,
}

impl Objects {
    fn new(args: &Args, session: &Session) -> Result<Self> {
        let mut options = Options::default();
        options.seed = session.flags.seed.unwrap_or(options.seed);
        options.learn = !args.no_learning;
        options.min_size = args.min_size;
        let device = session.device()?;
        let tracker = Tracker::new(options, &device)?;
        args.load.iter().for_each(|path| session.protect(path));
        let saved = args.load.iter().map(Object::load).collect::<Result<_, _>>()?;
        let wants_face = args.boxes.iter().any(|start| matches!(start, Start::Face));
        let faces = wants_face.then(|| Detector::new(&Cascade::face(), cascade::Options::default(), &device));
        Ok(Self { tracker, starts: args.boxes.clone(), saved, ids: Vec::new(), faces: faces.transpose()? })
    }

    fn update(&mut self, frame: ImageView) -> Result<()> {
        if self.ids.is_empty() {
            self.ids.resize(self.starts.len(), None);
            for object in &self.saved {
                self.ids.push(Some(self.tracker.add_object(object)?));
            }
        }
        self.tracker.update(frame)?;
        for (start, id) in self.starts.iter().zip(&mut self.ids) {
            if let (Start::Box(rect), None) = (start, &id) {
                *id = Some(self.tracker.add(*rect)?);
            }
        }
        let Some(detector) = self.faces.as_mut().filter(|_| self.ids.contains(&None)) else { return Ok(()) };
        let mut faces: Vec<Rect> = detector.detect(frame)?.iter().map(|face| face.rect).collect();
        faces.sort_by_key(|face| face.area());
        for id in self.ids.iter_mut().filter(|id| id.is_none()) {
            let followed = || self.tracker.sightings().iter().filter_map(|sighting| sighting.rect);
            faces.retain(|&face| followed().all(|rect| rect.overlap(face) < 0.3));
            *id = faces.pop().map(|face| self.tracker.add(face)).transpose()?;
        }
        Ok(())
    }

    /// Each object's box and confidence.
    fn places(&self) -> impl Iterator<Item = Option<(Rect, f32)>> {
        let sighting = |id: &Option<usize>| self.tracker.sightings().get((*id)?);
        self.ids.iter().map(move |id| sighting(id).and_then(|sighting| Some((sighting.rect?, sighting.confidence))))
    }
}

fn report(
    objects: &Objects,
    mut frame: Frame,
    args: &Args,
    session: &Session,
    sink: &mut Sink,
    redactor: &mut Option<VideoRedactor<Stamp, Picture>>,
) -> Result<()> {
    for (id, place) in objects.places().enumerate() {
        if !args.csv {
            let (rect, confidence) = (place.map(|place| place.0), place.map_or(0.0, |place| place.1));
            let mut record = session.record_of(&frame.stamp);
            record.field("id", id).field("box", rect.map(<[i32; 4]>::from)).field("confidence", confidence);
            let rect = rect.map_or("lost".into(), |rect| rect.to_string());
            record.row(&[("id", &id), ("box", &rect), ("confidence", &format_args!("{confidence:.2}"))]);
            record.timings(objects.tracker.timings());
            if session.flags.timings {
                record.field("windows", objects.tracker.windows());
            }
            session.emit(record)?;
        } else if let Some((Rect { x, y, width, height }, confidence)) = place {
            let (frame, id, x, y) = (frame.stamp.frame.unwrap_or_default().0 + 1, id + 1, x + 1, y + 1);
            session.print(format!("{frame},{id},{x},{y},{width},{height},{confidence:.4},-1,-1,-1\n").as_bytes())?;
        }
    }
    if !sink.is_drawn() {
        return Ok(());
    }
    if let Some(redactor) = redactor {
        let ready =
            redactor.push(frame.stamp, frame.picture, objects.places().flatten().map(|(rect, _)| rect).collect());
        return Ok(ready.map_or(Ok(()), |(stamp, picture)| sink.write(&stamp, picture))?);
    }
    frame.picture.draw(|image| {
        let mut canvas = Canvas::new(image);
        for (id, place) in objects.places().enumerate() {
            match place {
                Some((rect, _)) if objects.ids.len() == 1 => canvas.rect(rect, Colour::nth(id)),
                Some((rect, _)) => canvas.labelled_box(rect, &id.to_string(), Colour::nth(id)),
                None => {}
            }
        }
    });
    Ok(sink.write(&frame.stamp, frame.picture)?)
}
