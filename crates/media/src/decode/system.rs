//! Codecs that the system provides. They are loaded when first needed, so that building needs Cargo alone.

use std::path::Path;

use libloading::Library;

/// The system's own places, and Homebrew's, which macOS does not search.
const FOLDERS: &[&str] = if cfg!(target_os = "macos") { &["", "/opt/homebrew/lib", "/usr/local/lib"] } else { &[""] };

/// The first of `names` that loads. It stays loaded.
pub(crate) fn open(names: &[&str]) -> Option<&'static Library> {
    let mut paths = FOLDERS.iter().flat_map(|folder| names.iter().map(move |name| Path::new(folder).join(name)));
    // SAFETY: these are installed codecs, whose start-up code asks nothing of the program that loads them.
    let library = paths.find_map(|path| unsafe { Library::new(path.as_os_str()) }.ok())?;
    Some(Box::leak(Box::new(library)))
}

/// Declares a struct of C functions, and `bind`, which finds each one by the name of its field.
macro_rules! system_library {
    ($(#[$about:meta])* $library:ident { $($name:ident: fn($($argument:ty),*) $(-> $result:ty)?,)* }) => {
        $(#[$about])*
        #[allow(non_snake_case)]
        pub(crate) struct $library {
            $(pub $name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
        }

        impl $library {
            fn bind(library: &'static libloading::Library) -> Option<Self> {
                // SAFETY: each field has the type that the library's header gives that function.
                Some(Self { $($name: *unsafe { library.get(stringify!($name)) }.ok()?,)* })
            }
        }
    };
}
pub(crate) use system_library;
