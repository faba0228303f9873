"""The chances that went by with a card."""

from collections.abc import Iterator

from karteln._core.cards import WELI, Card
from karteln._core.moves import Move, lay_as
from karteln._games.bieten.bot.knowledge import Knowledge
from karteln._games.bieten.bot.look_back import Finding, LookBack, Moment
from karteln._games.bieten.bot.tricks import code_of, forces, playable, trick_on
from karteln._games.bieten.rules.deal import Bieten
from karteln._games.bieten.rules.figures import Figure, holding
from karteln._records.record import Turn

SAFE_BID = 0.8
CLEARLY_BETTER = 0.1  # a lead in the chance of the last trick that a player could have seen
MOST_TRICKS_SEARCHED = 3


def on_card(look: LookBack, moment: Moment) -> Iterator[Finding]:
    yield from _missed_spiel(look, moment)
    yield from _missed_name(look, moment)
    yield from _missed_bids(look, moment)


def _missed_bids(look: LookBack, moment: Moment) -> Iterator[Finding]:
    """A winning figure that was shown and never bid, though a rival could have held."""
    hand, card = look.hands[moment.seat], moment.move.cards[0]
    for call in Knowledge(moment.sight).calls:
        figure = Figure(call.word)
        if figure in look.bids or figure == Figure.SPIEL or look.best(figure) != moment.seat:
            continue
        held = holding(hand, figure)
        shown = held and held.cards[0] == (moment.move.named or card)
        contested = sum(holding(other, figure) is not None for other in look.hands) > 1
        if shown and contested and moment.outlook().prospect(hand, figure).wins >= SAFE_BID:
            yield moment.blame(0.9, "missed-bid", [call], hindsight=False, figure=figure, card=card)


def _missed_spiel(look: LookBack, moment: Moment) -> Iterator[Finding]:
    """A card that let the last trick go, where another would have made sure of it."""
    seat, laid, bid = moment.seat, moment.move.cards[0], look.bids.get(Figure.SPIEL)
    if look.best(Figure.SPIEL) == seat or (bid and bid.closed):
        return
    sure = _sure_cards(look, moment)
    if sure and laid not in sure:
        plans = moment.outlook().plans(look.hands[seat])
        chances = {plan.cards[0]: plan.takers[seat] for plan in reversed(plans)}
        better = max(sure, key=chances.__getitem__)
        hindsight = chances[better] < chances[laid] + CLEARLY_BETTER
        weight = (bid.worth if bid else 1) * (1.2 if hindsight else 2)
        instead = [move for move in moment.sight.legal_moves if move.cards == (better,)]
        yield moment.blame(weight, "missed-spiel", instead, hindsight=hindsight, card=better)


def _sure_cards(look: LookBack, moment: Moment) -> list[Card]:
    seat, board, name = moment.seat, moment.sight.board, look.end.board.weli_as
    left = [
        [card for card in hand if card not in played]
        for hand, played in zip(look.record.setup.hands, board.played, strict=True)
    ]
    rival_could_rename = name and not board.weli_as and WELI not in left[seat]
    if rival_could_rename or len(left[seat]) > MOST_TRICKS_SEARCHED:
        return []
    hands, trick = [[code_of(card, name) for card in cards] for cards in left], trick_on(board)
    sure = [code for code in playable(hands[seat], trick.best) if forces(code, hands, trick, seat)]
    return [card for card in left[seat] if code_of(card, name) in sure]


def _missed_name(look: LookBack, moment: Moment) -> Iterator[Finding]:
    """A name for the Weli that would have scored more, with all other moves the same."""
    if not moment.move.named or not look.end.outcome:
        return
    scored = look.end.outcome.points[moment.seat]
    gains = {
        move.named: points - scored
        for move in reversed(moment.sight.legal_moves)
        if move.named and (points := _points_with(look, moment, move)) is not None and points > scored
    }
    if gains:
        most = max(gains.values())
        names = [name for name, gain in gains.items() if gain == most]
        advised = moment.outlook().hand.wild
        name = advised if advised in names else names[0]
        instead = [lay_as(WELI, name)]
        yield moment.blame(
            most + 0.5, "missed-name", instead, hindsight=name != advised, card=name, points=most
        )


def _points_with(look: LookBack, moment: Moment, move: Move) -> int | None:
    """None if a later move would then not have been legal."""
    turns = list(look.record.turns)
    turns[moment.step - 1] = Turn(moment.seat, move)
    deal = Bieten(look.record.setup)
    for turn in turns:
        if deal.refusal(*turn):
            return None
        deal.apply(*turn)
    return deal.outcome.points[moment.seat] if deal.outcome else None
