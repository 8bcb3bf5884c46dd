"""The root of the routes."""

from django.contrib import admin
from django.urls import include, path
from django.views.decorators.csrf import csrf_exempt
from django.views.generic import RedirectView
from django.views.i18n import set_language

from calcsite.health import healthz

urlpatterns = [
    path("", include("battlecalc.urls")),
    path("healthz", healthz),
    path("", include("dex.urls")),
    path("", RedirectView.as_view(url="/calc/", query_string=True)),
    # No token, because handing one out would set a cookie on every page.
    path("language/", csrf_exempt(set_language), name="set_language"),
    path("admin/", admin.site.urls),
]
