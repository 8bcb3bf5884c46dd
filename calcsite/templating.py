"""The Jinja2 environment of the public pages. The admin keeps Django's own templates."""

import re
from collections.abc import Callable, MutableMapping
from typing import Any

import jinja2
from django.templatetags.static import static
from django.urls import reverse
from django_htmx.jinja import htmx_script
from jinja2 import compiler, nodes
from markupsafe import Markup, escape

from battlecalc.pages.calc.choices import choices_url
from battlecalc.pages.catch.ball_odds import ball_odds
from calcsite.scripts import scripts
from dex import sprites, translation
from dex.assets import ASSETS_DIR
from dex.catalog import Catalog
from dex.games.game_filter import versions_with
from dex.games.relations import relations
from dex.presenters import kinds, prices, trainer_labels, words
from dex.records import Described, Named, Trainer
from dex.stats import STAT_KEYS
from dex.translation import active_language
from dex.vocabulary import terms
from dex.web import charts, controls, games, labels, numbers, spoilers
from dex.web.links import link_to

SUFFIX = ".jinja"

HTMX_CONFIG = {
    # The back button reloads the page, and never shows a fragment.
    "historyCacheSize": 0,
    "refreshOnHistoryMiss": True,
    "historyRestoreAsHxRequest": False,
    # The content security policy allows neither of these.
    "includeIndicatorStyles": False,
    "allowEval": False,
    "defaultSettleDelay": 0,
    "attributesToSettle": [],
    "timeout": 60000,
}

_INDENTATION = re.compile(r"^[ \t]+", re.MULTILINE)
_has_special_characters = re.compile("[&<>'\"]").search


class Loader(jinja2.FileSystemLoader):
    """Leaves Django's templates to Django, and indentation out of the replies."""

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        if not template.endswith(SUFFIX):
            raise jinja2.TemplateNotFound(template)
        source, path, is_current = super().get_source(environment, template)
        return _INDENTATION.sub("", source), path, is_current


def escaped(value: object) -> str:
    """The same text as `escape` gives, without the cost of a `Markup` for each value printed."""
    if type(value) is str:
        return escape(value) if _has_special_characters(value) else value
    if type(value) is Markup:
        return value
    return str(value) if type(value) is int else escape(value)


class CodeGenerator(compiler.CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: compiler.Frame | None = None) -> None:
        """A compiled template passes all that it prints through its module's `escape`."""
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escaped as escape")
        self.writeline("from operator import call")

    def visit_Call(
        self, node: nodes.Call, frame: compiler.Frame, forward_caller: bool = False
    ) -> None:
        """Jinja2 asks on every call whether the callee wants the context. This asks once.

        So a function that wants it must be a global, called by its own name.
        """
        named = isinstance(node.node, nodes.Name) and self.environment.globals.get(node.node.name)
        if forward_caller or hasattr(named, "jinja_pass_arg"):
            return super().visit_Call(node, frame, forward_caller=forward_caller)
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame)
        return self.write(")")


class Environment(jinja2.Environment):
    code_generator_class = CodeGenerator

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every render copies the globals, and Jinja2's own `ChainMap` is slow to copy."""
        return {**self.globals, **(d or {})}


def gettext(message: str, **variables: object) -> Markup:
    """A message is trusted HTML, and its variables are escaped. Jinja2's own `_` is slower."""
    text = Markup(translation.gettext(message))
    return text % variables if "%" in text else text


def url(route: str, *args: object, **kwargs: object) -> str:
    return reverse(route, args=args, kwargs=kwargs)


def spoils(catalog: Catalog, *subjects: spoilers.Subject | None) -> str:
    """In a randomised game, the attribute that hides an element until its subjects are known."""
    if not spoilers.can_spoil(catalog):
        return ""
    keys = " ".join(spoilers.subject_key(each) for each in subjects if each)
    return Markup(' data-spoils="{}"').format(keys)


def name(record: Named) -> str:
    return record.name_in(active_language()) + _mark(record)


def full_name(record: Named) -> str:
    """Its name, and for a trainer the class too."""
    return kinds.title_of(record, active_language()) + _mark(record)


def _mark(record: Named) -> str:
    """Of an effect that we lack. The footer explains it."""
    return "†" if isinstance(record, Described) and record.unknown_effect else ""


def trainer_label(trainer: Trainer, catalog: Catalog) -> str:
    return trainer_labels.trainer_label(trainer, catalog, active_language())


def trainer_details(trainer: Trainer, catalog: Catalog) -> str:
    return trainer_labels.trainer_details(trainer, catalog, active_language())


def description(record: Described) -> str:
    return record.description_in(active_language())


def environment(**options: Any) -> Environment:
    options |= {
        "loader": Loader(ASSETS_DIR / "templates"),
        "autoescape": True,
        "cache_size": -1,  # Keeps every template, in a plain dictionary.
        "undefined": jinja2.StrictUndefined,
        "extensions": ["jinja2.ext.i18n"],
    }
    env = Environment(**options)
    env.policies["ext.i18n.trimmed"] = True
    env.install_gettext_callables(  # type: ignore[attr-defined]
        translation.gettext,
        translation.ngettext,
        newstyle=True,
        pgettext=translation.pgettext,
    )
    env.globals.update(
        _=gettext,
        url=url,
        link_to=link_to,
        can_spoil=spoilers.can_spoil,
        spoils=spoils,
        team_veil=spoilers.team_veil,
        whereabouts_veil=spoilers.whereabouts_veil,
        topic_veil=spoilers.topic_veil,
        static=static,
        scripts=scripts,
        htmx_script=htmx_script,
        HTMX_CONFIG=HTMX_CONFIG,
        language=active_language,
        span=numbers.span,
        sprite_url=lambda species: sprites.installed().url_of(species),
        Input=controls.Input,
        any_set=controls.any_set,
        STAT_KEYS=STAT_KEYS,
        STAT_NAMES=labels.STAT_NAMES,
        STAT_ABBREVIATIONS=labels.STAT_ABBREVIATIONS,
    )
    env.globals.update(
        terms=terms,
        game_names=games.game_names,
        version_names=games.version_names,
        words=words,
        prices=prices,
        relations=relations,
        versions_with=versions_with,
        # The Pokédex may not import the engine, so this reaches a species' page from here.
        ball_odds=ball_odds,
        choices_url=choices_url,
    )
    env.filters.update(
        path=kinds.path_of,
        full_name=full_name,
        trainer_label=trainer_label,
        trainer_details=trainer_details,
        name=name,
        description=description,
        chance=numbers.chance,
        decimal=numbers.decimal,
        svg_length=charts.svg_length,
    )
    return env
