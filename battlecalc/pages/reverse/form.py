"""The form for working back from the damage that was seen."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import ceil, floor

from battlecalc.engine.odds.exchange import Exchange
from battlecalc.engine.solver.reverse import Inference, infer
from battlecalc.formats.paste.sets import MAX_HP
from battlecalc.pages.fight_form import examples
from battlecalc.pages.fight_form.chosen_move import CHOSEN_MOVE, chosen_attack, followed_move
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.inputs import MatchupInputs
from battlecalc.pages.fight_form.side_inputs import SideInputs
from dex.catalog import Catalog
from dex.lazy_translation import gettext_lazy
from dex.records import Move
from dex.translation import gettext as _
from dex.web.inputs import optional, param
from dex.web.params import Choice, Decimal, Flag, Invalid, Param

MAX_HITS = 12
_ONE_HIT = Decimal("", 0.1, MAX_HP)
_BETWEEN_HITS = frozenset({"and", "then", "hp", "y", "luego", "ps"})
_DECIMAL_COMMA = re.compile(r"\d,\d(?!\d)")


@dataclass(frozen=True)
class Hits(Param[tuple[float, ...]]):
    def parse(self, text: str, catalog: Catalog) -> tuple[float, ...]:
        words = re.findall(r"[^\s,;%&/]+", text)
        parts = [word for word in words if word.lower() not in _BETWEEN_HITS] or [text]
        if len(parts) > MAX_HITS:
            raise Invalid(_("Enter at most %(most)s hits.") % {"most": MAX_HITS})
        return tuple(_ONE_HIT.parse(part, catalog) for part in parts)

    def link_text(self, value: tuple[float, ...]) -> str:
        return ", ".join(map(_ONE_HIT.link_text, value))


_ATTACKERS = {"b": gettext_lazy("The foe"), "a": gettext_lazy("My Pokémon")}
_EXAMPLE_DAMAGE = (230.0, 256.0)
_UNITS = {"hp": gettext_lazy("HP"), "percent": gettext_lazy("% of the bar")}


class ReverseInputs(MatchupInputs):
    attacker: str = param(Choice(gettext_lazy("Who attacked"), _ATTACKERS, default="b"))
    move: Move | None = optional(CHOSEN_MOVE)
    damage: tuple[float, ...] | None = optional(
        Hits(
            gettext_lazy("Damage"),
            help=gettext_lazy("Several hits, separated by commas, narrow it down."),
        )
    )
    unit: str = param(Choice(gettext_lazy("Measured in"), _UNITS, default="hp"))
    critical: bool = param(Flag(gettext_lazy("Critical hit")))
    had_percent_sign: bool = param(Flag(gettext_lazy("The damage had a percent sign")))

    @property
    def attacking_side(self) -> SideInputs:
        return self.a if self.attacker == "a" else self.b


def follow_the_hit(
    inputs: ReverseInputs, last: ReverseInputs | None, has_percent_sign: bool
) -> ReverseInputs:
    """The move follows its attacker, and the unit whichever was last touched: it or the text."""
    move, damage, unit = inputs.move, inputs.damage, inputs.unit
    if last:
        move = followed_move(inputs.attacking_side, move, last.attacking_side, last.move)
    if move is not inputs.move and damage == _EXAMPLE_DAMAGE:
        damage = None
    unit_was_clicked = last and unit != last.unit
    if not unit_was_clicked and has_percent_sign:
        unit = "percent"
    elif not unit_was_clicked and inputs.had_percent_sign:
        unit = "hp"
    has_sign = has_percent_sign and unit == "percent"
    return replace(inputs, move=move, damage=damage, unit=unit, had_percent_sign=has_sign)


class ReverseForm(FightForm):
    """Side a is the player's, and side b the foe whose stat is unknown."""

    inputs: ReverseInputs
    hidden_params = unlinked_params = undocumented_params = frozenset({"had_percent_sign"})
    example = examples.MATCHUP | {"move": "meteor-mash", "damage": "230,256"}

    @classmethod
    def opening(cls, catalog: Catalog) -> Mapping[str, str]:
        """If the example's damage no longer fits the catalog, a real roll takes its place."""
        opening = dict(super().opening(catalog))
        if (
            (form := cls(opening, catalog)).is_valid()
            and (found := form.inference())
            and found.fits
        ):
            return opening
        del opening["damage"]
        if (form := cls(opening, catalog)).is_valid():
            opening["damage"] = str(min(form.exchange.use.hit.rolls[0], form.exchange.target.hp))
        return opening

    def prepare(self) -> None:
        typed = self.typed.get("damage", "")
        followed = follow_the_hit(self.inputs, self.last_inputs, "%" in typed)
        # A whole page draws the damage anew, without its sign.
        self.update(replace(followed, had_percent_sign=False) if self.whole_page else followed)
        if "%" in typed and self.inputs.unit == "hp":
            self.patch["damage"] = {"value": typed.replace("%", "")}
        if self.inputs.unit == "percent" and _DECIMAL_COMMA.search(typed):
            self.unread.add("damage")
            self.add_error("damage", _("Write a decimal with a point, and a space between hits."))
        elif self.inputs.unit == "hp" and any(amount % 1 for amount in self.inputs.damage or ()):
            self.add_error("damage", _("Damage in HP is a whole number."))

    def clean(self) -> None:
        attacking = self.calculation if self.inputs.attacker == "a" else self.calculation.swapped()
        if not (
            attack := chosen_attack(
                self, "move", self.inputs.move, attacking, is_foes=self.inputs.attacker == "b"
            )
        ):
            return
        self.exchange = Exchange.of(self.rules, self.field, *attacking.fighters(), attack)
        target = self.exchange.target
        if not self.exchange.use.hit.by_formula or attack.move.effect == "beat-up":
            self.add_error("move", _("Here this move’s damage does not depend on a stat."))
        elif any(seen.start > target.hp for seen in self._seen()):
            message = _("The target has only %(hp)s HP to lose.")
            self.add_error("damage", message % {"hp": target.hp})

    def inference(self) -> Inference | None:
        """None until some damage is entered."""
        if not self.inputs.damage:
            return None
        foe_attacks = self.inputs.attacker == "b"
        return infer(
            self.calculation, self.exchange.attack, foe_attacks, self._seen(), self.inputs.critical
        )

    def _seen(self) -> list[range]:
        """A percentage is read off a bar, so it stands for one point either way."""
        amounts, max_hp = self.inputs.damage or (), self.exchange.target.stats.hp
        if self.inputs.unit == "hp":
            return [range(int(amount), int(amount) + 1) for amount in amounts]
        return [
            range(floor((amount - 1) * max_hp / 100), ceil((amount + 1) * max_hp / 100) + 1)
            for amount in amounts
        ]
