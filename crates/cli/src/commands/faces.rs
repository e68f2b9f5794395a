//! `kestrel faces`.

use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use kestrel_cv::Device;
use kestrel_cv::detection::DetectorSpec;
use kestrel_cv::faces::{
    Enrolment, Finder, Framing, Identifier, LearnOptions, Match, Method, Model, Options, Recognizer,
};
use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::Image;
use kestrel_media::detectors::{DetectorModel, DetectorOptions};
use kestrel_media::models::{
    Portrait, add_portraits, draw_gallery, face_pixels, face_search, identify, list_portraits, want_for_faces,
};
use kestrel_media::{Canvas, Colour, Picture, Want};
use serde::Serialize;

use crate::detector_flags::DetectorFlags;
use crate::drivers::{Job, each_picture};
use crate::flags::{choice, parse_box};
use crate::outputs::{check_distinct, make_parent};
use crate::record::{Record, counted};
use crate::session::{Session, usage};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Add people to a model, which is created if need be
    Enroll(EnrollArgs),
    /// Find faces and name them; not fit for security
    Identify(IdentifyArgs),
    /// Show the people in a model
    List {
        /// The model file
        #[arg(long, value_name = "FILE")]
        model: PathBuf,
        /// Draw every enrolled picture, with its name
        #[arg(long, value_name = "FILE")]
        sheet: Option<PathBuf>,
    },
    /// Save a model of an earlier release in today's format, so that it opens faster
    Upgrade {
        /// The model file
        #[arg(long, value_name = "FILE")]
        model: PathBuf,
    },
    /// Take people and their pictures out of a model
    Remove {
        /// The names, as `list` shows them
        #[arg(required = true, value_name = "NAME")]
        names: Vec<String>,
        /// The model file
        #[arg(long, value_name = "FILE")]
        model: PathBuf,
    },
    /// Draw a model's mean face and eigenfaces
    Export {
        /// The model file
        #[arg(long, value_name = "FILE")]
        model: PathBuf,
        /// The picture to write
        #[arg(short, long, value_name = "PATH")]
        output: PathBuf,
        /// The most eigenfaces to draw after the mean face
        #[arg(long, default_value_t = 23, value_name = "N")]
        count: usize,
    },
}

#[derive(clap::Args)]
struct EnrollArgs {
    /// Folders with a subfolder for each person; with --name, pictures or folders of that person
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The model file
    #[arg(long, value_name = "FILE")]
    model: PathBuf,
    /// The one person in all the pictures
    #[arg(long)]
    name: Option<String>,
    /// Where that person's face is in a group photo; give one box for all pictures, or one for each
    #[arg(long = "box", value_name = "X,Y,W,H", value_parser = parse_box, allow_hyphen_values = true, requires = "name")]
    boxes: Vec<Rect>,
    /// Draw every picture that the model then has, with its name
    #[arg(long, value_name = "FILE")]
    sheet: Option<PathBuf>,
    #[arg(long, value_parser = choice::<Method>(), ignore_case = true, help = format!(
        "Eigenfaces, or Fisherfaces, which stress what separates the enrolled people [default: the model's, or {}]",
        LearnOptions::default().method
    ))]
    method: Option<Method>,
    #[arg(long, value_name = "N", help = format!(
        "The most principal components to keep [default: the model's, or {}]",
        LearnOptions::default().components
    ))]
    components: Option<usize>,
    #[command(flatten)]
    search: SearchFlags,
}

#[derive(clap::Args)]
struct IdentifyArgs {
    /// Pictures, folders, videos, stream URLs, camera:N, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The model file
    #[arg(long, value_name = "FILE")]
    model: PathBuf,
    /// Write the picture or video with the names drawn; a folder, if there are several
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// The largest distance at which a face is named, from 0 to 2 [default: the model's, which turns away 98% of strangers]
    #[arg(long, value_name = "DISTANCE", allow_negative_numbers = true)]
    threshold: Option<f32>,
    #[command(flatten)]
    search: SearchFlags,
}

#[derive(clap::Args)]
struct SearchFlags {
    /// The pictures are crops of one head each
    #[arg(long)]
    cropped: bool,
    #[command(flatten)]
    detector: DetectorFlags,
}

impl SearchFlags {
    fn framing(&self) -> Framing {
        Framing::cropped_if(self.cropped)
    }

    fn open_detector(&self, session: &Session) -> Result<Arc<dyn DetectorSpec>> {
        let chosen = self.detector.open(session, DetectorModel::FACE_CASCADE, DetectorOptions::default())?;
        match &chosen.models[..] {
            _ if chosen.options.cascade.min_neighbors == 0 => {
                Err(usage("--min-neighbors must be at least 1 for faces"))
            }
            [model] => Ok(face_search(model, &chosen.options)),
            _ => Err(usage("give one --detector: with several, each face would be found several times")),
        }
    }
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    match args.action {
        Action::Enroll(args) => enroll(&args, session),
        Action::Identify(args) => {
            let job = Identify {
                detector: args.search.open_detector(session)?,
                model: load(&args.model, session)?,
                args: &args,
            };
            each_picture(session, &args.inputs, args.output.as_deref(), &job)
        }
        Action::List { model: path, sheet } => {
            let model = load(&path, session)?;
            model.gallery().people().try_for_each(|person| session.emit(person_record(person, session)))?;
            summarize(&path, &model, session);
            write_sheet(sheet.as_deref(), &model, session)
        }
        Action::Upgrade { model: path } => {
            summarize(&path, &update_existing(&path, Ok)?, session);
            Ok(())
        }
        Action::Remove { names, model } => remove(&names, &model, session),
        Action::Export { model: path, output, count } => {
            let sheet = load(&path, session)?.eigenfaces(count).with_context(|| path.display().to_string())?;
            session.write_picture(&output, sheet.view())?;
            session.show(sheet.view())
        }
    }
}

fn load(path: &Path, session: &Session) -> Result<Model> {
    session.protect(path);
    let model = Model::load(path)?;
    if model.is_migrated() {
        let advice = "`kestrel faces upgrade` saves the result";
        session.note(format_args!("{}: of an earlier release, so it was learned again; {advice}", path.display()));
    }
    Ok(model)
}

fn update_existing(path: &Path, change: impl FnOnce(Model) -> Result<Model>) -> Result<Model> {
    // Locking a model that is not there would leave a lock file behind.
    path.metadata().with_context(|| path.display().to_string())?;
    Model::update(path, |old| change(old.with_context(|| format!("{}: the file is empty", path.display()))?))
}

fn write_sheet(path: Option<&Path>, model: &Model, session: &Session) -> Result<()> {
    let Some(path) = path else { return Ok(()) };
    let sheet = draw_gallery(model.gallery()).with_context(|| format!("{}: not written", path.display()))?;
    session.write_picture(path, sheet.view())?;
    session.show(sheet.view())
}

fn person_record((name, views): (&str, usize), session: &Session) -> Record {
    let mut record = session.bare_record();
    record.field("name", name).field("views", views).row(&[("name", &name), ("views", &views)]);
    record
}

fn summarize(path: &Path, model: &Model, session: &Session) {
    let state = match model.threshold() {
        Some(threshold) => format!("a face further than {threshold:.3} is a stranger"),
        None => "too few to identify anyone, so enrol more".into(),
    };
    let (people, pictures) = (model.gallery().people().len(), model.gallery().len());
    let (people, pictures) = (counted(people, "person", "people"), counted(pictures, "picture", "pictures"));
    session.note(format_args!("{}: {people} in {pictures}; {state}", path.display()));
}

/// Shows the progress of learning, and passes Ctrl-C on.
fn learning(session: &Session) -> impl FnMut(f64) -> ControlFlow<()> {
    let progress = session.progress(Some(100), "% learned");
    move |share| {
        progress.set_done((100.0 * share) as u64);
        session.keep_going()
    }
}

fn enroll(args: &EnrollArgs, session: &Session) -> Result<()> {
    let path = &args.model;
    let device = session.device()?;
    let framing = args.search.framing();
    let detector = args.search.open_detector(session)?;
    args.apply(&mut LearnOptions::default(), session)?;
    let mut portraits = list_portraits(session, &args.paths, args.name.as_deref())?;
    args.place(&mut portraits)?;
    portraits.iter().for_each(|portrait| session.protect(portrait.source.name()));
    session.check_output(path)?;
    session.protect(path);
    args.sheet.iter().try_for_each(|sheet| session.check_picture_output(sheet))?;
    check_distinct(args.sheet.iter().chain([path]))?;
    make_parent(path)?;

    let mut added = BTreeMap::new();
    let model = Model::update(path, |old| {
        let unchanged = || format!("{}: no one was enrolled", path.display());
        let mut enrolment = Enrolment::new(old, framing);
        args.apply(&mut enrolment.options, session)?;
        added = add_portraits(session, &mut enrolment.gallery, &portraits, framing, &*detector, &device)?;
        ensure!(!added.is_empty(), "{}: there is no picture to use", unchanged());
        enrolment.learn(learning(session)).with_context(unchanged)
    })?;
    for (name, views) in model.gallery().people() {
        if let Some(added) = added.get(name) {
            let mut record = session.bare_record();
            record.field("name", name).field("views", views).field("added", added);
            record.row(&[("name", &name), ("views", &views), ("added", added)]);
            session.emit(record)?;
        }
    }
    summarize(path, &model, session);
    write_sheet(args.sheet.as_deref(), &model, session)
}

impl EnrollArgs {
    /// Gives each portrait its box.
    fn place(&self, portraits: &mut [Portrait]) -> Result<()> {
        let (boxes, pictures) = (self.boxes.len(), portraits.len());
        if boxes > 1 && boxes != pictures {
            let pictures = counted(pictures, "picture", "pictures");
            return Err(usage(format!("there are {boxes} boxes for {pictures}: give one, or one for each")));
        }
        portraits.iter_mut().zip(self.boxes.iter().cycle()).for_each(|(portrait, rect)| portrait.rect = Some(*rect));
        Ok(())
    }

    /// Changes `options` as far as the flags say, and checks them.
    fn apply(&self, options: &mut LearnOptions, session: &Session) -> Result<()> {
        options.method = self.method.unwrap_or(options.method);
        options.components = self.components.unwrap_or(options.components);
        options.seed = session.flags.seed.unwrap_or(options.seed);
        Ok(options.check()?)
    }
}

fn remove(names: &[String], path: &Path, session: &Session) -> Result<()> {
    let mut before = Vec::new();
    let model = update_existing(path, |old| {
        before = old.gallery().people().map(|(name, views)| (name.to_string(), views)).collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        old.without(&names, learning(session)).with_context(|| path.display().to_string())
    })?;
    let left: HashSet<_> = model.gallery().people().map(|(name, _)| name).collect();
    for (name, views) in before.iter().filter(|(name, _)| !left.contains(name.as_str())) {
        session.emit(person_record((name, *views), session))?;
    }
    summarize(path, &model, session);
    Ok(())
}

struct Identify<'a> {
    detector: Arc<dyn DetectorSpec>,
    model: Model,
    args: &'a IdentifyArgs,
}

#[derive(Serialize)]
struct FaceField<'a> {
    r#box: [i32; 4],
    name: Option<&'a str>,
    nearest: &'a str,
    distance: f32,
}

impl Job for Identify<'_> {
    type Worker = Identifier;
    type Found = Vec<(Rect, Match)>;

    fn want(&self) -> Want {
        want_for_faces(self.args.search.framing(), &*self.detector)
    }

    fn prepare(&self, picture: &Picture) {
        face_pixels(picture, self.want());
    }

    fn worker(&self, device: &Device) -> Result<Self::Worker> {
        let mut options = Options::default();
        options.threshold = self.args.threshold;
        let recognizer = Recognizer::new(&self.model, options, device).map_err(|error| match error {
            kestrel_cv::Error::InvalidInput(cause) => anyhow!("{}: {cause}", self.args.model.display()),
            other => other.into(),
        })?;
        Ok(Identifier::new(Finder::with_detector(self.model.gallery(), &*self.detector, device)?, recognizer))
    }

    fn work(&self, identifier: &mut Identifier, picture: &Picture, record: &mut Record) -> Result<Self::Found> {
        let found = identify(identifier, picture, self.args.search.framing(), self.want())?;
        let mut fields = Vec::new();
        for (rect, answer @ Match { nearest, distance, .. }) in &found {
            let name = answer.name();
            let shown = format!("{distance:.3}");
            fields.push(FaceField { r#box: (*rect).into(), name, nearest, distance: *distance });
            let name = name.unwrap_or("(stranger)");
            record.row(&[("box", rect), ("name", &name), ("distance", &shown), ("nearest", nearest)]);
        }
        record.field("faces", fields).timings(identifier.timings());
        Ok(found)
    }

    fn draw(&self, found: &Self::Found, image: &mut Image) -> Result<()> {
        let mut canvas = Canvas::new(image);
        for (rect, answer) in found {
            let (label, colour) = answer.name().map_or(("stranger", Colour::GREY), |name| (name, Colour::GREEN));
            canvas.labelled_box(*rect, label, colour);
        }
        Ok(())
    }
}
