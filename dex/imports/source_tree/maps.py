"""The maps: which of our places each is in, its weather, and the trainers on it."""

import re
from collections import defaultdict
from collections.abc import Iterator

from dex.catalog.index import fold
from dex.imports.draft import shipped
from dex.imports.names import display_name
from dex.imports.source_tree.allowance import MAX_ROWS, check_count
from dex.imports.source_tree.builder import PackBuilder, SourceRow
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.source import Source
from dex.imports.wild import Spot, cartridge_maps
from dex.vocabulary.pret_constants import key_of
from dex.vocabulary.slugs import slug_from
from dex.vocabulary.terms import MAP_WEATHERS, area_key

_FOLDER = "src/data/region_map/"
_SCRIPTS = ("data/maps/*.inc", "data/maps/*.pory", "data/scripts/*.inc", "data/scripts/*.pory")
_LABEL_OR_BATTLE = re.compile(
    r"^(?:script )?(\w+?)_EventScript|^[ \t]*+trainerbattle.*", re.MULTILINE
)
_SECTION_TEXT = re.compile(r'\b(\w++)\[\] = _\("(.{0,100})"\)')
_SECTION_ENTRY = re.compile(r"\[(MAPSEC_\w++)\][^\[\n]*?\b(\w++)\s*+\}")
_UNDERWATER = re.compile(r"underwater-(?=[0-9])")
# Where our slug is not the constant's, with or without the region.
_OTHER_SLUGS = {
    "aqua-hideout": "team-aqua-hideout",
    "aqua-hideout-old": "team-aqua-hideout",
    "kanto-victory-road": "kanto-victory-road-2",
    "s-s-anne": "ss-anne",
    "pokemon-league": "indigo-plateau",
    "sootopolis": "sootopolis-city",
    "viapois-chamber": "viapos-chamber",
    "route-4-pokecenter": "kanto-route-4",
    "route-10-pokecenter": "kanto-route-10",
    **{f"route-{number}": f"sea-route-{number}" for number in (19, 20, 21)},
}


class MapIndex:
    """The tree's maps. Making one also adds the locations that the site lacks."""

    def __init__(self, builder: PackBuilder) -> None:
        self.by_constant: dict[str, Spot] = {}
        self.by_name: dict[str, Spot] = {}
        self.numbers: dict[int, str] = {}  # the places' slugs, by the numbers in save files
        self._builder, self._source = builder, builder.source
        self._sections = dict(_sections(builder.source))
        usual = cartridge_maps(builder.source.base)
        self._cartridge_maps = {(row["name"], row["location"]) for row in usual}
        self._new: dict[str, SourceRow] = {}
        for path in builder.source.tree.matching("data/maps/*/map.json"):
            if isinstance(details := builder.source.json(path), dict):
                self._add(Node(path, 1), details)
        if not self.by_name:
            builder.source.note_missing("map.json", "data/maps")
        builder.put("locations", self._new.values())

    def _add(self, where: Node, details: dict[str, object]) -> None:
        name, section = str(details.get("name")), str(details.get("region_map_section"))
        location = self._location(where, section, name)
        is_underwater = details.get("map_type") == "MAP_TYPE_UNDERWATER"
        words = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|_", " ", name.partition("_")[2])
        area = "underwater" if is_underwater and name.startswith("Underwater") else area_key(words)
        weather = key_of(str(details.get("weather")))
        found = Spot(
            location,
            area[:60] if area.isprintable() else "",
            weather if weather in MAP_WEATHERS else "",
            is_underwater,
            name if (name, location) in self._cartridge_maps else "",
        )
        self.by_constant[str(details.get("id"))] = self.by_name[name] = found

    def _location(self, where: Node, section: str, map_name: str) -> str:
        """A map that the game gives no place of its own goes by its name, or has none."""
        name, number = self._sections.get(section, ("", None))
        if not name or key_of(section) in ("", "dynamic", "special-area", "secret-base"):
            places = shipped("locations")
            return next((slug for slug in places if fold(map_name).startswith(fold(slug))), "")
        key = _UNDERWATER.sub("route-", key_of(section)).removeprefix("underwater-")
        slug = _known(self._builder, key) or _known(self._builder, slug_from(name))
        if slug is None:
            slug = slug_from(key) or "unnamed-place"
            region = "hoenn" if self._source.base == "emerald" else "kanto"
            self._new.setdefault(
                slug, SourceRow(where, {"slug": slug, "name": name, "region": region})
            )
        if number is not None:
            self.numbers[number] = slug
        return slug

    def trainers(self) -> dict[str, list[Spot]]:
        """By constant, each trainer that a script sets against the player, and on which maps."""
        tree = self._source.tree
        found: dict[str, list[Spot]] = defaultdict(list)
        for path in tree.matching(*_SCRIPTS):
            if path.endswith("text.inc"):
                continue
            own = self.by_name.get(path.split("/")[2]) if path.startswith("data/maps") else None
            here = own
            for match in _LABEL_OR_BATTLE.finditer(self._source.text(path)):
                if match[1]:
                    here = own or self.by_name.get(match[1])
                for constant in re.findall(r"\bTRAINER_\w+", match[0]):
                    self._source.allowance.spend(1)
                    found[constant] += [here] if here else []
                    check_count("trainerbattle", len(found), MAX_ROWS)
        return found


def _known(builder: PackBuilder, key: str) -> str | None:
    region = "hoenn" if builder.source.base == "emerald" else "kanto"
    key = _OTHER_SLUGS.get(key, key)
    rows = shipped("locations")
    return next((each for each in (f"{region}-{key}", key) if each in rows), None)


def _sections(source: Source) -> Iterator[tuple[str, tuple[str, int | None]]]:
    """Each one's constant, name and number."""
    if listed := source.objects(f"{_FOLDER}region_map_sections.json", "map_sections"):
        for place, each in enumerate(listed):
            constant = str(each.get("id") or each.get("map_section"))
            number = source.macros.value(constant)
            yield (
                constant,
                (display_name(str(each.get("name", ""))), place if number is None else number),
            )
        return
    path = f"{_FOLDER}region_map_entries.h"
    code = source.tree.text(path) if source.tree.has(path) else ""
    texts = dict(_SECTION_TEXT.findall(code))
    names = {c: texts.get(text, "") for c, text in _SECTION_ENTRY.findall(code)}
    for constant in source.macros.defined:
        if constant.startswith("MAPSEC_"):
            name = (
                display_name(names.get(constant, "")) or key_of(constant).replace("-", " ").title()
            )
            yield constant, (name, source.macros.value(constant))
