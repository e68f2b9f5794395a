//! The driver for commands whose pictures are independent of each other.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use anyhow::{Context, Result};
use kestrel_cv::Device;
use kestrel_cv::geometry::Rect;
use kestrel_cv::pixels::Image;
use kestrel_media::{Pace, Picture, Pipeline, Source, Want, Window, write_picture_with_profile};

use super::inputs::{self, Input};
use super::sink::Sink;
use crate::flags::RedactFlags;
use crate::outputs::{OutputFolder, is_folder_output, make_parent};
use crate::record::{Record, Stamp};
use crate::session::{Session, usage};

/// What a command does with one picture or frame.
pub trait Job: Sync {
    type Worker: Send;
    /// What [`draw`](Self::draw) needs.
    type Found: Send;

    /// What [`work`](Self::work) needs of a picture. Colour for drawing is added when it is needed.
    fn want(&self) -> Want {
        Want::Grey
    }

    /// Called at least once for each device.
    fn worker(&self, device: &Device) -> Result<Self::Worker>;

    /// Does the work, and adds its fields, rows and timings to `record`.
    fn work(&self, worker: &mut Self::Worker, picture: &Picture, record: &mut Record) -> Result<Self::Found>;

    /// Draws on `image`, which is RGB or RGBA, or replaces it. Called only for `-o` and `--show`.
    fn draw(&self, found: &Self::Found, image: &mut Image) -> Result<()>;

    /// For a command with `--redact`: its flags.
    fn redact_flags(&self) -> RedactFlags {
        RedactFlags::default()
    }

    /// For a command with `--redact`: the boxes to hide.
    fn boxes(&self, _found: &Self::Found) -> Vec<Rect> {
        Vec::new()
    }
}

/// Runs `job` on every picture and frame that `names` stand for, on all devices, and prints the records in order.
pub fn each_picture<J: Job>(session: &Session, names: &[PathBuf], output: Option<&Path>, job: &J) -> Result<()> {
    if job.redact_flags().for_pictures().is_some() && output.is_none() && !session.flags.show {
        return Err(usage("--redact needs -o or --show"));
    }
    let devices = session.devices()?;
    let pipeline = Pipeline::new(devices, |device| job.worker(device))?;
    let tasks = plan(session, inputs::list(session, names, true)?, names, output)?;
    let driver = Driver { session, job, devices, pipeline };

    let mut left = tasks.len() as u64;
    for run in tasks.chunk_by(|a, b| !a.source.is_video() && !b.source.is_video()) {
        if session.is_stopped() {
            break;
        }
        driver.expect(left);
        left -= run.len() as u64;
        session.carry_on(if run[0].source.is_video() {
            driver.video(&run[0])
        } else {
            driver.pictures(run, left == 0)
        })?;
    }
    Ok(())
}

struct Task {
    source: Source,
    output: Option<PathBuf>,
}

/// Names and checks every output before any is written.
fn plan(session: &Session, inputs: Vec<Input>, names: &[PathBuf], output: Option<&Path>) -> Result<Vec<Task>> {
    let is_several = names.len() > 1 || names.iter().any(|name| name.is_dir());
    let mut folder = output.filter(|path| is_several || is_folder_output(path)).map(OutputFolder::new).transpose()?;
    let task = |Input { source, relative }| {
        let output = folder.as_mut().map(|it| it.place(&relative, source.is_video())).or(output.map(Path::to_path_buf));
        match &output {
            Some(path) if source.is_video() => session.check_video_output(path)?,
            Some(path) => session.check_picture_output(path)?,
            None => {}
        }
        Ok(Task { source, output })
    };
    inputs.into_iter().map(task).collect()
}

type Lane<'a, J> = kestrel_media::Lane<'a, <J as Job>::Worker, anyhow::Error>;

struct Driver<'a, J: Job> {
    session: &'a Session,
    job: &'a J,
    devices: &'a [Device],
    pipeline: Pipeline<'a, J::Worker, anyhow::Error>,
}

impl<J: Job> Driver<'_, J> {
    fn pictures(&self, tasks: &[Task], is_last_run: bool) -> Result<()> {
        let session = self.session;
        let progress = session.progress(Some(tasks.len() as u64), "pictures");
        let (mut window, mut last_shown) = (Window::new("Kestrel"), None);
        let pace = if session.flags.show { Pace::LargeResults } else { Pace::SmallResults };
        let tasks = tasks.iter().take_while(|_| !session.is_stopped());
        self.pipeline.run(
            tasks,
            pace,
            |task, lane| self.picture(task, lane),
            |done| {
                progress.advance();
                session.carry_on(done.and_then(|(record, image)| {
                    session.emit(record)?;
                    if let Some(image) = image {
                        window.show(last_shown.insert(image).view())?;
                    }
                    if window.is_closed() {
                        session.stop();
                    }
                    Ok(())
                }))
            },
        )?;
        drop(progress);
        match last_shown.filter(|_| is_last_run) {
            Some(image) => Ok(window.show_until(image.view(), || session.is_stopped())?),
            None => Ok(()),
        }
    }

    /// The record, and the picture if it is to be shown.
    fn picture(&self, task: &Task, lane: &Lane<J>) -> Result<(Record, Option<Image>)> {
        let is_drawn = task.output.is_some() || self.session.flags.show;
        let want = if is_drawn { Want::ColourAndAlpha } else { self.job.want() };
        let (picture, decode) = lane.on_cpu(|| {
            let start = Instant::now();
            (task.source.read_picture(want), start.elapsed())
        });
        let picture = picture?;
        let (record, found) =
            self.work(&picture, &Stamp { source: task.source.name().into(), frame: None, decode }, lane)?;
        if !is_drawn {
            return Ok((record, None));
        }
        let profile = picture.profile().map(<[u8]>::to_vec);
        let mut image = picture.into_colour();
        lane.on_cpu(move || {
            match self.job.redact_flags().for_pictures() {
                Some(redaction) => redaction.apply(&mut image, &self.job.boxes(&found)),
                None => self.job.draw(&found, &mut image).with_context(|| task.source.name().display().to_string())?,
            }
            if let Some(path) = &task.output {
                make_parent(path)?;
                write_picture_with_profile(path, &image, profile.as_deref())?;
            }
            Ok((record, self.session.flags.show.then_some(image)))
        })
    }

    fn video(&self, task: &Task) -> Result<()> {
        let (session, name) = (self.session, Arc::<Path>::from(task.source.name()));
        let is_drawn = task.output.is_some() || session.flags.show;
        let want = if is_drawn { Want::Colour } else { self.job.want() };
        let has_failed = Arc::new(AtomicBool::new(false));
        let is_abandoned = {
            let has_failed = has_failed.clone();
            move || has_failed.load(Relaxed)
        };
        let mut reader = inputs::open_video(session, &task.source, want, task.output.is_some(), is_abandoned)?;
        let mut sink = Sink::to_video(session, task.output.as_deref(), reader.info())?;
        let progress = session.progress(reader.info().frames, "frames");
        // Moving to a GPU in the middle of a live video would lose frames.
        reader.info().frames.or(reader.info().is_live.then_some(inputs::LIKELY_FRAMES)).inspect(|&it| self.expect(it));
        let pace = match reader.info().is_live {
            true => Pace::Live,
            false if is_drawn => Pace::LargeResults,
            false => Pace::SmallResults,
        };
        let redaction = self.job.redact_flags().for_video();

        let mut fault = None;
        let frames = std::iter::from_fn(|| {
            let start = Instant::now();
            let frame = reader.next()?.map_err(|error| fault = Some(error)).ok()?;
            Some((
                frame.picture,
                Stamp { source: name.clone(), frame: Some((frame.index, frame.time)), decode: start.elapsed() },
            ))
        });
        let work = |(picture, stamp): (Picture, Stamp), lane: &Lane<J>| {
            let (record, found) = self.work(&picture, &stamp, lane)?;
            let (boxes, mut image) = (self.job.boxes(&found), is_drawn.then(|| picture.into_colour()));
            if let (Some(image), None) = (&mut image, redaction) {
                lane.on_cpu(move || self.job.draw(&found, image))?;
            }
            anyhow::Ok((record, stamp, image, boxes))
        };
        let mut deliver = |(record, stamp, image, boxes): (Record, Stamp, Option<Image>, Vec<Rect>)| {
            progress.advance();
            session.emit(record)?;
            match (image, redaction) {
                (Some(image), Some(redaction)) => sink.write_redacted(&stamp, image, boxes, redaction),
                (Some(image), None) => sink.write(&stamp, image),
                (None, _) => Ok(()),
            }
        };
        self.pipeline.run(frames, pace, work, |done| {
            done.and_then(&mut deliver).inspect_err(|_| has_failed.store(true, Relaxed))
        })?;

        inputs::report_drops(session, &name, &reader);
        if fault.as_ref().is_none_or(|fault| inputs::keeps_good_frames(fault, &reader)) {
            session.carry_on(sink.finish(fault.is_some() || session.is_stopped()))?;
        }
        fault.map_or(Ok(()), |fault| Err(fault.into()))
    }

    fn work(&self, picture: &Picture, stamp: &Stamp, lane: &Lane<J>) -> Result<(Record, J::Found)> {
        let mut record = self.session.record_of(stamp);
        let found = lane.on_device(picture.size(), |worker| self.job.work(worker, picture, &mut record));
        let place = || match stamp.frame {
            Some((frame, _)) => format!("{}, frame {frame}", stamp.source.display()),
            None => stamp.source.display().to_string(),
        };
        Ok((record, found.with_context(place)?))
    }

    fn expect(&self, pictures: u64) {
        self.devices.iter().for_each(|device| device.expect(pictures));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use clap::Parser;
    use kestrel_cv::gpu;
    use kestrel_cv::pixels::PixelFormat;
    use kestrel_media::{VideoInfo, VideoWriter, write_picture};

    use super::*;

    /// Fails once, at its fourth picture.
    struct Failing(gpu::Error, AtomicUsize);

    impl Job for Failing {
        type Worker = ();
        type Found = ();

        fn worker(&self, _: &Device) -> Result<()> {
            Ok(())
        }

        fn work(&self, _: &mut (), _: &Picture, _: &mut Record) -> Result<()> {
            if self.1.fetch_add(1, Relaxed) == 3 { Err(kestrel_cv::Error::Gpu(self.0.clone()).into()) } else { Ok(()) }
        }

        fn draw(&self, _: &(), _: &mut Image) -> Result<()> {
            Ok(())
        }
    }

    /// The status, and how many files are in `output`.
    fn run(fault: gpu::Error, input: &Path, output: &Path) -> (u8, usize) {
        let session = Session::new(crate::Cli::parse_from(["kestrel", "devices", "--device", "cpu,cpu"]).flags);
        let result = each_picture(&session, &[input.into()], Some(output), &Failing(fault, AtomicUsize::new(0)));
        (session.conclude(result), output.read_dir().unwrap().count())
    }

    #[test]
    fn a_full_gpu_fails_one_picture_and_a_dead_one_leaves_no_video() {
        let (inputs, outputs) = (tempfile::tempdir().unwrap(), [(); 2].map(|()| tempfile::tempdir().unwrap()));
        let frame = Image::blank(32, 32, PixelFormat::Rgb).unwrap();
        (0..6).for_each(|index| write_picture(inputs.path().join(format!("{index}.bmp")), &frame).unwrap());
        assert_eq!(run(gpu::Error::OutOfMemory { bytes: 1 }, inputs.path(), outputs[0].path()), (1, 5));

        let video = inputs.path().join("in.mkv");
        let Ok(mut writer) = VideoWriter::create(&video, &VideoInfo::at_rate(25.0)) else {
            assert!(std::env::var_os("CI").is_none(), "CI needs ffmpeg");
            return eprintln!("video part skipped: no ffmpeg");
        };
        (0..200).for_each(|index| writer.write(f64::from(index) / 25.0, frame.clone()).unwrap());
        writer.finish().unwrap();
        let lost = gpu::Error::Driver { call: "cuLaunchKernel", cause: "the device was lost".into() };
        assert_eq!(run(lost, &video, outputs[1].path()), (1, 0));
    }
}
