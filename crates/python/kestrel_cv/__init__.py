"""Computer vision at GPU speed, with the same answer on every device.

    for face in kestrel_cv.Detector().detect("group.jpg"):
        print(face.box, face.score)

Detection, redaction and files are here, and each other system is a module. `kestrel_cv.compat` stands in for
parts of OpenCV, and `kestrel_cv.ray` runs on many machines.
"""

from . import compat, faces, features, labels, objects, pixels, registration, tracking, training
from ._cascade import Cascade
from ._decoder import Decoder, DevicePicture
from ._detection import Detection, Detections, Detector, DetectorOptions, Network, Stats, group_rectangles
from ._drawing import Drawing, draw
from ._errors import (
    DeviceError,
    Error,
    FfmpegError,
    FileFormatError,
    ForkError,
    GpuMemoryError,
    InputError,
    OptionError,
    PictureTypeError,
)
from ._hog import Hog
from ._media import decode_picture, list_pictures, read_picture, write_picture
from ._native import VERSION
from ._redaction import RedactOptions, RedactSummary, redact, redact_files
from ._results import to_pandas
from ._runtime import DeviceInfo, devices, set_threads, threads
from ._types import Picture
from ._video import Frame, Video, write_video

__version__ = VERSION
__all__ = [
    "Cascade",
    "Decoder",
    "Detection",
    "Detections",
    "Detector",
    "DetectorOptions",
    "DeviceError",
    "DeviceInfo",
    "DevicePicture",
    "Drawing",
    "Error",
    "FfmpegError",
    "FileFormatError",
    "ForkError",
    "Frame",
    "GpuMemoryError",
    "Hog",
    "InputError",
    "Network",
    "OptionError",
    "Picture",
    "PictureTypeError",
    "RedactOptions",
    "RedactSummary",
    "Stats",
    "Video",
    "compat",
    "decode_picture",
    "devices",
    "draw",
    "faces",
    "features",
    "group_rectangles",
    "labels",
    "list_pictures",
    "objects",
    "pixels",
    "read_picture",
    "redact",
    "redact_files",
    "registration",
    "set_threads",
    "threads",
    "to_pandas",
    "tracking",
    "training",
    "write_picture",
    "write_video",
]

# Tracebacks show the name to catch.
for _error in Error, *Error.__subclasses__(), GpuMemoryError, PictureTypeError:
    _error.__module__ = __name__
del _error, VERSION
