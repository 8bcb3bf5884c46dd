"""What the fixtures hold beyond the source tables: effect keys, colours and old spellings."""

# In the order of the games' own charts.
TYPE_COLOURS = {
    "normal": "#a8a878",
    "fire": "#f08030",
    "water": "#6890f0",
    "electric": "#f8d030",
    "grass": "#78c850",
    "ice": "#98d8d8",
    "fighting": "#c03028",
    "poison": "#a040a0",
    "ground": "#e0c068",
    "flying": "#a890f0",
    "psychic": "#f85888",
    "bug": "#a8b820",
    "rock": "#b8a038",
    "ghost": "#705898",
    "dragon": "#7038f8",
    "dark": "#705848",
    "steel": "#b8b8d0",
}
SPECIAL_TYPES = {"fire", "water", "electric", "grass", "ice", "psychic", "dragon", "dark"}

# Spellings of other generations. Those that differ only in spacing are found without help.
OTHER_SPELLINGS = {
    "feint-attack": "faint-attack",
    "high-jump-kick": "hi-jump-kick",
    "vise-grip": "vice-grip",
    "smelling-salts": "smelling-salt",
    "paralyze-heal": "parlyz-heal",
    "stick": "leek",
    "x-defend": "x-defense",
    "x-special": "x-sp-atk",
    "deoxys": "deoxys-normal",
    "deoxys-attack": "deoxys-a",
    "deoxys-defense": "deoxys-d",
    "deoxys-speed": "deoxys-s",
    "nidoran-f": "nidoran-female",
    "nidoran-m": "nidoran-male",
}

HOLDERS = {
    "forecast": "castform|castform-sunny|castform-rainy|castform-snowy",
    "soul-dew": "latias|latios",
    "thick-club": "cubone|marowak",
    "light-ball": "pikachu",
    "deep-sea-tooth": "clamperl",
    "deep-sea-scale": "clamperl",
    "metal-powder": "ditto",
    "lucky-punch": "chansey",
    "stick": "farfetchd",
}

_ITEMS_BY_BAG_EFFECT = {
    "ball-standard": "poke-ball great-ball ultra-ball luxury-ball premier-ball",
    "ball-master": "master-ball",
    "ball-safari": "safari-ball",
    "ball-net": "net-ball",
    "ball-dive": "dive-ball",
    "ball-nest": "nest-ball",
    "ball-repeat": "repeat-ball",
    "ball-timer": "timer-ball",
    "heal-hp": "potion super-potion hyper-potion fresh-water soda-pop lemonade moomoo-milk "
    "energy-powder energy-root berry-juice oran-berry sitrus-berry",
    "heal-all-hp": "max-potion",
    "full-restore": "full-restore",
    "cure-psn": "antidote pecha-berry",
    "cure-brn": "burn-heal rawst-berry",
    "cure-frz": "ice-heal aspear-berry",
    "cure-slp": "awakening blue-flute chesto-berry",
    "cure-par": "paralyze-heal cheri-berry",
    "cure-confusion": "yellow-flute persim-berry",
    "cure-attract": "red-flute",
    "cure-status": "full-heal heal-powder lava-cookie lum-berry",
    "revive": "revive max-revive revival-herb",
    "restore-pp": "ether max-ether leppa-berry",
    "restore-all-pp": "elixir max-elixir",
    "x-atk": "x-attack",
    "x-def": "x-defend",
    "x-spe": "x-speed",
    "x-acc": "x-accuracy",
    "x-spa": "x-special",
    "dire-hit": "dire-hit",
    "guard-spec": "guard-spec",
    "escape": "poke-doll fluffy-tail",
}
BAG_EFFECTS = {
    item: effect for effect, items in _ITEMS_BY_BAG_EFFECT.items() for item in items.split()
}

# A ball's is its multiplier in tenths, and a revival's the percentage of HP.
AMOUNTS = {
    "poke-ball": "10",
    "luxury-ball": "10",
    "premier-ball": "10",
    "great-ball": "15",
    "safari-ball": "15",
    "ultra-ball": "20",
    "energy-powder": "50",
    "energy-root": "200",
    "revive": "50",
    "max-revive": "100",
    "revival-herb": "100",
}

FAN_GAME_ITEMS = [
    {
        "slug": "dusk-ball",
        "name": "Dusk Ball",
        "pocket": "poke-balls",
        "price": "1500",
        "bag_effect": "ball-dusk",
        "fan_game": "limbo",
    },
]

GAMES = {
    "ruby-sapphire": "Ruby and Sapphire",
    "emerald": "Emerald",
    "firered-leafgreen": "FireRed and LeafGreen",
}
VERSIONS = {
    "ruby": ("Ruby", "ruby-sapphire"),
    "sapphire": ("Sapphire", "ruby-sapphire"),
    "firered": ("FireRed", "firered-leafgreen"),
    "leafgreen": ("LeafGreen", "firered-leafgreen"),
}

# Places with no wild Pokémon, by region.
MORE_LOCATIONS = {
    "hoenn": {
        "oldale-town": "Oldale Town",
        "mauville-city": "Mauville City",
        "verdanturf-town": "Verdanturf Town",
        "fallarbor-town": "Fallarbor Town",
        "mt-chimney": "Mt. Chimney",
        "scorched-slab": "Scorched Slab",
        "ss-tidal": "S.S. Tidal",
        "trainer-hill": "Trainer Hill",
        "sealed-chamber": "Sealed Chamber",
        "secret-base": "Secret Base",
        "battle-tower": "Battle Tower",
    },
    "kanto": {
        "pewter-city": "Pewter City",
        "lavender-town": "Lavender Town",
        "rocket-hideout": "Rocket Hideout",
        "indigo-plateau": "Indigo Plateau",
        "two-island": "Two Island",
        "three-island": "Three Island",
        "three-isle-path": "Three Isle Path",
        "six-island": "Six Island",
        "seven-island": "Seven Island",
        "rocket-warehouse": "Rocket Warehouse",
        "silph-co": "Silph Co.",
        "dotted-hole": "Dotted Hole",
        "tanoby-key": "Tanoby Key",
    },
}

# Steven at the Space Center, whom the game keeps apart from its trainers. The facts are from the
# pret project's decompilation of Emerald. The game means to give his Pokémon other natures, but
# makes their personalities 0, 1 and 2, from which these natures, abilities and genders follow.
ALLY = "emerald-steven-space-center"
ALLYS_NAMESAKE = "emerald-steven"
ALLYS_FOES = ("emerald-maxie-mossdeep", "emerald-tabitha-mossdeep")
ALLYS_TEAM = [
    {
        "species": "metang",
        "level": "42",
        "nature": "hardy",
        "ability": "clear-body",
        "moves": "light-screen|psychic|reflect|metal-claw",
        "gender": "",
        "evs": "0/252/252/6/0/0",
    },
    {
        "species": "skarmory",
        "level": "43",
        "nature": "lonely",
        "ability": "sturdy",
        "moves": "toxic|aerial-ace|protect|steel-wing",
        "gender": "female",
        "evs": "252/0/0/6/252/0",
    },
    {
        "species": "aggron",
        "level": "44",
        "nature": "brave",
        "ability": "sturdy",
        "moves": "thunder|protect|solar-beam|dragon-claw",
        "gender": "female",
        "evs": "0/252/0/252/6/0",
    },
]

SETTINGS = {
    "site": "main",
    "split_by_move": "0",
    "critical_multiplier": "2",
    "critical_odds": "16/8/4/3/2",
    "badge_boosts": "1",
    "explosion_halves_defense": "1",
}
