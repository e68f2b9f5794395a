"""Mosaics beside cv2.Stitcher, from arrays to an array, on the same threads. Needs the Python package and OpenCV.

    python bench/mosaics.py [--threads N] [--device D] [--save FOLDER] [--circle WORLD] [--tiles WALL] [FOLDER...]

Each FOLDER holds one set of photos. `--circle` wraps a wide picture round a camera and takes twelve 1080p views of it.
`--tiles` cuts 20 and then 200 shuffled tiles from a picture of at least 4600x1900, for Kestrel alone.
"""

import argparse
import math
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

import kestrel_cv
from kestrel_cv import registration

Picture = NDArray[Any]
FOCAL = 1500
RUNS = 5


def circle(world: Picture) -> Iterator[Picture]:
    """Views 30 degrees apart, a little shaken, with dark corners, noise and exposures of their own."""
    rng = np.random.default_rng(1)
    world = cv2.resize(world, (round(2 * math.pi * FOCAL), 1700), interpolation=cv2.INTER_CUBIC)
    y, x = np.mgrid[-539.5:540, -959.5:960] / FOCAL
    light = 1 - 0.2 * (x * x + y * y) / (x * x + y * y).max()
    for step in range(12):
        yaw, pitch, roll = np.radians(np.add([30 * step, 5, 0], rng.uniform(-2, 2, 3)))
        turns = [cv2.Rodrigues(np.array(axis))[0] for axis in ([0, yaw, 0], [pitch, 0, 0], [0, 0, roll])]
        right, down, ahead = np.tensordot(turns[0] @ turns[1] @ turns[2], np.array([x, y, np.ones_like(x)]), 1)
        across = FOCAL * np.arctan2(right, ahead) + world.shape[1] / 2
        below = FOCAL * np.arctan2(down, np.hypot(right, ahead)) + world.shape[0] / 2
        view = cv2.remap(world, across.astype("f"), below.astype("f"), cv2.INTER_CUBIC, borderMode=cv2.BORDER_WRAP)
        lit = view * light[..., None] * rng.uniform(0.8, 1.05) + rng.normal(0.5, 1.5, view.shape)
        yield lit.clip(0, 255).astype(np.uint8)


def tiles(wall: Picture, columns: int, rows: int) -> list[Picture]:
    """Tiles of 300x240 that overlap by a quarter."""
    places = np.random.default_rng(1).permutation([(225 * x, 180 * y) for x in range(columns) for y in range(rows)])
    return [wall[y : y + 240, x : x + 300].copy() for x, y in places]


def fastest(work: Callable[[], Any]) -> tuple[str, Any]:
    """The least time and the least CPU time of a few runs, and the result."""
    runs = []
    for _ in range(RUNS):
        wall, cpu = time.perf_counter(), time.process_time()
        result = work()
        runs.append((time.perf_counter() - wall, time.process_time() - cpu))
    least = 1000 * np.min(runs, axis=0)
    return f"{least[0]:.0f} ms ({least[1]:.0f} of CPU)", result


def compare(name: str, photos: list[Picture], device: str, save: Path | None, with_peer: bool = True) -> None:
    taken, panorama = fastest(partial(registration.Mosaic(device=device).compose, photos))
    print(f"{name}: Kestrel {taken}, {panorama.left_out.count(None)} of {len(photos)}, {panorama.picture.shape[1::-1]}")
    results = {"kestrel": panorama.picture}
    if with_peer:
        stitcher = cv2.Stitcher.create()
        taken, (status, picture) = fastest(partial(stitcher.stitch, photos))
        outcome = "failed" if status else f"{len(stitcher.component())} of {len(photos)}, {picture.shape[1::-1]}"
        print(f"{name}: cv2.Stitcher {taken}, {outcome}")
        results |= {} if status else {"opencv": picture}
    for maker, picture in results.items() if save else ():
        kestrel_cv.write_picture(f"{save}/{name}-{maker}.jpg", picture)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    for flag in "--circle", "--tiles", "--save":
        parser.add_argument(flag, type=Path)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--device", default="cpu")
    args = parser.parse_args()
    cv2.setNumThreads(args.threads)
    cv2.ocl.setUseOpenCL(False)
    kestrel_cv.set_threads(args.threads)
    for folder in args.folders:
        photos = [kestrel_cv.read_picture(path) for path in kestrel_cv.list_pictures(folder)]
        compare(folder.name, photos, args.device, args.save)
    if args.circle:
        compare("circle", list(circle(kestrel_cv.read_picture(args.circle))), args.device, args.save)
    for columns, rows in [(5, 4), (20, 10)] if args.tiles else []:
        cut = tiles(kestrel_cv.read_picture(args.tiles), columns, rows)
        compare(f"{len(cut)}-tiles", cut, args.device, args.save, with_peer=False)


if __name__ == "__main__":
    main()
