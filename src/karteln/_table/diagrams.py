"""Small tables that show one idea. The engine decides what stands out in them."""

from collections.abc import Callable, Sequence

from karteln._core.cards import Card, Suit
from karteln._core.tricks import Play, winning_play
from karteln._table.table import Pile, Slot, Table, Tile
from karteln._wording.speaker import Speaker

# A game's diagrams.py has these in `DIAGRAMS`, by the name of a directive. Each gets the hands that the
# directive lists, and its option `compare` or an empty string.
Diagram = Callable[[Sequence[Sequence[Card]], str, Speaker], Table]


def trick_diagram(trick: Sequence[Play], trumps: Suit | None, speaker: Speaker) -> Table:
    winner = winning_play(trick, trumps)
    pile = Pile(speaker.say("event.trick", seat=winner.seat), trick_slots(trick, speaker, winner))
    return Table(tiles=trumps_tiles(trumps, speaker), piles=(pile,))


def trick_slots(trick: Sequence[Play], speaker: Speaker, winner: Play | None = None) -> tuple[Slot, ...]:
    return tuple(
        Slot(str(play.card), "winning" if play == winner else "", speaker.names[play.seat]) for play in trick
    )


def trumps_tiles(trumps: Suit | None, speaker: Speaker) -> tuple[Tile, ...]:
    if trumps is None:
        return ()
    return (Tile(speaker.say("diagram.trumps"), speaker.in_form(trumps, "suit"), sign=trumps),)
