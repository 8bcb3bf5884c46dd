import re
from html import unescape

import pytest
from django.utils.html import strip_tags

TEAM = "Taillow\nLevel: 14\n- Wing Attack\n- Growl\n\nMarshtomp\nLevel: 16\n- Water Gun\n"
GYM = {"a-team": TEAM, "b-trainer": "emerald-roxanne-1"}
A_TURN = "move:1,move:1,seen:a1-wing-attack.b1-tackle"
LIVE = {"HTTP_HX_REQUEST": "true"}


def text_of(response):
    return " ".join(unescape(strip_tags(response.content.decode())).split())


def offered(response, name="steps"):
    return re.findall(rf'<button[^>]*name="{name}"\s+value="([^"]*)"', response.content.decode())


def test_a_line_shows_the_risk_after_each_turn_and_offers_its_next_step(client):
    response = client.get("/plan/", GYM | {"view": "line", "a-line": "2.2.2.2.2.s2"})
    risks = re.findall(r"A loss so far: ([\d.]+%)", text_of(response))
    shares = [float(each.removesuffix("%")) for each in risks]
    assert (len(shares), sorted(shares)) == (6, shares)
    assert shares[0] < 10 < shares[-1]
    assert offered(response, "a-line") == ["2.2.2.2.2.s2.1", "2.2.2.2.2.s2.s1", "2.2.2.2.2"]


def test_the_leads_are_ranked(client):
    assert "Lead with Marshtomp" in text_of(client.post("/plan/leads/", GYM, **LIVE))


@pytest.mark.parametrize("path", ["/plan/", "/plan/recruits/"])
def test_an_old_link_with_a_box_opens_the_planner(client, path):
    old = client.get(path, GYM | {"box": "Lombre\nLevel: 30\n- Surf"})
    assert text_of(old) == text_of(client.get("/plan/", GYM))
    assert "Choose a team from my box in My run" in text_of(old)


def test_advice_comes_in_parts_and_only_for_the_inputs_that_it_began_with(client):
    def part(**more):
        return client.post("/plan/advice/", GYM | more, **LIVE)

    def runs(response):
        return int(re.search(r"(\d+) runs", text_of(response))[1])

    first = part()
    progress = re.search(r'"progress": "([^"]+)"', unescape(first.content.decode()))[1]
    assert runs(part(progress=progress)) > runs(first) == runs(part(progress=progress, stop=1))
    assert part(progress=progress, steps=A_TURN).status_code == 204
