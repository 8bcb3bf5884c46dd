"""Reads pages as a visitor does."""

import html
import json
import re
from urllib.parse import parse_qsl, urlsplit

from django.http import HttpResponse


def text_of(response, section=None):
    """The words of a page's main part, or of the section with this id."""
    page = response.content.decode()
    pattern = (
        rf'id="{section}".*?</section>'
        if section
        else r"<main.*</main>|\A(?!<!DOCTYPE)(?!<!doctype).*"
    )
    words = re.sub(r"<[^>]*>", " ", re.search(pattern, page, re.DOTALL)[0])
    return " ".join(html.unescape(words).split())


def links_in(response):
    hrefs = re.findall(r'<a [^>]*href="([^"]*)"', response.content.decode())
    return [html.unescape(href) for href in hrefs]


def live(client, path, query):
    """The reply to a change of a field."""
    response = client.get(path, query, headers={"HX-Request": "true"})
    assert response.status_code == 200
    return response


def patch_of(response):
    found = re.search(r'data-patch="([^"]*)"', response.content.decode())
    return json.loads(html.unescape(found[1])) if found else {}


def query_of(address):
    return dict(parse_qsl(urlsplit(html.unescape(address)).query))


def link_of(response):
    return query_of(response["HX-Replace-Url"])


def region_of(response, element):
    """The HTML that a live reply draws in a part of the page outside its results."""
    return re.search(rf'data-region="{element}">(.*?)</template>', response.text, re.DOTALL)[1]


def form_after(response, sent):
    """What the form holds once the browser has taken a live reply to `sent`."""
    patched = {
        name: each["value"] if "value" in each else str(int(each["checked"]))
        for name, each in patch_of(response).items()
        if each.keys() & {"value", "checked"} and not name.endswith("_bar")
    }
    return sent | patched


def changed_on(client, path, before, changes):
    """Sends a form as the last reply left it, with some inputs changed."""
    return live(client, path, form_after(live(client, path, before), before) | changes)


class Visitor:
    """Uses a live page as a browser does, keeping its form from one reply to the next."""

    def __init__(self, client, path, query):
        self.client, self.path, self.form = client, path, dict(query)
        self.regions = {}
        self.change({})

    def change(self, changes):
        sent = self.form | {name: str(text) for name, text in changes.items()}
        self.reply = live(self.client, self.path, sent)
        self.form = form_after(self.reply, sent)
        self.regions |= dict(
            re.findall(r'data-region="(.*?)">(.*?)</template>', self.reply.text, re.DOTALL)
        )
        return self

    @property
    def fight(self):
        """What goes along to the other pages of the fight."""
        return query_of("?" + patch_of(self.reply)["fight"]["data-query"])

    @property
    def link(self):
        return link_of(self.reply)

    @property
    def text(self):
        """With the regions as the page now has them, though the last reply left some out."""
        results = re.sub(r"<template data-region=.*?</template>", "", self.reply.text, flags=re.S)
        regions = [self.regions[name] for name in sorted(self.regions)]
        return text_of(HttpResponse(" ".join([results, *regions])))

    def seats(self, side):
        strip = self.regions[f"{side}-party"]
        return [html.unescape(each) for each in re.findall(r'title="([^"]*)"', strip)]
