//! `kestrel match`.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use kestrel_cv::Device;
use kestrel_cv::features::{FindOptions, Finder, Keypoint, Location, MatchOptions, Saccade, Search};
use kestrel_cv::geometry::{Point, Size};
use kestrel_cv::pixels::{Image, ImageView};
use kestrel_media::{Canvas, Colour, Picture, Want, side_by_side};

use super::keypoints::FeatureFlags;
use crate::drivers::{Job, each_picture};
use crate::flags::choice;
use crate::record::Record;
use crate::session::Session;

/// More lines than this would hide the pictures.
const MAX_LINES: usize = 80;

#[derive(clap::Args)]
pub struct Args {
    /// A picture of the object, cropped to it
    #[arg(value_name = "OBJECT")]
    object: PathBuf,
    /// Pictures, folders, videos, stream URLs, camera:N, or - for standard input
    #[arg(required = true, value_name = "SCENE")]
    scenes: Vec<PathBuf>,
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
        let mut options = FindOptions::default();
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
    let object = session.read_picture(&args.object, if is_drawn { Want::Colour } else { Want::Grey })?;
    let (name, needed) = (args.object.display(), options.fit.min_inliers);
    let finder = Finder::new(object.grey(), options, device).with_context(|| name.to_string())?;
    let keypoints = finder.object().keypoints.clone();
    if keypoints.len() < needed {
        let count = keypoints.len();
        session.note(format_args!(
            "{name} has {count} keypoints, too few to be found: use a larger or more detailed picture"
        ));
    }
    let job = Find {
        object: is_drawn.then(|| object.into_colour()),
        size: finder.object().size,
        keypoints,
        pattern: Mutex::new(finder.fork(device)),
        first: Mutex::new(Some((device.id(), finder))),
    };
    each_picture(session, &args.scenes, args.output.as_deref(), &job)
}

struct Find {
    /// In colour, if it will be drawn.
    object: Option<Image>,
    size: Size,
    keypoints: Vec<Keypoint>,
    /// What further workers are forked from.
    pattern: Mutex<Finder>,
    /// The finder that described the object, with its device's id. Its memory serves the first scene too.
    first: Mutex<Option<(String, Finder)>>,
}

impl Job for Find {
    type Worker = Finder;
    type Found = Location;

    fn worker(&self, device: &Device) -> Result<Finder> {
        let first = self.first.lock().unwrap_or_else(PoisonError::into_inner).take_if(|(id, _)| *id == device.id());
        Ok(first.map_or_else(
            || self.pattern.lock().unwrap_or_else(PoisonError::into_inner).fork(device),
            |(_, finder)| finder,
        ))
    }

    fn takes_pixels_on_gpu(&self) -> bool {
        true
    }

    fn work(&self, finder: &mut Finder, picture: &Picture, record: &mut Record) -> Result<Location> {
        let location = finder.find(picture.input(Want::Grey))?;
        let Location { homography, verdict, matches, inliers, saccade, .. } = &location;
        let outline = homography.map(|map| map.corners(self.size));
        record.field("found", homography.is_some()).field("verdict", verdict.name());
        record.field("matches", matches.len()).field("inliers", inliers.len());
        record.field("homography", homography.map(|map| map.rows())).field("outline", outline);
        let corners =
            outline.map(|corners| corners.map(|[x, y]| format!("{},{}", x.round() + 0.0, y.round() + 0.0)).join(" "));
        record.row(&[
            ("found", &if homography.is_some() { "yes" } else { "no" }),
            ("matches", &matches.len()),
            ("inliers", &inliers.len()),
            ("outline", &format_args!("{:35}", corners.unwrap_or_else(|| format!("({})", verdict.name())))),
        ]);
        if let Some(Saccade { discarded, lost, .. }) = saccade {
            record.field("saccade", serde_json::json!({ "discarded": discarded, "lost": lost }));
            let lost = lost.map_or(String::new(), |lost| format!(", and lost {lost} of the exact search's matches"));
            record.remark(format_args!("the saccade discarded {:.1}% of the candidates{lost}", 100.0 * discarded));
        }
        record.timings(finder.timings());
        Ok(location)
    }

    /// Inliers in green with the outline; or, if the object was not found, the matches in red.
    fn draw(&self, location: &Location, image: &mut Image) -> Result<()> {
        let Some(object) = &self.object else { return Ok(()) };
        if let Some(map) = location.homography {
            let mut canvas = Canvas::new(image);
            canvas.line_width *= 2.0;
            canvas.polygon(&map.corners(self.size), Colour::YELLOW);
        }
        let factor = (object.height() / image.height()).max(object.width() / image.width()).max(1);
        let object = reduced(object.view(), factor)?;
        *image = side_by_side(object.view(), image.view())?;

        let (shown, colour) = match location.homography {
            Some(_) => (location.inliers.iter().map(|&index| location.matches[index]).collect(), Colour::GREEN),
            None => (location.matches.clone(), Colour::RED),
        };
        let mut canvas = Canvas::new(image);
        let radius = 1.5 * canvas.line_width;
        canvas.line_width /= 2.0;
        for pair in shown.iter().step_by(shown.len().div_ceil(MAX_LINES).max(1)) {
            let (from, to) = (&self.keypoints[pair.query as usize], &location.keypoints[pair.train as usize]);
            let from: Point = [from.x, from.y].map(|at| (f64::from(at) + 0.5) / factor as f64 - 0.5);
            let to = [f64::from(to.x) + object.width() as f64, f64::from(to.y)];
            canvas.line(from, to, colour);
            [from, to].into_iter().for_each(|end| canvas.disc(end, radius, colour));
        }
        Ok(())
    }
}

/// A copy that is `factor` times smaller, so that a large photo of the object does not dwarf the scene.
fn reduced(picture: ImageView, factor: usize) -> Result<Image> {
    let (channels, width) = (picture.format().channels(), picture.width().div_ceil(factor));
    let mut small = Image::blank(width, picture.height().div_ceil(factor), picture.format())?;
    let taps = |at: usize, side: usize| [1, 3].map(|quarters| (at * factor + quarters * factor / 4).min(side - 1));
    for (y, row) in small.pixels_mut().chunks_mut(width * channels).enumerate() {
        let rows = taps(y, picture.height()).map(|y| picture.row(y));
        for (x, pixel) in row.chunks_mut(channels).enumerate() {
            let [left, right] = taps(x, picture.width()).map(|x| x * channels);
            for (channel, byte) in pixel.iter_mut().enumerate() {
                let pair = |row: &[u8]| u16::from(row[left + channel]) + u16::from(row[right + channel]);
                *byte = ((pair(rows[0]) + pair(rows[1]) + 2) / 4) as u8;
            }
        }
    }
    Ok(small)
}
