import re
import textwrap
import zlib
from urllib.parse import quote

import pytest

import karteln
from karteln._games import GAMES
from karteln._records import links
from karteln._records.links import fragment_of, record_in
from karteln._records.writing import write_record
from tests.deals import play_out
from tests.records.samples import complaint

# Links that have been sent. They must open in every later edition.
BIETEN = (
    "1.198.UEeaWvygwNAWKqYfgcZya1mB1ei6dw7i6KxacVp9tpD4dy1v52NANaKJYdld3OqxJDZbPXYmIQte8OTm03iuWvABLtT2l102r"
    "r0yXMlmjvhlvJ7ujpz6DVBv1QMu1CuKpBP0hFcbPNeIeB03AG3YX8ZjWBBPYYtduHZC6rncbIES4jW3wKgssL4UwG1AHsmyEsW7w6"
)
WALLACHEN = (
    "1.165.C5aaWvygwNAq5RLRiTE8D487PFTHDkbPJkC7oMP2WYs3qFLMO4ybbj4l9fNKFLKfqL8MoXkcxTF0JAzVMFjMWF76o9AcTi75O"
    "mHFSh1kpoc3Y5xByAAWEMeP6l2riSSjr7gFL7MD0ReLpULsqflrou4VYAuSIE0t9fglJ"
)
ADDRESS = f"https://example.org/karteln/de/own/deal.html#{BIETEN}"


def test_links_of_format_1_keep_opening():
    record = record_in(BIETEN)
    assert (record.title, record.names) == ("A Seven wins the Grün", ("Resi", "Toni", "Vroni"))
    assert (record.comments, record.phrases) == ({2: "Oh well."}, {2: "Guad"})
    assert (record.setup.scores, record.setup.rules["target"]) == ((4, 9, 2), 15)
    assert [str(turn.move) for turn in record.turns] == ["bid gruen", "guad", "guad", "HK"]
    text = write_record(record_in(WALLACHEN))
    assert '"G8 H9 E7 E9 H10 H7 GU GO EA HK"]' in text
    assert text.endswith('Vroni: pass\n"""\n\n[rules]\ndoppeln = false\nkontra = false\n')


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_deal_is_short_and_has_only_safe_characters(name):
    record = play_out(karteln.new_game(name, max(GAMES[name].player_counts), seed=1))._record
    assert re.fullmatch(r"1\.\d+\.[0-9A-Za-z]{1,500}", fragment_of(record))


@pytest.mark.parametrize(
    "pasted",
    [
        f"#{BIETEN}",
        f"  {BIETEN}.\n",
        f"(<{ADDRESS}>)!",
        f"Deal #2 of last night: {ADDRESS}, have a look",
        f"Deal #2. Look: {ADDRESS}",
        f"192.168.0.7/de/own/deal.html#{BIETEN}",
        "\r\n> ".join(textwrap.wrap(ADDRESS, 24)),
        "=\r\n".join(textwrap.wrap(ADDRESS, 47)),
        "%0D%0A%20".join(textwrap.wrap(ADDRESS, 70)),
        "\u200b".join(ADDRESS),
        ADDRESS.replace(".", "%2E"),
        f"https://mail.example.org/?url={quote(quote(ADDRESS, safe=''))}&data=05",
    ],
    ids=lambda pasted: pasted[:20],
)
def test_a_link_as_it_comes_out_of_a_mail(pasted):
    assert record_in(pasted) == record_in(BIETEN)


def test_a_link_cut_anywhere_says_so():
    for end in range(ADDRESS.index("#") + 2, len(ADDRESS)):
        assert "cut short" in complaint(ADDRESS[:end], read=record_in)


def test_a_changed_letter_is_noticed():
    for place in range(BIETEN.rindex(".") + 1, len(BIETEN) - 11):  # the last block ends in padding
        letter = "b" if BIETEN[place] == "a" else "a"
        assert "changed on its way" in complaint(
            BIETEN[:place] + letter + BIETEN[place + 1 :], read=record_in
        )


@pytest.mark.parametrize(
    ("pasted", "english", "german"),
    [
        ("deal.html#2.whatever-comes", "newer edition", "neueren Ausgabe"),
        (f"2{BIETEN[1:]}", "newer edition", "neueren Ausgabe"),
        (BIETEN.lower(), "changed on its way", "verändert"),
        ("https://example.org/de/own/deal.html", "no deal", "keine Runde"),
        ("192.168.0.7/de/own/deal.html", "no deal", "keine Runde"),
        ("deal.html#", "no deal", "keine Runde"),
        ("", "no deal", "keine Runde"),
        ("1.5." + "a" * 600_000, "too large", "zu groß"),
    ],
    ids=lambda value: value[:20],
)
def test_each_fault_has_its_message(pasted, english, german):
    assert english in complaint(pasted, read=record_in)
    assert german in complaint(pasted, "de", read=record_in)


def test_unpacking_stops_at_the_limit():
    data = links._to_digits(zlib.compress(b"#" * 5_000_000))
    assert "100 kB" in complaint(f"1.{len(data)}.{data}", read=record_in)
