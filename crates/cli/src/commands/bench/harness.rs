//! Timing one case, and the pictures that cases share.

use std::fmt::Display;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::{Image, PixelFormat, grey};
use kestrel_cv::{Device, Timings};
use kestrel_media::{Picture, Want};

use crate::session::Session;

const MIN_RUNS: usize = 3;
const MAX_RUNS: usize = 2000;

pub struct Photo {
    /// The file's stem, or a built-in picture's size.
    pub name: String,
    pub grey: Image,
    pub colour: Image,
}

impl Photo {
    pub fn new(path: &Path, picture: Picture) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
        Self { name, grey: picture.clone().into_grey(), colour: picture.into_colour() }
    }

    /// The sample portrait, repeated to fill `size`.
    pub fn built_in(size: Size) -> Result<Self> {
        // A copy of the one in `examples`, since a published crate has only its own folder.
        let portrait = include_bytes!("../../../assets/astronaut.png");
        Self::tiled(&kestrel_media::decode_picture(portrait, "astronaut.png", Want::Colour)?.into_colour(), size)
    }

    /// Cuts `source` to `size`, or mirrors it at its edges to fill that.
    fn tiled(source: &Image, size: Size) -> Result<Self> {
        let mirrored = |position: usize, side: usize| (position % (2 * side)).min(2 * side - 1 - position % (2 * side));
        let (mut colour, format) = (Image::blank(size.width, size.height, PixelFormat::Rgb)?, source.format());
        for (y, row) in colour.pixels_mut().chunks_mut(3 * size.width).enumerate() {
            let source_row = source.view().row(mirrored(y, source.height()));
            for (x, pixel) in row.as_chunks_mut().0.iter_mut().enumerate() {
                *pixel = format
                    .rgb_offsets()
                    .map(|channel| source_row[mirrored(x, source.width()) * format.channels() + channel]);
            }
        }
        Ok(Self { name: size.to_string(), grey: grey(&colour, &Device::cpu())?, colour })
    }
}

/// One system on one device.
pub struct Bench<'a> {
    pub session: &'a Session,
    pub system: &'a str,
    pub device: &'a Device,
    pub photos: &'a [Photo],
    pub only: &'a str,
    pub duration: Duration,
}

/// A timed case, with what its last run returned.
pub struct Run<T> {
    pub result: T,
    case: String,
    median: Duration,
    runs: usize,
}

impl<T> Run<T> {
    /// The time for each of `items`, such as the frames of a clip.
    pub fn per(self, items: usize) -> Self {
        Self { median: self.median / items as u32, ..self }
    }
}

impl Bench<'_> {
    /// For cases of a fixed size: the largest photo, cut or mirrored to `size`.
    pub fn photo(&self, size: Size) -> Result<Photo> {
        Photo::tiled(
            &self.photos.iter().max_by_key(|photo| photo.grey.size().area()).context("no picture")?.colour,
            size,
        )
    }

    /// Whether `case` is to be run, for skipping a costly set-up.
    pub fn wants(&self, case: &str) -> bool {
        case.contains(self.only)
    }

    /// The warm median of `work`, or `None` if the case is not wanted.
    pub fn time<T>(
        &self,
        case: impl Display,
        mut work: impl FnMut() -> kestrel_cv::Result<T>,
    ) -> Result<Option<Run<T>>> {
        let Some(mut run) = self.time_once(case, &mut work)? else { return Ok(None) };
        let (mut times, start) = (Vec::new(), Instant::now());
        while times.len() < MIN_RUNS || times.len() < MAX_RUNS && start.elapsed() < self.duration {
            let start = Instant::now();
            let result = work()?;
            times.push(start.elapsed());
            run.result = result;
        }
        times.sort_unstable();
        Ok(Some(Run { median: times[times.len() / 2], runs: times.len(), ..run }))
    }

    /// Like [`Self::time`], for work that takes seconds: one run, with no warm-up.
    pub fn time_once<T>(
        &self,
        case: impl Display,
        work: impl FnOnce() -> kestrel_cv::Result<T>,
    ) -> Result<Option<Run<T>>> {
        let (case, start) = (case.to_string(), Instant::now());
        if !self.wants(&case) {
            return Ok(None);
        }
        let result = work().with_context(|| format!("{} on {}: {case}", self.system, self.device.id()))?;
        Ok(Some(Run { result, case, median: start.elapsed(), runs: 1 }))
    }

    /// Prints `run`. `found` shows that the work was done, and `timings` add each kernel's time under `--timings`.
    pub fn report<T>(&self, run: &Run<T>, found: impl Display, timings: &Timings) -> Result<()> {
        let (mut record, device, found) = (self.session.bare_record(), self.device.id(), found.to_string());
        let milliseconds = |time: Duration| time.as_nanos() as f64 / 1e6;
        record.field("system", self.system).field("case", &run.case).field("id", &device);
        record.field("threads", rayon::current_num_threads()).field("milliseconds", milliseconds(run.median));
        record.field("runs", run.runs).field("found", &found).timings(timings);
        let (system, case) = (format!("{:12}", self.system), format!("{:52}", run.case));
        let time = format!("{:10.3}", milliseconds(run.median));
        record.row(&[
            ("system", &system),
            ("case", &case),
            ("device", &format!("{device:8}")),
            ("ms", &time),
            ("found", &found),
        ]);
        if !timings.kernels.is_empty() {
            let kernels = || timings.kernels.iter().map(|&(kernel, time)| (kernel, milliseconds(time)));
            record.field("kernels", kernels().collect::<std::collections::BTreeMap<_, _>>());
            record.remark(kernels().map(|(kernel, time)| format!("{kernel} {time:.3}")).collect::<Vec<_>>().join(", "));
        }
        self.session.emit(record)
    }
}
