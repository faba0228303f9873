"""Which cards may be laid, and must I pass?"""

from collections.abc import Callable
from dataclasses import replace

from karteln._core.cards import Card, Rank
from karteln._core.chance import Chance
from karteln._core.moves import PASS, Move, lay
from karteln._course.moves import as_option, move_options, require_turn
from karteln._course.position import Position, Situation
from karteln._course.question import Option, Question, Scene, Unfit
from karteln._games.unteransetzen.course.rows import fitting, laid, rows_table, under_way
from karteln._games.unteransetzen.rules.deal import DRAW, NEEDS
from karteln._records.record import Turn


def find_all_that_fit(position: Position) -> Question:
    require_turn(position)
    say, fits = position.say, fitting(position)

    def option(card: Card) -> Option:
        if card in fits:
            missed = say("fits.missed", suit=card.suit)
            return Option(True, say("fit", card=card, neighbour=NEEDS[card]), (str(card),), missed=missed)
        # The rules' reason against an Unter would name the very cards that are to be found.
        refusal = position.deal.refusal(position.seat, lay(card))
        if refusal is None:
            raise Unfit(f"{card} may be laid, though it lies next to no card")
        reason = say("fits.unter") if card.rank == Rank.UNTER else position.speaker.refusal(refusal)
        return Option(False, reason, (str(card),))

    if not fits:
        raise Unfit("it has no right answer")
    options, praise = tuple(map(option, position.hand)), say("fits.done", cards=fits)
    return Question(say("fits.prompt"), say("hint.ends"), rows_table(position), options, praise)


def praised(position: Position, move: Move) -> Option:
    """A legal move, with why it is."""
    if not move.cards:
        reason = position.say(f"stuck.{move.kind}")
    elif (card := move.cards[0]) in NEEDS:
        reason = position.say("fit", card=card, neighbour=NEEDS[card])
    else:
        reason = position.say("new-row" if laid(position) else "opening", card=card)
    return as_option(position, move, right=True, reason=reason)


def turn_question(
    position: Position, prompt: str, allowed: Callable[[Move], Option], *calls: Move
) -> Question:
    require_turn(position)
    hint = position.say("hint.turn" if laid(position) else "hint.opening")
    options = move_options(position, [*map(lay, position.hand), *calls], allowed)
    return Question(position.say(prompt), hint, rows_table(position), tuple(options))


def _one_move(position: Position, prompt: str, *calls: Move) -> Question:
    def allowed(move: Move) -> Option:
        after = Scene(rows_table(position.after(Turn(position.seat, move))))
        return replace(praised(position, move), playout=(after,))

    return turn_question(position, prompt, allowed, *calls)


def lay_one(position: Position) -> Question:
    return _one_move(position, "lay.prompt")


def lay_or_pass(position: Position) -> Question:
    if position.record.setup.talon:
        return _one_move(position, "must-pass.with-talon", PASS, DRAW)
    return _one_move(position, "must-pass.prompt", PASS)


def any_turn(chance: Chance) -> Situation:
    return Situation(under_way(chance))


def any_fit(chance: Chance) -> Situation:
    record = under_way(chance)
    deal = record.deal()
    if len(deal.legal_moves(deal.mover)) < 2:
        raise Unfit("there is only one move")
    return Situation(record)


def any_doubt(chance: Chance) -> Situation:
    """A pass about every other time, and else one card that is easy to overlook."""
    passes = chance.random() < 0.5
    while True:
        record = under_way(chance)
        deal = record.deal()
        moves = deal.legal_moves(deal.mover)
        if len(moves) == 1 and (moves == [PASS]) == passes:
            return Situation(record)
