"""Reads pages as a visitor does."""

import html
import re


def text_of(response, section=None):
    """The words of a page's main part, or of the section with this id."""
    page = response.content.decode()
    pattern = rf'id="{section}".*?</section>' if section else r"<main.*</main>|\A(?!<!doctype).*"
    words = re.sub(r"<[^>]*>", " ", re.search(pattern, page, re.DOTALL)[0])
    return " ".join(html.unescape(words).split())


def links_in(response):
    hrefs = re.findall(r'<a [^>]*href="([^"]*)"', response.content.decode())
    return [html.unescape(href) for href in hrefs]
