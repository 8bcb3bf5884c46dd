"""The language switch.

Django's own view gives up on an address of over 2,048 characters, which a calculation can be.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from dex.web.costs import Cost, costs
from dex.web.live import MAX_LINK_LENGTH


@costs(Cost.LIGHT)
@csrf_exempt  # handing out a token would set a cookie on every page
@require_POST
def set_language(request: HttpRequest) -> HttpResponse:
    address = request.POST.get("next", "")
    path, _mark, query = address.partition("?")
    is_ours = path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    fits = len(query) <= MAX_LINK_LENGTH and address.isascii() and address.isprintable()
    response = HttpResponseRedirect(address if is_ours and fits else "/")
    if (language := request.POST.get("language", "")) in dict(settings.LANGUAGES):
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            language,
            max_age=settings.LANGUAGE_COOKIE_AGE,
            secure=settings.LANGUAGE_COOKIE_SECURE,
            samesite="Lax",
        )
    return response
