"""Moves that the trainers treat apart from others of the same effect, for no reason in the data."""

# One-hit knock-outs that Emerald checks like plain attacks.
TYPE_CHECKED = frozenset({"fissure", "horn-drill"})

# The healing that it takes note of in the player's Pokémon.
RECOVERY = frozenset({"recover", "slack-off"})

WORTH_MIRRORING = frozenset(
    {"sleep-powder", "lovely-kiss", "spore", "hypnosis", "sing", "grass-whistle"}
    | {"toxic", "poison-powder", "thunder-wave", "glare", "confuse-ray", "sweet-kiss"}
    | {"attract", "swagger", "flatter", "torment", "trick", "skill-swap", "thief", "covet"}
    | {"sand-attack", "smokescreen", "screech", "cotton-spore", "scary-face", "fake-tears"}
    | {"metal-sound", "guillotine", "horn-drill", "fissure", "sheer-cold"}
    | {"shadow-punch", "shadow-ball", "cross-chop", "aeroblast", "dynamic-punch", "hyper-beam"}
    | {"extreme-speed", "superpower"}
)

# What a partner would gain most from Compound Eyes for.
INACCURATE = frozenset(
    {"fire-blast", "thunder", "cross-chop", "hydro-pump", "dynamic-punch", "blizzard", "megahorn"}
)
