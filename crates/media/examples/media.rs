//! Hides the faces in a video, on all of this machine's GPUs and its CPU.
//!
//! `cargo run --release --example media -- clip.mp4 hidden.mp4`

use kestrel_cv::Device;
use kestrel_cv::cascade::{Cascade, Detector, Options};
use kestrel_media::{
    Error, Pace, Pipeline, Redaction, RedactionStyle, Source, VideoOptions, VideoReader, VideoRedactor, VideoWriter,
    Want,
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    let [input, output] = &paths[..] else { return Err("usage: media INPUT OUTPUT".into()) };

    let mut options = VideoOptions::default();
    options.want = Want::Colour;
    let reader = VideoReader::open(&Source::open(input)?, &options)?;
    let mut writer = VideoWriter::create(output, reader.info())?;
    let mut redactor = VideoRedactor::new(Redaction::for_video(RedactionStyle::Blur));

    let detector = |device: &Device| Ok(Detector::new(&Cascade::face(), Options::default(), device)?);
    Pipeline::<_, Error>::new(&Device::open_list("all")?, detector)?.run(
        reader,
        Pace::LargeResults,
        |frame, lane| {
            let frame = frame?;
            let faces = lane.on_device(frame.picture.size(), |detector| Ok(detector.detect(frame.picture.grey())?))?;
            Ok((frame, faces))
        },
        |done: Result<_, Error>| {
            let (frame, faces) = done?;
            println!("{:.3} s: {} faces", frame.time, faces.len());
            let boxes = faces.iter().map(|face| face.rect).collect();
            let ready = redactor.push(frame.time, frame.picture.into_colour(), boxes);
            ready.map_or(Ok(()), |(time, image)| writer.write(time, image))
        },
    )?;
    while let Some((time, image)) = redactor.pop() {
        writer.write(time, image)?;
    }
    Ok(writer.finish()?)
}
