"""Fields that several tables use."""

import re
from functools import partial
from typing import Any

from django import forms
from django.apps import apps
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.utils.module_loading import import_string
from django.utils.text import capfirst

from dex.lazy_translation import gettext_lazy
from dex.shipped.effects import EffectList, effects
from dex.shipped.fixture_files import LIST_SEPARATOR, split_list
from dex.translation import active_language
from dex.translation import gettext as _
from dex.vocabulary.terms import Terms

GAME_SLUG_LENGTH = 40

validate_slug = RegexValidator(
    r"\A[a-z0-9]+(-[a-z0-9]+)*\Z",
    gettext_lazy("Use lower-case letters and digits, joined by single hyphens, as in mr-mime."),
)
validate_one_line = RegexValidator(
    r"[\x00-\x1f\x7f\ufffe\uffff]",
    gettext_lazy("It cannot hold a line break or a control character."),
    inverse_match=True,
)


def name_field(label: Any, *, blank: bool = True, **options: Any) -> "models.CharField[str, str]":
    return models.CharField(
        label, max_length=60, blank=blank, validators=[validate_one_line], **options
    )


class _PlainInMigrations(models.Field):
    """Migrations see Django's own field, so changing limits or choices needs no migration."""

    def deconstruct(self) -> Any:
        name, _path, args, options = super().deconstruct()
        options.pop("choices", None)
        return name, f"django.db.models.{self.get_internal_type()}", args, options

    def clone(self) -> Any:
        _name, path, args, options = self.deconstruct()
        return import_string(path)(*args, **options)


class RangeField(_PlainInMigrations, models.IntegerField):
    """A whole number within limits, which its errors state."""

    def __init__(self, label: Any = None, low: int = 0, high: int = 0, **options: Any) -> None:
        self.low, self.high = low, high
        super().__init__(label, **options)

    @property
    def validators(self) -> list[Any]:
        message = gettext_lazy("It must be from %(low)s to %(high)s.") % {
            "low": self.low,
            "high": self.high,
        }
        return [MinValueValidator(self.low, message), MaxValueValidator(self.high, message)]

    def formfield(self, **options: Any) -> Any:
        field = super().formfield(**options)
        assert field is not None
        field.widget.attrs.update(min=self.low, max=self.high)
        return field


class _ChoiceField(_PlainInMigrations, models.CharField):
    pass


def choice_field(label: Any, terms: Terms, **options: Any) -> "models.CharField[str, str]":
    return _ChoiceField(label, max_length=40, choices=terms, **options)


class _ListFormField(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def prepare_value(self, value: Any) -> Any:
        return list(split_list(value)) if isinstance(value, str) else value

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.prepare_value(initial), data)

    def clean(self, value: Any) -> str:
        chosen = super().clean(value)
        return LIST_SEPARATOR.join(key for key, _label in self.choices if key in chosen)  # type: ignore[union-attr,misc]


class ListField(_PlainInMigrations, models.TextField):
    """Some keys of `terms`, stored in their order as `one|another`."""

    def __init__(self, label: Any = None, terms: Terms | None = None, **options: Any) -> None:
        self._terms = terms or {}
        super().__init__(label, **options)

    @property
    def terms(self) -> Terms:
        return self._terms

    def formfield(self, **options: Any) -> Any:
        return _ListFormField(
            choices=list(self.terms.items()),
            required=False,
            label=capfirst(self.verbose_name),
            initial=self.get_default(),
            help_text=self.help_text,
        )


def game_names() -> Terms:
    """Every game in the database, even one that the site hides."""
    return {game.slug: str(game) for game in apps.get_model("dex", "Game").objects.all()}


def version_names() -> Terms:
    """A game with no versions of its own is its one version."""
    versions: list[Any] = list(apps.get_model("dex", "Version").objects.all())
    return {
        each.slug: str(each)
        for game in apps.get_model("dex", "Game").objects.all()
        for each in [version for version in versions if version.game_id == game.pk] or [game]
    }


class GameField(_PlainInMigrations, models.CharField):
    """A game's slug, or a version's. For its deletion, see `dex.store.game_rows`."""

    def __init__(self, label: Any = None, *, is_version: bool = False, **options: Any) -> None:
        self.is_version = is_version
        super().__init__(label, max_length=GAME_SLUG_LENGTH, **options)

    @property
    def terms(self) -> Terms:
        return version_names() if self.is_version else game_names()

    def formfield(self, **options: Any) -> Any:
        return forms.ChoiceField(
            choices=[("", "—")] * self.blank + list(self.terms.items()),
            required=not self.blank,
            label=capfirst(self.verbose_name),
            initial=self.get_default(),
            help_text=self.help_text,
        )


class GameListField(ListField):
    """Slugs of games, as `one|another`."""

    @property
    def terms(self) -> Terms:
        return game_names()


class SpeciesListField(_PlainInMigrations, models.TextField):
    """Slugs of species, as `one|another`. They outlive a deletion, which foreign keys would not."""


def spread_problem(text: str, most: int) -> Any:
    """What is wrong with six numbers such as `252/0/4/0/0/252`, if anything."""
    if not re.fullmatch(r"[0-9]{1,3}(/[0-9]{1,3}){5}", text):
        return _("Give six numbers as HP/Atk/Def/SpA/SpD/Spe, such as 4/0/0/31/0/31.")
    if max(map(int, text.split("/"))) > most:
        return _("Each number must be from 0 to %(most)s.") % {"most": most}
    return None


def _effect_choices(kind: EffectList) -> list[tuple[str, str]]:
    language = "es" if active_language() == "es" else "en"
    return [(key, f"{key}: {effect.outline(language)}") for key, effect in effects(kind).items()]


class EffectField(_PlainInMigrations, models.CharField):
    """A key from one of the described lists of effects."""

    def __init__(self, label: Any = None, kind: EffectList = "moves", **options: Any) -> None:
        self.kind = kind
        super().__init__(label, max_length=40, choices=partial(_effect_choices, kind), **options)

    def validate(self, value: Any, model_instance: Any) -> None:
        if value and value not in effects(self.kind):
            raise ValidationError(_("“%(value)s” is not a known effect.") % {"value": value})


def reference(
    target: Any, label: Any, on_delete: Any, *, optional: bool = False, **options: Any
) -> Any:
    """A foreign key with no reverse accessor: pages read the catalog, not these relations."""
    options.setdefault("related_name", "+")
    return models.ForeignKey(
        target, on_delete, verbose_name=label, null=optional, blank=optional, **options
    )
