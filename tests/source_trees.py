"""Two tiny source trees of our own making, in the older layout and the newer one."""

import io
import zipfile

from dex.imports.source_tree import Tree, read_source_tree


def numbered(prefix, *names):
    return "".join(f"#define {prefix}_{name} {number}\n" for number, name in enumerate(names))


OLDER = {
    "include/constants/species.h": numbered("SPECIES", "NONE", "MUDKIP", "GEODUDE", "PEBBLIT"),
    "include/constants/moves.h": numbered("MOVE", "NONE", "TACKLE", "GROWL", "DIG", "STARFALL"),
    "include/constants/opponents.h": numbered("TRAINER", "NONE", "ROXANNE_1", "ZED"),
    "include/constants/region_map_sections.h": numbered("MAPSEC", "RUSTBORO_CITY", "STAR_CAVE"),
    "include/constants/pokemon.h": numbered("TYPE", "NORMAL", "ROCK", "MYSTERY", "WATER", "FAIRY")
    + "#define WEAK 5\n#define STRONG (WEAK * 4)\n",
    "include/config.h": "#define HARD_MODE 1\n",
    "src/battle_main.c": """
const u8 gTypeEffectiveness[] = {
    TYPE_WATER, TYPE_ROCK, STRONG,
    TYPE_ROCK, TYPE_FAIRY, WEAK,
    TYPE_ENDTABLE, TYPE_ENDTABLE, 0
};
const u8 gTypeNames[][7] = {_("NORMAL"), _("ROCK"), _("???"), _("WATER"), _("FAIRY")};
void MakeParty(void) { personality += nameHash << 8; }
""",
    "src/data/battle_moves.h": """
const struct BattleMove gBattleMoves[] = {
    [MOVE_NONE] = {0},
    [MOVE_TACKLE] = {.effect = EFFECT_HIT, .power = 50, .type = TYPE_NORMAL, .accuracy = 95,
        .pp = 35, .flags = FLAG_MAKES_CONTACT | FLAG_PROTECT_AFFECTED}, // was 35
    [MOVE_DIG] = {.effect = EFFECT_SEMI_INVULNERABLE, .power = 80, .type = TYPE_GROUND,
        .accuracy = 100, .pp = 10},
    [MOVE_STARFALL] = {
        .effect = EFFECT_COMET,
#if HARD_MODE && !defined(EASY_MODE)
        .power = 120,
#else
        .power = 60,
#endif
        .type = TYPE_FAIRY, .accuracy = 90, .pp = 5, .target = MOVE_TARGET_BOTH, .priority = -1,
    },
};
""",
    "src/data/text/move_names.h": """
const u8 gMoveNames[][13] = {[MOVE_TACKLE] = _("TACKLE"), [MOVE_STARFALL] = _("STAR FALL")};
""",
    "src/data/text/abilities.h": """
const u8 gAbilityNames[][13] = {[ABILITY_TORRENT] = _("TORRENT"), [ABILITY_GLOW] = _("GLOW")};
""",
    "src/data/text/species_names.h": """
const u8 gSpeciesNames[][11] = {_("??????"), _("MUDKIP"), _("GEODUDE"), _("PEBBLIT")};
""",
    "src/data/text/trainer_class_names.h": """
const u8 gTrainerClassNames[][13] = {[TRAINER_CLASS_LEADER] = _("LEADER")};
""",
    "src/data/items.h": """
const struct Item gItems[] = {
    [ITEM_NONE] = {.name = _("????????"), .pocket = POCKET_ITEMS},
    [ITEM_PIXIE_DUST] = {.name = _("PIXIE DUST"), .price = 100, .pocket = POCKET_ITEMS,
        .holdEffect = HOLD_EFFECT_FAIRY_POWER, .holdEffectParam = 20},
    [ITEM_TM01_DIG] = {.name = _("TM01"), .price = 3000, .pocket = POCKET_TM_HM},
};
""",
    "src/data/party_menu.h": "static const u16 sTMHMMoves[] = {MOVE_DIG};\n",
    "src/data/pokemon/base_stats.h": """
#define REST .baseDefense = 50, .baseSpeed = 40, .baseSpAttack = 50, .baseSpDefense = 50, \\
    .catchRate = 45, .expYield = 65, .eggCycles = 20, .genderRatio = PERCENT_FEMALE(12.5)
const struct BaseStats gBaseStats[] = {
    [SPECIES_NONE] = {0},
    [SPECIES_MUDKIP] = {.baseHP = 50, .baseAttack = 75, .type1 = TYPE_WATER, .type2 = TYPE_WATER,
        .abilities = {ABILITY_TORRENT, ABILITY_NONE}, REST},
    [SPECIES_PEBBLIT] = {.baseHP = 30, .baseAttack = 90, .type1 = TYPE_ROCK, .type2 = TYPE_FAIRY,
        .abilities = {ABILITY_GLOW, ABILITY_STURDY}, .item2 = ITEM_PIXIE_DUST, REST},
};
""",
    "src/data/pokemon/evolution.h": """
const struct Evolution gEvolutionTable[NUM_SPECIES][5] = {
    [SPECIES_PEBBLIT] = {{EVO_LEVEL, 20, SPECIES_GEODUDE}, {EVO_MOONLIT, 0, SPECIES_ONIX}},
};
""",
    "src/data/pokemon/level_up_learnsets.h": """
static const u16 sMudkip[] = {LEVEL_UP_MOVE(1, MOVE_TACKLE), LEVEL_UP_MOVE(3, MOVE_GROWL), 0xFFFF};
static const u16 sPebblit[] = {LEVEL_UP_MOVE(1, MOVE_TACKLE), LEVEL_UP_MOVE(9, MOVE_STARFALL),
    LEVEL_UP_END};
""",
    "src/data/pokemon/level_up_learnset_pointers.h": """
const u16 *const gLevelUpLearnsets[] = {[SPECIES_MUDKIP] = sMudkip, [SPECIES_PEBBLIT] = sPebblit};
""",
    "src/data/pokemon/tmhm_learnsets.h": """
#define TMHM_LEARNSET(moves) {(u32)(moves), ((u64)(moves) >> 32)}
const u32 gTMHMLearnsets[][2] = {[SPECIES_PEBBLIT] = TMHM_LEARNSET(TMHM(TM01_DIG))};
""",
    "src/data/pokemon/egg_moves.h": "u16 gEggMoves[] = {egg_moves(PEBBLIT, MOVE_GROWL), 0xFFFF};",
    "src/data/trainers.h": """
const struct Trainer gTrainers[] = {
    [TRAINER_NONE] = {.trainerName = _(""), .party = {.NoItemDefaultMoves = NULL}},
    [TRAINER_ROXANNE_1] = {.trainerClass = TRAINER_CLASS_LEADER, .trainerName = _("ROXANNE"),
        .encounterMusic_gender = F_TRAINER_FEMALE | 1, .items = {ITEM_POTION, ITEM_NONE},
        .aiFlags = AI_SCRIPT_CHECK_BAD_MOVE | AI_SCRIPT_RISKY, .party = {.Any = sParty_Roxanne}},
    [TRAINER_ZED] = {.trainerName = _("ZED"), .party = {.Any = sParty_Zed}},
};
""",
    "src/data/trainer_parties.h": """
static const struct Mon sParty_Roxanne[] = {
    {.iv = 100, .lvl = 12, .species = SPECIES_GEODUDE, .moves = {MOVE_TACKLE, MOVE_NONE}},
    {.iv = 255, .lvl = 14, .species = SPECIES_PEBBLIT},
};
static const struct Mon sParty_Zed[] = {{.lvl = 5, .species = SPECIES_MUDKIP, .dynamax = TRUE}};
""",
    "src/data/wild_encounters.json": """{"wild_encounter_groups": [{"for_maps": true,
"fields": [{"type": "land_mons", "encounter_rates": [60, 30, 10]}],
"encounters": [{"map": "MAP_STAR_CAVE_B1F", "land_mons": {"mons": [
    {"min_level": 3, "max_level": 4, "species": "SPECIES_PEBBLIT"},
    {"min_level": 5, "max_level": 5, "species": "SPECIES_GEODUDE"},
    {"min_level": 6, "max_level": 7, "species": "SPECIES_PEBBLIT"}]}}]}]}""",
    "data/maps/StarCave_B1F/map.json": """{"id": "MAP_STAR_CAVE_B1F", "name": "StarCave_B1F",
"region_map_section": "MAPSEC_STAR_CAVE", "weather": "WEATHER_SANDSTORM"}""",
    "data/maps/StarCave_B1F/scripts.inc": "\ttrainerbattle_single TRAINER_ZED, Intro, Defeat\n",
}

NEWER = {name: text for name, text in OLDER.items() if "base_stats" not in name} | {
    "include/constants/species.h": "enum {SPECIES_NONE, SPECIES_MUDKIP = 7, SPECIES_PEBBLIT};",
    "include/constants/tms_hms.h": "#define FOREACH_TM(F) F(DIG)\n#define FOREACH_HM(F)\n",
    "include/data.h": "#define SPECIAL {1, 2, 3, 4, 5, 6}\n#define BEST SPECIAL\n",
    "include/quest_log.h": "",
    "src/data/text/species_names.h": 'u8 gSpeciesNames[][11] = {[SPECIES_MUDKIP] = _("Kip")};',
    "src/data/items.json": """{"items": [{"english": "TM01", "itemId": "ITEM_TM01", "price": 9,
"pocket": "POCKET_TM_CASE", "holdEffect": "HOLD_EFFECT_NONE"}]}""",
    "src/data/pokemon/species_info.h": OLDER["src/data/pokemon/base_stats.h"]
    .replace("gBaseStats", "gSpeciesInfo")
    .replace(".type1 = TYPE_ROCK, .type2 = TYPE_FAIRY", ".types = {TYPE_ROCK, TYPE_FAIRY}")
    .replace(".item2 = ITEM_PIXIE_DUST", ".itemCommon = ITEM_POTION"),
    "src/data/pokemon/tmhm_learnsets.h": """
const union { struct Set learnset; } gTMHMLearnsets[] = {
    [SPECIES_PEBBLIT] = {.learnset = {.DIG = TRUE}}};
""",
    "src/data/trainer_parties.h": """
static const struct TrainerMon sParty_Roxanne[] = {{.lvl = 14, .species = SPECIES_PEBBLIT,
    .ivs = BEST, .evs = {4, 0, 0, 252, 252, 0}, .nature = NATURE_TIMID, .ability = ABILITY_SLOT_2}};
""",
}

# Dark is physical and Ghost special, with the types' numbers as they were.
SWAPPED = OLDER | {
    "include/constants/pokemon.h": OLDER["include/constants/pokemon.h"]
    + "#define TYPE_MYSTERY 9\n#define TYPE_WATER 11\n#define TYPE_FAIRY 18\n"
    + "#define TYPE_GHOST 7\n#define TYPE_DARK 17\n",
    "include/battle.h": "#define IS_TYPE_PHYSICAL(t)"
    "((t < TYPE_MYSTERY && t != TYPE_GHOST) || t == TYPE_DARK) // a swap\n",
    "src/battle_main.c": "",
}


def written(files, folder):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def zipped(files, root="my-hack-main/"):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(root + name, text)
    return content.getvalue()


def pack_of_tree(files, name="My Hack"):
    return read_source_tree(Tree.zipped(io.BytesIO(zipped(files))), name)


def with_change(files, name, old, new):
    assert old in files[name]
    return files | {name: files[name].replace(old, new)}
