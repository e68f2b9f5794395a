//! The `kestrel` command, run as users run it. One binary, since each would have to be linked.

mod bench;
mod detect;
mod faces;
mod faults;
mod features;
mod labels;
mod mosaics;
mod objects;
mod pictures;
mod redaction;
mod registration;
mod stabilizing;
mod support;
mod tracking;
mod training;
mod video;
mod weights;
