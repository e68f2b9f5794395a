//! `kestrel mosaic`.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kestrel_cv::geometry::Size;
use kestrel_cv::registration::{Mosaic, MosaicOptions, Panorama, Position, Projection};
use kestrel_media::job::Stamp;
use kestrel_media::{Look, Want, holds_16_bits, is_always_opaque, read_picture};

use super::align::{AlignFlags, MaskFlag, describe_map, rounded};
use crate::drivers::{Clip, Frame};
use crate::flags::choice;
use crate::record::Record;
use crate::session::{Session, usage};

/// The most pictures that are named for being left out. The records have them all.
const MAX_NAMED: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// One video, or overlapping pictures and folders of them in any order
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The picture to write
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// The surface to draw on; auto keeps to a plane while that stretches little
    #[arg(long, default_value_t = MosaicOptions::default().projection, value_parser = choice::<Projection>(), ignore_case = true)]
    projection: Projection,
    /// The picture whose view, scale and exposure the mosaic takes: one of the files, or a frame's number from 0
    #[arg(long, value_name = "FILE|N")]
    reference: Option<PathBuf>,
    /// Cut the mosaic to the largest rectangle that the pictures fill
    #[arg(long)]
    crop: bool,
    /// Make the mosaic transparent where no picture reaches, and not black
    #[arg(long)]
    transparent: bool,
    /// The mosaic's pixels for each pixel of the input
    #[arg(long, default_value_t = MosaicOptions::default().scale)]
    scale: f64,
    /// Refuse a mosaic with more pixels than this
    #[arg(long, value_name = "N", default_value_t = MosaicOptions::default().max_pixels)]
    max_pixels: usize,
    /// Leave each picture's brightness, colour and dark corners as they are
    #[arg(long)]
    keep_exposure: bool,
    #[command(flatten)]
    mask: MaskFlag,
    #[command(flatten)]
    align: AlignFlags,
}

impl Args {
    fn options(&self, session: &Session) -> Result<MosaicOptions> {
        session.require_output("mosaic", self.output.as_deref())?;
        if let Some(path) = self.output.as_ref().filter(|path| self.transparent && is_always_opaque(path)) {
            return Err(usage(format!(
                "{}: this format cannot be transparent; use .png, .tif or .webp",
                path.display()
            )));
        }
        let mut options = MosaicOptions::default();
        (options.projection, options.crop, options.transparent) = (self.projection, self.crop, self.transparent);
        (options.scale, options.max_pixels, options.even_exposure) = (self.scale, self.max_pixels, !self.keep_exposure);
        options.align = self.align.resolve(session)?;
        Ok(options)
    }
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    let mut mosaic = Mosaic::new(args.options(session)?, &session.device()?)?;
    args.mask.apply(session, |mask| mosaic.set_mask(Some(mask.view())))?;
    let mut reference = args.reference.as_deref().map(Reference::named).transpose()?;
    let clip = Clip::open(session, &args.inputs, None)?;
    args.output.iter().try_for_each(|path| session.check_picture_output(path))?;

    let replaced = args.output.as_deref().filter(|_| !clip.is_video()).and_then(ReplacedPicture::at);
    let (mut added, mut look) = (Vec::new(), Look::default());
    let summary = clip.for_each(Want::ColourAndAlpha, |frame, _| {
        replaced.iter().try_for_each(|replaced| replaced.check_is_unlike(&frame))?;
        let (size, Frame { picture, stamp }) = (frame.picture.size(), frame);
        if reference.take_if(|reference| reference.is(&stamp)).is_some() {
            mosaic.take_next_as_reference();
        }
        mosaic.add_frame(look.adopt(picture)?).with_context(|| stamp.to_string())?;
        let mut record = session.record_of(&stamp);
        record.timings(mosaic.timings());
        added.push((record, size, stamp));
        Ok(())
    })?;
    if let Some(name) = args.reference.as_ref().filter(|_| reference.is_some() && !session.is_stopped()) {
        return Err(usage(format!("{}: the reference is not among the pictures that were read", name.display())));
    }
    // Ctrl-C is how a camera's sweep ends, so that is still composed. With files it cancels the mosaic.
    let keep_going = |_| if summary.is_live { ControlFlow::Continue(()) } else { session.keep_going() };
    let mut panorama = mosaic.compose(keep_going).with_context(|| args.inputs[0].display().to_string())?;
    let (positions, surface) = (std::mem::take(&mut panorama.positions), Surface::of(&panorama));
    look.rescale(args.scale);
    let is_deep = args.output.as_ref().is_some_and(holds_16_bits);
    let picture = look.dress(if is_deep { panorama.into_frame()? } else { panorama.image.into() });
    args.output.iter().try_for_each(|path| session.write_like_input(path, &picture))?;

    if let Some((last, ..)) = added.last_mut() {
        last.timings(mosaic.timings());
    }
    let mut left_out = Vec::new();
    for ((mut record, size, stamp), position) in added.into_iter().zip(&positions) {
        surface.describe(&mut record, position, size);
        session.emit(record)?;
        left_out.extend(position.left_out.map(|reason| (stamp, reason)));
    }
    for (stamp, reason) in left_out.iter().take(MAX_NAMED) {
        let name = if clip.is_video() { stamp.to_string() } else { stamp.source.display().to_string() };
        session.note(format_args!("{name}: left out, since {reason}"));
    }
    if !left_out.is_empty() {
        let (count, total) = (left_out.len(), positions.len());
        session.note(format_args!("{count} of {total} pictures could not be joined to the rest, and are left out"));
    }
    if session.flags.show { session.show(picture.colour()) } else { Ok(()) }
}

/// What every record says of the mosaic as a whole.
struct Surface {
    projection: Projection,
    focal_length: Option<f64>,
}

impl Surface {
    fn of(panorama: &Panorama) -> Self {
        Self { projection: panorama.projection, focal_length: panorama.focal_length }
    }

    fn describe(&self, record: &mut Record, position: &Position, size: Size) {
        if self.projection == Projection::Plane {
            describe_map(record, position.homography, position.quality, size);
        } else {
            record.field("aligned", position.aligned()).field("homography", ()).field("quality", position.quality);
            let [yaw, pitch, roll] =
                position.direction.map_or(["-"; 3].map(String::from), |angles| angles.map(rounded));
            let (aligned, quality) = (if position.aligned() { "yes" } else { "no" }, rounded(position.quality));
            record.row(&[
                ("aligned", &aligned),
                ("quality", &quality),
                ("yaw", &yaw),
                ("pitch", &pitch),
                ("roll", &roll),
            ]);
        }
        record.field("left_out", position.left_out.map(|reason| reason.name())).field("centre", position.centre);
        record.field("projection", self.projection.to_string()).field("direction", position.direction);
        record.field("focal_length", self.focal_length);
    }
}

/// The picture that `--reference` names.
enum Reference {
    File(PathBuf),
    Frame(u64),
}

impl Reference {
    fn named(name: &Path) -> Result<Self> {
        let number = name.to_str().and_then(|name| name.parse().ok()).map(Self::Frame);
        let file = name.canonicalize().ok().filter(|path| path.is_file()).map(Self::File);
        file.or(number)
            .ok_or_else(|| usage(format!("{}: the reference is no file, nor a frame's number", name.display())))
    }

    fn is(&self, stamp: &Stamp) -> bool {
        match self {
            Self::File(path) => stamp.source.canonicalize().is_ok_and(|own| own == *path),
            Self::Frame(number) => stamp.frame.is_some_and(|(own, _)| own == *number),
        }
    }
}

/// A picture that the output would replace. In `mosaic -o *.jpg`, with the output's name forgotten, it is a photo.
struct ReplacedPicture<'a> {
    path: &'a Path,
    size: Size,
}

impl<'a> ReplacedPicture<'a> {
    fn at(path: &'a Path) -> Option<Self> {
        let picture = path.is_file().then(|| read_picture(path, Want::Grey).ok())??;
        Some(Self { path, size: picture.size() })
    }

    /// Fails if it lies beside this input, and has its size either way up.
    fn check_is_unlike(&self, input: &Frame) -> Result<()> {
        let folder = |path: &Path| std::path::absolute(path).ok()?.parent()?.canonicalize().ok();
        let size = input.picture.size();
        let is_alike = [size, Size::new(size.height, size.width)].contains(&self.size);
        if is_alike && folder(self.path) == folder(&input.stamp.source) {
            return Err(usage(format!(
                "{}: the output would replace a picture that lies beside the inputs and has their size; \
                 give -o a new name, or remove that file first",
                self.path.display()
            )));
        }
        Ok(())
    }
}
