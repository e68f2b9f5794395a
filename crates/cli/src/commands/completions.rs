//! `kestrel completions`.

use anyhow::Result;
use clap::CommandFactory;

use crate::session::Session;

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will read the script
    shell: clap_complete::Shell,
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "kestrel", &mut script);
    session.print(&script)
}
