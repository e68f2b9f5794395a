"""What the benchmarks of whole jobs share: timing a process, and the table that they print."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KESTREL = ROOT / "target/release/kestrel"
HEADINGS = "| Job | A second | Cores busy | Peak MB |\n| --- | --- | --- | --- |"


def report(job: str, items: int, command: Sequence[str | Path]) -> None:
    """Runs `command`, start-up and child processes included, and prints its row."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"{job}: the command failed")
    cores = (usage.ru_utime + usage.ru_stime) / seconds
    print(f"| {job} | {items / seconds:.0f} | {cores:.1f} | {usage.ru_maxrss / 1024:.0f} |", flush=True)


def copies(folder: Path, files: Sequence[Path], count: int) -> Path:
    """Fills a new folder with `count` links to `files`, in turn."""
    folder.mkdir()
    for number in range(count):
        file = files[number % len(files)]
        (folder / f"{number}{file.suffix}").symlink_to(file.resolve())
    return folder
