//! Launching the kernels that read views.

use std::f32::consts::SQRT_2;

use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Program, Stream};

use super::super::engine::{Probes, Readings};
use super::super::model::Appearance;
use super::super::view::shaping::*;
use super::super::view::{
    CHANNEL_PAIRS, CHROMA_LEVELS, COLOUR_BINS, CROP_CELLS, Crop, SPOTS, SURVEY_CELLS, SURVEY_SAMPLES, Survey,
    ViewProbe, ViewTables,
};
use super::lists::{Results, upload_list};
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

pub struct GpuViewer {
    read_views: Kernel,
    score_surveys: Kernel,
    /// The tables of each model, as they were last sent.
    sent: Vec<ViewTables>,
    tables: Buffer<ViewTables>,
    /// The crops, and then the surveys.
    probe_list: Vec<ViewProbe>,
    probes: Buffer<ViewProbe>,
    survey_cells: Buffer<u16>,
    crops: Results<Crop>,
    surveys: Results<Survey>,
}

impl GpuViewer {
    pub fn new(gpu: &Gpu, program: &Program) -> Result<Self> {
        Ok(Self {
            read_views: program.kernel("read_views", 256)?,
            score_surveys: program.kernel("score_surveys", 256)?,
            sent: Vec::new(),
            tables: gpu.buffer(0)?,
            probe_list: Vec::new(),
            probes: gpu.buffer(0)?,
            survey_cells: gpu.buffer(0)?,
            crops: Results::new(gpu)?,
            surveys: Results::new(gpu)?,
        })
    }

    /// Brings the device's copy of the models' tables up to date. They change once a frame at most.
    pub fn send_tables(&mut self, stream: &mut Stream, models: &[Appearance]) -> Result<()> {
        let tables = || models.iter().map(|model| &*model.look.tables);
        if tables().eq(&self.sent) {
            return Ok(());
        }
        self.sent.clear();
        self.sent.extend(tables());
        upload_list(stream, &mut self.tables, &self.sent)
    }

    /// Queues the views of `probes`, in the frame that `integral` and `chroma` hold.
    pub fn queue(
        &mut self,
        stream: &mut Stream,
        (size, integral, chroma): (Size, &GpuIntegral, &GpuChroma),
        probes: &Probes,
    ) -> Result<()> {
        let (crops, surveys) = (probes.crops.len(), probes.surveys.len());
        self.probe_list.clear();
        self.probe_list.extend(probes.crops.iter().chain(&probes.surveys));
        upload_list(stream, &mut self.probes, &self.probe_list)?;
        self.crops.reserve(crops)?;
        self.surveys.reserve(surveys)?;
        self.survey_cells.reserve(self.surveys.buffer.capacity() * CHANNEL_PAIRS * SURVEY_CELLS * SURVEY_CELLS)?;
        let [width, height, chroma_width, crop_count] =
            [size.width, size.height, chroma.width, crops].map(|it| it as i32);
        let tiles = crops + surveys * SURVEY_CELLS.div_ceil(CROP_CELLS).pow(2);
        let Self { tables, probes, survey_cells, .. } = &*self;
        let frame: [&dyn Arg; 5] = [&integral.values, &width, &height, &chroma.entries, &chroma_width];
        let (asked, results): ([&dyn Arg; 3], [&dyn Arg; 2]) =
            ([tables, probes, &crop_count], [survey_cells, &self.surveys.buffer]);
        // SAFETY: samples are clamped to the frame, each probe's tables have been sent, and there is room for all results.
        unsafe {
            let args = [&frame[..], &asked, &[&self.crops.buffer], &results].concat();
            stream.launch(&self.read_views, [tiles, 1, 1], &args)?;
            stream.launch(&self.score_surveys, [surveys * SPOTS, 1, 1], &[&asked[..], &results].concat())?;
        }
        self.crops.download(stream, crops)?;
        self.surveys.download(stream, surveys)
    }

    /// Takes what was queued, once the stream has been waited for.
    pub fn collect(&self, readings: &mut Readings) -> Result<()> {
        self.crops.copy_to(&mut readings.crops)?;
        self.surveys.copy_to(&mut readings.surveys)
    }
}
