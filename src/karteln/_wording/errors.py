"""Bad input, in words."""

from karteln._games.facts import InputError
from karteln._records.allowing import RuleChange, rules_allowing
from karteln._records.move_lines import MoveLineError
from karteln._records.writing import toml_value
from karteln._wording.house_rules import would_allow
from karteln._wording.speaker import Speaker


def explain(error: InputError | MoveLineError, language: str) -> str:
    if isinstance(error, InputError):
        return Speaker(language).error(error)
    speaker = Speaker.of(error.record, language)
    cause = error.cause
    reason = speaker.error(cause) if isinstance(cause, InputError) else speaker.refusal(cause)
    if error.refused and (changes := rules_allowing(error.record, *error.refused)):
        reason = f"{reason} {would_allow(changes, speaker)} {_how_to_write(changes, speaker)}"
    key = "errors.at-line" if error.line_number else "errors.at-move"
    number = error.line_number or len(error.record.turns) + 1
    return speaker.say(key, number=number, line=error.line, cause=reason)


def _how_to_write(changes: list[RuleChange], speaker: Speaker) -> str:
    lines = [f"{change.key} = {toml_value(change.value)}" for change in changes]
    return speaker.say("errors.allowing.write", lines=lines)
