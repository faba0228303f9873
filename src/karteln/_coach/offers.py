"""Moves as a widget offers them: cards to tap, or a call with its words."""

from dataclasses import dataclass

from karteln._games.moves import Move
from karteln._wording.glossary import calls_for
from karteln._wording.speaker import Speaker


@dataclass(frozen=True)
class Offer:
    seat: int
    move: str
    said: str = ""
    meaning: str = ""
    cards: tuple[str, ...] = ()
    named: str = ""


def offer_of(seat: int, move: Move, speaker: Speaker) -> Offer:
    if move.cards:
        return Offer(seat, str(move), cards=tuple(map(str, move.cards)), named=str(move.named or ""))
    said = next((term.said for term in calls_for(speaker.game, move)), "")
    return Offer(seat, str(move), said, speaker.say(f"call.{move.kind}", word=move.word))
