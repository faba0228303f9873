"""A deal record in memory."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from karteln._core.cards import Faces
from karteln._core.facts import InputError
from karteln._core.match import MatchSoFar, moved_on
from karteln._core.moves import Move
from karteln._core.protocol import AnyDeal, Setup

FORMAT = 1


class Turn(NamedTuple):
    seat: int
    move: Move


@dataclass
class Commentary:
    """What is written about a deal in one language."""

    title: str = ""
    lesson: str = ""
    steps: dict[int, str] = field(default_factory=dict)


@dataclass
class Record:
    """Step 0 is the deal before any move, and step n follows the nth move."""

    game: type[AnyDeal]
    names: tuple[str, ...]
    setup: Setup
    faces: Faces = "german"
    title: str = ""
    turns: list[Turn] = field(default_factory=list)
    comments: dict[int, str] = field(default_factory=dict)  # by step, from the # in the moves
    phrases: dict[int, str] = field(default_factory=dict)  # by step, the words with which a call was made
    pauses: list[int] = field(default_factory=list)  # the steps before which the reader is asked
    commentary: dict[str, Commentary] = field(default_factory=dict)  # by language

    def steps(self) -> Iterator[AnyDeal]:
        """The deal at each step. It is one object that moves on, so read it before asking for the next."""
        deal = self.game.begin(self.setup)
        yield deal
        for turn in self.turns:
            deal.apply(*turn)
            yield deal

    def deal(self) -> AnyDeal:
        *_, deal = self.steps()
        return deal

    def following(self, finished: AnyDeal, seed: int | None) -> "Record":
        """The match's next deal."""
        match = MatchSoFar(self.game, finished)
        if finished.outcome is None:
            raise InputError("deal-not-over")
        if names := [self.names[seat] for seat in match.winners]:
            raise InputError("match-over-together" if names[1:] else "match-over", names=names)
        return Record(self.game, moved_on(self.names), match.next_setup(seed), self.faces)

    def up_to(self, step: int) -> "Record":
        """A copy without the later moves, and without what is written about them."""

        def kept(notes: dict[int, str]) -> dict[int, str]:
            return {number: text for number, text in notes.items() if number <= step}

        return replace(
            self,
            turns=self.turns[:step],
            comments=kept(self.comments),
            phrases=kept(self.phrases),
            pauses=[pause for pause in self.pauses if pause <= step],
            commentary={
                language: replace(text, steps=kept(text.steps)) for language, text in self.commentary.items()
            },
        )

    def commentary_in(self, language: str) -> Commentary:
        """The commentary in a language, with the record's own title and comments where it has gaps."""
        text = self.commentary.get(language, Commentary())
        return Commentary(text.title or self.title, text.lesson, self.comments | text.steps)
