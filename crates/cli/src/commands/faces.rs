//! `kestrel faces`.

use anyhow::Result;

use crate::session::{Session, usage};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _session: &Session) -> Result<()> {
    Err(usage("`faces` is not part of this build"))
}
