"""The cost of a page that is light unless it is given many sets to read."""

from contextlib import suppress

from django.http import HttpRequest

from battlecalc.pages.fight_form.team_paste import size_of
from dex.web.costs import LONGEST_LIGHT_TEXT, Cost, body_length
from dex.web.params import Invalid
from dex.web.query import request_data

# Two teams of six, written out in full, have about 170 lines.
_MOST_LIGHT_LINES = 250
_SHORTEST_TEAM = 20  # No shorter text, packed or not, takes any time to read.


def light_unless_many_sets(request: HttpRequest) -> Cost:
    """Judges by the amount of text, without parsing it. A short link can pack 10,000 sets."""
    if body_length(request) > LONGEST_LIGHT_TEXT:
        return Cost.HEAVY
    characters = lines = 0
    for text in request_data(request).values():
        if len(text) < _SHORTEST_TEAM:
            continue
        with suppress(Invalid):  # The form reports it.
            size = size_of(text.strip())
            characters, lines = characters + size.characters, lines + size.lines
        if characters > LONGEST_LIGHT_TEXT or lines > _MOST_LIGHT_LINES:
            return Cost.HEAVY
    return Cost.LIGHT
