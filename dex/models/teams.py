"""Ready-made opponents: in-game trainers and competitive sets."""

from typing import Any, ClassVar

from django.db import models
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from dex import terms
from dex.models.base import Fact, NamedFact, slug_from, survives_deletions
from dex.models.fields import (
    GameField,
    ListField,
    RangeField,
    choice_field,
    name_field,
    reference,
    spread_problem,
)
from dex.models.moves import Ability, Item, Move
from dex.models.places import Location
from dex.models.rules import Nature
from dex.models.species import Species
from dex.stats import MAX_EV, MAX_IV, MAX_LEVEL

TEAM_SIZE = 6


class Trainer(NamedFact):
    table = "trainers"
    page_prefix = "/trainers/"
    headings = {"trainer_class": "class", "trainer_class_es": "class_es", "story_order": "order"}

    game = GameField(_("game"), default="emerald")
    trainer_class = name_field(_("class"))
    trainer_class_es = name_field(_("Spanish class"))
    double = models.BooleanField(_("double battle"), default=False)
    female = models.BooleanField(
        _("a woman or a girl"),
        default=False,
        help_text=_("The games derive her Pokémon's natures and genders otherwise."),
    )
    bag1 = reference(Item, _("bag item 1"), models.SET_NULL, optional=True)
    bag2 = reference(Item, _("bag item 2"), models.SET_NULL, optional=True)
    bag3 = reference(Item, _("bag item 3"), models.SET_NULL, optional=True)
    bag4 = reference(Item, _("bag item 4"), models.SET_NULL, optional=True)
    ai = ListField(
        _("AI"),
        terms.AI_FLAGS,
        blank=True,
        default="check-bad-move",
        help_text=_("Bosses have the first three. With none, it picks its moves at random."),
    )
    location = reference(Location, _("location"), models.SET_NULL, optional=True)
    area = name_field(_("area"), help_text=_("A part of the location, such as b1f."))
    weather = choice_field(_("weather"), terms.MAP_WEATHERS, blank=True)
    role = choice_field(_("role"), terms.TRAINER_ROLES, blank=True)
    story_order = RangeField(
        _("story order"),
        1,
        999_999,
        null=True,
        blank=True,
        help_text=_("Its game's trainers are listed by this number. Empty means last."),
    )
    split = RangeField(
        _("split"),
        1,
        99,
        null=True,
        blank=True,
        help_text=_("The gym that it comes before or is: 1 to 8, 9 up to the Champion, 10 after."),
    )
    rematch = RangeField(_("rematch"), 0, 99, default=0, help_text=_("0 for a first fight."))
    met = models.BooleanField(_("can be met"), default=True)
    partner = reference(
        "self",
        _("partner"),
        models.SET_NULL,
        optional=True,
        help_text=_("Another trainer, who always fights beside this one."),
    )
    starter = reference(
        Species, _("only if the player's starter is"), models.SET_NULL, optional=True
    )
    version = GameField(_("only in the version"), is_version=True, blank=True)
    player = choice_field(_("only if the player is"), terms.PLAYERS, blank=True)

    class Meta:
        ordering = ["pk"]
        verbose_name = _("trainer")
        verbose_name_plural = _("trainers")

    def __str__(self) -> str:
        title = (get_language() == "es" and self.trainer_class_es) or self.trainer_class
        return f"{title} {super().__str__()} ({self.slug})".strip()

    def default_slug(self) -> str:
        return slug_from(f"{self.game} {self.name}")

    def problems(self) -> dict[str, Any]:
        problems = super().problems()
        if self.pk and self.partner and self.partner.pk == self.pk:
            problems["partner"] = _("Choose another trainer.")
        return problems


class Build(models.Model):
    """One Pokémon as somebody trained it."""

    needs_a_move: ClassVar[bool] = True

    species = reference(Species, _("species"), models.CASCADE)
    level = RangeField(_("level"), 1, MAX_LEVEL, default=50)
    nature = reference(
        Nature,
        _("nature"),
        models.SET_NULL,
        optional=True,
        help_text=_("Empty means a neutral one, or for a trainer the one that the game derives."),
    )
    ability = reference(
        Ability,
        _("ability"),
        models.SET_NULL,
        optional=True,
        help_text=_("Empty means its species' first."),
    )
    item = reference(Item, _("item"), models.SET_NULL, optional=True)
    move1 = reference(Move, _("move 1"), models.SET_NULL, optional=True)
    move2 = reference(Move, _("move 2"), models.SET_NULL, optional=True)
    move3 = reference(Move, _("move 3"), models.SET_NULL, optional=True)
    move4 = reference(Move, _("move 4"), models.SET_NULL, optional=True)

    class Meta:
        abstract = True

    def spread_problems(self) -> dict[str, Any]:
        return {
            field: problem
            for field, most in (("ivs", MAX_IV), ("evs", MAX_EV))
            if (text := getattr(self, field)) and (problem := spread_problem(text, most))
        }

    def move_problems(self) -> dict[str, Any]:
        moves = [getattr(self, f"move{n}_id") for n in range(1, 5)]
        if self.needs_a_move and not any(moves):
            return {"move1": _("Give it at least one move.")}
        return {
            f"move{n}": _("It already has this move.")
            for n, move in enumerate(moves, 1)
            if move and move in moves[: n - 1]
        }


class TeamMember(Fact, Build):
    table = "team-members"
    key_columns = ("trainer", "slot")
    owner_field = "trainer"
    marks_owner = True
    needs_a_move = False  # with none, it has the last four that it learns by level

    trainer = reference(Trainer, _("trainer"), models.CASCADE)
    slot = RangeField(_("place in the team"), 1, TEAM_SIZE)
    iv = RangeField(_("IV"), 0, MAX_IV, default=0, help_text=_("The same for all six stats."))
    ivs = models.CharField(
        _("IVs"),
        max_length=23,
        blank=True,
        help_text=_("HP/Atk/Def/SpA/SpD/Spe, if they are not all the same."),
    )
    evs = models.CharField(
        _("EVs"),
        max_length=23,
        blank=True,
        help_text=_("HP/Atk/Def/SpA/SpD/Spe. Empty means none."),
    )
    gender = choice_field(_("gender"), terms.GENDERS, blank=True)
    friendship = RangeField(
        _("friendship"),
        0,
        255,
        null=True,
        blank=True,
        help_text=_("Empty means its species' base friendship."),
    )

    class Meta:
        ordering = ["trainer_id", "slot"]
        unique_together = [("trainer", "slot")]
        verbose_name = _("team member")
        verbose_name_plural = _("team members")

    @survives_deletions
    def __str__(self) -> str:
        return f"{self.trainer}: {self.slot}. {self.species}"

    def problems(self) -> dict[str, Any]:
        return self.move_problems() | self.spread_problems()


class ReadySet(NamedFact, Build):
    table = "sets"

    source = choice_field(_("source"), terms.SET_SOURCES, default="custom")
    group = name_field(_("group"), help_text=_("Its tier, such as OU, or its Frontier Brain."))
    ivs = models.CharField(
        _("IVs"), max_length=23, default="31/31/31/31/31/31", help_text=_("HP/Atk/Def/SpA/SpD/Spe")
    )
    evs = models.CharField(
        _("EVs"), max_length=23, default="0/0/0/0/0/0", help_text=_("HP/Atk/Def/SpA/SpD/Spe")
    )

    class Meta:
        ordering = ["pk"]
        verbose_name = _("ready-made set")
        verbose_name_plural = _("ready-made sets")

    @survives_deletions
    def __str__(self) -> str:
        return f"{self.species}: {super().__str__()}"

    def default_slug(self) -> str:
        return slug_from(f"{self.species.slug} {self.name}" if self.species_id else self.name)

    def problems(self) -> dict[str, Any]:
        return super().problems() | self.move_problems() | self.spread_problems()
