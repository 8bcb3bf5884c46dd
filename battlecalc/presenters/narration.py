"""The sentence for each event, in the active language."""

from collections import Counter
from collections.abc import Mapping

from battlecalc import labels
from battlecalc.engine.battle import bag, targets
from battlecalc.engine.battle.events import Event, Kind
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import CartridgeAi, Choice, Computer, Tier
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.conditions import STAGE_KEYS
from dex.catalog import Catalog
from dex.lazy_translation import gettext_lazy
from dex.records import Named
from dex.stats import Stat
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.labels import STAT_NAMES
from dex.web.params import Label

TIER_NAMES = {
    Tier.WILD: gettext_lazy("Wild"),
    Tier.TRAINER: gettext_lazy("Trainer"),
    Tier.ELITE: gettext_lazy("Elite"),
    Tier.HERALD: gettext_lazy("Herald"),
}

# {who} is the Pokémon, {what} the event's subject and {n} its amount.
SENTENCES: dict[Kind, Label] = {
    "enter": gettext_lazy("{who} comes in."),
    "withdraw": gettext_lazy("{who} goes back."),
    "dragged-out": gettext_lazy("{who} is forced out."),
    "faint": gettext_lazy("{who} faints."),
    "fled": gettext_lazy("{who} gets away."),
    "flee-failed": gettext_lazy("{who} tries to flee, and fails."),
    "blown-away": gettext_lazy("{who} is driven from the battle."),
    "use-item": gettext_lazy("{what} is used on {who}."),
    "throw-ball": gettext_lazy("Ball thrown: {what}."),
    "broke-free": gettext_lazy("{who} breaks out (shakes: {n})."),
    "caught": gettext_lazy("{who} is caught."),
    "win": gettext_lazy("{who}’s side wins."),
    "tie": gettext_lazy("The battle is a tie."),
    "move": gettext_lazy("{who} uses {what}."),
    "miss": gettext_lazy("It misses."),
    "avoided": gettext_lazy("It misses {who}."),
    "drawn": gettext_lazy("{who}’s {what} draws the move."),
    "fail": gettext_lazy("It fails."),
    "immune": gettext_lazy("{who} is immune."),
    "blocked": gettext_lazy("{who} is shielded by {what}."),
    "protected": gettext_lazy("{who} blocks it."),
    "critical": gettext_lazy("Critical hit."),
    "super-effective": gettext_lazy("It is super effective."),
    "resisted": gettext_lazy("It is resisted."),
    "hits": gettext_lazy("It hits {n}×."),
    "magnitude": gettext_lazy("Magnitude {n}."),
    "one-hit-ko": gettext_lazy("One-hit KO."),
    "endured": gettext_lazy("{who} endures."),
    "hung-on": gettext_lazy("{who} stays up thanks to {what}."),
    "charging": gettext_lazy("It takes a turn to get ready."),
    "bounced": gettext_lazy("{who} reflects {what}."),
    "snatched": gettext_lazy("{who} snatches {what}."),
    "no-pp": gettext_lazy("{who} has no PP for {what}."),
    "focusing": gettext_lazy("{who} starts to focus."),
    "storing": gettext_lazy("{who} bides its time."),
    "nothing": gettext_lazy("It does nothing."),
    "damage": gettext_lazy("{who} loses {n} HP."),
    "hurt": gettext_lazy("{what}: {who} loses {n} HP."),
    "recoil": gettext_lazy("{who} loses {n} HP to recoil."),
    "crash": gettext_lazy("{who} crashes and loses {n} HP."),
    "self-hit": gettext_lazy("Confused, {who} hits itself for {n} HP."),
    "heal": gettext_lazy("{what}: {who} regains {n} HP."),
    "revived": gettext_lazy("{who} revives with {n} HP."),
    "substitute-damage": gettext_lazy("{who}’s substitute loses {n} HP."),
    "asleep": gettext_lazy("{who} sleeps on."),
    "frozen": gettext_lazy("{who} stays frozen."),
    "paralysed": gettext_lazy("{who} loses the turn to paralysis."),
    "loafing": gettext_lazy("{who} takes the turn off."),
    "recharging": gettext_lazy("{who} spends the turn recharging."),
    "flinched": gettext_lazy("{who} flinches."),
    "move-barred": gettext_lazy("{what} stops {who}’s move."),
    "lovesick": gettext_lazy("{who} loses the turn to infatuation."),
    "lost-focus": gettext_lazy("{who} was hit, and loses its focus."),
    "disobeys": gettext_lazy("{who} disobeys."),
    "stage-up": gettext_lazy("{who}’s {what} rises by {n}."),
    "stage-down": gettext_lazy("{who}’s {what} falls by {n}."),
    "stage-limit": gettext_lazy("{who}’s {what} can go no further."),
    "stages-reset": gettext_lazy("All stages go back to 0."),
    "stages-copied": gettext_lazy("{who} copies the foe’s stages."),
    "begin": gettext_lazy("{who} is now under {what}."),
    "end": gettext_lazy("{who} is no longer under {what}."),
    "side-begin": gettext_lazy("{what} now covers {who}’s side."),
    "side-end": gettext_lazy("{what} wears off on {who}’s side."),
    "weather-end": gettext_lazy("The weather clears."),
    "confused": gettext_lazy("{who} becomes confused."),
    "confusion-end": gettext_lazy("{who}’s confusion ends."),
    "infatuated": gettext_lazy("{who} becomes infatuated."),
    "infatuation-end": gettext_lazy("{who}’s infatuation ends."),
    "perish-count": gettext_lazy("{who}’s perish count is down to {n}."),
    "stockpile": gettext_lazy("{who} has stored {n}."),
    "lands": gettext_lazy("{what} arrives at {who}."),
    "activate": gettext_lazy("{who}’s {what} acts."),
    "consume": gettext_lazy("{who} uses up its {what}."),
    "item-gained": gettext_lazy("{who} now holds {what}."),
    "item-lost": gettext_lazy("{who} loses its {what}."),
    "ability-gained": gettext_lazy("{who} now has {what}."),
    "type-changed": gettext_lazy("{who}’s type is now {what}."),
    "transformed": gettext_lazy("{who} takes the form of {what}."),
    "learned": gettext_lazy("{who} learns {what}."),
    "experience": gettext_lazy("{who} earns {n} experience."),
    "level-up": gettext_lazy("{who} reaches level {what}."),
    "pp-lost": gettext_lazy("{who}’s {what} loses {n} PP."),
    "pp-restored": gettext_lazy("{who}’s {what} regains {n} PP."),
}

# The sentences that go by the event's subject too.
BY_SUBJECT: dict[tuple[Kind, str], Label] = {
    ("status", "status:burn"): gettext_lazy("{who} is burnt."),
    ("status", "status:paralysis"): gettext_lazy("{who} is paralysed."),
    ("status", "status:poison"): gettext_lazy("{who} is poisoned."),
    ("status", "status:toxic"): gettext_lazy("{who} is badly poisoned."),
    ("status", "status:sleep"): gettext_lazy("{who} falls asleep."),
    ("status", "status:freeze"): gettext_lazy("{who} freezes."),
    ("cured", "status:burn"): gettext_lazy("{who}’s burn heals."),
    ("cured", "status:paralysis"): gettext_lazy("{who} is no longer paralysed."),
    ("cured", "status:poison"): gettext_lazy("{who} is no longer poisoned."),
    ("cured", "status:toxic"): gettext_lazy("{who} is no longer poisoned."),
    ("cured", "status:sleep"): gettext_lazy("{who} wakes up."),
    ("cured", "status:freeze"): gettext_lazy("{who} thaws."),
    ("weather", "weather:rain"): gettext_lazy("Rain begins to fall."),
    ("weather", "weather:sun"): gettext_lazy("The sun comes out."),
    ("weather", "weather:sand"): gettext_lazy("A sandstorm rises."),
    ("weather", "weather:hail"): gettext_lazy("Hail begins to fall."),
    ("begin", "effect:substitute"): gettext_lazy("{who} puts up a substitute."),
    ("end", "effect:substitute"): gettext_lazy("{who}’s substitute breaks."),
    ("begin", "effect:leech-seed"): gettext_lazy("{who} is seeded."),
    ("begin", "effect:yawn"): gettext_lazy("{who} grows drowsy."),
    ("begin", "effect:protect"): gettext_lazy("{who} guards itself."),
}

# The kinds that stand out in a log.
NOTABLE = frozenset(
    {"critical", "miss", "avoided", "status", "faint", "caught", "win", "tie"}
    | {"disobeys", "level-up"}
)

STAGE_NAMES = dict(
    zip(
        STAGE_KEYS,
        (
            *(STAT_NAMES[stat] for stat in Stat if stat),
            gettext_lazy("Accuracy"),
            gettext_lazy("Evasion"),
        ),
        strict=True,
    )
)
_FIXED_SUBJECTS: dict[str, Label] = {
    "status:burn": gettext_lazy("Burn"),
    "status:paralysis": gettext_lazy("Paralysis"),
    "status:poison": gettext_lazy("Poisoning"),
    "status:toxic": gettext_lazy("Bad poisoning"),
    "status:sleep": gettext_lazy("Sleep"),
    "status:freeze": gettext_lazy("Freezing"),
    "pp:0": gettext_lazy("No PP"),
    **{f"weather:{weather}": name for weather, name in labels.WEATHERS.items()},
    **{f"stat:{key}": name for key, name in STAGE_NAMES.items()},
}


def computer_name(computer: Computer | None) -> str:
    if isinstance(computer, Tier):
        return _("Limbo’s %(tier)s") % {"tier": TIER_NAMES[computer]}
    if isinstance(computer, CartridgeAi):
        return _("The cartridge’s AI")
    return _("A line") if computer else _("A careful player")


class Narrator:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._catalog, self._language = battle.arena.catalog, active_language()
        teams = [_names(side.team) for side in battle.sides]
        sides_with = Counter(name for team in teams for name in set(team))
        self.names = [
            [name if sides_with[name] == 1 else f"{name} ({letter})" for name in team]
            for team, letter in zip(teams, "AB", strict=True)
        ]

    def sentence(self, event: Event, instead: Mapping[Kind, Label] = {}, **more: str) -> str:
        """`instead` has other words for some kinds, and `more` what those need filled in."""
        kind, who = event.kind, self.names[event.side][event.member]
        words = instead.get(kind) or BY_SUBJECT.get((kind, event.about)) or SENTENCES[kind]
        return str(words).format(who=who, what=self.subject(event.about), n=event.amount, **more)

    def choice(self, user: Member, choice: Choice) -> str:
        names = self.names[user.side]
        if choice.kind == "move":
            name = user.slots[choice.slot].move.name_in(self._language)
            if not choice.target:
                return name
            target = self._battle.battlers[targets.lettered(user, choice.target)]
            return f"{name} → {self.names[target.side][target.place]}"
        if choice.kind == "switch":
            return _("Switch to %(name)s") % {"name": names[choice.member]}
        if choice.kind == "stay":
            return _("Keep %(name)s in") % {"name": names[user.place]}
        if choice.kind == "item":
            return self._item_choice(user, choice)
        if choice.kind == "continue" and user.volatile.locked:
            return user.volatile.locked.name_in(self._language)
        fixed = {"flee": gettext_lazy("Flee"), "continue": gettext_lazy("Recharge")}
        return str(fixed.get(choice.kind) or self.subject("effect:struggle"))

    def _item_choice(self, user: Member, choice: Choice) -> str:
        item = self._catalog.items[choice.item]
        title = item.name_in(self._language)
        if bag.BAG_EFFECTS[item.bag_effect].for_anyone:
            title += f" → {self.names[user.side][choice.member]}"
        if item.bag_effect == "restore-pp":
            slot = self._battle.sides[user.side].team[choice.member].lasting_slots()[choice.slot]
            title += f": {slot.move.name_in(self._language)}"
        return title

    def subject(self, about: str) -> str:
        if not about or about in _FIXED_SUBJECTS:
            return str(_FIXED_SUBJECTS.get(about, ""))
        kind, _colon, slug = about.partition(":")
        if kind == "level":
            return slug
        if record := _table(self._catalog, kind).get(slug):
            return record.name_in(self._language)
        return _("No ability") if slug == "none" else slug.replace("-", " ").title()


def _names(team: list[Member]) -> list[str]:
    """A second Geodude is "Geodude 2"."""
    language = active_language()
    names = [member.own.nickname or member.own.species.name_in(language) for member in team]
    counts = [names[: place + 1].count(name) for place, name in enumerate(names)]
    return [name if n == 1 else f"{name} {n}" for name, n in zip(names, counts, strict=True)]


def _table(catalog: Catalog, kind: str) -> Mapping[str, Named]:
    """An effect goes by the name of the first move that has it."""
    if kind == "effect":
        moves = catalog.moves.values()
        return catalog.memo("move by effect", lambda: {m.effect: m for m in reversed(moves)})
    tables: dict[str, Mapping[str, Named]] = {
        "move": catalog.moves,
        "item": catalog.items,
        "ability": catalog.abilities,
        "species": catalog.species,
        "type": catalog.types,
    }
    return tables[kind]
