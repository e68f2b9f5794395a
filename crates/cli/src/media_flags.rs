//! Flags for how pictures and videos are read and written.

use std::path::PathBuf;

use kestrel_media::job::RunOptions;

#[derive(clap::Args)]
pub struct MediaFlags {
    /// Write video with this encoder of ffmpeg's, such as ffv1 or hevc_nvenc [default: libx264; libx265 for HDR]
    #[arg(long, global = true, value_name = "NAME")]
    encoder: Option<String>,
    /// The quality of lossy output, from 1 to 100 [default: 80 for video; a picture's own]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    quality: Option<u8>,
    /// Keep each input's credit, copyright, caption and date in what is written
    #[arg(long, global = true)]
    keep_metadata: bool,
    /// Trust the certificates in this PEM file too, when a stream comes over TLS
    #[arg(long, global = true, value_name = "FILE")]
    trust: Option<PathBuf>,
}

impl MediaFlags {
    pub fn apply(&self, options: &mut RunOptions) {
        options.picture.keep_metadata = self.keep_metadata;
        options.video.keep_metadata = self.keep_metadata;
        options.picture.quality = self.quality.map(f64::from);
        options.video.quality = self.quality;
        options.video.encoder.clone_from(&self.encoder);
        options.reading.trusted_certificates.clone_from(&self.trust);
    }
}
