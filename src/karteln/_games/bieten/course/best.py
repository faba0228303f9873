"""Who gets this figure?"""

from dataclasses import replace

from karteln._core.chance import Chance
from karteln._core.facts import Event
from karteln._course.position import Position, Situation
from karteln._course.question import Option, Question, Scene
from karteln._games.bieten.course.deals import deal_of, dealt, figure_about, held_by, scoring_line
from karteln._games.bieten.course.tables import open_hands
from karteln._games.bieten.course.telling import calls_on
from karteln._games.bieten.rules.figures import HAND_FIGURES, Figure
from karteln._records.record import Record


def claims(position: Position, figure: Figure, line: Event) -> tuple[Option, ...]:
    """A button for each player and one for nobody. The figure's line of the count says which is right."""
    options = [
        Option(seat == line.seat, _claim(position, figure, line, seat), label=name)
        for seat, name in enumerate(position.record.names)
    ]
    case = line.kind if line.seat is None or line.kind in ("closed", "tie-won") else "best"
    if case == "tied" and figure in deal_of(position).bids:
        case = "tied-held"
    reason = position.say(f"nobody.{case}", **line.facts)
    return (*options, Option(line.seat is None, reason, label=position.say("nobody.label")))


def _claim(position: Position, figure: Figure, line: Event, seat: int) -> str:
    say = position.say
    if line.kind == "closed":
        return say(f"claim.{'closed' if seat == line.seat else 'gave-way'}", seat=seat, figure=figure)
    held = held_by(position.record, seat, figure)
    if held is None:
        return say(f"claim.lacks.{figure}", seat=seat)
    if seat == line.seat:
        case = line.kind
    elif seat in line.facts["tied"]:
        is_held = figure in deal_of(position).bids
        case = "tie-lost" if line.seat is not None else "tied-held" if is_held else "tied"
    else:
        leader = line.facts["tied"][0] if line.seat is None else line.seat
        best = held_by(position.record, leader, figure)
        is_shorter = best is not None and len(held.cards) < len(best.cards)
        case = f"{'shorter' if is_shorter else 'lower'}.{figure}"
    return say(f"claim.{case}", seat=seat, figure=figure, cards=held.cards, suit=held.tie_suit)


def hint_for(position: Position, figure: Figure, line: Event) -> str:
    if line.kind == "closed":
        return position.say("hint.closed")
    if line.facts.get("tied") and figure in deal_of(position).bids:
        return position.say("hint.tie")
    return position.say(f"hint.{figure}")


def ask(position: Position) -> Question:
    figure = figure_about(position)
    line = scoring_line(position, figure)
    solved = (Scene(open_hands(position, figure, line.seat)),)
    options = tuple(
        replace(option, playout=solved) if option.right else option
        for option in claims(position, figure, line)
    )
    prompt = position.say("best.prompt", figure=figure)
    if figure in deal_of(position).bids or line.facts.get("tied"):  # the calls decide a tie
        prompt = f"{calls_on(position, figure)} {prompt}"
    return Question(prompt, hint_for(position, figure, line), open_hands(position), options)


def invent(chance: Chance) -> Situation:
    figure = chance.choice(HAND_FIGURES)

    def is_contested(record: Record) -> bool:
        return sum(held_by(record, seat, figure) is not None for seat in range(len(record.names))) > 1

    return Situation(dealt(chance, is_contested), figure)
