"""Why a save state cannot be read, and what to do."""

from dex.translation import gettext_noop

DAMAGED = gettext_noop(
    "This save state is damaged or cut short. Save the state again, and choose it once the "
    "emulator has written it."
)
OTHER_GAME = gettext_noop(
    "This seems to be a save state of another game. Choose one of Ruby, Sapphire, Emerald, "
    "FireRed or LeafGreen."
)
OTHER_LANGUAGE = gettext_noop(
    "This seems to be a save state of a game in another language than English. Save in the "
    "game’s own menu, and choose the .sav or .srm file, which is read in every language."
)
MOVED_MEMORY = gettext_noop(
    "This seems to be a save state of a hack that has moved things in the game’s memory. Save "
    "in the game’s own menu and choose the .sav or .srm file, and follow the fight by hand."
)
NOT_BEGUN = gettext_noop(
    "This save state seems to be from before the game had begun. Start or continue the game, "
    "and save the state again."
)
BUSY = gettext_noop(
    "This save state seems to have caught the game at work on a Pokémon. Wait a moment, and save "
    "the state again."
)
MID_TURN = gettext_noop(
    "This save state seems to be from the middle of a turn. Save the state again when the game "
    "asks for your next move, or for who replaces a fainted Pokémon."
)
OTHER_BATTLE = gettext_noop(
    "This save state seems to be of a link battle, a lesson, the Safari Zone or a battle "
    "facility, which the planner does not play. Save the state again once it is over."
)
