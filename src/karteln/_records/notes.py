"""Reading what a record says about its steps: comments, phrases, pauses and commentary."""

from karteln._core.facts import InputError
from karteln._core.spelling import closest
from karteln._records.fields import TomlTable, field, with_known_keys
from karteln._records.record import Commentary, Record
from karteln._records.source import Source

_HEADINGS = ("title", "lesson")


def read_notes(record: Record, table: TomlTable, source: Source) -> None:
    steps = range(len(record.turns) + 1)
    with source.locating():
        record.pauses = _pauses(table, steps[1:])
        comments, phrases, languages = (
            field(table, key, dict, {}) for key in ("comments", "phrases", "commentary")
        )
    with source.locating("comments"):
        for step, comment in _by_step(comments, "comments", steps).items():
            record.comments[step] = " ".join(filter(None, (record.comments.get(step), comment)))
    with source.locating("phrases"):
        record.phrases |= _by_step(phrases, "phrases", steps[1:])
    for typed in languages:
        with source.locating("commentary"):
            texts = field(languages, typed, dict)
        is_taken = typed.lower() in languages or typed.lower() in record.commentary
        with source.locating("commentary", typed):
            record.commentary[typed if is_taken else typed.lower()] = _commentary(texts, typed, steps)


def _pauses(table: TomlTable, steps: range) -> list[int]:
    pauses = field(table, "pauses", list, [])
    for pause in pauses:
        if type(pause) is not int or pause not in steps:
            raise InputError("no-such-pause", key="pauses", value=pause, last=steps.stop - 1)
    return sorted(set(pauses))


def _commentary(typed: TomlTable, language: str, steps: range) -> Commentary:
    table = with_known_keys(typed, _HEADINGS)
    numbered = {key: text for key, text in table.items() if key not in _HEADINGS}
    by_step = _by_step(numbered, f"commentary.{language}", steps, _HEADINGS)
    return Commentary(field(table, "title", str, ""), field(table, "lesson", str, ""), by_step)


def _by_step(
    table: TomlTable, section: str, steps: range, other_keys: tuple[str, ...] = ()
) -> dict[int, str]:
    numbers = {str(step): step for step in steps}
    for key in table:
        if key not in numbers:
            meant = closest(key, other_keys)
            raise InputError("no-such-step", section=section, key=key, last=steps.stop - 1, meant=meant)
    return {numbers[key]: field(table, key, str) for key in table}
