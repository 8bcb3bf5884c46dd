"""What to search for."""

from django.utils.translation import gettext_lazy as _

from dex.pages.shared.search import MAX_QUERY_LENGTH
from dex.web.params import Text
from dex.web.query import QueryForm


class SearchForm(QueryForm):
    params = {"q": Text(_("A name in any language, or a number"), MAX_QUERY_LENGTH)}
