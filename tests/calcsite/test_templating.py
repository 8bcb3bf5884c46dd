"""Templates escape all that they print, exactly as MarkupSafe does."""

import pytest
from django.template import engines
from django.utils.safestring import SafeString
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup, escape

from dex.lazy_translation import gettext_lazy


def render(source, **context):
    return engines["jinja2"].from_string(source).render(context)


@given(st.text("a é&<>'\"\n") | st.integers() | st.floats() | st.booleans() | st.none())
def test_a_value_is_escaped_in_a_page_a_block_and_a_macro(value):
    source = (
        "{{ v }}{% block b %}{{ v }}{% endblock %}{% macro m() %}{{ v }}{% endmacro %}{{ m() }}"
    )
    assert render(source, v=value) == 3 * str(escape(value))


@pytest.mark.parametrize(
    ("value", "printed"),
    [
        (Markup("<b>"), "<b>"),
        (SafeString("<b>"), "<b>"),
        (gettext_lazy("<b>"), "&lt;b&gt;"),
        (["<b>"], "[&#39;&lt;b&gt;&#39;]"),
    ],
)
def test_only_markup_is_printed_as_it_is(value, printed):
    assert render("{{ v }}", v=value) == printed


def test_a_messages_variables_are_escaped():
    assert render('{{ _("100%% <b>%(name)s</b>", name=v) }}', v="<i>") == "100% <b>&lt;i&gt;</b>"


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("{% for v in '<' %}{{ f(v, *'&', **{'b': v}) }}{% endfor %}", "&lt;&amp;&lt;"),
        ("{% block b %}{{ f('<', 1, b=2) }}{% endblock %}", "&lt;12"),
        (
            "{% macro m() %}{{ caller('<') }}{% endmacro %}{% call(v) m() %}{{ v }}{% endcall %}",
            "&lt;",
        ),
        ("{% for v in '<' %}{{ ngettext('%(v)s', '<b>%(v)s', 2, v=v) }}{% endfor %}", "<b>&lt;"),
    ],
)
def test_a_call_gets_its_arguments_and_what_it_gives_is_escaped(source, printed):
    assert render(source, f=lambda v, a, b: f"{v}{a}{b}") == printed
