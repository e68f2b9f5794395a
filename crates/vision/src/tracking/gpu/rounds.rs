//! The rounds of a frame, for one video or for several whose frames have one size. They share every launch.

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Answers, Arg, Gpu, Kernel, Letter, Mailbox, Stream};

use super::super::engine::{FlowPoint, PointMotion, Probes, Readings};
use super::super::grid::{ScanGrid, ScanLevel};
use super::super::model::Appearance;
use super::super::patch::{PatchProbe, PatchSample};
use super::super::view::ViewProbe;
use super::frames::{FrameKernels, GpuFrames, sides};
use super::models::GpuModels;
use super::shares::{Room, Shares};
use super::views::{GpuViewer, ViewOrder};
use super::{TILE, source};
use crate::Result;
use crate::pixels::Input;
use crate::runtime::seats::Seats;

/// One video, with what it asks in a round.
pub struct Seat<'a, Questions> {
    pub frames: &'a GpuFrames,
    pub models: &'a mut [Appearance],
    pub asked: Questions,
}

type Search<'a> = Seat<'a, (&'a [FlowPoint], &'a ScanGrid)>;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct TiledLevel {
    level: ScanLevel,
    first_tile: u32,
}

pub struct Rounds {
    pub stream: Stream,
    seats: Seats,
    frame_kernels: FrameKernels,
    follow_points: Kernel,
    scan_windows: Kernel,
    examine_patches: Kernel,
    viewer: GpuViewer,
    /// Those of all the videos, one after the other.
    models: GpuModels,
    /// The questions of a round, and where kernels answer them.
    letter: Letter,
    mailbox: Mailbox,
    motions: Room<PointMotion>,
    peaks: Room<u32>,
    patches: Room<PatchSample>,
    views: ViewOrder,
}

impl Rounds {
    pub fn new(gpu: &Gpu, seats: Seats) -> Result<Self> {
        let program = gpu.program("tracking", &source(seats))?;
        Ok(Self {
            stream: gpu.stream()?,
            seats,
            frame_kernels: FrameKernels::new(gpu, &program, seats)?,
            follow_points: program.kernel("follow_points", 32)?,
            scan_windows: program.kernel("scan_windows", 256)?,
            examine_patches: program.kernel("examine_patches", 256)?,
            viewer: GpuViewer::new(gpu, &program, seats)?,
            models: GpuModels::new(gpu, &program)?,
            letter: Letter::default(),
            mailbox: gpu.mailbox()?,
            motions: Room::default(),
            peaks: Room::default(),
            patches: Room::default(),
            views: ViewOrder::default(),
        })
    }

    pub fn load(&mut self, videos: &mut [(&mut GpuFrames, Input)]) -> Result<()> {
        videos.iter_mut().try_for_each(|(frames, frame)| frames.upload(&mut self.stream, *frame))?;
        self.frame_kernels.queue(&mut self.stream, &Vec::from_iter(videos.iter().map(|(frames, _)| &**frames)))
    }

    /// Follows each video's points and scans its grid. [`Self::take_search`] then has the answers.
    pub fn search(&mut self, videos: &mut [Search]) -> Result<()> {
        let Self { stream, seats, letter, mailbox, motions, peaks, .. } = self;
        let ((frames, model_shares), asked) = (seated(videos), Vec::from_iter(videos.iter().map(|video| video.asked)));
        letter.clear();
        letter.put(&Vec::from_iter(asked.iter().flat_map(|(points, _)| *points).copied()));
        *motions = Room::leave(letter, asked.iter().map(|(points, _)| points.len()));
        *peaks = Room::leave(letter, asked.iter().map(|(_, grid)| grid.peak_count()));
        let ((width, height), (levels, tiles)) = (sides(&frames), tiled(videos, model_shares, peaks.shares));
        let (motions_at, peaks_at, count) = (motions.start(), peaks.start(), levels.len() as i32);
        stream.post(mailbox, letter)?;

        let mut args = [seats.each(&frames, |it| &it.previous), seats.each(&frames, |it| &it.current)].concat();
        args.extend::<[&dyn Arg; 5]>([&width, &height, &motions.shares, mailbox, &motions_at]);
        // SAFETY: all pyramids have room for a frame of this size, and reads are clamped to their levels.
        unsafe { stream.launch(&self.follow_points, [motions.shares.total(), 1, 1], &args) }?;
        let levels_at = self.models.send(stream, videos.iter_mut().flat_map(|video| &mut *video.models), &levels)?;
        let (GpuModels { words, news, .. }, mut args) = (&self.models, seats.each(&frames, |it| &it.integral));
        args.extend::<[&dyn Arg; 9]>([
            &width,
            &height,
            &model_shares,
            words,
            news,
            &levels_at,
            &count,
            mailbox,
            &peaks_at,
        ]);
        // SAFETY: reads are clamped to the frame, each level's model has been sent, and there is room for its peaks.
        unsafe { stream.launch(&self.scan_windows, [tiles, 1, 1], &args) }?;
        Ok(stream.collect(mailbox).map(drop)?)
    }

    pub fn take_search(&self, seat: usize, motions: &mut Vec<PointMotion>, grid: &mut ScanGrid) {
        self.motions.take(&self.answers(), seat, motions);
        self.peaks.take(&self.answers(), seat, &mut grid.peaks);
    }

    /// Reads what each video's probes ask for. [`Self::take_readings`] then has the answers.
    pub fn examine(&mut self, videos: &mut [Seat<&Probes>]) -> Result<()> {
        let Self { stream, seats, letter, mailbox, patches, views, .. } = self;
        self.models.send::<TiledLevel>(stream, videos.iter_mut().flat_map(|video| &mut *video.models), &[])?;
        let (frames, model_shares) = seated(videos);
        let ((width, height), probes) = (sides(&frames), joined(videos, model_shares));
        letter.clear();
        letter.put(&probes.patches);
        views.probes_at = letter.put(&[probes.crops, probes.surveys].concat());
        views.crops = Room::leave(letter, videos.iter().map(|video| video.asked.crops.len()));
        views.surveys = Room::leave(letter, videos.iter().map(|video| video.asked.surveys.len()));
        *patches = Room::leave(letter, videos.iter().map(|video| video.asked.patches.len()));
        stream.post(mailbox, letter)?;

        let (samples_at, mut args) = (patches.start(), seats.each(&frames, |it| &it.integral));
        args.extend::<[&dyn Arg; 6]>([&width, &height, &model_shares, &self.models.words, mailbox, &samples_at]);
        // SAFETY: a probe's cells fit the frame and are clamped to it, and its model has been sent.
        unsafe { stream.launch(&self.examine_patches, [probes.patches.len(), 1, 1], &args) }?;
        self.viewer.queue(stream, (&frames, model_shares), (&self.models.news, mailbox), views)?;
        Ok(stream.collect(mailbox).map(drop)?)
    }

    pub fn take_readings(&self, seat: usize, readings: &mut Readings) {
        self.patches.take(&self.answers(), seat, &mut readings.patches);
        self.views.crops.take(&self.answers(), seat, &mut readings.crops);
        self.views.surveys.take(&self.answers(), seat, &mut readings.surveys);
    }

    fn answers(&self) -> Answers<'_> {
        self.mailbox.answers().expect("the round has been collected")
    }
}

/// The frames of `videos`, and where the models of each are among those of all.
fn seated<'a, Questions>(videos: &[Seat<'a, Questions>]) -> (Vec<&'a GpuFrames>, Shares) {
    (videos.iter().map(|video| video.frames).collect(), Shares::of(videos.iter().map(|video| video.models.len())))
}

/// The levels of all videos, with models and peaks counted through, and the number of their tiles.
fn tiled(videos: &[Search], models: Shares, peaks: Shares) -> (Vec<TiledLevel>, usize) {
    let (mut levels, mut tiles) = (Vec::new(), 0);
    for (seat, Seat { asked: (_, grid), .. }) in videos.iter().enumerate() {
        for own in &grid.levels {
            let (model, first_peak) = (models.start(seat) + own.model, peaks.start(seat) + own.first_peak);
            levels.push(TiledLevel { level: ScanLevel { model, first_peak, ..*own }, first_tile: tiles as u32 });
            tiles += (own.columns as usize).div_ceil(TILE) * (own.rows as usize).div_ceil(TILE);
        }
    }
    (levels, tiles)
}

/// The probes of all videos, with models counted through.
fn joined(videos: &[Seat<&Probes>], models: Shares) -> Probes {
    let mut all = Probes::default();
    for (seat, Seat { asked: probes, .. }) in videos.iter().enumerate() {
        let view = |own: &ViewProbe| ViewProbe { model: models.start(seat) + own.model, ..*own };
        all.patches
            .extend(probes.patches.iter().map(|own| PatchProbe { model: models.start(seat) + own.model, ..*own }));
        all.crops.extend(probes.crops.iter().map(view));
        all.surveys.extend(probes.surveys.iter().map(view));
    }
    all
}
