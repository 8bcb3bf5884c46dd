"""Links and API calls mean what they meant to the release of commit 6e474f7, which was recorded."""

import gzip
import json

import pytest

from battlecalc.engine.analysis import budget
from tests.reference import differences
from tests.released.links import RECORD, ROUTES, api_reply, link_written_by

CASES = json.loads(gzip.decompress(RECORD.read_bytes()))
# The recorded replies that were wrong, by what is right.
CORRECTED = {
    "A picked species takes the level of mine that is out, also of one from a paste or a team.": (
        *(20, 43, 72, 107, 123, 154, 224, 295, 324, 334, 342, 360, 402, 416, 423, 451, 467),
        *(476, 500, 523, 539, 564),
    ),
    "A faint changes nothing else, so that it can be taken back.": (241, 249, 277),
    "The next trainer's battle starts without my stages, in a link as on the page.": (93, 278, 549),
    "In a battle that is under way, an Intimidate that has fired counts.": (454,),
    "My best move is not Explosion or Focus Punch, where there is another.": (
        303,
        304,
        307,
        309,
        311,
    ),
    "Speed tiers and weaknesses leave out the fainted.": (566, 568, 569, 570, 571, 576, 582),
    "A double battle's risks stop at the work really done, so fewer turns are sampled.": (457,),
}


# The grid's verdicts were those of a rougher model. They now have tests of their own.
VERDICTS = {"a_win_chance", "a_faint_chance", "cautions"}


# So were the advice's rollouts those of a player that only attacked.
ADVICE = {"best", "as_good", "runs", "clean_win", "clean_win_interval", "win", "mean_losses"}


def without_verdicts(reply):
    if reply and "as_good" in reply:
        choices = [{k: v for k, v in c.items() if k not in ADVICE} for c in reply["choices"]]
        return {k: v for k, v in reply.items() if k not in ADVICE} | {"choices": choices}
    if not (reply and "cells" in reply):
        return reply
    cells = [
        [{k: v for k, v in c.items() if k not in VERDICTS} for c in row] for row in reply["cells"]
    ]
    return reply | {"cells": cells}


@pytest.fixture(autouse=True)
def _rough_verdicts(monkeypatch):
    """They are not compared, and would take most of the time."""
    monkeypatch.setattr(budget, "DUELS", 30)


def cases_of(route):
    corrected = {number for numbers in CORRECTED.values() for number in numbers}
    numbered = enumerate(CASES)
    return [(n, case) for n, case in numbered if case["route"] == route and n not in corrected]


@pytest.mark.parametrize("route", ROUTES)
def test_an_api_call_gets_the_reply_that_it_got(client, route):
    changed = {
        number: found[:2]
        for number, case in cases_of(route)
        if (
            found := differences(
                without_verdicts(case["reply"]), api_reply(client, route, case["query"])
            )
        )
    }
    assert changed == {}


@pytest.mark.slow
@pytest.mark.parametrize("route", [route for route, (page, *_) in ROUTES.items() if page])
def test_a_link_that_a_page_wrote_opens_the_same_fight(client, route):
    changed = {}
    for number, case in cases_of(route):
        if "link" in case:
            rewritten = link_written_by(client, case["page"], case["link"])
            reply = rewritten and api_reply(client, route, rewritten)
            if found := differences(without_verdicts(case["link_reply"]), reply):
                changed[number] = found[:2]
    assert changed == {}
