from contextlib import AbstractContextManager, nullcontext

from django.apps import AppConfig
from django.utils.translation import get_language, override  # noqa: TID251

from dex.lazy_translation import gettext_lazy
from dex.translation import also_switch


class DexConfig(AppConfig):
    name = "dex"
    verbose_name = gettext_lazy("Pokédex")

    def ready(self) -> None:
        also_switch(_switch_django)


def _switch_django(language: str) -> AbstractContextManager[object]:
    """Its switch is slow, and most requests are in the language that it already has."""
    return nullcontext() if language == get_language() else override(language)
