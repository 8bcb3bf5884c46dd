"""Which tables a backup holds. A new model is in it unless it is named here."""

from typing import Any

from django.db import connection
from django.db.migrations.loader import MigrationLoader

# Rows that `migrate` makes, with ids that differ between databases and that workers remember.
# They are matched by these columns, and never replaced.
MATCHED_BY = {
    "contenttypes.contenttype": ("app_label", "model"),
    "auth.permission": ("content_type_id", "codename"),
}
# Not in a backup, and emptied by a restore.
DISCARDED = ("dex.pendingimport",)
# Neither in a backup nor touched by a restore. A session ends if its user's password differs.
_IGNORED = ("dex.revision", "dex.visitorspack", "sessions.", "axes.")


def migrations() -> tuple[set[tuple[str, str]], set[tuple[str, str]]]:
    """The migrations that the database has applied, and those that this release has."""
    loader = MigrationLoader(connection)
    return set(loader.applied_migrations), set(loader.graph.nodes)


def tables() -> dict[str, Any]:
    """Models as the database has them, which may be behind the code. Matched ones come first."""
    loader = MigrationLoader(connection)
    applied: Any = [node for node in loader.graph.nodes if node in loader.applied_migrations]
    models = loader.project_state(applied).apps.get_models(include_auto_created=True)
    found = {model._meta.label_lower: model for model in models}
    labels = (*MATCHED_BY, *sorted(found))
    return {label: found[label] for label in labels if not label.startswith(_IGNORED)}
