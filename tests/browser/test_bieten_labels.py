"""Bieten's table has the least room, so its labels are the first to be covered or cut off."""

from itertools import chain

import pytest

from tests.browser.screens import PHONE, SCREENS_AND_LANGUAGES, TRANSLATION
from tests.browser.stepping import at_every_step

DEAL = "bieten/deals/di-grian.html"
WIDE_SPACING = "* { letter-spacing: 0.12em !important; word-spacing: 0.16em !important }"  # WCAG 1.4.12
RIM = 3  # px of shadow around a playable card, which its box leaves out

# Only the lines that hold no name: a name may be shortened.
OVERHANGS = """() => [...document.querySelectorAll(
    '.k-tile > span:not(:last-child), .k-tile[data-tone=quiet] > small'
)].map((line) => line.scrollWidth - line.clientWidth)"""
GAPS_TO_NAMES = """() => [...document.querySelectorAll('[data-mark=playable] > .k-face')].map((face) => {
    const card = face.getBoundingClientRect();
    const name = face.closest('.k-seat').querySelector('.k-name').getBoundingClientRect();
    return Math.max(card.top - name.bottom, card.left - name.right, name.left - card.right);
})"""


@pytest.mark.parametrize("language", [TRANSLATION])
def test_tiles_stay_whole_with_wide_letter_spacing(visit, language):
    page = visit(DEAL, PHONE, reduced_motion="reduce")
    page.add_style_tag(content=WIDE_SPACING)
    assert max(chain(*at_every_step(page, OVERHANGS))) == 0


@pytest.mark.parametrize(("screen", "language"), SCREENS_AND_LANGUAGES, ids=["desktop", "phone"])
def test_a_playable_cards_rim_clears_the_name(visit, screen, language):
    page = visit(DEAL, screen, reduced_motion="reduce")
    assert min(chain(*at_every_step(page, GAPS_TO_NAMES))) >= RIM
