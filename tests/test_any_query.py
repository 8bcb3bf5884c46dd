"""No query string gives a 500, on any page or API route of the URL table."""

import random

import pytest

from dex.catalog.live import current_catalog
from dex.web.params import Choice, Decimal, Flag, Integer, Lookup
from dex.web.query import QueryForm
from tests.routes import page_paths, routes

pytestmark = pytest.mark.usefixtures("little_work")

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


ROUTES = routes()
API_FORMS = {
    path: route.form
    for path, view in ROUTES.items()
    if (route := getattr(view, "route", None)) and route.form.params
}


def form_of_page(client, path, monkeypatch):
    """The form with the most parameters of those that a visit to `path` makes, if any."""
    made, make = [], QueryForm.__init__

    def noting(form, *arguments, **options):
        made.append(type(form))
        make(form, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(QueryForm, "__init__", noting)
        response = client.get(path)
        if response.status_code == 405:
            response = client.post(path)
    assert response.status_code in ANSWERS
    return max(made, key=lambda form: len(form.params), default=None)


def plausible(param, chance, catalog):
    if isinstance(param, Integer | Decimal):
        low, high = int(param.low), int(param.high)
        return chance.choice([low, min(high, 300), chance.randint(low, min(high, low + 30))])
    if isinstance(param, Lookup):
        return chance.choice(list(param.picklist.index(catalog)))
    if isinstance(param, Choice):
        return chance.choice(param.options(catalog))[0]
    return chance.randint(0, 1) if isinstance(param, Flag) else chance.choice(JUNK)


def queries(path, form, count):
    chance, catalog = random.Random(path), current_catalog()
    for attempt in range(count):
        names = chance.sample(list(form.params), min(len(form.params), chance.randint(1, 12)))
        query = {
            **form.example,
            **{name: plausible(form.params[name], chance, catalog) for name in names},
        }
        if attempt % 3 == 0 and names:
            query[chance.choice(names)] = chance.choice(JUNK)
        yield query


# A result, a redirection, or a refusal of the input. A 404 would mean that nothing was tried.
ANSWERS = (200, 204, 302, 303, 400)


@pytest.mark.parametrize("path", API_FORMS)
def test_no_query_breaks_an_api_route(client, path):
    send = getattr(client, ROUTES[path].route.methods[0].lower())
    for query in queries(path, API_FORMS[path], 400 if path == "/api/v1/calc" else 20):
        assert send(path, query).status_code in ANSWERS, query


@pytest.mark.parametrize(
    "path", [path for path in page_paths() if path != "/logo.png"]
)  # none is uploaded
def test_no_query_breaks_a_page(client, path, monkeypatch):
    form = form_of_page(client, path, monkeypatch)
    tries = queries(path, form, 200 if path == "/calc/" else 16) if form else [{"q": JUNK[-1]}]
    for attempt, query in enumerate(tries):
        headers = {"HX-Request": "true"} if attempt % 4 else {"Accept-Language": "es"}
        response = client.get(path, query, headers=headers)
        if response.status_code == 405:
            response = client.post(path, query, headers=headers)
        assert response.status_code in ANSWERS, query


@pytest.mark.parametrize("rules", ["cartridge", "limbo", "reloaded"])
@pytest.mark.slow
def test_every_move_can_be_the_chosen_one(client, catalog, rules):
    query = {"rules": rules, "a-species": "castform", "b-species": "mew", "weather": "hail"}
    for move in catalog.moves:
        response = client.get("/calc/", query | {"a-move1": move}, headers={"HX-Request": "true"})
        assert catalog.moves[move].name in response.content.decode()
