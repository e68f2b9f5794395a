"""OpenCV's TLD, on the clip that `kestrel bench` makes."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import Case, Photo, photo

PORTRAIT = Path(__file__).resolve().parents[2] / "examples/astronaut.png"
FRAMES = 48
PAN = 24

FLOORS = {
    # 0.3 MB up (0.007), 8 launches (0.025), and 100 loads from local memory for up to 0.4 million windows (0.005).
    "one object, 640x480": 0.04,
    # 2.1 MB up (0.048), 8 launches (0.025), and as many loads for each of up to 0.8 million windows (0.010).
    "one object, 1920x1080": 0.08,
}

Frame = tuple[NDArray[np.uint8], tuple[int, int, int, int]]


def clip(photos: list[Photo], width: int, height: int, side: float) -> Iterator[Frame]:
    """The frames that `kestrel bench` makes, each with the box of the face."""
    import cv2

    scene = photo(photos, width + 2 * PAN, height + 2 * PAN).grey
    face = Photo.load(PORTRAIT).tiled(512, 512).grey[65:175, 175:275]
    for index in range(FRAMES):
        sin, cos = math.sin(math.tau * index / FRAMES), math.cos(math.tau * index / FRAMES)
        frame = scene[int(PAN * (1 + sin)) :, int(PAN * (1 + cos)) :][:height, :width].copy()
        w, h = int(side * (1 + 0.1 * sin)), int(side * (1 + 0.1 * cos))
        x, y = int(width / 3 + side / 2 * sin), int(height / 3 + side / 2 * cos)
        frame[y : y + h, x : x + w] = cv2.resize(face, (w, h), interpolation=cv2.INTER_LINEAR_EXACT)
        yield np.dstack([frame] * 3), (x, y, w, h)


def step(tracker: Any, frames: Iterator[Frame]) -> Any:
    return tracker.update(next(frames)[0])


def cases(photos: list[Photo]) -> Iterator[Case]:
    import cv2

    if not hasattr(cv2, "legacy"):
        raise ImportError("OpenCV's TLD is in opencv-contrib-python")
    for width, height, side in (320, 240, 48), (640, 480, 80), (1920, 1080, 180):
        frames, tracker = cycle(clip(photos, width, height, side)), cv2.legacy.TrackerTLD_create()
        tracker.init(*next(frames))
        yield Case(f"one object, {width}x{height}", "OpenCV", partial(step, tracker, frames))
