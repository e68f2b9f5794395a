//! Crops against a gallery with 128 components, from grey pixels on the host to names on the host.

use std::sync::OnceLock;

use anyhow::Result;
use kestrel_cv::Timings;
use kestrel_cv::faces::{Gallery, LearnOptions, Model, Options, Recognizer};
use kestrel_cv::geometry::{Rect, Size};
use kestrel_cv::pixels::{Image, ImageView};

use super::harness::Bench;

const CROP: Size = Size::new(92, 112);
/// Crops are cut on a square grid with this many to a side, and this many pixels between them.
const GRID: (usize, usize) = (100, 4);
const COUNT: usize = GRID.0 * GRID.0;
const LEARNING: &str = "learn from 10000 crops";
const SEARCHES: [(&str, usize); 2] = [("10000 crops against 10000", COUNT), ("1 crop against 10000", 1)];

/// Windows of `photo`, with a grain that depends on `seed`.
fn crops(photo: ImageView, mut seed: u32) -> Vec<Image> {
    let crop = |index: usize| {
        let [x, y] = [index % GRID.0, index / GRID.0].map(|place| (place * GRID.1) as i32);
        let window = photo.crop(Rect::new(x, y, CROP.width as i32, CROP.height as i32));
        let mut crop = window.expect("the grid fits the photo").to_image();
        for pixel in crop.pixels_mut() {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            *pixel ^= (seed >> 30) as u8;
        }
        crop
    };
    (0..COUNT).map(crop).collect()
}

fn learn(bench: &Bench, photo: ImageView) -> kestrel_cv::Result<Model> {
    let mut gallery = Gallery::new(CROP)?;
    for (index, crop) in crops(photo, 1).iter().enumerate() {
        gallery.add(&index.to_string(), crop)?;
    }
    let mut options = LearnOptions::default();
    options.jitter = false;
    Model::learn(gallery, options, |_| bench.session.keep_going())
}

pub fn run(bench: &Bench) -> Result<()> {
    // Learning takes seconds and is the same for every device.
    static MODEL: OnceLock<Model> = OnceLock::new();
    let photo = bench.photo(Size::new(512, 512))?.grey;
    if bench.device.gpu().is_none()
        && let Some(run) = bench.time_once(LEARNING, || learn(bench, photo.view()))?
    {
        bench.report(&run, format!("{} pictures", run.result.gallery().len()), &Timings::default())?;
        MODEL.get_or_init(|| run.result);
    }
    if !SEARCHES.iter().any(|(case, _)| bench.wants(case)) {
        return Ok(());
    }
    let model = MODEL.get().cloned().map_or_else(|| learn(bench, photo.view()), Ok)?;
    let mut recognizer = Recognizer::new(MODEL.get_or_init(|| model), Options::default(), bench.device)?;
    let probes = crops(photo.view(), 2);
    let probes: Vec<_> = probes.iter().map(Image::view).collect();
    for (case, count) in SEARCHES {
        if let Some(run) = bench.time(case, || recognizer.identify(&probes[..count]))? {
            let right = run.result.iter().enumerate().filter(|(index, found)| *found.nearest == index.to_string());
            let total: f64 = run.result.iter().map(|found| f64::from(found.distance)).sum();
            let found = format!("{} right, mean distance {:.7}", right.count(), total / count as f64);
            bench.report(&run, found, recognizer.timings())?;
        }
    }
    Ok(())
}
