"""The course's questions as tasks for a pencil. The engine deals each position and knows its answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from karteln._core.cards import Card, find_card
from karteln._core.chance import Chance
from karteln._course.kinds import MOST_TRIES, ask, fresh_situation, position_for
from karteln._course.position import Position
from karteln._course.question import Question, Unfit
from karteln._games import declaration_of
from karteln._table.table import Table
from karteln._teaching.task import Choice, Pick, Task, Teaching

Wish = Callable[[Task], bool]

_SEEDS = range(10**9)
_MOST_CARDS_IN_HALF_A_PAGE = 3


class Shown(NamedTuple):
    """As much of a position as a task prints."""

    picks: tuple[Pick, ...] = ()
    middle: Table | None = None
    holder: str = ""


def picks(cards: Sequence[Card], caption: str = "", *, masked: bool = False) -> tuple[Pick, ...]:
    return tuple(Pick(str(card), caption, masked) for card in cards)


def own_hand(position: Position, middle: Table | None = None, played: Sequence[Card] = ()) -> Shown:
    say = position.speaker.say
    cards = picks(position.hand) + picks(played, say("sheets.page.played"))
    return Shown(cards, middle, say("worksheets.your-cards"))


def why_right(_position: Position, question: Question) -> str:
    return " ".join(option.reason for option in question.options if option.right)


def teaching_of(game: str) -> Teaching:
    teaching: Teaching = declaration_of(game).part("teaching").TEACHING
    return teaching


@dataclass(frozen=True)
class Dealt:
    """Makes tasks from one kind of question."""

    kind: str
    show: Callable[[Position], Shown]
    wanted: Wish = lambda _: True
    why: Callable[[Position, Question], str] = lambda *_: ""  # what the key adds to the answer
    about: tuple[str, ...] = ()  # what it may be about; by default anything
    without: tuple[str, ...] = ()  # kinds of move and contracts that have not come up so far

    def __call__(self, chance: Chance, language: str) -> Task:
        for _ in range(MOST_TRIES):
            situation, _question = fresh_situation(self.kind, chance.choice(_SEEDS), language)
            position = replace(position_for(self.kind, situation, language), on_paper=True)
            if self._allows(position) and self.wanted(task := self._task(position)):
                return task
        raise Unfit(f"no task turned up for {self}")

    def _allows(self, position: Position) -> bool:
        said = {word for _, move in position.record.turns for word in (move.kind, move.word)}
        left_out = self.without + teaching_of(position.record.game.name).not_in_the_lessons
        return said.isdisjoint(left_out) and (not self.about or position.about in self.about)

    def _task(self, position: Position) -> Task:
        question, speaker = ask(self.kind, position), position.speaker
        cards, table, holder = self.show(position)
        tapped = [
            tap for step in question.tree() for option in step.options if option.right for tap in option.taps
        ]
        # A tap that leads on to the next asks for an order.
        if any(option.taps and option.then for option in question.options):
            solved = tuple(replace(pick, number=tapped.index(pick.card) + 1) for pick in cards)
        else:
            solved = tuple(replace(pick, circled=pick.card in tapped) for pick in cards)
        choices = tuple(Choice(option.label, option.right) for option in question.options if option.label)
        answers = [speaker.in_form(find_card(card), "card") for card in dict.fromkeys(tapped)]
        answers += [choice.label for choice in choices if choice.ticked]
        prompt = f"worksheets.ask.{self.kind.replace('/', '.')}"
        return Task(
            speaker.say(prompt, about=position.about, on_screen=question.prompt),
            table,
            holder,
            solved,
            choices,
            answer=f"{', '.join(answers)}. {self.why(position, question)}".strip(),
            wide=len(solved) > _MOST_CARDS_IN_HALF_A_PAGE or table is not None,
        )


def with_cards(*counts: int) -> Wish:
    return lambda task: len(task.picks) in counts


def ticking(box: int) -> Wish:
    return lambda task: task.choices[box].ticked
