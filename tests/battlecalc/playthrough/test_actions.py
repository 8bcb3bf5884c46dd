"""The actions without their page. tests/battlecalc/pages/run has the rest."""

from battlecalc.formats.saves import read_save
from battlecalc.playthrough.actions.pokemon import Meet, SetFate
from battlecalc.playthrough.actions.run import TakeSave
from battlecalc.playthrough.model import Playthrough
from battlecalc.playthrough.owned import owned_pokemon
from battlecalc.playthrough.saves import summary_of
from tests.saves import record, save


def take(playthrough, catalog, *party):
    TakeSave(summary_of(read_save(save(list(party)), catalog), catalog)).apply(playthrough, catalog)


def test_a_save_boxes_those_entered_by_hand_and_keeps_the_dead_and_the_missing(catalog):
    playthrough = Playthrough(version="emerald")
    mudkip, ralts = record("mudkip", personality=1), record("ralts", personality=2)
    take(playthrough, catalog, mudkip, ralts, record("zubat", personality=3))
    SetFate(playthrough.pokemon[1].key, "dead").apply(playthrough, catalog)
    Meet(species="lotad", level="4").apply(playthrough, catalog)
    take(playthrough, catalog, mudkip, ralts)
    fates = {
        each.pokemon.species.slug: (each.is_in_party, each.is_dead)
        for each in owned_pokemon(playthrough, catalog)
    }
    assert fates == {
        "mudkip": (True, False),
        "ralts": (False, True),
        "zubat": (False, True),
        "lotad": (False, False),
    }
