"""The manual's examples. `test_cuda.py` and `test_ray.py` run those that need a GPU or a cluster."""

import pytest
from conftest import ROOT, examples, needs, run_python


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)


def test_the_python_examples_run(checkout, ffmpeg):
    needs("pandas"), needs("tqdm"), needs("PIL")
    names = {}
    for heading, source in examples("python.md").items():
        if heading not in ("CUDA tensors", "Many machines"):
            exec(compile(source, f"python.md, {heading}", "exec"), names)
    assert len(names["found"]) == len(names["table"]) == 1


def test_the_opencv_examples_run(checkout, cv2):
    # They change the module cv2, so they get an interpreter of their own.
    assert run_python("".join(examples("opencv.md").values()) + "print(len(boxes))")[-1] == "1"
