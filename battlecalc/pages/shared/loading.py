"""What one input does to the others: a new species, move or Hidden Power type, or a loaded set.

The server keeps nothing between requests, so each side's form carries a hidden snapshot of the
inputs that others depend on. An input that differs from it has just been changed by the visitor.
"""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from battlecalc import builds
from battlecalc.engine.conditions import STAGE_KEYS
from battlecalc.engine.hidden_power import TYPES as HIDDEN_POWER_TYPES
from battlecalc.engine.hidden_power import hidden_power_type, ivs_for_hidden_power
from battlecalc.engine.pokemon import Pokemon
from battlecalc.formats.paste import MAX_PASTE_BYTES, read_usable_paste
from battlecalc.formats.paste.reading import typed_hidden_power
from battlecalc.pages.shared.picklists import READY_SETS, TRAINERS
from battlecalc.pages.shared.side import BADGES, MOVE_OPTIONS, SLOTS, six, values_of
from dex.records import Move
from dex.stats import STAT_KEYS, Stat
from dex.web.params import Integer, Invalid, Lookup, Param, ShortLookup, Text
from dex.web.picklists import PickList
from dex.web.query import QueryForm

_HIDDEN_POWERS = PickList(
    "hidden-powers",
    lambda catalog: catalog.types,
    offers=lambda each: each.slug in HIDDEN_POWER_TYPES,
)
LOADING_PARAMS: dict[str, Param] = {
    "set": Lookup(gettext_lazy("Ready-made set"), READY_SETS, placeholder=gettext_lazy("Search")),
    "trainer": Lookup(gettext_lazy("Trainer"), TRAINERS, placeholder=gettext_lazy("Search")),
    "slot": Integer(gettext_lazy("Place in the trainer’s team"), 1, 6, default=1),
    "paste": Text(gettext_lazy("Paste a set"), MAX_PASTE_BYTES),
    "hidden_power": ShortLookup(gettext_lazy("Hidden Power"), _HIDDEN_POWERS),
    "was": Text(gettext_lazy("The form’s last state"), 2000),
}
# These act once, and a link holds what they did.
NEVER_LINKED = ("set", "paste", "hidden_power", "was")

_ABOUT_THE_INDIVIDUAL = (
    *("hp", "gender", "type1", "type2", "nickname", "shiny", "intimidate", "flash_fire"),
    *(prefix + key for prefix in ("stat_", "base_") for key in STAT_KEYS),
)

_LEFT_ON_THE_FIELD = (
    *(
        "status",
        "toxic_count",
        "seeded",
        "cursed",
        "identified",
        "charge",
        "focus_energy",
        "dire_hit",
    ),
    *(f"stage_{key}" for key in STAGE_KEYS),
)


class Snapshot(NamedTuple):
    species: str
    ability: str
    move1: str
    move2: str
    move3: str
    move4: str
    hidden_power: str
    trainer: str
    slot: str


class Loader:
    def __init__(self, form: QueryForm, side: str) -> None:
        self.form, self.side = form, side
        self._read_typed_hidden_powers()
        parts = (self._get("was") or "").split(",")
        self.was = Snapshot._make(parts) if len(parts) == len(Snapshot._fields) else None
        self.now = self._snapshot()

    def run(self) -> None:
        self.form.ignore_error(f"{self.side}-was")
        if pokemon := self._set_to_load():
            self._load(pokemon)
        elif self.was:
            self._follow_changes(self.was)
        elif self._get("hidden_power"):
            given = [stat for stat in Stat if f"{self.side}-iv_{stat.key}" in self.form.typed]
            self._set_hidden_power(given)
        species = self._get("species")
        if species and not self._get("ability") and f"{self.side}-ability" not in self.form.unread:
            self._set("ability", builds.first_ability(species, self.form.catalog))

    def remember(self) -> None:
        """Leaves the snapshot for the next request. An unreadable input keeps its old one."""
        catalog, ivs = self.form.catalog, six(self.form.values, self.side, "iv_")
        if f"{self.side}-hidden_power" not in self.form.errors:
            self._set("hidden_power", catalog.types.get(hidden_power_type(ivs)))
        now = self._snapshot()
        if self.was:
            unread = self.form.unread | (set() if now.species else {f"{self.side}-species"})
            kept = {
                name: old
                for name, old in self.was._asdict().items()
                if f"{self.side}-{name}" in unread
            }
            now = now._replace(**kept)
        self._set("was", ",".join(now))

    def give_sensible_moves(self) -> None:
        moves = builds.sensible_moves(self._get("species"), self._get("level"), self.form.catalog)
        for slot in SLOTS:
            if not self._changed(f"move{slot}"):
                self._set_move(slot, moves[slot - 1] if slot <= len(moves) else None)

    def _read_typed_hidden_powers(self) -> None:
        """As players write the move: "HP Grass"."""
        for slot in SLOTS if self.form.unread else ():
            name, catalog = f"{self.side}-move{slot}", self.form.catalog
            typed = name in self.form.unread and typed_hidden_power(
                self.form.typed[name][:50].strip(), catalog
            )
            if typed and (wanted := catalog.types.find(typed[1])):
                self._set(f"move{slot}", typed[0])
                self._set("hidden_power", wanted)

    def _set_to_load(self) -> Pokemon | None:
        catalog = self.form.catalog
        if text := self._get("paste"):
            return self._from_paste(text)
        if ready := self._get("set"):
            self._leave_trainer("set")
            self._drop_badges()
            return builds.ready_pokemon(ready.build, catalog)
        trainer = self._get("trainer")
        picked = (
            self._changed("trainer") or self._changed("slot") if self.was else not self.now.species
        )
        if not (trainer and picked):
            return None
        if self._changed("trainer"):
            self._set("slot", 1)
        if self._get("slot") > len(trainer.members):
            message = _("This trainer has %(count)s Pokémon.") % {"count": len(trainer.members)}
            self.form.add_error(f"{self.side}-slot", message)
            return None
        if self._changed("trainer") or (not self.was and "doubles" not in self.form.typed):
            self.form.replace("doubles", trainer.double)
        self._drop_badges()
        return builds.trainers_pokemon(trainer.members[self._get("slot") - 1], catalog)

    def _from_paste(self, text: str) -> Pokemon | None:
        try:
            paste = read_usable_paste(text, self.form.catalog)
        except Invalid as error:
            self.form.add_error(f"{self.side}-paste", str(error))
            return None
        self.form.warnings += paste.warnings
        if len(paste.sets) > 1:
            self.form.warnings.append(_("The first set was loaded. My box takes whole teams."))
        self._leave_trainer("paste")
        return paste.sets[0].pokemon

    def _drop_badges(self) -> None:
        """They are the player's, and this side has become an opponent's."""
        for name in BADGES if self.was else ():
            self._reset(name)

    def _leave_trainer(self, spent: str) -> None:
        for name in (spent, "trainer", "slot"):
            self._reset(name)

    def _load(self, pokemon: Pokemon) -> None:
        values = values_of(pokemon)
        for name in (*_ABOUT_THE_INDIVIDUAL, *_LEFT_ON_THE_FIELD):
            if self.was and name not in values:
                self._reset(name)
        for name, value in values.items():
            # In a link, a parameter that is spelled out wins over the set's.
            if self.was or f"{self.side}-{name}" not in self.form.typed:
                self._set(name, value)
        for slot in SLOTS if self.was else ():
            self._reset_move_options(slot)

    def _follow_changes(self, was: Snapshot) -> None:
        if self.now.species and self._changed("species"):
            for name in _ABOUT_THE_INDIVIDUAL:
                self._reset(name)
            self._leave_trainer("set")
            if not self._changed("ability"):
                self._reset("ability")
            self.give_sensible_moves()
        for slot in SLOTS:
            if self._changed(f"move{slot}"):
                self._reset_move_options(slot)
        if self.now.hidden_power and self._changed("hidden_power"):
            ivs = six(self.form.values, self.side, "iv_")
            self._set_hidden_power([stat for stat in Stat if ivs[stat] < 30], or_any=True)

    def _set_hidden_power(self, fixed: list[Stat], or_any: bool = False) -> None:
        wanted, ivs = self._get("hidden_power").slug, six(self.form.values, self.side, "iv_")
        fitted = ivs_for_hidden_power(wanted, ivs, fixed)
        if fitted := fitted or (ivs_for_hidden_power(wanted, ivs) if or_any else None):
            for key, iv in fitted.by_key().items():
                self._set(f"iv_{key}", iv)
        else:
            message = _("No Hidden Power of this type comes from these IVs.")
            self.form.add_error(f"{self.side}-hidden_power", message)

    def _set_move(self, slot: int, move: Move | None) -> None:
        self._set(f"move{slot}", move)
        self._reset_move_options(slot)

    def _reset_move_options(self, slot: int) -> None:
        for option in MOVE_OPTIONS:
            self._reset(f"move{slot}{option}")

    def _snapshot(self) -> Snapshot:
        *records, slot = (self._get(name) for name in Snapshot._fields)
        return Snapshot._make([*(record.slug if record else "" for record in records), str(slot)])

    def _changed(self, name: str) -> bool:
        if not self.was or f"{self.side}-{name}" in self.form.unread:
            return False
        return bool(getattr(self.was, name) != getattr(self.now, name))

    def _get(self, name: str) -> Any:
        return self.form.values[f"{self.side}-{name}"]

    def _set(self, name: str, value: object) -> None:
        name = f"{self.side}-{name}"
        if self.form.values[name] != value or name in self.form.unread:
            self.form.replace(name, value)

    def _reset(self, name: str) -> None:
        self._set(name, self.form.params[f"{self.side}-{name}"].default)
