//! Each kind of model file, edited and given a true checksum again, as anyone could. What loads is then used.

#![no_main]

use std::collections::{BTreeMap, HashMap};
use std::ops::ControlFlow;
use std::sync::LazyLock;

use arbitrary::Arbitrary;
use kestrel_cv::geometry::Size;
use kestrel_cv::pixels::PixelFormat;
use kestrel_cv::{Device, faces, objects, tracking, training};
use kestrel_fuzz::picture;
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use serde_json::Value;

#[derive(Arbitrary, Debug)]
enum Edit {
    /// Replaces one of the numbers, strings, lists and so on in the fields.
    Field {
        place: u16,
        value: NewValue,
    },
    Write {
        array: u8,
        at: u16,
        bytes: Vec<u8>,
    },
    Fill {
        array: u8,
        word: [u8; 4],
    },
    Resize {
        array: u8,
        elements: u16,
    },
    /// Damages the finished file.
    Raw {
        at: u16,
        byte: u8,
    },
}

#[derive(Arbitrary, Debug)]
enum NewValue {
    Small(u8),
    Large(i64),
    Real(f64),
    Text(String),
    Flag(bool),
    Null,
    /// Of a list: its items, repeated or cut to this many.
    Length(u8),
}

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

/// The fixtures, and a checkpoint that fits the samples of [`train`].
static FILES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    train();
    let fixtures = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/vision/tests/fixtures")).unwrap();
    let mut paths: Vec<_> = fixtures.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    paths.sort();
    paths.push(FOLDER.path().join("checkpoint"));
    let files = paths.into_iter().map(|path| std::fs::read(path).unwrap());
    files.filter(|bytes| SafeTensors::deserialize(bytes).is_ok()).collect()
});

libfuzzer_sys::fuzz_target!(init: kestrel_fuzz::use_one_thread(), |input: (u8, Vec<Edit>)| {
    let index = usize::from(input.0) % FILES.len();
    let bytes = edited(&FILES[index], &input.1);
    if index == FILES.len() - 1 {
        std::fs::write(FOLDER.path().join("checkpoint"), bytes).unwrap();
        train();
    } else {
        load_and_use(&bytes).ok();
    }
});

fn load_and_use(bytes: &[u8]) -> kestrel_cv::Result<()> {
    let (scene, device) = (picture(67, 61, PixelFormat::Rgb), Device::cpu());
    if let Ok(model) = faces::Model::from_bytes(bytes) {
        faces::Model::from_bytes(&model.to_bytes()).expect("what is written can be read");
        faces::Recognizer::new(&model, Default::default(), &device)?.identify(&[scene.view()])?;
        model.eigenfaces(2)?;
    } else if let Ok(model) = objects::Model::from_bytes(bytes) {
        objects::Model::from_bytes(&model.to_bytes()).expect("what is written can be read");
        objects::Finder::new(&model, Default::default(), &device)?.find(&scene)?;
        objects::Classifier::new(&model, &device)?.classify(&scene)?;
    } else {
        let object = tracking::Object::from_bytes(bytes)?;
        tracking::Object::from_bytes(&object.to_bytes()).expect("what is written can be read");
        let mut tracker = tracking::Tracker::new(Default::default(), &device)?;
        tracker.start(&scene, &[])?;
        tracker.add_object(&object)?;
        tracker.update(&scene)?;
        tracker.update(&scene)?;
    }
    Ok(())
}

/// Trains two tiny stages, from the checkpoint if there is one.
fn train() {
    let mut positives = training::Positives::new(Size::new(6, 6)).unwrap();
    (8..28).for_each(|side| positives.add(&picture(side, side, PixelFormat::Grey)).unwrap());
    let mut backgrounds = training::Backgrounds::default();
    backgrounds.add(&picture(48, 48, PixelFormat::Grey)).unwrap();
    let mut options = training::Options::default();
    (options.stages, options.negatives) = (2, 20);
    options.checkpoint = Some(FOLDER.path().join("checkpoint"));
    let mut trainer = training::Trainer::new(options, &Device::cpu()).unwrap();
    if let Ok(trained) = trainer.train(&positives, &backgrounds, |_| ControlFlow::Continue(())) {
        kestrel_fuzz::try_cascade(trained.cascade.to_xml().as_bytes());
    }
}

fn edited(file: &[u8], edits: &[Edit]) -> Vec<u8> {
    let (_, metadata) = SafeTensors::read_metadata(file).unwrap();
    let mut header: Value = serde_json::from_str(&metadata.metadata().as_ref().unwrap()["kestrel"]).unwrap();
    let mut fields: Value = serde_json::from_str(header["fields"].as_str().unwrap()).unwrap();
    let arrays = SafeTensors::deserialize(file).unwrap().tensors().into_iter();
    let mut arrays: BTreeMap<_, _> = arrays.map(|(name, view)| (name, (view.dtype(), view.data().to_vec()))).collect();
    for edit in edits {
        match edit {
            Edit::Field { place, value } => {
                let place = usize::from(*place) % count(&fields);
                replace(nth(&mut fields, place), value);
            }
            Edit::Write { array, .. } | Edit::Fill { array, .. } | Edit::Resize { array, .. } => {
                let index = usize::from(*array) % arrays.len().max(1);
                arrays.values_mut().nth(index).into_iter().for_each(|(kind, bytes)| edit_array(*kind, bytes, edit));
            }
            Edit::Raw { .. } => {}
        }
    }

    let (fields, mut hasher) = (fields.to_string(), blake3::Hasher::new());
    for part in arrays.iter().flat_map(|(name, array)| [name.as_bytes(), &array.1]).chain([fields.as_bytes()]) {
        hasher.update(&(part.len() as u64).to_le_bytes()).update(part);
    }
    (header["fields"], header["checksum"]) = (fields.into(), hasher.finalize().to_string().into());
    let views = arrays.iter().map(|(name, (kind, bytes))| {
        (name, TensorView::new(*kind, vec![8 * bytes.len() / kind.bitsize()], bytes).unwrap())
    });
    let metadata = HashMap::from([("kestrel".into(), header.to_string())]);
    let mut file = safetensors::serialize(views, Some(metadata)).unwrap();
    for edit in edits {
        if let Edit::Raw { at, byte } = edit {
            file.get_mut(usize::from(*at)).into_iter().for_each(|old| *old = *byte);
        }
    }
    file
}

fn edit_array(kind: Dtype, bytes: &mut Vec<u8>, edit: &Edit) {
    match edit {
        Edit::Write { at, bytes: new, .. } => {
            let at = usize::from(*at) % bytes.len().max(1);
            bytes[at..].iter_mut().zip(new).for_each(|(old, new)| *old = *new);
        }
        Edit::Fill { word, .. } => bytes.iter_mut().zip(word.iter().cycle()).for_each(|(old, new)| *old = *new),
        Edit::Resize { elements, .. } => bytes.resize(usize::from(*elements) * kind.bitsize() / 8, 1),
        _ => {}
    }
}

/// This value and all within it.
fn count(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.iter().map(count).sum(),
        Value::Object(items) => items.values().map(count).sum(),
        _ => 0,
    }
}

fn nth(value: &mut Value, place: usize) -> &mut Value {
    let Some(mut place) = place.checked_sub(1) else { return value };
    let items: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        other => other.as_object_mut().unwrap().values_mut().collect(),
    };
    for item in items {
        match place.checked_sub(count(item)) {
            Some(rest) => place = rest,
            None => return nth(item, place),
        }
    }
    unreachable!("the place is less than the count")
}

fn replace(old: &mut Value, new: &NewValue) {
    *old = match new {
        NewValue::Small(number) => (*number).into(),
        NewValue::Large(number) => (*number).into(),
        NewValue::Real(number) => (*number).into(),
        NewValue::Text(text) => text.as_str().into(),
        NewValue::Flag(flag) => (*flag).into(),
        NewValue::Null => Value::Null,
        NewValue::Length(length) => {
            old.as_array().into_iter().flatten().cycle().take(usize::from(length % 5)).cloned().collect()
        }
    }
}
