//! Orientation is found wherever it is, and nothing else of a file's metadata is kept unless that is asked for.

use kestrel_media::{PictureEncoding, Want, write_pages};

use super::bench::{Bench, contains, error};

/// What stores a picture so that each orientation, from 1 on, shows it upright.
const TURNS: [&str; 8] =
    ["", "-flop", "-rotate 180", "-flip", "-transpose", "-rotate -90", "-transverse", "-rotate 90"];

/// EXIF with one tag, whose value is 6.
fn exif(tag: u16, kind: u8) -> Vec<u8> {
    [b"Exif\0\0II*\0\x08\0\0\0\x01\0", &tag.to_le_bytes()[..], &[kind, 0, 1, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0]].concat()
}

#[track_caller]
fn assert_upright(bench: &Bench, name: &str, what: &str) {
    let picture = bench.read(name, Want::Colour);
    assert!(picture.width() == 139 && error(picture.pixels(), &bench.shown("photo.png")) < 4.0, "{what}");
    assert!(bench.read(name, Want::Grey) == bench.pages(name).remove(0).into_grey(), "{what}");
}

#[test]
fn every_orientation_is_applied_in_every_format() {
    let Some(bench) = Bench::with(&["exiftool"]) else { return };
    for (code, turn) in (1..).zip(TURNS) {
        let names = ["a.jpg", "a.png", "a.tif", "a.webp"];
        names.iter().for_each(|name| drop(bench.run(&format!("convert photo.png {turn} -quality 95 {name}"))));
        bench.run(&format!("exiftool -EXIF:Orientation#={code} {}", names.join(" ")));
        names.iter().for_each(|name| assert_upright(&bench, name, &format!("{name} {code}")));
    }
}

#[test]
fn orientation_is_found_in_odd_places() {
    let Some(bench) = Bench::with(&["exiftool", "webpmux"]) else { return };
    bench.run("for suffix in jpg png webp; do convert photo.png -rotate -90 -quality 95 turned.$suffix; done");
    let jpeg = bench.bytes("turned.jpg");
    let (turn, other) = (exif(274, 3), exif(296, 3));
    for blocks in [&[&exif(274, 4)][..], &[&exif(274, 1)], &[&turn, &other], &[&other, &turn]] {
        let segments = blocks.iter().flat_map(|block| [&[0xff, 0xe1, 0, block.len() as u8 + 2], &block[..]].concat());
        bench.save("a.jpg", &[&jpeg[..2], &segments.collect::<Vec<_>>(), &jpeg[2..]].concat());
        assert_upright(&bench, "a.jpg", &format!("{blocks:?}"));
    }

    bench.save("exif", &turn);
    bench.run("webpmux -set exif exif turned.webp -o a.webp");
    assert_upright(&bench, "a.webp", "with JPEG's prefix");

    bench.run(
        "exiftool -XMP:Orientation#=6 turned.jpg -o xmp.jpg && exiftool -EXIF:Orientation#=6 turned.png -o early.png",
    );
    assert_upright(&bench, "xmp.jpg", "XMP");
    let mut png = bench.bytes("early.png");
    let start = png.windows(4).position(|name| name == b"eXIf").unwrap() - 4;
    let chunk: Vec<u8> = png.drain(start..start + 12 + usize::from(png[start + 3])).collect();
    png.splice(png.len() - 12..png.len() - 12, chunk);
    bench.save("late.png", &png);
    assert_upright(&bench, "late.png", "after the pixels");

    let digits: String = turn.iter().map(|byte| format!("{byte:02x}")).collect();
    let mut writer = png::Encoder::new(std::fs::File::create(bench.path("text.png")).unwrap(), 107, 139);
    writer.set_color(png::ColorType::Rgb);
    writer.add_ztxt_chunk("Raw profile type exif".into(), format!("\nexif\n  {}\n{digits}\n", turn.len())).unwrap();
    writer.write_header().unwrap().write_image_data(&bench.shown("turned.png")).unwrap();
    assert_upright(&bench, "text.png", "as text");
}

#[test]
fn only_credits_are_kept_and_only_when_asked() {
    let Some(bench) = Bench::with(&["exiftool", "heif-enc"]) else { return };
    bench.run("for suffix in jpg png webp tif; do convert photo.png a.$suffix; done; heif-enc photo.png -o a.heic");
    bench.run("convert photo.png -resize 20% -set comment SECRET thumbnail.jpg");
    bench.run(
        "exiftool -Artist='Zoë <A & B>' -Copyright=CC-BY -XMP-dc:Description='A caption' -XMP:Credit=Agency \
         -DateTimeOriginal='2020:01:02 03:04:05' -GPSLatitude=51 -Model=SECRET -XMP:City=SECRET -Comment=SECRET \
         -UserComment=SECRET '-ThumbnailImage<=thumbnail.jpg' a.jpg a.png a.webp a.tif a.heic",
    );
    bench.save("a.jpg", &[&bench.bytes("a.jpg")[..], b"\0\0\0\x18ftypmp42 SECRET"].concat());
    let tags = "exiftool -s3 -Artist -Copyright -Description -Credit -DateTimeOriginal -GPSLatitude -ThumbnailImage";
    for suffix in ["jpg", "png", "webp", "tif", "heic"] {
        let (name, out) = (format!("a.{suffix}"), format!("out.{suffix}"));
        assert!(contains(&bench.bytes(&name), b"SECRET"));
        for (keeps, expected) in [(false, ""), (true, "Zoë <A & B>\nCC-BY\nA caption\nAgency\n2020:01:02 03:04:05")] {
            let mut encoding = PictureEncoding::default();
            encoding.keep_metadata = keeps;
            write_pages(bench.path(&out), &bench.pages(&name), &encoding).unwrap();
            assert_eq!(bench.run(&format!("{tags} {out}")), expected, "{suffix}");
            assert!(!contains(&bench.bytes(&out), b"SECRET"), "{suffix}");
        }
    }
}

#[test]
fn a_news_agencys_iptc_is_kept_too() {
    let Some(bench) = Bench::with(&["exiftool"]) else { return };
    bench.run("convert photo.png a.jpg && exiftool -IPTC:By-line=Zoë -IPTC:Credit=Agency -IPTC:DateCreated=2020:01:02 -IPTC:City=SECRET a.jpg");
    let mut encoding = PictureEncoding::default();
    encoding.keep_metadata = true;
    write_pages(bench.path("out.jpg"), &bench.pages("a.jpg"), &encoding).unwrap();
    assert_eq!(bench.run("exiftool -s3 -Creator -Credit -DateCreated -City out.jpg"), "Zoë\nAgency\n2020:01:02");
}
