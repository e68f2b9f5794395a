//! A camera's response curve, and files that hold one as a table.

use std::path::Path;

use crate::error::ensure;
use crate::files::parse_file;
use crate::text::{decode_text, numbered_lines};
use crate::{Error, Result};

const MAX_TABLE_BYTES: u64 = 1 << 20;

/// How a camera turns light into pixel values. Undoing it makes a change of exposure a plain gain.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Response {
    /// Compare pixel values as they are.
    #[default]
    Identity,
    /// The sRGB curve.
    Srgb,
    /// Light is the pixel value to this power, from 0.1 to 10.
    Gamma(f64),
    /// The light at each of the 256 pixel values, in any unit: never negative, never falling, and not all equal.
    Table(Vec<f64>),
}

/// The brightest value in a pyramid: pixel values have eight bits of fraction.
pub(super) const WHITE: u16 = 255 << 8;

impl Response {
    /// Reads a [table](Self::Table) from a text file of 256 numbers, alone or each beside its pixel value.
    ///
    /// Spaces, commas, semicolons or line ends part the numbers, `#` starts a comment, and lines of text may come first.
    pub fn load_table(path: impl AsRef<Path>) -> Result<Self> {
        parse_file(path.as_ref(), MAX_TABLE_BYTES, |bytes| {
            let response = Self::Table(parse_table(&decode_text(bytes)?)?);
            response.check().map_err(|error| Error::invalid_file(error.to_string()))?;
            Ok(response)
        })
    }

    /// Fails for a gamma or a table that a worker would refuse.
    pub fn check(&self) -> Result<()> {
        match self {
            Self::Gamma(gamma) => {
                ensure!((0.1..=10.0).contains(gamma), InvalidOption, "the gamma must be from 0.1 to 10, not {gamma}");
            }
            Self::Table(light) => {
                let count = light.len();
                ensure!(count == 256, InvalidOption, "a response table needs 256 values, not {count}");
                ensure!(
                    light.is_sorted() && light[0] >= 0.0 && light[0] < light[255] && light[255].is_finite(),
                    InvalidOption,
                    "a response table must rise, with values that are finite, never negative and never falling"
                );
            }
            Self::Identity | Self::Srgb => {}
        }
        Ok(())
    }

    /// The light at each pixel value, from 0 to [`WHITE`], once [checked](Self::check).
    pub(super) fn table(&self) -> [u16; 256] {
        std::array::from_fn(|index| {
            let value = index as f64 / 255.0;
            let light = match self {
                Self::Identity => value,
                Self::Srgb if value <= 0.04045 => value / 12.92,
                Self::Srgb => libm::pow((value + 0.055) / 1.055, 2.4),
                Self::Gamma(gamma) => libm::pow(value, *gamma),
                Self::Table(light) => light[index] / light[255],
            };
            (light * f64::from(WHITE)).round() as u16
        })
    }
}

fn parse_table(text: &str) -> Result<Vec<f64>> {
    let mut values = Vec::new();
    let mut passed_over = String::new();
    for (number, line) in numbered_lines(text) {
        let line = line.split_once('#').map_or(line, |(content, _comment)| content);
        let words = line.split(|c: char| c.is_whitespace() || ",;\"[]".contains(c)).filter(|word| !word.is_empty());
        let numbers: std::result::Result<Vec<f64>, _> = words.map(|word| word.parse().map_err(|_| word)).collect();
        match numbers {
            Ok(numbers) => values.extend(numbers),
            Err(word) if values.is_empty() => passed_over = format!("; line {number} was passed over for `{word:.20}`"),
            Err(word) => return Err(Error::invalid_file(format!("line {number}: `{word:.20}` is not a number"))),
        }
    }
    let column = |first: usize| values.iter().skip(first).step_by(2).copied();
    let holds_pixel_values = |&first: &usize| values.len() == 512 && column(first).eq((0..256).map(f64::from));
    if let Some(index) = (0..2).find(holds_pixel_values) {
        return Ok(column(1 - index).collect());
    }
    ensure!(
        values.len() == 256,
        InvalidFile,
        "a response table needs 256 numbers, alone or each beside its pixel value, with `.` as the decimal point; \
         this has {}{passed_over}",
        values.len()
    );
    Ok(values)
}
