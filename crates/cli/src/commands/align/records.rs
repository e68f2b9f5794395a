//! The fields and rows that all registration commands share.

use kestrel_cv::geometry::{Homography, Size};
use kestrel_cv::registration::Alignment;

use crate::record::Record;

/// With two decimals.
pub fn rounded(value: f64) -> String {
    // Adding zero takes the sign off a zero.
    format!("{:.2}", (value * 100.0).round() / 100.0 + 0.0)
}

/// Adds where a picture of `size` goes. People get the motion of its centre, and the roll and zoom there.
pub fn describe_map(record: &mut Record, homography: Option<Homography>, quality: f64, size: Size) {
    record.field("aligned", homography.is_some()).field("homography", homography.map(|it| it.rows()));
    record.field("quality", quality);
    let [dx, dy, roll, zoom] = homography.map_or(["-"; 4].map(String::from), |homography| {
        let [x, y] = [size.width, size.height].map(|side| (side as f64 - 1.0) / 2.0);
        let (centre, beside) = (homography.apply([x, y]), homography.apply([x + 1.0, y]));
        let (along, down) = (beside[0] - centre[0], beside[1] - centre[1]);
        let [dx, dy, roll] = [centre[0] - x, centre[1] - y, down.atan2(along).to_degrees()].map(rounded);
        [dx, dy, roll, format!("{:.4}", along.hypot(down))]
    });
    let (aligned, quality) = (if homography.is_some() { "yes" } else { "no" }, format!("{quality:.2}"));
    record.row(&[
        ("aligned", &aligned),
        ("quality", &quality),
        ("dx", &dx),
        ("dy", &dy),
        ("roll", &roll),
        ("zoom", &zoom),
    ]);
}

pub fn describe(record: &mut Record, alignment: &Alignment, size: Size) {
    describe_map(record, alignment.homography, alignment.quality, size);
    record.field("gain", alignment.gain).field("offset", alignment.offset).field("bridged", alignment.bridged);
}
