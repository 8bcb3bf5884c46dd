"""The root of the routes."""

from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from calcsite import api_docs, crawlers, errors
from calcsite.health import healthz
from calcsite.language import set_language
from calcsite.logins import log_in
from dex.web.costs import Cost, costs

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error

urlpatterns = [
    path("", include("battlecalc.pages.urls")),
    path("healthz", healthz),
    path("", include("dex.urls")),
    path("api/", api_docs.api_docs, name="api-docs"),
    path("api/v1/openapi.json", api_docs.openapi_json, name="openapi"),
    path("sitemap.xml", crawlers.sitemap),
    path("robots.txt", crawlers.robots),
    path("", costs(Cost.LIGHT)(RedirectView.as_view(url="/calc/", query_string=True))),
    path("language/", set_language, name="set_language"),
    path("admin/login/", log_in),
    path("admin/", admin.site.urls),
]
