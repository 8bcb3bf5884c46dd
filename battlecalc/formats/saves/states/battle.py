"""Reads the battle in a state, as it stands while one of the player's menus is open."""

from dataclasses import dataclass

from battlecalc.engine.battle.players import Choice, TargetLetter
from battlecalc.engine.battle.setup import MAX_SHARED_TEAM
from battlecalc.engine.battle.stages import MAX_STAGE
from battlecalc.engine.battle.state import ALLYS_POSITION, Moment, partner_position
from battlecalc.engine.conditions import Stages
from battlecalc.fight.mid_battle import (
    MAX_AI_ITEMS,
    Battler,
    MidBattle,
    MidBattleSide,
    line_ups_of,
)
from battlecalc.formats.saves.messages import BadSave
from battlecalc.formats.saves.pokemon import SavedPokemon
from battlecalc.formats.saves.states import refusals, teams
from battlecalc.formats.saves.states.battlers import BattlerReader, turns
from battlecalc.formats.saves.states.memory import Memory
from battlecalc.formats.saves.states.menu import Menu, RawBattler
from battlecalc.formats.saves.states.teams import SavedTeam, fighters
from dex.games.numbering import Numbering
from dex.mechanics.conditions import Terrain, Weather
from dex.mechanics.end_of_turn import SPIKES_DIVISORS
from dex.records import Trainer

# The bits of a battle's kind. The last two are Emerald's alone.
_TRAINER, _FIRST_BATTLE, _ROAMER, _TWO_TRAINERS, _ALLY = 0x8, 0x10, 0x400, 0x8000, 0x400000
_GHOST, _IDENTIFIED = 0x8000, 0x2000  # FireRed's alone.
_WEATHERS = {0x07: Weather.RAIN, 0x18: Weather.SAND, 0x60: Weather.SUN, 0x80: Weather.HAIL}
_LASTING_WEATHER = 0x54
_TERRAINS = dict(enumerate(Terrain))  # All the others act as a building does.
_MOVE, _ITEM, _SWITCH = 0, 1, 2  # The actions' numbers.
_WEATHER_TURNS, _KNOCKED_OFF = 0x28, 0x29  # After the delayed effects.
_SIDE_BYTES = 12
_NOTED_ABILITY, _NOTED_ITEM = 0x20, 0x22  # In the earlier games' memory of the player.
_NOTED_ITEMS = {39: "focus-band", 43: "leftovers"}  # They note no others.
_CAUGHT_SPECIES = 0x28  # In the player block: a bit for each number of the Pokédex.
_LESSON_ON_DAMAGE, _LESSON_ON_STATS = 1, 2


@dataclass(frozen=True)
class SavedBattle:
    menu: Menu
    trainer: Trainer | None  # None for a wild Pokémon, and for a number that is not known.
    second_trainer: Trainer | None
    is_roamer: bool
    is_first_battle: bool  # FireRed and LeafGreen's.
    weather: Weather | None
    terrain: Terrain
    teams: tuple[SavedTeam, SavedTeam]  # Each in its order outside battle. Mine has an ally's too.
    spikes: tuple[int, int]
    stages: tuple[Stages, ...]  # By position.
    toxic_turns: tuple[int, ...]  # By position.
    empty: frozenset[int]  # The positions.
    mid_battle: MidBattle  # Its places leave eggs out.

    def in_position(self, position: int) -> SavedPokemon:
        return fighters(self.teams[position & 1])[self.mid_battle.battlers[position].place]


class BattleReader:
    """`parties` are as their records have them. Raises `BadSave` where a battler is in neither."""

    def __init__(
        self,
        memory: Memory,
        numbering: Numbering,
        menu: tuple[Menu, int],
        raws: list[RawBattler],
        parties: tuple[SavedTeam, SavedTeam],
    ) -> None:
        self.memory, self.at, self.numbering, self.raws = memory, memory.at, numbering, raws
        self.menu, self.chooser = menu
        self.is_emerald = self.at.cartridge == "emerald"
        self.kind = memory.u32(self.at.kind) & (-1 if self.is_emerald else _TWO_TRAINERS - 1)
        self.is_wild = not self.kind & _TRAINER
        self.is_choosing = self.menu is not Menu.REPLACEMENT
        wild = tuple(each for each in parties[1] if each.slot == raws[1].slot + 1)
        self.parties = (parties[0], wild if self.is_wild else parties[1])
        self.teams = (self._team(0), self._team(1))
        # By side: the place in the fight of each slot of the party.
        self.places = [
            {each.slot - 1: place for place, each in enumerate(fighters(team))}
            for team in self.teams
        ]
        if any(raw.slot not in self.places[raw.position & 1] for raw in raws):
            raise BadSave(refusals.MOVED_MEMORY)

    def read(self, player_block: bytes) -> SavedBattle:
        memory, at = self.memory, self.at
        weather = memory.u16(at.weather)
        spikes = [self._side_byte(side, at.side_offsets.spikes) for side in (0, 1)]
        return SavedBattle(
            menu=self.menu,
            trainer=self._trainer(0),
            second_trainer=self._trainer(1) if self.kind & _TWO_TRAINERS else None,
            is_roamer=bool(self.kind & _ROAMER),
            is_first_battle=bool(self.kind & _FIRST_BATTLE and at.lessons),
            weather=next((each for bits, each in _WEATHERS.items() if weather & bits), None),
            terrain=_TERRAINS.get(memory.u8(at.terrain), Terrain.BUILDING),
            teams=self.teams,
            spikes=(min(spikes[0], max(SPIKES_DIVISORS)), min(spikes[1], max(SPIKES_DIVISORS))),
            stages=tuple(map(_stages, self.raws)),
            toxic_turns=tuple(raw.status >> 8 & 0xF for raw in self.raws),
            empty=frozenset(raw.position for raw in self.raws if raw.is_absent),
            mid_battle=self._mid_battle(player_block, weather),
        )

    def _trainer(self, which: int) -> Trainer | None:
        """A wild battle keeps the last trainer's number."""
        number = self.memory.u16(self.at.trainer, which)
        return None if self.is_wild else self.numbering.trainers.get(number)

    def _team(self, side: int) -> SavedTeam:
        out = {raw.slot: raw for raw in self.raws[side::2] if not raw.is_absent}
        everyone, team = [*self.parties[0], *self.parties[1]], []
        for saved in self.parties[side]:
            raw = out.get(saved.slot - 1)
            now = teams.as_it_stands(saved, raw, self._is_knocked_off(side, saved), self.numbering)
            team.append(
                teams.with_the_games_data(now, raw, everyone, self.numbering) if raw else now
            )
        return tuple(team)

    def _is_knocked_off(self, side: int, saved: SavedPokemon) -> bool:
        return bool(self.memory.u8(self.at.delayed, _KNOCKED_OFF + side) >> saved.slot - 1 & 1)

    def _mid_battle(self, player_block: bytes, weather: int) -> MidBattle:
        memory, at = self.memory, self.at
        moment, to_come = self._moment()
        is_passing = weather and not weather & _LASTING_WEATHER
        lessons = memory.u8(at.lessons) if at.lessons and self.kind & _FIRST_BATTLE else 0
        is_ghost = self.is_wild and not self.is_emerald and bool(memory.u32(at.kind) & _GHOST)
        caught = int.from_bytes(player_block[_CAUGHT_SPECIES:][:52], "little") << 1
        try:
            return MidBattle(
                line_ups_of(*[[each.pokemon for each in fighters(team)] for team in self.teams]),
                tuple(self._battler(raw, moment, raw.position in to_come) for raw in self.raws),
                (self._side(0), self._side(1)),
                turns_played=memory.u8(at.turns_played),
                moment=moment,
                weather_turns=turns(memory.u8(at.delayed, _WEATHER_TURNS)) if is_passing else 0,
                is_wild=self.is_wild,
                caught_before=self.is_wild
                and bool(caught >> self.teams[1][0].pokemon.species.number & 1),
                dodges_balls=is_ghost,
                is_unidentified=is_ghost and not self.kind & _IDENTIFIED,
                no_escape=self.is_wild and bool(self.kind & _FIRST_BATTLE),
                foe_items=self._foe_items(),
                has_hit=bool(lessons & _LESSON_ON_DAMAGE),
                has_lowered_a_stat=bool(lessons & _LESSON_ON_STATS),
            )
        except ValueError:
            raise BadSave(refusals.MOVED_MEMORY) from None

    def _moment(self) -> tuple[Moment, list[int]]:
        """How far the turn has come, and the positions that have yet to go through that."""
        if self.is_choosing:
            return Moment.CHOOSING, []
        memory, at, count = self.memory, self.at, len(self.raws)
        order, actions = memory.read(at.turn_order, count), memory.read(at.actions_in_order, count)
        if (done := memory.u8(at.action_number) + 1) <= count:
            # In a single battle, a faint ends the turn's actions.
            later = range(done, count) if count > 2 else ()
            return Moment.ACTING, [order[n] for n in later if actions[n] == _MOVE]
        is_perishing, done = memory.read(at.late_phase, 2)
        if is_perishing:
            return Moment.PERISHING, list(order[done:])
        return (Moment.DELAYED_HITS, list(range(done, count))) if done else (Moment.ENDING, [])

    def _battler(self, raw: RawBattler, moment: Moment, is_to_come: bool) -> Battler:
        position, side = raw.position, raw.position & 1
        reader = BattlerReader(self.memory, self.numbering, raw, len(self.raws))
        place, wish, coming_hit = self.places[side][raw.slot], reader.wish(), reader.coming_hit()
        saved, used_item = fighters(self.teams[side])[place], reader.used_item()
        if raw.is_absent or not raw.hp:
            return Battler(place, True, wish=wish, coming_hit=coming_hit, used_item=used_item)
        is_the_players = not side and not (position == ALLYS_POSITION and self.kind & _ALLY)
        has_chosen = position < self.chooser if self.is_choosing else is_to_come
        is_watched = self.is_emerald and not self.is_wild
        return Battler(
            place,
            conditions=reader.conditions(is_mid_turn=not self.is_choosing),
            timed=reader.timed(),
            taunt=reader.taunt(),
            moves=reader.moves(),
            landed_type=reader.landed_type(),
            aimed_moves=reader.aimed_moves(),
            changes=teams.changes_of(saved, raw, self.numbering),
            shown_ability=reader.shown_ability() if self.is_emerald else "",
            noted_moves=reader.noted_moves(self.is_choosing) if is_watched and not side else (),
            aim=reader.aim(is_the_players),
            wish=wish,
            coming_hit=coming_hit,
            used_item=used_item,
            faced_by=self._faced_by(position) if side else (),
            is_to_come=is_to_come,
            choice=self._choice(raw)
            if is_the_players and has_chosen and moment in (Moment.CHOOSING, Moment.ACTING)
            else None,
        )

    def _faced_by(self, position: int) -> tuple[int, ...]:
        slots = self.memory.u8(self.at.faced_by, position // 2)
        return tuple(place for slot, place in self.places[0].items() if slots >> slot & 1)

    def _choice(self, raw: RawBattler) -> Choice | None:
        """Only ever the player's own."""
        memory, at, position = self.memory, self.at, raw.position
        action = memory.u8(at.chosen_actions, position)
        if action == _SWITCH:
            place = self.places[0].get(memory.u8(at.incoming, position))
            return None if place is None else Choice("switch", member=place)
        if action != _MOVE:
            return Choice("item") if action == _ITEM else None
        letters: dict[int, TargetLetter] = {1: "a", 3: "b", partner_position(position): "p"}
        before = raw.moves[: memory.u8(at.chosen_slots, position)]
        slot = sum(number in self.numbering.moves for number in before)
        return Choice("move", slot, target=letters.get(memory.u8(at.aims, position), ""))

    def _side_byte(self, side: int, offset: int) -> int:
        return self.memory.u8(self.at.sides, side * _SIDE_BYTES + offset)

    def _side(self, side: int) -> MidBattleSide:
        memory, at, offsets, places = self.memory, self.at, self.at.side_offsets, self.places[side]
        is_shared = self.kind & (_TWO_TRAINERS if side else _ALLY)
        draws_attacks = self._side_byte(side, offsets.follow_me) and not self.is_choosing
        drawer = self._side_byte(side, offsets.follow_me + 1) % len(self.raws)
        is_watched = not (side or self.is_emerald)
        ability = self.numbering.abilities.get(memory.u8(at.ai_memory, _NOTED_ABILITY))
        item = _NOTED_ITEMS.get(memory.u8(at.ai_memory, _NOTED_ITEM), "")
        return MidBattleSide(
            second_team_from=sum(slot < MAX_SHARED_TEAM for slot in places) if is_shared else 0,
            reflect=turns(self._side_byte(side, offsets.reflect)),
            light_screen=turns(self._side_byte(side, offsets.light_screen)),
            mist=turns(self._side_byte(side, offsets.mist)),
            safeguard=turns(self._side_byte(side, offsets.safeguard)),
            follow_me=drawer if draws_attacks else None,
            flee_attempts=0 if side else memory.u8(at.flee_attempts),
            knocked_off=tuple(
                (places[each.slot - 1], each.pokemon.item.slug)
                for each in fighters(self.parties[side])
                if self._is_knocked_off(side, each)
            ),
            shown_ability=ability.effect if ability and is_watched else "",
            shown_item=item if is_watched else "",
        )

    def _foe_items(self) -> tuple[str, ...]:
        """One that the trainer has just chosen has left its list, and is put back."""
        memory, at, items = self.memory, self.at, self.numbering.items
        if self.is_wild:
            return ()
        first, trainer = at.trainers_items // 2, self._trainer(0)
        left = [items.get(memory.u16(at.ai_memory, first + n)) for n in range(MAX_AI_ITEMS)]
        slugs, at_first = (
            [item.slug if item else "" for item in left],
            trainer.bag if trainer else (),
        )
        began_with = memory.u8(at.ai_memory, at.trainers_items + 2 * MAX_AI_ITEMS)
        for raw in self.raws[1::2] if self.is_choosing else ():
            has_chosen = memory.u8(at.chosen_actions, raw.position) == _ITEM
            item = items.get(memory.u8(at.chosen_items, raw.position - 1)) if has_chosen else None
            gaps = [n for n, slug in enumerate(slugs) if not slug]
            if item and gaps:
                own = [n for n in gaps if at_first[n : n + 1] == (item.slug,)]
                slugs[max(own or [n for n in gaps if n < began_with] or gaps[:1])] = item.slug
        return tuple(filter(None, slugs))


def _stages(raw: RawBattler) -> Stages:
    attack, defense, speed, sp_attack, sp_defense, accuracy, evasion = (
        min(stage, 2 * MAX_STAGE) - MAX_STAGE for stage in raw.stages
    )
    return Stages(attack, defense, sp_attack, sp_defense, speed, accuracy, evasion)
