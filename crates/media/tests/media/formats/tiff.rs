//! TIFF, beside libtiff and ImageMagick.

use kestrel_media::Want;

use super::bench::{Bench, FACE, error, part};

const DESCRIBE: &str = "identify -format '%[channels] %z %C %x;'";

fn bench() -> Option<Bench> {
    Bench::with(&["tiffcp", "tiffset"])
}

#[test]
fn every_usual_layout_is_read() {
    let Some(bench) = bench() else { return };
    let layouts =
        ["-c none", "-c lzw -f lsb2msb", "-c zip -B", "-c packbits -r 5", "-c lzw -8", "-c zip -t -w 32 -l 48"];
    let bilevel = ["-c g3", "-c g3:2d", "-c g3:2d:fill -r 9", "-c g3 -f lsb2msb", "-c g4", "-c g4 -f lsb2msb -t"];
    let kinds: [(&str, &[&str]); 9] = [
        ("", &["-c lzw:2", "-c zip:2 -p separate", "-c jpeg -r 16", "-c jpeg:r -r 16", "-c jpeg -t -w 64 -l 64"]),
        ("-depth 16", &["-c lzw:2", "-c zip:2 -B"]),
        ("-colorspace gray", &["-c jpeg -r 16"]),
        ("-colorspace gray -depth 4", &[]),
        ("-colorspace gray -depth 12", &[]),
        ("-colors 200 -type palette", &[]),
        ("-colorspace CMYK", &[]),
        ("-define quantum:format=floating-point -depth 32 -compress zip", &["-c zip:3"]),
        ("-monochrome -depth 1", &bilevel),
    ];
    for (kind, more) in kinds {
        bench.run(&format!("convert photo.png -define tiff:predictor=1 {kind} plain.tif"));
        for layout in layouts.iter().chain(more) {
            bench.run(&format!("tiffcp {layout} plain.tif a.tif"));
            let expected = bench.shown(if layout.contains("jpeg") { "a.tif" } else { "plain.tif" });
            let error = error(bench.read("a.tif", Want::Colour).pixels(), &expected);
            assert!(error < 0.6, "{kind} {layout}: {error}");
        }
    }
}

/// An uncompressed little-endian TIFF of two pixels. Each tag has one value, but for a colour map, which follows them.
fn tiny(bits: u32, samples: u32, data: &[u8], more: &[(u32, u32)]) -> Vec<u8> {
    let length = (2 * bits * samples).div_ceil(8);
    let tags = [&[(256, 2), (257, 1), (258, bits), (273, 8), (277, samples), (279, length)], more].concat();
    let entry = |&(tag, value): &(u32, u32)| [tag | 3 << 16, if tag == 320 { 3 << bits } else { 1 }, value];
    let entries: Vec<u8> = tags.iter().flat_map(entry).chain([0]).flat_map(u32::to_le_bytes).collect();
    [b"II*\0", &(8 + data.len() as u32).to_le_bytes(), data, &[tags.len() as u8, 0], &entries].concat()
}

#[test]
fn samples_mean_what_the_tags_say() {
    let pixels = |bits, samples, data: &[u8], more: &[_]| {
        super::decoded(&tiny(bits, samples, data, more)).into_colour().into_pixels()
    };
    for level in [|level| [0, level], |level| [level, 0]] {
        let indices_and_map: Vec<u8> = [0b1101_0000].into_iter().chain((1..=12).flat_map(level)).collect();
        assert_eq!(pixels(2, 1, &indices_and_map, &[(262, 3), (320, 9)]), [4, 8, 12, 2, 6, 10]);
    }
    assert_eq!(pixels(8, 2, &[9, 1, 7, 2], &[(262, 1)]), [9, 9, 9, 1, 7, 7, 7, 2]);
    assert_eq!(pixels(8, 1, &[0, 200], &[(262, 0)]), [255, 255, 255, 55, 55, 55]);
    assert_eq!(pixels(8, 1, &[0x80, 0x7f], &[(339, 2)]), [0, 0, 0, 255, 255, 255]);
    assert_eq!(pixels(16, 1, &[0, 0x80, 0, 0], &[(339, 2)]), [0, 0, 0, 128, 128, 128]);
    let four = [10, 20, 30, 51, 1, 2, 3, 255];
    assert_eq!(pixels(8, 4, &four, &[(338, 0)]), [10, 20, 30, 1, 2, 3], "a spare channel");
    assert_eq!(pixels(8, 4, &four, &[(338, 1)]), [50, 100, 150, 51, 1, 2, 3, 255], "premultiplied");
    assert_eq!(pixels(8, 4, &four, &[(338, 2)]), four);
}

#[test]
fn what_cannot_be_read_is_refused_by_its_true_name() {
    let cases = [((259, 50000), "Zstandard"), ((262, 8), "Lab"), ((50706, 1), "raw file"), ((262, 32803), "raw file")];
    for (tag, name) in cases {
        let refusal = super::refusal(&tiny(8, 3, &[0; 6], &[tag]));
        assert!(refusal.contains(name), "{refusal}");
    }
    for head in [&b"II*\0\x10\0\0\0CR\x02\0"[..], b"\0\0\0\x18ftypcrx ", b"FUJIFILMCCD-RAW", b"IIRO\x08\0\0\0"] {
        assert!(super::refusal(head).contains("raw file"));
    }
}

#[test]
fn a_thumbnail_is_not_a_page() {
    let Some(bench) = bench() else { return };
    bench.run(r"convert \( photo.png -resize 20% \) photo.png a.tif && tiffset -d 0 -s 254 1 a.tif");
    let pages = bench.pages("a.tif");
    assert!(pages.len() == 1 && pages[0].colour().pixels() == bench.shown("photo.png"));
}

#[test]
fn an_output_is_like_its_input() {
    let Some(bench) = bench() else { return };
    for kind in [
        "-compress none",
        "-compress lzw -depth 16",
        "-compress zip -colorspace gray",
        "-compress rle",
        "-compress lzw -colors 15 -depth 8 -type palette",
        "-compress zip -alpha set -channel A -evaluate set 50% +channel",
        "-compress zip -alpha set -channel A -evaluate set 50% +channel -colorspace gray",
        "-monochrome -compress group4",
        "-compress jpeg -quality 70",
    ] {
        bench.run(&format!("convert photo.png -density 300 -units PixelsPerInch {kind} a.tif"));
        bench.redact("a.tif", "out.tif");
        assert_eq!(bench.run(&format!("{DESCRIBE} out.tif")), bench.run(&format!("{DESCRIBE} a.tif")), "{kind}");
        let error = error(&part(&bench.shown("a.tif"), FACE, false), &part(&bench.shown("out.tif"), FACE, false));
        assert!(error <= if kind.contains("jpeg") { 3.0 } else { 0.0 }, "{kind}: {error}");
        assert!(bench.growth("a.tif", "out.tif") < 1.2, "{kind}");
    }
}

#[test]
fn pages_past_the_limit_are_refused_before_any_is_read() {
    // Each directory has a width and a height of 16,384, and no pixels.
    let side = |tag: u8| [tag, 1, 3, 0, 1, 0, 0, 0, 0, 0x40, 0, 0];
    let page = |next: u32| [&[2, 0][..], &side(0), &side(1), &next.to_le_bytes()].concat();
    let pages = (1..=17).flat_map(|number| page(if number < 17 { 8 + 30 * number } else { 0 }));
    let bytes = Vec::from_iter(b"II*\0\x08\0\0\0".iter().copied().chain(pages));
    let refusal = kestrel_media::decode_pages(&bytes, "a", kestrel_media::Want::Grey).unwrap_err().to_string();
    assert!(refusal.contains("too many pages"), "{refusal}");
}
