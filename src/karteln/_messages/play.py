"""The messages of a match. The engine keeps nothing: each brings the saved match, and gets the new one."""

from collections.abc import Callable
from dataclasses import dataclass

from karteln._core.facts import InputError
from karteln._play import coaching
from karteln._play.beginning import Choices, new_match, taken_over
from karteln._play.match import Match, SavedMatch, open_match
from karteln._play.opponents import bot_turn
from karteln._play.screen import MatchScreen, screen_of
from karteln._play.sharing import Parcel, parcel_of
from karteln._table.story import Story
from karteln._wording.speaker import Speaker


@dataclass(frozen=True)
class Played:
    screen: MatchScreen
    saved: SavedMatch


def start(lang: str, game: str, choices: Choices, seed: int) -> Played:
    return _shown(new_match(game, choices, seed, lang), lang)


def take_over(lang: str, record: str, step: int, seat: int | None, seed: int) -> Played:
    return _shown(taken_over(record, step, seat, seed), lang)


def show(lang: str, saved: SavedMatch) -> Played:
    return _shown(open_match(saved), lang)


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
    return _shown(match, lang)


def _shown(match: Match, lang: str) -> Played:
    return Played(screen_of(match, Speaker.of(match.record, lang)), match.saved())


MESSAGES = (
    *(start, take_over, show, move, bots, undo, next_deal, pass_tablet, open_hands),
    *(hint, look_back, share, worth_keeping),
)
