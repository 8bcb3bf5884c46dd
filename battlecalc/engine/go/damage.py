"""The damage of one hit."""

from battlecalc.engine.go.stats import GoPokemon
from dex.go.chart import float32
from dex.go.records import MAX_BUFF_STAGE, GoMove, GoSpecies

BONUS = float32(1.3)
SAME_TYPE = float32(1.2)
SHADOW_ATTACK = 1.2
SHADOW_DEFENCE = 0.83333331
SHIELDED_DAMAGE = 1

STAGE_MULTIPLIERS = {
    stage: (4 + stage) / 4 if stage > 0 else 4 / (4 - stage)
    for stage in range(-MAX_BUFF_STAGE, MAX_BUFF_STAGE + 1)
}


def battle_attack(species: GoSpecies, attack: float, stage: int = 0) -> float:
    return attack * (STAGE_MULTIPLIERS[stage] * (SHADOW_ATTACK if species.shadow else 1.0))


def battle_defence(species: GoSpecies, defence: float, stage: int = 0) -> float:
    return defence * (STAGE_MULTIPLIERS[stage] * (SHADOW_DEFENCE if species.shadow else 1.0))


def same_type_bonus(move: GoMove, user: GoSpecies) -> float:
    return SAME_TYPE if move.type in user.types else 1.0


class DamageModel:
    """One Pokémon's attack against another's defence, at some moment."""

    __slots__ = ("ratio", "target", "user")

    def __init__(self, user: GoSpecies, attack: float, target: GoSpecies, defence: float) -> None:
        self.user = user
        self.target = target
        self.ratio = attack / defence

    def damage(self, move: GoMove) -> int:
        stab = same_type_bonus(move, self.user)
        effectiveness = self.target.effectiveness[move.type]
        return int(move.power * stab * self.ratio * effectiveness * 0.5 * BONUS) + 1


def aim(
    user: GoPokemon, target: GoPokemon, attack_stage: int = 0, defence_stage: int = 0
) -> DamageModel:
    return DamageModel(
        user.species,
        battle_attack(user.species, user.attack, attack_stage),
        target.species,
        battle_defence(target.species, target.defence, defence_stage),
    )
