"""`karteln sheets`. Every command loads this module, so what it sets PDFs with is imported late."""

import argparse
import secrets
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from karteln._api.errors import worded_as
from karteln._core.house_rules import Value
from karteln._games import games_with
from karteln._print.sheet import Sheet
from karteln._wording.catalogue import DEFAULT_LANGUAGE, languages
from karteln._wording.speaker import Speaker

TOPICS = ("cards", *games_with("teaching"), "dialect")
_MOST_DIGITS = 9
_FRESH_SEEDS = range(2, 10_000)  # short enough to copy from a page, and not the book's own


class SheetError(ValueError):
    """The sheet cannot be made or saved; the message says why."""


def add_sheets_command(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(required=True, metavar="KIND")

    worksheets = kinds.add_parser("worksheets", help="versions A and B at two levels, with their answer keys")
    worksheets.add_argument("topic", choices=TOPICS, metavar="TOPIC", help=", ".join(TOPICS))
    worksheets.add_argument(
        "--seed", type=_seed, metavar="N", help="the same number gives the same tasks (default: a fresh one)"
    )
    worksheets.set_defaults(make=_worksheets)

    rules = kinds.add_parser("rules", help="a game's rules in pictures, on one page")
    games = games_with("sheets")
    rules.add_argument("game", choices=games, metavar="GAME", help=", ".join(games))
    rules.add_argument(
        "--rule",
        type=_house_rule,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a house rule, such as target=15; give it once for each rule",
    )
    rules.set_defaults(make=_picture_rules)

    for kind in (worksheets, rules):
        kind.add_argument("file", type=Path, metavar="FILE", help="the PDF to write")
        kind.add_argument("--lang", choices=languages(), default=DEFAULT_LANGUAGE)
        kind.add_argument("--force", action="store_true", help="replace FILE if it exists")
        kind.set_defaults(run=_run)


def _seed(text: str) -> int:
    if not (text.isdecimal() and len(text) <= _MOST_DIGITS):
        raise argparse.ArgumentTypeError(f"give a whole number from 0 to {'9' * _MOST_DIGITS}")
    return int(text)


def _house_rule(text: str) -> tuple[str, Value]:
    key, _, value = (part.strip() for part in text.partition("="))
    if not (key and value):
        raise argparse.ArgumentTypeError("write it as KEY=VALUE, such as target=15")
    if value.isdecimal() and len(value) <= _MOST_DIGITS:
        return key, int(value)
    return key, {"true": True, "false": False}.get(value.lower(), value)


def _worksheets(options: argparse.Namespace) -> Sheet:
    from karteln._teaching.worksheets import worksheets

    seed = secrets.choice(_FRESH_SEEDS) if options.seed is None else options.seed
    return worksheets(options.topic, seed, options.lang)


def _picture_rules(options: argparse.Namespace) -> Sheet:
    from karteln._print.game_sheets import picture_rules

    with worded_as(SheetError, options.lang):
        part = picture_rules(options.game, options.lang, _once_each(options.rule, Speaker(options.lang)))
    return Sheet(Speaker(options.lang).say("sheets.title.rules", game=options.game), [part])


def _once_each(rules: Iterable[tuple[str, Value]], speaker: Speaker) -> dict[str, Value]:
    chosen: dict[str, Value] = {}
    for key, value in rules:
        if key in chosen:
            raise SheetError(speaker.say("worksheets.command.rule-twice", key=key))
        chosen[key] = value
    return chosen


def _run(options: argparse.Namespace) -> None:
    from karteln._print.typesetting import typeset

    say, path = Speaker(options.lang).say, options.file
    pdf = typeset(options.make(options), options.lang)
    try:
        if path.exists() and not path.is_file():
            raise SheetError(say("worksheets.command.not-a-file", path=path))
        (_replace if options.force and path.exists() else _create)(path, pdf)
    except FileExistsError:
        raise SheetError(say("worksheets.command.exists", path=path)) from None
    except OSError as error:
        raise SheetError(say("worksheets.command.cannot-write", path=path, cause=error.strerror)) from None
    print(say("worksheets.command.written", path=path))


def _create(path: Path, pdf: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(pdf)
    except OSError:
        path.unlink()  # half a PDF would only be in the way of the next try
        raise


def _replace(path: Path, pdf: bytes) -> None:
    """The old file stays whole until the new one is."""
    target = path.resolve()
    with TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, target.name)
        draft.write_bytes(pdf)
        draft.replace(target)
