"""What lies on the table beside the cards: a mat, a rank strip, a figure board and flash cards."""

from karteln._core.cards import PACK_36, Rank, Suit, of_suit
from karteln._core.house_rules import complete_rules
from karteln._games.bieten.rules.deal import Bieten
from karteln._games.bieten.sheets import figure_examples, worths
from karteln._games.unteransetzen.rules.deal import Unteransetzen
from karteln._games.unteransetzen.sheets import openers
from karteln._print.sheet import Part, titled
from karteln._records.terms import terms
from karteln._wording.catalogue import section
from karteln._wording.glossary import meaning, sound
from karteln._wording.speaker import Speaker

# Six to a page: the pack, Bieten's calls, more of them, and Wallachen's.
FLASH_CARDS = (
    *("karteln", "schellen", "sau", "mandl", "weli", "stammtisch"),
    *("di-grian", "di-roatn", "is-guad", "schaugn", "drei-drauf", "gespannt"),
    *(
        "i-biet-mein-herz",
        "i-schau-dei-herz",
        "angschaut",
        "drei-auf-dei-herz",
        "ich-gebe-einen-groschen",
        "bummerl",
    ),
    *("ich-spiele", "selber", "weiter", "beddl", "kini", "auswerfen"),
)


def layout_mat(language: str) -> Part:
    """Four pages that are laid two by two, with a place for every card at its real size."""
    speaker, rules = Speaker(language), complete_rules(Unteransetzen.house_rules, {})
    usual_pack, opening = Unteransetzen.pack(rules), openers(rules)
    rows = [
        {
            "suit": suit,
            "name": speaker.in_form(suit, "suit"),
            "places": [
                {
                    "card": str(card),
                    "index": speaker.in_form(card.rank.letter, "index"),
                    "name": speaker.in_form(card.rank.letter, "rank"),
                    "side": card.rank - Rank.UNTER,
                    "opens": card in opening,
                    "usual": card in usual_pack,
                }
                for card in of_suit(PACK_36, suit)
            ],
        }
        for suit in Suit
    ]
    return Part("mat", {"rows": rows, "words": section(language, "sheets.mat")})


def rank_strips(language: str) -> Part:
    """One page with a strip for each suit, and so one for each child at a table of four."""
    speaker = Speaker(language)
    ranks = [{"letter": rank.letter, "name": speaker.in_form(rank.letter, "rank")} for rank in Rank]
    names = {suit: speaker.in_form(suit, "suit") for suit in Suit}
    return Part("rank-strips", {"ranks": ranks, "suits": names, "words": section(language, "sheets.strip")})


def figure_board(language: str) -> Part:
    speaker = Speaker(language, Bieten.name)
    rows = [
        {"points": points, **section(language, f"sheets.bieten.worth.{case}")}
        for case, points in worths(complete_rules(Bieten.house_rules, {})).items()
    ]
    words = section(language, "sheets.board")
    return Part("figure-board", {"figures": figure_examples(speaker), "rows": rows, "words": words})


def flash_cards(language: str) -> Part:
    """Terms of the glossary, six to a page."""
    speaker = Speaker(language)
    entries = [
        {"said": term.said, "sound": sound(term, speaker), "meaning": meaning(term, speaker)}
        for term in map(terms().__getitem__, FLASH_CARDS)
    ]
    return Part("flash-cards", {"cards": entries, "words": section(language, "sheets.flash")})


SHEETS = titled(
    {
        "mat": lambda language: [layout_mat(language)],
        "rank-strips": lambda language: [rank_strips(language)],
        "figure-board": lambda language: [figure_board(language)],
        "flash-cards": lambda language: [flash_cards(language)],
    }
)
