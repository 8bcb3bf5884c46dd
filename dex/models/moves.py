"""What has an effect: moves, abilities and items."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from dex.lazy_translation import gettext_lazy
from dex.models.base import DescribedFact
from dex.models.fields import (
    EffectField,
    ListField,
    RangeField,
    SpeciesListField,
    choice_field,
    reference,
)
from dex.models.rules import Type
from dex.records import NO_ABILITY, VARIABLE_POWER
from dex.shipped.effects import Power, effects
from dex.translation import gettext as _
from dex.vocabulary import terms


class Move(DescribedFact):
    table = "moves"
    page_prefix = "/moves/"
    auto_number_field = "number"

    number = RangeField(
        gettext_lazy("number"),
        1,
        99_999,
        blank=True,
        help_text=gettext_lazy("Empty means the next."),
    )
    type = reference(Type, gettext_lazy("type"), models.PROTECT, optional=True)
    category = choice_field(
        gettext_lazy("category"),
        terms.MOVE_CATEGORIES,
        blank=True,
        help_text=gettext_lazy(
            "Counts only if the site settings say so. Empty means that of its type."
        ),
    )
    power = RangeField(
        gettext_lazy("power"),
        0,
        255,
        default=0,
        help_text=gettext_lazy(
            "0 for a status move, and 1 if the effect works out the power or damage."
        ),
    )
    accuracy = RangeField(
        gettext_lazy("accuracy"),
        1,
        100,
        null=True,
        blank=True,
        default=100,
        help_text=gettext_lazy("Empty if it cannot miss."),
    )
    pp = RangeField(gettext_lazy("PP"), 1, 99, default=15)
    priority = RangeField(gettext_lazy("priority"), -7, 7, default=0)
    target = choice_field(gettext_lazy("target"), terms.MOVE_TARGETS, default="selected")
    effect = EffectField(gettext_lazy("effect"), "moves", default="hit")
    effect_chance = RangeField(
        gettext_lazy("effect chance"),
        0,
        100,
        default=0,
        help_text=gettext_lazy("For an effect whose description has a chance of N."),
    )
    flags = ListField(
        gettext_lazy("flags"), terms.MOVE_FLAGS, blank=True, default="mirror-move|protect"
    )

    class Meta:
        ordering = ["number", "pk"]
        verbose_name = gettext_lazy("move")
        verbose_name_plural = gettext_lazy("moves")

    def save(self, *args: Any, **kwargs: Any) -> None:
        self._fill_in_category()
        super().save(*args, **kwargs)

    def problems(self) -> dict[str, Any]:
        problems = super().problems()
        effect = effects("moves").get(self.effect)
        if effect is None or self.power is None:
            return problems
        if unsuitable := self._power_problem(effect.power):
            problems["power"] = unsuitable % {"effect": self.effect}
        elif self.power and not self.type_id:
            problems["type"] = _("A move that deals damage needs a type.")
        if effect.needs("chance") and not self.effect_chance:
            message = _("The effect “%(effect)s” needs a chance from 1 to 100.")
            problems["effect_chance"] = message % {"effect": self.effect}
        self._fill_in_category()
        return problems

    def _power_problem(self, needed: Power) -> Any:
        if needed is Power.NONE and self.power != 0:
            return _("The effect “%(effect)s” deals no damage, so the power must be 0.")
        if needed is Power.VARIABLE and self.power != VARIABLE_POWER:
            return _("The effect “%(effect)s” works out its own damage, so the power must be 1.")
        if needed is Power.LISTED and self.power <= VARIABLE_POWER:
            return _("The effect “%(effect)s” deals damage by power, which must be from 2 to 255.")
        return None

    def _fill_in_category(self) -> None:
        """A move with no power is a status move. Any other defaults to its type's category."""
        if not self.power:
            self.category = "status"
        elif self.category not in terms.TYPE_CATEGORIES:
            self.category = self.type.category if self.type else "physical"


def _holders_field() -> "models.TextField[str, str]":
    return SpeciesListField(
        gettext_lazy("only for"),
        max_length=2000,
        blank=True,
        help_text=gettext_lazy("The only species that it works for. Empty means all."),
    )


class Ability(DescribedFact):
    table = "abilities"
    page_prefix = "/abilities/"

    effect = EffectField(gettext_lazy("effect"), "abilities", blank=True)
    holders = _holders_field()

    class Meta:
        ordering = ["name"]
        verbose_name = gettext_lazy("ability")
        verbose_name_plural = gettext_lazy("abilities")

    def problems(self) -> dict[str, Any]:
        problems = super().problems()
        if self.slug == NO_ABILITY.slug:
            problems["slug"] = _("In links, “none” means having no ability. Choose another slug.")
        return problems


class Item(DescribedFact):
    table = "items"
    page_prefix = "/items/"

    pocket = choice_field(gettext_lazy("pocket"), terms.POCKETS, default="items")
    price = RangeField(gettext_lazy("price"), 0, 999_999, default=0)
    effect = EffectField(gettext_lazy("effect when held"), "held-items", blank=True)
    bag_effect = EffectField(gettext_lazy("effect when used"), "bag-items", blank=True)
    amount = RangeField(
        gettext_lazy("amount"),
        0,
        999,
        default=0,
        help_text=gettext_lazy(
            "The N of its effect. A ball's is its multiplier in tenths: 15 for 1.5."
        ),
    )
    boosted_type = reference(Type, gettext_lazy("boosted type"), models.PROTECT, optional=True)
    holders = _holders_field()
    teaches = reference(Move, gettext_lazy("teaches"), models.SET_NULL, optional=True)
    fan_game = choice_field(gettext_lazy("only in the fan game"), terms.FAN_GAMES, blank=True)

    class Meta:
        ordering = ["name"]
        verbose_name = gettext_lazy("item")
        verbose_name_plural = gettext_lazy("items")

    def problems(self) -> dict[str, Any]:
        problems = super().problems()
        held = effects("held-items").get(self.effect)
        for effect in filter(None, (held, effects("bag-items").get(self.bag_effect))):
            if (effect.needs("amount") or effect.needs("tenths")) and not self.amount:
                message = _("The effect “%(effect)s” needs an amount of at least 1.")
                problems["amount"] = message % {"effect": effect.key}
            elif "{amount}%" in effect.texts["en"] and (self.amount or 0) > 100:
                message = _("For the effect “%(effect)s” it is a percentage, up to 100.")
                problems["amount"] = message % {"effect": effect.key}
        if held and held.needs("type") and not self.boosted_type_id:
            problems["boosted_type"] = _("Choose the type that it boosts.")
        return problems

    def clean(self) -> None:
        super().clean()
        own = (effects("held-items").get(self.effect), effects("bag-items").get(self.bag_effect))
        is_used = any(each.needs("amount") or each.needs("tenths") for each in own if each)
        # Some ship with a number that the cartridge ignores too, so only a change is refused.
        if (
            self.amount
            and not is_used
            and Item.objects.filter(pk=self.pk).exclude(amount=self.amount).exists()
        ):
            raise ValidationError(
                {"amount": _("This effect has no amount, so it would change nothing.")}
            )
