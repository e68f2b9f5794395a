//! Polishing: climbing from a box towards where the object's patches fit best, to a fraction of a cell.

use super::curves::summit;
use super::evidence::BoxGuess;
use super::patch::PatchSample;
use super::region::Region;

/// The most that one round moves a box, in cells, and changes its size. A window starts further off.
pub const TRACKED_STEPS: [f64; 3] = [0.5, 0.5, 0.04];
pub const DETECTED_STEPS: [f64; 3] = [0.6, 0.6, 0.06];
pub const PROBES: usize = 7;

/// A box, and then a step back and a step forth along x, y and size.
pub fn neighbours(region: Region, steps: [f64; 3]) -> [Region; PROBES] {
    std::array::from_fn(|probe| {
        let sign = if probe % 2 == 1 { -1.0 } else { 1.0 };
        region.nudged(std::array::from_fn(|axis| if probe.div_ceil(2) == axis + 1 { sign * steps[axis] } else { 0.0 }))
    })
}

/// Moves `guess` by the samples of its [`neighbours`]. A perfect fit stays put.
pub fn climb(guess: &mut BoxGuess, steps: [f64; 3], samples: &[PatchSample; PROBES]) {
    let fits = samples.each_ref().map(PatchSample::fit);
    guess.sample = samples[0];
    if fits[0] <= 0.999 {
        let nudge = [0, 1, 2].map(|axis| steps[axis] * summit(fits[2 * axis + 1], fits[0], fits[2 * axis + 2]));
        guess.region = guess.region.nudged(nudge);
    }
}
