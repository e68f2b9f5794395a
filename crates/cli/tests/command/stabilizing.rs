//! Tests of how `stabilize` crops.

use kestrel_cv::geometry::Rect;

use crate::support::{Sandbox, astronaut, has_opencl};

fn shaken() -> Sandbox {
    let (sandbox, photo) = (Sandbox::new(), astronaut());
    let corners = [[100, 40], [106, 37], [101, 44], [107, 39], [102, 41], [108, 36]];
    sandbox.save_frames("clip", corners.map(|[x, y]| photo.view().crop(Rect::new(x, y, 240, 180)).unwrap().to_image()));
    sandbox
}

#[test]
fn the_crop_is_chosen_bounded_or_fixed_and_reported() {
    let sandbox = shaken();
    for (flags, crop, out) in [("", 0.05, "a"), ("--max-crop 0.02", 0.02, "b"), ("--crop 0.3", 0.3, "c")] {
        let records = sandbox.records(&format!("stabilize clip {flags} -o {out}/"));
        assert!(records.len() == 6 && records.iter().all(|record| record["crop"] == crop), "{flags}: {records:?}");
    }
    sandbox.run("stabilize clip -o d/").expect(0, "cropped 0.05 of the width and height");
    sandbox.run("stabilize clip --max-crop 0.02 -o e/").expect(0, "a larger --max-crop");
    sandbox.run("stabilize clip --max-crop 0.9 -o f/").expect(2, "largest crop must be from 0 to 0.5");
    sandbox.run("stabilize clip --max-crop 0.1 --crop 0.1 -o f/").expect(2, "cannot be used with");
}

#[test]
fn every_device_gives_the_same_steady_frames() {
    if has_opencl() {
        let sandbox = shaken();
        let [cpu, gpu] = ["cpu", "opencl"].map(|device| {
            let records = sandbox.records(&format!("stabilize clip --max-crop 0.03 --device {device} -o {device}/"));
            (records, sandbox.load(&format!("{device}/000004.png")).into_pixels())
        });
        assert!(cpu == gpu);
    }
}
