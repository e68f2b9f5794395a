//! What the samples of a page stand for.

pub const WHITE_IS_ZERO: u16 = 0;
pub const BLACK_IS_ZERO: u16 = 1;
pub const RGB: u16 = 2;
pub const PALETTE: u16 = 3;
pub const CMYK: u16 = 5;
pub const YCBCR: u16 = 6;
pub const SENSOR_MOSAIC: u16 = 32803;
pub const SENSOR_LINEAR: u16 = 34892;
