//! Finds and calls NVRTC, NVIDIA's run-time compiler.
//!
//! It compiles to a cubin, not to PTX, which a driver older than the compiler would reject.

use std::ffi::{CString, c_char, c_int, c_void};
use std::path::{Path, PathBuf};
use std::ptr::{null, null_mut};
use std::sync::{Mutex, PoisonError};

use libloading::Library;

use crate::cache::{Cache, Key};
use crate::{Error, Result};

/// Contraction off and IEEE division and square root: the same bits as the CPU.
const OPTIONS: [&str; 4] = ["--fmad=false", "--prec-div=true", "--prec-sqrt=true", "--ftz=false"];
/// A source of more bytes is worth optimising on several threads.
const LONG_SOURCE: usize = 64 << 10;
/// Newest first. Each major version needs a driver at least as new.
const MAJOR_VERSIONS: [u32; 3] = [13, 12, 11];

static EXTRA_FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static LOADED: Mutex<Vec<&'static Nvrtc>> = Mutex::new(Vec::new());

/// Adds a place to look for NVRTC: the library's own folder, or a `site-packages` that has NVIDIA's wheel.
pub fn add_nvrtc_folder(folder: impl Into<PathBuf>) {
    EXTRA_FOLDERS.lock().unwrap_or_else(PoisonError::into_inner).push(folder.into());
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let mut paths: Vec<_> = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths.into_iter().rev()
}

fn name_starts_with(path: &Path, prefix: &str) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix))
}

/// Folders that may hold the library: the program's own, toolkits' and those of Python environments.
fn folders() -> Vec<PathBuf> {
    let variable = |name| std::env::var_os(name).map(PathBuf::from);
    let mut roots = EXTRA_FOLDERS.lock().unwrap_or_else(PoisonError::into_inner).clone();
    roots.extend(["CUDA_HOME", "CUDA_PATH"].into_iter().filter_map(variable));
    roots.extend(entries(Path::new("/usr/local")).filter(|path| name_starts_with(path, "cuda")));
    roots.push("/opt/cuda".into());
    let environments = ["VIRTUAL_ENV", "CONDA_PREFIX"].into_iter().filter_map(variable);
    for prefix in environments.chain(dirs::home_dir().map(|home| home.join(".local"))).chain(["/usr/local".into()]) {
        for python in entries(&prefix.join("lib")).filter(|path| name_starts_with(path, "python3")) {
            roots.extend([python.join("site-packages"), python.join("dist-packages")]);
        }
        roots.extend([prefix.join("Lib/site-packages"), prefix]);
    }
    let packages = roots.iter().flat_map(|root| ["", "nvidia/cu13", "nvidia/cuda_nvrtc"].map(|part| root.join(part)));
    packages
        .flat_map(|package| ["", "lib", "lib64", "bin", "bin/x64", "bin/x86_64"].map(|part| package.join(part)))
        .collect()
}

/// Libraries to try, best first. A bare name asks the system's loader.
fn candidates(newest_major: u32) -> Vec<PathBuf> {
    let setting = std::env::var_os("KESTREL_NVRTC").filter(|setting| !setting.is_empty()).map(PathBuf::from);
    let (folders, ask_loader) = match setting {
        Some(folder) if folder.is_dir() => (vec![folder], false),
        Some(file) => return vec![file],
        None => (folders(), true),
    };
    let mut paths = Vec::new();
    for major in MAJOR_VERSIONS.into_iter().filter(|&major| major <= newest_major) {
        let name = match (cfg!(windows), major) {
            (true, 11) => "nvrtc64_112_0.dll".into(),
            (true, _) => format!("nvrtc64_{major}0_0.dll"),
            (false, 11) => "libnvrtc.so.11.2".into(),
            (false, _) => format!("libnvrtc.so.{major}"),
        };
        paths.extend(folders.iter().map(|folder| folder.join(&name)).filter(|path| path.is_file()));
        paths.extend(ask_loader.then(|| name.into()));
    }
    paths
}

type Program = *mut c_void;
type Size = unsafe extern "C" fn(Program, *mut usize) -> c_int;
type Fetch = unsafe extern "C" fn(Program, *mut u8) -> c_int;
type Strings = *const *const c_char;

pub(crate) struct Nvrtc {
    version: (c_int, c_int),
    architectures: Vec<c_int>,
    create: unsafe extern "C" fn(*mut Program, *const c_char, *const c_char, c_int, Strings, Strings) -> c_int,
    compile: unsafe extern "C" fn(Program, c_int, Strings) -> c_int,
    destroy: unsafe extern "C" fn(*mut Program) -> c_int,
    log: (Size, Fetch),
    cubin: (Size, Fetch),
    _libraries: (Library, Option<Library>),
}

impl Nvrtc {
    /// A compiler for `architecture` whose output a driver of `driver_major` can load.
    pub fn find(driver_major: u32, architecture: u32) -> Result<&'static Self> {
        let fits = |nvrtc: &Self| {
            nvrtc.version.0 as u32 <= driver_major && nvrtc.architectures.contains(&(architecture as c_int))
        };
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(nvrtc) = loaded.iter().find(|nvrtc| fits(nvrtc)) {
            return Ok(nvrtc);
        }
        let mut problem = "the NVRTC library was not found".to_string();
        for path in candidates(driver_major) {
            match Self::load(&path) {
                Ok(nvrtc) if fits(&nvrtc) => {
                    let nvrtc = Box::leak(Box::new(nvrtc));
                    loaded.push(nvrtc);
                    return Ok(nvrtc);
                }
                Ok(Self { version: (major, minor), .. }) => {
                    problem = format!(
                        "NVRTC {major}.{minor} does not suit this card (sm_{architecture}) and driver (CUDA {driver_major})"
                    );
                }
                Err(error) if path.is_absolute() => problem = format!("{} did not load: {error}", path.display()),
                Err(_) => {}
            }
        }
        Err(Error::NoNvrtc(problem))
    }

    fn load(path: &Path) -> std::result::Result<Self, libloading::Error> {
        // SAFETY: the library is NVIDIA's or the user's choice, and the signatures are those of nvrtc.h.
        unsafe {
            // NVRTC opens its built-ins by bare name, which fails off the loader's path unless they are in memory.
            let builtins = path.parent().into_iter().flat_map(entries);
            let builtins = builtins
                .filter(|path| {
                    name_starts_with(path, "libnvrtc-builtins.so") || name_starts_with(path, "nvrtc-builtins")
                })
                .find_map(|path| Library::new(&path).ok());
            let library = Library::new(path)?;
            type Numbers = unsafe extern "C" fn(*mut c_int) -> c_int;
            let (mut version, mut count) = ((0, 0), 0);
            library.get::<unsafe extern "C" fn(*mut c_int, *mut c_int) -> c_int>("nvrtcVersion")?(
                &mut version.0,
                &mut version.1,
            );
            library.get::<Numbers>("nvrtcGetNumSupportedArchs")?(&mut count);
            let mut architectures = vec![0; count as usize];
            library.get::<Numbers>("nvrtcGetSupportedArchs")?(architectures.as_mut_ptr());
            Ok(Self {
                version,
                architectures,
                create: *library.get("nvrtcCreateProgram")?,
                compile: *library.get("nvrtcCompileProgram")?,
                destroy: *library.get("nvrtcDestroyProgram")?,
                log: (*library.get("nvrtcGetProgramLogSize")?, *library.get("nvrtcGetProgramLog")?),
                cubin: (*library.get("nvrtcGetCUBINSize")?, *library.get("nvrtcGetCUBIN")?),
                _libraries: (library, builtins),
            })
        }
    }

    pub fn identity(&self, architecture: u32) -> String {
        format!("nvrtc {:?} sm_{architecture} {OPTIONS:?}", self.version)
    }

    pub fn compile(&self, name: &str, source: &str, architecture: u32) -> Result<Vec<u8>> {
        let failure = |log: String| Error::Compile { program: name.into(), log };
        let text = |text: &str| CString::new(text).map_err(|error| failure(error.to_string()));
        let target = format!("--gpu-architecture=sm_{architecture}");
        let is_split = source.len() > LONG_SOURCE && self.version.0 >= 13;
        let split = is_split.then_some("--split-compile=8");
        let options = OPTIONS.into_iter().chain([&*target]).chain(split).map(text).collect::<Result<Vec<_>>>()?;
        let options: Vec<_> = options.iter().map(|option| option.as_ptr()).collect();
        let (file, source, mut program) = (text(name)?, text(source)?, null_mut());
        // SAFETY: the strings outlive the calls, and each output buffer has the size that NVRTC asked for.
        unsafe {
            let status = (self.create)(&mut program, source.as_ptr(), file.as_ptr(), 0, null(), null());
            if status != 0 {
                return Err(failure(format!("nvrtcCreateProgram gave error {status}")));
            }
            let fetch = |(size_of, fetch): (Size, Fetch)| {
                let mut size = 0;
                size_of(program, &mut size);
                let mut bytes = vec![0; size.max(1)];
                fetch(program, bytes.as_mut_ptr());
                bytes
            };
            let result = match (self.compile)(program, options.len() as c_int, options.as_ptr()) {
                0 => Ok(fetch(self.cubin)),
                _ => Err(failure(String::from_utf8_lossy(&fetch(self.log)).trim_end_matches('\0').into())),
            };
            (self.destroy)(&mut program);
            result
        }
    }
}

/// Compiles `source` for an H100 without needing one.
pub(crate) fn check(name: &str, source: &str) -> Result<()> {
    const ARCHITECTURE: u32 = 90;
    let (nvrtc, cache) = (Nvrtc::find(u32::MAX, ARCHITECTURE)?, Cache::from_environment());
    let key = Key::new(&nvrtc.identity(ARCHITECTURE), source);
    if cache.as_ref().and_then(|cache| cache.read(key)).is_none() {
        let cubin = nvrtc.compile(name, source, ARCHITECTURE)?;
        cache.inspect(|cache| cache.write(key, &cubin));
    }
    Ok(())
}
