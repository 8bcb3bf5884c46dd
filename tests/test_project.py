"""What holds for the project as a whole."""

import gettext
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import polib
import pytest
from django.urls import get_resolver
from importlinter.cli import lint_imports

from dex.models import Item, Move, Species, Trainer
from dex.web.query import QueryForm
from dex.web.sections import SECTIONS
from tests.routes import every_route

ROOT = Path(__file__).resolve().parent.parent
SPANISH = Path("calcsite/locale/es/LC_MESSAGES/django.po")


def test_imports_follow_the_flow():
    assert lint_imports(str(ROOT / "tests" / "import_contracts.ini"), no_cache=True) == 0


@pytest.mark.parametrize(
    ("language", "rules"), [("en", "cartridge"), ("es", "limbo"), ("en", "reloaded")]
)
def test_every_page_in_the_navigation_opens(client, settings, language, rules):
    settings.OPENING_RULES = rules
    for section in SECTIONS:
        for page in (section, *section.pages):
            assert (
                client.get(page.path, headers={"Accept-Language": language}).status_code == 200
            ), page.path


def test_the_compiled_spanish_is_the_catalogs_and_keeps_its_placeholders():
    with (ROOT / SPANISH.with_suffix(".mo")).open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for entry in polib.pofile(ROOT / SPANISH):
        key = f"{entry.msgctxt}\x04{entry.msgid}" if entry.msgctxt else entry.msgid
        if entry.msgid_plural:
            english, spanish = entry.msgid_plural, entry.msgstr_plural[1]
            assert compiled.ngettext(key, "", 2) == spanish != ""
        else:
            english, spanish = entry.msgid, entry.msgstr
            assert compiled.gettext(key) == spanish != ""
        placeholders = re.compile(r"%\(\w+\)\w|\{\w+\}")
        assert set(placeholders.findall(spanish)) == set(placeholders.findall(english)), english


@pytest.mark.skipif(not shutil.which("xgettext"), reason="GNU gettext is not installed")
def test_every_message_in_the_source_is_in_the_catalog(tmp_path):
    for folder in ("calcsite", "dex", "battlecalc", "templates", "fixtures"):
        shutil.copytree(
            ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    command = ["-m", "django", "makemessages", "--locale=es", "--settings=calcsite.settings"]
    subprocess.run([sys.executable, *command], cwd=tmp_path, check=True, capture_output=True)
    assert [
        entry.msgid
        for entry in polib.pofile(tmp_path / SPANISH)
        if not entry.translated() and not entry.obsolete
    ] == []


def test_the_links_between_the_docs_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_pages_open_when_an_admin_has_deleted_what_their_examples_use(client):
    client.get("/calc/")  # imports every form
    used = {text for form in all_subclasses(QueryForm) for text in form.example.values()}
    for model in (Trainer, Species, Move, Item):
        model.objects.filter(slug__in=used).delete()
    statuses = {
        page.path: client.get(page.path).status_code for each in SECTIONS for page in each.pages
    }
    # These may have nothing left to work on, and then ask for it at the field.
    may_ask = {(path, 400) for path in ("/solve/", "/reverse/", "/flee/")}
    assert {(path, code) for path, code in statuses.items() if code != 200} <= may_ask


def all_subclasses(base):
    return [each for child in base.__subclasses__() for each in (child, *all_subclasses(child))]


def source_files(*patterns):
    folders = ("calcsite", "dex", "battlecalc", "templates")
    return [path for each in folders for end in patterns for path in (ROOT / each).rglob(end)]


def test_no_template_line_is_over_200_characters():
    too_long = [
        f"{path.relative_to(ROOT)}:{number}"
        for path in source_files("*.jinja", "*.html", "*.xml")
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if len(line) > 200
    ]
    assert too_long == []


def test_at_most_three_modules_mark_text_safe():
    """`format_html` escapes its arguments, but it is still HTML outside a template."""
    makers = r"\b(SafeString|SafeText|mark_safe|Markup|format_html\w*)\("
    marks = re.compile(makers + r"|\|\s*safe\b|autoescape (off|false)")
    marking = [
        str(path.relative_to(ROOT))
        for path in source_files("*.py", "*.jinja", "*.html")
        if marks.search(path.read_text(encoding="utf-8"))
    ]
    assert len(marking) <= 3, marking


def test_no_route_hides_another():
    paths = Counter(path for path, _view in every_route(get_resolver().url_patterns))
    assert [path for path, count in paths.items() if count > 1 and "/admin/" not in path] == []


def test_no_two_classes_of_the_engine_share_a_name():
    sources = (
        path.read_text(encoding="utf-8") for path in (ROOT / "battlecalc/engine").rglob("*.py")
    )
    names = Counter(
        name for text in sources for name in re.findall(r"^class ([A-Z]\w*)", text, re.M)
    )
    assert [name for name, count in names.items() if count > 1] == []
