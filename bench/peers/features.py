"""OpenCV's packages have no SURF, so its SIFT stands beside that too, and ORB beside the corners."""

from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from typing import Any

import numpy as np

from . import Case, Photo

SEARCHED = 10_000
SEARCH = f"exact two nearest, {SEARCHED} x {SEARCHED}"
BYTE_SEARCH = f"sift two nearest, {SEARCHED} x {SEARCHED}"

FLOORS = {
    # 2.1 MB up and 0.3 MB down (0.055), 8 launches (0.025), and 16 loads for each of 5.5 million samples (0.012).
    "surf and freak, group_1920x1080": 0.09,
    # 6.4 MB up and 0.9 MB down (0.17), 8 launches (0.025), and 16 loads for each of 17 million samples (0.037).
    "surf and freak, group_2912x2184": 0.23,
    # 1.3 MB up and 0.2 MB down (0.034), 2 launches (0.011), and 4 operations to rank each pair at 15 T a second.
    SEARCH: 0.07,
    # 2.6 MB up and 0.2 MB down (0.06), 2 launches (0.011), and 4 operations to rank each pair at 15 T a second.
    BYTE_SEARCH: 0.1,
    # 2.1 MB up and 0.6 MB down (0.06), 35 launches (0.1), and 270 MB of layers written and read twice (0.26).
    "sift, group_1920x1080": 0.42,
}


def cases(photos: list[Photo]) -> Iterator[Case]:
    # An exact search takes as long whatever the bits are.
    query, train = np.random.default_rng(0).integers(0, 256, (2, SEARCHED, 64), np.uint8)
    sift_rows = np.random.default_rng(0).integers(0, 256, (2, SEARCHED, 128), np.uint8)
    if find_spec("torch"):
        yield from torch_cases(query, train, sift_rows)
    yield from opencv_cases(photos, query, train, sift_rows)


def torch_cases(query: np.ndarray, train: np.ndarray, sift_rows: np.ndarray) -> Iterator[Case]:
    import torch

    def signs(rows: np.ndarray) -> Any:
        shifts = torch.arange(8, dtype=torch.uint8, device="cuda")
        return (torch.from_numpy(rows).cuda()[..., None] >> shifts & 1).flatten(1).half() * 2 - 1

    def search() -> list[Any]:
        return [part.cpu() for part in (signs(query) @ signs(train).T).topk(2)]

    def search_bytes() -> list[Any]:
        # Half precision is PyTorch's fastest way, though it is not exact.
        first, second = torch.from_numpy(sift_rows).cuda().half() / 256
        costs = torch.addmm(second.square().sum(1), first, second.T, alpha=-2)
        return [part.cpu() for part in costs.topk(2, largest=False)]

    if torch.cuda.is_available():
        yield Case(SEARCH, "PyTorch", search, on_gpu=True)
        yield Case(BYTE_SEARCH, "PyTorch", search_bytes, on_gpu=True)


def opencv_cases(photos: list[Photo], query: np.ndarray, train: np.ndarray, sift_rows: np.ndarray) -> Iterator[Case]:
    import cv2

    sift, orb = cv2.SIFT_create(4000), cv2.ORB_create(4000)

    def find(points: list[Any], descriptors: np.ndarray, scene: np.ndarray) -> Any:
        found, candidates = sift.detectAndCompute(scene, None)
        neighbours = cv2.BFMatcher().knnMatch(descriptors, candidates, 2)
        matches = [best for best, second in neighbours if best.distance < 0.85 * second.distance]
        pairs = np.array([(points[match.queryIdx].pt, found[match.trainIdx].pt) for match in matches], np.float32)
        return cv2.findHomography(pairs[:, 0], pairs[:, 1], cv2.RANSAC, 3)

    yield Case(SEARCH, "OpenCV", partial(cv2.BFMatcher(cv2.NORM_HAMMING).knnMatch, query, train, 2))
    yield Case(BYTE_SEARCH, "OpenCV", partial(cv2.BFMatcher().knnMatch, *sift_rows.astype(np.float32), 2))
    for photo in photos:
        yield Case(f"sift, {photo.name}", "OpenCV", partial(cv2.SIFT_create().detectAndCompute, photo.grey, None))
        height, width = photo.grey.shape
        middle = photo.grey[height // 4 :, width // 4 :][: height // 2, : width // 2]
        yield Case(f"corners and freak, {photo.name}", "OpenCV ORB", partial(orb.detectAndCompute, photo.grey, None))
        yield Case(f"surf and freak, {photo.name}", "OpenCV SIFT", partial(sift.detectAndCompute, photo.grey, None))
        points, descriptors = sift.detectAndCompute(middle, None)
        yield Case(f"match, {photo.name}", "OpenCV SIFT", partial(find, points, descriptors, photo.grey))
        yield Case(f"match by sift, {photo.name}", "OpenCV", partial(find, points, descriptors, photo.grey))
