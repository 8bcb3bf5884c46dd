"""Filters a page to one game. `static/js/my-game.js` adds the visitor's game to the URL."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Protocol, TypeVar

from dex.games.relations import AreaEncounter
from dex.games.story import PlayerChoices
from dex.lazy_translation import gettext_lazy
from dex.records import Species, Trainer
from dex.vocabulary import terms
from dex.web.games import GameChoice, VersionChoice
from dex.web.inputs import Inputs, optional
from dex.web.params import Choice, Lookup
from dex.web.picklists import SPECIES
from dex.web.query import QueryForm


class HasGame(Protocol):
    @property
    def game(self) -> str: ...


T = TypeVar("T", bound=HasGame)


class MyGameInputs(Inputs):
    game: str | None = optional(GameChoice(gettext_lazy("Game")))
    version: str | None = optional(VersionChoice(gettext_lazy("Version")))
    starter: Species | None = optional(Lookup(gettext_lazy("My starter"), SPECIES))
    player: str | None = optional(Choice(gettext_lazy("Player"), terms.PLAYERS))


class MyGameForm(QueryForm):
    """With neither a game nor a version, it lets everything through."""

    inputs: MyGameInputs

    @cached_property
    def game(self) -> str | None:
        version = self.inputs.version
        return self.catalog.versions[version].game if version else self.inputs.game

    @cached_property
    def versions(self) -> tuple[str, ...]:
        if self.inputs.version:
            return (self.inputs.version,)
        return self.catalog.games[self.game].versions if self.game else tuple(self.catalog.versions)

    @property
    def player_choices(self) -> PlayerChoices:
        inputs = self.inputs
        starter = inputs.starter.slug if inputs.starter else ""
        return PlayerChoices(starter, inputs.version or "", inputs.player or "")

    def in_game(self, things: Iterable[T]) -> list[T]:
        return [each for each in things if self.game in (None, each.game)]

    def encounters_in_game(self, encounters: Iterable[AreaEncounter]) -> list[AreaEncounter]:
        if not self.game:
            return list(encounters)
        shared = ((each, [v for v in each.versions if v in self.versions]) for each in encounters)
        return [replace(each, versions=tuple(versions)) for each, versions in shared if versions]

    def trainers_in_game(self, trainers: Iterable[Trainer]) -> list[Trainer]:
        return list(filter(self.player_choices.meets, self.in_game(trainers)))
