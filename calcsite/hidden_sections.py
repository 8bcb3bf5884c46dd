"""A section that the site's settings hide has no pages. Its API routes stay, for programs."""

from django.http import Http404, HttpRequest, HttpResponse

from calcsite.middleware.base import Handler
from calcsite.navigation import OPTIONAL_PATHS, hidden_paths
from dex.web.request import catalog_for


def hide_sections(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        path = request.path
        if path.startswith(OPTIONAL_PATHS) and path.startswith(
            hidden_paths(catalog_for(request).site)
        ):
            raise Http404
        return get_response(request)

    return middleware
