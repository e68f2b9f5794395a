//! `kestrel objects`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kestrel_cv::geometry::Rect;
use kestrel_cv::objects::{
    Classifier, Descriptor, FindOptions, Finder, Found, LearnOptions, Learner, Model, Named, Outline, VoteMap,
};
use kestrel_cv::pixels::Image;
use kestrel_cv::{Device, ModelLock};
use kestrel_media::{Canvas, Colour, Picture, Want, list_pictures};
use serde_json::json;

use crate::drivers::{Job, each_picture};
use crate::flags::parse_box;
use crate::outputs::make_parent;
use crate::record::Record;
use crate::session::{Session, usage};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Add views of an object to a model, which is created if need be
    Learn(LearnArgs),
    /// Locate a model's objects in scenes, best first
    Find(FindArgs),
    /// Name the one object that each picture shows
    Classify(SceneArgs),
    /// Show a model's objects
    List(ModelFlag),
    /// Remove objects from a model
    Remove {
        /// The objects to remove
        #[arg(required = true, value_name = "NAME")]
        names: Vec<String>,
        #[command(flatten)]
        model: ModelFlag,
    },
}

#[derive(clap::Args)]
struct ModelFlag {
    /// The model file
    #[arg(id = "model", long = "model", value_name = "FILE")]
    path: PathBuf,
}

#[derive(clap::Args)]
struct LearnArgs {
    /// The object's name
    name: String,
    /// Pictures of it, or folders of them. A plain backdrop or transparent pixels are removed
    #[arg(required = true, value_name = "IMAGE")]
    pictures: Vec<PathBuf>,
    #[command(flatten)]
    model: ModelFlag,
    /// Where the object is in each picture
    #[arg(long = "box", value_name = "X,Y,W,H", value_parser = parse_box, allow_hyphen_values = true)]
    rect: Option<Rect>,
    /// A picture that is white on the object; give one for all pictures, or one for each
    #[arg(long = "mask", value_name = "FILE")]
    masks: Vec<PathBuf>,
    /// What to measure at each pixel
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_values_t = LearnOptions::default().descriptors)]
    descriptors: Vec<Descriptor>,
    /// The most clusters of descriptors; more tell similar objects apart, and need steadier light
    #[arg(long, value_name = "N", default_value_t = LearnOptions::default().clusters, allow_negative_numbers = true)]
    clusters: u32,
    /// A pixel farther than this many radii from its nearest cluster is background
    #[arg(long, value_name = "RADII", default_value_t = LearnOptions::default().alpha, allow_negative_numbers = true)]
    alpha: f32,
    /// The longest pair of pixels that is counted
    #[arg(long, value_name = "PIXELS", default_value_t = LearnOptions::default().pair_distance)]
    pair_distance: u32,
    /// Rounds of k-means
    #[arg(long, value_name = "N", default_value_t = LearnOptions::default().rounds)]
    rounds: u32,
}

#[derive(clap::Args)]
struct SceneArgs {
    /// Pictures, folders, videos, stream URLs, camera:N, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    model: ModelFlag,
    /// Consider only this object; may be repeated
    #[arg(long = "object", value_name = "NAME")]
    objects: Vec<String>,
    /// Write the picture or video with the results drawn; a folder, if there are several
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
}

#[derive(clap::Args)]
struct FindArgs {
    #[command(flatten)]
    scenes: SceneArgs,
    /// The least score that is reported, from 0 to 1; try 0.3 if the light has changed since learning
    #[arg(long, value_name = "S", default_value_t = FindOptions::default().min_score, allow_negative_numbers = true)]
    min_score: f32,
    /// The places examined for each view, and so the most copies of it that can be found
    #[arg(long, value_name = "N", default_value_t = FindOptions::default().candidates)]
    candidates: u32,
    /// Pixels between samples; the smallest box is 24 steps square [default: 2 up to 1920x1080, then more]
    #[arg(long, value_name = "PIXELS")]
    step: Option<u32>,
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    match args.action {
        Action::Learn(args) => learn(args, session),
        Action::Find(FindArgs { scenes, min_score, candidates, step }) => {
            let mut options = FindOptions::default();
            (options.min_score, options.candidates, options.step) = (min_score, candidates, step);
            options.vote_map = scenes.output.is_some() || session.flags.show;
            let job = Find { model: scenes.load_model(session)?, options };
            each_picture(session, &scenes.inputs, scenes.output.as_deref(), &job)
        }
        Action::Classify(scenes) => {
            each_picture(session, &scenes.inputs, scenes.output.as_deref(), &Classify(scenes.load_model(session)?))
        }
        Action::List(ModelFlag { path }) => {
            let model = Model::load(&path)?;
            if model.objects().len() == 0 {
                session.note(format_args!("{}: the model has no objects", path.display()));
            }
            model.objects().try_for_each(|(name, views)| session.emit(object_record(session, &path, name, views)))
        }
        Action::Remove { names, model } => remove(&names, &model.path, session),
    }
}

fn object_record(session: &Session, model: &Path, name: &str, views: usize) -> Record {
    let mut record = session.record(model);
    record.field("name", name).field("views", views).row(&[("name", &name), ("views", &views)]);
    record
}

fn learn(args: LearnArgs, session: &Session) -> Result<()> {
    let mut options = LearnOptions::default();
    (options.descriptors, options.clusters, options.alpha) = (args.descriptors, args.clusters, args.alpha);
    (options.pair_distance, options.rounds) = (args.pair_distance, args.rounds);
    options.seed = session.flags.seed.unwrap_or(options.seed);
    let mut learner = Learner::new(options, &session.device()?)?;
    let (pictures, path) = (expand_folders(&args.pictures)?, &args.model.path);
    if args.masks.len() > 1 && args.masks.len() != pictures.len() {
        let (masks, pictures) = (args.masks.len(), pictures.len());
        return Err(usage(format!("there are {masks} masks for {pictures} pictures: give one, or one for each")));
    }
    pictures.iter().chain(&args.masks).for_each(|input| session.protect(input));
    session.check_output(path)?;

    // Every view is learnt before the model is touched, so that a failure leaves it as it was.
    let (mut views, mut timings, mut mask) = (Vec::new(), Vec::new(), None);
    let progress = session.progress(Some(pictures.len() as u64), "pictures");
    for (index, source) in pictures.iter().enumerate() {
        let mask_path = args.masks.get(index);
        mask = mask_path.map(|path| session.read_picture(path, Want::ColourAndAlpha)).transpose()?.or(mask);
        let mut outline = Outline::default();
        (outline.rect, outline.mask) = (args.rect, mask.as_ref().map(Picture::colour));
        let place = || match mask_path.or(args.masks.first()) {
            Some(mask) => format!("{} with the mask {}", source.display(), mask.display()),
            None => source.display().to_string(),
        };
        let picture = session.read_picture(source, Want::ColourAndAlpha);
        match picture.and_then(|picture| learner.learn(picture.colour(), outline).with_context(place)) {
            Ok(view) => views.push(view),
            Err(error) => session.carry_on(Err(error))?,
        }
        timings.push(learner.timings().clone());
        progress.advance();
    }
    drop(progress);
    ensure!(views.len() == pictures.len(), "{}: nothing was added to the model", path.display());

    make_parent(path)?;
    let lock = ModelLock::acquire(path)?;
    // An empty file is a place that a script has reserved, as `mktemp` does.
    let is_new = path.metadata().map_or(!path.try_exists().unwrap_or(true), |about| about.len() == 0);
    let model = if is_new { Model::default() } else { Model::load(path)? };
    let model = views.into_iter().try_fold(model, |model, view| model.with_view(&args.name, view))?;
    model.save(path)?;
    drop(lock);
    let views = model.objects().find(|(name, _)| *name == args.name).map_or(0, |(_, views)| views);
    let mut record = object_record(session, path, &args.name, views);
    timings.iter().fold(&mut record, Record::timings);
    session.emit(record)
}

fn expand_folders(names: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut pictures = Vec::new();
    for name in names {
        let found = if name.is_dir() { list_pictures(name)? } else { vec![name.clone()] };
        ensure!(!found.is_empty(), "{}: there are no pictures in this folder", name.display());
        pictures.extend(found);
    }
    Ok(pictures)
}

fn remove(names: &[String], path: &Path, session: &Session) -> Result<()> {
    // Locking a model that is not there would leave a lock file behind.
    path.metadata().with_context(|| path.display().to_string())?;
    let lock = ModelLock::acquire(path)?;
    let model = Model::load(path)?;
    let removed = model.only(names).with_context(|| path.display().to_string())?;
    removed.objects().try_fold(model, |model, (name, _)| model.without(name))?.save(path)?;
    drop(lock);
    removed.objects().try_for_each(|(name, views)| session.emit(object_record(session, path, name, views)))
}

impl SceneArgs {
    fn load_model(&self, session: &Session) -> Result<Model> {
        let path = &self.model.path;
        session.protect(path);
        let model = Model::load(path)?;
        ensure!(model.objects().len() > 0, "{}: the model has no objects; learn one first", path.display());
        match self.objects.is_empty() {
            true => Ok(model),
            false => model.only(&self.objects).with_context(|| path.display().to_string()),
        }
    }
}

/// A score to the digits that mean something, where its `f32` would print as 0.5299999713897705.
fn rounded(score: f32) -> f64 {
    (f64::from(score) * 1e6).round() / 1e6
}

fn draw_label(canvas: &mut Canvas, model: &Model, name: &str, score: f32, rect: Rect) {
    let index = model.objects().position(|(known, _)| known == name).unwrap_or(0);
    canvas.labelled_box(rect, &format!("{name} {score:.2}"), Colour::nth(index));
}

struct Find {
    model: Model,
    options: FindOptions,
}

impl Job for Find {
    type Worker = Finder;
    type Found = (Vec<Found>, Option<VoteMap>);

    fn want(&self) -> Want {
        Want::ColourAndAlpha
    }

    fn worker(&self, device: &Device) -> Result<Finder> {
        Ok(Finder::new(&self.model, self.options.clone(), device)?)
    }

    fn work(&self, finder: &mut Finder, picture: &Picture, record: &mut Record) -> Result<Self::Found> {
        let found = finder.find(picture.colour())?;
        let field = |it: &Found| json!({"name": it.name, "box": <[i32; 4]>::from(it.rect), "score": rounded(it.score)});
        record.field("objects", found.iter().map(field).collect::<Vec<_>>()).timings(finder.timings());
        for Found { name, rect, score, .. } in &found {
            record.row(&[("name", name), ("box", rect), ("score", &format_args!("{score:.2}"))]);
        }
        Ok((found, finder.vote_map().cloned()))
    }

    fn draw(&self, (found, vote_map): &Self::Found, image: &mut Image) -> Result<()> {
        if let Some(vote_map) = vote_map {
            shade_by_votes(vote_map, image);
        }
        let mut canvas = Canvas::new(image);
        found.iter().rev().for_each(|it| draw_label(&mut canvas, &self.model, &it.name, it.score, it.rect));
        Ok(())
    }
}

/// Turns the picture dim and grey, and lays the votes over it as heat: red, then yellow.
fn shade_by_votes(VoteMap { votes, cell_side, .. }: &VoteMap, image: &mut Image) {
    // The cells on each side of a pixel, and how far it is from the first to the second.
    let between = |pixel: usize, cells: usize| {
        let position = ((pixel as f32 + 0.5) / *cell_side as f32 - 0.5).max(0.0);
        (position as usize, (position as usize + 1).min(cells - 1), position.fract())
    };
    let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
    let (width, channels) = (image.width(), image.format().channels());
    let columns: Vec<_> = (0..width).map(|x| between(x, votes.width())).collect();
    for (y, row) in image.pixels_mut().chunks_mut(width * channels).enumerate() {
        let (upper, lower, down) = between(y, votes.height());
        let (upper, lower) = (votes.view().row(upper), votes.view().row(lower));
        for (pixel, &(left, right, across)) in row.chunks_mut(channels).zip(&columns) {
            let along = |votes: &[u8]| mix(votes[left].into(), votes[right].into(), across);
            let vote = mix(along(upper), along(lower), down) / 255.0;
            let grey = pixel[..3].iter().map(|&level| f32::from(level)).sum::<f32>() / 3.0;
            let heat = [3.0 * vote, 2.5 * vote - 0.9, 3.0 * vote - 2.4];
            for (level, heat) in pixel.iter_mut().zip(heat) {
                *level = mix(grey, 255.0 * heat.clamp(0.0, 1.0), 0.55) as u8;
            }
        }
    }
}

struct Classify(Model);

impl Job for Classify {
    type Worker = Classifier;
    type Found = Option<Named>;

    fn want(&self) -> Want {
        Want::ColourAndAlpha
    }

    fn worker(&self, device: &Device) -> Result<Classifier> {
        Ok(Classifier::new(&self.0, device)?)
    }

    fn work(&self, classifier: &mut Classifier, picture: &Picture, record: &mut Record) -> Result<Option<Named>> {
        let named = classifier.classify(picture.colour())?;
        record.field("name", named.as_ref().map(|named| &named.name));
        record.field("score", named.as_ref().map_or(0.0, |named| rounded(named.score))).timings(classifier.timings());
        if let Some(Named { name, score, .. }) = &named {
            record.row(&[("name", name), ("score", &format_args!("{score:.2}"))]);
        }
        Ok(named)
    }

    fn draw(&self, named: &Option<Named>, image: &mut Image) -> Result<()> {
        if let Some(Named { name, score, .. }) = named {
            let whole = image.size().into();
            draw_label(&mut Canvas::new(image), &self.0, name, *score, whole);
        }
        Ok(())
    }
}
