"""Trainers, and their places in the story."""

from functools import cached_property

from dex.catalog.index import fold
from dex.imports.source_tree import teams
from dex.imports.source_tree.allowance import MAX_TRAINERS, check_count
from dex.imports.source_tree.builder import ImportBuilder
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.maps import Map
from dex.imports.source_tree.source import SourceRow, display_name
from dex.models.fields import SLUG_LENGTH
from dex.models.teams import TEAM_SIZE
from dex.shipped.fixture_files import LIST_SEPARATOR, Row
from dex.translation import gettext as _
from dex.vocabulary.pret_constants import key_of
from dex.vocabulary.terms import AI_FLAGS

_TRAINERS, _PARTIES = "src/data/trainers.h", "src/data/trainer_parties.h"
_STORY = ("role", "order", "split", "rematch", "starter", "player")
_PLACE = ("location", "area", "weather")
# By a word in the constant of the trainer's class.
_ROLES = {
    "CHAMPION": "champion",
    "ELITE_FOUR": "elite-four",
    "RIVAL": "rival",
    "CLASS_LEADER": "leader",
    **dict.fromkeys(("BOSS", "_LEADER", "_ADMIN"), "boss"),
}


class TrainerReader:
    def __init__(self, builder: ImportBuilder, met_on: dict[str, list[Map | None]]) -> None:
        self._builder, self._source, self._met_on = builder, builder.source, met_on
        prefix = f"{builder.source.base}-"
        # The cartridge's own, by what follows the game in their slugs.
        self._known = {
            slug.removeprefix(prefix): row
            for slug, row in builder.rows("trainers").items()
            if row["game"] == builder.source.base
        }

    def read(self, pokedex: teams.SpeciesData) -> dict[int, str]:
        """Gives the slugs by the game's numbers."""
        builder, source = self._builder, self._source
        table, parties = source.required(("gTrainers",), _TRAINERS), source.arrays(_PARTIES)
        trainers: list[SourceRow] = []
        members: list[SourceRow] = []
        numbers = {}
        for index, entry in enumerate(source.labelled(table, "TRAINER_NONE")):
            name, listed = entry.get("trainerName"), entry.get("party")
            if name is None or not name.text or listed is None:
                continue  # a placeholder
            party = next((parties[each] for each in listed.words() if each in parties), None)
            if party is None or not entry.label.startswith("TRAINER_"):
                source.note(listed, _("This trainer's team was not found, so it was left out."))
                continue
            check_count("trainers", len(trainers) + 1, MAX_TRAINERS)
            source.repeats.begin(party.file)  # Many trainers can share one team.
            source.repeats.spend(sum(each.size for each in party.parts[:TEAM_SIZE]))
            cells = self._trainer(entry, name.text)
            trainers.append(SourceRow(entry, cells))
            members += teams.members(builder, pokedex, cells, name.text, party)
            numbers[source.macros.value(entry.label) or index] = cells["slug"]
        _drop_missing_partners(trainers)
        # A trainer that an editor added has no number, and stays.
        numbered = builder.rows("save-numbers").values()
        imported = {
            row["means"]
            for row in numbered
            if (row["game"], row["kind"]) == (builder.game, "trainer")
        }
        slugs = builder.put("trainers", trainers, lambda row: row["slug"] in imported)
        own = (each for each in members if each.cells["trainer"] in slugs)
        builder.put(
            "team-members", own, lambda row: row["trainer"] in slugs or row["trainer"] in imported
        )
        return {number: slug for number, slug in numbers.items() if slug in slugs}

    def _slug(self, key: str) -> str:
        return f"{self._builder.game}-{key}"[:SLUG_LENGTH].strip("-")

    def _trainer(self, entry: Node, name: str) -> Row:
        builder, source = self._builder, self._source
        key = "-".join(filter(None, entry.label.lower().split("_")[1:]))
        known, items = self._known.get(key, {}), entry.get("items")
        bag = (
            [builder.slug_of_field("items", each, "ITEM_") for each in items.parts] if items else []
        )
        music = entry.get("encounterMusic_gender")
        cells = {
            "slug": self._slug(key),
            "game": builder.game,
            "name": display_name(name),
            "name_es": "",
            **self._class(entry),
            "double": str(int(source.number(entry.get("doubleBattle")) > 0)),
            "female": str(int(music is not None and "F_TRAINER_FEMALE" in music.words())),
            **{
                f"bag{n}": item
                for n, item in enumerate([*filter(None, bag), "", "", "", ""][:4], 1)
            },
            "ai": self._flags(entry.get("aiFlags")),
        }
        if fold(cells["name"]) == fold(known.get("name", "")):
            cells |= {"name": known["name"], "name_es": known["name_es"]}
        return cells | self._story(entry, key, builder.rows("trainers").get(cells["slug"]))

    @cached_property
    def _class_names(self) -> dict[str, Node]:
        return self._source.names(
            "gTrainerClassNames", "src/data/text/trainer_class_names.h", "TRAINER_CLASS_NONE"
        )

    @cached_property
    def _known_classes(self) -> dict[str, Row]:
        return {fold(row["class"]): row for row in self._known.values()}

    def _class(self, entry: Node) -> Row:
        constant = str(entry.get("trainerClass"))
        name = (
            display_name(self._class_names[constant].text) if constant in self._class_names else ""
        )
        known = self._known_classes.get(fold(name), {"class": name, "class_es": ""})
        return {"class": known["class"], "class_es": known["class_es"]}

    def _flags(self, given: Node | None) -> str:
        flags, names = set(), given.words() if given else []
        for _step in range(200):  # a hack may have one name for several
            if not names or given is None:
                break
            name = names.pop()
            macro = self._source.macros.defined.get(name)
            inner = [each for each in macro.body if each.isidentifier()] if macro else []
            self._source.repeats.spend(len(macro.body) if macro else 0)
            if key_of(name) in AI_FLAGS:
                flags.add(key_of(name))
            elif inner:
                names += inner
            else:
                self._source.note(given, _("%(name)s is not known, and was left out."), name=name)
        return LIST_SEPARATOR.join(each for each in AI_FLAGS if each in flags)

    def _story(self, entry: Node, key: str, stored: Row | None) -> Row:
        """Its location and story order. A later import changes them only if it has moved."""
        maps = [each for each in self._met_on.get(entry.label, ()) if each and each.location]
        model = stored or self._known.get(key) or self._base_trainer(key)
        cells = (
            {name: model[name] for name in (*_STORY, *_PLACE)} if model else {"role": _role(entry)}
        )
        if maps and not any(each.location == cells.get("location") for each in maps):
            cells |= dict(zip(_PLACE, maps[0][:3], strict=True))
            if key not in self._known:
                cells |= self._last_at(maps[0].location)
        if stored:
            return cells | ({"met": "1"} if maps else {})
        partner = self._known.get(key, {}).get("partner", "").removeprefix(f"{self._source.base}-")
        is_met = entry.label in self._met_on or not self._met_on or (model or {}).get("met") == "1"
        cells["ally"] = self._known.get(key, {}).get("ally", "")  # No source tree's table has him.
        return cells | {"met": str(int(is_met)), "partner": partner and self._slug(partner)}

    def _base_trainer(self, key: str) -> Row | None:
        """The cartridge's trainer that this is a variant of: leader-brock-hard is Brock's."""
        words = key.split("-")
        stems = ("-".join(words[:count]) for count in range(len(words) - 1, 0, -1))
        return next((self._known[stem] for stem in stems if stem in self._known), None)

    def _last_at(self, location: str) -> Row:
        """The story order of a new trainer: that of the last known one at its location."""
        there = [
            row
            for row in self._known.values()
            if row["location"] == location and row["order"] and row["rematch"] == "0"
        ]
        last = max(there, key=lambda row: int(row["order"]), default={"order": "", "split": ""})
        return {"order": last["order"], "split": last["split"]}


def _role(entry: Node) -> str:
    constant = str(entry.get("trainerClass"))
    return next((role for word, role in _ROLES.items() if word in constant), "")


def _drop_missing_partners(trainers: list[SourceRow]) -> None:
    slugs = {each.cells["slug"] for each in trainers}
    for each in trainers:
        if each.cells.get("partner") and each.cells["partner"] not in slugs:
            each.cells["partner"] = ""
