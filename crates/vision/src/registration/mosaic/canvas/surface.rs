//! The surface that a mosaic is drawn on, and how much of it is needed.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use nalgebra::{Matrix3, Vector3};

use crate::error::ensure;
use crate::geometry::{Homography, Point, Size, extent, length};
use crate::pixels::MAX_SIDE;
use crate::registration::compose::CELL;
use crate::registration::median::median;
use crate::registration::mosaic::layout::{Group, Layout, Model};
use crate::registration::mosaic::{MosaicOptions, Projection};
use crate::registration::plane::{self, Map};
use crate::{Error, Result};

/// `auto` takes a sphere once a picture reaches this many degrees from the horizon, where a cylinder doubles heights.
const SPHERE_LATITUDE: f64 = 45.0;
/// A cylinder reaches no further than this.
const MAX_CYLINDER_LATITUDE: f64 = 80.0;
/// How much the tops of the pictures count in finding which way is up, against their sideways axes.
const UPRIGHTNESS: f64 = 0.005;
/// The points on each side of a picture's outline.
const OUTLINE_STEPS: usize = 32;

pub struct Surface {
    pub projection: Projection,
    pub size: Size,
    /// Whether it goes all round. Its width is then a whole number of cells.
    pub is_closed: bool,
    /// On a curved surface, the focal length that the scale is taken from.
    pub focal_length: Option<f64>,
    /// From the surface's own rays to the layout's.
    to_world: Map,
    from_world: Map,
    /// Pixels to a unit of the surface, and where its origin is on the canvas.
    scale: f64,
    origin: Point,
}

impl Surface {
    /// `reference` is the view that was asked for, if any.
    pub fn new(layout: &Layout, group: Group, reference: Option<usize>, options: &MosaicOptions) -> Result<Self> {
        let mut surface = match layout.model {
            Model::Flat(_) => Self::plane(layout, group, reference, options.scale)?,
            Model::Turning { .. } => Self::curved(layout, group, reference, options)?,
        };
        let [low, high] = extent(group.members.iter().flat_map(|&view| surface.bounds(layout, group, view)));
        let (mut first, mut last) = (low.map(f64::ceil), high.map(f64::floor));
        if surface.is_closed {
            let half = (PI * surface.scale).round();
            (first[0], last[0]) = (-half, half - 1.0);
        }
        let [width, height] = [0, 1].map(|axis| (last[axis] - first[axis] + 1.0).max(1.0));
        ensure!(
            width * height <= options.max_pixels as f64 && width.max(height) <= MAX_SIDE as f64,
            InvalidInput,
            "the mosaic would be {width}x{height}, past the limit of {} pixels or {MAX_SIDE} a side: \
             use a smaller scale, fewer pictures or another projection",
            options.max_pixels
        );
        surface.origin = [0, 1].map(|axis| surface.origin[axis] - first[axis]);
        surface.size = Size::new(width as usize, height as usize);
        Ok(surface)
    }

    fn with_frame(projection: Projection, to_world: Map, scale: f64) -> Self {
        let (from_world, size) = (plane::inverse(&to_world), Size::default());
        Self { projection, size, is_closed: false, focal_length: None, to_world, from_world, scale, origin: [0.0; 2] }
    }

    fn plane(layout: &Layout, group: Group, reference: Option<usize>, scale: f64) -> Result<Self> {
        let view = reference.or_else(|| layout.best_plane(group)).filter(|&view| layout.fits_plane_of(group, view));
        let cause = "the pictures turn through too wide an angle to lie on one plane: use a cylinder or a sphere";
        let view = view.ok_or_else(|| Error::InvalidInput(cause.into()))?;
        Ok(Self::with_frame(Projection::Plane, layout.poses[view].pixels_to_world(), scale))
    }

    fn curved(layout: &Layout, group: Group, reference: Option<usize>, options: &MosaicOptions) -> Result<Self> {
        let in_pixels = |view: &usize| layout.poses[*view].focal_length() * layout.poses[*view].radius;
        let focal = reference.as_ref().map_or_else(|| median(group.members.iter().map(in_pixels).collect()), in_pixels);
        // With a scale of 1, the coordinates of a sphere are its angles.
        let angles = Self::with_frame(Projection::Sphere, level_frame(layout, group), 1.0);
        let boxes: Vec<_> = group.members.iter().map(|&view| angles.bounds(layout, group, view)).collect();
        let latitude =
            boxes.as_flattened().iter().fold(0.0, |most: f64, corner| most.max(corner[1].abs())).to_degrees();
        let projection = match options.projection {
            Projection::Auto if latitude > SPHERE_LATITUDE => Projection::Sphere,
            Projection::Auto => Projection::Cylinder,
            asked => asked,
        };
        ensure!(
            projection == Projection::Sphere || latitude < MAX_CYLINDER_LATITUDE,
            InvalidInput,
            "the pictures reach {latitude:.0} degrees from the horizon, which is too far for a cylinder: use a sphere"
        );
        let gap = widest_gap(boxes.iter().map(|[low, high]| [low[0], high[0]]).collect());
        let (sine, cosine) = libm::sincos(gap.map_or(0.0, |gap| gap + PI));
        let to_world = angles.to_world * Matrix3::new(cosine, 0.0, sine, 0.0, 1.0, 0.0, -sine, 0.0, cosine);
        let mut surface = Self::with_frame(projection, to_world, focal * options.scale);
        (surface.is_closed, surface.focal_length) = (gap.is_none(), Some(focal));
        if surface.is_closed {
            surface.scale = (TAU * surface.scale / CELL as f64).round().max(2.0) * CELL as f64 / TAU;
        }
        // With the horizon between two rows, a whole sphere is just half as high as it is wide.
        surface.origin[1] = -0.5;
        Ok(surface)
    }

    /// What column `x` of the canvas brings to a ray. See [`ray`](Self::ray).
    pub fn column(&self, x: f64) -> (f64, f64) {
        let along = (x - self.origin[0]) / self.scale;
        if self.projection == Projection::Plane { (along, 1.0) } else { libm::sincos(along) }
    }

    pub fn row(&self, y: f64) -> (f64, f64) {
        let down = (y - self.origin[1]) / self.scale;
        if self.projection == Projection::Sphere { libm::sincos(down) } else { (down, 1.0) }
    }

    /// The ray through a point of the canvas.
    pub fn ray(&self, (right, ahead): (f64, f64), (down, out): (f64, f64)) -> Vector3<f64> {
        self.to_world * Vector3::new(right * out, down, ahead * out)
    }

    /// Where a ray meets the canvas.
    pub fn point(&self, ray: &Vector3<f64>) -> Point {
        let [right, down, ahead]: [f64; 3] = (self.from_world * ray).into();
        let on_surface = match self.projection {
            Projection::Plane | Projection::Auto => [right / ahead, down / ahead],
            Projection::Cylinder => [libm::atan2(right, ahead), down / length([right, ahead])],
            Projection::Sphere => [libm::atan2(right, ahead), libm::atan2(down, length([right, ahead]))],
        };
        [0, 1].map(|axis| on_surface[axis] * self.scale + self.origin[axis])
    }

    /// The corners of the box round `view` on the canvas. On a closed surface it may reach past either end.
    pub fn bounds(&self, layout: &Layout, group: Group, view: usize) -> [Point; 2] {
        let corners = group.views[view].outline();
        let on_canvas = |point: Point| self.point(&layout.ray(view, point));
        if self.projection == Projection::Plane {
            return extent(corners.map(on_canvas));
        }
        let (middle, lap) = (on_canvas(plane::middle(&corners))[0], TAU * self.scale);
        let outline = plane::perimeter(&corners, OUTLINE_STEPS).map(|point| {
            let [x, y] = on_canvas(point);
            [x - lap * ((x - middle) / lap).round(), y]
        });
        let [mut low, mut high] = extent(outline);
        for pole in [-1.0, 1.0] {
            let seen = layout.sight(view, &(self.to_world * Vector3::new(0.0, pole, 0.0)));
            if seen.z > 0.0 && group.views[view].region.contains((seen.x / seen.z) as i32, (seen.y / seen.z) as i32) {
                let y = pole * FRAC_PI_2 * self.scale + self.origin[1];
                [low, high] = [[middle - lap / 2.0, low[1].min(y)], [middle + lap / 2.0, high[1].max(y)]];
            }
        }
        [low, high]
    }

    /// The homography from a picture to the canvas, if that is a plane. `to_world` takes its pixels to rays.
    pub fn homography(&self, to_world: &Map, shift: Point) -> Option<Homography> {
        let to_canvas = plane::shift(self.origin[0] + shift[0], self.origin[1] + shift[1]) * plane::zoom(self.scale);
        Homography::from_matrix(&(to_canvas * self.from_world * to_world))
            .filter(|_| self.projection == Projection::Plane)
    }

    /// Yaw, pitch and roll in degrees, of a camera that looks along `ahead` and has `right` to the right of that.
    pub fn direction(&self, ahead: &Vector3<f64>, right: &Vector3<f64>) -> Option<[f64; 3]> {
        let (ahead, right) = ((self.from_world * ahead).normalize(), self.from_world * right);
        let level_right = Vector3::y().cross(&ahead);
        let roll = libm::atan2(right.dot(&ahead.cross(&level_right)), right.dot(&level_right));
        let angles = [libm::atan2(ahead.x, ahead.z), libm::atan2(-ahead.y, length([ahead.x, ahead.z])), roll];
        (self.projection != Projection::Plane).then(|| angles.map(f64::to_degrees))
    }
}

/// Axes that have the horizon level, and the root straight ahead.
///
/// People tilt a camera freely but seldom roll it, so its sideways axes lie in the plane of the horizon (Brown and Lowe).
fn level_frame(layout: &Layout, group: Group) -> Map {
    let axis = |view: usize, index: usize| layout.poses[view].to_world.column(index).normalize();
    let spread = |view: &usize| {
        let (right, down) = (axis(*view, 0), axis(*view, 1));
        right * right.transpose() - down * down.transpose() * UPRIGHTNESS
    };
    let eigen = group.members.iter().map(spread).sum::<Map>().symmetric_eigen();
    let down: Vector3<f64> = eigen.eigenvectors.column(eigen.eigenvalues.imin()).into();
    let down = down * group.members.iter().map(|&view| axis(view, 1).dot(&down)).sum::<f64>().signum();
    let right = down.cross(&axis(group.root, 2)).try_normalize(1e-3).unwrap_or_else(|| axis(group.root, 0));
    let ahead = right.cross(&down).normalize();
    Map::from_columns(&[down.cross(&ahead), down, ahead])
}

/// The middle of the widest range of angles that none of `spans` covers.
fn widest_gap(spans: Vec<[f64; 2]>) -> Option<f64> {
    let mut spans: Vec<_> = spans.into_iter().map(|[start, end]| (start.rem_euclid(TAU), end - start)).collect();
    spans.sort_by(|a, b| a.0.total_cmp(&b.0));
    // What reaches past the end of one lap covers the start of the next.
    let mut covered = spans.iter().map(|(start, length)| start + length - TAU).fold(f64::MIN, f64::max);
    let gaps = spans.iter().map(|&(start, length)| {
        let gap = (start - covered, (start + covered) / 2.0);
        covered = covered.max(start + length);
        gap
    });
    gaps.filter(|gap| gap.0 > 1e-9).max_by(|a, b| a.0.total_cmp(&b.0)).map(|gap| gap.1)
}
