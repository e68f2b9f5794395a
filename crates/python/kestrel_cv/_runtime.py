"""Devices and threads."""

import os
import sys
from dataclasses import dataclass

from . import _native

# NVIDIA's wheel puts NVRTC under some `nvidia` folder on the import path, where the system's loader does not look.
for _folder in sys.path:
    if isinstance(_folder, str) and os.path.isdir(os.path.join(_folder, "nvidia")):
        _native.add_nvrtc_folder(os.path.abspath(_folder))


@dataclass(frozen=True)
class DeviceInfo:
    """A device that work can run on."""

    id: str
    """What to pass as `device`."""
    name: str
    is_cpu: bool
    """Also true of a CPU behind an OpenCL driver, which `auto` passes over."""


def devices() -> list[DeviceInfo]:
    """The CPU, then each usable GPU. The command `kestrel devices` also says why one is not usable."""
    return [DeviceInfo("cpu", "CPU", True), *(DeviceInfo(*device) for device in _native.devices())]


def threads() -> int:
    """The number of threads that CPU work is shared among."""
    return _native.threads()


def set_threads(count: int) -> None:
    """Sets that number for the whole process. 0 is one for each core."""
    _native.set_threads(count)
