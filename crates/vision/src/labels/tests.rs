use std::path::{Path, PathBuf};

use super::*;
use crate::Result;
use crate::detection::Detection;
use crate::geometry::{Rect, Size};
use crate::testing::assert_fails;

const SIZE: Size = Size::new(200, 100);
const PLATE: Rect = Rect::new(20, 10, 40, 30);
const YOLO_PLATE: &str = "0 0.2 0.25 0.2 0.3\n";

fn voc_object(class: &str, [left, top, right, bottom]: [i32; 4], more: &str) -> String {
    let corners = format!("<xmin>{left}</xmin><ymin>{top}</ymin><xmax>{right}</xmax><ymax>{bottom}</ymax>");
    format!("<object><name>{class}</name>{more}<bndbox>{corners}</bndbox></object>\n")
}

fn voc(width: usize, height: usize, objects: &str) -> String {
    let size = format!("<size><width>{width}</width><height>{height}</height></size>");
    format!("<annotation>\n<path>C:\\gone\\a.jpg</path>{size}\n{objects}</annotation>")
}

fn coco(file_name: &str, annotations: &str) -> String {
    format!(
        r#"{{"categories": [{{"id": 0, "name": "all"}}, {{"id": 1, "name": "plate"}}], "annotations": [{annotations}],
            "images": [{{"id": 7, "file_name": "{file_name}", "width": 200, "height": 100}}]}}"#
    )
}

/// A folder with these files. Those whose names end in `.jpg` stand for pictures.
struct Folder(tempfile::TempDir, Vec<PathBuf>);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let mut folder = Self(tempfile::tempdir().unwrap(), Vec::new());
        files.iter().for_each(|(name, text)| folder.write(name, text.as_bytes()));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&mut self, name: &str, content: &[u8]) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self.1.push(self.path(name));
    }

    fn set(&self) -> Result<LabelSet> {
        let is_picture = |path: &PathBuf| path.extension().is_some_and(|suffix| suffix == "jpg");
        let (pictures, others): (Vec<_>, Vec<_>) = self.1.iter().cloned().partition(is_picture);
        LabelSet::in_folder(self.0.path(), &pictures, &others)
    }

    fn labels(&self) -> Result<Vec<(Rect, String, bool)>> {
        labels_of(&self.set()?)
    }
}

fn labels_of(set: &LabelSet) -> Result<Vec<(Rect, String, bool)>> {
    let labels = set.pictures.iter().map(|picture| picture.labels(SIZE, || None)).collect::<Result<Vec<_>>>()?;
    Ok(labels.concat().into_iter().map(|label| (label.rect, label.class, label.is_ignored)).collect())
}

#[test]
fn the_layouts_of_labelling_tools_give_the_same_box() {
    let xml = voc(200, 100, &voc_object("plate", [21, 11, 60, 40], ""));
    let annotation = r#"{"id": 1, "image_id": "7", "category_id": 1, "bbox": [20, 10.2, 40, 29.9], "iscrowd": 0}"#;
    let layouts: [&[(&str, &str)]; 14] = [
        &[("a.jpg", ""), ("a.xml", &xml), ("a.txt", "a caption")],
        &[("JPEGImages/a.jpg", ""), ("Annotations/a.xml", &xml)],
        &[("photos/a.jpg", ""), ("my labels/a.XML", &xml)],
        &[("a.jpg", ""), ("renamed.xml", &xml.replace("C:\\gone\\", ""))],
        &[("a.jpg", ""), ("a.xml", &voc(400, 200, &voc_object("plate", [120, 80, 41, 21], "")))],
        &[("a.jpg", ""), ("a.txt", YOLO_PLATE), ("classes.txt", "plate\r\ncar\r\n")],
        &[("train/images/a.jpg", ""), ("train/labels/a.txt", YOLO_PLATE), ("data.yaml", "nc: 1\nnames: ['plate']")],
        &[("images/x/a.jpg", ""), ("labels/x/a.txt", "3 .1 .1 .3 .1 .2 .4"), ("data.yaml", "names:\n  3: plate\n")],
        &[("a.jpg", ""), ("a.txt", "0 .2 .25 .2 .3 .9 .9 2"), ("data.yaml", "names: [plate]\nkpt_shape: [1, 3]")],
        &[
            ("a.jpg", ""),
            ("a.txt", "0 .2 .25 .2 .3 .9 .9 2"),
            ("classes.txt", "plate"),
            ("data.yaml", "kpt_shape: [1, 3]"),
        ],
        &[("obj_train_data/a.jpg", ""), ("obj_train_data/a.txt", "0 0,2 0,25 0,2 0,3 0,9"), ("obj.names", "plate")],
        &[("a.jpg", ""), ("_annotations.coco.json", &coco("a.jpg", annotation))],
        &[("images/default/a.jpg", ""), ("annotations/instances_default.json", &coco("a.jpg", annotation))],
        &[("images/a.jpg", ""), ("result.json", &coco(r"D:\\old\\upload\\a.jpg", annotation))],
    ];
    for files in layouts {
        assert_eq!(Folder::with(files).labels().unwrap(), [(PLATE, "plate".into(), false)], "{files:?}");
        // As Notepad saves them.
        let mut folder = Folder::with(&[]);
        for (name, text) in files {
            let text = format!("\u{feff}{}\r\n\r\n", text.replace("\r\n", "\n").replace('\n', "\r\n"));
            folder.write(name, &text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        }
        assert_eq!(folder.labels().unwrap(), [(PLATE, "plate".into(), false)], "{files:?}");
    }
}

#[test]
fn marks_are_kept_and_boxes_are_clipped() {
    let objects =
        voc_object("a", [-3, 91, 10, 104], "<difficult>1</difficult>") + &voc_object("b", [1, 1, 5, 5], "").repeat(2);
    let labels = Folder::with(&[("a.jpg", ""), ("a.xml", &voc(0, 0, &objects))]).labels().unwrap();
    assert_eq!(labels, [(Rect::new(0, 90, 10, 10), "a".into(), true), (Rect::new(0, 0, 5, 5), "b".into(), false)]);

    let crowd = coco("a.jpg", r#"{"image_id": 7, "category_id": 1, "bbox": [20, 10, 40, 30], "iscrowd": 1}"#);
    let list = r#"{"a.jpg": [{"box": [20, 10, 40, 30], "class": "plate", "ignore": true}]}"#;
    for text in [&crowd, list] {
        let folder = Folder::with(&[("a.jpg", ""), ("l.json", text)]);
        assert_eq!(
            labels_of(&LabelSet::load(folder.path("l.json")).unwrap()).unwrap(),
            [(PLATE, "plate".into(), true)]
        );
    }
}

#[test]
fn labels_of_a_photo_on_its_side_are_turned() {
    let folder = Folder::with(&[("a.jpg", ""), ("a.xml", &voc(100, 200, &voc_object("a", [11, 21, 40, 60], "")))]);
    let picture = &folder.set().unwrap().pictures[0];
    for (orientation, x, y) in [(5, 20, 10), (6, 140, 10), (7, 140, 60), (8, 20, 60)] {
        assert_eq!(picture.labels(SIZE, || Some(orientation)).unwrap()[0].rect, Rect::new(x, y, 40, 30));
    }
    assert_fails(picture.labels(SIZE, || Some(1)), "a.xml: the labels are of a 100x200 picture");
}

#[test]
fn a_bad_label_names_its_file_and_line() {
    let second = |object: &str| voc(200, 100, &(voc_object("a", [1, 1, 5, 5], "") + object));
    for (name, text, cause) in [
        ("a.xml", second("<object/>"), "a.xml: line 4: this <object> has no <bndbox>"),
        ("a.xml", second(&voc_object("a", [201, 1, 220, 5], "")), "a.xml: line 4: the box 200,0,20,5 is outside"),
        ("a.xml", second("<object>"), "a.xml: the XML is damaged"),
        ("a.xml", "<annotations><image/></annotations>".into(), "CVAT's own format"),
        ("a.xml", "<annotation>".repeat(99), "nested too deeply"),
        ("a.txt", format!("{YOLO_PLATE}\n0 40 25 40 30"), "a.txt: line 3: 40 is not a share"),
        ("a.txt", format!("{YOLO_PLATE}car .1 .1 .1 .1"), "a.txt: line 2: `car` is not a number"),
        ("a.txt", format!("{YOLO_PLATE}0 .1 .1 .1"), "a.txt: line 2: a label is"),
        ("a.txt", format!("{YOLO_PLATE}0 .1 .1 0 .1"), "a.txt: line 2: the box has no width"),
        ("l.json", coco("a.jpg", r#"{"image_id": 7, "bbox": [1, 2]}"#), "at line 1 column"),
        ("l.json", coco("a.jpg", r#"{"id": 5, "image_id": 8, "bbox": [1, 2, 3, 4]}"#), "id 5: no image has the id 8"),
        ("l.json", coco("b.jpg", ""), "l.json: image 7: there is no file"),
        ("a.json", r#"{"shapes": []}"#.into(), "a.json: these labels are LabelMe's"),
    ] {
        assert_fails(Folder::with(&[("a.jpg", ""), (name, &text)]).labels(), cause);
    }
}

#[test]
fn labels_that_cannot_be_read_are_not_taken_for_no_labels() {
    for (name, text) in
        [("a.txt", format!("# é\n{YOLO_PLATE}")), ("a.xml", voc(9, 9, "é")), ("l.json", coco("é.jpg", ""))]
    {
        let latin1: Vec<_> = text.chars().map(|letter| letter as u8).collect();
        let mut folder = Folder::with(&[("a.jpg", "")]);
        folder.write(name, &latin1);
        assert_fails(folder.set(), &format!("{name}: this is not text in UTF-8"));
    }

    let mut folder = Folder::with(&[("a.jpg", ""), ("log.txt", "")]);
    let enlarge = |path: PathBuf| std::fs::File::create(path).unwrap().set_len(65 << 20).unwrap();
    folder.write("a.txt", b"a caption in Latin-1: caf\xe9");
    enlarge(folder.path("log.txt"));
    assert!(folder.set().unwrap().pictures.is_empty());
    enlarge(folder.path("a.txt"));
    assert_fails(folder.set(), "a.txt: the file is over the limit of 64 MB");
}

#[test]
fn classes_splits_and_strays_are_told_apart() {
    let mut set = Folder::with(&[
        ("classes.txt", "Plate\ncar"),
        ("train/a.jpg", ""),
        ("train/a.txt", "0 .5 .5 .1 .1\n1 .5 .5 .9 .9"),
        ("train/empty.jpg", ""),
        ("train/empty.txt", ""),
        ("train/not yet.jpg", ""),
        ("train/gone.txt", YOLO_PLATE),
        ("valid/a.jpg", ""),
        ("valid/a.txt", YOLO_PLATE),
    ])
    .set()
    .unwrap();
    assert_eq!((set.pictures.len(), set.unlabelled.len(), set.unused.len()), (3, 1, 1));
    assert_fails(set.clone().only(None), "several classes, so name one: `Plate` (2), `car` (1)");
    assert_fails(set.clone().only(Some("bus")), "no label is of the class `bus`");
    assert_eq!(set.clone().only(Some("plate")).unwrap().objects(), 2);
    assert!(set.take_test_split()[0].path.ends_with("valid/a.jpg") && set.pictures.len() == 2);
    assert!(Folder::with(&[("a.jpg", ""), ("a.txt", "1 cat")]).set().unwrap().pictures.is_empty());
}

#[test]
fn a_second_coco_file_for_a_picture_is_reported() {
    let folder = Folder::with(&[("a.jpg", ""), ("1.json", &coco("a.jpg", "")), ("2.json", &coco("a.jpg", ""))]);
    assert_eq!(folder.set().unwrap().unused, [folder.path("2.json")]);
}

#[test]
fn a_folder_of_labels_alone_keeps_its_split() {
    let folder = Folder::with(&[
        ("images/train/a.jpg", ""),
        ("images/val/a.jpg", ""),
        ("labels/train/a.txt", YOLO_PLATE),
        ("labels/val/a.txt", YOLO_PLATE),
    ]);
    let (pictures, labels) = folder.1.split_at(2);
    let mut set = LabelSet::in_folder(&folder.path("labels"), pictures, labels).unwrap();
    assert!(set.take_test_split()[0].path == pictures[1] && set.pictures.len() == 1);
}

fn write(destination: &Path, format: LabelFormat, class: &str, pictures: &[PathBuf]) -> Result<usize> {
    let mut writer = LabelWriter::new(destination, format, class, false)?;
    for path in pictures {
        let detections = vec![Detection::new(PLATE, 0.5)];
        writer.add(FoundObjects { path: path.clone(), frame: None, size: SIZE, detections })?;
    }
    writer.finish()
}

#[test]
fn written_labels_are_read_back_and_never_replaced() {
    let class = "=<a> & \"b\", é";
    for (format, destination, files) in [
        (LabelFormat::Voc, "images", &["images/x/a.xml", "images/y/a.xml"][..]),
        (LabelFormat::Voc, "elsewhere", &["elsewhere/x/a.xml", "elsewhere/y/a.xml"]),
        (LabelFormat::Yolo, "labels", &["labels/x/a.txt", "labels/y/a.txt", "labels/classes.txt"]),
        (LabelFormat::Coco, "out/l.json", &["out/l.json"]),
    ] {
        let mut folder = Folder::with(&[("images/x/a.jpg", ""), ("images/y/a.jpg", "")]);
        let (destination, pictures) = (folder.path(destination), folder.1.clone());
        assert_eq!(write(&destination, format, class, &pictures).unwrap(), 2);
        files.iter().for_each(|name| folder.1.push(folder.0.path().join(name)));
        assert_eq!(folder.labels().unwrap(), vec![(PLATE, class.into(), false); 2], "{format}");
        assert_fails(write(&destination, format, class, &pictures), "this file exists");
    }
    let folder = Folder::with(&[("a.jpg", ""), ("a.png", "")]);
    assert_fails(write(&folder.path("out"), LabelFormat::Voc, class, &folder.1), "would have this name");
    write(&folder.path("l.csv"), LabelFormat::Csv, class, &["-a.jpg".into()]).unwrap();
    let table = std::fs::read_to_string(folder.path("l.csv")).unwrap();
    assert_eq!(table.lines().nth(1), Some(r#"./-a.jpg,,"'=<a> & ""b"", é",20,10,40,30,0.5"#));
}

#[test]
fn a_coco_file_in_a_new_folder_leads_to_its_pictures() {
    let folder = Folder::with(&[("photos/a.jpg", "")]);
    write(&folder.path("photos/../new/l.json"), LabelFormat::Coco, "plate", &folder.1).unwrap();
    assert!(std::fs::read_to_string(folder.path("new/l.json")).unwrap().contains(r#""../photos/a.jpg""#));
}

#[test]
fn a_written_class_has_the_number_that_it_is_read_by() {
    let folder = Folder::with(&[("a.jpg", ""), ("out/classes.txt", "car\rcafe\u{301}\r")]);
    write(&folder.path("out"), LabelFormat::Yolo, "caf\u{e9}", &folder.1[..1]).unwrap();
    assert!(std::fs::read_to_string(folder.path("out/a.txt")).unwrap().starts_with("1 "));
}
