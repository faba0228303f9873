import json
import os
import socket
import subprocess
import sys

import pytest

import karteln
from karteln._cli import main
from tests.deals import ROOT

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
    assert result.stderr == (
        'karteln: Line 10, "Toni: H8": You have a Leaf, so you must play it: the Ten of Leaves.\n'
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
