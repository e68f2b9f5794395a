"""Runs the main job with an installed Kestrel, outside the checkout.

python try_install.py PATH    tries the command at PATH
python try_install.py         tries the package that this Python has, and its command
"""

import importlib.metadata
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

CHECKOUT = Path(__file__).resolve().parent.parent


def try_command(command: Path) -> None:
    def faces(*arguments: str) -> Any:
        return json.loads(subprocess.check_output([command, *arguments, "--json"]))["detections"]

    assert faces("detect", "photo.png"), "the cascade finds no face"
    assert faces("redact", "photo.png", "-o", "hidden.png", "--style", "fill"), "the network finds no face"
    assert not faces("detect", "hidden.png", "--detector", "yunet"), "the face is not hidden"


def try_package() -> None:
    import kestrel_cv
    from kestrel_cv import compat

    assert Path(kestrel_cv.__file__).is_relative_to(sysconfig.get_path("platlib")), "this is not the installed package"
    installed = {file.name for file in importlib.metadata.files("kestrel-cv") or ()}
    cascades = [*CHECKOUT.glob("crates/vision/cascades/*.xml"), *CHECKOUT.glob("crates/python/**/data/*.xml")]
    wanted = {"LICENSE-MIT", "LICENSE-APACHE", "THIRD-PARTY-NOTICES", "py.typed", *(it.name for it in cascades)}
    assert wanted <= installed, f"the package lacks {wanted - installed}"

    classifier = compat.CascadeClassifier(compat.data.haarcascades + "haarcascade_frontalface_alt2.xml")
    assert len(classifier.detectMultiScale(kestrel_cv.read_picture("photo.png", "grey"))), "compat finds no face"
    try_command(Path(sysconfig.get_path("scripts"), "kestrel"))


if __name__ == "__main__":
    given = [Path(path).resolve() for path in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(CHECKOUT / "examples/astronaut.png", Path(folder, "photo.png"))
        os.chdir(folder)
        try:
            try_command(*given) if given else try_package()
        finally:
            os.chdir(CHECKOUT)
    print("It finds the face and hides it.")
