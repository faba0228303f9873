"""The moves that mattered in a finished deal."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from karteln._bots.bieten.clues import BietenSight
from karteln._bots.bieten.expert import PLAYOUTS_FOR_A_HINT
from karteln._bots.bieten.knowledge import Knowledge
from karteln._bots.bieten.outlook import Outlook
from karteln._bots.bieten.stakes import Stakes
from karteln._bots.bieten.tricks import code_of, forces, trick_on
from karteln._bots.chance import chance_for
from karteln._bots.protocol import Remark
from karteln._cards import WELI
from karteln._games.bieten.bids import AT_STAKE
from karteln._games.bieten.deal import GUAD, Bieten
from karteln._games.bieten.figures import Figure, holding, judge, with_weli_as
from karteln._games.moves import HOLD, LAY, Move
from karteln._records.record import Record, Turn

MOST_REMARKS = 4
CLEARLY_BETTER = 0.1  # a lead in the chance of the last trick that a player could have seen
SAFE_BID = 0.8


class Finding(NamedTuple):
    weight: float  # roughly the points that hung on the move
    remark: Remark


class Moment(NamedTuple):
    """A move, and what its player saw before it."""

    step: int
    seat: int
    move: Move
    sight: BietenSight

    def finding(self, weight: float, point: str, *, hindsight: bool = False, **facts: object) -> Finding:
        return Finding(weight, Remark(self.step, point, facts, hindsight))

    def outlook(self) -> Outlook:
        return Outlook(Knowledge(self.sight), chance_for(self.sight, 0), PLAYOUTS_FOR_A_HINT)


def review(record: Record, seats: Collection[int]) -> list[Remark]:
    findings = sorted(LookBack(record).findings(seats), key=lambda found: -found.weight)
    remarks: dict[int, Remark] = {}
    topics = set()
    for _, remark in findings:
        # One remark on a figure tells its story; a second would tell it again from the other side.
        topic = remark.facts.get("figure", remark.point)
        if topic not in topics and remark.step not in remarks and len(remarks) < MOST_REMARKS:
            topics.add(topic)
            remarks[remark.step] = remark
    return [remarks[step] for step in sorted(remarks)]


class LookBack:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._end = Bieten(record.setup)
        self._moments = []
        for step, (seat, move) in enumerate(record.turns, start=1):
            self._moments.append(Moment(step, seat, move, self._end.sight(seat)))
            self._end.apply(seat, move)
        self._board = self._end.sight(None).board
        self._bids = dict(self._board.bids)
        self._hands = [with_weli_as(hand, self._board.weli_as) for hand in record.setup.hands]

    def findings(self, seats: Collection[int]) -> Iterator[Finding]:
        for moment in self._moments:
            if moment.seat not in seats:
                continue
            if moment.move.kind == LAY:
                yield from self._missed_spiel(moment)
                yield from self._missed_name(moment)
                yield from self._missed_bids(moment)
                continue
            question = moment.sight.board.question
            figure = question.figure if question else Figure(moment.move.word)
            if self._bids[figure].overbidders:
                yield from self._past_the_limit(moment, figure)
            elif moment.move.kind in AT_STAKE:
                yield from self._on_call(moment, figure)
            else:
                yield from self._on_answer(moment, figure)

    def _best(self, figure: Figure) -> int | None:
        """Who would get the figure if it were held."""
        if figure == Figure.SPIEL:
            return self._board.trick_winners[-1]
        return judge(self._hands, figure, suits_break_ties=self._end.rules["ties"] == "suit").winner

    def _past_the_limit(self, moment: Moment, figure: Figure) -> Iterator[Finding]:
        is_call = moment.move.kind in AT_STAKE
        fined = self._end.rules["overbid"] == "minus-two"
        if is_call and fined and moment.seat in self._bids[figure].overbidders:
            yield moment.finding(2, "fined", figure=figure)

    def _on_call(self, moment: Moment, figure: Figure) -> Iterator[Finding]:
        bid, best = self._bids[figure], self._best(figure)
        if bid.caller != moment.seat or best is None:
            return
        facts = {"figure": figure, "points": bid.worth, "best": best}
        if bid.closed:
            if best != moment.seat:
                point = "stole-spiel" if figure == Figure.SPIEL else "stole"
                yield moment.finding(2 * bid.worth, point, hindsight=False, **facts)
        elif best == moment.seat:
            yield moment.finding(1.5, "call-paid", hindsight=False, **facts)
        else:
            outlook = moment.outlook()
            wins = outlook.prospect(outlook.hand_for(figure), figure).wins
            yield moment.finding(1, f"{moment.move.kind}-lost", hindsight=wins > 0, **facts)

    def _on_answer(self, moment: Moment, figure: Figure) -> Iterator[Finding]:
        bid, best = self._bids[figure], self._best(figure)
        asked = dict(moment.sight.board.bids)[figure]
        if asked.caller != bid.caller or best is None or HOLD not in moment.sight.legal_moves:
            return
        facts = {"figure": figure, "points": asked.worth + 1, "caller": bid.caller}
        if moment.move == HOLD and best == moment.seat:
            yield moment.finding(2 * bid.worth - 1, "good-look", hindsight=False, **facts)
        elif moment.move == HOLD and best == bid.caller:
            yield moment.finding(1, "dear-look", hindsight=_holding_pays(moment, figure), **facts)
        elif moment.move == GUAD and bid.closed and best == moment.seat:
            point = "gave-way-spiel" if figure == Figure.SPIEL else "gave-way"
            yield moment.finding(
                2 * bid.worth + 1, point, hindsight=not _holding_pays(moment, figure), **facts
            )

    def _missed_bids(self, moment: Moment) -> Iterator[Finding]:
        """A winning figure that was shown without ever being bid."""
        for call in Knowledge(moment.sight).calls:
            figure = Figure(call.word)
            if figure in self._bids or figure == Figure.SPIEL or self._best(figure) != moment.seat:
                continue
            held = holding(self._hands[moment.seat], figure)
            shown = moment.move.named or moment.move.cards[0]
            owners = sum(holding(hand, figure) is not None for hand in self._hands)
            if held and shown == held.cards[0] and owners > 1:
                wins = moment.outlook().prospect(self._hands[moment.seat], figure).wins
                if wins >= SAFE_BID:
                    yield moment.finding(0.9, "missed-bid", figure=figure, card=moment.move.cards[0])

    def _missed_spiel(self, moment: Moment) -> Iterator[Finding]:
        """A card that let the last trick go, where another would have made sure of it."""
        seat, board, name = moment.seat, moment.sight.board, self._board.weli_as
        bid = self._bids.get(Figure.SPIEL)
        if self._best(Figure.SPIEL) == seat or (bid and bid.closed):
            return
        left = [
            [card for card in hand if card not in played]
            for hand, played in zip(self._record.setup.hands, board.played, strict=True)
        ]
        # A rival might have named the Weli otherwise, and four tricks take too long to search.
        rival_is_wild = name and not board.weli_as and WELI not in left[seat]
        if rival_is_wild or len(left[seat]) not in (2, 3):
            return
        hands = [[code_of(card, name) for card in cards] for cards in left]
        sure = [
            move.cards[0]
            for move in moment.sight.legal_moves
            if move.kind == LAY
            and move.named in (None, name)
            and self._follows_as_named(moment, move)
            and forces(code_of(move.cards[0], name), hands, trick_on(board), seat)
        ]
        if sure and moment.move.cards[0] not in sure:
            plans = moment.outlook().plans(self._hands[seat])
            chances = {plan.cards[0]: plan.takers[seat] for plan in reversed(plans)}
            better = max(sure, key=chances.__getitem__)
            hindsight = chances[better] < chances[moment.move.cards[0]] + CLEARLY_BETTER
            weight = (bid.worth if bid else 1) * (1.2 if hindsight else 2)
            yield moment.finding(weight, "missed-spiel", hindsight=hindsight, card=better)

    def _follows_as_named(self, moment: Moment, move: Move) -> bool:
        """Would the card be legal with the Weli as what it was named in the end?"""
        name, trick = self._board.weli_as, moment.sight.board.trick
        must_follow = (
            name and trick and WELI in moment.sight.hands[moment.seat] and name.suit == trick[0].card.suit
        )
        return not must_follow or (move.named or move.cards[0]).suit == trick[0].card.suit

    def _missed_name(self, moment: Moment) -> Iterator[Finding]:
        """A name for the Weli that would have scored more, with all other moves the same."""
        if not moment.move.named or not self._end.outcome:
            return
        scored = self._end.outcome.points[moment.seat]
        gains = {
            move.named: points - scored
            for move in reversed(moment.sight.legal_moves)
            if move.named and (points := self._points_with(moment, move)) is not None and points > scored
        }
        if gains:
            most = max(gains.values())
            names = [name for name, gain in gains.items() if gain == most]
            advised = moment.outlook().hand.wild
            name = advised if advised in names else names[0]
            yield moment.finding(most + 0.5, "missed-name", hindsight=name != advised, card=name, points=most)

    def _points_with(self, moment: Moment, move: Move) -> int | None:
        """None if a later move would then not have been legal."""
        turns = list(self._record.turns)
        turns[moment.step - 1] = Turn(moment.seat, move)
        deal = Bieten(self._record.setup)
        for turn in turns:
            if deal.refusal(*turn):
                return None
            deal.apply(*turn)
        return deal.outcome.points[moment.seat] if deal.outcome else None


def _holding_pays(moment: Moment, figure: Figure) -> bool:
    """As far as the player could tell."""
    outlook = moment.outlook()
    bid, question = outlook.known.bids[figure], moment.sight.board.question
    prospect = outlook.prospect(outlook.hand_for(figure), figure, question.unasked[1:] if question else ())
    return Stakes(outlook.known, figure).gain_of_holding(prospect, bid.caller, bid.worth) > 0
