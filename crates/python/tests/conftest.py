import importlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import kestrel_cv

ROOT = Path(__file__).resolve().parents[3]
PHOTO = ROOT / "examples/astronaut.png"
FACE = (176, 66, 96, 96)

# Child processes test the same copy of the package.
os.environ["PYTHONPATH"] = os.pathsep.join(
    filter(None, [str(Path(kestrel_cv.__file__).parent.parent), os.environ.get("PYTHONPATH")])
)


def lacking(what):
    """Skips a test, except in CI, where everything must be there."""
    if os.environ.get("CI"):
        pytest.fail(f"this test needs {what}")
    pytest.skip(f"needs {what}")


def needs(module):
    try:
        return importlib.import_module(module)
    except ImportError:
        lacking(f"the package {module}")


def command(*args, status=0):
    """The records of the `kestrel` command."""
    done = subprocess.run([sys.executable, "-m", "kestrel_cv", *map(str, args), "--json"], capture_output=True)
    assert done.returncode == status, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def examples(page):
    """The Python of a page of the manual, by heading."""
    sections = re.split(r"^##? (?=[A-Z][^.\n]*\n\n)", (ROOT / "docs" / page).read_text(encoding="utf-8"), flags=re.M)
    return {text.split("\n")[0]: "".join(re.findall(r"```python\n(.*?)```", text, re.S)) for text in sections}


def run_python(source, timeout=120):
    """What a script prints in an interpreter of its own, which has `kestrel_cv`, `np` and `photo`."""
    prelude = f"import numpy as np, kestrel_cv\nphoto = kestrel_cv.read_picture({str(PHOTO)!r})\n"
    done = subprocess.run([sys.executable, "-c", prelude + source], capture_output=True, text=True, timeout=timeout)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


@pytest.fixture(scope="session")
def photo():
    picture = kestrel_cv.read_picture(PHOTO)
    picture.flags.writeable = False
    return picture


@pytest.fixture(scope="session")
def head(photo):
    """A small part of the photo, with the face."""
    return photo[20:220, 120:340]


@pytest.fixture(scope="session")
def pan(photo):
    """The frames of a camera that moves 4 pixels right and 2 down each time."""
    return [photo[2 * step : 2 * step + 240, 60 + 4 * step : 380 + 4 * step] for step in range(6)]


@pytest.fixture(scope="session")
def cv2():
    module = needs("cv2")
    if not module.__version__.startswith("4.14."):
        lacking(f"OpenCV 4.14, not {module.__version__}")
    # On several threads its order varies.
    module.setNumThreads(1)
    return module


@pytest.fixture(scope="session")
def ffmpeg():
    return shutil.which("ffmpeg") or lacking("ffmpeg")


@pytest.fixture(scope="session")
def gpu():
    return next((device.id for device in kestrel_cv.devices() if device.id != "cpu"), None) or lacking("a GPU or PoCL")
