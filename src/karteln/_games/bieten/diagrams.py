"""The pictures of the directive `figures`."""

from collections.abc import Sequence

from karteln._core.cards import Card
from karteln._games.bieten.rules.figures import FIGURE_SUITS, HAND_FIGURES, Figure, Hand, holding, judge
from karteln._table.diagrams import Diagram
from karteln._table.table import Pile, Slot, Table, Tile
from karteln._wording.speaker import Speaker


def _figures(hands: Sequence[Sequence[Card]], compared: str, speaker: Speaker) -> Table:
    return _contest(hands, Figure(compared), speaker) if compared else _figures_in(hands[0], speaker)


def _figures_in(cards: Sequence[Card], speaker: Speaker) -> Table:
    """One hand, and the figures in it."""
    tiles = []
    for figure in HAND_FIGURES:
        held = holding(Hand(tuple(cards)), figure)
        ranks = " ".join(speaker.in_form(card.rank.letter, "index") for card in held.cards) if held else ""
        label, sign = speaker.in_form(figure, "figure"), FIGURE_SUITS.get(figure, "")
        tiles.append(
            Tile(label, ranks or speaker.say("table.no-figure"), sign=sign, tone="live" if held else "")
        )
    return Table(tiles=tuple(tiles), piles=(Pile("", tuple(Slot(str(card)) for card in cards)),))


def _contest(hands: Sequence[Sequence[Card]], figure: Figure, speaker: Speaker) -> Table:
    """Hands side by side, and whose figure wins once it has been held."""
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


DIAGRAMS: dict[str, Diagram] = {"figures": _figures}
