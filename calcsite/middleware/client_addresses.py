"""Sets `REMOTE_ADDR` to the client behind the proxies, for the limits on log-ins and battles."""

import ipaddress

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from calcsite.middleware.base import Handler


def client_address(request: HttpRequest) -> str:
    """Each proxy appends its peer to X-Forwarded-For. Earlier entries can be forged."""
    peer: str = request.META.get("REMOTE_ADDR", "")
    hops = [*request.META.get("HTTP_X_FORWARDED_FOR", "").split(","), peer]
    try:
        address = ipaddress.ip_address(_without_port(hops[-1 - settings.PROXIES].strip()))
    except (IndexError, ValueError):
        return peer
    if isinstance(address, ipaddress.IPv6Address):
        # One household has a whole /64.
        return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
    return str(address)


def _without_port(hop: str) -> str:
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    return hop.partition(":")[0] if hop.count(":") == 1 else hop


def real_address(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method == "POST":  # nothing else is limited by address
            request.META["REMOTE_ADDR"] = client_address(request)
        return get_response(request)

    return middleware
