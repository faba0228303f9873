"""Reading the `moves` of a record, each checked against the rules."""

import re
from collections.abc import Iterable, Sequence

from karteln._core.cards import Card
from karteln._core.facts import InputError, Refusal, refuse
from karteln._core.moves import DISCARD, LAY
from karteln._core.spelling import INVISIBLE, closest, plain
from karteln._records.players import name_key
from karteln._records.record import Record, Turn
from karteln._records.typed_moves import is_a_move, move_meant, read_move
from karteln._records.wrapping import SOFT_BREAKS

_BLANK = re.compile(rf"[\s{INVISIBLE}]*")
_LIST_MARK = re.compile(r"^(?:\d+[.)]\s*|[-–•*]\s+)")
_NEXT_MOVE = re.compile(r"[,;](?=[^,;:]*:)")
_MORE_PROSE = re.compile(rf"[{SOFT_BREAKS}]\s*+[^#]")
_CARD = re.compile(r"\b[EGHS](?:[AKOUX6-9]|10)\b")


class MoveLineError(Exception):
    """A line of the moves that cannot be read or played."""

    def __init__(
        self,
        record: Record,
        line: str,
        line_number: int,
        cause: Refusal | InputError,
        refused: Turn | None = None,
    ) -> None:
        super().__init__(line, line_number, cause)
        self.record = record
        self.line = line
        self.line_number = line_number
        self.cause = cause
        self.refused = refused


def read_moves(record: Record, moves: str, line_numbers: Iterable[int]) -> None:
    """Add the moves to the record, with their comments and phrases."""
    reader = _Reader(record)
    for line, line_number in zip(moves.split("\n"), line_numbers, strict=False):
        reader.read(line, line_number)
    record.comments = {step: " ".join(parts) for step, parts in reader.comments.items()}


def could_be_a_move(record: Record, line: str, *, needs_name: bool = False) -> bool:
    """Even with a slip in the name, the colon or the move, or with a messenger's time in front."""
    seats = _Seats(record.names)
    if seats.split(_LIST_MARK.sub("", line.strip()))[0] is not None:
        return True
    if needs_name and not any(name_key(name) in name_key(line) for name in record.names):
        return False
    said = line.partition("#")[0].strip()
    endings = (said.rpartition(":")[2], said.partition(" ")[2] if seats.starts(said) else "")
    return bool(_CARD.search(said)) or any(is_a_move(text, record.game) for text in endings)


class _Seats:
    def __init__(self, names: Sequence[str]) -> None:
        self._exact = {name_key(name): seat for seat, name in enumerate(names)}
        loose = [plain(name) for name in names]
        self._loose = {name: seat for seat, name in enumerate(loose) if name and loose.count(name) == 1}
        self._most_colons = 1 + max(name.count(":") for name in names)

    def split(self, line: str) -> tuple[int | None, str]:
        """The longest declared name wins, so a name may hold a colon or a #."""
        parts = line.split(":", self._most_colons)
        splits = [(":".join(parts[:end]), ":".join(parts[end:])) for end in range(len(parts) - 1, 0, -1)]
        for name, rest in splits:
            if name_key(name) in self._exact:
                return self._exact[name_key(name)], rest
        for name, rest in [] if line.startswith("#") else splits:
            if plain(name) in self._loose:
                return self._loose[plain(name)], rest
        return None, line

    def starts(self, line: str) -> bool:
        return name_key(line).startswith(tuple(f"{name} " for name in self._exact))


class _Reader:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.comments: dict[int, list[str]] = {}
        self._deal = record.game.begin(record.setup)
        self._seats = _Seats(record.names)
        self._subject: str | None = None
        self._place = ("", 0)
        self._played: dict[Card, int] = {}  # with its line
        self._open_comment: list[str] = []  # the step's comments, if the line before ended in one

    def read(self, line: str, line_number: int) -> None:
        if self._open_comment and _MORE_PROSE.match(line) and not could_be_a_move(self.record, line):
            self._open_comment[-1] += line.rstrip()
            return
        line = line.strip()
        self._open_comment = []
        self._place = line, line_number
        seat, rest = self._seats.split(line)
        if seat is None and (mark := _LIST_MARK.match(line)):
            seat, rest = self._seats.split(line[mark.end() :])
        if seat is None and (not _BLANK.fullmatch(line.partition("#")[0]) or self._seats.starts(line)):
            raise self._error(self._no_player(rest))
        while seat is not None:
            notation = rest.partition("#")[0]
            following = _NEXT_MOVE.search(notation)
            self._play(seat, notation[: following.start()] if following else notation)
            if not following:
                break
            seat, rest = self._seats.split(rest[following.end() :].strip())
            if seat is None:
                raise self._error(self._no_player(rest))
        if comment := rest.partition("#")[2].strip():
            self._open_comment = self.comments.setdefault(len(self.record.turns), [])
            self._open_comment.append(comment)

    def _play(self, seat: int, text: str) -> None:
        try:
            found = read_move(text, self._deal, seat, self._subject)
        except InputError as error:
            raise self._error(error) from None
        if found is None:
            meant = move_meant(text, self._deal)
            raise self._error(refuse("notation", "unknown", move=text.strip(), meant=meant))
        move, phrase = found
        for card in move.cards if move.kind in (LAY, DISCARD) else ():
            if card in self._played:
                raise self._error(InputError("played-twice", card=card, earlier=self._played[card]))
            self._played[card] = self._place[1]
        if refusal := self._deal.refusal(seat, move):
            raise self._error(refusal, Turn(seat, move))
        self._deal.apply(seat, move)
        self.record.turns.append(Turn(seat, move))
        self._subject = move.word or self._subject
        if phrase:
            self.record.phrases[len(self.record.turns)] = phrase

    def _no_player(self, line: str) -> InputError:
        names = self.record.names
        name, colon, _ = line.partition("#")[0].partition(":")
        if colon:
            return InputError("unknown-player", name=name.strip(), known=names, meant=closest(name, names))
        return InputError("key-in-moves" if re.match(r"\[|\w{3,} *= *[\"\[\d]", line) else "no-name")

    def _error(self, cause: Refusal | InputError, refused: Turn | None = None) -> MoveLineError:
        return MoveLineError(self.record, *self._place, cause, refused)
