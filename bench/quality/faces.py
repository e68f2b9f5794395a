"""Prints the first table in docs/faces.md: how well `kestrel faces` names people, over random galleries.

    python bench/quality/faces.py target/release/kestrel FOLDER [TRIALS]

FOLDER has a subfolder of ten head crops for each of at least 20 people, as the ORL database has. The defaults were
chosen on the first ten, so small galleries are drawn from the others. It needs NumPy and Pillow.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

CHOSEN_ON = 10
Scene = Callable[[Image.Image, np.random.Generator], Image.Image]


def as_it_is(crop: Image.Image, _: np.random.Generator) -> Image.Image:
    return crop


def shadowed(crop: Image.Image, random: np.random.Generator) -> Image.Image:
    """Half of the face, in any direction, has half of the light."""
    y, x = np.mgrid[-1 : 1 : crop.height * 1j, -1 : 1 : crop.width * 1j]
    angle = random.uniform(0, 2 * np.pi)
    light = 0.75 + 0.25 * np.tanh(4 * (x * np.cos(angle) + y * np.sin(angle)))
    return Image.fromarray((np.array(crop) * light).astype(np.uint8))


def in_a_photo(crop: Image.Image, random: np.random.Generator) -> Image.Image:
    """The head is resized, turned by up to 10 degrees, and put on a wall of any grey."""
    photo = Image.new("L", (2 * crop.width, 2 * crop.height), int(random.integers(256)))
    photo.paste(crop, (crop.width // 2, crop.height // 2))
    photo = photo.rotate(random.uniform(-10, 10), Image.Resampling.BICUBIC)
    scale = random.uniform(0.7, 1.3)
    return photo.resize((int(photo.width * scale), int(photo.height * scale)))


@dataclass
class Setting:
    name: str
    people: int = 5
    pictures: int = 5
    method: str = "eigen"
    detector: str = "face"
    enrolled: Scene = as_it_is
    probed: Scene = as_it_is


SETTINGS = [
    Setting("1 person, 5 crops", people=1),
    Setting("1 person, 1 crop", people=1, pictures=1),
    Setting("2 people, 5 crops each", people=2),
    Setting("5 people, 5 crops each"),
    Setting("The same, Fisherfaces", method="fisher"),
    Setting("Half in shadow", probed=shadowed),
    Setting("Half in shadow, Fisherfaces", method="fisher", probed=shadowed),
    Setting("Whole photos", enrolled=in_a_photo, probed=in_a_photo),
    Setting("Whole photos, `yunet`", enrolled=in_a_photo, probed=in_a_photo, detector="yunet"),
    Setting("15 people, 5 crops each", people=15),
    Setting("15 people, 1 crop each", people=15, pictures=1),
    Setting("15 people, half in shadow", people=15, probed=shadowed),
    Setting("15 people, half in shadow, Fisherfaces", people=15, method="fisher", probed=shadowed),
]


def trial(kestrel: str, people: list[Path], setting: Setting, random: np.random.Generator) -> list[float]:
    """The shares of known people's pictures that are nearest to them and named, and of strangers' turned away."""
    people = people[CHOSEN_ON:] if setting.people < len(people) - CHOSEN_ON else people
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        for number, person in enumerate(random.permutation(len(people))):
            for view, path in enumerate(random.permutation(np.array(sorted(people[person].iterdir())))):
                is_enrolled = number < setting.people and view < setting.pictures
                if is_enrolled or view >= 5:
                    target = root / ("gallery" if is_enrolled else "probes") / str(number) / f"{view}.bmp"
                    target.parent.mkdir(parents=True, exist_ok=True)
                    (setting.enrolled if is_enrolled else setting.probed)(Image.open(path), random).save(target)
        flags = ["--model", "model", "--json", "--min-size=40" if setting.enrolled is in_a_photo else "--cropped"]
        flags.append(f"--detector={setting.detector}")
        # A photo in which no face is found is skipped, which makes the status 1.
        enroll = [kestrel, "faces", "enroll", "gallery", "--method", setting.method, *flags]
        subprocess.run(enroll, cwd=root, capture_output=True, check=False)
        output = subprocess.check_output([kestrel, "faces", "identify", "probes", *flags], cwd=root)

    known, strangers = [], []
    for record in map(json.loads, output.splitlines()):
        name = Path(record["source"]).parent.name
        face = min(record["faces"], key=lambda face: face["distance"], default={"name": None, "nearest": None})
        if int(name) < setting.people:
            known.append([face["nearest"] == name, face["name"] == name])
        else:
            strangers.append(face["name"] is None)
    return [*np.mean(known, axis=0), float(np.mean(strangers))]


def main() -> None:
    kestrel, people = str(Path(sys.argv[1]).resolve()), [p for p in Path(sys.argv[2]).iterdir() if p.is_dir()]
    people.sort(key=lambda person: (len(person.name), person.name))
    trials = int(sys.argv[3]) if len(sys.argv) > 3 else 10
    print("| Gallery and probes | Nearest is right | Named | Strangers turned away |\n| --- | --- | --- | --- |")
    for setting in SETTINGS:
        shares = 100 * np.array([trial(kestrel, people, setting, np.random.default_rng(s)) for s in range(trials)])
        cells = [f"{column.mean():.1f}% ({column.min():.0f}%)" for column in shares.T]
        print(f"| {setting.name} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
