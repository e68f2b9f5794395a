//! Which picture to show where, so that the seams run where the pictures agree and pass round what has moved.
//!
//! This is a watershed (Soille, 2006). Each picture starts from where it is clearly the best, and all spread into the
//! overlaps, taking the nodes that differ most first. A moving thing goes whole to whichever picture reaches it, and the
//! fronts meet in the valleys.

use std::collections::VecDeque;

use super::mesh::{Grid, Mesh, Node};

/// A picture does not spread to where another has this many times its weight.
const DOMINANCE: f32 = 8.0;
/// A grey picture counts for this much, so that it is shown only where no coloured one reaches.
const GREY_WORTH: f32 = 1e-4;
/// Differences below this, in 200ths of white, are noise. Where all are, the seam keeps to the middle of the overlap.
const NOISE: f32 = 2.0;
const LEVELS: usize = 256;

/// What the pictures are like at one node.
#[derive(Clone, Copy, Default)]
pub struct Meeting {
    /// The worth and the mesh of the two best pictures. A worth of 0 is none.
    rivals: [(f32, u32); 2],
    /// How much those two differ, in 200ths of white.
    pub difference: f32,
    /// Whether there are two, and both are seen clearly.
    pub is_clear: bool,
}

impl Meeting {
    pub fn is_shared(&self) -> bool {
        self.rivals[1].0 > 0.0
    }

    /// Whether no picture is clearly the best, so that the flood decides.
    fn is_open(&self) -> bool {
        self.rivals[1].0 * DOMINANCE > self.rivals[0].0
    }

    /// The mesh of the best picture, if there is one.
    fn best(&self) -> Option<u32> {
        let (worth, mesh) = self.rivals[0];
        (worth > 0.0).then_some(mesh)
    }
}

/// How much a picture deserves to be shown at a node.
pub fn worth(mesh: &Mesh, node: &Node) -> f32 {
    node.weight * if mesh.is_grey { GREY_WORTH } else { 1.0 }
}

pub fn meetings(meshes: &[Mesh], grid: Grid) -> Vec<Meeting> {
    let mut meetings = vec![Meeting::default(); grid.columns * grid.rows];
    for (number, mesh) in (0..).zip(meshes) {
        for (index, node) in mesh.indices().zip(&mesh.nodes) {
            let ([best, second], own) = (&mut meetings[index].rivals, (worth(mesh, node), number));
            if own.0 > best.0 {
                *second = std::mem::replace(best, own);
            } else if own.0 > second.0 {
                *second = own;
            }
        }
    }
    for (index, meeting) in meetings.iter_mut().enumerate().filter(|(_, meeting)| meeting.is_shared()) {
        let [first, second] = meeting.rivals.map(|(_, mesh)| &meshes[mesh as usize]);
        let [Some(a), Some(b)] = [first, second].map(|mesh| mesh.at(index % grid.columns, index / grid.columns)) else {
            continue;
        };
        let shades = a.shades.iter().zip(b.shades).map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>() as f32;
        let tones =
            (0..3).map(|channel| (a.tone[channel].min(1.0) - b.tone[channel].min(1.0)).abs()).fold(0.0, f32::max);
        meeting.difference =
            (shades / a.shades.len() as f32).max(if first.is_grey || second.is_grey { 0.0 } else { 200.0 * tones });
        meeting.is_clear = a.is_clear && b.is_clear;
    }
    meetings
}

/// For each node, the mesh that is shown there, if any reaches it.
pub fn owners(meshes: &[Mesh], meetings: &[Meeting], grid: Grid) -> Vec<Option<u32>> {
    let mut owners = seeds(meshes, meetings);
    flood(&mut owners, &levels(meetings, grid), meshes, meetings, grid);
    owners.iter().zip(meetings).map(|(owner, meeting)| owner.or(meeting.best())).collect()
}

/// The nodes that pictures start from: where each is clearly the best, and the weightiest where it is the best at all.
fn seeds(meshes: &[Mesh], meetings: &[Meeting]) -> Vec<Option<u32>> {
    let mut owners: Vec<_> = meetings.iter().map(|meeting| meeting.best().filter(|_| !meeting.is_open())).collect();
    // Among the frames of a video, none is clearly the best anywhere.
    for (number, mesh) in (0..).zip(meshes) {
        let won = mesh.indices().zip(&mesh.nodes).filter(|(index, _)| meetings[*index].best() == Some(number));
        if let Some((index, _)) = won.max_by(|a, b| a.1.weight.total_cmp(&b.1.weight)) {
            owners[index] = Some(number);
        }
    }
    owners
}

/// For each open node, how bad a place for a seam it is.
fn levels(meetings: &[Meeting], grid: Grid) -> Vec<u8> {
    let level = |index: usize| {
        let Meeting { rivals: [(best, _), (second, _)], difference, .. } = meetings[index];
        // A seam runs beside its nodes, so it keeps a step away from a difference.
        let difference = grid.around(index).fold(difference, |most, near| most.max(0.6 * meetings[near].difference));
        ((2.0 * (difference - NOISE).max(0.0) + 6.0 * (1.0 - second / best)) as usize).min(LEVELS - 1)
    };
    (0..meetings.len()).map(|index| if meetings[index].is_open() { level(index) as u8 } else { 0 }).collect()
}

/// Spreads the `owners` into the nodes that have none, those of the highest level first.
fn flood(owners: &mut [Option<u32>], levels: &[u8], meshes: &[Mesh], meetings: &[Meeting], grid: Grid) {
    let mut queues = vec![VecDeque::new(); LEVELS];
    // Queues the free neighbours of a node for its owner, and returns the highest of their levels.
    let offer = |queues: &mut [VecDeque<_>], owners: &[Option<u32>], from: usize, owner: u32| {
        let mesh = &meshes[owner as usize];
        let may_take = |&index: &usize| {
            let own = mesh.at(index % grid.columns, index / grid.columns).map_or(0.0, |node| worth(mesh, node));
            own * DOMINANCE > meetings[index].rivals[0].0
        };
        grid.around(from).filter(|&index| owners[index].is_none()).filter(may_take).fold(0, |highest, index| {
            queues[usize::from(levels[index])].push_back((index, owner));
            highest.max(levels[index].into())
        })
    };
    for (index, owner) in owners.iter().enumerate() {
        if let Some(owner) = *owner {
            offer(&mut queues, owners, index, owner);
        }
    }
    let mut level = LEVELS - 1;
    loop {
        match queues[level].pop_front() {
            Some((index, owner)) if owners[index].is_none() => {
                owners[index] = Some(owner);
                level = level.max(offer(&mut queues, owners, index, owner));
            }
            Some(_) => {}
            None if level > 0 => level -= 1,
            None => return,
        }
    }
}
