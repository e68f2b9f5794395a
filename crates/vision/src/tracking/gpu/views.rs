//! Launching the kernels that read views.

use std::f32::consts::SQRT_2;

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Mailbox, Program, Stream};

use super::super::view::shaping::*;
use super::super::view::{
    CHANNEL_PAIRS, CHROMA_LEVELS, COLOUR_BINS, CROP_CELLS, Crop, SPOTS, SURVEY_CELLS, SURVEY_SAMPLES, Survey,
};
use super::frames::{GpuFrames, sides};
use super::shares::{Room, Shares};
use crate::Result;
use crate::runtime::defines::{defines, table};
use crate::runtime::seats::Seats;

pub fn source() -> String {
    [
        &defines!(CHANNEL_PAIRS, COLOUR_BINS, CROP_CELLS, SPOTS, SURVEY_CELLS, SURVEY_SAMPLES, SQRT_2, POOL_TO_SHARE),
        &defines!(OPPOSITE_SHARE, FAINT_GRADIENT, MASKING, MIDDLE_GREY, HALF_TINT),
        &defines!(GRADIENT_RANGE, BRIGHTNESS_GAIN, HUE_RANGE, LIKELIHOOD_RANGE, CONTRAST_RANGE),
        &table("u8 CHROMA_LEVELS[]", &CHROMA_LEVELS),
        include_str!("view.cl"),
    ]
    .concat()
}

/// As in `view.cl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Contents {
    probes_at: u32,
    crop_count: u32,
    crops_at: u32,
    surveys_at: u32,
}

/// Where a letter asks for views, and where it has room for them.
#[derive(Default)]
pub struct ViewOrder {
    pub probes_at: u32,
    pub crops: Room<Crop>,
    pub surveys: Room<Survey>,
}

pub struct GpuViewer {
    seats: Seats,
    read_views: Kernel,
    score_surveys: Kernel,
    survey_cells: Buffer<u16>,
}

impl GpuViewer {
    pub fn new(gpu: &Gpu, program: &Program, seats: Seats) -> Result<Self> {
        Ok(Self {
            seats,
            read_views: program.kernel("read_views", 256)?,
            score_surveys: program.kernel("score_surveys", 256)?,
            survey_cells: gpu.buffer(0)?,
        })
    }

    /// Queues the views of `order`, in the frames of `videos`. `tables` starts with the models'.
    pub fn queue(
        &mut self,
        stream: &mut Stream,
        (videos, model_shares): (&[&GpuFrames], Shares),
        (tables, mailbox): (&Buffer<u8>, &Mailbox),
        order: &ViewOrder,
    ) -> Result<()> {
        let (crops, surveys) = (order.crops.shares.total(), order.surveys.shares.total());
        self.survey_cells.reserve(surveys.next_power_of_two() * CHANNEL_PAIRS * SURVEY_CELLS * SURVEY_CELLS)?;
        let (crop_count, crops_at, surveys_at) = (crops as u32, order.crops.start(), order.surveys.start());
        let contents = Contents { probes_at: order.probes_at, crop_count, crops_at, surveys_at };
        let (width, height) = sides(videos);
        let coloured = videos.iter().rfold(0, |bits, video| bits << 1 | u32::from(video.chroma.has_colour));
        let tiles = crops + surveys * SURVEY_CELLS.div_ceil(CROP_CELLS).pow(2);
        let mut frame =
            [self.seats.each(videos, |it| &it.integral), self.seats.each(videos, |it| &it.chroma.entries)].concat();
        frame.extend::<[&dyn Arg; 4]>([&width, &height, &coloured, &model_shares]);
        let asked: [&dyn Arg; 4] = [tables, mailbox, &contents, &self.survey_cells];
        // SAFETY: samples are clamped to the frame, each probe's tables have been sent, and there is room for all results.
        unsafe {
            stream.launch(&self.read_views, [tiles, 1, 1], &[&frame[..], &asked].concat())?;
            Ok(stream.launch(&self.score_surveys, [surveys * SPOTS, 1, 1], &asked)?)
        }
    }
}
