"""The names in the built-in data files that the window shows, which the code finds by lookUp()."""

import json
import re
from collections.abc import Iterator
from pathlib import Path


def building_texts(catalogues: Path) -> Iterator[str]:
    """The keys that core/modules/city/model/catalogue.cpp looks up, for every rule set."""
    for path in catalogues.glob("*/walkers.json"):
        catalogue = json.loads(path.read_text("utf-8"))
        for service in catalogue["services"]:
            noun = service["noun"]
            loses = "loses " if noun.startswith(("a ", "an ")) else "loses its "
            yield from (service["name"], noun, loses + noun)
        for walker in catalogue["walkers"]:
            name = walker.get("shared_name", walker["name"])
            yield from (walker["name"], name, "the " + name.replace("_", " "))

        # Plurals appear in the advisor's plans, which only use buildings that houses need.
        luxuries = {each["name"] for each in catalogue["services"] if each.get("luxury")}
        needed = {each["name"] for each in catalogue["walkers"] if each["service"] not in luxuries}
        for building in json.loads(path.with_name("buildings.json").read_text("utf-8"))["types"]:
            title = building.get("label", building["name"].replace("_", " "))
            noun = title[0].lower() + title[1:]
            yield from ("building:" + building["name"], "the " + noun, building["group"])
            if building.get("sends") in needed:
                head, of, rest = noun.partition(" of ")
                yield re.sub("([rm])y$", r"\1ie", head).removesuffix("s") + "s" + of + rest


def level_texts(catalogues: Path) -> Iterator[str]:
    for path in catalogues.glob("*/houses.json"):
        for level in json.loads(path.read_text("utf-8"))["levels"]:
            yield from level.get("nouns", [])


def species_texts(catalogues: Path) -> Iterator[str]:
    for species in json.loads((catalogues / "species.json").read_text("utf-8")):
        yield species["name"]
        yield "a " + species["name"]


def catalogue_texts(resources: Path) -> Iterator[str]:
    yield from building_texts(resources / "catalogues")
    yield from level_texts(resources / "catalogues")
    yield from species_texts(resources / "catalogues")
    for path in [*resources.glob("examples/*"), *resources.glob("stamps/*")]:
        yield path.stem
    for path in resources.glob("stamps/*"):
        yield path.read_text("utf-8").splitlines()[0].removeprefix("# ")
