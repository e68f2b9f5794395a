use super::plan::*;
use super::*;
use crate::pixels::Input;
use crate::*;
use std::sync::Arc;
pub(super) struct GpuScanner;
impl GpuScanner {
    pub const SLOTS: usize = 3;
    pub fn new(_: &kestrel_gpu::Gpu, _: &Cascade) -> Result<Self> {
        Err(Error::InvalidOption("GPU detection is not built yet".into()))
    }
    pub fn start(&mut self, _: usize, _: Input, _: &Arc<Plan>, _: bool) -> Result<()> {
        unreachable!()
    }
    pub fn finish(&mut self, _: usize, _: bool, _: &mut Timings) -> Result<Vec<Candidate>> {
        unreachable!()
    }
    pub fn count(&mut self, _: Input, _: &Arc<Plan>, _: bool) -> Result<Vec<u64>> {
        unreachable!()
    }
}
