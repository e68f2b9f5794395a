//! The flags that all registration commands share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kestrel_cv::pixels::Image;
use kestrel_cv::registration::{AlignOptions, Motion, Response};
use kestrel_media::Want;

use crate::flags::choice;
use crate::session::Session;

#[derive(clap::Args)]
pub struct AlignFlags {
    /// The family of maps to search
    #[arg(long, default_value_t = AlignOptions::default().motion, value_parser = choice::<Motion>(), ignore_case = true)]
    motion: Motion,
    /// Compare light and not pixel values: srgb, a gamma, or a file of the light at each of the 256 values
    #[arg(long, value_name = "CURVE")]
    response: Option<PathBuf>,
    /// The least quality that counts as aligned, above 0 and at most 1
    #[arg(long, value_name = "Q", default_value_t = AlignOptions::default().min_quality)]
    min_quality: f64,
    /// Do not estimate a gain and an offset
    #[arg(long)]
    fixed_exposure: bool,
    /// Give pixels that disagree their full weight
    #[arg(long)]
    no_robust: bool,
    /// Do not look further when the direct search fails, which saves time but misses large motions
    #[arg(long)]
    no_reach: bool,
}

#[derive(clap::Args)]
pub struct MaskFlag {
    /// Use only those pixels where this picture is not black
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,
}

impl AlignFlags {
    pub fn resolve(&self, session: &Session) -> Result<AlignOptions> {
        let mut options = AlignOptions::default();
        options.motion = self.motion;
        if let Some(curve) = &self.response {
            options.response = response(curve, session)?;
        }
        options.exposure = !self.fixed_exposure;
        options.robust = !self.no_robust;
        options.reach = !self.no_reach;
        options.min_quality = self.min_quality;
        options.seed = session.flags.seed.unwrap_or(options.seed);
        Ok(options)
    }
}

fn response(curve: &Path, session: &Session) -> Result<Response> {
    let name = curve.to_string_lossy();
    if name.eq_ignore_ascii_case("srgb") {
        return Ok(Response::Srgb);
    }
    if let Ok(gamma) = name.parse() {
        return Ok(Response::Gamma(gamma));
    }
    curve
        .metadata()
        .with_context(|| format!("{name}: a response is srgb, a gamma or a file, and this cannot be read"))?;
    session.protect(curve);
    Ok(Response::load_table(curve)?)
}

impl MaskFlag {
    /// Reads the mask, if there is one, and gives it to `set`.
    pub fn apply(&self, session: &Session, set: impl FnOnce(&Image) -> kestrel_cv::Result<()>) -> Result<()> {
        let Some(path) = &self.mask else { return Ok(()) };
        set(&session.read_picture(path, Want::Grey)?.into_grey()).with_context(|| path.display().to_string())
    }
}
