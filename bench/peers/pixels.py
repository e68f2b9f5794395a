from collections.abc import Iterator
from functools import partial

from . import Case, Photo


def cases(photos: list[Photo]) -> Iterator[Case]:
    import cv2

    for photo in photos:
        table = cv2.integral(photo.grey)
        yield Case(f"integral image, {photo.name}", "OpenCV", partial(cv2.integral, photo.grey, table))
