//! `kestrel devices`.

use anyhow::Result;
use kestrel_cv::gpu::{Backend, Gpu};

use crate::record::counted;
use crate::session::Session;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, session: &Session) -> Result<()> {
    let threads = rayon::current_num_threads();
    let name = format!("CPU ({}), {}", std::env::consts::ARCH, counted(threads, "thread", "threads"));
    let mut record = session.bare_record();
    record.field("id", "cpu").field("name", &name).field("threads", threads);
    record.row(&[("device", &"cpu      "), ("name", &name)]);
    session.emit(record)?;

    for backend in [Backend::Cuda, Backend::OpenCl] {
        let listed = backend.devices().inspect_err(|reason| session.note(format_args!("{}: {reason}", backend.id())));
        for info in listed.unwrap_or_default() {
            if let Err(reason) = Gpu::open(backend, info.index) {
                session.note(format_args!("{}: {reason}", info.id()));
                continue;
            }
            let remark = match (info.is_cpu, info.is_exact) {
                (true, _) => " (a CPU, so `auto` and `all` pass over it)",
                (_, false) => " (it rounds in its own way, so `auto` and `all` pass over it)",
                _ => "",
            };
            let about = format!("{}, {:.1} GiB{remark}", info.name, info.memory as f64 / f64::from(1 << 30));
            let mut record = session.bare_record();
            record
                .field("id", info.id())
                .field("name", &info.name)
                .field("memory", info.memory)
                .field("is_cpu", info.is_cpu);
            record.row(&[("device", &info.id()), ("name", &about)]);
            session.emit(record)?;
        }
    }
    Ok(())
}
