"""The site's settings: its name, what it offers, and the rules that a fan game has changed."""

import re
from typing import Any

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from dex.lazy_translation import gettext_lazy
from dex.models.base import Fact, Revisioned
from dex.models.fields import GameListField, ListField, game_names, name_field, validate_one_line
from dex.shipped.fixture_files import split_list
from dex.translation import gettext as _
from dex.vocabulary import terms


class Settings(Fact):
    table = "settings"
    key_columns = ("site",)
    catalog_extras = {"logo_version": "logo__version"}

    site = models.CharField(max_length=10, unique=True, default="main", editable=False)
    split_by_move = models.BooleanField(
        gettext_lazy("each move has its own category"),
        default=False,
        help_text=gettext_lazy(
            "Makes each move physical or special by its own category, as from Generation 4 on. "
            "When it is off, the move's type decides, as on the cartridge."
        ),
    )
    critical_multiplier = models.FloatField(
        gettext_lazy("critical hit's multiplier"),
        default=2,
        validators=[MinValueValidator(1), MaxValueValidator(4)],
        help_text=gettext_lazy("2 on the cartridge, and 1.5 from Generation 6 on."),
    )
    critical_odds = models.CharField(
        gettext_lazy("critical hit's odds"),
        max_length=19,
        default="16/8/4/3/2",
        help_text=gettext_lazy(
            "One in how many hits is critical, at each of five levels: 16/8/4/3/2 on the "
            "cartridge, and 24/8/2/1/1 from Generation 7 on."
        ),
    )
    badge_boosts = models.BooleanField(
        gettext_lazy("badges raise the player's stats"), default=True
    )
    explosion_halves_defense = models.BooleanField(
        gettext_lazy("Explosion halves Defense"), default=True
    )
    title = name_field(
        gettext_lazy("site's name"), help_text=gettext_lazy("Empty means Gen 3 Calc.")
    )
    tagline = models.CharField(
        gettext_lazy("a line about it"), max_length=200, blank=True, validators=[validate_one_line]
    )
    hidden_games = GameListField(
        gettext_lazy("games to hide"),
        blank=True,
        help_text=gettext_lazy("With their trainers, encounters and places. Nothing is deleted."),
    )
    hidden_rules = ListField(gettext_lazy("rule sets to hide"), terms.RULE_SETS, blank=True)
    hidden_sets = ListField(gettext_lazy("ready-made sets to hide"), terms.SET_SOURCES, blank=True)
    hidden_sections = ListField(
        gettext_lazy("sections to hide"), terms.OPTIONAL_SECTIONS, blank=True
    )

    class Meta:
        verbose_name = gettext_lazy("site settings")
        verbose_name_plural = gettext_lazy("site settings")

    def __str__(self) -> str:
        return _("Site settings")

    def problems(self) -> dict[str, Any]:
        problems: dict[str, Any] = {}
        if not re.fullmatch(r"[1-9][0-9]{0,2}(/[1-9][0-9]{0,2}){4}", self.critical_odds):
            problems["critical_odds"] = _("Give five numbers from 1 to 999, such as 16/8/4/3/2.")
        if set(split_list(self.hidden_games)) >= set(game_names()):
            problems["hidden_games"] = _("Leave at least one.")
        if settings.OPENING_RULES in split_list(self.hidden_rules):
            message = _("The site opens on “%(rules)s”, by its host's CALCSITE_RULES.")
            problems["hidden_rules"] = message % {"rules": settings.OPENING_RULES}
        return problems


class Logo(Revisioned):
    """Like a sprite, it is in the database so that backups and other machines have it."""

    site = models.OneToOneField(Settings, models.CASCADE, primary_key=True)
    png = models.BinaryField()
    version = models.CharField(max_length=16)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.version
