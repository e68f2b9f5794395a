//! What each picture is like at the corners of the canvas's cells, which are called nodes.

use super::exposure::{Exposure, brightness};
use super::surface::Surface;
use crate::geometry::Size;
use crate::registration::compose::CELL;
use crate::registration::mosaic::layout::{Group, Layout};
use crate::runtime::simd::vectorized;

/// Round each node, a picture is looked at in this many places each way.
const LOOKS: usize = 2;
const MIDDLE_LOOK: f32 = (LOOKS - 1) as f32 / 2.0;

/// The nodes of the whole canvas.
#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
    /// Whether the first column follows the last.
    is_closed: bool,
}

impl Grid {
    pub fn new(size: Size, is_closed: bool) -> Self {
        Self {
            columns: size.width.div_ceil(CELL) + usize::from(!is_closed),
            rows: size.height.div_ceil(CELL) + 1,
            is_closed,
        }
    }

    /// The number of a node, if there is one there.
    pub fn index(&self, column: isize, row: isize) -> Option<usize> {
        let column = if self.is_closed { column.rem_euclid(self.columns as isize) } else { column };
        let is_inside = (column as usize) < self.columns && (row as usize) < self.rows;
        is_inside.then(|| row as usize * self.columns + column as usize)
    }

    /// The nodes to the left and right of a node, and above and below it.
    pub fn around(self, index: usize) -> impl Iterator<Item = usize> {
        let (column, row) = ((index % self.columns) as isize, (index / self.columns) as isize);
        [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter_map(move |(dx, dy)| self.index(column + dx, row + dy))
    }
}

/// One picture at one node.
#[derive(Clone, Copy, Default)]
pub struct Node {
    /// As in a [`Corner`](crate::registration::compose::Corner).
    pub point: [f32; 3],
    /// What its samples are multiplied by, to make white 1.
    pub gains: [f32; 3],
    /// Greatest in its middle, and 0 wherever it does not show the scene.
    pub weight: f32,
    /// Its mean colour round the node, after the gains, which may take it past white.
    pub tone: [f32; 3],
    /// Its brightness at each look, with white as 200.
    pub shades: [u8; LOOKS * LOOKS],
    /// Whether every look was inside the picture.
    pub is_clear: bool,
}

/// One picture at all nodes of a box round it.
pub struct Mesh {
    pub view: usize,
    pub is_grey: bool,
    /// The first column, which on a closed grid may be before its start, and the first row.
    pub start: [isize; 2],
    pub size: Size,
    pub nodes: Vec<Node>,
    grid: Grid,
}

impl Mesh {
    pub fn new(view: usize, group: Group, layout: &Layout, surface: &Surface, exposure: &Exposure) -> Self {
        let (grid, [low, high]) = (Grid::new(surface.size, surface.is_closed), surface.bounds(layout, group, view));
        let span = |axis: usize, count: usize| {
            let [first, last] =
                [(low[axis] - 1.0) / CELL as f64, (high[axis] + 1.0) / CELL as f64 + 1.0].map(|at| at.floor() as isize);
            match axis == 0 && grid.is_closed {
                true => first..(last + 1).min(first + count as isize),
                false => first.clamp(0, count as isize - 2)..(last + 1).clamp(2, count as isize),
            }
        };
        let (columns, rows) = (span(0, grid.columns), span(1, grid.rows));
        let (start, size) = ([columns.start, rows.start], Size::new(columns.len(), rows.len()));
        let columns: Vec<_> = columns.map(|column| surface.column((column * CELL as isize) as f64)).collect();
        let mut nodes = Vec::with_capacity(size.area());
        for row in rows.map(|row| surface.row((row * CELL as isize) as f64)) {
            let points = columns.iter().map(|&column| layout.sight(view, &surface.ray(column, row)));
            nodes.extend(points.map(|point| Node { point: point.cast::<f32>().into(), ..Node::default() }));
        }
        let mut mesh = Self { view, is_grey: group.views[view].swatch.is_grey, start, size, nodes, grid };
        vectorized!({ mesh.look(group, exposure) });
        mesh
    }

    /// Fills in all of the nodes but their points.
    #[inline(always)]
    fn look(&mut self, group: Group, exposure: &Exposure) {
        let (view, gains, trust) = (&group.views[self.view], exposure.gains(self.view), exposure.trust(self.view));
        let in_picture = |Node { point: [x, y, depth], .. }: &Node| [x, y].map(|at| at / depth.max(1e-12));
        let points: Vec<[f32; 2]> = self.nodes.iter().map(in_picture).collect();
        let [low, _, high, _] = view.outline().map(|corner| corner.map(|at| at as f32));
        let ends = [view.size().width as f32, view.size().height as f32];
        let radius = (ends[0] * ends[0] + ends[1] * ends[1]).sqrt() / 2.0;
        let columns = (0..self.size.width).map(|column| column + 1 == self.size.width).cycle();
        for (index, ((node, &point), is_last_column)) in self.nodes.iter_mut().zip(&points).zip(columns).enumerate() {
            let unit = [0, 1]
                .map(|axis| f64::from((point[axis].max(low[axis]).min(high[axis]) + 0.5 - ends[axis] / 2.0) / radius));
            let lift = exposure.lift(unit);
            node.gains = gains.map(|gain| gain * lift);
            let room = [0, 1].map(|axis| (point[axis] - low[axis]).min(high[axis] - point[axis]));
            if !(room[0] > 0.0 && room[1] > 0.0) {
                continue;
            }
            let towards = |step: usize, is_last: bool| {
                let (other, share) = if is_last { (index - step, -1.0) } else { (index + step, 1.0) };
                [0, 1].map(|axis| (points[other][axis] - point[axis]) * share / LOOKS as f32)
            };
            let across = towards(1, is_last_column);
            let down = towards(self.size.width, index + self.size.width >= points.len());
            node.is_clear = (0..2).all(|axis| (across[axis].abs() + down[axis].abs()) * MIDDLE_LOOK + 1.5 < room[axis]);
            let mut least_fade = 1.0_f32;
            for (look, shade) in node.shades.iter_mut().enumerate() {
                let (right, lower) = ((look % LOOKS) as f32 - MIDDLE_LOOK, (look / LOOKS) as f32 - MIDDLE_LOOK);
                let at =
                    [point[0] + right * across[0] + lower * down[0], point[1] + right * across[1] + lower * down[1]];
                let (mut colour, fade) = view.swatch.at(at);
                for ((value, gain), tone) in colour.iter_mut().zip(node.gains).zip(&mut node.tone) {
                    *tone += *value * gain / (LOOKS * LOOKS) as f32;
                    *value = (*value * gain).min(1.0);
                }
                *shade = (200.0 * brightness(colour)) as u8;
                least_fade = least_fade.min(fade);
            }
            node.weight = trust * least_fade * 4.0 * room[0] / (high[0] - low[0]) * room[1] / (high[1] - low[1]);
        }
    }

    /// The picture at a node of the grid, if that is in its box.
    #[inline]
    pub fn at(&self, column: usize, row: usize) -> Option<&Node> {
        let (mut column, row) = (column as isize - self.start[0], row as isize - self.start[1]);
        if self.grid.is_closed && column as usize >= self.size.width {
            column = column.rem_euclid(self.grid.columns as isize);
        }
        ((column as usize) < self.size.width && (row as usize) < self.size.height)
            .then(|| &self.nodes[row as usize * self.size.width + column as usize])
    }

    /// The number in the grid of each of its nodes, in order.
    pub fn indices(&self) -> impl Iterator<Item = usize> + use<> {
        let (grid, start, size) = (self.grid, self.start, self.size);
        let columns: Vec<usize> =
            (0..size.width as isize).filter_map(|column| grid.index(start[0] + column, 0)).collect();
        let rows = start[1] as usize..start[1] as usize + size.height;
        rows.flat_map(move |row| columns.clone().into_iter().map(move |column| row * grid.columns + column))
    }
}
