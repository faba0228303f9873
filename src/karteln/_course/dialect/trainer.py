"""What the kinds of dialect question share: their material, wrong answers, praise and hints."""

import tomllib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from karteln._core.chance import Chance
from karteln._course.position import Position
from karteln._course.question import Option
from karteln._records.record import Record
from karteln._records.terms import Term, spoken_terms, terms
from karteln._table.table import Table
from karteln._wording.glossary import meaning
from karteln._wording.speaker import Speaker

WRONG_ANSWERS = 3


class Trainer:
    def __init__(self, trained: list[Term], data: Path, examples: Iterable[Record], language: str) -> None:
        table = tomllib.loads(data.read_text(encoding="utf-8"))
        self._alike = [{terms()[key] for key in group} for group in table["alike"]]
        self.terms = trained
        self.speaker = Speaker(language)
        self.chance = Chance(0)
        self.moments: dict[Term, tuple[Record, int]] = {}  # where an example deal says each call
        for record in examples:
            for step, term in spoken_terms(record).items():
                self.moments.setdefault(term, (record, step))

    def say(self, key: str, /, **facts: object) -> str:
        return self.speaker.say(f"dialect.{key}", **facts)

    def explained(self, key: str, term: Term) -> str:
        return self.say(key, said=term.said, meaning=meaning(term, self.speaker))

    def rivals(self, term: Term, among: Iterable[Term]) -> list[Term]:
        """Wrong answers, from the word's own topic first. No two of the answers mean the same."""
        chosen = [term]
        shuffled = self.chance.shuffled(among)
        for other in sorted(shuffled, key=lambda other: (other.topic != term.topic, other.kind != term.kind)):
            if not any(self._are_alike(other, taken) for taken in chosen):
                chosen.append(other)
        return chosen[1 : 1 + WRONG_ANSWERS]

    def _are_alike(self, one: Term, other: Term) -> bool:
        return (
            one.said == other.said
            or not set(one.moves).isdisjoint(other.moves)
            or any({one, other} <= group for group in self._alike)
        )

    def options(self, right: Option, wrong: Iterable[Option]) -> tuple[Option, ...]:
        return tuple(self.chance.shuffled([right, *wrong]))

    def praise(self, term: Term) -> str:
        return self.say("right", said=term.said)

    def at_the_call(self, term: Term, *, made: bool) -> Table:
        record, step = self.moments[term]
        seat = record.turns[step - 1].seat
        moment = record.up_to(step if made else step - 1)
        table = Position(moment, "", seat, self.speaker.language, "").table()
        return Table((replace(table.seats[0], notes=(), front=(), score=None),))
