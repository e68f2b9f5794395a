"""Prints the table in docs/objects.md: how often `kestrel objects` finds what is there, and reports what is not.

    python bench/quality/objects.py target/release/kestrel FOLDER PHOTO... [-- LEARNING FLAGS]

FOLDER has `coil/{model,query}/objN__ANGLE.png` and `ycb/{scenes,models,truth.json}`. COIL's objects are pasted on the
photos. It needs NumPy and OpenCV.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

THRESHOLDS = [0.0, 0.3, 0.4, 0.55, 0.7]
Scenes = dict[Path, dict[str, Sequence[int]]]
"""Each scene, with the box of each object in it."""


@dataclass
class Search:
    """One object looked for in one scene."""

    score: float
    is_present: bool
    is_centred: bool
    overlap: float


@dataclass
class Kestrel:
    binary: str
    flags: list[str]
    scratch: Path
    models: int = 0

    def run(self, *args: object) -> list[dict[str, Any]]:
        command = [self.binary, "objects", *map(str, args), "--json"]
        return list(map(json.loads, subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines()))

    def learn(self, name: str, *args: object, model: Path | None = None) -> Path:
        self.models += 1
        model = model or self.scratch / f"{self.models}.model"
        self.run("learn", name, *args, "--model", model, *self.flags)
        return model

    def search(self, name: str, model: Path, scenes: Scenes) -> Iterator[Search]:
        records = self.run("find", *scenes, "--model", model, "--object", name, "--min-score", 0)
        for record, boxes in zip(records, scenes.values(), strict=True):
            best: dict[str, Any] = record["objects"][0] if record["objects"] else {"box": [0, 0, 0, 0], "score": 0}
            box, truth = np.array(best["box"]), np.array(boxes.get(name, [-1, -1, 1, 1]))
            is_centred = all(abs(box[:2] + box[2:] / 2 - truth[:2] - truth[2:] / 2) <= truth[2:] / 2)
            shared = (np.minimum(box[:2] + box[2:], truth[:2] + truth[2:]) - np.maximum(box[:2], truth[:2])).clip(0)
            overlap = shared.prod() / (box[2:].prod() + truth[2:].prod() - shared.prod())
            yield Search(best["score"], name in boxes, is_centred, overlap)


def name_of(view: Path) -> str:
    return view.name.split("__")[0]


def pasted(queries: list[Path], photos: list[Path], scratch: Path) -> Scenes:
    """Six objects to a scene, each 80 to 170 pixels across."""
    scenes, random = Scenes(), np.random.default_rng(0)
    order = random.permutation(len(queries))
    for index, start in enumerate(range(0, len(queries), 6)):
        canvas = cv2.resize(cv2.imread(str(photos[index % len(photos)])), (640, 480), interpolation=cv2.INTER_AREA)
        boxes = scenes[scratch / f"{index}.bmp"] = {}
        for cell, query in enumerate(queries[chosen] for chosen in order[start : start + 6]):
            side = int(random.integers(80, 170))
            x = cell % 3 * 213 + int(random.integers(213 - side))
            y = cell // 3 * 240 + int(random.integers(240 - side))
            view = cv2.resize(cv2.imread(str(query)), (side, side), interpolation=cv2.INTER_AREA)
            mask = view.max(2) > 50
            canvas[y : y + side, x : x + side][mask] = view[mask]
            boxes[name_of(query)] = np.add(cv2.boundingRect(mask.astype(np.uint8)), [x, y, 0, 0]).tolist()
        cv2.imwrite(str(scratch / f"{index}.bmp"), canvas)
    return scenes


def coil(kestrel: Kestrel, root: Path, photos: list[Path]) -> Iterator[Search]:
    model, queries = kestrel.scratch / "coil.model", sorted(root.glob("query/*.png"))
    for view in sorted(root.glob("model/*.png")):
        kestrel.learn(name_of(view), view, model=model)
    answers = kestrel.run("classify", *queries, "--model", model)
    named = sum(answer["name"] == name_of(query) for answer, query in zip(answers, queries, strict=True))
    print(f"`classify` names {named} of {len(queries)} COIL objects.", file=sys.stderr)
    scenes = pasted(queries, photos, kestrel.scratch)
    for query in queries:
        yield from kestrel.search(name_of(query), model, scenes)


def from_boxes(kestrel: Kestrel, scenes: Scenes) -> Iterator[Search]:
    for scene, boxes in scenes.items():
        for name, box in boxes.items():
            model = kestrel.learn(name, scene, "--box", ",".join(map(str, box)))
            yield from kestrel.search(name, model, {other: scenes[other] for other in scenes if other != scene})


def from_renderings(kestrel: Kestrel, root: Path, scenes: Scenes) -> Iterator[Search]:
    for folder in sorted(root.iterdir()):
        masks = [f"--mask={mask}" for mask in sorted(folder.glob("*_mask.png"))]
        model = kestrel.learn(folder.name, *sorted(folder.glob("*_color.png")), *masks)
        yield from kestrel.search(folder.name, model, scenes)


def print_row(title: str, searches: list[Search]) -> None:
    present, absent = ([search for search in searches if search.is_present == wanted] for wanted in (True, False))
    cells = [
        f"{np.mean([search.is_centred and search.score >= least for search in present]):.0%} / "
        f"{np.mean([search.score >= least for search in absent]):.0%}"
        for least in THRESHOLDS
    ]
    overlap = np.median([search.overlap for search in present])
    print(f"| {title} | {len(present)} / {len(absent)} | {' | '.join(cells)} | {overlap:.2f} |", flush=True)


if __name__ == "__main__":
    split = [*sys.argv, "--"].index("--")
    root, *photos = map(Path, sys.argv[2:split])
    labels = json.loads((root / "ycb/truth.json").read_text())
    scenes = {root / "ycb" / scene: {it["object"]: it["box"] for it in found} for scene, found in labels.items()}
    print(f"| | Searches | {' | '.join(map(str, THRESHOLDS))} | Overlap |\n|{' --- |' * (len(THRESHOLDS) + 3)}")
    with tempfile.TemporaryDirectory() as scratch:
        kestrel = Kestrel(sys.argv[1], sys.argv[split + 1 :], Path(scratch))
        print_row("COIL, pasted", list(coil(kestrel, root / "coil", photos)))
        print_row("YCB, from one box", list(from_boxes(kestrel, scenes)))
        print_row("YCB, from three renderings", list(from_renderings(kestrel, root / "ycb/models", scenes)))
