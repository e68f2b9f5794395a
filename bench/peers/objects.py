"""No maintained library has these histograms, so the peers are k-means alone, and a face detector for scale."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from . import Case, Photo, photo
from .detection import CASCADES

CLUSTERS, ROUNDS = 80, 16
FLOORS = {
    # 0.9 MB up (0.021), and a launch for each of 17 passes of k-means and for 5 other steps (0.066).
    "learn, 640x480": 0.09,
    # 0.9 MB up (0.021), 8 launches (0.025), and 16 KB for each of 2,800 windows from the cache at 5.5 TB/s (0.008).
    "find 1 in 1 of 640x480": 0.05,
    # The same, with seven times the windows.
    "find 7 in 1 of 640x480": 0.1,
}
Plane = NDArray[np.float64]


def descriptors(colour: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Kestrel's seven descriptors, a row for each 2x2 pixels."""
    rows, columns = colour.shape[0] // 2, colour.shape[1] // 2
    red, green, blue = np.moveaxis((colour.reshape(rows, 2, columns, 2, 3).sum((1, 3)) + 2.0) // 4, 2, 0)
    luma = np.pad((77 * red + 150 * green + 29 * blue + 128) // 256, 4, "edge")
    taps = (-1, 1), (0, 2), (1, 1)
    smooth = (sum(a * b * np.roll(luma, (y, x), (0, 1)) for y, a in taps for x, b in taps) + 2) // 4

    def at(plane: Plane, x: int, y: int) -> Plane:
        return plane[4 + y : 4 + y + rows, 4 + x : 4 + x + columns]

    def both(plane: Plane, x: int, y: int) -> Plane:
        return at(plane, x, y) + at(plane, -x, -y)

    def slope(plane: Plane, x: int, y: int) -> Plane:
        return at(plane, x, y) - at(plane, -x, -y)

    def root(value: Plane) -> Plane:
        return np.trunc(np.sqrt(value))

    def compress(response: Plane, knees: int, limit: int) -> Plane:
        return np.trunc(response * limit / (abs(response) + knees * (at(smooth, 0, 0) + 120)))

    redness, yellowness = red - green, red + green - 2 * blue
    divisor = red + green + blue + root(3 * redness**2 + yellowness**2) + 40
    energy = sum(
        (both(luma, 0, 0) - both(luma, 2 * x, 2 * y)) ** 2
        + np.trunc((7 * slope(luma, x, y) - 2 * slope(luma, 3 * x, 3 * y)) / 4) ** 2
        for x, y in [(1, 0), (0, 1), (1, 1), (1, -1)]
    )
    ring = both(smooth, 3, 0) + both(smooth, 0, 3) + both(smooth, 2, 2) + both(smooth, 2, -2)
    channels = [
        np.trunc(277 * redness / divisor),
        np.trunc(160 * yellowness / divisor),
        root(8 * np.maximum.reduce([red, green, blue])) - 23,
        compress(4 * root(slope(smooth, 1, 0) ** 2 + slope(smooth, 0, 1) ** 2), 1, 50) - 25,
        compress(2 * (4 * at(smooth, 0, 0) - both(smooth, 1, 0) - both(smooth, 0, 1)), 1, 35),
        compress(8 * at(smooth, 0, 0) - ring, 2, 35),
        compress(8 * root(energy), 3, 35) - 17,
    ]
    return np.stack(channels, 2).reshape(-1, len(channels)).astype(np.float32)


def cases(photos: list[Photo]) -> Iterator[Case]:
    import cv2

    scene = photo(photos, 640, 480)
    points, stop = descriptors(scene.colour), (cv2.TERM_CRITERIA_MAX_ITER, ROUNDS, 0)
    k_means = partial(cv2.kmeans, points, CLUSTERS, None, stop, 1, cv2.KMEANS_PP_CENTERS)
    yield Case("learn, 640x480", "OpenCV's k-means alone", k_means)
    faces = cv2.CascadeClassifier(str(CASCADES / "haarcascade_frontalface_alt2.xml"))
    yield Case("find 1 in 1 of 640x480", "OpenCV's face detector", partial(faces.detectMultiScale, scene.grey, 1.1, 3))
