"""Beginning, loading, playing and pruning stored battles."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from typing import Self

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from battlecalc.engine.analysis.simulate import advance, human_position
from battlecalc.engine.battle import choices, codec, turn
from battlecalc.engine.battle.events import Event
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.setup import Setup
from battlecalc.engine.battle.state import Battle
from battlecalc.fight.uncounted import Uncounted
from battlecalc.models import BattleData, StoredBattle
from battlecalc.storage.frozen_catalog import freeze, thaw
from battlecalc.storage.upgrade import from_format_1

FORMAT = 3  # Format 2 lacks only fields that have defaults, so it is read as it is.
MOST_NEW_BATTLES = 100
RATE_WINDOW = timedelta(minutes=10)


class TooManyBattles(Exception):
    pass


class StepTaken(Exception):
    """The battle is no longer at the step that a choice was made for."""


class BattleDetails(msgspec.Struct, omit_defaults=True):
    """What the pages store about a battle, beside the engine's state."""

    foe_names: dict[str, str] = {}  # a trainer's, by language
    double: bool = False  # in format 1: that trainer's double battle was played as a single one
    link: str = ""  # the query that it was begun with, less its seed
    latest: int = 0  # where the events since the last choice start
    uncounted: list[Uncounted] = []
    pack: str = ""  # The battle plays on without it, but its links need it.


@dataclass
class PlayedBattle:
    row: StoredBattle
    battle: Battle
    details: BattleDetails

    @classmethod
    def find(cls, **key: str) -> Self | None:
        """By `play_key` or by `watch_key`. One stored by a later release is not found."""
        row = StoredBattle.objects.filter(**key, format__lte=FORMAT).first()
        if row is None:
            return None
        battle = _decoded(row, row.state)
        battle.events = msgspec.json.decode(row.events, type=list[Event])
        return cls(row, battle, msgspec.json.decode(row.details, type=BattleDetails))

    def legal(self) -> dict[str, Choice]:
        """For the position whose turn it is to choose."""
        position = human_position(self.battle)
        legal = [] if position is None else choices.legal(self.battle, position)
        return {choice.name: choice for choice in legal}

    def choose(self, choice: Choice) -> None:
        """Plays a legal choice. Raises `StepTaken` if another request played this step first."""
        row, battle = self.row, self.battle
        events_before = len(battle.events or ())
        _play(battle, choice)
        if len(battle.events or ()) > events_before:
            self.details.latest = events_before
        upgraded = {} if row.format == FORMAT else _upgraded(row)
        stored = StoredBattle.objects.filter(pk=row.pk, step=row.step).update(
            step=row.step + 1,
            played=timezone.now(),
            choices=_json([*msgspec.json.decode(row.choices), choice]),
            **_progress(battle, self.details),
            **upgraded,
        )
        if not stored:
            raise StepTaken
        row.step += 1

    def replayed(self) -> Battle:
        """The battle again, by today's engine, from nothing but its opening and its choices."""
        row = self.row
        row.refresh_from_db()
        battle = _opened(_decoded(row, row.opening))
        for choice in msgspec.json.decode(row.choices, type=list[Choice]):
            _play(battle, choice)
        return battle


def begin(setup: Setup, seed: int, details: BattleDetails, address: str) -> PlayedBattle:
    creator = salted_hmac("battle creator", address, algorithm="sha256").hexdigest()[:32]
    recent = StoredBattle.objects.filter(creator=creator, created__gt=timezone.now() - RATE_WINDOW)
    if recent.count() >= MOST_NEW_BATTLES:
        raise TooManyBattles
    battle, frozen = setup.battle(seed), freeze(setup.arena.catalog)
    opening = _json(codec.encode(battle))
    progress = _progress(_opened(battle), details)
    with transaction.atomic():
        # Locked, so that a prune cannot take the data between these two statements.
        rows = BattleData.objects.select_for_update().only("digest")
        data, _ = rows.get_or_create(digest=frozen.digest, defaults={"content": frozen.content})
        row = StoredBattle.objects.create(
            play_key=secrets.token_urlsafe(16),
            watch_key=secrets.token_urlsafe(16),
            format=FORMAT,
            data=data,
            seed=seed,
            opening=opening,
            choices="[]",
            creator=creator,
            **progress,
        )
    return PlayedBattle(row, battle, details)


def prune(age: timedelta) -> int:
    deleted, _ = StoredBattle.objects.filter(played__lte=timezone.now() - age).delete()
    with transaction.atomic():
        digests = list(BattleData.objects.select_for_update().values_list("digest", flat=True))
        used = set(StoredBattle.objects.values_list("data", flat=True).distinct())
        for digest in set(digests) - used:
            BattleData.objects.filter(digest=digest).delete()
    return deleted


def _decoded(row: StoredBattle, text: str) -> Battle:
    encoded, catalog = msgspec.json.decode(text), thaw(row.data_id)
    return codec.decode(from_format_1(encoded, catalog) if row.format == 1 else encoded, catalog)


def _upgraded(row: StoredBattle) -> dict[str, object]:
    """A row has one format throughout, so its opening is upgraded with its state."""
    return {"format": FORMAT, "opening": _json(codec.encode(_decoded(row, row.opening)))}


def _play(battle: Battle, choice: Choice) -> None:
    if choice == choices.BACK:
        turn.take_back(battle)
        return
    position = human_position(battle)
    assert position is not None
    advance(battle, {position: choice})


def _opened(battle: Battle) -> Battle:
    turn.begin(battle)
    advance(battle)
    return battle


def _progress(battle: Battle, details: BattleDetails) -> dict[str, str]:
    state = codec.encode(battle)
    return {"state": _json(state), "events": _json(battle.events), "details": _json(details)}


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
