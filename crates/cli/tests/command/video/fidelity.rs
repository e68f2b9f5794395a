//! A video comes out as it went in, and is searched as a viewer sees it.

use std::fs;

use kestrel_cv::geometry::Rect;
use kestrel_media::{Source, VideoOptions, VideoReader, VideoWriter, Want};

use super::{H264, SKIP, join, mark_as_rotated, printed, probe, timestamps, with_ffmpeg};
use crate::detect::{boxes, portrait};
use crate::support::Sandbox;

const HDR10: &str = "-color_primaries bt2020 -color_trc smpte2084 -colorspace bt2020nc";

fn planes(sandbox: &Sandbox, name: &str) -> Vec<u8> {
    printed(sandbox, &format!("-i {name} -f rawvideo"))
}

#[test]
fn a_lossless_encoder_keeps_every_sample_and_tag() {
    let Some(sandbox) = with_ffmpeg() else { return };
    let entries = "stream=pix_fmt,color_range,color_space,color_primaries,color_transfer,sample_aspect_ratio";
    for (format, tags) in [
        ("yuv420p", "-color_range tv -colorspace bt709"),
        ("yuv420p", "-color_range pc -vf setsar=4/3"),
        ("yuv422p10le", "-color_range tv -color_primaries bt2020 -color_trc arib-std-b67 -colorspace bt2020nc"),
        ("yuv444p12le", "-color_range tv"),
        ("yuv411p", "-color_range tv"),
        ("yuva420p", "-color_range tv"),
        ("gray16le", "-color_range pc"),
        ("gbrp10le", "-color_range pc"),
    ] {
        sandbox.ffmpeg(&format!("-f lavfi -i testsrc2=s=64x48:d=0.12 -pix_fmt {format} {tags} -c:v ffv1 in.mkv"));
        sandbox.records(&format!("detect in.mkv --cascade face {SKIP} --redact fill --encoder ffv1 -o out.mkv"));
        assert_eq!(probe(&sandbox, "out.mkv", "v", entries), probe(&sandbox, "in.mkv", "v", entries));
        assert!(planes(&sandbox, "out.mkv") == planes(&sandbox, "in.mkv"), "{format} {tags}");
    }
}

#[test]
fn drawing_changes_only_the_samples_that_it_covers() {
    let Some(sandbox) = with_ffmpeg() else { return };
    sandbox.save("face.png", &portrait(0));
    sandbox.ffmpeg("-i face.png -vf format=yuv420p10le -c:v ffv1 in.mkv");
    let face = boxes(&sandbox.records("detect in.mkv --encoder ffv1 -o out.mkv")[0])[0];
    let [before, after] = ["in.mkv", "out.mkv"].map(|name| sandbox.load_video(name).remove(0).picture.into_frame());
    assert_eq!(before.format(), after.format());
    let [old, new] = [&before, &after].map(|frame| frame.bytes().unwrap().as_chunks::<2>().0);
    for channel in before.format().channels(before.size()) {
        let (grid, shift) = (channel.size(before.size()), channel.shifts[0]);
        let places = (0..grid.height).flat_map(|y| (0..grid.width).map(move |x| (x, y)));
        let changed: Vec<_> = places.filter(|&(x, y)| old[channel.index(x, y)] != new[channel.index(x, y)]).collect();
        let is_in = |rect: Rect, (x, y): (usize, usize)| rect.contains((x << shift) as i32, (y << shift) as i32);
        assert!(changed.len() > 100);
        assert!(changed.iter().all(|&at| is_in(face.grown(3, 3), at) && !is_in(face.grown(-3, -3), at)));
    }
}

#[test]
fn rare_matrices_are_read_right() {
    let Some(sandbox) = with_ffmpeg() else { return };
    // The levels of (200, 60, 40), by the formulas of ITU-T H.273.
    for (matrix, [y, u, v]) in [("ycgco", [93, 102, 197]), ("bt2020c", [114, 94, 204])] {
        fs::write(sandbox.path("flat"), [[y; 256], [u; 256], [v; 256]].concat()).unwrap();
        let raw = format!("-f rawvideo -s 16x16 -pix_fmt yuv444p -i flat -vf setparams=colorspace={matrix}:range=tv");
        sandbox.ffmpeg(&format!("{raw} -colorspace {matrix} -c:v ffv1 in.mkv"));
        sandbox.records(&format!("detect in.mkv {SKIP} -o out.mp4"));
        assert_eq!(probe(&sandbox, "out.mp4", "v", "stream=color_space")[0]["color_space"], matrix);
        let mut picture = sandbox.load_video("in.mkv").remove(0).picture;
        let is_near = |pixel: &[u8], colour: [u8; 3]| pixel.iter().zip(colour).all(|(got, it)| got.abs_diff(it) <= 3);
        assert!(is_near(picture.colour().row(0), [200, 60, 40]), "{matrix}: {:?}", picture.colour().row(0));
        picture.draw(|image| image.pixels_mut()[..3].copy_from_slice(&[60, 160, 220]));
        assert!(is_near(picture.colour().row(0), [60, 160, 220]), "{matrix}: {:?}", picture.colour().row(0));
    }
}

#[test]
fn hdr10_keeps_its_marks_and_is_seen_as_on_an_ordinary_screen() {
    let Some(sandbox) = with_ffmpeg() else { return };
    let display = "master-display=G(13250,34500)B(7500,3000)R(34000,16000)WP(15635,16450)L(10000000,50)";
    // PQ gives 26 nits, an eighth of white, 38% of its range. Drawn at 10 bits, the grey would not be neutral.
    let grey = "-f lavfi -i color=0x616161:64x64:d=0.12,format=yuv420p,format=yuv420p10le -c:v libx265";
    sandbox.ffmpeg(&format!("{grey} -x265-params log-level=none:{display}:max-cll=1000,400 {HDR10} in.mp4"));
    for (flags, output) in [("", "out.mp4"), ("--encoder ffv1", "out.mkv"), ("", "out.ts")] {
        assert_eq!(sandbox.run(&format!("detect in.mp4 {SKIP} {flags} -o {output}")).expect(0, "").stderr, "");
        let stream = probe(&sandbox, output, "v", "stream=pix_fmt,color_transfer:stream_side_data").remove(0);
        assert!(stream["pix_fmt"] == "yuv420p10le" && stream["color_transfer"] == "smpte2084", "{stream}");
        let marks = format!("{stream}{}", probe(&sandbox, output, "v", "frame=pts:frame_side_data")[0]);
        assert!(marks.contains("max_luminance") && marks.contains("\"max_average\":400"), "{output}: {marks}");
    }
    let picture = sandbox.load_video("in.mp4").remove(0).picture;
    let seen = picture.as_seen();
    assert!([seen.grey().row(0)[0], seen.colour().row(0)[0]].iter().all(|level| level.abs_diff(108) <= 2));
}

#[test]
fn interlaced_video_keeps_its_field_order_or_loses_its_combs() {
    let Some(sandbox) = with_ffmpeg() else { return };
    for (order, is_top_first) in [("tff", 1), ("bff", 0)] {
        let flicker = format!("color=s=64x48:r=50:d=0.4 -vf geq=40+120*mod(N\\,2):128:128,interlace={order}:lowpass=0");
        sandbox.ffmpeg(&format!("-f lavfi -i {flicker} {H264} -pix_fmt yuv420p -flags +ilme+ildct in.ts"));
        sandbox.records(&format!("detect in.ts {SKIP} -o out.mp4"));
        let frames = probe(&sandbox, "out.mp4", "v", "frame=interlaced_frame,top_field_first");
        assert!(frames.iter().all(|frame| frame["interlaced_frame"] == 1 && frame["top_field_first"] == is_top_first));
    }
    sandbox.run(&format!("detect in.ts {SKIP} -o out.webm")).expect(0, "in.ts: it is deinterlaced");
    let picture = sandbox.load_video("out.webm").remove(4).picture;
    assert!(picture.grey().row(20)[30].abs_diff(picture.grey().row(21)[30]) < 10);
}

#[test]
fn a_sphere_stays_one_or_the_loss_is_named() {
    let Some(sandbox) = with_ffmpeg() else { return };
    sandbox.ffmpeg(&format!("-f lavfi -i testsrc=s=64x32:d=0.2,format=yuv420p {H264} in.mp4"));
    // Google's first format: XML in a box at the end of the track.
    let facts = ["Spherical>true", "Stitched>true", "StitchingSoftware>none", "ProjectionType>equirectangular"];
    let xml = facts.map(|fact| format!("<GSpherical:{fact}</GSpherical:{}>", fact.split('>').next().unwrap())).concat();
    let body = [&b"uuid"[..], &0xffcc8263_f8554a93_8814587a_02521fdd_u128.to_be_bytes(), xml.as_bytes()].concat();
    let (mut bytes, added, mut end) = (fs::read(sandbox.path("in.mp4")).unwrap(), body.len() as u32 + 4, 0);
    for name in [b"moov", b"trak"] {
        let start = bytes.windows(4).rposition(|it| it == name).unwrap() - 4;
        let length = u32::from_be_bytes(bytes[start..start + 4].try_into().unwrap());
        bytes[start..start + 4].copy_from_slice(&(length + added).to_be_bytes());
        end = start + length as usize;
    }
    bytes.splice(end..end, added.to_be_bytes().into_iter().chain(body));
    fs::write(sandbox.path("in.mp4"), bytes).unwrap();
    for output in ["out.mp4", "out.mkv"] {
        sandbox.records(&format!("detect in.mp4 {SKIP} -o {output}"));
        assert!(
            probe(&sandbox, output, "v", "stream=index:stream_side_data")[0].to_string().contains("equirectangular")
        );
    }
    sandbox.run(&format!("detect in.mp4 {SKIP} -o out.ts")).expect(0, "in.mp4: its marks of 360-degree video");
}

#[test]
fn a_face_is_found_where_it_is_in_wide_pixels_and_after_a_change_of_size() {
    let Some(sandbox) = with_ffmpeg() else { return };
    sandbox.save("face.png", &portrait(0));
    let still = format!("-loop 1 -i face.png -frames:v 3 {H264} -pix_fmt yuv420p");
    sandbox.ffmpeg(&format!("{still} -vf setsar=1 a.ts"));
    sandbox.ffmpeg(&format!("{still} -vf setsar=1,scale=80:160 wide.ts"));
    sandbox.ffmpeg(&format!("{still} -vf setsar=1,pad=160:640 -output_ts_offset 0.12 b.ts"));
    join(&sandbox, &["a.ts", "b.ts"], "turned.ts");
    let Rect { x, y, width, height } = boxes(&sandbox.records("detect a.ts")[0])[0];
    for (name, frame, expected) in [
        ("wide.ts", 0, Rect::new(x / 2, y, width / 2, height)),
        ("turned.ts", 5, Rect::new(60 + x / 4, y / 4, width / 4, height / 4)),
    ] {
        let records = sandbox.records(&format!("detect {name} -o out.mkv"));
        assert!(boxes(&records[frame]).iter().any(|found| found.overlap(expected) > 0.7), "{}", records[frame]);
        assert_eq!(sandbox.load_video("out.mkv").len(), records.len());
    }
}

#[test]
fn any_encoder_can_be_named_and_given_a_quality() {
    let Some(sandbox) = with_ffmpeg() else { return };
    sandbox.ffmpeg("-f lavfi -i testsrc2=s=128x96:d=0.2,noise=alls=20:allf=t -c:v ffv1 in.mkv");
    for (encoder, codec) in
        [("libx264", "h264"), ("mpeg2video", "mpeg2video"), ("mjpeg", "mjpeg"), ("libvpx-vp9", "vp9")]
    {
        let [rough, fine] = [30, 90].map(|quality| {
            sandbox.records(&format!("detect in.mkv {SKIP} --encoder {encoder} --quality {quality} -o out.mkv"));
            fs::metadata(sandbox.path("out.mkv")).unwrap().len()
        });
        assert!(2 * rough < fine, "{encoder}: {rough} and {fine} bytes");
        assert_eq!(probe(&sandbox, "out.mkv", "v", "stream=codec_name")[0]["codec_name"], codec);
    }
    for name in ["nonesuch", "aac"] {
        sandbox.run(&format!("detect in.mkv --encoder {name} -o new.mkv")).expect(2, "no video encoder named");
    }
    sandbox.run("detect in.mkv --encoder ffv1 -o new.ts").expect(1, "cannot hold ffv1");
}

#[test]
fn a_steady_video_keeps_its_depth() {
    let Some(sandbox) = with_ffmpeg() else { return };
    let ramp = "color=s=256x96:d=0.12,format=yuv420p10le,geq=300+X+200*gt(sin(X/5)*sin(Y/5)\\,0.5):512:512";
    sandbox.ffmpeg(&format!("-f lavfi -i {ramp} -c:v ffv1 in.mkv"));
    sandbox.records("stabilize in.mkv --tripod --encoder ffv1 -o out.mkv");
    let [before, after] = ["in.mkv", "out.mkv"].map(|name| planes(&sandbox, name));
    let same = before.chunks(2).zip(after.chunks(2)).filter(|(before, after)| before == after).count();
    assert!(same > before.len() / 2 * 95 / 100, "{same} of {}", before.len() / 2);
}

#[test]
fn what_was_erased_stays_erased() {
    let Some(sandbox) = with_ffmpeg() else { return };
    // White all over: erased on the left, half transparent in the middle and opaque on the right.
    let matte = "color=s=96x32:d=0.12,format=yuva420p,geq=235:128:128:a='min(255,128*floor(X/32))'";
    for (encoder, input) in
        [("ffv1", "in.mkv"), ("libvpx-vp9", "in.webm"), ("qtrle", "in.mov"), ("prores_ks", "deep.mov")]
    {
        sandbox.ffmpeg(&format!("-f lavfi -i {matte} -c:v {encoder} {input}"));
        sandbox.run(&format!("detect {input} {SKIP} -o out.mp4")).expect(0, "what is transparent becomes black");
        let flat = sandbox.load_video("out.mp4").remove(1).picture;
        let levels = [16, 48, 80].map(|x| flat.grey().row(9)[x]);
        assert!(levels.iter().zip([0, 128, 255]).all(|(level, it)| level.abs_diff(it) < 5), "{input}: {levels:?}");
    }
    assert_eq!(sandbox.run(&format!("detect in.webm {SKIP} -o out.webm")).expect(0, "").stderr, "");
    let kept = printed(&sandbox, "-c:v libvpx-vp9 -i out.webm -frames:v 1 -pix_fmt ya8 -f rawvideo");
    let (erased, opaque) = (&kept[2 * 16..][..2], &kept[2 * 80..][..2]);
    assert!(erased.iter().all(|&it| it < 20) && opaque.iter().all(|&it| it > 230), "{erased:?} {opaque:?}");
}

#[test]
fn a_recording_that_states_no_rate_gets_a_usual_level() {
    let Some(sandbox) = with_ffmpeg() else { return };
    let uneven = "testsrc=s=64x48:d=2:r=30,settb=1/1000,setpts=PTS+mod(N*N*7\\,23),format=yuv420p";
    sandbox.ffmpeg(&format!("-f lavfi -i {uneven} -vsync passthrough -enc_time_base 1:1000 -c:v libvpx in.webm"));
    assert_eq!(probe(&sandbox, "in.webm", "v", "stream=r_frame_rate")[0]["r_frame_rate"], "1000/1");
    sandbox.records(&format!("detect in.webm {SKIP} -o out.mp4"));
    assert!(probe(&sandbox, "out.mp4", "v", "stream=level")[0]["level"].as_u64().unwrap() <= 31);
}

#[test]
fn a_last_frame_that_is_held_lasts_as_long() {
    let Some(sandbox) = with_ffmpeg() else { return };
    sandbox.ffmpeg(&format!("-f lavfi -i testsrc=s=64x48:d=1,format=yuv420p {H264} steady.mp4"));
    sandbox.ffmpeg("-i steady.mp4 -c copy -bsf:v setts=duration=if(eq(N\\,24)\\,5/TB\\,DURATION) held.mp4");
    // A frame lasts as long as the input's do on average: 0.04 s of the first's 1 s, and 0.238 s of the second's 5.96 s.
    for (input, last, frames) in [("steady.mp4", 0.96, 25), ("held.mp4", 5.722, 26)] {
        sandbox.records(&format!("detect {input} {SKIP} -o out.mp4"));
        let times = timestamps(&sandbox, "out.mp4", "v");
        assert!(times.len() == frames && (times[frames - 1] - last).abs() < 0.002, "{input}: {times:?}");
    }
    // A program's own writer holds it too, but no earlier frame that the program ends on.
    for (written, frames) in [(25, 26), (10, 10)] {
        let source = Source::open(sandbox.path("held.mp4")).unwrap();
        let mut options = VideoOptions::default();
        options.want = Want::Colour;
        let reader = VideoReader::open(&source, &options).unwrap();
        let mut writer = VideoWriter::create(sandbox.path("own.mp4"), reader.info()).unwrap();
        for frame in reader.map(Result::unwrap).filter(|frame| frame.index < written) {
            writer.write(frame.time, frame.picture.into_colour()).unwrap();
        }
        writer.finish().unwrap();
        assert_eq!(timestamps(&sandbox, "own.mp4", "v").len(), frames);
    }
}

#[test]
fn a_rotated_video_keeps_its_full_range() {
    let Some(sandbox) = with_ffmpeg() else { return };
    let ramp = "color=s=64x48:d=0.08,format=yuv422p10le,geq=8+16*X:512:512,setparams=range=pc";
    sandbox.ffmpeg(&format!("-f lavfi -i {ramp} -color_range pc -c:v libx264 -qp 0 in.mp4"));
    mark_as_rotated(&sandbox, "in.mp4");
    sandbox.records(&format!("detect in.mp4 {SKIP} --encoder ffv1 -o out.mkv"));
    let bytes = planes(&sandbox, "out.mkv");
    let luma = bytes.as_chunks().0[..64 * 48].iter().map(|&sample| u16::from_le_bytes(sample));
    assert_eq!((luma.clone().min(), luma.max()), (Some(8), Some(1016)));
}
