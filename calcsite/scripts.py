"""The site's scripts, which are ES modules that are served as they are written."""

import re
from functools import cache

from django.templatetags.static import static
from django.utils.html import format_html_join
from whitenoise.storage import CompressedManifestStaticFilesStorage

from dex.assets import ASSETS_DIR

_IMPORT = re.compile(r'^import [^;]*"\./([\w-]+)\.js";', re.MULTILINE)


class StaticFilesStorage(CompressedManifestStaticFilesStorage):
    """Also puts the hashed names of our modules into the imports between them.

    Django's `support_js_module_import_aggregation` would try every package's scripts too, and
    fails on an import in one of django-htmx's.
    """

    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("js/*.js", [(r'(?P<matched>"(?P<url>\./[\w-]+\.js)";)', '"%(url)s";')]),
    )


def scripts(*names: str) -> str:
    """The tags that run these modules of `static/js`, in order.

    All that they import is preloaded, so that the browser need not find it one level at a time.
    """
    imported = set().union(*map(_imported_by, names)) - set(names)
    preloads = _tags('<link rel="modulepreload" href="{}">', sorted(imported))
    return preloads + _tags('<script type="module" src="{}"></script>', list(names))


def _tags(pattern: str, names: list[str]) -> str:
    return format_html_join("", pattern, ([static(f"js/{name}.js")] for name in names))


@cache
def _imported_by(name: str) -> frozenset[str]:
    direct = _IMPORT.findall((ASSETS_DIR / f"static/js/{name}.js").read_text(encoding="utf-8"))
    return frozenset(direct).union(*map(_imported_by, direct))
