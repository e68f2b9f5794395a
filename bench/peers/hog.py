from collections.abc import Iterator
from functools import partial

from . import Case, Photo

FLOORS = {
    # 23 million pixels in all levels, at about 110 operations each, and 1.2 billion multiply-adds for the scores,
    # on the f32 and integer units (0.11); after 6.2 MB have crossed the bus (0.14).
    "people, group_1920x1080": 0.25,
}


def cases(photos: list[Photo]) -> Iterator[Case]:
    import cv2

    detector = cv2.HOGDescriptor()
    detector.setSVMDetector(cv2.HOGDescriptor.getDefaultPeopleDetector())
    for photo in photos:
        search = partial(detector.detectMultiScale, photo.colour[..., ::-1].copy(), winStride=(8, 8), scale=1.05)
        yield Case(f"people, {photo.name}", "OpenCV", search)
