"""The way through a game: which trainers a player meets, and in what order. No Django."""

from dataclasses import dataclass
from typing import NamedTuple

from dex.catalog import Catalog
from dex.records import Trainer


@dataclass(frozen=True, slots=True)
class PlayerChoices:
    """The choices that decide which trainers a player meets. An empty one matches all."""

    starter: str = ""  # the species that the player chose
    version: str = ""
    player: str = ""  # "boy" or "girl"

    def meets(self, trainer: Trainer) -> bool:
        needs = (
            (self.starter, trainer.starter),
            (self.version, trainer.version),
            (self.player, trainer.player),
        )
        return trainer.met and all(own == needed for own, needed in needs if own and needed)

    def meeting(self, trainer: Trainer) -> "PlayerChoices":
        """These choices, changed only as far as needed to meet `trainer`."""
        return PlayerChoices(
            trainer.starter or self.starter,
            trainer.version or self.version,
            trainer.player or self.player,
        )


ANY_PLAYER = PlayerChoices()


class Neighbours(NamedTuple):
    previous: Trainer | None
    next: Trainer | None


def story(
    catalog: Catalog,
    game: str,
    playthrough: PlayerChoices = ANY_PLAYER,
    *,
    bosses_only: bool = False,
) -> list[Trainer]:
    """The trainers that this player meets, in order. A boss is any trainer with a role."""
    return [
        trainer
        for trainer in _of_game(catalog, game)
        if playthrough.meets(trainer) and trainer.members and (trainer.role or not bosses_only)
    ]


def neighbours(
    catalog: Catalog,
    trainer: Trainer,
    playthrough: PlayerChoices = ANY_PLAYER,
    *,
    bosses_only: bool = False,
) -> Neighbours:
    """Who comes before and after `trainer`, for a player who meets it."""
    if not trainer.met:
        return Neighbours(None, None)
    everyone = _of_game(catalog, trainer.game)
    place, playthrough = everyone.index(trainer), playthrough.meeting(trainer)

    def first(trainers: tuple[Trainer, ...]) -> Trainer | None:
        for each in trainers:
            if (each.role or not bosses_only) and each.members and playthrough.meets(each):
                return each
        return None

    return Neighbours(first(everyone[:place][::-1]), first(everyone[place + 1 :]))


def starters(catalog: Catalog, game: str) -> list[str]:
    """The species that a player can begin with, as far as the rival's teams tell."""
    return list(dict.fromkeys(each.starter for each in _of_game(catalog, game) if each.starter))


def _of_game(catalog: Catalog, game: str) -> tuple[Trainer, ...]:
    def build() -> dict[str, tuple[Trainer, ...]]:
        trainers = catalog.trainers.values()
        return {slug: tuple(t for t in trainers if t.game == slug) for slug in catalog.games}

    return catalog.memo("trainers by game", build).get(game, ())
