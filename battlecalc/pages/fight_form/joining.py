"""How a link from elsewhere, such as the Pokédex's "Attack it", joins the visitor's last fight."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_safe

from battlecalc.fight import picking
from battlecalc.pages.fight_form.costs import light_unless_many_sets
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.inputs import FightInputs
from battlecalc.pages.fight_form.party_params import Verb
from battlecalc.pages.fight_form.writing import fight_params
from dex.catalog import Catalog
from dex.translation import gettext as _
from dex.web.costs import costs
from dex.web.links import destination, link_to
from dex.web.query import Client, parse_query, request_data
from dex.web.request import catalog_for


class AnyFightForm(FightForm):
    inputs: FightInputs


@costs(light_unless_many_sets)
@require_safe
def join(request: HttpRequest) -> HttpResponse:
    """Takes the link's `path` and parameters, and the last `fight`, which only the browser has."""
    link = request_data(request)
    path, last = link.pop("path", ""), parse_query(link.pop("fight", ""))
    if not destination(path).is_of_the_fight:
        message = _("path: it must be the address of a page of the fight, such as /calc/.")
        return HttpResponse(message, "text/plain; charset=utf-8", status=400)
    named = [side for side in "ab" if any(name.startswith(f"{side}-") for name in link)]
    joined = _joined(last, link, named[0], catalog_for(request)) if len(named) == 1 else None
    return HttpResponseRedirect(link_to(path, joined or link))


def _joined(
    last: Mapping[str, str], link: Mapping[str, str], side: str, catalog: Catalog
) -> dict[str, str] | None:
    """None if either cannot be read, so that the page opens on the link alone."""
    own = {name[2:]: text for name, text in link.items() if name.startswith(f"{side}-")}
    rest = {name: text for name, text in link.items() if not name.startswith(f"{side}-")}
    slot = own.pop("slot", "")
    if own.get("do") == Verb.ENTER:
        del own["do"]  # Whatever joins a fight enters it.
    is_a_name = len(own) == 1 and own.keys() <= {"species", "set", "trainer"}
    picked = (
        {f"{side}-pick": own.popitem()[1], f"{side}-do": slot and f"out{slot}"} if is_a_name else {}
    )
    form = AnyFightForm({**last, **rest, **picked}, catalog, Client.PAGE)
    if not form.is_valid():
        return None
    fight = form.fight
    if not is_a_name:
        linked = AnyFightForm(link, catalog, Client.PAGE)
        party = linked.party(side)
        if not (linked.is_valid() and party.members):
            return None
        if party.team:
            fight = picking.pick_team(fight, side, party.team, party.surplus)
        else:
            fight = picking.pick_guest(fight, side, party.active)
    return rest | fight_params(fight, form.pasted_teams())
