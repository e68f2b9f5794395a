"""Prints the second table in docs/faces.md: people enrolled from video frames, in real light, among real strangers.

    python bench/quality/faces_in_video.py target/release/kestrel DAVID DRAGONBABY PHOTOS

DAVID and DRAGONBABY are the videos of those tracking sequences, and PHOTOS has other people. It needs ffmpeg.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

ASTRONAUT = Path(__file__).resolve().parents[2] / "examples/astronaut.png"
# David walks from a dark room into a lit one. Each trial enrols five frames from one of these on.
STARTS = [150, 300, 450, 600]


def cut(source: Path, filters: str, count: int, folder: Path) -> None:
    folder.mkdir(parents=True)
    line = ["ffmpeg", "-v", "error", "-i", str(source), "-vf", filters, "-fps_mode", "passthrough"]
    subprocess.run([*line, "-frames:v", str(count), str(folder / "%d.png")], stdin=subprocess.DEVNULL, check=True)


def names(kestrel: Path, pictures: Path, flags: list[str]) -> list[list[str | None]]:
    output = subprocess.check_output([str(kestrel), "faces", "identify", str(pictures), "--json", *flags])
    return [[face["name"] for face in json.loads(line)["faces"]] for line in output.splitlines()]


def main() -> None:
    kestrel, david, baby, photos = (Path(argument).resolve() for argument in sys.argv[1:])
    print("| Method | Detector | David named | Detections in the photos that get a name |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        cut(david, "select='eq(mod(n,10),5)'", 100, root / "probes")
        cut(baby, "select='gte(n,101)*mod(n,2)'", 5, root / "others/baby")
        cut(ASTRONAUT, "loop=5:1,crop=240:240:90+7*n:3*n,noise=alls=8:allf=t", 5, root / "others/astronaut")
        for start in STARTS:
            cut(david, f"select='gte(n,{start})*not(mod(n,6))'", 5, root / f"{start}/david")
        for method, detector in ("eigen", "face"), ("fisher", "face"), ("eigen", "yunet"):
            known, strangers = [], []
            for start in STARTS:
                flags = ["--model", str(root / f"{method}-{detector}-{start}.model"), "--detector", detector]
                enroll = [str(kestrel), "faces", "enroll", str(root / "others"), str(root / str(start))]
                # A frame without a clear face is skipped, which makes the status 1.
                subprocess.run([*enroll, "--method", method, *flags], capture_output=True, check=False)
                known += ["david" in faces for faces in names(kestrel, root / "probes", flags) if faces]
                strangers += [name is not None for faces in names(kestrel, photos, flags) for name in faces]
            cells = f"{sum(known) / len(known):.0%} | {sum(strangers)} of {len(strangers)}"
            print(f"| `{method}` | `{detector}` | {cells} |", flush=True)


if __name__ == "__main__":
    main()
