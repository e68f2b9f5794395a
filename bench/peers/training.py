"""opencv_traincascade, if it is on the PATH, and a search of sorted feature values in PyTorch, beside one stump.

Both score every feature, as `--exhaustive` does. opencv_traincascade's time includes sorting its table of values, and
PyTorch's table is made beforehand.
"""

import shutil
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from . import Case, Photo, photo

SIDE, SAMPLES, FEATURES = 19, 3000, 63_960
STUMP = f"a haar stump, {SIDE}x{SIDE}, {SAMPLES} + {SAMPLES} samples"
EXHAUSTIVE = f"{STUMP}, exhaustive"
TREES = 10

FLOORS = {
    # 63,960 features on 6,000 samples, at 9 loads each and 32 loads a clock on 132 multiprocessors.
    EXHAUSTIVE: 0.47,
}

Grey = NDArray[np.uint8]


def cases(photos: list[Photo]) -> Iterator[Case]:
    if program := shutil.which("opencv_traincascade"):
        yield from traincascade(program, photo(photos, 1024, 1024).grey)
    if find_spec("torch"):
        yield from pytorch()


def traincascade(program: str, grey: Grey) -> Iterator[Case]:
    picture = Image.fromarray(grey)
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        picture.save(root / "background.png")
        (root / "backgrounds.txt").write_text(f"{root / 'background.png'}\n")
        with (root / "positives.vec").open("wb") as vec:
            vec.write(struct.pack("<3i", SAMPLES, SIDE * SIDE, 0))
            for index in range(SAMPLES):
                x, y, side = 130 + index % 50 * 2, 20 + index // 50 % 50 * 2, 90 + index // 2500 * 8
                sample = picture.resize((SIDE, SIDE), Image.Resampling.BOX, (x, y, x + side, y + side))
                vec.write(b"\0" + np.array(sample, "<i2").tobytes())
        flags = f"-vec positives.vec -bg backgrounds.txt -w {SIDE} -h {SIDE} -numPos {SAMPLES} -numNeg {SAMPLES}"
        flags += f" -numStages 1 -maxWeakCount {TREES} -minHitRate 0.9999 -maxFalseAlarmRate 1e-9"
        flags += " -precalcValBufSize 2048 -precalcIdxBufSize 2048"

        def train() -> None:
            import cv2

            with tempfile.TemporaryDirectory() as data:
                command = [program, "-data", data, "-numThreads", str(cv2.getNumThreads()), *flags.split()]
                subprocess.run(command, cwd=root, check=True, stdout=subprocess.DEVNULL)
                trees = (Path(data) / "cascade.xml").read_text().count("<internalNodes>")
            assert trees == TREES, f"opencv_traincascade stopped after {trees} trees"

        yield Case(STUMP, "opencv_traincascade", train, items=TREES)


def pytorch() -> Iterator[Case]:
    import torch

    if not torch.cuda.is_available():
        return
    # The time of the search does not depend on the values.
    order = torch.rand(FEATURES, 2 * SAMPLES, device="cuda").argsort(1).int()
    weights = torch.rand(2 * SAMPLES, device="cuda")
    signed = weights * torch.tensor([1, -1], device="cuda").repeat_interleave(SAMPLES)

    def best_split() -> int:
        weight, total = weights[order].cumsum(1), signed[order].cumsum(1)
        gain = total**2 / weight + (signed.sum() - total) ** 2 / (weights.sum() - weight).clamp_min(1e-9)
        return int(gain.argmax())

    yield Case(EXHAUSTIVE, "PyTorch", best_split, on_gpu=True)
