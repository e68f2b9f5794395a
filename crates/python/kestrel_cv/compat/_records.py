"""OpenCV's `KeyPoint` and `DMatch`, and stand-ins for where OpenCV is not installed."""

from dataclasses import dataclass
from typing import Any

from ._opencv import opencv


class KeyPoint:
    """`cv2.KeyPoint`."""

    __slots__ = "angle", "class_id", "octave", "pt", "response", "size"

    def __init__(
        self,
        x: float,
        y: float,
        size: float,
        angle: float = -1,
        response: float = 0,
        octave: int = 0,
        class_id: int = -1,
    ) -> None:
        self.pt, self.size, self.angle, self.response = (x, y), size, angle, response
        self.octave, self.class_id = octave, class_id


@dataclass(slots=True)
class DMatch:
    """`cv2.DMatch`."""

    queryIdx: int
    trainIdx: int
    imgIdx: int
    distance: float


STAND_INS = {"KeyPoint": KeyPoint, "DMatch": DMatch}


def record_type(name: str) -> Any:
    """OpenCV's own class if there is one, since its functions take no other."""
    return getattr(opencv(), name, STAND_INS[name])
