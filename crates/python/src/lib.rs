//! `kestrel_cv._native`: the private half of the Python package.
//!
//! It borrows pixels, releases the interpreter lock, calls the library and returns plain values and arrays. The public
//! classes, with their documentation, pickling and sharing between threads, are the Python in `kestrel_cv/`, and
//! `kestrel_cv/_native.pyi` has the types of what is here.

// A test program could not link, having no interpreter to supply its symbols.
#![cfg(not(test))]

mod arrays;
mod cascade;
mod decoder;
mod detection;
mod dlpack;
mod drawing;
mod errors;
mod evaluation;
mod exit;
mod faces;
mod features;
mod file_search;
mod hog;
mod host;
mod interrupt;
mod labels;
mod layout;
mod media;
mod mosaic;
mod objects;
mod options;
mod picture;
mod pixels;
mod process;
mod redaction;
mod registration;
mod samples;
mod stabilizing;
mod tracking;
mod training;
mod video;
mod worker;

// `process` relies on the interpreter lock.
#[pyo3::pymodule(gil_used = true)]
mod _native {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        cascade::Cascade,
        decoder::{Decoded, Decoder},
        detection::{Detector, Network, group_rectangles, open_detector},
        drawing::draw,
        evaluation::Evaluation,
        faces::{Enrolment, FaceModel, Recognizer},
        features::{Extractor, FeatureFinder, Matcher, fit_homography},
        file_search::{FileSearch, RecordQueue},
        hog::{Hog, HogScanner, hog_descriptor_len, load_hog_file, save_hog_file},
        labels::{read_labels, train_from_labels, write_labels},
        media::{decode_picture, list_candidates, list_pictures, read_picture, write_picture},
        mosaic::{Mosaic, write_mosaic},
        objects::{Classifier, Learner, ObjectFinder, ObjectModel},
        pixels::{equalize, grey, integral, resize},
        process::{device_id, devices, expect, set_threads, threads},
        redaction::{redact, redact_files},
        registration::{Aligner, PatchTracker, Warper},
        samples::Samples,
        stabilizing::{Stabilizer, SteadyVideo},
        tracking::{TrackedObject, Tracker},
        training::{Trainer, read_list, read_vec, synthesize, write_vec},
        video::{VideoInfo, VideoReader, VideoWriter},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        crate::exit::wind_up_at_exit(module.py());
        // Nothing here is public.
        module.delattr("__all__")
    }

    #[pyfunction]
    fn add_nvrtc_folder(folder: PathBuf) {
        kestrel_cv::gpu::add_nvrtc_folder(folder);
    }

    #[pyfunction]
    fn run_command(py: Python<'_>, args: Vec<OsString>) -> u8 {
        py.detach(|| kestrel_cli::run(args))
    }
}
