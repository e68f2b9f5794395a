#!/usr/bin/env python3
"""Measure `kestrel detect` as a whole process on folders and video: rate, CPU use and peak memory. Linux only."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from video import make_video
from whole_jobs import KESTREL, copies

DECODE_ONLY = ["--device=cpu", "--min-size=65535"]
"""No size is searched, so pictures are only read."""


@dataclass
class Run:
    rate: float
    """Records a second, over the last three quarters of them, which leaves out the start-up."""
    cores: float
    """The CPU time of kestrel itself, without ffmpeg, over that stretch."""
    peak_mb: float
    """Of kestrel itself."""


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_mb(pid: int) -> float:
    """The most so far, or the present figure where the kernel keeps no peak; 0 once the process has ended."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return max((int(line.split()[1]) / 1024 for line in lines if line.startswith(("VmHWM", "VmRSS"))), default=0)


def detect(kestrel: Path, source: Path, count: int, flags: list[str]) -> Run:
    marks, peak = [], 0.0
    with subprocess.Popen([kestrel, "detect", source, "--json", *flags], stdout=subprocess.PIPE) as process:
        for number, _ in enumerate(process.stdout or [], 1):
            if number in (count // 4, count):
                marks.append((time.perf_counter(), cpu_seconds(process.pid)))
            if number % max(count // 50, 1) == 0:
                peak = max(peak, resident_mb(process.pid))
    if process.returncode or len(marks) != 2:
        sys.exit(f"kestrel detect {source} failed")
    seconds, busy = (end - start for start, end in zip(*marks, strict=True))
    return Run((count - count // 4) / seconds, busy / seconds, peak)


def make_folder(scratch: Path, picture: Path, count: int) -> Path:
    return copies(scratch / f"{count} pictures", [picture], count)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path, help="the picture that is repeated")
    parser.add_argument("--kestrel", type=Path, default=KESTREL, help="the command to measure")
    parser.add_argument("--device", action="append", help="as for kestrel; may be repeated (default: auto)")
    parser.add_argument("--pictures", type=int, nargs="*", default=[100, 1000], help="the sizes of the folders")
    parser.add_argument("--frames", type=int, nargs="*", default=[1000, 10000], help="the lengths of the videos")
    args = parser.parse_args()

    print("| Input | Device | A second | Cores busy | Peak MB |\n| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        inputs = [(make_folder, count) for count in args.pictures] + [(make_video, count) for count in args.frames]
        for make, count in inputs:
            source = make(Path(scratch), args.picture, count)
            ways = {"decoding alone": DECODE_ONLY} | {name: [f"--device={name}"] for name in args.device or ["auto"]}
            for name, flags in ways.items():
                run = detect(args.kestrel.resolve(), source, count, flags)
                print(f"| {source.stem} | {name} | {run.rate:.1f} | {run.cores:.2f} | {run.peak_mb:.1f} |", flush=True)


if __name__ == "__main__":
    main()
