"""The examples and tables of the README and the docs. Their Python examples run as doctests."""

import re
import shlex

import karteln
from karteln._cli import main
from karteln._games import GAMES
from tests.deals import ROOT


def test_the_readmes_command_prints_what_it_shows(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    command, output = re.search(
        r"^\$ karteln (.+)\n(.+)", (ROOT / "README.md").read_text("utf-8"), re.M
    ).groups()
    main(shlex.split(command))
    assert capsys.readouterr().out.strip() == output


def test_the_page_on_records():
    page = (ROOT / "docs" / "records.md").read_text("utf-8")
    example = re.search(r"```toml\n(.+?)```", page, re.DOTALL)[1]
    assert karteln.dumps(karteln.loads(example)) == example
    for game in GAMES.values():
        assert all(f"| `{rule.key}` |" in page for rule in game.house_rules)
        assert all(f"| {named.name} |" in page for named in game.named_sets)
