"""`cv2.data`. As in OpenCV, the cascades lie in this folder, where some scripts look for them."""

import os

__all__ = ["haarcascades"]

haarcascades = os.path.join(os.path.dirname(os.path.abspath(__file__)), "")
"""The folder of the stock cascades. It ends with a separator, so a file's name can be added to it."""
