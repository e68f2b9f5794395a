"""Prints the tables in docs/registration.md: the error of `kestrel align` and of OpenCV's ECC on known motions.

    python bench/quality/registration.py target/release/kestrel [PICTURE]

It needs NumPy and OpenCV.
"""

import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

WIDTH, HEIGHT = 280, 210
CORNERS = np.array([[[0, 0], [WIDTH - 1, 0], [WIDTH - 1, HEIGHT - 1], [0, HEIGHT - 1]]], float)
TRIALS = 5


@dataclass
class Change:
    """How the second view differs from the first, besides a little tilt."""

    shift: float = 0.02
    """A share of the width."""
    roll: float = 0
    zoom: float = 1
    gain: float = 1
    noise: float = 2
    covered: float = 0
    """The share of both views that an object with its own motion covers."""


CHANGES = {
    "Shake": Change(),
    "Shift by 25%": Change(shift=0.25),
    "Shift by 50%": Change(shift=0.5),
    "Roll by 20°": Change(roll=20),
    "Roll by 120°": Change(roll=120),
    "Zoom by 2": Change(zoom=2),
    "A quarter of the exposure": Change(gain=0.25),
    "Noise of 20 grey levels": Change(noise=20),
    "Moving object on 10%": Change(covered=0.1),
    "Moving object on 30%": Change(covered=0.3),
}


def views(picture: np.ndarray, change: Change, seed: int) -> tuple[list[np.ndarray], np.ndarray]:
    """Two views, and the homography between them."""
    rng, shots, maps = np.random.default_rng(seed), [], []
    heading = rng.uniform(0, 2 * np.pi)
    step = change.shift * np.array([WIDTH * np.cos(heading), HEIGHT * np.sin(heading)])
    for turn in 0, 1:
        centre = np.array(picture.shape[::-1]) / 2 + (turn - 0.5) * step
        affine = cv2.getRotationMatrix2D(tuple(centre), turn * change.roll, change.zoom**turn)
        affine[:, 2] += np.array([WIDTH, HEIGHT]) / 2 - centre
        tilted = CORNERS + rng.uniform(-2, 2, CORNERS.shape)
        tilt = cv2.getPerspectiveTransform(CORNERS.astype(np.float32), tilted.astype(np.float32))
        maps.append(tilt @ np.vstack([affine, [0, 0, 1]]))
        shot = cv2.warpPerspective(picture, maps[-1], (WIDTH, HEIGHT), flags=cv2.INTER_LANCZOS4)
        side = int(np.sqrt(change.covered * WIDTH * HEIGHT))
        shot[30 : 30 + side, 20 + 8 * turn :][:, :side] = picture[::-1][:side, :side]
        shots.append(np.clip(shot * change.gain**turn + rng.normal(0, change.noise, shot.shape), 0, 255))
    return [shot.astype(np.uint8) for shot in shots], maps[1] @ np.linalg.inv(maps[0])


def kestrel(command: str, shots: list[np.ndarray]) -> np.ndarray | None:
    with tempfile.TemporaryDirectory() as folder:
        paths = [f"{folder}/{index}.pgm" for index in range(2)]
        for path, shot in zip(paths, shots, strict=True):
            cv2.imwrite(path, shot)
        record = json.loads(subprocess.check_output([command, "align", *paths, "--json"]))
    return np.array(record["homography"]) if record["aligned"] else None


def ecc(shots: list[np.ndarray]) -> np.ndarray | None:
    """On a pyramid of four levels."""
    levels, double = [shots], np.diag([2, 2, 1])
    warp: np.ndarray = np.eye(3)
    for _ in range(3):
        levels.append([cv2.pyrDown(shot) for shot in levels[-1]])
    try:
        for first, second in reversed(levels):
            start = (double @ warp @ np.linalg.inv(double)).astype(np.float32)
            warp = cv2.findTransformECC(first, second, start, cv2.MOTION_HOMOGRAPHY, (3, 30, 1e-5), None, 3)[1]
    except cv2.error:
        return None
    return warp


def cell(results: list[tuple[np.ndarray | None, np.ndarray]]) -> str:
    """The median error at the corners of the right answers, and how many were refused or over 3 px wrong."""
    moved = [[cv2.perspectiveTransform(CORNERS, warp) for warp in pair] for pair in results if pair[0] is not None]
    errors = [np.linalg.norm(found - truth, axis=2).mean() for found, truth in moved]
    right = [error for error in errors if error < 3]
    counts = {"refused": len(results) - len(errors), "wrong": len(errors) - len(right)}
    parts = [f"{np.median(right):.2f} px"] if right else []
    return ", ".join(parts + [f"{count} {name}" for name, count in counts.items() if count])


if __name__ == "__main__":
    source = Path(sys.argv[2]) if len(sys.argv) > 2 else Path(__file__).parents[2] / "examples/astronaut.png"
    picture = np.asarray(cv2.imread(str(source), cv2.IMREAD_GRAYSCALE))
    print("| Change | Kestrel | OpenCV's ECC on a pyramid |\n| --- | --- | --- |")
    for name, change in CHANGES.items():
        trials = [views(picture, change, seed) for seed in range(TRIALS)]
        ours = cell([(kestrel(sys.argv[1], shots), truth) for shots, truth in trials])
        print(f"| {name} | {ours} | {cell([(ecc(shots), truth) for shots, truth in trials])} |")
