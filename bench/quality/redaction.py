"""The share of labelled faces that `kestrel redact` hides, beside the share of the pictures that it paints needlessly.

    python bench/quality/redaction.py FOLDER [FLAG...]

FOLDER has photos and `truth.json`, which maps each name to a list of {"box": [x, y, width, height], "ignore": false}.
"""

import json
import math
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

MARGIN = 0.25
HIDDEN = 0.9
"""A face is hidden if this share of its box is painted."""


def paint(photos: list[Path], flags: list[str]) -> Iterator[NDArray[np.bool_]]:
    """Which pixels of each photo would be hidden."""
    command = [os.environ.get("KESTREL", "kestrel"), "redact", *map(str, photos), "--json", *flags]
    for line in subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines():
        record = json.loads(line)
        painted = np.zeros((record["height"], record["width"]), bool)
        for x, y, width, height in (found["box"] for found in record["detections"]):
            across, down = math.ceil(MARGIN * width), math.ceil(MARGIN * height)
            painted[max(y - down, 0) : y + height + down, max(x - across, 0) : x + width + across] = True
        yield painted


def hidden_when_cut(faces: list[tuple[Path, list[int]]], share: float, flags: list[str]) -> float:
    """Crops each face's photo so that `share` of the face is left, at each edge in turn."""
    with tempfile.TemporaryDirectory() as folder:
        crops, remains = [Path(folder, f"{index}.ppm") for index in range(len(faces))], []
        for index, (path, (x, y, width, height)) in enumerate(faces):
            photo, corners = Image.open(path).convert("RGB"), [x, y, x + width, y + height]
            edge, edges = index % 4, [0, 0, *photo.size]
            edges[edge] = corners[edge] = round(share * corners[edge] + (1 - share) * corners[edge - 2])
            left, top, right, bottom = edges
            photo.crop((left, top, right, bottom)).save(crops[index])
            remains.append(np.s_[corners[1] - top : corners[3] - top, corners[0] - left : corners[2] - left])
        outcomes = zip(paint(crops, flags), remains, strict=True)
        return float(np.mean([painted[remain].mean() >= HIDDEN for painted, remain in outcomes]))


def main(folder: Path, flags: list[str]) -> None:
    truth = json.loads((folder / "truth.json").read_text())
    hidden: list[tuple[int, bool]] = []
    needless = []
    for painted, faces in zip(paint([folder / name for name in truth], flags), truth.values(), strict=True):
        for x, y, width, height in (face["box"] for face in faces if not face["ignore"] and min(face["box"][2:]) > 0):
            hidden.append((height, bool(painted[y : y + height, x : x + width].mean() >= HIDDEN)))
        for x, y, width, height in (face["box"] for face in faces):
            painted[max(y - height, 0) : y + 2 * height, max(x - width, 0) : x + 2 * width] = False
        needless.append(painted.mean())
    for least in 0, 20, 40:
        outcomes = [is_hidden for height, is_hidden in hidden if height >= least]
        print(f"faces {least} px high or more: {sum(outcomes)} of {len(outcomes)} hidden, {np.mean(outcomes):.1%}")
    print(f"painted away from any face: {np.mean(needless):.2%}")
    large = [
        (folder / name, it["box"]) for name in truth for it in truth[name] if not it["ignore"] and it["box"][3] >= 40
    ]
    for share in 1 / 2, 1 / 3:
        print(f"those {len(large)} cut to {share:.2f} by an edge: {hidden_when_cut(large, share, flags):.1%} hidden")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
