//! `kestrel overlay`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use kestrel_cv::geometry::{Homography, Point, Size};
use kestrel_cv::pixels::{Image, PixelFormat};
use kestrel_cv::registration::{PatchTracker, Warper};
use kestrel_media::Want;

use super::align::AlignFlags;
use crate::drivers::Clip;
use crate::flags::parse_numbers;
use crate::session::Session;

const BLANK: [u8; 3] = [96; 3];
/// A picture keeps this many pixels for each one of the quad, which leaves room for the camera to come closer.
const SPARE_DETAIL: f64 = 3.0;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("cover").required(true))]
pub struct Args {
    /// A video, or a folder of frames
    video: PathBuf,
    /// The patch's corners in the first frame: top left, top right, bottom right, bottom left
    #[arg(long, value_name = "X1,Y1,...,X4,Y4", allow_hyphen_values = true, value_parser = parse_numbers::<8>)]
    quad: [f64; 8],
    /// The picture to pin to the patch; its transparency is kept
    #[arg(long, value_name = "FILE", group = "cover")]
    image: Option<PathBuf>,
    /// Blank the patch instead; while it is lost, its last place stays blank
    #[arg(long, group = "cover")]
    hide: bool,
    /// The video to write, or a folder for its frames
    #[arg(short, long)]
    output: Option<PathBuf>,
    #[command(flatten)]
    align: AlignFlags,
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    session.require_output("overlay", args.output.as_deref())?;
    let (device, quad) = (session.device()?, [0, 2, 4, 6].map(|corner| [args.quad[corner], args.quad[corner + 1]]));
    let (mut tracker, mut warper) =
        (PatchTracker::new(quad, args.align.resolve(session)?, &device)?, Warper::new(&device));
    let cover = match &args.image {
        Some(path) => reduced(session.read_picture(path, Want::ColourAndAlpha)?.into_colour(), &quad, &mut warper)?,
        None => Image::new(1, 1, PixelFormat::Rgb, BLANK.into())?,
    };

    let clip = Clip::open(session, std::slice::from_ref(&args.video), args.output.as_deref())?;
    clip.for_each(Want::Colour, |mut frame, sink| {
        let patch = tracker.push(frame.picture.grey()).with_context(|| frame.stamp.to_string())?;
        let mut record = session.record_of(&frame.stamp);
        let corners = patch.quad.map_or("lost".into(), |quad| quad.map(|[x, y]| format!("{x:.1},{y:.1}")).join(" "));
        record.field("quad", patch.quad).field("quality", patch.quality).timings(tracker.timings());
        record.row(&[("quality", &format_args!("{:.2}", patch.quality)), ("quad", &corners)]);

        if let Some(quad) = if args.hide { &patch.to_hide } else { &patch.quad } {
            frame.picture.draw(|image| warper.pin(&cover, quad, image)).with_context(|| frame.stamp.to_string())?;
            record.timings(warper.timings());
        }
        session.emit(record)?;
        Ok(sink.write(&frame.stamp, frame.picture)?)
    })?;
    Ok(())
}

fn sides(quad: &[Point; 4]) -> [f64; 4] {
    [0, 1, 2, 3].map(|side| (quad[side][0] - quad[(side + 1) % 4][0]).hypot(quad[side][1] - quad[(side + 1) % 4][1]))
}

/// Shrinks a picture far larger than its quad once, which would otherwise be paid for in every frame.
fn reduced(picture: Image, quad: &[Point; 4], warper: &mut Warper) -> Result<Image> {
    let [top, right, bottom, left] = sides(quad).map(|side| (side * SPARE_DETAIL).ceil() as usize);
    let size = Size::new(picture.width().min(top.max(bottom)), picture.height().min(left.max(right)));
    let (x, y) = (size.width as f64 / picture.width() as f64, size.height as f64 / picture.height() as f64);
    match Homography::new([[x, 0.0, (x - 1.0) / 2.0], [0.0, y, (y - 1.0) / 2.0], [0.0, 0.0, 1.0]]) {
        Some(shrink) if x * y < 0.5 => Ok(warper.warp(&picture, &shrink, size)?),
        _ => Ok(picture),
    }
}
