"""The dialect lesson's deal, without the tricks, figures and calls that its small game leaves out."""

from dataclasses import replace

from karteln._games.bieten.rules.deal import THREES
from karteln._games.bieten.rules.figures import FIGURE_SUITS, Hand, judge
from karteln._records.record import Record
from karteln._table.story import Frame, Step, Story, story_of
from karteln._table.table import Seat, Slot
from karteln._wording.speaker import Speaker

_RAISES = set(map(str, THREES.values()))


def small_game(record: Record, language: str) -> Story:
    speaker, story = Speaker.of(record, language), story_of(record, language)
    first, *middle, last = (_narrowed(step, speaker) for step in story.steps)
    dealt = tuple(replace(frame, narration=speaker.say("lessons.small-game")) for frame in first.frames)
    return replace(story, steps=(replace(first, frames=dealt), *middle, _settled(last, record, speaker)))


def _narrowed(step: Step, speaker: Speaker) -> Step:
    def frame(it: Frame) -> Frame:
        # A suit that nobody bids is worth nothing here.
        tiles = (replace(tile, value="") if tile.tone == "quiet" else tile for tile in it.table.tiles)
        seats = tuple(_with_points(seat, 0, speaker) for seat in it.table.seats)
        return replace(it, table=replace(it.table, seats=seats, tiles=tuple(t for t in tiles if t.sign)))

    pause = step.pause and replace(
        step.pause, offers=tuple(offer for offer in step.pause.offers if offer.move not in _RAISES)
    )
    return replace(step, frames=tuple(map(frame, step.frames)), pause=pause)


def _with_points(seat: Seat, more: int, speaker: Speaker) -> Seat:
    score = (seat.score or 0) + more
    hand = tuple(Slot(slot.card) for slot in seat.hand)
    notes = (speaker.say("table.worth", points=score),)
    return replace(seat, notes=notes, hand=hand, front=(), tappable=False, score=score)


def _settled(step: Step, record: Record, speaker: Speaker) -> Step:
    """The record ends with a hold. With no tricks to play, all hands are shown and the best card scores."""
    figure, bid = list(dict(record.deal().sight(None).board.bids).items())[-1]
    winner = judge(list(map(Hand, record.setup.hands)), figure, suits_break_ties=False).winner
    shown = step.frames[0]
    seats = tuple(
        replace(_with_points(seat, bid.worth * (number == winner), speaker), on_turn=False, mood="calm")
        for number, seat in enumerate(shown.table.seats)
    )
    won = speaker.say("table.won", seat=winner)
    tiles = tuple(
        replace(tile, note=won, tone="settled") if tile.sign == FIGURE_SUITS[figure] else tile
        for tile in shown.table.tiles
    )
    shown = replace(shown, table=replace(shown.table, seats=seats, tiles=tiles))
    return replace(step, frames=(shown,) * len(step.frames))
