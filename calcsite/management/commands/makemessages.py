"""Django's `makemessages`, which here also reads the Jinja2 templates."""

import json
from pathlib import Path
from typing import Any

from django.core.management.commands import makemessages

from calcsite.templating import SUFFIX, environment


def as_python(template: str) -> str:
    """The template's calls to the gettext functions, for xgettext to read."""
    calls = []
    found = environment().extract_translations(template)  # type: ignore[attr-defined]
    for _line, function, arguments in found:
        if arguments is None:
            continue  # It translates a variable, whose text is marked where it is written.
        texts = [arguments] if isinstance(arguments, str) else arguments
        written = ", ".join(json.dumps(text, ensure_ascii=False) for text in texts)
        calls.append(f"{function}({written})\n")
    return "".join(calls)


class BuildFile(makemessages.BuildFile):
    def preprocess(self) -> None:
        if self.path.endswith(SUFFIX):
            template = Path(self.path).read_text(encoding="utf-8")
            Path(self.work_path).write_text(as_python(template), encoding="utf-8")
        else:
            super().preprocess()


class Command(makemessages.Command):
    build_file_class = BuildFile

    def handle(self, *args: Any, **options: Any) -> None:
        options["extensions"] = options["extensions"] or ["html", "py", SUFFIX]
        super().handle(*args, **options)
