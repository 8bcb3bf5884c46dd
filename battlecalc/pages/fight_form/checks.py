"""The checks on a fight's inputs that depend on other inputs or on the rule set."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache

from battlecalc import labels
from battlecalc.engine.battle import obedience
from battlecalc.engine.conditions import STAGE_KEYS
from battlecalc.engine.pokemon import Fighter, Pokemon
from battlecalc.engine.rules import Feature, RuleSet
from battlecalc.fight.circumstances import Circumstances
from battlecalc.fight.member import PartyMember
from battlecalc.fight.model import Fight
from battlecalc.formats.paste.sets import MAX_HP
from battlecalc.pages.fight_form.inputs import FIELD_PARAMS, FIGHT_PARAMS
from battlecalc.pages.fight_form.reading import trainer_of
from battlecalc.pages.fight_form.submitted_side import SubmittedSide
from battlecalc.pages.fight_form.team_paste import PastedTeam
from dex.mechanics.abilities import WEATHER_ABILITIES
from dex.mechanics.attacks import COUNTS
from dex.stats import MAX_TOTAL_EVS, MAX_USEFUL_EV, STAT_KEYS
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.params import Choice, Integer, Invalid, Param, quoted
from dex.web.query import Client, QueryForm

# How the names of each feature's parameters start, after a side's prefix.
_FEATURES_PARAMS = {
    Feature.NATURES: ("nature",),
    Feature.EVS: ("ev_",),
    Feature.RELOADED_IVS: ("riv_", "ntv_"),
    Feature.DIFFICULTY: ("difficulty", "beta"),
    Feature.BADGES: ("badge_",),
    Feature.DOUBLES: ("doubles",),
    Feature.SPEED_AND_AIM_STAGES: ("stage_spe", "stage_acc", "stage_eva"),
    Feature.CRITICAL_BOOSTS: ("focus_energy", "dire_hit"),
}
# Only the simulator reads `kind`, and earlier releases' forms sent `was`.
_KNOWN_ELSEWHERE = frozenset(f"{side}-{name}" for side in "abcd" for name in ("kind", "was"))
_MOST_UNKNOWN = 9


def check_side(side: SubmittedSide, rules: RuleSet) -> None:
    inputs, most = side.inputs, rules.max_stage
    if side.text("hp") == "0" and side.form.client is Client.API:
        _parse_again(side, "hp", Integer("", 1, MAX_HP))
    if "species" in side.changed and not inputs.species and (inputs.team or inputs.trainer):
        side.refuse("species", _("This is required."))
    if side.form.unread or any(inputs.stages):
        for key, stage in zip(STAGE_KEYS, inputs.stages, strict=True):
            if side.is_refused(f"stage_{key}") or abs(stage) > most:
                _parse_again(side, f"stage_{key}", Integer("", -most, most))
    _check_counts(side)
    if Feature.RELOADED_IVS not in rules.ignores:
        _ignore_hidden_ivs(side)


def note_unused_params(form: QueryForm, fight: Fight) -> None:
    """Those that the rule set has no use for are kept and ignored."""
    unused = unused_prefixes(fight.rules)
    if not form.catalog.tuning.badge_boosts:
        unused += ("badge_",)
    ignored = [
        name
        for name in form.typed
        if name.rpartition("-")[2].startswith(unused) and form.is_set(name)
    ]
    if not ignored:
        return
    for name in ignored:
        form.ignore_error(name)
    names = ", ".join(dict.fromkeys(str(form.params[name].label) for name in ignored))
    message = _("Kept but ignored, since %(rules)s rules have no use for them: %(names)s.")
    form.notes.append(message % {"rules": labels.RULE_NAMES[fight.rules.slug], "names": names})


def warn_of_unknown_params(form: QueryForm) -> None:
    unknown = [name for name in form.data if name not in form.params and name not in FIGHT_PARAMS]
    for name in sorted(set(unknown) - _KNOWN_ELSEWHERE - {"snapshot"})[:_MOST_UNKNOWN]:
        if name[:2] in ("a-", "b-") or get_close_matches(name[:20], FIELD_PARAMS, cutoff=0.8):
            form.warnings.append(_("There is no parameter %(name)s.") % {"name": quoted(name)})


def warn_of_the_team(side: SubmittedSide, has_unused_trainer: bool) -> None:
    form, name, team = side.form, f"{side.prefix}team", side.inputs.team
    pass_on_warnings(form, name, team)
    if team and team.paste.has_more:
        message = _("%(field)s: only the first six of its Pokémon take part.")
        form.warnings.append(message % {"field": form.label(name)})
    if has_unused_trainer:
        form.warnings.append(f"{form.label(name)}: " + _("The paste is used, not the trainer."))


def has_unused_trainer(side: SubmittedSide) -> bool:
    return side.is_link and side.inputs.trainer is not None and not trainer_of(side.inputs)


def pass_on_warnings(form: QueryForm, name: str, team: PastedTeam | None) -> None:
    form.warnings += [f"{form.label(name)}: {each}" for each in team.warnings] if team else []


def warn_of_the_impossible(form: QueryForm, pokemon: Pokemon, rules: RuleSet) -> None:
    species, evs = pokemon.species, pokemon.evs
    foreign = pokemon.ability.effect and pokemon.ability.slug not in species.abilities
    counts_evs = Feature.EVS not in rules.ignores
    if not (foreign or (counts_evs and (sum(evs) > MAX_TOTAL_EVS or max(evs) > MAX_USEFUL_EV))):
        return
    language = active_language()
    words = {"name": species.name_in(language), "total": sum(evs)}
    if foreign:
        words["ability"] = pokemon.ability.name_in(language)
        form.warnings.append(_("%(name)s cannot have %(ability)s in the games.") % words)
    if counts_evs and sum(evs) > MAX_TOTAL_EVS:
        form.warnings.append(_("%(name)s has %(total)s EVs; the games allow 510.") % words)
    if counts_evs and max(evs) > MAX_USEFUL_EV:
        form.notes.append(_("%(name)s gains nothing from EVs past 252 in a stat.") % words)


def note_growth_and_obedience(
    form: QueryForm, member: PartyMember, circumstances: Circumstances
) -> None:
    if member.experience is not None and not member.experience_fits:
        message = _("%(field)s is ignored: it does not fit the level.")
        form.notes.append(message % {"field": form.label("a-experience")})
    if not member.traded:
        return
    rolls = obedience.obeying_rolls(
        member.pokemon.level, obedience.obedient_level(circumstances.badges)
    )
    if rolls < obedience.ROLLS:
        message = _(
            "%(name)s is traded, and obeys %(times)s times in 256. "
            "A battle counts that, and a move’s damage and knock-out odds do not."
        )
        name = member.pokemon.species.name_in(active_language())
        form.warnings.append(message % {"name": name, "times": rolls})


def note_mid_battle(form: QueryForm, fight: Fight, is_resumed: bool) -> None:
    if not fight.mid_battle:
        message = _("The save state was of other teams or rules, so its conditions are left out.")
        form.warnings.append(message)
    elif not is_resumed:
        form.notes.append(
            _(
                "This fight is from a save state. Only the planner counts all of it, such as "
                "confusion, a substitute, or a changed form, type or ability."
            )
        )


def warn_of_unknown_effects(form: QueryForm, sets: Iterable[Pokemon]) -> None:
    """A fan game may give a move, an ability or an item an effect that we lack."""
    used = (each for one in sets for each in (*one.moves, one.ability, one.item))
    for each in dict.fromkeys(each for each in used if each.unknown_effect):
        message = _("%(name)s has an effect of its own (%(effect)s), which is not counted.")
        name = each.name_in(active_language())
        form.warnings.append(message % {"name": name, "effect": each.unknown_effect})


def warn_of_unset_weather(form: QueryForm, fighters: Iterable[Fighter]) -> None:
    """No ability is applied unasked, and so a forgotten Drizzle must not pass in silence."""
    bringers = (each for each in fighters if each.ability_effect in WEATHER_ABILITIES)
    if not form.values["weather"] and (fighter := next(bringers, None)):
        language = active_language()
        names = {
            "name": fighter.species.name_in(language),
            "ability": fighter.ability.name_in(language),
        }
        form.warnings.append(_("%(name)s has %(ability)s, but no weather is set.") % names)


def _check_counts(side: SubmittedSide) -> None:
    for slot, inputs in enumerate(side.inputs.moves, 1):
        name = f"move{slot}_n"
        if inputs.count is None and not side.is_refused(name):
            continue
        allowed = COUNTS.get(inputs.move.effect) if inputs.move else None
        if allowed is None:
            side.form.ignore_error(side.prefix + name)
            message = _("%(field)s is ignored: that move has no count.")
            side.form.notes.append(message % {"field": side.form.label(side.prefix + name)})
        elif allowed.step == 1:
            _parse_again(side, name, Integer("", allowed[0], allowed[-1]))
        else:
            _parse_again(side, name, Choice("", dict.fromkeys(allowed, "")))


def _parse_again(side: SubmittedSide, name: str, narrower: Param) -> None:
    try:
        narrower.parse(side.form.typed[side.prefix + name].strip(), side.catalog)
    except Invalid as error:
        side.refuse(name, str(error))


def _ignore_hidden_ivs(side: SubmittedSide) -> None:
    form = side.form
    for name in form.unread.intersection(f"{side.prefix}iv_{key}" for key in STAT_KEYS):
        form.ignore_error(name)
        message = _("%(field)s cannot be read, so Hidden Power takes it as %(value)s.")
        form.notes.append(message % {"field": form.label(name), "value": form.values[name]})


@cache
def unused_prefixes(rules: RuleSet) -> tuple[str, ...]:
    unused = (names for feature, names in _FEATURES_PARAMS.items() if feature in rules.ignores)
    return tuple(prefix for names in unused for prefix in names)
