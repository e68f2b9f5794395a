//! Launching the kernels of `search.cl`. All rounds of a search are queued, and the host waits once.

use kestrel_gpu::{Arg, Buffer, Gpu, Kernel, Letter, Mailbox, Program, Stream};

use crate::Result;
use crate::runtime::defines::defines;
use crate::training::FeatureKind;
use crate::training::engine::{Finalist, HAAR_BINS, Impurity, LBP_CODES, Material, Round, Scored};
use crate::training::features::Probe;
use crate::training::integrals::SampleTable;

/// The threads in a group, and in the smallest team that takes a feature.
const GROUP: usize = 256;
const SMALL_TEAM: usize = 32;
/// The rows of the table that a thread copies.
const ROWS_TOGETHER: usize = 8;

/// The threads of the one group that ranks the features. Other makers' drivers may allow a kernel fewer than the device.
fn wide_group(gpu: &Gpu) -> usize {
    if gpu.info().is_nvidia { gpu.info().max_threads } else { GROUP }
}

pub fn source(gpu: &Gpu) -> String {
    defines!(HAAR_BINS, LBP_CODES, ROWS_TOGETHER, WIDE_GROUP = wide_group(gpu)) + include_str!("search.cl")
}

pub struct Searcher {
    gather_samples: Kernel,
    haar_costs: Kernel,
    haar_costs_by_teams: Kernel,
    lbp_costs: Kernel,
    keep_cheapest: Kernel,
    report_finalists: Kernel,
    /// As a [`SampleTable`], with this many words in a row.
    table: Buffer<i32>,
    stride: u32,
    probes: Buffer<Probe>,
    /// A round's samples and then their weights, and their columns of the table.
    draw: Buffer<u32>,
    drawn: Buffer<i32>,
    /// All features, and two lists that take turns to hold those that are left.
    lists: [Buffer<Scored>; 3],
    mailbox: Mailbox,
}

/// The columns of the samples' table from `first` on.
pub struct Columns<'a> {
    pub table: &'a Buffer<i32>,
    pub stride: u32,
    pub first: u32,
}

impl Searcher {
    pub fn new(gpu: &Gpu, program: &Program) -> Result<Self> {
        Ok(Self {
            gather_samples: program.kernel("gather_samples", GROUP)?,
            haar_costs: program.kernel("haar_costs", GROUP)?,
            haar_costs_by_teams: program.kernel("haar_costs_by_teams", GROUP)?,
            lbp_costs: program.kernel("lbp_costs", GROUP)?,
            keep_cheapest: program.kernel("keep_cheapest", wide_group(gpu))?,
            report_finalists: program.kernel("report_finalists", GROUP)?,
            table: gpu.buffer(0)?,
            stride: 0,
            probes: gpu.buffer(0)?,
            draw: gpu.buffer(0)?,
            drawn: gpu.buffer(0)?,
            lists: [gpu.buffer(0)?, gpu.buffer(0)?, gpu.buffer(0)?],
            mailbox: gpu.mailbox()?,
        })
    }

    /// Takes the features, and makes room for the rest. Growing a buffer later would stall the device.
    pub fn load(&mut self, stream: &mut Stream, material: Material) -> Result<()> {
        let stride = SampleTable::stride_for(material.samples());
        self.stride = stride as u32;
        self.draw.reserve(2 * stride)?;
        for table in [&mut self.table, &mut self.drawn] {
            table.reserve(stride * (material.layout.entries() + 1))?;
        }
        self.lists.iter_mut().try_for_each(|list| list.reserve(material.probes.len()))?;
        stream.upload(&mut self.lists[0], &material.unscored())?;
        Ok(stream.upload(&mut self.probes, material.probes)?)
    }

    pub fn columns_from(&self, first: usize) -> Columns<'_> {
        Columns { table: &self.table, stride: self.stride, first: first as u32 }
    }

    pub fn finalists(
        &mut self,
        stream: &mut Stream,
        material: Material,
        rounds: &mut dyn Iterator<Item = Round>,
        impurity: Impurity,
    ) -> Result<Vec<Finalist>> {
        let (mut list, mut count) = (0, material.probes.len());
        for round in rounds {
            let next = list % 2 + 1;
            self.queue_round(stream, material, (count, [list, next]), &round, impurity)?;
            (list, count) = (next, round.kept);
        }
        let (mut letter, samples) = (Letter::default(), material.samples());
        let (scored, values) = (letter.leave_room::<Scored>(count), letter.leave_room::<f32>(count * samples));
        stream.post(&mut self.mailbox, &letter)?;
        let is_lbp = usize::from(material.layout.kind == FeatureKind::Lbp);
        // `Report` in search.cl.
        let report =
            [samples, self.stride as usize, material.layout.entries(), is_lbp, values.start].map(|it| it as u32);
        let args: [&dyn Arg; 5] = [&self.table, &self.probes, &self.lists[list], &report, &self.mailbox];
        // SAFETY: the list has `count` features of the loaded material, and the letter has room for their values.
        unsafe { stream.launch(&self.report_finalists, [samples.div_ceil(GROUP), count, 1], &args) }?;
        let answers = stream.collect(&mut self.mailbox)?;
        let pairs = answers.get(scored).iter().zip(answers.get::<f32>(values).chunks(samples));
        let mut finalists: Vec<_> = pairs.map(|(&scored, values)| Finalist { scored, values: values.into() }).collect();
        finalists.sort_unstable_by_key(|finalist| finalist.scored.rank(1));
        Ok(finalists)
    }

    /// Scores the first `features` of one list, and puts those that go on in another.
    fn queue_round(
        &mut self,
        stream: &mut Stream,
        material: Material,
        (features, lists): (usize, [usize; 2]),
        Round { draw, kept, shuffler }: &Round,
        impurity: Impurity,
    ) -> Result<()> {
        let (samples, [positive, negative], entries) = (draw.samples.len(), draw.totals(), material.layout.entries());
        // A few features would leave most of the device idle in small teams.
        let fills_device = features >= 32 * stream.gpu().info().compute_units;
        let team = if fills_device || samples < 4 * GROUP { SMALL_TEAM } else { GROUP };
        // `Search` in search.cl.
        let search = [
            features as u32,
            samples as u32,
            draw.positives as u32,
            SampleTable::stride_for(samples) as u32,
            entries as u32,
            positive,
            negative,
            u32::from(impurity == Impurity::Errors),
            team as u32,
        ];
        stream.upload(&mut self.draw, &[&draw.samples[..], &draw.weights].concat())?;
        let costs = match (material.layout.kind, team) {
            (FeatureKind::Lbp, _) => &self.lbp_costs,
            (_, SMALL_TEAM) => &self.haar_costs_by_teams,
            _ => &self.haar_costs,
        };
        let (Self { table, stride, probes, draw, drawn, .. }, [list, next]) = (&*self, lists.map(|it| &self.lists[it]));
        // SAFETY: the samples and features are those of the loaded material, and each buffer has room for all of it.
        unsafe {
            let groups = [samples.div_ceil(GROUP), (entries + 1).div_ceil(ROWS_TOGETHER), 1];
            stream.launch(&self.gather_samples, groups, &[table, stride, draw, &search, drawn])?;
            stream.launch(costs, [features.div_ceil(GROUP / team), 1, 1], &[drawn, probes, draw, &search, list])?;
            stream.launch(
                &self.keep_cheapest,
                [1, 1, 1],
                &[list, &(features as u32), &(*kept as u32), shuffler, next],
            )?;
        }
        Ok(())
    }
}
