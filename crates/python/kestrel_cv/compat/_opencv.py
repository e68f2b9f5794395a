"""The real OpenCV: finding it, passing names on to it, and saying where a name is that it lacks."""

import importlib
import sys
import threading
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

REPLACED: dict[str, Any] = {}
"""What OpenCV had under each name that `install` has set; None if nothing."""

_CONTRIB = "pip install opencv-contrib-python, in place of opencv-python"
_MOVED_TO_XFEATURES2D = "AKAZE", "KAZE", "BRISK", "AgastFeatureDetector", "AGAST_FEATURE_DETECTOR", "BOW"
_REMOVED = "TrackerGOTURN", "convertFp16", "linearPolar", "logPolar", "rectify3Collinear", "undistortPointsIter"

_found: list[ModuleType] = []
_finding = threading.RLock()


def opencv() -> ModuleType | None:
    """The real OpenCV, if it is installed; also when `compat` has taken its place in `sys.modules`."""
    if not stands_in():
        try:
            _found[:] = [importlib.import_module("cv2")]
        except ImportError:
            return None
        return _found[0]
    with _finding:
        _found[:] = _found or _loaded_before()
        if not _found:
            stand_in = sys.modules.pop("cv2")
            try:
                _found.append(importlib.import_module("cv2"))
            except ImportError:
                return None
            finally:
                sys.modules["cv2"] = stand_in
        return _found[0]


def _loaded_before() -> list[ModuleType]:
    """An OpenCV that `compat` has displaced. Its submodules still hold it, and some versions cannot be loaded twice."""
    submodules = (module for name, module in list(sys.modules.items()) if name.startswith("cv2."))
    held = (value for module in submodules for value in list(vars(module).values()) if isinstance(value, ModuleType))
    return [module for module in held if module.__name__ == "cv2" and "imread" in vars(module)][:1]


def stands_in() -> bool:
    return getattr(sys.modules.get("cv2"), "__name__", None) == __package__


def original(name: str) -> Any:
    """OpenCV's own thing of that name, even after `install`; or None."""
    cv2 = opencv()
    return None if cv2 is None else REPLACED.get(name, vars(cv2).get(name))


def elsewhere(name: str) -> Any:
    """What OpenCV 4 had at the top under `name`, from where it has moved to. Or else an error that says where it is."""
    if name.startswith(_MOVED_TO_XFEATURES2D):
        if (moved := getattr(original("xfeatures2d"), name, None)) is not None:
            return moved
        raise _absent(name, f"OpenCV 5 has moved it to xfeatures2d in its contrib wheel: {_CONTRIB}")
    if name.startswith(_REMOVED):
        raise _absent(name, 'OpenCV 5 has removed it: pip install "opencv-python<5"')
    if name.startswith(("Tracker", "MultiTracker")) and hasattr(original("legacy"), name):
        return getattr(original("legacy"), name)
    raise _absent(name)


def _absent(name: str, advice: str | None = None) -> AttributeError:
    if name.rpartition(".")[2].startswith("_"):
        return AttributeError(f"module 'cv2' has no attribute {name!r}")
    cv2 = opencv()
    if cv2 is None:
        advice = f"OpenCV is not installed: pip install opencv-{'contrib-' if '.' in name or advice else ''}python"
    elif advice is None and original("ximgproc") is None:
        advice = f"If it is spelt right, it may be in OpenCV's contrib wheel: {_CONTRIB}"
    elif advice is None:
        advice = "If it is spelt right, it belongs to another version of OpenCV, or to none of its wheels"
    version = "" if cv2 is None else f" {cv2.__version__}"
    return AttributeError(f"neither kestrel_cv.compat nor OpenCV{version} has cv2.{name}. {advice}")


def passing_on(module: str) -> Callable[[str], Any]:
    """The `__getattr__` of one of our submodules, which gives the names of OpenCV's."""

    def look_up(name: str) -> Any:
        found = None if name.startswith("_") else getattr(original(module), name, None)
        if found is None:
            raise _absent(f"{module}.{name}")
        return found

    return look_up


class SubmoduleFinder:
    """Lets `import cv2.dnn` reach OpenCV's, when `compat` stands in for cv2."""

    def find_spec(self, name: str, target: object = None) -> ModuleSpec | None:
        if not name.startswith("cv2.") or not isinstance(original(name.removeprefix("cv2.")), ModuleType):
            return None
        # Loading OpenCV has just listed it. Python would take that entry's own spec, and load an empty twin from it.
        sys.modules.pop(name, None)
        return ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> Any:
        return original(spec.name.removeprefix("cv2."))

    def exec_module(self, module: ModuleType) -> None:
        """OpenCV has set it up already."""
