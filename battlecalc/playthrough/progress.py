"""A playthrough's badges, its next boss, the trainers on the way, and the level cap."""

from functools import cached_property
from typing import NamedTuple

from battlecalc.fight.circumstances import NO_CAP
from battlecalc.fight.model import BOOSTS, Fight
from battlecalc.playthrough.itinerary import AFTER_THE_LEAGUE
from battlecalc.playthrough.model import Playthrough
from dex.catalog import Catalog
from dex.catalog.examples import example_version
from dex.games.story import PlayerChoices, starters, story
from dex.records import Trainer

_LEAGUE_ROLES = ("elite-four", "champion")
_CAPPING_ROLES = ("leader", *_LEAGUE_ROLES)
_GYMS = range(1, 9)


class Cap(NamedTuple):
    level: int
    trainer: Trainer | None  # Whose strongest Pokémon sets it. None if the player does.


def top_level(trainer: Trainer) -> int:
    return max(member.level for member in trainer.members)


def badge_of(trainer: Trainer) -> int | None:
    gives_one = trainer.role == "leader" and not trainer.rematch and trainer.split in _GYMS
    return trainer.split if gives_one else None


class StoryProgress:
    def __init__(self, playthrough: Playthrough, catalog: Catalog) -> None:
        self.catalog, self.rules = catalog, playthrough.rules
        self.version = example_version(catalog, playthrough.version)
        self.game = catalog.games[self.version.game]
        self.starters = starters(catalog, self.game.slug)
        starter = (
            playthrough.starter
            if playthrough.starter in self.starters
            else next(iter(self.starters), "")
        )
        player = "girl" if playthrough.player == "girl" else "boy"
        self.player_choices = PlayerChoices(starter, self.version.slug, player)
        self.story = story(catalog, self.game.slug, self.player_choices)
        self.bosses = [trainer for trainer in self.story if trainer.role]
        self._beaten = {catalog.trainers.renamed(slug) for slug in playthrough.beaten}
        self.style = playthrough.rules.style or playthrough.style
        won = (badge_of(boss) for boss in self.bosses if boss.slug in self._beaten)
        self.badges = {*playthrough.badges, *filter(None, won)}

    @property
    def boosts(self) -> list[str]:
        return [name for badge, name in BOOSTS.items() if badge in self.badges]

    @property
    def own_cap(self) -> int | None:
        return self.rules.own_cap

    @property
    def split(self) -> int:
        """The gym that comes next, 9 for the League, and 10 after it."""
        is_champion = any(each.role == "champion" and self.is_beaten(each) for each in self.bosses)
        return AFTER_THE_LEAGUE if is_champion else len(self.badges) + 1

    def is_beaten(self, trainer: Trainer) -> bool:
        return trainer.slug in self._beaten or badge_of(trainer) in self.badges

    @cached_property
    def next_boss(self) -> Trainer | None:
        """Never a rematch, which the story does not wait for."""
        bosses = [each for each in self.bosses if not each.rematch]
        for place, boss in enumerate(bosses):
            later = [each for each in bosses[place + 1 :] if self.is_beaten(each)]
            if not self.is_beaten(boss) and not _was_skipped(boss, later):
                return boss
        return None

    def fought_in_a_row(self, boss: Trainer) -> list[Trainer]:
        """The whole League for any of it, since no team can be changed there. Else the boss."""
        if boss.role not in _LEAGUE_ROLES:
            return [boss]
        league = (each for each in self.bosses if each.role in _LEAGUE_ROLES)
        return [each for each in league if (each.split, each.rematch) == (boss.split, boss.rematch)]

    def before(self, boss: Trainer) -> list[Trainer]:
        """Everyone since the boss before it."""
        end = start = self.story.index(boss)
        while start and not self.story[start - 1].role:
            start -= 1
        return self.story[start:end]

    def cap(self, boss: Trainer) -> Cap | None:
        """The top level of the next gym leader, of the Elite Four, or of the Champion."""
        if not self.rules.has_cap:
            return None
        if self.rules.cap_level:
            return Cap(self.rules.cap_level, None)
        return _cap_among(self.bosses[self.bosses.index(boss) :], boss.split)


def cap_in(fight: Fight) -> int | None:
    """The player's own, or else that of a run that has come as far as the fight's trainer."""
    own, trainer = fight.circumstances.cap, fight.b.trainer
    if own is not None:
        return None if own == NO_CAP else own
    if trainer is None or trainer.order is None:
        return None
    bosses = story(fight.field.catalog, trainer.game, bosses_only=True)
    cap = _cap_among([each for each in bosses if (each.order or 0) >= trainer.order], trainer.split)
    return cap.level if cap else None


def _cap_among(bosses: list[Trainer], split: int | None) -> Cap | None:
    ahead = [each for each in bosses if each.split == split and not each.rematch]
    setter = next((each for each in ahead if each.role in _CAPPING_ROLES), None)
    if setter and setter.role == "elite-four":
        setter = max((each for each in ahead if each.role == setter.role), key=top_level)
    return Cap(top_level(setter), setter) if setter else None


def _was_skipped(boss: Trainer, beaten_later: list[Trainer]) -> bool:
    """Whether the story went on without this win. Never for a gym, as their order is not fixed.

    Some of a rival's battles can be walked past, and no save records one fought beside an ally.
    """
    if boss.role == "rival" or boss.partner:
        return bool(beaten_later)
    return not badge_of(boss) and any(each.split != boss.split for each in beaten_later)
