"""What one seat knows for certain. No hand is ruled out here that the rules would allow."""

from functools import cached_property

from karteln._core.cards import PACK_32, WELI, Card, Suit
from karteln._core.moves import LAY, Move, lay, lay_as
from karteln._core.protocol import Cards
from karteln._games.bieten.bot.clues import BietenSight, read_clues
from karteln._games.bieten.bot.hand_sets import PACK, HandSet, Ladder, all_hands, ladder, owners
from karteln._games.bieten.bot.tricks import Code, code_of, playable, trick_on
from karteln._games.bieten.rules.bids import AT_STAKE
from karteln._games.bieten.rules.figures import Figure, Hand, holding, with_weli_as


class Knowledge:
    def __init__(self, sight: BietenSight) -> None:
        self.sight = sight
        self.board = sight.board
        self.seat = sight.seat or 0
        self.seats = range(len(sight.hands))
        self.rivals = [seat for seat in self.seats if seat != self.seat]
        self.in_hand = tuple(card for card in sight.hands[self.seat] if card)
        self.dealt = self.in_hand + self.board.played[self.seat]
        self.bids = dict(self.board.bids)
        self.clues = read_clues(sight)
        self.all_hands = all_hands(len(self.dealt))
        self.target = int(sight.rules["target"])
        self.wild = sight.rules["weli"] == "wild"
        self.suits_break_ties = sight.rules["ties"] == "suit"

    @property
    def calls(self) -> list[Move]:
        """The legal bids and threes, but for those past the gespannt limit."""
        room = self.target - self.board.standings[self.seat]
        return [
            move for move in self.sight.legal_moves if move.kind in AT_STAKE and AT_STAKE[move.kind] <= room
        ]

    @property
    def lays(self) -> list[Move]:
        return [move for move in self.sight.legal_moves if move.kind == LAY]

    @property
    def holds_wild(self) -> bool:
        return self.wild and WELI in self.in_hand

    @cached_property
    def own_hands(self) -> list[Hand]:
        """The cards dealt to this seat: once for each name that its wild Weli may still take."""
        if not self.holds_wild:
            return [with_weli_as(self.dealt, self.board.weli_as)]
        names = [name for name in self.weli_names(self.seat) or () if name not in self.dealt]
        hands = [with_weli_as(self.dealt, name) for name in names]
        owned = self.clues[self.seat].owned
        return [hand for hand in hands if all(holding(hand, figure) for figure in owned)]

    def lowest_card(self, hand: Hand) -> Card:
        """Of those that may be laid."""
        cards = self.coded(hand)
        return cards[playable(list(cards), trick_on(self.board).best)[0]]

    def coded(self, hand: Hand) -> dict[Code, Card]:
        """The cards still in hand, from low to high."""
        return dict(sorted((code_of(card, hand.wild), card) for card in self.in_hand))

    def laying(self, card: Card, hand: Hand) -> Move:
        return lay_as(WELI, hand.wild) if card == WELI and hand.wild else lay(card)

    def weli_names(self, seat: int) -> Cards | None:
        """What the Weli could stand for in this seat's hand; None if it is not wild."""
        if not self.wild:
            return None
        if self.board.weli_as:
            return (self.board.weli_as,) if WELI in self.board.played[seat] else ()
        suits = [suit for suit in Suit if self.clues[seat].allow(suit)]
        return tuple(card for card in PACK_32 if card.suit in suits)

    def ladder(self, seat: int, figure: Figure) -> Ladder:
        return ladder(len(self.dealt), figure, self.weli_names(seat), self.suits_break_ties)

    @cached_property
    def unplayed(self) -> list[Card]:
        played = {card for cards in self.board.played for card in cards}
        return [card for card in PACK if card not in played]

    @cached_property
    def public(self) -> list[HandSet]:
        """By seat, the hands that an onlooker thinks it may have been dealt."""
        return [self._fitting(seat) for seat in self.seats]

    @cached_property
    def possible(self) -> dict[int, HandSet]:
        """The hands that each rival may have been dealt."""
        own = self.all_hands.with_any(self.in_hand)
        return {rival: self.public[rival] & ~own for rival in self.rivals}

    def _fitting(self, seat: int) -> HandSet:
        played, clues, names = self.board.played[seat], self.clues[seat], self.weli_names(seat)
        lacking = [card for other in self.seats if other != seat for card in self.board.played[other]]
        if clues.voids or clues.last_suit:
            lacking += [
                card
                for card in self.unplayed
                if not (names if card == WELI and self.wild else clues.allow(card.suit))
            ]
        if WELI in played and self.board.weli_as:
            lacking.append(self.board.weli_as)
        hands = self.all_hands.with_all(played) & ~self.all_hands.with_any(lacking)
        for figure in clues.owned:
            hands &= owners(self.ladder(seat, figure))
        return hands
