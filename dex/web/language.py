"""The active language."""

from django.utils.translation import get_language


def active_language() -> str:
    return get_language() or "en"
