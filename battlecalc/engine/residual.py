"""HP gained and lost outside attacks: on entry, and at the end of a turn."""

from collections.abc import Callable
from enum import StrEnum, auto

from battlecalc.engine.conditions import Status, Weather
from battlecalc.engine.pokemon import Fighter
from dex.records import Item

MAX_TOXIC_COUNT = 15
_SPIKES_DIVISORS = {1: 8, 2: 6, 3: 4}
_SAND_PROOF = frozenset({"rock", "ground", "steel"})


class Phase(StrEnum):
    """The parts of the end of a turn that need nothing but a `Fighter` and the weather."""

    WEATHER = auto()
    RAIN_DISH = auto()
    LEFTOVERS = auto()
    BERRY = auto()
    LEECH_SEED = auto()
    STATUS = auto()
    CURSE = auto()


CARTRIDGE_PHASES = tuple(Phase)
# Limbo's berries have no phase: they act as soon as their holder is hurt.
LIMBO_PHASES = (
    Phase.WEATHER,
    Phase.RAIN_DISH,
    Phase.LEFTOVERS,
    Phase.STATUS,
    Phase.CURSE,
    Phase.LEECH_SEED,
)

WeatherDamage = Callable[[Fighter, Weather | None, Weather | None], int]


def share(max_hp: int, divisor: int) -> int:
    return max_hp // divisor or 1


def spikes_damage(fighter: Fighter) -> int:
    if not fighter.spikes or "flying" in fighter.types or fighter.ability_effect == "levitate":
        return 0
    return share(fighter.stats.hp, _SPIKES_DIVISORS[fighter.spikes])


def cartridge_weather_damage(
    fighter: Fighter, weather: Weather | None, active: Weather | None
) -> int:
    """`active` is `weather` after Air Lock."""
    return _weather_damage(fighter, active, ("sand-veil",))


def limbo_weather_damage(fighter: Fighter, weather: Weather | None, active: Weather | None) -> int:
    """In Limbo, Air Lock does not stop it."""
    return _weather_damage(fighter, weather, ("sand-veil", "sand-stream"))


def _weather_damage(fighter: Fighter, weather: Weather | None, sand_proof: tuple[str, ...]) -> int:
    if weather is Weather.SAND:
        hurt = _SAND_PROOF.isdisjoint(fighter.types) and fighter.ability_effect not in sand_proof
    else:
        hurt = weather is Weather.HAIL and "ice" not in fighter.types
    return share(fighter.stats.hp, 16) if hurt else 0


def status_damage(status: Status | None, max_hp: int, toxic_count: int) -> int:
    if status is Status.TOXIC:
        return share(max_hp, 16) * toxic_count
    return share(max_hp, 8) if status in (Status.POISON, Status.BURN) else 0


def limbo_status_damage(status: Status | None, max_hp: int, toxic_count: int) -> int:
    """Toxic is n sixteenths, floored once."""
    if status is Status.TOXIC:
        return max_hp * toxic_count // 16 or 1
    return status_damage(status, max_hp, toxic_count)


def berry_healing(effect: str, item: Item, max_hp: int) -> int:
    """What a held berry or Berry Juice restores, once, at half HP or less."""
    if effect == "restore-hp":
        return item.amount
    return share(max_hp, item.amount or 1) if effect.startswith("confuse-") else 0
