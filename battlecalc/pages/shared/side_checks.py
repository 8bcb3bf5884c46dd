"""The checks on a side that depend on its other inputs or on the rule set."""

from battlecalc.engine.conditions import STAGE_KEYS
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.rules import Feature
from battlecalc.pages.shared.field import FieldForm
from battlecalc.pages.shared.side import SideInputs
from dex.mechanics.attacks import COUNTS
from dex.stats import MAX_TOTAL_EVS, MAX_USEFUL_EV, STAT_KEYS
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.params import Choice, Integer, Invalid, Param


def check(form: FieldForm, letter: str, side: SideInputs) -> None:
    _check_stages(form, letter, side)
    _check_counts(form, letter, side)
    if Feature.RELOADED_IVS not in form.rules.ignores:
        _ignore_hidden_ivs(form, letter)


def warn_of_the_impossible(form: FieldForm, pokemon: Pokemon) -> None:
    species, evs = pokemon.species, pokemon.evs
    foreign = pokemon.ability.effect and pokemon.ability.slug not in species.abilities
    counts_evs = Feature.EVS not in form.rules.ignores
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


def _check_stages(form: FieldForm, letter: str, side: SideInputs) -> None:
    most = form.rules.max_stage
    for key, stage in zip(STAGE_KEYS, side.stages, strict=True):
        name = f"{letter}-stage_{key}"
        if name in form.unread or abs(stage) > most:
            _parse_again(form, name, Integer("", -most, most))


def _check_counts(form: FieldForm, letter: str, side: SideInputs) -> None:
    for slot, inputs in enumerate(side.moves, 1):
        name = f"{letter}-move{slot}_n"
        if not form.typed.get(name):
            continue
        allowed = COUNTS.get(inputs.move.effect) if inputs.move else None
        if allowed is None:
            form.ignore_error(name)
            message = _("%(field)s is ignored: that move has no count.")
            form.notes.append(message % {"field": form.label(name)})
        elif allowed.step == 1:
            _parse_again(form, name, Integer("", allowed[0], allowed[-1]))
        else:
            _parse_again(form, name, Choice("", dict.fromkeys(allowed, "")))


def _parse_again(form: FieldForm, name: str, narrower: Param) -> None:
    try:
        narrower.parse(form.typed[name].strip(), form.catalog)
    except Invalid as error:
        form.errors[name] = [str(error)]


def _ignore_hidden_ivs(form: FieldForm, letter: str) -> None:
    for name in form.unread.intersection(f"{letter}-iv_{key}" for key in STAT_KEYS):
        form.ignore_error(name)
        message = _("%(field)s cannot be read, so Hidden Power takes it as 31.")
        form.notes.append(message % {"field": form.label(name)})
