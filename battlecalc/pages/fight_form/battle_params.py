"""The kinds of parameter that only a whole battle has: a bag, a line, a plan, an AI's flags."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from battlecalc.engine.battle.bag import BAG_EFFECTS
from battlecalc.engine.battle.players import Line
from battlecalc.engine.opponents.lines import MAX_LINE_TURNS, BadLine, read_line, write_line
from battlecalc.engine.policies.plan import Plan
from battlecalc.engine.policies.plan_text import BadPlan, read_plan, write_plan
from dex.catalog import Catalog
from dex.records import Item
from dex.translation import active_language
from dex.translation import gettext as _
from dex.vocabulary.terms import AI_FLAGS
from dex.web.params import Choice, Flag, Invalid, Param, Schema, Text, quoted
from dex.web.picklists import PickList

MAX_BAG_LENGTH = 2000
MAX_OF_AN_ITEM = 999
MAX_PLAN_LENGTH = 2000

_BAG_ITEMS = PickList(
    "bag-items",
    lambda catalog: catalog.items,
    offers=lambda item: item.bag_effect in BAG_EFFECTS,
    table="items",
)
# "2 X Attack" fits the first two, and only one of them leaves an item's name.
_COUNTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?P<count>[0-9]{1,9})(?: ?[×*] ?| ?x )(?P<name>.+)",
        r"(?P<count>[0-9]{1,9}) (?P<name>.+)",
        r"(?P<name>.+?)(?: ?[×*:] ?| x ?| )(?P<count>[0-9]{1,9})",
    )
]
_PLURAL_ENDINGS = (("", ""), ("s", ""), ("es", ""), ("ies", "y"))


class Stack(NamedTuple):
    slug: str
    amount: int


Stacks = tuple[Stack, ...]


def counted(stacks: Stacks) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for slug, amount in stacks:
        counts[slug] += amount
    return dict(counts)


def stacks_of(bag: dict[str, int]) -> Stacks:
    return tuple(Stack(slug, amount) for slug, amount in bag.items() if amount)


@dataclass(frozen=True)
class Bag(Param[Stacks]):
    """Items with their counts, in the order given: "Potion 3, 5 Great Balls, Revive"."""

    def parse(self, text: str, catalog: Catalog) -> Stacks:
        text = Text("", MAX_BAG_LENGTH).parse(text, catalog)
        parts = (" ".join(each.split()) for each in re.split(r"[,;\n]", text))
        stacks = tuple(_stack(part, catalog) for part in parts if part)
        for slug, amount in counted(stacks).items():
            if amount > MAX_OF_AN_ITEM:
                name = catalog.items[slug].name_in(active_language())
                message = _("The most of %(item)s that a bag holds is %(most)s.")
                raise Invalid(message % {"item": name, "most": MAX_OF_AN_ITEM})
        return stacks

    def link_text(self, value: Stacks) -> str:
        return ",".join(f"{slug}:{amount}" for slug, amount in value)

    def shown(self, value: Stacks, catalog: Catalog) -> str:
        return ", ".join(
            f"{_BAG_ITEMS.shown(catalog, catalog.items[slug])} ×{amount}" for slug, amount in value
        )


def _stack(part: str, catalog: Catalog) -> Stack:
    readings = list(_readings(part))
    for name, amount in readings:
        if item := _item_called(name, catalog):
            if item.bag_effect not in BAG_EFFECTS:
                message = _("%(item)s cannot be used in a battle.")
                raise Invalid(message % {"item": item.name_in(active_language())})
            return Stack(item.slug, amount)
    name = min((name for name, _amount in readings), key=len)
    raise Invalid(_BAG_ITEMS.not_found_message(catalog, name, quoted(name)))


def _readings(part: str) -> Iterator[tuple[str, int]]:
    yield part, 1
    for pattern in _COUNTED:
        if match := pattern.fullmatch(part):
            yield match["name"], int(match["count"])


def _item_called(name: str, catalog: Catalog) -> Item | None:
    singulars = (
        name.lower().removesuffix(plural) + singular
        for plural, singular in _PLURAL_ENDINGS
        if name.lower().endswith(plural)
    )
    return next(filter(None, (_BAG_ITEMS.find(catalog, each) for each in singulars)), None)


@dataclass(frozen=True)
class LineOfPlay(Param[Line]):
    def parse(self, text: str, catalog: Catalog) -> Line:
        if text.count(".") >= MAX_LINE_TURNS:
            raise Invalid(_("A line has at most %(most)s turns.") % {"most": MAX_LINE_TURNS})
        try:
            return read_line(text)
        except BadLine as bad:
            message = _("Turn %(turn)s, %(text)s, is not a choice such as 1, 2b, s3 or 1a-2b.")
            raise Invalid(message % {"turn": bad.turn, "text": quoted(bad.text)}) from None

    def link_text(self, value: Line) -> str:
        return write_line(value)


@dataclass(frozen=True)
class PlanText(Param[Plan]):
    def parse(self, text: str, catalog: Catalog) -> Plan:
        try:
            return read_plan(Text("", MAX_PLAN_LENGTH).parse(text, catalog))
        except BadPlan as bad:
            message = _("%(text)s is no part of a plan. A plan reads like p1_l2_f1.2-3u4.")
            raise Invalid(message % {"text": quoted(bad.text)}) from None

    def link_text(self, value: Plan) -> str:
        return write_plan(value)


@dataclass(frozen=True)
class AiFlags(Param[tuple[str, ...]]):
    """With commas between, or "none"."""

    def parse(self, text: str, catalog: Catalog) -> tuple[str, ...]:
        flags = [each for each in re.split(r"[,;\s]+", text.lower().replace("_", "-")) if each]
        for flag in flags:
            if flag not in AI_FLAGS and flag != "none":
                message = _("Choose one of %(choices)s, not %(text)s.")
                raise Invalid(message % {"choices": ", ".join(AI_FLAGS), "text": quoted(flag)})
        return tuple(flag for flag in AI_FLAGS if flag in flags)

    def link_text(self, value: tuple[str, ...]) -> str:
        return ",".join(value) or "none"


@dataclass(frozen=True)
class YesOrNo(Choice[bool]):
    """A flag whose default depends on other inputs, so that a link must be able to say 0."""

    def parse(self, text: str, catalog: Catalog) -> bool:
        return Flag("").parse(text, catalog)

    def link_text(self, value: bool) -> str:
        return Flag("").link_text(value)

    def schema(self) -> Schema:
        return Flag("").schema()
