"""OpenCV loads each kind of cascade that `kestrel train` writes, and finds the same windows with it."""

import pytest
from conftest import PHOTO, command


@pytest.mark.parametrize("features", ["haar", "haar-tilted", "lbp"])
@pytest.mark.parametrize(("boost", "depth"), [("gentle", 1), ("discrete", 2), ("real", 3)])
def test_opencv_runs_a_trained_cascade_as_we_do(cv2, tmp_path, features, boost, depth):
    grey = cv2.imread(str(PHOTO), cv2.IMREAD_GRAYSCALE)
    face, background, scene, cascade = (str(tmp_path / name) for name in ["f.png", "b.png", "s.png", "c.xml"])
    for path, part in (face, grey[66:162, 176:272]), (background, grey[250:, :300]), (scene, grey[20:220, 120:340]):
        cv2.imwrite(path, part)
    samples = ["--positives", face, "--backgrounds", background, "--samples=200", "--negatives=400", "--window=14x12"]
    kind = [f"--features={features}", f"--boost={boost}", f"--depth={depth}"]
    command("train", *samples, *kind, "--stages=3", "--max-features=500", "-o", cascade)

    (ours,) = command("detect", scene, "--cascade", cascade, "--min-neighbors=0")
    theirs = cv2.CascadeClassifier(cascade).detectMultiScale(cv2.imread(scene, cv2.IMREAD_GRAYSCALE), 1.1, 0)
    assert len(theirs) > 0
    assert sorted(found["box"] for found in ours["detections"]) == sorted(theirs.tolist())
