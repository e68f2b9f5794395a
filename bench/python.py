#!/usr/bin/env python3
"""Time what Python adds to a call, and `kestrel_cv.compat` beside cv2 in the same process."""

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

import kestrel_cv
from kestrel_cv import compat

ROOT = Path(__file__).resolve().parent.parent
CASCADE = compat.data.haarcascades + "haarcascade_frontalface_alt2.xml"


def median_ms(work: Callable[[], object], seconds: float) -> float:
    work()
    times: list[float] = []
    end = time.perf_counter() + seconds
    while len(times) < 3 or time.perf_counter() < end:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def rust_ms(path: Path, device: str, seconds: float) -> float:
    """The same call, made and timed by Rust."""
    command = [sys.executable, "-m", "kestrel_cv", "bench", "detection", "--json", f"--device={device}"]
    command += [f"--picture={path}", f"--only=face, {path.stem}", f"--seconds={seconds}"]
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return float(json.loads(output.splitlines()[0])["milliseconds"])


def print_overhead(pictures: list[Path], device: str, seconds: float) -> None:
    detector, classifier = kestrel_cv.Detector(device=device), compat.CascadeClassifier(CASCADE, device=device)
    print(f"| On {device}, in ms | Rust | Detector.detect | compat detectMultiScale |\n| --- | --- | --- | --- |")
    # Smaller than the window, so the whole time is an upper bound on what Python adds.
    cases = [("one pixel", np.zeros((1, 1), np.uint8), "")]
    for path in pictures:
        cases += [(path.stem, kestrel_cv.read_picture(path, "grey"), f"{rust_ms(path, device, seconds):.4f}")]
    for name, grey, rust in cases:
        ours = median_ms(partial(detector.detect, grey), seconds)
        stand_in = median_ms(partial(classifier.detectMultiScale, grey, 1.1, 3, minSize=(0, 0)), seconds)
        print(f"| {name} | {rust} | {ours:.4f} | {stand_in:.4f} |")


def print_ratios(pictures: list[Path], device: str, seconds: float) -> None:
    import cv2

    ours, theirs = compat.CascadeClassifier(CASCADE, device=device), cv2.CascadeClassifier(CASCADE)
    print(
        f"\n| In ms | Threads | cv2 {cv2.__version__} | compat on {device} | Ratio |\n| --- | --- | --- | --- | --- |"
    )
    for threads in sorted({1, kestrel_cv.threads()}):
        cv2.setNumThreads(threads)
        kestrel_cv.set_threads(threads)
        for path in pictures:
            grey = kestrel_cv.read_picture(path, "grey")
            slow, fast = (median_ms(partial(each.detectMultiScale, grey), seconds) for each in (theirs, ours))
            print(f"| {path.stem} | {threads} | {slow:.1f} | {fast:.2f} | {slow / fast:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", nargs="*", type=Path, default=[ROOT / "examples/astronaut.png"])
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--seconds", default=0.5, type=float, help="how long to repeat each case")
    args = parser.parse_args()
    print_overhead(args.pictures, args.device, args.seconds)
    try:
        print_ratios(args.pictures, args.device, args.seconds)
    except (ImportError, AttributeError) as error:
        print(f"the comparison needs OpenCV 4: {error}", file=sys.stderr)


if __name__ == "__main__":
    main()
