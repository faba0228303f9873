"""Played cards in front of each player, and a board of the five figures."""

from collections.abc import Iterator

from karteln._core.cards import WELI
from karteln._core.protocol import Sight
from karteln._games.bieten.rules.bids import is_gespannt
from karteln._games.bieten.rules.deal import BietenBoard
from karteln._games.bieten.rules.figures import FIGURE_SUITS, Figure
from karteln._table.table import Seat, Slot, Table, Tile, captioned, padded, slots
from karteln._wording.speaker import Speaker


def lay_out(sight: Sight[BietenBoard], speaker: Speaker) -> Table:
    seats = tuple(
        Seat(
            name,
            tuple(_notes(sight, seat, speaker)),
            slots(sight.hands[seat]),
            padded(_played(sight.board, seat, speaker), int(sight.rules["cards"])),
            score=_score(sight, seat),
        )
        for seat, name in enumerate(speaker.names)
    )
    return Table(seats, tiles=tuple(figure_tile(sight, figure, speaker) for figure in Figure))


def _score(sight: Sight[BietenBoard], seat: int) -> int:
    return sight.scores[seat] if sight.outcome else sight.board.standings[seat]


def _notes(sight: Sight[BietenBoard], seat: int, speaker: Speaker) -> Iterator[str]:
    score = _score(sight, seat)
    target = int(sight.rules["target"])
    yield speaker.say("table.standing", score=score, target=target)
    if not sight.outcome and is_gespannt(score, target):
        yield speaker.say("table.gespannt")


def _played(board: BietenBoard, seat: int, speaker: Speaker) -> Iterator[Slot]:
    for trick, card in enumerate(board.played[seat]):
        won = trick < len(board.trick_winners) and board.trick_winners[trick] == seat
        slot = Slot(str(card), "winning" if won else "")
        is_named = card == WELI and board.weli_as
        yield captioned(slot, speaker, "table.wild", card=board.weli_as) if is_named else slot


def figure_tile(sight: Sight[BietenBoard], figure: Figure, speaker: Speaker) -> Tile:
    board = sight.board
    bid = dict(board.bids).get(figure)
    label, sign = speaker.in_form(figure, "figure"), FIGURE_SUITS.get(figure, "")
    worth = speaker.say("table.worth", points=bid.worth if bid else 1)
    if sight.outcome:
        line = next(line for line in sight.outcome.scoring if line.facts.get("figure") == figure)
        if line.seat is None:
            return Tile(
                label, speaker.say("table.worth", points=0), speaker.say("table.nobody"), sign, "quiet"
            )
        return Tile(label, worth, speaker.say("table.won", seat=line.seat), sign, "settled")
    if bid is None:
        return Tile(label, worth, speaker.say("table.open"), sign, "quiet")
    if board.question and board.question.figure == figure:
        state = "table.asked" if bid.raiser is None else "table.raised"
        return Tile(label, worth, speaker.say(state, seat=bid.caller), sign, "live")
    if bid.closed:
        return Tile(label, worth, speaker.say("table.closed", seat=bid.caller), sign, "settled")
    return Tile(label, worth, speaker.say("table.held" if bid.raiser is None else "table.three-held"), sign)
