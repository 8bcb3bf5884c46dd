from django.apps import AppConfig
from django.db.models.signals import post_migrate


class GoConfig(AppConfig):
    name = "dex.go"
    label = "go"
    verbose_name = "Pokémon GO"

    def ready(self) -> None:
        from dex.go.importing import drop_outdated_import

        post_migrate.connect(drop_outdated_import, sender=self)
