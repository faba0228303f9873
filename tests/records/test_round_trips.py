"""Any game survives a file and a link, its text stays text, and damage raises only RecordError."""

import random
import tomllib
import unicodedata
import xml.etree.ElementTree as ElementTree

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

import karteln
from karteln._api.errors import worded_as
from karteln._api.files import load_record
from karteln._cli import main
from karteln._games import GAMES
from karteln._records.links import fragment_of, record_in
from karteln._records.players import name_key
from karteln._records.reading import checked_record
from karteln._records.record import Commentary
from tests.deals import play_out, random_rules
from tests.records.samples import BIETEN, WALLACHEN

AWKWARD = [
    *"#:;,=\"'\\[]{}<>&“ \u00a0\u200b\u202e\uffff",
    *('"""', "```", "> ", "A", "A: HK", "1. ", "u\u0308", "True", "[rules]", "moves =", "<b>", "🂡"),
]
CONTROLS = ["\n", "\r", "\t", "\0", "\x1b[2J", "\x9b", "\u2028"]


def texts(pieces, **sizes):
    return st.lists(st.sampled_from(pieces), **sizes).map("".join)


NAMES = texts(AWKWARD, min_size=1, max_size=4).filter(str.strip)
TEXTS = texts(AWKWARD + CONTROLS, min_size=1, max_size=6) | st.text(min_size=1, max_size=10)


@st.composite
def games(draw):
    name = draw(st.sampled_from(sorted(GAMES)))
    count = draw(st.sampled_from(sorted(GAMES[name].player_counts)))
    names = draw(st.lists(NAMES, min_size=count, max_size=count, unique_by=name_key))
    chance = random.Random(draw(st.integers(0, 10**6)))
    game = karteln.new_game(name, names, chance.randrange(10**6), random_rules(name, chance))
    if chance.random() < 0.3 and (play_out(game).winner is None or name != "bieten"):
        game = game.next_deal(1)
    for _ in range(chance.randrange(80)):
        # Calls out of turn count too.
        if options := [(move, seat) for seat in range(count) for move in game.legal_moves(seat)]:
            game.play(*chance.choice(options))
    record = game._record
    by_step = st.dictionaries(st.integers(0, len(record.turns)), TEXTS, max_size=3)
    record.title, record.comments = draw(TEXTS), draw(by_step)
    record.commentary = {"de": Commentary(draw(TEXTS), draw(TEXTS), draw(by_step))}
    return game


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("records") / "deal.toml"


@seed(1)
@settings(max_examples=200, deadline=None, database=None)
@given(game=games(), encoding=st.sampled_from(["utf-8", "utf-16"]))
def test_any_game_survives_a_file_and_a_link(path, game, encoding):
    text = karteln.dumps(game)
    assert tomllib.loads(text)["players"] == list(game.players)
    path.write_text(text, encoding)
    assert karteln.load(path)._record == game._record
    assert record_in(fragment_of(game._record)) == game._record


def damaged(originals, noise):
    def damage(original, edits):
        for place, length, inserted in edits:
            start = place % (len(original) + 1)
            original = original[:start] + inserted + original[start + length :]
        return original

    edit = st.tuples(st.integers(0, 2000), st.integers(0, 12), noise)
    return st.builds(damage, st.sampled_from(originals), st.lists(edit, min_size=1, max_size=3))


NOISE = texts([*AWKWARD, *CONTROLS, *".019H%\ud800", "'''", "1979-05-27", "nan"], max_size=3)


def opens_whole_or_is_refused(read):
    for language in ("en", "de"):
        try:
            with worded_as(karteln.RecordError, language):
                record = read(language)
        except karteln.RecordError as error:
            record, message = None, str(error)
        assert record_in(fragment_of(record)) == record if record else is_harmless(message)


def is_harmless(line):
    turning = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
    return not any(
        unicodedata.category(letter) in ("Cc", "Cs") or unicodedata.bidirectional(letter) in turning
        for letter in line
    )


@seed(2)
@settings(max_examples=600, deadline=None, database=None)
@given(damaged([BIETEN, WALLACHEN], NOISE))
def test_damaged_text_raises_only_record_error(text):
    opens_whole_or_is_refused(lambda _: checked_record(text))


@seed(3)
@settings(max_examples=300, deadline=None, database=None)
@given(
    data=damaged([BIETEN.encode(name) for name in ("utf-8", "utf-16", "utf-32-be")], st.binary(max_size=4))
)
def test_a_damaged_file_raises_only_record_error(path, data):
    path.write_bytes(data)
    opens_whole_or_is_refused(lambda language: load_record(path, language))


@seed(4)
@settings(max_examples=200, deadline=None, database=None)
@given(damaged([f"deal.html#{fragment_of(checked_record(BIETEN))}"], NOISE))
def test_a_damaged_link_raises_only_record_error(address):
    opens_whole_or_is_refused(lambda _: record_in(address))


def test_the_largest_record_that_is_written_can_be_read():
    game = karteln.loads(BIETEN)
    game._record.title += "x" * (100_000 - len(BIETEN.encode()))
    assert karteln.loads(karteln.dumps(game))._record == record_in(fragment_of(game._record)) == game._record
    game._record.title += "x"
    with pytest.raises(karteln.RecordError, match="too large to save"):
        karteln.dumps(game)


def test_half_a_character_is_refused_in_writing():
    game = karteln.loads(BIETEN)
    game._record.comments[0] = "\ud83c"
    with pytest.raises(karteln.RecordError, match="broken character"):
        karteln.dumps(game)


def test_text_stays_text_in_the_terminal_and_in_a_picture(capsys, path):
    game = play_out(karteln.new_game("bieten", ["<b>&\"'#", "\u202eiseR", "{0}\uffff"], seed=1))
    game._record.title = "\x1b]0;title\x07 <script>"
    game._record.comments = {1: "one\x9b2J\ntwo {seat} # \u2067"}
    path.write_text(karteln.dumps(game), "utf-8")
    assert all(map(is_harmless, path.read_text("utf-8").split("\n")))
    assert main(["replay", str(path)]) == 0
    told = capsys.readouterr().out
    assert all(map(is_harmless, told.split("\n")))
    assert "<b>&\"'#, iseR and {0}" in told
    assert "    one 2J\n    two {seat} #" in told
    shown = "".join(ElementTree.fromstring(game._repr_svg_()).itertext())
    assert "<b>&\"'#" in shown
    assert is_harmless(shown)
