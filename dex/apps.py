from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class DexConfig(AppConfig):
    name = "dex"
    verbose_name = _("Pokédex")
