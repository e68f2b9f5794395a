//! The `kestrel` command: flags in, records out.
//!
//! Each command is a file in `commands`. What they share is here: the `Session` (global flags, results, messages and
//! the exit status) and the drivers, which hand commands to the pipeline of `kestrel_media::job`.

mod commands;
mod detector_flags;
mod drivers;
mod feature_flags;
mod findings;
mod flags;
mod media_flags;
mod outputs;
mod progress;
mod record;
mod session;

use std::ffi::OsString;

use clap::Parser;

use session::Session;

const STACK_BYTES: usize = 8 << 20;

/// Computer vision at GPU speed, with the same answer on every device
#[derive(Parser)]
#[command(name = "kestrel", bin_name = "kestrel", version)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    #[command(flatten)]
    flags: flags::GlobalFlags,
}

/// Runs the command line `args`, whose first item is the program's name, and returns the exit status.
///
/// The process should have no other work: this takes over its signals, `rayon`'s global pool and the allocator's settings.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let Cli { command, flags } = match Cli::try_parse_from(args) {
        Ok(cli) => cli,
        Err(error) => {
            error.print().ok();
            return error.exit_code() as u8;
        }
    };
    keep_freed_memory();
    // The work has its own pools of `--threads` threads. The threads that feed a GPU are in none of them, and would
    // otherwise start a global pool with a thread for each core.
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global().ok();
    let session = Session::new(flags);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(session.flags.threads.unwrap_or(0)).stack_size(STACK_BYTES);
    // A window has to belong to the main thread on macOS.
    let pool = if session.flags.show { pool.use_current_thread() } else { pool };
    let result = pool.build().map_err(Into::into).and_then(|pool| pool.install(|| command.run(&session)));
    session.conclude(result)
}

/// glibc would hand the memory of each picture back to the system, and fetching it again costs more than filling it.
fn keep_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: these calls only set two numbers.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 64 << 20);
    }
}
