//! One large picture in three parts, since no other picture is there to keep the device busy.
//!
//! Its top is scanned during the upload of the rest. Its fine levels have few candidates, and are scanned last, while the
//! host groups those of the coarse ones.

use std::sync::Arc;

use super::job::Job;
use super::{GpuScanner, Scan};
use crate::cascade::plan::{Candidate, Plan, check_candidate_count};
use crate::pixels::{ImageView, Input, PixelFormat, Tones};
use crate::{Result, Timings};

/// A smaller picture is scanned in too little time to hide the launches of several parts.
pub(super) const MIN_PIXELS: usize = if cfg!(test) { 100_000 } else { 1 << 20 };

/// The slot of each part, which is also its place in `Tiles::parts`. The second holds the whole picture.
const TOP: usize = 0;
const COARSE: usize = 1;
const FINE: usize = 2;
const PARTS: [usize; 3] = [TOP, COARSE, FINE];

impl GpuScanner {
    pub(super) fn scan_in_parts(
        &mut self,
        picture: Input,
        plan: &Arc<Plan>,
        equalize: bool,
        mut take: impl FnMut(&[Candidate]),
    ) -> Result<()> {
        self.start_parts(picture, plan, equalize)?;
        let (mut timings, mut count) = (Timings::default(), 0);
        // Whatever becomes of one part, all must be done with the picture before the next one arrives.
        let outcomes = PARTS.map(|part| {
            let candidates = self.finish(part, false)?;
            timings.add(&self.timings);
            count += candidates.len();
            check_candidate_count(count).map(|()| take(&candidates))
        });
        self.timings = timings;
        outcomes.into_iter().collect()
    }

    fn start_parts(&mut self, picture: Input, plan: &Arc<Plan>, equalize: bool) -> Result<()> {
        for part in PARTS {
            self.prepare(part, plan)?;
            // Otherwise the last kernel of a part would wait until all the fine tiles had started.
            self.slots[part].set_urgent(part != FINE)?;
        }
        let is_plain = |view: &ImageView| view.format() == PixelFormat::Grey && view.stride() == view.width();
        let unscanned = match picture.plain_view(Tones::Grey).filter(|view| is_plain(view) && !equalize) {
            Some(view) => self.load_and_scan_top(view.pixels()).map(|()| &PARTS[COARSE..])?,
            None => self.load(COARSE, picture, plan, equalize).map(|()| &PARTS[..])?,
        };
        let loaded = self.slots[COARSE].stream.fence()?;
        for &part in unscanned {
            let slot = &mut self.slots[part];
            (slot.part, slot.picture) = (slot.tiles.parts[part].clone(), COARSE);
            if part != COARSE {
                slot.stream.run_after(&loaded)?;
            }
            self.queue_candidates(part)?;
            self.slots[part].stream.flush()?;
        }
        PARTS.into_iter().try_for_each(|part| self.queue_download(part))
    }

    fn load_and_scan_top(&mut self, pixels: &[u8]) -> Result<()> {
        let Self { scan: Scan::Tiles(scan), slots, pictures, .. } = self else {
            unreachable!("only tiles come in parts")
        };
        let ([top, coarse, ..], [head, whole, ..]) = (&mut slots[..], &mut pictures[..]) else {
            unreachable!("all parts were prepared")
        };
        let top_pixels = top.tiles.top_pixels;
        (top.part, top.picture) = (top.tiles.parts[TOP].clone(), TOP);
        head.pixels.reserve(top_pixels)?;
        coarse.stream.upload_in_two(&mut whole.pixels, pixels, top_pixels, |stream, arrived| {
            top.stream.zero(&mut top.candidates, 0..1)?;
            // OpenCL does not let one queue read a buffer while another writes to it.
            stream.copy(arrived, 0..top_pixels, &mut head.pixels, 0)?;
            top.stream.run_after(&stream.fence()?)?;
            let job = Job { plan: &top.plan, grey: &head.pixels, taps: &top.taps, candidates: &top.candidates };
            // SAFETY: `prepare` made the tiles for this plan, and these read only the top.
            unsafe { scan.scan(&mut top.stream, &job, &top.tiles, top.part.clone()) }?;
            Ok(top.stream.flush()?)
        })
    }
}
