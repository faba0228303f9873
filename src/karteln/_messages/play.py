"""The messages of a match. The engine keeps nothing: each brings the saved match, and gets the new one."""

from collections.abc import Callable
from contextlib import suppress

from karteln._core.facts import InputError
from karteln._play import coaching
from karteln._play.beginning import Choices, new_match, taken_over
from karteln._play.match import Match, SavedMatch, open_match
from karteln._play.opponents import bot_turn
from karteln._play.ready import is_waiting_for, ready_match
from karteln._play.screen import Played, played_as
from karteln._play.sharing import Parcel, parcel_of
from karteln._table.story import Story
from karteln._wording.speaker import Speaker


def start(lang: str, game: str, choices: Choices, seed: int) -> Played:
    return played_as(new_match(game, choices, seed, lang), lang)


def start_ready(
    lang: str, game: str, ready: str, player: str, seed: int, current: SavedMatch | None
) -> Played:
    """The `current` match goes on, if it is that game and was left half way."""
    with suppress(InputError):
        if current and is_waiting_for(match := open_match(current), ready, seed):
            return played_as(match, lang)
    return played_as(ready_match(game, ready, player, seed, lang), lang)


def take_over(lang: str, record: str, step: int, seat: int | None, seed: int) -> Played:
    return played_as(taken_over(record, step, seat, seed), lang)


def show(lang: str, saved: SavedMatch) -> Played:
    return played_as(open_match(saved), lang)


def move(lang: str, saved: SavedMatch, seat: int, move: str) -> Played:
    return _changed(saved, lang, lambda match: match.move_person(seat, move))


def bots(lang: str, saved: SavedMatch) -> Played:
    return _changed(saved, lang, lambda match: match.play(bot_turn(match, match.record.deal())))


def undo(lang: str, saved: SavedMatch) -> Played:
    return _changed(saved, lang, Match.undo)


def next_deal(lang: str, saved: SavedMatch) -> Played:
    return _changed(saved, lang, Match.next_deal)


def pass_tablet(lang: str, saved: SavedMatch, seat: int | None = None) -> Played:
    return _changed(saved, lang, lambda match: match.pass_tablet(seat))


def open_hands(lang: str, saved: SavedMatch, open: bool) -> Played:
    return _changed(saved, lang, lambda match: match.show_hands(open))


def hint(lang: str, saved: SavedMatch) -> coaching.Hint:
    match = open_match(saved)
    return coaching.hint(match, Speaker.of(match.record, lang))


def look_back(lang: str, saved: SavedMatch) -> Story:
    match = open_match(saved)
    return coaching.look_back(match, Speaker.of(match.record, lang))


def share(lang: str, saved: SavedMatch) -> Parcel:
    record = open_match(saved).record
    return parcel_of(record, Speaker.of(record, lang))


def worth_keeping(lang: str, saved: SavedMatch) -> bool:
    """Whether a match goes onto the shelf when a new one takes its place. What cannot be read does."""
    try:
        return open_match(saved).is_worth_keeping
    except InputError:
        return True


def _changed(saved: SavedMatch, lang: str, change: Callable[[Match], None]) -> Played:
    match = open_match(saved)
    change(match)
    return played_as(match, lang)


MESSAGES = (
    *(start, start_ready, take_over, show, move, bots, undo, next_deal, pass_tablet, open_hands),
    *(hint, look_back, share, worth_keeping),
)
