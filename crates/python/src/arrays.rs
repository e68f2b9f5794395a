//! The library's results as NumPy arrays, which take over their memory, and small arrays as the library's values.

use kestrel_cv::detection::Detection;
use kestrel_cv::geometry::{Homography, Point, Rect, Size};
use kestrel_cv::pixels::{Image, PixelFormat};
use numpy::ndarray::ArrayD;
use numpy::{Element, IntoPyArray, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::errors::InputError;

pub type Array<'py> = Bound<'py, PyAny>;
pub type BoxTuple = (i32, i32, i32, i32);

pub fn shaped<'py, T: Element>(py: Python<'py>, values: Vec<T>, shape: &[usize]) -> Array<'py> {
    ArrayD::from_shape_vec(shape, values).expect("the shape is that of the values").into_pyarray(py).into_any()
}

pub fn column<T: Element>(py: Python<'_>, values: impl IntoIterator<Item = T>) -> Array<'_> {
    values.into_iter().collect::<Vec<_>>().into_pyarray(py).into_any()
}

pub fn table<T: Element, const N: usize>(py: Python<'_>, rows: impl IntoIterator<Item = [T; N]>) -> Array<'_> {
    let rows: Vec<_> = rows.into_iter().collect();
    let shape = [rows.len(), N];
    shaped(py, rows.into_flattened(), &shape)
}

/// Grey, RGB or RGBA.
pub fn picture(py: Python<'_>, mut image: Image) -> Array<'_> {
    let (format, shape) = (image.format(), [image.height(), image.width(), image.format().channels()]);
    if matches!(format, PixelFormat::Bgr | PixelFormat::Bgra) {
        image.pixels_mut().chunks_exact_mut(format.channels()).for_each(|pixel| pixel.swap(0, 2));
    }
    shaped(py, image.into_pixels(), &shape[..if format == PixelFormat::Grey { 2 } else { 3 }])
}

pub fn matrix(py: Python<'_>, homography: Option<Homography>) -> Option<Array<'_>> {
    homography.map(|homography| table(py, homography.rows()))
}

pub fn quad(py: Python<'_>, corners: Option<[Point; 4]>) -> Option<Array<'_>> {
    corners.map(|corners| table(py, corners))
}

pub fn box_tuple(rect: Rect) -> BoxTuple {
    (rect.x, rect.y, rect.width, rect.height)
}

pub fn size_tuple(size: Size) -> (usize, usize) {
    (size.width, size.height)
}

pub fn rows_of<T: Element + Copy, const N: usize>(array: &PyReadonlyArray2<'_, T>) -> PyResult<Vec<[T; N]>> {
    let array = array.as_array();
    if array.ncols() != N {
        return Err(InputError::new_err(format!("an array needs {N} columns, but has the shape {:?}", array.dim())));
    }
    Ok(match array.as_slice() {
        Some(values) => values.as_chunks().0.to_vec(),
        None => array.rows().into_iter().map(|row| std::array::from_fn(|at| row[at])).collect(),
    })
}

pub fn rect_of([x, y, width, height]: [i32; 4]) -> Rect {
    Rect::new(x, y, width, height)
}

pub fn rects_of(array: &PyReadonlyArray2<'_, i32>) -> PyResult<Vec<Rect>> {
    Ok(rows_of(array)?.into_iter().map(rect_of).collect())
}

pub fn homography_of(rows: [[f64; 3]; 3]) -> PyResult<Homography> {
    Homography::new(rows)
        .ok_or_else(|| InputError::new_err("a homography must be finite, with a last entry that is not 0"))
}

/// Boxes, neighbours, scores, and a row of ten numbers for each detection that has landmarks.
pub type Detections<'py> = (Array<'py>, Array<'py>, Array<'py>, Array<'py>);

pub fn detections<'py>(py: Python<'py>, found: &[Detection]) -> Detections<'py> {
    let landmarks = found.iter().filter_map(|it| it.landmarks);
    let landmarks: Vec<[f32; 10]> = landmarks.map(|points| std::array::from_fn(|at| points[at / 2][at % 2])).collect();
    (
        table(py, found.iter().map(|it| <[i32; 4]>::from(it.rect))),
        column(py, found.iter().map(|it| it.neighbors as i32)),
        column(py, found.iter().map(|it| it.score)),
        table(py, landmarks),
    )
}
