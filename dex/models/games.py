"""The games that the Pokédex is of: the cartridges, and any that an admin adds."""

from typing import Any

from django.db import models

from dex.lazy_translation import gettext_lazy
from dex.models.base import Fact, NamedFact
from dex.models.fields import (
    GAME_SLUG_LENGTH,
    RangeField,
    choice_field,
    reference,
    validate_slug,
)
from dex.translation import gettext as _
from dex.vocabulary import terms
from dex.vocabulary.slugs import SLUG_LENGTH


class Game(NamedFact):
    table = "games"

    base = choice_field(
        gettext_lazy("built on"),
        terms.GAMES,
        default="emerald",
        help_text=gettext_lazy("The cartridge whose trainers' AI, badges and save files it has."),
    )

    class Meta:
        ordering = ["pk"]
        verbose_name = gettext_lazy("game")
        verbose_name_plural = gettext_lazy("games")

    def problems(self) -> dict[str, Any]:
        return super().problems() | _slug_problems(self)

    def why_undeletable(self) -> Any:
        return _("An original game can be hidden in the site settings.") if self.origin else None


class Version(NamedFact):
    """One of a pair of games that differ in little but their wild Pokémon."""

    table = "versions"

    game = reference(Game, gettext_lazy("game"), models.CASCADE)

    class Meta:
        ordering = ["pk"]
        verbose_name = gettext_lazy("version")
        verbose_name_plural = gettext_lazy("versions")

    def problems(self) -> dict[str, Any]:
        return super().problems() | _slug_problems(self)

    def why_undeletable(self) -> Any:
        return self.game.why_undeletable() if self.origin else None


def _slug_problems(row: NamedFact) -> dict[str, Any]:
    if len(row.slug) > GAME_SLUG_LENGTH:
        return {"slug": _("It can have at most %(most)s characters.") % {"most": GAME_SLUG_LENGTH}}
    if row.pk and type(row).objects.filter(pk=row.pk).exclude(slug=row.slug).exists():
        return {
            "slug": _("Trainers and encounters know it by its slug, so only its name can change.")
        }
    return {}


class SaveNumber(Fact):
    """What a number in a fan game's save files means. The cartridges' own are not here."""

    table = "save-numbers"
    key_columns = ("game", "kind", "number")
    owner_field = "game"

    game = reference(Game, gettext_lazy("game"), models.CASCADE)
    kind = choice_field(gettext_lazy("kind"), terms.NUMBERED_KINDS, default="species")
    number = RangeField(gettext_lazy("number"), 0, 65_535)
    means = models.CharField(
        gettext_lazy("slug that it means"), max_length=SLUG_LENGTH, validators=[validate_slug]
    )

    class Meta:
        ordering = ["game_id", "kind", "number"]
        unique_together = [("game", "kind", "number")]
        verbose_name = gettext_lazy("number in a save file")
        verbose_name_plural = gettext_lazy("numbers in save files")

    def __str__(self) -> str:
        return f"{self.kind} {self.number}: {self.means}"
