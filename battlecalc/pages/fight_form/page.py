"""A page of the fight: what every one of them draws besides its own results."""

from collections.abc import Callable
from typing import TypeVar

from django.http import HttpRequest, HttpResponse

from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.hints import side_hints
from battlecalc.pages.fight_form.inputs import FIELD_PARAMS, FIGHT_PARAMS
from battlecalc.pages.fight_form.side_inputs import SIDE_PARAMS
from battlecalc.presenters.party_strip import Painter, caption_of, painter_for, seats_of
from dex.web.links import PACK, query_string
from dex.web.live import Context, live_page

F = TypeVar("F", bound=FightForm)

# The inputs that change most often, and leave a party's strip as it is. HP's would move its bar.
_NOT_IN_A_STRIP = frozenset(
    name
    for name in SIDE_PARAMS
    if name.startswith(("iv_", "ev_", "stat_", "stage_", "move", "deliberate"))
    and "_hp" not in name
)


def fight_page(
    request: HttpRequest,
    form: F,
    template: str,
    results: Callable[[F], Context],
    next_foe: Callable[[F], int | None] | None = None,
) -> HttpResponse:
    """As `live_page`. `next_foe` tells who comes in when the foe that is out faints."""
    painter = painter_for(form.catalog)
    for letter in form.sides:
        has_trainer = letter == "b" and form.fight.b.trainer and form.is_valid()
        next_in = next_foe(form) if next_foe and has_trainer else None
        changes = _changes(form, letter)
        # Who comes in next depends on my side too.
        if has_trainer or not changes <= _NOT_IN_A_STRIP:
            _draw_strip(form, letter, next_in, painter)
        if changes and form.shows_sets:
            caption = caption_of(letter, form.party(letter), form.catalog)
            form.regions[f"{letter}-caption"] = painter.caption(caption)
            _leave_hints(form, letter)
    if not form.is_of_the_fight:
        return live_page(request, form, template, results)
    fight = {} if form.is_example else form.fight_params()

    def results_and_fight(form: F) -> Context:
        context = results(form)
        _tell_the_browser(form, fight)
        return context

    if form.whole_page:
        form.patch["fight"] = {}  # Until it proves valid, it is not a fight to remember.
    return live_page(request, form, template, results_and_fight, lambda form: {"fight": fight})


def _tell_the_browser(form: FightForm, fight: dict[str, str]) -> None:
    """For `static/js/fight.js`, to which these queries are opaque."""
    linked = form.link_params()
    linked.pop(PACK, None)  # The scripts add the page's.
    own = {name: linked[name] for name in linked if name not in FIGHT_PARAMS and name not in fight}
    form.patch["fight"] = {
        "data-query": query_string(fight),
        "data-page-query": query_string(own),
        "data-changed": "" if form.changed.isdisjoint(FIGHT_PARAMS) else "1",
    }


def _changes(form: FightForm, letter: str) -> set[str]:
    """The side's inputs, and the field's, that differ from what the page shows."""
    if form.whole_page or form.snapshot is None:
        return set(SIDE_PARAMS)
    names, prefix = (*form.changed, *form.patch), f"{letter}-"
    return {n.removeprefix(prefix) for n in names if n.startswith(prefix) or n in FIELD_PARAMS}


def _draw_strip(form: FightForm, letter: str, next_in: int | None, painter: Painter) -> None:
    party = form.party(letter)
    form.regions[f"{letter}-party"] = painter.strip(letter, seats_of(form.fight, party, next_in))
    if letter == "b":
        neighbours = form.fight.neighbours(party.trainer) if party.trainer else (None, None)
        for button, trainer in zip(("previous", "next"), neighbours, strict=True):
            form.patch[f"b-{button}"] = {"disabled": trainer is None}


def _leave_hints(form: FightForm, letter: str) -> None:
    side, prefix = form.side(letter), f"{letter}-"

    def is_new(name: str) -> bool:
        has_changed = prefix + name in form.changed or prefix + name in form.patch
        return has_changed or form.whole_page or form.snapshot is None

    built, is_fainted = form.built.get(letter), form.is_fainted(letter)
    hints = side_hints(side, built, is_fainted, is_new, form.rules, form.field)
    for slot, inputs in enumerate(side.moves, 1):
        if inputs.move and inputs.move.effect == "hidden-power":
            hints[f"move{slot}"]["value"] = form.shown(f"{prefix}move{slot}")
    hints["faint"] = {"hidden": form.party(letter).has_guest and not is_fainted}
    for element, properties in hints.items():
        form.patch.setdefault(prefix + element, {}).update(properties)
