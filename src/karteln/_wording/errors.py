"""Bad input, in words."""

from karteln._games.facts import InputError
from karteln._records.move_lines import MoveLineError
from karteln._wording.speaker import Speaker


def explain(error: InputError | MoveLineError, language: str) -> str:
    if isinstance(error, InputError):
        return Speaker(language).error(error)
    speaker = Speaker.of(error.record, language)
    cause = error.cause
    reason = speaker.error(cause) if isinstance(cause, InputError) else speaker.refusal(cause)
    key = "errors.at-line" if error.line_number else "errors.at-move"
    number = error.line_number or len(error.record.turns) + 1
    return speaker.say(key, number=number, line=error.line, cause=reason)
