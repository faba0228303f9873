"""The expert makes the move that gains most by the odds, the calls and the score, and bluffs at times."""

from karteln._bots.protocol import Advice, Aim, Aimed, no_aims
from karteln._core.chance import Chance
from karteln._core.moves import HOLD, Move
from karteln._games.bieten.bot.clues import BietenSight
from karteln._games.bieten.bot.knowledge import Knowledge
from karteln._games.bieten.bot.outlook import Outlook
from karteln._games.bieten.bot.reasons import explain
from karteln._games.bieten.bot.stakes import Stakes
from karteln._games.bieten.rules.bids import AT_STAKE, Question
from karteln._games.bieten.rules.deal import GUAD
from karteln._games.bieten.rules.figures import Figure, Hand, holding

PLAYOUTS = 240
PLAYOUTS_FOR_A_HINT = 1800  # a hint names its odds, so they must be closer
BLUFF_RATE = 0.15  # at each chance
# The points that a bluff against one rival may cost on average, since it gets the good figures held.
BLUFF_BUDGET = {"bid": 0.35, "three": 0.05}


def play(sight: BietenSight, chance: Chance) -> Move | None:
    return _decide(Outlook(Knowledge(sight), chance, PLAYOUTS), chance)


def advise(sight: BietenSight, chance: Chance, _aimed: Aimed = no_aims) -> Advice:
    outlook = Outlook(Knowledge(sight), chance, PLAYOUTS_FOR_A_HINT)
    advice = explain(outlook, _decide(outlook, chance))
    name = (advice.move and advice.move.named) or advice.facts.get("name", "none")
    return advice if name == "none" else advice._replace(aims=(Aim("weli", name),))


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
    """Always where it hopes for a hold, and only at times where it hopes that a better figure gives way."""
    figure, points = Figure(call.word), AT_STAKE[call.kind] - 1
    prospect = outlook.prospect(hand, figure, outlook.known.rivals)
    stakes = Stakes(outlook.known, figure)
    if_held = stakes.gain_if_held(prospect, points)
    if if_held > 0:
        return True
    if_it_stands = stakes.gain_if_it_stands(prospect, points)
    budget = BLUFF_BUDGET[call.kind] / len(outlook.known.rivals)
    return if_it_stands > 0 and if_held + if_it_stands > -budget and chance.random() < BLUFF_RATE


def _answer(outlook: Outlook, question: Question, chance: Chance) -> Move:
    if HOLD not in outlook.known.sight.legal_moves or not holding_pays(outlook, question):
        return GUAD
    hand = outlook.hand_for(question.figure)
    return next((three for three in outlook.known.calls if _dares(outlook, three, hand, chance)), HOLD)


def holding_pays(outlook: Outlook, question: Question) -> bool:
    figure = question.figure
    bid = outlook.known.bids[figure]
    prospect = outlook.prospect(outlook.hand_for(figure), figure, question.unasked[1:])
    return Stakes(outlook.known, figure).gain_of_holding(prospect, bid.caller, bid.worth) > 0


def _card(outlook: Outlook) -> Move:
    known = outlook.known
    if len(known.lays) == 1:
        return known.lays[0]
    hand = outlook.hand
    # Once the Spiel is closed, the lowest card gives least away.
    card = known.lowest_card(hand) if outlook.is_closed(Figure.SPIEL) else outlook.plans(hand)[0].cards[0]
    return known.laying(card, hand)
