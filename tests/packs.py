"""Small packs, made by hand."""

from dex.packs import store
from dex.packs.pack import Pack, PackKind
from dex.shipped.fixture_files import fixture_rows

ROXANNE = "emerald-roxanne-1"


def make_pack(name="Test Game", kind=PackKind.HACK, base="emerald", *, tables=None, **options):
    """Mudkip is a Fire type called Cinder, Tackle has 90 power, and Roxanne has one Mewtwo."""
    members = [row for row in fixture_rows("team-members") if row["trainer"] != ROXANNE]
    usual = {
        "species": [{"slug": "mudkip", "name": "Cinder", "type1": "fire", "atk": "150"}],
        "moves": [{"slug": "tackle", "power": "90"}],
        "team-members": [
            *(row for row in members if row["trainer"].startswith(base)),
            {"trainer": ROXANNE, "slot": "1", "species": "mewtwo", "level": "14"},
        ],
    }
    return Pack.of(base, name, kind, usual | (tables or {}), **options)


def kept(pack, address="192.0.2.1"):
    """Stores it as a visitor's, and gives its id."""
    store.keep(pack, address)
    return pack.digest
