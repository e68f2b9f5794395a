"""`cv2.data`."""

import os
from pathlib import Path

__all__ = ["haarcascades"]

haarcascades = os.path.join(Path(__file__).absolute().parent.parent, "haarcascades", "")
"""The folder of the stock cascades. It ends with a separator, so a file's name can be added to it."""
