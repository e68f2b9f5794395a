"""Prints the table in docs/features.md that compares the ways to match: on the Oxford pairs, and on crops of YCB.

    python bench/quality/matching.py target/release/kestrel DATA [FLAGS OF ONE WAY]...

DATA has `affine/*/{img?.png,H1to?.txt}` and `objects/ycb/{scenes,truth.json}`. It needs NumPy and OpenCV.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import cv2
import numpy as np

WAYS = [
    "--detector surf",
    "--detector corners",
    "--detector sift",
    "--detector sift --descriptor root-sift --threshold 0.01",
    "--detector sift --upscale none --threshold 0.01",
]


def match(kestrel: str, way: str, pictured: Path, *scenes: Path) -> list[dict[str, Any]]:
    command = [kestrel, "match", pictured, *scenes, *way.split(), "--json", "--timings", "--threads=1", "--device=cpu"]
    done = subprocess.run([str(word) for word in command], capture_output=True, check=True)
    return list(map(json.loads, done.stdout.splitlines()))


def error(record: dict[str, Any], truth: np.ndarray, size: tuple[int, ...]) -> float:
    """The mean miss over the part of the first picture that the second shows."""
    if not record["found"]:
        return np.inf
    grid = np.dstack(np.meshgrid(*(np.linspace(0, side - 1, 20) for side in size))).reshape(1, -1, 2)
    ours, expected = (cv2.perspectiveTransform(grid, np.array(it))[0] for it in (record["homography"], truth))
    return float(np.linalg.norm(ours - expected, axis=1)[((expected >= 0) & (expected < size)).all(1)].mean())


def oxford(kestrel: str, way: str, root: Path) -> list[str]:
    errors, inliers, times = [], [], []
    for truth in sorted(root.glob("*/H1to?.txt")):
        first = truth.with_name("img1.png")
        (record,) = match(kestrel, way, first, truth.with_name(f"img{truth.stem[-1]}.png"))
        errors.append(error(record, np.loadtxt(truth), cv2.imread(str(first)).shape[1::-1]))
        inliers.append(record["inliers"])
        times.append(record["timings"]["compute"] + record["timings"]["group"])
    return [f"{np.mean(errors):.2f} / {max(errors):.2f}", str(min(inliers)), f"{np.median(times):.0f}"]


def ycb(kestrel: str, way: str, root: Path, scratch: Path) -> list[str]:
    """Each box is cut out, and looked for in every other scene. Its outline's centre must be in the box there."""
    labels = json.loads((root / "truth.json").read_text())
    boxes = {scene: {it["object"]: it["box"] for it in found} for scene, found in labels.items()}
    present, right, searches, wrong = 0, 0, 0, 0
    crops = [(scene, name) for scene, found in boxes.items() for name in found]
    for scene, name in crops:
        x, y, width, height = boxes[scene][name]
        cv2.imwrite(str(scratch / "crop.bmp"), cv2.imread(str(root / scene))[y : y + height, x : x + width])
        others = [other for other in boxes if other != scene]
        for other, record in zip(
            others, match(kestrel, way, scratch / "crop.bmp", *(root / it for it in others)), strict=True
        ):
            box = np.array(boxes[other].get(name, [0, 0, 0, 0]))
            is_right = record["found"] and all(abs(np.mean(record["outline"], 0) - box[:2] - box[2:] / 2) < box[2:] / 2)
            present, right = present + (name in boxes[other]), right + is_right
            searches, wrong = searches + 1, wrong + (record["found"] and not is_right)
    return [f"{right} of {present}", f"{wrong} of {searches}"]


if __name__ == "__main__":
    kestrel, data = sys.argv[1], Path(sys.argv[2])
    headings = ["Flags", "Oxford: mean / worst error, px", "Fewest inliers", "ms", "YCB: found", "Found elsewhere"]
    print(f"| {' | '.join(headings)} |\n|{' --- |' * len(headings)}")
    with tempfile.TemporaryDirectory() as scratch:
        for way in sys.argv[3:] or WAYS:
            cells = oxford(kestrel, way, data / "affine") + ycb(kestrel, way, data / "objects/ycb", Path(scratch))
            print(f"| `{way}` | {' | '.join(cells)} |", flush=True)
