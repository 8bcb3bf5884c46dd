"""Our side of django-axes, which throttles the admin's log-in."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from calcsite.middleware.base import refusal
from dex.translation import gettext as _
from dex.web.costs import Cost, costs


def attempted_name(request: HttpRequest, credentials: Mapping[str, Any] | None) -> str:
    """The user name that was tried, cut and cleaned so that any database can store it."""
    name = (credentials or request.POST).get("username") or ""
    return str(name).replace("\0", "")[:150]


def locked_out(request: HttpRequest, *details: object) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    message = _("Too many failed log-ins. Try again in %(minutes)s minutes.")
    response = refusal(request, 429, message % {"minutes": seconds // 60})
    response["Retry-After"] = seconds
    return response


@costs(Cost.LOG_IN)
def log_in(request: HttpRequest) -> HttpResponse:
    return admin.site.login(request)
