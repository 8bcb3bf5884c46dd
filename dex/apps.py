from django.apps import AppConfig
from django.utils.translation import override  # noqa: TID251

from dex.lazy_translation import gettext_lazy
from dex.translation import also_switch


class DexConfig(AppConfig):
    name = "dex"
    verbose_name = gettext_lazy("Pokédex")

    def ready(self) -> None:
        also_switch(override)
