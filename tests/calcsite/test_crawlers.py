from xml.etree import ElementTree


def test_the_sitemap_lists_the_tools_and_every_record(client, catalog):
    listed = {url[0].text for url in ElementTree.fromstring(client.get("/sitemap.xml").content)}
    expected = ["/calc/", "/types/fire/", *(f"/dex/{slug}/" for slug in catalog.species)]
    assert {f"http://testserver{path}" for path in expected} <= listed
    assert not [url for url in listed if "?" in url]


def test_robots_keep_out_of_calculations(client):
    lines = client.get("/robots.txt").content.decode().splitlines()
    assert {"Disallow: /*?", "Sitemap: http://testserver/sitemap.xml"} <= set(lines)
