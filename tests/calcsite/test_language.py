import pytest


def test_the_switch_returns_to_a_long_link_in_the_new_language(client):
    address = f"/calc/?a-species=mew&unused={'x' * 5000}"
    response = client.post("/language/", {"language": "es", "next": address}, follow=True)
    assert response.redirect_chain == [(address, 302)]
    assert b'<html lang="es">' in response.content


@pytest.mark.parametrize(
    "address", ["", "//example.com/", "/\\example.com", "https://example.com/", "/a\r\nb"]
)
def test_it_leads_nowhere_but_this_site(client, address):
    assert client.post("/language/", {"language": "es", "next": address}).url == "/"
