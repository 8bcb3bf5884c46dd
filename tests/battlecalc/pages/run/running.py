"""Plays the browser's part in a run: it keeps the run, and sends it with each step."""

import html
import json
import re

from tests.pages import query_of


def words_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


class Runner:
    def __init__(self, client, **run):
        self.client, self.run = client, run

    def post(self, action=None, page=None, view=None, **options):
        step = {"run": self.run, "page": page, "view": view or {}}
        step |= {"action": action} if action else {}
        return self.client.post("/run/step/", json.dumps(step), "application/json", **options)

    def do(self, action, **fields):
        """What it says."""
        response = self.post({"do": action, **fields})
        assert response.status_code == 200, response.text
        self.run, self.box = response.json()["run"], response.json()["box"]
        return response.json()["news"]

    def refusal(self, action, **fields):
        return self.post({"do": action, **fields}).json()["errors"]["run"][0]

    def read(self, file):
        return self.client.post("/run/read/", file, "application/octet-stream").json()

    def take(self, file):
        return self.do("takesave", reading=self.read(file))

    def html(self, page="fight", **view):
        return self.post(page=page, view=view).json()["html"]

    def text(self, page="fight", **view):
        """Of a list, only the chosen option."""
        drawn = re.sub(
            r"<option(?![^>]*selected).*?</option>", "", self.html(page, **view), flags=re.S
        )
        return words_of(drawn)

    def link(self, path, **view):
        """The parameters with which the team opens that page."""
        onward = self.html(**view).partition('id="onward"')[2]
        return query_of(re.search(f'href="({path}[^"]*)"', onward)[1])

    def chores(self):
        listed = self.html().partition('id="chores"')[2].partition("</ol>")[0]
        return [words_of(each) for each in re.findall("<li>(.*?)</li>", listed, re.S)]

    def key(self, name):
        return next(each["key"] for each in self.run["pokemon"] if name in each["text"])

    def boxed(self):
        return {each["text"].split()[0]: each["team"] for each in self.box["sets"]}
