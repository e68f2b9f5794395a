"""Prints the street table in docs/tracking.md: how well `kestrel track` keeps to one walker among many.

    python bench/quality/street.py target/release/kestrel vtest.avi

The video is among OpenCV's samples. `street_walks.json` has 11 walks in it, with the frame, x, y, width and height of
every fifth box. They are model-labelled: found by subtracting the background, and then looked over by a model.
"""

import json
import sys
from pathlib import Path

import cv2
import numpy as np
from tracking import SEEDS, Clip, f_measures, overlaps, track, track_by_csrt


def read_walks(video: str) -> list[Clip]:
    walks = [np.array(walk) for walk in json.loads(Path(__file__).with_name("street_walks.json").read_text())]
    capture = cv2.VideoCapture(video)
    frames = [capture.read()[1] for _ in range(max(walk[-1, 0] for walk in walks) + 1)]
    return [
        [
            (frames[index], np.array([np.interp(index, walk[:, 0], values) for values in walk.T[1:]]))
            for index in range(walk[0, 0], walk[-1, 0] + 1)
        ]
        for walk in walks
    ]


def print_walks(title: str, scores: list[list[float]], sure: str = "") -> None:
    (loose, tight), kept = np.mean(scores, 0), sum(score[0] > 0.9 for score in scores)
    print(f"| {title} | {loose:.2f} / {tight:.2f} | {kept} of {len(scores)} | {sure} |", flush=True)


if __name__ == "__main__":
    clips = read_walks(sys.argv[2])
    print("| | Mean | Walks above 0.9 | Right, of the boxes above 0.7 |\n| --- | --- | --- | --- |")
    for title, seeds in ("Default seed", SEEDS[:1]), ("Five seeds", SEEDS):
        runs = [(*track(sys.argv[1], clip, seed), clip) for seed in seeds for clip in clips]
        sure = np.concatenate([overlaps(found, clip)[trust > 0.7] > 0.25 for found, trust, clip in runs])
        print_walks(title, [f_measures(found, clip) for found, _, clip in runs], f"{sure.mean():.0%}")
    print_walks("CSRT", [f_measures(track_by_csrt(clip), clip) for clip in clips])
