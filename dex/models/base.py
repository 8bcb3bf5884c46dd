"""What every Pokédex table shares.

Any installed app can subclass `Fact`, name a fixture in `table` and its `key_columns`, and get
seeding that keeps edits, history, a place on the list of changes, spreadsheets, and its rows from
`catalog.rows(table)`. The fixture's columns are the model's fields; a foreign key's cell is its
target's key.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from typing import Any, ClassVar, TypeVar

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db import models, transaction
from django.db.models.signals import class_prepared, post_delete, pre_delete
from django.dispatch import receiver
from simple_history.models import HistoricalRecords

from dex.lazy_translation import gettext_lazy
from dex.models.bookkeeping import bump_revision
from dex.models.fields import name_field, validate_one_line, validate_slug
from dex.models.history import CASCADE_REASON, EMPTIED_REASON, record_baselines, record_history
from dex.shipped.fixture_files import LIST_SEPARATOR, Row, split_list
from dex.translation import active_language
from dex.translation import gettext as _
from dex.vocabulary.slugs import SLUG_LENGTH, slug_from

F = TypeVar("F", bound="Fact")


class RevisionedQuerySet(models.QuerySet):
    """Bumps the revision in the writes that call no `save`."""

    def update(self, **values: Any) -> int:
        with transaction.atomic():
            bump_revision()
            return super().update(**values)

    def bulk_create(self, *args: Any, **kwargs: Any) -> list[Any]:
        with transaction.atomic():
            bump_revision()
            return super().bulk_create(*args, **kwargs)


class Revisioned(models.Model):
    """A table that catalogs are built from, so that any write to it makes them stale."""

    objects = RevisionedQuerySet.as_manager()

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        with transaction.atomic():
            bump_revision()
            super().save(*args, **kwargs)


@receiver(class_prepared)
def _bump_on_delete(sender: type[models.Model], **kwargs: Any) -> None:
    if issubclass(sender, Revisioned):
        post_delete.connect(lambda **kwargs: bump_revision(), sender, weak=False)


class Fact(Revisioned):
    """A row of a table that is seeded from a fixture."""

    table: ClassVar[str]  # the fixture's name
    key_columns: ClassVar[tuple[str, ...]]  # what identifies a row in fixtures and spreadsheets
    headings: ClassVar[Mapping[str, str]] = {}  # by field, where its column has another name
    owner_field: ClassVar[str | None] = None  # the foreign key to what this row is a part of
    auto_number_field: ClassVar[str | None] = None  # if empty, it gets the next number
    shares_number_with: ClassVar[str | None] = None  # a foreign key to a row whose number it shares
    catalog_extras: ClassVar[Mapping[str, str]] = {}  # more cells for the catalog, as look-ups
    # Whether its rows are exported with their owner, and deleting one marks that as edited.
    is_part_of_owner: ClassVar[bool] = False

    # The row's key in the fixtures, which outlives a rename. Null if an admin added the row.
    origin = models.CharField(max_length=255, null=True, unique=True, editable=False)  # noqa: DJ001

    history = HistoricalRecords(inherit=True)

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        with transaction.atomic():
            bump_revision()
            if self.pk:
                record_baselines(type(self), [self.pk])
            if self.auto_number_field and getattr(self, self.auto_number_field) is None:
                setattr(self, self.auto_number_field, self.highest_number() + 1)
            super().save(*args, **kwargs)

    @classmethod
    def highest_number(cls) -> int:
        highest = cls._base_manager.aggregate(value=models.Max(cls.auto_number_field))["value"]
        return int(highest or 0)

    def clean(self) -> None:
        if problems := self.problems():
            raise ValidationError(problems)

    def problems(self) -> dict[str, Any]:
        """Errors that involve several fields, by field. Imports call it too."""
        return {}

    @classmethod
    def table_problems(cls, rows: Iterable[Row]) -> dict[int, tuple[str, Any]]:
        """Errors that involve several rows: a field and a message, by index in `rows`."""
        return {}

    def why_undeletable(self) -> Any:
        return None


@receiver(class_prepared)
def _watch_deletions(sender: type[models.Model], **kwargs: Any) -> None:
    if issubclass(sender, Fact):
        pre_delete.connect(_record_cascade, sender)


def _record_cascade(sender: Any, instance: Any, origin: Any, **kwargs: Any) -> None:
    if getattr(origin, "model", type(origin)) is not sender:
        instance._change_reason = CASCADE_REASON
    for relation in sender._meta.get_fields(include_hidden=True):
        if getattr(relation, "on_delete", None) is models.SET_NULL:
            rows = relation.related_model._base_manager.filter(**{relation.field.name: instance})
            pks = list(rows.values_list("pk", flat=True))
            record_history(relation.related_model, pks, "~", None, EMPTIED_REASON)


def with_fallback_label(label: Callable[[F], str]) -> Callable[[F], str]:
    """For a `__str__` that follows foreign keys: in the history, their targets may be gone."""

    @wraps(label)
    def guarded(self: F) -> str:
        try:
            return label(self)
        except ObjectDoesNotExist:
            return self.origin or f"{self._meta.verbose_name} {self.pk}"

    return guarded


class NamedFact(Fact):
    """Something with a name, and a slug that goes on working after it is changed."""

    key_columns = ("slug",)
    page_prefix: ClassVar[str | None] = None  # of its public page

    slug = models.CharField(
        gettext_lazy("slug"),
        max_length=SLUG_LENGTH,
        unique=True,
        blank=True,
        validators=[validate_slug],
        help_text=gettext_lazy(
            "Its name in links. Made from the name if left empty; old ones keep working."
        ),
    )
    name = name_field(gettext_lazy("name"), blank=False)
    name_es = name_field(gettext_lazy("Spanish name"))
    former_slugs = models.TextField(blank=True, editable=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return (active_language() == "es" and self.name_es) or self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.slug = self.slug or self.default_slug()
        for old in type(self)._base_manager.filter(pk=self.pk) if self.pk else ():
            self.former_slugs = merged_slugs(
                self.slug, old.former_slugs, self.former_slugs, old.slug
            )
            for field in translations_to_rename(vars(old), vars(self)):
                setattr(self, field, self.name)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        others = (
            type(self)._base_manager.exclude(pk=self.pk).filter(former_slugs__contains=self.slug)
        )
        is_new_slug = not type(self)._base_manager.filter(pk=self.pk, slug=self.slug).exists()
        for other in others if self.slug and is_new_slug else ():
            if self.slug in split_list(other.former_slugs):
                message = _("Old links with this slug lead to %(name)s. Choose another.")
                raise ValidationError({"slug": message % {"name": other}})

    def default_slug(self) -> str:
        return slug_from(self.name)

    def problems(self) -> dict[str, Any]:
        self.slug = self.slug or self.default_slug()
        if self.name and not self.slug:
            return {"slug": _("Give a slug: none can be made from this name.")}
        return {}


def translations_to_rename(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[str]:
    """The translated names that equal the old English one, and so are renamed with it."""
    return [
        field
        for field, name in before.items()
        if field.startswith("name_") and name == after.get(field) == before["name"]
    ]


def merged_slugs(current: str, *lists: str) -> str:
    """The former slugs in all of `lists`, once each."""
    slugs = dict.fromkeys(slug for text in lists for slug in split_list(text) if slug != current)
    return LIST_SEPARATOR.join(slugs)


class TranslatedFact(NamedFact):
    """Something that can be searched for in six languages."""

    name_fr = name_field(gettext_lazy("French name"))
    name_de = name_field(gettext_lazy("German name"))
    name_it = name_field(gettext_lazy("Italian name"))
    name_ja = name_field(gettext_lazy("Japanese name"))

    class Meta:
        abstract = True


class DescribedFact(TranslatedFact):
    description = models.TextField(
        gettext_lazy("description"),
        max_length=600,
        blank=True,
        validators=[validate_one_line],
        help_text=gettext_lazy(
            "Leave it empty, and the effect is described with this one's own numbers."
        ),
    )
    description_es = models.TextField(
        gettext_lazy("Spanish description"),
        max_length=600,
        blank=True,
        validators=[validate_one_line],
    )
    unknown_effect = name_field(
        gettext_lazy("effect that the site lacks"),
        help_text=gettext_lazy(
            "Name it here, and every result that uses this one says that it may be wrong."
        ),
    )

    class Meta:
        abstract = True
