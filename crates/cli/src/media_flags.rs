//! Flags for how pictures and videos are read and written.

use kestrel_media::job::RunOptions;

#[derive(clap::Args)]
pub struct MediaFlags {
    /// Keep each input's credit, copyright, caption and date in what is written
    #[arg(long, global = true)]
    keep_metadata: bool,
}

impl MediaFlags {
    pub fn apply(&self, options: &mut RunOptions) {
        options.picture.keep_metadata = self.keep_metadata;
        options.video.keep_metadata = self.keep_metadata;
    }
}
