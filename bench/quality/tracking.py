"""Prints the tables in docs/tracking.md: how well `kestrel track` follows labelled videos, and harder copies of them.

    python bench/quality/tracking.py target/release/kestrel FOLDER [ROW...]

FOLDER has a subfolder for each sequence, with `video.*`, `gt.txt` and perhaps `tld_1.0_result.txt`, as in the TLD data
set. A ROW is `seeds`, `peers` or the name of a change. It needs NumPy and OpenCV's contrib modules.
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
SEEDS = range(5)


def read_boxes(path: Path) -> list[Box]:
    rows = np.loadtxt(path, delimiter=",", usecols=range(4))
    return [None if np.isnan(row[0]) else np.r_[row[:2], row[2:] - row[:2] + 1] for row in rows]


def read_clip(video: Path) -> Clip:
    capture = cv2.VideoCapture(str(video))
    return [(capture.read()[1], box) for box in read_boxes(video.with_name("gt.txt"))]


def from_a_whole_view(clip: Clip) -> Clip:
    """Drops frames until the object is well inside the picture."""
    far_corner = np.array(clip[0][0].shape[1::-1]) - 4
    is_whole = [box is not None and min(box[:2]) > 4 and all(box[:2] + box[2:] < far_corner) for _, box in clip]
    return clip[is_whole.index(True) :]


def shaken(clip: Clip) -> Clip:
    """The camera bounces by up to 16 pixels a frame, and smears the picture along its way."""
    changed = clip[:1]
    for index, (frame, box) in enumerate(clip[1:], 1):
        times = index + np.linspace(-0.4, 0.4, 13)
        shifts = np.stack([5 * np.sin(times * 0.37), 22 * np.sin(times * 0.72)], 1)
        views = [
            cv2.warpAffine(frame, np.c_[np.eye(2), shift], frame.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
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
    "grey": lambda clip: [
        (cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)[..., None].repeat(3, 2), box) for frame, box in clip
    ],
    "cut": cut,
    "enlarged": enlarged,
    "loosely boxed": loosely_boxed,
}


def overlap(a: np.ndarray, b: np.ndarray) -> float:
    shared = (np.minimum(a[:2] + a[2:], b[:2] + b[2:]) - np.maximum(a[:2], b[:2])).clip(0).prod()
    return float(shared / (a[2:].prod() + b[2:].prod() - shared))


def overlaps(found: list[Box], clip: Clip) -> np.ndarray:
    return np.array([0 if a is None or b is None else overlap(a, b) for a, (_, b) in zip(found, clip, strict=True)])


def f_measures(found: list[Box], clip: Clip) -> list[float]:
    """At overlaps of 0.25 and 0.5."""
    boxes = sum(box is not None for box in [*found, *(box for _, box in clip)])
    return [2 * (overlaps(found, clip) > least).sum() / boxes for least in (0.25, 0.5)]


def first_box(clip: Clip) -> list[int]:
    return [round(side) for side in np.asarray(clip[0][1])]


def track(kestrel: str, clip: Clip, seed: int = 0) -> tuple[list[Box], np.ndarray]:
    """The boxes, and their confidences."""
    height, width = clip[0][0].shape[:2]
    video = [f"YUV4MPEG2 W{width} H{height} F25:1 C444 XCOLORRANGE=FULL\n".encode()]
    for frame, _ in clip:
        luma, red, blue = cv2.split(cv2.cvtColor(frame, cv2.COLOR_BGR2YCrCb))
        video += [b"FRAME\n", luma.tobytes(), blue.tobytes(), red.tobytes()]
    command = [kestrel, "track", "-", f"--box={first_box(clip)}", f"--seed={seed}", "--json"]
    lines = subprocess.run(command, input=b"".join(video), check=True, stdout=subprocess.PIPE).stdout.splitlines()
    records = [json.loads(line) for line in lines]
    return [it["box"] and np.array(it["box"]) for it in records], np.array([it["confidence"] for it in records])


def track_by_csrt(clip: Clip) -> list[Box]:
    tracker = cv2.TrackerCSRT.create()
    tracker.init(clip[0][0], first_box(clip))
    updates = (tracker.update(frame) for frame, _ in clip[1:])
    return [clip[0][1], *(np.array(box) if is_found else None for is_found, box in updates)]


def print_row(title: str, scores: np.ndarray | list[list[float]]) -> None:
    cells = ["" if np.isnan(loose) else f"{loose:.2f} / {tight:.2f}" for loose, tight in [*scores, np.mean(scores, 0)]]
    print(f"| {title} | {' | '.join(cells)} |", flush=True)


def print_seeds(kestrel: str, clips: list[Clip]) -> str:
    """Prints the rows, and returns what is to be said of the confidences."""
    runs = [[(*track(kestrel, clip, seed), clip) for clip in clips] for seed in SEEDS]
    scores = np.array([[f_measures(found, clip) for found, _, clip in run] for run in runs])
    for title, row in ("default seed", scores[0]), ("mean of seeds", scores.mean(0)), ("worst seed", scores.min(0)):
        print_row(title, row)
    sure = [np.concatenate([overlaps(found, clip)[trust > 0.7] > 0.25 for found, trust, clip in run]) for run in runs]
    return f"Right, of the boxes above 0.7, by seed: {', '.join(f'{it.mean():.1%} of {len(it)}' for it in sure)}"


if __name__ == "__main__":
    kestrel, wanted = sys.argv[1], sys.argv[3:] or ["seeds", "peers", *CHANGES]
    videos = sorted(Path(sys.argv[2]).glob("*/video.*"))
    clips = [read_clip(video) for video in videos]
    print(f"| | {' | '.join(video.parent.name for video in videos)} | Mean |\n|{' --- |' * (len(clips) + 2)}")
    remark = print_seeds(kestrel, clips) if "seeds" in wanted else ""
    if "peers" in wanted:
        runs = zip((video.with_name("tld_1.0_result.txt") for video in videos), clips, strict=True)
        print_row("TLD", [f_measures(read_boxes(run), clip) if run.exists() else [np.nan] * 2 for run, clip in runs])
        print_row("CSRT", [f_measures(track_by_csrt(clip), clip) for clip in clips])
    for name in filter(wanted.__contains__, CHANGES):
        print_row(name, [f_measures(track(kestrel, clip)[0], clip) for clip in map(CHANGES[name], clips)])
    print(remark)
