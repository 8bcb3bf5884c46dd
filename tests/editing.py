"""Edits the Pokédex as an admin does: through its real forms, and with spreadsheets."""

import csv
import io
from html.parser import HTMLParser

from dex.spreadsheets.formats import CSV
from dex.spreadsheets.importing import run_import
from dex.spreadsheets.sheets import all_sheets
from dex.store.writing import Author


class _FormReader(HTMLParser):
    """What a browser would submit from a page's forms, untouched."""

    def __init__(self):
        super().__init__()
        self.values, self._select, self._textarea = {}, None, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, kind = given.get("name"), given.get("type")
        if tag == "select":
            self._select = name
        elif tag == "textarea":
            self._textarea = name
        elif tag == "option" and ("selected" in given or self._select not in self.values):
            self.values[self._select] = given.get("value", "")
        elif tag == "input" and name and kind == "checkbox":
            if "checked" in given:
                self.values.setdefault(name, []).append(given.get("value", "on"))
        elif tag == "input" and name and kind not in ("submit", "file"):
            self.values[name] = given.get("value") or ""

    def handle_data(self, data):
        if self._textarea:
            self.values[self._textarea] = data.strip()

    def handle_endtag(self, tag):
        self._textarea = None


def form_values(response):
    assert response.status_code == 200
    reader = _FormReader()
    reader.feed(response.content.decode())
    return {name: value for name, value in reader.values.items() if "__prefix__" not in name}


def admin_url(target, page="change"):
    """Of a row's page, or with a model, of its list or another of its pages."""
    base = f"/admin/{target._meta.app_label}/{target._meta.model_name}/"
    if isinstance(target, type):
        return base if page == "change" else f"{base}{page}/"
    return f"{base}{target.pk}/{page}/"


def submit(client, url, **changes):
    return client.post(url, form_values(client.get(url)) | changes)


def errors_in(response):
    """The messages of a form that was refused."""
    assert response.status_code == 200
    if formset := getattr(response.context.get("cl"), "formset", None):
        return " ".join(str(errors) for errors in formset.errors)
    return " ".join(str(errors) for errors in response.context["errors"])


def save(client, url, **changes):
    response = submit(client, url, **changes)
    assert response.status_code == 302, errors_in(response)


def inline_rows(values, prefix, *rows):
    """The fields that add `rows` to an inline of the form that has `values`."""
    count = int(values[f"{prefix}-TOTAL_FORMS"])
    added = {
        f"{prefix}-{count + n}-{name}": value
        for n, row in enumerate(rows)
        for name, value in row.items()
    }
    return added | {f"{prefix}-TOTAL_FORMS": count + len(rows)}


def export(table, file_format=CSV):
    return file_format.write(all_sheets()[table].dataset())


def exported_lines(table):
    return list(csv.reader(io.StringIO(export(table).decode("utf-8-sig"), newline="")))


def as_csv(lines, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(lines)
    return text.getvalue()


def load(table, content, **options):
    content = content.encode() if isinstance(content, str) else content
    return run_import(all_sheets()[table], content, Author("A test"), **options)
