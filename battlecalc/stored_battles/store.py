"""Beginning, loading, playing and pruning stored battles."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from typing import Self

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from battlecalc.engine.battle import choices, codec, turn
from battlecalc.engine.battle.events import Event
from battlecalc.engine.battle.setup import Setup
from battlecalc.engine.battle.state import Battle, Choice
from battlecalc.engine.planning.simulate import advance
from battlecalc.models import BattleData, StoredBattle
from battlecalc.stored_battles.data import freeze, thaw

FORMAT = 1
PLAYER = 0
MOST_NEW_BATTLES = 100
RATE_WINDOW = timedelta(minutes=10)


class TooManyBattles(Exception):
    pass


class StepTaken(Exception):
    """The battle is no longer at the step that a choice was made for."""


class Details(msgspec.Struct, omit_defaults=True):
    """What the pages say about a battle, which the engine has no use for."""

    foe_names: dict[str, str] = {}  # a trainer's, by language
    double: bool = False  # that trainer fights a double battle in the games
    link: str = ""  # the query that it was begun with, less its seed
    latest: int = 0  # where the events since the last choice start


@dataclass
class Played:
    row: StoredBattle
    battle: Battle
    details: Details

    @classmethod
    def find(cls, **key: str) -> Self | None:
        """By `play_key` or by `watch_key`. One stored by a later release is not found."""
        row = StoredBattle.objects.filter(**key, format__lte=FORMAT).first()
        if row is None:
            return None
        battle = codec.decode(msgspec.json.decode(row.state), thaw(row.data_id))
        battle.events = msgspec.json.decode(row.events, type=list[Event])
        return cls(row, battle, msgspec.json.decode(row.details, type=Details))

    def legal(self) -> dict[str, Choice]:
        return {name_of(choice): choice for choice in choices.legal(self.battle, PLAYER)}

    def choose(self, choice: Choice) -> None:
        """Plays a legal choice. One statement stores it all, unless another request was first."""
        row, battle = self.row, self.battle
        self.details.latest = len(battle.events or ())
        advance(battle, {PLAYER: choice})
        stored = StoredBattle.objects.filter(pk=row.pk, step=row.step).update(
            step=row.step + 1,
            played=timezone.now(),
            choices=_json([*msgspec.json.decode(row.choices), choice]),
            **_progress(battle, self.details),
        )
        if not stored:
            raise StepTaken
        row.step += 1

    def replayed(self) -> Battle:
        """The battle again, by today's engine, from nothing but its opening and its choices."""
        row = self.row
        row.refresh_from_db()
        battle = _opened(codec.decode(msgspec.json.decode(row.opening), thaw(row.data_id)))
        for choice in msgspec.json.decode(row.choices, type=list[Choice]):
            advance(battle, {PLAYER: choice})
        return battle


def name_of(choice: Choice) -> str:
    """As forms and the API write it, counting from 1: "move:2", "item:ether:1:3", "flee"."""
    parts: dict[str, tuple[object, ...]] = {
        "move": (choice.slot + 1,),
        "switch": (choice.member + 1,),
        "item": (choice.item, choice.member + 1, choice.slot + 1),
    }
    return ":".join(map(str, (choice.kind, *parts.get(choice.kind, ()))))


def begin(setup: Setup, seed: int, details: Details, address: str) -> Played:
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
    return Played(row, battle, details)


def prune(age: timedelta) -> int:
    deleted, _ = StoredBattle.objects.filter(played__lte=timezone.now() - age).delete()
    with transaction.atomic():
        digests = list(BattleData.objects.select_for_update().values_list("digest", flat=True))
        used = set(StoredBattle.objects.values_list("data", flat=True).distinct())
        for digest in set(digests) - used:
            BattleData.objects.filter(digest=digest).delete()
    return deleted


def _opened(battle: Battle) -> Battle:
    turn.begin(battle)
    advance(battle)
    return battle


def _progress(battle: Battle, details: Details) -> dict[str, str]:
    state = codec.encode(battle)
    return {"state": _json(state), "events": _json(battle.events), "details": _json(details)}


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
