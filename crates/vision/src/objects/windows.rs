//! The windows that a search examines: boxes of whole cells.

use bytemuck::{Pod, Zeroable};

use crate::geometry::{Rect, Size};

/// The least side and area of a window, in cells.
pub(super) const MIN_SIDE: i32 = 2;
pub(super) const MIN_AREA: i32 = 9;

/// A box of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct CellBox {
    pub left: u16,
    pub top: u16,
    pub right: u16,
    pub bottom: u16,
}

impl CellBox {
    pub fn area(self) -> u32 {
        u32::from(self.right - self.left) * u32::from(self.bottom - self.top)
    }

    pub fn edges(self) -> [f32; 4] {
        [self.left, self.top, self.right, self.bottom].map(f32::from)
    }

    /// Its width and height.
    pub fn sides(self) -> [usize; 2] {
        [self.right - self.left, self.bottom - self.top].map(usize::from)
    }

    /// These of its columns, for the axis 0, or else of its rows.
    pub fn strip(self, axis: usize, offsets: std::ops::Range<usize>) -> Self {
        let mut edges: [u16; 4] = bytemuck::cast(self);
        (edges[axis], edges[axis + 2]) = (edges[axis] + offsets.start as u16, edges[axis] + offsets.end as u16);
        bytemuck::cast(edges)
    }

    pub fn shared_area(self, other: Self) -> u32 {
        let width = self.right.min(other.right).saturating_sub(self.left.max(other.left));
        let height = self.bottom.min(other.bottom).saturating_sub(self.top.max(other.top));
        u32::from(width) * u32::from(height)
    }

    /// See [`are_one_place`].
    #[inline]
    pub fn is_one_place_with(self, other: Self) -> bool {
        are_one_place(self.shared_area(other).into(), [self.area(), other.area()].map(u64::from))
    }

    /// The column and row of each cell that is not also `other`'s.
    pub fn cells_outside(self, other: Self) -> impl Iterator<Item = (usize, usize)> {
        let cells = (self.top..self.bottom).flat_map(move |y| (self.left..self.right).map(move |x| (x, y)));
        let is_shared =
            move |(x, y): &(u16, u16)| (other.left..other.right).contains(x) && (other.top..other.bottom).contains(y);
        cells.filter(move |cell| !is_shared(cell)).map(|(x, y)| (x.into(), y.into()))
    }

    /// The window with one edge moved by a cell, in one of eight ways, if that leaves a window inside `cells`.
    pub fn moved(self, way: usize, cells: Size) -> Option<Self> {
        let mut edges = [self.left, self.top, self.right, self.bottom].map(i32::from);
        edges[way / 2] += if way.is_multiple_of(2) { -1 } else { 1 };
        let [left, top, right, bottom] = edges;
        let is_inside = left >= 0 && top >= 0 && right <= cells.width as i32 && bottom <= cells.height as i32;
        (is_inside && is_large_enough(right - left, bottom - top))
            .then(|| bytemuck::cast(edges.map(|edge| edge as u16)))
    }

    /// Whether the window is all of `cells`, or its long side is at most `elongation` 16ths of its short one.
    #[inline(always)]
    pub fn suits(self, elongation: u32, cells: Size) -> bool {
        let (width, height) = (u32::from(self.right - self.left), u32::from(self.bottom - self.top));
        width.max(height) * 16 <= width.min(height) * elongation || self.area() as usize == cells.area()
    }

    /// The window in units of which a cell has `cell_side`.
    pub fn scaled(self, cell_side: usize) -> Rect {
        let [left, top, right, bottom] =
            [self.left, self.top, self.right, self.bottom].map(|edge| i32::from(edge) * cell_side as i32);
        Rect::new(left, top, right - left, bottom - top)
    }
}

/// Whether two boxes have over 30% of the smaller one in common.
pub(super) fn are_one_place(shared: u64, areas: [u64; 2]) -> bool {
    shared * 10 > areas[0].min(areas[1]) * 3
}

/// Half-overlapping windows, with sides a factor of √2 apart, in every shape that suits `elongation`.
pub(super) fn plan_windows(cells: Size, elongation: u32) -> Vec<CellBox> {
    fn sides(cells: usize) -> impl Iterator<Item = usize> {
        let series = (2..).map(|power| (1_usize << (power / 2)) * if power % 2 == 0 { 100 } else { 141 });
        series.map(|side| (side + 25) / 100).take_while(move |&side| side < cells).chain([cells])
    }
    fn starts(side: usize, cells: usize) -> impl Iterator<Item = usize> {
        (0..cells - side).step_by(side.div_ceil(2)).chain([cells - side])
    }
    let window = |edges: [usize; 4]| -> CellBox { bytemuck::cast(edges.map(|edge| edge as u16)) };
    let mut windows = Vec::new();
    for (width, height) in sides(cells.height).flat_map(|height| sides(cells.width).map(move |w| (w, height))) {
        let is_allowed = is_large_enough(width as i32, height as i32) || Size::new(width, height) == cells;
        if is_allowed && window([0, 0, width, height]).suits(elongation, cells) {
            for top in starts(height, cells.height) {
                windows.extend(starts(width, cells.width).map(|left| window([left, top, left + width, top + height])));
            }
        }
    }
    windows
}

fn is_large_enough(width: i32, height: i32) -> bool {
    width.min(height) >= MIN_SIDE && width * height >= MIN_AREA
}
