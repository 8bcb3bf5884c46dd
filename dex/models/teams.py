"""Ready-made opponents: in-game trainers and competitive sets."""

from typing import Any, ClassVar

from django.db import models

from dex.lazy_translation import gettext_lazy
from dex.models.base import Fact, NamedFact, with_fallback_label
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
from dex.translation import active_language
from dex.translation import gettext as _
from dex.vocabulary import terms
from dex.vocabulary.slugs import slug_from

TEAM_SIZE = 6


class Trainer(NamedFact):
    table = "trainers"
    page_prefix = "/trainers/"
    headings = {"trainer_class": "class", "trainer_class_es": "class_es", "story_order": "order"}

    game = GameField(gettext_lazy("game"), default="emerald")
    trainer_class = name_field(gettext_lazy("class"))
    trainer_class_es = name_field(gettext_lazy("Spanish class"))
    double = models.BooleanField(gettext_lazy("double battle"), default=False)
    female = models.BooleanField(
        gettext_lazy("a woman or a girl"),
        default=False,
        help_text=gettext_lazy("The games derive her Pokémon's natures and genders otherwise."),
    )
    bag1 = reference(Item, gettext_lazy("bag item 1"), models.SET_NULL, optional=True)
    bag2 = reference(Item, gettext_lazy("bag item 2"), models.SET_NULL, optional=True)
    bag3 = reference(Item, gettext_lazy("bag item 3"), models.SET_NULL, optional=True)
    bag4 = reference(Item, gettext_lazy("bag item 4"), models.SET_NULL, optional=True)
    ai = ListField(
        gettext_lazy("AI"),
        terms.AI_FLAGS,
        blank=True,
        default="check-bad-move",
        help_text=gettext_lazy(
            "Bosses have the first three. With none, it picks its moves at random."
        ),
    )
    location = reference(Location, gettext_lazy("location"), models.SET_NULL, optional=True)
    area = name_field(
        gettext_lazy("area"), help_text=gettext_lazy("A part of the location, such as b1f.")
    )
    weather = choice_field(gettext_lazy("weather"), terms.MAP_WEATHERS, blank=True)
    role = choice_field(gettext_lazy("role"), terms.TRAINER_ROLES, blank=True)
    story_order = RangeField(
        gettext_lazy("story order"),
        1,
        999_999,
        null=True,
        blank=True,
        help_text=gettext_lazy("Its game's trainers are listed by this number. Empty means last."),
    )
    split = RangeField(
        gettext_lazy("split"),
        1,
        99,
        null=True,
        blank=True,
        help_text=gettext_lazy(
            "The gym that it comes before or is: 1 to 8, 9 up to the Champion, 10 after."
        ),
    )
    rematch = RangeField(
        gettext_lazy("rematch"), 0, 99, default=0, help_text=gettext_lazy("0 for a first fight.")
    )
    met = models.BooleanField(gettext_lazy("can be met"), default=True)
    partner = reference(
        "self",
        gettext_lazy("partner"),
        models.SET_NULL,
        optional=True,
        help_text=gettext_lazy("Another trainer, who always fights beside this one."),
    )
    ally = reference(
        "self",
        gettext_lazy("the player's ally"),
        models.SET_NULL,
        optional=True,
        help_text=gettext_lazy("A trainer who fights beside the player against this one."),
    )
    starter = reference(
        Species, gettext_lazy("only if the player's starter is"), models.SET_NULL, optional=True
    )
    version = GameField(gettext_lazy("only in the version"), is_version=True, blank=True)
    player = choice_field(gettext_lazy("only if the player is"), terms.PLAYERS, blank=True)

    class Meta:
        ordering = ["pk"]
        verbose_name = gettext_lazy("trainer")
        verbose_name_plural = gettext_lazy("trainers")

    def __str__(self) -> str:
        title = (active_language() == "es" and self.trainer_class_es) or self.trainer_class
        return f"{title} {super().__str__()} ({self.slug})".strip()

    def default_slug(self) -> str:
        return slug_from(f"{self.game} {self.name}")

    def problems(self) -> dict[str, Any]:
        problems = super().problems()
        if self.pk and self.partner and self.partner.pk == self.pk:
            problems["partner"] = _("Choose another trainer.")
        if self.pk and self.ally and self.ally.pk == self.pk:
            problems["ally"] = _("Choose another trainer.")
        return problems


class Build(models.Model):
    """One Pokémon as somebody trained it."""

    needs_a_move: ClassVar[bool] = True

    species = reference(Species, gettext_lazy("species"), models.CASCADE)
    level = RangeField(gettext_lazy("level"), 1, MAX_LEVEL, default=50)
    nature = reference(
        Nature,
        gettext_lazy("nature"),
        models.SET_NULL,
        optional=True,
        help_text=gettext_lazy(
            "Empty means a neutral one, or for a trainer the one that the game derives."
        ),
    )
    ability = reference(
        Ability,
        gettext_lazy("ability"),
        models.SET_NULL,
        optional=True,
        help_text=gettext_lazy("Empty means its species' first."),
    )
    item = reference(Item, gettext_lazy("item"), models.SET_NULL, optional=True)
    move1 = reference(Move, gettext_lazy("move 1"), models.SET_NULL, optional=True)
    move2 = reference(Move, gettext_lazy("move 2"), models.SET_NULL, optional=True)
    move3 = reference(Move, gettext_lazy("move 3"), models.SET_NULL, optional=True)
    move4 = reference(Move, gettext_lazy("move 4"), models.SET_NULL, optional=True)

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
    is_part_of_owner = True
    needs_a_move = False  # with none, it has the last four that it learns by level

    trainer = reference(Trainer, gettext_lazy("trainer"), models.CASCADE)
    slot = RangeField(gettext_lazy("place in the team"), 1, TEAM_SIZE)
    iv = RangeField(
        gettext_lazy("IV"),
        0,
        MAX_IV,
        default=0,
        help_text=gettext_lazy("The same for all six stats."),
    )
    ivs = models.CharField(
        gettext_lazy("IVs"),
        max_length=23,
        blank=True,
        help_text=gettext_lazy("HP/Atk/Def/SpA/SpD/Spe, if they are not all the same."),
    )
    evs = models.CharField(
        gettext_lazy("EVs"),
        max_length=23,
        blank=True,
        help_text=gettext_lazy("HP/Atk/Def/SpA/SpD/Spe. Empty means none."),
    )
    gender = choice_field(gettext_lazy("gender"), terms.GENDERS, blank=True)
    friendship = RangeField(
        gettext_lazy("friendship"),
        0,
        255,
        null=True,
        blank=True,
        help_text=gettext_lazy("Empty means its species' base friendship."),
    )

    class Meta:
        ordering = ["trainer_id", "slot"]
        unique_together = [("trainer", "slot")]
        verbose_name = gettext_lazy("team member")
        verbose_name_plural = gettext_lazy("team members")

    @with_fallback_label
    def __str__(self) -> str:
        return f"{self.trainer}: {self.slot}. {self.species}"

    def problems(self) -> dict[str, Any]:
        return self.move_problems() | self.spread_problems()


class ReadySet(NamedFact, Build):
    table = "sets"

    source = choice_field(gettext_lazy("source"), terms.SET_SOURCES, default="custom")
    group = name_field(
        gettext_lazy("group"),
        help_text=gettext_lazy("Its tier, such as OU, or its Frontier Brain."),
    )
    ivs = models.CharField(
        gettext_lazy("IVs"),
        max_length=23,
        default="31/31/31/31/31/31",
        help_text=gettext_lazy("HP/Atk/Def/SpA/SpD/Spe"),
    )
    evs = models.CharField(
        gettext_lazy("EVs"),
        max_length=23,
        default="0/0/0/0/0/0",
        help_text=gettext_lazy("HP/Atk/Def/SpA/SpD/Spe"),
    )

    class Meta:
        ordering = ["pk"]
        verbose_name = gettext_lazy("ready-made set")
        verbose_name_plural = gettext_lazy("ready-made sets")

    @with_fallback_label
    def __str__(self) -> str:
        return f"{self.species}: {super().__str__()}"

    def default_slug(self) -> str:
        return slug_from(f"{self.species.slug} {self.name}" if self.species_id else self.name)

    def problems(self) -> dict[str, Any]:
        return super().problems() | self.move_problems() | self.spread_problems()
