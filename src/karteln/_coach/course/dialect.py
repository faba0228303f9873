"""The dialect trainer's questions, for every word of the glossary."""

import tomllib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from karteln._bots.chance import Chance
from karteln._coach.course.position import Position
from karteln._coach.course.question import Option, Question, Scene, checked
from karteln._coach.table import BACK, Bubble, Pile, Seat, Slot, Table, Tile
from karteln._records.players import USUAL_NAMES
from karteln._records.record import Record
from karteln._records.terms import Term, spoken_terms, terms
from karteln._wording.glossary import meaning, sound
from karteln._wording.speaker import Speaker

WRONG_ANSWERS = 3
MODES = ("hear", "say", "match")


@dataclass(frozen=True)
class Word:
    key: str
    topic: str
    questions: dict[str, Question]  # by mode


class Trainer:
    def __init__(self, data: Path, examples: Iterable[Record], language: str) -> None:
        table = tomllib.loads(data.read_text(encoding="utf-8"))
        self._alike = [{terms()[key] for key in group} for group in table["alike"]]
        self._pictures = {terms()[key]: cards.split() for key, cards in table["pictures"].items()}
        self._speaker = Speaker(language)
        self._chance = Chance(0)
        self._moments: dict[Term, tuple[Record, int]] = {}  # where an example deal says each call
        for record in examples:
            for step, term in spoken_terms(record).items():
                self._moments.setdefault(term, (record, step))

    def words(self) -> Iterator[Word]:
        for term in terms().values():
            questions = {"hear": self._hear(term), "match": self._match(term)}
            if term in self._moments:
                questions["say"] = self._say_the_call(term)
            elif term in self._pictures:
                questions["say"] = self._name_the_cards(term)
            yield Word(term.key, term.topic, {mode: checked(asked) for mode, asked in questions.items()})

    def _say(self, key: str, /, **facts: object) -> str:
        return self._speaker.say(f"dialect.{key}", **facts)

    def _explained(self, key: str, term: Term) -> str:
        return self._say(key, said=term.said, meaning=meaning(term, self._speaker))

    def _rivals(self, term: Term, among: Iterable[Term]) -> list[Term]:
        """Wrong answers, from the word's own topic first. No two of the answers mean the same."""
        chosen = [term]
        shuffled = self._chance.shuffled(among)
        for other in sorted(
            shuffled, key=lambda other: (other.topic != term.topic, bool(other.moves) != bool(term.moves))
        ):
            if not any(self._are_alike(other, taken) for taken in chosen):
                chosen.append(other)
        return chosen[1 : 1 + WRONG_ANSWERS]

    def _are_alike(self, one: Term, other: Term) -> bool:
        return (
            one.english.casefold() == other.english.casefold()
            or not set(one.moves).isdisjoint(other.moves)
            or any({one, other} <= group for group in self._alike)
        )

    def _options(self, right: Option, wrong: Iterable[Option]) -> tuple[Option, ...]:
        return tuple(self._chance.shuffled([right, *wrong]))

    def _praise(self, term: Term) -> str:
        return self._say("right", said=term.said, sound=sound(term, self._speaker))

    def _hint(self, term: Term) -> str:
        if term.german != term.said:
            return self._say("hint.german", german=term.german)
        return self._say("hint.english", english=term.english)

    def _at_the_call(self, term: Term, *, made: bool) -> Table:
        record, step = self._moments[term]
        seat = record.turns[step - 1].seat
        moment = record.up_to(step if made else step - 1)
        table = Position(moment, "", seat, self._speaker.language, "").table()
        return Table((replace(table.seats[0], notes=(), front=()),))

    def _hear(self, term: Term) -> Question:
        bubble = Bubble(term.said, "", "", term.key)
        if term in self._moments:
            seat = replace(self._at_the_call(term, made=True).seats[0], bubble=bubble)
        else:
            seat = Seat(self._chance.choice(USUAL_NAMES), (), (Slot(BACK),) * 3, bubble=bubble)
        right = Option(True, self._praise(term), label=meaning(term, self._speaker))
        wrong = (
            Option(False, self._say("hear.wrong", said=other.said), label=meaning(other, self._speaker))
            for other in self._rivals(term, terms().values())
        )
        prompt = self._say("hear.prompt", said=term.said)
        return Question(prompt, self._hint(term), Table((seat,)), self._options(right, wrong))

    def _say_the_call(self, term: Term) -> Question:
        record, step = self._moments[term]
        move = record.turns[step - 1].move
        wish = Speaker.of(record, self._speaker.language).say(
            f"dialect.wish.{term.topic}.{move.kind}", word=move.word
        )
        said = Scene(self._at_the_call(term, made=True))
        right = Option(True, self._praise(term), said=term.said, playout=(said,))
        wrong = self._wrong_words(term, self._moments)
        prompt, table = self._say("say.call", wish=wish), self._at_the_call(term, made=False)
        return Question(prompt, self._hint(term), table, self._options(right, wrong))

    def _name_the_cards(self, term: Term) -> Question:
        table = Table(piles=(Pile("", tuple(map(Slot, self._pictures[term]))),))
        prompt = self._say("say.card" if len(self._pictures[term]) == 1 else "say.cards")
        right = Option(True, self._praise(term), said=term.said)
        return Question(
            prompt,
            self._hint(term),
            table,
            self._options(right, self._wrong_words(term, self._other_pictures(term))),
        )

    def _other_pictures(self, term: Term) -> list[Term]:
        """Only suits and ranks: a set or a run may lie in any picture, and a Mandl is an Unter."""
        mine = set(self._pictures[term])
        return [
            other
            for other, cards in self._pictures.items()
            if other.topic == "cards" and mine.isdisjoint(cards)
        ]

    def _wrong_words(self, term: Term, among: Iterable[Term]) -> list[Option]:
        return [
            Option(False, self._explained("say.wrong", other), said=other.said)
            for other in self._rivals(term, among)
        ]

    def _match(self, term: Term) -> Question:
        """Where the word is standard German already, only the English is to be found."""
        dialect = [other for other in terms().values() if other.german != other.said]
        english = self._translate(term, "english", terms().values(), lambda other: other.english, None)
        if term not in dialect:
            return english
        return self._translate(term, "german", dialect, lambda other: other.german, english)

    def _translate(
        self, term: Term, into: str, among: Iterable[Term], text: Callable[[Term], str], then: Question | None
    ) -> Question:
        known = [term.said] if into == "german" else [term.said, term.german]
        if then:
            right = Option(True, self._say("match.german-right"), label=text(term), then=then)
        else:
            finished = Scene(self._board([*known, term.english]))
            right = Option(True, self._explained("match.right", term), label=text(term), playout=(finished,))
        wrong = (
            Option(False, self._say("match.wrong", text=text(other), said=other.said), label=text(other))
            for other in self._rivals(term, among)
        )
        prompt, hint = self._say(f"match.{into}", said=term.said), meaning(term, self._speaker)
        return Question(prompt, hint, self._board(known), self._options(right, wrong))

    def _board(self, known: Sequence[str]) -> Table:
        tiles = (
            Tile(
                self._say(f"column.{column}"),
                known[index] if index < len(known) else "?",
                tone="live" if index == len(known) else "",
            )
            for index, column in enumerate(("said", "german", "english"))
        )
        return Table(tiles=tuple(tiles))
