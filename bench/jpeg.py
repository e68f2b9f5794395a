#!/usr/bin/env python3
"""From JPEG files to boxes, as whole processes; and decoding alone, beside nvJPEG through torchvision."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Literal

from whole_jobs import HEADINGS, KESTREL, copies, report

BATCH = 112
FEW_CORES = 3
DETECT_FILES = (
    "import sys, kestrel_cv; sum(1 for _ in kestrel_cv.Detector(device=sys.argv[2]).detect_files(sys.argv[1]))"
)


@contextmanager
def held_to_cores(count: int) -> Iterator[None]:
    """The processes that start within it may use only this many cores."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(cores)[:count])
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def jobs(kestrel: Path, source: Path, count: int, device: str) -> None:
    files = sorted(source.glob("*.jpg")) if source.is_dir() else [source]
    with tempfile.TemporaryDirectory() as scratch:
        folder, flags = copies(Path(scratch, "in"), files, count), ["--json", "--device", device]
        for job in "detect", "redact":
            # The first run compiles the kernels.
            subprocess.run([kestrel, job, files[0], *flags], check=True, capture_output=True)
        report(f"detect, {source.name}", count, [kestrel, "detect", folder, *flags])
        with held_to_cores(FEW_CORES):
            report(f"detect on {FEW_CORES} cores, {source.name}", count, [kestrel, "detect", folder, *flags])
        report(f"detect_files, {source.name}", count, [sys.executable, "-c", DETECT_FILES, folder, device])
        report(f"redact, {source.name}", count, [kestrel, "redact", folder, *flags, "-o", Path(scratch, "out")])


def decoding(picture: Path, device: str) -> None:
    import torch
    from torchvision.io import ImageReadMode, decode_jpeg

    import kestrel_cv

    def rate(decode: Callable[[], object], count: int) -> float:
        times = []
        for _ in range(10 + 400 // count):
            start = time.perf_counter()
            decode()
            torch.cuda.synchronize()
            times.append(time.perf_counter() - start)
        return count / statistics.median(times[3:])

    content, decoder = picture.read_bytes(), kestrel_cv.Decoder(device)
    tensor = torch.frombuffer(bytearray(content), dtype=torch.uint8)
    modes: dict[Literal["grey", "rgb"], object] = {"grey": ImageReadMode.GRAY, "rgb": ImageReadMode.RGB}
    for mode, their_mode in modes.items():
        for count in 1, BATCH:
            ours = rate(partial(decoder.decode_batch, [content] * count, mode), count)
            theirs = rate(partial(decode_jpeg, [tensor] * count, their_mode, device), count)
            print(f"| decode to {mode}, {count} at a time, {picture.name} | {ours:.0f} (nvJPEG {theirs:.0f}) | | |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, nargs="+", help="JPEGs, or folders of them, to repeat")
    parser.add_argument("--kestrel", type=Path, default=KESTREL, help="the command to measure")
    parser.add_argument("--device", default="cuda", help="as for kestrel; decoding alone is timed only on CUDA")
    parser.add_argument("--files", type=int, default=10_000, help="the size of each folder")
    args = parser.parse_args()

    print(HEADINGS)
    for source in args.sources:
        jobs(args.kestrel.resolve(), source, args.files, args.device)
    for source in args.sources:
        if source.is_file() and args.device.startswith("cuda"):
            decoding(source, args.device)


if __name__ == "__main__":
    main()
