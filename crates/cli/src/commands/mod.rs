//! The commands: a file each, with its `Args` and its `run`.

mod align;
mod bench;
mod completions;
mod detect;
mod devices;
mod evaluate;
mod faces;
mod keypoints;
mod matching;
mod mosaic;
mod objects;
mod overlay;
mod redact;
mod stabilize;
mod track;
mod train;

use crate::session::Session;

#[derive(clap::Subcommand)]
#[allow(clippy::large_enum_variant)]
pub enum Command {
    /// Find faces, or whatever a detector was trained for
    Detect(detect::Args),
    /// Hide the faces in pictures and video
    Redact(redact::Args),
    /// Train a cascade or a HOG model, from labelled photos or from crops
    Train(train::Args),
    /// Measure a detector's precision and recall on labelled pictures
    Evaluate(evaluate::Args),
    /// Find and describe keypoints
    Keypoints(keypoints::Args),
    /// Find a pictured object in scenes
    Match(matching::Args),
    /// Follow objects through a video, and find them again
    Track(track::Args),
    /// Register two pictures, or each frame of a video to the next
    Align(align::Args),
    /// Remove the shake from a video
    Stabilize(stabilize::Args),
    /// Compose a video or overlapping photos into one picture
    Mosaic(mosaic::Args),
    /// Pin a picture to a flat patch of a video, or hide the patch
    Overlay(overlay::Args),
    /// Learn objects by their colours and textures, and find or name them
    Objects(objects::Args),
    /// Enrol people, and name their faces
    Faces(faces::Args),
    /// List the usable devices, and why any back end is not usable
    Devices(devices::Args),
    /// Time each system on each device of this machine
    Bench(bench::Args),
    /// Print a script that lets a shell complete kestrel's commands and flags
    Completions(completions::Args),
}

impl Command {
    pub fn run(self, session: &Session) -> anyhow::Result<()> {
        match self {
            Self::Detect(args) => detect::run(args, session),
            Self::Redact(args) => redact::run(args, session),
            Self::Train(args) => train::run(args, session),
            Self::Evaluate(args) => evaluate::run(args, session),
            Self::Keypoints(args) => keypoints::run(args, session),
            Self::Match(args) => matching::run(args, session),
            Self::Track(args) => track::run(args, session),
            Self::Align(args) => align::run(args, session),
            Self::Stabilize(args) => stabilize::run(args, session),
            Self::Mosaic(args) => mosaic::run(args, session),
            Self::Overlay(args) => overlay::run(args, session),
            Self::Objects(args) => objects::run(args, session),
            Self::Faces(args) => faces::run(args, session),
            Self::Devices(args) => devices::run(args, session),
            Self::Bench(args) => bench::run(args, session),
            Self::Completions(args) => completions::run(args, session),
        }
    }
}
