//! From a layout to pixels: the surface, the gains and the seams, and then what to draw in each cell.

mod crop;
mod exposure;
mod mesh;
mod seams;
mod surface;
mod tones;

use rayon::prelude::*;

use self::exposure::Exposure;
use self::mesh::{Grid, Mesh, Node};
pub use self::surface::Surface;
use super::MosaicOptions;
use super::layout::{Group, Layout};
use crate::geometry::{Point, Rect};
use crate::pixels::{Frame, FrameFormat, Image, PixelFormat};
use crate::registration::Warper;
use crate::registration::compose::{CELL, Corner, Piece, Role, Strip};
use crate::{Error, Result};

/// The pixels of a mosaic.
pub struct Drawing {
    pub image: Image,
    pub deep: Option<Vec<u16>>,
    /// The part of the surface that they show.
    pub part: Rect,
}

/// All that the blend needs to know.
pub struct Canvas<'a> {
    group: Group<'a>,
    surface: &'a Surface,
    grid: Grid,
    /// One for each member.
    meshes: Vec<Mesh>,
    owners: Vec<Option<u32>>,
    is_deep: bool,
    /// The value that white has in the result.
    white: f32,
}

impl<'a> Canvas<'a> {
    pub fn new(
        layout: &Layout,
        group: Group<'a>,
        surface: &'a Surface,
        reference: Option<usize>,
        evens_exposure: bool,
    ) -> Self {
        let exposure =
            if evens_exposure { Exposure::evened(layout, group, reference) } else { Exposure::as_taken(group) };
        let grid = Grid::new(surface.size, surface.is_closed);
        let mut meshes: Vec<_> =
            group.members.par_iter().map(|&view| Mesh::new(view, group, layout, surface, &exposure)).collect();
        let meetings = seams::meetings(&meshes, grid);
        let owners = seams::owners(&meshes, &meetings, grid);
        tones::match_tones(&mut meshes, &meetings);
        let is_deep = group.members.iter().any(|&view| group.views[view].frame.format().depth > 8);
        Self { group, surface, grid, meshes, owners, is_deep, white: if is_deep { exposure.deep_white } else { 255.0 } }
    }

    pub fn draw(
        &self,
        warper: &mut Warper,
        is_grey: bool,
        options: &MosaicOptions,
        progress: &mut dyn FnMut(f64) -> Result<()>,
    ) -> Result<Drawing> {
        let pixel = match (options.transparent, is_grey) {
            (true, _) => PixelFormat::Rgba,
            (false, true) => PixelFormat::Grey,
            (false, false) => PixelFormat::Rgb,
        };
        let format = |pixel: PixelFormat| FrameFormat { depth: if self.is_deep { 16 } else { 8 }, ..pixel.into() };
        let pictures: Vec<&Frame> = self.meshes.iter().map(|mesh| self.group.views[mesh.view].frame).collect();
        let (size, drawn) = (self.surface.size, format(if options.crop { PixelFormat::Rgba } else { pixel }));
        let (mut frame, mut part) =
            (warper.blend(&pictures, size, drawn, &|row| self.strip(row), progress)?, size.into());
        if options.crop {
            part = crop::largest_full(&frame, self.surface.is_closed)?
                .ok_or_else(|| Error::InvalidInput("the mosaic is nowhere opaque, so it cannot be cropped".into()))?;
            frame = crop::cut(&frame, part, format(pixel))?;
        }
        if !self.is_deep {
            return Ok(Drawing { image: frame.into_image()?, deep: None, part });
        }
        let deep: Vec<u16> = frame.bytes()?.as_chunks().0.iter().map(|&sample| u16::from_le_bytes(sample)).collect();
        let scales = [self.white, self.white, self.white, 65_535.0].map(|white| 255.0 / white);
        let shades = deep
            .iter()
            .zip(scales[..pixel.channels()].iter().cycle())
            .map(|(&value, scale)| (f32::from(value) * scale + 0.5) as u8);
        let image = Image::new(frame.size().width, frame.size().height, pixel, shades.collect())?;
        Ok(Drawing { image, deep: Some(deep), part })
    }

    /// What to draw in one row of cells.
    fn strip(&self, row: usize) -> Strip {
        let crosses =
            |mesh: &Mesh| (mesh.start[1]..mesh.start[1] + mesh.size.height as isize - 1).contains(&(row as isize));
        let crossing: Vec<u32> =
            (0..).zip(&self.meshes).filter(|(_, mesh)| crosses(mesh)).map(|(number, _)| number).collect();
        let mut strip = Strip::default();
        for column in 0..self.surface.size.width.div_ceil(CELL) {
            self.fill_cell([column, row], &crossing, &mut strip.pieces);
            strip.end_cell();
        }
        strip
    }

    /// Adds the pieces of a cell: those that own its corners, and then others for as long as a part of it may be bare.
    fn fill_cell(&self, [column, row]: [usize; 2], crossing: &[u32], pieces: &mut Vec<Piece>) {
        let nodes = [0, 1, 2, 3].map(|at| [(column + at % 2) % self.grid.columns, row + at / 2]);
        let (owners, start) = (nodes.map(|[column, row]| self.owners[row * self.grid.columns + column]), pieces.len());
        let mut is_filled = false;
        for (at, &owner) in owners.iter().enumerate().filter(|(at, owner)| !owners[..*at].contains(owner)) {
            let claims = owners.map(|other| other == owners[at]);
            if let Some((piece, fills, _)) = owner.and_then(|owner| self.piece(owner, nodes, claims)) {
                pieces.push(piece);
                is_filled |= fills;
            }
        }
        if is_filled {
            if let [only] = &mut pieces[start..] {
                only.role = Role::ALONE;
            }
            return;
        }
        let others = crossing.iter().filter(|&&mesh| !owners.contains(&Some(mesh)));
        let mut spares: Vec<_> = others.filter_map(|&mesh| self.piece(mesh, nodes, [false; 4])).collect();
        spares.sort_by(|a, b| b.2.total_cmp(&a.2));
        let needed = spares.iter().position(|spare| spare.1).map_or(spares.len(), |last| last + 1);
        pieces.extend(spares[..needed].iter().map(|spare| Piece { role: Role::SPARE, ..spare.0 }));
    }

    /// The piece of a mesh in the cell between `nodes`, whether it fills that, and what it is worth there.
    fn piece(&self, number: u32, nodes: [[usize; 2]; 4], claims: [bool; 4]) -> Option<(Piece, bool, f32)> {
        let mesh = &self.meshes[number as usize];
        let [a, b, c, d] = nodes.map(|[column, row]| mesh.at(column, row));
        let (nodes, view): ([&Node; 4], _) = ([a?, b?, c?, d?], &self.group.views[mesh.view]);
        let corner = |at: usize| {
            let [red, green, blue] = nodes[at].gains.map(|gain| gain * self.white);
            Corner { point: nodes[at].point, claim: claims[at].into(), gains: [red, green, blue, 0.0] }
        };
        let piece = Piece::new(number as usize, view.size(), std::array::from_fn(corner))?;
        let is_inside = |[x, y]: &Point| {
            *x >= -0.25 && *y >= -0.25 && *x < view.size().width as f64 - 0.5 && *y < view.size().height as f64 - 0.5
        };
        let fills =
            piece.points().is_some_and(|points| points.iter().all(is_inside) && view.swatch.is_opaque_over(points));
        Some((piece, fills, nodes.iter().map(|node| seams::worth(mesh, node)).sum()))
    }
}
