//! `kestrel keypoints`.

use std::path::PathBuf;

use anyhow::Result;
use kestrel_cv::Device;
use kestrel_cv::features::{
    DescriptorKind, Descriptors, DetectorKind, ExtractOptions, Extractor, Features, FindOptions, Keypoint, Upscale,
};
use kestrel_cv::pixels::Image;
use kestrel_media::{Canvas, Colour, Picture, Want};
use serde::{Serialize, Serializer};

use crate::drivers::{Job, each_picture};
use crate::flags::choice;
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

/// The flags that `keypoints` and `match` share.
#[derive(clap::Args)]
pub struct FeatureFlags {
    /// How keypoints are found
    #[arg(long, default_value_t = ExtractOptions::default().detector)]
    #[arg(value_parser = choice::<DetectorKind>(), ignore_case = true)]
    detector: DetectorKind,
    /// How keypoints are described [default: freak; sift for the detector sift]
    #[arg(long, value_parser = choice::<DescriptorKind>(), ignore_case = true)]
    descriptor: Option<DescriptorKind>,
    #[arg(help = format!(
        "The least response of a keypoint [default: {} for surf, {} for corners, {} for sift; a tenth of that for `match`]",
        DetectorKind::Surf.default_threshold(),
        DetectorKind::Corners.default_threshold(),
        DetectorKind::Sift.default_threshold()
    ))]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    threshold: Option<f32>,
    /// Doublings of size to search, from 1 to 7; SIFT searches all
    #[arg(long, default_value_t = ExtractOptions::default().octaves, value_name = "N", allow_negative_numbers = true)]
    octaves: u32,
    /// Sizes to search in each octave, from 1 to 8
    #[arg(long, default_value_t = ExtractOptions::default().layers, value_name = "N", allow_negative_numbers = true)]
    layers: u32,
    #[arg(help = format!(
        "Keep only this many, the strongest [default: all; {} for `match`, or {} with --all]",
        FindOptions::default().features.max_keypoints.unwrap_or_default(),
        FindOptions::for_all_copies().features.max_keypoints.unwrap_or_default()
    ))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_keypoints: Option<usize>,
    /// Measure no angles: faster, for views that do not turn
    #[arg(long)]
    upright: bool,
    #[arg(help = format!(
        "The radius of FREAK's pattern around a keypoint of size 7 [default: {}, as in OpenCV; {} for `match`]",
        ExtractOptions::default().pattern_scale,
        FindOptions::default().features.pattern_scale
    ))]
    #[arg(long, value_name = "PIXELS", allow_negative_numbers = true)]
    pattern_scale: Option<f32>,
    /// Drop keypoints whose FREAK pattern crosses the border, or keep them [default: drop; keep for `match`]
    #[arg(long, value_name = "drop|keep", hide_possible_values = true, ignore_case = true)]
    border: Option<Border>,
    /// SIFT drops a blob that curves this many times more one way than the other
    #[arg(long, default_value_t = ExtractOptions::default().edge_ratio, value_name = "R", allow_negative_numbers = true)]
    edge_ratio: f32,
    /// The blur of the first layer of SIFT's octaves
    #[arg(long, default_value_t = ExtractOptions::default().sigma, value_name = "S", allow_negative_numbers = true)]
    sigma: f32,
    /// How SIFT doubles the picture: shifted is OpenCV's default, and none is faster but misses the smallest blobs
    #[arg(long, default_value_t = ExtractOptions::default().upscale)]
    #[arg(value_parser = choice::<Upscale>(), ignore_case = true)]
    upscale: Upscale,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Border {
    Drop,
    Keep,
}

impl FeatureFlags {
    /// `options`, changed as far as the flags say.
    pub fn applied_to(&self, options: ExtractOptions) -> ExtractOptions {
        let mut options = options.with_detector(self.detector);
        options.descriptor = self.descriptor.unwrap_or(options.descriptor);
        options.edge_ratio = self.edge_ratio;
        options.sigma = self.sigma;
        options.upscale = self.upscale;
        options.threshold = self.threshold;
        options.octaves = self.octaves;
        options.layers = self.layers;
        options.max_keypoints = self.max_keypoints.or(options.max_keypoints);
        options.upright = self.upright;
        options.pattern_scale = self.pattern_scale.unwrap_or(options.pattern_scale);
        options.keep_border = self.border.map_or(options.keep_border, |border| border == Border::Keep);
        options
    }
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
