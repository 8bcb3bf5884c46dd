"""Stored packs: those that visitors bring, and those that an admin publishes."""

import re

from django.core.exceptions import ValidationError
from django.db import models

from dex.lazy_translation import gettext_lazy
from dex.models.base import Revisioned
from dex.models.fields import GAME_SLUG_LENGTH, name_field, validate_slug
from dex.translation import gettext as _


class VisitorsPack(models.Model):
    digest = models.CharField(primary_key=True, max_length=64)
    content = models.BinaryField()
    size = models.PositiveIntegerField()  # of `content`, which a sum then need not read
    creator = models.CharField(max_length=32)  # a keyed hash of an address, for the rate limit
    created = models.DateTimeField()
    used = models.DateTimeField(db_index=True)  # right to within a day

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["creator", "created"])]

    def __str__(self) -> str:
        return self.digest


class PublishedPack(Revisioned):
    name = name_field(gettext_lazy("name"), blank=False)
    slug = models.CharField(
        gettext_lazy("slug"),
        max_length=GAME_SLUG_LENGTH,
        unique=True,
        validators=[validate_slug],
        help_text=gettext_lazy("What links and runs call it. It cannot be changed later."),
    )
    content = models.BinaryField()

    class Meta:
        ordering = ["name"]
        verbose_name = gettext_lazy("published game")
        verbose_name_plural = gettext_lazy("published games")

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if re.fullmatch("[0-9a-f]{20,}", self.slug):  # as a digest is
            raise ValidationError({"slug": _("That could be taken for a visitor’s game.")})
