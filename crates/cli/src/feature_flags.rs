//! The flags that say how keypoints are found and described.

use kestrel_cv::features::{DescriptorKind, DetectorKind, ExtractOptions, FindOptions, Upscale};

use crate::flags::choice;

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
