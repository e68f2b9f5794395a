//! Keypoints and matching.

use kestrel_cv::features::{
    self, DescriptorKind, Descriptors, DetectorKind, ExtractOptions, Features, FindOptions, FitOptions, Keypoint,
    Location, Match, MatchOptions, Search, Upscale, Verdict,
};
use kestrel_cv::geometry::{Homography, Size};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{Array, column, matrix, quad, rows_of, size_tuple, table};
use crate::errors::{InputError, Result};
use crate::options::{Given, choices, take};
use crate::picture::Picture;
use crate::process::detached;
use crate::worker::Worker;

choices!(DetectorKind, DescriptorKind, Search, Upscale);

fn read_extraction(given: &mut Given, mut options: ExtractOptions) -> PyResult<ExtractOptions> {
    take!(given, options => detector);
    options.descriptor = options.detector.usual_descriptor();
    take!(given, options => descriptor, threshold, octaves, layers, upright, max_keypoints);
    take!(given, options => pattern_scale, keep_border, edge_ratio, sigma, upscale);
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
    let row = |it: &Keypoint| {
        [it.x, it.y, it.size, it.angle, it.response, it.octave as f32, it.laplacian as f32, it.layer as f32]
    };
    let descriptors = match features.descriptors {
        Descriptors::Freak(rows) => Some(table(py, rows)),
        Descriptors::Surf(rows) => Some(table(py, rows)),
        Descriptors::Sift(rows) => Some(table(py, rows)),
        _ => None,
    };
    (table(py, features.keypoints.iter().map(row)), descriptors, size_tuple(features.size))
}

/// From rows of x, y, size, angle, octave and layer.
fn keypoints_of(rows: &PyReadonlyArray2<'_, f32>) -> PyResult<Vec<Keypoint>> {
    let keypoint = |[x, y, size, angle, octave, layer]: [f32; 6]| {
        let mut keypoint = Keypoint::new(x, y, size);
        (keypoint.angle, keypoint.octave, keypoint.layer) = (angle, octave as i32, layer as i32);
        keypoint
    };
    Ok(rows_of(rows)?.into_iter().map(keypoint).collect())
}

fn descriptors_of(array: &Bound<'_, PyAny>) -> PyResult<Descriptors> {
    let (_, length): (usize, usize) = array.getattr("shape")?.extract()?;
    match (array.extract::<PyReadonlyArray2<'_, u8>>(), length) {
        (Ok(bits), 64) => rows_of(&bits).map(Descriptors::Freak),
        (Ok(bytes), _) => rows_of(&bytes).map(Descriptors::Sift),
        (Err(_), 64) => rows_of(&array.extract()?).map(Descriptors::Surf),
        (Err(_), _) => rows_of(&array.extract()?).map(Descriptors::Numbers),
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

    fn extract<'py>(&self, picture: &Bound<'py, PyAny>, is_bgr: bool) -> Result<FeatureArrays<'py>> {
        let (py, picture) = (picture.py(), Picture::borrow(picture, is_bgr)?);
        let features = self.0.run(py, picture.area(), |it| Ok(it.extract(picture.pixels()?.input())?))?;
        Ok(feature_arrays(py, features))
    }

    fn describe<'py>(
        &self,
        picture: &Bound<'py, PyAny>,
        keypoints: PyReadonlyArray2<'py, f32>,
        is_bgr: bool,
    ) -> Result<FeatureArrays<'py>> {
        /// A keypoint takes about as long as searching this many pixels.
        const PIXELS: f64 = 100.0;
        let (py, picture, keypoints) = (picture.py(), Picture::borrow(picture, is_bgr)?, keypoints_of(&keypoints)?);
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
    Ok(fit_arrays(py, fit.homography, fit.verdict, &fit.inliers, object.size))
}

fn fit_arrays<'py>(
    py: Python<'py>,
    map: Option<Homography>,
    verdict: Verdict,
    inliers: &[usize],
    object: Size,
) -> Fit<'py> {
    let inliers = column(py, inliers.iter().map(|&at| at as i32));
    (matrix(py, map), verdict.name(), inliers, quad(py, map.map(|map| map.corners(object))))
}

/// The best fit, each match's place in the object and in the scene, and the fit of each copy.
type Found<'py> = (Fit<'py>, Array<'py>, Array<'py>, Vec<Fit<'py>>);

#[pyclass(frozen, module = "kestrel_cv._native")]
pub struct FeatureFinder(Worker<features::Finder>);

#[pymethods]
impl FeatureFinder {
    #[new]
    fn new(py: Python<'_>, objects: Vec<Picture>, options: &Bound<'_, PyDict>, device: &str) -> Result<Self> {
        let options = Given::read(options, |given| {
            let mut all = false;
            given.take("all", &mut all)?;
            let mut options = if all { FindOptions::for_all_copies() } else { FindOptions::default() };
            options.features = read_extraction(given, options.features)?;
            options.matching = read_matching(given, options.matching)?;
            options.fit = read_fitting(given, options.fit)?;
            Ok(options)
        })?;
        let (first, others) = objects.split_first().ok_or_else(|| InputError::new_err("there is no object to find"))?;
        let describe = |device: &_| {
            let mut finder = features::Finder::new(first.pixels()?.input(), options, device)?;
            for other in others {
                finder.add_object(other.pixels()?.input())?;
            }
            Ok(finder)
        };
        Worker::new(py, device, describe).map(Self)
    }

    /// Looks for each object, or only for the first.
    fn find<'py>(&self, py: Python<'py>, scene: Picture, each: bool) -> Result<Vec<Found<'py>>> {
        let place = |keypoints: &[Keypoint], at: u32| [keypoints[at as usize].x, keypoints[at as usize].y];
        let results: Vec<(Location, Size, Vec<_>)> = self.0.run(py, scene.area(), |finder| {
            let pixels = scene.pixels()?;
            let locations = if each { finder.find_each(pixels.input())? } else { vec![finder.find(pixels.input())?] };
            let with_object = |(found, object): (Location, &Features)| {
                let in_object = found.matches.iter().map(|pair| place(&object.keypoints, pair.query)).collect();
                (found, object.size, in_object)
            };
            Ok(locations.into_iter().zip(finder.objects()).map(with_object).collect())
        })?;
        let arrays = |(found, size, in_object): (Location, Size, Vec<[f32; 2]>)| {
            let fit = |map, inliers: &[usize]| fit_arrays(py, map, found.verdict, inliers, size);
            (
                fit(found.homography, &found.inliers),
                table(py, in_object),
                table(py, found.matches.iter().map(|pair| place(&found.keypoints, pair.train))),
                found.instances.iter().map(|instance| fit(Some(instance.homography), &instance.inliers)).collect(),
            )
        };
        Ok(results.into_iter().map(arrays).collect())
    }
}
