"""Writes THIRD-PARTY-NOTICES from Cargo.lock and the bundled data. With --check, it fails if that is out of date."""

import json
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
NOTICES = ROOT / "THIRD-PARTY-NOTICES"
TARGETS = "x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"
BUNDLED = {
    "The font, a subset of DejaVu Sans": "crates/media/fonts/LICENSE",
    "FREAK's table of pairs": "crates/vision/src/features/freak/LICENSE",
    "The people detector's weights": "crates/vision/src/hog/LICENSE",
}
INTRODUCTION = """\
Kestrel's command and Python package have the data and the libraries below built in.
`.ci/notices.py` writes this file from Cargo.lock, which has each library's version.

This software is based in part on the work of the Independent JPEG Group.
The portrait of Eileen Collins is NASA's, and in the public domain.
Each cascade in the Python package's folder compat/data starts with its own notice."""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked", "--quiet"], cwd=ROOT, encoding="utf-8")


def linked_crates() -> list[dict[str, Any]]:
    """Those that end up in a release for any platform, which leaves out macros and build tools."""
    targets = (f"--target={target}" for target in TARGETS)
    tree = cargo("tree", "--workspace", "--edges=normal,no-proc-macro", "--prefix=none", *targets)
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.M))
    crates = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return [it for it in crates if it["source"] and (it["name"], it["version"]) in linked]


def texts_of(crate: dict[str, Any], names: str) -> list[str]:
    files = sorted(Path(crate["manifest_path"]).parent.iterdir())
    return [it.read_text(encoding="utf-8") for it in files if it.is_file() and re.match(names, it.name, re.I)]


def notices() -> str:
    owners: dict[str, set[str]] = defaultdict(set)
    for what, path in BUNDLED.items():
        owners[(ROOT / path).read_text(encoding="utf-8")].add(what)
    for cascade in sorted((ROOT / "crates/vision/cascades").glob("*.xml")):
        comment = cascade.read_text(encoding="utf-8").split("<!--")[1].split("-->")[0]
        owners[comment].add(cascade.name)

    under_apache = {"Rust's standard library"}
    for crate in linked_crates():
        choices = re.split(r" OR |/", crate["license"])
        if "Apache-2.0" in choices and " AND " not in crate["license"]:
            under_apache.add(crate["name"])
            texts = texts_of(crate, "notice")
        elif not (texts := texts_of(crate, "licen[cs]e|copying|copyright|notice")):
            if crate["license"] != "MIT":
                sys.exit(f"{crate['name']} comes without the text of its licence, {crate['license']}")
            holders = ", ".join(re.sub(" <.*", "", author) for author in crate["authors"]) or "its authors"
            texts = [f"Copyright {holders}. It is under the terms that are in LICENSE-MIT."]
        for text in texts:
            owners[text].add(f"{crate['name']} ({crate['license']}; its source is at {crate['repository']})")

    apache = "These are used under the Apache License 2.0, whose text is in LICENSE-APACHE:\n\n"
    sections = [INTRODUCTION, apache + textwrap.fill(", ".join(sorted(under_apache)), 100, break_on_hyphens=False)]
    for text, names in owners.items():
        if "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION" in text and len(text) < 12_000:
            text = "See LICENSE-APACHE."
        sections.append("\n".join(sorted(names)) + "\n\n" + re.sub(r"[ \t]+$", "", text, flags=re.M).strip("\n"))
    return f"\n\n{'=' * 100}\n".join(sections) + "\n"


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        NOTICES.write_text(notices(), encoding="utf-8", newline="\n")
    elif NOTICES.read_text(encoding="utf-8") != notices():
        sys.exit(f"{NOTICES.name} is out of date: run python3 .ci/notices.py")
