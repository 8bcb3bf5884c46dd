"""Species, with their sprites, learnsets and evolutions."""

from collections import defaultdict
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models.functions import Coalesce
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from dex.lazy_translation import gettext_lazy, pgettext_lazy
from dex.models.base import Fact, Revisioned, TranslatedFact, with_fallback_label
from dex.models.fields import GameListField, RangeField, choice_field, name_field, reference
from dex.models.moves import Ability, Item, Move
from dex.models.rules import Type
from dex.shipped.fixture_files import Row, split_list
from dex.stats import MAX_LEVEL
from dex.translation import gettext as _
from dex.vocabulary import terms

_NOT_A_BASE = gettext_lazy("Choose another species, which is not itself a form.")


class Species(TranslatedFact):
    table = "species"
    page_prefix = "/dex/"
    auto_number_field = "number"
    shares_number_with = "form_of"
    headings = {
        "attack": "atk",
        "defense": "def",
        "sp_attack": "spa",
        "sp_defense": "spd",
        "speed": "spe",
    }
    catalog_extras = {"sprite_version": "sprite__version"}

    number = RangeField(
        gettext_lazy("number"),
        1,
        99_999,
        blank=True,
        help_text=gettext_lazy("Empty means the next."),
    )
    form_of = reference(
        "self",
        gettext_lazy("form of"),
        models.PROTECT,
        optional=True,
        help_text=gettext_lazy(
            "A form learns its base species' moves, by each method that it has none for."
        ),
    )
    type1 = reference(Type, gettext_lazy("first type"), models.PROTECT)
    type2 = reference(Type, gettext_lazy("second type"), models.PROTECT, optional=True)
    hp = RangeField(gettext_lazy("HP"), 1, 255, default=50)
    attack = RangeField(gettext_lazy("Attack"), 1, 255, default=50)
    defense = RangeField(gettext_lazy("Defense"), 1, 255, default=50)
    sp_attack = RangeField(gettext_lazy("Sp. Atk"), 1, 255, default=50)
    sp_defense = RangeField(gettext_lazy("Sp. Def"), 1, 255, default=50)
    speed = RangeField(gettext_lazy("Speed"), 1, 255, default=50)
    ability1 = reference(Ability, gettext_lazy("first ability"), models.PROTECT)
    ability2 = reference(Ability, gettext_lazy("second ability"), models.PROTECT, optional=True)
    catch_rate = RangeField(gettext_lazy("catch rate"), 1, 255, default=45)
    weight_hg = RangeField(
        gettext_lazy("weight (hg)"),
        1,
        99_999,
        default=100,
        help_text=gettext_lazy("10 hg is 1 kg."),
    )
    height_dm = RangeField(
        gettext_lazy("height (dm)"), 1, 9_999, default=10, help_text=gettext_lazy("10 dm is 1 m.")
    )
    base_exp = RangeField(gettext_lazy("base experience"), 1, 999, default=100)
    growth = choice_field(gettext_lazy("growth rate"), terms.GROWTH_RATES, default="medium-fast")
    ev_hp = RangeField(gettext_lazy("HP EVs"), 0, 3, default=0)
    ev_atk = RangeField(gettext_lazy("Attack EVs"), 0, 3, default=0)
    ev_def = RangeField(gettext_lazy("Defense EVs"), 0, 3, default=0)
    ev_spa = RangeField(gettext_lazy("Sp. Atk EVs"), 0, 3, default=0)
    ev_spd = RangeField(gettext_lazy("Sp. Def EVs"), 0, 3, default=0)
    ev_spe = RangeField(gettext_lazy("Speed EVs"), 0, 3, default=0)
    percent_female = models.FloatField(
        gettext_lazy("percent female"),
        null=True,
        blank=True,
        default=50,
        validators=[MinValueValidator(0), MaxValueValidator(100)],
        help_text=gettext_lazy("Empty if it has no gender."),
    )
    egg_group1 = choice_field(gettext_lazy("first egg group"), terms.EGG_GROUPS, default="field")
    egg_group2 = choice_field(gettext_lazy("second egg group"), terms.EGG_GROUPS, blank=True)
    egg_cycles = RangeField(gettext_lazy("egg cycles"), 1, 255, default=20)
    friendship = RangeField(gettext_lazy("base friendship"), 0, 255, default=70)
    genus = name_field(
        gettext_lazy("genus"), help_text=gettext_lazy("Such as Seed, for the Seed Pokémon.")
    )
    genus_es = name_field(gettext_lazy("Spanish genus"))

    class Meta:
        ordering = ["number", "pk"]
        verbose_name = gettext_lazy("species")
        verbose_name_plural = pgettext_lazy("plural", "species")

    def problems(self) -> dict[str, Any]:
        problems = super().problems()
        # Other games and tools write a single type or ability twice.
        if self.type2_id == self.type1_id:
            self.type2 = None
        if self.ability2_id == self.ability1_id:
            self.ability2 = None
        if base := self.form_of:
            self.number = self.number or base.number
            if base.slug == self.slug or base.form_of_id or (self.pk and base.pk == self.pk):
                problems["form_of"] = _NOT_A_BASE
            elif self.pk and Species.objects.filter(form_of=self.pk).exists():
                problems["form_of"] = _("It has forms of its own, so it cannot be a form.")
        return problems

    @classmethod
    def table_problems(cls, rows: Iterable[Row]) -> dict[int, tuple[str, Any]]:
        bases = {row["slug"]: row["form_of"] for row in rows}
        return {
            index: ("form_of", _NOT_A_BASE)
            for index, base in enumerate(bases.values())
            if bases.get(base)
        }


class Sprite(Revisioned):
    """An uploaded picture. It is in the database so that backups and other machines have it."""

    species = models.OneToOneField(Species, models.CASCADE, primary_key=True)
    png = models.BinaryField()
    version = models.CharField(max_length=16)

    class Meta:
        default_permissions = ()
        verbose_name = gettext_lazy("sprite")
        verbose_name_plural = gettext_lazy("sprites")

    def __str__(self) -> str:
        return str(self.species)


class DeletedSprite(models.Model):
    """The picture of a deleted species, kept for when that species is brought back."""

    species_id = models.BigIntegerField(primary_key=True)
    png = models.BinaryField()
    version = models.CharField(max_length=16)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.version


@receiver(pre_delete, sender=Species)
def _keep_sprite(instance: Species, **kwargs: Any) -> None:
    DeletedSprite.objects.filter(pk=instance.pk).delete()
    for sprite in Sprite.objects.filter(species=instance):
        DeletedSprite.objects.create(pk=instance.pk, png=sprite.png, version=sprite.version)


class LearnedMove(Fact):
    table = "learnsets"
    key_columns = ("species", "move", "method", "level")
    owner_field = "species"

    species = reference(Species, gettext_lazy("species"), models.CASCADE)
    move = reference(Move, gettext_lazy("move"), models.CASCADE)
    method = choice_field(gettext_lazy("method"), terms.LEARNING_METHODS, default="level")
    level = RangeField(gettext_lazy("level"), 1, MAX_LEVEL, null=True, blank=True)
    games = GameListField(
        gettext_lazy("games"), blank=True, help_text=gettext_lazy("Empty means all.")
    )
    not_in = GameListField(
        gettext_lazy("not in"),
        blank=True,
        help_text=gettext_lazy(
            "A fan game has the moves of the cartridge that it is built on, but for these."
        ),
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                "species",
                "move",
                "method",
                Coalesce("level", 0),
                name="dex_learned_once",
                violation_error_message=gettext_lazy("It already learns this move in this way."),
            )
        ]
        verbose_name = gettext_lazy("learned move")
        verbose_name_plural = gettext_lazy("learnsets")

    @with_fallback_label
    def __str__(self) -> str:
        method = terms.LEARNING_METHODS.get(self.method, self.method)
        return f"{self.species}: {self.move} ({method}{f' {self.level}' if self.level else ''})"

    def problems(self) -> dict[str, Any]:
        if set(split_list(self.games)) >= set(terms.GAMES):
            self.games = ""
        if self.method == "level" and self.level is None:
            return {"level": _("Give the level at which it is learned.")}
        if self.method != "level" and self.level is not None:
            return {"level": _("Only a move that is learned by level has a level.")}
        return {}


class Evolution(Fact):
    table = "evolutions"
    key_columns = ("from", "to")
    headings = {"source": "from", "target": "to"}
    owner_field = "source"

    source = reference(Species, gettext_lazy("evolves from"), models.CASCADE)
    target = reference(Species, gettext_lazy("evolves into"), models.CASCADE)
    method = choice_field(gettext_lazy("method"), terms.EVOLUTION_METHODS, default="level")
    level = RangeField(gettext_lazy("level"), 1, MAX_LEVEL, null=True, blank=True)
    item = reference(Item, gettext_lazy("item"), models.PROTECT, optional=True)
    beauty = RangeField(gettext_lazy("Beauty"), 1, 255, null=True, blank=True)

    class Meta:
        unique_together = [("source", "target")]
        verbose_name = gettext_lazy("evolution")
        verbose_name_plural = gettext_lazy("evolutions")

    @with_fallback_label
    def __str__(self) -> str:
        return f"{self.source} → {self.target}"

    def problems(self) -> dict[str, Any]:
        needs = {
            "level": (self.method.startswith("level"), self.level),
            "item": (self.method.endswith("item"), self.item_id),
            "beauty": (self.method == "beauty", self.beauty),
        }
        return {
            field: _("This method needs it.") if needed else _("This method does not use it.")
            for field, (needed, value) in needs.items()
            if needed != (value is not None)
        }

    @classmethod
    def table_problems(cls, rows: Iterable[Row]) -> dict[int, tuple[str, Any]]:
        rows = list(rows)
        later: dict[str, set[str]] = defaultdict(set)
        for row in rows:
            later[row["from"]].add(row["to"])
        try:
            TopologicalSorter(later).prepare()
        except CycleError as error:
            circle = error.args[1][::-1]
            message = _("Evolutions cannot go in a circle: %(circle)s.")
            steps = set(pairwise(circle))
            return {
                index: ("target", message % {"circle": " → ".join(circle)})
                for index, row in enumerate(rows)
                if (row["from"], row["to"]) in steps
            }
        return {}

    def clean(self) -> None:
        super().clean()
        if self.source_id and self.target_id:
            others = Evolution.objects.exclude(pk=self.pk)
            pairs = [
                (self.source.slug, self.target.slug),
                *others.values_list("source__slug", "target__slug"),
            ]
            rows = [{"from": source, "to": target} for source, target in pairs]
            if problem := self.table_problems(rows).get(0):
                raise ValidationError(problem[1])
