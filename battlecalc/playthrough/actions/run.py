"""The actions on a playthrough as a whole: its save, its rules, its progress and its items."""

from typing import Literal

from msgspec import field, structs

from battlecalc.engine.conditions import BattleStyle
from battlecalc.formats.saves.reading import BOXES
from battlecalc.playthrough.actions.base import Action, read, read_optional
from battlecalc.playthrough.example import example_playthrough
from battlecalc.playthrough.model import (
    MOST_OF_AN_ITEM,
    MyRules,
    Name,
    Playthrough,
    SaveSummary,
    Slug,
    Tutors,
)
from battlecalc.playthrough.progress import StoryProgress, badge_of
from battlecalc.playthrough.saves import apply_save, is_older
from battlecalc.playthrough.stock import counts_today
from dex.catalog import Catalog
from dex.stats import MAX_LEVEL
from dex.translation import gettext as _
from dex.web.params import Integer, Invalid, Lookup
from dex.web.picklists import ITEMS


class OlderSave(Invalid):
    """The player must say whether the run goes back to it."""


class Look(Action):
    """Changes nothing, for a page that is only drawn."""

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        pass


class TakeSave(Action):
    summary: SaveSummary = field(name="reading")
    goes_back: bool = False  # The player wants it, even if it is older than the run.

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> list[str]:
        if not self.goes_back and is_older(self.summary, playthrough, catalog):
            raise OlderSave(_("This save is older than your run, so nothing was changed."))
        apply_save(playthrough, self.summary, catalog, self.goes_back)
        return self.summary.warnings


class TakeExample(Action):
    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        for name, value in structs.asdict(example_playthrough(catalog)).items():
            if name != "pack":
                setattr(playthrough, name, value)


class Trust(Action):
    """The player's word on whether a save that looks like a hack's was read correctly."""

    is_trusted: bool = False

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        playthrough.is_trusted = self.is_trusted


class SetUp(Action):
    name: Name
    version: Slug
    starter: Slug = ""
    player: Slug = ""
    graveyard: str = ""

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        playthrough.name, playthrough.version = self.name.strip(), self.version
        playthrough.starter, playthrough.player = self.starter, self.player
        if self.graveyard:
            playthrough.graveyard = read(Integer(_("Graveyard"), 0, BOXES), self.graveyard, catalog)


class SetRules(Action):
    has_cap: bool = False
    cap_level: str = ""
    style: Literal["", "set", "shift"] = ""
    items: bool = False

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        level = read_optional(Integer(_("Level cap"), 1, MAX_LEVEL), self.cap_level, catalog)
        style = BattleStyle(self.style) if self.style else None
        playthrough.rules = MyRules(self.has_cap, level, style, self.items)


class Clauses(Action):
    duplicates: bool = False
    repel: str = ""

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        level = Integer(_("Repel"), 1, MAX_LEVEL)
        playthrough.repel_level = read_optional(level, self.repel, catalog)
        playthrough.duplicates_clause = self.duplicates


class Beat(Action):
    trainer: Slug
    beaten: bool = False
    all_before: bool = False

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        story, trainer = (
            StoryProgress(playthrough, catalog).story,
            catalog.trainers.get(self.trainer),
        )
        if trainer is None or trainer not in story:
            raise Invalid(_("That trainer is not in this run’s game."))
        # Two who fight side by side are beaten together.
        pair = [each for each in story if each is trainer or each.slug == trainer.partner]
        if self.all_before or self.beaten:
            won = story[: story.index(trainer)] if self.all_before else pair
            new = [each.slug for each in won if each.slug not in playthrough.beaten]
            playthrough.beaten, playthrough.ticked = (
                playthrough.beaten + new,
                playthrough.ticked + new,
            )
        else:
            slugs = {each.slug for each in pair}
            playthrough.beaten = [slug for slug in playthrough.beaten if slug not in slugs]
            playthrough.ticked = [slug for slug in playthrough.ticked if slug not in slugs]
            playthrough.badges = [
                badge for badge in playthrough.badges if badge != badge_of(trainer)
            ]


class SetItem(Action):
    """A count of 0 removes it."""

    item: str = ""
    count: str = ""
    in_pc: bool = False

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        item = read(Lookup(_("Item"), ITEMS), self.item, catalog)
        count = read_optional(Integer(_("How many"), 0, MOST_OF_AN_ITEM), self.count, catalog)
        counts = counts_today(playthrough.pc_items if self.in_pc else playthrough.bag, catalog)
        counts[item.slug] = 1 if count is None else count
        if self.in_pc:
            playthrough.pc_items = dict(+counts)
        else:
            playthrough.bag = dict(+counts)


class SetTutors(Action):
    used: Tutors = []

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        playthrough.used_tutors = self.used
