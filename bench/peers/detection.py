from collections.abc import Iterator
from functools import partial
from pathlib import Path

from . import Case, Photo

CASCADES = Path(__file__).resolve().parents[2] / "crates/vision/cascades"

FLOORS = {
    # The bus (0.048), 546 million reads of local memory at 32 a clock on each of 132 units (0.065), a launch (0.009).
    "face, group_1920x1080": 0.12,
    # The same, with reads for 0.12 ms.
    "face, street_1920x1080": 0.18,
    # In a batch the bus and the launches hide behind the reads.
    "face in a batch, group_1920x1080": 0.065,
    "face in a batch, street_1920x1080": 0.12,
}


def cases(photos: list[Photo]) -> Iterator[Case]:
    import cv2

    for name, file in ("face", "frontalface_alt2"), ("frontalface_default", "frontalface_default"):
        classifier = cv2.CascadeClassifier(str(CASCADES / f"haarcascade_{file}.xml"))
        for photo in photos:
            yield Case(f"{name}, {photo.name}", "OpenCV", partial(classifier.detectMultiScale, photo.grey, 1.1, 3))
