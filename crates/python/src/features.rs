//! Keypoints and matching.

use kestrel_cv::features::{
    self, DescriptorKind, Descriptors, DetectorKind, ExtractOptions, Features, FindOptions, FitOptions, Keypoint,
    Match, MatchOptions, Search,
};
use kestrel_cv::geometry::Size;
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{Array, column, matrix, quad, rows_of, size_tuple, table};
use crate::errors::Result;
use crate::options::{Given, choices, take};
use crate::picture::Picture;
use crate::process::detached;
use crate::worker::Worker;

choices!(DetectorKind, DescriptorKind, Search);

fn read_extraction(given: &mut Given, mut options: ExtractOptions) -> PyResult<ExtractOptions> {
    take!(given, options => detector, descriptor, threshold, octaves, layers, upright, max_keypoints);
    take!(given, options => pattern_scale, keep_border);
    Ok(options)
}

fn read_matching(given: &mut Given, mut options: MatchOptions) -> PyResult<MatchOptions> {
    take!(given, options => ratio, cross_check, search, saccade_threshold, count_lost);
    Ok(options)
}

fn read_fitting(given: &mut Given, mut options: FitOptions) -> PyResult<FitOptions> {
    take!(given, options => tolerance, min_inliers, seed);
    Ok(options)
}

/// A row for each keypoint, the descriptors, and the picture's size.
type FeatureArrays<'py> = (Array<'py>, Option<Array<'py>>, (usize, usize));

fn feature_arrays(py: Python<'_>, features: Features) -> FeatureArrays<'_> {
    let row = |it: &Keypoint| [it.x, it.y, it.size, it.angle, it.response, it.octave as f32, it.laplacian as f32];
    let descriptors = match features.descriptors {
        Descriptors::Freak(rows) => Some(table(py, rows)),
        Descriptors::Surf(rows) => Some(table(py, rows)),
        _ => None,
    };
    (table(py, features.keypoints.iter().map(row)), descriptors, size_tuple(features.size))
}

/// From rows of x, y, size and angle.
fn keypoints_of(rows: &PyReadonlyArray2<'_, f32>) -> PyResult<Vec<Keypoint>> {
    let keypoint = |[x, y, size, angle]: [f32; 4]| {
        let mut keypoint = Keypoint::new(x, y, size);
        keypoint.angle = angle;
        keypoint
    };
    Ok(rows_of(rows)?.into_iter().map(keypoint).collect())
}

fn descriptors_of(array: &Bound<'_, PyAny>) -> PyResult<Descriptors> {
    match array.extract::<PyReadonlyArray2<'_, u8>>() {
        Ok(bits) => rows_of(&bits).map(Descriptors::Freak),
        Err(_) => rows_of(&array.extract()?).map(Descriptors::Surf),
    }
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Extractor(Worker<features::Extractor>);

#[pymethods]
impl Extractor {
    #[new]
    fn new(py: Python<'_>, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let options = Given::read(options, |given| read_extraction(given, ExtractOptions::default()))?;
        Worker::new(py, device, |device| Ok(features::Extractor::new(options, device)?)).map(Self)
    }

    fn extract<'py>(&self, py: Python<'py>, picture: Picture) -> Result<FeatureArrays<'py>> {
        let features = self.0.run(py, picture.area(), |it| Ok(it.extract(picture.pixels()?.input())?))?;
        Ok(feature_arrays(py, features))
    }

    fn describe<'py>(&self, picture: Picture, keypoints: PyReadonlyArray2<'py, f32>) -> Result<FeatureArrays<'py>> {
        /// A keypoint takes about as long as searching this many pixels.
        const PIXELS: f64 = 100.0;
        let (py, keypoints) = (keypoints.py(), keypoints_of(&keypoints)?);
        let work = picture.area() + PIXELS * keypoints.len() as f64;
        Ok(feature_arrays(py, self.0.run(py, work, |it| Ok(it.describe(picture.pixels()?.input(), &keypoints)?))?))
    }
}

/// The share discarded and the matches lost.
type Saccade = Option<(f64, Option<usize>)>;

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct Matcher(Worker<features::Matcher>);

#[pymethods]
impl Matcher {
    #[new]
    fn new(py: Python<'_>, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let options = Given::read(options, |given| read_matching(given, MatchOptions::default()))?;
        Worker::new(py, device, |device| Ok(features::Matcher::new(options, device)?)).map(Self)
    }

    fn matches<'py>(&self, query: &Array<'py>, train: &Array<'py>) -> Result<(Array<'py>, Array<'py>, Saccade)> {
        let (py, query, train) = (query.py(), descriptors_of(query)?, descriptors_of(train)?);
        let found = self.0.run(py, query.len() as f64 * train.len() as f64, |it| Ok(it.matches(&query, &train)?))?;
        Ok((
            table(py, found.pairs.iter().map(|pair| [pair.query as i32, pair.train as i32])),
            column(py, found.pairs.iter().map(|pair| pair.distance)),
            found.saccade.map(|saccade| (saccade.discarded, saccade.lost)),
        ))
    }

    fn two_nearest<'py>(&self, query: &Array<'py>, train: &Array<'py>) -> Result<(Array<'py>, Array<'py>)> {
        let (py, query, train) = (query.py(), descriptors_of(query)?, descriptors_of(train)?);
        let found =
            self.0.run(py, query.len() as f64 * train.len() as f64, |it| Ok(it.two_nearest(&query, &train)?))?;
        Ok((
            table(py, found.iter().map(|two| two.map(|pair| pair.map_or(-1, |pair| pair.train as i32)))),
            table(py, found.iter().map(|two| two.map(|pair| pair.map_or(f32::INFINITY, |pair| pair.distance)))),
        ))
    }
}

/// The homography, the verdict, the indexes of the inliers and the object's corners in the scene.
type Fit<'py> = (Option<Array<'py>>, &'static str, Array<'py>, Option<Array<'py>>);
/// A set of keypoints, and the size of their picture.
type Side<'py> = (PyReadonlyArray2<'py, f32>, (usize, usize));

#[pyfunction]
pub fn fit_homography<'py>(
    object: Side<'py>,
    scene: Side<'py>,
    pairs: PyReadonlyArray2<'py, i32>,
    distances: Vec<f32>,
    options: &Bound<'py, PyDict>,
) -> Result<Fit<'py>> {
    let features_of = |(keypoints, (width, height)): Side| -> PyResult<Features> {
        let mut features = Features::default();
        (features.keypoints, features.size) = (keypoints_of(&keypoints)?, Size::new(width, height));
        Ok(features)
    };
    let (py, object, scene) = (options.py(), features_of(object)?, features_of(scene)?);
    let options = Given::read(options, |given| read_fitting(given, FitOptions::default()))?;
    let matches = rows_of(&pairs)?.into_iter().zip(distances);
    let matches: Vec<_> = matches.map(|([query, train], far)| Match::new(query as u32, train as u32, far)).collect();
    let fit = detached(py, || Ok(features::fit_homography(&object, &scene, &matches, &options)?))?;
    let (inliers, corners) =
        (fit.inliers.iter().map(|&at| at as i32), fit.homography.map(|it| it.corners(object.size)));
    Ok((matrix(py, fit.homography), fit.verdict.name(), column(py, inliers), quad(py, corners)))
}

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct FeatureFinder(Worker<features::Finder>);

#[pymethods]
impl FeatureFinder {
    #[new]
    fn new(py: Python<'_>, object: Picture, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let options = Given::read(options, |given| {
            let mut options = FindOptions::default();
            options.features = read_extraction(given, options.features)?;
            options.matching = read_matching(given, options.matching)?;
            options.fit = read_fitting(given, options.fit)?;
            Ok(options)
        })?;
        Worker::new(py, device, |device| Ok(features::Finder::new(object.pixels()?.input(), options, device)?))
            .map(Self)
    }

    /// The fit, and for each match its place in the object and in the scene.
    fn find<'py>(&self, py: Python<'py>, scene: Picture) -> Result<(Fit<'py>, Array<'py>, Array<'py>)> {
        let place = |keypoints: &[Keypoint], at: u32| [keypoints[at as usize].x, keypoints[at as usize].y];
        let (found, corners, in_object) = self.0.run(py, scene.area(), |finder| {
            let (found, object) = (finder.find(scene.pixels()?.input())?, finder.object());
            let in_object: Vec<_> = found.matches.iter().map(|pair| place(&object.keypoints, pair.query)).collect();
            let corners = found.homography.map(|homography| homography.corners(object.size));
            Ok((found, corners, in_object))
        })?;
        let inliers = column(py, found.inliers.iter().map(|&at| at as i32));
        Ok((
            (matrix(py, found.homography), found.verdict.name(), inliers, quad(py, corners)),
            table(py, in_object),
            table(py, found.matches.iter().map(|pair| place(&found.keypoints, pair.train))),
        ))
    }
}
