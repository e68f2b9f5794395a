#!/usr/bin/env python3
"""Print the tables of docs/performance.md from one run. It needs a CUDA card and about ten minutes."""

import argparse
import subprocess
import sys
from pathlib import Path

from whole_jobs import KESTREL, ROOT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jpeg", type=Path, help="a 1080p JPEG with faces, for the whole jobs")
    parser.add_argument("folder", type=Path, help="everyday JPEGs, for the same")
    parser.add_argument("pictures", type=Path, nargs="+", help="for the systems")
    parser.add_argument("--kestrel", type=Path, default=KESTREL, help="the command to time")
    args = parser.parse_args()

    sections: dict[str, list[str | Path]] = {
        "Every system": ["compare.py", "--seconds=0.2", *(f"--picture={path}" for path in args.pictures)],
        "Start-up": ["start_up.py"],
        "Folders of JPEGs": ["jpeg.py", args.jpeg, args.folder],
        "Video": ["video.py", args.jpeg],
    }
    failed = []
    for title, (script, *flags) in sections.items():
        print(f"\n## {title}\n", flush=True)
        command = [sys.executable, ROOT / "bench" / script, *flags, "--kestrel", args.kestrel]
        if subprocess.run(command, check=False).returncode:
            failed.append(title)
    if failed:
        sys.exit(f"these did not finish: {', '.join(failed)}")


if __name__ == "__main__":
    main()
