//! Learning, finding and naming at 640x480, from colour pixels on the host to results on the host.

use anyhow::Result;
use kestrel_cv::Device;
use kestrel_cv::geometry::{Rect, Size};
use kestrel_cv::objects::{Classifier, FindOptions, Finder, LearnOptions, Learner, Model, Outline};

use super::harness::Bench;

const SIZE: Size = Size::new(640, 480);

pub fn run(bench: &Bench) -> Result<()> {
    let photo = bench.photo(SIZE)?.colour;
    let mut learner = Learner::new(LearnOptions::default(), bench.device)?;
    if let Some(run) = bench.time("learn, 640x480", || learner.learn(&photo, Outline::default()))? {
        bench.report(&run, format!("{:?}", run.result), learner.timings())?;
    }

    // The objects are parts of the picture, and the scenes are that picture moved a little.
    let mut learner = Learner::new(LearnOptions::default(), &Device::cpu())?;
    let mut model = Model::default();
    for index in 0..7 {
        let rect = Rect::new(24 + index % 4 * 150, 40 + index / 4 * 220, 140, 180);
        model = model.with_view(&index.to_string(), learner.learn(&photo, rect.into())?)?;
    }
    let wide = bench.photo(Size::new(SIZE.width + 30, SIZE.height))?.colour;
    let moved = (0..4).filter_map(|index| wide.view().crop(Rect { x: 10 * index, ..SIZE.into() }));
    let scenes: Vec<_> = moved.map(|scene| scene.to_image()).collect();

    for objects in [1, 4, 7] {
        let model = model.only((0..objects).map(|index| index.to_string()))?;
        let mut finder = Finder::new(&model, FindOptions::default(), bench.device)?;
        for count in 1..=scenes.len() {
            let case = format!("find {objects} in {count} of 640x480");
            let find_all = || scenes[..count].iter().try_fold(0, |sum, scene| Ok(sum + finder.find(scene)?.len()));
            if let Some(run) = bench.time(case, find_all)? {
                bench.report(&run, format!("{} boxes", run.result), finder.timings())?;
            }
        }
    }

    let mut classifier = Classifier::new(&model, bench.device)?;
    if let Some(run) = bench.time("classify among 7, 640x480", || classifier.classify(&photo))? {
        let score = run.result.as_ref().map_or(0.0, |named| named.score);
        bench.report(&run, format!("a score of {score:.3}"), classifier.timings())?;
    }
    Ok(())
}
