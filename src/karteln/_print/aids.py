"""What lies on the table beside the cards: a rank strip and flash cards."""

from karteln._core.cards import Rank, Suit
from karteln._print.sheet import Part, titled
from karteln._records.terms import selection
from karteln._wording.catalogue import section
from karteln._wording.glossary import explanation, sound
from karteln._wording.speaker import Speaker


def rank_strips(language: str) -> Part:
    """One page with a strip for each suit, and so one for each child at a table of four."""
    speaker = Speaker(language)
    ranks = [{"letter": rank.letter, "name": speaker.in_form(rank.letter, "rank")} for rank in Rank]
    names = {suit: speaker.in_form(suit, "suit") for suit in Suit}
    return Part("rank-strips", {"ranks": ranks, "suits": names, "words": section(language, "sheets.strip")})


def flash_cards(language: str) -> Part:
    """Terms of the glossary, six to a page."""
    speaker = Speaker(language)
    entries = [
        {"said": term.said, "sound": sound(term, speaker), "meaning": explanation(term, speaker)}
        for term in selection("flash-cards")
    ]
    return Part("flash-cards", {"cards": entries, "words": section(language, "sheets.flash")})


SHEETS = titled(
    {
        "rank-strips": lambda language: [rank_strips(language)],
        "flash-cards": lambda language: [flash_cards(language)],
    }
)
