//! Where work runs, and how `auto` chooses.

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use kestrel_gpu::{Backend, Gpu};

use crate::error::ensure;
use crate::{Error, Result};

/// Starting a GPU takes about as long as one CPU thread needs to detect faces in this many pixels.
const START_UP_PIXELS: u64 = 12_000_000;
const BACKENDS: [Backend; 2] = [Backend::Cuda, Backend::OpenCl];

/// Where work runs: the CPU, one GPU, or whichever pays. Cheap to clone.
#[derive(Clone)]
pub struct Device {
    kind: Kind,
    stop: Option<Arc<AtomicBool>>,
}

#[derive(Clone)]
enum Kind {
    Cpu,
    Gpu(Gpu),
    Auto { tally: Arc<Tally>, timed: bool },
}

#[derive(Default)]
struct Tally {
    work_done: AtomicU64,
    calls_expected: AtomicU64,
    choice: OnceLock<Choice>,
    /// Why the chosen GPU was left for the CPU.
    given_up: OnceLock<String>,
}

struct Choice {
    gpu: Option<Gpu>,
    advice: Option<String>,
}

impl Device {
    /// The CPU, with vectors and the current `rayon` pool.
    pub fn cpu() -> Self {
        Self { kind: Kind::Cpu, stop: None }
    }

    /// Starts on the CPU without loading any GPU library, and moves to the best GPU once the work done or
    /// [expected](Self::expect) outweighs its start-up. Work is counted in pixels, not seconds, so runs repeat.
    pub fn auto() -> Self {
        Self { kind: Kind::Auto { tally: Arc::default(), timed: false }, stop: None }
    }

    /// Opens `auto`, `cpu`, `cuda`, `cuda:N`, `opencl` or `opencl:N`. An absent device is an error.
    pub fn open(id: &str) -> Result<Self> {
        let unknown =
            || Error::InvalidOption(format!("unknown device `{id}`: use auto, cpu, cuda, cuda:N, opencl or opencl:N"));
        match id.trim().to_ascii_lowercase().as_str() {
            "auto" => Ok(Self::auto()),
            "cpu" => Ok(Self::cpu()),
            id => {
                let (name, index) = id.split_once(':').unwrap_or((id, "0"));
                let backend = BACKENDS.into_iter().find(|backend| backend.id() == name).ok_or_else(unknown)?;
                Ok(Gpu::open(backend, index.parse().map_err(|_| unknown())?)?.into())
            }
        }
    }

    /// Opens one device, a comma list of devices, or `all`: each GPU through its best back end, then the CPU.
    pub fn open_list(ids: &str) -> Result<Vec<Self>> {
        if ids.trim().eq_ignore_ascii_case("all") {
            return Ok(real_gpus(&mut None).into_iter().map(Self::from).chain([Self::cpu()]).collect());
        }
        let devices = ids.split(',').map(Self::open).collect::<Result<Vec<_>>>()?;
        Self::check_list(&devices)?;
        Ok(devices)
    }

    /// Fails unless `devices` can share one job.
    pub(crate) fn check_list(devices: &[Self]) -> Result<()> {
        ensure!(!devices.is_empty(), InvalidOption, "at least one device is needed");
        let has_auto = devices.iter().any(|device| matches!(device.kind, Kind::Auto { .. }));
        ensure!(devices.len() == 1 || !has_auto, InvalidOption, "the device `auto` cannot be part of a list");
        Ok(())
    }

    /// The same device, with GPU timers on, which fill in [`Timings`](crate::Timings) and cost a little time.
    pub fn with_timers(self) -> Self {
        let kind = match self.kind {
            Kind::Cpu => Kind::Cpu,
            Kind::Gpu(gpu) => Kind::Gpu(gpu.with_timers()),
            Kind::Auto { tally, .. } => Kind::Auto { tally, timed: true },
        };
        Self { kind, ..self }
    }

    /// The same device, whose workers give up with [`Error::Cancelled`] soon after `stop` is set, and for as long as
    /// it stays set. They remain usable.
    pub fn with_stop(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// This device's stop flag on `gpu`, or else on the CPU.
    pub(super) fn settled_on(&self, gpu: Option<&Gpu>) -> Self {
        Self { kind: gpu.cloned().map_or(Kind::Cpu, Kind::Gpu), stop: self.stop.clone() }
    }

    /// Long work calls this between its steps.
    pub(crate) fn check_stop(&self) -> Result<()> {
        if self.stop.as_ref().is_some_and(|stop| stop.load(Relaxed)) { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Tells `auto` that this many pictures or frames are coming, so that a long job starts on the GPU.
    pub fn expect(&self, pictures: u64) {
        if let Kind::Auto { tally, .. } = &self.kind {
            tally.calls_expected.store(pictures, Relaxed);
        }
    }

    pub(crate) fn expect_at_least(&self, pictures: u64) {
        if let Kind::Auto { tally, .. } = &self.kind {
            tally.calls_expected.fetch_max(pictures, Relaxed);
        }
    }

    /// The GPU that work goes to now, if any.
    pub fn gpu(&self) -> Option<Gpu> {
        match &self.kind {
            Kind::Cpu => None,
            Kind::Gpu(gpu) => Some(gpu.clone()),
            Kind::Auto { tally, .. } if tally.given_up.get().is_some() => None,
            Kind::Auto { tally, timed } => {
                tally.choice.get()?.gpu.clone().map(|gpu| if *timed { gpu.with_timers() } else { gpu })
            }
        }
    }

    /// The id of the device that work goes to now, such as `cpu` or `cuda:0`.
    pub fn id(&self) -> String {
        self.gpu().map_or_else(|| "cpu".into(), |gpu| gpu.info().id())
    }

    /// Sends all later work of `auto` to the CPU, because of `fault`. Returns false for a device that was named.
    pub(super) fn give_up_gpu(&self, fault: &kestrel_gpu::Error) -> bool {
        let Kind::Auto { tally, .. } = &self.kind else { return false };
        let gpu = self.id();
        tally
            .given_up
            .get_or_init(|| format!("{gpu} cannot run Kestrel's kernels, so the work stays on the CPU: {fault}"));
        true
    }

    /// `auto`, once it has chosen `gpu`.
    #[cfg(test)]
    pub(crate) fn auto_on(gpu: Gpu) -> Self {
        let tally = Tally { choice: Choice { gpu: Some(gpu), advice: None }.into(), ..Tally::default() };
        Self { kind: Kind::Auto { tally: tally.into(), timed: false }, stop: None }
    }

    /// What a user should be told: why `auto` left a GPU or passed over an NVIDIA card, or that a GPU opened by name
    /// may give other results than the CPU.
    pub fn advice(&self) -> Option<&str> {
        match &self.kind {
            Kind::Auto { tally, .. } => {
                tally.given_up.get().or(tally.choice.get()?.advice.as_ref()).map(String::as_str)
            }
            Kind::Gpu(gpu) if !gpu.info().is_exact => Some(
                "this OpenCL driver does not promise correctly rounded division, so results may differ from the CPU's",
            ),
            Kind::Gpu(_) | Kind::Cpu => None,
        }
    }

    /// The GPU for a call that costs as much as detecting faces in `work` pixels, or `None` for the CPU.
    pub(super) fn gpu_for(&self, work: u64) -> Option<Gpu> {
        if let Kind::Auto { tally, .. } = &self.kind
            && tally.choice.get().is_none()
            && tally.add(work) >= START_UP_PIXELS * rayon::current_num_threads().min(8) as u64
        {
            tally.choice.get_or_init(|| {
                let mut advice = None;
                Choice { gpu: first_real_gpu(&mut advice), advice }
            });
        }
        self.gpu()
    }
}

impl Tally {
    /// Counts one call, and returns the work done plus the work known to be coming.
    fn add(&self, work: u64) -> u64 {
        let done = self.work_done.fetch_add(work, Relaxed).saturating_add(work);
        let expected = self.calls_expected.fetch_update(Relaxed, Relaxed, |calls| calls.checked_sub(1));
        done.saturating_add(work.saturating_mul(expected.map_or(0, |calls| calls - 1)))
    }
}

/// Opens the devices of `backend` that are not CPUs and that give the CPU's results, one at a time.
fn open_each(backend: Backend, skip_nvidia: bool, advice: &mut Option<String>) -> impl Iterator<Item = Gpu> {
    let devices = backend.devices().unwrap_or_default().into_iter().filter(|info| !info.is_cpu && info.is_exact);
    devices.filter(move |info| !(skip_nvidia && info.is_nvidia)).filter_map(move |info| {
        let gpu = Gpu::open(backend, info.index);
        if let Err(error @ kestrel_gpu::Error::NoNvrtc(_)) = &gpu {
            *advice = Some(error.to_string());
        }
        gpu.ok()
    })
}

fn first_real_gpu(advice: &mut Option<String>) -> Option<Gpu> {
    BACKENDS.into_iter().find_map(|backend| open_each(backend, false, advice).next())
}

fn real_gpus(advice: &mut Option<String>) -> Vec<Gpu> {
    let mut gpus: Vec<_> = open_each(Backend::Cuda, false, advice).collect();
    gpus.extend(open_each(Backend::OpenCl, !gpus.is_empty(), advice));
    gpus
}

impl From<Gpu> for Device {
    fn from(gpu: Gpu) -> Self {
        Self { kind: Kind::Gpu(gpu), stop: None }
    }
}

impl Default for Device {
    fn default() -> Self {
        Self::auto()
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            Kind::Auto { .. } => write!(f, "auto ({})", self.id()),
            Kind::Gpu(_) | Kind::Cpu => f.write_str(&self.id()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn has_chosen(device: &Device) -> bool {
        matches!(&device.kind, Kind::Auto { tally, .. } if tally.choice.get().is_some())
    }

    #[test]
    fn auto_looks_for_a_gpu_only_when_the_work_pays_for_it() {
        let (by_doing, by_expecting) = (Device::auto(), Device::auto());
        by_doing.gpu_for(640 * 480);
        assert!(!has_chosen(&by_doing));
        (0..1000).for_each(|_| drop(by_doing.gpu_for(640 * 480)));
        assert!(has_chosen(&by_doing));

        by_expecting.expect(1000);
        assert!(by_expecting.gpu_for(640 * 480).is_none_or(|gpu| !gpu.info().is_cpu));
        assert!(has_chosen(&by_expecting));
    }

    #[test]
    fn wrong_and_absent_devices_are_errors() {
        for id in ["", "gpu", "cuda:x", "cpu:1", "cpu,auto", "cpu,"] {
            assert!(matches!(Device::open_list(id), Err(Error::InvalidOption(_))), "{id}");
        }
        assert!(matches!(Device::open("opencl:99"), Err(Error::Gpu(_))));
        assert_eq!(Device::open_list("all").unwrap().last().unwrap().id(), "cpu");
    }
}
