//! Keyword options, read over the library's defaults.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use kestrel_cv::geometry::Size;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::OptionError;

/// The options that a user gave.
pub struct Given<'py> {
    values: Bound<'py, PyDict>,
    known: Vec<&'static str>,
    taken: usize,
}

impl<'py> Given<'py> {
    /// Lets `read` take the options that it knows, and fails if others are left.
    pub fn read<T>(values: &Bound<'py, PyDict>, read: impl FnOnce(&mut Self) -> PyResult<T>) -> PyResult<T> {
        let mut given = Self { values: values.clone(), known: Vec::new(), taken: 0 };
        let options = read(&mut given)?;
        if given.taken < values.len() {
            let names: Vec<String> = values.keys().extract()?;
            let unknown = names.into_iter().find(|name| !given.known.contains(&name.as_str())).unwrap_or_default();
            let known = given.known.join(", ");
            return Err(PyTypeError::new_err(format!("there is no option `{unknown}`; the options are {known}")));
        }
        Ok(options)
    }

    pub fn take<T: Value>(&mut self, name: &'static str, option: &mut T) -> PyResult<()> {
        // Several kinds of detector may share an option.
        let is_new = !self.known.contains(&name);
        self.known.extend(is_new.then_some(name));
        if let Some(value) = self.values.get_item(name)? {
            self.taken += usize::from(is_new);
            *option = named(name, &value)?;
        }
        Ok(())
    }
}

/// Reads a value, or fails with a message that has its name.
pub fn named<T: Value>(name: &str, value: &Bound<'_, PyAny>) -> PyResult<T> {
    T::read(value).ok_or_else(|| OptionError::new_err(format!("{name} must be {}, not {value:?}", T::expected())))
}

/// Takes each of the named fields of an options struct from the option of that name.
macro_rules! take {
    ($given:ident, $options:expr => $($field:ident),+) => {
        $($given.take(stringify!($field), &mut $options.$field)?;)+
    };
}
pub(crate) use take;

/// What an option can hold.
pub trait Value: Sized {
    fn read(value: &Bound<'_, PyAny>) -> Option<Self>;
    /// Completes "it must be".
    fn expected() -> String;
}

macro_rules! plain_values {
    ($($($type:ty),+ => $expected:literal;)+) => {$($(
        impl Value for $type {
            fn read(value: &Bound<'_, PyAny>) -> Option<Self> {
                value.extract().ok()
            }

            fn expected() -> String {
                $expected.into()
            }
        }
    )+)+};
}

plain_values! {
    bool => "True or False";
    u8 => "a whole number from 0 to 255";
    u32 => "a whole number from 0 to 2**32 - 1";
    u64, usize => "a whole number from 0 to 2**64 - 1";
    f32, f64 => "a number";
    PathBuf => "a path";
}

/// Lets an option hold each of these enums of the library, by the names that it gives its values, or by those listed.
macro_rules! choices {
    ($($type:ty),+) => {$(
        impl $crate::options::Value for $type {
            fn read(value: &Bound<'_, PyAny>) -> Option<Self> {
                value.extract::<&str>().ok()?.parse().ok()
            }

            fn expected() -> String {
                format!("one of {:?}", <Self as strum::VariantNames>::VARIANTS)
            }
        }
    )+};
    ($type:ty: $($name:literal => $variant:ident),+) => {
        impl $crate::options::Value for $type {
            fn read(value: &Bound<'_, PyAny>) -> Option<Self> {
                match value.extract::<&str>().ok()? {
                    $($name => Some(Self::$variant),)+
                    _ => None,
                }
            }

            fn expected() -> String {
                format!("one of {:?}", [$($name),+])
            }
        }
    };
}
pub(crate) use choices;

impl<T: Value> Value for Option<T> {
    fn read(value: &Bound<'_, PyAny>) -> Option<Self> {
        if value.is_none() { Some(None) } else { T::read(value).map(Some) }
    }

    fn expected() -> String {
        format!("None or {}", T::expected())
    }
}

impl<T: Value> Value for Vec<T> {
    fn read(value: &Bound<'_, PyAny>) -> Option<Self> {
        value.extract::<Vec<Bound<'_, PyAny>>>().ok()?.iter().map(T::read).collect()
    }

    fn expected() -> String {
        format!("a sequence, each item {}", T::expected())
    }
}

impl Value for Size {
    fn read(value: &Bound<'_, PyAny>) -> Option<Self> {
        let [width, height] = value.extract::<[u32; 2]>().ok().or_else(|| Some([value.extract().ok()?; 2]))?;
        Some(Size::new(width as usize, height as usize))
    }

    fn expected() -> String {
        "a side or (width, height) in whole pixels".into()
    }
}

impl Value for RangeInclusive<u8> {
    fn read(value: &Bound<'_, PyAny>) -> Option<Self> {
        value.extract::<[u8; 2]>().ok().filter(|[low, high]| low <= high).map(|[low, high]| low..=high)
    }

    fn expected() -> String {
        "(low, high), grey levels from 0 to 255".into()
    }
}
