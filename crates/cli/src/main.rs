//! The `kestrel` command.

fn main() -> std::process::ExitCode {
    kestrel_cli::run(std::env::args_os()).into()
}
