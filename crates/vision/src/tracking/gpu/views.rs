//! Launching the kernels that read views.

use std::f32::consts::SQRT_2;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use kestrel_gpu::{Answers, Arg, Buffer, Gpu, Kernel, Letter, Mailbox, Program, Stream};

use super::super::engine::{Probes, Readings};
use super::super::view::shaping::*;
use super::super::view::{
    CHANNEL_PAIRS, CHROMA_LEVELS, COLOUR_BINS, CROP_CELLS, Crop, SPOTS, SURVEY_CELLS, SURVEY_SAMPLES, Survey,
};
use crate::Result;
use crate::geometry::Size;
use crate::pixels::{GpuChroma, GpuIntegral};
use crate::runtime::defines::{defines, table};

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
pub struct ViewOrder {
    probes_at: u32,
    crops: Range<usize>,
    surveys: Range<usize>,
}

impl ViewOrder {
    /// Adds the last list to `letter`, and the first room.
    pub fn new(letter: &mut Letter, probes: &Probes) -> Self {
        Self {
            probes_at: letter.put(&[&probes.crops[..], &probes.surveys].concat()),
            crops: letter.leave_room::<Crop>(probes.crops.len()),
            surveys: letter.leave_room::<Survey>(probes.surveys.len()),
        }
    }

    pub fn take(self, answers: &Answers, readings: &mut Readings) {
        answers.get(self.crops).clone_into(&mut readings.crops);
        answers.get(self.surveys).clone_into(&mut readings.surveys);
    }
}

pub struct GpuViewer {
    read_views: Kernel,
    score_surveys: Kernel,
    survey_cells: Buffer<u16>,
}

impl GpuViewer {
    pub fn new(gpu: &Gpu, program: &Program) -> Result<Self> {
        Ok(Self {
            read_views: program.kernel("read_views", 256)?,
            score_surveys: program.kernel("score_surveys", 256)?,
            survey_cells: gpu.buffer(0)?,
        })
    }

    /// Queues the views of `order`, in the frame that `integral` and `chroma` hold. `tables` starts with the models'.
    pub fn queue(
        &mut self,
        stream: &mut Stream,
        (size, integral, chroma): (Size, &GpuIntegral, &GpuChroma),
        (tables, mailbox): (&Buffer<u8>, &Mailbox),
        order: &ViewOrder,
    ) -> Result<()> {
        let (crops, surveys) = (order.crops.len() / size_of::<Crop>(), order.surveys.len() / size_of::<Survey>());
        self.survey_cells.reserve(surveys.next_power_of_two() * CHANNEL_PAIRS * SURVEY_CELLS * SURVEY_CELLS)?;
        let [crop_count, crops_at, surveys_at] = [crops, order.crops.start, order.surveys.start].map(|it| it as u32);
        let contents = Contents { probes_at: order.probes_at, crop_count, crops_at, surveys_at };
        let [width, height, chroma_width] = [size.width, size.height, chroma.width].map(|it| it as i32);
        let tiles = crops + surveys * SURVEY_CELLS.div_ceil(CROP_CELLS).pow(2);
        let frame: [&dyn Arg; 5] = [&integral.values, &width, &height, &chroma.entries, &chroma_width];
        let asked: [&dyn Arg; 4] = [tables, mailbox, &contents, &self.survey_cells];
        // SAFETY: samples are clamped to the frame, each probe's tables have been sent, and there is room for all results.
        unsafe {
            stream.launch(&self.read_views, [tiles, 1, 1], &[&frame[..], &asked].concat())?;
            Ok(stream.launch(&self.score_surveys, [surveys * SPOTS, 1, 1], &asked)?)
        }
    }
}
