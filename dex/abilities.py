"""Facts about abilities that both the Pokédex's match-ups and the formulas need. No Django."""

# The type that an ability's holder takes nothing from, by the ability's effect.
TYPE_BLOCKERS = {
    "levitate": "ground",
    "volt-absorb": "electric",
    "water-absorb": "water",
    "flash-fire": "fire",
}
