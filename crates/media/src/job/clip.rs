//! Videos, and pictures that serve as one: frames are worked on in parallel, and written in order.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::sync_channel;
use std::time::Instant;

use kestrel_cv::Device;
use kestrel_cv::gpu::Backend;

use super::outputs::Task;
use super::run::{JobLane, OnGpu, Run};
use super::sink::Sink;
use super::{Host, Job, Stage, Stamp, StopCheck};
use crate::pipeline::{Pace, map_in_order};
use crate::video::{Completion, Delivery, JpegFrame};
use crate::{Error, Picture, Source, VideoInfo, VideoOptions, VideoReader, Want};

/// The rate of pictures that serve as a video.
const PICTURES_PER_SECOND: f64 = 25.0;
/// What `auto` is told to expect of a video whose length is unknown.
const LIKELY_FRAMES: u64 = 1000;
/// One video's decoder cannot keep a GPU busy, so up to this many are read side by side.
const VIDEOS_AT_ONCE: usize = 8;
/// How many results of such a video may wait for the videos before it.
const RESULTS_AHEAD: usize = 20_000;

/// What became of a clip.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ClipSummary {
    /// The frames that reached the stage.
    pub frames: u64,
    /// Whether they came at their own pace, as from a camera.
    pub is_live: bool,
}

/// Does each of `videos`, and names those that fail.
pub(super) fn run_each<H: Host, J: Job<H::Error>>(
    run: &Run<H, J>,
    videos: &[Task],
    stage: &mut dyn Stage<J::Found, H::Error>,
) -> Result<(), H::Error> {
    let at_once = VIDEOS_AT_ONCE.min(rayon::current_num_threads() / 2).min(videos.len());
    let are_independent = !run.job.passes_pictures_on(true) && !run.options.show;
    if at_once > 1 && are_independent && videos.iter().all(|task| task.source.can_repeat()) {
        return run_side_by_side(run, videos, stage, at_once);
    }
    for task in videos.iter().take_while(|_| !(run.is_stopped)()) {
        let done = run_one(run, std::slice::from_ref(&task.source), task.output.as_deref(), stage, true);
        done.map(drop).or_else(|failure| run.host.carry_on(failure))?;
    }
    Ok(())
}

fn run_side_by_side<H: Host, J: Job<H::Error>>(
    run: &Run<H, J>,
    videos: &[Task],
    stage: &mut dyn Stage<J::Found, H::Error>,
    at_once: usize,
) -> Result<(), H::Error> {
    let (advance, mut nowhere) = (run.host.progress(None, "frames"), Sink::nowhere(run.is_stopped.clone()));
    let (announce, started) = sync_channel(at_once);
    // Each video has a queue of its own, and the queues are emptied in the order of the videos.
    let queues = videos.iter().take_while(|_| !(run.is_stopped)()).map_while(move |task| {
        let (queue, results) = sync_channel(RESULTS_AHEAD);
        announce.send(results).ok().map(|()| (task, queue))
    });
    let produce = |(task, queue): (&Task, std::sync::mpsc::SyncSender<_>)| {
        let unheard = |_| Error::from(kestrel_cv::Error::Cancelled).into();
        let mut forward = |stamp, found| queue.send(Ok((stamp, found))).map_err(unheard);
        if let Err(failure) =
            run_one(run, std::slice::from_ref(&task.source), task.output.as_deref(), &mut forward, false)
        {
            queue.send(Err(failure)).ok();
        }
    };
    std::thread::scope(|scope| {
        let producers = scope.spawn(|| map_in_order::<_, _, Error>(queues, (at_once, at_once), produce, Ok));
        for results in started {
            for result in results {
                advance();
                let taken = result.and_then(|(stamp, found)| stage.take(stamp, found, None, &mut nowhere));
                taken.or_else(|failure| run.host.carry_on(failure))?;
            }
            stage.end(&mut nowhere)?;
        }
        Ok(producers.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?)
    })
}

/// Does one video, or pictures that serve as one. The frames before a fault in the input are kept, and it is named.
pub(super) fn run_one<H: Host, J: Job<H::Error>>(
    run: &Run<H, J>,
    sources: &[Source],
    output: Option<&Path>,
    stage: &mut dyn Stage<J::Found, H::Error>,
    shows_progress: bool,
) -> Result<ClipSummary, H::Error> {
    let (is_drawn, passes_on) = (output.is_some() || run.options.show, run.job.passes_pictures_on(true));
    let is_abandoned = Arc::new(AtomicBool::new(false));
    let (abandoned, is_stopped) = (is_abandoned.clone(), run.is_stopped.clone());
    let stop: StopCheck = Arc::new(move || is_stopped() || abandoned.load(Relaxed));
    let mut options = run.options.reading.clone();
    options.want = if is_drawn { run.job.want().max(Want::Colour) } else { run.job.want() };
    options.keep_sound = output.is_some();
    options.stop = Some(stop.clone());
    options.cuda = first_cuda(run.devices);
    let mut frames = Frames::open(sources, run.devices, &options, stop)?;
    let info = frames.info();
    // A job with state chooses its device once, and moving to a GPU in the middle of a live video would lose frames.
    run.devices.iter().for_each(|device| device.expect(info.frames.unwrap_or(LIKELY_FRAMES)));
    let mut sink = Sink::for_clip(run.is_stopped.clone(), output, &info, run.guard, run.options)?;
    sink.notes().iter().for_each(|note| run.host.note(note));

    let work = |(stamp, frame), lane: &JobLane<H, J>| work_on_frame(run, lane, stamp, frame, options.want, is_drawn);
    let (advance, mut count) = (shows_progress.then(|| run.host.progress(info.frames, "frames")), 0);
    let mut deliver = |done: Result<Worked<J::Found>, H::Error>| {
        if sink.is_ending() {
            return Ok(());
        }
        advance.iter().for_each(|advance| advance());
        match done? {
            // One bad picture among many leaves a gap.
            Err(fault) => return run.host.carry_on(fault.into()),
            Ok((stamp, found, Some(painted))) if !passes_on => {
                stage.take(stamp.clone(), found, None, &mut sink)?;
                sink.write(&stamp, painted)?;
            }
            Ok((stamp, found, picture)) => stage.take(stamp, found, picture, &mut sink)?,
        }
        count += 1;
        is_abandoned.store(sink.is_ending(), Relaxed);
        if sink.is_window_closed() {
            run.host.stop();
        }
        Ok(())
    };
    let pace = match info.is_live {
        true => Pace::Live,
        false if is_drawn || passes_on => Pace::LargeResults,
        false => Pace::SmallResults,
    };
    let delivered = run
        .pipeline
        .run(&mut frames, pace, work, |done| deliver(done).inspect_err(|_| is_abandoned.store(true, Relaxed)));
    drop(advance);

    frames.notes().iter().for_each(|note| run.host.note(note));
    let is_broken_off = (run.is_stopped)() || (info.is_live && frames.fault.is_some());
    let completion = if is_broken_off && (sink.would_replace() || run.options.video.marks_partial) {
        Completion::Partial
    } else if is_broken_off || frames.fault.is_some() || sink.is_ending() {
        Completion::Early
    } else {
        Completion::Whole
    };
    // A damaged file's good frames are kept, and so is a recording, which cannot be made again.
    let is_fatal = |fault: &mut Error| !info.is_live && !matches!(fault, Error::Invalid { .. });
    if let Err(failure) = delivered.and(frames.fault.take_if(is_fatal).map_or(Ok(()), |fault| Err(fault.into()))) {
        stage.end(&mut Sink::nowhere(run.is_stopped.clone())).ok();
        stage.discard();
        return Err(failure);
    }
    let finished = stage.end(&mut sink).and_then(|()| Ok(sink.finish(completion)?)).inspect_err(|_| stage.discard());
    if let Some(fault) = frames.fault {
        run.host.carry_on(fault.into())?;
    }
    finished?.iter().for_each(|note| run.host.note(note));
    Ok(ClipSummary { frames: count, is_live: info.is_live })
}

/// A frame's result, with its picture if that is still needed; or why it could not be decoded.
type Worked<Found> = crate::Result<(Stamp, Found, Option<Picture>)>;

/// Decodes a frame if that is still to do, and does the job's work on it. An error here ends the clip.
fn work_on_frame<H: Host, J: Job<H::Error>>(
    run: &Run<H, J>,
    lane: &JobLane<H, J>,
    stamp: Stamp,
    frame: Pending,
    want: Want,
    is_drawn: bool,
) -> Result<Worked<J::Found>, H::Error> {
    let passes_on = run.job.passes_pictures_on(true);
    // A GPU's colours are not those of the frame's own planes, which everything else is given.
    if let Pending::Jpeg(jpeg) = &frame
        && want == Want::Grey
        && !passes_on
        && let Some(packed) = run.may_decode_on_gpu().then(|| jpeg.pack()).flatten()
        && let Some(OnGpu { stamp, found, .. }) = run.work_on_gpu(&packed, stamp.clone(), false, lane)?
    {
        return Ok(Ok((stamp, found, None)));
    }
    let decode = || frame.decode(stamp, want).inspect(|(_, picture)| run.job.prepare(picture));
    let (stamp, mut picture) = match lane.on_cpu(decode) {
        Ok(decoded) => decoded,
        Err(fault) => return Ok(Err(fault)),
    };
    let found = run.work_on(&mut picture, &stamp, is_drawn && !passes_on, lane)?;
    Ok(Ok((stamp, found, (is_drawn || passes_on).then_some(picture))))
}

/// The number of the first CUDA device that is in use.
fn first_cuda(devices: &[Device]) -> Option<usize> {
    let gpu = devices.iter().filter_map(Device::gpu).find(|gpu| gpu.info().backend == Backend::Cuda)?;
    Some(gpu.info().index)
}

/// A frame that ffmpeg has decoded, or a frame or picture that a lane is to decode.
enum Pending<'a> {
    Decoded(Box<Picture>),
    Jpeg(JpegFrame),
    File(&'a Source),
}

impl Pending<'_> {
    fn decode(self, stamp: Stamp, want: Want) -> crate::Result<(Stamp, Picture)> {
        let start = Instant::now();
        let picture = match self {
            Self::Decoded(picture) => return Ok((stamp, *picture)),
            Self::Jpeg(jpeg) => jpeg.decode(),
            Self::File(source) => source.read_picture(want),
        };
        Ok((Stamp { decode: stamp.decode + start.elapsed(), ..stamp }, picture?))
    }
}

/// A clip's frames, up to its end or the fault that cuts it short.
struct Frames<'a> {
    sources: &'a [Source],
    devices: &'a [Device],
    reader: Option<VideoReader>,
    next_picture: usize,
    stop: StopCheck,
    fault: Option<Error>,
}

impl<'a> Frames<'a> {
    fn open(
        sources: &'a [Source],
        devices: &'a [Device],
        options: &VideoOptions,
        stop: StopCheck,
    ) -> crate::Result<Self> {
        let video = sources.first().filter(|source| source.is_video());
        let reader = video.map(|video| VideoReader::open(video, options)).transpose()?;
        Ok(Self { sources, devices, reader, next_picture: 0, stop, fault: None })
    }

    fn info(&self) -> VideoInfo {
        let mut of_pictures = VideoInfo::at_rate(PICTURES_PER_SECOND);
        of_pictures.frames = Some(self.sources.len() as u64);
        self.reader.as_ref().map_or(of_pictures, |reader| reader.info().clone())
    }

    fn notes(&self) -> Vec<String> {
        self.reader.as_ref().map(VideoReader::notes).unwrap_or_default()
    }
}

impl<'a> Iterator for Frames<'a> {
    type Item = (Stamp, Pending<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let Some(reader) = &mut self.reader else {
            let (index, source) = (self.next_picture as u64, self.sources.get(self.next_picture)?);
            self.next_picture += 1;
            let frame = Some((index, index as f64 / PICTURES_PER_SECOND));
            return (!(self.stop)()).then(|| (Stamp { frame, ..Stamp::of_file(source.name()) }, Pending::File(source)));
        };
        let start = Instant::now();
        // `auto` chooses a GPU only once it has seen a frame.
        if let Some(Err(fault)) = first_cuda(self.devices).map(|cuda| reader.move_to_gpu(cuda)) {
            self.fault = Some(fault);
            return None;
        }
        let (place, pending) = match reader.next_delivery()?.map_err(|fault| self.fault = Some(fault)).ok()? {
            Delivery::Decoded(frame) => (Some((frame.index, frame.time)), Pending::Decoded(frame.picture.into())),
            Delivery::Jpeg(jpeg) => (Some((jpeg.index, jpeg.time)), Pending::Jpeg(jpeg)),
        };
        let decoded_on = reader.decoded_on();
        let stamp =
            Stamp { frame: place, decode: start.elapsed(), decoded_on, ..Stamp::of_file(self.sources[0].name()) };
        Some((stamp, pending))
    }
}
