"""The parameters that keep a page to one game. `static/js/my-game.js` adds the visitor's."""

from collections.abc import Mapping
from functools import cached_property

from dex.games.game_filter import GameFilter, game_filter
from dex.lazy_translation import gettext_lazy
from dex.presenters.kinds import path_of
from dex.records import Named, Species
from dex.vocabulary import terms
from dex.web.games import GameChoice, VersionChoice
from dex.web.inputs import Inputs, optional
from dex.web.links import link_to
from dex.web.params import Choice, Lookup
from dex.web.picklists import SPECIES
from dex.web.query import QueryForm


class FollowsGame(QueryForm):
    """For a form with any of the parameters of `MyGameInputs`."""

    @cached_property
    def mine(self) -> GameFilter:
        given = self.values.get
        starter = given("starter")
        return game_filter(
            self.catalog,
            given("version"),
            given("game"),
            starter.slug if starter else "",
            given("player") or "",
        )


class MyGameInputs(Inputs):
    game: str | None = optional(GameChoice(gettext_lazy("Game")))
    version: str | None = optional(VersionChoice(gettext_lazy("Version")))
    starter: Species | None = optional(Lookup(gettext_lazy("My starter"), SPECIES))
    player: str | None = optional(Choice(gettext_lazy("Player"), terms.PLAYERS))


class MyGameForm(FollowsGame):
    inputs: MyGameInputs

    def link_in_game(self, page: str | Named, params: Mapping[str, str]) -> str:
        """The address of a page, or of a record's, that shows the same games as this one."""
        every_game = {"version": ""} if "version" in self.data else {}
        params = {**params, **(self.mine.params or every_game)}
        return link_to(page, params) if isinstance(page, str) else path_of(page, params)
