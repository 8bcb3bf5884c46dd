import pytest

from calcsite import errors
from dex import models
from tests.editing import admin_url
from tests.pages import links_in, text_of


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("/dex/pikchu/", "/dex/pikachu/"),
        ("/dex/earthquake/", "/moves/earthquake/"),
        ("/pokemon/mr-mime/", "/dex/mr-mime/"),
        ("/trainers/roxanne-emerald/", "/trainers/emerald-roxanne-1/"),
        ("/abilites/", "/abilities/"),
    ],
)
def test_a_404_suggests_what_was_meant(client, path, meant):
    response = client.get(path)
    assert response.status_code == 404
    assert meant in links_in(response)
    assert "Perhaps you meant" in text_of(response)


def test_an_old_link_to_something_deleted_says_so(admin_client):
    admin_client.post(admin_url(models.Move.objects.get(slug="struggle"), "delete"), {"post": "1"})
    page, reply = admin_client.get("/moves/struggle/"), admin_client.get("/api/v1/moves/struggle")
    assert page.status_code == reply.status_code == 404
    assert "Struggle was deleted from this site." in text_of(page)
    assert reply.json() == {"errors": {"slug": ["Struggle was deleted from this site."]}}


def test_an_unknown_api_path_is_json(client):
    response = client.get("/api/v1/move")
    assert response.status_code == 404
    assert "Did you mean /api/v1/moves?" in response.json()["errors"]["path"][0]


def test_the_400_and_500_pages_need_no_database(rf):
    assert b"The server failed" in errors.server_error(rf.get("/dex/")).content
    assert b"cannot be read" in errors.bad_request(rf.get("/dex/"), ValueError()).content
    assert errors.server_error(rf.get("/api/v1/calc")).content.startswith(b'{"errors"')
