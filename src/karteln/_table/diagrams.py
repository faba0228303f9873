"""Small tables that show one idea. The engine decides what stands out in them."""

from collections.abc import Sequence

from karteln._core.cards import Card, Suit
from karteln._core.tricks import Play, winning_play
from karteln._games.bieten.rules.figures import FIGURE_SUITS, HAND_FIGURES, Figure, Hand, holding, judge
from karteln._table.table import Pile, Slot, Table, Tile
from karteln._wording.speaker import Speaker


def trick_diagram(cards: Sequence[Card], trumps: Suit | None, speaker: Speaker) -> Table:
    trick = [Play(seat, card) for seat, card in enumerate(cards)]
    winner = winning_play(trick, trumps)
    slots = tuple(
        Slot(str(play.card), "winning" if play == winner else "", speaker.names[play.seat]) for play in trick
    )
    tiles = (
        (Tile(speaker.say("diagram.trumps"), speaker.in_form(trumps, "suit"), sign=trumps),) if trumps else ()
    )
    return Table(tiles=tiles, piles=(Pile(speaker.say("event.trick", seat=winner.seat), slots),))


def figures_diagram(cards: Sequence[Card], speaker: Speaker) -> Table:
    """One Bieten hand, and the figures in it."""
    tiles = []
    for figure in HAND_FIGURES:
        held = holding(Hand(tuple(cards)), figure)
        ranks = " ".join(speaker.in_form(card.rank.letter, "index") for card in held.cards) if held else ""
        label, sign = speaker.in_form(figure, "figure"), FIGURE_SUITS.get(figure, "")
        tiles.append(
            Tile(label, ranks or speaker.say("table.no-figure"), sign=sign, tone="live" if held else "")
        )
    return Table(tiles=tuple(tiles), piles=(Pile("", tuple(Slot(str(card)) for card in cards)),))


def contest_diagram(hands: Sequence[Sequence[Card]], figure: Figure, speaker: Speaker) -> Table:
    """Bieten hands side by side, and whose figure wins once it has been held."""
    verdict = judge([Hand(tuple(cards)) for cards in hands], figure, suits_break_ties=True)
    piles = []
    for seat, cards in enumerate(hands):
        held = holding(Hand(tuple(cards)), figure)
        wins = seat == verdict.winner
        slots = tuple(
            Slot(str(card), "spent" if not held or card not in held.cards else "winning" if wins else "")
            for card in cards
        )
        piles.append(Pile(speaker.say("diagram.wins", seat=seat) if wins else speaker.names[seat], slots))
    return Table(piles=tuple(piles))
