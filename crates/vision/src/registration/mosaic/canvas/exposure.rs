//! The gains that bring all pictures to one exposure and colour balance, and lift their dark corners.

use rayon::prelude::*;

use crate::geometry::Point;
use crate::registration::compose::full_sample;
use crate::registration::mosaic::layout::{Group, Layout};
use crate::registration::plane;
use crate::registration::shading::{Lighting, Overlap, Sample};

/// An overlap is compared at up to this many points each way.
const SAMPLES: usize = 12;
/// Values outside this share of white may be clipped, and say nothing of the light.
const RELIABLE: std::ops::Range<f32> = 0.012..0.93;
/// The mean of a well-exposed picture, as a share of white.
const MID_GREY: f64 = 0.46;
/// The depths of sensors whose samples are saved, unscaled, in 16 bits.
const SENSOR_DEPTHS: [u32; 4] = [8, 10, 12, 14];

pub fn brightness([red, green, blue]: [f32; 3]) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

pub struct Exposure {
    /// For each view, the sample that stands for white.
    pub whites: Vec<f32>,
    /// The white of those with 16 bits, which is lower if none uses them all.
    pub deep_white: f32,
    /// Of brightness, and then of red, green and blue over brightness.
    lights: [Lighting; 4],
    is_grey: Vec<bool>,
}

impl Exposure {
    /// Leaves every picture as it is.
    pub fn as_taken(group: Group) -> Self {
        let deep = group.members.iter().map(|&view| &group.views[view]).filter(|view| view.frame.format().depth == 16);
        let peak = deep.map(|view| view.swatch.peak()).max().unwrap_or(u16::MAX);
        let depth = SENSOR_DEPTHS.into_iter().find(|depth| peak >> depth == 0).unwrap_or(16);
        let deep_white = f32::from(u16::MAX >> (16 - depth));
        let formats = group.views.iter().map(|view| view.frame.format());
        let whites =
            formats.map(|format| if format.depth == 16 { deep_white } else { full_sample(format) as f32 }).collect();
        let is_grey = group.views.iter().map(|view| view.swatch.is_grey).collect();
        Self { whites, deep_white, lights: [(); 4].map(|()| Lighting::even(group.views.len())), is_grey }
    }

    /// The mosaic has the exposure of `reference`, or else mostly that of the pictures that are nearest to mid-grey.
    pub fn evened(layout: &Layout, group: Group, reference: Option<usize>) -> Self {
        let mut exposure = Self::as_taken(group);
        let anchor = |view: usize| match reference {
            Some(reference) => f64::from(view == reference) * 1e6 + 0.01,
            None => {
                let level = group.views[view].swatch.mean() / f64::from(exposure.whites[view]);
                0.01 + 1.0 / (1.0 + ((level - MID_GREY) / 0.2).powi(6))
            }
        };
        let mut anchors: Vec<f64> = (0..group.views.len()).map(anchor).collect();
        if reference.is_none() {
            // A picture that is clearly the best keeps its exposure. Even a little dimming would turn its white to grey.
            let best = group.members.iter().map(|&view| anchors[view]).fold(0.0, f64::max);
            anchors.iter_mut().for_each(|anchor| *anchor = (*anchor / best).powi(4).clamp(1e-3, 1.0));
        }
        let compare = |pair: [usize; 2]| (pair, exposure.compare(layout, group, pair));
        let compared: Vec<_> = group.links.par_iter().with_min_len(4).map(|link| compare(link.pair)).collect();
        let overlaps = |channel: Option<usize>| {
            // A grey picture says nothing about colour.
            let pairs = compared
                .iter()
                .filter(|(pair, _)| channel.is_none() || !pair.iter().any(|&view| exposure.is_grey[view]));
            let sample = |(points, colours): &([Point; 2], [[f32; 3]; 2])| {
                let [first, second] = colours.map(brightness);
                let values = channel.map_or([first, second], |at| [colours[0][at], colours[1][at] * first / second]);
                Sample::new(*points, values.map(f64::from))
            };
            let overlaps = pairs
                .map(|(pictures, spots)| Overlap { pictures: *pictures, samples: spots.iter().map(sample).collect() });
            overlaps.filter(|overlap| overlap.samples.len() >= 4).collect::<Vec<_>>()
        };
        let colour = |channel| Lighting::fit_exposures(&overlaps(Some(channel)), &anchors);
        exposure.lights = [Lighting::fit(&overlaps(None), &anchors), colour(0), colour(1), colour(2)];
        exposure
    }

    /// Spots that both of `pair` show well: where they are in their unit frames, and their colours, with white as 1.
    fn compare(&self, layout: &Layout, group: Group, pair: [usize; 2]) -> Vec<([Point; 2], [[f32; 3]; 2])> {
        let frames = pair.map(|view| plane::unit_frame(group.views[view].size()));
        let look = |end: usize, point: Point| {
            let (colour, fade) = group.views[pair[end]].swatch.at(point.map(|at| at as f32));
            let colour = colour.map(|value| value / self.whites[pair[end]]);
            let is_reliable = fade > 0.0 && RELIABLE.contains(&colour.into_iter().fold(0.0, f32::max));
            plane::project(&frames[end], point).filter(|_| is_reliable).map(|point| (point, colour))
        };
        let spots = layout
            .shared_points(group.views, pair, SAMPLES)
            .into_iter()
            .filter_map(|[a, b]| look(0, a).zip(look(1, b)));
        spots.map(|(first, second)| ([first.0, second.0], [first.1, second.1])).collect()
    }

    /// What red, green and blue of `view` are multiplied by in its middle, to make white 1.
    pub fn gains(&self, view: usize) -> [f32; 3] {
        let [all, colours @ ..] = &self.lights;
        colours.each_ref().map(|own| libm::exp(-all.exposures[view] - own.exposures[view]) as f32 / self.whites[view])
    }

    /// What a `point` of a unit frame is multiplied by besides.
    pub fn lift(&self, point: Point) -> f32 {
        libm::expf(-self.lights[0].shading.at(point).clamp(-2.0, 2.0) as f32)
    }

    /// From 0 to 1. A picture that needs a large gain is noisy or clipped.
    pub fn trust(&self, view: usize) -> f32 {
        libm::exp(-2.0 * self.lights[0].exposures[view].abs()) as f32
    }
}
