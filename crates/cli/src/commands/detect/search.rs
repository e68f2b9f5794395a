//! Detection as a job whose findings go on to a later stage.

use anyhow::Result;
use kestrel_cv::Device;
use kestrel_media::detectors::{Detectors, Findings, PictureDetector};
use kestrel_media::job::{Job, Stamp};
use kestrel_media::{Picture, Want};

use crate::findings::draw;

pub struct Search {
    pub detectors: Detectors,
    /// Whether that stage draws and writes the pictures itself.
    pub passes_pictures_on: bool,
}

impl Job<anyhow::Error> for Search {
    type Worker = PictureDetector;
    type Found = Findings;

    fn want(&self) -> Want {
        self.detectors.want()
    }

    fn worker(&self, device: &Device) -> Result<PictureDetector> {
        Ok(self.detectors.on(device)?)
    }

    fn prepare(&self, picture: &Picture) {
        self.detectors.prepare(picture);
    }

    fn takes_pixels_on_gpu(&self) -> bool {
        !self.passes_pictures_on
    }

    fn can_repeat_work(&self) -> bool {
        true
    }

    fn work(&self, detector: &mut PictureDetector, picture: &Picture, _: &Stamp) -> Result<Findings> {
        Ok(detector.search(picture)?)
    }

    fn passes_pictures_on(&self, _: bool) -> bool {
        self.passes_pictures_on
    }

    fn paint(&self, findings: &Findings, picture: &mut Picture) -> Result<()> {
        picture.draw(|image| draw(image, findings.detections.iter().map(|&found| (None, found))));
        Ok(())
    }
}
