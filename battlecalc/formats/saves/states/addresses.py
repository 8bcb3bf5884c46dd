"""Where each English game keeps things in its memory. The two versions of a pair agree."""

from typing import Any, NamedTuple


class Pointer(NamedTuple):
    """The address that is stored at `at`, plus `offset`."""

    at: "int | Pointer"
    offset: int = 0


Address = int | Pointer


class SideOffsets(NamedTuple):
    reflect: int
    light_screen: int
    mist: int
    safeguard: int
    spikes: int
    follow_me: int = 8  # Its turns, and then its position.


class Addresses(NamedTuple):
    """A plural is an array with an entry for each position, unless it says otherwise."""

    cartridge: str
    # The save's player, world and PC blocks, and the three pointers to them where they can move.
    blocks: tuple[int, int, int]
    block_pointers: int | None
    save_counter: int
    party: int
    foe_party: int
    frame_is_late: int  # Its lowest bit is clear once the game has done a frame's work.
    in_battle: int
    kind: int
    unplayed_kinds: int  # A mask.
    terrain: int
    trainer: int  # A second one's number follows.
    turns_played: int
    party_order: int
    busy: int
    commands: int
    battler_count: int
    party_slots: int
    actions_in_order: int
    turn_order: int
    action_number: int
    battlers: int
    bide_damage: int
    absent: int
    chosen_actions: int
    last_named_moves: int
    last_moves: int
    landed_moves: int
    landed_types: int
    resulting_moves: int
    locked_moves: int
    landed_by: int
    bide_damage_by: int
    sides: int
    more_conditions: int
    counters: int
    turn_flags: int
    weather: int
    delayed: int  # Future Sight, Wish, the weather's turns and knocked-off items.
    faced_by: int  # One for each foe.
    binding_moves: Address
    aims: Address
    binding_by: Address
    incoming: Address
    flee_attempts: Address
    chosen_slots: Address
    mirrored_moves: Address
    used_items: Address
    chosen_items: Address  # One for each foe.
    choice_locks: Address
    late_phase: Address  # Future Sight's or Perish Song's, and then how many have been through it.
    flash_fire: Address
    ai_memory: Address
    trainers_items: int  # In the AI's memory. How many it began with follows.
    side_offsets: SideOffsets = SideOffsets(0, 2, 4, 6, 10)
    aimed_moves: Address | None = None  # Ruby's table overlaps itself.
    lessons: Address | None = None  # What the professor has said in FireRed's first battle.


def _on_the_heap(battle: int, resources: int) -> dict[str, Any]:
    """The later games allocate these for each battle."""
    offsets = {
        "binding_moves": 0x04,
        "aims": 0x0C,
        "binding_by": 0x14,
        "incoming": 0x5C,
        "flee_attempts": 0x6C,
        "chosen_slots": 0x80,
        "mirrored_moves": 0x98,
        "used_items": 0xB8,
        "chosen_items": 0xC0,
        "choice_locks": 0xC8,
        "aimed_moves": 0xE0,
    }
    return {name: Pointer(battle, offset) for name, offset in offsets.items()} | {
        "flash_fire": Pointer(Pointer(resources, 0x04)),
        "ai_memory": Pointer(Pointer(resources, 0x18)),
    }


# Link battles, the Safari Zone, the Battle Tower, the catching lesson and e-Reader trainers.
_UNPLAYED = 0x0B82

EMERALD = Addresses(
    cartridge="emerald",
    blocks=(0x02024A54, 0x02025A00, 0x02029808),
    block_pointers=0x03005D8C,
    save_counter=0x03006200,
    party=0x020244EC,
    foe_party=0x02024744,
    frame_is_late=0x030022DC,
    in_battle=0x030026F9,
    kind=0x02022FEC,
    unplayed_kinds=_UNPLAYED | 0x0FBF0000,  # The Frontier, Trainer Hill, bases and recordings.
    terrain=0x02022FF0,
    trainer=0x02038BCA,
    turns_played=0x03005D23,
    party_order=0x0203CF00,
    busy=0x02024068,
    commands=0x02023064,
    battler_count=0x0202406C,
    party_slots=0x0202406E,
    actions_in_order=0x0202407A,
    turn_order=0x0202407E,
    action_number=0x02024082,
    battlers=0x02024084,
    bide_damage=0x020241F8,
    absent=0x02024210,
    chosen_actions=0x0202421C,
    last_named_moves=0x02024240,
    last_moves=0x02024248,
    landed_moves=0x02024250,
    landed_types=0x02024258,
    resulting_moves=0x02024260,
    locked_moves=0x02024268,
    landed_by=0x02024270,
    bide_damage_by=0x02024288,
    sides=0x02024294,
    more_conditions=0x020242AC,
    counters=0x020242BC,
    turn_flags=0x0202433C,
    weather=0x020243CC,
    delayed=0x020243D0,
    faced_by=0x020243FE,
    late_phase=Pointer(0x0202449C, 0x1A0),
    trainers_items=0x48,
    **_on_the_heap(0x0202449C, 0x020244A8),
)
FIRERED = Addresses(
    cartridge="firered-leafgreen",
    blocks=(0x02024588, 0x0202552C, 0x02029314),
    block_pointers=0x03005008,
    save_counter=0x03005390,
    party=0x02024284,
    foe_party=0x0202402C,
    frame_is_late=0x0300310C,
    in_battle=0x03003529,
    kind=0x02022B4C,
    unplayed_kinds=_UNPLAYED | 0x00090000,  # The Teachy TV and the Trainer Tower.
    terrain=0x02022B50,
    trainer=0x020386AE,
    turns_played=0x03004FA3,
    party_order=0x0203B0DC,
    busy=0x02023BC8,
    commands=0x02022BC4,
    battler_count=0x02023BCC,
    party_slots=0x02023BCE,
    actions_in_order=0x02023BDA,
    turn_order=0x02023BDE,
    action_number=0x02023BE2,
    battlers=0x02023BE4,
    bide_damage=0x02023D58,
    absent=0x02023D70,
    chosen_actions=0x02023D7C,
    last_named_moves=0x02023D90,
    last_moves=0x02023D98,
    landed_moves=0x02023DA0,
    landed_types=0x02023DA8,
    resulting_moves=0x02023DB0,
    locked_moves=0x02023DB8,
    landed_by=0x02023DC0,
    bide_damage_by=0x02023DD8,
    sides=0x02023DE4,
    more_conditions=0x02023DFC,
    counters=0x02023E0C,
    turn_flags=0x02023E8C,
    weather=0x02023F1C,
    delayed=0x02023F20,
    faced_by=0x02023F4E,
    late_phase=Pointer(0x02023FE8, 0x180),
    trainers_items=0x24,
    lessons=Pointer(0x02023FE8, 0x96),
    **_on_the_heap(0x02023FE8, 0x02023FF4),
)
RUBY = Addresses(
    cartridge="ruby-sapphire",
    blocks=(0x02024EA4, 0x02025734, 0x020300A0),
    block_pointers=None,
    save_counter=0x03005EAC,
    party=0x03004360,
    foe_party=0x030045C0,
    frame_is_late=0x0300178C,
    in_battle=0x03001BAD,
    kind=0x020239F8,
    unplayed_kinds=_UNPLAYED,
    terrain=0x0300428C,
    trainer=0x0202FF5E,
    turns_played=0x030042F3,
    party_order=0x02038470,
    busy=0x02024A64,
    commands=0x02023A60,
    battler_count=0x02024A68,
    party_slots=0x02024A6A,
    actions_in_order=0x02024A76,
    turn_order=0x02024A7A,
    action_number=0x02024A7E,
    battlers=0x02024A80,
    bide_damage=0x02024BF4,
    absent=0x02024C0C,
    chosen_actions=0x02024C18,
    last_named_moves=0x02024C2C,
    last_moves=0x02024C34,
    landed_moves=0x02024C3C,
    landed_types=0x02024C44,
    resulting_moves=0x02024C4C,
    locked_moves=0x02024C54,
    landed_by=0x02024C5C,
    bide_damage_by=0x02024C74,
    sides=0x02024C80,
    more_conditions=0x02024C98,
    counters=0x02024CA8,
    turn_flags=0x02024D28,
    weather=0x02024DB8,
    delayed=0x02024DBC,
    faced_by=0x02024DEA,
    binding_moves=0x02016004,
    aims=0x02016010,
    binding_by=0x02016020,
    incoming=0x02016068,
    flee_attempts=0x02016078,
    chosen_slots=0x0201608C,
    mirrored_moves=0x020160AC,
    used_items=0x020160CC,
    chosen_items=0x020160D4,
    choice_locks=0x020160E8,
    late_phase=0x02016110,
    flash_fire=0x02017100,
    ai_memory=0x02016A00,
    trainers_items=0x24,
    side_offsets=SideOffsets(0, 1, 2, 7, 6),
)

# By the first three letters of a game's code: its version, and its addresses.
GAMES = {
    b"BPE": ("emerald", EMERALD),
    b"BPR": ("firered", FIRERED),
    b"BPG": ("leafgreen", FIRERED),
    b"AXV": ("ruby", RUBY),
    b"AXP": ("sapphire", RUBY),
}
