//! The `kestrel` command.

fn main() -> std::process::ExitCode {
    // The work has pools of `--threads` threads. Threads that feed a GPU would otherwise wake a further one, as large.
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global().ok();
    kestrel_cli::run(std::env::args_os()).into()
}
