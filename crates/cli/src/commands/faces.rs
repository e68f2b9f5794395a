//! `kestrel faces`.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, anyhow};
use kestrel_cv::faces::{Finder, Gallery, LearnOptions, Match, Method, Model, Options, Recognizer};
use kestrel_cv::geometry::{Rect, Size};
use kestrel_cv::pixels::Image;
use kestrel_cv::{Device, ModelLock, cascade};
use kestrel_media::{Canvas, Colour, Picture, Source, Want, list_folder};
use rayon::prelude::*;
use serde::Serialize;

use crate::drivers::{Job, each_picture};
use crate::flags::parse_size;
use crate::outputs::make_parent;
use crate::record::{Record, counted};
use crate::session::{Session, lock, usage};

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
    /// How faces are compared [default: the model's, or eigen]
    #[arg(long)]
    method: Option<MethodFlag>,
    /// The most principal components to keep, up to 512 [default: the model's, or 128]
    #[arg(long, value_name = "N")]
    components: Option<usize>,
    #[command(flatten)]
    search: SearchFlags,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum MethodFlag {
    /// Eigenfaces, for steady light
    Eigen,
    /// Fisherfaces, which cope better with changing light
    Fisher,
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
    /// The largest distance at which a face is named, from 0 to 2 [default: calibrated at enrolment]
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
    /// The smallest face to look for; small faces are most of the work
    #[arg(long, value_name = "N|WxH", value_parser = parse_size, conflicts_with = "cropped")]
    min_size: Option<Size>,
    /// A face needs more windows than this to agree
    #[arg(long, default_value_t = 3, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    min_neighbors: u32,
}

impl SearchFlags {
    fn finder(&self, gallery: &Gallery, device: &Device) -> Result<Finder> {
        let mut options = cascade::Options::default();
        options.min_size = self.min_size.unwrap_or(options.min_size);
        options.min_neighbors = self.min_neighbors;
        Ok(Finder::new(gallery, options, device)?)
    }
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    match args.action {
        Action::Enroll(args) => enroll(&args, session),
        Action::Identify(args) => {
            let job = Identify { model: load(&args.model, session)?, args: &args };
            each_picture(session, &args.inputs, args.output.as_deref(), &job)
        }
        Action::List { model: path } => {
            let model = load(&path, session)?;
            model.gallery().people().try_for_each(|person| session.emit(person_record(person, session)))?;
            summarize(&path, &model, session);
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
    Ok(Model::load(path)?)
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
    let (device, path) = (session.device()?, &args.model);
    args.name.as_deref().map(Gallery::check_name).transpose()?;
    learn_options(args, LearnOptions::default(), session)?;
    let pictures = list_enrolment(args, session)?;
    session.check_output(path)?;
    make_parent(path)?;

    let _lock = ModelLock::acquire(path)?;
    let old = path.exists().then(|| Model::load(path)).transpose()?;
    let (mut gallery, options) = match &old {
        Some(old) => (old.gallery().clone(), old.options().clone()),
        None if args.search.cropped => Default::default(),
        None => (Gallery::for_photos(), LearnOptions::default()),
    };
    let options = learn_options(args, options, session)?;
    let added = add_pictures(&pictures, &mut gallery, &args.search, &device, session)?;
    let unchanged = || format!("{}: no one was enrolled", path.display());
    if added.is_empty() {
        return Err(anyhow!("there is no picture to use").context(unchanged()));
    }
    let model = match old.filter(|old| old.gallery().len() == gallery.len() && *old.options() == options) {
        Some(old) => old,
        None => {
            let model = Model::learn(gallery, options, learning(session)).with_context(unchanged)?;
            model.save(path)?;
            model
        }
    };
    for (name, views) in model.gallery().people() {
        if let Some(added) = added.get(name) {
            let mut record = session.bare_record();
            record.field("name", name).field("views", views).field("added", added);
            record.row(&[("name", &name), ("views", &views), ("added", added)]);
            session.emit(record)?;
        }
    }
    summarize(path, &model, session);
    Ok(())
}

fn learn_options(args: &EnrollArgs, mut options: LearnOptions, session: &Session) -> Result<LearnOptions> {
    options.method = match args.method {
        Some(MethodFlag::Eigen) => Method::Eigen,
        Some(MethodFlag::Fisher) => Method::Fisher,
        None => options.method,
    };
    options.components = args.components.unwrap_or(options.components);
    options.seed = session.flags.seed.unwrap_or(options.seed);
    options.check()?;
    Ok(options)
}

/// Each picture to enrol, with its person's name. What cannot be listed is reported, and left out.
fn list_enrolment(args: &EnrollArgs, session: &Session) -> Result<Vec<(String, Source)>> {
    let (mut pictures, mut nameless) = (Vec::new(), Vec::new());
    for path in &args.paths {
        let mut sources = if path.is_dir() { list_folder(path) } else { vec![Source::open(path)] };
        sources.retain(|source| !(path.is_dir() && source.as_ref().is_ok_and(Source::is_video)));
        if sources.is_empty() {
            session.fail(anyhow!("{}: there are no pictures in this folder", path.display()));
        }
        for source in sources.into_iter().filter_map(|source| source.map_err(|error| session.fail(error)).ok()) {
            session.protect(source.name());
            let folders = source.name().strip_prefix(path).ok().and_then(Path::parent);
            let subfolder = folders.and_then(|folders| folders.iter().next());
            match args.name.as_deref().map(Some).or(subfolder.map(|name| name.to_str())) {
                Some(Some(name)) => pictures.push((name.into(), source)),
                Some(None) => session.fail(anyhow!("{}: its folder's name is not text", source.name().display())),
                None => nameless.push(format!(
                    "{}: whose picture is this? Give --name, or a folder with a subfolder for each person",
                    source.name().display()
                )),
            }
        }
    }
    if let (true, Some(message)) = (pictures.is_empty(), nameless.first()) {
        return Err(usage(message));
    }
    nameless.into_iter().for_each(|message| session.fail(anyhow!(message)));
    Ok(pictures)
}

/// Adds the face in each picture, and reports those that have to be skipped. Returns how many were new, by name.
fn add_pictures<'a>(
    pictures: &'a [(String, Source)],
    gallery: &mut Gallery,
    search: &SearchFlags,
    device: &Device,
    session: &Session,
) -> Result<BTreeMap<&'a str, usize>> {
    let progress = session.progress(Some(pictures.len() as u64), "pictures");
    let (mut added, finders) = (BTreeMap::new(), Mutex::new(Vec::new()));
    device.expect(pictures.len() as u64);
    for some in pictures.chunks(4 * rayon::current_num_threads()) {
        let crop = |(_, source): &(String, Source)| -> Result<Image> {
            let picture = source.read_picture(Want::Grey)?;
            let spare = lock(&finders).pop();
            let mut finder = spare.map_or_else(|| search.finder(gallery, device), Ok)?;
            let crop = match search.cropped {
                true => finder.prepare_crop(picture.grey()),
                false => finder.find_one(picture.grey()).map(|face| face.crop),
            };
            lock(&finders).push(finder);
            crop.with_context(|| skipped(source))
        };
        let crops: Vec<_> = some.par_iter().map(crop).collect();
        for ((name, source), crop) in some.iter().zip(crops) {
            session.carry_on(crop.and_then(|crop| {
                let is_new = gallery.add(name, &crop).with_context(|| skipped(source))?;
                *added.entry(name.as_str()).or_default() += usize::from(is_new);
                Ok(())
            }))?;
            progress.advance();
        }
        if session.is_stopped() {
            return Err(kestrel_cv::Error::Cancelled.into());
        }
    }
    Ok(added)
}

fn skipped(source: &Source) -> String {
    format!("{}: skipped", source.name().display())
}

fn remove(names: &[String], path: &Path, session: &Session) -> Result<()> {
    // Spares a mistyped path a lock file.
    path.metadata().with_context(|| path.display().to_string())?;
    let _lock = ModelLock::acquire(path)?;
    let (old, names): (_, Vec<&str>) = (Model::load(path)?, names.iter().map(String::as_str).collect());
    let model = old.without(&names, learning(session)).with_context(|| path.display().to_string())?;
    model.save(path)?;
    let mut removed = old.gallery().people().filter(|(name, _)| names.contains(name));
    removed.try_for_each(|person| session.emit(person_record(person, session)))?;
    summarize(path, &model, session);
    Ok(())
}

struct Identify<'a> {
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
    type Worker = (Finder, Recognizer);
    type Found = Vec<(Rect, Match)>;

    fn worker(&self, device: &Device) -> Result<Self::Worker> {
        let mut options = Options::default();
        options.threshold = self.args.threshold;
        let recognizer = Recognizer::new(&self.model, options, device).map_err(|error| match error {
            kestrel_cv::Error::InvalidInput(cause) => anyhow!("{}: {cause}", self.args.model.display()),
            other => other.into(),
        })?;
        Ok((self.args.search.finder(self.model.gallery(), device)?, recognizer))
    }

    fn work(&self, worker: &mut Self::Worker, picture: &Picture, record: &mut Record) -> Result<Self::Found> {
        let (finder, recognizer) = worker;
        let (boxes, crops): (Vec<Rect>, Vec<Image>) = if self.args.search.cropped {
            (vec![picture.size().into()], vec![finder.prepare_crop(picture.grey())?])
        } else {
            let faces = finder.find(picture.grey())?;
            record.timings(finder.timings());
            faces.into_iter().map(|face| (face.rect, face.crop)).unzip()
        };
        let matches = recognizer.identify(&crops.iter().map(Image::view).collect::<Vec<_>>())?;
        let found: Self::Found = boxes.into_iter().zip(matches).collect();
        let mut fields = Vec::new();
        for (rect, answer @ Match { nearest, distance, .. }) in &found {
            let (name, shown) = (answer.name(), format!("{distance:.3}"));
            fields.push(FaceField { r#box: (*rect).into(), name, nearest, distance: *distance });
            let name = name.unwrap_or("(stranger)");
            record.row(&[("box", rect), ("name", &name), ("distance", &shown), ("nearest", nearest)]);
        }
        record.field("faces", fields).timings(recognizer.timings());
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
