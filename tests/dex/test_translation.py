import subprocess
import sys

import pytest
from django.utils.translation import get_language  # noqa: TID251

from dex.lazy_translation import gettext_lazy
from dex.translation import active_language, ngettext, pgettext, use_language
from dex.translation import gettext as _


def test_messages_and_labels_follow_the_language():
    label = gettext_lazy("Speed")
    with use_language("es"):
        assert (_("Speed"), str(label)) == ("Velocidad", "Velocidad")
        assert pgettext("area", "Deck") == "Cubierta"
        assert ngettext("an egg", "eggs", 2) == "eggs"  # It has no translation.
    assert (_("Speed"), str(label)) == ("Speed", "Speed")


def test_django_changes_language_with_us_and_back_even_after_an_error():
    with use_language("es"):
        with pytest.raises(KeyError), use_language("en"):
            raise KeyError
        assert (active_language(), get_language()) == ("es", "es")
    assert (active_language(), get_language()) == ("en", "en")


def test_a_request_leaves_no_language_behind(admin_client):
    page = admin_client.get("/admin/dex/move/", headers={"Accept-Language": "es"}).text
    assert "Cerrar sesión" in page  # Django's message
    assert "Potencia" in page  # ours
    assert (active_language(), get_language()) == ("en", "en")


def test_a_paste_is_warned_of_in_spanish_without_django():
    program = """
import sys
sys.modules["django"] = None
from battlecalc.formats.paste.reading import read_paste
from dex.catalog.shipped import shipped_catalog
from dex.translation import use_language
with use_language("es"):
    print(ascii(read_paste("Mew\\nLevel: 380", shipped_catalog()).warnings))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ascii("Línea 2")[:-1] in done.stdout, done.stderr
