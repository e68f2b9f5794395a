//! `kestrel match`.

mod drawing;

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context, Result};
use kestrel_cv::Device;
use kestrel_cv::features::{Features, FindOptions, Finder, Instance, Location, MatchOptions, Saccade, Search};
use kestrel_cv::geometry::Homography;
use kestrel_cv::pixels::Image;
use kestrel_media::models::Sample;
use kestrel_media::{Picture, Want};
use serde_json::{Map, Value, json};

use self::drawing::{Object, draw_matches, draw_outlines, on_grey};
use crate::drivers::{Job, each_picture};
use crate::feature_flags::FeatureFlags;
use crate::flags::choice;
use crate::record::Record;
use crate::session::{Session, lock};

#[derive(clap::Args)]
pub struct Args {
    /// A picture of the object, cropped to it or transparent around it; or a folder with a picture of each of several
    #[arg(value_name = "OBJECT")]
    object: PathBuf,
    /// Pictures, folders, videos, stream URLs, camera:N, or - for standard input
    #[arg(required = true, value_name = "SCENE")]
    scenes: Vec<PathBuf>,
    /// Another object to look for, or a folder of them; may be repeated
    #[arg(long = "object", value_name = "OBJECT")]
    more_objects: Vec<PathBuf>,
    /// Find every copy of an object, and not just one
    #[arg(long)]
    all: bool,
    /// Write the object beside the scene, with matches and outline; a folder, if there are several scenes
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    features: FeatureFlags,
    /// A match must be nearer than this share of the distance to the runner-up; 1 turns the test off
    #[arg(long, default_value_t = MatchOptions::default().ratio, value_name = "R", allow_negative_numbers = true)]
    ratio: f32,
    /// Keep a match even if the scene's keypoint has a nearer one in the object
    #[arg(long)]
    no_cross_check: bool,
    /// Compare all pairs in full, or first discard most on FREAK's first 128 bits
    #[arg(long, default_value_t = MatchOptions::default().search, value_parser = choice::<Search>(), ignore_case = true)]
    search: Search,
    /// How many of those 128 bits may differ; lower is faster and loses more matches
    #[arg(long, default_value_t = MatchOptions::default().saccade_threshold, value_name = "BITS")]
    #[arg(allow_negative_numbers = true)]
    saccade_threshold: u32,
    /// With the saccadic search, also run the exact one and count the matches lost
    #[arg(long)]
    stats: bool,
    /// How far an inlier may miss [default: 3, or a 600th of the scene's diagonal if that is more]
    #[arg(long, value_name = "PIXELS", allow_negative_numbers = true)]
    tolerance: Option<f32>,
    /// The fewest inliers at separate places that count as found
    #[arg(long, default_value_t = FindOptions::default().fit.min_inliers, value_name = "N")]
    #[arg(allow_negative_numbers = true)]
    min_inliers: usize,
}

impl Args {
    fn options(&self, session: &Session) -> FindOptions {
        let mut options = if self.all { FindOptions::for_all_copies() } else { FindOptions::default() };
        options.features = self.features.applied_to(options.features);
        options.matching.ratio = self.ratio;
        options.matching.cross_check = !self.no_cross_check;
        options.matching.search = self.search;
        options.matching.saccade_threshold = self.saccade_threshold;
        options.matching.count_lost = self.stats;
        options.fit.tolerance = self.tolerance;
        options.fit.min_inliers = self.min_inliers;
        options.fit.seed = session.flags.seed.unwrap_or(options.fit.seed);
        options
    }
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    let options = args.options(session);
    options.check()?;
    let (device, is_drawn) = (&session.devices()?[0], args.output.is_some() || session.flags.show);
    let named = std::iter::once(&args.object).chain(&args.more_objects);
    let samples = named.map(|path| Sample::list(path)).collect::<Result<Vec<_>, _>>()?.concat();
    let (mut finder, mut objects): (Option<Finder>, _) = (None, Vec::new());
    for path in samples.iter().filter_map(Sample::path) {
        let (name, picture) = (path.display().to_string(), session.read_picture(path, Want::ColourAndAlpha)?);
        let pixels = if picture.frame().format().has_alpha() { picture.colour() } else { picture.grey() };
        let features = match &mut finder {
            Some(finder) => finder.add_object(pixels),
            none => Finder::new(pixels, options.clone(), device).map(|finder| none.insert(finder).object()),
        };
        let Features { size, keypoints, .. } = features.with_context(|| name.clone())?.clone();
        if keypoints.len() < options.fit.min_inliers {
            let count = keypoints.len();
            session.note(format_args!(
                "{name} has {count} keypoints, too few to be found: use a larger or more detailed picture"
            ));
        }
        objects.push(Object { name, picture: is_drawn.then(|| on_grey(picture.into_colour())), size, keypoints });
    }
    let finder = finder.with_context(|| format!("{}: there is no picture of an object", args.object.display()))?;
    let job = Find {
        lists_objects: args.object.is_dir() || !args.more_objects.is_empty(),
        lists_instances: args.all,
        objects,
        pattern: Mutex::new(finder.fork(device)),
        first: Mutex::new(Some((device.id(), finder))),
    };
    each_picture(session, &args.scenes, args.output.as_deref(), &job)
}

struct Find {
    objects: Vec<Object>,
    /// Whether records have the form for several objects, and for several copies of each.
    lists_objects: bool,
    lists_instances: bool,
    /// What further workers are forked from.
    pattern: Mutex<Finder>,
    /// The finder that described the objects, with its device's id. Its memory serves the first scene too.
    first: Mutex<Option<(String, Finder)>>,
}

impl Job for Find {
    type Worker = Finder;
    type Found = Vec<Location>;

    fn worker(&self, device: &Device) -> Result<Finder> {
        let first = lock(&self.first).take_if(|(id, _)| *id == device.id());
        Ok(first.map_or_else(|| lock(&self.pattern).fork(device), |(_, finder)| finder))
    }

    fn takes_pixels_on_gpu(&self) -> bool {
        true
    }

    fn work(&self, finder: &mut Finder, picture: &Picture, record: &mut Record) -> Result<Vec<Location>> {
        let locations = finder.find_each(picture.input(Want::Grey))?;
        let results = || self.objects.iter().zip(&locations);
        let mut fields: Vec<_> = results().map(|(object, location)| self.fields(object, location)).collect();
        if self.lists_objects {
            record.field("found", locations.iter().any(|it| it.homography.is_some())).field("objects", fields);
        } else {
            fields.remove(0).iter().for_each(|(name, value)| _ = record.field(name, value));
        }
        results().for_each(|(object, location)| self.add_rows(object, location, record));
        record.timings(finder.timings());
        Ok(locations)
    }

    fn draw(&self, locations: &Vec<Location>, image: &mut Image) -> Result<()> {
        match (&self.objects[..], &locations[..]) {
            ([object], [location]) if !self.lists_objects => draw_matches(object, location, image),
            (objects, locations) => {
                draw_outlines(objects, locations, image);
                Ok(())
            }
        }
    }
}

impl Find {
    fn fields(&self, object: &Object, location: &Location) -> Map<String, Value> {
        let Location { homography, verdict, matches, inliers, instances, saccade, .. } = location;
        let instance = |Instance { homography, inliers, .. }: &Instance| {
            let outline = homography.corners(object.size);
            json!({"homography": homography.rows(), "outline": outline, "inliers": inliers.len()})
        };
        let fields = [
            ("object", self.lists_objects.then(|| json!(object.name))),
            ("found", Some(json!(homography.is_some()))),
            ("verdict", Some(json!(verdict.name()))),
            ("matches", Some(json!(matches.len()))),
            ("inliers", Some(json!(inliers.len()))),
            ("homography", Some(json!(homography.map(|map| map.rows())))),
            ("outline", Some(json!(homography.map(|map| map.corners(object.size))))),
            ("instances", self.lists_instances.then(|| instances.iter().map(instance).collect())),
            ("saccade", saccade.map(|it| json!({"discarded": it.discarded, "lost": it.lost}))),
        ];
        fields.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect()
    }

    /// A row for each copy, or one that says why there is none.
    fn add_rows(&self, object: &Object, location: &Location, record: &mut Record) {
        let mut add = |found: &str, inliers: usize, outline: String| {
            let (matches, outline) = (location.matches.len(), format!("{outline:35}"));
            let cells: [(_, &dyn Display); 5] = [
                ("found", &found),
                ("matches", &matches),
                ("inliers", &inliers),
                ("outline", &outline),
                ("object", &object.name),
            ];
            record.row(&cells[..if self.lists_objects { 5 } else { 4 }]);
        };
        let rounded = |map: &Homography| {
            map.corners(object.size).map(|[x, y]| format!("{},{}", x.round() + 0.0, y.round() + 0.0)).join(" ")
        };
        location.instances.iter().for_each(|it| add("yes", it.inliers.len(), rounded(&it.homography)));
        if location.instances.is_empty() {
            add("no", location.inliers.len(), format!("({})", location.verdict.name()));
        }
        if let Some(Saccade { discarded, lost, .. }) = location.saccade {
            let lost = lost.map_or(String::new(), |lost| format!(", and lost {lost} of the exact search's matches"));
            record.remark(format_args!("the saccade discarded {:.1}% of the candidates{lost}", 100.0 * discarded));
        }
    }
}
