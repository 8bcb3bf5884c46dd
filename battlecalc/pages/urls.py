"""Every page's routes, the busiest first."""

from battlecalc.pages.advise import urls as advise
from battlecalc.pages.battle import urls as battle
from battlecalc.pages.box import urls as box
from battlecalc.pages.breed import urls as breed
from battlecalc.pages.calc import urls as calc
from battlecalc.pages.catch import urls as catch
from battlecalc.pages.evs import urls as evs
from battlecalc.pages.fight_form import urls as fight_form
from battlecalc.pages.flee import urls as flee
from battlecalc.pages.foresee import urls as foresee
from battlecalc.pages.go import urls as go
from battlecalc.pages.grid import urls as grid
from battlecalc.pages.ivs import urls as ivs
from battlecalc.pages.ntvs import urls as ntvs
from battlecalc.pages.paste import urls as paste
from battlecalc.pages.plan import urls as plan
from battlecalc.pages.play import urls as play
from battlecalc.pages.reverse import urls as reverse
from battlecalc.pages.run import urls as run
from battlecalc.pages.save import urls as save
from battlecalc.pages.sequence import urls as sequence
from battlecalc.pages.solve import urls as solve
from battlecalc.pages.speed import urls as speed
from battlecalc.pages.stats import urls as stats
from battlecalc.pages.versus import urls as versus
from battlecalc.pages.weaknesses import urls as weaknesses

urlpatterns = [
    *calc.urlpatterns,
    *fight_form.urlpatterns,
    *box.urlpatterns,
    *paste.urlpatterns,
    *grid.urlpatterns,
    *versus.urlpatterns,
    *speed.urlpatterns,
    *weaknesses.urlpatterns,
    *sequence.urlpatterns,
    *solve.urlpatterns,
    *reverse.urlpatterns,
    *catch.urlpatterns,
    *flee.urlpatterns,
    *stats.urlpatterns,
    *ivs.urlpatterns,
    *evs.urlpatterns,
    *breed.urlpatterns,
    *ntvs.urlpatterns,
    *battle.urlpatterns,
    *play.urlpatterns,
    *plan.urlpatterns,
    *foresee.urlpatterns,
    *advise.urlpatterns,
    *run.urlpatterns,
    *save.urlpatterns,
    *go.urlpatterns,
]
