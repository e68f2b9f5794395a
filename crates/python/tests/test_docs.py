"""The manual's examples. `test_cuda.py` and `test_ray.py` run those that need a GPU or a cluster."""

import pytest
from conftest import ROOT, examples


@pytest.mark.parametrize("page", ["python.md", "opencv.md"])
def test_the_examples_run(page, cv2, ffmpeg, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    names, sections = {}, examples(page)
    for heading, source in sections.items():
        if heading not in ("CUDA tensors", "Many machines"):
            exec(compile(source, f"{page}, {heading}", "exec"), names)
    assert len(names["found" if page == "python.md" else "boxes"]) == 1
