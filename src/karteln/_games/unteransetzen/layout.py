"""Four suit rows, and the talon beside them."""

from karteln._core.cards import Card, Suit, of_suit
from karteln._core.protocol import Cards, Sight
from karteln._games.unteransetzen.rules.deal import NEEDS, Unteransetzen, UnteransetzenBoard
from karteln._table.table import Pile, Row, Seat, Slot, Table, captioned, slots
from karteln._wording.speaker import Speaker


def lay_out(sight: Sight[UnteransetzenBoard], speaker: Speaker) -> Table:
    board = sight.board
    pack = Unteransetzen.pack(sight.rules)
    rows = tuple(
        Row(
            suit,
            speaker.in_form(suit, "suit"),
            tuple(_place(card, board.laid, speaker) for card in of_suit(pack, suit)),
        )
        for suit in Suit
    )
    seats = tuple(
        Seat(name, (speaker.say("table.held" if hand else "table.out", held=len(hand)),), slots(hand))
        for name, hand in zip(speaker.names, sight.hands, strict=True)
    )
    if board.talon is None:
        return Table(seats, rows=rows)
    talon = Pile(
        speaker.say("table.talon", left=board.talon), slots([None] * board.talon) or (Slot(),), "stack"
    )
    return Table(seats, rows=rows, piles=(talon,))


def _place(card: Card, laid: Cards, speaker: Speaker) -> Slot:
    if card in laid:
        return Slot(str(card))
    empty = Slot(mark="next" if NEEDS.get(card) in laid else "")
    return captioned(empty, speaker, f"index.{card.rank.letter}")
