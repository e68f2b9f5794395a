//! Motion JPEG files. ffmpeg only hands their frames over, so that all threads, or a GPU, can decode them.

use std::path::Path;
use std::sync::Arc;

use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::FrameFormat;

use crate::decode::jpeg::gpu::Packed;
use crate::decode::jpeg::{self, mpo};
use crate::decode::orientation::Orientation;
use crate::decode::{guarded, on_device};
use crate::video::description::Description;
use crate::{Error, Picture, Result, Want};

/// Whether the frames are plain JPEGs that need no turning, and whose timestamps can be taken as they are.
pub(super) fn are_plain(video: &Description) -> bool {
    let track = &video.picture;
    let is_usual = ["yuvj420p", "yuvj422p", "yuvj444p", "gray"].contains(&track.pixel_format.as_str());
    let is_upright = !(track.turn.transposes || track.turn.mirrors_columns || track.turn.mirrors_rows);
    let has_plain_clock = track.start >= 0.0 && !video.has_mended_clock();
    track.codec == "mjpeg" && is_usual && is_upright && has_plain_clock && track.is_top_field_first.is_none()
}

/// What all frames of one video are made into.
#[derive(Debug)]
pub(super) struct Target {
    pub name: Arc<Path>,
    pub size: Size,
    pub format: FrameFormat,
    pub pixel_shape: f64,
    pub want: Want,
}

/// A frame that has yet to be decoded.
#[derive(Debug)]
pub(crate) struct JpegFrame {
    pub(super) bytes: Vec<u8>,
    pub(super) target: Arc<Target>,
    pub index: u64,
    pub time: f64,
}

pub(super) fn size_of(jpeg: &[u8]) -> Option<Size> {
    mpo::shape(jpeg).map(|[width, height, _]| Size::new(width as usize, height as usize))
}

impl JpegFrame {
    pub fn decode(&self) -> Result<Picture> {
        let Target { ref name, size, format, pixel_shape, want } = *self.target;
        let damaged =
            |cause| Error::invalid(name, format!("the video is cut short or damaged at frame {}; {cause}", self.index));
        let (frame, luma) = guarded(|| jpeg::decode_frame(&self.bytes, format)).map_err(damaged)?;
        let mut picture = Picture::viewed(frame, want, pixel_shape, false);
        if let Some(luma) = luma {
            picture = picture.with_grey(luma);
        }
        Ok(if picture.size() == size { picture } else { picture.fitted(size, pixel_shape)? })
    }

    /// Ready for a GPU, if its grey is what a viewer sees of it.
    pub fn pack(&self) -> Option<Packed> {
        let is_seen_as_it_is = self.target.pixel_shape == 1.0 && size_of(&self.bytes) == Some(self.target.size);
        is_seen_as_it_is.then(|| on_device::pack_turned((&self.bytes).into(), Some(Orientation::UPRIGHT)))?
    }
}
