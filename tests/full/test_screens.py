"""Every example and exercise fits on one screen."""

import pytest

from tests.browser.measuring import (
    MORE_SIZES,
    SIZES,
    WALKTHROUGH,
    faults_of_exercises,
    on_each_screen,
    open_page,
)
from tests.browser.screens import TRANSLATION
from tests.deals import EXAMPLES, page_of

pytestmark = pytest.mark.parametrize("language", [TRANSLATION])


def test_the_examples_fit_a_phone_and_nothing_jumps(visit, site_url, language):
    page, found = open_page(visit, "index.html"), []
    for path in map(page_of, EXAMPLES):
        page.goto(f"{site_url}{language}/{path}.html")
        found += on_each_screen(page, path, WALKTHROUGH, {}, sizes=SIZES[:1])
    assert not found, "\n".join(found)


def test_exercises_fit_larger_screens_and_sideways_phones(visit, site_url, language):
    found = faults_of_exercises(visit, f"{site_url}{language}/", language, [*SIZES[1:], *MORE_SIZES[:2]])
    assert not found, "\n".join(found)
