"""A foe that is only a page's example gives way to the next boss of the visitor's run."""

from collections.abc import Mapping

from battlecalc.engine.rules import CARTRIDGE
from battlecalc.fight.model import Fight, Party
from battlecalc.fight.picking import pick_trainer
from battlecalc.formats.roster import NextBoss
from battlecalc.pages.fight_form.examples import MATCHUP
from battlecalc.pages.fight_form.reading import read_party, with_linked_slot
from battlecalc.pages.fight_form.side_inputs import SIDE_LAYOUT, SIDE_PARAMS
from dex.catalog import Catalog


def with_boss_for_example(fight: Fight, boss: NextBoss, opening: Mapping[str, str]) -> Fight:
    """`opening` has the parameters that the page opens on."""
    trainer = fight.field.catalog.trainers.get(boss.trainer)
    if not (trainer and trainer.members and _has_an_examples_foe(fight, opening)):
        return fight
    fight = pick_trainer(fight, "b", trainer)
    style = boss.style or fight.circumstances.style
    known = fight.circumstances._replace(style=style, badges=boss.badges, cap=boss.cap)
    return fight._replace(circumstances=known)


def _has_an_examples_foe(fight: Fight, opening: Mapping[str, str]) -> bool:
    """The calculator's counts on every page, since the tabs carry it along."""
    # Picking a trainer sets the battle style, under the cartridge's rules alone.
    may_be_picked = fight.circumstances.style or fight.rules is not CARTRIDGE
    if not fight.b.members or (fight.b.trainer and may_be_picked):
        return False
    foes = (_foe_of(example, fight.field.catalog) for example in (opening, MATCHUP))
    return any(foe.members == fight.b.members for foe in foes)


def _foe_of(example: Mapping[str, str], catalog: Catalog) -> Party:
    given = {
        name: param.parse(text, catalog)
        for name, param in SIDE_PARAMS.items()
        if f"b-{name}" in example and (text := param.for_example(example[f"b-{name}"], catalog))
    }
    defaults = {name: param.default for name, param in SIDE_PARAMS.items()}
    return read_party(with_linked_slot(SIDE_LAYOUT.read(defaults | given), given), catalog)
