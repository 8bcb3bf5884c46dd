"""Where the visitor is in a game's story, which decides the previous and the next trainer."""

from collections.abc import Iterable
from dataclasses import replace

from dex.catalog import Catalog
from dex.games.story import Neighbours, PlayerChoices, neighbours, starters
from dex.lazy_translation import gettext_lazy
from dex.mechanics.species import stages_of
from dex.records import Species, Trainer
from dex.web.inputs import Inputs, param
from dex.web.params import Flag, Text


class StoryInputs(Inputs):
    bosses: bool = param(Flag(gettext_lazy("Bosses only")))
    starter: str = param(Text(gettext_lazy("My starter"), default=""))
    version: str = param(Text(gettext_lazy("Version"), default=""))
    player: str = param(Text(gettext_lazy("Player"), default=""))

    def meeting(self, trainer: Trainer) -> "StoryInputs":
        """Picking a rival by name tells which starter, version and player the run has."""
        known = PlayerChoices(self.starter, self.version, self.player).meeting(trainer)
        return replace(self, starter=known.starter, version=known.version, player=known.player)

    def neighbours(self, trainer: Trainer, mine: Iterable[Species], catalog: Catalog) -> Neighbours:
        """With no starter given, one among `mine` is taken for it."""
        possible = catalog.memo(("starters", trainer.game), lambda: starters(catalog, trainer.game))
        families = (stages_of(species.slug, catalog)[-1] for species in mine)
        starter = next((each for each in (self.starter, *families) if each in possible), "")
        game = catalog.games.get(trainer.game)
        version = self.version if game and self.version in game.versions else ""
        player = self.player if self.player in ("boy", "girl") else ""
        playthrough = PlayerChoices(starter, version, player)
        return neighbours(catalog, trainer, playthrough, bosses_only=self.bosses)
