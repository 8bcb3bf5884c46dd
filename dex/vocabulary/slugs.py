"""A name as a slug. No Django."""

import re
import unicodedata

SLUG_LENGTH = 80


def slug_from(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name.replace("♀", "-f").replace("♂", "-m")).lower()
    words = re.findall(r"[a-z0-9]+", re.sub("['’\u0300-\u036f]", "", plain))
    return "-".join(words)[:SLUG_LENGTH].rstrip("-")
