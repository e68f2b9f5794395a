//! What detectors found, as records and drawings.

use kestrel_cv::cascade::Stats;
use kestrel_cv::detection::Detection;
use kestrel_cv::pixels::Image;
use kestrel_media::detectors::{DetectionRecord, Findings};
use kestrel_media::{Canvas, Colour};

use crate::record::Record;

/// Adds `listed` detections, each with its number if it has one, and what else `findings` say.
pub fn describe(
    record: &mut Record,
    findings: &Findings,
    listed: impl Iterator<Item = (Option<u64>, Detection)> + Clone,
) {
    record.field("width", findings.size.width).field("height", findings.size.height);
    record.field("detections", Vec::from_iter(listed.clone().map(|(id, found)| DetectionRecord::new(id, &found))));
    for (id, Detection { rect, neighbors, score, .. }) in listed {
        let score = format!("{score:.2}");
        match (id, neighbors) {
            (Some(id), _) => record.row(&[("id", &id), ("box", &rect), ("score", &score)]),
            (None, 0) => record.row(&[("box", &rect), ("score", &score)]),
            (None, _) => record.row(&[("box", &rect), ("neighbors", &neighbors), ("score", &score)]),
        };
    }
    if !findings.timings.device.is_empty() {
        record.timings(&findings.timings);
    }
    findings.stats.iter().for_each(|stats| add_stats(stats, record));
}

/// [`describe`], for the detections as they were found.
pub fn describe_plainly(record: &mut Record, findings: &Findings) {
    describe(record, findings, findings.detections.iter().map(|&found| (None, found)));
}

pub fn draw(image: &mut Image, listed: impl Iterator<Item = (Option<u64>, Detection)>) {
    let mut canvas = Canvas::new(image);
    for (id, Detection { rect, landmarks, .. }) in listed {
        match id {
            Some(id) => canvas.labelled_box(rect, &id.to_string(), Colour::nth(id as usize - 1)),
            None => canvas.rect(rect, Colour::GREEN),
        }
        canvas.landmarks(rect, landmarks.iter().flatten().map(|point| point.map(f64::from)));
    }
}

fn add_stats(stats: &Stats, record: &mut Record) {
    let Stats { scales, windows, flat, rejected, candidates, .. } = stats;
    let share = |count: &u64| *count as f64 / (*windows).max(1) as f64;
    let shares: Vec<_> = rejected.iter().map(share).collect();
    let fields = serde_json::json!({
        "scales": scales, "windows": windows, "flat": flat,
        "rejected": rejected, "rejected_share": shares, "candidates": candidates,
    });
    record.field("stats", fields).remark(format_args!("{windows} windows scanned at {scales} scales"));
    let stages = rejected.iter().enumerate().map(|(stage, count)| (format!("rejected at stage {stage}"), count));
    for (fate, count) in [("too flat".into(), flat)].into_iter().chain(stages).chain([("accepted".into(), candidates)])
    {
        record.remark(format_args!("{fate:<22}{count:>10}{:>10.4}%", 100.0 * share(count)));
    }
}
