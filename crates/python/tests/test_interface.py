"""Options, errors, stubs and the command."""

import subprocess
import sys
import typing

import numpy as np
import pytest
from conftest import ROOT, command, needs, run_python

import kestrel_cv
from kestrel_cv import faces, features, objects, registration, tracking, training

GREY = np.random.default_rng(0).integers(0, 256, (64, 64), np.uint8)
MODELS = ROOT / "crates/vision/tests/fixtures"
NO_MATCHES = features.Matches(np.empty((0, 2), np.int32), np.empty(0, np.float32))


def fit_nothing(**options):
    return features.fit_homography(*[features.Extractor().extract(GREY)] * 2, NO_MATCHES, **options)


@pytest.mark.parametrize(
    ("declared", "make"),
    [
        (kestrel_cv.DetectorOptions, kestrel_cv.Detector),
        (features.ExtractOptions, features.Extractor),
        (features.MatchOptions, features.Matcher),
        (features.FitOptions, fit_nothing),
        (features.FindOptions, lambda **options: features.Finder(GREY, **options)),
        (tracking.Options, tracking.Tracker),
        (registration.AlignOptions, registration.Aligner),
        (registration.StabilizeOptions, registration.Stabilizer),
        (registration.MosaicOptions, registration.Mosaic),
        (objects.LearnOptions, objects.Learner),
        (objects.FindOptions, lambda **options: objects.Finder(objects.Model(), **options)),
        (faces.EnrollOptions, lambda **options: faces.enroll({}, **options)),
        (faces.Options, lambda **options: faces.Recognizer(MODELS / "faces-v1.model", **options)),
        (training.Options, training.Trainer),
        (training.SynthesisOptions, lambda **options: training.synthesize(GREY, [GREY], **options)),
    ],
)
def test_the_declared_options_are_the_real_ones(declared, make):
    hints = typing.get_type_hints(declared)
    if "thorough" in hints:
        # These are a network's, and the default detector is a cascade.
        del hints["min_score"], hints["thorough"]
    with pytest.raises(TypeError, match="no option `misspelt`") as caught:
        make(misspelt=1)
    assert set(str(caught.value).split("the options are ")[1].split(", ")) == set(hints)
    for name, hint in hints.items():
        with pytest.raises(kestrel_cv.OptionError, match=f"^{name} must be") as caught:
            make(**{name: object()})
        if typing.get_origin(hint) is typing.Literal:
            assert str(list(typing.get_args(hint))).replace("'", '"') in str(caught.value)


def test_wrong_options_and_devices_fail_at_once():
    for options in {"scale_factor": 1}, {"min_neighbors": -1}, {"min_size": 50, "max_size": (20, 60)}, {"device": 0}:
        with pytest.raises(kestrel_cv.OptionError):
            kestrel_cv.Detector(**options)
    with pytest.raises(kestrel_cv.OptionError, match="unknown device `gpu`"):
        kestrel_cv.Detector(device="gpu")
    with pytest.raises(kestrel_cv.DeviceError, match="CUDA"):
        kestrel_cv.Detector(device="cuda:99")


def test_a_full_gpu_leaves_the_object_usable(gpu, monkeypatch):
    monkeypatch.setenv("KESTREL_GPU_MEMORY_MB", "16")
    assert run_python(f"""
detector = kestrel_cv.Detector(device={gpu!r})
try:
    detector.detect(np.zeros((6000, 6000), np.uint8))
except MemoryError as error:
    print(type(error).__name__, len(detector.detect(photo[20:220, 120:340])))
""") == ["GpuMemoryError", "1"]


def test_the_stubs_match_the_module():
    needs("mypy")
    stubtest = [sys.executable, "-m", "mypy.stubtest", "--mypy-config-file=pyproject.toml", "kestrel_cv._native"]
    done = subprocess.run(stubtest, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_importing_needs_only_numpy():
    loaded = run_python("import sys, kestrel_cv.compat; print(*sys.modules)")
    assert not {"cv2", "ray", "typing_extensions", "torch", "PIL"} & set(loaded)


def test_the_command_keeps_its_exit_statuses(tmp_path):
    assert command("devices")[0]["id"] == "cpu"
    command("detect", tmp_path / "absent.png", status=1)
    command("detect", "--no-such-flag", status=2)
