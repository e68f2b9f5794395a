//! The driver for commands whose pictures are independent of each other.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kestrel_cv::Device;
use kestrel_cv::pixels::Image;
use kestrel_media::job::{self, Stamp};
use kestrel_media::{Picture, Want};

use crate::record::Record;
use crate::session::Session;

/// What a command does with one picture or frame.
pub trait Job: Sync {
    type Worker: Send;
    /// What [`draw`](Self::draw) needs.
    type Found: Send;

    /// What [`work`](Self::work) needs of a picture. Colour for drawing is added when it is needed.
    fn want(&self) -> Want {
        Want::Grey
    }

    /// Makes what [`work`](Self::work) will look at, so that no device has to wait for that.
    fn prepare(&self, picture: &Picture) {
        _ = if self.want() == Want::Grey { picture.grey() } else { picture.colour() };
    }

    /// See [`job::Job::takes_pixels_on_gpu`].
    fn takes_pixels_on_gpu(&self) -> bool {
        false
    }

    /// Called at least once for each device.
    fn worker(&self, device: &Device) -> Result<Self::Worker>;

    /// Does the work, and adds its fields, rows and timings to `record`.
    ///
    /// It changes nothing but `record`, since it [may be repeated](job::Job::can_repeat_work).
    fn work(&self, worker: &mut Self::Worker, picture: &Picture, record: &mut Record) -> Result<Self::Found>;

    /// Draws on `image`, which is RGB or RGBA, or replaces it. Called only for `-o` and `--show`.
    fn draw(&self, found: &Self::Found, image: &mut Image) -> Result<()>;
}

/// Runs `job` on every picture and frame that `names` stand for, on all devices, and prints the records in order.
pub fn each_picture<J: Job>(session: &Session, names: &[PathBuf], output: Option<&Path>, job: &J) -> Result<()> {
    let worker = |device: &Device| -> Result<Work> {
        let mut worker = job.worker(device)?;
        Ok(Box::new(move |picture, record| {
            let found = job.work(&mut worker, picture, record)?;
            Ok(Box::new(move |image| job.draw(&found, image)))
        }))
    };
    let (want, takes_pixels_on_gpu, prepare) = (job.want(), job.takes_pixels_on_gpu(), &|it: &_| job.prepare(it));
    Recorded { session, want, takes_pixels_on_gpu, prepare, worker: &worker }.run(names, output)
}

type Work<'a> = Box<dyn FnMut(&Picture, &mut Record) -> Result<Draw<'a>> + Send + 'a>;
type Draw<'a> = Box<dyn Fn(&mut Image) -> Result<()> + Send + 'a>;

/// A command's job, with a record for each picture. It hides the job's types, so the pipeline is compiled only once.
struct Recorded<'a> {
    session: &'a Session,
    want: Want,
    takes_pixels_on_gpu: bool,
    prepare: &'a (dyn Fn(&Picture) + Sync),
    worker: &'a (dyn Fn(&Device) -> Result<Work<'a>> + Sync),
}

impl Recorded<'_> {
    fn run(&self, names: &[PathBuf], output: Option<&Path>) -> Result<()> {
        let runner = self.session.runner()?;
        // Wrong options are refused before any input is looked at.
        drop((self.worker)(&Device::cpu())?);
        runner.run(&runner.plan(names, output)?, self, &mut |_, (record, _)| self.session.emit(record))
    }
}

impl<'a> job::Job<anyhow::Error> for Recorded<'a> {
    type Worker = Work<'a>;
    type Found = (Record, Draw<'a>);

    fn want(&self) -> Want {
        self.want
    }

    fn worker(&self, device: &Device) -> Result<Work<'a>> {
        (self.worker)(device)
    }

    fn prepare(&self, picture: &Picture) {
        (self.prepare)(picture);
    }

    fn takes_pixels_on_gpu(&self) -> bool {
        self.takes_pixels_on_gpu
    }

    fn can_repeat_work(&self) -> bool {
        true
    }

    fn work(&self, work: &mut Work<'a>, picture: &Picture, stamp: &Stamp) -> Result<Self::Found> {
        let mut record = self.session.record_of(stamp);
        work(picture, &mut record).map(|draw| (record, draw))
    }

    fn paint(&self, (_, draw): &Self::Found, picture: &mut Picture) -> Result<()> {
        picture.draw(draw)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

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
