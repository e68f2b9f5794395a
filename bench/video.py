#!/usr/bin/env python3
"""Jobs on H.264 video as whole processes, ffmpeg included, beside ffmpeg alone."""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path

from whole_jobs import HEADINGS, KESTREL, copies, report

FFMPEG = [os.environ.get("KESTREL_FFMPEG", "ffmpeg"), "-v", "error", "-nostdin", "-y"]
ENCODER = ["-c:v", "libx264", "-preset", "veryfast"]
SIDE_BY_SIDE = 8


def make_video(scratch: Path, picture: Path, frames: int) -> Path:
    """A swaying view of `picture` with a camera's noise, at 8 Mbit/s. Its hundred frames are repeated."""
    part, video = scratch / "part.mp4", scratch / f"{frames} frames.mp4"
    still = "scale=2*trunc(iw/2)+32:2*trunc(ih/2)+32,format=yuv420p,loop=99:1"
    sway = "crop=iw-32:ih-32:16+12*sin(n*PI/25):16+8*sin(n*PI/10)"
    if not part.exists():
        filters = ["-vf", f"{still},{sway},noise=alls=4:allf=t"]
        subprocess.run([*FFMPEG, "-i", picture, *filters, *ENCODER, "-b:v", "8M", part], check=True)
    repeat = ["-stream_loop", "-1", "-i", str(part), "-c", "copy", "-frames:v", str(frames)]
    subprocess.run([*FFMPEG, *repeat, video], check=True)
    return video


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", type=Path, help="the picture that is filmed; it needs a face")
    parser.add_argument("--kestrel", type=Path, default=KESTREL, help="the command to measure")
    parser.add_argument("--device", default="cuda", help="as for kestrel")
    parser.add_argument("--frames", type=int, default=6000, help="the video's length; a quarter of it is written")
    args = parser.parse_args()
    kestrel, frames, written = (
        [args.kestrel.resolve(), "--json", "--device", args.device],
        args.frames,
        args.frames // 4,
    )

    print(HEADINGS)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        long, short, few = (make_video(scratch, args.picture, count) for count in (frames, written, 3))
        output = scratch / "out.mp4"
        reading = {"detect": [], "track": ["--box", "face"], "align": []}
        writing = {"redact": ["-o", str(output)], "stabilize": ["-o", str(output)]}
        for job, flags in (reading | writing).items():
            # The first run compiles the kernels.
            subprocess.run([*kestrel, job, few, *flags], check=True, capture_output=True)
        for job, flags in reading.items():
            report(job, frames, [*kestrel, job, long, *flags])
        folder = copies(scratch / "several", [short], SIDE_BY_SIDE)
        report(f"detect, {SIDE_BY_SIDE} videos", SIDE_BY_SIDE * written, [*kestrel, "detect", folder])
        report("ffmpeg alone transcodes", written, [*FFMPEG, "-i", short, *ENCODER, "-crf", "18", output])
        for job, flags in writing.items():
            report(job, written, [*kestrel, job, short, *flags])


if __name__ == "__main__":
    main()
