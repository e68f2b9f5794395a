"""The share of labelled faces that `kestrel redact` hides, beside the share of the pictures that it paints needlessly.

    python bench/quality/redaction.py FOLDER [FLAG...]

FOLDER has photos and `truth.json`, which maps each name to a list of {"box": [x, y, width, height], "ignore": false}.
"""

import json
import math
import os
import subprocess
import sys
from pathlib import Path

import numpy as np

MARGIN = 0.25
HIDDEN = 0.9
"""A face is hidden if this share of its box is painted."""


def main(folder: Path, flags: list[str]) -> None:
    truth = json.loads((folder / "truth.json").read_text())
    command = [os.environ.get("KESTREL", "kestrel"), "redact", *(folder / name for name in truth), "--json", *flags]
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    hidden: list[tuple[int, bool]] = []
    needless = []
    for line, faces in zip(printed.splitlines(), truth.values(), strict=True):
        record = json.loads(line)
        painted = np.zeros((record["height"], record["width"]), bool)
        for x, y, width, height in (found["box"] for found in record["detections"]):
            across, down = math.ceil(MARGIN * width), math.ceil(MARGIN * height)
            painted[max(y - down, 0) : y + height + down, max(x - across, 0) : x + width + across] = True
        for x, y, width, height in (face["box"] for face in faces if not face["ignore"] and min(face["box"][2:]) > 0):
            hidden.append((height, bool(painted[y : y + height, x : x + width].mean() >= HIDDEN)))
        for x, y, width, height in (face["box"] for face in faces):
            painted[max(y - height, 0) : y + 2 * height, max(x - width, 0) : x + 2 * width] = False
        needless.append(painted.mean())
    for least in 0, 20, 40:
        outcomes = [is_hidden for height, is_hidden in hidden if height >= least]
        print(f"faces {least} px high or more: {sum(outcomes)} of {len(outcomes)} hidden, {np.mean(outcomes):.1%}")
    print(f"painted away from any face: {np.mean(needless):.2%}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
