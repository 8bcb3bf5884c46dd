"""What a hit costs or gives its user."""

from dex.mechanics.attacks import traits_of


def recoil(effect: str, user_ability: str, hp_taken: int) -> int:
    """Rock Head prevents all recoil but Struggle's."""
    divisor = traits_of(effect).recoil_divisor
    if not divisor or not hp_taken or (user_ability == "rock-head" and effect != "struggle"):
        return 0
    return hp_taken // divisor or 1


def drain(effect: str, hp_taken: int) -> int:
    return (hp_taken // 2 or 1) if hp_taken and traits_of(effect).drains else 0


def oozes(effect: str, target_ability: str) -> bool:
    """Whether the drain hurts instead. Dream Eater escapes Liquid Ooze in this generation."""
    return target_ability == "liquid-ooze" and effect == "drain"


def cartridge_crash(damage: int, user_max_hp: int, target_max_hp: int) -> int:
    """A missed Jump Kick that would have dealt `damage`."""
    return min(damage // 2 or 1, target_max_hp // 2) if damage else 0


def limbo_crash(damage: int, user_max_hp: int, target_max_hp: int) -> int:
    return user_max_hp // 8 or 1
