//! Outputs are like their inputs: in depth, channels, size, pages and timing.

use kestrel_cv::pixels::PixelFormat;
use kestrel_media::{PictureEncoding, Source, Want, write_pages};

use super::bench::{Bench, FACE, contains, error, part};

#[test]
fn lossless_pictures_keep_their_kind_and_every_other_pixel() {
    let Some(bench) = Bench::with(&[]) else { return };
    let describe = "identify -format '%[channels] %z %[png:IHDR.color_type] %[png:IHDR.bit_depth]'";
    for (kind, name) in [
        ("-density 300 -units PixelsPerInch", "a.png"),
        ("-colorspace gray", "a.png"),
        ("-monochrome", "a.png"),
        ("-colors 100 -type palette", "a.png"),
        ("-depth 16 -gamma 1.1", "a.png"),
        ("-depth 16 -colorspace gray -alpha set -channel A -evaluate set 50% +channel", "a.png"),
        ("-colors 255", "a.gif"),
        ("-colorspace gray -compress none", "a.bmp"),
        ("-depth 16", "a.ppm"),
        ("-monochrome", "a.pbm"),
        ("-define webp:lossless=true", "a.webp"),
    ] {
        let out = name.replace("a.", "out.");
        bench.run(&format!("convert photo.png {kind} {name}"));
        bench.redact(name, &out);
        assert_eq!(bench.run(&format!("{describe} {out}")), bench.run(&format!("{describe} {name}")), "{kind} {name}");
        assert!(part(&bench.shown(name), FACE, false) == part(&bench.shown(&out), FACE, false), "{kind} {name}");
        assert!(part(&bench.shown(&out), FACE, true).iter().all(|&sample| sample == 0), "{kind} {name}");
        assert!(bench.growth(name, &out) < 1.15, "{kind} {name}: {}", bench.growth(name, &out));
    }
}

#[test]
fn lossy_pictures_keep_their_size() {
    let Some(bench) = Bench::with(&["cwebp", "heif-enc"]) else { return };
    for (make, name) in [
        ("cwebp -q 60 astronaut.png -o", "a.webp"),
        ("cwebp -q 93 astronaut.png -o", "a.webp"),
        ("heif-enc -q 40 astronaut.png -o", "a.heic"),
        ("heif-enc -A -q 70 astronaut.png -o", "a.avif"),
    ] {
        let out = name.replace("a.", "out.");
        bench.run(&format!("{make} {name}"));
        bench.copy(name, &out);
        assert!((0.8..1.25).contains(&bench.growth(name, &out)), "{make}: {}", bench.growth(name, &out));
        for name in [name, &out] {
            assert!(
                error(bench.read(name, Want::Colour).pixels(), &bench.shown("astronaut.png")) < 5.0,
                "{make} {name}"
            );
        }
    }
}

#[test]
fn heic_and_avif_keep_their_depth_and_alpha() {
    let Some(bench) = Bench::with(&["heif-enc"]) else { return };
    bench.run("convert photo.png -crop 128x96+0+0 +repage PNG48:deep.png");
    bench.run("convert deep.png -alpha set -channel A -evaluate set 50% PNG32:clear.png");
    for (flag, deep, name, out) in [("", 10, "a.heic", "out.heic"), ("-A", 12, "a.avif", "out.avif")] {
        for (input, depth, has_alpha) in [("deep.png", deep, false), ("clear.png", 8, true)] {
            bench.run(&format!("heif-enc {flag} -q 90 -b {deep} {input} -o {name}"));
            bench.copy(name, out);
            for name in [name, out] {
                let picture = bench.pages(name).remove(0);
                assert_eq!((picture.frame().format().depth, picture.frame().format().has_alpha()), (depth, has_alpha));
                let rgb: Vec<u8> = picture
                    .colour()
                    .pixels()
                    .chunks(3 + usize::from(has_alpha))
                    .flat_map(|it| &it[..3])
                    .copied()
                    .collect();
                assert!(error(&rgb, &bench.shown("deep.png")) < 4.0, "{name} {input}");
            }
        }
    }
    bench.run("heif-enc -b 10 deep.png -o a.heic");
    bench.copy("a.heic", "out.avif");
    assert!(bench.pages("out.avif")[0].frame().format().depth >= 10);
}

#[test]
fn a_grey_avif_is_read_in_the_range_that_it_states() {
    let Some(bench) = Bench::with(&["heif-enc"]) else { return };
    bench.run("convert -size 64x64 xc:#474747 -colorspace gray flat.png && heif-enc -A -q 99 flat.png -o a.avif");
    let mut bytes = bench.bytes("a.avif");
    let range = bytes.windows(8).position(|name| name == b"colrnclx").unwrap() + 14;
    for (flag, expected) in [(0x80, 71), (0, 64)] {
        bytes[range] = flag;
        let level = super::decoded(&bytes).grey().row(9)[9];
        assert!(level.abs_diff(expected) <= 1, "{level} for {expected}");
    }
}

#[test]
fn jpeg_2000_is_read() {
    let Some(bench) = Bench::with(&[]) else { return };
    for name in ["a.jp2", "a.j2k"] {
        bench.run(&format!("convert photo.png {name}"));
        assert!(bench.read(name, Want::Colour).pixels() == bench.shown("photo.png"), "{name}");
        bench.save("cut.jp2", &bench.bytes(name)[..5000]);
        assert!(bench.refusal("cut.jp2").contains("cut short"));
    }
}

#[test]
fn samples_in_the_low_bits_show_as_in_8_bits_and_are_written_back_unchanged() {
    let Some(bench) = Bench::with(&[]) else { return };
    let grey = bench.read("photo.png", Want::Grey);
    for gain in [1, 4, 16, 64, 257] {
        let samples = grey.pixels().iter().flat_map(|&level| (u16::from(level) * gain).to_be_bytes());
        bench.save("deep.pgm", &b"P5\n139 107\n65535\n".iter().copied().chain(samples).collect::<Vec<_>>());
        for name in ["a.png", "a.tif"] {
            bench.run(&format!("convert deep.pgm -define png:bit-depth=16 {name}"));
            assert!(error(bench.read(name, Want::Grey).pixels(), grey.pixels()) < 0.7, "{gain} {name}");
            bench.copy(name, "out.pgm");
            assert!(bench.bytes("out.pgm") == bench.bytes("deep.pgm"), "{gain} {name}");
        }
    }
}

#[test]
fn what_was_erased_does_not_come_back() {
    let Some(bench) = Bench::with(&[]) else { return };
    let erase = "-alpha set -channel A -fx 'i > 69' +channel";
    bench.run(&format!("convert photo.png {erase} PNG32:a.png && convert photo.png -region 70x107+0+0 -negate +region {erase} PNG32:b.png"));
    assert!(bench.shown("a.png") != bench.shown("b.png"));
    let as_a_job_reads = |name, want| Source::open(bench.path(name)).unwrap().read_picture(want).unwrap().into_colour();
    for want in [Want::Grey, Want::Colour, Want::ColourAndAlpha] {
        assert!(as_a_job_reads("a.png", want) == as_a_job_reads("b.png", want));
    }
    for suffix in ["png", "jpg", "tif", "webp", "bmp", "gif", "ppm", "pgm"] {
        bench.copy("a.png", &format!("a2.{suffix}"));
        bench.copy("b.png", &format!("b2.{suffix}"));
        assert!(bench.bytes(&format!("a2.{suffix}")) == bench.bytes(&format!("b2.{suffix}")), "{suffix}");
    }
}

#[test]
fn a_logo_stands_out_from_its_transparent_ground() {
    for (ink, ground) in [(0, 255), (255, 0)] {
        let logo = kestrel_cv::pixels::Image::new(2, 1, PixelFormat::Rgba, vec![ink, ink, ink, 255, ink, ink, ink, 0])
            .unwrap();
        assert_eq!(super::decoded(&super::encoded("png", &logo, None)).grey().pixels(), [ink, ground]);
    }
}

#[test]
fn every_page_and_frame_is_done_and_written() {
    let Some(bench) = Bench::with(&["exiftool"]) else { return };
    bench.run(r"convert photo.png -colors 200 \( +clone -flop \) \( +clone -region 30x20+101+71 -negate \) -set delay 7 -loop 3 a.gif");
    bench.run("convert a.gif a.tif && convert a.gif -define webp:lossless=true a.webp");
    bench.copy("a.gif", "a.png");
    bench.copy("a.gif", "a.pnm");
    let expected = bench.shown("a.gif");
    for name in ["a.gif", "a.tif", "a.webp", "a.png", "a.pnm"] {
        let out = name.replace("a.", "out.");
        bench.redact(name, &out);
        bench.copy(&out, "check.tif");
        assert!(part(&bench.shown("check.tif"), FACE, false) == part(&expected, FACE, false), "{name}");
        assert!(part(&bench.shown("check.tif"), FACE, true).iter().all(|&sample| sample == 0), "{name}");
        let refusal = Source::open(bench.path(name)).unwrap().read_picture(Want::Grey).unwrap_err().to_string();
        assert!(refusal.contains(name) && refusal.contains("several pages"), "{refusal}");
    }
    assert!(part(&bench.shown("out.gif"), FACE, false) == part(&expected, FACE, false));
    let timing = |name| bench.run(&format!("exiftool -s3 -Duration -AnimationIterations -AnimationLoopCount {name}"));
    assert_eq!([timing("out.gif"), timing("out.webp")], [timing("a.gif"), timing("a.webp")]);
    assert_eq!(bench.run("exiftool -s3 -AnimationFrames -AnimationPlays out.png"), "3\n3");

    let refusal = write_pages(bench.path("out.jpg"), &bench.pages("a.tif"), &PictureEncoding::default()).unwrap_err();
    assert!(refusal.to_string().contains("3 pages") && !bench.path("out.jpg").exists());
}

#[test]
fn the_views_of_an_mpo_are_pages_and_its_previews_are_not() {
    let Some(bench) = Bench::with(&["exiftool"]) else { return };
    bench.run(r"convert photo.png \( +clone -flop \) two.tif && convert photo.png \( +clone -resize 50% \) small.tif");
    bench.copy("two.tif", "a.mpo");
    bench.redact("a.mpo", "out.jpg");
    bench.run("exiftool -b -MPImage2 out.jpg >second.jpg");
    assert!(
        error(&part(&bench.shown("second.jpg"), FACE, false), &part(&bench.shown("two.tif[1]"), FACE, false)) < 3.0
    );
    assert!(part(&bench.shown("second.jpg"), FACE.grown(-8, -8), true).iter().all(|&sample| sample == 0));

    // The type of a large thumbnail, of a gain map, and none at all on a smaller copy.
    for (pages, kind) in [("two.tif", [1, 0, 1]), ("two.tif", [0, 0, 5]), ("small.tif", [0, 0, 0])] {
        bench.copy(pages, "a.mpo");
        let mut bytes = bench.bytes("a.mpo");
        let entry = bytes[..200].windows(4).rposition(|it| it == [3, 0, 2, 0]).unwrap();
        bytes[entry..entry + 3].copy_from_slice(&kind);
        bench.save("b.jpg", &bytes);
        bench.copy("b.jpg", "out.jpg");
        assert!(
            !contains(&bench.bytes("out.jpg")[2..], b"\xff\xd8") && !contains(&bench.bytes("out.jpg"), b"MPF"),
            "{kind:?}"
        );
    }
}

#[test]
fn an_animation_that_cannot_fit_in_memory_is_refused_by_its_headers() {
    let frame = b",\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0";
    let gif = [b"GIF89a\0\x40\0\x40\x80\0\0\0\0\0\xff\xff\xff", &frame.repeat(100)[..], b";"].concat();
    let refusal = kestrel_media::decode_pages(&gif, "a", Want::Grey).unwrap_err().to_string();
    assert!(refusal.contains("too many pages or frames"), "{refusal}");
}

#[test]
fn an_hdr_photo_is_seen_as_on_an_ordinary_screen_and_stays_marked() {
    let Some(bench) = Bench::with(&["heif-enc"]) else { return };
    // PQ gives 26 nits, an eighth of white, 38% of its range.
    bench.run("convert -size 64x64 xc:#616161 PNG24:flat.png");
    bench.run("heif-enc -A -q 99 flat.png -o a.avif");
    // Not every version of that program writes the codes that it is given. These are BT.2020's colours, and PQ.
    let mut bytes = bench.bytes("a.avif");
    let codes = bytes.windows(8).position(|name| name == b"colrnclx").unwrap() + 8;
    bytes[codes..codes + 4].copy_from_slice(&[0, 9, 0, 16]);
    bench.save("a.avif", &bytes);
    for (name, stored) in [("out.heic", 0x61), ("out.avif", 0x61), ("out.png", 0x61), ("out.jpg", 108)] {
        bench.copy("a.avif", name);
        for want in [Want::Grey, Want::Colour] {
            let picture = kestrel_media::read_picture(bench.path(name), want).unwrap();
            let [level, seen] = [&picture, picture.as_seen()].map(|it| it.colour().row(9)[9]);
            assert!(level.abs_diff(stored) <= 2 && seen.abs_diff(108) <= 4, "{name}: {level} seen as {seen}");
        }
    }
}
