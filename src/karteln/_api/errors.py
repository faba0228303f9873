"""The public errors, and the step from the engine's wordless errors to them."""

from collections.abc import Iterator
from contextlib import contextmanager

from karteln._core.facts import InputError
from karteln._records.move_lines import MoveLineError
from karteln._wording.catalogue import DEFAULT_LANGUAGE
from karteln._wording.errors import explain
from karteln._wording.speaker import Speaker


class IllegalMove(ValueError):
    """A refused or malformed move. `rule` is the anchor of that rule on the game's rules page."""

    __module__ = "karteln"

    def __init__(self, message: str, rule: str) -> None:
        super().__init__(message, rule)
        self.rule = rule

    def __str__(self) -> str:
        return str(self.args[0])


class RecordError(ValueError):
    """A deal record that cannot be read. The message names the line or key, and the cause."""

    __module__ = "karteln"


def bad_argument(key: str, language: str = DEFAULT_LANGUAGE, /, **facts: object) -> ValueError:
    return ValueError(Speaker(language).error(InputError(key, **facts)))


@contextmanager
def worded_as(kind: type[ValueError], language: str) -> Iterator[None]:
    try:
        yield
    except (InputError, MoveLineError) as error:
        raise kind(explain(error, language)) from None
