//! A start for large rolls, zooms and tilts, from matched corners.

use super::Estimator;
use super::pyramid::{MASK_THRESHOLD, Pyramid, Template};
use crate::features::{DetectorKind, FindOptions, Finder};
use crate::pixels::{Image, PixelFormat, equalize};
use crate::registration::Motion;
use crate::registration::plane::{self, Map};
use crate::{Device, Result};

/// Corners are found on the finest level with no more pixels than this, which is enough for a start.
const MAX_PIXELS: u64 = 1 << 20;

impl Estimator {
    pub(super) fn match_features(&mut self, from: Template, to: &Pyramid) -> Result<Option<Map>> {
        let excerpts = self.excerpt(from)?.zip(self.excerpt(to.into())?);
        let Some(((object, to_object), (scene, to_scene))) = excerpts else { return Ok(None) };
        let device = self.device();
        let finder = match &mut self.finder {
            Some(finder) => finder.set_object((&object).into()).map(|()| finder)?,
            none => {
                let mut options = FindOptions::default();
                (options.features.detector, options.fit.seed) = (DetectorKind::Corners, self.options.seed);
                none.insert(Finder::new(&object, options, &device)?)
            }
        };
        let location = finder.find(&scene)?;
        let (Some(homography), Some(&inlier)) = (location.homography, location.inliers.first()) else {
            return Ok(None);
        };
        // Whatever was matched is in front of both cameras.
        let seen = &location.keypoints[location.matches[inlier].train as usize];
        let Some(back) = homography.inverse() else { return Ok(None) };
        let back = plane::facing(&back, [seen.x.into(), seen.y.into()]);
        let map = plane::inverse(&to_scene) * plane::inverse(&back) * to_object;
        if self.options.motion == Motion::Projective {
            return Ok(Some(map));
        }
        let shared = plane::visible_part(&map, &plane::corners(from.region), to.size());
        let pairs: Vec<_> = shared.iter().filter_map(|&point| Some((point, plane::project(&map, point)?))).collect();
        Ok(plane::fit(&pairs, self.options.motion))
    }

    /// The template's region at a modest size, equalised so that exposure does not matter, and the map to it.
    /// This much is done on the host; the corners are found and matched on the device.
    fn excerpt(&mut self, template: Template) -> Result<Option<(Image, Map)>> {
        let mut levels = template.picture.levels.iter().map(|level| (level, level.interior(template.region)));
        let chosen = levels.find(|(_, rect)| rect.area() <= MAX_PIXELS);
        let Some((level, rect)) = chosen.filter(|(_, rect)| rect.width.min(rect.height) >= 24) else { return Ok(None) };
        let light = self.read_level(template.picture, level)?;
        let mask = template.mask.map(|mask| self.read_level(mask, level)).transpose()?;
        let rows = (rect.y..rect.bottom()).map(|y| y as usize * level.size.width);
        let indices = rows.flat_map(|row| row + rect.x as usize..row + rect.right() as usize);
        // A square root keeps the shadows of linear light apart in eight bits.
        let shade = |at: usize| match &mask {
            Some(mask) if mask[at] < MASK_THRESHOLD => 128,
            _ => f32::from(light[at]).sqrt() as u8,
        };
        let image =
            Image::new(rect.width as usize, rect.height as usize, PixelFormat::Grey, indices.map(shade).collect())?;
        let map = plane::shift(-f64::from(rect.x), -f64::from(rect.y)) * plane::zoom(0.5_f64.powi(level.index as i32));
        Ok(Some((equalize(&image, &Device::cpu())?, map)))
    }
}
