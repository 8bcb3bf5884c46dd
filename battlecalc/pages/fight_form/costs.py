"""The cost of a page that is light unless it is given many sets to read."""

import re
from urllib.parse import unquote_plus

from django.http import HttpRequest

from battlecalc.pages.fight_form.team_paste import unpacked
from dex.web.costs import LONGEST_LIGHT_TEXT, Cost, body_length
from dex.web.params import Invalid

# Two teams of six, written out in full, have about 170 lines.
_MOST_LIGHT_LINES = 250
_PACKED_TEAM = re.compile(r"z1\.[^&]+")


def light_unless_many_sets(request: HttpRequest) -> Cost:
    """Judges by the amount of text, without parsing it. A short link can pack 10,000 sets."""
    if body_length(request) > LONGEST_LIGHT_TEXT:
        return Cost.HEAVY
    raw = request.META.get("QUERY_STRING", "")
    if request.method == "POST":
        raw += "&" + request.body.decode("latin-1")
    text = unquote_plus(raw)
    for packed in _PACKED_TEAM.findall(text):
        try:
            text += unpacked(packed)
        except Invalid:
            continue  # The form reports it.
        if len(text) > LONGEST_LIGHT_TEXT:
            return Cost.HEAVY
    # In Showdown's packed form, a bracket ends each set.
    lines = max(text.count("\n"), text.count("\r")) + text.count("]")
    return Cost.HEAVY if lines > _MOST_LIGHT_LINES else Cost.LIGHT
