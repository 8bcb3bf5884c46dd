"""Links and API calls mean what they meant to the release of commit 6e474f7, which was recorded."""

import gzip
import json

import pytest

from tests.reference import differences
from tests.released.links import RECORD, ROUTES, api_reply, link_written_by

CASES = json.loads(gzip.decompress(RECORD.read_bytes()))


def cases_of(route):
    return [(number, case) for number, case in enumerate(CASES) if case["route"] == route]


@pytest.mark.parametrize("route", ROUTES)
def test_an_api_call_gets_the_reply_that_it_got(client, route):
    changed = {
        number: found[:2]
        for number, case in cases_of(route)
        if (found := differences(case["reply"], api_reply(client, route, case["query"])))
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
            if found := differences(case["link_reply"], reply):
                changed[number] = found[:2]
    assert changed == {}
