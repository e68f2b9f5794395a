"""Prints the table in docs/stabilizing.md: the shake that `kestrel stabilize` and vid.stab leave, with their defaults.

    python bench/quality/stabilizing.py target/release/kestrel VIDEO...

It needs NumPy, OpenCV, and an ffmpeg with vid.stab.
"""

import json
import re
import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np

FRAMES = 340


def shake(video: Path) -> float:
    """The median change in the speed of the picture's middle, in pixels a frame, as tracked corners show it."""
    capture = cv2.VideoCapture(str(video))
    frames = []
    while (frame := capture.read()[1]) is not None:
        frames.append(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY))
    middle = np.array([frames[0].shape[1] / 2, frames[0].shape[0] / 2, 1])
    places = []
    for before, after in pairwise(frames):
        corners = cv2.goodFeaturesToTrack(before, 300, 0.01, 7)
        moved, is_found, _ = cv2.calcOpticalFlowPyrLK(before, after, corners, corners.copy(), maxLevel=4)
        similarity, _ = cv2.estimateAffinePartial2D(corners[is_found == 1], moved[is_found == 1])
        places.append(similarity @ middle)
    return float(np.median(np.hypot(*np.diff(places, axis=0).T)))


def row(kestrel: Path, video: Path, folder: Path) -> list[str]:
    def run(*line: object) -> subprocess.CompletedProcess[str]:
        words = [str(word) for word in line]
        return subprocess.run(words, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=True)

    run("ffmpeg", "-i", video, "-frames:v", FRAMES, "-fps_mode", "passthrough", "-c:v", "ffv1", "in.mkv")
    run("ffmpeg", "-i", "in.mkv", "-vf", "vidstabdetect", "-f", "null", "-")
    log = run("ffmpeg", "-i", "in.mkv", "-vf", "vidstabtransform", "-c:v", "ffv1", "theirs.mkv").stderr
    their_crop = float(re.findall(r"Final zoom: ([\d.]+)", log)[0]) / 100
    cells = [f"{shake(folder / 'in.mkv'):.2f}", f"{shake(folder / 'theirs.mkv'):.2f} at {their_crop:.2f}"]
    for index, flags in enumerate([[], ["--crop", f"{their_crop:.4f}"]]):
        records = run(kestrel, "stabilize", "in.mkv", *flags, "--encoder", "ffv1", "--json", "-o", f"{index}.mkv")
        crop = np.median([json.loads(record)["crop"] for record in records.stdout.splitlines()])
        cells.append(f"{shake(folder / f'{index}.mkv'):.2f}" + ("" if flags else f" at {crop:.2f}"))
    return cells


def main() -> None:
    kestrel, *videos = (Path(argument).resolve() for argument in sys.argv[1:])
    print("| Clip | As shot | vid.stab | Kestrel | Kestrel at vid.stab's crop |\n| --- | --- | --- | --- | --- |")
    for video in videos:
        with tempfile.TemporaryDirectory() as folder:
            print(f"| {video.parent.name} |", " | ".join(row(kestrel, video, Path(folder))), "|", flush=True)


if __name__ == "__main__":
    main()
