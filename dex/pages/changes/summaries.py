"""One line for a change that was made to many."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from dex.pages.changes.entry import Entry
from dex.presenters.differences import FieldChange
from dex.translation import gettext as _

_MANY = 12
_MANY_IN_BATTLE = 50
_MOST_VALUES = 3  # in one summary


def summarised(entries: Sequence[Entry]) -> list[Entry]:
    """One section's entries. The summaries come first, and the others lose what those tell."""
    groups: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        for field in entry.fields if entry.kind == "changed" else ():
            groups[entry.table, field.label].append(entry._replace(fields=[field]))
    summaries = [_summary(own) for group in groups.values() if len(own := _alike(group)) >= _MANY]
    told = {(each.title, each.fields[0]) for summary in summaries for each in summary.members}
    rest = (
        (entry, [field for field in entry.fields if (entry.title, field) not in told])
        for entry in entries
    )
    left = [e._replace(fields=fields) for e, fields in rest if fields or e.kind != "changed"]
    return [*sorted(summaries, key=lambda each: -len(each.members)), *left]


def _alike(group: list[Entry]) -> list[Entry]:
    """Any changes to one small detail. Of what counts in battle, only the same one made to most."""
    if group[0].section == "details":
        return group
    ((value, count),) = Counter(each.fields[0].after for each in group).most_common(1)
    is_alike = value or len({each.fields[0] for each in group}) == 1
    is_usual = is_alike and count >= max(_MANY_IN_BATTLE, len(group) // 2)
    return [each for each in group if each.fields[0].after == value] if is_usual else []


def _summary(members: list[Entry]) -> Entry:
    first = members[0]
    titles = {
        "moves": _("%(count)s moves"),
        "items": _("%(count)s items"),
        "abilities": _("%(count)s abilities"),
        "trainers": _("%(count)s trainers"),
        "encounters": _("%(count)s places"),
        **dict.fromkeys(
            ("species", "learnsets", "evolutions", "wild-items"), _("%(count)s Pokémon")
        ),
    }
    title = titles.get(first.table, _("%(count)s changes")) % {"count": len(members)}
    return Entry(first.section, first.table, title, None, "changed", [*_values(members)], members)


def _values(members: list[Entry]) -> Iterator[FieldChange]:
    counts = Counter(each.fields[0] for each in members)
    label, afters = members[0].fields[0].label, {field.after for field in counts}
    if len(counts) == 1:
        yield from counts
    elif len(afters) == 1 and any(afters):
        yield FieldChange(label, "", *afters)
    else:
        yield FieldChange(label, "", _direction(list(counts)))
        for field, count in counts.most_common(_MOST_VALUES):
            if count > 1:
                yield field._replace(label=_("%(count)s of them") % {"count": count})


def _direction(fields: list[FieldChange]) -> str:
    if all(each.before.isdecimal() and each.after.isdecimal() for each in fields):
        rises = {int(each.after) > int(each.before) for each in fields}
        if len(rises) == 1:
            return _("all higher") if rises.pop() else _("all lower")
    return _("changed in several ways")
