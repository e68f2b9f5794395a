#!/usr/bin/env python3
"""Time `kestrel detect` on one small picture as a whole process, beside the CUDA driver's own start-up."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time

from compare import ROOT

MAKE_CONTEXT = """
import ctypes
cuda = ctypes.CDLL("libcuda.so.1")
assert cuda.cuInit(0) == 0 and cuda.cuDevicePrimaryCtxRetain(ctypes.byref(ctypes.c_void_p()), 0) == 0
"""


def seconds(command: list[str], runs: int, cache: str = "off") -> float:
    def once() -> float:
        start = time.perf_counter()
        caches = {"KESTREL_CACHE_DIR": cache, "CUDA_CACHE_DISABLE": "1"}
        subprocess.run(command, stdout=subprocess.DEVNULL, env=os.environ | caches, check=True)
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(runs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kestrel", default=ROOT / "target/release/kestrel", help="the command to time")
    parser.add_argument("--picture", default=ROOT / "examples/astronaut.png")
    args = parser.parse_args()

    detect, python = [str(args.kestrel), "detect", str(args.picture), "--device"], [sys.executable, "-S", "-c"]
    for device in "cpu", "auto":
        print(f"--device {device}: {seconds([*detect, device], 31):.4f} s")
    driver = seconds([*python, MAKE_CONTEXT], 7) - seconds([*python, "import ctypes"], 7)
    print(f"the driver alone: {driver:.3f} s")
    with tempfile.TemporaryDirectory() as cache:
        print(f"--device cuda, empty cache: {seconds([*detect, 'cuda'], 1, cache):.3f} s")
        print(f"--device cuda, warm cache: {seconds([*detect, 'cuda'], 7, cache):.3f} s")


if __name__ == "__main__":
    main()
