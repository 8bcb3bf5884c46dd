"""Played battles. Their formats are described in docs/battles.md."""

from django.db import models


class BattleData(models.Model):
    """The Pokédex as it was when a battle began, shared by all that began with the same."""

    digest = models.CharField(primary_key=True, max_length=64)
    content = models.BinaryField()

    def __str__(self) -> str:
        return self.digest


class StoredBattle(models.Model):
    play_key = models.CharField(max_length=32, unique=True)
    watch_key = models.CharField(max_length=32, unique=True)
    format = models.PositiveSmallIntegerField()
    data = models.ForeignKey(BattleData, on_delete=models.PROTECT)
    seed = models.BigIntegerField()
    step = models.PositiveIntegerField(default=0)  # how many choices have been made
    # JSON, as text: PostgreSQL's own JSON type refuses some strings and reorders keys.
    details = models.TextField()
    opening = models.TextField()
    choices = models.TextField()
    events = models.TextField()
    state = models.TextField()
    creator = models.CharField(max_length=32)  # a keyed hash of an address, for the rate limit
    created = models.DateTimeField(auto_now_add=True)
    played = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        indexes = [models.Index(fields=["creator", "created"])]

    def __str__(self) -> str:
        return self.watch_key
