"""Prints the tables in docs/tracking.md: how well `kestrel track` follows labelled videos, and harder copies of them.

    python bench/quality/tracking.py target/release/kestrel FOLDER [CHANGE...]

FOLDER has a subfolder for each sequence of the TLD data set, with `video.mpg` and `gt.txt`. It needs NumPy and OpenCV.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np

Box = np.ndarray | None
Clip = list[tuple[np.ndarray, Box]]
SEEDS = range(10)


def read_clip(folder: Path) -> Clip:
    capture, clip = cv2.VideoCapture(str(folder / "video.mpg")), []
    for left, top, right, bottom in np.loadtxt(folder / "gt.txt", delimiter=",", usecols=range(4)):
        box = None if np.isnan(left) else np.array([left, top, right - left + 1, bottom - top + 1])
        clip.append((cv2.cvtColor(capture.read()[1], cv2.COLOR_BGR2GRAY), box))
    return clip


def from_a_whole_view(clip: Clip) -> Clip:
    """Drops frames until the object is well inside the picture."""
    far_corner = np.array(clip[0][0].shape[::-1]) - 4
    is_whole = [box is not None and min(box[:2]) > 4 and all(box[:2] + box[2:] < far_corner) for _, box in clip]
    return clip[is_whole.index(True) :]


def shaken(clip: Clip) -> Clip:
    """The camera bounces by up to 16 pixels a frame, and smears the picture along its way."""
    changed = clip[:1]
    for index, (frame, box) in enumerate(clip[1:], 1):
        times = index + np.linspace(-0.4, 0.4, 13)
        shifts = np.stack([5 * np.sin(times * 0.37), 22 * np.sin(times * 0.72)], 1)
        views = [
            cv2.warpAffine(frame, np.c_[np.eye(2), shift], frame.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
            for shift in shifts
        ]
        moved = None if box is None else box + np.r_[shifts[6], 0, 0]
        changed.append((np.mean(views, 0).round().astype(np.uint8), moved))
    return changed


def dim(clip: Clip) -> Clip:
    """A third of the contrast, and noise of 4 grey levels."""
    random = np.random.default_rng(0)
    return [((frame / 3 + 40 + random.normal(0, 4, frame.shape)).astype(np.uint8), box) for frame, box in clip]


def cut(clip: Clip) -> Clip:
    """After each 40 frames, 20 give way to the same frames upside down with the object painted out."""
    changed = []
    for index, (frame, box) in enumerate(clip):
        if index % 60 >= 40:
            frame = frame.copy()
            if box is not None:
                x, y, width, height = box.round().astype(int).clip(0)
                frame[y : y + height, x : x + width] = frame.mean()
            frame, box = frame[::-1], None
        changed.append((frame, box))
    return changed


def enlarged(clip: Clip) -> Clip:
    return [(cv2.resize(frame, None, fx=2, fy=2), None if box is None else 2 * box) for frame, box in clip]


def loosely_boxed(clip: Clip) -> Clip:
    """The first box is a fifth too large, and off centre."""
    (frame, box), *rest = clip
    assert box is not None
    return [(frame, box + np.tile(box[2:], 2) * [-0.16, -0.04, 0.2, 0.2]), *rest]


CHANGES: dict[str, Callable[[Clip], Clip]] = {
    "backwards": lambda clip: from_a_whole_view(clip[::-1]),
    "from a third": lambda clip: from_a_whole_view(clip[len(clip) // 3 :]),
    "every 4th frame": lambda clip: clip[::4],
    "shaken": shaken,
    "dim": dim,
    "cut": cut,
    "enlarged": enlarged,
    "loosely boxed": loosely_boxed,
}


def overlap(a: np.ndarray, b: np.ndarray) -> float:
    shared = (np.minimum(a[:2] + a[2:], b[:2] + b[2:]) - np.maximum(a[:2], b[:2])).clip(0).prod()
    return float(shared / (a[2:].prod() + b[2:].prod() - shared))


def f_measures(kestrel: str, clip: Clip, seed: int = 0) -> list[float]:
    """At overlaps of 0.25 and 0.5."""
    (height, width), truth = clip[0][0].shape, [box for _, box in clip]
    video = f"YUV4MPEG2 W{width} H{height} F25:1 Cmono XCOLORRANGE=FULL\n".encode()
    video += b"".join(b"FRAME\n" + frame.tobytes() for frame, _ in clip)
    start = ",".join(str(round(side)) for side in np.asarray(truth[0]))
    command = [kestrel, "track", "-", f"--box={start}", f"--seed={seed}", "--json"]
    lines = subprocess.run(command, input=video, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    found = [json.loads(line)["box"] for line in lines]
    overlaps = np.array([overlap(np.array(a), b) for a, b in zip(found, truth, strict=True) if a and b is not None])
    boxes = sum(box is not None for box in [*found, *truth])
    return [2 * (overlaps > least).sum() / boxes for least in (0.25, 0.5)]


def print_row(title: str, scores: np.ndarray) -> None:
    cells = [f"{loose:.2f} / {tight:.2f}" for loose, tight in [*scores, scores.mean(0)]]
    print(f"| {title} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    kestrel, wanted = sys.argv[1], sys.argv[3:] or ["seeds", *CHANGES]
    clips = {video.parent.name: read_clip(video.parent) for video in sorted(Path(sys.argv[2]).glob("*/video.mpg"))}
    print(f"| | {' | '.join(clips)} | Mean |\n|{' --- |' * (len(clips) + 2)}")
    if "seeds" in wanted:
        runs = np.array([[f_measures(kestrel, clip, seed) for clip in clips.values()] for seed in SEEDS])
        for title, scores in ("default seed", runs[0]), ("mean of seeds", runs.mean(0)), ("worst seed", runs.min(0)):
            print_row(title, scores)
    for name in filter(wanted.__contains__, CHANGES):
        print_row(name, np.array([f_measures(kestrel, CHANGES[name](clip)) for clip in clips.values()]))
