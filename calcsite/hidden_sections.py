"""Answers 404 for the pages of a section that the settings hide. Its API routes stay."""

from django.http import Http404, HttpRequest, HttpResponse

from calcsite.middleware.base import Handler
from calcsite.middleware.database import OUTAGES, unavailable
from calcsite.navigation import OPTIONAL_PATHS, hidden_paths
from dex.web.request import catalog_for


def hide_sections(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.startswith(OPTIONAL_PATHS):
            try:
                hidden = hidden_paths(catalog_for(request).site)
            except OUTAGES as error:
                return unavailable(request, error)
            if request.path.startswith(hidden):
                raise Http404
        return get_response(request)

    return middleware
