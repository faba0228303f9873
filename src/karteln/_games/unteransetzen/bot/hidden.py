"""What one seat can tell about the cards that it does not see, and deals that fit."""

from typing import NamedTuple

from karteln._core.chance import Chance
from karteln._core.protocol import AnySight
from karteln._games.unteransetzen.bot.bits import BIT, BitRules, bits_of, each, next_to
from karteln._games.unteransetzen.rules.deal import Unteransetzen


class BitState(NamedTuple):
    hands: tuple[int, ...]
    talon: tuple[int, ...]  # top card first
    laid: int


def ruled_out(sight: AnySight) -> list[list[int]]:
    """For each card in each hand, oldest first, what it cannot be. Whoever could have laid, had to.

    It goes card by card because a pass says nothing about a card that is drawn later.
    """
    rules = BitRules(sight.rules)
    hands = [[0] * size for size in Unteransetzen.hand_sizes(len(sight.hands), sight.rules)]
    openers = bits_of(sight.events[0].facts["cards"])
    laid = 0

    def lacks(seat: int, cards: int) -> None:
        hands[seat] = [barred | cards for barred in hands[seat]]

    for event in sight.events:
        seat = event.seat or 0
        wanted = next_to(laid) | rules.new_rows(laid) if laid else openers
        match event.kind:
            case "any-opens" | "nobody-opens":
                for earlier in range(seat if event.kind == "any-opens" else len(hands)):
                    lacks(earlier, openers)
            case "pass":
                lacks(seat, wanted)
            case "draw" | "draw-unseen":
                lacks(seat, wanted)
                hands[seat].append(wanted if rules.drawn_card_playable or not laid else 0)
            case "moves-again":
                hands[seat][-1] = 0
            case "lay" | "new-row":
                if event.kind == "new-row" and not rules.unter_any_time:
                    lacks(seat, next_to(laid))
                card = BIT[event.facts["card"]]
                # Taking it for the oldest card that it can be leaves every possible hand possible.
                hands[seat].remove(next(barred for barred in hands[seat] if not barred & card))
                laid |= card
    return hands


class Sampler:
    """Deals the unseen cards to the places of the other hands and the talon."""

    def __init__(self, sight: AnySight) -> None:
        self._laid = bits_of(sight.board.laid)
        self._shown = [bits_of(hand) for hand in sight.hands]
        places = [
            (seat, barred)
            for seat, hand in enumerate(ruled_out(sight))
            if seat != sight.seat
            for barred in hand
        ]
        self._holders = [seat for seat, _ in places]
        bars = [barred for _, barred in places] + [0] * (sight.board.talon or 0)
        unseen = BitRules(sight.rules).pack & ~self._laid & ~sum(self._shown)
        allowed = {
            card: [place for place, barred in enumerate(bars) if not barred & card] for card in each(unseen)
        }
        self._anywhere = [card for card in allowed if len(allowed[card]) == len(bars)]
        self._restricted = sorted(
            ((card, allowed[card]) for card in allowed if card not in self._anywhere),
            key=lambda entry: len(entry[1]),
        )

    def sample(self, chance: Chance) -> BitState:
        while (placed := self._place_restricted(chance)) is None:
            pass  # The true deal fits, so some attempt does. It is nearly always the first.
        rest = chance.shuffled(self._anywhere)
        cards = [placed.get(place) or rest.pop() for place in range(len(placed) + len(rest))]
        hands = self._shown.copy()
        for seat, card in zip(self._holders, cards, strict=False):
            hands[seat] |= card
        return BitState(tuple(hands), tuple(cards[len(self._holders) :]), self._laid)

    def _place_restricted(self, chance: Chance) -> dict[int, int] | None:
        placed: dict[int, int] = {}
        for card, allowed in self._restricted:
            free = [place for place in allowed if place not in placed]
            if not free:
                return None
            placed[chance.choice(free)] = card
        return placed
