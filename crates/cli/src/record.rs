//! One result, for programs as a line of JSON and for people as rows of a table.

use std::fmt::{Display, Write};
use std::time::Duration;

use kestrel_cv::Timings;
use kestrel_cv::geometry::Rect;
pub use kestrel_media::job::Stamp;
use serde::Serialize;

type Row = Vec<(&'static str, String)>;

/// Give it both [`field`](Self::field)s and [`row`](Self::row)s: it keeps whichever will be printed.
pub struct Record {
    is_json: bool,
    wants_timings: bool,
    stamp: Option<Stamp>,
    /// Each with a comma before it.
    fields: Vec<u8>,
    rows: Vec<Row>,
    remarks: String,
    timings: Option<Timings>,
}

impl Record {
    pub(crate) fn new(is_json: bool, wants_timings: bool, stamp: Option<Stamp>) -> Self {
        let (fields, rows, remarks) = Default::default();
        let mut record = Self { is_json, wants_timings, stamp: None, fields, rows, remarks, timings: None };
        if let Some(Stamp { source, frame, page, .. }) = &stamp {
            record.field("source", source.to_string_lossy());
            if let Some((frame, time)) = frame {
                record.field("frame", frame).field("time", time);
            }
            if let Some(page) = page {
                record.field("page", page);
            }
        }
        Self { stamp, ..record }
    }

    /// Adds a field to the JSON object.
    pub fn field(&mut self, name: &str, value: impl Serialize) -> &mut Self {
        if self.is_json {
            self.fields.extend(format!(",\"{name}\":").bytes());
            serde_json::to_writer(&mut self.fields, &value).expect("records hold nothing that JSON cannot");
        }
        self
    }

    /// Adds a row of headings and values to the table. The frame, the time and the source are added to it.
    pub fn row(&mut self, cells: &[(&'static str, &dyn Display)]) -> &mut Self {
        if !self.is_json {
            self.rows.push(cells.iter().map(|(heading, value)| (*heading, value.to_string())).collect());
        }
        self
    }

    /// Adds a line under the table's rows.
    pub fn remark(&mut self, line: impl Display) -> &mut Self {
        if !self.is_json {
            writeln!(self.remarks, "  {line}").ok();
        }
        self
    }

    /// Adds the time of a worker's last call, for `--timings`. Several calls add up.
    pub fn timings(&mut self, timings: &Timings) -> &mut Self {
        if self.wants_timings {
            self.timings.get_or_insert_default().add(timings);
        }
        self
    }

    /// The text to print.
    pub(crate) fn render(self, table: &mut Table) -> Vec<u8> {
        if self.is_json { self.into_json() } else { self.into_rows(table).into_bytes() }
    }

    /// The name and the milliseconds of each stage.
    fn stages(&self, timings: &Timings) -> [(&'static str, f64); 5] {
        let decode = self.stamp.as_ref().map_or(Duration::ZERO, |stamp| stamp.decode);
        let Timings { upload, compute, download, group, .. } = *timings;
        [("decode", decode), ("upload", upload), ("compute", compute), ("download", download), ("group", group)]
            .map(|(stage, time)| (stage, time.as_micros() as f64 / 1e3))
    }

    fn into_json(mut self) -> Vec<u8> {
        if let Some(timings) = self.timings.take() {
            let stages = serde_json::Map::from_iter(self.stages(&timings).map(|(stage, ms)| (stage.into(), ms.into())));
            if let Some(stamp) = self.stamp.take() {
                self.field("decoded_on", stamp.decoded_on.as_deref().unwrap_or("cpu"));
            }
            self.field("device", timings.device).field("timings", stages);
        }
        [b"{", self.fields.get(1..).unwrap_or_default(), b"}\n"].concat()
    }

    fn into_rows(mut self, table: &mut Table) -> String {
        let mut text = String::new();
        if self.rows.is_empty() && self.stamp.is_some() {
            self.rows.push(table.row_for_nothing());
        }
        for row in &mut self.rows {
            if let Some(stamp) = &self.stamp {
                let place =
                    stamp.frame.map(|(frame, time)| [("frame", frame.to_string()), ("time", format!("{time:.3}"))]);
                row.splice(..0, place.into_iter().flatten());
                row.push(("source", stamp.page.map_or(stamp.source.display().to_string(), |_| stamp.to_string())));
            }
            table.add(row, &mut text);
        }
        text += &self.remarks;
        if let Some(timings) = &self.timings {
            let stages = self.stages(timings).map(|(stage, ms)| format!("{stage} {ms:.3}"));
            writeln!(text, "  on {}, in ms: {}", timings.device, stages.join(", ")).ok();
        }
        text
    }
}

/// A table that is printed as it grows. Its headings are printed again when they change.
#[derive(Default)]
pub(crate) struct Table {
    columns: Vec<(&'static str, usize)>,
}

impl Table {
    /// Keeps to the present columns, so that an empty result does not break the table up.
    fn row_for_nothing(&self) -> Row {
        let headings =
            self.columns.iter().map(|column| column.0).filter(|it| !["frame", "time", "source"].contains(it));
        let mut row: Row = headings.map(|heading| (heading, String::new())).collect();
        row.resize(row.len().max(1), ("found", String::new()));
        row[0].1 = "nothing".into();
        row
    }

    fn add(&mut self, row: &Row, text: &mut String) {
        if !self.columns.iter().map(|column| column.0).eq(row.iter().map(|cell| cell.0)) {
            if !self.columns.is_empty() {
                text.push('\n');
            }
            // Later rows are not known yet, so leave them room.
            let room = |heading: &str| match heading {
                "box" => 19,
                "name" => 16,
                _ => heading.len().max(6),
            };
            self.columns =
                row.iter().map(|(heading, value)| (*heading, room(heading).max(value.chars().count() + 1))).collect();
            self.line(row.iter().map(|cell| cell.0), text);
        }
        self.line(row.iter().map(|cell| cell.1.as_str()), text);
    }

    fn line<'a>(&mut self, cells: impl Iterator<Item = &'a str>, text: &mut String) {
        for (cell, (_, width)) in cells.zip(&mut self.columns) {
            let cell = printable(cell);
            *width = cell.chars().count().max(*width);
            write!(text, "{cell:width$}  ", width = *width).ok();
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
}

/// Keeps a name from breaking a line or steering the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// A line of the MOT challenge's CSV, which counts frames and pixels from 1.
pub fn mot_row(stamp: &Stamp, id: u64, Rect { x, y, width, height }: Rect, confidence: f64) -> String {
    let frame = stamp.frame.unwrap_or_default().0;
    format!("{},{id},{},{},{width},{height},{confidence:.4},-1,-1,-1\n", frame + 1, x + 1, y + 1)
}

/// A count with its noun, as in `1 person` and `2 people`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
