//! Sharing constants with kernels.

/// A `#define` line for each of the named integer constants.
macro_rules! defines {
    ($($name:ident),*) => { [$(format!("#define {} {}\n", stringify!($name), $name)),*].concat() };
}
pub(crate) use defines;
