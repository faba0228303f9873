"""Bad input, in words: where it is, what is wrong, and how to put it right."""

from collections.abc import Iterator

from karteln._core.facts import Facts, InputError
from karteln._records.allowing import rules_allowing
from karteln._records.move_lines import MoveLineError
from karteln._records.tokens import LineError
from karteln._wording.house_rules import would_allow
from karteln._wording.printable import printable
from karteln._wording.speaker import LONGEST_QUOTE, Speaker


def explain(error: InputError | MoveLineError, language: str) -> str:
    if isinstance(error, MoveLineError):
        speaker = Speaker.of(error.record, language)
        cause = " ".join(_about_move(error, speaker))
        return printable(
            speaker.say("errors.at-line", number=error.line_number, line=error.line, cause=cause)
        )
    speaker = Speaker(language)
    cause = " ".join((speaker.error(error), *_hints(error.facts, speaker)))
    if not isinstance(error, LineError):
        return printable(cause)
    line = str(error.facts.get("line", ""))
    shown = line if len(line) <= LONGEST_QUOTE else f"{line[:LONGEST_QUOTE]}…"
    key = "errors.at-syntax" if line else "errors.at-key"
    return printable(speaker.say(key, number=error.line_number, line=shown, cause=cause))


def _about_move(error: MoveLineError, speaker: Speaker) -> Iterator[str]:
    cause = error.cause
    yield speaker.error(cause) if isinstance(cause, InputError) else speaker.refusal(cause)
    yield from _hints(cause.facts, speaker)
    if error.refused and (changes := rules_allowing(error.record, *error.refused)):
        yield would_allow(changes, speaker)
        yield speaker.say("errors.allowing.write", lines=[change.line for change in changes])


def _hints(facts: Facts, speaker: Speaker) -> Iterator[str]:
    """Any error may have these facts."""
    for hint in ("meant", "unquoted", "undealt", "allowed_by"):
        if facts.get(hint):
            yield speaker.say(f"errors.hint.{hint}", **facts)
