"""The course's questions as tasks for a pencil. The engine deals each position and knows its answers."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from karteln._bots.chance import Chance
from karteln._cards import find_card
from karteln._coach.course.kinds import fresh_situation
from karteln._coach.course.position import Situation
from karteln._coach.course.question import Question
from karteln._coach.table import BACK, Slot, Table
from karteln._sheets.teaching.task import Choice, Pick, Task
from karteln._wording.speaker import Speaker

Wish = Callable[[Task], bool]

_SEEDS = range(10**9)
_MOST_CARDS_IN_HALF_A_PAGE = 5
_NOT_IN_THE_LESSONS = {"double", "kontra", "bettel", "mord"}  # words of the moves' notation


@dataclass(frozen=True)
class Dealt:
    """Makes tasks from one kind of question."""

    kind: str
    wanted: Wish = lambda _: True
    explained: bool = False  # the key also gives the reason against a wrong answer

    def __call__(self, chance: Chance, language: str) -> Task:
        while True:
            situation, question = fresh_situation(self.kind, chance.choice(_SEEDS), language)
            said = {word for turn in situation.record.turns for word in str(turn.move).split()}
            if not said & _NOT_IN_THE_LESSONS and self.wanted(
                task := self.task(situation, question, language)
            ):
                return task

    def task(self, situation: Situation, question: Question, language: str) -> Task:
        speaker = Speaker.of(situation.record, language)
        holder, cards, table = _taken_apart(question.table, speaker)
        right = [option for step in question.tree() for option in step.options if option.right]
        tapped = [tap for option in right for tap in option.taps]
        # A question that leads on to another asks for an order.
        numbered = any(option.then for option in right)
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
        answers = [speaker.in_form(find_card(card), "card") for card in tapped]
        answers += [option.label for option in right if option.label]
        reasons = [option.reason for option in question.options if self.explained and not option.right]
        key = f"worksheets.ask.{self.kind.replace('/', '.')}"
        return Task(
            speaker.say(key, about=situation.about, on_screen=question.prompt),
            table,
            holder,
            picks,
            tuple(Choice(option.label, option.right) for option in question.options if option.label),
            answer=" ".join([f"{', '.join(answers)}.", *reasons[:1]]),
            wide=len(picks) > _MOST_CARDS_IN_HALF_A_PAGE or bool(holder and table),
        )


def _taken_apart(table: Table, speaker: Speaker) -> tuple[str, tuple[Slot, ...], Table | None]:
    """Whose cards the question is about, those cards, and as much of the rest as the answer needs."""
    holder: str = ""
    cards: tuple[Slot, ...] = ()
    if table.seats:
        holder, cards = speaker.say("worksheets.your-cards"), table.seats[-1].hand
        table = replace(table, seats=table.seats[:-1])
    elif table.piles:
        cards, table = table.piles[-1].slots, replace(table, piles=table.piles[:-1])
    rest = Table(
        table.seats,
        tuple(tile for tile in table.tiles if tile.sign),
        tuple(row for row in table.rows if _shows_a_card(row.slots)),
        tuple(pile for pile in table.piles if _shows_a_card(pile.slots)),
    )
    return holder, cards, None if rest == Table() else rest


def _shows_a_card(slots: tuple[Slot, ...]) -> bool:
    return any(slot.card not in ("", BACK) for slot in slots)


def with_rows(rows: int, most_cards: int = 6) -> Wish:
    return lambda task: len((task.table or Table()).rows) == rows and 4 <= len(task.picks) <= most_cards


def circling(*ranks: str) -> Wish:
    return lambda task: any(pick.circled and pick.card.endswith(ranks) for pick in task.picks)


def with_cards(*counts: int) -> Wish:
    return lambda task: len(task.picks) in counts
