"""GO's tables. They are seeded, tracked and restored like the Pokédex's own."""

from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.utils.functional import lazy

from dex.go import records, tables
from dex.go.catalog import go_types
from dex.lazy_translation import gettext_lazy
from dex.models.base import Fact, NamedFact, Revisioned
from dex.models.fields import RangeField, choice_field
from dex.shipped.fixture_files import LIST_SEPARATOR, split_list
from dex.translation import active_language
from dex.translation import gettext as _
from dex.vocabulary.slugs import slug_from


def _type_name(slug: str) -> str:
    return go_types()[slug].name_in(active_language())


_TYPES = {slug: lazy(_type_name, str)(slug) for slug in go_types()}
_RESERVED_IDS = ("auto", "none")  # what a link says in place of a move


class GoEdition(Fact):
    """One row, with the date that the pages show."""

    table = tables.EDITION
    key_columns = ("source",)
    catalog_extras = {"imported": "last_import__fingerprints"}

    source = models.CharField(max_length=10, unique=True, default=tables.SOURCE, editable=False)
    date = models.DateField(gettext_lazy("date of the data"), null=True, blank=True)

    class Meta:
        verbose_name = gettext_lazy("GO data date")
        verbose_name_plural = gettext_lazy("GO data date")

    def __str__(self) -> str:
        return str(self.date or _("unknown"))

    def why_undeletable(self) -> Any:
        return _("The pages show this date.")


class LastImport(Revisioned):
    """A fingerprint of each imported row, to tell an import's changes from an admin's."""

    edition = models.OneToOneField(GoEdition, models.CASCADE, related_name="last_import")
    date = models.DateField()
    shipped_date = models.DateField()  # of the fixtures that it was imported over
    fingerprints = models.TextField()  # JSON: by table, then by the row's id in the file

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.date)


class GoFact(NamedFact):
    slug = models.CharField(
        gettext_lazy("id"),
        max_length=60,
        unique=True,
        blank=True,
        validators=[
            RegexValidator(
                tables.ID_PATTERN, gettext_lazy("Use letters, digits and _, as PvPoke’s ids do.")
            )
        ],
        help_text=gettext_lazy(
            "Its name in links. Made from the name if left empty; old ones keep working."
        ),
    )

    class Meta:
        abstract = True

    def default_slug(self) -> str:
        return slug_from(self.name).replace("-", "_")


def _stage_field(label: Any) -> RangeField:
    return RangeField(label, -records.MAX_BUFF_STAGE, records.MAX_BUFF_STAGE, default=0)


class GoMove(GoFact):
    table = tables.MOVES

    type = choice_field(gettext_lazy("type"), _TYPES)
    power = RangeField(gettext_lazy("power"), 0, records.MAX_POWER)
    turns = RangeField(
        gettext_lazy("turns"),
        1,
        records.MAX_FAST_TURNS,
        default=1,
        help_text=gettext_lazy("For a fast move."),
    )
    energy_gain = RangeField(
        gettext_lazy("energy gain"),
        0,
        records.MAX_ENERGY,
        default=0,
        help_text=gettext_lazy("For a fast move."),
    )
    energy_cost = RangeField(
        gettext_lazy("energy cost"),
        0,
        records.MAX_ENERGY,
        default=0,
        help_text=gettext_lazy("A move with a cost is charged; one with 0 is fast."),
    )
    buff_chance = models.FloatField(
        gettext_lazy("chance of the stage changes"),
        default=0,
        validators=[MinValueValidator(0), MaxValueValidator(1)],
        help_text=gettext_lazy(
            "From 0 to 1, for a charged move. Battles apply them only when it is 1."
        ),
    )
    user_attack = _stage_field(gettext_lazy("user’s Attack stages"))
    user_defence = _stage_field(gettext_lazy("user’s Defense stages"))
    target_attack = _stage_field(gettext_lazy("opponent’s Attack stages"))
    target_defence = _stage_field(gettext_lazy("opponent’s Defense stages"))

    class Meta:
        ordering = ["name"]
        verbose_name = gettext_lazy("GO move")
        verbose_name_plural = gettext_lazy("GO moves")

    def default_slug(self) -> str:
        return super().default_slug().upper()

    def problems(self) -> dict[str, Any]:
        problems = super().problems()
        if self.slug.lower() in _RESERVED_IDS:
            problems["slug"] = _("“auto” and “none” have another meaning in links.")
        if self.energy_cost and (self.energy_gain or self.turns != 1):
            problems["energy_cost"] = _("A charged move takes 1 turn and gains no energy.")
        if self.energy_cost == 0 and self.buff_chance:
            problems["buff_chance"] = _("Only a charged move can change stages.")
        if self.energy_cost and (needed := self.why_undeletable()):
            problems["energy_cost"] = needed
        return problems

    def why_undeletable(self) -> Any:
        ids = [self.slug, *split_list(self.former_slugs)]
        if species := GoSpecies.objects.filter(fast_moves__in=ids).first():
            return _("It is the only fast move of %(name)s.") % {"name": species}
        return None


def _base_stat(label: Any) -> RangeField:
    return RangeField(label, 1, records.MAX_BASE_STAT)


class GoSpecies(GoFact):
    table = tables.SPECIES

    number = RangeField(gettext_lazy("number"), 1, records.MAX_NUMBER)
    type1 = choice_field(gettext_lazy("first type"), _TYPES)
    type2 = choice_field(gettext_lazy("second type"), _TYPES, blank=True)
    attack = _base_stat(gettext_lazy("Attack"))
    defence = _base_stat(gettext_lazy("Defense"))
    stamina = _base_stat(gettext_lazy("HP"))
    shadow = models.BooleanField(gettext_lazy("Shadow"), default=False)
    changes_form = models.BooleanField(
        gettext_lazy("changes form in battle"),
        default=False,
        help_text=gettext_lazy("The pages say that this is not simulated."),
    )
    level_floor = models.FloatField(
        gettext_lazy("lowest level"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(records.MAX_LEVEL_FLOOR)],
        help_text=gettext_lazy("For one that cannot be had at a lower level, such as a raid’s."),
    )
    # Move ids, as ONE|ANOTHER: an edit of a list is then an edit of its species, kept as a whole.
    fast_moves = models.TextField(gettext_lazy("fast moves"))
    charged_moves = models.TextField(gettext_lazy("charged moves"), blank=True)
    hard_to_get = models.TextField(gettext_lazy("Elite and legacy moves"), blank=True)
    extra_moves = models.TextField(
        gettext_lazy("extra attacks"),
        max_length=600,
        blank=True,
        help_text=gettext_lazy(
            "The names of any that it has beside its two charged moves, as One|Another. "
            "The pages say that they are not simulated."
        ),
    )

    class Meta:
        ordering = ["number", "slug"]
        verbose_name = gettext_lazy("GO Pokémon")
        verbose_name_plural = gettext_lazy("GO Pokémon")

    def problems(self) -> dict[str, Any]:
        problems = super().problems()
        if self.type2 and self.type2 == self.type1:
            problems["type2"] = _("Leave the second type empty, or choose another.")
        costs = move_costs()
        charged = {slug for slug, cost in costs.items() if cost}
        wanted = {
            "fast_moves": (costs.keys() - charged, _("Not a fast move: %(ids)s.")),
            "charged_moves": (charged, _("Not a charged move: %(ids)s.")),
            "hard_to_get": (set(costs), _("Not a move: %(ids)s.")),
        }
        for name, (allowed, message) in wanted.items():
            ids = split_list(getattr(self, name) or "")
            if wrong := [each for each in ids if each not in allowed]:
                problems[name] = message % {"ids": LIST_SEPARATOR.join(wrong)[:200]}
        return problems


def move_costs() -> dict[str, int]:
    """Each move's energy cost, by its id and by its former ids."""
    moves = GoMove.objects.order_by().values_list("slug", "former_slugs", "energy_cost")
    former = {old: cost for _slug, slugs, cost in moves if slugs for old in split_list(slugs)}
    return former | {slug: cost for slug, _slugs, cost in moves}
