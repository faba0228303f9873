"""What a seat's cards and calls have told the whole table."""

from dataclasses import dataclass, field

from karteln._core.cards import Suit
from karteln._core.protocol import Sight
from karteln._games.bieten.rules.deal import BietenBoard
from karteln._games.bieten.rules.figures import Figure

BietenSight = Sight[BietenBoard]


@dataclass
class Clues:
    voids: list[Suit] = field(default_factory=list)  # suits that it did not follow
    calls: list[tuple[Figure, str]] = field(default_factory=list)  # and answers
    last_suit: Suit | None = None  # of its last card, shown by a bet on the Spiel in the last trick

    def said(self, figure: Figure) -> list[str]:
        return [kind for about, kind in self.calls if about == figure]

    @property
    def owned(self) -> list[Figure]:
        return [figure for figure, kind in self.calls if kind != "guad" and figure != Figure.SPIEL]

    def allow(self, suit: Suit) -> bool:
        """Can a card that is still hidden be of this suit?"""
        return suit not in self.voids and self.last_suit in (None, suit)


def read_clues(sight: BietenSight) -> list[Clues]:
    clues = [Clues() for _ in sight.hands]
    led: Suit | None = None
    tricks_left = int(sight.rules["cards"])
    for kind, seat, facts, _ in sight.events:
        if seat is None:
            continue
        if kind == "trick":
            led = None
            tricks_left -= 1
        elif kind in ("lead", "follow", "wild"):
            led = led or facts["card"].suit
            if facts["card"].suit != led:
                clues[seat].voids.append(led)
        elif kind in ("bid", "three", "hold", "guad"):
            clues[seat].calls.append((facts["figure"], kind))
            if facts["figure"] == Figure.SPIEL and kind != "guad" and tricks_left == 1:
                clues[seat].last_suit = led
    return clues
