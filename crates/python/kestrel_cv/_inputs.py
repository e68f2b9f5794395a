"""Pictures that are not arrays: files, Pillow images and CUDA tensors. The native module calls these too."""

import io
import os
import sys
from typing import Any, Literal, TypeAlias

import numpy as np

from . import _native
from ._errors import InputError
from ._types import Picture, Pixels

Mode: TypeAlias = Literal["rgb", "grey", "alpha"]

_PNG_MODES = "1", "L", "LA", "I;16", "P", "RGB", "RGBA"
_TIFF_MODES = "I", "I;16B", "I;16L", "F"


def as_pixels(picture: Picture, mode: Mode = "rgb") -> Picture:
    """Reads a path or a Pillow image. Anything else is returned as it is."""
    if isinstance(picture, np.ndarray):
        return picture
    if isinstance(picture, str | os.PathLike):
        if isinstance(picture, str) and len(picture) == 1 and not os.path.isfile(picture):
            # A loop over a path gives its letters.
            raise InputError(f"{picture!r} is no picture; where several are needed, give a list or a Video, not a path")
        return _native.read_picture(picture, mode)
    pillow = sys.modules.get("PIL.Image")
    return _from_pillow(picture, mode) if pillow is not None and isinstance(picture, pillow.Image) else picture


def _from_pillow(image: Any, mode: Mode) -> Pixels:
    """Upright, and with transparency and depth treated as a file's are."""
    from PIL import ImageOps

    name = getattr(image, "filename", None) or "the Pillow image"
    image = ImageOps.exif_transpose(image)
    if image.mode not in (*_PNG_MODES, *_TIFF_MODES):
        image = image.convert("RGBA" if image.mode in ("PA", "RGBa") else "LA" if image.mode == "La" else "RGB")
    is_plain = image.mode == "RGB" or (image.mode == "L" and mode == "grey")
    if (is_plain and "transparency" not in image.info) or 0 in image.size:
        return np.asarray(image)
    file = io.BytesIO()
    if image.mode in _PNG_MODES:
        image.save(file, "PNG", compress_level=0)
    else:
        image.save(file, "TIFF", compression="raw")
    return _native.decode_picture(file.getvalue(), name, mode)


def export_cuda_tensor(tensor: Any, device: int, stream: int) -> object:
    """The tensor's DLPack capsule, with `stream` waiting for the work that is queued on the tensor's device."""
    # Both libraries look at the current device's stream, and PyTorch refuses a tensor that lies on another.
    for name, kind in ("torch", "Tensor"), ("cupy", "ndarray"):
        library = sys.modules.get(name)
        if library is not None and isinstance(tensor, getattr(library, kind)):
            with library.cuda.device(device) if name == "torch" else tensor.device:
                return tensor.__dlpack__(stream=stream)
    return tensor.__dlpack__(stream=stream)
