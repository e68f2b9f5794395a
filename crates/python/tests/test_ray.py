"""Ray Data."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from conftest import PHOTO, ROOT, command, examples, needs

import kestrel_cv


@pytest.fixture
def kestrel_ray():
    needs("ray.data")
    return needs("kestrel_cv.ray")


@pytest.fixture
def private_ray():
    """An environment in which Ray stays on loopback and reports to nobody. Sockets need a short path."""
    with tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as home:
        # Without this file Ray asks the clouds' metadata addresses where it is, even with its statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        yield {
            **{name: value for name, value in os.environ.items() if not name.startswith("RAY_")},
            "HOME": home,
            "RAY_TMPDIR": home,
            "RAY_USAGE_STATS_ENABLED": "0",
            # A cluster still reports that its statistics are off, unless it has no address for that.
            "RAY_USAGE_STATS_REPORT_URL": "",
            "RAY_DATA_USAGE_DISABLED": "1",
            # On any system, 0 makes Ray take the loopback address for the machine's own.
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            # At their usual low priority, workers starve on a busy machine.
            "RAY_worker_niceness": "0",
        }


def test_each_picture_has_one_row_though_a_worker_is_killed(kestrel_ray, private_ray, photo, tmp_path):
    pictures = tmp_path / "pictures"
    (pictures / "more").mkdir(parents=True)
    for index in range(60):
        name = f"{index}.png" if index % 2 else f"more/{index} é.jpg"
        kestrel_cv.write_picture(pictures / name, photo[index : index + 220, 5 * index : 5 * index + 260])
    (pictures / "cut.png").write_bytes(PHOTO.read_bytes()[:999])
    (pictures / "empty.jpg").touch()
    (pictures / "gone.jpg").symlink_to(tmp_path / "nowhere")

    script = [Path(__file__).with_name("ray_cluster.py"), ROOT / "examples/ray_detect.py"]
    arguments = [
        sys.executable,
        *script,
        pictures,
        tmp_path / "rows",
        tmp_path / "log",
        examples("python.md")["Many machines"],
    ]
    done = subprocess.run(arguments, cwd=ROOT, env=private_ray, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-5000:]
    assert "astronaut.png [{'box': [" in done.stdout

    rows = needs("pyarrow.parquet").read_table(tmp_path / "rows").to_pylist()
    bad = [row for row in rows if row["error"]]
    assert sorted(Path(row["source"]).name for row in bad) == ["cut.png", "empty.jpg", "gone.jpg"]
    assert all(row["source"] in row["error"] and row["detections"] is None for row in bad)
    good = sorted((row for row in rows if not row["error"]), key=lambda row: row["source"])
    expected = sorted(command("detect", pictures, status=1), key=lambda record: record["source"])
    assert good == [{**record, "error": None} for record in expected]
    assert len(good) == 60 and 20 < sum(bool(row["detections"]) for row in good) < 60

    log = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    loads = [worker for event, _, worker in log if event == "loaded"]
    assert [event for event, _, _ in log].count("killed") == 1
    assert len({node for event, node, _ in log if event == "batch"}) == 2
    assert len(loads) == len(set(loads)) <= 3


def test_the_batch_function_takes_paths_or_contents(kestrel_ray):
    detect = kestrel_ray.Detect(min_size=80)
    by_path = detect({"path": [str(PHOTO), b"absent\xff.png", None]})
    by_content = detect({"path": ["s3://photo", "s3://text"], "bytes": [PHOTO.read_bytes(), b"text"]})
    assert by_path.schema == detect({"path": []}).schema == kestrel_ray.SCHEMA
    (good, absent, nameless), (same, text) = by_path.to_pylist(), by_content.to_pylist()
    assert good["detections"] == same["detections"] != []
    assert absent["error"] == r"absent\xff.png: No such file or directory"
    assert nameless["error"] and text["error"].startswith("s3://text: ")


def test_a_worker_uses_the_gpu_that_ray_gave_it(kestrel_ray, monkeypatch):
    cpu, card = kestrel_cv.DeviceInfo("opencl:0", "PoCL", True), kestrel_cv.DeviceInfo("cuda:0", "H100", False)
    monkeypatch.setattr(kestrel_ray, "devices", lambda: [cpu, card])
    assert kestrel_ray._device_of_worker({"CPU": 2, "GPU": 0.5}) == "cuda:0"
    assert kestrel_ray._device_of_worker({"CPU": 2}) == "cpu"

    def amd_cards():
        return [kestrel_cv.DeviceInfo("opencl:" + os.environ["GPU_DEVICE_ORDINAL"], "gfx942", False)]

    monkeypatch.setenv("GPU_DEVICE_ORDINAL", "0")
    monkeypatch.setenv("HIP_VISIBLE_DEVICES", "3")
    monkeypatch.setattr(kestrel_ray, "devices", amd_cards)
    assert kestrel_ray._device_of_worker({"GPU": 1}) == "opencl:3"
    monkeypatch.setattr(kestrel_ray, "devices", lambda: [cpu])
    with pytest.raises(kestrel_cv.DeviceError):
        kestrel_ray._device_of_worker({"GPU": 1})


def test_faults_are_found_before_ray_starts(kestrel_ray, tmp_path):
    with pytest.raises(kestrel_cv.OptionError):
        kestrel_ray.detect(tmp_path, scale_factor=1)
    with pytest.raises(kestrel_cv.InputError, match="no pictures"):
        kestrel_ray.detect(tmp_path)
    with pytest.raises(FileNotFoundError):
        kestrel_ray.detect(tmp_path / "absent")
