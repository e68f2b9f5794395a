//! `kestrel keypoints`.

use std::path::PathBuf;

use anyhow::Result;
use kestrel_cv::Device;
use kestrel_cv::features::{Descriptors, ExtractOptions, Extractor, Features, Keypoint};
use kestrel_cv::pixels::Image;
use kestrel_media::{Canvas, Colour, Picture, Want};
use serde::{Serialize, Serializer};

use crate::drivers::{Job, each_picture};
use crate::feature_flags::FeatureFlags;
use crate::record::Record;
use crate::session::Session;

#[derive(clap::Args)]
pub struct Args {
    /// Pictures, folders, videos, stream URLs, camera:N, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Write the picture or video with its keypoints drawn; a folder, if there are several
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    features: FeatureFlags,
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    let job = Keypoints(args.features.applied_to(ExtractOptions::default()));
    each_picture(session, &args.inputs, args.output.as_deref(), &job)
}

struct Keypoints(ExtractOptions);

impl Job for Keypoints {
    type Worker = Extractor;
    type Found = Features;

    fn worker(&self, device: &Device) -> Result<Extractor> {
        Ok(Extractor::new(self.0.clone(), device)?)
    }

    fn takes_pixels_on_gpu(&self) -> bool {
        true
    }

    fn work(&self, extractor: &mut Extractor, picture: &Picture, record: &mut Record) -> Result<Features> {
        let features = extractor.extract(picture.input(Want::Grey))?;
        let Features { size, keypoints, descriptors, dropped, .. } = &features;
        record.field("width", size.width).field("height", size.height).timings(extractor.timings());
        record.field("keypoints", List(keypoints, descriptors)).field("dropped", List(dropped, &Descriptors::None));
        record.row(&[("keypoints", &keypoints.len()), ("dropped at border", &dropped.len())]);
        Ok(features)
    }

    fn draw(&self, features: &Features, image: &mut Image) -> Result<()> {
        let mut canvas = Canvas::new(image);
        canvas.line_width /= 2.0;
        features.dropped.iter().for_each(|keypoint| canvas.keypoint(keypoint, Colour::GREY));
        for keypoint in features.keypoints.iter().rev() {
            let colour = match keypoint.laplacian {
                1 => Colour::BLUE,
                -1 => Colour::YELLOW,
                _ => Colour::GREEN,
            };
            canvas.keypoint(keypoint, colour);
        }
        Ok(())
    }
}

/// Keypoints with their descriptors, which are turned into text only if JSON is printed.
struct List<'a>(&'a [Keypoint], &'a Descriptors);

#[derive(Serialize)]
struct KeypointField<'a> {
    x: f32,
    y: f32,
    size: f32,
    angle: f32,
    response: f32,
    octave: i32,
    laplacian: i32,
    descriptor: Option<DescriptorField<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum DescriptorField<'a> {
    Hex(String),
    Numbers(&'a [f32]),
    Bytes(&'a [u8]),
}

impl Serialize for List<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().enumerate().map(|(index, keypoint)| {
            let descriptor = match self.1 {
                Descriptors::Freak(rows) => Some(DescriptorField::Hex(hex::encode(rows[index]))),
                Descriptors::Surf(rows) => Some(DescriptorField::Numbers(&rows[index])),
                Descriptors::Sift(rows) => Some(DescriptorField::Bytes(&rows[index])),
                _ => None,
            };
            let Keypoint { x, y, size, angle, response, octave, laplacian, .. } = *keypoint;
            KeypointField { x, y, size, angle, response, octave, laplacian, descriptor }
        }))
    }
}
