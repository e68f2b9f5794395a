//! `kestrel bench`: each system's cases are in a file of its own.

mod detection;
mod faces;
mod features;
mod harness;
mod hog;
mod media;
mod network;
mod objects;
mod pixels;
mod registration;
mod tracking;
mod training;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use kestrel_cv::Device;
use kestrel_cv::geometry::Size;
use kestrel_cv::gpu::Backend;
use kestrel_media::Want;

use self::harness::{Bench, Photo};
use crate::flags::parse_size;
use crate::session::{Session, usage};

#[derive(clap::Args)]
pub struct Args {
    /// The systems to time [default: all]
    #[arg(value_name = "SYSTEM", ignore_case = true)]
    systems: Vec<System>,
    /// Time this picture in place of the built-in ones; may be repeated
    #[arg(long = "picture", value_name = "FILE")]
    pictures: Vec<PathBuf>,
    /// The size of a built-in picture; may be repeated
    #[arg(long = "size", value_name = "WxH", value_parser = parse_size, default_values = ["640x480", "1920x1080"])]
    sizes: Vec<Size>,
    /// Only the cases whose name contains this
    #[arg(long, default_value = "", hide_default_value = true, value_name = "TEXT")]
    only: String,
    /// How long to repeat each case
    #[arg(long, default_value_t = 0.5, value_name = "SECONDS")]
    seconds: f64,
}

#[derive(Clone, Copy, ValueEnum)]
enum System {
    Detection,
    Hog,
    Network,
    Pixels,
    Media,
    Features,
    Registration,
    Tracking,
    Objects,
    Faces,
    Training,
}

impl System {
    fn cases(self) -> fn(&Bench) -> Result<()> {
        match self {
            Self::Detection => detection::run,
            Self::Hog => hog::run,
            Self::Network => network::run,
            Self::Pixels => pixels::run,
            Self::Media => media::run,
            Self::Features => features::run,
            Self::Registration => registration::run,
            Self::Tracking => tracking::run,
            Self::Objects => objects::run,
            Self::Faces => faces::run,
            Self::Training => training::run,
        }
    }
}

pub fn run(args: Args, session: &Session) -> Result<()> {
    let duration = Duration::try_from_secs_f64(args.seconds).map_err(|_| usage("--seconds must be 0 or more"))?;
    let photos = if args.pictures.is_empty() {
        args.sizes.iter().map(|&size| Photo::built_in(size)).collect::<Result<Vec<_>>>()?
    } else {
        args.pictures
            .iter()
            .map(|path| Ok(Photo::new(path, session.read_picture(path, Want::Colour)?)))
            .collect::<Result<_>>()?
    };
    let devices = devices(session)?;
    for system in if args.systems.is_empty() { System::value_variants() } else { &args.systems } {
        let name = system.to_possible_value().unwrap_or_default();
        for device in &devices {
            let bench = Bench { session, system: name.get_name(), device, photos: &photos, only: &args.only, duration };
            session.carry_on(system.cases()(&bench))?;
        }
    }
    Ok(())
}

/// The devices asked for; for `auto`, the CPU and every GPU through every back end that reaches it.
fn devices(session: &Session) -> Result<Vec<Device>> {
    if !session.flags.device.trim().eq_ignore_ascii_case("auto") {
        return Ok(session.devices()?.to_vec());
    }
    let listed = [Backend::Cuda, Backend::OpenCl].into_iter().flat_map(|backend| backend.devices().unwrap_or_default());
    let gpus = listed
        .filter(|info| !info.is_cpu)
        .filter_map(|info| Device::open(&info.id()).map_err(|error| session.note(error)).ok());
    let devices = [Device::cpu()].into_iter().chain(gpus);
    Ok(devices.map(|device| if session.flags.timings { device.with_timers() } else { device }).collect())
}
