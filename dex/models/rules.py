"""Types, the type chart and natures."""

from typing import Any

from django.core.validators import RegexValidator
from django.db import models

from dex.lazy_translation import gettext_lazy
from dex.models.base import Fact, RevisionedQuerySet, TranslatedFact, with_fallback_label
from dex.models.fields import RangeField, choice_field, reference
from dex.translation import gettext as _
from dex.vocabulary import terms


class ShownTypes(models.Manager):
    def get_queryset(self) -> Any:
        return RevisionedQuerySet(self.model, using=self._db).filter(hidden=False)


class Type(TranslatedFact):
    table = "types"
    page_prefix = "/types/"

    category = choice_field(
        gettext_lazy("category"),
        terms.TYPE_CATEGORIES,
        default="special",
        help_text=gettext_lazy("Of its moves, unless the site settings give each move its own."),
    )
    colour = models.CharField(
        gettext_lazy("colour"),
        max_length=7,
        default="#ee99ac",
        validators=[
            RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", gettext_lazy("Give a colour such as #ee99ac."))
        ],
    )
    hidden = models.BooleanField(default=False, editable=False)  # the games' own "???"

    objects = ShownTypes()  # type: ignore[misc]

    class Meta:
        ordering = ["pk"]
        verbose_name = gettext_lazy("type")
        verbose_name_plural = gettext_lazy("types")

    def problems(self) -> dict[str, Any]:
        problems = super().problems()
        if self.origin and self.slug != self.origin:
            problems["slug"] = _(
                "The battle rules know this type as “%(slug)s”, so only its name can change."
            ) % {"slug": self.origin}
        return problems

    def why_undeletable(self) -> Any:
        return _("The battle rules depend on the original types.") if self.origin else None


class Matchup(Fact):
    table = "type-chart"
    key_columns = ("attacking", "defending")
    owner_field = "attacking"
    auto_number_field = "position"

    attacking = reference(Type, gettext_lazy("attacking type"), models.CASCADE)
    defending = reference(Type, gettext_lazy("defending type"), models.CASCADE)
    multiplier = models.FloatField(
        gettext_lazy("multiplier"),
        choices=[(2.0, "×2"), (1.0, "×1"), (0.5, "×½"), (0.0, "×0")],
        default=2.0,
    )
    foresight_lifts = models.BooleanField(gettext_lazy("Foresight lifts it"), default=False)
    position = RangeField(
        gettext_lazy("position"),
        1,
        99_999,
        blank=True,
        help_text=gettext_lazy(
            "Rows apply in this order, which changes the rounding. Empty means last."
        ),
    )

    class Meta:
        ordering = ["position"]
        unique_together = [("attacking", "defending")]
        verbose_name = gettext_lazy("type match-up")
        verbose_name_plural = gettext_lazy("type chart")

    @with_fallback_label
    def __str__(self) -> str:
        return f"{self.attacking} → {self.defending}"

    def problems(self) -> dict[str, Any]:
        if self.foresight_lifts and self.multiplier:
            return {"foresight_lifts": _("Foresight lifts only a multiplier of 0.")}
        return {}


class Nature(TranslatedFact):
    table = "natures"

    raises = choice_field(gettext_lazy("raises"), terms.NATURE_STATS, blank=True)
    lowers = choice_field(gettext_lazy("lowers"), terms.NATURE_STATS, blank=True)

    class Meta:
        ordering = ["pk"]
        verbose_name = gettext_lazy("nature")
        verbose_name_plural = gettext_lazy("natures")

    def why_undeletable(self) -> Any:
        return (
            _("The original natures are the defaults of sets and links.") if self.origin else None
        )
