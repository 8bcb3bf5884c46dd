"""What the forms for catching and fleeing share: their rule sets, and the wild Pokémon's level."""

from battlecalc import labels
from battlecalc.engine.wild.hidden_stats import usual_level
from battlecalc.pages.fight_form.inputs import RULES
from dex.lazy_translation import gettext_lazy
from dex.records import Species
from dex.stats import MAX_LEVEL
from dex.web.params import Choice, Integer
from dex.web.query import QueryForm

# Reloaded has published no rules for catching or fleeing.
WILD_RULES = Choice(
    RULES.label,
    {slug: labels.RULE_NAMES[slug] for slug in ("cartridge", "limbo")},
    default="cartridge",
    always_linked=True,
)
WILD_LEVEL = Integer(gettext_lazy("Level"), 1, MAX_LEVEL, default=MAX_LEVEL, always_linked=True)
_LEVEL_IF_NEVER_WILD = 50


def level_for(form: QueryForm, species_name: str, level_name: str) -> int:
    """A new species, or one that a page's address gives no level, gets the level it is met at."""
    species: Species | None = form.values[species_name]
    level: int = form.values[level_name]
    if species and form.whole_page and level_name not in form.data:
        return usual_level(species, form.catalog) or _LEVEL_IF_NEVER_WILD
    is_new = species_name in form.changed and level_name not in form.changed
    return (usual_level(species, form.catalog) or level) if species and is_new else level
