//! `kestrel mosaic`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kestrel_cv::geometry::Size;
use kestrel_cv::registration::{Mosaic, MosaicOptions};
use kestrel_media::{Want, read_picture};

use super::align::{AlignFlags, MaskFlag, describe_map};
use crate::drivers::{Clip, Frame};
use crate::session::{Session, usage};

#[derive(clap::Args)]
pub struct Args {
    /// One video, or overlapping pictures and folders of them in any order
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The picture to write
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// The mosaic's pixels for each pixel of the input
    #[arg(long, default_value_t = MosaicOptions::default().scale)]
    scale: f64,
    /// Refuse a mosaic with more pixels than this
    #[arg(long, value_name = "N", default_value_t = MosaicOptions::default().max_pixels)]
    max_pixels: usize,
    /// Leave each picture's brightness and colour as they are
    #[arg(long)]
    keep_exposure: bool,
    #[command(flatten)]
    mask: MaskFlag,
    #[command(flatten)]
    align: AlignFlags,
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    if args.output.is_none() && !session.flags.show {
        return Err(usage("mosaic needs -o or --show"));
    }
    let mut options = MosaicOptions::default();
    options.scale = args.scale;
    options.max_pixels = args.max_pixels;
    options.even_exposure = !args.keep_exposure;
    options.align = args.align.resolve(session)?;
    let mut mosaic = Mosaic::new(options, &session.device()?)?;
    args.mask.apply(session, |mask| mosaic.set_mask(Some(mask.view())))?;
    let clip = Clip::open(session, &args.inputs, None)?;
    args.output.iter().try_for_each(|path| session.check_picture_output(path))?;

    let replaced = args.output.as_deref().filter(|_| !clip.is_video()).and_then(ReplacedPicture::at);
    let mut records = Vec::new();
    let summary = clip.for_each(Want::Colour, |frame, _| {
        replaced.iter().try_for_each(|replaced| replaced.check_is_unlike(&frame))?;
        mosaic.add(frame.picture.colour()).with_context(|| frame.stamp.to_string())?;
        let mut record = session.record_of(&frame.stamp);
        record.timings(mosaic.timings());
        records.push((record, frame.picture.size()));
        Ok(())
    })?;
    // Ctrl-C is how a camera's sweep ends. Of files, it would leave only a part.
    let keep_going = |_| if summary.is_live { std::ops::ControlFlow::Continue(()) } else { session.keep_going() };
    let panorama = mosaic.compose(keep_going).with_context(|| args.inputs[0].display().to_string())?;
    args.output.iter().try_for_each(|path| session.write_picture(path, panorama.image.view()))?;

    if let Some((last, _)) = records.last_mut() {
        last.timings(mosaic.timings());
    }
    for ((mut record, size), position) in records.into_iter().zip(&panorama.positions) {
        describe_map(&mut record, position.homography, position.quality, size);
        session.emit(record)?;
    }
    let left_out = panorama.positions.iter().filter(|position| position.homography.is_none()).count();
    if left_out > 0 {
        let total = panorama.positions.len();
        session.note(format_args!("{left_out} of {total} pictures could not be joined to the rest, and are left out"));
    }
    session.show(panorama.image.view())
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
