//! Several videos on one GPU, taken through the stages of a frame in step, so that they share its launches.

use std::sync::{PoisonError, RwLock};

use kestrel_gpu::Backend;

use super::Tracker;
use super::gpu::{GpuFrames, GpuTracker, Rounds, Seat};
use super::video::{Stage, Video};
use crate::geometry::Size;
use crate::pixels::Input;
use crate::runtime::crew::with_crew;
use crate::runtime::seats::Seats;
use crate::{Error, Result, Timings};

/// A tracker and its next frame.
type Member<'a, 'f> = (&'a mut Tracker, Input<'f>);

/// What the members of a convoy have in common.
#[derive(Clone, Copy, PartialEq)]
struct Route {
    gpu: (Backend, usize),
    size: Size,
    seats: usize,
}

/// Sorts `trackers` into convoys, which may be of one.
pub fn form<'a, 'f>(trackers: &'a mut [Tracker], frames: &[Input<'f>]) -> Vec<Vec<Member<'a, 'f>>> {
    let per_thread = trackers.len().div_ceil(rayon::current_num_threads()).min(Seats::MOST.0);
    let mut convoys: Vec<(Option<Route>, Vec<Member>)> = Vec::new();
    for (tracker, &frame) in trackers.iter_mut().zip(frames) {
        let route = route_of(tracker, frame, per_thread);
        let has_room = |members: &[Member]| route.is_some_and(|route| members.len() < route.seats);
        match convoys.iter_mut().rfind(|(other, members)| *other == route && has_room(members)) {
            Some((_, members)) => members.push((tracker, frame)),
            None => convoys.push((route, vec![(tracker, frame)])),
        }
    }
    convoys.into_iter().map(|(_, members)| members).collect()
}

/// Plans for `frame`. A tracker has a route only if it may share a GPU, and nothing but a fault of that can fail it.
fn route_of(tracker: &mut Tracker, frame: Input, per_thread: usize) -> Option<Route> {
    let Tracker { video, gpu: dispatch, .. } = tracker;
    dispatch.device.check_stop().ok()?;
    let gpu = dispatch.half().map(|engine| engine.gpu()).filter(|gpu| video.loaded && frame.can_reach(gpu))?;
    // CUDA takes launches from many threads at once, which is quicker still. NVIDIA's OpenCL makes them queue.
    let seats = if gpu.info().backend == Backend::Cuda { per_thread } else { Seats::MOST.0 };
    let route = Route { gpu: (gpu.info().backend, gpu.info().index), size: frame.size(), seats };
    (seats > 1 && video.plan(frame.size()).is_ok()).then_some(route)
}

/// As [`Tracker::update`], for each of the `members` of one convoy.
pub fn update(members: &mut [Member]) -> Result<()> {
    let mut on_gpu = Vec::from_iter(
        members.iter_mut().filter_map(|(Tracker { video, gpu, .. }, frame)| Some((video, gpu.half()?, *frame))),
    );
    let outcome = update_on_gpu(&mut on_gpu);
    for (Tracker { video, gpu, .. }, _) in members {
        match &outcome {
            Ok(timings) => gpu.timings.clone_from(timings),
            Err(Error::Gpu(_)) => {
                gpu.drop_half();
                video.loaded = false;
            }
            Err(_) => {}
        }
    }
    outcome.map(drop)
}

fn update_on_gpu(members: &mut [(&mut Video, &mut GpuTracker, Input)]) -> Result<Timings> {
    let mut rounds = members[0].1.lend_rounds()?;
    let (videos, mut loads): (_, Vec<_>) =
        members.iter_mut().map(|(video, engine, frame)| (&mut **video, (&mut engine.frames, *frame))).unzip();
    pass_stages(&mut rounds, videos, &mut loads)?;
    let timings = Timings::on_gpu(&mut rounds.stream);
    members[0].1.keep(rounds);
    members.iter_mut().try_for_each(|(video, engine, _)| video.end(*engine))?;
    Ok(timings)
}

/// All of [`Video::step`] between its plan and its end.
fn pass_stages(rounds: &mut Rounds, videos: Vec<&mut Video>, loads: &mut [(&mut GpuFrames, Input)]) -> Result<()> {
    let rounds = RwLock::new(rounds);
    let decide = |(seat, video): &mut (usize, &mut Video), (answered, next): (Option<Stage>, Option<Stage>)| {
        if let Some(stage) = answered {
            let (rounds, work) = (rounds.read().unwrap_or_else(PoisonError::into_inner), &mut video.work);
            match stage {
                Stage::Search => rounds.take_search(*seat, &mut work.motions, &mut work.grid),
                Stage::Examine(_) => rounds.take_readings(*seat, &mut work.readings),
            }
            video.take(stage);
        }
        next.into_iter().for_each(|stage| video.ask(stage));
    };
    let rounds = || rounds.write().unwrap_or_else(PoisonError::into_inner);
    with_crew(videos.into_iter().enumerate().collect(), decide, |crew| {
        rounds().load(loads)?;
        let mut answered = None;
        for stage in Stage::all() {
            crew.take((answered.replace(stage), Some(stage)));
            let mut videos = crew.items();
            let seats = videos.iter_mut().zip(&*loads).map(|(video, (frames, _))| {
                let Video { models, work, .. } = &mut *video.1;
                (&**frames, &mut models[..], &*work)
            });
            match stage {
                Stage::Search => {
                    let seats = seats.map(|(frames, models, work)| Seat {
                        frames,
                        models,
                        asked: (&work.points[..], &work.grid),
                    });
                    rounds().search(&mut Vec::from_iter(seats))
                }
                Stage::Examine(_) => {
                    let seats = seats.map(|(frames, models, work)| Seat { frames, models, asked: &work.probes });
                    rounds().examine(&mut Vec::from_iter(seats))
                }
            }?;
        }
        crew.take((answered, None));
        Ok(())
    })
}
