"""gunicorn's settings, for `calcsite serve`."""

from typing import Any

from calcsite.warmup import warm_up

wsgi_app = "calcsite.wsgi:application"
# Threads, because an idle browser connection would block a sync worker.
worker_class = "gthread"
threads = 100  # more than heavy requests can occupy: see middleware/request_queues.py
preload_app = True
keepalive = 75  # longer than a proxy keeps an idle connection, so that the proxy closes it first
# A link holds a whole calculation, and so does the Referer header of the next request.
limit_request_line = 8190
limit_request_field_size = 16384
control_socket_disable = True
loglevel = "warning"


def on_starting(server: Any) -> None:
    warm_up(server.app.wsgi())


def when_ready(server: Any) -> None:
    print(f"Serving on {server.LISTENERS[0]}/ (Ctrl+C stops it)", flush=True)
