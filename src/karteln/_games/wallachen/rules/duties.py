"""Follow, beat, trump: which cards a player may add to a trick."""

from collections.abc import Sequence

from karteln._core.cards import Card, Suit, of_suit
from karteln._core.facts import Refusal, refuse
from karteln._core.house_rules import Rules
from karteln._core.tricks import Play, beats, follow_refusal, winning_play
from karteln._games.wallachen.rules.contracts import Contract


def must_beat(contract: Contract, rules: Rules) -> bool:
    return bool(rules["beat_in_bettel"]) or contract != Contract.BETTEL


def duty_refusal(
    card: Card, hand: Sequence[Card], trick: Sequence[Play], trumps: Suit | None, *, must_beat: bool
) -> Refusal | None:
    if not trick:
        return None
    led = trick[0].card.suit
    following = of_suit(hand, led)
    owed = following or of_suit(hand, trumps)
    if not owed:
        return None
    best = winning_play(trick, trumps).card
    winners = [own for own in owed if beats(own, best, trumps)] if must_beat else []
    allowed = winners or owed
    if card in allowed:
        return None
    if card in owed:
        return refuse("beat", "higher" if following else "overtrump", best=best, cards=allowed)
    if allowed != owed:  # the duty to beat has left out some of the cards
        rule = "follow-suit" if following else "trump"
        return refuse(rule, "and-beat", suit=led, best=best, cards=allowed)
    if following:
        return follow_refusal(card, hand, led)
    return refuse("trump", "must-trump", suit=led, trumps=trumps, cards=allowed)
