#!/usr/bin/env python3
"""Brings the .ts files up to date with the sources, and lists what is still to be translated.

With --check it changes nothing. The exit status is 1 while any message is left.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from core_phrases import core_phrases

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent.parent


def write_core_source(path: Path) -> None:
    """The core's phrases, as lupdate reads them."""
    quoted = (json.dumps(phrase, ensure_ascii=False) for phrase in core_phrases(ROOT))
    path.write_text("".join(f'QT_TRANSLATE_NOOP("Core", {each});\n' for each in quoted), "utf-8")


def faults_in(path: Path) -> Iterator[str]:
    def places(text: str) -> set[str]:
        return set(re.findall(r"%[1-9n]", text))

    for message in ElementTree.parse(path).iter("message"):
        source = message.findtext("source", "")
        texts = [form.text or "" for form in message.iter("numerusform")]
        texts = texts or [message.findtext("translation", "")]
        if message.find("translation[@type]") is not None or not all(texts):
            yield f"{path.name}: not translated: {source!r}"
        elif any(places(text) != places(source) for text in texts):
            yield f"{path.name}: the placeholders differ: {source!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--lupdate", default="/usr/lib/qt6/bin/lupdate")
    arguments = parser.parse_args()
    faults: list[str] = []
    with tempfile.TemporaryDirectory() as scratch:
        core = Path(scratch, "core.cpp")
        write_core_source(core)
        for part, sources in {"window": [ROOT / "app", ROOT / "qml"], "core": [core]}.items():
            for path in sorted(FOLDER.glob(f"{part}_*.ts")):
                updated = Path(shutil.copy(path, scratch)) if arguments.check else path
                options = ["-silent", "-no-obsolete", "-locations", "none", "-I", str(ROOT)]
                subprocess.run([arguments.lupdate, *options, *sources, "-ts", updated], check=True)
                faults += faults_in(updated)
    if faults:
        print(*faults, "Run ./dev translations, then finish these in Qt Linguist.", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
