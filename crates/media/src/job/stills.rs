//! Picture files, each of which is decoded, worked on and written by one lane of the pipeline.

use std::path::Path;
use std::time::Instant;

use super::outputs::Task;
use super::runner::Run;
use super::sink::{Sink, write_file};
use super::{Host, Job, Stage, Stamp};
use crate::pipeline::{Lane, Pace};
use crate::{Picture, Want, Window};

/// A file's results, and its pictures if they are still needed.
struct Done<Found> {
    results: Vec<(Stamp, Found)>,
    pictures: Vec<Picture>,
}

/// With `is_last`, a window stays open on the last picture.
pub(super) fn run_each<H: Host, J: Job<H::Error>>(
    run: &Run<H, J>,
    tasks: &[Task],
    stage: &mut impl Stage<J::Found, H::Error>,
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
            task.output.iter().try_for_each(|path| write(run, task, path, &pictures))?;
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
    lane: &Lane<J::Worker, H::Error>,
) -> Result<Done<J::Found>, H::Error> {
    let (job, is_drawn) = (run.job, task.output.is_some() || run.options.show);
    let (mut pictures, decode) = lane.on_cpu(|| {
        let start = Instant::now();
        let pictures = task.source.read_pages(if is_drawn { Want::ColourAndAlpha } else { job.want() })?;
        pictures.iter().for_each(|picture| job.prepare(picture));
        crate::Result::Ok((pictures, start.elapsed()))
    })?;
    let (paints, has_pages) = (is_drawn && !job.passes_pictures_on(false), pictures.len() > 1);
    let mut results = Vec::with_capacity(pictures.len());
    for (page, picture) in pictures.iter_mut().enumerate() {
        let stamp = Stamp { page: has_pages.then_some(page), decode, ..Stamp::of_file(task.source.name()) };
        let found = run.work_on(picture, &stamp, paints, lane)?;
        results.push((stamp, found));
    }
    if let Some(path) = task.output.as_ref().filter(|_| paints) {
        lane.on_cpu(|| write(run, task, path, &pictures))?;
    }
    if !run.options.show && !job.passes_pictures_on(false) {
        pictures.clear();
    }
    Ok(Done { results, pictures })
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
