#!/usr/bin/env python3
"""Chart the time of face detection against the picture's size, for each device and for OpenCV."""

import argparse
import json
import os
import subprocess
from collections import defaultdict
from pathlib import Path

import matplotlib.pyplot as plt
from compare import ROOT, median_ms
from peers import Photo, detection

SIZES = [(320, 240), (640, 480), (1280, 720), (1920, 1080), (3840, 2160), (7680, 4320)]
CORES = os.cpu_count() or 1


def time_kestrel(kestrel: str) -> dict[str, list[float]]:
    command = [kestrel, "bench", "detection", "--json", "--only=face, ", "--seconds=0.2"]
    command += [f"--size={width}x{height}" for width, height in SIZES]
    times = defaultdict(list)
    for flags in ["--device=cpu", "--threads=1"], []:
        output = subprocess.run([*command, *flags], stdout=subprocess.PIPE, text=True, check=True).stdout
        for record in map(json.loads, output.splitlines()):
            device = threads(record["threads"]) if record["id"] == "cpu" else record["id"]
            times[f"Kestrel, {device}"].append(record["milliseconds"])
    return times


def time_opencv() -> dict[str, list[float]]:
    import cv2

    photos = [Photo.load(ROOT / "examples/astronaut.png").tiled(*size) for size in SIZES]
    cases = [case for case in detection.cases(photos) if case.name.startswith("face, ")]
    cv2.setNumThreads(CORES)
    return {f"OpenCV, {threads(CORES)}": [median_ms(case, 0.2) for case in cases]}


def threads(count: int) -> str:
    return "1 thread" if count == 1 else f"{count} threads"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the picture to write")
    parser.add_argument("--kestrel", default=ROOT / "target/release/kestrel", help="the command to time")
    args = parser.parse_args()

    figure, axes = plt.subplots(figsize=(8, 5), layout="constrained")
    pixels = [width * height for width, height in SIZES]
    for label, times in (time_opencv() | time_kestrel(args.kestrel)).items():
        print(f"{label}: {times}")
        axes.loglog(pixels, times, "o--" if label.startswith("OpenCV") else "o-", label=label)
    axes.set_xticks(pixels, [f"{width}x{height}" for width, height in SIZES])
    axes.set(title="Face detection, host to host", ylabel="milliseconds")
    axes.yaxis.set_major_formatter("{x:g}")
    axes.minorticks_off()
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(args.output, dpi=100)


if __name__ == "__main__":
    main()
