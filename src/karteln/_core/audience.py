"""The one gate that decides what a seat may know. A game says only whom a thing is for."""

from collections.abc import Sequence

from karteln._core.cards import Card
from karteln._core.facts import Audience, Event
from karteln._core.moves import Move

Seen = tuple[Card | None, ...]  # None is a card seen from behind

ONLOOKER = -1  # a viewer who is in no audience


def may_know(viewer: int | None, audience: Audience) -> bool:
    """With no viewer, all hands are open."""
    return viewer is None or audience is None or viewer in audience


def seen_cards(cards: Sequence[Card], audience: Audience, viewer: int | None) -> Seen:
    return tuple(cards) if may_know(viewer, audience) else (None,) * len(cards)


def seen_event(event: Event, viewer: int | None) -> Event:
    return event if may_know(viewer, event.audience) else Event(f"{event.kind}-unseen", event.seat, {})


def seen_move(move: Move, audience: Audience, viewer: int | None) -> Move:
    return move if may_know(viewer, audience) else Move(move.kind)
