use nalgebra::Matrix3;

use super::{Point, Size};

/// A projective map of the plane: a finite 3x3 matrix whose last entry is 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Homography([[f64; 3]; 3]);

impl Homography {
    /// The map that moves nothing.
    pub const IDENTITY: Self = Self([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);

    /// Scales `rows` so that the last entry is 1; `None` if the result would not be finite.
    pub fn new(rows: [[f64; 3]; 3]) -> Option<Self> {
        let rows = rows.map(|row| row.map(|entry| entry / rows[2][2]));
        rows.as_flattened().iter().all(|entry| entry.is_finite()).then_some(Self(rows))
    }

    /// The matrix, row by row.
    pub fn rows(&self) -> [[f64; 3]; 3] {
        self.0
    }

    /// Where `point` goes.
    pub fn apply(&self, [x, y]: Point) -> Point {
        let [u, v, w] = self.0.map(|row| row[0] * x + row[1] * y + row[2]);
        [u / w, v / w]
    }

    /// Where the corner pixels of a picture of `size` go, clockwise from the top left.
    pub fn corners(&self, size: Size) -> [Point; 4] {
        let (right, bottom) = (size.width as f64 - 1.0, size.height as f64 - 1.0);
        [[0.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]].map(|corner| self.apply(corner))
    }

    /// The map back, if there is one.
    pub fn inverse(&self) -> Option<Self> {
        Self::from_matrix(&self.matrix().try_inverse()?)
    }

    /// This map followed by `next`; `None` if that sends the origin to infinity.
    pub fn then(&self, next: &Self) -> Option<Self> {
        Self::from_matrix(&(next.matrix() * self.matrix()))
    }

    pub(crate) fn matrix(&self) -> Matrix3<f64> {
        Matrix3::from_row_slice(self.0.as_flattened())
    }

    pub(crate) fn from_matrix(matrix: &Matrix3<f64>) -> Option<Self> {
        Self::new(matrix.transpose().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn maps_compose_in_order_and_invert() {
        let shift = Homography::new([[2.0, 0.0, 6.0], [0.0, 2.0, 0.0], [0.0, 0.0, 2.0]]).unwrap();
        let zoom = Homography::new([[2.0, 0.0, 0.0], [0.0, 2.0, 0.0], [0.0, 0.0, 1.0]]).unwrap();
        let both = shift.then(&zoom).unwrap();
        assert_eq!(both.apply([1.0, 1.0]), [8.0, 2.0]);
        assert_eq!(both.inverse().unwrap().apply([8.0, 2.0]), [1.0, 1.0]);
        assert_eq!(Homography::new([[0.0; 3]; 3]), None);
    }
}
