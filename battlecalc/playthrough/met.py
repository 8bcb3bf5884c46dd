"""What a player has met, which therefore cannot spoil a randomised game."""

from battlecalc.playthrough.model import Playthrough
from battlecalc.playthrough.owned import owned_pokemon
from battlecalc.playthrough.progress import StoryProgress
from dex.records import Species, Trainer


def met_in(playthrough: Playthrough, progress: StoryProgress) -> list[Species | Trainer]:
    """Their own Pokémon but eggs, those that they missed, and the beaten trainers' teams."""
    catalog = progress.catalog
    beaten = [each for each in progress.story if progress.is_beaten(each)]
    owned = owned_pokemon(playthrough, catalog)
    slugs = [
        *(each.pokemon.species.slug for each in owned if each.pokemon and not each.catch.egg),
        *playthrough.missed.values(),
        *(member.species for trainer in beaten for member in trainer.members),
    ]
    return [*beaten, *(catalog.species[s] for s in dict.fromkeys(slugs) if s in catalog.species)]
