#!/usr/bin/env python3
"""Time Kestrel beside its peers in one run, and print a Markdown table with the ratios."""

import argparse
import importlib
import json
import os
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from functools import cache
from pathlib import Path

from peers import Case, Photo

ROOT = Path(__file__).resolve().parent.parent
BUILT_IN_SIZES = [(640, 480), (1920, 1080)]
ONE_THREAD, ALL_THREADS, PEER_GPU = "1 thread", "all threads", "GPU"
SECONDS_WITHOUT_WARM_UP = 2
"""A first run this long counts, as warming up is little of it. On a GPU, it may be all loading and compiling."""

Key = tuple[str, str]
"""A system and a case."""


def time_kestrel(args: argparse.Namespace) -> dict[Key, dict[str, float]]:
    command = [args.kestrel, "bench", *args.systems, "--json", f"--seconds={args.seconds}", f"--only={args.only}"]
    command += [f"--picture={path}" for path in args.picture]
    times: dict[Key, dict[str, float]] = defaultdict(dict)
    for cpu_column, flags in (ONE_THREAD, ["--device=cpu", "--threads=1"]), (ALL_THREADS, []):
        output = subprocess.run([*command, *flags], stdout=subprocess.PIPE, text=True, check=True).stdout
        for record in map(json.loads, output.splitlines()):
            column = cpu_column if record["id"] == "cpu" else record["id"]
            times[record["system"], record["case"]][column] = record["milliseconds"]
    return times


def median_ms(case: Case, seconds: float) -> float:
    def once() -> float:
        start = time.perf_counter()
        case.work()
        return time.perf_counter() - start

    times = [once()]
    if case.on_gpu or times[0] < SECONDS_WITHOUT_WARM_UP:
        times = [once()]
    while sum(times) < seconds or (len(times) < 3 and sum(times) < 2 * seconds):
        times.append(once())
    return 1000 * statistics.median(times) / case.items


def time_peers(system: str, photos: list[Photo], args: argparse.Namespace) -> dict[str, dict[str, tuple[str, float]]]:
    """For each case and column, the fastest peer and its time."""
    times: dict[str, dict[str, tuple[str, float]]] = defaultdict(dict)
    try:
        for case in importlib.import_module(f"peers.{system}").cases(photos):
            if args.only not in case.name:
                continue
            for column in [PEER_GPU] if case.on_gpu else [ONE_THREAD, ALL_THREADS]:
                threads = 1 if column == ONE_THREAD else os.cpu_count() or 1
                if cv2 := sys.modules.get("cv2"):
                    cv2.setNumThreads(threads)
                timed = case.peer, median_ms(case, args.seconds) / (threads if case.on_each_thread else 1)
                times[case.name][column] = min(timed, times[case.name].get(column, timed), key=lambda peer: peer[1])
    except ImportError as error:
        print(f"{system}: some peers were skipped: {error}", file=sys.stderr)
    return times


def figure(value: float) -> str:
    return f"{value:.0f}" if value >= 100 else f"{value:.3g}"


def cell(ours: float | None, peer: tuple[str, float] | None) -> str:
    if ours is None:
        return ""
    return figure(ours) + (f" ({peer[0]} {figure(peer[1])}: **{figure(peer[1] / ours)}x**)" if peer else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help="as for `kestrel bench` (default: all)")
    parser.add_argument("--kestrel", default=ROOT / "target/release/kestrel", help="the command to time")
    parser.add_argument("--picture", action="append", default=[], type=Path, help="in place of the built-in ones")
    parser.add_argument("--only", default="", help="only the cases whose name contains this")
    parser.add_argument("--seconds", default=0.5, type=float, help="how long to repeat each case")
    args = parser.parse_args()

    ours = time_kestrel(args)
    photos = [Photo.load(path) for path in args.picture]
    photos = photos or [Photo.load(ROOT / "examples/astronaut.png").tiled(*size) for size in BUILT_IN_SIZES]
    peers = cache(lambda system: time_peers(system, photos, args))

    columns = list(dict.fromkeys(column for times in ours.values() for column in times))
    print("| System | Case, in ms |", " | ".join(columns), "| H100 floor |")
    print("| --- " * (3 + len(columns)) + "|")
    for (system, case), times in ours.items():
        theirs = peers(system)[case]
        cells = [cell(times.get(name), theirs.get(name if "thread" in name else PEER_GPU)) for name in columns]
        floor = importlib.import_module(f"peers.{system}").FLOORS.get(case)
        print(f"| {system} | {case} |", " | ".join([*cells, cell(floor, None)]), "|", flush=True)


if __name__ == "__main__":
    main()
