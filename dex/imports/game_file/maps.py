"""The maps: which of our places each is in, its wild Pokémon, and the trainers on it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from dex.catalog.index import fold
from dex.imports.draft import cartridge_numbers, shipped
from dex.imports.game_file import tables
from dex.imports.game_file.game import Game
from dex.imports.game_file.image import POINTER, shape
from dex.imports.game_file.pokedex import deoxys_form
from dex.imports.wild import (
    RATES,
    Spot,
    WildSlot,
    WildTable,
    add_encounters,
    by_method,
    cartridge_maps,
)
from dex.records import REGION_OF_GAME
from dex.shipped.place_numbers import OWN_PLACES, cartridge_places
from dex.translation import gettext_noop
from dex.vocabulary.slugs import slug_from

_WEATHERS = {3: "rain", 5: "rain", 13: "rain", 20: "rain", 8: "sand", 12: "sun"}
_UNDERWATER = 5  # a map's type
_MOST_MAPS = 4_000
# The cartridges' own names for places that we call something else, folded.
_OTHER_NAMES = {
    "",
    "underwater",
    "hideout",
    "pokemonleague",
    "insideoftruck",
    "celadondept",
    "viapoischamber",
}
_FIRST_FREE_NUMBER = {"ruby-sapphire": 88, "emerald": 213, "firered-leafgreen": 197}

# The script command that starts a battle: its kind, the trainer, an object, and a text.
_BATTLE = shape(rb"\x5c[\0-\x0c](.[\0-\7]).\0" + POINTER)
_MOST_BATTLES = 10_000
_LONGEST_SCRIPT = 4_096
# For people, for steps and for signs: where its count, its list and a record's script are.
_EVENTS = ((0, 4, 24, 16), (2, 12, 16, 12), (3, 16, 12, 8))


class Maps:
    def __init__(self, game: Game) -> None:
        self._game, self._image = game, game.image
        self.numbers = self._read_places()
        self._headers = dict(islice(self._every_header(), _MOST_MAPS))
        self._known = {
            (int(row["group"]), int(row["number"])): row for row in cartridge_maps(game.base)
        }

    def _read_places(self) -> dict[int, str]:
        """The slugs by number. A place that a hack has renamed keeps its slug."""
        game, own = self._game, cartridge_places(self._game.base, self._game.version)
        slugs = {n: slug for n, slug in cartridge_numbers("places").items() if slug in own}
        slugs |= {n: slug for (version, n), slug in OWN_PLACES.items() if version == game.version}

        def is_usual(number: int, name: str) -> bool:
            return bool(name) and fold(name) in fold(slugs.get(number, ""))

        names = tables.place_names(game.image, game.is_kanto, is_usual)
        firsts = {slug: number for number, slug in reversed(slugs.items())}
        for number, name in () if game.has_same_cast else names.items():
            if fold(name) in _OTHER_NAMES or name.startswith("?"):
                continue
            if number >= _FIRST_FREE_NUMBER[game.base] and (slug := slug_from(name)):
                slugs[number] = slug
                if slug not in shipped("locations"):
                    row = {"slug": slug, "name": name, "region": REGION_OF_GAME[game.base]}
                    game.draft.add("locations", row)
            elif firsts.get(slug := slugs.get(number, "")) == number and not _is_like(name, slug):
                game.draft.add("locations", {"slug": slug, "name": name})
        return slugs

    def _every_header(self) -> Iterator[tuple[tuple[int, int], int]]:
        """A group's list has no end mark. It ends where another starts, or with a non-header."""
        image, table = self._image, tables.map_groups(self._image)
        starts = [image.pointer(table.at + 4 * group) for group in range(table.length)]
        for group, start in enumerate(starts):
            for number in range(256 if start else 0):
                at = start + 4 * number
                if (number and at in starts) or not (header := tables.map_header(image, at)):
                    break
                yield (group, number), header

    def _spot(self, key: tuple[int, int]) -> Spot:
        """Without the maps' own table, a map is taken to be the cartridge's."""
        known = self._known.get(key)
        if key not in self._headers:
            is_usual = known and not self._headers
            return (
                Spot(known["location"], known_as=known["name"]) if known and is_usual else Spot("")
            )
        place, _cave, weather, kind = self._image.unpack("<20x4B", self._headers[key])
        spot = Spot(
            self.numbers.get(place, ""), "", _WEATHERS.get(weather, ""), kind == _UNDERWATER
        )
        if known and int(known["place"]) == place:
            return spot._replace(area=known["own_area"] or known["area"], known_as=known["name"])
        return spot._replace(area="underwater" * spot.is_underwater)

    def read_encounters(self) -> None:
        game, table = self._game, tables.wild_headers(self._image)
        if not table.at:
            game.note("", gettext_noop("The wild Pokémon were not found, so none are listed."))
        self._image.spend(table.length * 100)
        records = [table.at + 20 * index for index in range(table.length)]
        keys = {at: self._image.unpack("2B", at) for at in records}
        spots = self._told_apart({key: self._spot((key[0], key[1])) for key in keys.values()})
        found = (
            each for at in records for each in self._wild_tables(at, keys[at], spots[keys[at]])
        )
        add_encounters(game.draft, found)

    def _told_apart(self, spots: dict[tuple[int, ...], Spot]) -> dict[tuple[int, ...], Spot]:
        """A file has no names for its maps, so a hack's new ones are numbered as rooms."""
        taken = {(each.location, each.area) for each in spots.values() if each.known_as}
        for key, spot in spots.items():
            area, rooms = spot.area, (f"room-{number}" for number in range(2, _MOST_MAPS))
            while spot.location and not spot.known_as and (spot.location, area) in taken:
                self._image.spend(1)
                area = next(rooms)
            taken.add((spot.location, area))
            spots[key] = spot._replace(area=area)
        return spots

    def _wild_tables(self, at: int, key: tuple[int, ...], spot: Spot) -> Iterator[WildTable]:
        game, deoxys = self._game, deoxys_form(self._game)
        where = game.draft.row("locations", spot.location).get("name") or "{}.{}".format(*key)
        for index, (kind, rates) in enumerate(RATES.items(), 1):
            if not (slots_at := tables.wild_slots(self._image, at + 4 * index)):
                continue
            if not spot.location and not spot.known_as:
                game.note(
                    where, gettext_noop("This map has no place, so its Pokémon are left out.")
                )
                return
            slots = []
            for slot, rate in enumerate(rates):
                lowest, highest, number = self._image.unpack("<2BH", slots_at + 4 * slot)
                species = game.slug("species", number, where)
                slots.append(
                    WildSlot(deoxys if species == "deoxys" else species, lowest, highest, rate)
                )
            for method, own in by_method(kind, slots):
                yield WildTable(where, spot, game.version, method, own)

    def battles(self) -> dict[int, list[Spot]]:
        """By number, each trainer that a script sets against the player, and on which maps.

        Scripts are not run or decoded. A battle is of the script that starts last before it.
        """
        maps_of: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for key, header in self._headers.items():
            for script in filter(None, set(self._scripts(header))):
                maps_of[script].append(key)
        starts = sorted(maps_of)
        found: dict[int, list[Spot]] = defaultdict(list)
        for battle in islice(_BATTLE.finditer(self._image.data), _MOST_BATTLES):
            index = bisect_right(starts, battle.start()) - 1
            if index >= 0 and battle.start() - starts[index] <= _LONGEST_SCRIPT:
                spots = [self._spot(key) for key in maps_of[starts[index]][:8]]
                found[int.from_bytes(battle[1], "little")] += spots
        return found

    def _scripts(self, header: int) -> Iterator[int]:
        image = self._image
        yield image.pointer(header + 8)
        events = image.pointer(header + 4)
        for count_at, list_at, size, script_at in _EVENTS if events else ():
            if start := image.pointer(events + list_at):
                (count,) = image.unpack("B", events + count_at)
                image.spend(count)
                yield from (image.pointer(start + size * n + script_at) for n in range(count))


def _is_like(name: str, slug: str) -> bool:
    """The cartridges have "Aqua Hideout" and "Route 19" for our longer names."""
    return fold(name) in fold(shipped("locations")[slug]["name"])
