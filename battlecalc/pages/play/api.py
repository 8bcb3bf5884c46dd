"""Played battles."""

from typing import TypedDict

from battlecalc.engine.battle.state import Outcome
from battlecalc.pages.play.form import ChoiceForm, PlayForm
from battlecalc.presenters.move_previews import MovePreview
from battlecalc.presenters.options import Decision, Option
from battlecalc.presenters.standing import Standing, standing
from battlecalc.presenters.timeline import EventReply, Timeline
from battlecalc.presenters.uncounted import uncounted_sentences
from battlecalc.storage.store import PlayedBattle
from dex.translation import gettext as _
from dex.web.api import NoParameters, Refused, api
from dex.web.costs import Cost, costs


class WatchReply(TypedDict):
    watch_key: str
    rules: str
    pack: str | None
    turns: int
    outcome: Outcome | None
    seed: int | None  # kept back until the end, since it foretells every roll
    a: Standing
    b: Standing
    timeline: list[EventReply]


class RiskReply(TypedDict):
    choice: str
    lose_now: float
    knock_out_now: float
    exact: bool


class PlayReply(WatchReply):
    key: str
    step: int
    position: int | None  # of side a's, from 1: the one that `choices` are for
    choices: list[str]
    risks: list[RiskReply]
    moves: list[MovePreview]
    foe_moves: list[MovePreview]
    options: list[Option]
    uncounted: list[str]  # what the real fight has that `risks` leave out
    warnings: list[str]


def find(**key: str) -> PlayedBattle:
    if played := PlayedBattle.find(**key):
        return played
    raise Refused("key", _("No battle has this key. The host may have pruned it."), 404)


@costs(Cost.HEAVY)
@api(PlayForm, methods=("POST",))
def begin(form: PlayForm) -> PlayReply:
    """Begins and stores a battle, in which side `a` is yours."""
    reply = _play_reply(form.begin())
    reply["warnings"] = form.warnings + form.notes
    return reply


@costs(Cost.HEAVY)
@api()
def state(form: NoParameters, key: str) -> PlayReply:
    """A stored battle as it stands, with what can be chosen."""
    return _play_reply(find(play_key=key))


@costs(Cost.HEAVY)
@api(ChoiceForm, methods=("POST",))
def choose(form: ChoiceForm, key: str) -> PlayReply:
    """Plays one of `choices`. `step` must be the battle's, or the reply is a 409."""
    played = find(play_key=key)
    form.play_in(played)
    return _play_reply(played)


@costs(Cost.HEAVY)
@api()
def watch(form: NoParameters, key: str) -> WatchReply:
    """A stored battle by its `watch_key`, which cannot play it."""
    return _watch_reply(find(watch_key=key))


def _watch_reply(played: PlayedBattle) -> WatchReply:
    battle = played.battle
    return WatchReply(
        watch_key=played.row.watch_key,
        rules=battle.arena.rules.slug,
        pack=played.details.pack or None,
        turns=battle.turn,
        outcome=battle.outcome,
        seed=played.row.seed if battle.outcome else None,
        a=standing(battle, 0),
        b=standing(battle, 1),
        timeline=Timeline(battle).reply(),
    )


def _play_reply(played: PlayedBattle) -> PlayReply:
    decision = Decision(played.battle)
    return PlayReply(
        **_watch_reply(played),
        key=played.row.play_key,
        step=played.row.step,
        position=None if decision.position is None else decision.position // 2 + 1,
        choices=[choice.name for choice in decision.legal],
        risks=[
            RiskReply(choice=name, lose_now=lose, knock_out_now=knock_out, exact=is_exact)
            for name, (lose, knock_out, is_exact) in decision.risks.items()
        ],
        moves=decision.moves(),
        foe_moves=[move for foe in decision.foes() for move, _reasons in foe.moves],
        options=decision.others(),
        uncounted=uncounted_sentences(played.details.uncounted),
        warnings=[],
    )
