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

from catalogue_texts import catalogue_texts

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent.parent
# The command line is in English only.
WINDOW_FOLDERS = [folder for folder in sorted(ROOT.glob("app/*/")) if folder.name != "cli"]
# A call of one of the marking functions of core/base/message.h, with its literal.
MARK = re.compile(
    r"""//[^\n]* | \b(?P<function>msg|plural|translatable)\(\s*
        (?P<literal> R"\(.*?\)" | (?:"(?:[^"\\]|\\.)*"\s*)+ )""",
    re.VERBOSE | re.DOTALL,
)


def marked_messages(folders: list[Path]) -> Iterator[str]:
    """Each mark, as the macro that lupdate knows.

    lupdate cannot be told to take these functions for tr(), because it would then miss one that is
    the first argument of another, and would file each under its class.
    """
    for path in sorted(path for folder in folders for path in folder.rglob("*")):
        if path.suffix in (".cpp", ".h"):
            for mark in MARK.finditer(path.read_text("utf-8")):
                if mark["function"]:
                    infix = "_N" if mark["function"] == "plural" else ""
                    yield f'QT_TRANSLATE{infix}_NOOP("Core", {mark["literal"]});\n'


def write_message_source(path: Path) -> None:
    lines = [*marked_messages([ROOT / "core", *WINDOW_FOLDERS])]
    for text in sorted(catalogue_texts(ROOT / "resources")):
        lines.append(f'QT_TRANSLATE_NOOP("Core", {json.dumps(text, ensure_ascii=False)});\n')
    path.write_text("".join(lines), "utf-8")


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
        core = Path(scratch, "messages.cpp")
        write_message_source(core)
        for part, sources in {"window": [*WINDOW_FOLDERS, ROOT / "qml"], "core": [core]}.items():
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
