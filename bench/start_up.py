#!/usr/bin/env python3
"""Time `kestrel detect` and `redact` on one small picture as a whole process, beside the CUDA driver's own start-up."""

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
        subprocess.run(command, capture_output=True, env=os.environ | caches, check=True)
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(runs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kestrel", default=ROOT / "target/release/kestrel", help="the command to time")
    parser.add_argument("--picture", default=ROOT / "examples/astronaut.png")
    args = parser.parse_args()

    python = [sys.executable, "-S", "-c"]
    driver = seconds([*python, MAKE_CONTEXT], 7) - seconds([*python, "import ctypes"], 7)
    print("| Job, in seconds | `cpu` | `auto` | `cuda`, empty kernel cache | `cuda`, warm |\n" + "| --- " * 5 + "|")
    for job in "detect", "redact":
        command = [str(args.kestrel), job, str(args.picture), "--json", "--device"]
        times = [seconds([*command, device], 15) for device in ("cpu", "auto")]
        with tempfile.TemporaryDirectory() as cache:
            times += [seconds([*command, "cuda"], runs, cache) for runs in (1, 7)]
        print(f"| `{job}` |", " | ".join(f"{time:.3f}" for time in times), "|")
    print(f"\nThe driver's own start-up takes {driver:.2f}.")


if __name__ == "__main__":
    main()
