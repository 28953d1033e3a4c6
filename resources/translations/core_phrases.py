"""Finds the English that the core gives to the window, in its sources and its catalogues.

Every literal counts unless it is plainly a key, so a new message needs no mark to be found.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

# How the core puts phrases together, which a language may punctuate in its own way.
JOINTS = ["%1.", "%1. %2", "%1: %2", "%1; %2", "%1, %2", "%1 (%2)", "%1 · %2", "%1\n%2", "%1 %2"]

# These make plots, edits and labels as the core does: in English, which files keep.
APP_FILES_LIKE_CORE = [
    "app/desktop/plot_docks/performance_plots.cpp",
    "app/editor/quick/map_drawing.cpp",
    "app/plots/plot_data.cpp",
]
# Files that only the command line speaks from, or whose words are not for showing.
SILENT_FILES = re.compile(
    r"/(convert|document_text|shard|sweep_journal)|tiled/(presets|schema)"
)
# Files in which a single word is always a key of some file format.
KEYED_FILES = re.compile(
    r"formats/|core/io/|core/document/|experiments/(experiment|shard)|asset_readers|base/geo\.|tiled/(?!design|tiled_module)|(breakpoints|experiments)/(condition|factor_values|sweep|experiment)"
    r"|(?<!tiled)/(commands|design|edits|catalogue|species|layout|generator|layer|player)\.(h|cpp)"
)

TOKEN = re.compile(
    r"""//[^\n]* | \#include[^\n]* | static_assert\([^;]*; | '(?:[^'\\\n]|\\.)'
        | R"(\w*)\((?P<raw>.*?)\)\1" | (?P<literals> (?:"(?:[^"\\\n]|\\.)*"\s*)+ )""",
    re.VERBOSE | re.DOTALL,
)
PLACE = "\0"
NAME = re.compile(r"[a-z][a-z0-9_]*")
UNIT_SUFFIX = re.compile(r"_(deg|kn|nm|mps|m|s|kib|tiles)$")
NOT_PROSE = re.compile(
    r"""^(SELECT|INSERT|CREATE|PRAGMA|BEGIN|COMMIT|%Y|\#\w|[<@.:_{0\[\\])
        | [<>]$ | 0123 | [\t\r] | \w=" | ^[a-z\0][^\s/]*([._\[-]|,[a-z])[^\s/]*$""",
    re.VERBOSE,
)
BEFORE_KEY = re.compile(
    r"(string_view name =|\.id =|Setting::\w+\(|\.under\(|Icon\{"
    r"|[=!]=|\w\[|_with\(|\.set\(|find\()\s*$"
)
BEFORE_COUNTED_NOUN = re.compile(r"counted\(([^;()]|\([^;()]*(\([^;()]*\))?\))*,\s*$")
# An event's name labels its measures, and a refusal says what sort of name is unknown.
BEFORE_NAME_IN_PROSE = re.compile(r"(EventKind \w+\{|findNamed\(|unknownName\()\s*$")
BEFORE_SHOWN_NAME = re.compile(r"(namesOf\(|Names\b|string_view module =)[^;]*$")


def phrase_of(text: str, joined_before: bool = False, joined_after: bool = False) -> str:
    """Gives "%1 is on land" for "{} is on land.", and "Paint %1" for "Paint " + name."""
    text = re.sub(r"\{\d?(:[^{}]*)?\}", PLACE, text)
    if re.match(r" [^A-Z]", text) or (joined_before and text[:1].isalpha()):
        text = PLACE + text
    if (joined_after or text.startswith(PLACE)) and re.search(r"\w $", text):
        text += PLACE
    # Joints are phrases of their own.
    text = re.sub(r"^(\0?[.,;:])? +|([.,;]|: )? *$", "", re.sub(PLACE + "+", PLACE, text))
    numbers = iter(range(1, 10))
    return re.sub(PLACE, lambda _: f"%{next(numbers)}", text)


def literals_in(source: str) -> Iterator[tuple[str, str, str]]:
    """Each run of string literals, with the code just before and after it."""
    for token in TOKEN.finditer(source):
        text = "".join(re.findall(r'"((?:[^"\\\n]|\\.)*)"', token["literals"] or ""))
        text = text.replace('\\"', '"').replace("\\n", "\n").replace("\\t", "\t")
        if token["raw"] and re.search("[a-z] [a-z]", token["raw"]):  # Words, and not a pattern.
            text = token["raw"]
        if text:
            start, end = token.span()
            yield source[max(0, start - 300) : start], text, source[end : end + 40]


def phrases_of_name(before: str, name: str, after: str, is_keyed: bool) -> Iterator[str]:
    if BEFORE_COUNTED_NOUN.search(before) and after.startswith(")"):
        yield name
        if not re.search(r'",\s*$', before):
            yield name + "s"
        return
    if BEFORE_NAME_IN_PROSE.search(before):
        yield name.replace("_", " ")
        return
    is_record = re.search(r"Metric \w+\{\s*$", before)
    has_label = is_record or re.match(r',\s*"[A-Z](?!iB|")', after)
    if BEFORE_SHOWN_NAME.search(before) or not (is_keyed or has_label or BEFORE_KEY.search(before)):
        if unit := re.match(r',\s*"([^"]+)"[})]', after):
            name = UNIT_SUFFIX.sub("", name.removesuffix("_" + unit[1]))
        yield name.replace("_", " ")


def phrases_of_source(path: Path) -> Iterator[str]:
    is_keyed = bool(KEYED_FILES.search(path.as_posix()))
    is_format = bool(re.search("/(formats|io|document)/|experiment_(file|pack)|asset_r", path.as_posix()))
    for before, text, after in literals_in(path.read_text(encoding="utf-8")):
        if re.search(r"\btr\(\s*$", before):
            continue
        if NAME.fullmatch(text):
            yield from phrases_of_name(before, text, after, is_keyed)
        elif " " in text.strip() or not is_format:
            phrase = phrase_of(text, before.rstrip().endswith(("+", "+=")), after.startswith("+"))
            if not NOT_PROSE.search(re.sub(r"%\d", PLACE, phrase)):
                yield phrase
                if re.search(r"counted\([^;\"]*$", before) and after.startswith(")"):
                    yield phrase + "s"


def phrases_of_resources(resources: Path) -> Iterator[str]:
    def catalogue(name: str) -> str:
        return (resources / "catalogues" / name).read_text(encoding="utf-8")

    for building in json.loads(catalogue("zeus/buildings.json"))["types"]:
        noun = building.get("label", building["name"].replace("_", " "))
        yield from (noun, "the " + noun, building["name"].replace("_", " "), building["group"])
        if "sends" in building and "label" not in building:
            yield re.sub("ry$", "rie", noun) + "s"
    for walker in json.loads(catalogue("zeus/walkers.json"))["walkers"]:
        noun = walker["name"].replace("_", " ")
        yield from (noun, "the " + noun)
    for service in json.loads(catalogue("zeus/walkers.json"))["services"]:
        yield service["noun"]
    for species in json.loads(catalogue("species.json")):
        yield from (species["name"], "a " + species["name"])
    for path in [*resources.glob("stamps/*"), *resources.glob("examples/*")]:
        yield re.sub("[-_]", " ", path.stem)
    for path in resources.glob("stamps/*"):
        yield phrase_of(path.read_text(encoding="utf-8").splitlines()[0].removeprefix("# "))


def core_phrases(root: Path) -> list[str]:
    found = set(phrases_of_resources(root / "resources"))
    for path in [*root.glob("core/**/*"), *(root / name for name in APP_FILES_LIKE_CORE)]:
        if path.suffix in (".cpp", ".h") and not SILENT_FILES.search(path.as_posix()):
            found.update(phrases_of_source(path))
    return sorted({phrase for phrase in found if re.search("[A-Za-z]", phrase)} | set(JOINTS))
