//! Flags and values that several commands share.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use kestrel_cv::geometry::{Rect, Size};
use kestrel_media::{Redaction, RedactionStyle};

use crate::media_flags::MediaFlags;

#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command", next_display_order = 100)]
pub struct GlobalFlags {
    /// Print one JSON object per line
    #[arg(long, global = true)]
    pub json: bool,
    /// auto, cpu, cuda[:N] or opencl[:N]; where pictures are independent, also all or a comma list
    #[arg(long, global = true, default_value = "auto")]
    pub device: String,
    /// CPU threads, decoding included [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1024))]
    pub threads: Option<usize>,
    /// Add the device used and the milliseconds of each stage
    #[arg(long, global = true)]
    pub timings: bool,
    /// The seed for anything random [default: fixed, so runs repeat]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Show the results in a window, which Escape or Q closes
    #[arg(long, global = true)]
    pub show: bool,
    #[command(flatten)]
    pub media: MediaFlags,
}

/// Flags for a command that can hide what it finds.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("hiding").args(["margin", "hold", "gap"]).multiple(true).requires("redact"))]
pub struct RedactFlags {
    /// Hide what is found, instead of outlining it
    #[arg(id = "redact", long, value_name = "STYLE", value_parser = choice::<RedactionStyle>(), ignore_case = true)]
    pub style: Option<RedactionStyle>,
    #[command(flatten)]
    pub how: HidingFlags,
}

/// How much is hidden around what is found.
#[derive(clap::Args)]
pub struct HidingFlags {
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true, help = format!(
        "The share of a hidden box's size added on each side [default: {}]", Redaction::default().margin
    ))]
    margin: Option<f64>,
    #[arg(long, value_name = "FRAMES", help = format!(
        "In video, also hide a thing in this many frames before it is first seen and after it is last [default: {}]",
        Redaction::default().hold
    ))]
    hold: Option<usize>,
    #[arg(long, value_name = "FRAMES", help = format!(
        "In video, keep a thing hidden while it is unseen for up to this many frames [default: {}]",
        Redaction::default().gap
    ))]
    gap: Option<usize>,
}

impl HidingFlags {
    /// `redaction` in `style`, with the flags laid over it.
    pub fn over(&self, mut redaction: Redaction, style: RedactionStyle) -> Redaction {
        redaction.style = style;
        redaction.margin = self.margin.unwrap_or(redaction.margin);
        redaction.hold = self.hold.unwrap_or(redaction.hold);
        redaction.gap = self.gap.unwrap_or(redaction.gap);
        redaction
    }
}

/// Reads one of the library's enums by its name. Give the flag `ignore_case` too.
pub fn choice<T>() -> impl TypedValueParser<Value = T>
where
    T: strum::VariantNames + FromStr<Err: std::error::Error + Send + Sync + 'static> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}

/// `N` or `WxH`.
pub fn parse_size(text: &str) -> Result<Size, String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().map_err(|_| "a size is N or WxH in whole pixels, such as 24 or 80x40");
    Ok(Size::new(side(width)?, side(height)?))
}

/// `N` finite numbers, with commas or spaces between them and perhaps brackets around them.
pub fn parse_numbers<const N: usize>(text: &str) -> Result<[f64; N], String> {
    let numbers = text.split(|c: char| c.is_whitespace() || ",;()[]".contains(c)).filter(|word| !word.is_empty());
    let numbers: Option<Vec<f64>> = numbers.map(|it| it.parse().ok().filter(|it: &f64| it.is_finite())).collect();
    numbers.and_then(|it| it.try_into().ok()).ok_or_else(|| format!("give {N} numbers with commas between them"))
}

/// `X,Y,W,H`, rounded to whole pixels.
pub fn parse_box(text: &str) -> Result<Rect, String> {
    let numbers = parse_numbers::<4>(text).or(Err("a box is X,Y,WIDTH,HEIGHT, such as 120,80,64,48"))?;
    let [x, y, width, height] = numbers.map(|number| number.round() as i32);
    match width > 0 && height > 0 {
        true => Ok(Rect::new(x, y, width, height)),
        false => Err("a box's width and height must be at least 1".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_and_boxes_are_read_as_people_type_them() {
        assert_eq!(parse_size("24"), Ok(Size::new(24, 24)));
        assert_eq!(parse_size("80 X 40"), Ok(Size::new(80, 40)));
        assert_eq!(parse_box("[-3, 4.6, 10, 20]"), Ok(Rect::new(-3, 5, 10, 20)));
        assert_eq!(parse_box("(69, 26, 38, 38)"), Ok(Rect::new(69, 26, 38, 38)));
        for wrong in ["", "x", "-1", "2x", "1x2x3", "2.5"] {
            assert!(parse_size(wrong).is_err(), "{wrong}");
        }
        for wrong in ["", "1,2,3", "1,2,3,4,5", "1,2,0,4", "1,2,nan,4", "1,2,3,inf"] {
            assert!(parse_box(wrong).is_err(), "{wrong}");
        }
    }
}
