"""The course's questions as tasks for a pencil. The engine deals each position and knows its answers."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from karteln._core.cards import find_card
from karteln._core.chance import Chance
from karteln._course.kinds import MOST_TRIES, fresh_situation
from karteln._course.position import Situation
from karteln._course.question import Question, Unfit
from karteln._table.table import BACK, Pile, Slot, Table
from karteln._teaching.task import Choice, Pick, Task
from karteln._wording.speaker import Speaker

Wish = Callable[[Task], bool]

_SEEDS = range(10**9)
_MOST_CARDS_IN_HALF_A_PAGE = 5
_NOT_IN_THE_LESSONS = ("three", "double", "kontra", "bettel", "mord")
_PRAISE = re.compile(r"\w+! ")


@dataclass(frozen=True)
class Dealt:
    """Makes tasks from one kind of question."""

    kind: str
    wanted: Wish = lambda _: True
    explained: bool = False  # the key also says why
    about: tuple[str, ...] = ()  # what it may be about; by default anything
    without: tuple[str, ...] = ()  # no move so far has these words in its notation

    def __call__(self, chance: Chance, language: str) -> Task:
        for _ in range(MOST_TRIES):
            situation, question = fresh_situation(self.kind, chance.choice(_SEEDS), language)
            if self._allows(situation) and self.wanted(task := self._task(situation, question, language)):
                return task
        raise Unfit(f"no task turned up for {self}")

    def _allows(self, situation: Situation) -> bool:
        said = {word for turn in situation.record.turns for word in str(turn.move).split()}
        return said.isdisjoint(self.without + _NOT_IN_THE_LESSONS) and (
            not self.about or situation.about in self.about
        )

    def _task(self, situation: Situation, question: Question, language: str) -> Task:
        speaker = Speaker.of(situation.record, language)
        holder, cards, table = _taken_apart(question, speaker)
        tapped = [
            tap for step in question.tree() for option in step.options if option.right for tap in option.taps
        ]
        # A tap that leads on to the next asks for an order.
        numbered = any(option.taps and option.then for option in question.options)
        picks = tuple(
            Pick(
                slot.card,
                slot.caption,
                masked=slot.mark == "masked",
                circled=not numbered and slot.card in tapped,
                number=tapped.index(slot.card) + 1 if numbered else 0,
            )
            for slot in cards
        )
        choices = tuple(Choice(option.label, option.right) for option in question.options if option.label)
        answers = [speaker.in_form(find_card(card), "card") for card in tapped]
        answers += [choice.label for choice in choices if choice.ticked]
        ask = f"worksheets.ask.{self.kind.replace('/', '.')}"
        return Task(
            speaker.say(ask, about=situation.about, on_screen=question.prompt),
            table,
            holder,
            picks,
            choices,
            answer=f"{', '.join(answers)}. {_why(question) if self.explained else ''}".strip(),
            wide=len(picks) > _MOST_CARDS_IN_HALF_A_PAGE or bool(table and table.rows + table.piles),
        )


def _why(question: Question) -> str:
    """The reasons for the right answers, where their praise can be cut off, or else against a wrong one."""
    reasons = [option.reason for option in question.options if option.right]
    if all(map(_PRAISE.match, reasons)):
        return " ".join(_PRAISE.sub("", reason, count=1) for reason in reasons)
    # A wrong card of the right suit is the nearest miss, so its reason names the rule that decides.
    suits = {tap[0] for option in question.options if option.right for tap in option.taps}
    wrong = [option for option in question.options if not option.right]
    return max(wrong, key=lambda option: any(tap[0] in suits for tap in option.taps)).reason


def _taken_apart(question: Question, speaker: Speaker) -> tuple[str, tuple[Slot, ...], Table | None]:
    """Whose cards the question is about, those cards, and as much of the middle as the answer needs."""
    table, holder = question.table, ""
    cards: tuple[Slot, ...] = ()
    piles = tuple(pile for pile in table.piles if _shows_a_card(pile.slots))
    open_seats = [seat for seat in table.seats if _shows_a_card(seat.hand)]
    if len(open_seats) > 1:
        piles = tuple(Pile(seat.name, seat.hand) for seat in open_seats)
    elif table.seats:
        own, holder = table.seats[-1], speaker.say("worksheets.your-cards")
        played = speaker.say("sheets.page.played")
        cards = (*own.hand, *(replace(slot, caption=played) for slot in own.front if slot.card))
    elif len(piles) == 1:
        cards, piles = piles[0].slots, ()
    middle = Table(
        tiles=tuple(tile for tile in table.tiles if tile.sign),
        rows=tuple(row for row in table.rows if _shows_a_card(row.slots)),
        piles=piles,
    )
    return holder, cards, None if middle == Table() else middle


def _shows_a_card(slots: tuple[Slot, ...]) -> bool:
    return any(slot.card not in ("", BACK) for slot in slots)


def with_rows(rows: int, most_cards: int = 6) -> Wish:
    return lambda task: len((task.table or Table()).rows) == rows and 4 <= len(task.picks) <= most_cards


def circling(*ranks: str) -> Wish:
    return lambda task: any(pick.circled and pick.card.endswith(ranks) for pick in task.picks)


def with_cards(*counts: int) -> Wish:
    return lambda task: len(task.picks) in counts


def ticking(box: int) -> Wish:
    return lambda task: task.choices[box].ticked
