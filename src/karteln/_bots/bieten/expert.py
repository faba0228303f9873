"""The expert makes the move that gains most by the odds, the calls and the score, and bluffs at times."""

from karteln._bots.bieten.clues import BietenSight
from karteln._bots.bieten.knowledge import Knowledge
from karteln._bots.bieten.odds import Prospect
from karteln._bots.bieten.outlook import Outlook
from karteln._bots.bieten.reasons import explain
from karteln._bots.bieten.stakes import Stakes
from karteln._bots.bieten.tricks import code_of, playable, trick_on
from karteln._bots.chance import Chance
from karteln._bots.protocol import Advice
from karteln._games.bieten.bids import AT_STAKE, Question
from karteln._games.bieten.deal import GUAD
from karteln._games.bieten.figures import Figure, Hand, holding
from karteln._games.moves import HOLD, Move

PLAYOUTS = 240
PLAYOUTS_FOR_A_HINT = 1800  # a hint names its odds, so they must be closer
BLUFF_RATE = 0.3  # of the chances where a bluff looks like paying


def play(sight: BietenSight, chance: Chance) -> Move | None:
    return _decide(Outlook(Knowledge(sight), chance, PLAYOUTS), chance)


def advise(sight: BietenSight, chance: Chance) -> Advice:
    outlook = Outlook(Knowledge(sight), chance, PLAYOUTS_FOR_A_HINT)
    return explain(outlook, _decide(outlook, chance))


def _decide(outlook: Outlook, chance: Chance) -> Move | None:
    known = outlook.known
    if known.board.question:
        return _answer(outlook, known.board.question, chance)
    for call in known.calls:
        if _is_ripe(outlook, Figure(call.word)) and _dares(outlook, call, outlook.hand, chance):
            return call
    return _card(outlook) if known.lays else None


def _is_ripe(outlook: Outlook, figure: Figure) -> bool:
    """The Spiel is too open to bet on before the last two tricks. A wild Weli cannot serve every figure."""
    if figure == Figure.SPIEL:
        return len(outlook.known.dealt) - len(outlook.known.board.trick_winners) <= 2
    return holding(outlook.hand, figure) is not None


def _dares(outlook: Outlook, call: Move, hand: Hand, chance: Chance) -> bool:
    figure, points = Figure(call.word), AT_STAKE[call.kind] - 1
    prospect = outlook.prospect(hand, figure, outlook.known.rivals)
    if _is_sure(prospect):
        return True
    stakes = Stakes(outlook.known, figure)
    if_held = stakes.gain_if_held(prospect, points)
    if if_held > 0:
        return True
    return if_held + stakes.gain_if_it_stands(prospect, points) > 0 and chance.random() < BLUFF_RATE


def _is_sure(prospect: Prospect) -> bool:
    """Then a call costs nothing, even if nobody is likely to hold."""
    return prospect.wins == 1 and prospect.stands < 1


def _answer(outlook: Outlook, question: Question, chance: Chance) -> Move:
    known, figure = outlook.known, question.figure
    if HOLD not in known.sight.legal_moves:
        return GUAD
    bid, hand = known.bids[figure], outlook.hand_for(figure)
    prospect = outlook.prospect(hand, figure, question.unasked[1:])
    if Stakes(known, figure).gain_of_holding(prospect, bid.caller, bid.worth) <= 0:
        return GUAD
    return next((three for three in known.calls if _dares(outlook, three, hand, chance)), HOLD)


def _card(outlook: Outlook) -> Move:
    known = outlook.known
    if len(known.lays) == 1:
        return known.lays[0]
    hand = outlook.hand
    if outlook.is_closed(Figure.SPIEL):
        # The lowest card gives least away.
        cards = {code_of(card, hand.wild): card for card in known.in_hand}
        return known.laying(cards[playable(sorted(cards), trick_on(known.board).best)[0]], hand)
    return known.laying(outlook.plans(hand)[0].cards[0], hand)
