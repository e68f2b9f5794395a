from collections.abc import Iterator
from functools import partial
from pathlib import Path

from . import Case, Photo

CASCADES = Path(__file__).resolve().parents[2] / "crates/vision/cascades"


def cases(photos: list[Photo]) -> Iterator[Case]:
    import cv2

    for name, file in ("face", "frontalface_alt2"), ("frontalface_default", "frontalface_default"):
        classifier = cv2.CascadeClassifier(str(CASCADES / f"haarcascade_{file}.xml"))
        for photo in photos:
            yield Case(f"{name}, {photo.name}", "OpenCV", partial(classifier.detectMultiScale, photo.grey, 1.1, 3))
