"""Prints the tables in docs/features.md: how well `kestrel` matches a picture to turned and resized copies of it.

    python bench/quality/features.py target/release/kestrel [PICTURE]

It needs NumPy and OpenCV, which make the copies.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import cv2
import numpy as np

CHAINS = [("surf", "freak"), ("corners", "freak"), ("surf", "surf")]
ANGLES = [0, 10, 20, 30, 45, 60, 90, 135, 180]
SCALES = [0.2, 0.25, 0.35, 0.5, 0.7, 1.4, 2, 3, 4]


def save_view(picture: np.ndarray, angle: float, scale: float, path: Path) -> np.ndarray:
    """Saves all of `picture`, turned and resized, with noise of 2 grey levels. Returns where its corners go."""
    height, width = picture.shape
    corners = np.array([[0, 0, 1], [width - 1, 0, 1], [width - 1, height - 1, 1], [0, height - 1, 1]])
    matrix = cv2.getRotationMatrix2D((0, 0), angle, scale)
    matrix[:, 2] -= (corners @ matrix.T).min(axis=0)
    outline: np.ndarray = corners @ matrix.T
    if scale < 1:
        picture = cv2.GaussianBlur(picture, (0, 0), 0.5 * np.sqrt(scale**-2 - 1))
    size = tuple(int(side) + 1 for side in outline.max(axis=0))
    view = cv2.warpAffine(picture, matrix, size, flags=cv2.INTER_CUBIC, borderValue=128)
    cv2.imwrite(str(path), np.clip(view + np.random.default_rng(0).normal(0, 2, view.shape), 0, 255).astype(np.uint8))
    return outline


def cell(record: dict[str, Any], outline: np.ndarray) -> str:
    """The share of matches that are right, and their number; or a dash, unless the outline is within 3 pixels."""
    if not record["found"] or np.linalg.norm(record["outline"] - outline, axis=1).mean() > 3:
        return "-"
    return f"{record['inliers'] / record['matches']:.0%} ({record['inliers']})"


def print_table(kestrel: str, source: Path, title: str, views: dict[str, tuple[float, float]]) -> None:
    picture = cv2.imread(str(source), cv2.IMREAD_GRAYSCALE)
    print(f"| {title} | {' | '.join(views)} |\n|{' --- |' * (len(views) + 1)}")
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{index}.pgm") for index in range(len(views))]
        outlines = [save_view(picture, *view, path) for view, path in zip(views.values(), paths, strict=True)]
        for detector, descriptor in CHAINS:
            command = [kestrel, "match", source, *paths, "--detector", detector, "--descriptor", descriptor, "--json"]
            lines = subprocess.check_output([str(word) for word in command], text=True).splitlines()
            cells = [cell(json.loads(line), outline) for line, outline in zip(lines, outlines, strict=True)]
            print(f"| {detector}, {descriptor} | {' | '.join(cells)} |")
    print()


if __name__ == "__main__":
    source = Path(sys.argv[2]) if len(sys.argv) > 2 else Path(__file__).parents[2] / "examples/astronaut.png"
    print_table(sys.argv[1], source, "Rotation", {f"{angle}°": (angle, 1) for angle in ANGLES})
    print_table(sys.argv[1], source, "Scale", {str(scale): (0, scale) for scale in SCALES})
