//! How boxes are hidden.

use kestrel_cv::detection::TrackOptions;

use crate::{Error, Result};

const MAX_MARGIN: f64 = 5.0;
/// As many frames as are bridged or held have to wait in memory.
const MAX_FRAMES: usize = 120;

/// What takes the place of a box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum RedactionStyle {
    /// A smooth blend of the pixels around the box, which looks like a blur but holds nothing of what it hides.
    #[default]
    Blur,
    /// 6x6 flat blocks, each the mean of what it hides.
    Pixelate,
    /// Black.
    Fill,
}

/// How to hide boxes. The default suits the faces that the network finds.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Redaction {
    /// What takes their place.
    pub style: RedactionStyle,
    /// The share of a box's width and height that is added on each side, up to 5.
    pub margin: f64,
    /// In a video, a thing is also hidden in this many frames before it is first seen and after it is last, up to 120.
    pub hold: usize,
    /// In a video, it stays hidden while it is unseen for up to this many frames, at most 120.
    pub gap: usize,
}

impl Default for Redaction {
    fn default() -> Self {
        Self { style: RedactionStyle::default(), margin: 0.25, hold: 8, gap: TrackOptions::default().gap }
    }
}

impl Redaction {
    /// Hides the boxes and no more.
    pub fn for_pictures(style: RedactionStyle) -> Self {
        Self { style, margin: 0.0, hold: 0, gap: 0 }
    }

    /// For a cascade's boxes: with a margin for movement, and a hold for the frames in which it misses.
    pub fn for_video(style: RedactionStyle) -> Self {
        Self { style, margin: 0.2, hold: 5, gap: 0 }
    }

    /// Fails if an option is out of range.
    pub fn check(&self) -> Result<()> {
        if !(0.0..=MAX_MARGIN).contains(&self.margin) {
            return Err(Error::usage(format!("a margin is from 0 to {MAX_MARGIN}, not {}", self.margin)));
        }
        if self.hold.max(self.gap) > MAX_FRAMES {
            return Err(Error::usage(format!("the hold and the gap are from 0 to {MAX_FRAMES} frames")));
        }
        Ok(())
    }

    pub(super) fn track_options(&self) -> TrackOptions {
        let mut options = TrackOptions::default();
        (options.gap, options.hold) = (self.gap, self.hold);
        options
    }
}
