//! Detection against OpenCV's recorded answers and against a plain model of its rules.

mod files;
mod opencv;
mod reference;
mod rules;

use super::model::{Child, Model, Node, Split, Stage, Tree};
use super::{Cascade, Detection, Detector, Options};
use crate::Device;
use crate::geometry::{Rect, Size};
use crate::pixels::{Image, grey, resize};
use crate::testing::astronaut;

fn detect(cascade: &Cascade, options: &Options, picture: &Image, device: &Device) -> Vec<Detection> {
    Detector::new(cascade, options.clone(), device).unwrap().detect(picture).unwrap()
}

fn ungrouped(scale_factor: f64) -> Options {
    Options { scale_factor, min_neighbors: 0, ..Options::default() }
}

fn portrait(width: usize, height: usize) -> Image {
    resize(&grey(&astronaut(), &Device::cpu()).unwrap(), Size::new(width, height), &Device::cpu()).unwrap()
}

fn stump(split: Split, leaves: [f32; 2]) -> Tree {
    Tree { nodes: vec![Node { split, children: [Child::Leaf(0), Child::Leaf(1)] }], leaves: leaves.into() }
}

/// Left half against right half of a square window.
fn edge(side: i32, threshold: f32) -> Split {
    let rects = vec![(Rect::new(0, 0, side, side), -1.0), (Rect::new(0, 0, side / 2, side), 2.0)];
    Split::Haar { rects, tilted: false, threshold }
}

fn cascade_of(side: usize, stages: impl IntoIterator<Item = (f32, Vec<Tree>)>) -> Cascade {
    let stages = stages.into_iter().map(|(threshold, trees)| Stage { threshold, trees }).collect();
    Cascade::from_model(Model { window: Size::new(side, side), stages }).unwrap()
}
