//! Keypoints, searches and whole matches, from the host's memory to the host's memory.

use anyhow::Result;
use kestrel_cv::features::{
    Descriptors, DetectorKind, ExtractOptions, Extractor, FindOptions, Finder, MatchOptions, Matcher, Search,
};
use kestrel_cv::geometry::{Rect, Size};

use super::harness::Bench;

const SEARCHED: usize = 10_000;

pub fn run(bench: &Bench) -> Result<()> {
    keypoints(bench)?;
    sift(bench)?;
    searches(bench)?;
    byte_search(bench)?;
    whole_match(bench)
}

/// SURF has the settings that OpenCV's published times are for.
fn keypoints(bench: &Bench) -> Result<()> {
    let detectors = [("corners", DetectorKind::Corners, 200.0), ("surf", DetectorKind::Surf, 400.0)];
    for &(name, detector, threshold) in &detectors[..if cfg!(feature = "surf") { 2 } else { 1 }] {
        let mut options = ExtractOptions::default();
        (options.detector, options.threshold, options.layers) = (detector, Some(threshold), 2);
        let mut extractor = Extractor::new(options, bench.device)?;
        for photo in bench.photos {
            if let Some(run) =
                bench.time(format!("{name} and freak, {}", photo.name), || extractor.extract(&photo.grey))?
            {
                let found = format!("{} keypoints, {} dropped", run.result.keypoints.len(), run.result.dropped.len());
                bench.report(&run, found, extractor.timings())?;
            }
        }
    }
    Ok(())
}

/// With OpenCV's defaults.
fn sift(bench: &Bench) -> Result<()> {
    let mut extractor = Extractor::new(ExtractOptions::default().with_detector(DetectorKind::Sift), bench.device)?;
    for photo in bench.photos {
        if let Some(run) = bench.time(format!("sift, {}", photo.name), || extractor.extract(&photo.grey))? {
            bench.report(&run, format!("{} keypoints", run.result.keypoints.len()), extractor.timings())?;
        }
    }
    Ok(())
}

/// An exact search takes about as long whatever the bytes are.
fn byte_search(bench: &Bench) -> Result<()> {
    let byte = |at: usize| ((at as u64).pow(2).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8;
    let rows = |first: usize| (first..first + SEARCHED).map(|row| std::array::from_fn(|at| byte(128 * row + at)));
    let [query, train] = [0, SEARCHED].map(|first| Descriptors::Sift(rows(first).collect()));
    let (case, mut matcher) =
        (format!("sift two nearest, {SEARCHED} x {SEARCHED}"), Matcher::new(MatchOptions::default(), bench.device)?);
    if let Some(run) = bench.time(case, || matcher.two_nearest(&query, &train))? {
        let found = run.result.iter().filter(|[nearest, _]| nearest.is_some()).count();
        bench.report(&run, format!("{found} of {SEARCHED} have a neighbour"), matcher.timings())?;
    }
    Ok(())
}

/// The saccade's time depends on the descriptors, so these are real ones.
fn searches(bench: &Bench) -> Result<()> {
    let cases = [("exact", Search::Exact), ("saccadic", Search::Saccadic)];
    let cases = cases.map(|(name, search)| (format!("{name} two nearest, {SEARCHED} x {SEARCHED}"), search));
    if !cases.iter().any(|(case, _)| bench.wants(case)) {
        return Ok(());
    }
    let mut options = ExtractOptions::default();
    (options.detector, options.threshold, options.max_keypoints) =
        (DetectorKind::Corners, Some(0.0), Some(2 * SEARCHED));
    let features = Extractor::new(options, bench.device)?.extract(&bench.photo(Size::new(1920, 1080))?.grey)?;
    let Descriptors::Freak(rows) = features.descriptors else { return Ok(()) };
    let [query, train] = [0, 1].map(|first| Descriptors::Freak(rows.iter().skip(first).step_by(2).copied().collect()));
    for (case, search) in cases {
        let mut options = MatchOptions::default();
        options.search = search;
        let mut matcher = Matcher::new(options, bench.device)?;
        if let Some(run) = bench.time(case, || matcher.two_nearest(&query, &train))? {
            let found = run.result.iter().filter(|[nearest, _]| nearest.is_some()).count();
            bench.report(&run, format!("{found} of {} have a neighbour", query.len()), matcher.timings())?;
        }
    }
    Ok(())
}

/// The object is the middle of the scene, and is described beforehand.
fn whole_match(bench: &Bench) -> Result<()> {
    let methods = [("match", DetectorKind::default()), ("match by sift", DetectorKind::Sift)];
    for ((name, detector), photo) in
        methods.into_iter().flat_map(|it| bench.photos.iter().map(move |photo| (it, photo)))
    {
        let (case, mut scene) = (format!("{name}, {}", photo.name), photo.grey.clone());
        // A built-in picture repeats itself, and without this grain no match would be better than its runner-up.
        for (at, pixel) in (0_u32..).zip(scene.pixels_mut()) {
            *pixel ^= (at.wrapping_mul(at).wrapping_mul(0x9e37_79b9) >> 30) as u8;
        }
        let scene = scene.view();
        let (width, height) = (scene.width() as i32, scene.height() as i32);
        let middle = scene.crop(Rect::new(width / 4, height / 4, width / 2, height / 2));
        let Some(object) = middle.filter(|_| bench.wants(&case)) else { continue };
        let mut options = FindOptions::default();
        options.features = options.features.with_detector(detector);
        let mut finder = Finder::new(object, options, bench.device)?;
        if let Some(run) = bench.time(case, || finder.find(scene))? {
            let found = format!("{} inliers of {}", run.result.inliers.len(), run.result.matches.len());
            bench.report(&run, found, finder.timings())?;
        }
    }
    Ok(())
}
