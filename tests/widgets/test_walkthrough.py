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
        ({"lang": "de", "step": 99}, "Einen Schritt 99 gibt es nicht"),
        ({"lang": "de", "seat": 3}, "Die Plätze gehen von 0 bis 2"),
        ({"lang": "de", "faces": "swiss"}, '"german" oder "french"'),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(ValueError, match=message):
        Walkthrough(karteln.new_game("bieten", seed=1), **options)


def test_it_needs_a_game():
    with pytest.raises(ValueError, match="needs a game"):
        Walkthrough("deal.toml")
    with pytest.raises(ValueError, match="Hier wird ein Spiel"):
        Walkthrough("deal.toml", lang="de")


def test_a_bad_step_set_later_is_refused_in_its_language():
    walkthrough = Walkthrough(karteln.new_game("bieten", seed=1), lang="de")
    with pytest.raises(ValueError, match="Einen Schritt 99 gibt es nicht"):
        walkthrough.step = 99
    assert walkthrough.step == 0


def test_it_displays_as_a_widget_and_as_html_with_names_as_text():
    game = play_out(karteln.new_game("bieten", ["<i>A</i>", "B"], seed=1))
    data, _ = Walkthrough(game)._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data
    assert "&lt;i&gt;A&lt;/i&gt;" in data["text/html"]
    assert "<i>" not in data["text/html"]
