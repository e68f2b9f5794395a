//! Reading and writing XML.

use super::*;
use crate::testing::{assert_fails, devices};

const CURRENT: &str = r#"<?xml version="1.0"?>
<opencv_storage><cascade type_id="opencv-cascade-classifier">
  <stageType>BOOST</stageType><featureType>HAAR</featureType><height>8</height><width>8</width>
  <stages><_><stageThreshold>-1.</stageThreshold><weakClassifiers>
    <_><internalNodes>0 1 0 2.5e-01 -1 -2 1 -5e-01</internalNodes><leafValues>1. 2. 3.</leafValues></_>
  </weakClassifiers></_></stages>
  <features>
    <_><rects><_>0 0 8 8 -1.</_><_>0 0 4 8 2.</_></rects></_>
    <_><rects><_>3 0 4 2 -1.</_><_>3 0 2 2 2.</_></rects><tilted>1</tilted></_>
  </features>
</cascade></opencv_storage>"#;

const OLD: &str = r#"<opencv_storage><any_name type_id="opencv-haar-classifier"><size>8 8</size><stages><_><trees><_>
  <_><feature><rects><_>0 0 8 8 -1.</_><_>0 0 4 8 2.</_><_>0 0 1 1 1e-9</_></rects><tilted>0</tilted></feature>
    <threshold>0.25</threshold><left_val>1</left_val><right_node>1</right_node></_>
  <_><feature><rects><_>3 0 4 2 -1.</_><_>3 0 2 2 2.</_></rects><tilted>1</tilted></feature>
    <threshold>-0.5</threshold><left_val>2</left_val><right_val>3</right_val></_>
</_></trees><stage_threshold>-1</stage_threshold><parent>-1</parent><next>-1</next></_></stages></any_name></opencv_storage>"#;

fn parsed(xml: impl AsRef<[u8]>) -> Model {
    Cascade::from_bytes(xml.as_ref()).unwrap().model().clone()
}

#[test]
fn both_formats_load_as_editors_and_download_sites_leave_them() {
    let expected = parsed(CURRENT);
    assert_eq!(expected.stages[0].trees[0].nodes[0].children, [Child::Leaf(0), Child::Node(1)]);
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CURRENT}").encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()
    };
    let variants: [Vec<u8>; 9] = [
        OLD.into(),
        format!("\u{feff}\n\n  {CURRENT}").into(),
        format!("<!-- a -- b ---- <opencv_storage> & -->\n{CURRENT}\0\0 and more").into(),
        format!("This XML file does not appear to have any style information.\n{CURRENT}").into(),
        CURRENT.replace('\n', "\r\n").replace("1. 2.", "1.<!-- between -->\t2.").into(),
        CURRENT.replace(' ', "\u{a0}").replace("cascade\u{a0}", "cascade ").into(),
        [b"<!-- \xa9 Latin-1 -->", CURRENT.as_bytes()].concat(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for (index, xml) in variants.into_iter().enumerate() {
        assert_eq!(parsed(xml), expected, "variant {index}");
    }
}

#[test]
fn bundled_cascades_load_and_are_written_back_unchanged() {
    for cascade in Cascade::NAMES.map(|name| Cascade::named(name).unwrap()) {
        assert!(&parsed(cascade.to_xml()) == cascade.model());
    }
    let lbp =
        stump(Split::Lbp { cell: Rect::new(1, 0, 2, 1), subset: [u32::MAX, 1, 1 << 31, 0, 0, 0, 0, 7] }, [0.1, -0.3]);
    let lbp = cascade_of(8, [(0.7, vec![lbp])]);
    assert_eq!(&parsed(lbp.to_xml()), lbp.model());
}

#[test]
fn a_cascade_is_saved_and_loaded_with_gzip_and_replaces_only_a_cascade() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.xml.gz");
    let cascade = Cascade::from_bytes(CURRENT.as_bytes()).unwrap();
    for _ in 0..2 {
        cascade.save(&path).unwrap();
    }
    let packed = std::fs::read(&path).unwrap();
    assert!(packed.starts_with(b"\x1f\x8b") && &parsed(&packed) == cascade.model());
    assert_fails(Cascade::from_bytes(&packed[..packed.len() / 2]), "gzip data is damaged");

    std::fs::write(&path, "<annotation/>").unwrap();
    assert_fails(cascade.save(&path), "mine.xml.gz: this file is not a cascade");
    assert_eq!(std::fs::read(&path).unwrap(), b"<annotation/>");
}

#[test]
fn numbers_that_are_not_finite_pass_and_fail_the_windows_that_they_do_in_opencv() {
    const ODD: [f32; 3] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY];
    let mut random = fastrand::Rng::with_seed(1);
    let mut number = || if random.u8(..3) == 0 { ODD[random.usize(..3)] } else { random.f32() * 4.0 - 2.0 };
    for _ in 0..2000 {
        let trees = (0..3).map(|_| stump(edge(8, number()), [number(), number()])).collect();
        let written = Stage { threshold: number(), trees };
        let cascade = cascade_of(8, [(written.threshold, written.trees.clone())]);
        for half in -3..=3 {
            let fails =
                |stage: &Stage| stage.sum(0.3, |rect, _| if rect.width == 4 { half } else { 0 }) < stage.pass_mark();
            assert_eq!(fails(&cascade.model().stages[0]), fails(&written), "{written:?}");
        }
    }

    let picture = portrait(60, 40);
    let windows = |leaves: &str, device: &Device| {
        let cascade = Cascade::from_bytes(CURRENT.replace("1. 2. 3.", leaves).as_bytes()).unwrap();
        detect(&cascade, &ungrouped(1.5), &picture, device).iter().map(|found| found.rect).collect::<Vec<_>>()
    };
    let expected = windows("-9. -9. 9.", &Device::cpu());
    assert!(!expected.is_empty() && expected != windows("9. 9. 9.", &Device::cpu()));
    for device in devices() {
        for leaves in ["-9. -.Inf .Nan", "-.inf -9. .Inf"] {
            assert_eq!(windows(leaves, &device), expected, "{leaves} on {}", device.id());
        }
    }
}

#[test]
fn bad_files_are_refused_with_their_name_and_cause() {
    let cases = [
        (String::new(), "empty"),
        (CURRENT[..300].into(), "cut short"),
        ("<!DOCTYPE html><html><body>404</body></html>".into(), "web page"),
        ("<opencv_storage><matrix/></opencv_storage>".into(), "not a cascade"),
        (format!("<opencv_storage>{}", "<a>".repeat(100_000)), "nested"),
        (format!("<opencv_storage>{}</opencv_storage>", "<a b='/>'>".repeat(100_000)), "nested"),
        (format!("<opencv_storage>{}</opencv_storage>", r#"<a b="'" c='/>'>"#.repeat(100_000)), "nested"),
        (CURRENT.replace("HAAR", "HOG"), "HOG"),
        (CURRENT.replace("<width>8", "<width>7"), "outside the 7x8 window"),
        (CURRENT.replace("<width>8", "<width>99999"), "from 3 to 512"),
        (CURRENT.replace("3 0 4 2", "1 0 4 2"), "outside"),
        (CURRENT.replace("0 0 4 8", "0 0 2147483647 8"), "outside"),
        (CURRENT.replace("-1 -2 1", "1 -2 1"), "loops"),
        (CURRENT.replace("-1 -2 1", "-1 -9 1"), "no leaf 9"),
        (CURRENT.replace("-1 -2 1", "-1 -2 2"), "line 5: <internalNodes> uses feature 2"),
        (CURRENT.replace("2. 3.", "3e38 .Inf"), "too large to add up"),
        ("%YAML:1.0\n".into(), "YAML"),
        (CURRENT.replace("2. 3.", "2,5 3"), "`2,5`, not a number"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.xml");
    assert!(Cascade::load(&path).unwrap_err().to_string().contains("mine.xml"));
    for (xml, cause) in cases {
        std::fs::write(&path, xml).unwrap();
        let message = Cascade::load(&path).unwrap_err().to_string();
        assert!(message.contains("mine.xml: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn whatever_loads_after_random_damage_can_be_run() {
    let (mut random, picture, mut loaded) = (fastrand::Rng::with_seed(1), portrait(40, 30), 0);
    for original in [CURRENT, OLD].repeat(2000) {
        let mut xml = original.as_bytes().to_vec();
        for _ in 0..random.u32(1..3) {
            xml[random.u32(..original.len() as u32) as usize] = random.choice(*b"0123456789-e. <>/").unwrap();
        }
        if let Ok(cascade) = Cascade::from_bytes(&xml) {
            assert_eq!(
                detect(&cascade, &ungrouped(1.5), &picture, &Device::cpu()),
                reference::scan(&cascade, &ungrouped(1.5), &picture).0
            );
            loaded += 1;
        }
    }
    assert!(loaded > 200, "{loaded}");
}
