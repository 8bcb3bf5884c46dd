"""What to search for."""

from dex.lazy_translation import gettext_lazy
from dex.pages.generic.my_game import FollowsGame
from dex.pages.generic.search import MAX_QUERY_LENGTH, search
from dex.records import Named
from dex.web.games import VersionChoice
from dex.web.inputs import Inputs, optional
from dex.web.params import Text


class SearchInputs(Inputs):
    q: str | None = optional(
        Text(gettext_lazy("A name in any language, or a number"), MAX_QUERY_LENGTH)
    )
    version: str | None = optional(VersionChoice(gettext_lazy("Version")))


class SearchForm(FollowsGame):
    inputs: SearchInputs
    hidden_params = frozenset({"version"})

    def records(self, language: str) -> list[Named]:
        """Best first, and what my game lacks last."""
        found = search(self.catalog, self.inputs.q or "", language)
        return sorted(found, key=lambda each: not self.mine.has(each)) if self.mine.game else found
