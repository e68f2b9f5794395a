//! Sharing constants with kernels.

use std::fmt::Debug;

/// A value as kernels write it.
pub(crate) trait Literal {
    fn literal(self) -> String;
}

macro_rules! integer_literals {
    ($($integer:ty),*) => {$(
        impl Literal for $integer {
            fn literal(self) -> String {
                self.to_string()
            }
        }
    )*};
}
integer_literals!(u8, u16, i32, u32, u64, usize);

impl Literal for bool {
    fn literal(self) -> String {
        u8::from(self).literal()
    }
}

impl Literal for f32 {
    /// By its bits, which no compiler can round.
    fn literal(self) -> String {
        format!("bits_float({:#x}u)", self.to_bits())
    }
}

pub(crate) fn define(name: &str, value: impl Literal) -> String {
    format!("#define {name} ({})\n", value.literal())
}

/// A `#define` line for each `NAME = value`, or for each constant by its own name.
macro_rules! defines {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($($name:ident $(= $value:expr)?),* $(,)?) => {
        [$($crate::runtime::defines::define(stringify!($name), defines!(@value $name $($value)?))),*].concat()
    };
}
pub(crate) use defines;

/// A table of integers, or of arrays of them, for a `declaration` such as `int NAME[]`.
pub(crate) fn table<T: Debug>(declaration: &str, values: &[T]) -> String {
    format!("CONSTANT {declaration} = {};\n", initializer(values))
}

/// A [`table`] of which a group's threads read the same entry.
pub(crate) fn uniform_table<T: Debug>(declaration: &str, values: &[T]) -> String {
    format!("UNIFORM {declaration} = {};\n", initializer(values))
}

fn initializer<T: Debug>(values: &[T]) -> String {
    format!("{values:?}").replace('[', "{").replace(']', "}")
}
