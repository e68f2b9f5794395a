//! Saved objects.

use serde_json::json;

use super::super::Object;
use super::super::object::FORMAT;
use super::*;
use crate::store::{Format, ModelReader, ModelWriter};
use crate::testing::devices;

const FIXTURE: &[u8] = include_bytes!("../../../tests/fixtures/tracking-v1.kestrel");
const SECOND_FIXTURE: &[u8] = include_bytes!("../../../tests/fixtures/tracking-v2.kestrel");

fn assert_finds_the_face(object: &Object, device: &Device) {
    let mut tracker = Tracker::new(Options::default(), device).unwrap();
    assert_eq!(tracker.add_object(object).unwrap(), 0);
    assert_eq!(tracker.update(&backdrop(2)).unwrap()[0].rect, None);
    let place = Rect::new(90, 40, 55, 60);
    assert_near(tracker.update(&scene(2, place)).unwrap()[0], place, 0.8);
}

#[test]
fn a_saved_object_is_found_in_another_video() {
    let folder = tempfile::tempdir().unwrap();
    let (path, object) = (folder.path().join("face.kestrel"), started(&Device::cpu()).object(0).unwrap());
    object.save(&path).unwrap();
    let loaded = Object::load(&path).unwrap();
    assert!(bytemuck::bytes_of(&*loaded.0.tables) == bytemuck::bytes_of(&*object.0.tables));
    assert!(loaded.0.look.tables == object.0.look.tables);
    assert!(loaded.to_bytes() == object.to_bytes() && loaded.size() == Size::new(40, 44));
    devices().iter().for_each(|device| assert_finds_the_face(&loaded, device));

    std::fs::write(&path, &FIXTURE[..FIXTURE.len() - 1]).unwrap();
    assert!(Object::load(&path).unwrap_err().to_string().contains("face.kestrel: the model file is damaged"));
}

#[test]
fn a_file_of_each_format_still_finds_its_object_and_follows_it() {
    for fixture in [FIXTURE, SECOND_FIXTURE] {
        let object = Object::from_bytes(fixture).unwrap();
        assert_finds_the_face(&Object::from_bytes(&object.to_bytes()).unwrap(), &Device::cpu());
        let mut tracker = Tracker::new(Options::default(), &Device::cpu()).unwrap();
        tracker.add_object(&object).unwrap();
        for place in (0..8).map(|step| Rect { x: 40 + 5 * step, ..START }) {
            assert_near(tracker.update(&scene(1, place)).unwrap()[0], place, 0.8);
        }
        assert!(tracker.object(0).unwrap().0.look.is_known());
    }
}

#[test]
fn a_wrong_filter_or_palette_is_refused_even_under_a_right_checksum() {
    let file = ModelReader::new(SECOND_FIXTURE, FORMAT).unwrap();
    let load = |changed: &str, change: &dyn Fn(&mut Vec<f32>), spread: f64| {
        let bytes = ["features", "counts", "positives", "negatives", "examples"]
            .map(|name| (name, file.array::<u8>(name).unwrap()));
        let words = ["leaves", "ages"].map(|name| (name, file.array::<u32>(name).unwrap()));
        let mut floats = ["lessons", "colours"].map(|name| (name, file.array::<f32>(name).unwrap()));
        floats.iter_mut().filter(|(name, _)| *name == changed).for_each(|(_, values)| change(values));
        let usual = [0.5, 0.1, spread, 2.0];
        let writer = bytes.iter().fold(ModelWriter::default(), |writer, (name, values)| writer.array(*name, values));
        let writer = words.iter().fold(writer, |writer, (name, values)| writer.array(*name, values));
        let writer = floats.iter().fold(writer, |writer, (name, values)| writer.array(*name, values));
        Object::from_bytes(&writer.array("usual", &usual).finish(FORMAT, &file.fields::<serde_json::Value>().unwrap()))
    };
    assert!(load("", &|_| {}, 2.0).is_ok() && load("", &|_| {}, 0.0).is_err() && load("", &|_| {}, f64::NAN).is_err());
    for name in ["lessons", "colours"] {
        assert!(load(name, &|values| values.push(0.0), 2.0).is_err(), "{name}");
        for (index, wrong) in [(0, f32::NAN), (1, f32::INFINITY), (1, -1.0)] {
            assert!(load(name, &|values| values[index] = wrong, 2.0).is_err(), "{name} {wrong}");
        }
    }
}

#[test]
fn wrong_values_are_refused_even_under_a_right_checksum() {
    let file = ModelReader::new(FIXTURE, FORMAT).unwrap();
    let load = |changed: &str, change: &dyn Fn(&mut Vec<u8>), last_leaf: u32, width: u32| {
        let arrays = ["features", "counts", "positives", "negatives"].map(|name| {
            let mut values = file.array::<u8>(name).unwrap();
            if name == changed {
                change(&mut values);
            }
            (name, values)
        });
        let mut leaves = file.array::<u32>("leaves").unwrap();
        *leaves.last_mut().unwrap() = last_leaf;
        let writer = arrays.iter().fold(ModelWriter::default(), |writer, (name, values)| writer.array(*name, values));
        let fields = json!({"width": width, "height": 44, "min_spread": 0});
        Object::from_bytes(&writer.array("leaves", &leaves).finish(Format { version: 1, ..FORMAT }, &fields))
    };
    assert!(load("", &|_| {}, 0, 40).is_ok());
    assert!(load("", &|_| {}, 13 << 14, 40).is_err());
    assert!(load("", &|_| {}, 0, 0).is_err());
    assert!(load("features", &|values| values[0] = 13, 0, 40).is_err());
    assert!(load("positives", &Vec::clear, 0, 40).is_err());
    for name in ["features", "counts", "positives", "negatives"] {
        assert!(load(name, &|values| values.push(0), 0, 40).is_err(), "{name}");
        assert!(load(name, &|values| values.resize(257 * 256, 0), 0, 40).is_err(), "{name}");
    }
}
