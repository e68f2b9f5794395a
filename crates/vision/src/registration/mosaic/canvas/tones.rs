//! Fading out what exposure and shading leave of a step at a seam.
//!
//! Each picture gets a smooth gain that takes it to the weighted mean of all that overlap it. Only the gain is smooth, so
//! detail is never mixed, and nothing leaves a ghost.

use rayon::prelude::*;

use super::exposure::brightness;
use super::mesh::Mesh;
use super::seams::Meeting;

/// The gain has about this many knots along a picture's shorter side.
const KNOTS: usize = 8;
/// This share of white is added before a ratio is taken, since the ratio of two blacks is noise.
const DARK: f32 = 0.03;
/// A node counts half as much where its pictures differ by this many 200ths of white. Something has moved there.
const MOVED: f32 = 10.0;
/// The gain fades to 1 where less than this share of the nodes near a knot tell anything.
const FEW_NODES: f32 = 0.01;

/// Weighted sums at one node.
#[derive(Clone, Copy, Default)]
struct Mean {
    /// Of brightness and of the weight, over all pictures.
    all: [f32; 2],
    /// Of red, green, blue and the weight, over those that have colour.
    coloured: [f32; 4],
}

pub fn match_tones(meshes: &mut [Mesh], meetings: &[Meeting]) {
    let mut means = vec![Mean::default(); meetings.len()];
    for mesh in meshes.iter() {
        for (index, node) in mesh.indices().zip(&mesh.nodes).filter(|(index, _)| meetings[*index].is_shared()) {
            // Cameras compress highlights, so a gain that suits the rest of a dark picture is too much for those.
            let excess = node.tone.into_iter().fold(1.0, f32::max);
            let (Mean { all, coloured }, [red, green, blue]) = (&mut means[index], node.tone.map(|it| it / excess));
            *all = [all[0] + node.weight * brightness([red, green, blue]), all[1] + node.weight];
            let weight = if mesh.is_grey { 0.0 } else { node.weight };
            coloured.iter_mut().zip([red, green, blue, 1.0]).for_each(|(sum, value)| *sum += weight * value);
        }
    }
    let mut sides: Vec<usize> = meshes.iter().map(|mesh| mesh.size.width.min(mesh.size.height)).collect();
    sides.sort_unstable();
    // All pictures have their knots in the same places, so that their gains differ by just what they do.
    let spacing = (sides[sides.len() / 2] / KNOTS).max(2);
    meshes.par_iter_mut().for_each(|mesh| match_one(mesh, &means, meetings, spacing));
}

fn match_one(mesh: &mut Mesh, means: &[Mean], meetings: &[Meeting], spacing: usize) {
    let offsets = mesh.start.map(|start| start.rem_euclid(spacing as isize) as usize);
    let (width, across) = (mesh.size.width, (mesh.size.width + offsets[0]) / spacing + 2);
    let places = |axis: usize, count: usize| {
        Vec::from_iter(
            (offsets[axis]..offsets[axis] + count).map(|at| (at / spacing, (at % spacing) as f32 / spacing as f32)),
        )
    };
    let (columns, rows) = (places(0, width), places(1, mesh.size.height));
    let knots_of = |at: usize| {
        let ((column, right), (row, lower)) = (columns[at % width], rows[at / width]);
        let (first, left, upper) = (row * across + column, 1.0 - right, 1.0 - lower);
        [
            (first, left * upper),
            (first + 1, right * upper),
            (first + across, left * lower),
            (first + across + 1, right * lower),
        ]
    };
    // The weighted sums of how far the ratio of each colour is from 1, and of the weight.
    let mut knots = vec![[0.0_f32; 4]; across * ((mesh.size.height + offsets[1]) / spacing + 2)];
    for (at, (index, node)) in mesh.indices().zip(&mesh.nodes).enumerate() {
        let (meeting, Mean { all, coloured }) = (&meetings[index], means[index]);
        if node.weight <= 0.0 || !meeting.is_shared() {
            continue;
        }
        let (wanted, colour) =
            (all[0] / all[1] + DARK, [0, 1, 2].map(|channel| coloured[channel] / coloured[3] + DARK));
        let ratio = |channel: usize| match mesh.is_grey {
            true => wanted / (brightness(node.tone) + DARK),
            false => colour[channel] * wanted / brightness(colour) / (node.tone[channel] + DARK),
        };
        let [red, green, blue] = [0, 1, 2].map(|channel| ratio(channel).clamp(0.5, 2.0) - 1.0);
        let weight = if meeting.is_clear { 1.0 } else { 0.05 } / (1.0 + (meeting.difference / MOVED).powi(2));
        for (knot, share) in knots_of(at) {
            knots[knot].iter_mut().zip([red, green, blue, 1.0]).for_each(|(sum, value)| *sum += weight * share * value);
        }
    }
    let mut knots = blurred(&blurred(&knots, 1, across), across, knots.len());
    let few = FEW_NODES * (spacing * spacing) as f32;
    knots.iter_mut().for_each(|knot| *knot = knot.map(|sum| sum / (knot[3] + few)));
    for (at, node) in mesh.nodes.iter_mut().enumerate() {
        let mut ratios = [1.0; 4];
        for (knot, share) in knots_of(at) {
            ratios.iter_mut().zip(knots[knot]).for_each(|(ratio, change)| *ratio += share * change);
        }
        node.gains.iter_mut().zip(ratios).for_each(|(gain, ratio)| *gain *= ratio);
    }
}

/// Mixes each knot with those `step` before and after it in its run of `length`.
fn blurred(knots: &[[f32; 4]], step: usize, length: usize) -> Vec<[f32; 4]> {
    let blur = |at: usize| {
        let before = if at % length >= step { knots[at - step] } else { [0.0; 4] };
        let after = if at % length + step < length { knots[at + step] } else { [0.0; 4] };
        std::array::from_fn(|sum| 0.25 * (before[sum] + after[sum]) + 0.5 * knots[at][sum])
    };
    (0..knots.len()).map(blur).collect()
}
