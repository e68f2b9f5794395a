//! The mean face and the eigenfaces, side by side in one picture.

use super::Method;
use super::resample::view;
use super::space::{Parameters, Space};
use crate::Result;
use crate::geometry::Size;
use crate::pixels::{Image, PixelFormat, fit};

const COLUMNS: usize = 8;
const GAP: usize = 4;
/// Small faces are enlarged to at least this height.
const MIN_HEIGHT: usize = 112;

pub(super) fn draw(space: &Space, method: Method, count: usize) -> Result<Image> {
    let count = 1 + count.min(space.axes());
    let zoom = MIN_HEIGHT.div_ceil(space.size.height.max(space.size.width));
    let cell = Size::new(space.size.width * zoom, space.size.height * zoom);
    let (step, columns) = (Size::new(cell.width + GAP, cell.height + GAP), count.min(COLUMNS));
    let width = columns * step.width + GAP;
    let mut sheet = Image::blank(width, count.div_ceil(columns) * step.height + GAP, PixelFormat::Grey)?;
    for index in 0..count {
        let enlarged = fit(view(space.size, &stretched(&face(space, method, index))), cell);
        let corner = (GAP + index / columns * step.height) * width + GAP + index % columns * step.width;
        for (target, row) in sheet.pixels_mut()[corner..].chunks_mut(width).zip(enlarged.chunks(cell.width)) {
            target[..cell.width].copy_from_slice(row);
        }
    }
    Ok(sheet)
}

/// The mean face for index 0, and then the eigenfaces or Fisherfaces.
fn face(space: &Space, method: Method, index: usize) -> Vec<f32> {
    let Parameters { mean, basis, scales, metric, .. } = &space.parameters;
    let floats = |pixels: &[i8]| pixels.iter().map(|&pixel| f32::from(pixel)).collect();
    match (index.checked_sub(1), method) {
        (None, _) => floats(mean),
        (Some(component), Method::Eigen) => floats(&basis[component * mean.len()..][..mean.len()]),
        (Some(axis), Method::Fisher) => {
            let mut face = vec![0.0; mean.len()];
            for ((component, scale), weights) in basis.chunks(mean.len()).zip(scales).zip(metric.chunks(space.axes())) {
                face.iter_mut()
                    .zip(component)
                    .for_each(|(sum, &pixel)| *sum += f32::from(pixel) * scale * weights[axis]);
            }
            face
        }
    }
}

/// The values spread from black to white.
fn stretched(values: &[f32]) -> Vec<u8> {
    let (low, high) = values.iter().fold((f32::MAX, f32::MIN), |(low, high), &value| (low.min(value), high.max(value)));
    values.iter().map(|value| ((value - low) / (high - low) * 255.0).round() as u8).collect()
}
