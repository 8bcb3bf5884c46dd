"""Trainers. Each has the slug that its constant gives, as the cartridge's do."""

from collections.abc import Mapping
from functools import cached_property, partial

from dex.imports import story
from dex.imports import trainers as rules
from dex.imports.archives import refusal
from dex.imports.draft import cartridge_numbers
from dex.imports.names import display_name
from dex.imports.source_tree import teams
from dex.imports.source_tree.allowance import MAX_TRAINERS, check_count
from dex.imports.source_tree.builder import PackBuilder, SourceRow
from dex.imports.source_tree.initializers import Node
from dex.imports.wild import Spot
from dex.shipped.fixture_files import LIST_SEPARATOR, Row
from dex.translation import gettext as _
from dex.translation import gettext_noop
from dex.vocabulary.pret_constants import key_of
from dex.vocabulary.slugs import slug_from

_TRAINERS, _PARTIES = "src/data/trainers.h", "src/data/trainer_parties.h"
_PARTY_FILE = "src/data/trainers.party"
# By a word in the constant of the trainer's class.
_ROLES = {
    "CHAMPION": "champion",
    "ELITE_FOUR": "elite-four",
    "RIVAL": "rival",
    "CLASS_LEADER": "leader",
    **dict.fromkeys(("BOSS", "_LEADER", "_ADMIN"), "boss"),
}


class TrainerReader:
    def __init__(self, builder: PackBuilder, met_on: Mapping[str, list[Spot]]) -> None:
        self._builder, self._source, self._met_on = builder, builder.source, met_on
        self._known = dict(story.cartridge_trainers(builder.source.base))

    def read(self, pokedex: teams.SpeciesData) -> dict[int, str]:
        """Gives the slugs by the game's numbers."""
        builder, source = self._builder, self._source
        table, parties = self._table(), source.arrays(_PARTIES)
        entries = source.labelled(table, "TRAINER_NONE")
        self._follow_renamed_constants(entries)
        entrants: dict[str, story.Entrant] = {}
        members: list[SourceRow] = []
        numbers = {}
        for index, entry in enumerate(entries):
            name, listed = entry.get("trainerName"), entry.get("party")
            if name is None or not name.text or listed is None:
                continue  # a placeholder
            party = _party(listed, parties)
            if party is None or not entry.label.startswith("TRAINER_"):
                message = gettext_noop("This trainer's team was not found, so it was left out.")
                source.note(listed, message)
                continue
            check_count("trainers", len(entrants) + 1, MAX_TRAINERS)
            source.repeats.begin(party.file)  # Many trainers can share one team.
            source.repeats.spend(sum(each.size for each in party.parts[: rules.TEAM_SIZE]))
            cells = self._trainer(entry, name.text)
            if cells["slug"] not in entrants:
                team = teams.members(builder, pokedex, cells, name.text, party)
                entrants[cells["slug"]] = self._entrant(entry, cells, team)
                members += team
                numbers[source.macros.value(entry.label) or index] = cells["slug"]
        story.place_in_story(builder.draft, entrants.values())
        builder.draft.extend("trainers", (each.row for each in entrants.values()))
        builder.put("team-members", members)
        rules.add_allies(builder.draft, partial(teams.allys_team, builder, pokedex))
        return numbers

    def _table(self) -> Node:
        """Some trees keep their teams as text, from which their build makes the header."""
        source = self._source
        if source.tree.has(_PARTY_FILE):
            if "gTrainers" not in source.arrays(_TRAINERS):
                message = _(
                    "The trainers are in %(file)s, which is not read. "
                    "Put them in the table gTrainers of %(header)s, and import the tree again."
                )
                raise refusal(message, file=_PARTY_FILE, header=_TRAINERS)
            message = gettext_noop("%(file)s is not read. The trainers are those of %(header)s.")
            source.notes.add("", message, file=_PARTY_FILE, header=_TRAINERS)
        return source.required(("gTrainers",), _TRAINERS)

    def _slug(self, entry: Node) -> str:
        return slug_from(f"{self._source.base} {entry.label.removeprefix('TRAINER_')}")

    def _follow_renamed_constants(self, entries: list[Node]) -> None:
        """A new constant for the number of one that is gone is the same trainer's."""
        slugs, usual = (
            set(map(self._slug, entries)),
            cartridge_numbers(f"trainers-{self._source.base}"),
        )
        for entry in entries:
            former = usual.get(self._source.macros.value(entry.label) or 0)
            name = entry.get("trainerName")
            if former and former not in slugs and name and name.text:
                self._known.setdefault(self._slug(entry), self._known[former])

    def _trainer(self, entry: Node, name: str) -> Row:
        builder, source = self._builder, self._source
        slug = self._slug(entry)
        items, music = entry.get("items"), entry.get("encounterMusic_gender")
        bag = (
            (builder.slug_of_field("items", each, "ITEM_") for each in items.parts) if items else ()
        )
        class_name = self._class_names.get(str(entry.get("trainerClass")))
        names = display_name(name) or "Trainer", display_name(class_name.text) if class_name else ""
        return {
            "slug": slug,
            **rules.name_cells(source.base, *names, self._known.get(slug)),
            "double": str(int(source.number(entry.get("doubleBattle")) > 0)),
            "female": str(int(music is not None and "F_TRAINER_FEMALE" in music.words())),
            **rules.numbered_cells("bag", filter(None, bag)),
            "ai": self._flags(entry.get("aiFlags")),
        }

    @cached_property
    def _class_names(self) -> dict[str, Node]:
        return self._source.names(
            "gTrainerClassNames", "src/data/text/trainer_class_names.h", "TRAINER_CLASS_NONE"
        )

    def _flags(self, given: Node | None) -> str:
        flags, names = set(), given.words() if given else []
        for _step in range(200):  # a hack may have one name for several
            if not names or given is None:
                break
            name = names.pop()
            macro = self._source.macros.defined.get(name)
            inner = [each for each in macro.body if each.isidentifier()] if macro else []
            self._source.repeats.spend(len(macro.body) if macro else 0)
            if key_of(name) in rules.AI_FLAGS:
                flags.add(key_of(name))
            elif inner:
                names += inner
            else:
                self._source.note_unknown(given, name)
        return LIST_SEPARATOR.join(each for each in rules.AI_FLAGS if each in flags)

    def _entrant(self, entry: Node, cells: Row, team: list[SourceRow]) -> story.Entrant:
        role = story.role_of_class(self._source.base, cells["class"])
        if role is None:
            constant = str(entry.get("trainerClass"))
            role = next((each for word, each in _ROLES.items() if word in constant), None)
        return story.Entrant(
            cells,
            entry.place,
            top_level=max((int(each.cells["level"]) for each in team), default=1),
            known=self._known.get(cells["slug"]),
            class_role=role,
            spots=self._met_on.get(entry.label, ()),
            is_fought=entry.label in self._met_on or not self._met_on,
            like=self._base_trainer(cells["slug"]),
        )

    def _base_trainer(self, slug: str) -> Row | None:
        """The cartridge's trainer that this is a variant of: leader-brock-hard is Brock's."""
        words = slug.split("-")
        stems = ("-".join(words[:count]) for count in range(len(words) - 1, 0, -1))
        return next((self._known[stem] for stem in stems if stem in self._known), None)


def _party(listed: Node, parties: Mapping[str, Node]) -> Node | None:
    """The team that the field names, or that is written in it."""
    for node in listed.walk():
        if node.parts and node.parts[0].get("species"):
            return node
    return next((parties[each] for each in listed.words() if each in parties), None)
