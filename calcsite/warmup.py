"""Does once, before the workers are forked, what each would do on its first requests."""

import gc
from collections.abc import Callable
from typing import Any
from wsgiref.util import setup_testing_defaults

from django.conf import settings
from django.db import connections

_PAGES = (("/calc/", ""), ("/calc/", "a-species=mew"), ("/dex/", ""))


def warm_up(application: Callable[..., Any]) -> None:
    host = settings.ALLOWED_HOSTS[0].lstrip(".").replace("*", "localhost")
    for path, query in _PAGES:
        environ = {"PATH_INFO": path, "QUERY_STRING": query, "HTTP_HOST": host, "HTTPS": "on"}
        setup_testing_defaults(environ)
        application(environ, lambda status, headers: None).close()
    connections.close_all()  # a connection must not cross a fork
    # The collector skips frozen objects, so workers keep sharing their memory and collect faster.
    gc.collect()
    gc.freeze()
