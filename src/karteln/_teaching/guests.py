"""The sheets for an afternoon with grandparents: an invitation, rules in large print, and an interview."""

from dataclasses import replace
from functools import partial

from karteln._core.cards import Suit
from karteln._games import GAMES, games_with
from karteln._print.game_sheets import picture_rules, to_ask
from karteln._print.sheet import Edition, Part, Sheet, titled
from karteln._records.terms import selection
from karteln._wording.catalogue import section
from karteln._wording.glossary import meaning
from karteln._wording.speaker import Speaker

_CARDS_TO_NAME = ("HU", "GO", "SA")


def _invitation(language: str) -> list[Part]:
    games = [Speaker(language).in_form(game, "game") for game in GAMES]
    return [Part("invitation", {"words": section(language, "guests.invitation"), "games": games})]


def _large_rules(game: str, edition: Edition) -> Sheet:
    """The steps and examples of the picture rules, in another layout."""
    part = replace(picture_rules(game, edition.language), template="large-rules")
    return Sheet(edition.speaker.say("sheets.title.large-rules", game=game), [part])


def _interview(language: str) -> list[Part]:
    """A page for every guest, and then one for each game that a guest may know."""
    speaker, words = Speaker(language), section(language, "guests.interview")
    first = {"words": words, "suits": list(Suit), "cards": _CARDS_TO_NAME, "terms": _terms("", speaker)}
    return [Part("interview", first), *(_about(Speaker(language, game)) for game in GAMES)]


def _about(speaker: Speaker) -> Part:
    return Part(
        "interview-game",
        {
            "title": speaker.say("guests.about-game", game=speaker.game),
            "words": section(speaker.language, "guests.interview"),
            "rules": [to_ask(rule, speaker) for rule in GAMES[speaker.game].house_rules],
            "terms": _terms(speaker.game, speaker),
        },
    )


def _terms(game: str, speaker: Speaker) -> list[dict[str, str]]:
    asked = [term for term in selection("interview") if term.game == game]
    return [{"said": term.said, "meaning": meaning(term, speaker)} for term in asked]


SHEETS = {
    **titled({"invitation": _invitation, "interview": _interview}),
    **{f"large-rules-{game}": partial(_large_rules, game) for game in games_with("sheets")},
}
