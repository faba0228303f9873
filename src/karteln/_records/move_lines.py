"""Reading the `moves` of a record, each checked against the rules."""

import re
from collections.abc import Iterator

from karteln._games.facts import InputError, Refusal, refuse
from karteln._games.moves import parse_move
from karteln._records.players import name_key
from karteln._records.record import Record, Turn

_MOVES_KEY = re.compile(r"""^[ \t]*["']?moves["']?[ \t]*=""", re.MULTILINE)


class MoveLineError(Exception):
    """A line of the moves that cannot be read or played."""

    def __init__(
        self,
        record: Record,
        line: str,
        line_number: int | None,
        cause: Refusal | InputError,
        refused: Turn | None = None,
    ) -> None:
        super().__init__(line, line_number, cause)
        self.record = record
        self.line = line
        self.line_number = line_number
        self.cause = cause
        self.refused = refused


def read_moves(record: Record, moves: str, source: str) -> None:
    """Add the moves to the record. `source` is the whole file, in which errors are located."""
    deal = record.game(record.setup)
    seats = {name_key(name): seat for seat, name in enumerate(record.names)}
    for line, line_number in _located_lines(moves, source):
        seat, rest = _split_name(line, seats)
        notation, _, comment = rest.partition("#")
        if seat is not None:
            move = parse_move(notation)
            if move is None or not deal.knows(move):
                raise MoveLineError(
                    record, line, line_number, refuse("notation", "unknown", move=notation.strip())
                )
            if refusal := deal.refusal(seat, move):
                raise MoveLineError(record, line, line_number, refusal, Turn(seat, move))
            deal.apply(seat, move)
            record.turns.append(Turn(seat, move))
        elif notation or any(name_key(line).startswith(f"{name} ") for name in seats):
            name, colon, _ = notation.partition(":")
            cause = InputError(
                "unknown-player" if colon else "no-name", name=name.strip(), known=record.names
            )
            raise MoveLineError(record, line, line_number, cause)
        if comment.strip():
            step = len(record.turns)
            record.comments[step] = f"{record.comments.get(step, '')} {comment.strip()}".lstrip()


def _split_name(line: str, seats: dict[str, int]) -> tuple[int | None, str]:
    """The longest declared name wins, so a name may hold a colon or a #."""
    most_colons = 1 + max(name.count(":") for name in seats)
    colons = [index for index, letter in enumerate(line) if letter == ":"][:most_colons]
    for index in reversed(colons):
        seat = seats.get(name_key(line[:index]))
        if seat is not None:
            return seat, line[index + 1 :]
    return None, line


def _located_lines(moves: str, source: str) -> Iterator[tuple[str, int | None]]:
    """Each line with its number in the file, which is None once TOML escapes have changed a line."""
    key = _MOVES_KEY.search(source)
    position = key.end() if key else -1
    for line in filter(None, map(str.strip, moves.split("\n"))):
        if position >= 0:
            position = source.find(line, position)
        if position < 0:
            yield line, None
        else:
            yield line, source.count("\n", 0, position) + 1
            position += len(line)
