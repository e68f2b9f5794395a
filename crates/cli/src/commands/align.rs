//! `kestrel align`, and the flags that all registration commands share.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kestrel_cv::geometry::{Homography, Size};
use kestrel_cv::pixels::Image;
use kestrel_cv::registration::{AlignOptions, Aligner, Alignment, Motion, Response, Warper};
use kestrel_media::{Picture, Want};

use crate::drivers::Clip;
use crate::flags::parse_numbers;
use crate::record::{Record, Stamp};
use crate::session::{Session, usage};

const MAX_TABLE_BYTES: u64 = 1 << 16;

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

#[derive(clap::Args)]
pub struct AlignFlags {
    /// The family of maps to search
    #[arg(long, default_value = "projective", value_name = "translation|similarity|affine|projective")]
    motion: Motion,
    /// Compare light and not pixel values: srgb, a gamma, or a file of the light at each of the 256 values
    #[arg(long, value_name = "CURVE")]
    response: Option<PathBuf>,
    /// The least quality that counts as aligned, above 0 and at most 1
    #[arg(long, value_name = "Q", default_value_t = AlignOptions::default().min_quality)]
    min_quality: f64,
    /// Do not estimate a gain and an offset
    #[arg(long)]
    fixed_exposure: bool,
    /// Give pixels that disagree their full weight
    #[arg(long)]
    no_robust: bool,
    /// Do not look further when the direct search fails, which saves time but misses large motions
    #[arg(long)]
    no_reach: bool,
}

#[derive(clap::Args)]
pub struct MaskFlag {
    /// Register by only those pixels where this picture is not black
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,
}

impl AlignFlags {
    pub fn resolve(&self, session: &Session) -> Result<AlignOptions> {
        let mut options = AlignOptions::default();
        options.motion = self.motion;
        if let Some(curve) = &self.response {
            options.response = response(curve, session)?;
        }
        (options.exposure, options.robust, options.reach) = (!self.fixed_exposure, !self.no_robust, !self.no_reach);
        (options.min_quality, options.seed) = (self.min_quality, session.flags.seed.unwrap_or(options.seed));
        Ok(options)
    }
}

impl MaskFlag {
    /// Reads the mask, if there is one, and gives it to `set`.
    pub fn apply(&self, session: &Session, set: impl FnOnce(&Image) -> kestrel_cv::Result<()>) -> Result<()> {
        let Some(path) = &self.mask else { return Ok(()) };
        set(&session.read_picture(path, Want::Grey)?.into_grey()).with_context(|| path.display().to_string())
    }
}

fn response(curve: &Path, session: &Session) -> Result<Response> {
    let name = curve.to_string_lossy();
    if name.eq_ignore_ascii_case("srgb") {
        return Ok(Response::Srgb);
    }
    if let Ok(gamma) = name.parse() {
        return Ok(Response::Gamma(gamma));
    }
    session.protect(curve);
    let mut bytes = Vec::new();
    std::fs::File::open(curve)
        .and_then(|file| file.take(MAX_TABLE_BYTES + 1).read_to_end(&mut bytes))
        .with_context(|| format!("{name}: a response is srgb, a gamma or a file, and this cannot be read"))?;
    Ok(Response::Table(parse_table(&bytes).with_context(|| name.into_owned())?))
}

/// Numbers with spaces, commas, semicolons or line ends between them, and `#` before a comment.
fn parse_table(bytes: &[u8]) -> Result<Vec<f64>> {
    if bytes.len() as u64 > MAX_TABLE_BYTES {
        bail!("a response table can have at most {MAX_TABLE_BYTES} bytes");
    }
    // Numbers are ASCII, so dropping zero bytes reads UTF-16 too.
    let marks: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
    let body = marks.iter().find_map(|mark| bytes.strip_prefix(*mark)).unwrap_or(bytes);
    let text = String::from_utf8_lossy(body).replace('\0', "").replace("\r\n", "\n");
    let mut values = Vec::new();
    for (index, line) in text.split(['\n', '\r']).enumerate() {
        let words =
            line.split('#').take(1).flat_map(|line| line.split(|c: char| c.is_whitespace() || ",;\"[]".contains(c)));
        for word in words.filter(|word| !word.is_empty()) {
            values
                .push(word.parse().ok().with_context(|| format!("line {}: `{word:.20}` is not a number", index + 1))?);
        }
    }
    if values.len() != 256 {
        bail!("a response table needs 256 numbers, with `.` as the decimal point, not {}", values.len());
    }
    Ok(values)
}

fn parse_guess(text: &str) -> Result<Homography, String> {
    let entries = parse_numbers::<9>(&text.replace(['[', ']'], ""))?;
    let homography = Homography::new([0, 3, 6].map(|row| [entries[row], entries[row + 1], entries[row + 2]]));
    homography
        .filter(|it| it.inverse().is_some())
        .ok_or_else(|| "the matrix is singular, or its last entry is 0".into())
}

/// The file and frame that an error belongs to.
pub fn frame_name(stamp: &Stamp) -> String {
    format!("{}, frame {}", stamp.source.display(), stamp.frame.unwrap_or_default().0)
}

/// Adds where a picture of `size` goes. People get the motion of its centre, and the roll and zoom there.
pub fn describe_map(record: &mut Record, homography: Option<Homography>, quality: f64, size: Size) {
    record.field("aligned", homography.is_some()).field("homography", homography.map(|it| it.rows()));
    record.field("quality", quality);
    let [dx, dy, roll, zoom] = homography.map_or(["-"; 4].map(String::from), |homography| {
        let [x, y] = [size.width, size.height].map(|side| (side as f64 - 1.0) / 2.0);
        let (centre, beside) = (homography.apply([x, y]), homography.apply([x + 1.0, y]));
        let (along, down) = (beside[0] - centre[0], beside[1] - centre[1]);
        let [dx, dy, roll] =
            [centre[0] - x, centre[1] - y, down.atan2(along).to_degrees()].map(|it| format!("{it:.2}"));
        [dx, dy, roll, format!("{:.4}", along.hypot(down))]
    });
    let (aligned, quality) = (if homography.is_some() { "yes" } else { "no" }, format!("{quality:.2}"));
    record.row(&[
        ("aligned", &aligned),
        ("quality", &quality),
        ("dx", &dx),
        ("dy", &dy),
        ("roll", &roll),
        ("zoom", &zoom),
    ]);
}

pub fn describe(record: &mut Record, alignment: &Alignment, size: Size) {
    describe_map(record, alignment.homography, alignment.quality, size);
    record.field("gain", alignment.gain).field("offset", alignment.offset).field("bridged", alignment.bridged);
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
            let warped = Warper::new(&session.device()?).warp(from.colour(), &homography, to.size())?;
            output.iter().try_for_each(|path| session.write_picture(path, warped.view()))?;
            session.show(warped.view())
        }
        (None, Some(path)) => bail!("{}: not written, since the pictures are not aligned", path.display()),
        _ => Ok(()),
    }
}

fn video(args: &Args, aligner: &mut Aligner, session: &Session) -> Result<()> {
    let clip = Clip::open(session, std::slice::from_ref(&args.from))?;
    if !clip.is_video() && !args.from.is_dir() {
        return Err(usage(format!("{}: give a second picture to align it to, or else a video", args.from.display())));
    }
    let mut pass = clip.read_and_write(Want::Grey, args.output.as_deref())?;
    let mut warper = Warper::new(&session.device()?);
    let (mut previous, mut last_aligned) = (None::<Picture>, None::<Picture>);
    while let Some(frame) = pass.next()? {
        let (picture, stamp) = (frame.picture, frame.stamp);
        let alignment = aligner.push(picture.grey()).with_context(|| frame_name(&stamp))?;
        let mut record = session.record_of(&stamp);
        describe(record.timings(aligner.timings()), &alignment, picture.size());
        session.emit(record)?;
        if pass.is_drawn() {
            let from =
                if alignment.bridged > 0 { last_aligned.as_ref() } else { previous.as_ref().or(last_aligned.as_ref()) };
            let image = match from.zip(alignment.homography) {
                Some((from, homography)) => warper.warp(from.colour(), &homography, picture.size())?,
                None => picture.colour().to_image(),
            };
            pass.write(&stamp, image)?;
            (previous, last_aligned) =
                if alignment.aligned() { (None, Some(picture)) } else { (Some(picture), last_aligned) };
        }
    }
    pass.finish()
}
