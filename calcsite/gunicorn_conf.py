"""gunicorn's settings, for `calcsite serve`."""

from typing import Any

wsgi_app = "calcsite.wsgi:application"
# Threads, because an idle browser connection would block a sync worker.
worker_class = "gthread"
threads = 4
# A link holds a whole calculation, and so does the Referer header of the next request.
limit_request_line = 8190
limit_request_field_size = 16384
control_socket_disable = True
loglevel = "warning"


def when_ready(server: Any) -> None:
    print(f"Serving on {server.LISTENERS[0]}/ (Ctrl+C stops it)", flush=True)
