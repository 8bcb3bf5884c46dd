"""Trainers. Each keeps the cartridge's slug by its number."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from dex.imports import story
from dex.imports import trainers as rules
from dex.imports.draft import cartridge_numbers
from dex.imports.game_file import tables
from dex.imports.game_file.game import Game
from dex.imports.game_file.image import shape
from dex.imports.game_file.opening import unreadable
from dex.imports.game_file.tables import NAME_SIZE, TRAINER_SIZE, Table
from dex.imports.game_file.teams import TeamReader, TrainerRecord, layout_of
from dex.imports.wild import Spot
from dex.shipped.fixture_files import LIST_SEPARATOR, Row
from dex.translation import gettext as _
from dex.translation import gettext_noop
from dex.vocabulary.slugs import slug_from

# With the first record, which belongs to nobody.
COUNTS = {"ruby-sapphire": 694, "emerald": 855, "firered-leafgreen": 743}

_STARTERS = {
    False: ("treecko", "torchic", "mudkip"),
    True: ("bulbasaur", "squirtle", "charmander"),
}
# In Hoenn they follow the places of their labels on the screen. In Kanto, each ball's script sets
# one variable to its index and the next to its species.
_HOENN_STARTERS = shape(rb"\x00\x09\x10\x0a\x08\x04(.[\0-\7])(.[\0-\7])(.[\0-\7])")
_KANTO_STARTER = rb"\x16\x01\x40\x%02x\0\x16\x02\x40([^\0]\0|.[\1-\7])\x16\x03\x40"


def trainer_records(game: Game) -> dict[int, TrainerRecord]:
    image, table = game.image, tables.trainers(game.image, COUNTS[game.base])
    if not table.at:
        raise unreadable(_("trainers"))
    found = {}
    for number in range(1, table.length):
        at = table.at + number * TRAINER_SIZE
        flags, kind, music, *bag, double, ai, size = image.unpack("<3B13x4HB3xIB", at)
        team_at = image.pointer(at + 36)
        size = min(size, rules.TEAM_SIZE) if team_at else 0
        found[number] = TrainerRecord(
            at, flags, kind, music >= 0x80, tuple(bag), bool(double), ai, size, team_at
        )
    return found


def _known(game: Game, records: Mapping[int, TrainerRecord]) -> dict[int, Row]:
    """The cartridge's trainer of each number."""
    rows = story.cartridge_trainers(game.base)
    slugs = cartridge_numbers(f"trainers-{game.base}")
    return {number: rows[slug] for number, slug in slugs.items() if number in records}


def _usual_classes(game: Game, records: Mapping[int, TrainerRecord]) -> dict[int, str]:
    """By a class's number, the class that most of its trainers have on the cartridge."""
    names: dict[int, Counter[str]] = defaultdict(Counter)
    for number, row in _known(game, records).items():
        names[records[number].trainer_class][row["class"]] += 1
    return {kind: counts.most_common(1)[0][0] for kind, counts in names.items()}


def has_same_cast(game: Game, records: Mapping[int, TrainerRecord]) -> bool:
    """A randomiser changes teams and names, but not who shares a class, nor what is in a bag."""
    classes, items = _usual_classes(game, records), cartridge_numbers("items")

    def is_the_same(record: TrainerRecord, row: Row) -> bool:
        bag = rules.numbered_cells("bag", (items.get(each, "?") for each in record.bag if each))
        return classes[record.trainer_class] == row["class"] and bag.items() <= row.items()

    return len(records) == COUNTS[game.base] - 1 and all(
        is_the_same(records[number], row) for number, row in _known(game, records).items()
    )


def _ai(game: Game, bits: int) -> str:
    """Emerald has the second and third flags the other way round."""
    order = list(rules.AI_FLAGS)
    if game.base != "emerald":
        order[1:3] = order[2:0:-1]
    flags = {flag for bit, flag in enumerate(order) if bits >> bit & 1}
    return LIST_SEPARATOR.join(each for each in rules.AI_FLAGS if each in flags)


class TrainerReader:
    def __init__(self, game: Game, records: Mapping[int, TrainerRecord], others: list[Table]):
        """`others` are the lists of names that are not the classes'."""
        self._game, self._records = game, records
        self._known, self._usual_classes = _known(game, records), _usual_classes(game, records)
        needed = max(self._usual_classes, default=0) + 1
        self._classes_at = tables.class_names(game.image, needed, others)

    def read(self, teams: TeamReader, battles: Mapping[int, list[Spot]]) -> dict[int, str]:
        """Gives the slugs by number."""
        game, draft = self._game, self._game.draft
        layout = layout_of(game, self._records)
        if layout is None:
            raise unreadable(_("trainers"))
        entrants, members = {}, {}
        for number, row in self._rows(battles):
            record, known = self._records[number], self._known.get(number)
            title = f"{row['class']} {row['name']}".strip()
            row |= self._battle_cells(record, title)
            team = members[number] = teams.team(record, layout, title)
            if team:
                level = max(int(each["level"]) for each in team)
                role = self._class_role(record, row)
                is_fought = number in battles or not battles
                spots = battles.get(number, ())
                entrants[number] = story.Entrant(row, "", level, known, role, spots, is_fought)
            else:
                game.note(
                    title, gettext_noop("This trainer's team was not found, so it was left out.")
                )
        if game.has_same_cast:
            entrants = {number: each for number, each in entrants.items() if each.known}
            for each in entrants.values():
                story.keep_story(each)
        else:
            story.place_in_story(draft, entrants.values())
        starters = self._starters()
        draft.start("team-members")
        for number, each in entrants.items():
            each.row["starter"] = starters.get(each.row["starter"], each.row["starter"])
            draft.add("trainers", each.row)
            draft.extend(
                "team-members", (m | {"trainer": each.row["slug"]} for m in members[number])
            )
        draft.start("trainers")
        rules.add_allies(draft, teams.allys_team)
        return {number: each.row["slug"] for number, each in entrants.items()}

    def _rows(self, battles: Mapping[int, list[Spot]]) -> Iterator[tuple[int, Row]]:
        """The cartridges have unused records too, which count only if a script now uses them."""
        game, image = self._game, self._game.image
        for number, record in self._records.items():
            known, name = self._known.get(number), image.name(record.at + 4, 12)
            if known or number in battles or (name and number >= COUNTS[game.base]):
                kind = record.trainer_class
                listed = self._classes_at and image.name(
                    self._classes_at + kind * NAME_SIZE, NAME_SIZE
                )
                class_name = listed or self._usual_classes.get(kind, "")
                name = name or class_name or "Trainer"
                slug = known["slug"] if known else slug_from(f"{game.base} {name} no {number}")
                yield number, {"slug": slug} | rules.name_cells(game.base, name, class_name, known)

    def _battle_cells(self, record: TrainerRecord, where: str) -> Row:
        game = self._game
        if record.ai & 0x1FFF_FFFF >> len(rules.AI_FLAGS) << len(rules.AI_FLAGS):
            game.note(
                where, gettext_noop("Its AI has flags of the hack's own, which are left out.")
            )
        bag = filter(None, (game.slug("items", each, where) for each in record.bag))
        return {
            "double": str(int(record.is_double)),
            "female": str(int(record.is_female)),
            "ai": _ai(game, record.ai),
            **rules.numbered_cells("bag", bag),
        }

    def _class_role(self, record: TrainerRecord, row: Row) -> str | None:
        """By its name; or, under a new name, by what the class of that number was."""
        base = self._game.base
        if story.is_cartridge_class(base, row["class"]):
            return story.role_of_class(base, row["class"])
        return story.role_of_class(base, self._usual_classes.get(record.trainer_class, ""))

    def _starters(self) -> dict[str, str]:
        """What stands in the place of each of the cartridge's, which decides the rival's team."""
        game, data = self._game, self._game.image.data
        if game.is_kanto:
            matches = [shape(_KANTO_STARTER % index).search(data) for index in range(3)]
            numbers = [each[1] for each in matches if each]
        else:
            numbers = list(found.groups()) if (found := _HOENN_STARTERS.search(data)) else []
        slugs = [game.slug("species", int.from_bytes(each, "little")) for each in numbers]
        is_sound = len(set(slugs) - {""}) == 3
        return dict(zip(_STARTERS[game.is_kanto], slugs, strict=True)) if is_sound else {}
