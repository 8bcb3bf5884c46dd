"""The sentence for each event, in the active language."""

from collections import Counter
from collections.abc import Mapping

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from battlecalc import labels
from battlecalc.engine.battle import bag, targets
from battlecalc.engine.battle.events import Event, Kind
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import CartridgeAi, Choice, Computer, Tier
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.conditions import STAGE_KEYS
from dex.catalog import Catalog
from dex.records import Named
from dex.stats import Stat
from dex.web.labels import STAT_NAMES
from dex.web.language import active_language
from dex.web.params import Label

TIER_NAMES = {
    Tier.WILD: _("Wild"),
    Tier.TRAINER: _("Trainer"),
    Tier.ELITE: _("Elite"),
    Tier.HERALD: _("Herald"),
}

# {who} is the Pokémon, {what} the event's subject and {n} its amount.
SENTENCES: dict[Kind, Label] = {
    "enter": _("{who} comes in."),
    "withdraw": _("{who} goes back."),
    "dragged-out": _("{who} is forced out."),
    "faint": _("{who} faints."),
    "fled": _("{who} gets away."),
    "flee-failed": _("{who} tries to flee, and fails."),
    "blown-away": _("{who} is driven from the battle."),
    "use-item": _("{what} is used on {who}."),
    "throw-ball": _("Ball thrown: {what}."),
    "broke-free": _("{who} breaks out (shakes: {n})."),
    "caught": _("{who} is caught."),
    "win": _("{who}’s side wins."),
    "tie": _("The battle is a tie."),
    "move": _("{who} uses {what}."),
    "miss": _("It misses."),
    "avoided": _("It misses {who}."),
    "drawn": _("{who}’s {what} draws the move."),
    "fail": _("It fails."),
    "immune": _("{who} is immune."),
    "blocked": _("{who} is shielded by {what}."),
    "protected": _("{who} blocks it."),
    "critical": _("Critical hit."),
    "super-effective": _("Super effective."),
    "resisted": _("Resisted."),
    "hits": _("Hits: {n}."),
    "magnitude": _("Magnitude {n}."),
    "one-hit-ko": _("One-hit KO."),
    "endured": _("{who} endures."),
    "hung-on": _("{who} stays up thanks to {what}."),
    "charging": _("It takes a turn to get ready."),
    "bounced": _("{who} reflects {what}."),
    "snatched": _("{who} snatches {what}."),
    "no-pp": _("{who} has no PP for {what}."),
    "focusing": _("{who} starts to focus."),
    "storing": _("{who} bides its time."),
    "nothing": _("It does nothing."),
    "damage": _("{who} loses {n} HP."),
    "hurt": _("{what}: {who} loses {n} HP."),
    "recoil": _("{who} loses {n} HP to recoil."),
    "crash": _("{who} crashes and loses {n} HP."),
    "self-hit": _("Confused, {who} hits itself for {n} HP."),
    "heal": _("{what}: {who} regains {n} HP."),
    "revived": _("{who} revives with {n} HP."),
    "substitute-damage": _("{who}’s substitute loses {n} HP."),
    "asleep": _("{who} sleeps on."),
    "frozen": _("{who} stays frozen."),
    "paralysed": _("{who} loses the turn to paralysis."),
    "loafing": _("{who} takes the turn off."),
    "recharging": _("{who} spends the turn recharging."),
    "flinched": _("{who} flinches."),
    "move-barred": _("{what} stops {who}’s move."),
    "lovesick": _("{who} loses the turn to infatuation."),
    "lost-focus": _("{who} was hit, and loses its focus."),
    "status": _("{who} gets a status: {what}."),
    "cured": _("{who} recovers from its status: {what}."),
    "stage-up": _("{who}: {what} +{n}."),
    "stage-down": _("{who}: {what} −{n}."),
    "stage-limit": _("{who}: {what} is at its limit."),
    "stages-reset": _("All stages go back to 0."),
    "stages-copied": _("{who} copies the foe’s stages."),
    "begin": _("{what} takes effect on {who}."),
    "end": _("{what} ends for {who}."),
    "side-begin": _("{what} takes effect on {who}’s side."),
    "side-end": _("{what} ends on {who}’s side."),
    "weather": _("Weather: {what}."),
    "weather-end": _("The weather clears."),
    "confused": _("{who} becomes confused."),
    "confusion-end": _("{who}’s confusion ends."),
    "infatuated": _("{who} becomes infatuated."),
    "infatuation-end": _("{who}’s infatuation ends."),
    "perish-count": _("{who}’s perish count: {n}."),
    "stockpile": _("{who}’s stock: {n}."),
    "lands": _("{what} arrives at {who}."),
    "activate": _("{who}’s {what} acts."),
    "consume": _("{who} uses up its {what}."),
    "item-gained": _("{who} now holds {what}."),
    "item-lost": _("{who} loses its {what}."),
    "ability-gained": _("{who} now has {what}."),
    "type-changed": _("{who}’s type is now {what}."),
    "transformed": _("{who} takes the form of {what}."),
    "learned": _("{who} learns {what}."),
    "pp-lost": _("{who}’s {what} loses {n} PP."),
    "pp-restored": _("{who}’s {what} regains {n} PP."),
}

# The kinds that stand out in a log.
NOTABLE = frozenset({"critical", "miss", "avoided", "status", "faint", "caught", "win", "tie"})

STAGE_NAMES = dict(
    zip(
        STAGE_KEYS,
        (*(STAT_NAMES[stat] for stat in Stat if stat), _("Accuracy"), _("Evasion")),
        strict=True,
    )
)
_FIXED_SUBJECTS: dict[str, Label] = {
    "status:burn": _("Burn"),
    "status:paralysis": _("Paralysis"),
    "status:poison": _("Poisoning"),
    "status:toxic": _("Bad poisoning"),
    "status:sleep": _("Sleep"),
    "status:freeze": _("Freezing"),
    "pp:0": _("No PP"),
    **{f"weather:{weather}": name for weather, name in labels.WEATHERS.items()},
    **{f"stat:{key}": name for key, name in STAGE_NAMES.items()},
}


def computer_name(computer: Computer | None) -> str:
    if isinstance(computer, Tier):
        return gettext("Limbo’s %(tier)s") % {"tier": TIER_NAMES[computer]}
    if isinstance(computer, CartridgeAi):
        return gettext("The cartridge’s AI")
    return gettext("A line") if computer else gettext("A careful player")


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

    def sentence(self, event: Event) -> str:
        who = self.names[event.side][event.member]
        return str(SENTENCES[event.kind]).format(
            who=who, what=self.subject(event.about), n=event.amount
        )

    def choice(self, user: Member, choice: Choice) -> str:
        names = self.names[user.side]
        if choice.kind == "move":
            name = user.slots[choice.slot].move.name_in(self._language)
            if not choice.target:
                return name
            target = self._battle.battlers[targets.lettered(user, choice.target)]
            return f"{name} → {self.names[target.side][target.place]}"
        if choice.kind == "switch":
            return gettext("Switch to %(name)s") % {"name": names[choice.member]}
        if choice.kind == "item":
            return self._item_choice(user, choice)
        if choice.kind == "continue" and user.volatile.locked:
            return user.volatile.locked.name_in(self._language)
        fixed = {"flee": _("Flee"), "continue": _("Recharge")}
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
        if record := _table(self._catalog, kind).get(slug):
            return record.name_in(self._language)
        return gettext("No ability") if slug == "none" else slug.replace("-", " ").title()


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
