//! `kestrel align`.

mod flags;
mod records;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kestrel_cv::geometry::Homography;
use kestrel_cv::registration::{Aligner, Warper};
use kestrel_media::{Look, Picture, Want, holds_16_bits};

pub use self::flags::{AlignFlags, MaskFlag};
pub use self::records::{describe, describe_map, rounded};
use crate::drivers::{Clip, Frame};
use crate::flags::parse_numbers;
use crate::session::{Session, usage};

#[derive(clap::Args)]
pub struct Args {
    /// The picture to move; or, alone, a video or a folder of frames
    #[arg(value_name = "FROM|VIDEO")]
    from: PathBuf,
    /// The picture to move it onto
    to: Option<PathBuf>,
    /// Write FROM warped onto TO, or each frame warped onto the next
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// A homography to start from, as nine numbers row by row
    #[arg(long, value_name = "H11,...,H33", requires = "to", allow_hyphen_values = true, value_parser = parse_guess)]
    guess: Option<Homography>,
    #[command(flatten)]
    mask: MaskFlag,
    #[command(flatten)]
    align: AlignFlags,
}

fn parse_guess(text: &str) -> Result<Homography, String> {
    let entries = parse_numbers::<9>(&text.replace(['[', ']'], ""))?;
    let homography = Homography::new([0, 3, 6].map(|row| [entries[row], entries[row + 1], entries[row + 2]]));
    homography
        .filter(|it| it.inverse().is_some())
        .ok_or_else(|| "the matrix is singular, or its last entry is 0".into())
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    let mut aligner = Aligner::new(args.align.resolve(session)?, &session.device()?)?;
    args.mask.apply(session, |mask| aligner.set_mask(Some(mask.view())))?;
    match &args.to {
        Some(to) => pair(&args, to, &mut aligner, session),
        None => video(&args, &mut aligner, session),
    }
}

fn pair(args: &Args, to_path: &Path, aligner: &mut Aligner, session: &Session) -> Result<()> {
    let is_drawn = args.output.is_some() || session.flags.show;
    let from = session.read_picture(&args.from, if is_drawn { Want::ColourAndAlpha } else { Want::Grey })?;
    let to = session.read_picture(to_path, Want::Grey)?;
    args.output.iter().try_for_each(|path| session.check_picture_output(path))?;
    let alignment = match &args.guess {
        Some(guess) => aligner.align_from(from.grey(), to.grey(), guess),
        None => aligner.align(from.grey(), to.grey()),
    };
    let alignment = alignment.with_context(|| args.from.display().to_string())?;

    let mut record = session.record(&args.from);
    describe(record.field("target", to_path.to_string_lossy()), &alignment, from.size());
    for [a, b, c] in alignment.homography.iter().flat_map(Homography::rows) {
        record.remark(format_args!("{a:15.9} {b:15.9} {c:15.9}"));
    }
    record.timings(aligner.timings());
    session.emit(record)?;
    match (alignment.homography, &args.output) {
        (Some(homography), output) if is_drawn => {
            let shallow = (!output.as_ref().is_some_and(holds_16_bits)).then(|| from.frame().to_image()).transpose()?;
            let mut look = Look::default();
            let stored = look.adopt(from)?;
            let frame = shallow.map_or(stored, Into::into);
            let warped = look.dress(Warper::new(&session.device()?).warp_frame(&frame, &homography, to.size())?);
            output.iter().try_for_each(|path| session.write_like_input(path, &warped))?;
            session.show(warped.colour())
        }
        (None, Some(path)) => bail!("{}: not written, since the pictures are not aligned", path.display()),
        _ => Ok(()),
    }
}

fn video(args: &Args, aligner: &mut Aligner, session: &Session) -> Result<()> {
    let clip = Clip::open(session, std::slice::from_ref(&args.from), args.output.as_deref())?;
    if !clip.is_video() && !args.from.is_dir() {
        return Err(usage(format!("{}: give a second picture to align it to, or else a video", args.from.display())));
    }
    let mut warper = Warper::new(&session.device()?);
    let (mut previous, mut last_aligned) = (None::<Picture>, None::<Picture>);
    clip.for_each(Want::Grey, |Frame { picture, stamp }, sink| {
        let alignment = aligner.push(picture.grey()).with_context(|| stamp.to_string())?;
        let mut record = session.record_of(&stamp);
        describe(record.timings(aligner.timings()), &alignment, picture.size());
        session.emit(record)?;
        if sink.is_drawn() {
            let from =
                if alignment.bridged > 0 { last_aligned.as_ref() } else { previous.as_ref().or(last_aligned.as_ref()) };
            let mut warped = picture.clone();
            if let Some((from, homography)) = from.zip(alignment.homography) {
                warped.draw(|image| warper.warp(from.colour(), &homography, picture.size()).map(|it| *image = it))?;
            }
            sink.write(&stamp, warped)?;
            (previous, last_aligned) =
                if alignment.aligned() { (None, Some(picture)) } else { (Some(picture), last_aligned.take()) };
        }
        Ok(())
    })?;
    Ok(())
}
