//! Picture files, each of which is decoded, worked on and written by one lane of the pipeline.

use std::borrow::Cow;
use std::path::Path;
use std::time::Instant;

use super::outputs::Task;
use super::run::{JobLane, OnGpu, Run};
use super::sink::{Sink, write_file};
use super::{Host, Job, Stage, Stamp};
use crate::decode::{decode_pages, on_device};
use crate::pipeline::Pace;
use crate::{Picture, Source, Want, Window};

/// A file's results, and its pictures if they are still needed.
struct Done<Found> {
    results: Vec<(Stamp, Found)>,
    pictures: Vec<Picture>,
}

/// With `is_last`, a window stays open on the last picture.
pub(super) fn run_each<H: Host, J: Job<H::Error>>(
    run: &Run<H, J>,
    tasks: &[Task],
    stage: &mut dyn Stage<J::Found, H::Error>,
    is_last: bool,
) -> Result<(), H::Error> {
    let (passes_on, advance) =
        (run.job.passes_pictures_on(false), run.host.progress(Some(tasks.len() as u64), "pictures"));
    let (mut window, mut last_shown) = (Window::new("Kestrel"), None);
    let mut deliver = |task: &Task, Done { results, mut pictures }| {
        let mut sink =
            Sink::for_pages(run.is_stopped.clone(), passes_on && (task.output.is_some() || run.options.show));
        let mut unpainted = if passes_on { std::mem::take(&mut pictures) } else { Vec::new() }.into_iter();
        for (stamp, found) in results {
            stage.take(stamp, found, unpainted.next(), &mut sink)?;
        }
        stage.end(&mut sink)?;
        if passes_on {
            pictures = sink.into_pages();
            task.output
                .iter()
                .try_for_each(|path| write(run, task, path, &pictures))
                .inspect_err(|_| stage.discard())?;
        }
        for picture in pictures.into_iter().filter(|_| run.options.show) {
            window.show(last_shown.insert(picture).colour())?;
        }
        if window.is_closed() {
            run.host.stop();
        }
        Ok(())
    };
    run.pipeline.run(
        tasks.iter().take_while(|_| !(run.is_stopped)()),
        if passes_on || run.options.show { Pace::LargeResults } else { Pace::SmallResults },
        |task, lane| (task, work(run, task, lane)),
        |(task, done)| {
            advance();
            done.and_then(|done| deliver(task, done)).or_else(|failure| run.host.carry_on(failure))
        },
    )?;
    drop(advance);
    match last_shown.filter(|_| is_last) {
        Some(picture) => Ok(window.show_until(picture.colour(), || (run.is_stopped)())?),
        None => Ok(()),
    }
}

fn work<H: Host, J: Job<H::Error>>(
    run: &Run<H, J>,
    task: &Task,
    lane: &JobLane<H, J>,
) -> Result<Done<J::Found>, H::Error> {
    let (job, is_drawn) = (run.job, task.output.is_some() || run.options.show);
    let paints = is_drawn && !job.passes_pictures_on(false);
    let file = File { run, lane, source: &task.source, is_drawn, paints };
    let mut done = if run.may_decode_on_gpu() { file.work_on_either() } else { file.work_on_host(None) }?;
    if let Some(path) = task.output.as_ref().filter(|_| paints) {
        lane.on_cpu(|| write(run, task, path, &done.pictures))?;
    }
    if !run.options.show && !job.passes_pictures_on(false) {
        done.pictures.clear();
    }
    Ok(done)
}

/// One file on its lane.
struct File<'a, H: Host, J: Job<H::Error>> {
    run: &'a Run<'a, H, J>,
    lane: &'a JobLane<'a, H, J>,
    source: &'a Source,
    is_drawn: bool,
    paints: bool,
}

impl<H: Host, J: Job<H::Error>> File<'_, H, J> {
    /// Decodes on the CPU. `content` is the file's, if that has been read.
    fn work_on_host(&self, content: Option<&[u8]>) -> Result<Done<J::Found>, H::Error> {
        let Self { run, lane, source, .. } = *self;
        let want = if self.is_drawn { Want::ColourAndAlpha } else { run.job.want() };
        let (mut pictures, decode) = lane.on_cpu(|| {
            let start = Instant::now();
            let pictures =
                content.map_or_else(|| source.read_pages(want), |it| decode_pages(it, source.name(), want))?;
            pictures.iter().for_each(|picture| run.job.prepare(picture));
            crate::Result::Ok((pictures, start.elapsed()))
        })?;
        let (mut results, has_pages) = (Vec::with_capacity(pictures.len()), pictures.len() > 1);
        for (page, picture) in pictures.iter_mut().enumerate() {
            let stamp = Stamp { page: has_pages.then_some(page), decode, ..Stamp::of_file(source.name()) };
            let found = run.work_on(picture, &stamp, self.paints, lane)?;
            results.push((stamp, found));
        }
        Ok(Done { results, pictures })
    }

    /// Decodes on the GPU that then does the work, or else on the CPU.
    fn work_on_either(&self) -> Result<Done<J::Found>, H::Error> {
        let Self { run, lane, source, is_drawn, paints } = *self;
        // This takes less time than handing it to another thread would.
        let (start, content) = (Instant::now(), source.content()?);
        if !on_device::may_pack(&content) {
            return self.work_on_host(Some(&content));
        }
        // Unless drawing needs the content, packing uses it up, and a file that is left to the CPU is read again.
        let (packed, content) = if is_drawn {
            (on_device::pack(Cow::Borrowed(&content)), Some(content))
        } else {
            (on_device::pack(content), None)
        };
        let stamp = Stamp { decode: start.elapsed(), ..Stamp::of_file(source.name()) };
        let worked = packed.map(|packed| run.work_on_gpu(&packed, stamp, is_drawn, lane)).transpose()?;
        let Some(OnGpu { stamp, mut found, pixels }) = worked.flatten() else {
            return self.work_on_host(content.as_deref());
        };
        let on_host = |(pixels, content)| lane.on_cpu(|| on_device::picture_of(content, source.name(), pixels));
        let mut picture = pixels.zip(content.as_deref()).map(on_host).transpose()?;
        if let Some(picture) = picture.as_mut().filter(|_| paints) {
            found = run.paint(found, picture, lane).map_err(|error| run.host.locate(error, &stamp))?;
        }
        Ok(Done { results: vec![(stamp, found)], pictures: Vec::from_iter(picture) })
    }
}

/// A failure names the input too, since its pages or its depth may be the cause.
fn write<H: Host, J: Job<H::Error>>(
    run: &Run<H, J>,
    task: &Task,
    path: &Path,
    pages: &[Picture],
) -> Result<(), H::Error> {
    let written = write_file(path, pages, &run.options.picture);
    written.map_err(|error| run.host.locate(error.into(), &Stamp::of_file(task.source.name())))
}
