//! Each system's way to a camera.

use std::path::Path;

use crate::video::process::{Process, ffmpeg, message_of};
use crate::{Error, Result};

/// The options that open the camera numbered `number`, for ffmpeg and ffprobe alike.
pub(super) fn arguments(number: u32, name: &Path) -> Result<Vec<String>> {
    let (options, device) = if cfg!(target_os = "macos") {
        // The default rate, 29.97, is one that Apple's cameras refuse.
        ("-f avfoundation -framerate 30 -i", format!("{number}:none"))
    } else if cfg!(windows) {
        ("-f dshow -i", format!("video={}", direct_show_camera(number, name)?))
    } else {
        let device = format!("/dev/video{number}");
        Path::new(&device)
            .metadata()
            .map_err(|cause| Error::invalid(name, format!("no camera at {device}: {cause}")))?;
        ("-f v4l2 -i", device)
    };
    Ok(options.split(' ').map(String::from).chain([device]).collect())
}

/// DirectShow knows cameras by name alone.
fn direct_show_camera(number: u32, name: &Path) -> Result<String> {
    let (sender, lines) = std::sync::mpsc::channel();
    let mut command = ffmpeg("info");
    command.args(["-list_devices", "true", "-f", "dshow", "-i", "dummy"]);
    Process::start_listening(&mut command, name, move |piece| drop(sender.send(message_of(piece).to_string())))?.wait();
    let cameras = cameras_in_listing(lines.into_iter());
    let absent = || Error::invalid(name, format!("no such camera: there are {}", cameras.len()));
    cameras.get(number as usize).cloned().ok_or_else(absent)
}

/// The unique "alternative" name of each camera. Before ffmpeg 5, headings and not tags told them from microphones.
fn cameras_in_listing(lines: impl Iterator<Item = String>) -> Vec<String> {
    let (mut cameras, mut is_camera) = (Vec::new(), false);
    for line in lines {
        let after_name = line.rsplit('"').next().unwrap_or_default();
        if let Some(name) = line.trim().strip_prefix("Alternative name ") {
            cameras.extend(is_camera.then(|| name.trim_matches('"').to_string()));
        } else if !after_name.trim().is_empty() {
            is_camera = after_name.contains("(video") || after_name.starts_with("DirectShow video");
        }
    }
    cameras
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cameras_are_told_from_microphones_in_both_kinds_of_listing() {
        let old = "DirectShow video devices (some may be both video and audio devices)\n \"Cam\"\n  \
                   Alternative name \"@a\"\nDirectShow audio devices\n \"Mic\"\n  Alternative name \"@b\"";
        let new = "\"Mic (video)\" (audio)\n  Alternative name \"@b\"\n\"Cam\" (video)\n  Alternative name \"@a\"";
        for listing in [old, new] {
            assert_eq!(cameras_in_listing(listing.lines().map(String::from)), ["@a"]);
        }
    }
}
