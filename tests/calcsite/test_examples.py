"""Every page and every example of the API works, whatever an admin has deleted or hidden."""

import html
import re

import pytest
from django.db import connection

from calcsite.navigation import SECTIONS
from dex.go.models import GoSpecies
from dex.models import Settings, Species
from dex.models.bookkeeping import bump_revision
from dex.store.tables import all_tables
from tests.editing import load

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("little_work")]

CARTRIDGES = "ruby-sapphire|emerald|firered-leafgreen"
UNDELETABLE = ("games", "versions", "types", "type-chart", "natures", "settings")


def without_two_species():
    Species.objects.filter(slug__in=["rayquaza", "combusken"]).delete()


def with_a_bare_game_alone():
    load("games", "name\nHack\n")
    Settings.objects.update(hidden_games=CARTRIDGES)


def with_nothing_that_was_shipped():
    with connection.cursor() as cursor:
        for name, table in all_tables().items():
            if name not in UNDELETABLE and table.model._meta.app_label == "dex":
                cursor.execute(f"DELETE FROM {table.model._meta.db_table}")
    bump_revision()
    with_a_bare_game_alone()
    load("abilities", "name\nCalm\n")
    load("items", "name,pocket,bag_effect,amount\nNet,poke-balls,ball-standard,10\n")
    load("moves", "name,type,power\nBonk,normal,50\nSizzle,fire,60\n")
    load("species", "name,type1,ability1\nPip,grass,calm\nPop,water,calm\n")
    load("learnsets", "species,move,method,level\npip,bonk,level,1\npop,sizzle,level,1\n")
    load("trainers", "slug,name,game,role,slot,species,level\nann,Ann,Hack,leader,1,pop,16\n")
    GoSpecies.objects.filter(slug__in=["azumarill", "altaria"]).delete()


def complaints(reply):
    """Its status if it was refused, and else what it says is wrong with its inputs."""
    if reply.status_code != 200:
        return [reply.status_code, reply.text[:200]]
    if reply["Content-Type"] == "application/json":
        return re.findall("Nothing here is called|was deleted", reply.text)
    return re.findall(r'(?s)class="notice (?:bad|warn)[^>]*>\s*<li>(.*?)</li>', reply.text)


@pytest.mark.parametrize(
    "change", [without_two_species, with_a_bare_game_alone, with_nothing_that_was_shipped]
)
def test_each_page_and_example_opens_without_a_complaint(client, change):
    change()
    pages = {page.path for section in SECTIONS for page in (section, *section.pages)}
    links = re.findall(r'href="([^"]+)" rel="nofollow">Try it', client.get("/api/").text)
    assert min(len(pages), len(links)) > 30
    replies = {each: client.get(each, follow=True) for each in (*pages, *map(html.unescape, links))}
    found = [f"{each[:60]}: {why}" for each, got in replies.items() if (why := complaints(got))]
    assert not found, "\n".join(found)
