"""The command and Python make the same model files from the same folders, and update them safely."""

import os
import pickle
import subprocess
import sys

import numpy as np
import pytest
from conftest import FACE, PHOTO, command, lacking

import kestrel_cv
from kestrel_cv import faces, objects, pixels, training


def save_all(folder, pictures, suffix="jpg"):
    folder.mkdir(parents=True)
    for index, picture in enumerate(pictures):
        kestrel_cv.write_picture(folder / f"{index}.{suffix}", picture)
    return folder


def test_a_cascade_is_the_commands(photo, tmp_path):
    # The first crops have another shape than most, and the backgrounds do not fit their memory.
    widths = [70] * 40 + [100] * 90
    crops = [photo[60 + at % 9 :, 170 + at % 7 :][:100, :width] for at, width in enumerate(widths)]
    crops = save_all(tmp_path / "crops", crops)
    scenes = save_all(tmp_path / "scenes", [pixels.resize(photo[250:], (side, 700)) for side in (900, 1100)])
    flags = "--stages=2", "--negatives=150", "--max-features=400", "--background-memory=1"
    command("train", "--positives", crops, "--backgrounds", scenes, *flags, "-o", tmp_path / "theirs.xml")
    trainer = training.Trainer(stages=2, negatives=150, max_features=400)
    arrays = [kestrel_cv.read_picture(path, "grey") for path in kestrel_cv.list_pictures(crops)]
    for positives in crops, arrays:
        with pytest.warns(RuntimeWarning, match="2 of the backgrounds are reduced"):
            trainer.train(positives, scenes, background_memory=1).cascade.save(tmp_path / "ours.xml")
        assert (tmp_path / "ours.xml").read_bytes() == (tmp_path / "theirs.xml").read_bytes()


@pytest.mark.parametrize("cropped", [False, True])
def test_a_model_of_faces_is_the_commands(head, tmp_path, cropped):
    people = {"Ann": head, "Zoe\u0308": head[:, ::-1]}
    for name, picture in people.items():
        save_all(tmp_path / "people" / name, [picture[step:, 2 * step :] for step in range(3)])
    flags = ["--components=8", *["--cropped"] * cropped]
    command("faces", "enroll", tmp_path / "people", *flags, "--model", tmp_path / "theirs")
    folders = {name: tmp_path / "people" / name for name in people}
    arrays = {
        name: [kestrel_cv.read_picture(path, "grey") for path in kestrel_cv.list_pictures(folder)]
        for name, folder in folders.items()
    }
    for given in tmp_path / "people", folders, arrays:
        model = faces.enroll(given, cropped=cropped, components=8)
        assert model.to_bytes() == (tmp_path / "theirs").read_bytes()
    assert model.views == {"Ann": 3, "Zo\xeb": 3}


def test_a_model_of_objects_is_the_commands(photo, tmp_path):
    views = save_all(tmp_path / "views", [photo[330 + step : 430, 120 : 220 + step] for step in range(3)])
    command("objects", "learn", "badge", views, "--box=10,10,80,80", "--model", tmp_path / "theirs")
    model = objects.Learner().learn("badge", views, box=(10, 10, 80, 80))
    assert model.views == {"badge": 3} and model.to_bytes() == (tmp_path / "theirs").read_bytes()


def test_updates_from_several_processes_lose_nothing(tmp_path):
    script = """
import sys, kestrel_cv
from kestrel_cv import objects
photo, path, process = kestrel_cv.read_picture(sys.argv[1]), sys.argv[2], sys.argv[3]
for name in "ab":
    learn = lambda model: objects.Learner().learn(name + process, photo, box=(130, 340, 80, 80), model=model)
    objects.Model.update(path, learn)
"""
    path = tmp_path / "objects.model"
    children = [subprocess.Popen([sys.executable, "-c", script, PHOTO, path, str(index)]) for index in range(4)]
    command("objects", "learn", "c", PHOTO, "--box=130,340,80,80", "--model", path)
    assert [child.wait() for child in children] == [0] * 4
    assert len(objects.Model.load(path).views) == 9

    before = path.read_bytes()
    with pytest.raises(kestrel_cv.InputError, match="no object named"):
        objects.Model.update(path, lambda model: model.without("a0", "absent"))
    with pytest.raises(TypeError, match="must return a Model"):
        objects.Model.update(path, lambda model: None)
    assert path.read_bytes() == before
    assert len(objects.Model.update(path, lambda model: model.without("c")).views) == 8


def test_nothing_is_saved_over_a_file_of_another_kind(photo, tmp_path):
    (path := tmp_path / "notes.txt").write_text("my notes")
    crops = np.zeros((2, 8, 8), np.uint8)
    savers = objects.Model().save, kestrel_cv.Cascade().save, lambda path: training.write_vec(path, crops)
    for save in savers:
        with pytest.raises(kestrel_cv.FileFormatError, match=r"notes\.txt: this file is not a"):
            save(path)
    assert path.read_text() == "my notes"


def test_a_label_outside_its_picture_is_refused(head):
    with pytest.raises(kestrel_cv.InputError, match="number 0: the box 900,0,5,5 is outside"):
        training.evaluate("face", [(head, [(900, 0, 5, 5)])])


def test_a_network_serves_for_faces_and_evaluation_as_in_the_command(photo, head, tmp_path):
    if "KESTREL_MODELS" not in os.environ:
        lacking("the weights of YuNet in KESTREL_MODELS")
    folder = save_all(tmp_path / "people" / "Ann", [head[step:, 2 * step :] for step in range(3)], "png")
    command("faces", "enroll", folder.parent, "--detector=yunet", "--min-score=0.5", "--model", tmp_path / "theirs")
    model = faces.enroll(folder.parent, detector="yunet", min_score=0.5)
    assert model.to_bytes() == (tmp_path / "theirs").read_bytes()
    (record,) = command("faces", "identify", PHOTO, "--detector=yunet", "--model", tmp_path / "theirs")
    found = pickle.loads(pickle.dumps(faces.Recognizer(model, detector="yunet"))).identify(photo)
    assert [(list(it.box), it.nearest) for it in found] == [(it["box"], "Ann") for it in record["faces"]] != []

    (labels := tmp_path / "labels.txt").write_text(f"{PHOTO} 1 176 66 96 96")
    theirs = [(it["min_score"], it["recall"]) for it in command("evaluate", labels, "--detector=yunet")]
    for labelled in labels, [(PHOTO, [FACE])]:
        assert [(it.threshold, it.recall) for it in training.evaluate("yunet", labelled)] == theirs
    assert theirs[-1][1] == 1
