import pytest

import karteln
from tests.deals import EXAMPLES, play_out

RECORD = '''format = 1
game = "bieten"
title = "A Seven wins the Grün"
players = ["Resi", "Toni", "Vroni"]
hands = ["G7 HK HO", "G10 E9 S9", "EA SA H8"]
scores = [4, 9, 2]
moves = """
Resi: bid gruen
Toni: guad
Vroni: guad
Resi: HK
"""

[rules]
target = 15
'''


def test_a_record_gives_the_game_after_its_moves():
    game = karteln.loads(RECORD)
    assert (game.turn, game.scores, game.view(0).hand) == (1, (4, 9, 2), ("G7", "HO"))
    assert karteln.dumps(game) == RECORD


def test_moves_may_be_left_out():
    assert karteln.loads(RECORD.partition("moves")[0]).turn == 0


def test_format_1_with_every_optional_key_keeps_opening():
    text = RECORD.replace("moves =", 'faces = "french"\nmoves =').replace(
        "Toni: guad", "Toni: guad  # Oh well."
    )
    text += (
        '\n[phrases]\n2 = "Guad"\n\n[commentary.en]\ntitle = "T"\nlesson = "L"\n0 = "Before."\n4 = "After."\n'
    )
    assert karteln.dumps(karteln.loads(text)) == text


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_nothing_of_an_example_is_lost_in_saving(path):
    game = karteln.load(path)
    assert karteln.loads(karteln.dumps(game))._record == game._record


def test_comments_stay_with_their_moves():
    game = karteln.loads(
        RECORD.replace("Resi: bid", "# Friday\nResi: bid").replace("Resi: HK", "Resi: HK # a: #1\n#b")
    )
    assert game._record.comments == {0: "Friday", 4: "a: #1 b"}
    assert karteln.loads(karteln.dumps(game))._record == game._record
    game.undo()
    game.play("HO")
    assert game._record.comments == {0: "Friday"}


@pytest.mark.parametrize(
    "names",
    [["#1", "A: B", "A"], ['"""', "back\\slash", "it's"], ["<b>", "Bärbl", "🂡"], ["A: HK #", "A", "moves ="]],
)
def test_names_may_hold_anything_printable(names):
    game = play_out(karteln.new_game("wallachen", names, seed=1))
    assert karteln.loads(karteln.dumps(game))._record == game._record


def test_a_mistyped_move_is_not_taken_for_a_comment():
    with pytest.raises(karteln.RecordError, match="name, a colon"):
        karteln.loads(RECORD.replace("Resi: HK", "Resi HK").replace("Resi", "#1"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", "newer edition"),
        ("format = 1", "", "needs the key format"),
        ("format = 1", "format = true", '"format" must be a whole number'),
        ('"bieten"', '"skat"', 'no game called "skat"'),
        ('"bieten"', "bieten", "line 2"),
        ("scores", "cards = 3\nscores", "cards is a house rule"),
        ("format = 1", "format = 0x" + "F" * 4000, "too many digits"),
        ("title", "titel", 'no key "titel"'),
        ('"Vroni"]', '"toni"]', 'Two players are called "toni"'),
        (', "EA SA H8"', "", "hands needs one entry for each of the 3 players"),
        ("G10 E9 S9", "G10 E9", "Toni has 2 cards but needs 3"),
        ("G10 E9 S9", "G10 E9 HK", r"HK \(the King of Hearts\) is dealt twice"),
        ("G10 E9 S9", "G10 E9 H6", "H6 is not in this game’s pack"),
        ("G10 E9 S9", "G10 E9 Q9", '"Q9" is not a card'),
        ("[4, 9, 2]", "[4, 15, 2]", "Toni has 15, but the match ends at 15"),
        ("[4, 9, 2]", '[4, "9", 2]', "scores must list whole numbers"),
        ("scores", 'talon = "E7"\nscores', "no talon"),
        ("scores", "stock = 3\nscores", "has no Stock"),
        ("scores", "stock = -1\nscores", "below 0"),
        ("scores", 'faces = "swiss"\nscores', '"german" or "french"'),
        ("target", "targit", 'no house rule "targit"'),
        ("target = 15", "stock = 0", r"Move it above \[rules\]"),
        ("Toni: guad", "Tony: guad", 'Line 9, "Tony: guad": No player is called "Tony"'),
        ("Toni: guad", "guad", "Line 9.*name, a colon"),
        ("Toni: guad", "Toni: jo", 'Line 9.*"jo" is not a move'),
        ("Vroni: guad", "Toni: guad", "Line 10.*Vroni must first answer"),
        ("Vroni: guad", "Vroni: hold", "Line 10.*no Leaf"),
        ("Vroni: guad", "Vroni: h\\u006fld", "Line 10.*no Leaf"),
        ("target = 15", '[phrases]\n1 = "Is guad"', 'That call is "Di Grian"'),
        ("target = 15", '[phrases]\n4 = "Is guad"', "not a call"),
        ("target = 15", '[commentary.en]\n5 = "Late."', "Its last step is 4"),
        ("target = 15", "#" * 100_000, "too large"),
        ("target = 15", "a = " + "[" * 5000, "brackets"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_record_names_the_line_or_key_and_the_cause(old, new, message):
    with pytest.raises(karteln.RecordError, match=message):
        karteln.loads(RECORD.replace(old, new, 1))


def test_a_file_that_cannot_be_read(tmp_path):
    with pytest.raises(karteln.RecordError, match=r"missing\.toml cannot be read"):
        karteln.load(tmp_path / "missing.toml")
