from collections.abc import Iterator
from functools import partial

from . import Case, Photo

FLOORS = {
    # One byte up and four down for each pixel, at 43 GB/s, and a launch.
    "integral image, group_640x480": 0.045,
    "integral image, group_1920x1080": 0.25,
}


def cases(photos: list[Photo]) -> Iterator[Case]:
    import cv2

    for photo in photos:
        table = cv2.integral(photo.grey)
        yield Case(f"integral image, {photo.name}", "OpenCV", partial(cv2.integral, photo.grey, table))
