import pytest

import karteln
from karteln.widgets import Walkthrough
from tests.deals import play_out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"step": 1}, "The steps are 0 to 0"),
        ({"seat": 3}, "The seats are 0 to 2"),
        ({"faces": "swiss"}, '"german" or "french"'),
        ({"lang": "fr"}, "no language"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(ValueError, match=message):
        Walkthrough(karteln.new_game("bieten", seed=1), **options)


def test_it_needs_a_game():
    with pytest.raises(ValueError, match="needs a game"):
        Walkthrough("deal.toml")


def test_it_displays_as_a_widget_and_as_html_with_names_as_text():
    game = play_out(karteln.new_game("bieten", ["<i>A</i>", "B"], seed=1))
    data, _ = Walkthrough(game)._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data
    assert "&lt;i&gt;A&lt;/i&gt;" in data["text/html"]
    assert "<i>" not in data["text/html"]
