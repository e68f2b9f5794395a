import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from . import Case, Photo

FLOORS = {
    # 1.76 billion multiply-adds on the f32 units.
    "yunet on the device, group_1920x1080": 0.06,
    # The same, after 6.2 MB have crossed the bus (0.14).
    "yunet, group_1920x1080": 0.2,
}


def cases(photos: list[Photo]) -> Iterator[Case]:
    import cv2

    if "KESTREL_MODELS" not in os.environ:
        return
    weights = Path(os.environ["KESTREL_MODELS"], "face_detection_yunet_2023mar.onnx")
    for photo in photos:
        detector = cv2.FaceDetectorYN.create(str(weights), "", photo.grey.shape[::-1], 0.6)
        yield Case(f"yunet, {photo.name}", "OpenCV", partial(detector.detect, photo.colour[..., ::-1].copy()))
