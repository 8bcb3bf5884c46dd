"""Marks what would spoil a randomised game. `static/js/spoilers.js` shows what the player has met.

Only the browser knows that, so a reply is the same for everyone, and can be cached. A subject is
one thing that can be known: "species:mudkip", "trainer:emerald-roxanne-1", or a whole topic.
With "|" between two, either will do.
"""

from collections.abc import Iterable
from typing import NamedTuple

from dex.catalog import Catalog
from dex.packs.overlay import pack_of
from dex.packs.pack import PackKind
from dex.records import Location, Species, Trainer
from dex.translation import active_language
from dex.translation import gettext as _

Subject = Species | Trainer | Location | str

_PREFIXES = {Species: "species", Trainer: "trainer", Location: "place"}


class Veil(NamedTuple):
    """A notice that stands in for a live page's results, and for a `part` of its inputs."""

    subjects: tuple[Subject, ...]
    text: str
    part: str = "results"  # or "page"; a side, as "b" or "b-species"; or the foe's "bench" alone


def can_spoil(catalog: Catalog) -> bool:
    pack = pack_of(catalog)
    return pack is not None and pack.kind is PackKind.RANDOMISED


def subject_key(subject: Subject) -> str:
    return subject if isinstance(subject, str) else f"{_PREFIXES[type(subject)]}:{subject.slug}"


def species_veils(species: Iterable[Species], part: str = "results") -> list[Veil]:
    """One, or none if there are no species."""
    listed = tuple(dict.fromkeys(species))
    if len(listed) == 1:
        text = _("You have not met %(name)s yet.") % {"name": listed[0].name_in(active_language())}
    else:
        text = _("You have not met all of these Pokémon yet.")
    return [Veil(listed, text, part)] if listed else []


def team_veil(trainer: Trainer, part: str = "results") -> Veil:
    name = trainer.name_in(active_language())
    return Veil((trainer,), _("The team of %(name)s is hidden.") % {"name": name}, part)


def member_veil(trainer: Trainer, species: Species, part: str) -> Veil:
    """Lifted with the whole team, or once the player has named this one of it."""
    team = subject_key(trainer)
    return team_veil(trainer, part)._replace(subjects=(f"{team}|{team}/{subject_key(species)}",))


def whereabouts_veil(species: Species) -> Veil:
    """To have met a species somewhere does not tell where else it is."""
    return Veil(
        (f"whereabouts:{species.slug}",), _("Where to find it, and who has one, is hidden.")
    )


def topic_veil(topic: str) -> Veil:
    """For results that tell of the whole game."""
    return Veil((f"topic:{topic}",), _("This tells of Pokémon that you have not met."))
