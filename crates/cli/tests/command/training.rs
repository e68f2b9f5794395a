//! Tests of `train` and `evaluate`.

use std::fs;
use std::io::{BufRead, BufReader};

use kestrel_cv::geometry::Rect;

use crate::support::{Outcome, Sandbox, astronaut, has_opencl};
use crate::weights::has_weights;

const QUICK: &str = "--stages 2 --negatives 150 --max-features 400";

fn box_at(index: i32) -> Rect {
    Rect::new(170 + index % 8, 60 + index / 8 * 2, 100, 100)
}

/// Crops of a face in `crops`, the same as boxes in `lists/faces.txt`, and backgrounds in `scenes`.
fn with_samples() -> Sandbox {
    let (sandbox, photo, mut list) = (Sandbox::new(), astronaut(), String::from("\u{feff}"));
    let crop = |rect| photo.view().crop(rect).unwrap().to_image();
    sandbox.save("the photo.bmp", &crop(Rect::new(0, 0, 300, 200)));
    for index in 0..40 {
        let Rect { x, y, width, height } = box_at(index);
        sandbox.save(&format!("crops/{index}.bmp"), &crop(box_at(index)));
        list += &format!("..\\the photo.bmp\t1\t{x} {y} {width} {height}\r\n\r\n");
    }
    fs::write(sandbox.path("lists/faces.txt"), list).unwrap();
    sandbox.save_frames("scenes", [0, 160, 320].map(|x| crop(Rect::new(x, 250, 160, 160))));
    fs::write(sandbox.path("lists/scenes.txt"), "# scenes\n../scenes/0.bmp\n../scenes/1.bmp\nscenes/2.bmp\n").unwrap();
    sandbox
}

fn content(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path(name)).unwrap()
}

#[test]
fn folders_lists_and_vec_files_train_the_same_working_cascade_on_every_device() {
    let sandbox = with_samples();
    let line =
        format!("train --positives crops --backgrounds scenes -o out/a.xml --save-positives a.vec {QUICK} --json");
    let records = sandbox.run(&line).expect(0, "too few to hold some aside").records();
    assert_eq!(records.len(), 2);
    for (stage, record) in records.iter().enumerate() {
        assert_eq!((&record["stage"], &record["positives"]), (&stage.into(), &(3 * 40).into()));
        assert!(record["hit_rate"] == 1.0 && record["false_alarm_rate"].as_f64().unwrap() <= 0.5, "{record}");
    }
    assert!(!sandbox.path("out/a.xml.checkpoint").exists());

    let mut others = vec!["lists/faces.txt --backgrounds lists/scenes.txt --threads 1", "a.vec --backgrounds scenes"];
    others.extend(has_opencl().then_some("a.vec --backgrounds scenes --device opencl"));
    for other in others {
        sandbox.records(&format!("train --positives {other} -o b.xml {QUICK}"));
        assert_eq!(content(&sandbox, "b.xml"), content(&sandbox, "out/a.xml"), "{other}");
    }
    fs::write(sandbox.path("face.txt"), "the photo.bmp 1 174 64 100 100").unwrap();
    let found = sandbox.records("evaluate --cascade b.xml face.txt --min-size 80");
    assert_eq!(found[0]["recall"], 1.0);
}

#[test]
fn enough_positives_held_aside_give_a_hit_rate() {
    let line = format!("train --positives crops --backgrounds scenes -o a.xml --holdout 0.5 --boost GENTLE {QUICK}");
    with_samples().run(&line).expect(0, "of 20 positives held aside, it accepts");
}

#[test]
fn a_folder_of_labelled_photos_trains_on_their_boxes() {
    let sandbox = with_samples();
    let train =
        |positives| sandbox.run(&format!("train --positives {positives} --backgrounds scenes -o a.xml {QUICK}"));
    train("crops").expect(0, "");
    let expected = content(&sandbox, "a.xml");

    let object = |index| {
        let rect = box_at(index);
        let corners = [("xmin", rect.x + 1), ("ymin", rect.y + 1), ("xmax", rect.right()), ("ymax", rect.bottom())];
        let corners = corners.map(|(name, value)| format!("<{name}>{value}</{name}>")).concat();
        format!("\t<object><name>face</name><bndbox>{corners}</bndbox></object>\r\n")
    };
    let labels = format!("\u{feff}<annotation>\r\n{}</annotation>", (0..40).map(object).collect::<String>());
    for (photos, label_file) in [("photos", "photos/a.xml"), ("set/JPEGImages", "set/Annotations/a.xml")] {
        for name in ["a.bmp", "unlabelled.bmp"] {
            fs::copy(sandbox.path("the photo.bmp"), sandbox.path(format!("{photos}/{name}"))).unwrap();
        }
        fs::write(sandbox.path(label_file), &labels).unwrap();
        fs::remove_file(sandbox.path("a.xml")).unwrap();
        train(photos).expect(0, "the 40 boxes in its label files").expect(0, "no labels are left out: 1");
        assert_eq!(content(&sandbox, "a.xml"), expected);
    }

    fs::write(sandbox.path("photos/a.xml"), labels.replacen("face", "flag", 1)).unwrap();
    train("photos").expect(2, "several classes, so name one: `face` (39), `flag` (1)");
    fs::remove_file(sandbox.path("photos/a.xml")).unwrap();
    fs::write(sandbox.path("photos/a.json"), r#"{"shapes": []}"#).unwrap();
    train("photos").expect(1, "a.json: these labels are LabelMe's");
}

#[test]
fn a_vec_file_trains_without_its_shape_and_with_a_wrong_count() {
    let sandbox = with_samples();
    let rest = format!("--backgrounds scenes {QUICK}");
    sandbox.records(&format!("train --positives crops --window 12x27 --save-positives a.vec -o a.xml {rest}"));
    let mut samples = fs::read(sandbox.path("a.vec")).unwrap();
    samples[..4].copy_from_slice(&1000_u32.to_le_bytes());
    fs::write(sandbox.path("a.vec"), samples).unwrap();
    let outcome = sandbox.run(&format!("train --positives a.vec -o b.xml {rest}"));
    outcome.expect(0, "a.vec: it holds 40 samples, though its header says 1000").expect(0, "look like 12x27");
    assert_eq!(content(&sandbox, "b.xml"), content(&sandbox, "a.xml"));
}

#[test]
fn too_large_a_job_is_refused_before_its_samples_are_read_or_made() {
    let sandbox = with_samples();
    // Reading these backgrounds would fail, with another message.
    fs::write(sandbox.path("damaged.txt"), "damaged.txt\n").unwrap();
    let line = "train --positives crops/0.bmp --backgrounds damaged.txt -o a.xml --window 128 --samples";
    sandbox.run(&format!("{line} 30000")).expect(1, "the limit for a 128x128 window");
    if cfg!(target_os = "linux") {
        let mut capped = std::process::Command::new("sh");
        capped.args(["-c", r#"ulimit -v 4000000 && exec "$@""#, "sh", env!("CARGO_BIN_EXE_kestrel")]);
        capped.args(line.split(' ')).args(["15000", "--threads", "2"]).current_dir(sandbox.path("."));
        Outcome::from(capped.output().unwrap()).expect(1, "MB of memory, which this process cannot get");
    }
}

#[test]
fn a_killed_run_resumes_to_the_same_file() {
    let sandbox = with_samples();
    let line = "train --positives crops --backgrounds scenes --stages 3 --max-features 9000 --jitter 5 --mirror --json";
    sandbox.run(&format!("{line} -o whole.xml")).expect(0, "");

    let mut child = sandbox.command(format!("{line} -o broken.xml").split(' ')).spawn().unwrap();
    let mut records = BufReader::new(child.stdout.take().unwrap());
    records.read_line(&mut String::new()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    let was_in_time = sandbox.path("broken.xml.checkpoint").exists();
    sandbox.run(&format!("{line} -o broken.xml")).expect(0, if was_in_time { "resuming" } else { "" });
    assert_eq!(content(&sandbox, "broken.xml"), content(&sandbox, "whole.xml"));
}

#[test]
fn a_named_checkpoint_is_taken_further_and_never_replaced_by_another_job() {
    let sandbox = with_samples();
    let line =
        "train --positives crops --backgrounds scenes --negatives 150 --max-features 400 --checkpoint c -o a.xml";
    sandbox.records(&format!("{line} --stages 1"));
    assert_eq!(sandbox.run(&format!("{line} --stages 2 --json")).expect(0, "holds 1 stage").records().len(), 2);
    sandbox.run(&format!("{line} --seed 5")).expect(1, "c: it is of other samples or options");
    sandbox.run(&format!("{line} --stages 2")).expect(0, "holds 2 stages");
}

#[test]
fn one_picture_trains_until_the_backgrounds_run_out() {
    let sandbox = with_samples();
    let line =
        "train --positives crops/0.bmp --samples 100 --window 10 --backgrounds scenes/0.bmp --features lbp -o a.xml";
    let records =
        sandbox.run(&format!("{line} --save-positives a.png --json")).expect(0, "backgrounds ran out").records();
    assert_eq!(kestrel_cv::cascade::Cascade::load(sandbox.path("a.xml")).unwrap().stages(), records.len());
    assert_eq!(sandbox.load("a.png").width(), 100 * 11);
}

#[test]
fn bad_samples_and_options_are_refused_before_training() {
    let sandbox = with_samples();
    fs::write(sandbox.path("gone.txt"), "crops/0.bmp\n\ncrops/99.bmp\n").unwrap();
    fs::write(sandbox.path("outside.txt"), "crops/0.bmp 1 0 0 9 9\ncrops/1.bmp 1 95 0 9 9\n").unwrap();
    fs::write(sandbox.path("damaged.txt"), "gone.txt\n").unwrap();
    fs::write(sandbox.path("cut.vec"), [5, 0, 0, 0, 100, 0, 0, 0, 0, 0, 0, 0, 0, 7]).unwrap();
    for (flags, status, message) in [
        ("gone.txt --backgrounds scenes -o a.xml", 1, "gone.txt: line 3: there is no file"),
        ("outside.txt --backgrounds scenes -o a.xml", 1, "outside.txt: line 2: the box 95,0,9,9 is not inside"),
        ("crops --backgrounds damaged.txt -o a.xml", 1, "damaged.txt: line 1: gone.txt"),
        ("crops --backgrounds lists/faces.txt -o a.xml", 1, "line 1: this has boxes"),
        ("crops --backgrounds lists -o a.xml", 1, "lists: there are no pictures"),
        ("cut.vec --backgrounds scenes -o a.xml", 1, "cut.vec: the .vec file is cut short: it holds 0 of its 5"),
        ("scenes --backgrounds scenes -o a.xml", 1, "too few positives: there are 3"),
        ("crops --backgrounds scenes -o a.xml --window 4", 2, "6 to 128"),
        ("crops --backgrounds scenes -o a.xml --hit-rate 99", 2, "hit rate"),
        ("crops --backgrounds scenes -o a.xml --invert", 2, "one picture"),
        ("crops --backgrounds scenes -o a.xml --checkpoint a.xml", 2, "two outputs"),
        ("crops --backgrounds scenes -o scenes/1.bmp", 2, "overwrite an input"),
    ] {
        assert_eq!(sandbox.run(&format!("train --positives {flags}")).expect(status, message).stdout, "");
    }
    assert!(!sandbox.path("a.xml").exists());

    fs::write(sandbox.path("crops/cut.png"), b"\x89PNG\r\n\x1a\n").unwrap();
    sandbox.run(&format!("train --positives crops --backgrounds scenes -o a.xml {QUICK}")).expect(1, "cut.png");
    assert!(sandbox.path("a.xml").exists());
}

#[test]
fn evaluation_agrees_with_detection_and_is_plotted() {
    let sandbox = Sandbox::new();
    sandbox.save("a.bmp", &astronaut().view().crop(Rect::new(100, 0, 250, 250)).unwrap().to_image());
    for copy in ["b.bmp", "c.bmp"] {
        fs::copy(sandbox.path("a.bmp"), sandbox.path(copy)).unwrap();
    }
    // A picture's boxes may be on several lines, and a line may come twice.
    let labels = "a.bmp 1 75 65 98 98\nc.bmp\nc.bmp 1 900 0 5 5\nb.bmp 0\n./a.bmp 1 0 200 40 40\na.bmp 1 75 65 98 98\n";
    fs::write(sandbox.path("labels.txt"), labels).unwrap();
    sandbox.run("evaluate labels.txt -o plot.png --sheet ./plot.png").expect(2, "two outputs");
    sandbox.run("evaluate labels.txt -o plot.png --sheet new/../plot.png").expect(2, "two outputs");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(".", sandbox.path("here")).unwrap();
        sandbox.run("evaluate labels.txt -o plot.png --sheet here/plot.png").expect(2, "two outputs");
    }
    let [low, high] = [10, 95].map(|quality| {
        sandbox.run(&format!("evaluate labels.txt -o plot.jpg --quality {quality}")).expect(1, "line 3");
        fs::metadata(sandbox.path("plot.jpg")).unwrap().len()
    });
    assert!(2 * low < high, "{low} and {high} bytes");
    let records = sandbox.run("evaluate labels.txt -o plot.png --json").expect(1, "line 3: the box 900").records();
    for record in &records {
        let found = sandbox.records(&format!("detect a.bmp --min-neighbors {}", record["neighbors"]));
        let detections = found[0]["detections"].as_array().unwrap().len();
        assert_eq!((&record["recall"], &record["false_detections"]), (&0.5.into(), &(2 * detections - 1).into()));
    }
    let is_blue = |pixel: &[u8]| pixel[2] > 150 && pixel[0] < 50;
    assert!(!records.is_empty() && sandbox.load("plot.png").pixels().chunks(3).any(is_blue));
}

#[test]
fn a_network_is_evaluated_by_its_score() {
    if !has_weights() {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.save("a.bmp", &astronaut());
    fs::write(sandbox.path("labels.txt"), "a.bmp 2 175 65 98 98 0 400 40 40").unwrap();
    let records = sandbox.records("evaluate labels.txt --detector yunet");
    assert_eq!(records[0]["min_score"], 0.1);
    for record in [&records[0], &records[records.len() - 1]] {
        let found = sandbox.records(&format!("detect a.bmp --detector yunet --min-score {}", record["min_score"]));
        let detections = found[0]["detections"].as_array().unwrap().len();
        assert_eq!((&record["recall"], &record["false_detections"]), (&0.5.into(), &(detections - 1).into()));
    }
    sandbox.run("evaluate labels.txt --detector yunet --detector face").expect(2, "one --detector");
}
