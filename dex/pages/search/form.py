"""What to search for."""

from dex.lazy_translation import gettext_lazy
from dex.pages.generic.search import MAX_QUERY_LENGTH
from dex.web.inputs import Inputs, optional
from dex.web.params import Text
from dex.web.query import QueryForm


class SearchInputs(Inputs):
    q: str | None = optional(
        Text(gettext_lazy("A name in any language, or a number"), MAX_QUERY_LENGTH)
    )


class SearchForm(QueryForm):
    inputs: SearchInputs
