"""The games that the Pokédex is of: the cartridges, and any that an admin adds."""

from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from dex import terms
from dex.models.base import NamedFact
from dex.models.fields import choice_field, reference


class Game(NamedFact):
    table = "games"

    base = choice_field(
        _("built on"),
        terms.GAMES,
        default="emerald",
        help_text=_("The cartridge whose trainers' AI, badges and save files it has."),
    )

    class Meta:
        ordering = ["pk"]
        verbose_name = _("game")
        verbose_name_plural = _("games")

    def why_undeletable(self) -> Any:
        return (
            _("To hide an original game, untick it in the site settings.") if self.origin else None
        )


class Version(NamedFact):
    """One of a pair of games that differ in little but their wild Pokémon."""

    table = "versions"

    game = reference(Game, _("game"), models.CASCADE)

    class Meta:
        ordering = ["pk"]
        verbose_name = _("version")
        verbose_name_plural = _("versions")

    def why_undeletable(self) -> Any:
        return self.game.why_undeletable() if self.origin else None
