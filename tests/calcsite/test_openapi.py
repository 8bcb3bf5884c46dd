import jsonschema_rs
import pytest
import schemathesis

from calcsite import openapi
from dex.presenters.kinds import KINDS


@pytest.fixture
def document(api):
    return api("openapi.json")


def test_the_document_is_valid_openapi(document):
    schemathesis.openapi.from_dict(document).validate()


def test_it_describes_parameters_bodies_and_errors(document):
    paths = document["paths"]
    calc = {each["name"]: each for each in paths["/api/v1/calc"]["get"]["parameters"]}
    assert calc["a-species"]["required"]
    assert calc["a-level"]["schema"].items() >= {"minimum": 1, "default": 100}.items()
    assert "text/plain" in paths["/api/v1/paste"]["post"]["requestBody"]["content"]
    assert "requestBody" in paths["/api/v1/battle"]["post"]
    for operation in (each for methods in paths.values() for each in methods.values()):
        assert operation["summary"], operation["operationId"]
        assert {"200", "400", "404", "429", "503"} <= set(operation["responses"])


def test_the_pokedex_replies_as_it_is_described(document, client, catalog):
    slugs = {kind.table: list(kind.index(catalog))[-1] for kind in KINDS.values()}
    for endpoint in (each for each in openapi.endpoints() if each.tag == "Pokédex"):
        path = endpoint.path.format(slug=slugs.get(endpoint.path.split("/")[3]))
        reply = document["paths"][endpoint.path]["get"]["responses"]["200"]["content"]
        schema = reply["application/json"]["schema"] | {"components": document["components"]}
        jsonschema_rs.validate(schema, client.get(path, endpoint.route.form.example).json())


def test_the_page_shows_every_route(document, client):
    page = client.get("/api/").content.decode()
    assert [path for path in document["paths"] if f"<code>{path}</code>" not in page] == []
    assert "critical_rolls: [integer]" in page
