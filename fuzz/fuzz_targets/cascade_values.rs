//! Well-formed cascades with any values, most of which load, so that the time goes to detection.

#![no_main]

use std::fmt::Write;

use arbitrary::{Result, Unstructured};

libfuzzer_sys::fuzz_target!(init: kestrel_fuzz::use_one_thread(), |bytes: &[u8]| {
    if let Ok(xml) = cascade(&mut Unstructured::new(bytes)) {
        kestrel_fuzz::try_cascade(xml.as_bytes());
    }
});

fn real(source: &mut Unstructured) -> Result<f32> {
    Ok(match source.int_in_range(0..=7)? {
        0..=3 => f32::from(source.arbitrary::<i8>()?),
        4..=6 => f32::from(source.arbitrary::<i16>()?) / 4099.0,
        _ => source.arbitrary()?,
    })
}

/// A start and a length for which `count` lengths fit in `side`, or pass it by one.
fn span(source: &mut Unstructured, side: i32, count: i32) -> Result<(i32, i32)> {
    let length = source.int_in_range(0..=side / count)?;
    Ok((source.int_in_range(0..=side - count * length + 1)?, length))
}

fn feature(source: &mut Unstructured, [width, height]: [i32; 2], is_lbp: bool) -> Result<String> {
    if is_lbp {
        let ((x, across), (y, down)) = (span(source, width, 3)?, span(source, height, 3)?);
        return Ok(format!("<_><rect>{x} {y} {across} {down}</rect></_>"));
    }
    let (is_tilted, mut rects) = (source.ratio(1, 4)?, String::new());
    for _ in 0..source.int_in_range(1..=3)? {
        let ((x, across), (y, down)) = (span(source, width, 1)?, span(source, height, 1)?);
        let (x, across, down) = if is_tilted { (x + down / 2, across / 2, down / 2) } else { (x, across, down) };
        write!(rects, "<_>{x} {y} {across} {down} {:e}</_>", real(source)?).unwrap();
    }
    Ok(format!("<_><rects>{rects}</rects><tilted>{}</tilted></_>", u8::from(is_tilted)))
}

fn tree(source: &mut Unstructured, features: usize, is_lbp: bool) -> Result<String> {
    let (count, mut nodes, mut leaves) = (source.int_in_range(1..=4)?, String::new(), String::new());
    for node in 0..count {
        for _ in 0..2 {
            let child = source.int_in_range(-count..=count - 1 - node)?;
            write!(nodes, "{} ", if child > 0 { node + child } else { child }).unwrap();
        }
        write!(nodes, "{} ", source.choose_index(features)?).unwrap();
        for _ in 0..if is_lbp { 8 } else { 1 } {
            let value = if is_lbp { source.arbitrary::<i32>()?.to_string() } else { format!("{:e}", real(source)?) };
            write!(nodes, "{value} ").unwrap();
        }
    }
    for _ in 0..=count {
        write!(leaves, "{:e} ", real(source)?).unwrap();
    }
    Ok(format!("<_><internalNodes>{nodes}</internalNodes><leafValues>{leaves}</leafValues></_>"))
}

fn cascade(source: &mut Unstructured) -> Result<String> {
    let (is_lbp, count) = (source.ratio(1, 4)?, source.int_in_range(1..=5)?);
    let window @ [width, height] = [source.int_in_range(1..=256)?, source.int_in_range(1..=256)?];
    let features = (0..count).map(|_| feature(source, window, is_lbp)).collect::<Result<String>>()?;
    let mut stages = String::new();
    for _ in 0..source.int_in_range(1..=8)? {
        let trees = (0..source.int_in_range(1..=4)?).map(|_| tree(source, count, is_lbp));
        let trees = trees.collect::<Result<String>>()?.repeat(source.int_in_range(1..=4_usize)?.pow(2));
        let threshold = format!("<stageThreshold>{:e}</stageThreshold>", real(source)?);
        write!(stages, "<_>{threshold}<weakClassifiers>{trees}</weakClassifiers></_>").unwrap();
    }
    Ok(format!(
        "<opencv_storage><cascade><stageType>BOOST</stageType><featureType>{}</featureType>\
         <width>{width}</width><height>{height}</height><stages>{stages}</stages><features>{features}</features>\
         </cascade></opencv_storage>",
        if is_lbp { "LBP" } else { "HAAR" }
    ))
}
