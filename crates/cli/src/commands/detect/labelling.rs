//! `kestrel detect --save-labels`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kestrel_cv::labels::{FoundObjects, LabelFormat, LabelWriter};
use kestrel_media::detectors::{Detectors, Findings};
use kestrel_media::job::Stamp;

use super::search::Search;
use crate::findings::describe_plainly;
use crate::flags::choice;
use crate::record::counted;
use crate::session::Session;

#[derive(clap::Args)]
#[command(next_help_heading = "Labels")]
pub struct LabelFlags {
    /// Also write the detections as labels, to correct in a labelling tool: a folder, or a .json or .csv file
    #[arg(long, value_name = "DIR|FILE", conflicts_with_all = ["redact", "track", "resume"])]
    pub save_labels: Option<PathBuf>,
    /// Their format [default: coco for .json, csv for .csv, or else voc]
    #[arg(long, value_name = "FORMAT", requires = "save_labels", value_parser = choice::<LabelFormat>(), ignore_case = true)]
    label_format: Option<LabelFormat>,
    /// Their class
    #[arg(long, value_name = "NAME", requires = "save_labels", default_value = "object")]
    class: String,
}

impl LabelFlags {
    /// Prints the records as `detect` does, and then writes the labels to `destination`.
    pub fn run(
        &self,
        inputs: &[PathBuf],
        output: Option<&Path>,
        destination: &Path,
        overwrites: bool,
        detectors: Detectors,
        session: &Session,
    ) -> Result<()> {
        let format = self.label_format.unwrap_or_else(|| LabelFormat::for_path(destination));
        let mut writer = LabelWriter::new(destination, format, &self.class, overwrites)?;
        let runner = session.runner()?;
        let tasks = runner.plan(inputs, output)?;
        if writer.is_one_file() {
            session.check_output(destination)?;
        }
        runner.run(
            &tasks,
            &Search { detectors, passes_pictures_on: false },
            &mut |stamp: Stamp, findings: Findings| {
                let mut record = session.record_of(&stamp);
                describe_plainly(&mut record, &findings);
                let frame = stamp.frame.map(|(number, _)| number).or(stamp.page.map(|page| page as u64));
                let Findings { size, detections, .. } = findings;
                writer.add(FoundObjects { path: stamp.source.to_path_buf(), frame, size, detections })?;
                session.emit(record)
            },
        )?;
        let boxes = counted(writer.finish()?, "box", "boxes");
        session.note(format_args!("wrote {boxes} to {} in the {format} format", destination.display()));
        Ok(())
    }
}
