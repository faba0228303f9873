"""The coach's reasons for the expert's moves. Each says only what its facts bear out."""

from karteln._bots.protocol import Advice
from karteln._core.cards import WELI
from karteln._core.moves import HOLD, LAY, Move
from karteln._core.protocol import Cards
from karteln._games.bieten.bot.knowledge import Knowledge
from karteln._games.bieten.bot.outlook import Outlook
from karteln._games.bieten.rules.bids import AT_STAKE, Bid
from karteln._games.bieten.rules.counting import forfeits
from karteln._games.bieten.rules.deal import GUAD
from karteln._games.bieten.rules.figures import HAND_FIGURES, Figure, Hand, holding

EVEN_TENTHS = 5  # a call with a worse chance than this is a bluff


def explain(outlook: Outlook, move: Move | None) -> Advice:
    if move is None:
        return Advice(None, "wait" if outlook.known.calls else "wait-limit", {})
    if move.kind == LAY:
        return _for_name(outlook, move) if move.named else _for_card(outlook, move)
    if question := outlook.known.board.question:
        hand = outlook.hand_for(question.figure)
        if move.kind in AT_STAKE:
            return _for_call(outlook, move, hand)
        return _for_answer(outlook, move, question.figure, hand)
    return _for_call(outlook, move, outlook.hand)


def tenths(chance: float) -> int:
    return int(chance * 10 + 0.5)


def _for_call(outlook: Outlook, move: Move, hand: Hand) -> Advice:
    figure = Figure(move.word)
    wins = outlook.prospect(hand, figure).wins
    if wins == 1 and figure != Figure.SPIEL:
        case = "sure"
    else:
        case = "good" if tenths(wins) >= EVEN_TENTHS else "bluff"
    return Advice(move, f"{move.kind}-{case}", _facts(outlook, hand, figure))


def _for_answer(outlook: Outlook, move: Move, figure: Figure, hand: Hand) -> Advice:
    known = outlook.known
    if HOLD not in known.sight.legal_moves:
        return Advice(
            move, "guad-no-spiel" if figure == Figure.SPIEL else "guad-no-figure", {"figure": figure}
        )
    bid, wins = known.bids[figure], outlook.prospect(hand, figure).wins
    facts = _facts(outlook, hand, figure) | {"caller": bid.caller, "points": bid.worth + 1}
    if move != GUAD:
        return Advice(move, _why_hold(known, bid, wins), facts | {"target": known.target})
    if forfeits(known.sight.rules, bid, known.seat):
        return Advice(move, "guad-forfeit", {"figure": figure})
    if wins == 0 and figure != Figure.SPIEL:
        return Advice(move, "guad-beaten", facts)
    if known.board.standings[bid.caller] + bid.worth + 1 == known.target:
        return Advice(move, "guad-match", facts | {"target": known.target})
    return Advice(move, "guad-weak" if tenths(wins) < EVEN_TENTHS else "guad-score", facts)


def _why_hold(known: Knowledge, bid: Bid, wins: float) -> str:
    if tenths(wins) >= EVEN_TENTHS:
        return "hold-good"
    if forfeits(known.sight.rules, bid, bid.caller):
        return "hold-free"
    if known.board.standings[bid.caller] + bid.worth >= known.target:
        return "hold-last-chance"
    return "hold-cheap" if tenths(wins) else "hold-long-shot"


def _for_card(outlook: Outlook, move: Move) -> Advice:
    known = outlook.known
    if len(known.in_hand) == 1:
        return Advice(move, "last-card", {})
    if len(known.lays) == 1:
        return Advice(move, "follow-suit", {"suit": known.board.trick[0].card.suit})
    if outlook.is_closed(Figure.SPIEL):
        return Advice(move, "spiel-closed", {})
    wins = outlook.prospect(outlook.hand, Figure.SPIEL).wins
    if tenths(wins) == 0:
        return Advice(move, "spiel-unlikely", {})
    kept = tuple(card for card in known.in_hand if card != move.cards[0])
    reason = "spiel-keep"
    if len(kept) == 1 and _takes_the_lead(outlook, move):
        reason = "spiel-lead"
    return Advice(move, reason, {"cards": kept, "often": str(tenths(wins))})


def _takes_the_lead(outlook: Outlook, move: Move) -> bool:
    """Does this card beat all that lie in the trick?"""
    card, trick = move.cards[0], outlook.known.board.trick
    rivals = [play.card.rank for play in trick if play.card.suit == card.suit]
    return bool(trick) and card.suit == trick[0].card.suit and card.rank > max(rivals)


def _for_name(outlook: Outlook, move: Move) -> Advice:
    hand = outlook.hand
    helped = [figure for figure in HAND_FIGURES if (held := holding(hand, figure)) and held.wild]
    chances = {
        figure: outlook.prospect(hand, figure).wins
        for figure in (*helped, Figure.SPIEL)
        if not outlook.is_closed(figure)
    }
    figure = max(chances, key=chances.__getitem__, default=None)
    if figure is None or tenths(chances[figure]) == 0:
        return Advice(move, "weli-any", {})
    reason = "weli-spiel" if figure == Figure.SPIEL else "weli-figure"
    return Advice(move, reason, _facts(outlook, hand, figure))


def _facts(outlook: Outlook, hand: Hand, figure: Figure) -> dict[str, object]:
    often = str(tenths(outlook.prospect(hand, figure).wins))
    cards = _cards_for(outlook, hand, figure)
    name = hand.wild if outlook.known.holds_wild and WELI in cards else "none"
    return {"figure": figure, "cards": cards, "often": often, "name": name}


def _cards_for(outlook: Outlook, hand: Hand, figure: Figure) -> Cards:
    known = outlook.known
    if figure != Figure.SPIEL and (held := holding(hand, figure)):
        return tuple(WELI if card == held.wild else card for card in held.cards)
    return known.in_hand or known.board.played[known.seat][-1:]
