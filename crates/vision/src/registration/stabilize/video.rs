//! From shaky frames to steady ones.

use std::collections::VecDeque;

use super::Stabilizer;
use crate::geometry::Homography;
use crate::pixels::{Image, Input, Tones};
use crate::registration::{Alignment, Warper};
use crate::{Device, Result, Timings};

/// Holds a video's frames until a [`Stabilizer`] knows their corrections, and then draws them steady.
///
/// For each frame, [`measure`](Self::measure) its pixels and [`hold`](Self::hold) it; then [`draw`](Self::draw) each
/// frame that [`pop`](Self::pop) gives back. `F` is whatever the caller keeps of a frame.
pub struct SteadyVideo<F> {
    stabilizer: Stabilizer,
    warper: Warper,
    waiting: VecDeque<F>,
    /// The last steady frame.
    canvas: Option<Image>,
}

impl<F> SteadyVideo<F> {
    /// Draws on `device`. The stabilizer must not have seen a frame yet.
    pub fn new(stabilizer: Stabilizer, device: &Device) -> Self {
        Self { stabilizer, warper: Warper::new(device), waiting: VecDeque::new(), canvas: None }
    }

    /// Measures the motion to the next frame. Grey is enough.
    pub fn measure<'a>(&mut self, pixels: impl Into<Input<'a>>) -> Result<(Alignment, &Timings)> {
        Ok((self.stabilizer.push(pixels)?, self.stabilizer.timings()))
    }

    /// Keeps the frame that was just measured.
    pub fn hold(&mut self, frame: F) {
        self.waiting.push_back(frame);
    }

    /// Says that no more frames are coming, so that all can be popped.
    pub fn finish(&mut self) {
        self.stabilizer.finish();
    }

    /// The earliest frame that is held, with its correction, once that is known.
    pub fn pop(&mut self) -> Option<(F, Homography)> {
        self.waiting.front()?;
        let correction = self.stabilizer.pop()?;
        Some((self.waiting.pop_front()?, correction))
    }

    /// The [crop](Stabilizer::crop) of the frame that was last popped.
    pub fn crop(&self) -> f64 {
        self.stabilizer.crop()
    }

    /// The steady picture of a frame that was popped. What the frame does not cover keeps its last pixels.
    pub fn draw<'a>(&mut self, pixels: impl Into<Input<'a>>, correction: &Homography) -> Result<(&Image, &Timings)> {
        let pixels = pixels.into();
        let canvas = match (self.canvas.take(), pixels.plain_view(Tones::Colour)) {
            (Some(canvas), _) => canvas,
            (None, Some(view)) => view.to_image(),
            (None, None) => self.warper.warp(pixels, &Homography::IDENTITY, pixels.size())?,
        };
        let canvas = self.canvas.insert(canvas);
        self.warper.draw(pixels, correction, canvas)?;
        Ok((canvas, self.warper.timings()))
    }
}
