//! `kestrel objects`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kestrel_cv::geometry::Rect;
use kestrel_cv::objects::{
    Classifier, Descriptor, FindOptions, Finder, Found, LearnOptions, Learner, Model, Named, View, VoteMap,
};
use kestrel_cv::pixels::Image;
use kestrel_cv::{Device, Timings};
use kestrel_media::models::{Sample, USUAL_VIEWS, find_objects, learn_labelled, learn_views, read_labels};
use kestrel_media::{Canvas, Colour, Picture, Want};
use serde_json::json;

use crate::drivers::{Job, each_picture};
use crate::flags::parse_box;
use crate::outputs::make_parent;
use crate::record::Record;
use crate::session::Session;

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
    /// The object's name [default with --labels: each class is an object]
    #[arg(required_unless_present = "labels")]
    name: Option<String>,
    /// Pictures of it, or folders of them. A plain backdrop or transparent pixels are removed
    #[arg(required_unless_present = "labels", value_name = "IMAGE")]
    pictures: Vec<PathBuf>,
    /// Learn from photos with boxes: a folder with Pascal VOC, YOLO or COCO labels, a data.yaml, a COCO file or a list
    #[arg(long, value_name = "DIR|FILE", conflicts_with_all = ["pictures", "rect", "masks"])]
    labels: Option<PathBuf>,
    /// Learn only this class of the labels
    #[arg(long, value_name = "NAME", requires = "labels", conflicts_with = "pictures")]
    class: Option<String>,
    /// The most boxes of each class that are learnt; each adds to the time of a search
    #[arg(long, value_name = "N", default_value_t = USUAL_VIEWS, requires = "labels", conflicts_with = "pictures")]
    max_views: usize,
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
    #[arg(value_parser = |name: &str| name.trim().parse::<Descriptor>())]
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
    /// The places examined first for each view; more follow while they hold copies
    #[arg(long, value_name = "N", default_value_t = FindOptions::default().candidates)]
    candidates: u32,
    /// Pixels between samples; the smallest box is 24 steps square [default: 2 up to 1920x1080, then more]
    #[arg(long, value_name = "PIXELS")]
    step: Option<u32>,
    /// Draw the boxes on the picture as it is, without the vote map
    #[arg(long)]
    plain: bool,
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    match args.action {
        Action::Learn(args) => learn(args, session),
        Action::Find(FindArgs { scenes, min_score, candidates, step, plain }) => {
            let mut options = FindOptions::default();
            options.min_score = min_score;
            options.candidates = candidates;
            options.step = step;
            options.vote_map = !plain && (scenes.output.is_some() || session.flags.show);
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
    let path = &args.model.path;
    let mut options = LearnOptions::default();
    options.descriptors.clone_from(&args.descriptors);
    options.clusters = args.clusters;
    options.alpha = args.alpha;
    options.pair_distance = args.pair_distance;
    options.rounds = args.rounds;
    options.seed = session.flags.seed.unwrap_or(options.seed);
    let mut learner = Learner::new(options, &session.device()?)?;
    // Every view is learnt before the model is touched, so that a failure leaves it as it was.
    let views = match &args.labels {
        Some(labels) => views_from_labels(&args, labels, &mut learner, session)?,
        None => views_from_pictures(&args, &mut learner, session)?,
    };
    make_parent(path)?;
    let model = Model::update(path, |old| {
        views.iter().try_fold(old.unwrap_or_default(), |model, (name, view, _)| model.with_view(name, view.clone()))
    })?;
    views.chunk_by(|a, b| a.0 == b.0).try_for_each(|new| {
        model.only([&new[0].0])?.objects().try_for_each(|(name, views)| {
            let mut record = object_record(session, path, name, views);
            new.iter().fold(&mut record, |record, (.., timings)| record.timings(timings));
            session.emit(record)
        })
    })
}

/// Each with its object's name, and the time that it took.
type Views = Vec<(String, View, Timings)>;

fn views_from_pictures(args: &LearnArgs, learner: &mut Learner, session: &Session) -> Result<Views> {
    let pictures = args.pictures.iter().map(|path| Sample::list(path)).collect::<Result<Vec<_>, _>>()?.concat();
    let masks: Vec<_> = args.masks.iter().cloned().map(Sample::File).collect();
    pictures.iter().chain(&masks).filter_map(Sample::path).for_each(|input| session.protect(input));
    session.check_output(&args.model.path)?;
    let views = learn_views(session, learner, &pictures, args.rect, &masks)?;
    ensure!(views.len() == pictures.len(), "{}: nothing was added to the model", args.model.path.display());
    Ok(views.into_iter().map(|(view, timings)| (args.name.clone().unwrap_or_default(), view, timings)).collect())
}

fn views_from_labels(args: &LearnArgs, path: &Path, learner: &mut Learner, session: &Session) -> Result<Views> {
    let labels = read_labels(session, path)?;
    labels.pictures.iter().flat_map(|it| [&it.path, it.label_file()]).for_each(|input| session.protect(input));
    session.check_output(&args.model.path)?;
    // Among several classes, the object's name chooses one.
    let class = args.class.as_ref().or(args.name.as_ref().filter(|_| labels.classes().len() > 1));
    let labels = if let Some(class) = class { labels.only(Some(class))? } else { labels };
    learn_labelled(session, learner, &labels, args.name.as_deref().or(args.class.as_deref()), args.max_views)
}

fn remove(names: &[String], path: &Path, session: &Session) -> Result<()> {
    // Locking a model that is not there would leave a lock file behind.
    path.metadata().with_context(|| path.display().to_string())?;
    let mut removed = Model::default();
    Model::update(path, |old| -> Result<Model> {
        let old = old.unwrap_or_default();
        removed = old.only(names).with_context(|| path.display().to_string())?;
        Ok(removed.objects().try_fold(old, |model, (name, _)| model.without(name))?)
    })?;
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

    fn prepare(&self, picture: &Picture) {
        picture.as_seen().colour();
    }

    fn worker(&self, device: &Device) -> Result<Finder> {
        Ok(Finder::new(&self.model, self.options.clone(), device)?)
    }

    fn takes_pixels_on_gpu(&self) -> bool {
        true
    }

    fn work(&self, finder: &mut Finder, picture: &Picture, record: &mut Record) -> Result<Self::Found> {
        let (found, vote_map) = find_objects(finder, picture)?;
        let field = |it: &Found| json!({"name": it.name, "box": <[i32; 4]>::from(it.rect), "score": rounded(it.score)});
        record.field("objects", found.iter().map(field).collect::<Vec<_>>()).timings(finder.timings());
        for Found { name, rect, score, .. } in &found {
            record.row(&[("name", name), ("box", rect), ("score", &format_args!("{score:.2}"))]);
        }
        Ok((found, vote_map))
    }

    fn draw(&self, (found, vote_map): &Self::Found, image: &mut Image) -> Result<()> {
        if let Some(vote_map) = vote_map {
            vote_map.shade(image);
        }
        let mut canvas = Canvas::new(image);
        found.iter().rev().for_each(|it| draw_label(&mut canvas, &self.model, &it.name, it.score, it.rect));
        Ok(())
    }
}

struct Classify(Model);

impl Job for Classify {
    type Worker = Classifier;
    type Found = Option<Named>;

    fn want(&self) -> Want {
        Want::ColourAndAlpha
    }

    fn prepare(&self, picture: &Picture) {
        picture.as_seen().colour();
    }

    fn worker(&self, device: &Device) -> Result<Classifier> {
        Ok(Classifier::new(&self.0, device)?)
    }

    fn takes_pixels_on_gpu(&self) -> bool {
        true
    }

    fn work(&self, classifier: &mut Classifier, picture: &Picture, record: &mut Record) -> Result<Option<Named>> {
        let named = classifier.classify(picture.as_seen().input(Want::Colour))?;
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
