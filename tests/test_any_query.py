"""No query string gives a 500, on any page or API route that has a form."""

import random

import pytest
from django.urls import URLResolver, get_resolver

from dex.catalog.live import current_catalog
from dex.web.params import Choice, Decimal, Flag, Integer, Lookup

JUNK = [
    *(
        "",
        " ",
        "0",
        "-1",
        "1e9",
        "nan",
        "9" * 5000,
        "٣",
        "²",
        "1,2",
        "1.1",
        "none",
        "???",
        "%",
        "\x00",
    ),
    *(
        "\r\nSet-Cookie: x",
        "<script>",
        "'",
        "z1.AAAA",
        "kept.x",
        ",,,,,,,,",
        "Mew\n- Surf",
        "ピカチュウ",
    ),
]


def routes(patterns=None, prefix="/"):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        path = prefix + str(each.pattern)
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, path)
        elif (
            (route := getattr(each.callback, "route", None))
            and route.form.params
            and "<" not in path
        ):
            yield path, route.form, route.methods[0].lower()


def plausible(param, chance, catalog):
    if isinstance(param, Integer | Decimal):
        low, high = int(param.low), int(param.high)
        return chance.choice([low, min(high, 300), chance.randint(low, min(high, low + 30))])
    if isinstance(param, Lookup):
        return chance.choice(list(param.picklist.index(catalog)))
    if isinstance(param, Choice):
        return param.link_text(chance.choice(list(param.choices)))
    return chance.randint(0, 1) if isinstance(param, Flag) else chance.choice(JUNK)


@pytest.mark.parametrize(
    ("path", "form", "method"),
    list(routes()),
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_no_query_string_gives_a_500(client, path, form, method):
    chance, catalog = random.Random(path), current_catalog()
    page = path.removeprefix("/api/v1") + "/"
    for attempt in range(400 if path == "/api/v1/calc" else 20):
        names = chance.sample(list(form.params), min(len(form.params), chance.randint(1, 12)))
        query = {
            **form.example,
            **{name: plausible(form.params[name], chance, catalog) for name in names},
        }
        if attempt % 3 == 0:
            query[chance.choice(names)] = chance.choice(JUNK)
        assert getattr(client, method)(path, query).status_code < 500, query
        headers = {"HX-Request": "true"} if attempt % 4 else {"Accept-Language": "es"}
        assert client.get(page, query, headers=headers).status_code < 500, query


@pytest.mark.parametrize("rules", ["cartridge", "limbo", "reloaded"])
def test_every_move_can_be_the_chosen_one(client, catalog, rules):
    query = {"rules": rules, "a-species": "castform", "b-species": "mew", "weather": "hail"}
    for move in catalog.moves:
        response = client.get("/calc/", query | {"a-move1": move}, headers={"HX-Request": "true"})
        assert catalog.moves[move].name in response.content.decode()
