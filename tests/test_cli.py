import json
import os
import re
import socket
import subprocess
import sys

import pytest

import karteln
from karteln._cli import main
from tests.deals import ROOT
from tests.print.reading import pages, text_of

EXAMPLE = ROOT / "book" / "deals" / "bieten-di-grian.toml"


def test_replay_tells_the_deal(capsys):
    assert main(["replay", str(EXAMPLE), "--lang", "en"]) == 0
    told = capsys.readouterr().out
    assert "1. “Di Grian!” Resi bids the Grün." in told
    assert "Grün: everybody let Resi have it. 1 point." in told
    assert "Resi: +2 (score 2)" in told


def test_replay_as_json(capsys, tmp_path):
    main(["replay", str(EXAMPLE), "--json"])
    assert json.loads(capsys.readouterr().out) == {"over": True, "points": [2, 0, 1], "winner": None}
    path = tmp_path / "fresh.toml"
    path.write_text(karteln.dumps(karteln.new_game("wallachen", seed=1)))
    main(["replay", str(path), "--json"])
    assert json.loads(capsys.readouterr().out) == {"over": False, "points": None, "winner": None}


def test_a_bad_record_gets_one_line_and_status_1(tmp_path):
    path = tmp_path / "bad.toml"
    path.write_text(EXAMPLE.read_text("utf-8").replace("Toni: G10", "Toni: H8"), "utf-8")
    result = subprocess.run([sys.executable, "-m", "karteln", "replay", path], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (1, "")
    line = path.read_text("utf-8").splitlines().index("Toni: H8") + 1
    assert result.stderr == (
        f'karteln: Line {line}, "Toni: H8": You have a Leaf, so you must play it: the Ten of Leaves.\n'
    )


def test_replay_copes_with_a_plain_terminal_and_a_closed_pipe():
    command = [sys.executable, "-m", "karteln", "replay", EXAMPLE]
    plain = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert b"Resi bids the Gr?n." in plain.stdout
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_title_cannot_steer_the_terminal(capsys, tmp_path):
    path = tmp_path / "deal.toml"
    path.write_text('title = "\\u001b[2Jhello"\n' + karteln.dumps(karteln.new_game("bieten", seed=1)))
    main(["replay", str(path)])
    assert capsys.readouterr().out.startswith(" [2Jhello\n")


def test_build_leaves_a_folder_with_other_files_alone(capsys, tmp_path):
    (tmp_path / "mine.txt").write_text("keep")
    assert main(["build", str(tmp_path)]) == 1
    assert "holds other files" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["mine.txt"]


def test_build_into_a_file(capsys, tmp_path):
    (tmp_path / "file").touch()
    assert main(["build", str(tmp_path / "file")]) == 1
    assert "Cannot write" in capsys.readouterr().err


def test_serve_on_a_busy_port(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert main(["serve", "--port", str(busy.getsockname()[1])]) == 1
    assert "is in use" in capsys.readouterr().err


def test_a_command_is_needed():
    with pytest.raises(SystemExit, match="2"):
        main([])


def test_replay_does_without_typst():
    code = (
        f"import sys, karteln._cli; karteln._cli.main(['replay', {str(EXAMPLE)!r}]); print(list(sys.modules))"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "'karteln._cli'" in loaded
    assert "'typst'" not in loaded


def made(path, *arguments):
    assert main(["sheets", *arguments, str(path)]) == 0
    return [text_of(page) for page in pages(path.read_bytes())]


def test_fresh_worksheets_print_the_seed_that_makes_them_again(tmp_path, capsys):
    fresh = made(tmp_path / "a.pdf", "worksheets", "dialect", "--lang", "de")
    assert capsys.readouterr().out == f"Gespeichert: {tmp_path / 'a.pdf'}\n"
    assert [page.startswith("Lösungen") for page in fresh] == [False] * 4 + [True] * 4
    seed = re.search(r"Serie (\d+)", fresh[0])[1]
    assert made(tmp_path / "b.pdf", "worksheets", "dialect", "--lang", "de", "--seed", seed) == fresh


def test_picture_rules_follow_the_house_rules(tmp_path):
    [bieten] = made(tmp_path / "a.pdf", "rules", "bieten", "--rule", "target=15", "--rule", "weli=wild")
    assert "reach 15" in bieten
    assert "wild" in bieten
    assert "Kontra" in made(tmp_path / "b.pdf", "rules", "wallachen")[0]
    assert "Kontra" not in made(tmp_path / "c.pdf", "rules", "wallachen", "--rule", "kontra=false")[0]


def test_a_house_rule_is_false_in_any_case_of_letters(tmp_path):
    assert "Kontra" not in made(tmp_path / "a.pdf", "rules", "wallachen", "--rule", "kontra=False")[0]


@pytest.mark.parametrize("value", ["1.5", "-3"])
def test_a_number_that_no_rule_allows_is_not_blamed_on_quotation_marks(value, tmp_path, capsys):
    assert main(["sheets", "rules", "bieten", str(tmp_path / "a.pdf"), "--rule", f"target={value}"]) == 1
    assert capsys.readouterr().err.endswith(f'from 3 to 99, not "{value}".\n')


def test_sheets_replace_a_file_only_when_asked(tmp_path, capsys):
    path = tmp_path / "mine.pdf"
    path.write_text("keep")
    assert main(["sheets", "rules", "bieten", str(path)]) == 1
    assert "add --force" in capsys.readouterr().err
    assert path.read_text() == "keep"
    assert len(made(path, "rules", "bieten", "--force")) == 1
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("new.pdf --rule colour=red", 'There is no house rule "colour"'),
        ("new.pdf --rule cards=5", "The house rule cards must be 3 or 4, not 5."),
        ("new.pdf --rule target=-3", "must be a whole number from 3 to 99"),
        ("new.pdf --rule cards=3 --rule cards=4", "is given twice"),
        ("new.pdf --rule cards=5 --lang de", "Hausregel cards"),
        ("missing/new.pdf", "Cannot write"),
        (". --force", "is not a file"),
    ],
)
def test_a_sheet_that_cannot_be_made_gets_one_line_and_status_1(
    arguments, message, tmp_path, capsys, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    assert main(["sheets", "rules", "bieten", *arguments.split()]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "KIND"),
        ("worksheets poker a.pdf", "choose from"),
        ("worksheets cards", "FILE"),
        ("worksheets cards a.pdf --seed -1", "a whole number from 0 to 999999999"),
        ("worksheets cards a.pdf --seed 1000000000", "a whole number from 0 to 999999999"),
        ("worksheets cards a.pdf --rule cards=4", "unrecognized"),
        ("rules bieten a.pdf --rule cards", "KEY=VALUE, such as"),
    ],
)
def test_bad_options_for_sheets_get_status_2(arguments, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["sheets", *arguments.split()])
    assert message in capsys.readouterr().err
